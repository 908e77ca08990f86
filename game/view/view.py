"""The battlefield on screen.

>>> from rules.board.board import Board
>>> scene, view = Scene(Board.of([[0, 1], [0, 0]])), View(pygame.Rect(0, 0, 640, 480))
>>> view.fit(scene.board)
>>> view.draw(pygame.Surface((640, 480)), scene)
>>> column_row(view.pick(scene, view.to_screen(1, 0, 1)).square)
(1, 0)
"""

from copy import copy

import pygame

from game.view import picking, plinth
from game.view.camera import ZOOMS, Camera, Lens, Point
from game.view.changes import Changes
from game.view.climate import climate_of
from game.view.diorama import Diorama
from game.view.effects import Effects
from game.view.ground import PIT
from game.view.lineup import Lineup
from game.view.marks import Marking
from game.view.pieces import squares_under
from game.view.scene import Marks, Pick, Scene
from game.view.site import Site
from game.view.sky import sky
from game.view.sprite import TICKS, TICKS_A_SECOND, Batch
from game.view.weather import Weather
from rules.board.board import Board
from rules.board.squares import Square, around, column_row, square_at

_WIDEST_FIT = 128
_TALLEST = 20
_HEADROOM = 1.35
"""Above the highest square, in widths of a square."""


class View:
    def __init__(self, area: pygame.Rect) -> None:
        self.effects = Effects()
        self.text_scale = 1.0
        """Enlarges HP, badges and labels, for reading across a table."""
        self.animates_changes = True
        """An editor turns this off, to show each stroke at once."""
        self._camera = Camera(pygame.Rect(area))
        self._weather = Weather()
        self._changes = Changes(self.effects)
        self._lineup = Lineup()
        self._board: Board | None = None
        self._diorama: Diorama | None = None
        self._marking: tuple[tuple[object, ...], Marking] | None = None
        self._batch: tuple[tuple[object, ...], Batch] | None = None
        self._time = 0.0

    @property
    def area(self) -> pygame.Rect:
        return self._camera.area

    @area.setter
    def area(self, area: pygame.Rect) -> None:
        self._camera.area = pygame.Rect(area)

    @property
    def quarter(self) -> int:
        return self._camera.lens.quarter

    @property
    def square_width(self) -> int:
        return self._camera.lens.width

    def fit(self, board: Board, within: pygame.Rect | None = None, widest: int = _WIDEST_FIT) -> None:
        """Show the whole board, as large as it goes in the area or in a part of it."""
        within = within or self.area
        self._board = board
        self._changes.forget()
        outline = _outline(board, Lens(100, self.quarter))
        room = 100 * min(within.w / outline.w, within.h / outline.h)
        self._camera.lens = Lens(max(ZOOMS[0], min(widest, int(room) // 4 * 4)), self.quarter)
        self._camera.focus.update(_outline(board, self._camera.lens).center)
        self._camera.pan(within.centerx - self.area.centerx, within.centery - self.area.centery)

    def pan(self, dx: float, dy: float) -> None:
        """Drag the battlefield by so many pixels. It cannot be dragged out of sight."""
        self._camera.pan(dx, dy)
        if board := self._board:
            middle = board.ground[square_at(board.columns // 2, board.rows // 2)]
            self._camera.keep_over(board.columns, board.rows, middle)

    def zoom_at(self, pos: Point, steps: int) -> None:
        """Zoom in by so many steps, or out if they are negative."""
        width = self.square_width
        for _ in range(steps):
            width = next((zoom for zoom in ZOOMS if zoom > width), width)
        for _ in range(-steps):
            width = next((zoom for zoom in reversed(ZOOMS) if zoom < width), width)
        self._camera.refit(Lens(width, self.quarter), pos, self._level_at(pos))

    def turn(self, quarters: int) -> None:
        """Turn the battlefield clockwise about the middle of the area."""
        lens = Lens(self.square_width, (self.quarter + quarters) % 4)
        self._camera.refit(lens, self.area.center, self._level_at(self.area.center))

    def show(self, square: Square) -> None:
        """Glide to the square, if it is off screen or nearly so."""
        level = self._board.top(square) if self._board and square in self._board else 0
        at = self._camera.lens.project(*column_row(square), level)
        margin = min(2 * self.square_width, min(self.area.size) // 2)
        if not self._camera.window.inflate(-margin // 2, -margin).collidepoint(at):
            self._camera.glide_to(at)

    def to_screen(self, column: float, row: float, level: float) -> tuple[int, int]:
        """The middle of a square's top."""
        return self._camera.to_screen(column, row, level)

    def to_board(self, pos: Point, level: float) -> Point:
        """The column and row, in fractions, that would be at `pos` if they were at that level."""
        return self._camera.to_board(pos, level)

    def update(self, dt: float, pace: float = 1) -> None:
        """`pace` hurries blows and words along with the battle, and leaves the scenery at its own speed."""
        self._time += dt
        self._camera.update(dt)
        self._changes.update(dt)
        self._weather.update(dt)
        self.effects.update(dt * pace)

    def draw(self, surface: pygame.Surface, scene: Scene) -> None:
        clip = surface.get_clip()
        surface.set_clip(self.area.clip(clip))
        diorama = self._staged(scene)
        site, window = diorama.site, self._camera.window
        marking = self._marked(scene, site)
        backdrop = sky(site.climate, self.area.size)
        for gap in diorama.gaps(window):
            surface.blit(backdrop, gap.move(self._camera.origin), gap.move(-window.x, -window.y))
        tick = int(self._time * TICKS_A_SECOND) % TICKS
        self._batched(diorama, marking).draw(surface, tick)
        self._weather.draw(surface, self._camera, site)
        on_top = [*self._lineup.silhouettes, *marking.on_top, *self._lineup.plates, *marking.labels]
        Batch(on_top, self._camera.origin).draw(surface, tick)
        self.effects.draw(surface, self._camera)
        surface.set_clip(clip)

    def pick(self, scene: Scene, pos: Point) -> Pick | None:
        """What the eye sees at `pos`. Grass, flames, haze and roofs are seen through."""
        if not self.area.collidepoint(pos):
            return None
        return picking.pick(self._camera, self._staged(scene), self._lineup, pos)

    def _level_at(self, pos: Point) -> int:
        return picking.level_at(self._camera, self._board, pos) if self._board else 0

    @property
    def _text(self) -> int:
        return round(pygame.math.clamp(6 + self.square_width / 10, 9, 19) * self.text_scale)

    def _staged(self, scene: Scene) -> Diorama:
        """Bring the diorama and its figures up to date with the scene."""
        self._board = self.effects.board = scene.board
        self.effects.text_scale = self.text_scale
        board = self._changes.shown(scene.board, self.animates_changes and self._time > 0)
        under_objects = frozenset(
            square
            for piece in scene.pieces
            if piece.look is None
            for square in squares_under(piece)
            if square in board.terrain or square in board.blocks
        )
        setting = climate_of(scene.weather), scene.scenery, scene.fields, under_objects, scene.picture
        diorama, lens = self._diorama, self._camera.lens
        if diorama is None:
            diorama = Diorama(Site(board, *setting), lens)
        site = diorama.site
        if (
            site.board is not board
            or (site.climate, site.scenery, site.fields, site.under_objects, site.picture) != setting
        ):
            site = Site(board, *setting)
        self._diorama = diorama = diorama.showing(site, lens)
        self._lineup.refresh(scene, diorama, self._camera.window, self._text, self.effects.recoils)
        return diorama

    def _marked(self, scene: Scene, site: Site) -> Marking:
        lens, zones = self._camera.lens, list(scene.zones)
        if self._marking is None or self._marking[0] != (site, lens, self._text, zones, scene.marks):
            kept = Marks(**{name: copy(value) for name, value in vars(scene.marks).items()})
            self._marking = (
                (site, lens, self._text, zones, kept),
                Marking(site, lens, kept, zones, self._text),
            )
        return self._marking[1]

    def _batched(self, diorama: Diorama, marking: Marking) -> Batch:
        """A new site or lens makes a new marking, so these are all that the batch depends on."""
        window, origin, standing = self._camera.window, self._camera.origin, self._lineup.standing
        made_from = (window, origin, marking, standing)
        if self._batch is None or self._batch[0] != made_from:
            self._batch = made_from, Batch(diorama.seen(window, marking.on_ground, standing), origin)
        return self._batch[1]


def _outline(board: Board, lens: Lens) -> pygame.Rect:
    """Around the plinth, and around the head of anyone standing on the board."""
    reach, base = 0.5 + plinth.LEDGE, min(board.ground.values()) - PIT
    corners = [
        lens.project(column, row, base)
        for column in (-reach, board.columns - 1 + reach)
        for row in (-reach, board.rows - 1 + reach)
    ]
    xs, ys = zip(*corners, strict=True)
    # Only squares near the far corner can be the highest on screen, however tall the others are.
    corner = min((square_at(x, y) for x in (0, board.columns - 1) for y in (0, board.rows - 1)), key=lens.depth)
    far = (square for square in around(corner, _TALLEST) if square in board)
    peak = min(lens.project(*column_row(square), board.top(square))[1] for square in far)
    top = peak - _HEADROOM * lens.width
    return pygame.Rect(min(xs), top, max(xs) - min(xs), max(ys) + plinth.HEIGHT * lens.width - top)
