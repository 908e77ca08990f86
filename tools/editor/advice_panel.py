"""The Advice panel: overlays, the Violence Score, the checklist and the warnings."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, get_args

from pygame import Rect

from game.screens.encounter import show_score
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Spot
from rules.effects.words import titled
from rules.files.staging import USUAL_WARBAND
from tools.editor.advice import Note
from tools.editor.overlays import Overlay

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_MOST_NOTES = 30


def _note(column: Column, editor: Editor, note: Note) -> None:
    ui, pad = column.ui, column.ui.px(7)
    words = paint.paragraph(note.text, ui.px(13), paint.CREAM, max(1, column.width - 3 * pad)).surface
    rect = column.take(words.height + pad)
    hot = ui.add(Spot(rect, note.text, partial(editor.flag, note.squares) if note.squares else None))
    ui.plate(rect, paint.HOVERED if hot and note.squares else paint.RAISED, radius=5)
    ui.plate(Rect(rect.topleft, (ui.px(5), rect.h)), paint.FOE if note.fatal else paint.GOLD, radius=2)
    ui.image(words, midleft=(rect.x + 2 * pad, rect.centery))
    column.gap(4)


def draw(column: Column, editor: Editor) -> None:
    ui, advice = column.ui, editor.advice.answer
    column.label("Overlay")
    shown = ((name, name == editor.overlay) for name in get_args(Overlay)[1:])
    column.buttons(
        [Button(titled(name), partial(editor.show_overlay, "none" if on else name), lit=on) for name, on in shown]
    )
    column.rule()
    if not advice:
        column.text("Looking the map over.", 13, paint.MUTED)
        return
    if advice.score:
        show_score(column, advice.score, len(editor.document.map.warband or USUAL_WARBAND))
    else:
        column.text("With no enemies listed, an average fight is drawn by lot.", 13, paint.MUTED)
    met = sum(advice.checklist.values())
    column.label(f"The book's checklist: {met} of {len(advice.checklist)}")
    for text, done in advice.checklist.items():
        row = column.row(20)
        box = Rect(row.x, row.y + ui.px(4), ui.px(12), ui.px(12))
        ui.plate(box, paint.GOOD if done else paint.WELL, paint.GOOD if done else paint.DIM, 6)
        ui.text(
            text,
            13,
            paint.CREAM if done else paint.MUTED,
            width=row.w - ui.px(20),
            midleft=(box.right + ui.px(7), row.centery),
        )
    summary = (
        "Enough for a set piece." if met > 2 else "Enough; a set piece wants 3." if met == 2 else "A fight wants 2."
    )
    column.text(summary, 12, paint.GOOD if met >= 2 else paint.GOLD)
    column.label("Warnings")
    for note in advice.notes[:_MOST_NOTES]:
        _note(column, editor, note)
    if not advice.notes:
        column.text("None. Everywhere can be reached.", 13, paint.GOOD)
