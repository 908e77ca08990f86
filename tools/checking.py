"""`agung check` and `agung drill`."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.faults import BadFile, Fault
from rules.files.folders import open_library
from rules.files.homebrew import homebrew_faults, traced
from rules.files.library import PICTURES, SHELVES, Library, Source, sources_in
from rules.files.maps import find_map
from rules.files.nodes import as_word, compose, pairs, read_bytes
from rules.files.saves import SUFFIX, load_save
from rules.files.staging import load_map
from rules.files.warbands import load_warband
from tools.options import library_for

_SHELF_BY_KEY = {
    "techniques": "disciplines", "gambits": "enemies", "abilities": "enemies", "violences": "enemies",
    "role": "others", "traits": "core", "conditions": "core", "actions": "core",
}  # fmt: skip


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.y*ml") if path.is_file() and not path.name.startswith("."))


def _keys(path: Path) -> set[str]:
    return {key for key, _ in pairs(compose(read_bytes(path), str(path)))}


def _content_in(folder: Path) -> set[str]:
    """The files that make a folder a pack. Drills can be sorted into folders of the same names."""
    labels = {source.label: source.shelf for source in sources_in(folder)}
    written = [Path(label) for label, shelf in labels.items() if shelf != PICTURES]
    holds_drills = set()
    for path in written:
        with suppress(BadFile):
            holds_drills.add("drills" in _keys(path))
    return set() if holds_drills == {True} else set(labels)


def _astray(path: Path) -> list[Fault]:
    """Content that lies where a pack is never read."""
    with suppress(BadFile):
        keys = _keys(path)
        shelf = next((shelf for key, shelf in _SHELF_BY_KEY.items() if key in keys), None)
        if shelf and keys.isdisjoint(("elevation", "drills")):
            return [Fault(str(path), 1, f"would not be read here; move it to the pack's folder `{shelf}`")]
    return []


def _check_file(path: Path, library: Library) -> None:
    """What a file is shows in its keys; one that shows nothing is taken for a map."""
    if path.suffix.lower() == SUFFIX:
        load_save(path)
        return
    keys = _keys(path)
    shelf = next((shelf for key, shelf in _SHELF_BY_KEY.items() if key in keys), None)
    if "drills" in keys:
        load_drills(path, library)
    elif ("kadungganan" in keys or "consumables" in keys) and "elevation" not in keys:
        load_warband(path, library, to_fight=True)
    elif shelf and "elevation" not in keys:
        in_pack = path.parent.name in SHELVES
        pack = list(sources_in(path.parent.parent)) if in_pack else [Source(shelf, as_word(path.stem), str(path))]
        if faults := [
            fault for fault in homebrew_faults(Library((*library.homebrew, *pack))) if Path(fault.file) == path
        ]:
            raise BadFile(*faults)
    else:
        load_map(path, library)


def _faults_in(name: str, arguments: Namespace, library: Library) -> list[Fault]:
    try:
        path = find_map(name)
        if not path.is_dir():
            _check_file(path, library)
            return []
    except BadFile as bad:
        return list(bad.faults)
    content, faults = _content_in(path), list[Fault]()
    if content:
        library, faults = open_library((*arguments.packs, path))
    others = [file for file in yaml_files(path) if str(file) not in content]
    if not content and not others:
        return [Fault(name, 1, "holds no YAML files; name a pack's folder, or a file")]
    left_out = [source for source in sources_in(path) if any(fault.file == source.label for fault in faults)]
    for file in others:
        loose = content and file.parent.name not in SHELVES
        found = (_astray(file) if loose else []) or _faults_in(str(file), arguments, library)
        faults += [traced(fault, left_out) for fault in found]
    return faults


def check(arguments: Namespace) -> int:
    library, status = library_for(arguments), 0
    for name in arguments.files:
        if faults := _faults_in(name, arguments, library):
            print(BadFile(*faults), file=sys.stderr)
            status = 1
        else:
            print(f"{name}: ok")
    return status


def drill(arguments: Namespace) -> int:
    contents = {named: _content_in(named) for named in arguments.files}
    arguments.packs = (*arguments.packs, *(named for named, content in contents.items() if content))
    library, passed, failed, status = library_for(arguments), 0, 0, 0
    for named, content in contents.items():
        paths = [path for path in yaml_files(named) if str(path) not in content] if named.is_dir() else [named]
        if not paths:
            print(Fault(str(named), 1, "holds no drill files; name a folder that does"), file=sys.stderr)
            status = 1
        for path in paths:
            try:
                failures = [(each.name, run_drill(each, library)) for each in load_drills(path, library)]
            except BadFile as bad:
                print(bad, file=sys.stderr)
                status = 1
                continue
            for name, failure in failures:
                if failure:
                    print(f"FAIL {name}: {failure}")
                passed, failed = passed + (not failure), failed + bool(failure)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else status
