"""The typeface."""

import pygame

from game.art import fonts


def test_a_size_in_use_gets_a_font_of_its_own_which_draws_the_same():
    def drawn():
        return pygame.image.tobytes(fonts.font(47).render("Sam'baha Niño", True, "white"), "RGBA")

    fonts._weights.cache_clear()
    shared = drawn()
    fonts.in_a_quiet_frame()
    assert fonts.font(47) is not fonts.font(48)
    assert drawn() == shared


def test_rare_sizes_do_not_take_the_fonts_of_those_in_use():
    fonts._weights.cache_clear()
    fonts.font(14)
    fonts.in_a_quiet_frame()
    in_use = fonts.font(14)
    for rare in range(20, 60):
        fonts.font(rare)
        fonts.in_a_quiet_frame()
    assert fonts.font(14) is in_use
