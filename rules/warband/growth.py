"""The ways in which a sheet grows and changes: by a player's choice, or by lot."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from rules.battle.budget import one_of
from rules.battle.muster import FIRST_ALIGNMENTS, MOST_ABILITY, MOST_EQUIPPED, Kadungganan, ready_made
from rules.effects.entries import Content
from rules.effects.words import ABILITIES, ELEMENTS, short
from rules.warband.legality import (
    MOST_ALIGNMENT,
    MOST_LEGEND,
    abilities_of,
    ability_points,
    alignments_of,
    allowance,
    enlightenments,
    lacking,
    studied_by,
)

FOLK = {
    "bamboofolk": "Kawayanon", "dogfolk": "Iro-Iro", "catfolk": "Kamikam", "monkeyfolk": "Laksaman",
    "deerfolk": "Pilandokan", "birdfolk": "Pak-an",
}  # fmt: skip
"""By the head that a look gives them."""
_KINDRED = {"hornbillfolk": "birdfolk"}
SKINS = ("#e0b088", "#cf9868", "#bd7f4e", "#a5693e", "#835030", "#5f3a26")
CLOTHS = ("#2a5caa", "#1fa387", "#3f8fc9", "#e9dfc6", "#d9a030", "#5d8a3a", "#6b4fb0", "#d06a8c")
_KEEPING_ON = 0.85
"""The chance that a Technique chosen by lot is from a Discipline already begun."""
_PERSONAL = ("body", "head", "hair", "skin", "hair-colour", "eyes", "ink", "cloth", "accent")
_NAMES = (
    "Agila", "Amihan", "Bagwis", "Banaag", "Bayani", "Bituin", "Bulawan", "Dagat", "Dakila", "Dalisay", "Habagat",
    "Haliya", "Hiraya", "Kidlat", "Lakas", "Ligaya", "Luntian", "Magiting", "Marikit", "Mutya", "Sigwa", "Silakbo",
    "Sinag", "Tanglaw", "Ulap", "Unos",
)  # fmt: skip


def without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key)


def learn(content: Content, sheet: Kadungganan, technique: str) -> Kadungganan:
    """It is equipped if there is room, and an Enlightenment that it earns is readied if none is."""
    unequipped = sheet.unequipped if len(sheet.equipped) < MOST_EQUIPPED else (*sheet.unequipped, technique)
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


def folk_of(head: str) -> str:
    """
    >>> folk_of("bamboofolk-calm"), folk_of("hornbillfolk")
    ('bamboofolk', 'birdfolk')
    """
    return _KINDRED.get(head, head.partition("-")[0])


def look_of(content: Content, sheet: Kadungganan) -> dict[str, str]:
    """An empty part or colour stands for the usual one, and is left out."""
    look = content.discipline(sheet.discipline).ready_made.look | sheet.look
    return {slot: part for slot, part in look.items() if part}


def switch(content: Content, sheet: Kadungganan, discipline: str) -> Kadungganan:
    """The same person, with every Technique kept, and the new Discipline's HP, traits, Inflict Violences and arms."""
    old, new = look_of(content, sheet), content.discipline(discipline).ready_made.look
    person = {slot: old.get(slot, "") for slot in _PERSONAL if slot in old or slot in new}
    return replace(sheet, discipline=discipline, picks=(), look=person | sheet.look)


def retrain(content: Content, sheet: Kadungganan, discipline: str) -> Kadungganan:
    """As if it had practised this Discipline from the first: with the ready-made's abilities and Techniques."""
    model = ready_made(content, discipline, sheet.legend)
    taken = {name: getattr(model, name) for name in ("abilities", "techniques", "unequipped", "enlightenment")}
    return replace(switch(content, sheet, discipline), **taken)


def _next_technique(content: Content, sheet: Kadungganan, chance: random.Random) -> str:
    """Mostly from a Discipline that it has begun, so that it reaches the deeper Techniques."""
    studied, anywhere = studied_by(content, sheet), content.names("disciplines")
    if studied[sheet.discipline] < 2:
        begun = [sheet.discipline]
    else:
        begun = list(studied) if chance.random() < _KEEPING_ON else []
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

    >>> from rules.warband.legality import problems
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
