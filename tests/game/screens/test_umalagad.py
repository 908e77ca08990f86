from game.screens.ending import Ending
from rules.battle import hand
from rules.battle.fulmination import gambits_of
from rules.battle.muster import Recruit
from rules.board.squares import name_of, parse_square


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


def test_one_who_was_removed_is_offered_to_be_brought_back(duel):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.press("Umalagad")
    duel.click_square(parse_square("d3"))
    duel.press("Remove")
    assert not duel.sees("Remove")
    duel.press("Bring back")
    duel.click_square(parse_square("b2"))
    assert duel.screen.session.table.battle["raider"].at == parse_square("b2")


def test_hp_is_set_five_at_a_press_and_stops_at_its_ends(duel):
    duel.key("umalagad")
    duel.click_square(parse_square("c3"))
    full = duel.screen.session.table.battle["kawal"].hp
    for label, hp in (("HP -5", full - 5), ("HP +1", full - 4), ("HP +5", full)):
        duel.press(label)
        duel.wait(20)
        assert duel.screen.session.table.battle["kawal"].hp == hp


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
