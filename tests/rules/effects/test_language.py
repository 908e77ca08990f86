"""Words of the language, each shown on a homebrewed enemy."""

import icepool
import pytest

from rules.battle.actions import take
from rules.battle.muster import Recruit, enlist
from rules.battle.pool import Pool
from rules.board.squares import name_of, parse_square
from rules.files.faults import BadFile
from rules.files.staging import load_map, read_map, set_out, stage

ACT = "{use: act, by: brew}"


def acting(steps):
    return f"traits: {{able: {{actions: [act]}}}}\nactions: {{act: {{do: [{steps}]}}}}\n"


def test_a_stolen_technique_changes_hands_until_the_thief_is_defeated(drill):
    steps = f"""{ACT},
      {{use: kitasambas-shield, by: hero, refused: true}}, {{use: kitasambas-shield, by: brew}},
      {{true-hits: brew, count: 10}}, {{use: kitasambas-shield, by: hero}}"""
    text = acting("borrow: {what: technique, who: enemies, steal: yes}")
    assert drill(text, steps, hero="techniques: [kitasambas-shield]") is None


def test_a_borrowed_trait_stays_with_its_owner_and_can_be_given_back(drill):
    text = "traits: {able: {actions: [act, rue]}}\n"
    text += "actions: {act: {do: [borrow: {what: trait, who: enemies}]}, rue: {do: [give-back]}}"
    lent = "{expect: {brew: {conditions: {kawal/lakapati-guardian: 1}}, hero: {conditions: {lakapati-guardian: 1}}}}"
    back = lent.replace("1", "0", 1)
    assert drill(text, f"{ACT}, {lent}, {{use: rue, by: brew}}, {back}") is None


def test_a_replacement_is_taken_in_place_of_the_basic_action_in_a_gambit(drill):
    text = """
traits: {mighty: {replaces: {deflect: bulwark}}}
actions: {bulwark: {worth: 9, do: [grant: {block: 4}]}}
gambits: {die: 2, rows: {1-2: [deflect]}}"""
    assert drill(text, "{gambit: brew}, {expect: {brew: {block: 4, defends: 0}}}", dice="d2: [1]") is None


def test_an_offered_action_is_paid_for_with_the_spare_beats_of_a_row(drill):
    text = """
traits: {able: {actions: [brace]}}
actions:
  brace: {worth: 9, limit: fulmination, do: [grant: {block: 4}]}
  mend: {worth: 5, do: [gain: {status: regen, stacks: 3}]}
gambits: {die: 2, rows: {1-2: [mend]}}"""
    assert drill(text, "{gambit: brew}, {expect: {brew: {block: 4, statuses: {regen: 2}}}}", dice="d2: [1]") is None


def test_a_formation_cannot_be_broken(drill):
    text, ally = acting("rush: {squares: 1, keeping: allies}"), "ally: {side: enemy, at: b2}"
    steps = "{use: act, by: brew, answers: [a2]}, {use: act, by: brew, answers: [a3]}, {expect: {brew: {at: a3}}}"
    assert drill(text, steps, others=ally) is None
    assert drill(text, "{use: act, by: brew, answers: [b2]}", others="ally: {side: enemy, at: a2}") is None
    far = acting("rush: {squares: 2, keeping: allies}")
    assert (
        drill(far, "{use: act, by: brew, answers: [c3], refused: true}", others="ally: {side: enemy, at: a2}") is None
    )


def test_an_entry_can_bring_its_own_weather(drill):
    text = acting("weather: ashfall") + "conditions: {ashfall: {sort: weather, icon: storm, modifiers: [{spd: -2}]}}"
    assert drill(text, f"{ACT}, {{weather: ashfall}}, {{expect: {{brew: {{spd: 1}}}}}}") is None


def test_named_groups_add_and_subtract_as_groups(drill):
    text = acting("let: {name: foes, be: enemies}, let: {name: all, be: fighters}, true-hits: {who: all - foes}")
    assert drill(text, f"{ACT}, {{expect: {{brew: {{hp: 9}}, hero: {{hp: 10}}}}}}") is None


PICKS = "conditions: {a: {}, b: {}, c: {}, d: {}}\npicks: {gift: {count: 2, of: [a, b, c, d], random: %s}}"


def picks(library, seed=0, wanted=()):
    battle = set_out(load_map("river-ford", library), library)
    battle.seed = seed
    return enlist(battle, Recruit(type="brew", picks=wanted), "enemy").picks


def test_picks_are_those_asked_for_and_then_the_first(brew):
    assert picks(brew(PICKS % "no"), wanted=("d",)) == ("d", "a")


def test_random_picks_follow_the_seed(brew):
    library = brew(PICKS % "yes")
    assert picks(library, 1) == picks(library, 1)
    assert {word for seed in range(12) for word in picks(library, seed)} == set("abcd")


def test_only_an_object_can_word_its_own_card(brew):
    with pytest.raises(BadFile, match="only an object"):
        brew("traits: {sly: {gist: Does things}}").kind("brew")


def test_a_move_can_be_as_long_as_the_one_before(drill):
    steps = "{use: act, by: brew, answers: [east, c1]}, {expect: {brew: {at: c1}, hero: {at: d1}}}"
    assert drill(acting("push: {squares: 2, who: enemies}, rush: moved"), steps) is None


def test_a_granted_condition_triggers_only_for_whoever_has_it(drill):
    text = "traits: {giver: {modifiers: [gift]}}\n"
    text += "conditions: {gift: {triggers: [{when: hurt, who: fighters, do: [grant: {block: 2}]}]}}"
    assert drill(text, "{true-hits: hero, count: 1}, {expect: {brew: {block: 2}, hero: {block: 0}}}") is None


def test_the_odds_of_exploding_teeth_agree_with_icepool():
    tooth = icepool.d10.explode([10], depth=10).map(lambda total: 2 * (total // 10) + (total % 10 >= 6))
    expected = 3 @ tooth
    for hits, chance in enumerate(Pool(teeth=3, guard=0, explode_on=10).odds()):
        assert chance == pytest.approx(float(expected.probability(hits)), abs=1e-9)


def test_a_push_resumes_from_where_a_trigger_left_its_target(drill):
    text = acting("push: {squares: 3, who: enemies}").replace("able: {", "able: {triggers: [SIDESTEP], ")
    sidestep = "{when: enters, who: enemies, moves: forced, limit: battle, do: [teleport: {who: subject}, resume]}"
    steps = "{use: act, by: brew, answers: [east, c3, east]}, {expect: {hero: {at: e3}}}"
    assert drill(text.replace("SIDESTEP", sidestep), steps) is None


def test_leaving_clinging_squares_costs_one_more(drill):
    text = "traits: {roots: {modifiers: [{clinging: self.around, for: enemies}]}}"
    steps = "{stride: hero, path: [c1, d1, e1], refused: true}, {stride: hero, path: [b2, c2]}"
    assert drill(text, steps) is None


def test_a_loss_of_hp_can_be_lessened_after_block(drill):
    text = "traits: {tough: {triggers: [{when: losing-hp, do: [adjust: -1]}]}}\n"
    text += "actions: {act: {do: [grant: {block: 1}, true-hits: {count: 3, who: self}, set-hp: {lose: 2, who: self}]}}"
    assert (
        drill(text.replace("tough: {", "tough: {actions: [act], "), f"{ACT}, {{expect: {{brew: {{hp: 8}}}}}}") is None
    )


def test_a_file_marches_along_its_own_length(drill):
    steps = "{use: act, by: brew, answers: [a2]}, {expect: {brew: {at: a2}, ally: {at: a3}}}"
    assert drill(acting("march: allies"), steps, others="ally: {side: enemy, at: a2}") is None
    blocked = "{use: act, by: brew, answers: [b1]}, {expect: {brew: {at: a2}}}"
    assert drill(acting("march: allies"), blocked, others="ally: {side: enemy, at: a2}")


def test_hindering_terrain_can_be_passed_but_not_ended_on(drill):
    text = acting("terrain: {add: hindering, who: self.around}").replace(
        "able: {", "able: {modifiers: [passes-terrain], "
    )
    steps = f"{ACT}, {{stride: brew, path: [a2], refused: true}}, {{stride: brew, path: [a2, a3]}}"
    assert drill(text, steps + ", {expect: {brew: {at: a3}}}") is None


def test_only_the_first_hazard_of_a_move_is_ignored(drill):
    text = "traits: {able: {actions: [act], modifiers: [ignores-first-hazard]}}\n"
    text += "actions: {act: {do: [terrain: {add: [difficult, dangerous], who: squares}]}}"
    text = text.replace("who: squares}", "who: squares}, defeat: enemies")  # Or the Kawal would punish the Stride.
    too_far = "{stride: brew, path: [a2, b2, c2], refused: true}"
    assert (
        drill(text, f"{ACT}, {too_far}, {{use: stride, by: brew, answers: [c2]}}, {{expect: {{brew: {{hp: 9}}}}}}")
        is None
    )


def test_a_fighter_wields_the_elements_of_its_attacks(drill):
    text = acting("true-hits: {who: enemies.wields(earth)}, true-hits: {count: 2, who: enemies.wields(water)}")
    assert drill(text, f"{ACT}, {{expect: {{hero: {{hp: 9}}}}}}") is None


def test_one_of_a_whole_terrain_of_origins_is_asked_for_again_if_it_reaches_nothing(brew):
    text = "traits: {able: {actions: [act], modifiers: [{origins: terrain(water)}]}}\n"
    text += "actions: {act: {do: [terrain: {add: hazy, target: {square: 1, range: 1, where: it.bare}}]}}"
    library = brew(text)
    rows = ("0 " * 10 + r"\n") * 10
    lake = f'{{elevation: "{rows}", terrain: {{water: "a1:h10"}}, enemies: {{type: brew, at: j1}}, warband: kawal}}'
    battle = stage(read_map(lake.encode(), "lake", library), library=library)
    act = take(battle, battle["brew"], library.action("brew/act"))
    assert parse_square("a1") in next(act).options
    again = act.send(parse_square("a1"))
    assert {name_of(option)[0] for option in again.options if option != "brew"} == {"h"}
    assert parse_square("i5") in act.send(parse_square("h5")).options


def test_a_bare_attack_has_no_rider_but_its_other_triggers_fire(drill):
    text = """
traits:
  venom:
    modifiers: [bare-attack]
    triggers: [{when: attack-ends, rider: yes, do: [inflict: bleed]}, {when: attack-ends, do: [gain: protect]}]
"""
    steps = "{attack: hero, by: brew}, {expect: {hero: {statuses: {}}, brew: {statuses: {protect: 1}}}}"
    assert drill(text, steps, hero="pos: 0", dice="d10: [1, 1, 1]") is None


def test_a_use_that_waits_refuses_the_terms_that_it_could_not_keep(brew):
    library = brew("actions: {late: {do: [use: {action: shove, waits: yes, with: skewering}]}}")
    assert "can have only an `action`" in library.faults()[0].problem
