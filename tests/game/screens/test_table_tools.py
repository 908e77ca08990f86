from itertools import count

import pygame
import pytest

from game.battle.lessons import LESSONS
from game.battle.replay import Replay
from game.battle.scenery import scenery_left
from game.battle.sheets import calling_of, state_chips
from game.screens.ending import Ending
from game.screens.teeth import Teeth
from rules.battle import hand
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.fulmination import gambits_of
from rules.battle.muster import Recruit
from rules.board.board import Board
from rules.board.squares import name_of, parse_square
from rules.files.autosaves import autosaved_battles, saves_in
from rules.files.folders import home
from rules.files.saves import decode
from rules.gambits.threat import threat
from rules.teeth import Casting, Moon
from tests.rules.gambits.arena import arena, flat


def test_the_sight_tool_names_what_blocks_the_line(duel, drawn):
    duel.press("Sight")
    duel.point(duel.pixel_of(parse_square("g3")))
    duel.wait()
    assert "Blocked by Raider A" in drawn


def test_the_sight_tool_names_what_gives_cover(duel, drawn):
    duel.screen.session.overrule(hand.Paint(at=parse_square("c6"), terrain="cover"))
    duel.press("Sight")
    duel.point(duel.pixel_of(parse_square("c6")))
    duel.wait()
    assert "Covered by the terrain on c6" in drawn


def test_the_umalagad_can_hold_an_enemy_and_choose_its_row(duel):
    session = duel.screen.session
    duel.press("Umalagad")
    duel.press("Battle")
    duel.press("Wait for my word")
    duel.press("Umalagad")
    duel.press("End")
    for _ in range(400):
        duel.wait()
        if session.is_holding and not duel.screen.busy:
            break
    duel.press("Row 7")
    battle = session.table.battle
    assert battle.turn.face == 7
    assert battle.turn.row == gambits_of(battle, battle["raider"]).rows[7, 8][1:]


def test_allow_anything_lets_a_stopped_fighter_cross_the_map_once(duel):
    duel.press("Umalagad")
    duel.press("Give a condition")
    duel.press("Search")
    duel.type("stop")
    duel.press("Stop")
    duel.press("Allow anything")
    duel.press("Umalagad")
    duel.until_asked()
    duel.click_square(parse_square("h6"))
    duel.until_asked()
    assert name_of(duel.screen.session.table.battle["kawal"].at) == "h6"
    assert not duel.sees("Stride")


def test_a_replay_scrubs_to_any_point_and_plays_to_the_end(duel):
    duel.click_square(parse_square("a5"))
    duel.until_asked()
    duel.press("Menu")
    duel.press("Replay")
    replay = duel.screen
    assert isinstance(replay, Replay)
    duel.click(duel.app.ui.find("Scrub").rect.midleft)
    assert name_of(replay.playback.shown["kawal"].at) == "c3"
    duel.press("Play")
    duel.wait(200)
    assert (name_of(replay.playback.shown["kawal"].at), replay.playing) == ("a5", False)


def test_the_log_is_exported_under_a_name_that_cannot_leave_its_folder(duel):
    duel.press("Menu")
    duel.press("Export the log")
    duel.press("Name")
    duel.key(key=pygame.K_a, mod=pygame.KMOD_CTRL)
    duel.type("../Niño")
    duel.press("Save")
    assert (home() / "Niño.md").read_text(encoding="utf-8").startswith("# Yard")


@pytest.mark.parametrize(
    ("faces", "against", "reading"),
    [
        ((6, 1), (6, 1, 1), "Failure"),
        ((6, 1), (6, 7, 1), "Dramatic Failure"),
        ((10, 1), (1, 1, 1), "Partial Success"),
        ((10, 6), (5, 5, 5), "Full Success"),
        ((10, 10, 6), (1, 1), "Legendary Success"),
    ],
)
def test_the_teeth_are_read_by_hits_less_misses(faces, against, reading):
    assert Casting(faces, against).reading == reading


def test_a_failed_cast_in_battle_is_logged_and_earns_a_token(duel, monkeypatch):
    monkeypatch.setattr("random.Random.choices", lambda *_, k: [1] * k)
    table = duel.screen.session.table
    duel.press("Menu")
    duel.press("The Crocodile's Teeth")
    duel.press("Cast 3d10 against 3d8")
    assert table.battle["kawal"].thunderbolts == 2
    assert "Dagna cast the Teeth, 1 1 1 against 1 1 1: Failure" in table.events[-1].text
    assert decode(duel.app.screens[1].session.encoded(), "save").table.battle["kawal"].thunderbolts == 2
    table.undo()
    assert table.battle["kawal"].thunderbolts == 1


def test_real_teeth_are_typed_and_a_token_that_saves_the_cast_takes_back_the_one_it_earned(duel):
    table = duel.screen.session.table
    duel.screen.open_teeth()
    for box, faces in (("Or type 3 real d10s", "6 2 1"), ("Or type 3 real d8s", "7 1 1")):
        duel.press(box)
        duel.type(faces)
    duel.press("Use these")
    duel.wait(40)
    assert (duel.screen.casting.reading, table.battle["kawal"].thunderbolts) == ("Failure", 2)
    duel.press("Die")
    duel.wait()
    assert (duel.screen.casting.reading, table.battle["kawal"].thunderbolts) == ("Partial Success", 0)
    assert not duel.sees("Die")


def test_no_die_takes_a_token_that_the_umalagad_has_taken_away(awaiting_tokens):
    assert awaiting_tokens.sees("Die")
    awaiting_tokens.screen.session.overrule(hand.SetNumber(who="kawal", what="thunderbolts", value=0))
    awaiting_tokens.wait(3)
    assert not awaiting_tokens.sees("Die")


def test_the_umalagad_chooses_who_gave_a_condition(duel):
    session = duel.screen.session
    session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h6")))
    duel.press("Umalagad")
    duel.press("Give a condition")
    duel.press("Search")
    duel.type("provoke")
    duel.press("Provoke")
    duel.press("Given by Raider A")
    duel.press("Witch B")
    assert session.table.battle["kawal"].held("provoke").source == "witch"
    assert session.table.to_undo.endswith("Provoke to 1, given by Witch B")


def test_after_the_end_the_hand_stays_shut_and_the_account_can_be_read_again(duel):
    screen = duel.screen
    duel.press("Umalagad")
    screen.session.overrule(hand.Remove(who="raider"))
    duel.wait(60)
    duel.press("Look at the field")
    duel.key("umalagad")
    assert screen.tool is None
    duel.press("How it ended")
    assert isinstance(duel.screen, Ending)


def test_the_log_says_when_faces_only_stand_in_for_a_count(duel):
    session = duel.screen.session
    session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.press("Faces")
    duel.type("=2")
    duel.press("Done")
    assert any("the faces shown are stand-ins" in getattr(event, "text", "") for event in session.table.events)


def test_moons_are_kept_from_one_evening_to_the_next(player):
    player.press("The Crocodile's Teeth")
    player.press("Moons")
    player.press("New Moon of 6")
    player.press("Crescents filled +1")
    player.press("Close")
    (moon,) = Teeth(player.app).ledger.moons
    assert (moon.filled, moon.crescents) == (1, 6)


def test_a_key_can_be_rebound_and_the_other_command_keeps_a_key(player):
    player.press("Options")
    player.press("Keys")
    player.press("Z")
    player.key("redo")
    bound = player.app.settings.bound()
    assert (bound["undo"], bound["redo"]) == (pygame.KSCAN_X, pygame.KSCAN_Z)


def test_the_guided_battle_teaches_its_lessons_and_ends(player):
    player.press("Learn to play")
    guide = player.screen
    for _ in range(2):
        player.press("Got it")
    player.play_on()
    assert isinstance(player.screen, Ending)
    assert {lesson.title for lesson in LESSONS if lesson not in guide.unread} >= {
        "Stride",
        "Attack",
        "Reading the dice",
    }


def test_a_lesson_hides_none_of_the_sharpshooters_perch(player):
    player.press("Learn to play")
    guide = player.screen
    perch = [guide.place_of(parse_square(name)) for name in ("b1", "c1", "b2")]
    for guide.lesson in LESSONS:
        player.app.draw()
        assert not any(player.app.ui.spot_at((x, y - guide.view.square_width)) for x, y in perch)


def test_the_guide_explains_the_question_of_flow(player):
    player.press("Learn to play")
    guide = player.screen
    for _ in range(2):
        player.press("Got it")
    for label in ("Liwayway", "Snipe", "Portrait of Raider A"):
        player.until_asked()
        player.press(label)
    player.until_asked()
    assert guide.lesson.title == "Flow"


def test_a_replay_is_seen_from_the_same_side_as_the_battle(duel):
    duel.key("turn-right")
    duel.press("Menu")
    duel.press("Replay")
    assert duel.screen.view.quarter == 1


def test_the_guided_battle_is_continued_with_the_lessons_that_are_left(player):
    for label in ("Learn to play", "Got it", "Got it"):
        player.press(label)
    player.until_asked()
    left = [*filter(None, [player.screen.lesson]), *player.screen.unread]
    for label in ("Menu", "Leave the battle", "Continue"):
        player.press(label)
    assert {*filter(None, [player.screen.lesson]), *player.screen.unread} == set(left)
    assert 0 < len(left) < len(LESSONS) - 1


def test_a_lesson_outlasts_the_menu_and_leaving(player):
    for label in ("Learn to play", "Got it", "Got it"):
        player.press(label)
    player.until_asked()
    lesson = player.screen.lesson
    for labels in (("Menu", "Back to the battle"), ("Menu", "Leave the battle", "Continue")):
        for label in labels:
            player.press(label)
        player.until_asked()
        assert player.screen.lesson is lesson is not None


def test_a_change_made_in_an_enemys_turn_can_be_undone_and_redone(duel):
    session = duel.screen.session
    session.answer(None)
    while getattr(session.table.choice, "kind", "") != "gambit":
        session.step()
    session.overrule(hand.SetNumber(who="raider", what="hp", value=2))
    duel.key("undo")
    for _ in range(5):
        duel.wait()
    assert session.table.battle["raider"].hp == 6
    duel.key("redo")
    assert session.table.battle["raider"].hp == 2
    assert not session.is_holding


def test_no_gambit_row_is_offered_while_play_waits_on_one_who_follows_none(duel):
    session = duel.screen.session
    session.overrule(hand.TakeOver(who="raider", played=True))
    session.answer(None)
    duel.until_asked()
    session.stalled = True
    duel.wait()
    assert session.table.battle.active.id == "raider"
    assert not duel.app.ui.find("Row 1")


def test_two_copies_keep_each_others_moons(player):
    first, second = Teeth(player.app), Teeth(player.app)
    for copy, name in ((first, "Rain"), (second, "Tide")):
        copy.update(0)
        copy.ledger.moons.append(Moon(name, 4))
        copy.update(0)
    assert [moon.name for moon in Teeth(player.app).ledger.moons] == ["Rain", "Tide"]


def test_threat_is_shown_only_once_every_enemy_is_counted(duel, monkeypatch):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.until_asked()
    duel.app.patience = 0
    monkeypatch.setattr("game.view.canvas.perf_counter", count().__next__)
    duel.key("threat")
    assert duel.screen.tool.waiting
    while duel.screen.tool.waiting:
        assert duel.screen.tool.chances == {}
        duel.wait()
    battle = duel.screen.playback.shown
    assert duel.screen.tool.chances == pytest.approx(threat(battle, battle.standing("enemy")))


def test_threat_worked_out_ahead_is_of_the_battle_as_it_now_stands(duel, monkeypatch):
    monkeypatch.setattr("game.view.canvas.perf_counter", lambda: 0)
    duel.app.patience = 1
    duel.wait()
    before = duel.screen.threat.chances
    duel.screen.session.overrule(hand.Paint(at=parse_square("h6"), terrain="blocking"))
    duel.until_asked()
    duel.wait()
    battle = duel.screen.playback.shown
    assert before
    assert before != duel.screen.threat.chances == threat(battle, battle.standing("enemy"))


@pytest.mark.parametrize("text_size", [125, 200])
def test_in_large_text_no_lesson_lies_over_the_board_or_is_cut_short(player, text_size):
    player.app.settings.text_size = text_size
    player.wait()
    player.press("Learn to play")
    guide, ui = player.screen, player.app.ui
    for guide.lesson in LESSONS:
        player.app.draw()
        assert not ui.find("Got it").rect.colliderect(guide.view.area)
        assert not any(ui.spot_at(guide.place_of(square)) for square in guide.board.ground)
        assert ui.heights["fit lesson"] <= next(spot.rect.h for spot in ui.spots if spot.scroller == "side")


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_guided_battle_can_be_played_by_doing_as_its_lessons_say(player, text_size):
    player.app.settings.text_size = text_size
    player.wait()
    for label in ("Learn to play", "Got it", "Got it"):
        player.press(label)
    guide, titles = player.screen, []

    def read():
        player.until_asked()
        player.wait()
        titles.append(guide.lesson.title)

    for label in ("Got it", "Dagna"):
        read()
        player.press(label)
    read()
    player.click(guide.place_of(parse_square("g8")))
    read()
    player.press("Shield Bash")
    player.press("Portrait of Raider A")
    read()
    player.press("None")
    read()
    assert titles == ["Reading the dice", "Who goes next", "Stride", "Attack", "Thunderbolt Tokens", "Pushing"]
    assert guide.session.table.battle["raider"].hp < guide.session.table.battle["raider"].max_hp


def test_in_the_largest_text_a_cast_of_the_teeth_scrolls_to_its_reading(player):
    player.app.settings.text_size = 200
    player.wait()
    player.press("The Crocodile's Teeth")
    player.press("Cast 3d10 against 3d8")
    assert player.app.ui.scrolled[player.screen.scroller] > 200


def test_one_who_was_removed_is_offered_to_be_brought_back(duel):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.press("Umalagad")
    duel.click_square(parse_square("d3"))
    duel.press("Remove")
    assert not duel.sees("Remove")
    duel.press("Bring back")
    duel.click_square(parse_square("b2"))
    assert duel.screen.session.table.battle["raider"].at == parse_square("b2")


def test_a_battle_that_was_only_just_taken_up_has_an_autosave_to_fall_back_on(duel):
    duel.press("Menu")
    duel.press("Leave the battle")
    for label in ("Continue", "Menu", "Leave the battle"):
        duel.press(label)
    (folder,) = autosaved_battles()
    saves_in(folder)[0].write_bytes(b"torn")
    duel.press("Continue")
    assert "damaged" in duel.screen.text
    duel.press("OK")
    assert duel.screen.session.sitting.title == "Yard"


def test_a_replay_reaches_into_the_action_under_way(duel):
    duel.screen.session.overrule(hand.Place(who="raider", at=parse_square("h1")))
    duel.until_asked()
    duel.screen.session.overrule(hand.SetNumber(who="raider", what="hp", value=2))
    duel.press("Menu")
    duel.press("Replay")
    duel.wait(200)
    assert (duel.screen.playback.shown["raider"].hp, duel.screen.playing) == (2, False)


def test_hp_is_set_five_at_a_press_and_stops_at_its_ends(duel):
    duel.key("umalagad")
    duel.click_square(parse_square("c3"))
    full = duel.screen.session.table.battle["kawal"].hp
    for label, hp in (("HP -5", full - 5), ("HP +1", full - 4), ("HP +5", full)):
        duel.press(label)
        duel.wait(20)
        assert duel.screen.session.table.battle["kawal"].hp == hp


def test_enter_casts_the_teeth(player):
    player.press("The Crocodile's Teeth")
    player.key("choose", pygame.K_RETURN)
    assert player.screen.casting


def test_pointing_at_a_fighter_outlines_its_auras_until_an_action_is_picked_up(duel, monkeypatch):
    scenes = []
    monkeypatch.setattr(duel.screen.view, "draw", lambda _, scene: scenes.append(scene))
    duel.screen.put_cursor(parse_square("c3"), "kawal")
    duel.wait()
    assert [aura.label for aura in scenes[-1].marks.auras] == ["Perfect Lokapala Shield · Lakapati Guardian"]
    duel.press("Skewer")
    duel.screen.put_cursor(parse_square("c3"), "kawal")
    duel.wait()
    assert not scenes[-1].marks.auras


def test_a_condition_tells_who_gave_it_and_any_unusual_duration(duel):
    battle = duel.screen.session.table.battle.copy()
    hold(battle, battle["kawal"], Held("provoke", lasts="source-next-end", source="raider"))
    *_, (_, _, _, tip) = state_chips(battle, battle["kawal"])
    assert tip().body.endswith("Given by Raider A. Lasts until the giver's next Fulmination ends.")


def tips_on(battle, who):
    return {text: tip().body for _, text, _, tip in state_chips(battle, battle[who])}


def test_a_sheet_lists_what_an_aura_lends_only_while_it_reaches(player):
    near, far = (tips_on(arena(flat(6, 2), "busaw@a1", at), "hero") for at in ("c1", "f1"))
    assert near["Eviscerate"].endswith("For as long as Corpse Eater grants it.")
    assert not far


def test_a_stance_tells_the_upgrades_that_go_with_it(player):
    battle = arena(flat(3, 1), "raider@a1", "c1")
    for key in ("demon-flame-stance", "demon-speed"):
        hold(battle, battle["hero"], Held(f"mangangayaw/{key}"))
    assert "You have SPD+2" in tips_on(battle, "hero")["Demon Flame Stance"]


def test_a_summon_names_its_owner(player):
    battle = arena(flat(3, 1), "raider@a1", "c1")
    battle["raider"].owner = "hero"
    assert "Belongs to hero" in calling_of(battle, battle["raider"])


def test_a_cast_of_the_teeth_that_is_undone_falls_the_same_way_again(duel):
    table, lines = duel.screen.session.table, []
    for _ in range(2):
        for label in ("Menu", "The Crocodile's Teeth", *["Cast 3d10 against 3d8"] * 2, "Close", "Back to the battle"):
            duel.press(label)
        lines += [event.text for event in table.events[-2:]]
        duel.key("undo")
        duel.key("undo")
    assert lines[:2] == lines[2:]
    assert lines[0] != lines[1]


def test_undoing_an_arrival_drops_the_move_that_was_meant_for_it(duel):
    session = duel.screen.session
    session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.press("Umalagad")
    duel.click_square(parse_square("h1"))
    duel.press("Move")
    duel.key("undo")
    duel.click_square(parse_square("b2"))
    assert not session.table.battle.on([parse_square("b2")])


def test_a_removed_object_is_offered_to_be_brought_back(duel):
    session = duel.screen.session
    session.overrule(hand.Add(recruit=Recruit(type="boulder"), team="neutral", at=parse_square("h1")))
    session.overrule(hand.Remove(who="boulder"))
    for label in ("Umalagad", "Boulder", "Bring back"):
        duel.press(label)
    duel.click_square(parse_square("b2"))
    assert session.table.battle["boulder"].at == parse_square("b2")


def test_clicks_without_moving_the_pointer_lower_one_square(duel):
    for label in ("Umalagad", "Ground", "Lower"):
        duel.press(label)
    pixel = duel.pixel_of(square := parse_square("f4"))
    for _ in range(4):
        duel.click(pixel)
        duel.wait(3)
    assert {at: level for at, level in duel.screen.session.table.battle.board.ground.items() if level} == {square: -4}


def test_scenery_goes_with_the_terrain_that_it_stood_for():
    tree, flowers = parse_square("a1"), parse_square("b1")
    scenery, board = {tree: "banyan", flowers: "flowers"}, Board.of([[0, 0]]).with_terrain([tree], add=["blocking"])
    assert scenery_left(scenery, board, board.with_terrain([flowers], add=["hazy"])) == scenery
    assert scenery_left(scenery, board, board.with_terrain([tree], remove=["blocking"])) == {flowers: "flowers"}


def test_a_save_in_another_folder_can_be_opened(duel):
    (folder := home("saves") / "campaign").mkdir(parents=True)
    (folder / "yard.agung").write_bytes(duel.screen.session.encoded())
    for label in ("Menu", "Leave the battle", "Saved battles", "Open another file", "campaign/", "yard.agung"):
        duel.press(label)
    assert duel.screen.session.table.battle["raider"].at == parse_square("d3")


def test_a_change_of_seats_is_saved_at_once(duel):
    autosaver = duel.screen.session.autosaver

    def saved():
        autosaver.wait()
        return decode(saves_in(autosaver.folder)[0].read_bytes(), "save").sitting

    for label in ("Menu", "Seats and dice", "Real dice"):
        duel.press(label)
    assert saved().real_dice
    duel.press("Ruthless")
    assert saved().temperament == "ruthless"
