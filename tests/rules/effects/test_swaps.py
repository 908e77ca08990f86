"""A reaction that opens with a swap is offered only where there is room for it."""

import pytest

from rules.files.drilling import run_drill
from rules.files.library import shipped
from tests.rules.positions import load

VIGIL = (
    {
        "hero": {"side": "kadungganan", "at": "a1", "pos": 0, "conditions": {"kawal/vigil-token": 1}},
        "friend": {"side": "kadungganan", "at": "b1", "size": 2, "pos": 0},
        "foe": {"side": "enemy", "at": "d1", "brv": 1},
    },
    {"attack": "friend", "by": "foe", "reactions": ["vigil-token"]},
    {"d10": [7]},
)
BEST_FRIEND = (
    {
        "hero": {"side": "kadungganan", "at": "b1", "size": 2, "discipline": "beast-hunter", "hp": 2},
        "dog": {"side": "kadungganan", "at": "a1", "type": "beast-hunter/hunting-dog", "owner": "hero"},
    },
    {"hits": "hero", "count": 2, "reactions": ["best-friend"]},
    {},
)


@pytest.mark.parametrize(("fighters", "step", "dice"), [VIGIL, BEST_FRIEND], ids=["vigil", "best-friend"])
def test_a_wall_that_leaves_no_room_keeps_the_reaction_from_being_offered(fighters, step, dice):
    def failure(walls):
        field = {"elevation": "0 0 0 0\n0 0 0 0", "walls": walls}
        return run_drill(load([{"map": field, "fighters": fighters, "dice": dice, "steps": [step]}])[0], shipped())

    assert failure([]) is None
    assert f"expected a Choice for '{step['reactions'][0]}'" in failure([{"at": "a1", "side": "south"}])
