"""A screen with a battlefield on it: panning, zooming, turning, and pointing by mouse or keys."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.ui.screen import Screen
from game.ui.ui import Point, Spot, Ui
from game.view.camera import Lens
from game.view.pieces import squares_under
from game.view.scene import Pick, Scene
from game.view.view import WIDEST_FIT, View
from rules.board.board import Board
from rules.board.squares import EAST, SOUTH, Square, column_row, name_of, square_at

if TYPE_CHECKING:
    from game.app import App

_DRAG = 7
"""Pixels that a press must travel to be a pan and not a click."""
_LONGEST_FLOURISH = 3
"""Seconds within which every glide, spark and floating word is over."""
_PANS = {"pan-up": (0, 1), "pan-down": (0, -1), "pan-left": (1, 0), "pan-right": (-1, 0)}
_CURSOR = {"cursor-up": (0, -1), "cursor-down": (0, 1), "cursor-left": (-1, 0), "cursor-right": (1, 0)}


class FieldScreen(Screen):
    has_cursor = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = View(Rect(0, 0, 1, 1))
        self.pointed: Pick | None = None
        """What the pointer or the keyboard's cursor is on. Its square can be just off the map."""
        self._by_keys = self._panning = self._pointer_moved = False
        self._widget: Spot | None = None
        """The one that the pointer is over."""
        self._pressed: Point | None = None
        self._wheel = 0.0
        self._fitted: tuple[Rect, Rect] | None = None

    @property
    def board(self) -> Board:
        raise NotImplementedError

    def solid_scene(self) -> Scene:
        """What can be pointed at."""
        raise NotImplementedError

    def click(self, pick: Pick, adding: bool) -> None:
        """`adding` is whether Shift is held."""

    def home(self) -> Square:
        """Where the keyboard's cursor starts."""
        return square_at(self.board.columns // 2, self.board.rows // 2)

    def lay_out(self, ui: Ui, area: Rect, clear: Rect) -> None:
        """Give the view its area, and fit the board into the part that no panel covers."""
        patience = self.app.patience and self.app.patience / (5 if self.app.is_overdue() else 1)
        # A window that has shown nothing yet cannot be seen to stall, and a new screen has its panels to paint.
        self.view.patience = None if patience is None or not ui.frames else patience * (self.view.area.w > 1)
        # Text grows with the squares, so a fine screen need make up only part of its fineness.
        self.view.text_scale, self.view.enlarged = math.sqrt(ui.fineness), ui.enlarged
        if refitted := self._fitted != (area, clear):
            self._fitted, self.view.area = (area, clear), area
            self.view.fit(self.board, clear, 4 * round(WIDEST_FIT * ui.fineness / 4))
        if self._pointer_moved and not refitted and not self._by_keys and not self._panning and ui.live:
            self._pointer_moved = False
            self.pointed = self._pick_of(self._widget.piece) if self._widget else self.pick_at(ui.mouse)
        elif self._pointer_moved and (cursor := self.cursor):
            self._pointer_moved = False
            if cursor.piece not in (there := self._pieces_on(cursor.square)):
                self.pointed = Pick(cursor.square, next(iter(there), None), None, cursor.nearest_side)

    @property
    def cursor(self) -> Pick | None:
        """What the keyboard is on, unless the pointer has moved since."""
        return self.pointed if self._by_keys else None

    @property
    def cursor_label(self) -> dict[Square, str]:
        """On an empty square, the keyboard's cursor is easily lost in the scenery; off the map, it is not drawn."""
        if not (at := self.cursor) or at.piece:
            return {}
        square = self._nearest_on_the_map(at.square)
        return {square: name_of(square) if square == at.square else f"Beyond {name_of(square)}"}

    def _nearest_on_the_map(self, square: Square) -> Square:
        board, (column, row) = self.board, column_row(square)
        return square_at(min(max(column, 0), board.columns - 1), min(max(row, 0), board.rows - 1))

    def repoint(self) -> None:
        """Look again at what is under a pointer or a cursor that has not moved."""
        self._pointer_moved = True

    def pick_at(self, pos: Point) -> Pick | None:
        if pick := self.view.pick(self.solid_scene(), pos):
            return (pick.piece and self._ground_at(pos, self.wanted_behind(pick))) or pick
        board = self.board
        beyond = [(column, row) for column in (-1, board.columns) for row in range(-1, board.rows + 1)]
        beyond += [(column, row) for row in (-1, board.rows) for column in range(board.columns)]
        nearest = min(
            (square_at(*place) for place in beyond),
            key=lambda square: pygame.Vector2(pos).distance_to(self.place_of(square)),
        )
        near = pygame.Vector2(pos).distance_to(self.place_of(nearest)) < self.view.square_width
        return (
            Pick(nearest, None, None, (nearest, nearest + EAST)) if near and self.view.area.collidepoint(pos) else None
        )

    def _pick_of(self, key: str) -> Pick | None:
        for piece in self.solid_scene().pieces:
            if piece.key == key:
                square = squares_under(piece)[0]
                return Pick(square, key, None, (square, square + EAST))
        return None

    def wanted_behind(self, pick: Pick) -> Collection[Square]:
        """The squares that are meant, rather than the piece that stands in front of them."""
        return ()

    def _ground_at(self, pos: Point, squares: Collection[Square]) -> Pick | None:
        board = self.board
        for level in sorted({board.top(square) for square in squares if square in board}, reverse=True):
            column, row = map(round, self.view.to_board(pos, level))
            square = square_at(column, row)
            if square in squares and square in board and board.top(square) == level:
                return Pick(square, None, None, (square, square + EAST))
        return None

    def place_of(self, square: Square) -> Point:
        """The middle of a square's top; one off the map is level with its neighbour."""
        return self.view.to_screen(*column_row(square), self.board.top(self._nearest_on_the_map(square)))

    def update(self, dt: float) -> None:
        settings, weather = self.app.settings, self.view.weather
        if not settings.reduced_motion:
            self.view.update(dt, settings.speed / 100)
        elif weather.flashes:
            # What is in flight must not hang there for ever.
            self.view.update(_LONGEST_FLOURISH)
        weather.flashes = not settings.reduced_motion

    def closed(self) -> None:
        self.view.let_go()

    def show(self, square: Square) -> None:
        """Bring a square on screen, if it is not."""
        if not self.app.settings.reduced_motion:
            self.view.show(square)
        elif not self.view.area.inflate(-80, -160).collidepoint(at := self.place_of(square)):
            self.view.pan(self.view.area.centerx - at[0], self.view.area.centery - at[1])

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._by_keys, self._pointer_moved = False, True
            self._widget = self.app.ui.spot_at(event.pos)
            least = _DRAG * self.app.ui.fineness
            if self._pressed and (self._panning or pygame.Vector2(event.pos).distance_to(self._pressed) > least):
                self.view.pan(event.pos[0] - self._pressed[0], event.pos[1] - self._pressed[1])
                self._pressed, self._panning = event.pos, True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.command("cancel")
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE):
            self._pressed, self._panning = event.pos, False
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed:
            clicked = event.button == pygame.BUTTON_LEFT and not self._panning
            self._pressed, self._panning = None, False
            if clicked and (pick := self.pick_at(event.pos)):
                self.pointed = pick
                self.click(pick, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        elif event.type == pygame.MOUSEWHEEL:
            # A trackpad sends many small fractions of a notch.
            self._wheel += getattr(event, "precise_y", event.y)
            if steps := int(self._wheel):
                self._wheel = 0
                self.view.zoom_at(self.app.ui.mouse, 1 if steps > 0 else -1)
                self.repoint()

    def command(self, name: str) -> None:
        if name in _PANS:
            self.view.pan(*(self.view.square_width * way for way in _PANS[name]))
        elif name in _CURSOR:
            self._move_cursor(*_CURSOR[name])
        elif name in ("turn-left", "turn-right"):
            self.view.turn(1 if name == "turn-right" else -1)
        elif name in ("zoom-in", "zoom-out"):
            self.view.zoom_at(self.view.area.center, 1 if name == "zoom-in" else -1)
        elif name == "fit":
            self._fitted = None
        elif name in ("choose", "choose-more") and self.pointed:
            self.click(self.pointed, name == "choose-more")

    def _move_cursor(self, right: int, down: int) -> None:
        board, square = self.board, self.home()
        if self.cursor:
            lens = Lens(100, self.view.quarter)
            (x0, y0), (x1, y1) = lens.unturned(0, 0), lens.unturned(right, down)
            square = self.cursor.square + (x1 - x0) * EAST + (y1 - y0) * SOUTH
        column, row = column_row(square)
        if -1 <= column <= board.columns and -1 <= row <= board.rows:
            self.put_cursor(square, next(iter(self._pieces_on(square)), None))

    def _pieces_on(self, square: Square) -> list[str]:
        return [each.key for each in self.solid_scene().pieces if square in squares_under(each)]

    def put_cursor(self, square: Square, piece: str | None) -> None:
        self._by_keys, self.pointed = True, Pick(square, piece, None, (square, square + EAST))
        (x, y), area = self.place_of(square), self.view.area
        if area.collidepoint(x, y) and self.app.ui.spot_at((x, y)):
            # A panel lies over it, and they keep to the foot and the corners.
            self.view.pan(area.centerx - x, area.y + area.h // 3 - y)
        else:
            self.show(square)
