"""The odds of a blow allow for what the dice before it may do, and for the table's standing answers."""

import gc
from itertools import islice

import pytest

from game.battle.forecast import ESTIMATED_SO_FAR, STILL_COUNTING, TOO_MANY, Forecast, first_choice, forecast
from game.battle.pointing import Pointing
from game.battle.seating import Seating
from rules.battle.battle import Battle
from rules.battle.choices import Deed
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.rehearsal import TOKENS
from rules.files.library import Library, Source
from rules.pausing import at_once, until_late
from tests.game.every_throw import played_out
from tests.game.screens.test_perils import BASH, foreseen, table_with

SKEWER, IMPYERNO = Deed("kawal", "kawal/skewer"), Deed("baril-witch", "baril-witch/impyerno")
FICKLE = """
abilities: {hp: 10, brv: 3, fth: 3, pos: 2, res: 3, spd: 3}
traits: {flinch: {triggers: [{when: hurt, if: TEST, do: [inflict: {status: pos-2, who: allies}]}]}}
"""


def altered(table, who, *held, **numbers):
    for battle in (table.battle, table.history[-1].battle):
        for name, value in numbers.items():
            setattr(battle[who], name, value)
        for each in held:
            hold(battle, battle[who], each)
    return table


def at_first_sight(table, answers):
    """With the work that is left."""
    work = forecast(table, answers, Seating(table.battle), seen := Forecast(is_whole=False, is_shown=False))
    until_late(work, lambda: seen.is_following_dice)
    return seen, work


def at_most(table, deed):
    """With the area that takes in the most."""
    aims = ([deed, area] for area in Pointing(*first_choice(table, deed, Seating(table.battle))).at_fighters())
    return max(aims, key=lambda answers: len(at_first_sight(table, answers)[0].odds))


def checked(table, answers, habits=None):
    seen = foreseen(table, answers, habits)
    own = [odds.chances for odds in seen.odds if odds.target != answers[0].who]
    assert own == [pytest.approx(each) for each in played_out(table, answers, habits)]
    return seen


def texts(seen):
    return [line.text for line in seen.remarks]


def twice_on_a_champion():
    """It takes the blow that is meant for its neighbour, as well as its own."""
    table = altered(table_with("{type: raider, at: b2}, {type: champion, at: c2}"), "champion", hp=6)
    altered(table, "raider", hp=1)
    return altered(table, "kawal", Held("brv-2")), at_most(table, SKEWER)


def test_a_second_blow_on_one_target_allows_for_the_first():
    seen = checked(*twice_on_a_champion())
    assert seen.targets == ["champion", "champion"]
    assert "Each blow allows for what those before it may do" in texts(seen)
    assert any(text.endswith("to Defeat Champion B with all 2 blows") for text in texts(seen))


def test_odds_that_are_still_being_counted_are_shown_and_said_to_be():
    seen, work = at_first_sight(*twice_on_a_champion())
    assert STILL_COUNTING in seen.remarks
    assert all(odds.chances for odds in seen.odds)
    assert STILL_COUNTING not in at_once(work).remarks


def test_a_preview_is_shown_before_any_hit_is_played_out():
    table = table_with("{type: raider, at: b2}, {type: raider, at: c2}, {type: trickster, at: e1}")
    answers = at_most(altered(table, "raider", hp=1), SKEWER)
    work = forecast(table, answers, Seating(table.battle), seen := Forecast(is_whole=False, is_shown=False))
    until_late(work, lambda: seen.is_shown)
    assert STILL_COUNTING in seen.remarks
    assert not seen.is_following_dice
    assert [bool(odds.chances) for odds in seen.odds] == [True, True]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("game.battle.forecast._WORTH_WAITING_FOR", 1)


def test_a_long_count_shows_an_estimate_first(impatient):
    seen, work = at_first_sight(*twice_on_a_champion())
    until_late(work, lambda: ESTIMATED_SO_FAR in seen.remarks)
    estimate = seen.odds[1].fates[0][0]
    assert ESTIMATED_SO_FAR not in at_once(work).remarks
    assert 0 < abs(estimate - seen.odds[1].fates[0][0]) < 0.01


def test_dice_too_many_to_follow_are_estimated_and_said_to_be(impatient, monkeypatch):
    monkeypatch.setattr("rules.battle.sequels.MOST_COURSES", 3)
    seen = foreseen(*twice_on_a_champion())
    assert seen.remarks[0] == TOO_MANY
    assert [[fate for _, fate in odds.fates] for odds in seen.odds] == [[], ["Defeat"]]


def test_a_count_does_not_keep_the_battles_that_it_has_played():
    def battles():
        gc.collect()
        return sum(isinstance(each, Battle) for each in gc.get_objects())

    steps = len(list(at_first_sight(*twice_on_a_champion())[1]))
    _, work = at_first_sight(*twice_on_a_champion())
    before = battles()
    list(islice(work, steps - 1))
    assert battles() - before < 3


@pytest.mark.parametrize("test", ["amount = 2", "amount > 1 and amount < 3"])
def test_a_homebrew_that_answers_only_a_middling_blow_is_in_the_odds(test):
    library = Library([Source("enemies", "fickle", "fickle.yaml", FICKLE.replace("TEST", test).encode())])
    table = table_with("{type: fickle, at: b2}, {type: fickle, at: c2}", library=library)
    altered(table, "kawal", Held("brv-2"))
    first, second = checked(table, at_most(table, SKEWER)).odds
    assert second.chances[0] < first.chances[0]


def test_blows_that_do_not_bear_on_each_other_are_not_followed():
    table = altered(table_with("{type: raider, at: b2}, {type: raider, at: c2}"), "kawal", Held("brv-2"))
    assert not checked(table, at_most(table, SKEWER)).is_following_dice


def test_a_token_that_is_always_spent_on_the_first_blow_is_not_there_for_the_second():
    table = table_with("{type: raider, at: b2}, {type: raider, at: c2}")
    altered(table, "kawal", Held("brv-2"), thunderbolts=1)
    first, second = checked(table, at_most(table, SKEWER), {TOKENS: "always"}).odds
    assert first.chances[0] < second.chances[0]


def test_a_gun_that_low_dice_would_overcharge_could_fell_its_next_target_first():
    table = table_with("{type: raider, at: b2}, {type: raider, id: last, at: c2}", warband="baril-witch")
    altered(table, "baril-witch", Held("fth-2"), Held("baril-witch/guncharge", stacks=5))
    first, second = checked(altered(table, "last", hp=1), at_most(table, IMPYERNO)).odds
    assert first.chances[0] < second.chances[0]


@pytest.mark.parametrize("tokens", [1, 3])
def test_tokens_that_are_always_spent_are_in_the_odds(tokens):
    table = altered(table_with("{type: raider, at: b2}"), "kawal", thunderbolts=tokens)
    (odds,) = checked(table, [BASH, "raider"], {TOKENS: "always"}).odds
    assert odds.chances != pytest.approx(foreseen(table, [BASH, "raider"]).odds[0].chances)


def test_every_target_of_a_wide_blast_has_odds():
    squares = ("b1", "c1", "d1", "b2", "c2", "d2", "b3", "c3")
    table = table_with(", ".join(f"{{type: raider, at: {at}}}" for at in squares), warband="baril-witch")
    seen, _ = at_first_sight(table, at_most(table, IMPYERNO))
    assert len(set(seen.targets)) == 8
