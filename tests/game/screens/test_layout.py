import re
import subprocess
import sys
from itertools import combinations

import pygame
import pytest

from game.battle.action_bar import _TEXT, _Cell, _in_two_lines
from game.battle.formation import form_up
from game.battle.scenery import scene_of
from game.battle.sheets import card_of_condition, tip_of
from game.screens.teeth import Teeth
from game.ui import paint
from game.ui.screen import Message
from game.ui.trickle import Trickle
from game.ui.ui import Button, Ui
from rules.battle import hand
from rules.battle.muster import Recruit
from rules.board.squares import distance, parse_square
from rules.files.deploying import starting_zone
from rules.files.staging import load_map, stage


def test_a_chiefs_sheet_takes_room_from_the_log_rather_than_be_cut(duel):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="aswang"), team="enemy", at=parse_square("c4")))
    duel.until_asked()
    duel.press("Shield Bash")
    duel.point(duel.pixel_of(parse_square("c4")))
    assert duel.app.ui.heights["side"] > 500
    assert "side" not in duel.app.ui.overflowing


def test_what_overflows_scrolls_by_its_bar_and_by_keys_with_no_pointer(player):
    ui = player.app.ui
    player.press("New battle")
    player.point((0, 0))
    player.key(key=pygame.K_PAGEDOWN)
    assert ui.scrolled["maps"] > 0
    bar = next(spot.rect for spot in ui.spots if spot.pull)
    player.drag(bar.center, bar.midtop)
    assert ui.scrolled["maps"] == 0


def test_in_the_largest_text_the_beats_and_every_portrait_still_show(duel, drawn):
    for square in ("a1", "b1", "c1", "d1", "e1"):
        duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square(square)))
    duel.app.settings.text_size = 200
    duel.until_asked()
    assert sum(spot.label.startswith("Portrait") for spot in duel.app.ui.spots) == 7
    assert any(text.startswith("Dagna, 3 Beats") for text in drawn)


@pytest.mark.parametrize(("name", "side_by_side"), [("river-ford", 2), ("thunder-kota", 0)])
def test_the_warband_forms_up_within_its_zone_with_the_fewest_side_by_side(name, side_by_side):
    map_ = load_map(name)
    form_up(battle := stage(map_, seed=1), map_)
    places = [each.at for each in battle.standing("kadungganan") if each.role == "kadungganan"]
    assert set(places) <= set(starting_zone(map_, "kadungganan"))
    assert sum(distance(*pair) == 1 for pair in combinations(places, 2)) == side_by_side


def test_an_object_that_an_objective_names_is_marked():
    labels = {zone.label for zone in scene_of(stage(load_map("aswangs-mire")), {}).zones}
    assert labels >= {"The Islet Chest", "The Porch Chest"}


def test_a_changed_warband_is_kept_when_another_battlefield_is_picked(player):
    for label in ("New battle", "Kawal", "Martyr", "Leave out Mender", "Night Market"):
        player.press(label)
    assert player.screen.warband == ["martyr", "mangangayaw", "tigpana"]


def test_new_pictures_are_let_in_a_few_to_a_frame():
    ui, trickle, shown = Ui(), Trickle(2), []
    for ui.frames in range(1, 5):
        shown.append(sum(trickle.lets_in(ui, key) for key in range(5)))
    assert shown == [0, 2, 4, 5]


def test_a_stretched_plate_is_the_same_as_one_drawn_whole(player):
    whole, stretched = (
        paint._rounded(300, 200, paint.PANEL, paint.TRIM, 10, 1),
        paint.plate((300, 200), paint.PANEL, paint.TRIM, 10),
    )
    for at in ((0, 0), (0, 150), (150, 0), (150, 50), (150, 150), (299, 150), (297, 196), (150, 199)):
        assert max(abs(a - b) for a, b in zip(whole.get_at(at), stretched.get_at(at), strict=True)) <= 2


def test_a_battle_opens_without_loading_the_other_screens():
    code = "import sys, tools.launching, game.battle.screen, game.screens.title; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"game.screens.menu", "game.screens.choosing", "rules.files.homebrew", "ruamel.yaml"} & set(loaded)


def test_a_fighters_letter_stays_on_the_line_of_its_name(player):
    name = re.compile("Raider|C")
    for width in range(90, 200):
        (_, raider), (_, letter) = paint.paragraph("It screens Raider C", 13, paint.CREAM, width, terms=name).terms
        assert raider.y == letter.y


def test_in_the_largest_text_a_push_is_asked_for_in_the_room_of_the_action_bar(duel):
    ui = duel.app.ui
    duel.app.settings.text_size = 200
    duel.wait(2)
    bar = ui.find("End").rect
    duel.press("Shield Bash")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.press("None")
    duel.until_asked()
    assert duel.sees("Do not push")
    assert min(spot.rect.top for spot in ui.spots if spot.scroller == "fit prompt") >= bar.top


def test_in_the_largest_text_no_action_in_hand_hides_a_square(duel):
    ui = duel.app.ui
    duel.app.settings.text_size = 200
    duel.wait(2)
    for offer in duel.screen.intent.bar.offers:
        if not offer.hindrance:
            duel.screen.intent.pick_up(offer.deed)
            duel.wait()
            assert duel.sees("End") != duel.sees("Back")
            assert not any(ui.spot_at(duel.screen.place_of(square)) for square in duel.screen.board.ground), offer.name
            duel.screen.intent.put_down()


def test_in_the_largest_text_real_dice_are_asked_for_below_the_squares(duel):
    duel.app.settings.text_size = 200
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.wait(2)
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.type("11")
    assert duel.sees("Faces")
    assert not any(duel.app.ui.spot_at(duel.screen.place_of(square)) for square in duel.screen.board.ground)


def test_a_message_has_room_for_a_files_whole_path(player):
    path = "/home/liwayway/.local/share/agung/saves/auto/20270102-175811-5274c1/00000033.agung"
    player.app.open(message := Message(player.app, "That battle will not open", f"{path} is damaged"))
    player.wait()
    ui = player.app.ui
    assert ui.measure(path, 15) < next(spot.rect.w for spot in ui.spots if spot.scroller == message.scroller)


def test_in_the_largest_text_a_question_and_its_answers_take_no_more_room_than_the_bar(duel):
    ui, session = duel.app.ui, duel.screen.session
    duel.app.settings.text_size = 200
    session.overrule(hand.SetNumber(who="kawal", what="thunderbolts", value=3))
    session.sitting.real_dice |= {"kawal", "enemy"}
    duel.until_asked()
    duel.wait(2)
    bar = ui.find("End").rect
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    for faces in ([6, 1, 1, 1], [1, 1, 1]):
        duel.until_asked()
        assert ui.floaters["fit prompt"].top >= bar.top - ui.px(2)
        session.answer(faces)
        duel.wait()
    duel.until_asked()
    assert ui.find("Spend 3").rect.y == ui.find("Never").rect.y
    assert ui.floaters["fit prompt"].top >= bar.top - ui.px(2)


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_tip_of_an_answer_leaves_the_question_in_sight(awaiting_tokens, text_size):
    player, ui = awaiting_tokens, awaiting_tokens.app.ui
    player.app.settings.text_size = text_size
    player.wait(2)
    player.point(ui.find("Never").rect.center)
    untipped = ui.surface.copy()
    player.wait(10)
    prompt = ui.floaters["fit prompt"].inflate(-20, -4)
    assert pygame.image.tobytes(ui.surface.subsurface(prompt), "RGB") == pygame.image.tobytes(
        untipped.subsurface(prompt), "RGB"
    )
    above = (ui.find("Never").rect.centerx, prompt.top - ui.px(14))
    assert ui.surface.get_at(above) != untipped.get_at(above)


def test_the_longest_tip_fits_the_smallest_window_in_the_largest_text(player, monkeypatch):
    ui, plates = player.app.ui, []
    player.app.settings.text_size = 200
    player.wait(2)
    monkeypatch.setattr(ui, "plate", lambda rect, *_: plates.append(rect))
    ui.show_tip(tip_of(card_of_condition(player.app.library, "warsmith/war-crafting")), ui.screen)
    assert ui.screen.contains(plates[-1])


def test_a_dialogs_tabs_stay_where_they_are_as_its_pages_change(player):
    player.app.open(Teeth(player.app))
    player.wait()
    tab = player.app.ui.find("Moons").rect
    for label in ("Moons", *["New Moon of 4"] * 8, "Debt", "New Debt", "Cast"):
        player.press(label)
        assert player.app.ui.find("Moons").place.move(0, player.app.ui.scrolled[player.screen.scroller]) == tab


def test_a_short_dialog_moves_up_to_make_room_for_more(player):
    player.app.open(message := Message(player.app, "News", "Little"))
    player.wait()
    player.key(key=pygame.K_TAB)
    message.text = "Much\n" * 16
    player.wait()
    assert not player.app.ui.overflowing


@pytest.mark.parametrize("size", [11, 12, 13])
def test_words_in_small_type_do_not_run_together(player, size):
    image = paint.words("4 of 4 points", size, paint.CREAM)
    inked = "".join(
        "#" if image.subsurface(x, 0, 1, image.height).get_bounding_rect(64) else " " for x in range(image.width)
    )
    # Hinting differs between systems: on Windows a gap between words can be 3, and one within a word 2.
    gap = "# {3,}#" if sys.platform == "win32" else "# {4,}#"
    assert len(re.findall(gap, inked)) == 3
    assert paint.width_of("4 4", size) - paint.width_of("44", size) >= round(size / 3)
    assert image.width == paint.width_of("4 of 4 points", size)


def test_a_tip_in_a_dialog_goes_beside_it(duel):
    ui = duel.app.ui
    duel.press("Menu")
    duel.press("Seats and dice")
    duel.point((button := ui.find("Real dice").rect).center)
    untipped, dialog = ui.surface.copy(), ui.floaters[duel.screen.scroller]
    duel.wait(10)
    assert ui.surface.get_at(above := (button.centerx, button.top - 20)) == untipped.get_at(above)
    assert ui.surface.get_at(beside := (dialog.left - 20, button.centery)) != untipped.get_at(beside)


def test_real_dice_are_counted_down_as_they_are_typed_in_a_box_that_stays_put(duel, drawn):
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    box = duel.app.ui.find("Faces").rect
    for typed, said in (("6 1", "2 more faces to type"), ("1", "4 numbers from 1 to 10, with spaces between")):
        drawn.clear()
        duel.type(typed)
        assert said in drawn
        assert duel.app.ui.find("Faces").rect == box


def test_centred_lines_are_evened_out(player):
    text, ends = "1 damage to Royal Guard A; 2 with 1 Token", re.compile("with|Token")
    width = paint.width_of(text, 14) - 10
    for centred in (False, True):
        (_, with_), (_, token) = paint.paragraph(text, 14, paint.CREAM, width, centred=centred, terms=ends).terms
        assert (with_.y == token.y) == centred


def test_the_longest_name_of_a_technique_fits_its_button(player):
    ui, name = player.app.ui, "Astra of Transcendent Harmony"
    widest = max(ui.measure(line, _TEXT, True) for line in _in_two_lines(name))
    assert _Cell(Button(name, None)).width(ui) >= widest + ui.px(6)
