from game.battle.sheets import calling_of, state_chips
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.board.squares import parse_square
from tests.rules.gambits.arena import arena, flat


def test_pointing_at_a_fighter_outlines_its_auras_until_an_action_is_picked_up(duel, monkeypatch):
    scenes = []
    monkeypatch.setattr(duel.screen.view, "draw", lambda _, scene: scenes.append(scene))
    duel.screen.put_cursor(parse_square("c3"), "kawal")
    duel.wait()
    assert [aura.label for aura in scenes[-1].marks.auras] == ["Perfect Lokapala Shield · Lakapati Guardian"]
    duel.press("Skewer")
    duel.screen.put_cursor(parse_square("c3"), "kawal")
    duel.wait()
    assert not scenes[-1].marks.auras


def test_a_condition_tells_who_gave_it_and_any_unusual_duration(duel):
    battle = duel.screen.session.table.battle.copy()
    hold(battle, battle["kawal"], Held("provoke", lasts="source-next-end", source="raider"))
    *_, (_, _, _, tip) = state_chips(battle, battle["kawal"])
    assert tip().body.endswith("Given by Raider A. Lasts until the giver's next Fulmination ends.")


def tips_on(battle, who):
    return {text: tip().body for _, text, _, tip in state_chips(battle, battle[who])}


def test_a_sheet_lists_what_an_aura_lends_only_while_it_reaches(player):
    near, far = (tips_on(arena(flat(6, 2), "busaw@a1", at), "hero") for at in ("c1", "f1"))
    assert near["Eviscerate"].endswith("For as long as Corpse Eater grants it.")
    assert not far


def test_a_stance_tells_the_upgrades_that_go_with_it(player):
    battle = arena(flat(3, 1), "raider@a1", "c1")
    for key in ("demon-flame-stance", "demon-speed"):
        hold(battle, battle["hero"], Held(f"mangangayaw/{key}"))
    assert "You have SPD+2" in tips_on(battle, "hero")["Demon Flame Stance"]


def test_a_summon_names_its_owner(player):
    battle = arena(flat(3, 1), "raider@a1", "c1")
    battle["raider"].owner = "hero"
    assert "Belongs to hero" in calling_of(battle, battle["raider"])
