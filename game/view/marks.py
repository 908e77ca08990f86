"""Highlights on the ground: tints, the cursor, a path, lit sides and the banners of zones."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2
from pygame.typing import ColorLike

from game.art.drawings import bounds, drawing
from game.tidying import kept
from game.view import ground, plates, props
from game.view.camera import Lens
from game.view.scene import Marks, Zone
from game.view.site import Site
from game.view.sprite import INK, WHITE, Placed, Rgba, Sprite, mix, rgba, smooth, tinted
from rules.board.squares import Side, Square, column_row

_PAST_THE_GRASS = 3
"""Rows nearer the eye, from which no blade reaches a square's middle."""


class Marking:
    """The sprites of one set of marks and zones. It lasts for as long as they stay the same."""

    def __init__(self, site: Site, lens: Lens, marks: Marks, zones: Sequence[Zone], text: int) -> None:
        self.site, self.lens = site, lens
        self.on_ground: defaultdict[int, list[Placed]] = defaultdict(list)
        self.on_top = self._banners(zones, text)
        overgrown = site.board.squares_with("tall-grass")
        for square, colour in marks.tints.items():
            self._lay(square, _tint(lens.width, rgba(colour)))
            if square in overgrown:
                # The grass hides the ground's tint, and a whole one over it would hide whoever stands there.
                small = _tint(lens.width // 2, (*rgba(colour)[:3], 255)).at(*self._at(square))
                self.on_ground[lens.depth(square) + _PAST_THE_GRASS].append(small)
        for aura in marks.auras:
            self._add_aura(aura)
        for side, colour in marks.sides.items():
            self._add_side(side, rgba(colour))
        if marks.cursor is not None:
            self._lay(marks.cursor, props.moving("effects/cursor", lens.width, WHITE))
            self.on_top.append(props.still("effects/cursor-ghost", lens.width, WHITE).at(*self._at(marks.cursor)))
        self._add_path(marks.path, rgba(marks.path_colour))
        for stop, against in marks.collisions:
            self._add_collision(stop, against)
        self.labels = [plates.pill(label, text).at(*self._at(square)) for square, label in marks.labels.items()]
        self.labels += self._banners(marks.auras, text)

    def _banners(self, zones: Sequence[Zone], text: int) -> list[Placed]:
        named = (zone for zone in zones if zone.label and zone.squares)
        return [plates.banner(zone.label, text, rgba(zone.colour)).at(*self._outskirts(zone)) for zone in named]

    def _at(self, square: Square) -> tuple[int, int]:
        return self.lens.project(*column_row(square), self._top(square))

    def _top(self, square: Square) -> int:
        board = self.site.board
        return board.top(square) if square in board else self.site.level(square)

    def _lay(self, square: Square, sprite: Sprite) -> None:
        layer = self.on_top if self.site.is_covered(square) else self.on_ground[self.lens.depth(square)]
        layer.append(sprite.at(*self._at(square)))

    def _outskirts(self, zone: Zone) -> tuple[int, int]:
        """Just outside the zone, above or below it, whichever is further from the fight in the middle."""
        board, width = self.site.board, self.lens.width
        middle = sum(self.lens.turned((board.columns - 1) / 2, (board.rows - 1) / 2))
        step, inside = self.lens.steps[0], zone.squares
        ends = (square for square in inside if square - step not in inside or square + step not in inside)
        squares = sorted(ends, key=lambda square: (self.lens.depth(square), square))
        far, near = squares[0], squares[-1]
        if middle - self.lens.depth(far) > self.lens.depth(near) - middle:
            x, y = self._at(far)
            return x, y - round(width * 0.62)
        x, y = self._at(near)
        return x, y + round(width * 0.32)

    def _add_aura(self, aura: Zone) -> None:
        edges, colour = self.lens.edges, rgba(aura.colour)[:3]
        for square in aura.squares:
            borders = tuple([square + step not in aura.squares for step in edges])
            self._lay(square, ground.zone(self.lens.width, colour, borders))

    def _add_side(self, side: Side, colour: Rgba) -> None:
        far, near = sorted(side, key=self.lens.depth)
        (column, row), (far_column, far_row) = column_row(near), column_row(far)
        level = max(self.site.levels.get(square, self.site.base) for square in side)
        x, y = self.lens.project((column + far_column) / 2, (row + far_row) / 2, level)
        flipped = near - far == self.lens.steps[0]
        self.on_top.append(props.still("effects/side", self.lens.width, colour[:3], flipped).at(x, y))

    def _add_collision(self, stop: Square, against: Square) -> None:
        (column, row), (next_column, next_row) = column_row(stop), column_row(against)
        x, y = self.lens.project((column + next_column) / 2, (row + next_row) / 2, self._top(stop))
        self.on_top.append(props.still("effects/collision", self.lens.width, WHITE).at(x, y))

    def _add_path(self, path: Sequence[Square], colour: Rgba) -> None:
        depth = self.lens.depth
        for number, (start, end) in enumerate(pairwise(path), 2):
            (x, y), (end_x, end_y) = self._at(start), self._at(end)
            if start != end:
                stride = _stride(self.lens.width, (end_x - x, end_y - y), colour, number == len(path))
                # A stride straight across the screen passes over the tip of the square in front.
                nearest = max(depth(start), depth(end)) + (depth(start) == depth(end) and number > 2)
                self.on_ground[nearest].append(stride.at(x, y))


@kept(64)
def _tint(width: int, colour: Rgba) -> Sprite:
    def paint(_: int) -> pygame.Surface:
        image = tinted(drawing("effects/tint", width), colour)
        image.blit(tinted(drawing("effects/tint-edge", width), (*mix(colour, WHITE, 0.6), colour[3])))
        return image

    return Sprite(bounds("effects/tint", width), paint)


@kept(256)
def _stride(width: int, reach: tuple[int, int], colour: Rgba, last: bool) -> Sprite:
    """One step of a path, from a bead at the origin to a bead or an arrowhead at `reach`."""
    area = pygame.Rect((0, 0), reach)
    area.normalize()
    area.inflate_ip(width // 2, width // 2)
    # Worked out flat and then squashed, so that it seems to lie on the ground.
    end = Vector2(reach[0], reach[1] * 1.6)
    ahead = end.normalize() if end else Vector2(1, 0)
    aside, unit = ahead.rotate(90), width / 64
    shapes: list[tuple[ColorLike, list[tuple[float, float]]]] = []
    for paint, grown in ((INK, 1.6), (colour[:3], 0)):
        thick, neck = (2.8 + grown) * unit, end - ahead * 8 * unit * last
        outlines = [[aside * thick, neck + aside * thick, neck - aside * thick, -aside * thick]]
        for bead in (Vector2(),) if last else (Vector2(), end):
            outlines.append([bead + ahead.rotate(turn) * (4.6 + grown) * unit for turn in range(0, 360, 30)])
        if last:
            back, wing = neck - ahead * grown * unit, aside * (10 + 2 * grown) * unit
            outlines.append([end + ahead * (8 + 2 * grown) * unit, back + wing, back - wing])
        shapes += [(paint, [(point.x, point.y / 1.6) for point in outline]) for outline in outlines]
    return Sprite(area, lambda _: smooth(area, shapes))
