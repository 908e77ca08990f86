"""Where each fighter's plates find room in a crowd."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import dist

from pygame import Rect

from game.view import plates
from game.view.pieces import Figure
from game.view.sprite import Placed
from rules.board.squares import Square

_ON_A_PLATE = 8
"""How much worse it is to cover a plate than a body. A face counts for 3."""
_RELUCTANCE = 0.15
"""The share of a plate that can lie across bodies before another place is worth the confusion."""
_RELUCTANCE_IN_FIGURES = 1.5
"""A short plate that leaves its own fighter is the more easily taken for a neighbour's."""
_ASTRAY = 0.6
"""What a gauge counts as covering where it lies nearer to another's feet than to its own."""
_NARROWEST = 32
"""With squares narrower than this, a plate beside a fighter could as well be another's."""
_ACROSS_BODIES = 0.3
"""The share of an enlarged plate that may lie across bodies."""

_Places = Callable[[Figure, int], Iterator[Placed]]


class Plating:
    """Each plate takes the first of a few places round its own fighter that hides little enough of the others."""

    def __init__(self, figures: list[Figure]) -> None:
        self._figures = figures
        self._fighters = [figure for figure in figures if figure.piece.look is not None]
        self._bodies = [fighter.trunk for fighter in self._fighters]
        self._taken = [figure.gauge[1] if figure.gauge else Rect() for figure in figures] + [Rect()] * len(figures)
        """Each figure's gauge, and then each figure's badges."""
        self._placed: dict[int, Placed] = {}
        """By their places in `_taken`."""

    def plates(self) -> list[Placed]:
        """All find a place before any is enlarged, so that none grows at another's cost."""
        figures, count = self._figures, len(self._figures)
        gauged = [(slot, figure) for slot, figure in enumerate(figures) if figure.gauge]
        badged = [(slot, figure) for slot, figure in enumerate(figures, count) if figure.badges]
        for slot, figure in gauged:
            self._taken[slot] = Rect()
            self._put(slot, self._roomiest(figure, _gauge_places(figure, figure.sizes[0]), self._fighters))
        for slot, figure in badged:
            self._put(slot, self._roomiest(figure, _badge_places(figure, figure.text)))
        if figures and figures[0].enlarged > 1:
            for slot, figure in gauged:
                self._enlarge(slot, figure, _gauge_places, figure.sizes[1:])
            for slot, figure in badged:
                self._enlarge(slot, figure, _badge_places, figure.sizes)
        shown = [self._veiled(figure, self._placed[slot]) for slot, figure in gauged]
        for slot, figure in enumerate(figures, count):
            top = figure.crown
            if badges := self._placed.get(slot):
                shown.append(badges)
                top = badges[1].top if badges[1].bottom <= top + figure.sizes[-1] else top
            shown += [figure.pointer.at(figure.foot[0], top)] if figure.pointer else []
        return shown

    def gauges(self) -> dict[Square, Placed]:
        """Unveiled, by the squares of their fighters, once `plates` has placed them."""
        gauged = ((slot, figure) for slot, figure in enumerate(self._figures) if figure.gauge)
        return {square: self._placed[slot] for slot, figure in gauged for square in figure.squares}

    def _put(self, slot: int, plate: Placed) -> None:
        self._placed[slot], self._taken[slot] = plate, plate[1]

    def _enlarge(self, slot: int, figure: Figure, places: _Places, sizes: Sequence[int]) -> None:
        """To the largest size that lies on no other plate and across little of any body."""
        self._taken[slot] = Rect()
        roomy = (
            plate
            for size in reversed(sizes)
            for plate in islice(places(figure, size), None if figure.lens.width >= _NARROWEST else 1)
            if plate[1].collidelist(self._taken) < 0 and self._clutter(figure, plate[1]) <= _ACROSS_BODIES
        )
        self._put(slot, next(roomy, self._placed[slot]))

    def _roomiest(self, figure: Figure, places: Iterator[Placed], rivals: Sequence[Figure] = ()) -> Placed:
        best = next(places)
        reluctance = _RELUCTANCE if figure.enlarged == 1 else _RELUCTANCE_IN_FIGURES
        least = self._clutter(figure, best[1]) - reluctance if figure.lens.width >= _NARROWEST else 0
        for place in places if least > 0 else ():
            if (clutter := self._clutter(figure, place[1])) < least:
                clutter += _ASTRAY * _is_astray(place[1], figure, rivals)
            if clutter < least:
                best, least = place, clutter - _RELUCTANCE
        return best

    def _clutter(self, figure: Figure, place: Rect) -> float:
        covered = sum([_ON_A_PLATE * _area(place.clip(self._taken[at])) for at in place.collidelistall(self._taken)])
        for at in place.collidelistall(self._bodies):
            if self._fighters[at] is not figure:
                covered += _area(place.clip(self._bodies[at])) + 2 * _area(place.clip(self._fighters[at].face))
        return covered / max(1, _area(place))

    def _veiled(self, figure: Figure, gauge: Placed) -> Placed:
        """Faint pips can still be counted; faint figures cannot be read."""
        if figure.enlarged > 1:
            return gauge
        sprite, place, _ = gauge
        crossed = (self._fighters[at] for at in place.collidelistall(self._bodies))
        nearer = [one for one in crossed if one.depth > figure.depth]
        bodies = tuple((one.body, one.bounds.x - place.x, one.bounds.y - place.y) for one in nearer)
        return (plates.behind(sprite, bodies), place, None) if bodies else gauge


def _is_astray(place: Rect, figure: Figure, rivals: Sequence[Figure]) -> bool:
    own = dist(place.center, figure.foot)
    return any(dist(place.center, rival.foot) < own for rival in rivals)


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _gauge_places(figure: Figure, text: int) -> Iterator[Placed]:
    """Under its base, then half way out from under it, and then to either side of it."""
    yield (gauge := figure.gauge if figure.gauge and text == figure.sizes[0] else figure.gauge_in(text))
    trunk, (across, down) = figure.trunk, figure.foot
    for side in ({"right": across + trunk.w // 4}, {"left": across - trunk.w // 4}):
        yield gauge[0], gauge[1].move_to(**side), None
    for side in ({"right": trunk.left}, {"left": trunk.right}):
        yield gauge[0], gauge[1].move_to(centery=down, **side), None


def _badge_places(figure: Figure, text: int) -> Iterator[Placed]:
    """Over its head, and then smaller at either shoulder."""
    yield plates.badges(text, figure.badges, 4).at(figure.foot[0], figure.crown)
    stack = plates.badges(max(9, round(0.85 * text)), figure.badges, -(-len(figure.badges) // 2))
    for side in ({"right": figure.trunk.left}, {"left": figure.trunk.right}):
        yield stack, stack.bounds.move_to(top=figure.trunk.top, **side), None
