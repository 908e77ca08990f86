import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from rules.board.squares import name_of, parse_square
from rules.files.faults import BadFile
from rules.files.library import shipped
from rules.files.writing import packed
from tools.convert.formats import import_file
from tools.convert.tiled_format import zstd

SAMPLES = Path(__file__).parent / "samples"
TILES = [1, 2, 0, 2 | 0xE0000000, 1, 1]
PACKED = struct.pack("<6I", *TILES)
SQUEEZED = {"": PACKED, "zlib": zlib.compress(PACKED), "gzip": gzip.compress(PACKED), "zstd": zstd.compress(PACKED)}
TILESET = '<tileset firstgid="1" name="t"><tile id="0" class="sand"/><tile id="1" type="water"/></tileset>'
CSV = '<layer name="a" width="3" height="2"><data encoding="csv">1,2,0,2,1,1</data></layer>'


def tmx(body, attributes='orientation="orthogonal"', tileset=TILESET):
    return f'<map {attributes} width="3" height="2" tilewidth="10" tileheight="10">\n{tileset}\n{body}</map>'


@pytest.fixture
def read(tmp_path):
    def read(text, name="in.tmx"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return import_file(tmp_path / name, shipped())

    return read


def named(layer):
    return {key: packed(squares) for key, squares in layer.items()}


def assert_is_the_beach(map_):
    assert map_.elevation == ((0, 0, 0),) * 2
    assert (named(map_.materials), named(map_.terrain)) == ({"sand": ["a1", "b2:c2"]}, {"water": ["b1", "a2"]})


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>',
        "<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in TILES) + "</data>",
        *(
            f'<data encoding="base64" compression="{how}">\n {base64.b64encode(data).decode()}\n</data>'
            for how, data in SQUEEZED.items()
        ),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_in_xml(read, data, orientation):
    assert_is_the_beach(read(tmx(f'<layer width="3" height="2">{data}</layer>', f'orientation="{orientation}"')).map())


@pytest.mark.parametrize("how", [None, *SQUEEZED])
def test_every_encoding_in_json(read, how):
    layer = {"type": "tilelayer", "width": 3, "height": 2, "data": TILES}
    if how is not None:
        layer |= {"encoding": "base64", "compression": how, "data": base64.b64encode(SQUEEZED[how]).decode()}
    tileset = {"firstgid": 1, "tiles": {"0": {"type": "sand"}}, "tileproperties": {"1": {"water": True}}}
    text = json.dumps({"width": 3, "height": 2, "layers": [layer], "tilesets": [tileset]})
    assert_is_the_beach(read(text, "in.tmj").map())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_changes_nothing(read, encoding):
    assert_is_the_beach(read(tmx(CSV).encode(encoding)).map())
    sample = SAMPLES / "isles.tmj"
    assert read(sample.read_text().encode(encoding), "isles.tmj").map() == import_file(sample, shipped()).map()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("set.tsx", TILESET),
        ("set.tsj", '{"tiles": [{"id": 0, "type": "sand"}, {"id": 1, "class": "water"}]}'),
        (
            "set.tsx",
            '<tileset><terraintypes><terrain name="Sand"/><terrain name="Water"/></terraintypes>'
            '<tile id="0" terrain="0,0,,1"/><tile id="1" terrain="1,1,0,1"/></tileset>',
        ),
    ],
)
def test_external_tilesets_are_read(read, tmp_path, name, text):
    (tmp_path / "sets").mkdir()
    (tmp_path / "sets" / name).write_text(text)
    assert_is_the_beach(read(tmx(CSV, tileset=f'<tileset firstgid="1" source="sets\\{name}"/>')).map())


def test_only_a_tileset_is_read_as_one(read, tmp_path):
    (tmp_path / "notes.txt").write_text(TILESET)
    imported = read(tmx(CSV, tileset='<tileset firstgid="1" source="notes.txt"/>'))
    assert imported.map().terrain == {}
    assert "Tilesets that are not where the map says: notes.txt" in imported.left_out()


def test_tiles_that_say_nothing_keep_their_layout_and_are_reported(read):
    imported = read(tmx(CSV, tileset='<tileset firstgid="1" name="t"/>'))
    assert sorted(named(imported.map().materials).values()) == [["a1", "b2:c2"], ["b1", "a2"]]
    assert imported.left_out()[0].endswith(": t 0, t 1")


def test_classes_properties_terrain_sets_layers_and_objects_all_speak():
    imported = import_file(SAMPLES / "village.tmx", shipped())
    map_ = imported.map()
    assert map_.elevation[0] == (0, 0, 2, 2)
    assert named(map_.terrain) == {"swimmable": ["a2:b3"], "tall-grass": ["a1"], "hazy": ["d2"]}
    assert (packed(map_.materials["sand"]), packed(map_.materials["stone"])) == (["a1:b1"], ["c1:d1"])
    assert [(name_of(wall.at), wall.side) for wall in map_.walls] == [("b1", "east"), ("b2", "east")]
    assert [name_of(light.at) for light in map_.lights] == ["d1"]
    assert named(map_.zones) == {"kadungganan": ["c3:d3"]}
    assert [(each.type, name_of(each.at)) for each in map_.enemies] == [("lancer", "c1")]
    assert map_.weather == "light-rain"
    for lost in ("village 3", "chest", "flipped", "music"):
        assert lost in "\n".join(imported.left_out())


def test_an_infinite_map_is_as_large_as_what_is_drawn():
    imported = import_file(SAMPLES / "isles.tmj", shipped())
    map_ = imported.map()
    assert map_.elevation == ((0, 5, 0), (0, 0, 0))
    assert named(map_.terrain) == {"water": ["a1:a2", "b2:c2"], "dangerous": ["a2"]}
    for lost in ("cut to fit: Beach", "lost.tsx", "sky.png"):
        assert lost in "\n".join(imported.left_out())


def test_an_infinite_map_in_xml(read):
    chunk = '<chunk x="-16" y="32" width="3" height="2">1,2,0,2,1,1</chunk>'
    body = f'<layer><data encoding="csv">{chunk}</data></layer><layer><data encoding="csv"/></layer>'
    assert_is_the_beach(read(tmx(body, 'infinite="1"')).map())


def test_an_image_layer_becomes_the_ground(read, tmp_path):
    Image.new("RGB", (30, 20)).save(tmp_path / "art.png")
    picture = read(tmx('<imagelayer offsetx="-5"><image source="art.png"/></imagelayer>')).map().picture
    assert (picture.file, picture.square, picture.left, picture.top) == ("art.png", 10, 5, 0)


def test_a_turned_object_covers_the_squares_that_it_is_seen_on(read):
    thing = '<objectgroup><object name="lava" x="20" y="0" width="20" height="10" rotation="90"/></objectgroup>'
    assert read(tmx(thing)).map().terrain == {"dangerous": (parse_square("b1"), parse_square("b2"))}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (tmx(CSV, 'orientation="hexagonal"'), 1, "is a hexagonal map"),
        (tmx(CSV, 'orientation="staggered"'), 1, "is a staggered map"),
        (tmx(CSV.replace("1,2,0,", "")), 3, "fewer tiles"),
        (tmx(CSV.replace("1,2,0,", "1,2,0,1,")), 3, "more tiles"),
        (tmx(CSV.replace("1,2,0,", "1,x,0,")), 3, "is damaged"),
        (tmx(CSV.replace('"csv"', '"base64" compression="lzma"')), 3, "lzma"),
        (tmx(CSV.replace('"3"', '"wide"')), 3, "width"),
        (tmx(CSV)[:-4], 3, "not valid XML"),
        (tmx(CSV).replace('width="3"', 'width="129"'), 1, "the limit is 128 by 128"),
        (tmx("<group>" * 70 + "</group>" * 70), 3, "levels of nesting"),
        (tmx('<layer width="2000" height="2000"><data/></layer>'), 1, "2,000,000 tiles"),
        (tmx(f'<objectgroup><object><polygon points="{"1,1 " * 100_001}"/></object></objectgroup>'), 3, "100,000"),
        ('<!DOCTYPE map [<!ENTITY a "aa">]><map/>', 1, "entities"),
        (tmx('<properties><property name="agung-format" value="2"/></properties>'), 1, "newer Agung"),
        (TILESET, 1, "not a Tiled map"),
        ("", 1, "is empty"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_map_gets_its_line_and_cause(read, text, line, cause):
    with pytest.raises(BadFile) as bad:
        read(text)
    assert (bad.value.faults[0].line, cause in str(bad.value)) == (line, True), bad.value


@pytest.mark.parametrize(("how", "squeeze"), [("zlib", zlib.compress), ("zstd", zstd.compress)])
def test_a_layer_that_unpacks_past_its_size_is_refused(read, how, squeeze):
    data = base64.b64encode(squeeze(bytes(2**22))).decode()
    with pytest.raises(BadFile, match="more tiles"):
        read(tmx(f'<layer><data encoding="base64" compression="{how}">{data}</data></layer>'))


WITCH_TX = """<template><object name="witch" type="enemy" width="10" height="10" rotation="90">
<properties><property name="name" value="Old"/><property name="rank" value="minion"/></properties>
</object></template>"""
WITCH_TJ = json.dumps(
    {"object": {"name": "witch", "type": "enemy", "width": 10, "height": 10, "rotation": 90, "properties": [
        {"name": "name", "value": "Old"}, {"name": "rank", "value": "minion"}]}}
)  # fmt: skip


@pytest.mark.parametrize(("name", "text"), [("witch.tx", WITCH_TX), ("witch.tj", WITCH_TJ)], ids=["xml", "json"])
def test_an_object_takes_from_its_template_what_it_leaves_unsaid(read, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    own = '<properties><property name="name" value="Young"/></properties>'
    objects = f'<object template="{name}" x="20"/><object template="{name}" x="20" y="10" rotation="0">{own}</object>'
    enemies = read(tmx(f"<objectgroup>{objects}</objectgroup>")).map().enemies
    assert [(each.type, each.rank, each.name, name_of(each.at)) for each in enemies] == [
        ("witch", "minion", "Old", "b1"),
        ("witch", "minion", "Young", "c2"),
    ]


def test_a_templates_tile_is_found_under_the_maps_own_number(read, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "wet.tsx").write_text('<tileset name="wet"><tile id="1" type="water"/></tileset>')
    (tmp_path / "parts/pool.tx").write_text(
        '<template><tileset firstgid="1" source="../wet.tsx"/><object gid="2" width="10" height="10"/></template>'
    )
    body = '<objectgroup><object template="parts/pool.tx" x="10" y="10"/></objectgroup>'
    imported = read(tmx(body, tileset='<tileset firstgid="50" source="wet.tsx"/>'))
    assert named(imported.map().terrain) == {"water": ["b1"]}


def test_a_template_that_is_missing_or_damaged_is_named(read, tmp_path):
    (tmp_path / "bad.tx").write_text("<template/>")
    notes = read(tmx('<objectgroup><object template="gone.tx"/><object template="bad.tx"/></objectgroup>')).notes
    assert [note.partition(":")[0] for note in notes if ".tx" in note] == [
        "Templates that are not where the map says",
        "Templates that cannot be read",
    ]
