import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tools.cli import LISTS, main

ROOT = Path(__file__).parents[2]
BOOK = {
    "enemies": 95,
    "templates": 12,
    "disciplines": 25,
    "techniques": 150,
    "anting-anting": 60,
    "consumables": 20,
    "weather": 9,
    "field-traits": 12,
}


@pytest.mark.parametrize("kind", LISTS)
def test_list_gives_all_that_the_book_has_each_with_its_own_id(kind, capsys):
    assert main(["list", kind, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert len({row["id"] for row in rows if row["name"]}) == len(rows) == BOOK.get(kind, len(rows)) > 0


def test_an_enemy_is_listed_with_its_die_and_its_three_arcs(capsys):
    main(["list", "enemies", "--json"])
    raider = next(row for row in json.loads(capsys.readouterr().out) if row["id"] == "raider")
    assert (raider["gambit_die"], raider["hp"], raider["style"]) == (8, [6, 7, 8], "raider")


def test_a_bad_map_gets_its_name_line_and_remedy(tmp_path, capsys):
    path = tmp_path / "marsh.yaml"
    path.write_text("elevation: |\n  0 0\nterrain:\n  watr: [a1]\n")
    for command in (["check"], ["play"], ["simulate"], ["render", "-o", str(tmp_path / "out.png")]):
        assert main([*command, str(path)]) == 1
        assert capsys.readouterr().err == f"{path}:4: unknown word 'watr'; did you mean 'water'?\n"


@pytest.mark.parametrize(
    "arguments",
    [
        ["list", "nothing"],
        ["simulate", "river-ford", "--enemies", "radier"],
        ["render", "river-ford", "-o", "x.png", "--size", "0x0"],
    ],
)
def test_bad_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


def test_a_failed_drill_is_named_with_what_was_expected_and_got(tmp_path, capsys):
    path = tmp_path / "drill.yaml"
    path.write_text(
        "drills: [{name: Wrong, map: {elevation: '0'}, fighters: {hero: {side: kadungganan, at: a1}},\n"
        "  steps: [{expect: {hero: {hp: 9}}}]}]"
    )
    assert main(["drill", str(path)]) == 1
    assert capsys.readouterr().out == "FAIL Wrong: expected hero hp 9, got 10 (step 1)\n0 passed, 1 failed\n"


def test_render_gives_the_size_asked_for_and_the_same_picture_each_time(tmp_path):
    paths = [tmp_path / name for name in ("one.png", "two.png", "turned.png")]
    for path, turn in zip(paths, "001", strict=True):
        assert (
            main(["render", "river-ford", "-o", str(path), "--size", "400x250", "--weather", "storm", "--turn", turn])
            == 0
        )
    assert pygame.image.load(paths[0]).get_size() == (400, 250)
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()


def test_render_will_not_write_over_a_map(tmp_path, capsys):
    (path := tmp_path / "mine.yaml").write_text("elevation: 0 0 0")
    with pytest.raises(SystemExit, match="2"):
        main(["render", str(path), "-o", str(path)])
    assert "name a file that ends in .png" in capsys.readouterr().err
    assert path.read_text() == "elevation: 0 0 0"


@pytest.mark.parametrize(
    ("dress", "fault"),
    [
        ("cloth: #1fa387", "band.yaml:4: 'cloth' has no colour"),
        ("head: dgofolk", "band.yaml:4: unknown head 'dgofolk'; did you mean 'dogfolk'?"),
        ('ink: ""', ""),
        ('{body: "", hair-colour: ""}', ""),
        ('haed: ""', "band.yaml:4: unknown key 'haed'"),
    ],
)
def test_check_finds_what_a_warbands_look_would_lose(dress, fault, tmp_path, capsys):
    (path := tmp_path / "band.yaml").write_text(
        f"kadungganan:\n  - discipline: kawal\n    look:\n      {dress}\n    allowed: yes\n    name: Dagna\n"
    )
    assert main(["check", str(path)]) == bool(fault)
    assert fault in capsys.readouterr().err


def test_check_takes_a_save(capsys):
    assert main(["check", str(ROOT / "tests/samples/format-1.agung")]) == 0
    assert capsys.readouterr().out.endswith(": ok\n")


@pytest.mark.parametrize("arguments", [["check", "river-ford"], ["--help"]])
def test_check_and_help_start_without_pygame(arguments):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tools", *arguments], cwd=ROOT, capture_output=True, text=True
    )
    assert (ran.returncode, "pygame" in ran.stderr) == (0, False)


def test_wildcards_that_the_shell_left_are_filled_in(tmp_path, capsys):
    (folder := tmp_path / "maps [old]").mkdir()
    for name in ("one.yaml", "two.yaml"):
        (folder / name).write_text("elevation: 0")
    assert main(["check", str(folder / "*.yaml")]) == 0
    assert capsys.readouterr().out.count(": ok") == 2


def test_a_name_that_the_system_refuses_gets_a_fault(capsys):
    assert main(["check", "a" * 300]) == 1
    assert capsys.readouterr().err.startswith("a" * 300 + ":1: ")


@pytest.mark.parametrize("kind", ["weather", "enemies"])
def test_a_reader_that_leaves_early_gets_no_traceback(kind):
    command = [sys.executable, "-m", "tools", "list", kind, "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
        running.stdout.close()
        assert running.stderr.read() == b""


def test_a_name_that_the_code_page_lacks_is_escaped(tmp_path):
    (path := tmp_path / "Niño 河.yaml").write_text("elevation: 0")
    command, legacy = [sys.executable, "-m", "tools", "check", path], os.environ | {"PYTHONIOENCODING": "cp1252"}
    said = subprocess.check_output(command, cwd=ROOT, env=legacy, encoding="cp1252")
    assert said.endswith("Niño \\u6cb3.yaml: ok\n")
