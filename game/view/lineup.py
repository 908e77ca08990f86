"""Keeps a Figure for each piece in sight, and remakes only those that have changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import pygame
from pygame.typing import ColorLike

from game.view.camera import Lens
from game.view.canvas import Late, never
from game.view.diorama import Diorama
from game.view.leaning import asides
from game.view.pieces import Figure
from game.view.plating import Plating
from game.view.scene import Marks, Piece
from game.view.spotlight import spotlit
from game.view.sprite import Loose, Placed, rgba
from rules.board.squares import Square


class Lineup:
    def __init__(self) -> None:
        self.figures: dict[str, Figure] = {}
        self.standing: Loose = {}
        """The figures' sprites."""
        self.silhouettes: list[Placed] = []
        self.plates: list[Placed] = []
        self._made_from: dict[str, tuple[object, ...]] = {}
        self._unchecked: set[str] = set()
        """Those that have yet to look for what hides them."""
        self._gauges: dict[Square, Placed] = {}
        self._decks: dict[Square, int] = {}
        self._places: object = None
        self._asides: dict[str, int] = {}
        self._haunts: list[pygame.Rect] = []
        self._text = 0
        self._spotlit: tuple[object, list[Placed]] = None, []

    def forget(self, changed: list[pygame.Rect] | None = None) -> None:
        """Have the figures made afresh: those that stand in the changed parts of the diorama, or all."""
        for key, figure in self.figures.items():
            if changed is None or figure.extent.collidelist(changed) >= 0:
                self._made_from.pop(key, None)

    def refresh(
        self,
        pieces: Sequence[Piece],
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
        lens = diorama.lens
        places = lens, [(piece.key, piece.column, piece.row, piece.level, piece.span, piece.look) for piece in pieces]
        if self._places != places:
            self._places, self._asides = places, asides(pieces, lens, diorama.site.board.blocks)
            self._haunts = [_haunt(piece, lens) for piece in pieces]
        figures, remade, done = {}, [], True
        in_sight = {pieces[index].key for index in window.collidelistall(self._haunts)}
        for piece in [piece for piece in pieces if piece.key in in_sight or piece.key in self.figures]:
            key, aside, recoil = piece.key, self._asides.get(piece.key, 0), recoils.get(piece.key, (0, 0))
            if self._made_from.get(key) == (vars(piece), aside, recoil):
                figures[key] = self.figures[key]
            elif key in in_sight and (done := done and not late()):
                figures[key] = Figure(piece, diorama, text, aside, recoil)
                self._made_from[key] = (dict(vars(piece)), aside, recoil)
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

    def rings(self, colours: Mapping[str, ColorLike]) -> Loose:
        """Round the bases of those pieces."""
        ringed = [(figure, colours[key]) for key, figure in self.figures.items() if key in colours]
        return self._by_depth([(figure, figure.ring(rgba(colour))) for figure, colour in ringed])

    def on_top(self, marks: Marks) -> list[Placed]:
        """What is seen of the figures through whatever stands in front of them."""
        if self._spotlit[0] != (seen := (marks.cursor, dict(marks.rings))):
            self._spotlit = seen, [*self.silhouettes, *spotlit(list(self.figures.values()), marks)]
        return self._spotlit[1]

    def gauge_at(self, cursor: Square | None) -> list[Placed]:
        """To be drawn over the other plates."""
        return [self._gauges[cursor]] if cursor in self._gauges else []

    def among(self, guests: "Lineup") -> Loose:
        """Another lineup's sprites, standing on this one's boats."""
        return self._by_depth([(figure, figure.parts) for figure in guests.figures.values()])

    def _look_for_cover(self, diorama: Diorama, late: Late) -> None:
        tall = [figure for figure in self.figures.values() if figure.piece.look is None and not figure.is_flat]
        while self._unchecked and not late():
            figure = self.figures[self._unchecked.pop()]
            figure.look_for_cover(diorama, [thing for thing in tall if thing.bounds.colliderect(figure.bounds)])

    def _arrange(self) -> None:
        figures = sorted(self.figures.values(), key=lambda one: (one.piece.look is not None, one.foot[1]))
        self._decks = {at: thing.depth for thing in figures if thing.piece.look is None for at in thing.squares}
        self.standing = self._by_depth([(figure, figure.parts) for figure in figures])
        # Silhouettes are drawn over everything, and an object's must not mask a fighter.
        trunks = [figure.trunk for figure in figures if figure.piece.look is not None]
        self.silhouettes = [
            part
            for figure in figures
            for part in figure.silhouette
            if figure.piece.look is not None or figure.trunk.collidelist(trunks) < 0
        ]
        self._spotlit = None, []
        plating = Plating(figures)
        self.plates, self._gauges = plating.plates(), plating.gauges()

    def _by_depth(self, parts_of: list[tuple[Figure, list[tuple[int, Placed]]]]) -> Loose:
        loose: defaultdict[int, list[Placed]] = defaultdict(list)
        for figure, parts in parts_of:
            # Whoever stands on a boat is drawn after all of it.
            deck = None if figure.piece.look is None else self._decks.get(figure.squares[0])
            for depth, part in parts:
                loose[depth if deck is None else max(depth, deck)].append(part)
        return loose


def _haunt(piece: Piece, lens: Lens) -> pygame.Rect:
    """Nothing of the piece is drawn outside this."""
    reach = 3 * lens.width * max(piece.span)
    return pygame.Rect(lens.project(piece.column, piece.row, piece.level), (1, 1)).inflate(2 * reach, 2 * reach)
