"""The Advice and Lab panels."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, get_args

from pygame import Rect

from game.screens.encounter import show_score
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Spot, Tip
from game.view.scene import Marks
from rules.board.board import Board
from rules.effects.words import titled
from rules.files.staging import USUAL_WARBAND, Lineup
from rules.gambits.stakes import Temperament
from tools.editor import overlays
from tools.editor.advice import Note
from tools.editor.edits import size_of
from tools.editor.lab import Run, margin
from tools.editor.overlays import Overlay
from tools.editor.playtest import staged
from tools.simulator import Tally, Trial

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_BATTLES = (20, 50, 100, 200, 500, 1000, 2000)
_HEATS = {"walked": "Walk", "fell": "Fall", "defeated": "Defeated"}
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


def draw_advice(column: Column, editor: Editor) -> None:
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


class Lab:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.run: Run | None = None
        self.battles, self.seed, self.legend_of_warband = 200, 1, -1
        self.temperament: Temperament = "fair"
        self.heat = ""
        self._marks: tuple[Tally, str, Marks] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.run and self.run.running)

    def start(self) -> None:
        editor, lineup = self.editor, Lineup(legend=None if self.legend_of_warband < 0 else self.legend_of_warband)
        if staged(editor, lineup):
            trial = Trial(editor.document.map, lineup, self.seed, self.temperament, editor.app.library.homebrew)
            self.run = Run(trial, self.battles)

    def forget(self) -> None:
        if self.run:
            self.run.cancel()
        self.run, self.heat = None, ""

    def show(self, heat: str) -> None:
        again = self.heat == heat
        self.editor.show_overlay("none")
        self.heat = "" if again else heat

    def marks(self, board: Board) -> Marks | None:
        if not (self.heat and self.run and size_of(self.run.trial.map) == (board.columns, board.rows)):
            return None
        tally = self.run.tally
        if not self._marks or self._marks[0] is not tally or self._marks[1] != self.heat:
            self._marks = tally, self.heat, overlays.heat(getattr(tally, self.heat), board)
        return self._marks[2]

    def legend(self) -> dict[str, str]:
        if not (self.heat and self.run):
            return {}
        most = max(getattr(self.run.tally, self.heat).values(), default=0)
        return (
            {"Seldom": overlays.HEAT[0][:7], f"Most: {most} times": overlays.HEAT[-1]} if most else {"Never": paint.INK}
        )


def draw_lab(column: Column, editor: Editor) -> None:
    lab, run = editor.lab, editor.lab.run
    column.heading("The balance lab", 17)
    column.text(
        "These are the autopilot's results: it plays both sides. People will do better, or worse.", 12, paint.MUTED
    )
    column.gap(6)
    if run and run.running:
        done, bar = run.tally.results.total(), column.row(20, 6)
        column.ui.plate(bar, paint.WELL, paint.DIM, 5)
        column.ui.plate(Rect(bar.topleft, (bar.w * done // run.battles, bar.h)), paint.TRIM, radius=5)
        column.ui.text(f"{done} of {run.battles}", 12, bold=True, center=bar.center)
        column.button(Button("Cancel", run.cancel), 32)
    else:
        at, legend = _BATTLES.index(lab.battles), lab.legend_of_warband
        column.stepper(
            "Battles", at, lambda to: setattr(lab, "battles", _BATTLES[to]), 0, len(_BATTLES) - 1, str(lab.battles)
        )
        column.stepper("Legend", legend, partial(setattr, lab, "legend_of_warband"), -1, 8, "map's" * (legend < 0))
        column.stepper("Seed", lab.seed, partial(setattr, lab, "seed"), 0, 9999)
        temperaments = {each: titled(each) for each in get_args(Temperament)}
        column.options(temperaments, lab.temperament, partial(setattr, lab, "temperament"))
        column.button(Button("Simulate", lab.start, lit=True), 32)
    if run and run.trouble:
        column.text(f"The battles stopped: {run.trouble}", 13, paint.FOE)
    if run and run.tally.results:
        column.rule()
        if run.trial.map != editor.document.map:
            column.text("The map has changed since.", 13, paint.FOE, True)
        _draw_results(column, run.tally)
        column.label("Where fighters")
        column.options(_HEATS, lab.heat, lab.show)


def _draw_results(column: Column, tally: Tally) -> None:
    ui, results = column.ui, tally.results
    battles = results.total()
    low, high = margin(results["victory"], battles)
    column.text(
        f"{results['victory'] / battles:.0%} victories \N{PLUS-MINUS SIGN} {50 * (high - low):.0f}", 21, bold=True
    )
    column.text(f"{low:.0%} to {high:.0%}, with 95% confidence", 12, paint.MUTED)
    column.text(f"Of {battles}: {results['victory']} won, {results['defeat']} lost, {results['stalemate']} even", 13)
    column.label(f"Length: {tally.summary()['mean_strikes']:.1f} Strikes on average")
    chart, labels, longest = column.row(48), column.row(16), max(tally.strikes)
    width = chart.w / longest
    for strike in range(1, longest + 1):
        height = -(-chart.h * tally.strikes[strike] // max(tally.strikes.values()))
        bar = Rect(chart.x + (strike - 1) * width, chart.bottom - height, max(1, width - 2), height)
        ui.surface.fill(paint.GOLD, bar.clip(ui.surface.get_clip()))
        ui.add(Spot(Rect(bar.x, chart.y, bar.w, chart.h), tip=Tip(f"{tally.strikes[strike]} ended in Strike {strike}")))
        if strike % -(-longest // 12) == 0:
            ui.text(str(strike), 11, paint.MUTED, midtop=(bar.centerx, labels.y))
