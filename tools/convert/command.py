"""`agung convert`."""

import os
from argparse import Namespace
from pathlib import Path

from rules.effects.words import listed
from rules.files.faults import BadFile, Fault
from rules.files.nodes import compose
from rules.files.staging import map_faults
from tools.cli import Usage
from tools.convert.formats import OURS, TILED, VTT, files_for, import_file, in_the_way, write_all
from tools.options import library_for


def run(arguments: Namespace) -> int:
    source, out = Path(arguments.map), arguments.out
    if source.suffix.lower() not in ("", *OURS, *TILED, *VTT):
        raise Usage(f"IN should end in {listed([*OURS, *TILED, *VTT], 'or')}, or be a map that ships")
    if out.suffix.lower() not in (*OURS, *TILED):
        raise Usage(f"OUT should end in {listed([*OURS, *TILED], 'or')}")
    _keep([out] * (os.path.lexists(out) and not arguments.force))
    library = library_for(arguments)
    imported = import_file(source, library)
    map_ = imported.map()
    files = files_for(map_, out, library)
    if out.suffix.lower() in OURS:
        _check_limits(files[out], source)
    _keep([] if arguments.force else in_the_way(files))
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


def _keep(paths: list[Path]) -> None:
    if paths:
        raise BadFile(*(Fault(str(path), 1, "is already there; add --force to overwrite it") for path in paths))


def _check_limits(data: bytes, source: Path) -> None:
    try:
        compose(data, "")
    except BadFile as bad:
        raise BadFile(Fault(str(source), 1, f"as a map file it {bad.faults[0].problem}")) from None
