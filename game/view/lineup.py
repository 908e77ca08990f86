"""Keeps a Figure for each piece in sight, and remakes only those that have changed."""

from collections import defaultdict
from collections.abc import Mapping

import pygame

from game.view.diorama import Diorama
from game.view.pieces import Figure
from game.view.scene import Piece, Scene
from game.view.sprite import Placed, rgba


class Lineup:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self.standing: defaultdict[int, list[Placed]] = defaultdict(list)
        """The figures' sprites, by depth."""
        self.silhouettes: list[Placed] = []
        self.plates: list[Placed] = []
        self._made_from: dict[str, tuple[object, ...]] = {}
        self._setting: tuple[object, ...] = ()

    def refresh(
        self,
        scene: Scene,
        diorama: Diorama,
        window: pygame.Rect,
        text: int,
        recoils: Mapping[str, tuple[float, float]],
    ) -> None:
        if self._setting != (setting := (diorama, diorama.site, text)):
            self._setting = setting
            self._made_from.clear()
        figures, remade = {}, []
        for piece in scene.pieces:
            key, ring, recoil = piece.key, scene.marks.rings.get(piece.key), recoils.get(piece.key, (0, 0))
            if self._made_from.get(key) == (vars(piece), ring, recoil):
                figures[key] = self.figures[key]
            elif _may_show(piece, diorama, window):
                figures[key] = Figure(piece, diorama, text, None if ring is None else rgba(ring), recoil)
                self._made_from[key] = (dict(vars(piece)), ring, recoil)
                remade.append(figures[key])
        gone = [self.figures[key] for key in self.figures.keys() - figures.keys()]
        for figure in gone:
            self._made_from.pop(figure.piece.key, None)
        self.figures = figures
        if remade or gone:
            self._arrange(diorama, remade, gone)

    def _arrange(self, diorama: Diorama, remade: list[Figure], gone: list[Figure]) -> None:
        figures = sorted(self.figures.values(), key=lambda one: (one.piece.look is not None, one.foot[1]))
        things = [figure for figure in figures if figure.piece.look is None]
        tall = [thing for thing in things if not thing.is_flat]
        for figure in figures if any(one.piece.look is None for one in remade + gone) else remade:
            figure.look_for_cover(diorama, [thing for thing in tall if thing.bounds.colliderect(figure.bounds)])
        decks = {square: thing.depth for thing in things for square in thing.squares}
        self.standing = defaultdict(list)
        for figure in figures:
            # Whoever stands on a boat is drawn after all of it.
            deck = None if figure.piece.look is None else decks.get(figure.squares[0])
            for depth, part in figure.parts:
                self.standing[depth if deck is None else max(depth, deck)].append(part)
        self.silhouettes = [part for figure in figures for part in figure.silhouette]
        self.plates = [plate for figure in figures for plate in figure.plates]


def _may_show(piece: Piece, diorama: Diorama, window: pygame.Rect) -> bool:
    reach = 2 * diorama.lens.width * max(piece.span)
    return window.inflate(2 * reach, 2 * reach).collidepoint(diorama.lens.project(piece.column, piece.row, piece.level))
