"""Makes fighters out of the book's entries."""

import random
from collections.abc import Iterator
from itertools import count
from typing import Annotated

from msgspec import field

from rules.battle import record
from rules.battle.battle import Battle
from rules.battle.conditions import hold
from rules.battle.fighter import Fighter, Held
from rules.board.squares import Square, column_name
from rules.effects.definitions import Form
from rules.effects.entries import Content, Entry, Kind, Template
from rules.effects.words import (
    ABILITIES,
    ELEMENTS,
    Ability,
    Element,
    KindKey,
    Look,
    Rank,
    Team,
    TemplateKey,
    Word,
    short,
)

MOST_FIGHTERS = 200
MOST_ABILITY = 7
MOST_EQUIPPED = 10
FIRST_ALIGNMENTS = (2, 1, 1, 0, 0)
SIZES = (0.5, 1, 2, 3, 4, 5)
SUMMON_HP = 4
DURABILITY_PER_SIZE = 5
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII")
_KIN: tuple[Look, ...] = (
    {},
    {"accent": "#f2ead2", "hair-colour": "#8a3a1c"},
    {"accent": "#58b060", "hair-colour": "#c9c4cc"},
    {"accent": "#f0b030", "hair-colour": "#5a3a24"},
)
"""Laid over the looks of enemies of one type in turn, so that the table can tell them apart."""
_HP_TIMES = {"brave": 2, "companion": 2}
_ABILITY_SHIFT = {"brave": 1, "minion": -1}


class Recruit(Form, eq=True, omit_defaults=True):
    """An enemy or a Companion, as a map or a drill asks for one."""

    shorthand = "type"

    type: KindKey
    id: Word = ""
    name: str = ""
    at: Square | None = None
    arc: int | None = None
    rank: Rank | None = None
    templates: tuple[TemplateKey, ...] = ()
    picks: tuple[Word, ...] = ()
    """Which of a template's options it has."""
    size: float | None = None
    played: bool = False
    """Whether someone at the table plays it, in place of its Gambits."""

    def faults(self) -> Iterator[str]:
        if self.size not in (None, *SIZES):
            yield "size should be 1/2, or a whole number from 1 to 5"
        if self.arc not in (None, 1, 2, 3):
            yield "arc should be 1, 2 or 3"


class Kadungganan(Form, eq=True, omit_defaults=True):
    """A player's sheet."""

    name: str
    player: str = ""
    id: Word = ""
    """What its warband's battles know it by, whatever it is later named."""
    discipline: Annotated[str, "discipline"]
    legend: int = 0
    beyond: int = 0
    """How often it has risen since Legend 8."""
    honor: int = 0
    gone: bool = False
    """Whether it has died or vanished, and so comes to no battle."""
    look: Look = field(default_factory=dict)
    alignments: dict[Element, int] = field(default_factory=dict)
    abilities: dict[Ability, int] = field(default_factory=dict)
    techniques: tuple[Annotated[str, "technique"], ...] = ()
    """All that it has learned."""
    unequipped: tuple[Annotated[str, "technique"], ...] = ()
    enlightenment: Annotated[str, "enlightenment"] = ""
    enlightenment_spent: bool = False
    anting_anting: tuple[Annotated[str, "anting-anting"], ...] = ()
    stowed: tuple[Annotated[str, "anting-anting"], ...] = ()
    """Anting-Anting that it owns and does not wear."""
    picks: tuple[Word, ...] = ()
    """Which of its Discipline's options it has."""
    allowed: bool = False
    """Whether the table lets it fight although it breaks the rules."""

    @property
    def equipped(self) -> list[str]:
        return [key for key in self.techniques if key not in self.unequipped]


def templates_of(content: Content, keys: tuple[str, ...], chain: tuple[str, ...] = ()) -> list[Template]:
    found: dict[str, Template] = {}
    for template in (content.template(key) for key in keys if key not in chain):
        included = templates_of(content, template.includes, (*chain, template.key))
        found |= {other.key: other for other in (*included, template)}
    return list(found.values())


def rank_of(content: Content, recruit: Recruit) -> Rank:
    kind = content.kind(recruit.type)
    forced = (template.rank for template in templates_of(content, recruit.templates) if template.rank)
    return kind.rank if kind.rank == "chief" else recruit.rank or next(forced, kind.rank)


def _picked(battle: Battle, fighter: Fighter, entry: Entry, wanted: tuple[str, ...]) -> Iterator[str]:
    for options in entry.picks.values():
        chance = random.Random(f"{battle.seed}:{fighter.id}:{options.of}").random
        ranks = {
            key: wanted.index(short(key)) if short(key) in wanted else len(wanted) + chance() * options.random
            for key in options.of
        }
        yield from sorted(ranks, key=ranks.__getitem__)[: options.count]


def traits_of(entry: Entry) -> list[str]:
    return [*(trait.key for trait in entry.traits.values()), *entry.has]


def _for_arc(numbers: tuple[int, ...], arc: int) -> int:
    return numbers[min(arc, len(numbers)) - 1]


def fit_out(battle: Battle, fighter: Fighter, recruit: Recruit, owner: Fighter | None = None) -> None:
    """Give a fighter the numbers, actions and traits of a kind, in place of any that it had."""
    content = battle.content
    kind, arc = content.kind(recruit.type), recruit.arc or fighter.arc
    templates = templates_of(content, (*kind.templates, *recruit.templates))
    fighter.kind, fighter.role, fighter.style, fighter.arc = kind.key, kind.role, kind.style, arc
    fighter.rank, fighter.templates = rank_of(content, recruit), recruit.templates
    fighter.tags = (
        short(kind.key),
        kind.origin,
        *kind.tags,
        *(tag for each in templates for tag in (each.key, *each.tags)),
    )
    fighter.look, fighter.art = (
        kind.look,
        kind.art or ("" if kind.look or kind.role != "object" else short(kind.key)),
    )
    resize(fighter, recruit.size or kind.size, kind.span)
    fighter.solid, fighter.carries = kind.solid, kind.carries
    fighter.height = 0 if kind.height == "sheer" else kind.height
    fighter.takes_turns = kind.played or (kind.role != "object" and bool(kind.gambits))
    fighter.self_running = fighter.takes_turns and not (recruit.played or kind.played)
    fighter.violences = tuple(action.key for action in kind.violences.values())
    steps = (step for table in kind.gambits for row in table.rows.values() for step in row)
    basic = content.names("basic-actions")
    known = (*(key for step in steps for key in step), *(action.key for action in kind.actions.values() if kind.played))
    fighter.techniques = tuple(dict.fromkeys(key for key in known if key not in basic))
    _set_numbers(battle, fighter, kind, owner)
    entries = (kind, *templates)
    wanted = (*recruit.picks, *fighter.picks, *(word for entry in entries for word in entry.picked))
    picks = [key for entry in entries for key in _picked(battle, fighter, entry, wanted)]
    fighter.picks = tuple(map(short, picks))
    traits = [*(key for entry in entries for key in traits_of(entry)), *picks]
    kept = (held for held in fighter.conditions if content.condition(held.key).sort != "trait")
    fighter.conditions = tuple(kept)
    for key in dict.fromkeys(traits + ["poise"] * (fighter.rank == "chief")):
        if not fighter.held(key):
            hold(battle, fighter, Held(key))
    battle.reindex(fighter)


def resize(fighter: Fighter, size: float, span: tuple[int, int] | None = None) -> None:
    fighter.size, fighter.span = size, span or (max(1, int(size)),) * 2


def _set_numbers(battle: Battle, fighter: Fighter, kind: Kind, owner: Fighter | None) -> None:
    printed = {name: _for_arc(numbers, fighter.arc) for name, numbers in kind.abilities.items()}
    inherited = owner.abilities if owner and kind.role == "summon" else {}
    counted: Rank = kind.rank if kind.ranked else "standard"
    shift = _ABILITY_SHIFT.get(fighter.rank, 0) - _ABILITY_SHIFT.get(counted, 0)
    fighter.abilities = {
        name: max(0, printed.get(name, inherited.get(name, 0)) + shift * (name != "spd")) for name in ABILITIES
    }
    hp = printed.get("hp", SUMMON_HP if kind.role == "summon" else round(DURABILITY_PER_SIZE * fighter.size + 0.1))
    if fighter.rank == "chief":
        hp *= max(1, sum(other.role == "kadungganan" for other in battle.fighters.values()))
    hp = hp * _HP_TIMES.get(fighter.rank, 1) // _HP_TIMES.get(counted, 1)
    fighter.hp = fighter.max_hp = 1 if fighter.rank == "minion" else max(1, hp)


def reserve(battle: Battle, name: str) -> None:
    """Keep an id for one that the map names, who may come late."""
    battle.count("battle", f"reserved {name}")


def _fresh_id(battle: Battle, stem: str) -> str:
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(
        name for name in names if name not in battle.fighters and not battle.tally("battle", f"reserved {name}")
    )


def enlist(battle: Battle, recruit: Recruit, team: Team, arc: int = 1, owner: Fighter | None = None) -> Fighter:
    """Add a fighter or object to the battle, out of play until it is placed."""
    kind = battle.content.kind(recruit.type)
    fighter = Fighter(
        id=recruit.id or _fresh_id(battle, short(kind.key)),
        name=recruit.name or kind.name,
        team=team,
        arc=arc,
    )
    fighter.owner = owner.id if owner else None
    if kind.role == "npc" and team == "enemy":
        fighter.letter = column_name(sum(bool(other.letter) for other in battle.fighters.values())).upper()
        fighter.name = recruit.name or f"{kind.name} {fighter.letter}"
    fit_out(battle, fighter, recruit, owner)
    if fighter.letter and fighter.look:
        kin = sum(other.kind == fighter.kind for other in battle.fighters.values())
        fighter.look = fighter.look | _KIN[kin % len(_KIN)]
    return battle.add(fighter)


def arc_of(legend: int) -> int:
    return min(3, legend // 3 + 1)


def _fresh_name(battle: Battle, name: str) -> str:
    taken = {fighter.name for fighter in battle.fighters.values()}
    marks = (*_NUMERALS, *range(len(_NUMERALS) + 2, len(taken) + 2))
    return next(each for each in (name, *(f"{name} {mark}" for mark in marks)) if each not in taken)


def welcome(battle: Battle, sheet: Kadungganan, name: str = "") -> Fighter:
    """Add a Kadungganan to the battle, out of play until it is placed."""
    content = battle.content
    discipline = content.discipline(sheet.discipline)
    known = [content.technique(key) for key in sheet.equipped]
    enlightenment = [content.technique(sheet.enlightenment)] if sheet.enlightenment else []
    usable = known if sheet.enlightenment_spent else known + enlightenment
    fighter = Fighter(
        id=name or _fresh_id(battle, sheet.id or discipline.key),
        name=_fresh_name(battle, sheet.name or discipline.name),
        player=sheet.player,
        team="kadungganan",
        role="kadungganan",
        kind=discipline.key,
        style=discipline.style,
        arc=arc_of(sheet.legend),
        tags=(discipline.key,),
        look=discipline.ready_made.look | sheet.look,
        hp=discipline.hp,
        max_hp=discipline.hp,
        abilities=dict.fromkeys(ABILITIES, 3) | sheet.abilities,
        enlightenment=next((each.key for each in enlightenment if each.do), ""),
        violences=tuple(action.key for action in discipline.violences.values()),
        techniques=tuple(key for each in usable for key in ((each.key,) if each.do else ()) + each.also),
    )
    passives = (technique.passive for technique in known + enlightenment if technique.passive)
    items = (f"anting-anting/{key}" for key in sheet.anting_anting)
    for key in (*traits_of(discipline), *_picked(battle, fighter, discipline, sheet.picks), *passives, *items):
        hold(battle, fighter, Held(key))
    for kept, number in ((record.LEGEND, sheet.legend + sheet.beyond), (record.HONOR, sheet.honor)):
        record.write_down(battle, {record.entry(kept, fighter.id): number})
    return battle.add(fighter)


def ready_made(content: Content, key: str, legend: int = 0) -> Kadungganan:
    """A legal Kadungganan of a Discipline: its own Techniques first, then those of the Disciplines after it."""
    discipline = content.discipline(key)
    abilities, favours = dict.fromkeys(ABILITIES, 3), discipline.ready_made.favours
    for point in range(2 + legend):
        order = (*favours[point % len(favours) :], *favours, *ABILITIES)
        abilities[next(name for name in order if abilities[name] < MOST_ABILITY)] += 1
    learned = list(discipline.techniques)
    wanted, others = 2 + 2 * legend, content.names("disciplines")
    for other in others[others.index(key) + 1 :] + others[: others.index(key)]:
        if len(learned) < wanted:
            learned += content.discipline(other).techniques
    learned = learned[:wanted]
    first = others.index(key) % len(ELEMENTS)
    elements = (*ELEMENTS[first:], *ELEMENTS[:first])
    alignments = dict(zip(elements, FIRST_ALIGNMENTS, strict=True))
    for point in range(legend):
        alignments[elements[point % 3]] += 1
    items = content.items("anting-anting") if legend else {}
    charms = dict.fromkeys(name for name in (*discipline.ready_made.anting_anting, *items) if name in items)
    return Kadungganan(
        name=discipline.ready_made.name,
        discipline=key,
        legend=legend,
        alignments=alignments,
        abilities=abilities,
        anting_anting=tuple(charms)[: (legend + 1) // 2],
        techniques=tuple(learned),
        unequipped=tuple(learned[MOST_EQUIPPED:]),
        enlightenment=next(iter(discipline.enlightenment)) if wanted >= len(discipline.techniques) else "",
    )
