import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.battle.battle import Turn
from rules.battle.choices import Deed, resolve
from rules.battle.conditions import hold
from rules.battle.fighter import Held
from rules.battle.harm import defeat
from rules.battle.muster import Recruit
from rules.battle.rhythm import begin_strike, end_strike
from rules.battle.table import Table
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.library import shipped
from rules.files.saves import Saver, Sitting, decode
from rules.files.spending import downtime, march, with_ids, write_back
from rules.files.staging import load_map, stage
from rules.files.warbands import Warband, encode_warband, load_warband, read_warband
from rules.gambits.autopilot import Autopilot
from rules.warband.growth import at_random
from rules.warband.legality import problems
from tools.cli import main

SAMPLE = Path(__file__).parents[2] / "samples" / "warband.yaml"
LIBRARY = shipped()
SUGAPA, VOW = "consumables/sugapa", "kawal/rudrakashas-vow"


def test_the_sample_opens_to_fight_with_its_allowed_sheet():
    warband = load_warband(SAMPLE, LIBRARY, to_fight=True)
    assert [(sheet.name, sheet.allowed) for sheet in warband.kadungganan] == [("Dagna", False), ("Sawiya", True)]
    battle = stage(load_map("river-ford"), warband.lineup())
    assert battle.satchel == ("healing-concoction", "sugapa", "sugapa")
    assert battle["beast-hunter"].held("beast-hunter/raptor")


@pytest.mark.parametrize(
    "text", ["No", "null", "~", "1521", "a: [b] # c", "*star", "<b>&amp;", "ᜀᜄᜓᜅ᜔ 🐊", "'\"\\", "x " * 99 + "x"]
)
def test_users_text_comes_back_as_it_was_typed(text):
    warband = Warband(name=text, kadungganan=(replace(at_random(LIBRARY, 1, 8), name=text, player=text),))
    assert read_warband(encode_warband(warband, LIBRARY), "w", LIBRARY) == warband


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("discipline: kawal", "discipline: kawl", "w:7: unknown Discipline 'kawl'; did you mean 'kawal'?"),
        ("legend: 2", "legend: 9", "w:8: 'legend' should be from 0 to 8"),
        ("siga]", "sigga]", "w:12: unknown Technique 'sigga'; did you mean 'siga'?"),
        ("siga]", "lunas]", "w:12: 'lunas' is an Enlightenment"),
        ("[kawaca]", "[flower-cape]", "w:14: 'flower-cape' is given twice"),
        ("[raptor]", "[rapter]", "w:21: unknown pick 'rapter'; did you mean 'raptor'?"),
        ("sugapa]", "sugar]", "w:23: unknown consumable 'sugar'"),
        ("format: 1", "format: 2", "w:2: was written by a newer Agung"),
        ("allowed: yes", "allowed: no", "w:20: Sawiya: At Legend 0 both Techniques"),
        ("sugapa]", "sugapa, sugapa, sugapa]", "w:23: The Monsoon's Teeth: Carries 4 of Sugapa"),
    ],
)
def test_a_fault_has_its_file_and_line(old, new, fault):
    with pytest.raises(BadFile) as bad:
        read_warband(SAMPLE.read_bytes().replace(old.encode(), new.encode()), "w", LIBRARY, to_fight=True)
    assert str(bad.value).startswith(fault)


def test_the_command_line_checks_a_warband_and_fights_with_it(tmp_path, capsys):
    illegal = tmp_path / "illegal.yaml"
    illegal.write_bytes(SAMPLE.read_bytes().replace(b"allowed: yes", b"allowed: no"))
    assert (main(["check", str(SAMPLE)]), main(["check", str(illegal)])) == (0, 1)
    assert "`allowed: yes`" in capsys.readouterr().err
    assert main(["simulate", "river-ford", "--warband", str(SAMPLE), "--battles", "1", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["battles"] == 1


def test_the_manuals_example_is_legal_and_whole():
    example = (SAMPLE.parents[2] / "docs" / "warbands.md").read_text("utf-8").split("```yaml")[1].split("```")[0]
    (sheet,) = read_warband(example.encode(), "manual", LIBRARY, to_fight=True).kadungganan
    assert problems(LIBRARY, sheet) == []


class Campaign:
    """The sample among the user's own warbands, and a battle in which it is Dagna's Fulmination."""

    def __init__(self, *enemies):
        home("warbands").mkdir(exist_ok=True)
        self.path = home("warbands") / "teeth.yaml"
        if not self.path.exists():
            shutil.copy(SAMPLE, self.path)
        lineup = with_ids(self.warband).lineup()._replace(enemies=[Recruit(type=kind) for kind in enemies])
        battle, self.sitting = stage(load_map("river-ford"), lineup, 1), Sitting()
        assert march(self.path, self.warband, self.sitting, LIBRARY)
        battle.rhythm.strike, battle.rhythm.open, battle.turn = 3, True, Turn("kawal")
        self.table = Table(battle)

    @property
    def warband(self):
        return load_warband(self.path, LIBRARY)

    def use(self, action):
        self.table.answer(Deed("kawal", action, ()))
        while self.table.choice is not None and getattr(self.table.choice, "kind", "") != "turn":
            self.table.answer(Autopilot().answer(self.table.choice), by_hand=False)

    def leave(self):
        write_back(self.table, self.sitting, LIBRARY)
        return self.warband.consumables.count("sugapa"), self.warband.kadungganan[0].enlightenment_spent

    def write(self, warband):
        self.path.write_bytes(encode_warband(warband, LIBRARY))


def test_a_consumable_is_taken_once_however_often_the_battle_is_left_or_reopened():
    campaign = Campaign()
    campaign.use(SUGAPA)
    assert campaign.leave() == campaign.leave() == (1, False)
    campaign.table, campaign.sitting, _ = decode(Saver(LIBRARY).encode(campaign.table, campaign.sitting), "save")
    assert campaign.leave() == (1, False)
    campaign.use(SUGAPA)
    assert campaign.leave() == (0, False)


@pytest.mark.parametrize(("action", "spent"), [(SUGAPA, (1, False)), (VOW, (2, True))])
def test_undoing_gives_back_what_was_written(action, spent):
    campaign = Campaign()
    campaign.use(action)
    assert campaign.leave() == spent
    campaign.table.undo()
    assert campaign.leave() == (2, False)


def test_an_enlightenment_stays_spent_in_the_next_battle_until_downtime():
    first = Campaign()
    first.use(VOW)
    first.leave()
    assert VOW not in Campaign().table.battle["kawal"].techniques
    first.write(downtime(first.warband))
    assert first.leave() == (2, False)
    assert VOW in Campaign().table.battle["kawal"].techniques


def test_an_old_battle_gives_nothing_back_once_the_warband_has_moved_on():
    first = Campaign()
    first.use(SUGAPA)
    first.leave()
    first.write(downtime(first.warband))
    first.table.undo()
    assert first.leave() == (1, False)


def test_a_kadungganan_renamed_during_a_battle_is_still_known():
    campaign = Campaign()
    dagna, sawiya = campaign.warband.kadungganan
    campaign.write(replace(campaign.warband, kadungganan=(replace(dagna, name="Bato"), sawiya)))
    campaign.use(VOW)
    assert campaign.leave() == (2, True)


def test_a_path_in_a_save_never_decides_where_to_write():
    campaign = Campaign()
    campaign.use(SUGAPA)
    outside = shutil.copy(campaign.path, home() / "outside.yaml")
    before = outside.read_bytes()
    for name in ("../outside.yaml", str(outside), "new.yaml", "", "\0"):
        campaign.sitting.warband_file = name
        assert campaign.leave() == (2, False)
    assert outside.read_bytes() == before
    assert list(home("warbands").iterdir()) == [campaign.path]


def test_another_tables_save_spends_nothing_from_a_warband_of_the_same_name():
    campaign = Campaign()
    campaign.use(SUGAPA)
    shutil.copy(SAMPLE, campaign.path)
    assert campaign.leave() == (2, False)
    assert campaign.path.read_bytes() == SAMPLE.read_bytes()


def test_a_file_outside_the_users_own_folder_is_never_written(tmp_path):
    path, sitting = shutil.copy(SAMPLE, tmp_path / "guest.yaml"), Sitting()
    assert not march(path, load_warband(path, LIBRARY), sitting, LIBRARY)
    assert (path.read_bytes(), sitting.warband_file) == (SAMPLE.read_bytes(), "")


def test_what_a_battle_spends_leaves_the_players_own_lines_and_comments():
    campaign = Campaign()
    typed = (
        "# Sworn at the ford\n" + campaign.path.read_text().replace("legend:", "legend:   ") + "# Owes Tala a boat\n"
    )
    campaign.path.write_text(typed)
    campaign.use(SUGAPA)
    assert campaign.leave() == (1, False)
    gone = set(typed.splitlines()) - set(campaign.path.read_text().splitlines())
    assert all("consumables" in line or "battle" in line for line in gone)


def settle(rule):
    resolve(rule, Autopilot().answer)


def test_one_who_is_gone_for_good_comes_to_no_later_battle_unless_that_is_undone():
    campaign = Campaign()
    campaign.table.battle["kawal"].gone_for_good = True
    campaign.leave()
    assert campaign.warband.kadungganan[0].gone
    assert "kawal" not in [sheet.id for sheet in campaign.warband.lineup().warband]
    campaign.table.rewind(0)
    campaign.leave()
    assert not campaign.warband.kadungganan[0].gone


def test_an_unglu_that_got_away_is_met_again_with_the_same_hp_until_it_is_defeated():
    first = Campaign("unglu")
    battle = first.table.battle
    battle["unglu"].hp = 5
    hold(battle, battle["unglu"], Held("unglu/vanishing"))
    settle(end_strike(battle))
    first.leave()
    second = Campaign("unglu")
    battle = second.table.battle
    battle.rhythm.strike = 0
    settle(begin_strike(battle))
    assert battle["unglu"].hp == 5 < battle["unglu"].max_hp
    settle(defeat(battle, battle["unglu"], None))
    second.leave()
    assert second.warband.record == {}


def test_the_asuras_trident_costs_each_kadungganan_a_legend_and_all_honor_once():
    before = Campaign()
    before.write(replace(before.warband, kadungganan=tuple(replace(each, honor=2) for each in before.warband.living)))
    campaign = Campaign("asura")
    battle, legends = campaign.table.battle, [sheet.legend for sheet in campaign.warband.kadungganan]
    hold(battle, battle["asura"], Held("asura/summoning-the-trident", memory={"summoning-strike": 2}))
    settle(end_strike(battle))
    campaign.leave()
    campaign.leave()
    assert [(each.legend, each.honor) for each in campaign.warband.living] == [(max(0, n - 1), 0) for n in legends]
    assert campaign.warband.record == {"longest-night": 1}
