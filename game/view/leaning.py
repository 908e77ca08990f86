"""Who steps aside, within its square, so that nothing is hidden. All of it changes smoothly as others pass."""

from collections.abc import Container, Iterable, Sequence
from itertools import product
from math import ceil, cos, floor, pi

from game.view.camera import Lens
from game.view.pieces import squares_under
from game.view.scene import Piece
from rules.board.squares import Square

_ASIDE, _OBJECT_ASIDE = 0.17, 0.27
"""As far as a base, or an object, can go without leaving its square, in widths of one."""
_ABREAST = 0.25
"""How far out the first and last of those who share a square stand."""

_Place = tuple[float, float]


def _squares_of(right: float, left: float) -> Iterable[_Place]:
    return product((floor(right), ceil(right)), (floor(left), ceil(left))) if right % 1 or left % 1 else [(right, left)]


class _Standing:
    """The places of some pieces, found by the squares that they are on or between."""

    def __init__(self, places: dict[str, _Place]) -> None:
        self._places, self._by_square = places, dict[_Place, list[str]]()
        for key, place in places.items():
            for square in _squares_of(*place):
                self._by_square.setdefault(square, []).append(key)

    def near(self, place: _Place, step: int = 0) -> dict[str, float]:
        """1 for one who is just so many squares in front of the place, falling to 0 a square from there."""
        right, left, found = place[0] + step, place[1] + step, {}
        for square in _squares_of(right, left):
            for key in self._by_square.get(square, ()):
                x, y = self._places[key]
                found[key] = max(0, 1 - max(abs(x - right), abs(y - left)))
        return found

    def closeness(self, place: _Place, step: int) -> float:
        return max(near.values()) if (near := self.near(place, step)) else 0

    def abreast(self, key: str, alone: float) -> float:
        """Its lean, given what that would be with the square to itself. A lunge does not come near enough to count."""
        others = {other: 2 * near - 1 for other, near in self.near(self._places[key]).items() if near > 0.5}
        del others[key]
        if not others:
            return alone
        crowding = sum(others.values())
        rank = sum(near if other < key else -near for other, near in others.items()) / max(1, crowding)
        return _ABREAST * rank + alone * max(0, 1 - crowding)


def _is_among(blocks: Container[Square], piece: Piece) -> bool:
    return piece.look is None and squares_under(piece)[0] in blocks


def asides(pieces: Sequence[Piece], lens: Lens, blocks: Container[Square] = ()) -> dict[str, int]:
    """Pixels to the right. Fighters one behind another zigzag, and those who share a square stand abreast.

    An object comes out from behind a fighter, unless it is one of the `blocks`.
    """
    people, things, leans = dict[str, _Place](), dict[str, _Place](), {}
    for each in pieces:
        if each.span == (1, 1) and not _is_among(blocks, each):
            (things if each.look is None else people)[each.key] = lens.turned(each.column, each.row)
    fighters, objects = _Standing(people), _Standing(things)
    for key, place in people.items():
        in_file = max(fighters.closeness(place, -1), fighters.closeness(place, 1))
        hiding = max(objects.closeness(place, -1), objects.closeness(place, 0))
        leans[key] = fighters.abreast(key, _ASIDE * max(in_file, hiding) * cos(pi * place[1]))
    for key, place in things.items():
        hidden = fighters.closeness(place, 1) - fighters.closeness(place, 0)
        leans[key] = objects.abreast(key, _OBJECT_ASIDE * hidden * cos(pi * place[1]))
    return {key: round(lean * lens.width) for key, lean in leans.items() if lean}
