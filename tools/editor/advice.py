"""What an experienced Umalagad would point out about a map."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from rules.battle.budget import violence_score
from rules.battle.goals import ALL, Goal
from rules.battle.scenario import WARD
from rules.board.board import Board
from rules.board.gaits import SLOW_GOING, Gait, exit_table
from rules.board.squares import AROUND, Square, around, distance, name_of
from rules.effects.wording.grammar import sentence
from rules.effects.words import counted, titled
from rules.files.deploying import APART, starting_zone
from rules.files.library import Library
from rules.files.maps import Map, by_square
from rules.files.staging import USUAL_WARBAND, map_faults, set_out
from tools.editor.edits import Part, under

USUAL_SPEED = 4
"""A step that costs more than this counts as one that cannot be made."""
_MOST_POCKETS = 5
_SWATHE = 12


class Note(NamedTuple):
    text: str
    squares: frozenset[Square] = frozenset()
    fatal: bool = False
    """Whether it keeps the map from being played."""


class Advice(NamedTuple):
    score: float
    checklist: dict[str, bool]
    notes: list[Note]


def advise(map_: Map, library: Library, pause: Callable[[], None] = lambda: None) -> Advice:
    """`pause` is called often, and may raise to give the work up."""
    warband = len(map_.warband or USUAL_WARBAND)
    notes = [
        Note(_fault(part, problem), frozenset(filter(None, [getattr(part, "at", None)])), fatal=True)
        for part, _, problem in map_faults(map_, library)
    ]
    if not notes:
        board = set_out(map_, library).board
        notes += [*_starts(map_, board, warband), *_out_of_reach(map_, board, library, pause)]
    notes += [*_too_late(map_), *_lost_at_once(map_)]
    if map_.picture and not map_.picture.contents:
        text = f"The picture {map_.picture.file} could not be read. Mend that with Ground picture, under File."
        notes.insert(0, Note(text, fatal=True))
    enemies = (*map_.enemies, *map_.reinforcements)
    score = violence_score(library, enemies, warband)
    return Advice(score, checklist(map_, library), notes)


def _fault(part: object, problem: str) -> str:
    if isinstance(part, Goal):
        return f"A goal names what is not on the map; click it under Fight to change or remove it. {sentence(problem)}"
    return sentence(problem)


def checklist(map_: Map, library: Library) -> dict[str, bool]:
    """The book asks for two of these, or three for a set piece."""
    traits = sum(placed.kind in library.names("field-traits") for placed in map_.objects)
    lowest, highest = min(map(min, map_.elevation)), max(map(max, map_.elevation))
    slow = len({square for kind, squares in map_.terrain.items() if kind in SLOW_GOING for square in squares})
    shelter = len({*map_.terrain.get("cover", ()), *map_.terrain.get("blocking", ()), *by_square(map_.blocks)})
    return {
        f"3 or more Field Traits: {traits}": traits >= 3,
        f"Heights 5 or more apart: {highest - lowest}": highest - lowest >= 5,
        f"{_SWATHE} or more slow squares: {slow}": slow >= _SWATHE,
        f"3 or more cover or blocking: {shelter}": shelter >= 3,
        f"10 or more walls: {len(map_.walls)}": len(map_.walls) >= 10,
        "Weather other than clear": any(each != "clear" for each in (map_.weather, *map_.weather_changes.values())),
    }


def _too_late(map_: Map) -> Iterator[Note]:
    scenario = map_.stakes(1)
    last = scenario.last_strike
    if (longest := max((goal.survive for goal in map_.objectives), default=0)) > last:
        yield Note(f"Strike {longest} cannot be survived, since the battle ends with Strike {last}.")
    if any(scenario.first_strike(due) > last for due in map_.reinforcements):
        yield Note(f"A reinforcement is due after the battle ends with Strike {last}.")


def _lost_at_once(map_: Map) -> Iterator[Note]:
    placed = [recruit.at for recruit in map_.enemies if recruit.at is not None]
    ours, theirs = starting_zone(map_, "kadungganan"), (*starting_zone(map_, "enemy"), *placed)
    for loss in map_.losses:
        starts = {"any": ours, ALL: ours, "enemy": theirs}.get(loss.who, ())
        if inside := frozenset(map_.zones.get(loss.reach, ())).intersection(starts):
            who = "An enemy" if loss.who == "enemy" else "A Kadungganan"
            yield Note(f"{who} can start in the zone {titled(loss.reach)}, and reaching it loses the battle.", inside)


def _starts(map_: Map, board: Board, warband: int) -> Iterator[Note]:
    ours = set(starting_zone(map_, "kadungganan"))
    if not ours:
        yield Note("There is no zone for the Kadungganan to start in, so they will be placed by lot.")
        return
    if (room := sum(map(board.is_open, ours))) < warband:
        yield Note(f"The Kadungganan's zone has room for only {room} of {warband}.", frozenset(ours))
    near = {square for start in ours for square in around(start, APART - 1)}
    placed = [recruit.at for recruit in map_.enemies if recruit.at is not None]
    for who, theirs in (("The enemies' zone is", starting_zone(map_, "enemy")), ("An enemy starts", placed)):
        if close := near.intersection(theirs):
            gap = next(gap for gap in range(APART) if any(not ours.isdisjoint(around(at, gap)) for at in close))
            text = f"{who} {counted(gap, 'square')} from the Kadungganan's zone; keep them {APART} apart."
            yield Note(text, frozenset(close))


def reachable(
    board: Board, starts: Iterable[Square], pause: Callable[[], None] = lambda: None
) -> tuple[set[Square], set[Square]]:
    """Where one can walk to from these squares, and from which of those one can walk back."""
    exits, homes = exit_table(board, Gait()), list(filter(board.is_standable, starts))
    ways_in: defaultdict[Square, list[Square]] = defaultdict(list)

    def onward(square: Square) -> Iterator[Square]:
        pause()
        for to, move in exits[square].moves.items():
            if move.cost <= USUAL_SPEED and not move.into_chasm:
                ways_in[to].append(square)
                yield to

    return _spread(homes, onward), _spread(homes, ways_in.__getitem__)


def _spread(starts: Iterable[Square], onward: Callable[[Square], Iterable[Square]]) -> set[Square]:
    found = set(starts)
    ahead = list(found)
    while ahead:
        fresh = set(onward(ahead.pop())) - found
        found |= fresh
        ahead += fresh
    return found


def pockets(squares: set[Square]) -> list[set[Square]]:
    """Those that touch, together; the largest first."""
    left, found = set(squares), []
    while left:
        found.append(_spread([min(left)], lambda square: squares.intersection(square + way for way in AROUND)))
        left -= found[-1]
    return sorted(found, key=len, reverse=True)


def _out_of_reach(map_: Map, board: Board, library: Library, pause: Callable[[], None]) -> Iterator[Note]:
    open_ground = set(filter(board.is_open, board.ground))
    starts = starting_zone(map_, "kadungganan") or sorted(open_ground)[:1]
    reached, returning = reachable(board, starts, pause)
    breached = reachable(board.without_walls, starts, pause)[0] if board.walls and open_ground - reached else reached

    def why(squares: Iterable[Square]) -> str:
        return "cannot be reached" + (" on foot" if breached.isdisjoint(squares) else " without breaking a wall")

    for name, zone in map_.zones.items():
        if zone and reached.isdisjoint(zone):
            yield Note(f"The zone {titled(name)} {why(zone)}.", frozenset(zone))
    wanted = {name for goal in (*map_.objectives, *map_.sub_objectives) for name in goal.named}
    parts: list[Part] = [*map_.enemies, *(each for each in map_.objects if each.id in wanted or each.kind == WARD)]
    for part in parts:
        feet = under(part, library)
        beside = {near for at in feet for near in around(at, 1) if not board.has_wall(at, near) and distance(at, near)}
        beside = set(feet) if any(map(board.is_open, feet)) else beside
        if feet and reached.isdisjoint(beside):
            name = part.name or library.kind(getattr(part, "kind", "") or getattr(part, "type", "")).name
            yield Note(f"{name} on {name_of(feet[0])} {why(beside)}.", frozenset(feet))
    for pocket in pockets(open_ground - reached)[:_MOST_POCKETS]:
        yield Note(f"{counted(len(pocket), 'square')} at {name_of(min(pocket))} {why(pocket)}.", frozenset(pocket))
    for pocket in pockets(reached - returning)[:_MOST_POCKETS]:
        text = f"There is no way back from {counted(len(pocket), 'square')} at {name_of(min(pocket))}."
        yield Note(text, frozenset(pocket))
