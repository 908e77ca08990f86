"""A preview takes everyone to answer as whoever is in that seat would."""

import pytest

from rules.battle.battle import Turn
from rules.battle.choices import Deed
from rules.battle.hand import TakeOver
from rules.battle.table import Table
from rules.board.squares import parse_square
from rules.files.autosaves import saves_in
from rules.files.library import Library, Source
from rules.files.saves import decode
from tests.game.every_throw import played_out
from tests.game.screens.test_later_blows import altered
from tests.game.screens.test_perils import BASH, foreseen, table_with

BODY = "abilities: {hp: 10, brv: 1, fth: 1, pos: 0, res: 0, spd: 3}\ngambits: {die: 6, rows: {1-6: [stride]}}\n"
CHEERING = (
    BODY + "traits: {cheer: {triggers: [{when: attacking, who: allies, may: yes, do: [modify: {attack-teeth: 2}]}]}}"
)
THRIFTY = (
    BODY
    + """
traits: {luck: {triggers: [{when: rolled, by: self, do: [spend: {least: 0, most: misses}, dice: {hits: spent}]}]}}
violences: {jab: {do: [attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}]}}
"""
)
DRENCHING = (
    BODY
    + """
violences:
  scorch:
    do:
      - attack: {reach: melee, element: fire, ability: bravery, target: {any: 1}}
  drench:
    do:
      - attack: {reach: melee, element: water, ability: bravery, target: {any: 1}}
      - attack: {reach: melee, element: fire, ability: bravery}
"""
)


def with_homebrew(text, enemies="{type: raider, at: b2}", more="", warband="kawal"):
    library = Library([Source("enemies", "guest", "guest.yaml", text.encode())])
    return table_with(enemies, more=more, warband=warband, library=library)


def in_the_turn_of(table, who):
    battle = table.history[-1].battle.copy()
    battle.turn, battle[who].self_running = Turn(who), False
    return Table(battle, rolls_by_hand=lambda _: True)


def teeth(table, **seating):
    return foreseen(table, [BASH, "raider"], **seating).odds[0].teeth


def test_the_odds_count_what_a_companion_would_add_unless_the_table_plays_it():
    table = with_homebrew(CHEERING, more="companions: [{type: guest, at: a1}]")
    cheered = teeth(table)
    table.overrule(TakeOver(who="guest", played=True))
    assert cheered == teeth(table) + 2
    assert "Can add: Cheer" in [line.text for line in foreseen(table, [BASH, "raider"]).lines]
    assert teeth(table, empty_chairs={"guest"}) == cheered


def test_the_tokens_of_an_enemy_that_the_umalagad_plays_are_named_and_not_counted():
    table = table_with("{type: raider, at: b2}")
    without = foreseen(table, [BASH, "raider"]).odds[0].chances
    altered(table, "raider", thunderbolts=2, hp=1)
    assert foreseen(table, [BASH, "raider"]).odds[0].chances != pytest.approx(without)
    table.overrule(TakeOver(who="raider", played=True))
    seen = foreseen(table, [BASH, "raider"])
    assert seen.odds[0].chances == pytest.approx(without)
    assert "Raider A may then spend 2 Tokens to take less" in [line.text for line in seen.lines]


def test_the_odds_count_what_the_autopilot_would_pay_to_turn_misses():
    table = in_the_turn_of(with_homebrew(THRIFTY, "{type: guest, at: b2}"), "guest")
    answers, seating = [Deed("guest", "guest/jab"), "kawal"], {"empty_chairs": {"guest"}}
    (unaided,) = played_out(table, answers)
    (aided,) = played_out(table, answers, **seating)
    assert aided[0] < unaided[0]
    assert foreseen(table, answers, **seating).odds[0].chances == pytest.approx(aided)


def test_a_move_that_only_a_hit_offers_does_not_cut_off_the_next_blow():
    jab = "attack: {reach: melee, element: metal, ability: bravery, target: {any: 1}}"
    again = "attack: {reach: melee, element: metal, ability: bravery}"
    text = BODY + f"violences: {{jab: {{do: [{jab}, {{if: target.hit, rush: 1}}, {again}]}}}}"
    table = in_the_turn_of(with_homebrew(text, "{type: guest, at: b2}"), "guest")
    first, second = foreseen(table, [Deed("guest", "guest/jab"), "kawal"]).odds
    assert second.chances == pytest.approx(first.chances)


def test_a_later_blow_allows_for_the_water_freezing():
    def harmless(action, terrain):
        table = with_homebrew(DRENCHING, "{type: guest, at: b2}", f"terrain: {{{terrain}: a2}}")
        return foreseen(in_the_turn_of(table, "guest"), [Deed("guest", f"guest/{action}"), "kawal"]).odds[-1].chances[0]

    on_ice, in_water = harmless("scorch", "frozen"), harmless("scorch", "water")
    assert on_ice < in_water
    assert harmless("drench", "water") == pytest.approx(0.45 * on_ice + 0.55 * in_water)


def test_the_log_says_when_faces_only_stand_in_for_a_count(duel):
    session = duel.screen.session
    session.sitting.real_dice.add("kawal")
    duel.press("Skewer")
    duel.click_square(parse_square("d3"))
    duel.until_asked()
    duel.press("Faces")
    duel.type("=2")
    duel.press("Done")
    assert any("the faces shown are stand-ins" in getattr(event, "text", "") for event in session.table.events)


def test_a_change_of_seats_is_saved_at_once(duel):
    autosaver = duel.screen.session.autosaver

    def saved():
        autosaver.wait()
        return decode(saves_in(autosaver.folder)[0].read_bytes(), "save").sitting

    for label in ("Menu", "Seats and dice", "Real dice"):
        duel.press(label)
    assert saved().real_dice
    duel.press("Ruthless")
    assert saved().temperament == "ruthless"
