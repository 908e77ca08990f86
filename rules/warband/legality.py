"""What the book lets a Kadungganan be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.battle.muster import FIRST_ALIGNMENTS, MOST_ABILITY, MOST_EQUIPPED, Kadungganan, arc_of
from rules.effects.entries import Content
from rules.effects.words import ABILITIES, ELEMENTS, Ability, Element, counted, listed

MOST_LEGEND = 8
FIRST_ABILITY = 3
MOST_ALIGNMENT = 6
MOST_CONSUMABLES = 5
MOST_OF_A_CONSUMABLE = 3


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


def studied_by(content: Content, sheet: Kadungganan) -> Counter[str]:
    return Counter(discipline_of(content, key) for key in sheet.techniques)


def enlightenments(content: Content, sheet: Kadungganan) -> list[str]:
    """Those of each Discipline whose every Technique it knows."""
    disciplines = map(content.discipline, studied_by(content, sheet))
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
    due, studied = allowance(sheet).techniques, studied_by(content, sheet)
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
