"""What the battle screen tells the table before and after it acts."""

import pytest

from game.battle.occasion import occasion
from game.battle.prospects import prospects
from game.battle.tokens import cast_awaiting_tokens, damage_with
from game.battle.workings import workings
from rules.battle import events, hand
from rules.battle.choices import Deed
from rules.battle.muster import Recruit
from rules.battle.story import tell
from rules.battle.table import Table
from rules.board.squares import name_of, parse_square
from rules.files.staging import load_map, stage
from rules.gambits.autopilot import Autopilot
from rules.pausing import at_once
from tests.game.screens.test_perils import foreseen, table_with


def move(duel, who, to):
    duel.screen.session.overrule(hand.Place(who=who, at=parse_square(to)))
    duel.until_asked()


def reached(battle, who):
    at_once(prospects(battle, battle[who], lines := []))
    return [line.text for line in lines]


def test_a_stride_says_whom_a_line_could_reach_from_its_end(duel):
    move(duel, "raider", "h3")
    table, path = duel.screen.session.table, tuple(map(parse_square, ("d3", "e3", "f3")))
    lines = [line.text for line in foreseen(table, [Deed("kawal", "stride"), path]).lines]
    assert lines == ["Skewer or Krishawisu's Hammer would reach Raider A"]


def test_an_attack_counts_from_a_borrowed_origin_and_past_a_choice():
    far = table_with("{type: raider, at: h2}", more="terrain: {blocking: e1}", warband="starshooter").battle
    assert reached(far, "starshooter") == ["Shooting Star would reach Raider A"]
    near = table_with("{type: raider, at: c2}", warband="bladeweaver").battle
    assert reached(near, "bladeweaver") == ["Lightning Blade or Dragon Whip would reach Raider A"]


@pytest.mark.parametrize(
    ("who", "action", "farthest"),
    [
        ("kawal", "kawal/krishawisus-hammer", "c2"),
        ("heavenspear", "heavenspear/plummeting-thunder", "b2"),
    ],
)
def test_an_attack_counts_past_its_own_move_or_push(who, action, farthest):
    for square, is_reached in ((farthest, True), (chr(ord(farthest[0]) + 1) + "2", False)):
        battle = table_with(f"{{type: raider, at: {square}}}", warband=who).battle
        battle[who].violences, battle[who].techniques = (), (action,)
        assert bool(reached(battle, who)) == is_reached
        assert name_of(battle[who].at) == "a2"


def test_a_fighter_that_cannot_be_targeted_says_how_far_it_is(duel, drawn):
    duel.screen.session.overrule(hand.Add(recruit=Recruit(type="witch"), team="enemy", at=parse_square("h1")))
    duel.until_asked()
    duel.press("Shield Bash")
    duel.point(duel.pixel_of(parse_square("h1")))
    assert any(text.startswith("Not a target: 5 squares away") for text in drawn)


def test_a_click_beyond_a_stride_says_what_it_would_take(duel, drawn):
    duel.click_square(parse_square("h6"))
    assert f"h6 takes 5 Speed, and there is {duel.screen.intent.pointing.choice.way.speed}." in drawn


def test_space_puts_down_an_action_in_hand_and_only_then_ends_the_fulmination(duel):
    duel.press("Shield Bash")
    duel.key("go-on")
    assert duel.screen.intent.is_at_rest
    assert duel.screen.session.table.battle.turn.who == "kawal"
    duel.key("go-on")
    assert duel.screen.session.table.battle.active is not duel.screen.session.table.battle["kawal"]


def test_a_square_behind_the_striders_own_standee_can_be_clicked(duel):
    behind = duel.screen.place_of(parse_square("b2"))
    assert duel.screen.view.pick(duel.screen.solid_scene(), behind).piece == "kawal"
    duel.click(behind)
    assert name_of(duel.screen.session.table.battle["kawal"].at) == "b2"


def test_the_prompt_for_tokens_gives_the_damage_and_its_buttons_forecast_it(awaiting_tokens, drawn):
    duel = awaiting_tokens
    choice = duel.screen.intent.choice
    assert cast_awaiting_tokens(choice)
    assert (damage_with(choice, 0), damage_with(choice, 1)) == (1, 2)
    duel.point(duel.app.ui.find("Spend 1").rect.center)
    duel.wait()
    assert "1 damage to Raider A; 2 with 1 Token" in drawn
    assert "Raider A takes 2 from Skewer: 4 left" in drawn


@pytest.mark.parametrize(("key", "hp"), [("go-on", 5), ("action-1", 4)])
def test_a_number_key_spends_so_many_tokens_and_space_spends_none(awaiting_tokens, key, hp):
    awaiting_tokens.key(key)
    assert awaiting_tokens.screen.session.table.battle["raider"].hp == hp


def test_a_choice_in_the_middle_of_an_action_shows_its_card(duel, drawn):
    duel.screen.session.habits["thunderbolt-tokens"] = "never"
    duel.press("Shield Bash")
    duel.press("Portrait of Raider A")
    duel.until_asked()
    drawn.clear()
    duel.wait()
    assert duel.screen.intent.choice.prompt.startswith("Push")
    assert "Shield Bash" in drawn


def test_a_pointer_left_where_it_clicked_does_not_hold_the_side_panel(duel):
    duel.point(duel.pixel_of(parse_square("c3")))
    assert duel.screen.inspected
    duel.key("go-on")
    assert duel.screen.inspected is None


def test_the_ruler_gives_the_cost_of_getting_beside_a_fighter(duel, monkeypatch):
    move(duel, "raider", "g3")
    pairs = []
    monkeypatch.setattr("game.ui.column.Column.pair", lambda _, *texts, **__: pairs.append(texts))
    duel.press("Sight")
    duel.point(duel.pixel_of(parse_square("g3")))
    assert ("To get beside it", "3 Speed") in pairs


def test_every_harm_healing_and_roll_in_the_log_says_how_it_came_about():
    table, autopilot = Table(stage(load_map("river-ford"), seed=1)), Autopilot()
    while table.choice and len(table.events) < 500:
        table.answer(autopilot.answer(table.choice))
    kinds = (events.Hurt, events.Healed, events.GambitRolled, events.Granted, events.Rolled, events.CastSettled)
    told = [
        (event, workings(table.events[: index + 1], table.battle))
        for index, event in enumerate(table.events)
        if isinstance(event, kinds) and tell(event, table.battle)
    ]
    assert [event for event, text in told if not text] == []
    assert any(isinstance(event, events.Hurt) and "Attack Teeth" in text for event, text in told)


def test_interact_leads_to_the_teeth(duel):
    duel.press("More")
    duel.press("Interact")
    duel.press("Cast the Teeth")
    assert duel.screen.title == "The Crocodile's Teeth"


def test_a_reaction_names_its_occasion_and_needs_no_second_click_on_its_target(duel):
    session = duel.screen.session
    session.overrule(hand.SetCondition(who="kawal", key="mender/mixture-master", stacks=1))
    session.overrule(hand.SetNumber(who="kawal", what="thunderbolts", value=0))
    session.overrule(hand.SetCondition(who="raider", key="brv+9", stacks=3))
    duel.until_asked()
    duel.press("End")
    duel.until_asked()
    while getattr(session.asking, "key", "") != "mender/timely-protection":
        session.answer(Autopilot().answer(session.asking))
        duel.until_asked()
    assert occasion(session.asking).startswith("Raider A has rolled Flurry against Dagna: ")
    assert any("Defend" in line.text for line in foreseen(session.table, [True]).lines)
    duel.press("Yes")
    duel.until_asked()
    assert any(isinstance(each, events.Granted) and each.what == "Defend" for each in session.table.events)


@pytest.mark.parametrize(("square", "is_warned"), [("b3", True), ("d3", False)])
def test_an_area_that_would_catch_nobody_says_so(duel, drawn, square, is_warned):
    duel.press("Skewer")
    pixel = duel.pixel_of(parse_square(square))
    drawn.clear()
    duel.point(pixel)
    duel.wait()
    assert ("It would attack nobody there" in drawn) == is_warned


def test_a_stride_that_draws_a_blow_still_says_whom_it_would_reach():
    table = table_with("{type: sentinel, at: b1}, {type: raider, at: e2}")
    seen = foreseen(table, [Deed("kawal", "stride"), tuple(map(parse_square, ("b3", "c3", "d3")))])
    assert seen.targets == ["kawal"]
    assert "Shield Bash would reach Raider B" in [line.text for line in seen.lines]


def test_the_die_that_is_clicked_is_the_one_that_turns(awaiting_tokens):
    duel = awaiting_tokens
    duel.screen.session.overrule(hand.SetNumber(who="kawal", what="thunderbolts", value=3))
    duel.until_asked()
    duel.wait(40)
    duel.click([spot for spot in duel.app.ui.spots if spot.label == "Die"][-1].rect.center)
    assert [each.die.worth for each in duel.screen.playback.tray.dice[:4]] == [1, 0, 0, 1]


def test_the_tray_shows_the_defend_that_eviscerate_discards(duel, skewer):
    duel.screen.session.overrule(hand.SetCondition(who="raider", key="eviscerate", stacks=1))
    duel.until_asked()
    skewer([6, 10, 1, 1], [7, 1, 8])
    duel.wait(60)
    assert [each.die.lost for each in duel.screen.playback.tray.dice] == [0, 0, 0, 0, 1, 0, 0]


def test_pointing_at_a_portrait_is_pointing_at_its_fighter(duel):
    duel.press("Shield Bash")
    duel.point(duel.app.ui.find("Portrait of Raider A").rect.center)
    assert duel.screen.pointed.square == parse_square("d3")
    assert duel.screen.foreseen.targets == ["raider"]
    duel.point(duel.app.ui.find("Menu").rect.center)
    assert duel.screen.pointed is None


def test_a_click_on_a_portrait_lays_the_area_that_pointing_at_it_showed(duel):
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.press("Portrait of Raider A")
    duel.until_asked()
    assert duel.screen.intent.choice.cast.target.id == "raider"


def test_the_target_is_ringed_while_the_table_is_asked_about_its_dice(awaiting_tokens):
    assert list(awaiting_tokens.screen.intent.marks(None).rings) == ["raider"]


def test_the_targets_sheet_is_shown_while_real_dice_are_rolled_at_it(duel, drawn):
    duel.screen.session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.point((0, 0))
    drawn.clear()
    duel.wait()
    assert "Stride, Flurry, Shove" in drawn


def test_a_preview_tells_of_a_reaction_but_not_of_a_note_that_an_object_keeps():
    table = table_with("{type: guardian, at: b2}", more="objects: {kind: pile-of-leaves, at: h1}")
    leaving = foreseen(table, [Deed("kawal", "stride"), (parse_square("a1"),)])
    assert [line.text for line in leaving.lines if "Sets off" in line.text] == ["Sets off Guardian A's Guard"]
