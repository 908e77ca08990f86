import pygame

from game.art.icons import has_icon, icon, icon_names


def pixels(name: str) -> bytes:
    return pygame.image.tobytes(icon(name, 14, "white"), "RGBA")


def test_every_icon_is_visible_and_distinct_at_the_smallest_size() -> None:
    faint = [name for name in icon_names() if pygame.mask.from_surface(icon(name, 14, "white")).count() < 20]
    assert faint == []
    assert len({pixels(name) for name in icon_names()}) == len(icon_names())


def test_an_icon_takes_the_size_and_colour_asked_for() -> None:
    heart = icon("heart", 21, (200, 30, 60))
    assert heart.get_size() == (21, 21)
    assert heart.get_at((10, 10)) == pygame.Color(200, 30, 60)
    assert heart.get_at((0, 20)).a == 0


def test_an_unknown_name_gives_the_dot() -> None:
    assert not has_icon("teapot")
    assert pixels("teapot") == pixels("dot")
