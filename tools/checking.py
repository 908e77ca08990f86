"""`agung check` and `agung drill`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from glob import glob
from os.path import normpath
from pathlib import Path

from rules.files.circles import circular_faults
from rules.files.drilling import run_drill
from rules.files.drills import load_drills
from rules.files.faults import BadFile, Fault
from rules.files.folders import open_library
from rules.files.futile import futile_faults
from rules.files.homebrew import homebrew_faults, traced
from rules.files.library import PICTURES, SHELVES, Library, Source, sources_in
from rules.files.maps import find_map
from rules.files.nodes import as_word, compose, line_of, pairs, read_bytes
from rules.files.paths import YAML_SUFFIXES, entries_in
from rules.files.reader import Reader
from rules.files.review import look_faults
from rules.files.saves import SUFFIX, load_save
from rules.files.staging import load_map
from rules.files.warbands import load_warband
from tools.options import library_for

_SHELF_BY_KEY = {
    "techniques": "disciplines", "gambits": "enemies", "abilities": "enemies", "violences": "enemies",
    "role": "others", "traits": "core", "conditions": "core", "actions": "core",
}  # fmt: skip


def _expanded(names: list[str]) -> Iterator[str]:
    """The shells of Windows leave `*` and `?` for the program to fill in."""
    for name in names:
        yield from sorted(glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _yaml_files(folder: Path) -> Iterator[Path]:
    for path in entries_in(folder):
        if path.is_dir() and not path.is_symlink():
            yield from _yaml_files(path)
        # Notepad adds `.txt` to a name, and Windows hides that it has.
        elif path.name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES):
            yield path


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


def _shelf_for(keys: set[str]) -> str | None:
    """Where in a pack a file with these keys belongs, if it is content."""
    shelves = (shelf for key, shelf in _SHELF_BY_KEY.items() if key in keys)
    return next(shelves, None) if keys.isdisjoint(("elevation", "drills")) else None


def _is_shelved(path: Path) -> bool:
    return as_word(path.absolute().parent.name) in SHELVES


def _astray(path: Path) -> list[Fault]:
    """Content that lies where a pack is never read."""
    with suppress(BadFile):
        if shelf := _shelf_for(_keys(path)):
            return [Fault(str(path), 1, f"would not be read here; move it to the pack's folder `{shelf}`")]
    return []


def _faults_that_load(library: Library) -> list[Fault]:
    return circular_faults(library) + futile_faults(library)


def _check_content(path: Path, shelf: str, library: Library) -> None:
    """With the rest of its pack, if it lies in one."""
    pack = [Source(shelf, as_word(path.stem), str(path))]
    if _is_shelved(path):
        if path.suffix.lower() not in YAML_SUFFIXES:
            raise BadFile(Fault(str(path), 1, "would not be read under this name; rename it to end in .yaml"))
        pack = [
            source._replace(label=str(path)) if Path(source.label).resolve() == path.resolve() else source
            for source in sources_in(Path(normpath(path / "../..")))
        ]
    whole = Library((*library.homebrew, *pack))
    if faults := [fault for fault in homebrew_faults(whole) or _faults_that_load(whole) if fault.file == str(path)]:
        raise BadFile(*faults)


def _check_warband(path: Path, library: Library) -> None:
    """Its looks too, though in play one that cannot be read only gives the default."""
    load_warband(path, library, to_fight=True)
    sheets = Reader.items(dict(pairs(compose(read_bytes(path), str(path))))["kadungganan"])
    found = (each for sheet in sheets for each in look_faults(dict(pairs(sheet)).get("look"), library.pictures))
    if faults := [Fault(str(path), line_of(node), problem) for node, problem in found]:
        raise BadFile(*faults)


def _check_file(path: Path, library: Library) -> None:
    """What a file is shows in its keys; one that shows nothing is taken for a map."""
    if path.suffix.lower() == SUFFIX:
        load_save(path)
        return
    keys = _keys(path)
    if "drills" in keys:
        load_drills(path, library)
    elif ("kadungganan" in keys or "consumables" in keys) and "elevation" not in keys:
        _check_warband(path, library)
    elif shelf := _shelf_for(keys):
        _check_content(path, shelf, library)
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
    others = [file for file in _yaml_files(path) if str(file) not in content]
    if not content and not others:
        return [Fault(name, 1, "holds no YAML files; name a pack's folder, or a file")]
    left_out = [source for source in sources_in(path) if any(fault.file == source.label for fault in faults)]
    if content:
        faults += [fault for fault in _faults_that_load(library) if fault.file in content]
    for file in others:
        loose = content and not _is_shelved(file)
        found = (_astray(file) if loose else []) or _faults_in(str(file), arguments, library)
        faults += [traced(fault, left_out) for fault in found]
    return faults


def check(arguments: Namespace) -> int:
    """A pack that is named is checked by itself, and lends its content to the files that are named with it."""
    library, status, names = library_for(arguments), 0, list(_expanded(arguments.files))
    packs = [name for name in names if Path(name).is_dir() and _content_in(Path(name))]
    lent = open_library((*arguments.packs, *map(Path, packs)))[0] if 0 < len(packs) < len(names) else library
    for name in names:
        if faults := _faults_in(name, arguments, library if name in packs else lent):
            print(BadFile(*faults), file=sys.stderr)
            status = 1
        else:
            print(f"{name}: ok")
    return status


def drill(arguments: Namespace) -> int:
    contents = {named: _content_in(named) for named in map(Path, _expanded(arguments.files))}
    arguments.packs = (*arguments.packs, *(named for named, content in contents.items() if content))
    library, passed, failed, status = library_for(arguments), 0, 0, 0
    for named, content in contents.items():
        paths = [path for path in _yaml_files(named) if str(path) not in content] if named.is_dir() else [named]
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
                    failed += 1
                else:
                    passed += 1
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else status
