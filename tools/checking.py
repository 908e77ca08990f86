"""`agung check` and `agung drill`."""

import sys
from argparse import Namespace
from pathlib import Path

from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.faults import BadFile, Fault
from rules.files.folders import open_library
from rules.files.library import SHELVES, Library, Source, sources_in
from rules.files.maps import find_map
from rules.files.nodes import as_word, compose, pairs, read_bytes
from rules.files.saves import SUFFIX, load_save
from rules.files.staging import load_map
from tools.options import library_for

_SHELF_BY_KEY = {
    "techniques": "disciplines", "gambits": "enemies", "abilities": "enemies", "violences": "enemies",
    "role": "others", "traits": "core", "conditions": "core", "actions": "core",
}  # fmt: skip


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.y*ml") if path.is_file() and not path.name.startswith("."))


def _check_file(path: Path, library: Library) -> None:
    """What a file is shows in its keys; one that shows nothing is taken for a map."""
    if path.suffix.lower() == SUFFIX:
        load_save(path)
        return
    data = read_bytes(path)
    keys = dict(pairs(compose(data, str(path))))
    shelf = next((shelf for key, shelf in _SHELF_BY_KEY.items() if key in keys), None)
    if "drills" in keys:
        load_drills(path, library)
    elif shelf and "elevation" not in keys:
        in_pack = path.parent.name in SHELVES
        pack = list(sources_in(path.parent.parent)) if in_pack else [Source(shelf, as_word(path.stem), str(path))]
        if faults := [fault for fault in Library((*library.homebrew, *pack)).faults() if Path(fault.file) == path]:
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
    content = {source.label for source in sources_in(path)}
    faults: list[Fault] = []
    if content:
        library, faults = open_library((*arguments.packs, path))
    others = [file for file in yaml_files(path) if str(file) not in content]
    if not content and not others:
        return [Fault(name, 1, "holds no YAML files; name a pack's folder, or a file")]
    return faults + [fault for file in others for fault in _faults_in(str(file), arguments, library)]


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
    library, passed, failed, status = library_for(arguments), 0, 0, 0
    for named in arguments.files:
        content = {source.label for source in sources_in(named)}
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
