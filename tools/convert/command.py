"""`agung convert`."""

import os
from argparse import Namespace
from pathlib import Path

from rules.effects.words import listed
from rules.files.faults import BadFile, Fault
from rules.files.folders import write_all
from rules.files.nodes import compose
from rules.files.paths import YAML_SUFFIXES
from rules.files.staging import map_faults
from tools.cli import Usage
from tools.convert.formats import TILED, VTT, files_for, import_file, in_the_way
from tools.options import library_for


def run(arguments: Namespace) -> int:
    source, out = Path(arguments.map), arguments.out
    if source.suffix.lower() not in ("", *YAML_SUFFIXES, *TILED, *VTT):
        raise Usage(f"IN should end in {listed([*YAML_SUFFIXES, *TILED, *VTT], 'or')}, or be a map that ships")
    if out.suffix.lower() not in (*YAML_SUFFIXES, *TILED):
        raise Usage(f"OUT should end in {listed([*YAML_SUFFIXES, *TILED], 'or')}")
    if os.path.lexists(out) and not arguments.force:
        raise _already_there([out])
    library = library_for(arguments)
    imported = import_file(source, library)
    map_ = imported.map()
    files = files_for(map_, out, library)
    if out.suffix.lower() in YAML_SUFFIXES:
        _check_limits(files[out], source)
    if not arguments.force and (taken := in_the_way(files)):
        raise _already_there(taken)
    write_all(files)
    for path in files:
        print(f"Wrote {path}")
    for heading, lines in (
        ("Not carried over:", imported.left_out()),
        ("To mend before it can be played:", [problem for _, _, problem in map_faults(map_, library)]),
    ):
        if lines:
            print(heading, *(f"- {line}" for line in lines), sep="\n")
    if any(kind.is_unknown for kind in imported.kinds()):
        print("To say what each kind of tile is, use Import in `agung edit`.")
    return 0


def _already_there(paths: list[Path]) -> BadFile:
    return BadFile(*(Fault(str(path), 1, "is already there; add --force to overwrite it") for path in paths))


def _check_limits(data: bytes, source: Path) -> None:
    try:
        compose(data, "")
    except BadFile as bad:
        raise BadFile(Fault(str(source), 1, f"as a map file it {bad.faults[0].problem}")) from None
