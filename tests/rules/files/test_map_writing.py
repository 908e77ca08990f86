import codecs
import difflib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.battle.goals import Goal
from rules.battle.muster import Recruit
from rules.board.squares import parse_square, square_at
from rules.files.library import shipped
from rules.files.map_writing import map_text, tidy
from rules.files.maps import Map, MapReader, OnSide, shipped_maps
from rules.files.nodes import compose

OWN = b"""\
# My ford
name:   'Ford'   # working title
elevation: | # heights
    0  0  1
    0 -1  1

# wet things
terrain:
    water: [ b2,
             b1 ]   # the river
    Tall Grass:
    - a1   # hides the witch
    - c1:c2
walls:
- { at: a1, side: east }   # the gate
# the back wall
- at: b1
  side: east
enemies: [lancer, witch]
# the end
"""


def read(data):
    return MapReader("test", shipped()).document(compose(data, "test"), Map)


def changed(before, after):
    lines = difflib.ndiff(before.decode().splitlines(), after.decode().splitlines())
    return [line for line in lines if line[0] in "+-"]


@pytest.mark.parametrize("path", shipped_maps().values(), ids=shipped_maps())
def test_a_shipped_map_is_written_equal_and_a_new_name_changes_one_line(path):
    data = path.read_bytes()
    map_ = read(data)
    assert read(map_text(map_)) == map_
    assert map_text(map_, data) == data
    assert changed(data, map_text(replace(map_, name="Other"), data))[1:] == ["+ name: Other"]


def test_one_height_changes_one_line():
    after = map_text(replace(read(OWN), elevation=((0, -2, 1), (0, -1, 1))), OWN)
    assert changed(OWN, after) == ["-     0  0  1", "+     0 -2  1"]


def test_a_new_wall_is_one_new_line():
    map_ = read(OWN)
    after = map_text(replace(map_, walls=(*map_.walls, OnSide(at=parse_square("a2"), side="east"))), OWN)
    assert changed(OWN, after) == ["+ - {at: a2, side: east}"]


def test_comments_outlive_what_they_stood_beside():
    map_ = Map(elevation=((1,),))
    after = map_text(map_, OWN)
    assert read(after) == map_
    assert all(line[line.index(b"#") :] in after for line in OWN.splitlines() if b"#" in line)


def test_line_endings_and_encoding_stay():
    data = codecs.BOM_UTF16_LE + OWN.decode().replace("\n", "\r\n").encode("utf-16-le")
    after = map_text(replace(read(data), weather="storm"), data)
    assert after.decode("utf-16").replace("weather: storm\r\n", "") == data.decode("utf-16")


ALIASED = b"""\
elevation: |
  0 0 0
  0 0 0
roofs: &hut   # the hut
  - a1:b1
materials:
  wood:  *hut
zones: {inside: *hut}
enemies:
  - &guard {type: lancer, name: 'Guard, tired'}   # the first
  - *guard   # the second
  -   *guard
"""
GUARD, HUT = read(ALIASED).enemies[0], read(ALIASED).roofs


@pytest.mark.parametrize(
    ("change", "rewritten"),
    [
        ({"name": "Hut"}, []),
        ({"enemies": (GUARD, replace(GUARD, type="witch"), GUARD)}, ["  - *guard   # the second"]),
        ({"enemies": (GUARD, GUARD, GUARD, Recruit(type="witch"))}, []),
        ({"materials": {"wood": HUT[:1]}}, ["  wood:  *hut"]),
        ({"roofs": HUT[:1]}, ["  - a1:b1", "  wood:  *hut", "zones: {inside: *hut}"]),
    ],
)
def test_aliases_stay_on_every_line_that_still_means_the_same(change, rewritten):
    map_ = replace(read(ALIASED), **change)
    after = map_text(map_, ALIASED)
    assert read(after) == map_
    assert [line[2:] for line in changed(ALIASED, after) if line[0] == "-"] == rewritten


def test_an_alias_outlives_the_removal_of_its_anchor():
    map_ = replace(read(ALIASED), roofs=(), enemies=(replace(GUARD, type="witch"), GUARD, GUARD))
    after = map_text(map_, ALIASED)
    assert read(after) == map_
    assert after.startswith(ALIASED[: ALIASED.index(b"roofs")])


squares = st.lists(st.builds(square_at, st.integers(0, 19), st.integers(0, 9)), max_size=80).map(tuple)
texts = st.text(max_size=12) | st.sampled_from(["No", "null", "1521", "a: b # c", "word " * 50, "one\n\n# two", "~"])
maps = st.builds(
    Map,
    name=texts,
    briefing=texts,
    elevation=st.lists(st.tuples(*[st.integers(-5, 5)] * 20), min_size=10, max_size=11).map(tuple),
    terrain=st.dictionaries(st.sampled_from(["water", "tall-grass"]), squares),
    zones=st.dictionaries(st.sampled_from(["no", "1", "null", "enemies"]), squares, max_size=2),
    roofs=squares,
    objectives=st.lists(st.builds(Goal, survive=st.integers(1, 3), reward=texts), max_size=2).map(tuple),
    enemies=st.lists(st.builds(Recruit, type=st.just("witch"), name=texts), max_size=3).map(tuple),
).map(tidy)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(maps, maps)
def test_any_map_reads_back_equal_over_any_other(one, other):
    first = map_text(one)
    assert read(first) == one
    assert yaml.safe_load(first).get("name", "") == one.name
    assert read(map_text(other, first)) == other
    assert b"# the gate" in map_text(other, OWN)
