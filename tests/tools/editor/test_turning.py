import io
from functools import partial

import pygame
import pytest
from PIL import Image

from rules.files.library import shipped
from rules.files.maps import Map, size_of
from rules.files.pictures import Picture, decoded
from rules.files.staging import load_map
from tools.editor import clippings
from tools.editor.document import Document


def painted(kind="PNG", **grid):
    """Three squares by two, of which only the one that is raised is white."""
    left, top = grid.get("left", 0), grid.get("top", 0)
    image = Image.new("RGB", (left + 60 + 27 * ("square" in grid), top + 40))
    image.paste("white", (left, top, left + 20, top + 20))
    image.save(stream := io.BytesIO(), kind)
    picture = Picture(file=f"ground.{kind.lower()}", contents=stream.getvalue(), **grid)
    return Map(elevation=((1, 0, 0), (0, 0, 0)), picture=picture)


def whites(map_):
    image, (columns, rows) = decoded(map_.ground_picture(), "").convert("L"), size_of(map_)
    squares = image.resize((columns, rows), Image.Resampling.BOX)
    return tuple(tuple(squares.getpixel((column, row)) // 200 for column in range(columns)) for row in range(rows))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("grid", [{}, {"left": 9, "top": 15}, {"square": 20, "left": 9, "top": 15}])
def test_the_picture_goes_with_the_ground_through_every_turn_and_mirroring(kind, grid):
    map_, north_south = painted(kind, **grid), partial(clippings.mirrored, north_south=True)
    for how in (clippings.turned, clippings.mirrored, clippings.turned, north_south, clippings.turned):
        map_ = how(map_, shipped())
        assert whites(map_) == map_.elevation


def test_saving_a_turned_map_leaves_its_old_picture_alone(tmp_path):
    document, old = Document(map_ := painted()), tmp_path / "ground.png"
    old.write_bytes(map_.picture.contents)
    document.change(clippings.turned(map_, shipped()))
    document.save(tmp_path / "ford.yaml").result()
    document.close()
    assert whites(load_map(tmp_path / "ford.yaml")) == ((0, 1), (0, 0), (0, 0))
    assert old.read_bytes() == map_.picture.contents


def test_a_long_map_stays_selected_to_be_turned_again(maker):
    maker.edit(Document(painted()))
    maker.chord(pygame.K_a)
    for _ in range(2):
        maker.press("Turn")
    assert maker.map.elevation == whites(maker.map) == ((0, 0, 0), (0, 0, 1))
