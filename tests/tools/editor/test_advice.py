import re
import zlib

import pytest

from rules.battle.budget import budgets
from rules.board.squares import column_row, name_of
from rules.files.library import shipped
from rules.files.map_writing import map_text
from rules.files.staging import read_map, stage
from tools.editor import exports, overlays
from tools.editor.advice import advise, pockets
from tools.editor.generator import KINDS, generate

LIBRARY = shipped()


def read(text):
    return read_map(text.encode(), "test", LIBRARY)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(12, 12), (16, 16), (13, 30), (30, 13)])
def test_generated_maps_are_playable_and_draw_no_warning(kind, size):
    for seed in range(3):
        map_ = generate(kind, seed, size, LIBRARY)
        assert advise(map_, LIBRARY).notes == []
    assert map_ == generate(kind, seed, size, LIBRARY) != generate(kind, seed + 1, size, LIBRARY)
    assert len(stage(read(map_text(map_).decode())).standing("enemy")) == 5


@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_map_is_a_whole_fight(kind):
    map_ = generate(kind, 1, (16, 16), LIBRARY)
    assert map_.briefing and map_.reinforcements
    assert advise(map_, LIBRARY).score == budgets(4)["hard"]


def test_a_large_maps_river_runs_unbroken_from_edge_to_edge():
    terrain = generate("river-crossing", 1, (64, 64), LIBRARY).terrain
    (river,) = pockets({*terrain["water"], *terrain["swimmable"]})
    assert {column_row(square)[0] for square in river} == set(range(64))


def test_what_cannot_be_reached_or_left_is_named():
    map_ = read("""
        elevation: -5 0 0 0 0 0 0 5
        walls: [{at: f1, side: east}]
        zones: {kadungganan: "b1:e1", exit: [h1]}
    """)
    assert [note.text for note in advise(map_, LIBRARY).notes] == [
        "The zone Exit cannot be reached on foot.",
        "2 squares at g1 cannot be reached without breaking a wall.",
        "There is no way back from 1 square at a1.",
    ]


def test_a_push_is_deadly_within_two_squares_of_a_chasm_or_a_drop():
    marks = overlays.pushes(read("{elevation: 0 4 4 4 4 4 4 4 4, terrain: {chasm: i1}}").board())
    assert sorted(map(name_of, marks.tints)) == ["b1", "c1", "g1", "h1"]
    assert {name_of(square): label for square, label in marks.labels.items()} == {"b1": "4", "c1": "4"}


@pytest.mark.parametrize("size", [(1, 1), (30, 700), (2500, 1400)])
@pytest.mark.parametrize("top_down", [False, True])
def test_a_picture_has_exactly_the_size_asked_for(size, top_down):
    assert exports.picture(read("elevation: 0 1 2"), LIBRARY, size, top_down).size == size


def test_a_pdf_has_an_inch_a_square_over_as_many_pages_as_it_takes():
    pages = exports.printed(generate("fort", 1, (12, 12), LIBRARY), LIBRARY, "Letter")
    with pytest.raises(StopIteration) as finished:
        while True:
            next(pages)
    pdf = finished.value.value
    assert re.search(rb"/MediaBox \[0 0 612(\.00)? 792", pdf)
    streams = re.findall(rb"stream\n(x.*?)\nendstream", pdf, re.DOTALL)
    drawn = re.findall(rb"q (\d+)(?:\.00)? 0 0 (\d+)(?:\.00)? ", b"".join(map(zlib.decompress, streams)))
    assert [(int(width) / 72, int(height) / 72) for width, height in drawn] == [(7, 10), (5, 10), (7, 2), (5, 2)]


def test_what_is_due_after_the_last_strike_is_named():
    late = "objectives: [survive: 10], reinforcements: [{type: witch, strike: 10}]"
    map_ = read(f"{{elevation: 0 0 0, last-strike: 9, {late}}}")
    assert sum("ends with Strike 9" in note.text for note in advise(map_, LIBRARY).notes) == 2


def test_a_loss_that_a_starting_square_would_meet_is_pointed_out():
    text = "{elevation: 0 0 0 0 0 0 0, zones: {kadungganan: a1, gate: a1}, losses: [{reach: gate}]}"
    assert any("reaching it loses" in note.text for note in advise(read(text), LIBRARY).notes)
