import json
from pathlib import Path
from random import Random

import pytest

from rules.board.paths import ANY_DISTANCE, Walk
from rules.board.squares import name_of, parse_square, square_at
from rules.files.faults import BadFile
from rules.files.library import shipped
from tools.convert.formats import import_file

HUT = Path(__file__).parent / "samples/hut.dd2vtt"


@pytest.fixture
def read(tmp_path):
    def read(**changes):
        (path := tmp_path / "in.uvtt").write_text(json.dumps(json.loads(HUT.read_text()) | changes))
        return import_file(path, shipped())

    return read


def test_walls_doors_lights_and_the_picture_are_counted_from_the_origin(read):
    map_ = read().map()
    assert map_.elevation == ((0,) * 4,) * 3
    assert [(name_of(wall.at), wall.side, wall.durability) for wall in map_.walls] == [
        ("a1", "east", 3),
        ("a2", "east", 1),
    ]
    assert [(name_of(light.at), light.reach) for light in map_.lights] == [("c2", 3)]
    assert (map_.picture.square, map_.picture.contents[:4]) == (2, b"\x89PNG")


def test_what_is_lost_is_said(read):
    said = "\n".join(read(weather="rain").left_out())
    for lost in ("outline of an object", "open (now a gap)", "Colour", "off the map: light", "Ambient", "weather"):
        assert lost in said


@pytest.mark.parametrize("image", ["AAAA", "*", 7])
def test_a_damaged_picture_is_reported_and_the_rest_comes_in(read, image):
    imported = read(image=image)
    assert (imported.map().picture, len(imported.map().walls)) == (None, 2)
    assert imported.left_out()[-1].startswith("The picture")


def test_a_picture_may_be_a_data_url(read):
    assert read(image="data:image/png;base64," + json.loads(HUT.read_text())["image"]).map() == read().map()


@pytest.mark.parametrize("seed", range(20))
def test_a_slanting_wall_across_the_map_leaves_no_way_through(read, seed):
    chance = Random(seed)
    line = [{"x": x, "y": chance.uniform(1.6, 8.4)} for x in (-0.2, chance.uniform(1, 9), 10.2)]
    board = read(resolution={"map_size": {"x": 10, "y": 10}}, line_of_sight=[line], portals=[], image="").map().board()
    reached = Walk(board, parse_square("a1"), ANY_DISTANCE).costs
    assert parse_square("j1") in reached
    assert not any(square_at(column, 9) in reached for column in range(10))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"resolution": {"map_size": {"x": 129, "y": 3}}}, "the limit is 128 by 128"),
        ({"resolution": {"map_size": {"x": 0, "y": 3}}}, "at least one square"),
        ({"resolution": {}}, "map_size"),
        ({"lights": [{"position": {"x": 1e300}}]}, "position.x"),
    ],
)
def test_a_bad_file_gets_its_cause(read, changes, cause):
    with pytest.raises(BadFile, match=cause):
        read(**changes)
