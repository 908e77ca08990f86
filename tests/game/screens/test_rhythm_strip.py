import pygame

from rules.battle.hand import SetNumber


def strip(player):
    player.wait(3)
    rect = player.app.ui.find("Portrait of Dagna").rect
    return pygame.image.tobytes(player.app.window.get_surface().subsurface(rect), "RGB")


def test_a_portrait_that_is_kept_from_frame_to_frame_follows_the_hp(duel):
    before = strip(duel)
    duel.screen.session.overrule(SetNumber(who="kawal", what="hp", value=2))
    duel.until_asked()
    assert strip(duel) != before
    duel.key("undo")
    duel.until_asked()
    assert strip(duel) == before
