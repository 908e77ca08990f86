import os
import shutil
import subprocess
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from rules.battle.goals import Goal
from rules.battle.muster import Recruit
from rules.battle.scenario import Reinforcement
from rules.board.squares import SIDES, square_at
from rules.files.folders import write_all
from rules.files.library import shipped
from rules.files.map_writing import map_text, tidy
from rules.files.maps import SCENERY, Light, Map, MapReader, OnSide, Placed, shipped_maps
from rules.files.nodes import compose
from rules.files.staging import load_map
from tools.convert.formats import files_for, import_file
from tools.convert.meanings import MATERIALS, TERRAINS

TEXTS = [
    "",
    "No",
    "1521",
    "null",
    'Niño <&> "ford"',
    "two\n\nlines",
    "ᜀᜄᜓᜅ᜔ 🐊",
    "a\tb",
    "bell\x07",
    "a: [b",
    "x\r\ny",
    "a\\b",
]
FORMATS = pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def any_map(seed):
    """It need not be playable: lists overlap, repeat and are empty, and texts are awkward."""
    chance, library = Random(seed), shipped()
    pick, columns, rows = chance.choice, chance.randint(1, 30), chance.randint(1, 9)
    board = [square_at(column, row) for row in range(rows) for column in range(columns)]

    def squares():
        return tuple(chance.sample(board, chance.randint(0, min(len(board), 14))))

    def layer(keys):
        return {key: squares() for key in chance.sample(list(keys), chance.randint(0, 3))}

    def several(make):
        return tuple(make() for _ in range(chance.randint(0, 4)))

    def side():
        return OnSide(at=pick(board), side=pick(list(SIDES)), durability=chance.randint(1, 4))

    def recruit(form=Recruit, **more):
        return form(
            type=pick(["lancer", "witch"]),
            id=pick(["", "no", "datu"]),
            name=pick(TEXTS),
            at=pick([None, pick(board)]),
            arc=pick([None, 2]),
            rank=pick([None, "brave"]),
            templates=pick([(), ("dead", "beast")]),
            size=pick([None, 0.5, 2]),
            played=pick([True, False]),
            **more,
        )

    def goal():
        return pick([Goal(reach="gate", who="all"), Goal(defeat=("no",), reward=pick(TEXTS)), Goal(survive=3)])

    return tidy(
        Map(
            name=pick(TEXTS),
            briefing=pick(TEXTS),
            weather=pick(library.names("weather")),
            weather_changes=pick([{}, {3: "storm", 5: "night"}]),
            edges=pick(["wall", "chasm"]),
            edge_durability=pick([None, 2]),
            elevation=tuple(tuple(chance.randint(-5, 5) for _ in range(columns)) for _ in range(rows)),
            terrain=layer(TERRAINS),
            blocks=layer(range(1, 11)),
            materials=layer(MATERIALS),
            scenery=layer(SCENERY),
            fields=layer(library.names("fields")),
            roofs=squares(),
            lights=several(lambda: Light(at=pick(board), reach=chance.randint(0, 20))),
            walls=several(side),
            ladders=several(side),
            objects=several(lambda: Placed(kind="boat", at=pick(board), name=pick(TEXTS), turned=pick([True, False]))),
            scenario=pick(["skirmish", "last-stand"]),
            arc=pick([None, 3]),
            last_strike=pick([None, 4]),
            zones=layer(["kadungganan", "enemies-2", "gate", "daungán", "1521", "torch", "wall", "a\x07"]),
            objectives=several(goal),
            sub_objectives=several(goal),
            losses=several(goal),
            warband=pick([(), ("kawal", "mender")]),
            companions=several(recruit),
            enemies=several(recruit),
            reinforcements=several(lambda: recruit(Reinforcement, strike=pick([None, 3]), zone=pick(["", "gate"]))),
            cap=pick([None, 6]),
        )
    )


def exported(map_, path):
    write_all(files_for(map_, path, shipped()))
    return path


def assert_reads_as(path, map_):
    imported = import_file(path, shipped())
    assert imported.left_out() == []
    assert imported.map() == map_
    assert imported.map().board() == map_.board()


def through_tiled(source, target):
    form = {".tmx": "tmx", ".tmj": "json"}[target.suffix]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(source.parent)}
    subprocess.run(["tiled", "--export-map", form, source, target], env=environment, check=True, capture_output=True)
    return target


@FORMATS
@pytest.mark.parametrize("seed", range(25))
def test_any_map_comes_back_equal(seed, suffix, tmp_path):
    map_ = any_map(seed)
    assert_reads_as(exported(map_, tmp_path / f"out{suffix}"), map_)


@pytest.mark.parametrize("seed", range(25))
def test_any_map_comes_back_equal_from_its_own_file(seed):
    map_ = any_map(seed)
    assert MapReader("", shipped()).document(compose(map_text(map_), ""), Map) == map_


@FORMATS
@pytest.mark.parametrize("name", shipped_maps())
def test_the_maps_that_ship_come_back_equal(name, suffix, tmp_path):
    assert_reads_as(exported(load_map(name), tmp_path / f"ᜀ map{suffix}"), load_map(name))


@pytest.fixture(params=["art/ground.png", "{file: art/ground.png, square: 7.5, left: -3, top: 2}"])
def painted(request, tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (30, 20), "red").save(tmp_path / "art/ground.png")
    (tmp_path / "map.yaml").write_text(f"picture: {request.param}\nelevation: 0 0 1")
    return load_map(tmp_path / "map.yaml")


@FORMATS
def test_a_picture_comes_back_with_its_grid(painted, suffix, tmp_path):
    assert_reads_as(exported(painted, tmp_path / f"out{suffix}"), painted)


def test_a_picture_is_copied_under_the_name_of_the_export_and_replaces_no_other(painted, tmp_path):
    (tmp_path / "far").mkdir()
    (tmp_path / "far/out-ground.png").write_bytes(b"another")
    out = exported(painted, tmp_path / "far/out.tmx")
    assert {path.name for path in out.parent.iterdir()} == {
        "out.tmx",
        "out-tiles.png",
        "out-ground.png",
        "out-ground-2.png",
    }
    assert_reads_as(out, replace(painted, picture=replace(painted.picture, file="out-ground-2.png")))


@needs_tiled
@pytest.mark.parametrize(("ours", "its"), [(".tmx", ".tmj"), (".tmj", ".tmx"), (".tmx", ".tmx")])
def test_tiled_opens_an_export_and_saves_the_same_map(ours, its, tmp_path):
    for map_ in (load_map("river-ford"), any_map(1), any_map(2)):
        assert_reads_as(through_tiled(exported(map_, tmp_path / f"a{ours}"), tmp_path / f"b{its}"), map_)


@needs_tiled
@FORMATS
def test_tiled_keeps_the_picture(painted, suffix, tmp_path):
    assert_reads_as(through_tiled(exported(painted, tmp_path / f"a{suffix}"), tmp_path / "b.tmx"), painted)
