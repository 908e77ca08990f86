import pytest

from game.battle.lessons import LESSONS
from game.screens.ending import Ending
from rules.board.squares import parse_square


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
