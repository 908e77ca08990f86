"""How often the autopilot wins on each battlefield that ships, with the ready-made warband of its Arc."""

from collections import Counter
from collections.abc import Iterator

from rules.files.maps import shipped_maps
from rules.files.staging import load_map
from tools.simulator import Trial, simulate

_BATTLES, _SEED = 200, 1
_FEWEST, _MOST = 0.35, 0.9
"""The shares of victories between which a battlefield is neither hopeless nor a walk."""


def measure(name: str, battles: int = _BATTLES) -> str:
    """The same battles as `agung simulate NAME --battles 200 --seed 1`."""
    results: Counter[str] = Counter()
    for tally in simulate(Trial(load_map(name), seed=_SEED), battles):
        results += tally.results
    share = results["victory"] / battles
    verdict = "; too hard" if share < _FEWEST else "; too easy" if share > _MOST else ""
    return (
        f"{name}: {results['victory']} victories of {battles} ({share:.0%}), "
        f"{results['defeat']} defeats, {results['stalemate']} stalemates{verdict}"
    )


def report() -> Iterator[str]:
    return map(measure, shipped_maps())
