import re
import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.screens.ending import Ending
from rules.battle.choices import Act
from rules.files.folders import home
from rules.files.library import SHIPPED, Library, shipped, sources_in
from rules.files.warbands import load_warband
from rules.warband.growth import look_of
from rules.warband.legality import problems

SAMPLE = Path(__file__).parents[2] / "samples" / "warband.yaml"


def press(player, *labels):
    for label in labels:
        player.press(label)
        player.wait()


def saved(name="teeth.yaml"):
    return load_warband(home("warbands") / name, shipped())


def reasons(player):
    return [problem.text for problem in problems(shipped(), player.screen.sheet) if problem.illegal]


@pytest.fixture
def sample():
    home("warbands").mkdir(parents=True)
    return shutil.copy(SAMPLE, home("warbands") / "teeth.yaml")


@pytest.fixture
def builder(player, sample):
    press(player, "Warbands", "The Monsoon's Teeth")
    return player


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_kadungganan_is_made_by_mouse_and_saved(player, text_size):
    player.app.settings.text_size = text_size
    player.wait(2)
    press(player, "Warbands", "Its name")
    player.type("../No: 1")
    press(player, "Begin it", "+ Add", "Beast Hunter", "Player")
    player.type("<b>Ana</b>")
    press(player, "Kamikam", "Weapon", "Bow", "Cloth 2", "Discipline", "Raptor", "Legend +1")
    press(player, "Abilities", "Posture +1", "Fire +1", "Techniques", "Learn it")
    press(player, "Another Discipline…", "Mender", "Learn it", "Anting-Anting", "Kawaca")
    press(player, "Consumables: 0", "Sugapa +1", "Done")
    warband = saved("No 1.yaml")
    (sheet,) = warband.kadungganan
    assert problems(shipped(), sheet) == []
    assert (warband.name, warband.consumables, sheet.player) == ("../No: 1", ("sugapa",), "<b>Ana</b>")
    assert sheet.look == {"head": "catfolk", "weapon": "bow", "cloth": "#1fa387"}
    assert (sheet.picks, sheet.techniques[-1], sheet.anting_anting) == (("raptor",), "healing-spell", ("kawaca",))


def test_one_is_made_at_random_by_keyboard_alone(player):
    for label in ("Warbands", "Begin it", "+ At random", "Done"):
        for _ in player.app.ui.focusable:
            player.key(key=pygame.K_TAB)
            if player.app.ui.focused.label == label:
                break
        player.key(key=pygame.K_RETURN)
    (sheet,) = saved("Warband.yaml").kadungganan
    assert problems(shipped(), sheet) == []


def test_a_new_warband_never_takes_an_old_ones_file(player, sample):
    press(player, "Warbands", "Its name")
    player.type("TEETH")
    press(player, "Begin it")
    assert player.screen.path.name == "TEETH 2.yaml"
    assert sample.read_bytes() == SAMPLE.read_bytes()


def test_what_is_illegal_can_be_allowed_or_undone(builder):
    press(builder, "Techniques", "Makinaadmanon", "Show Linog", "Learn it anyway")
    assert reasons(builder) == ["Has 7 Techniques, and Legend 2 gives 6; give up 1.", "Linog needs Kilat first."]
    press(builder, "Allow it anyway")
    builder.wait(15)
    assert load_warband(builder.screen.path, shipped(), to_fight=True).kadungganan[0].allowed
    press(builder, "Undo", "Undo", "Done")
    assert saved() == load_warband(SAMPLE, shipped())


def test_switching_discipline_keeps_the_techniques_and_starting_over_does_not(builder):
    known = builder.screen.sheet.techniques
    press(builder, "Discipline")
    builder.wait(25)
    press(builder, "Makinaadmanon", "Switch to it")
    assert (builder.screen.sheet.discipline, builder.screen.sheet.techniques) == ("makinaadmanon", known)
    press(builder, "Tigpana", "Start over in it")
    assert (builder.screen.sheet.techniques[0], reasons(builder)) == ("future-arrow", [])


def test_an_anting_anting_over_the_slots_is_mended_by_stowing_it(builder):
    press(builder, "Anting-Anting", "Devil Idol")
    assert reasons(builder)
    press(builder, "Stow it")
    assert (builder.screen.sheet.stowed, reasons(builder)) == (("kawaca", "devil-idol"), [])


def test_a_file_that_cannot_be_written_is_not_left_without_asking(builder, sample):
    sample.unlink()
    sample.mkdir()
    press(builder, "Legend +1", "Done", "OK", "Done", "Leave without saving")
    assert builder.sees("New battle")


def test_a_warband_with_faults_says_where(player, sample):
    sample.write_bytes(SAMPLE.read_bytes().replace(b"kawal", b"kawl"))
    press(player, "Warbands", "teeth")
    assert "teeth.yaml:7: unknown Discipline 'kawl'" in player.screen.text


def test_an_illegal_warband_fights_once_the_table_allows_it(player, sample):
    sample.write_bytes(SAMPLE.read_bytes().replace(b"allowed: yes", b"allowed: no"))
    press(player, "New battle", "One of your own…", "The Monsoon's Teeth", "Fight")
    assert "Sawiya: At Legend 0" in player.screen.text
    press(player, "Allow it anyway")
    assert player.sees("Begin the battle")
    assert saved().kadungganan[1].allowed


def until_a_turn(player):
    player.until_asked()
    while not (isinstance(choice := player.screen.intent.choice, Act) and choice.kind == "turn"):
        player.answer()
        player.until_asked()
    return choice


@pytest.mark.parametrize("ends", [False, True])
def test_what_a_battle_spends_is_gone_from_the_file_when_it_ends_or_is_left(player, sample, ends):
    press(player, "New battle", "One of your own…", "The Monsoon's Teeth", "Fight", "Begin the battle")
    deed = next(deed for deed in until_a_turn(player).deeds if deed.action == "consumables/sugapa")
    assert "Sugapa x2" in [offer.name for offer in player.screen.intent.bar.offers]
    player.take(deed)
    player.until_asked()
    screen = player.screen
    if ends:
        screen.session.sitting.empty_chairs |= {"kawal", "beast-hunter"}
        while screen.session.step():
            pass
        while not isinstance(player.screen, Ending):
            player.key("go-on")
        assert saved().consumables == screen.session.table.battle.satchel != load_warband(SAMPLE, shipped()).consumables
        assert player.screen.used["sugapa"]
        press(player, "Leave the battle")
    else:
        player.app.quit()
    assert saved().consumables == screen.session.table.battle.satchel
    assert saved().consumables.count("sugapa") < 2


def test_downtime_brings_an_enlightenment_back(player, sample):
    sample.write_bytes(SAMPLE.read_bytes().replace(b"legend: 2", b"legend: 2\n    enlightenment-spent: yes"))
    assert saved().kadungganan[0].enlightenment_spent
    press(player, "Warbands", "The Monsoon's Teeth", "Declare Downtime", "OK", "Done")
    assert not saved().kadungganan[0].enlightenment_spent


def test_a_disciplines_picture_can_be_taken_off_and_put_back(player, tmp_path):
    (pack := tmp_path / "pack" / "pictures").mkdir(parents=True)
    pygame.image.save(pygame.Surface((20, 40)), pack / "face.png")
    kawal = (SHIPPED / "disciplines" / "kawal.yaml").read_text(encoding="utf-8")
    (pack.parent / "disciplines").mkdir()
    (pack.parent / "disciplines" / "kawal.yaml").write_text(
        re.sub(r"look:\s*\{", "look: {picture: face, ", kawal), "utf-8"
    )
    library = player.app.library = Library(sources_in(pack.parent))
    press(player, "Warbands", "Begin it", "+ Add", "Kawal", "Remove the picture", "Done")
    (sheet,) = load_warband(home("warbands") / "Warband.yaml", library).kadungganan
    assert "picture" not in look_of(library, sheet)
    press(player, "Warbands", "Warband", "Use the Discipline's picture")
    assert look_of(library, player.screen.sheet)["picture"]


def test_one_who_is_gone_stays_out_of_battle_until_brought_back(player):
    home("warbands").mkdir(parents=True)
    text = "{name: Last, record: {unglu-hp: 4}, kadungganan: [{name: A, discipline: kawal, gone: yes}]}"
    (home("warbands") / "last.yaml").write_text(text)
    press(player, "New battle", "One of your own…", "Last")
    assert not player.sees("Fight")
    press(player, "Open in the builder", "Bring them back", "Honor +1", "Clear the record", "Done")
    warband = saved("last.yaml")
    assert (player.sees("Fight"), warband.living[0].honor, warband.record) == (True, 1, {})


@pytest.mark.parametrize(("answer", "name"), [("Take its version", "By Hand"), ("Overwrite it", "On Screen")])
def test_a_file_that_another_program_changed_is_not_overwritten_unasked(builder, sample, answer, name):
    screen, by_hand = builder.screen, Path(sample).read_text(encoding="utf-8").replace("The Monsoon's Teeth", "By Hand")
    Path(sample).write_text(by_hand, encoding="utf-8")
    screen.change(replace(screen.warband, name="On Screen"))
    screen.close()
    builder.wait()
    assert saved().name == "By Hand"
    press(builder, answer)
    assert builder.screen is screen
    assert screen.warband.name == saved().name == name


def test_a_warband_is_deleted_only_when_that_is_confirmed(player, sample):
    press(player, "Warbands", "Delete")
    player.key("choose")
    assert sample.exists()
    press(player, "Delete", "Delete it")
    assert not sample.exists()
    assert not player.sees("The Monsoon's Teeth")


def test_a_warband_that_cannot_be_deleted_stays_on_the_shelf(player, sample, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "unlink", refuse)
    press(player, "Warbands", "Delete", "Delete it")
    assert player.screen.title == "Not deleted"
    press(player, "OK", "The Monsoon's Teeth")


def test_a_named_save_is_deleted_only_when_that_is_confirmed(duel):
    press(duel, "Menu", "Save as", "Save", "Leave the battle", "Saved battles", "Delete", "Keep it")
    assert (home("saves") / "Yard.agung").exists()
    press(duel, "Delete", "Delete it")
    assert not (home("saves") / "Yard.agung").exists()
    assert not duel.sees("Delete")


def test_a_question_about_a_changed_file_can_be_put_off_until_leaving(builder, sample):
    screen = builder.screen
    Path(sample).write_bytes(Path(sample).read_bytes() + b"# By hand\n")
    screen.change(replace(screen.warband, name="On Screen"))
    screen.update(60)
    builder.wait()
    builder.key("back")
    screen.update(60)
    assert builder.screen is screen
    builder.key("back")
    assert builder.sees("Overwrite it")


def test_typing_into_a_full_name_does_not_push_its_end_off(builder):
    press(builder, "Name")
    builder.key(key=pygame.K_a, mod=pygame.KMOD_CTRL)
    builder.type("a" * 55 + "Niño")
    builder.key(key=pygame.K_HOME)
    for letter in "Datu":
        builder.type(letter)
    assert builder.screen.sheet.name == "D" + "a" * 55 + "Niño"


def test_the_button_that_removes_keeps_its_place_and_says_what_it_did(builder, drawn):
    name, place = builder.screen.sheet.name, builder.app.ui.find("Remove from the warband").rect
    press(builder, "Legend +1")
    assert builder.app.ui.find("Remove from the warband").rect == place
    press(builder, "Remove from the warband")
    assert f"{name} is removed. Undo takes that back." in drawn
