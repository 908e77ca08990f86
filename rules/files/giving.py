"""The conditions that the Umalagad's hand offers."""

from rules.battle.battle import Battle
from rules.effects.definitions import Condition
from rules.effects.words import ABILITIES
from rules.files.library import Library

_SORTS = ("boon", "bane", "stance", "mark", "token", "counter")


def conditions_to_give(library: Library, battle: Battle) -> list[Condition]:
    """The core ones, and those of the entries in the battle, by name."""
    owners = {key.partition("/")[0] for each in battle.fighters.values() for key in (each.kind, *each.techniques)}
    words = ((word, owner) for owner in sorted(owners) for word in library.words("condition", owner))
    keys = [library.resolve("condition", word, owner) for word, owner in words]
    keys += [f"{name}{change:+}" for name in ABILITIES for change in (1, 2, -1, -2)]
    conditions = [library.condition(key) for key in dict.fromkeys(keys) if key]
    return sorted(filter(_can_be_given, conditions), key=lambda each: each.name)


def _can_be_given(condition: Condition) -> bool:
    if condition.sort == "modifier":
        return bool(condition.modifiers or condition.triggers)
    return condition.sort in _SORTS
