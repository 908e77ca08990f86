"""What the log says, above all where nothing seems to have happened."""

import pytest

from rules.battle import actions
from rules.battle.choices import Roll, Trace, resolve
from rules.battle.conditions import gain, hold, new_held
from rules.battle.events import GroundChanged
from rules.battle.harm import deal_hits, heal
from rules.battle.story import tell, tell_all
from rules.board.squares import parse_square
from rules.files.staging import load_map, stage
from rules.gambits.autopilot import Autopilot
from tests.rules.gambits.arena import arena, flat, fulminate


def told(battle, resolving, answer=None):
    events = []
    battle.listener = events.append
    resolve(resolving, answer)
    return [line.text for event in events if (line := tell(event, battle))]


def shoving(battle, whom, to, face=1):
    def answer(choice):
        return [face] if isinstance(choice, Roll) else (parse_square(to),) if isinstance(choice, Trace) else whom

    return told(battle, actions.take(battle, battle["hero"], battle.content.action("shove")), answer)


def giving(battle, key, whom):
    return told(battle, gain(battle, battle[whom], new_held(battle, key, 1, battle["hero"], None), battle["hero"]))


def test_a_chiefs_poise_says_what_it_turned_away():
    battle = arena(flat(9, 9), "aswang@e5", "d5")
    assert giving(battle, "stun", "aswang")[0] == "Poise keeps Stun off Aswang A"
    assert shoving(battle, "aswang", "f5")[1] == "Poise holds Aswang A in place"


def test_an_immunity_is_named():
    battle = arena(flat(9, 9), "raider@e5", "d5")
    hold(battle, battle["raider"], new_held(battle, "diwata/gajaraja", 1, None, None))
    assert giving(battle, "stun", "raider") == ["Gajaraja keeps Stun off Raider A"]


def test_healing_that_is_denied_says_by_what():
    battle = arena(flat(9, 9), "raider@e5", "d5")
    hero = battle["hero"]
    hero.hp = 1
    hold(battle, hero, new_held(battle, "ashen-vicar/condemnation", 1, None, None))
    assert told(battle, heal(battle, hero, 3, hero)) == ["Condemnation keeps hero from healing"]


def test_a_boulder_that_rolls_in_place_of_a_push_is_not_said_to_be_held():
    battle = arena(flat(9, 9), "raider@a9", "d5", objects=[{"kind": "boulder", "at": "e5"}])
    lines = shoving(battle, "boulder", "f5")
    assert battle["boulder"].at == parse_square("i5")
    assert not any("in place" in line for line in lines)


def test_one_who_passes_the_roll_at_a_chasm_is_said_to_stop_there():
    battle = arena(flat(9, 9), "raider@e5", "d5", terrain={"chasm": "f5"})
    assert shoving(battle, "raider", "f5", face=1)[-1] == "Raider A stops at the brink"


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ("difficult", "Difficult terrain now lies on b2"),
        ("no tall-grass", "Tall grass is cleared from b2"),
        ("burning", "Fire takes b2"),
        ("ashen-vicar/condemnation", "Condemnation covers b2"),
    ],
)
def test_a_change_to_the_ground_is_a_sentence(change, text):
    battle = arena(flat(3, 3), "raider@a1", "c3")
    assert tell(GroundChanged(squares=(parse_square("b2"),), change=change), battle).text == text


def test_enemies_still_to_come_are_counted_apart():
    battle = stage(load_map("river-ford"), seed=1)
    assert battle.scenario.standings(battle)[0].text == "Defeat every enemy: 5 left, 3 to come"


def test_an_enemy_that_declines_its_teleport_says_so():
    battle = arena(flat(2, 1) + flat(2, 1), "obispo-sangrado@a1", "b1")
    record = fulminate(battle, "obispo-sangrado", 8)
    assert not record.trail("obispo-sangrado")
    assert "stays put" in record.whys


def test_a_boulder_that_cannot_roll_is_not_said_to_have_moved():
    battle = arena(flat(3, 3), "raider@a3", "b1", objects=[{"kind": "boulder", "at": "c1"}])
    lines = shoving(battle, "boulder", "d1")
    assert lines[1] == "Boulder collides with the edge"


def test_one_pushed_onto_a_pile_is_said_to_end_beside_it():
    battle = arena(flat(4, 1), "raider@b1 raider@c1", "a1")
    near, far = battle.standing("enemy")
    hold(battle, far, new_held(battle, "dead/pile-of-grudges", 1, None, None))
    assert shoving(battle, near.id, "c1")[1] == "Raider A cannot stay on c1, and ends on b1"


def test_a_half_that_is_rejoined_is_not_said_to_be_defeated():
    battle = arena(flat(16, 1), "aswang@a1", "p1")
    events = [event for _ in range(2) for event in fulminate(battle, "aswang").events]
    lines = [line.text for event in events if (line := tell(event, battle))]
    assert "Other Half is rejoined" in lines
    assert not any("Defeated" in line for line in lines)


def test_one_who_is_reborn_keeps_its_old_name_in_what_came_before():
    battle, events = arena(flat(4, 1), "sage@a1", "d1"), []
    battle.listener = events.append
    resolve(deal_hits(battle, battle["sage"], 9, None, "true", cause="a blow"), Autopilot().answer)
    lines = [line.text for line in tell_all(events, battle) if line]
    assert lines[0] == "Sage A takes 9 from a blow: 0 left"
    assert f"Sage A becomes {battle['sage'].name}" in lines
