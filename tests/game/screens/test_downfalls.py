"""The chance of Defeat counts the harm that follows a blow."""

import pytest

from game.battle.odds import percent
from rules.battle.choices import Deed
from rules.battle.fighter import Held
from rules.battle.rehearsal import TOKENS
from tests.game.screens.test_later_blows import SKEWER, altered, at_most, texts
from tests.game.screens.test_perils import BASH, foreseen, table_with
from tests.game.screens.test_seating import BODY, in_the_turn_of, with_homebrew

JAB = "attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}"
BURSTING = BODY + "traits: {burst: {triggers: [{when: downed, do: [true-hits: {who: allies.adjacent}]}]}}"


def jab_and(steps, hp):
    """One Tooth against none: 1 damage on 6 to 9, and 2 on a 10."""
    text = BODY + f"violences: {{jab: {{do: [{JAB}, {steps}]}}}}"
    table = in_the_turn_of(
        with_homebrew(text, "{type: guest, at: b2}, {type: guest, at: c2}", warband="mender"), "guest"
    )
    (other,) = (each.id for each in table.battle.standing("enemy") if each.id != "guest")
    return foreseen(altered(table, other, hp=hp), [Deed("guest", "guest/jab"), other])


@pytest.mark.parametrize(
    ("steps", "hp", "chance"),
    [
        ("true-hits: 1", 1, "100%"),
        ("true-hits: 1", 2, "50%"),
        ("true-hits: 1", 3, "10%"),
        ("{if: target.hit, true-hits: 2}", 3, "50%"),
        ("{if: target.staggered, defeat: }", 7, "10%"),
        ("{if: low-teeth(2), true-hits: 2}", 2, "30%"),
        ("roll: {die: 4}, {if: roll = 2, true-hits: 1}", 2, "20%"),
    ],
)
def test_what_follows_a_blow_is_in_the_chance_of_defeat(steps, hp, chance):
    assert texts(jab_and(steps, hp)) == [f"{chance} to Defeat Guest B, with all that follows"]


@pytest.mark.parametrize(("held", "habits"), [([Held("extra-hit")], {}), ([], {TOKENS: "always"})])
def test_an_extra_hit_that_the_guard_could_stop_is_no_certain_defeat(held, habits):
    table = altered(table_with("{type: raider, at: b2}"), "raider", hp=1)
    seen = foreseen(altered(table, "kawal", *held), [BASH, "raider"], habits)
    assert 0 < seen.odds[0].fates[0][0] < 1
    assert not seen.remarks


def test_nothing_is_added_where_what_follows_could_not_defeat():
    seen = jab_and("true-hits: 1", 4)
    assert not seen.remarks
    assert not seen.is_following_dice


def test_one_target_can_be_defeated_by_the_fall_of_another():
    table = with_homebrew(BURSTING, "{type: guest, at: b2}, {type: raider, at: c2}")
    altered(altered(table, "guest", hp=2), "raider", hp=3)
    seen = foreseen(table, at_most(table, SKEWER))
    alone = table_with("{type: raider, at: c2}")
    (blow,) = foreseen(altered(alone, "raider", hp=3), at_most(alone, SKEWER)).odds
    falls = seen.odds[0].fates[0][0]
    assert seen.odds[1].fates[0][0] == pytest.approx(sum(blow.chances[3:]) + falls * blow.chances[2])
    assert not any("follows" in text for text in texts(seen))

    table = with_homebrew(BURSTING, "{type: raider, at: b2}, {type: guest, at: c2}")
    altered(altered(table, "guest", hp=2), "raider", hp=3)
    in_all = percent(sum(blow.chances[3:]) + falls * blow.chances[2])
    assert f"{in_all} to Defeat Raider A, with all that follows" in texts(foreseen(table, at_most(table, SKEWER)))
