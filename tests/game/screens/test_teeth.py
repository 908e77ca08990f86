import pygame
import pytest

from game.screens.teeth import Teeth
from rules.files.saves import decode
from rules.teeth import Casting, Moon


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


def test_moons_are_kept_from_one_evening_to_the_next(player):
    player.press("The Crocodile's Teeth")
    player.press("Moons")
    player.press("New Moon of 6")
    player.press("Crescents filled +1")
    player.press("Close")
    (moon,) = Teeth(player.app).ledger.moons
    assert (moon.filled, moon.crescents) == (1, 6)


def test_two_copies_keep_each_others_moons(player):
    first, second = Teeth(player.app), Teeth(player.app)
    for copy, name in ((first, "Rain"), (second, "Tide")):
        copy.update(0)
        copy.ledger.moons.append(Moon(name, 4))
        copy.update(0)
    assert [moon.name for moon in Teeth(player.app).ledger.moons] == ["Rain", "Tide"]


def test_in_the_largest_text_a_cast_of_the_teeth_scrolls_to_its_reading(player):
    player.app.settings.text_size = 200
    player.wait()
    player.press("The Crocodile's Teeth")
    player.press("Cast 3d10 against 3d8")
    assert player.app.ui.scrolled[player.screen.scroller] > 200


def test_enter_casts_the_teeth(player):
    player.press("The Crocodile's Teeth")
    player.key("choose", pygame.K_RETURN)
    assert player.screen.casting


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
