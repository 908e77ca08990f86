"""Whether every enemy and every Discipline fights without error, and how much of what they know gets used."""

from collections import Counter
from collections.abc import Iterator

from rules.battle.muster import Recruit, ready_made
from rules.effects.words import short
from rules.files.library import shipped
from rules.files.staging import Lineup, load_map
from tools.simulator import Trial, simulate

_MAP = "river-ford"
_ENEMY_BATTLES, _DISCIPLINE_BATTLES = 10, 20
_TYPES_A_BATTLE, _DISCIPLINES_A_BATTLE = 5, 4
_LEGEND_OF_EACH_ARC = (0, 3, 6)


def _uses(lineup: Lineup, battles: int) -> Counter[str]:
    """An error in a rule, an endless loop among them, ends the benchmark."""
    return sum((tally.uses for tally in simulate(Trial(load_map(_MAP), lineup, seed=1), battles)), Counter())


def _groups(keys: list[str], size: int) -> list[list[str]]:
    return [keys[start : start + size] for start in range(0, len(keys), size)]


def _share(what: str, known: list[str], uses: Counter[str]) -> str:
    unused = sorted(key for key in known if not uses[short(key)])
    share = f"{len(known) - len(unused)} of {len(known)} {what} used"
    return f"{share}; not {', '.join(unused)}" if unused else share


def _enemies() -> str:
    library = shipped()
    chiefs = [key for key in library.names("enemies") if library.kind(key).rank == "chief"]
    others = [key for key in library.names("enemies") if key not in chiefs]
    groups, uses = _groups(chiefs, 1) + _groups(others, _TYPES_A_BATTLE), Counter[str]()
    for legend in _LEGEND_OF_EACH_ARC:
        for group in groups:
            uses += _uses(Lineup(enemies=[Recruit(type=key) for key in group], legend=legend), _ENEMY_BATTLES)
    rows = (row for key in chiefs + others for table in library.kind(key).gambits for row in table.rows.values())
    actions = list({key for row in rows for step in row for key in step if "/" in key})
    battles = len(groups) * len(_LEGEND_OF_EACH_ARC) * _ENEMY_BATTLES
    return f"{len(chiefs + others)} types in {battles} battles: {_share('actions of their Gambits', actions, uses)}"


def _disciplines() -> str:
    library, uses = shipped(), Counter[str]()
    keys = library.names("disciplines")
    for group in _groups(keys + keys[: -len(keys) % _DISCIPLINES_A_BATTLE], _DISCIPLINES_A_BATTLE):
        uses += _uses(Lineup([ready_made(library, key, 8) for key in group], legend=8), _DISCIPLINE_BATTLES)
    techniques = [each.key for key in keys for each in library.discipline(key).techniques.values()]
    return f"{len(keys)} Disciplines at Legend 8: {_share('Techniques', techniques, uses)}"


def report() -> Iterator[str]:
    yield _disciplines()
    yield _enemies()
