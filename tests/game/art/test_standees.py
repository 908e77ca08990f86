import pygame
import pytest

from game.art.standees import DEFAULT_PARTS, FEET, FIGURE, PLACEHOLDERS, Look, parts, portrait, standee
from tools.contact_sheet import sheet


def pixels(look: Look, height: int = 85) -> bytes:
    return pygame.image.tobytes(standee(look, height), "RGBA")


def is_inside_the_canvas(look: Look) -> bool:
    surface = standee(look, 170)
    painted = surface.get_bounding_rect(min_alpha=128)
    return painted.width > 0 and surface.get_rect().inflate(-2, -2).contains(painted)


@pytest.mark.parametrize("slot", DEFAULT_PARTS)
@pytest.mark.parametrize("build", [{}, {"body": "giant"}, {"body": "giant", "mount": "elephant"}], ids=str)
def test_every_part_stays_inside_the_canvas(slot: str, build: Look) -> None:
    assert [name for name in parts()[slot] if not is_inside_the_canvas({**build, slot: name})] == []


@pytest.mark.parametrize("slot", DEFAULT_PARTS)
def test_no_two_parts_of_a_slot_look_alike(slot: str) -> None:
    assert len({pixels({slot: name}) for name in parts()[slot]}) == len(parts()[slot])


def test_the_constants_say_where_an_ordinary_fighter_stands() -> None:
    surface = standee({"hair": "none"}, 340)
    painted = surface.get_bounding_rect(min_alpha=128)
    assert surface.get_height() == 340
    assert painted.bottom == pytest.approx(FEET[1] * 340, abs=6)
    assert painted.centerx == pytest.approx(FEET[0] * surface.get_width(), abs=6)
    assert painted.height == pytest.approx(FIGURE * 340, abs=10)


def test_unknown_parts_and_colours_fall_back_to_the_defaults() -> None:
    assert pixels({"weapon": "../body/giant", "head": "teapot", "cloth": "plaid", "mood": "x"}) == pixels({})


@pytest.mark.parametrize("key", PLACEHOLDERS)
def test_every_colour_key_dyes_something(key: str) -> None:
    look = {"weapon": "staff", "dress": "cuirass", "shield": "turtle-shell", "ink": "#000000"}
    assert pixels({**look, key: "#ff00ff"}, 170) != pixels(look, 170)


def test_a_two_handed_weapon_displaces_the_shield() -> None:
    assert pixels({"weapon": "bow", "shield": "kalasag"}) == pixels({"weapon": "bow"})


def test_a_spirit_wears_nothing() -> None:
    assert pixels({"body": "wind-spirit", "headwear": "crown"}) == pixels({"body": "wind-spirit"})


def test_flipping_mirrors_the_standee() -> None:
    mirrored = pygame.transform.flip(standee({"weapon": "spear"}, 85, flipped=True), True, False)
    assert pygame.image.tobytes(mirrored, "RGBA") == pixels({"weapon": "spear"})


@pytest.mark.parametrize("body", parts()["body"])
def test_a_portrait_is_square_and_centred_on_the_fighter(body: str) -> None:
    face = portrait({"body": body, "mount": "horse"}, 47)
    assert face.get_size() == (47, 47)
    assert face.get_at((23, 23)).a == 255


def test_a_contact_sheet_wraps_into_rows() -> None:
    one = sheet({"a": {}}, height=40, columns=2)
    three = sheet({"a": {}, "b": {}, "c": {}}, height=40, columns=2)
    assert three.get_size() == (2 * one.get_width(), 2 * one.get_height())
