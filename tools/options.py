"""Turns the options that several commands share into content and a lineup."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from rules.battle.muster import Recruit, ready_made
from rules.files.faults import BadFile, remedy
from rules.files.folders import home, open_library
from rules.files.library import Library
from rules.files.maps import Map
from rules.files.nodes import as_word
from rules.files.paths import YAML_SUFFIXES
from rules.files.spending import with_ids
from rules.files.staging import Lineup
from rules.files.warbands import load_warband
from tools.cli import Usage


def library_for(arguments: Namespace) -> Library:
    """A bad file in a named pack stops the command. One in the user's own folder is reported and left out."""
    library, faults = open_library(arguments.packs)
    if named := [fault for fault in faults if not Path(fault.file).is_relative_to(home("packs"))]:
        raise BadFile(*named)
    for fault in faults:
        print(fault, file=sys.stderr)
    return library


def known(text: str, words: Iterable[str], what: str) -> str:
    if (word := as_word(text)) not in words:
        raise Usage(f"unknown {what} '{word}'; {remedy(word, words)}")
    return word


def _each(text: str | None, words: list[str], what: str) -> list[str]:
    names = [known(name, words, what) for name in (text or "").split(",") if name.strip()]
    if text is not None and not names:
        raise Usage(f"name at least one {what}")
    return names


def warband_path(arguments: Namespace) -> Path | None:
    """The file that `--warband` names, if it names one: here, or else among the user's own."""
    path = Path(arguments.warband or "")
    if path.suffix.lower() not in YAML_SUFFIXES:
        return None
    own = home("warbands") / path
    return own if own.exists() and not path.exists() else path


def lineup_for(arguments: Namespace, library: Library, map_: Map) -> Lineup:
    enemies = [Recruit(type=key) for key in _each(arguments.enemies, library.names("enemies"), "enemy")]
    if path := warband_path(arguments):
        if arguments.legend is not None:
            raise Usage("--legend is for ready-made Kadungganan; a warband file gives its own")
        return with_ids(load_warband(path, library, to_fight=True)).lineup()._replace(enemies=enemies)
    legend = map_.usual_legend if arguments.legend is None else arguments.legend
    keys = _each(arguments.warband, library.names("disciplines"), "Discipline")
    return Lineup([ready_made(library, key, legend) for key in keys], enemies, arguments.legend)
