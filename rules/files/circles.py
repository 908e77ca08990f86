"""Finds homebrew that depends on itself, by trying it on a fighter. Such a file still loads, as a save may hold it."""

from collections.abc import Iterator

from rules.battle import actions
from rules.battle.battle import Battle, Turn
from rules.battle.fighter import Fighter, Held
from rules.battle.hooks import changes
from rules.battle.index import bearing_on
from rules.battle.runaway import Runaway
from rules.board.board import Board
from rules.effects.definitions import Modifier
from rules.effects.scope import Scope
from rules.files.faults import Fault
from rules.files.library import PICTURES, SECTIONS, Library, Source
from rules.files.nodes import compose, line_of, pairs

_SHELVES = {section: shelf for shelf in ("condition", "action") for section in SECTIONS[shelf]}


def circular_faults(library: Library) -> list[Fault]:
    """Of a library with no other fault. A circle that closes only in some battles is left to be found in them."""
    return [fault for source in library.homebrew if source.shelf != PICTURES for fault in _circles_in(library, source)]


def _circles_in(library: Library, source: Source) -> Iterator[Fault]:
    owner, sections = "" if source.shelf == "core" else source.name, dict(pairs(compose(source.read(), source.label)))
    # An entry's traits are held together, so each is tried with the sound ones before it.
    traits: tuple[str, ...] = ()
    for section, shelf in _SHELVES.items():
        for word, node in pairs(sections.get(section)):
            # A later pack may have replaced the file.
            if not (key := library.resolve(shelf, word, owner)):
                continue
            try:
                if shelf == "action":
                    battle = _bout(library, ())
                    actions.why_not(battle, battle["bearer"], library.action(key))
                else:
                    _weigh_all(_bout(library, (*traits, key)))
                if section == "traits" and source.shelf not in ("core", "items"):
                    traits += (key,)
            except Runaway as runaway:
                yield Fault(source.label, line_of(node), f"{runaway}; break the circle")


def _bout(library: Library, keys: tuple[str, ...]) -> Battle:
    """One who holds the conditions, between a friend and a foe."""
    battle = Battle(content=library, board=Board.of([[0, 0, 0]]), turn=Turn("bearer"))
    bearer = Fighter(id="bearer", name="Bearer", team="enemy", conditions=tuple(map(Held, keys)))
    friend, foe = Fighter(id="friend", name="Friend", team="enemy"), Fighter(id="foe", name="Foe", team="kadungganan")
    for fighter, square in zip((friend, bearer, foe), battle.board.ground, strict=True):
        battle.add(fighter, square)
    return battle


def _weigh_all(battle: Battle) -> None:
    for fighter in battle.in_play():
        for name, hooks in bearing_on(battle, fighter).items():
            if any(isinstance(hook.rule, Modifier) for hook in hooks):
                changes(name, fighter, Scope(battle, fighter, actor=fighter))
