"""Turns where the table points into an answer to a Choice, from the Choice's kind alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.ui.paint import CREAM, FOE, GOLD, GOOD, VIOLET
from game.view.scene import Marks
from game.view.scene import Pick as Pointed
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Pick, Trace
from rules.battle.reach import Gaze, apart
from rules.board.areas import Area, Snake
from rules.board.paths import Path, Walk
from rules.board.shoves import Shove
from rules.board.squares import Square, column_row, distance, footprint, heading, name_of
from rules.effects.words import counted, listed

_ON_THE_FIELD = ("next", "target", "origin", "square", "side", "area")
_AREAS_AHEAD = 12
_SPEED_WONDERED_AT = 20
_WITHIN_RANGE = "#fff0a8c0"
"""Paler than planks or sand."""
_WITHIN_A_STRIDE = "#cdeeff"
"""Paler than any water."""


def is_spatial(choice: Choice | None) -> bool:
    return isinstance(choice, Trace) or (isinstance(choice, Pick) and choice.kind in _ON_THE_FIELD)


class Pointing:
    """One spatial Choice, with the waypoints laid so far."""

    def __init__(self, choice: Choice, battle: Battle) -> None:
        self.choice, self.battle = choice, battle
        self.begun: Path = ()
        self._way = choice.way if isinstance(choice, Trace) else None
        self._ends = set(self._way.ends()) if self._way else set()
        self._found: tuple[Pointed | None, Any] = (None, None)

    def extend(self, path: Path) -> None:
        """Fix the path so far, and go on from its end."""
        assert isinstance(self.choice, Trace)
        self.begun, self._way = path, self.choice.way.after(path)
        self._ends, self._found = set(self._way.ends()), (None, None)

    @property
    def goes_on(self) -> bool:
        return bool(self._ends)

    @property
    def by_clicks(self) -> bool:
        """Whether a plain click lays a waypoint, as it does for a path area."""
        return isinstance(self._way, Snake)

    def answer_at(self, pointed: Pointed | None) -> Any:
        """None where nothing can be picked."""
        if self._found[0] != pointed:
            self._found = pointed, self._find(pointed) if pointed else None
        return self._found[1]

    def _find(self, pointed: Pointed) -> Any:
        choice = self.choice
        if isinstance(choice, Trace) and self._way:
            if isinstance(self._way, Walk) and pointed.square == self._way.start and not self.begun:
                return None
            span = choice.mover.span if choice.mover else (1, 1)
            reaching = (end for end in sorted(self._ends, reverse=True) if pointed.square in footprint(end, span))
            end = pointed.square if pointed.square in self._ends else next(reaching, None)
            if end is None:
                return self.begun if self.begun[-1:] == (pointed.square,) else None
            return self.begun + self._way.route(end)
        assert isinstance(choice, Pick)
        if choice.kind == "area":
            return min(choice.options, key=lambda area: _misfit(area, pointed.square), default=None)
        there = [fighter.id for fighter in self.battle.on([pointed.square])]
        sides = [option for option in choice.options if isinstance(option, tuple) and pointed.square in option]
        nearest = [pointed.nearest_side] if pointed.nearest_side in sides else []
        wanted = (pointed.piece, pointed.side, *there, pointed.square, *nearest, *sides)
        return next((each for each in wanted if each is not None and each in choice.options), None)

    def why_not(self, pointed: Pointed) -> str:
        """What can be said for a fighter's not being among the targets."""
        choice, fighter = self.choice, self.battle.fighters.get(pointed.piece or "")
        if not (isinstance(choice, Pick) and choice.kind == "target" and choice.scope and fighter):
            return ""
        if fighter.id in choice.picked:
            return f"{fighter.name} is already chosen."
        me = choice.scope.me
        if fighter is me or not (me.in_play and fighter.in_play):
            return ""
        rise = self.battle.level(fighter) - self.battle.level(me)
        facts = [f"{counted(apart(me, fighter), 'square')} away"]
        facts += [f"{counted(abs(rise), 'level')} {'up' if rise > 0 else 'down'}"] * (abs(rise) > 1)
        facts += ["out of sight"] * (not Gaze(self.battle, me).sees(fighter))
        facts += ["in haze"] * ("hazy" in self.battle.board.terrain_at(fighter.at))
        return f"Not a target: {listed(facts)}."

    def why_out_of_reach(self, square: Square) -> str:
        """What can be said for a move's not ending there."""
        walk, name = self._way, name_of(square)
        if not isinstance(walk, Walk) or square not in walk.board or square == walk.start:
            return ""
        if not walk.board.is_standable(square) or not walk.can_stay(square):
            return f"This move cannot end on {name}."
        cost = replace(walk, speed=walk.speed + _SPEED_WONDERED_AT).costs.get(square)
        return f"{name} takes {cost} Speed, and there is {walk.speed}." if cost else f"{name} is out of reach."

    @property
    def squares(self) -> set[Square]:
        """Those that are answers in themselves."""
        options = self.choice.options if isinstance(self.choice, Pick) else ()
        return self._ends or {option for option in options if isinstance(option, int)}

    def at_fighters(self) -> list[Any]:
        """The answers that pick a fighter or lay an area on one, those that catch the most first."""
        choice, bodies = self.choice, self.battle.bodies.keys()
        if not isinstance(choice, Pick):
            return [self.begun + self._way.route(end) for end in bodies & self._ends] if self._way else []
        if choice.kind != "area":
            return [option for option in choice.options if isinstance(option, str)]
        caught = Counter({area: len(bodies & area.shape) for area in choice.options})
        return [area for area, count in caught.most_common(_AREAS_AHEAD) if count]

    def answers(self) -> Iterator[Any]:
        """All that one click could give."""
        if isinstance(self.choice, Pick):
            yield from self.choice.options
        elif way := self._way:
            begun = self.begun
            yield from (begun + way.route(end) for end in sorted(self._ends, key=partial(distance, way.start)))

    def marks(self, answer: Any) -> Marks:
        marks, board = Marks(), self.battle.board
        if isinstance(self.choice, Trace):
            self._mark_way(marks, answer or self.begun)
        elif isinstance(self.choice, Pick) and self.choice.kind == "area":
            origins = (area.origin.squares[0] for area in self.choice.options)
            spread = {square for area in self.choice.options for square in area.shape}
            marks.tints = dict.fromkeys(
                set(origins) if len(spread) > 120 or _is_burst(self.choice.options[0]) else spread, _WITHIN_RANGE
            )
            self._mark_area(marks, answer)
        elif isinstance(self.choice, Pick):
            for option in (*self.choice.options, *self.choice.picked):
                self._mark_option(marks, option, CREAM if option == answer or option in self.choice.picked else "")
        marks.tints = {square: colour for square, colour in marks.tints.items() if square in board}
        marks.labels = {square: text for square, text in marks.labels.items() if square in board}
        marks.path = [square for square in marks.path if square in board]
        return marks

    def beyond_the_edge(self) -> list[Square]:
        """Ends that lie off the map, which the view cannot tint."""
        return sorted(
            square for square in self._ends if square not in self.battle.board and isinstance(self._way, Shove)
        )

    def _mark_option(self, marks: Marks, option: Any, colour: str) -> None:
        if isinstance(option, str):
            fighter = self.battle[option]
            colour = colour or {"enemy": FOE, "kadungganan": GOOD}.get(fighter.team, GOLD)
            marks.rings[option] = colour
            marks.tints |= dict.fromkeys(fighter.squares, colour)
        elif isinstance(option, tuple):
            marks.sides[option] = colour or GOLD
        else:
            marks.tints[option] = colour or (_WITHIN_RANGE if getattr(self.choice, "kind", "") == "target" else GOLD)

    def _mark_area(self, marks: Marks, area: Area | None) -> None:
        reached = area.squares(self.battle.board) if area else []
        marks.tints |= dict.fromkeys(reached, FOE)
        marks.sides |= dict.fromkeys(area.walls(self.battle.board) if area else (), FOE)

    def _mark_way(self, marks: Marks, path: Path) -> None:
        assert isinstance(self.choice, Trace)
        way = self.choice.way
        if isinstance(way, Snake):
            marks.tints = dict.fromkeys(self._ends, _WITHIN_RANGE)
            self._mark_area(marks, way.area(path) if path else None)
            marks.labels = {path[-1]: f"{len(path)} of {way.length}"} if path else {}
            return
        marks.tints = dict.fromkeys(self._ends, _WITHIN_A_STRIDE if isinstance(way, Walk) else VIOLET)
        if path:
            marks.path = (way.start, *path)
            if isinstance(way, Walk):
                harm = way.harm(path)
                marks.path_colour = FOE if harm else CREAM
                marks.labels[path[-1]] = f"{way.cost(path)} of {way.speed}" + f" · {harm} harm" * bool(harm)


def _is_burst(area: Area) -> bool:
    return area.origin.squares[0] in area.shape


def _misfit(area: Area, square: Square) -> float:
    """How badly an area suits the square pointed at: a line by its direction, the rest by their middles."""
    column, row = column_row(square)
    (left, top), (right, bottom) = column_row(area.shape[0]), column_row(area.shape[-1])
    off = (column - (left + right) / 2) ** 2 + (row - (top + bottom) / 2) ** 2
    aimed = heading(area.origin.squares[0], square) == heading(area.origin.squares[0], area.shape[-1])
    return off - 1000 * (square in area.shape) - 0.5 * aimed
