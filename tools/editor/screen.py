"""The editor's screen: the map in the middle, the tools on its left, and the fight on its right."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import msgspec
import pygame

from game.battle.scenery import zones_of
from game.ui import paint
from game.ui.field import FieldScreen
from game.ui.ui import Ui
from game.view.plan import Plan
from game.view.scene import Marks, Pick, Scene
from game.view.view import View
from rules.board.board import Board
from rules.board.squares import Square, column_row, square_at
from rules.files.maps import size_of
from rules.files.staging import map_faults, set_out
from tools.editor import frame, keys, overlays, shapes
from tools.editor.advice import USUAL_SPEED, Advice, advise
from tools.editor.background import Latest, Pause
from tools.editor.document import Document
from tools.editor.edits import holds
from tools.editor.filing import Filing
from tools.editor.hand import Hand
from tools.editor.kit import PAINTING, TOOLS, Kit, Tool
from tools.editor.lab_panel import Lab
from tools.editor.overlays import Overlay
from tools.editor.showing import Showing
from tools.editor.strokes import Gesture, Outcome

if TYPE_CHECKING:
    from game.app import App

_SAID_FOR = 4.0
_MOST_TINTED = 250
"""A larger area is shown by its result alone."""
_MOST_OUTLINED = 1200
_MOST_LABELLED = 60
_WIDE_ENOUGH = 64
"""The width of a square from which a number on every one still leaves the ground to be seen."""
_NARROWEST_START = 40
"""A large map opens no further out than this width of a square, where it can be worked on."""


class Editor(FieldScreen):
    def __init__(self, app: App, document: Document) -> None:
        super().__init__(app)
        self.kit, self.tab = Kit(), "Fight"
        self.other_view: View = Plan(self.view.area)
        self.view.animates_changes = False
        self.overlay: Overlay = "none"
        self.advice, self.surveyor = Latest[Advice](), Latest[Marks]()
        self.filing, self.lab = Filing(self), Lab(self)
        self.typed_name = ""
        """What is in the box for the map's name, before it is trimmed."""
        self.saying, self._said_for = "", 0.0
        self._dragging_view = self._space = False
        self._put_down: Tool | None = None
        self._pointed_at = (-1, -1)
        self.take_on(document)

    def take_on(self, document: Document) -> None:
        self.document, self.hand = document, Hand(self)
        # Two, so that the ground under the pointer is never the preview's.
        self.solid = Showing(document.map, self.app.library)
        self.previewed = copy(self.solid)
        self.flagged = self.kit.selection = frozenset[Square]()
        self._size, self._fitted, self._opening = size_of(document.map), None, True
        self.advice.forget()
        self.surveyor.forget()
        self.lab.forget()

    @property
    def board(self) -> Board:
        return self.solid_scene().board

    def solid_scene(self) -> Scene:
        if self.previewed.map is self.document.map is not self.solid.map:
            self.solid = copy(self.previewed)
        return self.solid.scene(self.document.map)

    def set(self, name: str, value: Any, typing: bool = False) -> None:
        """Change one key of the map."""
        self.document.change(msgspec.structs.replace(self.document.map, **{name: value}), name * typing)

    def say(self, text: str) -> None:
        self.saying, self._said_for = text, 0

    def flag(self, squares: frozenset[Square]) -> None:
        """Go to what a warning is about."""
        self.flagged = frozenset(square for square in squares if square in self.board)
        if self.flagged:
            square = sorted(self.flagged)[len(self.flagged) // 2]
            (x, y), middle = self.place_of(square), self.view.area.center
            if not self.view.area.scale_by(0.7).collidepoint(x, y):
                self.view.pan(middle[0] - x, middle[1] - y)
            self.hand.step_to(square)
            self.hand.rest()

    @property
    def top_down(self) -> bool:
        return isinstance(self.view, Plan)

    def switch_view(self) -> None:
        """The same part of the map stays in the middle, unless the whole of it was in sight."""
        old, new, area = self.view, self.other_view, self.view.area
        self.view, self.other_view, new.area = new, old, area
        new.fit(self.board, frame.clear_of(area, self.app.ui))
        columns, rows = self._size
        if not all(area.collidepoint(old.to_screen(x, y, 0)) for x in (0, columns - 1) for y in (0, rows - 1)):
            self._close_in(old.square_width * (0.6 if self.top_down else 1.3))
            x, y = new.to_screen(*old.to_board(area.center, 0), 0)
            new.pan(area.centerx - x, area.centery - y)
        self.repoint()

    def _close_in(self, width: float) -> None:
        while (before := self.view.square_width) < width:
            self.view.zoom_at(self.view.area.center, 1)
            if self.view.square_width == before:
                return

    def next_overlay(self) -> None:
        names = get_args(Overlay)
        self.show_overlay(names[(names.index(self.overlay) + 1) % len(names)])

    def show_overlay(self, overlay: Overlay) -> None:
        """One that follows the pointer puts the tool down, so that no preview is mistaken for the map."""
        if overlay in ("sight", "movement") and self.kit.tool != "pan":
            self._put_down, self.hand.gesture = self.kit.tool, None
            self.kit.take("pan")
        elif overlay not in ("sight", "movement") and self.kit.tool == "pan" and self._put_down:
            self.kit.take(self._put_down)
            self._put_down = None
        self.overlay, self.lab.heat = overlay, ""
        self.surveyor.forget()

    @property
    def busy(self) -> bool:
        working = (self.advice, self.surveyor, self.lab, self.filing)
        return self.document.draft_due or not self.view.ready or any(each.busy for each in working)

    def update(self, dt: float) -> None:
        # Water and fire hold still during a stroke, which then repaints only the squares that it changes.
        super().update(0 if self.hand.gesture else dt)
        self.document.update(dt)
        self._said_for += dt
        self.saying = self.saying if self._said_for < _SAID_FOR else ""
        self._work_in_the_background()
        # Last, since a finished save may close the editor.
        self.filing.update()

    def _work_in_the_background(self) -> None:
        map_, library, square = self.document.map, self.app.library, self.hand.square
        if self.hand.gesture:
            self.advice.give_up()
            self.surveyor.give_up()
            return
        self.advice.ask(map_, partial(advise, map_, library))
        overlay, origin = self.overlay, square if square is not None and holds(map_, square) else None

        def survey(pause: Pause) -> Marks:
            board = map_.board() if any(map_faults(map_, library)) else set_out(map_, library).board
            if overlay == "pushes" or origin is None:
                return overlays.pushes(board, pause)
            return (overlays.sight if overlay == "sight" else overlays.movement)(board, origin)

        if overlay == "pushes":
            self.surveyor.ask(map_, survey)
        elif overlay != "none" and origin is not None:
            self.surveyor.ask((map_, origin), survey)
        else:
            self.surveyor.give_up()

    def draw(self, ui: Ui) -> None:
        if self._size != size_of(self.document.map):
            self._size, self._fitted = size_of(self.document.map), None
            # A map that has just been turned stays selected, to be turned again.
            self.kit.selection = self.kit.selection if self.kit.selection == self.board.ground.keys() else frozenset()
            self.flagged, self.hand.square = frozenset(), None
            self.surveyor.forget()
        area = frame.draw_panels(ui, self)
        moved, self._pointer_moved = self._pointer_moved, False
        self.lay_out(ui, area, frame.clear_of(area, ui))
        if self._opening:
            self._opening = False
            self._close_in(_NARROWEST_START * (max(self._size) > 48))
        if moved and ui.live and not self._by_keys:
            self._point(ui.mouse)
        previews = ui.live and (self.hand.gesture or not self._space) and not self.hand.drags_large_box
        made = self.hand.outcome() if previews else Outcome(self.document.map)
        if made.map is self.solid.map is not self.previewed.map:
            self.previewed = copy(self.solid)
        scene = self.previewed.scene(made.map)
        marks = self._marks(made, scene.board)
        if self.kit.tool == "zones" and not self.hand.gesture:
            # As part of the zone, the preview would drag the zone's banner about with it.
            scene = replace(scene, zones=self.solid_scene().zones)
            for zone in zones_of({self.kit.zone: tuple(made.squares)}, deploying=True):
                marks.tints |= dict.fromkeys(zone.squares, paint.INK if self.kit.erasing else zone.colour)
        self.view.draw(ui.surface, replace(scene, marks=marks))
        if self.hand.gesture and self.hand.drags_large_box:
            self._draw_box(ui, self.hand.gesture)
        frame.draw_over(ui, self, area, made, self.board)

    def _draw_box(self, ui: Ui, gesture: Gesture) -> None:
        ends = column_row(gesture.path[0]), column_row(gesture.path[-1])
        (west, east), (north, south) = map(sorted, zip(*ends, strict=True))
        corners = ((west, north, -1, -1), (east, north, 1, -1), (east, south, 1, 1), (west, south, -1, 1))
        points = [
            self.view.to_screen(column + across / 2, row + down / 2, gesture.board.ground[square_at(column, row)])
            for column, row, across, down in corners
        ]
        clip = ui.surface.get_clip()
        ui.surface.set_clip(self.view.area.clip(clip))
        pygame.draw.lines(ui.surface, paint.CREAM, True, points, 2)
        ui.surface.set_clip(clip)

    def _marks(self, made: Outcome, board: Board) -> Marks:
        kit, square = self.kit, self.hand.square
        under = self.lab.marks(board) or (self.surveyor.answer if self.overlay != "none" else None) or Marks()
        marks = Marks(under.tints | dict.fromkeys(self.flagged, paint.FOE), labels=dict(under.labels))
        if self.overlay == "movement" and self.view.square_width < (
            _WIDE_ENOUGH // 2 if self.top_down else _WIDE_ENOUGH
        ):
            marks.labels = {at: cost for at, cost in marks.labels.items() if int(cost) <= USUAL_SPEED}
        marks.cursor = square if square is not None and square in board else None
        colour = paint.FOE if made.remark else paint.CREAM
        marks.sides = dict.fromkeys(made.sides, paint.GOLD)
        squares = made.squares
        if kit.tool == "select":
            squares = squares if self.hand.gesture or kit.pasting else kit.selection
            colour = paint.GOLD
        if len(squares) <= _MOST_TINTED and (kit.tool == "select" or made.remark):
            marks.tints |= dict.fromkeys(squares, colour + ("" if made.remark else "70"))
        if self.hand.gesture and kit.tool in PAINTING and kit.shape == "brush" and square is not None:
            squares = {each for each in shapes.brushed([square], kit.size) if each in board}
        if kit.tool == "select" or 1 < len(squares) <= _MOST_OUTLINED:
            marks.sides |= dict.fromkeys(shapes.outline(set(squares)), colour)
        if kit.tool == "sculpt" and len(squares) <= _MOST_LABELLED and not self.top_down:
            marks.labels |= {each: str(board.ground[each]) for each in squares if self.view.square_width >= 32}
        return marks

    def _point(self, pos: tuple[int, int]) -> None:
        self._pointed_at = pos
        over = self.view.area.collidepoint(pos) and not self.app.ui.spot_at(pos)
        self.hand.point(pos if over or self.hand.gesture else None)

    def grabs(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP and event.key == pygame.K_SPACE:
            self._space = False
        if event.type == pygame.WINDOWFOCUSLOST:
            self._space = self._dragging_view = False
            self.hand.release()
        if event.type == pygame.MOUSEBUTTONDOWN and self.hand.gesture and event.button <= pygame.BUTTON_RIGHT:
            self.hand.cancel()
            return True
        return event.type == pygame.KEYDOWN and keys.chord(self, event)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._by_keys = False
            if self._dragging_view and self._pressed:
                self.view.pan(event.pos[0] - self._pressed[0], event.pos[1] - self._pressed[1])
                self._pressed = event.pos
            else:
                self._point(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._dragging_view, self._pressed = False, None
            self.hand.release()
        elif event.type == pygame.MOUSEWHEEL:
            super().handle(event)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._space = True
        elif event.type == pygame.KEYDOWN:
            keys.plain(self, event)
        elif event.type == pygame.DROPFILE:
            self.filing.open_file(Path(event.file))

    def _press(self, event: pygame.Event) -> None:
        if event.button == pygame.BUTTON_MIDDLE or self._space or self.kit.tool == "pan":
            self._dragging_view, self._pressed = True, event.pos
        elif not self.app.ui.spot_at(event.pos):
            if self._by_keys or self.hand.square is None or event.pos != self._pointed_at:
                self._by_keys = False
                self._point(event.pos)
            self.flagged = frozenset()
            self.hand.press(event.button == pygame.BUTTON_RIGHT, bool(pygame.key.get_mods() & pygame.KMOD_ALT))

    def home(self) -> Square:
        square = self.hand.square
        return square if square is not None and square in self.board else super().home()

    def command(self, name: str) -> None:
        hand = self.hand
        if name == "back":
            if not hand.cancel():
                self.filing.open_menu()
        elif name.startswith("cursor-"):
            self._by_keys = False
            self._step_cursor(name)
        elif name in ("choose", "choose-more"):
            if not hand.gesture:
                hand.press()
                if name == "choose-more":
                    return
            hand.release()
        elif name in ("undo", "redo"):
            hand.retrace(forward=name == "redo")
        elif name.startswith("action-") and not hand.gesture:
            self.kit.take(list(TOOLS)[int(name[-1]) - 1])
        else:
            super().command(name)
            self.repoint()

    def _step_cursor(self, name: str) -> None:
        start = self.home()
        if self.hand.square is not None:
            self._by_keys, self.pointed = True, Pick(start, None, None, (start, start))
        super().command(name)
        square = self.pointed.square if self.pointed and self.pointed.square in self.board else start
        self.hand.step_to(square)

    def may_quit(self) -> bool:
        return self.filing.may_quit()

    def closed(self) -> None:
        super().closed()
        for worker in (self.advice, self.surveyor):
            worker.close()
        self.lab.forget()
        self.app.tidy_up()
        self.document.close(discard=self.filing.discarded)
