"""Keeps a crowd readable: who leans aside to be seen, and where each fighter's plates find room."""

from collections.abc import Iterator, Sequence
from math import cos, pi

from pygame import Rect

from game.view import plates
from game.view.camera import Lens
from game.view.pieces import Figure
from game.view.scene import Piece
from game.view.sprite import Placed

_ASIDE = 0.17
"""As far as a base can go without leaving its square, in widths of one."""
_FACE = 0.45
"""The share of a figure's height that tells who it is."""
_ON_A_PLATE = 8
"""How much worse it is to cover a plate than a body. A face counts for 3."""
_RELUCTANCE = 0.15
"""The share of a plate that can lie across bodies before another place is worth the confusion."""
_NARROWEST = 32
"""With squares narrower than this, a plate beside a fighter could as well be another's."""


def asides(pieces: Sequence[Piece], lens: Lens) -> dict[str, int]:
    """Pixels to the right. Those who would stand one behind another zigzag, and do so smoothly as others pass."""
    places = {
        each.key: lens.turned(each.column, each.row) for each in pieces if each.look is not None and each.span == (1, 1)
    }
    files: dict[int, list[tuple[float, float]]] = {}
    for right, left in places.values():
        files.setdefault(round(right - left), []).append((right, left))
    found = {}
    for key, (right, left) in places.items():
        file = round(right - left)
        near = (other for beside in (-1, 0, 1) for other in files.get(file + beside, ()))
        off = min([max(abs(x - right - step), abs(y - left - step)) for x, y in near for step in (-1, 1)])
        if off < 1:
            found[key] = round(_ASIDE * lens.width * (1 - off) * cos(pi * left))
    return found


class Plating:
    """Each plate takes the first of a few places round its own fighter that hides little enough of the others."""

    def __init__(self, figures: list[Figure]) -> None:
        self._figures = figures
        self._fighters = [figure for figure in figures if figure.piece.look is not None]
        self._bodies = [fighter.trunk for fighter in self._fighters]
        self._taken = [figure.gauge[1] if figure.gauge else Rect() for figure in figures]
        """Each figure's gauge, and then the badges placed so far."""

    def plates(self) -> list[Placed]:
        gauges, badges = [], []
        for index, figure in enumerate(self._figures):
            if figure.gauge:
                self._taken[index] = Rect()
                gauge = self._roomiest(figure, _gauge_places(figure, figure.gauge))
                self._taken[index] = gauge[1]
                gauges.append(self._veiled(figure, gauge))
        for figure in self._figures:
            top = figure.crown
            if figure.badges:
                badges.append(placed := self._roomiest(figure, _badge_places(figure)))
                self._taken.append(placed[1])
                top = placed[1].top if placed[1].bottom <= top + figure.text else top
            badges += [figure.pointer.at(figure.foot[0], top)] if figure.pointer else []
        return gauges + badges

    def _roomiest(self, figure: Figure, places: Iterator[Placed]) -> Placed:
        best = next(places)
        least = self._clutter(figure, best[1]) - _RELUCTANCE if figure.lens.width >= _NARROWEST else 0
        for place in places if least > 0 else ():
            if (clutter := self._clutter(figure, place[1])) < least:
                best, least = place, clutter
        return best

    def _clutter(self, figure: Figure, place: Rect) -> float:
        covered = sum([_ON_A_PLATE * _area(place.clip(self._taken[at])) for at in place.collidelistall(self._taken)])
        for at in place.collidelistall(self._bodies):
            if self._fighters[at] is not figure:
                body = self._bodies[at]
                covered += _area(place.clip(body)) + 2 * _area(place.clip(body.topleft, (body.w, _FACE * body.h)))
        return covered / max(1, _area(place))

    def _veiled(self, figure: Figure, gauge: Placed) -> Placed:
        sprite, place, _ = gauge
        crossed = (self._fighters[at] for at in place.collidelistall(self._bodies))
        nearer = [one for one in crossed if one.depth > figure.depth]
        bodies = tuple((one.body, one.bounds.x - place.x, one.bounds.y - place.y) for one in nearer)
        return (plates.behind(sprite, bodies), place, None) if bodies else gauge


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def _gauge_places(figure: Figure, gauge: Placed) -> Iterator[Placed]:
    """Under its base, and then to either side of it."""
    yield gauge
    for side in ({"right": figure.trunk.left}, {"left": figure.trunk.right}):
        yield gauge[0], gauge[1].move_to(centery=figure.foot[1], **side), None


def _badge_places(figure: Figure) -> Iterator[Placed]:
    """Over its head, and then smaller at either shoulder."""
    yield plates.badges(figure.text, figure.badges, 4).at(figure.foot[0], figure.crown)
    stack = plates.badges(max(9, round(0.85 * figure.text)), figure.badges, -(-len(figure.badges) // 2))
    for side in ({"right": figure.trunk.left}, {"left": figure.trunk.right}):
        yield stack, stack.bounds.move_to(top=figure.trunk.top, **side), None
