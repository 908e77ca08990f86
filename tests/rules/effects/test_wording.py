"""Cards read as a rulebook would."""

import re

import pytest

from rules.effects.cards import action_card, condition_card
from rules.files.faults import BadFile
from rules.files.library import SHELVES, shipped

NOTES = """conditions:
  swift: {lasts: next-end, modifiers: [{spd: 2}]}
  rage: {sort: counter}
  shouted: {note: has already shouted}
  louder: {part-of: rage, note: the shout also Stuns}
  chorus: {sort: item}
"""


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ("push: 1 + teeth(7)", "Push the target 1 square (+1 per 7+ on the Attack Teeth)."),
        ("heal: {who: allies.adjacent.staggered}", "Heal each adjacent Staggered ally for 1 HP."),
        ("heal: {amount: self.max-hp / 2, who: self}", "Heal half your full HP."),
        ("inflict: stop, inflict: bleed", "Inflict Stop and Bleed on the target."),
        ("spend: rage, rush: 2", "Spend 1 Rage to Rush 2."),
        ("gain: swift", "Gain SPD+2 until your next Fulmination ends."),
        ("gain: {status: extra-tooth, stacks: 2}", "Gain +2d on your next attack."),
        ("{if: not enemies.within(2), rush: 1}", "If no enemy is in burst 2, Rush 1."),
        ("{if: not (self.has(stop) or self.has(slow)), rush: 1}", "If you do not have Stop or Slow, Rush 1."),
        (
            "{if: not (self.has(stop) and self.staggered), rush: 1}",
            "If you do not have Stop or are not Staggered, Rush 1.",
        ),
        ("{by: allies.adjacent, may: yes, rush: 1}", "Each adjacent ally may Rush 1."),
        (
            "choose: {target: {ally: 1, where: it.critical}}, {if: not targets, stop: }, heal: 2",
            "Choose 1 adjacent Critical ally. Heal the target for 2 HP.",
        ),
        (
            "{if: not self.has(shouted), rush: 1}, gain: [shouted, rage]",
            "If you have not already shouted, Rush 1. Gain 1 Rage.",
        ),
        ("{if: self.has(shouted), remove: shouted, else: [rush: 1]}", "If you have not already shouted, Rush 1."),
        ("gain: louder, {if: self.has(louder), inflict: stun}", "The shout also Stuns."),
        ("{if: allies.adjacent, heal: {who: allies.adjacent}}", "Heal each adjacent ally for 1 HP."),
        (
            "{if: allies.adjacent, do: [heal: {who: allies.adjacent}, rush: 1]}",
            "If an ally is adjacent, heal each adjacent ally for 1 HP and Rush 1.",
        ),
        (
            "rush: {squares: 3, through: [{if: target.among(enemies), hits: 1}]}",
            "Rush 3, and inflict 1 Hit on each enemy moved through.",
        ),
        ("teleport: {to: terrain(water) + terrain(hazy)}", "Teleport to a square of water or hazy terrain."),
        (
            "either: {A: [gain: bleed, rush: 1], B: [heal: 1]}",
            "Choose one: suffer Bleed and Rush 1; or heal the target for 1 HP.",
        ),
        (
            "either: {A: [inflict: bleed], B: [inflict: stop]}",
            "Choose one: inflict Bleed on the target; or inflict Stop on the target.",
        ),
        (
            "either: {A: [attack: {ability: bravery}], B: [attack: {ability: faith}]}",
            "Make a melee metal Bravery or Faith attack on the target.",
        ),
        ("hits: dice(6) + dice(10)", "Deal the target 1 Hit per 6+ rolled (a 10 counts twice)."),
        ("{if: kadungganan - target, rush: 1}", "If there is a Kadungganan other than the target, Rush 1."),
        (
            "teleport: {to: around((objects + enemies).has(bleed))}",
            "Teleport to a square adjacent to an object or enemy with Bleed.",
        ),
        (
            "modify: {grants: ignores-first-hazard}",
            "Make the target ignore the first square of difficult or dangerous terrain.",
        ),
    ],
)
def test_steps(brew, steps, text):
    library = brew(NOTES + f"actions: {{act: {{do: [{steps}]}}}}")
    assert str(action_card(library, library.action("brew/act"))) == text


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("modifiers: [{attack-teeth: 1, if: attack.ranged}]", "Your ranged attacks have +1d."),
        (
            "modifiers: [{grants: dullness, incoming: yes, if: attack.melee}]",
            "Melee attacks against you have Dullness.",
        ),
        ("modifiers: [{pos: 1, for: allies.within(2)}]", "Allies in burst 2 have POS+1."),
        ("modifiers: [{grants: cover, if: not self.lit}]", "You have cover unless you are in a light."),
        (
            "triggers: [{when: attacked, of: melee, may: yes, do: [hits: {who: other}]}]",
            "When you have been attacked with a melee attack, you may inflict 1 Hit on the attacker.",
        ),
        (
            "triggers: [{when: gained, who: enemies.adjacent, of: boon, limit: strike, do: [push: 1]}]",
            "Once per Strike, when an adjacent enemy gains a Boon, push that enemy 1 square.",
        ),
        ("modifiers: [{grants: flies, if: of(rush)}]", "You fly over terrain and enemies in a Rush."),
        (
            "triggers: [{when: moving, may: yes, do: [cancel, teleport: amount]}]",
            "When you are about to Stride, you may instead teleport as far.",
        ),
        (
            "triggers: [{when: hurt, do: [gain: shouted]}, {when: targeted, if: attack.fire, do: [cancel]}]",
            "When you are targeted by a fire attack, cancel the attack.",
        ),
        (
            "modifiers: [{grants: chorus, if: self.has(swift) and self.has(rage)}, {spd: 1}]",
            "You have SPD+1. Set: Swift and Rage together give Chorus.",
        ),
    ],
)
def test_conditions(brew, rules, text):
    library = brew(NOTES + f"traits: {{knack: {{{rules}}}}}")
    assert str(condition_card(library, library.condition("brew/knack"))) == text


def test_a_counter_that_is_called_after_its_trait_is_explained_on_its_card(brew):
    library = brew(
        "traits: {fury: {triggers: [{when: hurt, do: [gain: heat]}]}}\n"
        "conditions: {heat: {name: Fury, sort: counter, modifiers: [{spd: 1, if: stacks >= 2}]}}"
    )
    assert str(condition_card(library, library.condition("brew/fury"))) == (
        "When you are hurt, gain 1 Fury. You have SPD+1 if you have 2 or more Fury."
    )


def test_a_long_card_gives_each_rule_a_paragraph_and_is_one_line_as_text(brew):
    triggers = ", ".join(f"{{when: hurt, if: self.hp = {hp}, do: [rush: {hp}]}}" for hp in range(1, 9))
    library = brew(f"traits: {{knack: {{triggers: [{triggers}]}}}}")
    card = condition_card(library, library.condition("brew/knack"))
    assert card.body.splitlines()[-1] == "When you are hurt and have 8 HP, Rush 8."
    assert str(card) == " ".join(card.body.splitlines())


def test_a_name_is_never_taken_for_a_template(brew):
    library = brew("conditions: {heat: {name: '[Big] {x}', sort: counter, modifiers: [{spd: 1, if: stacks >= 2}]}}")
    assert "2 or more [Big] {x}" in str(condition_card(library, library.condition("brew/heat")))


def test_an_actions_note_opens_its_card_and_the_steps_still_follow(brew):
    library = brew("actions: {act: {note: get out of the way, do: [rush: 2]}}")
    assert action_card(library, library.action("brew/act")).body == "Get out of the way. Rush 2."


def test_an_upgrade_says_only_what_it_changes(brew):
    library = brew(
        "actions: {act: {do: [hits: {target: {line: 2}}], upgrades: {long: {change: [hits: {target: {line: 4}}]}}}}"
    )
    assert action_card(library, library.action("brew/act")).upgrades == {
        "long": "Long (+1 Beat): Line 4 instead of line 2."
    }


def test_no_card_that_ships_has_a_slip_of_grammar():
    library, slips = shipped(), []
    slip = re.compile(
        r"[{}|\0]|  |\b(the|an?|of|on|to|HP) \1\b|\b(no|an?) (the|its|your?)\b"
        r"|\byou's|\ba [aeio]|(^|[.,] )[Yy]ou (is|has)\b"
    )
    for entry in (library.entry(name) for shelf in SHELVES if shelf != "core" for name in library.names(shelf)):
        sections = (getattr(entry, name, {}) for name in ("actions", "violences", "techniques", "enlightenment"))
        cards = [action_card(library, action) for section in sections for action in section.values()]
        cards += [condition_card(library, each) for each in (entry.traits | entry.conditions).values()]
        slips += [(entry.key, card.title, found[0]) for card in cards if (found := slip.search(str(card)))]
    assert slips == []


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("do: [{rush: 2, reads: dart 2 squares}, heal: 1]", "dart 2 squares and heal the healer for 1 HP"),
        ("do: [{let: {name: foe, be: other}, reads: ''}, rush: 2]", "Rush 2"),
        ("may: yes, do: [cancel, rush: 2], reads: duck", "you may duck"),
        ("do: [heal: {who: {is: allies.within(2), reads: ally nearby}}]", "heal each ally nearby for 1 HP"),
        ("do: [rush: {squares: {is: self.spd - 1, reads: your pace}}]", "Rush up to your pace"),
        ("do: [{if: {is: self.staggered or self.has(stop), reads: you reel}, rush: 1}]", "if you reel, Rush 1"),
        ("if: {is: self.hp, reads: ''}, do: [rush: 1]", "Rush 1"),
    ],
)
def test_a_part_can_have_words_of_its_own_and_the_rest_is_still_written(brew, rules, text):
    library = brew(f"traits: {{knack: {{triggers: [{{when: healed, {rules}}}]}}}}")
    body = condition_card(library, library.condition("brew/knack")).body
    assert body == f"When you are healed, {text}."


@pytest.mark.parametrize(
    "rules",
    [
        "do: [{rush: 3, reads: dart 2 squares}]",
        "do: [rush: 3], reads: dart 2 squares",
        "if: {is: self.hp < 3, reads: you have under 2 HP}, do: [rush: 2]",
    ],
)
def test_words_of_its_own_cannot_hold_a_number_that_the_rule_does_not(brew, rules):
    with pytest.raises(BadFile, match=r"brew\.yaml:2: 'reads' says 2, and its rule does not"):
        brew(f"traits: {{knack: {{triggers: [{{when: healed, {rules}}}]}}}}").entry("brew")


def test_a_formula_with_words_of_its_own_works_as_it_did(drill):
    jab = "violences: {jab: {do: [hits: {who: {is: enemies.adjacent, reads: neighbour}}]}}"
    assert drill(jab, "{use: jab, by: brew}, expect: {hero: {hp: 9}}") is None


def test_the_glossary_explains_only_what_such_words_name(brew):
    library = brew(
        "conditions: {shown: {sort: boon, modifiers: [spd: 1]}, tally: {sort: counter, note: counts}}\n"
        "actions: {act: {do: [{gain: [shown, tally], reads: gain Shown}]}}"
    )
    assert list(action_card(library, library.action("brew/act")).terms) == ["Shown"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("anting-anting/coral-blades", "you may trade any of its Hits for a stack of Bleed or Water Vulnerability"),
        ("anting-anting/garoda-wingspear", "+1d against the Combo Breaker if it is your second attack"),
        ("mender/soul-bond", "lose HP, be healed, be moved by force, or gain any condition but Soul Bond, pass it on"),
    ],
)
def test_a_run_of_rules_that_english_has_words_for_is_said_in_them(key, words):
    library = shipped()
    assert words in condition_card(library, library.condition(key)).body
