import pygame
import pytest

from game.screens.choosing import Choosing
from game.screens.title import Title
from game.settings import Settings
from game.ui import paint
from game.ui.files import FileDialog
from rules.battle import hand
from rules.board.squares import parse_square
from rules.files.folders import home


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


def test_the_keyboard_stays_on_a_button_when_another_comes_to_life_before_it(duel):
    duel.key("umalagad")
    while getattr(duel.app.ui.focused, "label", "") != "Block +1":
        duel.key(key=pygame.K_TAB)
    for _ in range(2):
        duel.key(key=pygame.K_RETURN)
    assert duel.screen.session.table.battle["kawal"].block == 2


def test_escape_gives_up_rebinding_a_key(player):
    for label in ("Options", "Keys", "Z"):
        player.press(label)
    player.key("back")
    assert (player.app.settings.keys, player.sees("Z")) == ({}, True)


def test_a_button_shows_the_key_that_it_was_rebound_to(duel, monkeypatch):
    shown, real = [], paint.words
    monkeypatch.setattr(paint, "words", lambda text, *rest: shown.append(text) or real(text, *rest))
    duel.app.settings.rebind("action-2", pygame.KSCAN_J)
    duel.wait()
    assert "J" in shown


@pytest.mark.parametrize(
    ("letter", "mod", "typed"), [("м", pygame.KMOD_LCTRL, "pasted"), ("v", pygame.KMOD_LCTRL | pygame.KMOD_RALT, "")]
)
def test_ctrl_v_pastes_on_a_russian_layout_and_alt_gr_v_does_not(player, monkeypatch, letter, mod, typed):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "pasted")
    player.app.open(dialog := FileDialog(player.app, "Save", home(), [".md"], print, ""))
    player.wait()
    player.send((pygame.KEYDOWN, {"scancode": pygame.KSCAN_V, "key": ord(letter), "mod": mod}))
    assert dialog.name == typed


def test_the_key_finds_the_enemy_first_though_the_pointer_rests_on_it(duel):
    duel.key("action-2")
    duel.point(duel.pixel_of(duel.screen.playback.shown["raider"].at))
    duel.screen.command("back")
    duel.key("next-target")
    assert duel.screen.pointed.piece == "raider"


def test_enter_on_the_title_starts_a_new_battle(player):
    player.key("choose")
    assert isinstance(player.screen, Choosing)


def test_the_cursor_is_brought_out_from_under_a_panel(duel):
    screen, ui = duel.screen, duel.app.ui
    screen.view.pan(0, 200)
    places = {square: screen.place_of(square) for square in screen.board.ground}
    hidden = next(square for square, at in places.items() if screen.view.area.collidepoint(at) and ui.spot_at(at))
    screen.put_cursor(hidden, None)
    assert screen.view.area.collidepoint(screen.place_of(hidden))
    assert not ui.spot_at(screen.place_of(hidden))


def _awaiting_real_dice(duel):
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()


def _tap(player, letter, scancode):
    down = {"scancode": scancode, "key": ord(letter), "mod": 0, "unicode": letter}
    player.send((pygame.KEYDOWN, down), (pygame.TEXTINPUT, {"text": letter}))


def test_while_real_dice_are_typed_the_letters_keep_their_commands(duel):
    _awaiting_real_dice(duel)
    width = duel.screen.view.square_width
    for letter, scancode in (("=", pygame.KSCAN_EQUALS), ("e", pygame.KSCAN_E), ("2", pygame.KSCAN_2)):
        _tap(duel, letter, scancode)
    assert (duel.screen.intent.typed, duel.screen.view.quarter, duel.screen.view.square_width) == ("=2", 1, width)
    _tap(duel, "z", pygame.KSCAN_Z)
    assert duel.screen.session.table.to_redo == "Dagna: Skewer"


def test_real_dice_can_be_typed_after_a_click_elsewhere(duel):
    _awaiting_real_dice(duel)
    duel.click_square(parse_square("a1"))
    _tap(duel, "6", pygame.KSCAN_6)
    assert duel.screen.intent.typed == "6"


def test_real_dice_say_what_is_wanted_and_leave_terms_to_be_explained(duel, drawn):
    _awaiting_real_dice(duel)
    duel.type("6111")
    assert "4 numbers from 1 to 10, with spaces between" in drawn
    _tap(duel, "h", pygame.KSCAN_H)
    tip = duel.app.ui.explainable[0].tip
    assert drawn[-1] == (tip() if callable(tip) else tip).body


def test_the_cursor_on_an_empty_square_is_named(duel, monkeypatch):
    scenes = []
    monkeypatch.setattr(duel.screen.view, "draw", lambda _, scene: scenes.append(scene))
    duel.screen.put_cursor(parse_square("h6"), None)
    duel.wait()
    assert scenes[-1].marks.labels[parse_square("h6")] == "h6"


def test_enter_twice_and_space_go_from_the_title_into_a_battle(player):
    for command in ("choose", "choose", "go-on"):
        player.key(command)
    assert player.screen.session.sitting.title == "River Ford"


def test_a_pointer_left_lying_shows_no_tip_once_a_key_is_pressed(duel, drawn):
    duel.point(duel.app.ui.find("End").rect.center)
    duel.wait(10)
    assert "End the Fulmination" in drawn
    drawn.clear()
    duel.key("next-target")
    duel.wait(10)
    assert "End the Fulmination" not in drawn


def test_the_keyboard_goes_back_to_the_button_that_opened_a_dialog(player):
    ui = player.app.ui
    ui.focus_on(ui.find("Saved battles"))
    player.key("choose", pygame.K_RETURN)
    assert player.sees("Close")
    player.key("back")
    assert ui.focused.label == "Saved battles"


def test_faces_half_typed_outlast_a_stray_redo_and_a_click_elsewhere(duel):
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.type("6 10 ")
    duel.key("redo")
    duel.click_square(parse_square("h1"))
    duel.send((pygame.KEYDOWN, {"scancode": pygame.KSCAN_3, "key": pygame.K_3, "mod": 0, "unicode": "3"}))
    duel.type("3")
    assert duel.screen.intent.typed == "6 10 3"


def test_the_keys_are_listed_by_what_they_do(player, monkeypatch):
    shown, words = [], paint.words
    monkeypatch.setattr(paint, "words", lambda text, *rest: shown.append(text) or words(text, *rest))
    player.press("Options")
    player.press("Keys")
    assert "Lay a waypoint" in shown


def test_the_cursor_is_on_whoever_stands_there_now(duel):
    screen = duel.screen
    duel.key("next-target")
    assert screen.cursor.piece == "raider"
    for who, to, there in (("raider", "f3", None), ("kawal", "d3", "kawal")):
        screen.session.overrule(hand.Place(who=who, at=parse_square(to)))
        duel.wait(40)
        assert (screen.cursor.square, screen.cursor.piece) == (parse_square("d3"), there)


def test_a_cursor_that_has_left_the_map_says_where(duel):
    for _ in range(6):
        duel.key("cursor-up")
    assert duel.screen.cursor_label == {parse_square("c1"): "Beyond c1"}


def test_rebinding_waits_past_a_modifier_and_takes_both_enters_for_one(player):
    for label in ("Options", "Keys", "Z"):
        player.press(label)
    for scancode in (pygame.KSCAN_LCTRL, pygame.KSCAN_KP_ENTER):
        player.send((pygame.KEYDOWN, {"scancode": scancode, "key": 0, "mod": 0}))
    commands = map(player.app.settings.command_for, (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_LCTRL))
    assert list(commands) == ["undo", "undo", None]


def test_a_key_can_be_rebound_and_the_other_command_keeps_a_key(player):
    player.press("Options")
    player.press("Keys")
    player.press("Z")
    player.key("redo")
    bound = player.app.settings.bound()
    assert (bound["undo"], bound["redo"]) == (pygame.KSCAN_X, pygame.KSCAN_Z)
