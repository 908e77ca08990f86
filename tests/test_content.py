"""Every entry that ships loads, has cards, and has a drill for each thing that it does."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from rules.battle.events import Used
from rules.effects.cards import action_card, condition_card
from rules.effects.entries import Discipline, Kind, Technique
from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.library import SHELVES, shipped

DRILLS = Path(__file__).parent / "drills"
LIBRARY = shipped()
ENTRIES = [name for shelf in SHELVES if shelf != "core" for name in LIBRARY.names(shelf)]
each_entry = pytest.mark.parametrize("name", ENTRIES)
each_discipline = pytest.mark.parametrize("name", LIBRARY.names("disciplines"))


def with_summons(entry):
    return [entry, *(part for summon in entry.summons.values() for part in with_summons(summon))]


def defined(name, *sections):
    parts = with_summons(LIBRARY.entry(name))
    return [value for part in parts for section in sections for value in getattr(part, section, {}).values()]


def actions_of(name):
    return defined(name, "actions", "violences", "techniques", "enlightenment")


@cache
def drills_of(name):
    """Those in a file or a folder that is named after the entry."""
    paths = [*DRILLS.glob(f"*/{name}.yaml"), *DRILLS.glob(f"**/{name}/*.yaml")]
    return [drill for path in paths for drill in load_drills(path, LIBRARY)]


@cache
def covered_anywhere():
    drills = (drill for path in DRILLS.rglob("*.yaml") for drill in load_drills(path, LIBRARY))
    return {key for drill in drills for key in drill.covers}


@each_entry
def test_every_card_has_words(name):
    cards = {action.key: action_card(LIBRARY, action) for action in actions_of(name)}
    cards |= {each.key: condition_card(LIBRARY, each) for each in defined(name, "traits", "conditions")}
    assert LIBRARY.entry(name).name
    assert not [key for key, card in cards.items() if not card.body and key not in blank(name)]


def blank(name):
    """A bare counter or Mark is only a name, which other cards refer to."""
    return {each.key for each in defined(name, "conditions") if not (each.modifiers or each.triggers or each.actions)}


@each_entry
def test_every_trait_passive_item_and_option_is_covered_by_a_drill(name):
    wanted = {trait.key for trait in defined(name, "traits")}
    wanted |= {each.passive for each in actions_of(name) if isinstance(each, Technique) and each.passive}
    wanted |= {key for options in defined(name, "picks") for key in options.of if "/" in key}
    missing = wanted - {key for drill in drills_of(name) for key in drill.covers}
    assert not sorted(missing and missing - covered_anywhere())


@each_entry
def test_every_action_and_upgrade_is_used_by_a_drill_of_its_entry(name):
    events = []
    for drill in drills_of(name):
        run_drill(drill, LIBRARY, events.append)
    used = {(each.action, upgrade) for each in events if isinstance(each, Used) for upgrade in ("", *each.upgrades)}
    wanted = {(action.key, upgrade) for action in actions_of(name) for upgrade in ("", *action.upgrades)}
    assert not sorted(" ".join(pair).strip() for pair in wanted - used)


@pytest.mark.parametrize("name", LIBRARY.names("enemies"))
def test_an_enemy_has_a_row_of_real_actions_for_each_face_of_its_die(name):
    assert LIBRARY.kind(name).gambits
    for kind in (part for part in with_summons(LIBRARY.kind(name)) if isinstance(part, Kind)):
        for table in kind.gambits:
            faces = sorted(face for low, high in table.rows for face in range(low, high + 1))
            assert faces == list(range(1, table.die + 1))
            assert all(LIBRARY.action(key).name for row in table.rows.values() for step in row for key in step)


def techniques_of(discipline: Discipline):
    return discipline.techniques | discipline.enlightenment


@each_discipline
def test_a_technique_can_be_learned_from_those_before_it(name):
    waiting, known = techniques_of(LIBRARY.discipline(name)), set()
    while ready := {word for word, each in waiting.items() if word not in known and known >= set(each.prerequisites)}:
        known |= ready
    assert known == set(waiting)


def test_no_two_techniques_share_an_id():
    ids = Counter(word for name in LIBRARY.names("disciplines") for word in techniques_of(LIBRARY.discipline(name)))
    assert not [word for word, count in ids.items() if count > 1]
