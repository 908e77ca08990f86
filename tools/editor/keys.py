"""The editor's own keys. Those that it shares with the battle screen follow the table's bindings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

import pygame

from game.ui.column import Column
from game.ui.editing import is_chord
from game.ui.screen import Dialog
from tools.editor.playtest import playtest
from tools.editor.shapes import Symmetry

if TYPE_CHECKING:
    from tools.editor.screen import Editor

Deeds = dict[int, Callable[[], object]]
_SHARED = ("pan-", "cursor-", "turn-", "zoom-", "action-", "choose", "undo", "redo", "fit", "back", "mute", "full-")
SHEET = {
    "1 to 9, 0": "The tools, in order",
    "B, L, U, G": "Brush, line, rectangle, fill",
    "[ and ]": "Smaller and larger brush",
    "Right button, or K": "Erase",
    "Alt-click, or I": "Eyedropper",
    "Y": "Next symmetry",
    "R": "Turn the selection or object; next side",
    "H, Shift-H": "Mirror the selection",
    "Ctrl-A, C, X, V; Delete": "Select all, copy, cut, paste; clear",
    "Ctrl-Z, Ctrl-Y": "Undo, redo",
    "Ctrl-N, O, S": "New, open, save",
    "T": "Top-down or isometric",
    "O": "Next overlay",
    "P, or F5": "Playtest",
    "W, A, S, D; Space-drag": "Move the view",
    "Q, E; wheel; F": "Turn; zoom; fit",
    "Arrows; Enter; V": "Move the cursor; click; begin or end a drag",
    "Tab": "Next button",
    "Esc": "Drop the stroke or selection; File menu",
}


class KeySheet(Dialog):
    title = "Keys"
    width = 560

    def body(self, column: Column) -> None:
        for keys, does in SHEET.items():
            column.pair(keys, does, bold=True)


def chord(editor: Editor, event: pygame.Event) -> bool:
    """Keys with Ctrl or Command go by their letter, wherever the layout puts it."""
    if not is_chord(event.mod):
        return False
    hand, filing, shift = editor.hand, editor.filing, event.mod & pygame.KMOD_SHIFT
    deeds: Deeds = {
        pygame.K_z: partial(editor.command, "redo" if shift else "undo"),
        pygame.K_y: partial(editor.command, "redo"),
        pygame.K_s: filing.save_as if shift else filing.save,
        pygame.K_o: filing.open,
        pygame.K_n: filing.new,
    }
    if not (typing := editor.app.ui.is_typing):
        deeds |= {pygame.K_a: hand.select_all, pygame.K_c: hand.copy, pygame.K_x: hand.cut, pygame.K_v: hand.paste}
    if event.key in deeds:
        hand.gesture = None
        deeds[event.key]()
    return event.key in deeds or not typing


def plain(editor: Editor, event: pygame.Event) -> None:
    if (editor.app.settings.command_for(event.scancode) or "").startswith(_SHARED):
        return
    kit, hand, symmetries = editor.kit, editor.hand, get_args(Symmetry)
    deeds: Deeds = {
        pygame.KSCAN_B: partial(kit.set_shape, "brush"),
        pygame.KSCAN_L: partial(kit.set_shape, "line"),
        pygame.KSCAN_U: partial(kit.set_shape, "rectangle"),
        pygame.KSCAN_G: partial(kit.set_shape, "fill"),
        pygame.KSCAN_LEFTBRACKET: partial(kit.set_size, kit.size - 1),
        pygame.KSCAN_RIGHTBRACKET: partial(kit.set_size, kit.size + 1),
        pygame.KSCAN_Y: partial(
            setattr, kit, "symmetry", symmetries[symmetries.index(kit.symmetry) - len(symmetries) + 1]
        ),
        pygame.KSCAN_T: editor.switch_view,
        pygame.KSCAN_O: editor.next_overlay,
    }
    if not hand.gesture:
        deeds |= {
            pygame.KSCAN_0: partial(kit.take, "fields"),
            pygame.KSCAN_K: partial(setattr, kit, "erasing", not kit.erasing),
            pygame.KSCAN_I: partial(hand.press, picking=True),
            pygame.KSCAN_R: hand.turn,
            pygame.KSCAN_H: partial(hand.mirror, bool(event.mod & pygame.KMOD_SHIFT)),
            pygame.KSCAN_F1: lambda: editor.app.open(KeySheet(editor.app)),
            **dict.fromkeys((pygame.KSCAN_DELETE, pygame.KSCAN_BACKSPACE), hand.delete),
            **dict.fromkeys((pygame.KSCAN_P, pygame.KSCAN_F5), partial(playtest, editor)),
        }
    if event.scancode in deeds:
        deeds[event.scancode]()
