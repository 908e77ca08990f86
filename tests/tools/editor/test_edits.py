from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.board.board import Terrain
from rules.board.squares import column_row, name_of, parse_square, square_at
from rules.files.library import shipped
from rules.files.map_writing import map_text
from rules.files.maps import Map, MapReader, OnSide, size_of
from rules.files.nodes import compose
from tools.editor import clippings, shapes
from tools.editor.document import Document
from tools.editor.generator import generate
from tools.editor.kit import BLOCK, LIGHT, PAINTING, ROOF, TOOLS, Kit, Sculpting, Shape
from tools.editor.land import blank
from tools.editor.showing import Showing
from tools.editor.strokes import Gesture, outcome

LIBRARY = shipped()
VILLAGE = generate("village", 1, (14, 12), LIBRARY)

kits = st.builds(
    Kit,
    tool=st.sampled_from(list(TOOLS)),
    shapes=st.sampled_from(get_args(Shape)).map(lambda shape: dict.fromkeys(TOOLS, shape)),
    symmetry=st.sampled_from(get_args(shapes.Symmetry)),
    sculpting=st.sampled_from(get_args(Sculpting)),
    terrain=st.sampled_from([*get_args(Terrain), BLOCK]),
    laid=st.sampled_from(["smoke", LIGHT, ROOF]),
    kind=st.sampled_from(["boulder", "boat"]),
    roster=st.sampled_from(["enemies", "reinforcements"]),
    clip=st.just(clippings.resized(VILLAGE, (0, -8, -8, 0), LIBRARY)),
    pasting=st.booleans(),
)
places = st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), min_size=1, max_size=3)
strokes = st.tuples(kits, places, st.booleans())
margins = st.lists(st.integers(-2, 2), min_size=4, max_size=4)


def stroked(map_, kit, places, erasing=False):
    columns, rows = size_of(map_)
    first, *rest = [(column % columns, row % rows) for column, row in places]
    gesture = Gesture(map_, map_.board(), [square_at(*first)], first, first, erasing)
    for place in rest:
        gesture.reach(square_at(*place), place)
    return outcome(kit, gesture, LIBRARY).map


def edited(map_, edit):
    if edit == "turn":
        return clippings.turned(map_, LIBRARY)
    if isinstance(edit, list):
        return clippings.resized(map_, tuple(edit), LIBRARY) if min(size_of(map_)) > 4 else map_
    return stroked(map_, *edit)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.one_of(strokes, strokes.map(tuple), margins, st.just("turn")), min_size=3, max_size=10))
def test_any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(run):
    document, showing, texts = Document(VILLAGE), Showing(VILLAGE, LIBRARY), [repr(VILLAGE)]
    for edit in run:
        document.change(edited(document.map, edit))
        texts[document.index :] = [repr(document.map)]
        assert showing.scene(document.map).board == document.map.board()
    assert MapReader("", LIBRARY).document(compose(map_text(document.map), ""), Map) == document.map
    for text in texts[-2::-1]:
        document.undo()
        assert repr(document.map) == text
        assert showing.scene(document.map).board == document.map.board()
    assert document.map == VILLAGE
    for text in texts[1:]:
        document.redo()
        assert repr(document.map) == text


def test_four_turns_and_two_mirrorings_change_nothing():
    map_ = start = stroked(generate("fort", 1, (14, 12), LIBRARY), Kit(tool="objects", kind="boat"), [(1, 11)])
    for _ in range(4):
        map_ = clippings.turned(map_, LIBRARY)
    map_ = clippings.mirrored(clippings.mirrored(map_, LIBRARY), LIBRARY)
    assert (map_.board(), map_.objects, map_.enemies) == (start.board(), start.objects, start.enemies)


def test_a_ramp_steps_evenly_between_its_ends():
    assert stroked(Map(elevation=((0, 0, 0, 0, 4),)), Kit(sculpting="ramp"), [(0, 0), (4, 0)]).elevation == (
        (0, 1, 2, 3, 4),
    )


def test_a_wide_brush_lays_one_light_at_a_time():
    kit = Kit(tool="fields", laid=LIGHT, sizes={"fields": 5})
    assert len(stroked(blank(8, 8), kit, [(4, 4)]).lights) == 1


def test_smoothing_wears_a_spike_down():
    assert stroked(Map(elevation=((0, 3, 0),)), Kit(sculpting="smooth", sizes={}), [(1, 0)]).elevation == ((0, 1, 0),)


def test_a_fill_stops_at_walls_and_at_other_ground():
    map_ = Map(elevation=((1, 0, 0, 0),), walls=(OnSide(at=parse_square("c1"), side="east"),))
    assert sorted(map(name_of, shapes.flood(map_.board(), parse_square("b1")))) == ["b1", "c1"]


def test_a_drag_lays_walls_from_corner_to_corner():
    sides = shapes.sides_along((0.4, 0.6), (2.6, 1.4))
    assert [tuple(map(name_of, side)) for side in sorted(sides)] == [("b1", "b2"), ("c1", "c2"), ("c2", "d2")]


def test_resizing_moves_everything_and_lists_what_it_drops():
    map_ = stroked(stroked(blank(4, 4), Kit(tool="terrain"), [(0, 0), (2, 0)]), Kit(tool="objects"), [(0, 3)])
    smaller = clippings.resized(map_, (1, 0, 0, -1), LIBRARY)
    assert list(map(column_row, smaller.terrain["water"])) == [(0, 1), (1, 1)]
    assert clippings.dropped(map_, smaller) == ["1 square of water", "1 object"]


@pytest.mark.parametrize("tool", PAINTING)
@pytest.mark.parametrize("erasing", [False, True])
def test_a_stroke_carried_on_square_by_square_is_the_stroke_made_at_once(tool, erasing):
    map_, kit = generate("forest", 1, (14, 14), LIBRARY), Kit(tool, symmetry="east-west", sculpting="smooth")
    kit.set_size(4)
    gesture = Gesture(map_, map_.board(), [square_at(1, 1)], (1, 1), (1, 1), erasing)
    for place in ((5, 2), (9, 9), (2, 12), (5, 2)):
        outcome(kit, gesture, LIBRARY)
        gesture.reach(square_at(*place), place)
    carried_on, gesture.brushed = outcome(kit, gesture, LIBRARY), None
    assert carried_on == outcome(kit, gesture, LIBRARY)
