"""The content that ships, with any homebrew laid over it. A file is read only when something in it is needed."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from os.path import realpath
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple, TypeVar

import yaml
from msgspec.structs import replace
from yaml import Node

from rules.effects.definitions import Action, Condition, Modifier, Step, Trigger
from rules.effects.entries import Discipline, Entry, Kind, Technique, Template
from rules.effects.scope import fixed
from rules.effects.verbs.attacks import OVERDUE, Use
from rules.effects.verbs.conditions import Remove
from rules.effects.words import ABILITIES, short, titled
from rules.files.faults import BadFile, Fault, remedy
from rules.files.language import LanguageReader, labels_in
from rules.files.nodes import as_word, compose, pairs, read_bytes
from rules.files.paths import YAML_SUFFIXES, entries_in
from rules.pictures import keep, picture_fault

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

SHIPPED = Path(__file__).parent.parent / "content"
SHELVES: dict[str, type[Entry]] = {
    "core": Entry,
    "enemies": Kind,
    "field-traits": Kind,
    "others": Kind,
    "templates": Template,
    "disciplines": Discipline,
    "items": Entry,
}
PICTURES = "pictures"
ALL_PICTURES = 16 * 2**20
"""The most bytes of them, since every save carries them."""
SECTIONS = {
    "condition": ("traits", "conditions"),
    "action": ("actions", "violences", "techniques", "enlightenment"),
    "kind": ("summons",),
}
_SORTED = {"terrain": "terrain", "weather": "weather", "fields": "field"}
_ABILITY_MODIFIER = re.compile(rf"({'|'.join(ABILITIES)})([-+][1-9])")
_FORMER_KEYS = {
    "ashen-vicar/overdue": f"{OVERDUE}ashen-vicar/drink-the-wrath",
    "aswang/overdue": f"{OVERDUE}aswang/mahakala-swallowing",
    "offering/overdue": f"{OVERDUE}offering/achieve-lunar-heaven",
    "vengeful-guardian/overdue": f"{OVERDUE}vengeful-guardian/fulfill-duty",
}
"""Conditions that older saves can hold."""


class Source(NamedTuple):
    """One file of content."""

    shelf: str
    name: str
    label: str
    """What messages call it."""
    data: bytes | None = None
    """Its bytes, if they are already in hand; otherwise `label` is its path."""

    def read(self) -> bytes:
        if self.data is not None:
            return self.data
        path = Path(self.label)
        if self.shelf == PICTURES and not Path(realpath(path)).is_relative_to(realpath(path.parent.parent)):
            raise BadFile(Fault(self.label, 1, "is a link that leads out of the pack; copy the picture in"))
        return read_bytes(path)


def sources_in(folder: Path) -> Iterator[Source]:
    inner = entries_in(folder)
    for shelf in (*SHELVES, PICTURES):
        for each in (each for each in inner if as_word(each.name) == shelf):
            for path in entries_in(each, (".png", ".svg") if shelf == PICTURES else YAML_SUFFIXES):
                yield Source(shelf, as_word(path.stem), str(path))


def _keep_pictures(sources: Iterable[Source]) -> dict[str, str]:
    keys, faults, room = {}, [], ALL_PICTURES
    for source in sources:
        data = source.read()
        if problem := picture_fault(data):
            faults.append(Fault(source.label, 1, problem))
        elif (room := room - len(data)) < 0:
            problem = f"takes the pictures past their limit of {ALL_PICTURES // 2**20} MB in all; shrink or remove some"
            faults.append(Fault(source.label, 1, problem))
        else:
            keys[source.name] = keep(source.name, data)
    if faults:
        raise BadFile(*faults)
    return keys


class Library:
    """
    >>> Library().kind("raider").abilities["hp"]
    (6, 7, 8)
    """

    def __init__(self, homebrew: Iterable[Source] = ()) -> None:
        self.homebrew = tuple(homebrew)
        self.pictures = _keep_pictures(source for source in self.homebrew if source.shelf == PICTURES)
        self._shipped = dict.fromkeys(sources_in(SHIPPED))
        everything = (*self._shipped, *(source for source in self.homebrew if source.shelf != PICTURES))
        self._core = [source for source in everything if source.shelf == "core"]
        self._sources = {source.name: source for source in everything if source.shelf != "core"}
        self._additions = [source for source in everything if source.shelf == "items"]
        self._reading = RLock()
        """The editor asks for entries from more than one thread."""
        self._roots: dict[Source, Node] = {}
        """Only of the files being read: kept trees would slow every full garbage collection."""
        self._declared: dict[str, dict[str, set[str]]] = {}
        self._entries: dict[str, Entry] = {}
        self._defined: dict[str, dict[str, Any]] = {"condition": {}, "action": {}, "kind": {}}
        self._conditions: dict[str, Condition] = self._defined["condition"]
        self._actions: dict[str, Action] = self._defined["action"]
        self._shelves: dict[str, list[str]] = {"basic-actions": []}
        self._roots |= {source: self._root(source) for source in self._core}
        for source in self._core:
            entry = self._read(source, "")
            if source.name == "basic-actions":
                self._shelves["basic-actions"] = list(dict.fromkeys((*self._shelves["basic-actions"], *entry.actions)))
        for shelf, sort in _SORTED.items():
            self._shelves[shelf] = [key for key, condition in self._conditions.items() if condition.sort == sort]

    def _files_of(self, owner: str) -> list[Source]:
        """Core and item files add to those of their name; any other replaces."""
        if not owner or owner not in self._sources:
            return [] if owner else self._core
        source = self._sources[owner]
        return [each for each in self._additions if each.name == owner] if source.shelf == "items" else [source]

    def _root(self, source: Source) -> Node:
        if being_read := self._roots.get(source):
            return being_read
        # The limits that guard against a stray file take as long to check as the parsing does.
        root = yaml.compose(source.read(), yaml.CSafeLoader) if source in self._shipped else None
        return root or compose(source.read(), source.label)

    def root_of(self, owner: str) -> Node:
        """An entry's YAML, unread."""
        return self._root(self._sources[owner])

    def declared(self, owner: str) -> dict[str, set[str]]:
        """The names that an owner's files define, found without reading what they mean."""
        if owner not in self._declared:
            names: dict[str, set[str]] = {shelf: set() for shelf in SECTIONS}
            ahead = [self._root(source) for source in self._files_of(owner)]
            for node in ahead:
                sections = dict(pairs(node))
                for shelf, keys in SECTIONS.items():
                    names[shelf] |= {word for key in keys for word, _ in pairs(sections.get(key))}
                ahead += [kind for _, kind in pairs(sections.get("summons")) if not any(kind is met for met in ahead)]
            self._declared[owner] = names
        return self._declared[owner]

    def resolve(self, shelf: str, word: str, owner: str = "") -> str | None:
        if shelf == "template":
            return word if word in self.names("templates") else None
        other, _, name = word.rpartition("/")
        for each in (other,) if other else (owner, ""):
            if name in self.declared(each)[shelf]:
                return f"{each}/{name}" if each else name
        if shelf == "kind":
            return word if word in self._sources and SHELVES[self._sources[word].shelf] is Kind else None
        return word if shelf == "condition" and _ABILITY_MODIFIER.fullmatch(word) else None

    def words(self, shelf: str, owner: str = "") -> Iterable[str]:
        if shelf == "template":
            return self.names("templates")
        whole = (*self.names("enemies"), *self.names("field-traits"), *self.names("others")) if shelf == "kind" else ()
        return (*self.declared(owner)[shelf], *self.declared("")[shelf], *whole)

    def _read(self, source: Source, owner: str) -> Entry:
        root = self._roots[source] = self._root(source)
        reader = LanguageReader(source.label, self, owner, labels_in(root))
        try:
            self.declared(owner)
            return self._enter(reader.document(root, SHELVES[source.shelf]), owner, owner)
        finally:
            del self._roots[source]

    def _enter(self, entry: E, key: str, owner: str) -> E:
        """Give everything that an entry defines its key and name, and file it."""
        changes: dict[str, Any] = {"key": key, "name": entry.name or titled(key)}
        for shelf, sections in SECTIONS.items():
            for section in filter(lambda section: hasattr(entry, section), sections):
                changes[section] = {}
                for word, value in getattr(entry, section).items():
                    full = f"{owner}/{word}" if owner else word
                    named = self._enter(value, full, owner) if shelf == "kind" else _named(value, full, section)
                    changes[section][word] = self._defined[shelf][full] = named
        if isinstance(entry, Kind):
            changes["art"] = as_word(entry.art)
        elif isinstance(entry, Discipline):
            changes["techniques"] = _needed_first(changes["techniques"], lambda each: each.prerequisites)
        return replace(entry, **changes)

    def entry(self, owner: str) -> Entry:
        if owner not in self._entries:
            if owner not in self._sources:
                raise LookupError(f"unknown entry '{owner}'; {remedy(owner, self._sources)}")
            with self._reading:
                self._entries[owner] = self._entries.get(owner) or self._read_whole(owner)
        return self._entries[owner]

    def _read_whole(self, owner: str) -> Entry:
        first, *additions = (self._read(source, owner) for source in self._files_of(owner))
        for more in additions:
            first = replace(first, traits=first.traits | more.traits, actions=first.actions | more.actions)
        return first

    def _look_up(self, shelf: str, key: str) -> Any:
        defined = self._defined[shelf]
        if key not in defined:
            owner = key.partition("/")[0]
            if shelf == "condition" and (match := _ABILITY_MODIFIER.fullmatch(key)):
                defined[key] = _ability_modifier(match[1], int(match[2]))
            elif owner in self._sources and isinstance(entry := self.entry(owner), Kind) and shelf == "kind":
                defined[owner] = entry
            if shelf == "condition" and (now := _FORMER_KEYS.get(key, key)).startswith(OVERDUE):
                defined.setdefault(key, _overdue(key, now.removeprefix(OVERDUE)))
        if key not in defined:
            raise LookupError(f"unknown {shelf} '{key}'; {remedy(key, self.words(shelf))}")
        return defined[key]

    def action(self, key: str) -> Action:
        action: Action = self._actions.get(key) or self._look_up("action", key)
        return action

    def condition(self, key: str) -> Condition:
        condition: Condition = self._conditions.get(key) or self._look_up("condition", key)
        return condition

    def kind(self, key: str) -> Kind:
        kind: Kind = self._look_up("kind", key)
        return kind

    def _whole(self, key: str, shelf: str, form: type[E]) -> E:
        if key in self._sources and isinstance(entry := self.entry(key), form):
            return entry
        raise LookupError(f"unknown {form.__name__} '{key}'; {remedy(key, self.names(shelf))}")

    def template(self, key: str) -> Template:
        return self._whole(key, "templates", Template)

    def discipline(self, key: str) -> Discipline:
        return self._whole(key, "disciplines", Discipline)

    def technique(self, name: str) -> Technique:
        """A Technique or Enlightenment, by its own name."""
        for owner in sorted(self.names("disciplines"), key=lambda owner: owner not in self._entries):
            if name in self.declared(owner)["action"]:
                discipline = self.discipline(owner)
                if technique := (discipline.techniques | discipline.enlightenment).get(name):
                    return technique
        known = (word for owner in self.names("disciplines") for word in self.declared(owner)["action"])
        raise LookupError(f"unknown Technique '{name}'; {remedy(name, known)}")

    def names(self, shelf: str) -> list[str]:
        """The keys on a shelf: a folder of `SHELVES`, or `basic-actions`, `terrain`, `weather` or `fields`."""
        if shelf not in self._shelves:
            self._shelves[shelf] = sorted(name for name, source in self._sources.items() if source.shelf == shelf)
        return self._shelves[shelf]

    def items(self, owner: str) -> Mapping[str, Any]:
        """The `anting-anting`, which are conditions, or the `consumables`, which are actions."""
        if owner not in self._sources:
            return {}
        return self.entry(owner).traits if owner == "anting-anting" else self.entry(owner).actions

    def faults(self) -> list[Fault]:
        """Read all the homebrew, and say what could not be read. `homebrew_faults` looks further."""
        found: list[Fault] = []
        for source in self.homebrew:
            try:
                if source.shelf not in ("core", PICTURES):
                    self.entry(source.name)
            except BadFile as bad:
                found += bad.faults
        return found


def _named(value: Action | Condition, key: str, section: str) -> Action | Condition:
    changes: dict[str, Any] = {"key": key, "name": value.name or titled(key)}
    if isinstance(value, Action):
        upgrades = {word: replace(each, name=each.name or titled(word)) for word, each in value.upgrades.items()}
        changes["upgrades"] = _needed_first(upgrades, lambda each: each.needs)
        changes["ultimate"] = value.ultimate or section == "enlightenment"
    else:
        changes["icon"] = as_word(value.icon)
        if section == "traits" and value.sort == "note":
            changes["sort"] = "item" if key.startswith("anting-anting/") else "trait"
    return replace(value, **changes)


def _needed_first(parts: dict[str, T], needs_of: Callable[[T], Iterable[str]]) -> dict[str, T]:
    """As they were written, but each after those that it needs: they are learned or applied in this order.

    >>> list(_needed_first({"anthem": ["chorus"], "chorus": [], "dirge": []}, iter))
    ['chorus', 'anthem', 'dirge']
    """
    unseen, ahead, ordered = set(parts), list(reversed(parts)), {}
    while ahead:
        name = ahead.pop()
        if name in unseen:
            unseen.remove(name)
            ahead += [name, *(needed for needed in needs_of(parts[name]) if needed in unseen)]
        else:
            ordered[name] = parts[name]
    return ordered


def _ability_modifier(ability: str, change: int) -> Condition:
    key = f"{ability}{change:+}"
    modifier = Modifier(changes={ability: fixed(change)})
    return Condition(
        key=key,
        name=titled(short(key)),
        sort="modifier",
        harmful=change < 0,
        modifiers=(modifier,),
        worth=abs(change) * 0.6,
    )


def _overdue(key: str, action: str) -> Condition:
    steps = (Step(verb=Remove()), Step(verb=Use(action=action)))
    return Condition(key=key, name="Overdue", most=1, triggers=(Trigger(when="starts", do=steps),))


@cache
def shipped() -> Library:
    """The content that ships, with no homebrew."""
    return Library()
