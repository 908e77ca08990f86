"""What the book lets a Kadungganan be, and the ways in which a sheet grows."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.battle.budget import one_of
from rules.battle.muster import FIRST_ALIGNMENTS, MOST_ABILITY, MOST_EQUIPPED, Kadungganan, arc_of, ready_made
from rules.effects.entries import Content
from rules.effects.words import ABILITIES, ELEMENTS, Ability, Element, counted, listed, short

MOST_LEGEND = 8
FIRST_ABILITY = 3
MOST_ALIGNMENT = 6
MOST_CONSUMABLES = 5
MOST_OF_A_CONSUMABLE = 3
FOLK = {
    "bamboofolk": "Kawayanon", "dogfolk": "Iro-Iro", "catfolk": "Kamikam", "monkeyfolk": "Laksaman",
    "deerfolk": "Pilandokan", "birdfolk": "Pak-an",
}  # fmt: skip
"""By the head that a look gives them."""
SKINS = ("#e0b088", "#cf9868", "#bd7f4e", "#a5693e", "#835030", "#5f3a26")
CLOTHS = ("#2a5caa", "#1fa387", "#3f8fc9", "#e9dfc6", "#d9a030", "#5d8a3a", "#6b4fb0", "#d06a8c")
_PERSONAL = ("body", "head", "hair", "skin", "hair-colour", "eyes", "ink", "cloth", "accent")
_NAMES = (
    "Agila", "Amihan", "Bagwis", "Banaag", "Bayani", "Bituin", "Bulawan", "Dagat", "Dakila", "Dalisay", "Habagat",
    "Haliya", "Hiraya", "Kidlat", "Lakas", "Ligaya", "Luntian", "Magiting", "Marikit", "Mutya", "Sigwa", "Silakbo",
    "Sinag", "Tanglaw", "Ulap", "Unos",
)  # fmt: skip


class Problem(NamedTuple):
    part: str
    """The key of the sheet that it is about."""
    text: str
    illegal: bool = True
    """Otherwise something is only left to choose, and the sheet can fight as it is."""


class Allowance(NamedTuple):
    """What a Legend has earned."""

    ability_points: int
    alignment_points: int
    techniques: int
    anting_anting: int
    """More can be found in the story."""
    slots: int


def allowance(sheet: Kadungganan) -> Allowance:
    """
    >>> allowance(Kadungganan(name="Dagna", discipline="kawal", legend=3))
    Allowance(ability_points=5, alignment_points=7, techniques=8, anting_anting=2, slots=3)
    """
    legend = sheet.legend
    techniques = 2 + 2 * legend + sheet.beyond
    return Allowance(2 + legend, sum(FIRST_ALIGNMENTS) + legend, techniques, (legend + 1) // 2, 1 + arc_of(legend))


def abilities_of(sheet: Kadungganan) -> dict[Ability, int]:
    return dict.fromkeys(ABILITIES, FIRST_ABILITY) | sheet.abilities


def alignments_of(sheet: Kadungganan) -> dict[Element, int]:
    return dict.fromkeys(ELEMENTS, 0) | sheet.alignments


def ability_points(sheet: Kadungganan) -> int:
    return sum(max(0, score - FIRST_ABILITY) for score in sheet.abilities.values())


def discipline_of(content: Content, technique: str) -> str:
    return content.technique(technique).key.partition("/")[0]


def lacking(content: Content, sheet: Kadungganan, technique: str) -> list[str]:
    """The names of what must be learned before a Technique or an Enlightenment."""
    discipline = content.discipline(discipline_of(content, technique))
    is_enlightenment = technique in discipline.enlightenment
    needed = discipline.techniques if is_enlightenment else discipline.techniques[technique].prerequisites
    return [content.technique(key).name for key in needed if key not in sheet.techniques]


def _studied(content: Content, sheet: Kadungganan) -> Counter[str]:
    return Counter(discipline_of(content, key) for key in sheet.techniques)


def enlightenments(content: Content, sheet: Kadungganan) -> list[str]:
    """Those of each Discipline whose every Technique it knows."""
    disciplines = map(content.discipline, _studied(content, sheet))
    return [key for each in disciplines if {*each.techniques} <= {*sheet.techniques} for key in each.enlightenment]


def _counted(part: str, have: int, due: int, noun: str, legend: int) -> Iterator[Problem]:
    if have > due:
        yield Problem(part, f"Has {counted(have, noun)}, and Legend {legend} gives {due}; give up {have - due}.")
    elif have < due:
        yield Problem(part, f"{counted(due - have, noun)} left to choose.", illegal=False)


def _number_problems(sheet: Kadungganan) -> Iterator[Problem]:
    due = allowance(sheet)
    if sheet.beyond and sheet.legend < MOST_LEGEND:
        yield Problem("beyond", f"Has risen past Legend {MOST_LEGEND} without reaching it; rise to it first.")
    for name, score in sheet.abilities.items():
        if not FIRST_ABILITY <= score <= MOST_ABILITY:
            yield Problem("abilities", f"{name.upper()} is {score}; keep it from {FIRST_ABILITY} to {MOST_ABILITY}.")
    yield from _counted("abilities", ability_points(sheet), due.ability_points, "ability point", sheet.legend)
    for element, score in sheet.alignments.items():
        if score > MOST_ALIGNMENT:
            yield Problem("alignments", f"{element.capitalize()} is {score}; keep it to {MOST_ALIGNMENT} at most.")
    scores = sorted(alignments_of(sheet).values(), reverse=True)
    if sum(scores) <= due.alignment_points < sum(map(max, scores, FIRST_ALIGNMENTS)):
        yield Problem("alignments", "Alignments begin as 2, 1, 1, 0 and 0, and only rise; these cannot have.")
    yield from _counted("alignments", sum(scores), due.alignment_points, "Alignment point", sheet.legend)


def _technique_problems(content: Content, sheet: Kadungganan) -> Iterator[Problem]:
    due, studied = allowance(sheet).techniques, _studied(content, sheet)
    yield from _counted("techniques", len(sheet.techniques), due, "Technique", sheet.legend)
    for part, keys in (("techniques", sheet.techniques), ("enlightenment", filter(None, [sheet.enlightenment]))):
        for key in keys:
            if missing := lacking(content, sheet, key):
                yield Problem(part, f"{content.technique(key).name} needs {listed(missing)} first.")
    name = content.discipline(sheet.discipline).name
    if not sheet.legend and set(studied) - {sheet.discipline}:
        yield Problem("techniques", f"At Legend 0 both Techniques come from one's own Discipline, {name}.")
    elif studied and sheet.discipline not in studied:
        yield Problem("discipline", f"Knows no {name} Technique; learn one to practise that Discipline.")
    elif len(sheet.techniques) >= due and max(studied.values()) == 1:
        yield Problem("techniques", "No two Techniques share a Discipline, as the first two must.")
    equipped = len(sheet.equipped)
    if equipped > MOST_EQUIPPED:
        yield Problem("unequipped", f"{equipped} Techniques are equipped, and the most is {MOST_EQUIPPED}.")
    elif room := min(MOST_EQUIPPED, len(sheet.techniques)) - equipped:
        yield Problem("unequipped", f"{counted(room, 'more Technique')} can be equipped.", illegal=False)
    if not sheet.enlightenment and enlightenments(content, sheet):
        yield Problem("enlightenment", "An Enlightenment is earned, and not yet readied.", illegal=False)


def problems(content: Content, sheet: Kadungganan) -> list[Problem]:
    """All that is illegal about a sheet, whether or not the table allows it, and then all that is left to choose."""
    found = [*_number_problems(sheet), *_technique_problems(content, sheet)]
    due, worn = allowance(sheet), len(sheet.anting_anting)
    if worn > due.slots:
        text = f"Wears {worn} Anting-Anting, with {due.slots} slots at this Arc; stow {worn - due.slots}."
        found.append(Problem("anting-anting", text))
    elif (left := due.anting_anting - worn - len(sheet.stowed)) > 0:
        found.append(Problem("anting-anting", f"{left} Anting-Anting left to choose.", illegal=False))
    return sorted(found, key=lambda problem: not problem.illegal)


def is_legal(content: Content, sheet: Kadungganan) -> bool:
    return not any(problem.illegal for problem in problems(content, sheet))


def most_carried(content: Content, consumable: str) -> int:
    return content.items("consumables")[consumable].carried or MOST_OF_A_CONSUMABLE


def satchel_problems(content: Content, consumables: Sequence[str]) -> list[Problem]:
    found = [
        Problem("consumables", f"Carries {count} of {content.items('consumables')[key].name}, and the most is {most}.")
        for key, count in Counter(consumables).items()
        if count > (most := most_carried(content, key))
    ]
    if len(consumables) > MOST_CONSUMABLES:
        text = f"Carries {len(consumables)} consumables, and a warband has room for {MOST_CONSUMABLES}."
        found.append(Problem("consumables", text))
    return found


def without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key)


def learn(content: Content, sheet: Kadungganan, technique: str) -> Kadungganan:
    """It is equipped if there is room, and an Enlightenment that it earns is readied if none is."""
    unequipped = sheet.unequipped + (technique,) * (len(sheet.equipped) >= MOST_EQUIPPED)
    sheet = replace(sheet, techniques=(*sheet.techniques, technique), unequipped=unequipped)
    return replace(sheet, enlightenment=sheet.enlightenment or next(iter(enlightenments(content, sheet)), ""))


def forget(content: Content, sheet: Kadungganan, technique: str) -> Kadungganan:
    earned = sheet.enlightenment in enlightenments(content, sheet)
    sheet = replace(
        sheet, techniques=without(sheet.techniques, technique), unequipped=without(sheet.unequipped, technique)
    )
    return replace(sheet, enlightenment="") if earned and lacking(content, sheet, sheet.enlightenment) else sheet


def rise(sheet: Kadungganan, steps: int = 1) -> Kadungganan:
    """What the new Legend earns is left to choose. Past Legend 8, each rise earns one Technique."""
    total = max(0, sheet.legend + sheet.beyond + steps)
    return replace(sheet, legend=min(total, MOST_LEGEND), beyond=max(0, total - MOST_LEGEND))


def look_of(content: Content, sheet: Kadungganan) -> dict[str, str]:
    return content.discipline(sheet.discipline).ready_made.look | sheet.look


def switch(content: Content, sheet: Kadungganan, discipline: str) -> Kadungganan:
    """The same person, with every Technique kept, and the new Discipline's HP, traits, Inflict Violences and arms."""
    person = {slot: part for slot, part in look_of(content, sheet).items() if slot in _PERSONAL}
    return replace(sheet, discipline=discipline, picks=(), look=person | sheet.look)


def retrain(content: Content, sheet: Kadungganan, discipline: str) -> Kadungganan:
    """As if it had practised this Discipline from the first: with the ready-made's abilities and Techniques."""
    model = ready_made(content, discipline, sheet.legend)
    taken = {name: getattr(model, name) for name in ("abilities", "techniques", "unequipped", "enlightenment")}
    return replace(switch(content, sheet, discipline), **taken)


def _next_technique(content: Content, sheet: Kadungganan, chance: random.Random) -> str:
    """Mostly from a Discipline that it has begun, so that it reaches the deeper Techniques."""
    studied, anywhere = _studied(content, sheet), content.names("disciplines")
    begun = [sheet.discipline] if studied[sheet.discipline] < 2 else list(studied) * (chance.random() < 0.85)
    for disciplines in (begun, sorted(anywhere, key=lambda _: chance.random())):
        for name in disciplines:
            techniques = content.discipline(name).techniques
            if keys := [key for key in techniques if key not in sheet.techniques and not lacking(content, sheet, key)]:
                return one_of(chance, keys)
    return ""


def complete(content: Content, sheet: Kadungganan, seed: int) -> Kadungganan:
    """Choose by lot all that is left to choose, and change nothing that is chosen."""
    chance, due = random.Random(f"{seed} sheet"), allowance(sheet)
    abilities, alignments = abilities_of(sheet), alignments_of(sheet)
    leanings = (*content.discipline(sheet.discipline).ready_made.favours * 2, *ABILITIES)
    for _ in range(due.ability_points - ability_points(sheet)):
        abilities[one_of(chance, [name for name in leanings if abilities[name] < MOST_ABILITY])] += 1
    order = sorted(ELEMENTS, key=lambda element: (-alignments[element], chance.random()))
    for _ in range(due.alignment_points - sum(alignments.values())):
        behind = [each for each, least in zip(order, FIRST_ALIGNMENTS, strict=True) if alignments[each] < least]
        alignments[one_of(chance, behind or [each for each in order if alignments[each] < MOST_ALIGNMENT])] += 1
    unequipped = sheet.unequipped[max(0, MOST_EQUIPPED - len(sheet.equipped)) :]
    sheet = replace(sheet, abilities=abilities, alignments=alignments, unequipped=unequipped)
    while len(sheet.techniques) < due.techniques and (key := _next_technique(content, sheet, chance)):
        sheet = learn(content, sheet, key)
    owned = (*sheet.anting_anting, *sheet.stowed)
    found = sorted((key for key in content.items("anting-anting") if key not in owned), key=lambda _: chance.random())
    return replace(
        sheet,
        anting_anting=(*sheet.anting_anting, *found[: max(0, due.anting_anting - len(owned))]),
        enlightenment=sheet.enlightenment or next(iter(enlightenments(content, sheet)), ""),
    )


def at_random(content: Content, seed: int, legend: int = 0, taken: Sequence[str] = ()) -> Kadungganan:
    """A whole, legal Kadungganan, with none of the names `taken` while there are others.

    >>> from rules.files.library import shipped
    >>> problems(shipped(), at_random(shipped(), seed=1, legend=5))
    []
    """
    chance = random.Random(f"{seed} kadungganan")
    discipline = content.discipline(one_of(chance, content.names("disciplines")))
    heads = (*FOLK, "bamboofolk-calm", "bamboofolk-fierce", "bamboofolk-bearded")
    lots = [sorted(options.of, key=lambda _: chance.random())[: options.count] for options in discipline.picks.values()]
    sheet = Kadungganan(
        name=one_of(chance, [name for name in _NAMES if name not in taken] or _NAMES),
        discipline=discipline.key,
        legend=legend,
        look={"head": one_of(chance, heads), "skin": one_of(chance, SKINS), "cloth": one_of(chance, CLOTHS)},
        picks=tuple(short(key) for lot in lots for key in lot),
    )
    return complete(content, sheet, seed)
