import pytest
from msgspec.structs import replace

from rules.battle.muster import ready_made
from rules.battle.sets import sets_of, whole_sets
from rules.files.library import shipped
from rules.files.staging import Lineup, load_map, stage
from rules.warband import growth, legality
from rules.warband.growth import at_random, complete, forget, learn, rise, switch
from rules.warband.legality import problems

LIBRARY = shipped()
CORAL = ("coral-blades", "coral-plate", "coral-kupya")


def is_legal(sheet):
    return not any(problem.illegal for problem in problems(LIBRARY, sheet))


def kawal(legend=0, **changes):
    return replace(ready_made(LIBRARY, "kawal", legend), **changes)


@pytest.mark.parametrize("discipline", LIBRARY.names("disciplines"))
def test_a_ready_made_is_legal_and_whole_at_every_legend(discipline):
    for legend in range(9):
        assert problems(LIBRARY, ready_made(LIBRARY, discipline, legend)) == []
    assert ready_made(LIBRARY, discipline, 7).anting_anting == LIBRARY.discipline(discipline).ready_made.anting_anting


def test_a_random_kadungganan_is_legal_and_whole_and_follows_its_seed():
    for seed in range(90):
        assert problems(LIBRARY, at_random(LIBRARY, seed, seed % 9)) == []
    assert at_random(LIBRARY, 5, 4) == at_random(LIBRARY, 5, 4) != at_random(LIBRARY, 6, 4)


@pytest.mark.parametrize(
    ("legend", "changes", "why"),
    [
        (0, {"abilities": {"brv": 6}}, "Has 3 ability points, and Legend 0 gives 2"),
        (8, {"abilities": {"brv": 8}}, "BRV is 8"),
        (0, {"abilities": {"brv": 5, "fth": 2}}, "FTH is 2"),
        (0, {"alignments": {"fire": 2, "air": 2}}, "begin as 2, 1, 1, 0 and 0"),
        (0, {"alignments": {"fire": 3, "air": 1, "water": 1}}, "Has 5 Alignment points"),
        (8, {"alignments": {"fire": 7, "air": 1, "water": 1}}, "Fire is 7"),
        (0, {"techniques": ("kitasambas-shield", "imawasuras-lance")}, "needs Krishawisu's Hammer first"),
        (0, {"techniques": ("kitasambas-shield", "siga")}, "both Techniques come from one's own Discipline"),
        (1, {"techniques": ("siga", "baha")}, "Knows no Kawal Technique"),
        (1, {"techniques": ("kitasambas-shield", "siga", "owl-dance", "healing-spell")}, "No two Techniques share"),
        (0, {"techniques": kawal(1).techniques[:3]}, "Has 3 Techniques"),
        (5, {"unequipped": ()}, "12 Techniques are equipped"),
        (1, {"enlightenment": "rudrakashas-vow"}, "Rudrakasha's Vow needs"),
        (2, {"anting_anting": CORAL}, "with 2 slots"),
        (3, {"beyond": 1}, "past Legend 8"),
    ],
)
def test_what_is_illegal_is_named_with_the_reason(legend, changes, why):
    (found,) = [problem.text for problem in problems(LIBRARY, kawal(legend, **changes)) if problem.illegal]
    assert why in found


def test_anting_anting_found_in_the_story_are_legal_while_they_have_slots_or_are_stowed():
    assert problems(LIBRARY, kawal(0, anting_anting=CORAL[:2], stowed=CORAL[2:])) == []


def test_rising_leaves_what_it_earns_to_be_chosen():
    risen = rise(kawal())
    assert is_legal(risen)
    assert [problem.text.removesuffix(" left to choose.") for problem in problems(LIBRARY, risen)] == [
        "1 ability point",
        "1 Alignment point",
        "2 Techniques",
        "1 Anting-Anting",
    ]
    whole = complete(LIBRARY, risen, seed=1)
    assert problems(LIBRARY, whole) == []
    assert whole.techniques[:2] == risen.techniques


def test_past_legend_8_a_rise_earns_one_technique_only():
    risen = rise(kawal(8))
    assert risen.legend == 8
    assert [problem.text for problem in problems(LIBRARY, risen)] == ["1 Technique left to choose."]


def test_a_switch_keeps_the_techniques_and_the_person_and_needs_a_technique_of_the_new_discipline():
    sheet = kawal(2)
    switched = switch(LIBRARY, sheet, "makinaadmanon")
    assert switched.techniques == sheet.techniques
    assert growth.look_of(LIBRARY, switched)["skin"] == growth.look_of(LIBRARY, sheet)["skin"]
    assert is_legal(switched)
    assert not is_legal(switch(LIBRARY, sheet, "tigpana"))


@pytest.mark.parametrize("discipline", LIBRARY.names("disciplines"))
def test_a_switch_changes_nothing_of_the_body(discipline):
    before, after = (growth.look_of(LIBRARY, sheet) for sheet in (kawal(), switch(LIBRARY, kawal(), discipline)))
    body = ("body", "head", "hair", "skin", "hair-colour", "eyes", "ink")
    assert list(map(after.get, body)) == list(map(before.get, body))


def test_the_fifth_technique_brings_the_enlightenment_and_forgetting_it_takes_it_away():
    sheet = learn(LIBRARY, rise(kawal(1)), "kedatupatyas-imposition")
    assert sheet.enlightenment == "rudrakashas-vow"
    assert forget(LIBRARY, sheet, "kedatupatyas-imposition").enlightenment == ""


def test_an_eleventh_technique_is_learned_unequipped():
    assert learn(LIBRARY, rise(kawal(4)), "owl-dance").unequipped == ("owl-dance",)


@pytest.mark.parametrize(
    ("satchel", "faults"),
    [
        (["sugapa"] * 3 + ["fireflower", "geomantic-moondrop"], 0),
        (["sugapa"] * 4, 1),
        (["geomantic-moondrop"] * 2, 1),
        (["sugapa", "fireflower"] * 3, 1),
    ],
)
def test_a_warband_carries_five_consumables_three_alike_and_one_moondrop(satchel, faults):
    assert len(legality.satchel_problems(LIBRARY, satchel)) == faults


def test_there_are_seven_sets_and_any_three_coral_pieces_make_one():
    assert len(sets_of(LIBRARY)) == 7
    assert whole_sets(LIBRARY, kawal(3, anting_anting=CORAL)) == ["anting-anting/coral-knight"]
    assert whole_sets(LIBRARY, kawal(3, anting_anting=CORAL[:2])) == []


def test_ready_mades_of_one_discipline_have_different_names_in_battle():
    battle = stage(load_map("river-ford"), Lineup([kawal()] * 3))
    assert [fighter.name for fighter in battle.standing("kadungganan")] == ["Dagna", "Dagna II", "Dagna III"]
