import pytest

from rules.battle.conditions import hold
from rules.battle.fighter import Held
from tests.rules.gambits.arena import arena, flat, fulminate

GARODA = ("garoda-winghelm", "garoda-wingspear", "garoda-wingcoat")


def give(battle, who, *keys):
    for key in keys:
        hold(battle, battle[who], Held(key, 9))


def used(battle, *satchel):
    battle.satchel = satchel
    return fulminate(battle, "hero").used("hero")


def duel(enemies="raider@b1", discipline="kawal", **keys):
    return arena(flat(12, 3), enemies, "a1", discipline, **keys)


def test_conditioning_is_drunk_only_against_an_element_that_a_near_foe_wields():
    taken = used(duel(), "hot-ginger-tea", "bluepea-drug")
    assert "bluepea-drug" in taken
    assert "hot-ginger-tea" not in taken
    assert "bluepea-drug" not in used(duel("raider@l1"), "bluepea-drug")


def test_an_element_is_borrowed_only_against_one_who_is_vulnerable_to_it():
    battle = duel()
    give(battle, "raider", "water-vulnerability")
    taken = used(battle, "fireflower", "naga-tooth")
    assert "naga-tooth" in taken
    assert "fireflower" not in taken


def test_a_mentala_is_spent_only_on_an_element_that_the_warband_wields():
    taken = used(duel(), "naga-mentala", "turtle-mentala", "turtle-mentala")
    assert taken.count("turtle-mentala") == 1
    assert "naga-mentala" not in taken


@pytest.mark.parametrize("item", ["sugapa", "geomantic-moondrop"])
def test_an_attack_is_sharpened_only_with_a_tough_foe_at_hand(item):
    assert item in used(duel("sentinel@b1"), item)
    assert item not in used(duel("sentinel@l1"), item)


def test_clearsight_is_taken_only_against_cover():
    assert "clearsight-herbs" in used(duel("raider@e1", "tigpana", terrain={"cover": ["e1"]}), "clearsight-herbs")
    assert "clearsight-herbs" not in used(duel("raider@e1", "tigpana"), "clearsight-herbs")


def test_garoda_wings_are_worn_by_one_who_is_hemmed_in():
    battle = duel("raider@b1 raider@a2")
    give(battle, "hero", *(f"anting-anting/{piece}" for piece in GARODA))
    assert "wear-garoda-wings" in used(battle)


def test_a_wounded_sage_surges():
    battle = duel()
    give(battle, "hero", "anting-anting/alampay-makinaadmanon")
    battle["hero"].hp = 2
    assert "sages-surge" in used(battle)


def test_an_escape_waits_for_what_happens_as_the_fulmination_ends():
    battle = arena(flat(12, 3), "raider@l1", "a1 a2", scenario="escort", zones={"escape": ["a1:b1"]})
    battle.place(battle["escort"], battle["hero"].at + 1)
    give(battle, "hero", "anting-anting/butterfly-pewter-staff")
    battle["second"].hp = 1
    assert used(battle) == ["escape"]
    assert (battle["hero"].escaped, battle["escort"].escaped, battle["second"].hp) == (True, True, 2)


def test_a_stance_is_not_dropped_merely_to_take_another():
    battle = duel("raider@e1", "heavenspear")
    hero = battle["hero"]
    hero.techniques, hero.violences = ("heavenspear/hornbill-step", "kawal/kitasambas-shield"), ()
    battle.count("battle", "used hero heavenspear/hornbill-step")
    battle.count("battle", "used hero kawal/kitasambas-shield")
    give(battle, "hero", "stop")
    assert len({"hornbill-step", "kitasambas-shield"} & set(used(battle))) == 1
