"""Keeps a Figure for each piece in sight, and remakes only those that have changed."""

from collections import defaultdict
from collections.abc import Mapping

import pygame

from game.view import plates
from game.view.canvas import Late, never
from game.view.diorama import Diorama
from game.view.pieces import Figure
from game.view.scene import Piece, Scene
from game.view.sprite import Placed, rgba

_CROWDED = 0.2
"""The share of a gauge that can lie across others before it is moved."""


class Lineup:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self.standing: defaultdict[int, list[Placed]] = defaultdict(list)
        """The figures' sprites, by depth."""
        self.silhouettes: list[Placed] = []
        self.plates: list[Placed] = []
        self._made_from: dict[str, tuple[object, ...]] = {}
        self._unchecked: set[str] = set()
        """Those that have yet to look for what hides them."""
        self._text = 0

    def forget(self, changed: list[pygame.Rect] | None = None) -> None:
        """Have the figures made afresh: those that stand in the changed parts of the diorama, or all."""
        for key, figure in self.figures.items():
            if changed is None or figure.extent.collidelist(changed) >= 0:
                self._made_from.pop(key, None)

    def refresh(
        self,
        scene: Scene,
        diorama: Diorama,
        window: pygame.Rect,
        text: int,
        recoils: Mapping[str, tuple[float, float]],
        late: Late = never,
    ) -> bool:
        """Stand every piece that the window may see, until it is late. Returns whether all is done."""
        if text != self._text:
            self._text = text
            self.forget()
        figures, remade, done = {}, [], True
        for piece in scene.pieces:
            key, ring, recoil = piece.key, scene.marks.rings.get(piece.key), recoils.get(piece.key, (0, 0))
            if self._made_from.get(key) == (vars(piece), ring, recoil):
                figures[key] = self.figures[key]
            elif _may_show(piece, diorama, window) and (done := done and not late()):
                figures[key] = Figure(piece, diorama, text, None if ring is None else rgba(ring), recoil)
                self._made_from[key] = (dict(vars(piece)), ring, recoil)
                remade.append(key)
        for key in self.figures.keys() - figures.keys():
            self._made_from.pop(key, None)
        if figures == self.figures and not self._unchecked:
            return done
        come_or_gone = {*figures.values()} ^ {*self.figures.values()}
        things = [figure.bounds for figure in come_or_gone if figure.piece.look is None]
        self.figures = figures
        self._unchecked.update(remade, (key for key, one in figures.items() if one.bounds.collidelist(things) >= 0))
        self._unchecked &= figures.keys()
        self._look_for_cover(diorama, late)
        self._arrange()
        return done and not self._unchecked

    def _look_for_cover(self, diorama: Diorama, late: Late) -> None:
        tall = [figure for figure in self.figures.values() if figure.piece.look is None and not figure.is_flat]
        while self._unchecked and not late():
            figure = self.figures[self._unchecked.pop()]
            figure.look_for_cover(diorama, [thing for thing in tall if thing.bounds.colliderect(figure.bounds)])

    def _arrange(self) -> None:
        figures = sorted(self.figures.values(), key=lambda one: (one.piece.look is not None, one.foot[1]))
        decks = {square: thing.depth for thing in figures if thing.piece.look is None for square in thing.squares}
        self.standing = defaultdict(list)
        for figure in figures:
            # Whoever stands on a boat is drawn after all of it.
            deck = None if figure.piece.look is None else decks.get(figure.squares[0])
            for depth, part in figure.parts:
                self.standing[depth if deck is None else max(depth, deck)].append(part)
        self.silhouettes = [part for figure in figures for part in figure.silhouette]
        fighters = [figure for figure in figures if figure.piece.look is not None]
        bodies = [fighter.bounds for fighter in fighters]
        self.plates = [plate for figure in figures for plate in _plates(figure, fighters, bodies)]


def _plates(figure: Figure, fighters: list[Figure], bodies: list[pygame.Rect]) -> list[Placed]:
    """A gauge that would lie across someone in front goes over its own fighter's head, if there is more room."""
    if not figure.gauge:
        return figure.badges
    (gauge, area, _), badges = figure.gauge, figure.badges

    def in_front(place: pygame.Rect) -> plates.Bodies:
        nearer = (fighters[index] for index in place.collidelistall(bodies) if fighters[index].depth > figure.depth)
        return tuple((one.body, one.bounds.x - place.x, one.bounds.y - place.y) for one in nearer)

    crossed = in_front(area)
    if crossed and (covered := plates.crossing(gauge, crossed).count()) > _CROWDED * area.w * area.h:
        overhead = area.move_to(bottom=figure.crown)
        if plates.crossing(gauge, in_front(overhead)).count() < covered:
            area, crossed = overhead, in_front(overhead)
            badges = [(sprite, at.move(0, -area.h - 1), owner) for sprite, at, owner in badges]
    return [(plates.behind(gauge, crossed) if crossed else gauge, area, None), *badges]


def _may_show(piece: Piece, diorama: Diorama, window: pygame.Rect) -> bool:
    reach = 3 * diorama.lens.width * max(piece.span)
    return window.inflate(2 * reach, 2 * reach).collidepoint(diorama.lens.project(piece.column, piece.row, piece.level))
