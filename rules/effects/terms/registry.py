"""How a term is declared."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from rules.battle.fighter import Fighter
from rules.effects.scope import Scope, Things

F = TypeVar("F", bound=Callable[..., Any])


class Term(NamedTuple):
    name: str
    takes: tuple[str, ...]
    """The type of each argument. `group?` may be left out for `self`; `each test` is worked out for each `it`."""
    gives: str
    """`number`, `test`, `group`, `one` for a group of one, or `filter` for part of its first argument."""
    phrase: str
    """Its words on a card. What is in [brackets] is left out with the last argument; a test has
    its subject, a bar, and its predicate. `wording/phrasebook.py` has other ways of saying some."""
    work: Callable[..., Any]
    includes: Callable[..., bool] | None = None
    """For a group: whether one thing is in it, given the same arguments after that thing."""


TERMS: dict[str, list[Term]] = {}
"""No file can use one as a name of its own, so a new term needs a name that homebrew is unlikely to have picked."""


def term(name: str, signature: str, phrase: str, includes: Callable[..., bool] | None = None) -> Callable[[F], F]:
    def declare(work: F) -> F:
        takes, _, gives = signature.rpartition("->")
        arguments = tuple(part.strip() for part in takes.split(",") if part.strip())
        TERMS.setdefault(name, []).append(Term(name, arguments, gives.strip(), phrase, work, includes))
        return work

    return declare


def fighters_in(things: Things) -> list[Fighter]:
    return [thing for thing in things if isinstance(thing, Fighter)]


def recall(scope: Scope, name: str, default: Any = ()) -> Any:
    """What an earlier step bound to the name, or what the condition was told to remember under it."""
    if name in scope.names:
        return scope.names[name]
    value = scope.held.memory.get(name, default) if scope.held and scope.held.memory else default
    if isinstance(value, tuple):
        return tuple(scope.battle[thing] if isinstance(thing, str) else thing for thing in value)
    return value
