import shutil
from pathlib import Path

import pygame
import pytest
from PIL import Image

from rules.board.squares import parse_square
from rules.files.folders import home
from rules.files.library import shipped
from rules.files.maps import Map
from rules.files.staging import load_map
from rules.files.writing import packed
from tests.game.player import Player
from tools.convert import dialogs
from tools.convert.formats import import_file

FLAT = Map(elevation=((0,) * 4,) * 2)


@pytest.fixture
def player():
    shutil.copytree(Path(__file__).parent / "samples", home("maps"))
    player = Player()
    player.given = []
    yield player
    player.app.window.destroy()


def press(player, *labels):
    for label in labels:
        player.wait(2)
        player.press(label)


def test_the_mapmaker_assigns_a_kind_of_tile_at_a_time(player):
    dialogs.import_map(player.app, player.given.append)
    press(player, "village.tmx", "village 3", "Height +1", "Mud", "Difficult", "Next kind", "Same as the last kind")
    assert not any(line.startswith("Tiles that nothing") for line in player.screen.left_out)
    assert any("music" in line for line in player.screen.left_out)
    press(player, "Import")
    (map_,) = player.given
    assert packed(map_.materials["mud"]) == packed(map_.terrain["difficult"]) == ["c2:d3"]
    assert map_.elevation[2] == (0, 0, 1, 1)


def test_what_a_vtt_file_loses_is_shown_first(player):
    dialogs.import_map(player.app, player.given.append)
    press(player, "hut.dd2vtt")
    assert ("Doors" in player.screen.text, player.given) == (True, [])
    press(player, "Import")
    assert player.given[0].picture.contents


def test_a_bad_file_is_explained_on_screen(player):
    (home("maps") / "hex.tmx").write_text('<map orientation="hexagonal" width="2" height="2"/>')
    dialogs.import_map(player.app, player.given.append)
    press(player, "hex.tmx")
    assert "hex.tmx:1: is a hexagonal map" in player.screen.text


def test_an_export_asks_before_it_replaces_a_picture(player):
    (home("maps") / "River Ford-tiles.png").write_text("mine")
    dialogs.export_map(player.app, load_map("river-ford"), None)
    press(player, "JSON (.tmj)", "Save")
    assert not (home("maps") / "River Ford.tmj").exists()
    press(player, "Replace it")
    assert import_file(home("maps") / "River Ford.tmj", shipped()).map() == load_map("river-ford")


def test_a_picture_is_laid_with_its_grid_and_can_be_removed(player):
    Image.new("RGB", (310, 200), "red").save(home("maps") / "ford.jpg")
    dialogs.ground_picture(player.app, FLAT, player.given.append)
    press(player, "ford.jpg", "Pixels along a square")
    player.key(key=pygame.K_a, mod=pygame.KMOD_CTRL)
    player.type("50")
    press(player, "Pixels left of the grid +1", "Lay it on the ground")
    (map_,) = player.given
    assert (map_.picture.square, map_.picture.left, map_.elevation) == (50, 1, ((0,) * 6,) * 4)
    dialogs.ground_picture(player.app, map_, player.given.append)
    press(player, "Remove it")
    assert player.given[1].picture is None


def test_a_picture_never_cuts_off_what_is_on_the_map(player):
    Image.new("RGB", (400, 100), "red").save(home("maps") / "strip.png")
    dialogs.ground_picture(player.app, Map(elevation=FLAT.elevation, roofs=(parse_square("d2"),)), player.given.append)
    press(player, "strip.png", "Lay it on the ground")
    assert player.given[0].elevation == FLAT.elevation


@pytest.mark.parametrize(("mode", "white"), [("L", 255), ("I;16", 65535)])
def test_a_greyscale_picture_gives_heights(player, mode, white):
    image = Image.new(mode, (4, 2))
    image.putdata([white * step // 6 for step in (0, 1, 2, 3, 4, 5, 6, 0)])
    image.save(home("maps") / "hills.png")
    dialogs.ground_picture(player.app, FLAT, player.given.append)
    press(player, "hills.png", "Darkest -1", "Set the heights")
    assert (player.given[0].elevation, player.given[0].picture) == (((-1, 0, 1, 2), (3, 4, 5, -1)), None)
