from rules.battle.choices import Pick
from rules.battle.events import GambitRolled
from rules.battle.table import Table
from tests.rules.play import afflict, first_strike, idle_until, staged, to_strike


def enemies_among(names):
    return [name for name in names if not name.startswith("mender")]


def test_three_kadungganan_against_five_enemies_take_ten_fulminations_by_turns():
    order = first_strike(Table(staged(["raider"] * 5, warband=3)))
    assert [name.startswith("mender") for name in order] == [False, True] * 5
    assert len(set(order)) == 8


def test_outnumbered_enemies_go_again_and_open_every_strike():
    table = Table(staged(warband=3))
    assert first_strike(table) == ["raider", "mender", "raider", "mender-2", "raider", "mender-3"]
    assert table.battle.active.id == "raider"


def test_enemies_go_in_the_order_of_their_styles():
    order = first_strike(Table(staged(["medium", "sharpshooter", "raider", "witch", "sentinel"])))
    assert enemies_among(order) == ["sentinel", "witch", "raider", "sharpshooter", "medium"]


def test_the_kadungganan_choose_among_those_who_wait():
    table, offers = Table(staged(["raider"] * 4, warband=3)), []
    for name in ("mender-3", "mender", "mender-3"):
        idle_until(table, lambda: isinstance(table.choice, Pick))
        offers.append(list(table.choice.options))
        table.answer(name)
    everyone = ["mender", "mender-2", "mender-3"]
    assert offers == [everyone, everyone[:2], everyone]


def test_a_slow_enemy_waits_for_everyone_else_and_goes_once():
    order = first_strike(Table(afflict(staged(["sentinel", "raider"], warband=3), "sentinel", "slow")))
    assert order.count("sentinel") == 1
    assert set(order[: order.index("sentinel")]) == {"raider", "mender", "mender-2", "mender-3"}


def test_a_slow_kadungganan_is_never_sent_again():
    order = first_strike(Table(afflict(staged(["raider"] * 3), "mender", "slow")))
    assert order == ["raider", "raider-2", "raider-3", "mender"]


def test_minions_of_one_type_fulminate_together_on_one_gambit():
    minion = {"type": "raider", "rank": "minion"}
    table = Table(staged([minion] * 3 + ["medium"]))
    assert first_strike(table) == ["raider", "raider-2", "raider-3", "mender", "medium", "mender"]
    faces = [event.face for event in table.events if isinstance(event, GambitRolled)]
    assert faces[0] == faces[1] == faces[2]


def test_a_brave_fulminates_twice():
    order = first_strike(Table(staged([{"type": "raider", "rank": "brave"}, "medium"])))
    assert sorted(enemies_among(order)) == ["medium", "raider", "raider"]


def test_a_chief_fulminates_once_for_each_kadungganan():
    order = first_strike(Table(staged([{"type": "raider", "rank": "chief"}, "medium"], warband=3)))
    assert sorted(enemies_among(order)) == ["medium", "raider", "raider", "raider"]


def test_the_defeated_are_not_waited_for():
    table = to_strike(Table(staged(["raider", "medium"])), 1)
    table.battle["medium"].defeated = True
    table.battle.place(table.battle["medium"], None)
    assert first_strike(table) == ["raider", "mender"]


def test_a_brave_with_one_stack_of_slow_fulminates_once_though_it_wears_off():
    battle = afflict(staged([{"type": "raider", "rank": "brave"}, "medium"], warband=2), "raider", "slow", 1)
    assert first_strike(Table(battle)).count("raider") == 1


def test_a_band_of_minions_is_as_slow_as_any_of_it():
    battle = afflict(staged([{"type": "raider", "rank": "minion"}] * 2, warband=3), "raider-2", "slow")
    assert first_strike(Table(battle))[:5] == ["mender", "mender-2", "mender-3", "raider", "raider-2"]
