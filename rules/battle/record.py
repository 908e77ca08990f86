"""The warband's record: numbers that outlast a battle. Each is the whole warband's, or one Kadungganan's."""

from collections.abc import Mapping

from rules.battle.battle import Battle

LEGEND, HONOR, GONE = "legend", "honor", "gone"
"""The names under which a sheet's own numbers are kept."""
_KEPT = "record "


def entry(name: str, whose: str = "") -> str:
    return f"{name} {whose}".strip()


def recorded(battle: Battle, name: str, whose: str = "") -> int:
    return battle.tally("battle", _KEPT + entry(name, whose))


def write_down(battle: Battle, entries: Mapping[str, int]) -> None:
    battle.tallies.setdefault("battle", {}).update({_KEPT + key: number for key, number in entries.items()})


def _entries(battle: Battle) -> dict[str, int]:
    tallies = battle.tallies.get("battle", {}).items()
    lost = (each for each in battle.fighters.values() if each.role == "kadungganan" and each.gone_for_good)
    kept = {key.removeprefix(_KEPT): number for key, number in tallies if key.startswith(_KEPT)}
    return kept | {entry(GONE, fighter.id): 1 for fighter in lost}


def changes(start: Battle, now: Battle) -> dict[str, int]:
    """By how much each entry has changed."""
    before = _entries(start)
    return {key: change for key, number in sorted(_entries(now).items()) if (change := number - before.get(key, 0))}
