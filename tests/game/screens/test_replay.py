import pygame

from game.battle.replay import Replay
from rules.battle import hand
from rules.board.squares import name_of, parse_square
from rules.files.folders import home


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


def test_a_replay_is_seen_from_the_same_side_as_the_battle(duel):
    duel.key("turn-right")
    duel.press("Menu")
    duel.press("Replay")
    assert duel.screen.view.quarter == 1


def test_a_replay_reaches_into_the_action_under_way(duel):
    duel.screen.session.overrule(hand.Place(who="raider", at=parse_square("h1")))
    duel.until_asked()
    duel.screen.session.overrule(hand.SetNumber(who="raider", what="hp", value=2))
    duel.press("Menu")
    duel.press("Replay")
    duel.wait(200)
    assert (duel.screen.playback.shown["raider"].hp, duel.screen.playing) == (2, False)
