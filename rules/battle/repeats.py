"""Lines that come one after another and say much the same are told as one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby

from rules.battle.story import Line
from rules.effects.words import listed


def _with_count(text: str, times: int) -> str:
    return text if times == 1 else f"{text} ({'twice' if times == 2 else f'{times} times'})"


def likeness(line: Line) -> Hashable:
    """What the lines of a run have in common."""
    return (line.change.verb, line.tone) if line.change else line


def gathered(run: Sequence[Line]) -> list[tuple[Line, list[int]]]:
    """A run in few lines, each with the places of those that it stands for."""
    first = run[0]
    if not first.change:
        return [(first._replace(text=_with_count(first.text, len(run))), list(range(len(run))))]
    places: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place, line in enumerate(run):
        assert line.change
        places[line.change.who][line.change.what].append(place)
    sharing = defaultdict[str, list[str]](list)
    for who, things in places.items():
        sharing[listed([_with_count(what, len(times)) for what, times in things.items()])].append(who)
    lines = []
    for what, names in sharing.items():
        verb = first.change.verb + "s" * (len(names) == 1)
        told = [place for who in names for times in places[who].values() for place in times]
        lines.append((Line(f"{listed(names)} {verb} {what}", first.tone), told))
    return lines


def without_repeats(lines: Iterable[Line | None]) -> list[Line]:
    return [line for _, run in groupby(filter(None, lines), likeness) for line, _ in gathered(list(run))]
