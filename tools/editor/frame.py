"""The bar, the two side panels, and the lines of text over the map."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui import paint
from game.ui.column import scrolling
from game.ui.ui import Button, Spot, Tip, Ui
from rules.board.board import Board
from rules.board.squares import Square, name_of
from rules.effects.words import titled
from tools.editor import advice_panel, fight_panel, lab_panel, tool_panel
from tools.editor.keys import KeySheet
from tools.editor.kit import TOOLS
from tools.editor.overlays import LEGENDS
from tools.editor.playtest import playtest
from tools.editor.strokes import Outcome

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_BAR, _STATUS, _LEFT, _RIGHT = 46, 26, 250, 286
_TABS = {"Fight": fight_panel.draw, "Advice": advice_panel.draw, "Lab": lab_panel.draw}


def clear_of(area: Rect, ui: Ui) -> Rect:
    return area.inflate(-min(ui.px(16), area.w // 4), -min(ui.px(16), area.h // 4))


def draw_panels(ui: Ui, editor: Editor) -> Rect:
    """Returns what is left for the map."""
    whole, top, foot = ui.screen, ui.px(_BAR), ui.px(_STATUS)
    left = Rect(0, top, min(ui.px(_LEFT), whole.w * 29 // 100), whole.h - top - foot)
    right = Rect(0, top, min(ui.px(_RIGHT), whole.w * 31 // 100) * bool(editor.tab), left.h)
    right.right = whole.right
    for rect in (Rect(0, 0, whole.w, top), left, right, Rect(0, left.bottom, whole.w, foot)):
        ui.surface.fill(paint.PANEL, rect)
        ui.add(Spot(rect))
    for line in ((left.right - 1, top, 1, left.h), (right.x, top, 1, left.h), (0, left.bottom, whole.w, 1)):
        ui.surface.fill(paint.TRIM, line)
    ui.surface.blit(paint.weave(whole.w, ui.px(4)), (0, top - ui.px(4)))
    _draw_bar(ui, editor)
    with scrolling(ui, "editor tools", _inside(ui, left)) as column:
        tool_panel.draw(column, editor)
    if editor.tab:
        with scrolling(ui, f"editor {editor.tab}", _inside(ui, right)) as column:
            _TABS[editor.tab](column, editor)
    return Rect(left.right, top, right.x - left.right, left.h)


def _inside(ui: Ui, panel: Rect) -> Rect:
    return Rect(panel.x + ui.px(11), panel.y + ui.px(8), panel.w - ui.px(14), panel.h - ui.px(12))


def _draw_bar(ui: Ui, editor: Editor) -> None:
    document, app, advice = editor.document, editor.app, editor.advice.answer

    def button(label: str, press: object, about: str, icon: str = "", lit: bool = False) -> Button:
        return Button(label, press if callable(press) else None, Tip(label, about), icon, lit)

    def tab(name: str, about: str) -> Button:
        return button(name, partial(setattr, editor, "tab", name * (editor.tab != name)), about, lit=editor.tab == name)

    before = [
        button("File", editor.filing.open_menu, "New, open, save, resize and export.", "menu"),
        button("Undo", document.index and partial(editor.command, "undo"), "Ctrl-Z", "undo"),
        button("Redo", document.history[document.index + 1 :] and partial(editor.command, "redo"), "Ctrl-Y", "redo"),
    ]
    after = [
        button("Top-down", editor.switch_view, "T", "area", editor.top_down),
        button("Turn view", not editor.top_down and partial(editor.command, "turn-right"), "Q and E", "turn"),
        button("Fit", partial(editor.command, "fit"), "F shows the whole map.", "select"),
        button("Keys", lambda: app.open(KeySheet(app)), "F1", "more"),
        button("Playtest", partial(playtest, editor), "P fights a battle on the map as it stands.", "melee"),
        tab("Fight", "The weather, the scenario and who fights. Click again to fold the panel away."),
        tab("Advice", "The Violence Score, warnings and overlays."),
        tab("Lab", "Have the autopilot fight hundreds of battles here."),
    ]
    gap, high = ui.px(5), ui.px(31)
    tight = sum(ui.button_width(each) + gap for each in before + after) + ui.px(150) > ui.screen.w
    widths = {each.label: ui.px(36) if tight and each.icon else ui.button_width(each) for each in before + after}
    widths |= dict.fromkeys(("Fight", "Advice", "Lab"), ui.px(66 if tight else 85))
    start = ui.screen.w - sum(widths[each.label] + gap for each in after) - gap
    x = 2 * gap
    for each in before + after:
        if each is after[0]:
            name = document.title + " \N{BULLET}" * document.unsaved
            if start - x > ui.px(40):
                ui.text(name, 16, paint.GOLD, True, start - x - 3 * gap, midleft=(x + gap, ui.px(20)))
            x = start
        rect = Rect(x, ui.px(6), widths[each.label], high)
        ui.button(rect, each)
        if each.label == "Advice" and advice and advice.notes:
            badge = Rect(rect.right - ui.px(14), rect.y - ui.px(4), ui.px(18), ui.px(18))
            ui.plate(badge, paint.FOE, paint.INK, 9)
            ui.text(str(len(advice.notes)), 11, paint.INK, True, center=badge.center)
        x += rect.w + gap


def _about(square: Square, board: Board) -> str:
    block = [f"block {board.blocks[square]} high"] if square in board.blocks else []
    parts = [f"height {board.ground[square]}", board.materials.get(square, "grass"), *sorted(board.terrain_at(square))]
    return f"{name_of(square)}:  " + ", ".join(parts + block).replace("tall-", "tall ")


def draw_over(ui: Ui, editor: Editor, area: Rect, made: Outcome, board: Board) -> None:
    square, gesture, middle = editor.hand.square, editor.hand.gesture, ui.screen.h - ui.px(_STATUS) // 2
    where = _about(square, board) if square is not None and square in board else f"{board.columns} by {board.rows}"
    if gesture and len(gesture.path) > 1:
        where += "   ({} by {})".format(*gesture.span)
    used = ui.text(where, 13, paint.CREAM, True, ui.screen.w // 2, midright=(ui.screen.w - ui.px(12), middle))
    hint = "Click to set it down. R turns it and H mirrors it." if editor.kit.pasting else TOOLS[editor.kit.tool].hint
    if editor.document.trouble:
        hint = f"No copy for recovery could be kept: {editor.document.trouble}"
    room = Rect(ui.px(12), middle, used.left - ui.px(30), 0)
    if legend := editor.lab.legend() or LEGENDS[editor.overlay]:
        _draw_legend(ui, titled(editor.lab.heat or editor.overlay), legend, room)
    else:
        ui.text(hint, 13, paint.MUTED, width=room.w, midleft=room.midleft)
    if said := editor.saying or made.remark:
        rect = Rect(0, 0, min(area.w, ui.measure(said, 14, True) + ui.px(30)), ui.px(30))
        rect.midbottom = (area.centerx, area.bottom - ui.px(10))
        ui.plate(rect, paint.INK, paint.GOLD, 15)
        ui.text(said, 14, paint.CREAM, True, rect.w - ui.px(16), center=rect.center)


def _draw_legend(ui: Ui, title: str, legend: dict[str, str], room: Rect) -> None:
    right = ui.text(title, 13, paint.GOLD, True, midleft=room.midleft).right
    for text, tint in legend.items():
        chip = Rect(right + ui.px(14), room.centery - ui.px(6), ui.px(18), ui.px(13))
        if chip.right + ui.px(40) < room.right:
            ui.plate(chip, tint, paint.DIM, 3)
            left = chip.right + ui.px(6)
            right = ui.text(text, 13, width=room.right - left, midleft=(left, room.centery)).right
