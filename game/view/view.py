"""The battlefield on screen.

>>> from rules.board.board import Board
>>> scene, view = Scene(Board.of([[0, 1], [0, 0]])), View(pygame.Rect(0, 0, 640, 480))
>>> view.fit(scene.board)
>>> view.draw(pygame.Surface((640, 480)), scene)
>>> column_row(view.pick(scene, view.to_screen(1, 0, 1)).square)
(1, 0)
"""

from copy import copy
from dataclasses import replace
from functools import partial
from itertools import chain

import pygame

from game.view import picking, plinth
from game.view.camera import ZOOMS, Camera, Lens, Point
from game.view.canvas import Canvas, Framing, Late, late_after
from game.view.changes import Changes
from game.view.diorama import Diorama
from game.view.effects import Effects
from game.view.ground import PIT
from game.view.lineup import Lineup
from game.view.marks import Marking
from game.view.pieces import squares_under
from game.view.scene import Marks, Pick, Scene, Zone
from game.view.site import Site
from game.view.sky import sky
from game.view.sprite import TICKS, TICKS_A_SECOND, InSight, Loose, draw_all, moved
from game.view.weather import Weather
from rules.board.board import Board
from rules.board.squares import Square, around, column_row, square_at

WIDEST_FIT = 128
_TALLEST = 20
_HEADROOM = 1.35
"""Above the highest square, in widths of a square."""
_NARROWEST_ALIVE = 20
"""Further out than this width of a square, water and fire stand still: the whole map would be repainted for specks."""
_SCROLL_ROOM = 96
"""Sprites are gathered for a window so many pixels larger, which then serves several frames of a scroll."""
_NOTHING_LOOSE: tuple[Loose, ...] = ({},) * 5


class View:
    def __init__(self, area: pygame.Rect) -> None:
        self.patience: float | None = None
        """If set, a frame spends only so many seconds on a new picture, and shows the old one meanwhile."""
        self.ready = False
        """Whether the last frame drawn was the true picture."""
        self.hurried = False
        """While it is, the ground does not stir, since that would repaint all of it."""
        self.effects = Effects()
        self.text_scale = 1.0
        """For a picture finer than an ordinary screen."""
        self.enlarged = 1.0
        """Enlarges what is written on the board, for reading across a room. Plates grow as far as they find room."""
        self.animates_changes = True
        """An editor turns this off, to show each stroke at once."""
        self._camera = Camera(pygame.Rect(area))
        self.weather = Weather()
        self._changes = Changes(self.effects)
        self._lineup, self._ghosts = Lineup(), Lineup()
        self._board: Board | None = None
        self._diorama: Diorama | None = None
        self._canvas = Canvas()
        self._markings: dict[str, tuple[tuple[object, ...], Marking]] = {}
        self._loose = _NOTHING_LOOSE
        """The tints and the other marks; then the rings, the figures and the ghosts; as they were last drawn."""
        self._in_sight: InSight | None = None
        self._tick = 0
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

    def fit(self, board: Board, within: pygame.Rect | None = None, widest: int = WIDEST_FIT) -> None:
        """Show the whole board, as large as it goes in the area or in a part of it."""
        within = within or self.area
        self._take(board)
        self._changes.forget()
        outline = _outline(board, Lens(100, self.quarter), self.enlarged)
        room = 100 * min(within.w / outline.w, within.h / outline.h)
        self._camera.lens = Lens(max(ZOOMS[0], min(widest, int(room) // 4 * 4)), self.quarter)
        self._camera.focus.update(_outline(board, self._camera.lens, self.enlarged).center)
        self._camera.pan(within.centerx - self.area.centerx, within.centery - self.area.centery)

    def let_go(self) -> None:
        """Of all that has been laid out and painted. It is made again if it is drawn again."""
        self._diorama, self._lineup, self._ghosts, self._loose = None, Lineup(), Lineup(), _NOTHING_LOOSE
        self._markings.clear()
        self._in_sight = None
        self._canvas.forget()

    def _take(self, board: Board) -> None:
        if self._board and (self._board.columns, self._board.rows) != (board.columns, board.rows):
            self._canvas.forget()
        self._board = board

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
        self.weather.update(dt)
        self.effects.update(dt * pace)

    def draw(self, surface: pygame.Surface, scene: Scene) -> None:
        clip = surface.get_clip()
        surface.set_clip(self.area.clip(clip))
        if surface.get_clip():
            self._draw(surface, scene, late_after(self.patience))
        surface.set_clip(clip)

    def _draw(self, surface: pygame.Surface, scene: Scene, late: Late) -> None:
        camera, lineup, diorama = self._camera, self._lineup, self._staged(scene)
        framing = Framing(surface.get_clip(), camera.origin, *camera.lens)
        tick = int(self._time * TICKS_A_SECOND) % TICKS
        still = self._tick if self.hurried else tick if camera.lens.width >= _NARROWEST_ALIVE else 0
        backdrop = sky(diorama.site.climate, self.area.size)
        if self.ready:
            lineup.refresh(scene.pieces, diorama, camera.window, self._text, self.effects.recoils)
        else:
            self.ready = self._prepare(scene, diorama, still, late)
        if not self.ready:
            surface.blit(backdrop, self.area)
            self._canvas.stand_in(surface, framing)
            self.weather.draw(surface, camera, diorama.site)
            return
        # Apart, so that moving the cursor does not lay a whole overlay again.
        tints = self._marked("tints", diorama.site, Marks(scene.marks.tints, auras=scene.marks.auras), [])
        marks = self._marked("others", diorama.site, replace(scene.marks, tints={}, auras=()), list(scene.zones))
        self._ghosts.refresh(scene.ghosts, diorama, camera.window, self._text, {})
        loose = (
            tints.on_ground,
            marks.on_ground,
            lineup.rings(scene.marks.rings),
            lineup.standing,
            lineup.among(self._ghosts),
        )
        if still != self._tick:
            self._spoil()
        elif changed := list(chain(*map(moved, self._loose, loose))):
            self._spoil(changed)
        self._loose, self._tick = loose, still
        paint = partial(self._paint, surface, framing, diorama, backdrop)
        self._canvas.draw(surface, framing, paint, diorama.gaps.within(camera.window))
        self.weather.draw(surface, camera, diorama.site)
        on_top = [*lineup.on_top(scene.marks), *tints.on_top, *marks.on_top, *lineup.plates]
        on_top += [*lineup.gauge_at(scene.marks.cursor), *tints.labels, *marks.labels]
        draw_all(surface, on_top, camera.origin, tick)
        self.effects.draw(surface, camera)

    def _prepare(self, scene: Scene, diorama: Diorama, tick: int, late: Late) -> bool:
        window = self._camera.window
        return diorama.prepare(window, tick, late) and self._lineup.refresh(
            scene.pieces, diorama, window, self._text, self.effects.recoils, late
        )

    def _paint(
        self,
        surface: pygame.Surface,
        framing: Framing,
        diorama: Diorama,
        backdrop: pygame.Surface,
        parts: list[pygame.Rect],
    ) -> None:
        window, origin = self._camera.window, framing.origin
        wanted = parts[0].unionall(parts)
        if not (self._in_sight and self._in_sight.window.contains(wanted)):
            wanted.inflate_ip(_SCROLL_ROOM, _SCROLL_ROOM)
            self._in_sight = InSight(wanted, diorama.seen(wanted, self._loose[:2], self._loose[2:]))
        for part in framing.each_of(parts, surface):
            for gap in diorama.gaps.within(part):
                surface.blit(backdrop, gap.move(origin), gap.move(-window.x, -window.y))
            draw_all(surface, self._in_sight.within(part), origin, self._tick)

    def _spoil(self, parts: list[pygame.Rect] | None = None) -> None:
        self._canvas.spoil(parts)
        self._in_sight = None

    def pick(self, scene: Scene, pos: Point) -> Pick | None:
        """What the eye sees at `pos`. Grass, flames, haze and roofs are seen through."""
        if not self.area.collidepoint(pos):
            return None
        diorama, camera = self._staged(scene), self._camera
        near = pygame.Rect(pos, (1, 1)).move(-camera.origin[0], -camera.origin[1])
        window = camera.window if self.ready else near
        self._lineup.refresh(scene.pieces, diorama, window, self._text, self.effects.recoils)
        return picking.pick(camera, diorama, self._lineup, pos)

    def _level_at(self, pos: Point) -> int:
        return picking.level_at(self._camera, self._board, pos) if self._board else 0

    def _type_size(self, scale: float) -> int:
        return round(pygame.math.clamp(6 + self.square_width / 10, 9, 19) * scale)

    @property
    def _text(self) -> int:
        return self._type_size(self.text_scale)

    def _staged(self, scene: Scene) -> Diorama:
        """Bring the diorama up to date with the scene."""
        self._take(scene.board)
        self.effects.board = scene.board
        self.effects.text_scale = self.text_scale * self.enlarged
        board = self._changes.shown(scene.board, self.animates_changes and self._time > 0)
        under_objects = frozenset(
            square
            for piece in scene.pieces
            if piece.look is None
            for square in squares_under(piece)
            if square in board.terrain or square in board.blocks
        )
        diorama, lens = self._diorama, self._camera.lens
        unchanged = diorama and diorama.site.shows(scene, board, under_objects)
        site = diorama.site if diorama and unchanged else Site(scene, board, under_objects)
        is_as_large = diorama and (diorama.lens, diorama.enlarged) == (lens, self.enlarged)
        if diorama and is_as_large and (changed := [] if unchanged else diorama.mend(site)) is not None:
            if changed:
                self._spoil(changed)
                self._lineup.forget(changed)
                self._ghosts.forget(changed)
            return diorama
        self._diorama, self.ready = Diorama(site, lens, self.enlarged), False
        self._spoil()
        self._lineup.forget()
        self._ghosts.forget()
        return self._diorama

    def _marked(self, name: str, site: Site, marks: Marks, zones: list[Zone]) -> Marking:
        text = self._type_size(self.text_scale * self.enlarged)
        setting = site, self._camera.lens, text, zones
        if name not in self._markings or self._markings[name][0] != (*setting, marks):
            kept = Marks(**{key: copy(value) for key, value in vars(marks).items()})
            self._markings[name] = (*setting, kept), Marking(site, self._camera.lens, kept, zones, text)
        return self._markings[name][1]


def _outline(board: Board, lens: Lens, enlarged: float) -> pygame.Rect:
    """Around the plinth and its coordinates, and around the head of anyone standing on the board."""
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
    bottom = max(ys) + plinth.HEIGHT * (2 * enlarged - 1) * lens.width
    return pygame.Rect(min(xs), top, max(xs) - min(xs), bottom - top)
