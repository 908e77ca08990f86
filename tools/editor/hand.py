"""The pointer on the map: what it is over, what a press there would do, and the stroke being made."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING

from game.ui.ui import Point
from game.view.plan import Plan
from game.view.view import View
from rules.board.board import HIGHEST, LOWEST, Board
from rules.board.squares import SIDES, Square, column_row, square_at
from rules.files.faults import BadFile
from rules.files.maps import Map, size_of
from tools.editor import clippings, edits, forms, strokes
from tools.editor.edits import BODIES
from tools.editor.kit import PAINTING
from tools.editor.shapes import Place
from tools.editor.strokes import Gesture, Outcome

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_STEPS_A_LEVEL = 6
_BEYOND = 0.45
"""How far off the map the pointer still counts as on its edge, so that the outermost sides are easy to hit."""
_LONGEST_PREVIEWED = 36


def ground_under(view: View, board: Board, pos: Point, anywhere: bool = False) -> tuple[Square, Place] | None:
    """The square whose top or cliff is seen at `pos`, whatever stands on it. With `anywhere`, at least the nearest."""
    ground, blocks = board.ground, board.blocks
    heights = range((2 * HIGHEST - LOWEST) * _STEPS_A_LEVEL, (LOWEST - 2) * _STEPS_A_LEVEL, -1)
    for step in (0,) if isinstance(view, Plan) else heights:
        x, y = view.to_board(pos, step / _STEPS_A_LEVEL)
        if -0.5 < x < board.columns - 0.5 and -0.5 < y < board.rows - 0.5:
            square = square_at(round(x), round(y))
            if isinstance(view, Plan) or (ground[square] + blocks.get(square, 0)) * _STEPS_A_LEVEL >= step:
                return square, (x, y)
    level = 0
    for _ in range(3):
        x, y = view.to_board(pos, level)
        column, row = min(max(round(x), 0), board.columns - 1), min(max(round(y), 0), board.rows - 1)
        level = ground[square_at(column, row)]
    if not anywhere and max(abs(x - column), abs(y - row)) > 0.5 + _BEYOND:
        return None
    return square_at(column, row), (min(max(x, column - 0.49), column + 0.49), min(max(y, row - 0.49), row + 0.49))


class Hand:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.kit, self.library = editor, editor.kit, editor.app.library
        self.square: Square | None = None
        self.place: Place = (0, 0)
        self.gesture: Gesture | None = None
        self.side = 0
        """Which side of its square the keyboard's cursor is on, among `SIDES`."""
        self._spent: Square | None = None
        """Where the last stroke ended. No preview shows there, or it would look as if it were made twice."""
        self._tool = self.kit.tool
        self._grip: Point = (0, 0)
        """From the pointer to the feet of the standee that it is on."""
        self._known: tuple[tuple[object, ...], Outcome] | None = None
        self._moves: dict[int, tuple[Map, frozenset[Square], frozenset[Square]]] = {}
        """By the step of the history that moved the selection: its map, and the selection before and after."""

    def point(self, pos: Point | None) -> None:
        board = self.gesture.board if self.gesture else self.editor.board
        if pos and not self.gesture:
            self._grip = (0, 0)
            if (square := self._body_under(pos)) is not None:
                x, y = self.editor.place_of(square)
                self._grip = (x - pos[0], y - pos[1])
                self._go(square, column_row(square))
                return
        pos = pos and (pos[0] + self._grip[0], pos[1] + self._grip[1])
        found = ground_under(self.editor.view, board, pos, anywhere=bool(self.gesture)) if pos else None
        if found:
            self._go(*found)
        elif not self.gesture:
            self.square = None

    def _body_under(self, pos: Point) -> Square | None:
        """The square of a standee that this tool could take hold of. The one in the preview does not count."""
        editor = self.editor
        lists = {"objects": BODIES[:1], "fighters": BODIES[1:], "pick": BODIES}.get(self.kit.tool)
        pick = editor.view.pick(editor.previewed.scene(editor.previewed.map), pos) if lists else None
        name, _, index = ((pick and pick.piece) or "").partition(" ")
        real = lists and name in lists and int(index) < len(getattr(editor.document.map, name))
        return pick.square if pick and real and pick.square in editor.board else None

    def step_to(self, square: Square) -> None:
        """By the keyboard."""
        (column, row), (east, south) = column_row(square), ((0, -1), (1, 0), (0, 1), (-1, 0))[self.side % len(SIDES)]
        self._go(square, (column + 0.4 * east - 0.01, row + 0.4 * south - 0.01))

    def _go(self, square: Square, place: Place) -> None:
        self.square, self.place = square, place
        self._spent = self._spent if square == self._spent else None
        if self.gesture:
            self.gesture.reach(square, place)

    def rest(self) -> None:
        """Show the map as it is, until the pointer moves on."""
        self._spent = self.square

    def _begun(self, square: Square, other_button: bool) -> Gesture:
        erasing = other_button != self.kit.erasing
        return Gesture(self.editor.document.map, self.editor.board, [square], self.place, self.place, erasing)

    @property
    def drags_large_box(self) -> bool:
        """One whose preview a frame could not repaint, and for which its outline stands."""
        if not (self.gesture and self.kit.shape == "rectangle" and self.kit.tool in (*PAINTING, "walls")):
            return False
        return max(self.gesture.span) > _LONGEST_PREVIEWED

    def outcome(self) -> Outcome:
        """The map as it would be if the button were pressed, or let go, now."""
        map_, gesture, kit = self.editor.document.map, self.gesture, self.kit
        if kit.tool != self._tool:
            self._tool, self._spent = kit.tool, None
        if self.square is None or not edits.holds(map_, self.square) or (not gesture and self.square == self._spent):
            return Outcome(map_)
        where = (gesture and gesture.start, self.place) if kit.tool == "walls" else self.square
        setting = {name: deepcopy(value) if isinstance(value, dict) else value for name, value in vars(kit).items()}
        gesture = gesture or self._begun(self.square, False)
        question = map_, where, gesture.path[0], len(gesture.path), gesture.erasing, setting
        if not self._known or self._known[0] != question:
            if self._known and self._known[0][-1] != setting:
                gesture.brushed = None
            self._known = question, strokes.outcome(kit, gesture, self.library)
        return self._known[1]

    def press(self, other_button: bool = False, picking: bool = False) -> None:
        editor, kit = self.editor, self.kit
        if self.square is None or not edits.holds(editor.document.map, self.square):
            return
        if picking or kit.tool == "pick":
            strokes.take_up(kit, editor.document.map, editor.board, self.square, self.library)
        elif kit.tool == "select" and other_button:
            self.cancel()
        else:
            self.gesture = self._begun(self.square, other_button)

    def release(self) -> None:
        editor, kit, gesture = self.editor, self.kit, self.gesture
        if not gesture:
            return
        made = self.outcome()
        self.gesture, self._spent = None, self.square
        if kit.tool == "select":
            kit.pasting = False
            self._select(made)
        else:
            editor.document.change(made.map)
        if made.remark:
            editor.say(made.remark)
        clicked = len(gesture.path) == 1 and not gesture.erasing and kit.tool in ("objects", "fighters")
        if clicked and (held := strokes.grasped(kit, gesture, self.library)):
            forms.open_form(editor, *held)

    def _select(self, made: Outcome) -> None:
        kit, document, was = self.kit, self.editor.document, self.editor.document.map
        document.change(made.map)
        before, kit.selection = kit.selection, frozenset(made.squares)
        if made.floating:
            kit.floating = made.floating._replace(map=document.map)
        elif before != kit.selection:
            kit.floating = None
        if document.map is not was:
            self._moves[document.index] = document.map, before, kit.selection

    def retrace(self, forward: bool) -> None:
        """Undo or redo. The selection goes with what it held."""
        document, start = self.editor.document, self.editor.document.index
        self.gesture = None
        document.redo() if forward else document.undo()
        step = max(start, document.index)
        if start != document.index and step in self._moves:
            map_, before, after = self._moves[step]
            if map_ is document.history[step]:
                self.kit.selection = after if forward else before
        self.rest()

    def cancel(self) -> bool:
        """Drop the stroke, the paste or the selection, and say whether there was one."""
        kit = self.kit
        if self.gesture:
            self.gesture = None
        elif kit.pasting:
            kit.pasting = False
        elif kit.selection:
            kit.selection = frozenset()
        else:
            return False
        return True

    def select_all(self) -> None:
        self.kit.take("select")
        self.kit.selection = frozenset(self.editor.board.ground)

    def copy(self) -> None:
        if self.kit.selection:
            self.kit.clip = clippings.clipping(self.editor.document.map, self.kit.selection, self.library)
            self.editor.say("Copied.")

    def cut(self) -> None:
        self.copy()
        self.delete()

    def delete(self) -> None:
        if self.kit.selection:
            self.editor.document.change(clippings.cleared(self.editor.document.map, self.kit.selection, self.library))

    def paste(self) -> None:
        if self.kit.clip:
            self.kit.take("select")
            self.kit.pasting, self.kit.selection, self._spent = True, frozenset(), None

    def turn(self) -> None:
        """Whatever is in hand: a clipping, the selection, a long object, or the keyboard's side."""
        kit = self.kit
        if kit.tool == "select":
            self._reshape(lambda clip: clippings.turned(clip, self.library))
        elif kit.tool == "walls" and self.square is not None:
            self.side, self._spent = self.side + 1, None
            self.step_to(self.square)
        else:
            kit.turned = not kit.turned

    def mirror(self, north_south: bool = False) -> None:
        self._reshape(lambda clip: clippings.mirrored(clip, self.library, north_south))

    def _reshape(self, how: Callable[[Map], Map]) -> None:
        kit, document = self.kit, self.editor.document
        map_ = document.map
        if kit.pasting and kit.clip:
            kit.clip = how(kit.clip)
        elif len(kit.selection) == len(self.editor.board.ground):
            try:
                document.change(how(map_))
            except BadFile as bad:
                self.editor.say(f"The ground picture {bad.faults[0].problem}.")
            self.select_all()
        elif kit.selection:
            old, beneath = strokes.lifted(kit, map_, self.library)
            new, (left, top) = how(old), column_row(min(kit.selection))
            (width, depth), (columns, rows) = size_of(new), size_of(map_)
            if width > columns or depth > rows:
                self.editor.say("Turned, it would not fit on the map.")
                return
            shift = int((depth - width) / 2) if size_of(old) != (width, depth) else 0
            corner = strokes.kept_on(map_, new, (left + shift, top - shift))
            made = strokes.set_down(beneath, new, corner, self.library)
            if made.remark:
                self.editor.say("Turned, it would cover a fighter or an object. Move that first.")
                return
            self._select(made)
