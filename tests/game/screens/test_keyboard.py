import pygame

from game.screens.title import Title
from game.settings import Settings


def test_the_arrows_move_among_a_screens_buttons_and_enter_presses_one(player):
    for key in (pygame.K_DOWN, pygame.K_DOWN):
        player.key(key=key)
    assert player.app.ui.focused.label == "Learn to play"
    player.key(key=pygame.K_RETURN)
    guide = player.screen
    player.key("choose")
    assert guide.lesson.title == "The Rhythm"


def test_the_keys_that_move_among_buttons_can_be_rebound(player):
    player.app.settings.rebind("next-button", pygame.KSCAN_J)
    player.send((pygame.KEYDOWN, {"scancode": pygame.KSCAN_J, "key": pygame.K_j, "mod": 0}))
    assert player.app.ui.focused


def test_enter_gives_a_dialogs_main_answer(duel):
    battle = duel.screen
    duel.key("back")
    duel.key("choose")
    assert duel.screen is battle


def test_a_key_points_at_the_next_target(duel):
    for command in ("action-2", "next-target", "choose"):
        duel.key(command)
    assert duel.screen.session.table.battle.rolls > 0


def test_tab_starts_at_the_prompt(duel):
    duel.press("Shield Bash")
    duel.key(key=pygame.K_TAB)
    assert duel.app.ui.focused.scroller == "fit prompt"


def test_real_dice_are_typed_and_entered_without_a_click(duel):
    duel.screen.session.sitting.real_dice |= {"kawal"}
    for command in ("action-2", "next-target", "choose"):
        duel.key(command)
    duel.until_asked()
    duel.type("6 6 1 1")
    duel.key(key=pygame.K_RETURN)
    assert [6, 6, 1, 1] in [answer.value for answer in duel.screen.session.table.history[-1].answers]


def test_a_key_shows_the_tips_that_only_a_pointer_could_reach(duel, drawn):
    duel.key("explain")
    assert "Bravery: the Attack Teeth of weapons." in drawn


def test_muting_says_so(player, drawn):
    player.key("mute")
    assert isinstance(player.screen, Title)
    assert "Sound on" in drawn


def test_a_key_that_someone_bound_keeps_its_use_when_a_new_command_defaults_to_it():
    assert Settings(keys={"mute": pygame.KSCAN_H}).command_for(pygame.KSCAN_H) == "mute"
