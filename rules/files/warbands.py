"""The warband file: sheets and a satchel that outlast a battle."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import field
from msgspec.structs import replace
from yaml import Node

from rules.battle.muster import Kadungganan
from rules.effects.definitions import Form
from rules.effects.entries import Content
from rules.effects.words import Word, short
from rules.files.faults import BadFile, remedy
from rules.files.folders import home
from rules.files.looks import with_parts_as_words
from rules.files.nodes import FORMAT, compose, pairs, read_bytes
from rules.files.paths import YAML_SUFFIXES, entries_in, printable
from rules.files.reader import Reader
from rules.files.staging import Lineup
from rules.warband.legality import MOST_LEGEND, Problem, discipline_of, problems, satchel_problems

MOST_SCORE = 20
"""The highest ability or Alignment that even the table can allow."""
MOST_BEYOND = 99
MOST_HONOR = 99
MOST_IN_A_SATCHEL = 99


class Spending(Form, eq=True):
    """What one battle has taken from the warband, so that it is never taken twice."""

    battle: Word
    consumables: tuple[Word, ...] = ()
    enlightened: tuple[Word, ...] = ()
    """The ids of those who used their Enlightenment."""
    record: dict[str, int] = field(default_factory=dict)
    """By how much it changed each number of the record, and of the sheets."""
    final: bool = False
    """Whether the warband has moved on, so that undoing the battle gives nothing back."""


class Warband(Form, eq=True):
    format: int = FORMAT
    name: str = ""
    kadungganan: tuple[Kadungganan, ...] = ()
    consumables: tuple[Annotated[str, "consumable"], ...] = ()
    allowed: bool = False
    """Whether the table lets it carry more than the rules do."""
    record: dict[Word, int] = field(default_factory=dict)
    """What earlier battles have left for later ones."""
    battles: tuple[Spending, ...] = ()

    @property
    def living(self) -> tuple[Kadungganan, ...]:
        return tuple(sheet for sheet in self.kadungganan if not sheet.gone)

    @property
    def legend(self) -> int:
        """The highest, which sets the enemies' Arc."""
        return max((sheet.legend for sheet in self.living), default=0)

    def lineup(self) -> Lineup:
        return Lineup(self.living, legend=self.legend, consumables=self.consumables, record=self.record)


def objections(content: Content, warband: Warband) -> Iterator[tuple[Kadungganan | Warband, Problem]]:
    """What is illegal and has not been allowed."""
    for sheet in (sheet for sheet in warband.living if not sheet.allowed):
        yield from ((sheet, problem) for problem in problems(content, sheet) if problem.illegal)
    if not warband.allowed:
        yield from ((warband, problem) for problem in satchel_problems(content, warband.consumables))


def allow(content: Content, warband: Warband) -> Warband:
    """With the table's leave for whatever is illegal now."""
    faulty = [part for part, _ in objections(content, warband)]
    sheets = tuple(replace(sheet, allowed=sheet.allowed or sheet in faulty) for sheet in warband.kadungganan)
    return replace(warband, kadungganan=sheets, allowed=warband.allowed or warband in faulty)


class _WarbandReader(Reader):
    def __init__(self, file: str, content: Content) -> None:
        super().__init__(file)
        self.content = content
        self.special |= {
            "discipline": lambda node: self.one_of(node, content.names("disciplines"), "Discipline"),
            "anting-anting": lambda node: self.one_of(node, content.items("anting-anting"), "Anting-Anting"),
            "consumable": lambda node: self.one_of(node, content.items("consumables"), "consumable"),
            "technique": partial(self.technique, enlightenment=False),
            "enlightenment": partial(self.technique, enlightenment=True),
        }

    def technique(self, node: Node, enlightenment: bool) -> str:
        word = self.word(node)
        if enlightenment and not word:
            return word
        try:
            discipline = self.content.discipline(discipline_of(self.content, word))
        except LookupError as unknown:
            self.fail(node, str(unknown))
        if (word in discipline.enlightenment) != enlightenment:
            sort, key = ("a Technique", "techniques") if enlightenment else ("an Enlightenment", "enlightenment")
            self.fail(node, f"'{word}' is {sort}; put it under '{key}'")
        return word

    def build(self, node: Node, form: type[Form], given: dict[str, Any]) -> Any:
        if "look" in given:
            given = given | {"look": with_parts_as_words(given["look"])}
        value = super().build(node, form, given)
        for key, problem in self._sheet_faults(value) if isinstance(value, Kadungganan) else ():
            self.note(self.node_of(value, key), problem)
        if isinstance(value, Warband) and len(value.consumables) > MOST_IN_A_SATCHEL:
            self.note(self.node_of(value, "consumables"), f"the limit is {MOST_IN_A_SATCHEL} consumables; remove some")
        return value

    def _sheet_faults(self, sheet: Kadungganan) -> Iterator[tuple[str, str]]:
        """What no table can allow, because it means nothing."""
        for key, numbers, most in (
            ("legend", [sheet.legend], MOST_LEGEND),
            ("beyond", [sheet.beyond], MOST_BEYOND),
            ("honor", [sheet.honor], MOST_HONOR),
            ("abilities", list(sheet.abilities.values()), MOST_SCORE),
            ("alignments", list(sheet.alignments.values()), MOST_SCORE),
        ):
            if not all(0 <= number <= most for number in numbers):
                yield key, f"'{key}' should be from 0 to {most}"
        for key, words in (("techniques", sheet.techniques), ("anting-anting", sheet.anting_anting + sheet.stowed)):
            yield from ((key, f"'{word}' is given twice; keep one") for word in set(words) if words.count(word) > 1)
        for word in set(sheet.unequipped) - set(sheet.techniques):
            yield "unequipped", f"'{word}' is not learned; add it to 'techniques', or remove it here"
        offered = [short(key) for each in self.content.discipline(sheet.discipline).picks.values() for key in each.of]
        for word in set(sheet.picks) - set(offered):
            yield "picks", f"unknown pick '{word}'; {remedy(word, offered)}"


def read_warband(data: bytes, file: str, content: Content, to_fight: bool = False) -> Warband:
    """Raises BadFile. A warband that is `to_fight` must also be legal, or allowed."""
    reader, root = _WarbandReader(file, content), compose(data, file)
    warband = reader.document(root, Warband)
    if "kadungganan" not in dict(pairs(root)) or (to_fight and not warband.kadungganan):
        reader.note(root, "has no Kadungganan; list them under 'kadungganan'")
    elif to_fight and not warband.living:
        reader.note(root, "all of its Kadungganan are gone; add another, or remove a `gone: yes`")
    for part, problem in objections(content, warband) if to_fight else ():
        text = f"{part.name or 'The warband'}: {problem.text} To play it anyway, add `allowed: yes`."
        reader.note(reader.node_of(part, problem.part), text)
    reader.raise_faults()
    return warband


def load_warband(path: Path, content: Content, to_fight: bool = False) -> Warband:
    warband = read_warband(read_bytes(path), str(path), content, to_fight)
    return warband if warband.name else replace(warband, name=printable(path.stem))


def saved_warbands() -> dict[str, Path]:
    """The user's own, by file name. Only these are ever written to without being asked."""
    return {path.name: path for path in entries_in(home("warbands"), YAML_SUFFIXES)}


def encode_warband(warband: Warband, content: Content, over: Path | None = None) -> bytes:
    """To be written `over` a file, it keeps that file's comments and the lines that have not changed."""
    from rules.files.writing import text_of  # The library behind it is slow to load, and a battle seldom needs it.

    def read(data: bytes) -> Warband | None:
        with suppress(BadFile):
            return read_warband(data, "", content)
        return None

    original = None
    with suppress(BadFile):
        original = read_bytes(over) if over else None
    return text_of(replace(warband, format=FORMAT), original, read)
