"""Files as people type them: what changes nothing, what is refused and how, and the limits."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

from rules.battle.goals import Goal
from rules.battle.scenario import Reinforcement
from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.faults import BadFile
from rules.files.folders import home, open_library
from rules.files.library import Library, Source, shipped
from rules.files.maps import Light, Map, OnSide, Placed
from rules.files.nodes import LARGEST_FILE
from rules.files.pictures import Picture
from rules.files.reader import written_keys
from rules.files.staging import load_map, read_map
from rules.files.warbands import read_warband

MAP = """\
name: Ford
weather: light-rain
elevation: |
  0 1 2
  0 -1 0
terrain:
  tall-grass: ["a1:b2"]
  water: [c2]
enemies:
  - {type: lancer, at: b2}
"""
ENEMY = """\
name: Heron
style: raider
abilities: {hp: [6, 7, 8], brv: [5, 7, 9], fth: [3, 5, 6], pos: [3, 4, 5], res: [3, 4, 4], spd: [4, 5, 6]}
violences:
  peck:
    do:
      - attack: {target: {enemy: 1}}
gambits:
  die: 8
  rows:
    1-8: [stride, inflict-violence]
"""
WARBAND = "name: Gongs\nkadungganan:\n  - name: Dagna\n    discipline: sword-saint\n"
DRILL = """\
drills:
  - name: Nothing moves
    map:
      elevation: |
        0 0
    fighters:
      hero: {side: kadungganan, at: a1}
    steps:
      - expect: {hero: {at: a1}}
"""

SAVED_AS = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", "   \n").encode(),
    "PyYAML": lambda text: yaml.safe_dump(yaml.safe_load(text), sort_keys=False).encode(),
    "PyYAML, in brackets": lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True).encode(),
}
RETYPED = [
    ("0 1 2\n  0 -1 0", "0\t1\t2\t\n  0\t-1\t0\t"),
    ("0 1 2\n  0 -1 0", "0,1,2\n  0,-1,0\n  ,,"),
    ("0 1 2\n  0 -1 0", "0; 1; 2;\n  0; -1.0; 0;"),
    ("0 1 2", "0 +1 +2"),
    ("-1", "\N{MINUS SIGN}1"),
    ("-1", "\N{EN DASH}1"),
    ("at: b2", "at: B2"),
    ("tall-grass", "Tall Grass"),
    ("tall-grass", "tall_grass"),
    ("light-rain", "Light Rain"),
    ("lancer", "\N{FULLWIDTH LATIN CAPITAL LETTER L}ancer"),
    ("[c2]", "c2"),
    ('"a1:b2"', '"b2:a1"'),
    ('"a1:b2"', '"B1 : A2"'),
    ('"a1:b2"', "a2:b1"),
    ("\n  - {type", " {type"),
]


def map_of(text):
    return read_map(text if isinstance(text, bytes) else text.encode(), "map", shipped())


def faults_of(text):
    with pytest.raises(BadFile) as bad:
        map_of(text)
    return bad.value.faults


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_how_a_file_was_saved_changes_nothing(saved, tmp_path):
    def read(save):
        (tmp_path / "drill.yaml").write_bytes(save(DRILL))
        heron = Library([Source("enemies", "heron", "heron", save(ENEMY))]).kind("heron")
        drills = load_drills(tmp_path / "drill.yaml", shipped())
        return map_of(save(MAP)), read_warband(save(WARBAND), "", shipped()), repr(drills), heron.name, heron.abilities

    assert read(saved) == read(str.encode)


@pytest.mark.parametrize(("clean", "typed"), RETYPED)
def test_how_a_map_was_typed_changes_nothing(clean, typed):
    assert clean in MAP
    assert map_of(MAP.replace(clean, typed)) == map_of(MAP)


@pytest.mark.parametrize("seed", range(30))
def test_any_mixture_of_those_changes_nothing(seed):
    chance, text = Random(seed), MAP
    for clean, typed in chance.sample(RETYPED, 6):
        text = text.replace(clean, typed)
    assert map_of(chance.choice(list(SAVED_AS.values()))(text)) == map_of(MAP)


@pytest.mark.parametrize("style", [None, '"', "'", "|"])
@pytest.mark.parametrize(("columns", "rows"), [(3, 1), (60, 1), (60, 2)])
def test_heights_that_a_program_wrote_keep_their_rows(style, columns, rows):
    written = yaml.safe_dump({"elevation": (" ".join("0" * columns) + "\n") * rows}, default_style=style)
    assert map_of(written).elevation == ((0,) * columns,) * rows


def test_one_row_that_a_program_wrapped_within_brackets_is_one_row():
    written = yaml.safe_dump({"elevation": " ".join("0" * 60)}, default_flow_style=True)
    assert map_of(written).elevation == ((0,) * 60,)


@pytest.mark.parametrize(("typed", "number"), [("1/2", 0.5), ("1/20", 0.05), ("11/2", 5.5), ("70.0", 70)])
def test_a_fraction_is_read_whole(typed, number):
    assert map_of(f"{MAP}picture: {{file: ford.png, left: {typed}}}").picture.left == number


def test_capitals_in_a_part_of_a_look_change_nothing():
    warband = read_warband(f"{WARBAND}    look: {{head: Dogfolk}}".encode(), "", shipped())
    assert warband.kadungganan[0].look == {"head": "dogfolk"}


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{square: a1}", "needs 'terrain', 'elevation' or 'field'"),
        ("{weather: clear, is: false}", "'is' means nothing beside 'weather'"),
        ("{weather: clear, refused: true}", "only a move can be refused"),
    ],
)
def test_a_check_that_would_pass_without_checking_what_it_says_is_refused(step, words, tmp_path):
    (path := tmp_path / "drill.yaml").write_text(f"{DRILL}      - {step}")
    with pytest.raises(BadFile, match=f":10: .*{words}"):
        load_drills(path, shipped())


def test_tokens_for_nobody_fail_a_drill(tmp_path):
    (path := tmp_path / "drill.yaml").write_text(DRILL + "      - {start: hero, tokens: {heor: 1}}")
    assert "did you mean 'hero'?" in run_drill(*load_drills(path, shipped()), shipped())


def test_two_spellings_of_one_key_are_refused():
    assert "'04' is given twice" in str(faults_of(MAP + "weather-changes: {4: storm, 04: night}")[0])


@pytest.mark.parametrize("typed", ["0 0\n  0 0", "\n  0 0\n  0 0", "'0 0\n  0 0'", ">\n  0 0\n  0 0\n"])
def test_rows_that_yaml_would_run_together_are_refused(typed):
    assert "runs these rows into one" in str(faults_of(f"elevation: {typed}")[0])


@pytest.mark.parametrize("name", ["No", "1521", "1.50", "2024-01-02", "ᜀᜄᜓᜅ᜔", "渡し場", "Niño"])
def test_a_name_is_as_it_was_typed(name):
    assert map_of(MAP.replace("Ford", name)).name == name


def test_folders_and_files_can_be_named_in_any_script(tmp_path):
    (folder := tmp_path / "ᜋᜉ 地図").mkdir()
    (folder / "брод.yaml").write_text("elevation: 0 1")
    assert load_map(folder / "брод.yaml").name == "брод"


@pytest.mark.parametrize(
    ("clean", "typed", "line", "words"),
    [
        ("0 -1 0", "0 -1", 5, "this row has 2 squares and the others 3; make them equal"),
        ("[c2]", "[d2]", 8, "d2 is off the map, which is 3 columns by 2 rows; pick"),
        ("0 1 2", "0 1 6", 4, "'6' is not a height; use a whole number from -5 to 5"),
        ("  water", "  Tall Grass", 8, "given twice, here and on line 7; keep one"),
        ("weather", "wether", 2, "did you mean 'weather'?"),
        ("lancer", "lanser", 10, "did you mean 'lancer'?"),
        ("tall-grass", "blocking", 10, "no room for Lancer A on b2; move it"),
        (MAP, "# soon\n", 1, "is empty"),
        ("name: Ford", "format: 2", 1, "newer Agung; update"),
        ("name: Ford", "format: 1.5", 1, "newer Agung; update"),
        ("name: Ford", "```yaml", 1, "marks code in a chat"),
        ("name: Ford", "name:\N{NO-BREAK SPACE}Ford", 1, "no-break space"),
        ("weather: ", "weather:", 2, "no space after its colon"),
        ("weather: ", "weather\N{FULLWIDTH COLON}", 2, "full-width colon"),
        ("  water", "\twater", 8, "indent with spaces"),
        ("  0 1 2", "   0 1 2", 5, "`elevation: |2`"),
        ("  0 1 2\n  0", "0 1 2\n0", 4, "put two spaces before every row"),
        ("Ford", "Fo\x0crd", 1, "invisible control character"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_fault_has_its_line_cause_and_remedy(clean, typed, line, words):
    (fault,) = faults_of(MAP.replace(clean, typed))
    assert (fault.line, words in fault.problem) == (line, True), fault


def test_another_encoding_is_refused_on_the_line_where_it_shows():
    (fault,) = faults_of(("# a ford\n" + MAP.replace("Ford", "Niño")).encode("cp1252"))
    assert str(fault) == "map:2: is not UTF-8 or UTF-16 text; save it again as UTF-8"


def test_all_faults_come_at_once():
    text = MAP.replace("weather", "wether").replace("0 1 2", "0 1 9").replace("0 -1 0", "0 -1")
    text = text.replace("tall-grass", "blocking").replace("[c2]", "[z9]") + "name: Again\n"
    assert [fault.line for fault in faults_of(text)] == [2, 4, 5, 8, 10, 11]


def test_one_bad_file_in_a_pack_leaves_the_others():
    (folder := home("packs") / "birds" / "enemies").mkdir(parents=True)
    (folder / "heron.yaml").write_text(ENEMY)
    (folder / "egret.yaml").write_bytes(b"\xff\x00name: [")
    (folder / "nest.yaml").mkdir()
    library, faults = open_library()
    assert library.kind("heron").name == "Heron"
    assert "egret.yaml" in {Path(fault.file).name for fault in faults}


def test_a_tag_runs_nothing(tmp_path):
    text = f'elevation: 0\nname: !!python/object/apply:os.mkdir ["{tmp_path.as_posix()}/made"]'
    assert "should be plain text" in faults_of(text)[0].problem
    assert not (tmp_path / "made").exists()


def grid(columns, rows):
    return "elevation: |\n" + ("  " + "0 " * columns + "\n") * rows


def test_a_map_can_be_right_at_the_limits():
    map_ = map_of(grid(128, 128) + "terrain: {water: dx128}\nenemies: [" + "raider, " * 200 + "]")
    assert (len(map_.board().ground), len(map_.enemies)) == (128 * 128, 200)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{step + 1}: &a{step + 1} [*a{step}, *a{step}]\n" for step in range(40))
PAST_LIMITS = {
    "columns": (grid(129, 1), "the limit is 128 by 128"),
    "rows": (grid(1, 5000), "at least 1 by 1024; the limit"),
    "fighters": (grid(1, 1) + "enemies: [" + "raider, " * 201 + "]", "the limit is 200 fighters"),
    "a horde": (grid(1, 1) + "enemies: [" + "raider, " * 5000 + "]", "the limit is 200 fighters"),
    "nesting": ("name: " + "[" * 100_000, "60 levels of nesting"),
    "aliases": (LAUGHS, "150,000 values once its aliases are written out"),
    "an endless alias": ("enemies: &a [*a]", "once its aliases"),
    "a long alias": (f"name: &a {'x' * 100_000}\nroofs: [{'*a, ' * 50}]", "4 MB once its aliases"),
    "squares": (grid(128, 128) + "roofs: " + "a1:dx128 " * 70, "1,000,000 squares"),
    "names of squares": (grid(1, 1) + "roofs: " + "a1 " * 150_001, "150,000 names of squares"),
    "size": ("#" * (LARGEST_FILE + 1), "the limit of 4 MB"),
}


@pytest.mark.parametrize(("text", "words"), PAST_LIMITS.values(), ids=PAST_LIMITS)
def test_past_a_limit_the_limit_is_named(text, words, tmp_path):
    (tmp_path / "map.yaml").write_text(text)
    with pytest.raises(BadFile, match=words):
        load_map(tmp_path / "map.yaml")


def test_a_fault_is_one_short_line_whatever_it_quotes():
    (fault,) = faults_of(grid(1, 1) + 'lights: ["' + "x\\n" * 5000 + '"]')
    assert (len(str(fault)) < 600, "\n" in str(fault)) == (True, False)


def test_the_manual_names_every_key_of_a_map_and_its_example_is_sound():
    page = (Path(__file__).parents[3] / "docs/files.md").read_text(encoding="utf-8")
    forms = (Map, Placed, OnSide, Light, Picture, Goal, Reinforcement)
    assert [key for form in forms for key in written_keys(form) if not re.search(rf"[`{{ ]{key}[`:,}}]", page)] == []
    assert map_of(page.split("```yaml\n")[1].split("```")[0]).name == "The Gong Gate"
