import pygame
import pytest

from game.battle.deployment import Deployment
from game.battle.prompt import faces_typed
from game.screens.ending import Ending
from game.screens.title import Title
from rules.battle.abilities import beats
from rules.battle.attack import Cast
from rules.battle.choices import Roll
from rules.battle.pool import Pool
from rules.board.squares import name_of, parse_square


def battle_of(player):
    return player.screen.session.table.battle


def test_river_ford_is_played_from_the_title_to_its_ending_by_mouse_and_keys(player, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    player.press("New battle")
    player.press("River Ford")
    player.press("Fight")
    deployment = player.screen
    assert isinstance(deployment, Deployment)
    free = next(square for square in sorted(deployment.zone, reverse=True) if square not in deployment.battle.bodies)
    player.click_square(free)
    assert deployment.warband[0].at == free
    player.press("Begin the battle")
    player.play_on()
    assert isinstance(player.screen, Ending)
    assert player.screen.title in ("Victory", "Defeat")
    player.press("Leave the battle")
    player.key("back")
    assert isinstance(player.screen, Title)


def test_a_click_on_a_square_strides_there_for_one_beat(duel):
    duel.click_square(parse_square("a5"))
    duel.until_asked()
    battle = battle_of(duel)
    assert (name_of(battle["kawal"].at), beats(battle, battle["kawal"])) == ("a5", 2)


def test_hovering_a_target_shows_its_odds_and_draws_no_dice(duel):
    duel.press("Shield Bash")
    duel.point(duel.pixel_of(parse_square("d3")))
    duel.wait()
    (odds,) = duel.screen.intent.outlook(duel.screen.pointed)[1].odds
    assert (odds.title, odds.teeth, odds.guard) == ("Shield Bash on Raider A", 4, 3)
    assert battle_of(duel).rolls == 0


@pytest.mark.parametrize(
    "back", [lambda player: player.key("back"), lambda player: player.click((500, 200), pygame.BUTTON_RIGHT)]
)
def test_backing_out_of_an_action_costs_nothing(duel, back):
    duel.press("Shield Bash")
    back(duel)
    battle = battle_of(duel)
    assert duel.screen.intent.armed.action == "stride"
    assert beats(battle, battle["kawal"]) == 3


def test_what_cannot_be_used_says_why(duel):
    duel.press("More")
    spot = next(spot for spot in duel.app.ui.spots if spot.label == "Raise")
    assert spot.press is None
    assert "ally" in spot.tip.warning


def test_undo_and_the_same_attack_roll_the_same_dice_and_redo_repeats_them(duel):
    def bash():
        duel.press("Shield Bash")
        duel.press("Portrait of Raider A")
        duel.until_asked()
        return dice()

    def dice():
        return [answer.value for mark in duel.screen.session.table.history for answer in mark.answers if answer.seeded]

    first = bash()
    duel.press("Undo")
    duel.until_asked()
    assert dice() == []
    duel.press("Redo")
    assert dice() == first
    duel.press("Undo")
    duel.until_asked()
    assert bash() == first != []


def test_the_keyboard_alone_can_stride(duel):
    for command in ("cursor-down", "cursor-down", "cursor-down", "choose"):
        duel.key(command)
    assert name_of(battle_of(duel)["kawal"].at) == "c5"


def test_the_umalagad_can_move_a_fighter_and_set_its_hp_and_undo_each(duel):
    duel.press("Umalagad")
    duel.press("Portrait of Raider A")
    duel.press("HP -1")
    duel.press("Move")
    duel.click_square(parse_square("g5"))
    raider = battle_of(duel)["raider"]
    assert (name_of(raider.at), raider.hp) == ("g5", 5)
    duel.press("Undo")
    raider = battle_of(duel)["raider"]
    assert (name_of(raider.at), raider.hp) == ("d3", 5)


def test_a_seat_with_real_dice_types_the_faces(duel):
    duel.screen.session.sitting.real_dice |= {"kawal", "enemy"}
    battle_of(duel)["kawal"].thunderbolts = 0
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    for faces in ("10, 6, 1, 1", "=1"):
        duel.until_asked()
        duel.press("Faces")
        duel.type(faces)
        duel.press("Done")
    assert (battle_of(duel)["raider"].hp, battle_of(duel).rolls) == (4, 0)


@pytest.mark.parametrize(
    ("typed", "hits"), [("=0", 0), ("=2", 2), ("=5", 5), ("0 0 3", 4), ("=7", None), ("6 6", None)]
)
def test_typed_dice_give_the_hits_that_were_meant(typed, hits):
    pool = Pool(3, 0)
    faces = faces_typed(Roll(by=None, prompt="", sides=10, count=3, cast=Cast(None, None, pool=pool)), typed)
    assert (faces and sum(map(pool.hits_from, faces))) == hits


def test_continue_returns_to_the_same_choice(duel):
    duel.click_square(parse_square("a5"))
    duel.until_asked()
    duel.press("Menu")
    duel.press("Leave the battle")
    duel.press("Saved battles")
    assert any(spot.label.startswith("Yard · Strike 1 · ") for spot in duel.app.ui.focusable)
    duel.press("Close")
    duel.press("Continue")
    duel.until_asked()
    battle = battle_of(duel)
    assert (name_of(battle["kawal"].at), beats(battle, battle["kawal"])) == ("a5", 2)
    duel.press("Undo")
    assert name_of(battle_of(duel)["kawal"].at) == "c3"


def test_a_disk_that_cannot_be_written_gets_a_message_and_play_goes_on(duel, tmp_path):
    screen = duel.screen
    (tmp_path / "file").write_text("")
    screen.session.autosaver.wait()
    screen.session.autosaver.folder = tmp_path / "file" / "saves"
    duel.click_square(parse_square("a5"))
    screen.session.autosaver.wait()
    duel.wait()
    assert duel.screen.title == "Not saved"
    duel.press("OK")
    duel.until_asked()
    assert name_of(battle_of(duel)["kawal"].at) == "a5"
