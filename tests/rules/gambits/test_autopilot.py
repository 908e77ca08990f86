import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from rules.battle.actions import why_not
from rules.battle.events import Gained
from rules.battle.forcing import plan_shove
from rules.battle.muster import Recruit, enlist, ready_made
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.library import shipped
from rules.files.staging import Lineup, load_map, stage
from rules.gambits.appraisal import Appraiser
from rules.gambits.autopilot import Autopilot
from rules.gambits.shoving import best_shove
from rules.gambits.stakes import Stakes
from tests.rules.gambits.arena import arena, flat, fulminate
from tools.simulator import Trial, simulate
from tools.wear import state_of


def choices(seed):
    table = Table(stage(load_map("river-ford"), seed=seed))
    while table.choice:
        answer = Autopilot().answer(table.choice)
        yield table, answer
        table.answer(answer)


def test_a_battle_rebuilt_at_any_choice_is_answered_alike():
    for table, answer in choices(seed=1):
        assert Autopilot().answer(table.trial().choice) == answer


def test_choosing_changes_nothing():
    for table, _ in choices(seed=2):
        before = state_of(table.battle), len(table.events)
        Autopilot("ruthless").answer(table.choice)
        assert (state_of(table.battle), len(table.events)) == before


def test_no_choice_sees_a_die_before_it_is_rolled(monkeypatch):
    for table, answer in choices(seed=3):
        with monkeypatch.context() as patch:
            patch.setattr(type(table.battle), "throw", None)
            assert Autopilot().answer(table.choice) == answer


def test_a_seed_gives_the_same_battles_whatever_the_order_of_sets():
    command = [sys.executable, "-m", "tools", "simulate", "river-ford", "--battles", "1", "--legend", "4", "--json"]
    root = Path(__file__).parents[3]
    outputs = {
        subprocess.check_output(command, cwd=root, env=os.environ | {"PYTHONHASHSEED": hashing}) for hashing in "12"
    }
    assert len(outputs) == 1


def test_at_legend_8_the_autopilot_uses_nine_in_ten_of_its_techniques():
    library, keys = shipped(), ("kawal", "mangangayaw", "tigpana", "makinaadmanon")
    trial = Trial(load_map("river-ford"), Lineup([ready_made(library, key, 8) for key in keys], legend=8), seed=1)
    uses = sum((tally.uses for tally in simulate(trial, 8, jobs=1)), Counter())
    techniques = [name for key in keys for name in library.discipline(key).techniques]
    assert len([name for name in techniques if not uses[name]]) <= len(techniques) / 10


def test_a_technique_of_stated_worth_is_not_used_on_nobody():
    battle = arena(flat(30, 1), "raider@ad1", "a1", discipline="sarimanok-knight")
    assert "smite" not in fulminate(battle, "hero").used("hero")


def test_a_second_smite_on_one_foe_is_of_another_kind():
    battle = arena(flat(9, 9), "sentinel@e5", "d5", discipline="sarimanok-knight")
    record = fulminate(battle, "hero")
    assert record.used("hero").count("smite") == 2
    assert sum("smite" in event.condition for event in record.of(Gained, "sentinel")) == 2


def test_a_wall_cannot_be_crafted_where_every_side_has_one():
    walls = [{"at": "a1", "side": side} for side in ("east", "south")]
    battle = arena(flat(9, 9), "raider@i9", "a1", discipline="warsmith", walls=walls)
    crafting = battle.content.action("warsmith/wall-crafting-technique")
    assert why_not(battle, battle["hero"], crafting, free=True) == "there is no room for a wall"


def test_a_lancer_does_not_tow_a_friend_into_its_crocodiles_jaws():
    battle = arena(flat(20, 1), "raider@t1", "b1 a1", discipline="buwaya-lancer")
    record = fulminate(battle, "hero")
    assert record.trail("hero")
    assert battle["second"].hp == battle["second"].max_hp


_GUARDING = {"companions": [{"type": "balyan", "id": "seer", "at": "d1"}], "losses": [{"protect": "seer"}]}


@pytest.mark.parametrize(
    ("enemy", "goals", "in_bulu"),
    [("raider@c1", {}, {"hero", "raider"}), ("raider@t1", {}, set()), ("raider@t1", _GUARDING, {"hero", "seer"})],
)
def test_a_kawal_vows_itself_to_no_friend_but_one_that_it_must_protect(enemy, goals, in_bulu):
    battle = arena(flat(20, 1), enemy, "b1 a1", **goals)
    hero = battle["hero"]
    hero.violences, hero.enlightenment, battle.rhythm.strike = (), "kawal/rudrakashas-vow", 3
    hero.techniques = (hero.enlightenment,)
    fulminate(battle, "hero")
    assert {each.id for each in battle.fighters.values() if each.held("kawal/bulu")} == in_bulu


def test_an_enemy_wastes_no_blow_on_a_ball_that_nothing_breaks():
    battle = arena(flat(30, 2), "raider@a1", "ad1", discipline="starshooter")
    ball = enlist(battle, Recruit(type="starshooter/ball"), "kadungganan", owner=battle["hero"])
    battle.place(ball, parse_square("i2"))
    assert not fulminate(battle, "raider", 1).attacked("raider")


@pytest.mark.parametrize(("discipline", "pulls"), [("kawal", True), ("buwaya-lancer", False)])
def test_a_friend_is_pulled_toward_the_fight_but_not_in_to_be_bitten(discipline, pulls):
    battle = arena(flat(12, 1), "raider@l1", "c1 a1", discipline=discipline)
    hero, friend = battle["hero"], battle["second"]
    friend.conditions = ()
    battle.reindex(friend)
    pull = plan_shove(battle, friend, "pull", 1, hero.squares)
    assert (best_shove(Appraiser(Stakes(battle, "kadungganan")), friend, pull, hero).worth > 0) is pulls


def knowing_only(technique, enemies, rows=1):
    battle = arena(flat(20, rows), enemies, "a1", discipline=technique.split("/")[0])
    battle["hero"].violences, battle["hero"].techniques = (), (technique,)
    return battle


def test_a_summon_has_no_room_where_fighters_fill_every_square():
    battle = knowing_only("warsmith/guardian-lion", "raider@b1")
    lion = battle.content.action("warsmith/guardian-lion")
    assert why_not(battle, battle["hero"], lion, free=True) == "there is no room"
    battle.place(battle["raider"], parse_square("c1"))
    assert why_not(battle, battle["hero"], lion, free=True) is None


def test_a_stance_is_entered_once():
    battle = knowing_only("warspeaker/hibiscus-laughs-sutra", "raider@b1")
    assert fulminate(battle, "hero").used("hero").count("hibiscus-laughs-sutra") == 1


@pytest.mark.parametrize(("enemies", "does"), [("raider@t1", False), ("raider@b1 hunter@c1", True)])
def test_a_warspeaker_dominates_only_one_who_has_a_foe_to_strike(enemies, does):
    battle = knowing_only("warspeaker/beyond-royalty-implicature", enemies)
    assert ("beyond-royalty-implicature" in fulminate(battle, "hero").used("hero")) is does


def test_a_jade_naga_is_not_paid_for_with_nowhere_worth_laying_it():
    assert "jade-naga" not in fulminate(knowing_only("warsmith/jade-naga", "raider@t1"), "hero").used("hero")


def test_both_ends_of_a_rip_are_opened():
    battle = knowing_only("bladeweaver/surat-wanang", "raider@c1", rows=9)
    fulminate(battle, "hero")
    assert [field.key for field in battle.fields.values()] == ["bladeweaver/rip"] * 2
