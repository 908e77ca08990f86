"""Stands each piece on the diorama."""

from math import ceil, floor

import pygame

from game.art.drawings import blank
from game.view import bodies, plates, props
from game.view.diorama import Diorama
from game.view.scene import Piece
from game.view.sprite import GOLD, WHITE, Placed, Rgba, Sprite, mix, tinted
from rules.board.squares import Square, footprint, square_at

_LONG = frozenset(("objects/dam", "objects/boat"))
"""Drawn at their full span, lying towards the lower right."""
_FLAT = frozenset(("objects/boat", "objects/entangling-vines", "objects/pile-of-leaves"))
_HIDDEN_ENOUGH, _OBJECT_LOST = 0.15, 0.5
"""The share of a fighter, and of an object, past which it is shown through what hides it."""
_GIRTH = 0.5
_FACE = 0.45
"""The share of a figure's height that tells who it is."""
_ALWAYS_ENLARGED = 1.2
"""So far, a gauge in figures hides no more than the usual one with its pips."""
_FAINT = 0.3
"""The alpha below which a piece has no plates."""

_Layer = tuple[Sprite, tuple[int, int], str | None]
"""A sprite, where it is placed, and what a click on it picks."""


def squares_under(piece: Piece) -> tuple[Square, ...]:
    return footprint(square_at(round(piece.column), round(piece.row)), piece.span)


class Figure:
    """The sprites of one piece. It lasts for as long as the piece and the diorama stay the same."""

    def __init__(
        self, piece: Piece, diorama: Diorama, text: int, aside: int = 0, recoil: tuple[float, float] = (0, 0)
    ) -> None:
        self.piece, self.lens, self.text, site = piece, diorama.lens, text, diorama.site
        self.enlarged = diorama.enlarged
        self.squares = squares_under(piece)
        level = piece.level
        if piece.look is None and self.squares[0] in site.under_objects and self.squares[0] in site.board.blocks:
            # The object is the block, so it stands on the ground rather than on itself.
            level = min(level, max(site.board.ground.get(square, level) for square in self.squares))
        column, row = piece.column + (piece.span[0] - 1) / 2, piece.row + (piece.span[1] - 1) / 2
        x, y = self.lens.project(column, row, level)
        body_x, body_y = self.lens.project(column + recoil[0], row + recoil[1], level + piece.lift)
        self.foot, self._body_at = (x + aside, y), (body_x + aside, body_y)
        knocked = (self._body_at[0] - self.foot[0]) / self.lens.width
        light = site.light(self.squares[0])
        self._finish = bodies.Finish(
            light if piece.look is None else mix(light, WHITE, 0.55),
            _tenths(piece.sunk),
            _tenths(piece.alpha),
            _tenths(piece.flash),
            lean=round(-knocked * 20) * 3,
        )
        self.body = self._object() if piece.look is None else self._fighter(tuple(piece.look.items()))
        self.bounds = self.body.bounds.move(self._body_at)
        self.depth = max(depth for depth, _, _ in self._columns())
        self.is_flat = piece.look is None and f"objects/{piece.art}" in _FLAT
        self.parts = self._parts()
        """Its sprites, each with its depth."""
        self.crown = min(self.bounds.top, self.foot[1]) + text // 4
        """The y on which whatever hangs over its head rests."""
        girth = round(_GIRTH * self.lens.width * self._scale)
        self.trunk = pygame.Rect(self.foot[0] - girth // 2, self.bounds.top, girth, y - self.bounds.top)
        """Its body and base, without what it holds out."""
        self.face = self.trunk.move_to(h=int(_FACE * self.trunk.h))
        least = min(self.enlarged, _ALWAYS_ENLARGED)
        self.sizes = sorted({round(text * pygame.math.lerp(least, self.enlarged, step / 3)) for step in range(4)})
        """Of type on its gauge: the first wherever it stands, and the others where they find room."""
        is_faint = piece.alpha < _FAINT
        self.gauge = (
            None if is_faint or (piece.look is None and piece.hp >= piece.max_hp) else self.gauge_in(self.sizes[0])
        )
        self.badges = () if is_faint else tuple(piece.badges)
        self.pointer = props.moving("effects/pointer", text * 5, WHITE) if piece.active and not is_faint else None
        self.extent = self.bounds.unionall([area for _, (_, area, _) in self.parts]).union((self.foot, (1, 1)))
        self.silhouette: list[Placed] = []

    def look_for_cover(self, diorama: Diorama, things: list["Figure"]) -> None:
        """Outline whatever part of it is hidden by a cliff or by something tall."""
        self.silhouette = []
        is_bulky = self.piece.span != (1, 1) or self.squares[0] in diorama.site.board.blocks
        if (self.piece.look is None and is_bulky) or self._finish.alpha < 1 or not self.bounds:
            return
        nearer = diorama.seen(self.bounds, beyond=self.depth)
        nearer += [part for thing in things for depth, part in thing.parts if depth > self.depth]
        cover = pygame.Mask(self.bounds.size)
        above_the_shins = pygame.Rect(self.bounds.topleft, (self.bounds.w, self.bounds.h * (1 - _HIDDEN_ENOUGH)))
        for sprite, area, owner in nearer:
            if owner is not None and above_the_shins.colliderect(area):
                cover.draw(sprite.mask, (area.x - self.bounds.x, area.y - self.bounds.y))
        if not cover.count():
            return
        hidden = cover.overlap_mask(self.body.mask, (0, 0))
        if hidden.count() > (_OBJECT_LOST if self.piece.look is None else _HIDDEN_ENOUGH) * self.body.mask.count():
            ghost = self.body.paint(0)
            ghost = tinted(pygame.transform.grayscale(ghost), (130, 130, 130, 205))
            ghost.fill(mix(plates.TEAM_COLOURS[self.piece.team], "black", 0.2), special_flags=pygame.BLEND_RGB_ADD)
            image = hidden.to_surface(blank(ghost.size), setsurface=ghost, unsetcolor=(0, 0, 0, 0))
            self.silhouette = [Sprite.of(image, (0, 0)).at(*self.bounds.topleft, self.piece.key)]

    @property
    def _scale(self) -> float:
        """Of its base, against a Size 1 fighter's."""
        return min(self.piece.span) * (0.75 if self.piece.size < 1 else 1)

    def _fighter(self, look: tuple[tuple[str, str], ...]) -> Sprite:
        right, left = self.lens.turned(*self.piece.facing)
        stature = 0.66 if self.piece.size < 1 else 0.35 + 0.65 * self.piece.size
        return bodies.fighter(look, round(self.lens.width * bodies.STATURE * stature), right < left, self._finish)

    def _object(self) -> Sprite:
        name = props.named("objects", self.piece.art, "crate")
        right, left = map(abs, self.lens.turned(*self.piece.span))
        if name in _LONG:
            return bodies.thing(name, self.lens.width * max(right, left) // 3, left > right, self._finish)
        return bodies.thing(name, self.lens.width * min(right, left), False, self._finish)

    def _columns(self) -> list[tuple[int, int, int]]:
        """Its nearest squares from left to right: the depth of each, and the edges of its strip.

        A wide piece is in front of some things and behind others of one depth, so it is drawn in strips.
        """
        piece, half, far = self.piece, self.lens.width // 2, 100 * self.lens.width
        corners = (
            self.lens.turned(piece.column, piece.row),
            self.lens.turned(piece.column + piece.span[0] - 1, piece.row + piece.span[1] - 1),
        )
        nearest = sum(ceil(max(pair) - 0.02) for pair in zip(*corners, strict=True))
        rights, lefts = map(abs, self.lens.turned(*piece.span))
        tip = (rights - lefts) * half // 2
        edges = [-far, *(tip + step * half for step in range(1 - rights, lefts) if step), far]
        depths = [nearest - abs(step) for step in range(1 - rights, lefts)]
        return list(zip(depths, edges, edges[1:], strict=False))

    def ring(self, colour: Rgba) -> list[tuple[int, Placed]]:
        ring = props.moving("effects/ring", floor(self.lens.width * self._scale), colour[:3])
        return self._at_depths([(ring, self.foot, None)])

    def _parts(self) -> list[tuple[int, Placed]]:
        piece, width = self.piece, floor(self.lens.width * self._scale)
        layers: list[_Layer] = []
        if piece.active:
            layers.append((props.moving("effects/halo", width, GOLD), self.foot, None))
        if piece.look is not None and piece.sunk < 1:
            finish = bodies.Finish(WHITE, 0, self._finish.alpha, 0, 0)
            base = f"effects/{'wake' if piece.sunk else 'base'}-{piece.team}"
            layers.append((bodies.thing(base, width, False, finish), self.foot, piece.key))
        layers.append((self.body, self._body_at, piece.key))
        return self._at_depths(layers)

    def _at_depths(self, layers: list[_Layer]) -> list[tuple[int, Placed]]:
        if self.piece.span == (1, 1):
            return [(self.depth, sprite.at(*at, owner)) for sprite, at, owner in layers]
        return [
            (depth, part.at(*at, owner))
            for sprite, at, owner in layers
            for depth, left, right in self._columns()
            if (part := bodies.strip(sprite, left, right)).bounds
        ]

    def gauge_in(self, text: int) -> Placed:
        piece, (x, y) = self.piece, self.foot
        gauge = plates.gauge(
            text, piece.team, piece.letter, piece.hp, piece.max_hp, piece.block, piece.critical, self.enlarged > 1
        )
        return gauge.at(x, y + round(self.lens.width * 0.15 * self._scale + text * 0.25))


def _tenths(share: float) -> float:
    return round(max(0, min(share, 1)), 1)
