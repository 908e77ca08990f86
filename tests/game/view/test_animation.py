import pytest

from game.view.changes import Changes
from game.view.effects import Effects
from game.view.scene import Piece, Scene
from rules.board.board import Board
from rules.board.squares import square_at

FLAT = Board.of([[0] * 5] * 3)
ROW = [square_at(column, 1) for column in range(5)]
ELEMENTS = ["fire", "water", "air", "metal", "earth", "unheard-of"]


def stages(start, goal):
    changes = Changes(Effects())
    shown = [changes.shown(start, True)]
    while shown[-1] is not goal:
        changes.update(0.1)
        shown.append(changes.shown(goal, True))
    return shown


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        *((name, (2, 1, 0, element)) for name in ("slash", "impact") for element in ELEMENTS),
        *(("missile", ((0, 0, 0), (4, 2, 1), element, 0.5)) for element in ELEMENTS),
        *(("debris", (2, 1, 0, kind)) for kind in ("dust", "wood", "stone")),
        ("blast", (ROW, "fire")),
        ("float_text", (2, 1, 0, "-3", "red")),
        ("sparkle", (2, 1, 0, "green")),
        ("lightning", (2, 1, 0)),
        ("recoil", ("it", (1, 0))),
    ],
)
def test_an_effect_shows_and_then_leaves_no_trace(table, name, arguments):
    seen = table(Scene(FLAT, [Piece("it", 2, 1, 0, look={})]))
    still = seen.pixels()
    getattr(seen.view.effects, name)(*arguments)
    seen.play(0.1)
    assert seen.pixels() != still
    seen.view.update(2)
    assert not seen.view.effects.busy
    assert seen.pixels() == still


def test_a_flood_spreads_outward_from_the_water():
    spring = FLAT.with_terrain(ROW[:1], add=["water"])
    flood = stages(spring, spring.with_terrain(ROW, add=["water"]))
    assert [sorted(board.squares_with("water")) for board in flood] == [ROW[:far] for far in range(1, 6)]


def test_ground_rises_a_level_at_a_time():
    assert [board.ground[ROW[2]] for board in stages(FLAT, FLAT.with_ground({ROW[2]: 3}))] == [0, 1, 2, 3]


def test_a_broken_wall_crumbles(table):
    seen = table(Scene(FLAT.with_wall((ROW[1], ROW[2]), 1)))
    seen.play(0.1)
    seen.scene.board = FLAT
    seen.play(0.1)
    assert seen.view.effects.busy


def test_clearing_skips_every_effect(table):
    seen = table(Scene(FLAT))
    still = seen.pixels()
    seen.view.effects.blast(ROW, "fire")
    seen.view.effects.clear()
    assert seen.pixels() == still


def test_an_editor_sees_each_change_at_once(table):
    seen = table(Scene(FLAT))
    seen.view.animates_changes = False
    seen.play(0.1)
    raised = Scene(FLAT.with_ground({ROW[2]: 3}))
    assert seen.pixels(raised) == table(Scene(FLAT)).pixels(raised)
