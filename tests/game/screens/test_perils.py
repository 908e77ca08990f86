"""What is foretold of a push, before the attack that makes it and while it is aimed."""

import pytest

from game.battle.forecast import Forecast, forecast
from game.battle.seating import Seating
from rules.battle.battle import Turn
from rules.battle.choices import Deed, Roll
from rules.battle.conditions import hold
from rules.battle.events import Collided, Moved
from rules.battle.fighter import Held
from rules.battle.table import Table
from rules.board.squares import name_of, parse_square
from rules.files.library import shipped
from rules.files.staging import read_map, stage
from rules.pausing import at_once

BASH = Deed("kawal", "kawal/shield-bash")
THEN = "Then: Push Raider A up to 1, or 5 with the best dice"


def table_with(enemies, row="0 0 0 0 0 0 0 0 0 0 0 0", more="", warband="kawal", library=None):
    """Three rows, with the warband on a2. Its push can go on along the middle one, or at the edge."""
    sides = f"zones: {{kadungganan: a2}}, warband: {warband}, enemies: [{enemies}]"
    text = f'{{elevation: "{row}\\n{row}\\n{row}", {sides}, {more}}}'
    library = library or shipped()
    battle = stage(read_map(text.encode(), "lane", library), library=library)
    battle.rhythm.strike, battle.rhythm.open, battle.turn = 1, True, Turn(warband)
    return Table(battle, rolls_by_hand=lambda _: True)


def foreseen(table, answers, habits=None, **seating):
    return at_once(forecast(table, answers, Seating(table.battle, habits or {}, **seating), Forecast()))


def told(table, target="raider"):
    return [line.text for line in foreseen(table, [BASH, target]).lines]


def aimed(table, target, *path):
    """After a Shield Bash that misses."""
    table.answer(BASH)
    table.answer(target)
    while isinstance(table.choice, Roll) or getattr(table.choice, "kind", "") == "tokens":
        table.answer([1] * table.choice.count if isinstance(table.choice, Roll) else 0)
    return foreseen(table, [tuple(map(parse_square, path))])


def test_an_attack_foretells_what_its_push_could_strike():
    table = table_with("{type: raider, at: b2}, {type: witch, at: d2}")
    seen = foreseen(table, [BASH, "raider"])
    # 1, and 1 more for each 7+ on the Kawal's four Teeth.
    assert [line.text for line in seen.lines] == [
        THEN,
        "Push 2 or more toward d2: collides with Witch B (1 damage each)",
        "Push 2 or more: collides with the edge (1 damage)",
    ]
    assert name_of(seen.sketch.ghosts["raider"]) == "c2"
    assert [tuple(map(name_of, pair)) for pair in seen.sketch.collisions] == [("c2", "d2")]
    assert table.battle["witch"].hp == table.battle["witch"].max_hp


@pytest.mark.parametrize(
    ("row", "more", "line"),
    [
        ("0 0 0 0 0", "terrain: {chasm: d2}", "Push 2 or more toward d2: 35% to fall into the chasm"),
        ("0 0 0 0 0", "terrain: {burning: c2}", "Push 1 or more toward c2: burning terrain (1 damage)"),
        ("3 3 0 0 0", "", "Push 1 or more toward c1: a fall of 3 (3 damage)"),
        ("0 0 2 2 2", "", "Push 1 toward c1: collides with higher ground (1 damage)"),
    ],
)
def test_the_likeliest_peril_comes_first(row, more, line):
    assert told(table_with("{type: raider, at: b2}", row, more))[:2] == [THEN, line]


def test_poise_is_said_to_stop_a_push_and_no_ghost_is_drawn():
    table = table_with("{type: raider, at: b2, rank: chief}", more="terrain: {chasm: c2}")
    assert told(table) == [THEN, "Raider A's Poise stops that"]
    assert not foreseen(table, [BASH, "raider"]).sketch.ghosts
    assert not aimed(table, "raider", "c2").sketch.ghosts


def test_one_with_stability_will_not_budge():
    table = table_with("{type: raider, at: b2}, {type: witch, at: c2}")
    hold(table.battle, table.battle["raider"], Held("stability"))
    table = Table(table.battle.copy(), rolls_by_hand=lambda _: True)
    assert told(table) == [THEN, "Raider A will not budge"]
    seen = aimed(table, "raider", "c2")
    assert ([line.text for line in seen.lines], seen.sketch.collisions) == (["Raider A does not budge"], [])


def test_no_chasm_is_foretold_for_one_that_cannot_fall_into_it():
    table = table_with("{type: reaper, at: b2}", more="terrain: {chasm: c2}")
    assert told(table, "reaper")[1:] == ["Push 2 or more: collides with the edge (1 damage)"]
    assert not aimed(table, "reaper", "c2").sketch.ghosts


def test_a_ghost_stands_in_the_chasm_that_is_to_be_rolled_for():
    seen = aimed(table_with("{type: raider, at: b2}", more="terrain: {chasm: c2}"), "raider", "c2")
    assert (seen.lines[-1].text, name_of(seen.sketch.ghosts["raider"])) == ("35% to fall into the chasm", "c2")


def test_a_boulders_ghost_stands_where_it_stops_rolling():
    table = table_with("{type: raider, at: l1}", more="objects: [{kind: boulder, at: b2}], terrain: {blocking: g2}")
    assert "Any push toward g2: collides with the terrain (2 damage)" in told(table, "boulder")
    assert name_of(aimed(table, "boulder", "c2").sketch.ghosts["boulder"]) == "f2"


def test_a_large_fighter_is_said_to_go_toward_what_it_strikes():
    table = table_with("{type: raider, at: b1, size: 2}, {type: witch, at: e2}")
    assert "Push 2 or more toward e2: collides with Witch B (1 damage each)" in told(table)


def test_one_that_barges_is_foretold_to_collide_on_its_way():
    table = table_with("{type: juggernaut, at: b2, size: 1}, {type: witch, at: c2}")
    assert any("toward c2: collides with Witch B" in line for line in told(table, "juggernaut"))


def test_an_area_with_targets_to_pick_gives_their_odds_and_foretells_each_pull():
    table = table_with("{type: raider, at: c2}, {type: witch, at: c1}", warband="murderglave")
    table.battle["murderglave"].techniques += ("murderglave/scarlet-edge-of-love",)
    table = Table(table.battle.copy(), rolls_by_hand=lambda _: True)
    table.answer(Deed("murderglave", "murderglave/scarlet-edge-of-love", ("embrace",)))
    seen = foreseen(table, [table.choice.options[0]])
    assert sorted(seen.targets) == ["raider", "witch"]
    assert sum(line.text.startswith("Then: Pull") for line in seen.lines) == 2
    for answer in (table.choice.options[0], "raider"):
        table.answer(answer)
    assert foreseen(table, [None]).targets == ["raider"]


def test_the_log_tells_of_a_push_before_the_collision_that_ends_it():
    table = table_with("{type: raider, at: b2}, {type: witch, at: d2}")
    table.answer(BASH)
    table.answer("raider")
    while isinstance(roll := table.choice, Roll) or getattr(roll, "kind", "") == "tokens":
        table.answer([7] + [1] * (roll.count - 1) if isinstance(roll, Roll) else 0)
    table.answer(tuple(map(parse_square, ("c2", "d2"))))
    assert [type(event) for event in table.events if isinstance(event, Moved | Collided)] == [Moved, Collided]
