"""The reference and the schemas follow the code, and the schemas accept what ships."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match

from rules.effects.verbs import VERBS
from rules.files.library import SHELVES, SHIPPED, Library, Source
from tools.reference import ROOT, generated
from tools.schemas import FILES

SCHEMAS = {form: name for name, form in FILES.items()}
FOLDERS = {SHIPPED / shelf: SCHEMAS[form] for shelf, form in SHELVES.items()}
FOLDERS |= {ROOT / "maps": "map", ROOT / "tests/drills/core": "drill", ROOT / "tests/drills/field-traits": "drill"}


@cache
def validator(name):
    return Draft7Validator(json.loads((SHIPPED / "schemas" / f"{name}.json").read_text()))


def fault(name, text):
    document = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))
    error = best_match(validator(name).iter_errors(document))
    return error and f"{error.json_path}: {error.message[:200]}"


def test_the_generated_files_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run `python -m tools.reference`"


def test_every_verb_is_explained():
    assert [word for word, verb in VERBS.items() if not verb.__doc__] == []


def test_the_example_in_the_reference_loads():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/effects.md").read_text(encoding="utf-8"), re.S)[1]
    library = Library([Source("enemies", "example", "example.yaml", example.encode())])
    assert list(library.kind("example").violences) == ["rend"]
    assert fault("kind", example) is None


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_what_ships_fits_its_schema(folder):
    faults = {path.name: fault(FOLDERS[folder], path.read_bytes()) for path in folder.glob("*.yaml")}
    assert {name: problem for name, problem in faults.items() if problem} == {}


@pytest.mark.parametrize(
    "text",
    [
        "stile: raider",
        "style: rogue",
        "actions: {a: {do: [pussh: 1]}}",
        "actions: {a: {do: [push: {square: 1}]}}",
        "traits: {a: {triggers: [{when: whenever}]}}",
        "traits: {a: {modifiers: [{atack-teeth: 1}]}}",
    ],
)
def test_a_schema_catches_a_wrong_key_or_word(text):
    assert fault("kind", text)
