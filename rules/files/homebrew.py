"""Finds everything that is wrong with the homebrew in a library."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from rules.files import review
from rules.files.faults import BadFile, Fault, remedy
from rules.files.library import PICTURES, SHIPPED, Library, Source, sources_in
from rules.files.nodes import compose, line_of, pairs

_ITEM_FILES = ("anting-anting", "consumables")


def homebrew_faults(library: Library) -> list[Fault]:
    """Each is laid at a file of the homebrew, so that leaving that file out mends it."""
    files = [source for source in library.homebrew if source.shelf != PICTURES]
    shipped = [source for source in sources_in(SHIPPED) if source.shelf != "core"]
    if misnamed := list(_misnamed(files, shipped)):
        return misnamed
    found = library.faults()
    for source in files:
        try:
            found += _whole_entry_faults(library, source)
        except BadFile as bad:
            found += bad.faults
    return found or list(_broken_dependants(library, files, shipped))


def traced(fault: Fault, left_out: Iterable[Source]) -> Fault:
    """A name that is unknown only because its file was left out is no misspelling, so say which file to mend."""
    if unknown := re.match(r"unknown [\w ]+ '([^']+)'", fault.problem):
        for source in left_out:
            if source.label != fault.file and unknown[1] in _names_in(source):
                return fault._replace(problem=f"needs '{unknown[1]}' from {source.label}; mend that file first")
    return fault


def _names_in(source: Source) -> list[str]:
    with suppress(BadFile):
        if source.shelf in ("core", "items"):
            sections = pairs(compose(source.read(), source.label))
            return [name for _, section in sections for name, _ in pairs(section)]
    return [source.name]


def _misnamed(files: list[Source], shipped: list[Source]) -> Iterator[Fault]:
    shelves = {source.name: source.shelf for source in shipped}
    for source in files:
        if source.shelf == "items" and source.name not in _ITEM_FILES:
            yield Fault(source.label, 1, f"is not a name for a file of items; {remedy(source.name, _ITEM_FILES)}")
        elif source.shelf != "core" and (shelf := shelves.setdefault(source.name, source.shelf)) != source.shelf:
            yield Fault(source.label, 1, f"'{source.name}' already names one of the {shelf}; rename the file")


def _whole_entry_faults(library: Library, source: Source) -> list[Fault]:
    root = compose(source.read(), source.label)
    weathers = [key for key in library.names("weather") if key in review.drawn("icons")]
    findings = list(review.entry_faults(root, library.pictures, weathers))
    if source.shelf == "enemies":
        findings += review.enemy_faults(root)
    elif source.shelf == "disciplines":
        others = (other for other in library.names("disciplines") if other != source.name)
        foreign = {name: other for other in others for name, _ in review.techniques_in(library.root_of(other))}
        findings += review.discipline_faults(root, foreign)
    return [Fault(source.label, line_of(node), problem) for node, problem in findings]


def _broken_dependants(library: Library, files: list[Source], shipped: list[Source]) -> Iterator[Fault]:
    """An entry that ships may name a part of one that has been replaced, as in `folk/morale`."""
    names = {source.name for source in shipped}
    replaced = {source.name: source for source in files if source.name in names and source.shelf != "core"}
    for other in shipped if replaced else ():
        if other.name in replaced:
            continue
        for owner, part in set(re.findall(r"([a-z][\w-]*)/([a-z][\w-]*)", other.read().decode())):
            if owner in replaced and not any(part in words for words in library.declared(owner).values()):
                problem = f"replaces '{owner}' but has no '{part}', which '{other.name}' needs; define it here too"
                yield Fault(replaced[owner].label, 1, problem)
