import subprocess
import sys
from pathlib import Path

import pytest

from rules.files.staging import load_map
from tools.cli import main

SAMPLES = Path(__file__).parent / "samples"


def convert(*arguments):
    return main(["convert", *map(str, arguments)])


def test_a_map_goes_to_tiled_and_back(tmp_path):
    assert convert("river-ford", tmp_path / "a.TMX") == convert(tmp_path / "a.TMX", tmp_path / "b.yaml") == 0
    assert load_map(tmp_path / "b.yaml") == load_map("river-ford")


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_an_import_is_a_sound_map_and_says_what_it_lost(sample, tmp_path, capsys):
    assert convert(sample, tmp_path / "out.yaml") == 0
    assert "Not carried over:" in capsys.readouterr().out
    assert load_map(tmp_path / "out.yaml").name == sample.stem


@pytest.mark.parametrize("name", ["out.tmx", "out-tiles.png"])
def test_nothing_is_overwritten_without_force(name, tmp_path, capsys):
    (tmp_path / name).write_text("mine")
    assert convert("river-ford", tmp_path / "out.tmx") == 1
    assert f"{name}:1: is already there; add --force" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert convert("river-ford", tmp_path / "out.tmx", "--force") == 0
    assert (tmp_path / name).read_bytes() != b"mine"


@pytest.mark.parametrize(("source", "out"), [("river-ford", "out.dd2vtt"), ("in.docx", "out.yaml")])
def test_an_unknown_ending_is_bad_usage(source, out, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        convert(source, tmp_path / out)


def test_a_bad_file_writes_nothing(tmp_path, capsys):
    assert convert(tmp_path / "absent.tmx", tmp_path / "out.yaml") == 1
    assert "absent.tmx:1: cannot be read" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_converting_needs_no_pygame(tmp_path):
    script = "import sys; from tools.cli import main; sys.exit(main(sys.argv[1:]) or 'pygame' in sys.modules)"
    arguments = ["convert", SAMPLES / "hut.dd2vtt", tmp_path / "out.tmx"]
    assert subprocess.run([sys.executable, "-c", script, *arguments], cwd=SAMPLES.parents[3]).returncode == 0
