import struct
import zlib

import pygame
import pytest
from PIL import Image

from game.battle.deployment import sitting_for
from game.battle.scenery import scene_of
from game.view.view import View
from rules.battle.table import Table
from rules.files.faults import BadFile
from rules.files.library import shipped
from rules.files.saves import Saver, Sitting, decode
from rules.files.staging import load_map, set_out, stage

COLOURS = {(0, 0): (200, 0, 0), (1, 0): (0, 0, 200), (0, 1): (200, 200, 0), (1, 1): (200, 0, 200)}


@pytest.fixture
def load(tmp_path):
    """Beside a picture of four coloured squares of 40 pixels, after a margin of 10."""
    image = Image.new("RGB", (95, 95), "white")
    for (column, row), colour in COLOURS.items():
        image.paste(colour, (10 + 40 * column, 10 + 40 * row, 50 + 40 * column, 50 + 40 * row))
    (tmp_path / "maps").mkdir()
    image.save(tmp_path / "maps/four.png")
    image.save(tmp_path / "outside.png")

    def load(picture, elevation="0 0\n  0 0"):
        (tmp_path / "maps/map.yaml").write_text(f"name: Four\npicture: {picture}\nelevation: |\n  {elevation}\n")
        return load_map(tmp_path / "maps/map.yaml")

    return load


@pytest.mark.parametrize("quarter", range(4))
def test_each_square_shows_its_own_part_of_the_picture_from_every_side(load, quarter):
    map_ = load("{file: four.png, square: 40, left: 10, top: 10}")
    scene, surface = scene_of(set_out(map_, shipped()), {}, map_.ground_picture()), pygame.Surface((640, 480))
    view = View(surface.get_rect())
    view.turn(quarter)
    view.fit(scene.board)
    view.draw(surface, scene)
    for (column, row), colour in COLOURS.items():
        for nudge in (-0.25, 0.25):
            seen = surface.get_at(view.to_screen(column + nudge, row - nudge, 0))
            assert seen[:3] == pytest.approx(colour, abs=25)


def test_a_save_carries_the_picture(load, tmp_path):
    map_ = load("four.png", "\n  ".join(["0 0 0 0"] * 4))
    data = Saver(shipped()).encode(Table(stage(map_)), sitting_for(map_))
    (tmp_path / "maps/four.png").unlink()
    assert decode(data, "save").sitting.picture == map_.ground_picture() != b""


def test_a_save_with_a_damaged_picture_is_refused():
    data = Saver(shipped()).encode(Table(stage(load_map("river-ford"))), Sitting(picture=b"RIFF"))
    with pytest.raises(BadFile, match="damaged"):
        decode(data, "save")


@pytest.mark.parametrize("name", ["../outside.png", "/outside.png", "C:outside.png", "..\\outside.png", "map.yaml"])
def test_a_picture_is_never_sought_outside_the_maps_folder(load, name):
    with pytest.raises(BadFile, match=r"map.yaml:2: the picture should be .* beside the map"):
        load(name)


def test_a_link_cannot_lead_outside_either(load, tmp_path, link):
    link(tmp_path / "maps/link.png", tmp_path / "outside.png")
    with pytest.raises(BadFile, match="is not in the map's folder"):
        load("link.png")


def vast(png):
    header = b"IHDR" + struct.pack(">II", 12000, 12000) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda png: png[:120], "damaged"), (lambda png: b"text", "not a PNG"), (vast, "limit")]
)
def test_a_bad_picture_is_a_fault_of_the_map(load, tmp_path, spoil, cause):
    (tmp_path / "maps/bad.png").write_bytes(spoil((tmp_path / "outside.png").read_bytes()))
    with pytest.raises(BadFile, match=f"map.yaml:2: the picture 'bad.png' .*{cause}"):
        load("bad.png")
