"""Homebrew as a user meets it, starting from the pack that docs/homebrew.md builds."""

import json
import random
import re
import shutil
from pathlib import Path

import pygame
import pytest
import yaml

from game.art.standees import DEFAULT_PARTS, FEET, PLACEHOLDERS, portrait, standee
from rules import pictures
from rules.battle.muster import ready_made
from rules.battle.table import Table
from rules.files import drills, library, looks
from rules.files.circles import circular_faults
from rules.files.faults import BadFile
from rules.files.folders import home, open_library
from rules.files.futile import futile_in
from rules.files.library import SHIPPED, shipped
from rules.files.reader import written_keys
from rules.files.saves import Saver, Sitting, decode
from rules.files.staging import Lineup, load_map, stage
from tools.cli import main

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "homebrew.md").read_text(encoding="utf-8")
FILES = {name: text for text, name in re.findall(r"```(?:yaml|xml)\n((?:#|<!--) mangrove/(\S+).*?)```", MANUAL, re.S)}
ENEMY, DISCIPLINE = "enemies/mudskipper.yaml", "disciplines/tidecaller.yaml"
MUD = "modifiers: [{attack-teeth: 1, if: self.in(difficult)}]"
RED, BLUE = (200, 0, 0, 255), (0, 0, 200, 255)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(Path("mangrove", name), text)
    return Path("mangrove")


def edit(path, old, new):
    """Returns the line that was changed."""
    text = path.read_text(encoding="utf-8")
    write(path, text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def faults_in(path, capsys):
    assert main(["check", str(path)]) == 1
    return capsys.readouterr().err.replace("\\", "/").splitlines()


def listed(kind, capsys, *options):
    assert main(["list", kind, "--json", *options]) == 0
    return {row["id"]: row for row in json.loads(capsys.readouterr().out)}


def paint(pack, colour, size=(40, 80)):
    (pack / "pictures/alon.svg").unlink(missing_ok=True)
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    pygame.image.save(image, pack / "pictures/alon.png")


def look_in(pack):
    content, faults = open_library((pack,))
    assert not faults
    return content.discipline("tidecaller").ready_made.look


def middle(image):
    return image.get_at(image.get_rect().center)


def near(colour):
    return pytest.approx(colour, abs=4)


def test_the_manuals_pack_is_sound_and_its_drills_pass(pack, capsys):
    assert len(FILES) == len(re.findall("```(?:yaml|xml)", MANUAL))
    assert main(["check", "mangrove"]) == main(["drill", "mangrove"]) == 0
    assert capsys.readouterr().out == "mangrove: ok\n3 passed, 0 failed\n"


def test_the_manuals_pack_fights_a_battle(pack, capsys):
    lineup = ["--enemies", "mudskipper,mudskipper", "--warband", "tidecaller", "--legend", "1"]
    assert (
        main(["simulate", "river-ford", "--pack", "mangrove", *lineup, "--battles", "1", "--jobs", "1", "--json"]) == 0
    )
    assert {"gaff", "fling-mud"} & set(json.loads(capsys.readouterr().out)["uses"])


def test_the_manual_quotes_the_real_messages(pack, capsys):
    edit(pack / ENEMY, "trident", "tridant")
    edit(pack / ENEMY, "bleed", "blead")
    assert faults_in(pack, capsys) == re.findall(r"^mangrove/\S+:\d+: .*", MANUAL, re.M)


def test_the_page_on_drills_has_every_key_and_a_sound_example(tmp_path):
    page = (DOCS / "drills.md").read_text(encoding="utf-8")
    forms = (drills.Drill, drills.Drilled, drills.DrillStep, drills.Expected)
    assert not [key for form in forms for key in written_keys(form) if not re.search(f"`{key}[`:]", page)]
    write(tmp_path / "example.yaml", re.search("```yaml\n(.*?)```", page, re.S)[1])
    assert main(["drill", str(tmp_path / "example.yaml")]) == 0


@pytest.mark.parametrize(
    ("kind", "new", "old"),
    [
        ("enemies", "mudskipper", "lancer"),
        ("disciplines", "tidecaller", "kawal"),
        ("techniques", "ebb-tide", "kitasambas-shield"),
        ("anting-anting", "oilskin-cape", "kawaca"),
        ("consumables", "smoked-milkfish", "sugapa"),
        ("weather", "squall", "storm"),
    ],
)
def test_a_pack_adds_to_what_ships(pack, capsys, kind, new, old):
    assert {new, old} <= set(listed(kind, capsys, "--pack", "mangrove"))


def test_a_pack_replaces_what_it_names_and_leaves_the_rest(pack):
    shutil.copy(pack / ENEMY, pack / "enemies/lancer.yaml")
    write(pack / "disciplines/kawal.yaml", (SHIPPED / "disciplines/kawal.yaml").read_text().replace("hp: 10", "hp: 14"))
    write(pack / "items/anting-anting.yaml", "traits: {kawaca: {modifiers: [pos: 1]}}")
    write(
        pack / "core/house-rules.yaml",
        "conditions: {bleed: {sort: bane}, smoke: {sort: field}, storm: {sort: weather, note: calm}}",
    )
    content, faults = open_library((pack,))
    assert not faults
    assert (content.kind("lancer").abilities["hp"], content.discipline("kawal").hp) == ((5, 6, 7), 14)
    assert not any(content.condition(key).triggers for key in ("bleed", "anting-anting/kawaca"))
    assert not any(content.condition(key).modifiers for key in ("smoke", "storm"))
    assert list(content.items("anting-anting")) == list(shipped().items("anting-anting"))


def test_a_map_can_use_a_packs_field_and_weather(pack):
    write(pack / "maps/flats.yaml", 'elevation: "0 0"\nweather: squall\nfields: {brine: [a1]}\n')
    assert main(["check", "mangrove"]) == 0
    assert (
        main(["render", "mangrove/maps/flats.yaml", "--pack", "mangrove", "-o", "flats.png", "--size", "320x200"]) == 0
    )


def test_the_data_folders_packs_load_unasked_and_a_bad_file_is_only_left_out(pack, capsys):
    write(pack / "enemies/broken.yaml", "abilities: [")
    write(pack / "core/broken.yaml", "conditions: {odd: {sort: bain}}")
    write(pack / "pictures/broken.png", "not a picture")
    shutil.copytree(pack, home("packs") / "mangrove")
    enemies = listed("enemies", capsys)
    assert "mudskipper" in enemies and "broken" not in enemies
    assert {Path(fault.file).parent.name for fault in open_library()[1]} == {"enemies", "core", "pictures"}


def test_a_file_that_needs_a_bad_one_points_to_it(pack):
    edit(pack / "core/coast.yaml", "sort: field", "sort: feild")
    content, faults = open_library((pack,))
    assert any("tidecaller" in each.file and "needs 'soaked' from" in each.problem for each in faults)
    assert "mudskipper" in content.names("enemies")


def test_a_bad_replacement_leaves_the_original(pack):
    write(pack / "enemies/lancer.yaml", "abilities: {hp: lots}")
    content, faults = open_library((pack,))
    assert faults and content.kind("lancer").abilities == shipped().kind("lancer").abilities


def test_a_bad_file_in_a_named_pack_stops_the_command(pack, capsys):
    line = edit(pack / ENEMY, "raider", "rader")
    assert main(["list", "enemies", "--pack", "mangrove"]) == 1
    assert f"mudskipper.yaml:{line}: " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (ENEMY, "head: fishfolk", "head: fishfork", "did you mean 'fishfolk'?"),
        (ENEMY, "weapon:", "wepon:", "did you mean 'weapon'?"),
        (ENEMY, '"#6f8f6a"', "greenish", "'greenish' is not a colour"),
        (ENEMY, "fth: 2, ", "", "an enemy needs fth"),
        (ENEMY, "[5, 6, 7]", "[5, 6]", "one number, or three"),
        (ENEMY, "[5, 6, 7]", "0", "cannot be less than 1"),
        (ENEMY, "[5, 6, 7]", "0.0", "cannot be less than 1"),
        (ENEMY, "fth: 2", "fth: \N{MINUS SIGN}2", "cannot be less than 0"),
        (ENEMY, "style: raider", "size: 0", "size should be"),
        (ENEMY, "style: raider", "art: bolder", "did you mean 'boulder'?"),
        (DISCIPLINE, "[ebb-tide]", "[eb-tide]", "unknown prerequisite 'eb-tide'; did you mean 'ebb-tide'?"),
        (DISCIPLINE, "[ebb-tide]", "[flood-tide]", "could never be learned"),
        (ENEMY, "beats: 2", "beats: -2", "'beats' is a cost, and cannot be less than 0"),
        (DISCIPLINE, "beats: 2", "beats: \N{MINUS SIGN}1", "'beats' is a cost"),
        (DISCIPLINE, "beats: 3", "beats: -3.0", "'beats' is a cost"),
        (DISCIPLINE, "riptide: {", "riptide: {beats: -1, ", "'beats' is a cost"),
        ("core/coast.yaml", "icon: water", "sustain: -1", "'sustain' is a cost"),
        (DISCIPLINE, "[fth, res]", "[]", "'favours' is empty"),
        (DISCIPLINE, "picture: alon", "picture: allon", "did you mean 'alon'?"),
        (ENEMY, "terrain: {add: difficult}", "become: {look: {back: wing}}", "did you mean 'wings'?"),
        (ENEMY, "terrain: {add: difficult}", "become: {size: 9}", "size should be 1/2"),
        (ENEMY, "terrain: {add: difficult}", "weather: bleed", "Bleed is no weather"),
        (ENEMY, "terrain: {add: difficult}", "field: bleed", "Bleed is no field"),
        (ENEMY, "terrain: {add: difficult}", "inflict: smoke", "use the verb 'field'"),
        (ENEMY, ", target: {any: 1}}", "}", "this 'attack' has nobody to act on"),
        (ENEMY, MUD, "triggers: [{when: starts, do: [heal: 2]}]", "this 'heal' has nobody to act on"),
        (ENEMY, MUD, "triggers: [{when: hurt, do: [cancel]}]", "'cancel' does nothing at 'hurt'"),
        (ENEMY, MUD, "triggers: [{when: suffering, do: [redirect: self]}]", "it works at targeted and gaining"),
        (ENEMY, "self.in(difficult)", "self.is(cheif)", "nothing is a 'cheif'; did you mean 'chief'?"),
        (DISCIPLINE, "picture: alon", "picture: ../alon", "has no usable '../alon'"),
        ("core/coast.yaml", "icon: water", "look: {back: wing}", "did you mean 'wings'?"),
        ("core/coast.yaml", "icon: water", "icon: watre", "did you mean 'water'?"),
        ("core/coast.yaml", "icon: storm", "icon: strom", "did you mean 'storm'?"),
    ],
)
def test_a_fault_is_given_with_its_line_and_its_remedy(pack, capsys, file, old, new, message):
    line = edit(pack / file, old, new)
    for named in (pack, pack / file):
        assert any(
            each.startswith(f"mangrove/{file}:{line}: ") and message in each for each in faults_in(named, capsys)
        )


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("enemies/idler.yaml", "style: witch", "an enemy needs hp, brv, fth, pos, res and spd"),
        ("enemies/idler.yaml", "style: witch", "would never act"),
        ("enemies/idler.yaml", "gambits: {die: 1, rows: {1: [inflict-violence]}}", "has no Inflict Violence"),
        ("enemies/kawal.yaml", FILES[ENEMY], "already names one of the disciplines"),
        ("enemy/idler.yaml", FILES[ENEMY], "move it to the pack's folder `enemies`"),
        ("items/anting.yaml", "traits: {}", "did you mean 'anting-anting'?"),
        ("enemies/guardian.yaml", FILES[ENEMY], "has no 'stalwart', which 'ironclad' needs"),
        ("disciplines/twin.yaml", FILES[DISCIPLINE], "already a Technique of 'tidecaller'"),
        ("pictures/odd.svg", "<svg/>", "give its <svg> a viewBox"),
        ("pictures/odd.svg", '<!DOCTYPE svg [<!ENTITY a "b">]><svg/>', "declares XML entities"),
        ("pictures/odd.png", "a note", "is not a PNG or an SVG"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_that_is_wrong_as_a_whole_is_named(pack, capsys, file, text, message):
    write(pack / file, text)
    assert any(each.startswith(f"mangrove/{file}:") and message in each for each in faults_in(pack, capsys))


@pytest.mark.parametrize(
    ("text", "line", "name"),
    [
        ("traits:\n  calm: {}\n  echo: {modifiers: [{brv: self.brv}]}", 3, "Echo"),
        ("traits:\n  near: {modifiers: [{pos: self.res}]}\n  far: {modifiers: [{res: self.pos}]}", 3, "Near"),
        ("conditions:\n  rally: {modifiers: [{for: allies, spd: it.spd}]}", 2, "Rally"),
        ("actions:\n  loop: {do: [use: loop]}", 2, "Loop"),
    ],
)
def test_check_finds_what_depends_on_itself_though_the_pack_still_loads(pack, capsys, text, line, name):
    write(path := pack / "templates/odd.yaml", text)
    fault = f"{path.as_posix()}:{line}: {name} depends on itself without end; break the circle"
    assert faults_in(pack, capsys) == faults_in(path, capsys) == [fault]
    assert open_library((pack,))[1] == []


def test_capitals_points_and_empty_keys_change_nothing_in_a_pack(pack):
    edit(pack / ENEMY, "trident", "Trident")
    edit(pack / ENEMY, "style: raider", "size: 2.0\nart:")
    edit(pack / "core/coast.yaml", "sort: weather\n    icon: storm", "sort: Weather\n    icon: Light Rain")
    content, faults = open_library((pack,))
    assert faults == []
    assert (content.kind("mudskipper").look["weapon"], content.kind("mudskipper").size) == ("trident", 2)
    assert content.condition("squall").icon == "light-rain"


def test_what_is_needed_comes_first_though_a_program_has_sorted_the_keys(pack):
    written = yaml.safe_load(FILES[DISCIPLINE].replace("flood-tide", "bore"))
    written["techniques"]["ebb-tide"]["upgrades"]["drench"]["needs"] = "riptide"
    write(pack / DISCIPLINE, yaml.safe_dump(written, sort_keys=True))
    techniques = open_library((pack,))[0].discipline("tidecaller").techniques
    assert list(techniques) == ["ebb-tide", "bore"]
    assert list(techniques["ebb-tide"].upgrades) == ["riptide", "drench"]


def test_what_ships_passes_the_checks_that_a_pack_must():
    everything, faults = open_library((SHIPPED,))
    assert faults == circular_faults(everything) == []


def test_a_folder_of_drills_sorted_like_a_pack_is_not_one(tmp_path, capsys):
    write(tmp_path / "core/idle.yaml", "drills: [{name: Idle, map: {elevation: '0'}, steps: [result: none]}]")
    assert main(["drill", str(tmp_path)]) == main(["check", str(tmp_path)]) == 0
    assert "1 passed" in capsys.readouterr().out


def test_the_checker_knows_the_slots_and_dyes_that_are_drawn():
    assert (set(looks.SLOTS), set(looks.DYES)) == (set(DEFAULT_PARTS), set(PLACEHOLDERS))


def test_an_svg_stands_on_the_same_canvas_and_ground_as_any_standee(pack):
    image = standee(look_in(pack), 170)
    assert image.size == standee({}, 170).size
    assert image.get_bounding_rect().midbottom == pytest.approx((FEET[0] * 180, FEET[1] * 170), abs=1)
    assert tuple(middle(image)) == near((0x1F, 0x8A, 0x96, 255))


@pytest.mark.parametrize("size", [(40, 80), (80, 60), (1, 1)])
def test_a_png_is_drawn_for_standee_and_portrait(pack, size):
    paint(pack, RED, size)
    look = look_in(pack)
    assert portrait(look, 48).size == (48, 48)
    assert tuple(middle(portrait(look, 48))) == near(RED)
    assert tuple(middle(standee(look, 170))) == near(RED)


def test_a_pack_lends_its_content_to_a_map_that_is_checked_with_it(pack, capsys):
    write(Path("mud.yaml"), "{elevation: 0 0 0, enemies: [{type: mudskipper}]}")
    assert (main(["check", "mud.yaml"]), main(["check", "mud.yaml", str(pack)])) == (1, 0)


def test_no_entry_that_ships_has_a_futile_step():
    assert [fault for source in library.sources_in(SHIPPED) for fault in futile_in(shipped(), source)] == []


def test_a_look_that_is_taken_on_in_battle_is_read_like_any_other(pack):
    edit(pack / ENEMY, "terrain: {add: difficult}", "become: {look: {picture: Alon, weapon: Twin Kris}}")
    brewed = open_library((pack,))[0]
    assert brewed.action("mudskipper/fling-mud").do[-1].verb.look == {
        "picture": brewed.pictures["alon"],
        "weapon": "twin-kris",
    }


def test_a_picture_that_shows_nothing_gives_way_to_the_parts(pack):
    paint(pack, (0, 0, 0, 0))
    assert standee(look_in(pack), 60).get_bounding_rect() == standee({}, 60).get_bounding_rect()


def test_a_picture_is_limited_in_pixels_and_in_bytes_and_must_be_whole(pack, capsys, monkeypatch):
    path = pack / "pictures/alon.png"
    paint(pack, RED, (pictures.LONGEST_SIDE + 1, 1))
    assert any("2048 pixels" in each for each in faults_in(pack, capsys))
    paint(pack, RED)
    whole = path.read_bytes()
    assert all(pictures.picture_fault(whole[:length]) for length in range(len(whole)))
    monkeypatch.setattr(library, "ALL_PICTURES", len(whole) - 1)
    assert any("in all" in each for each in faults_in(pack, capsys))
    path.write_bytes(whole + random.Random(0).randbytes(pictures.LARGEST_PICTURE))
    assert any("512 KB" in each for each in faults_in(pack, capsys))


def test_a_picture_is_never_read_from_outside_the_pack(pack, capsys, link):
    outside = (pack / "pictures/alon.svg").rename("alon.svg").resolve()
    link(pack / "pictures/alon.svg", outside)
    assert any("leads out of the pack" in each for each in faults_in(pack, capsys))
    assert not open_library((pack,))[0].pictures


def saved(pack):
    content, _ = open_library((pack,))
    battle = stage(load_map("river-ford", content), Lineup([ready_made(content, "tidecaller")]), 1, content)
    return Saver(content), Table(battle)


def test_a_save_carries_its_homebrew_and_pictures_whatever_becomes_of_the_pack(pack, monkeypatch):
    paint(pack, BLUE, (31, 62))
    saver, table = saved(pack)
    data = saver.encode(table, Sitting())
    monkeypatch.setattr(pictures, "_kept", {})
    opened = decode(data, "battle.agung")
    paint(pack, RED)
    newer = look_in(pack)
    shutil.rmtree(pack)
    assert opened.library.kind("mudskipper").abilities["hp"] == (5, 6, 7)
    assert tuple(middle(standee(opened.table.battle["tidecaller"].look, 170))) == near(BLUE)
    assert tuple(middle(standee(newer, 170))) == near(RED)


def test_beats_can_be_free_or_taken_away(pack):
    edit(pack / ENEMY, "beats: 2", "beats: 0")
    write(pack / "core/more.yaml", "conditions: {winded: {modifiers: [{beats: -1}]}}")
    assert main(["check", str(pack)]) == 0


def test_a_save_opens_though_its_homebrew_has_a_negative_cost(pack):
    saver, table = saved(pack)
    saver.homebrew = [each._replace(data=each.data.replace(b"beats: 2", b"beats: -2")) for each in saver.homebrew]
    opened = decode(saver.encode(table, Sitting()), "battle.agung")
    assert opened.library.action("tidecaller/flood-tide").beats == -2


def test_a_save_never_names_a_picture_to_be_read(pack):
    saver, table = saved(pack)
    saver.homebrew = [library.Source(library.PICTURES, "alon", str(pack / "pictures/alon.svg"))]
    with pytest.raises(BadFile, match="is damaged"):
        decode(saver.encode(table, Sitting()), "battle.agung")


def test_capitals_in_a_packs_names_count_for_nothing_on_any_system(pack, capsys):
    (pack / ENEMY).rename(pack / "enemies/Mudskipper.YAML")
    (pack / "enemies").rename(pack / "Enemies")
    assert "mudskipper" in listed("enemies", capsys, "--pack", str(pack))
    assert main(["check", str(pack)]) == 0


def test_the_users_packs_load_in_alphabetical_order_whatever_their_capitals():
    for name in ("apple", "Banana"):
        write(home("packs") / name / "core/more.yaml", f"conditions: {{ripe: {{name: {name}}}}}")
    assert open_library()[0].condition("ripe").name == "Banana"


def test_a_file_that_notepad_gave_a_second_ending_is_not_passed_as_sound(pack, capsys):
    hidden = shutil.copy(pack / ENEMY, pack / "enemies/crab.yaml.txt")
    fault = "mangrove/enemies/crab.yaml.txt:1: would not be read under this name; rename it to end in .yaml"
    assert faults_in(hidden, capsys) == faults_in(pack, capsys) == [fault]


def test_hidden_folders_of_a_pack_are_left_alone(pack):
    write(pack / ".github/workflows/check.yml", "on: push")
    assert main(["check", str(pack)]) == main(["drill", str(pack)]) == 0


def test_a_file_is_checked_with_its_pack_from_within_its_own_folder(pack, monkeypatch):
    write(pack / "core/more.yaml", "conditions: {soaked: {sort: bane}}")
    edit(pack / ENEMY, "status: stop", "status: soaked")
    monkeypatch.chdir(pack / "enemies")
    assert main(["check", "mudskipper.yaml"]) == 0


def test_a_bad_pack_that_is_named_stops_the_command_even_beside_the_users_own():
    write(home() / "packs-old/enemies/crab.yaml", "gambits: [")
    assert main(["list", "enemies", "--pack", str(home() / "packs-old")]) == 1
