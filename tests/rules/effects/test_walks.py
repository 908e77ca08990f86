"""Whatever end a bound walk offers, both ways of routing reach it legally."""

import pytest

from rules.battle.walks import BoundWalk
from rules.board.paths import Gait
from rules.board.squares import around, parse_square
from rules.files.staging import load_map

START = parse_square("h8")
RING = frozenset(around(START, 1))


@pytest.mark.parametrize("rule", [{"spared": True}, {"clinging": RING}, {"spared": True, "clinging": RING}])
def test_every_end_has_a_legal_route(rule):
    walk = BoundWalk(load_map("river-ford").board(), START, 4, Gait(also_difficult=RING), **rule)
    paths = [(end, route(end)) for end in walk.ends() for route in (walk.route, walk.quick_route)]
    assert paths
    assert [path for end, path in paths if path[-1] != end or walk.fault(path)] == []
