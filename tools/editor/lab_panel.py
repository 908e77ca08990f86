"""The Lab panel: how a run is set, and what came of it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, get_args

from pygame import Rect

from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Spot, Tip
from game.view.scene import Marks
from rules.board.board import Board
from rules.effects.words import titled
from rules.files.maps import size_of
from rules.files.staging import Lineup
from rules.gambits.stakes import Temperament
from tools.editor import overlays
from tools.editor.lab import Run, margin
from tools.editor.playtest import staged
from tools.simulator import Tally, Trial

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_BATTLES = (20, 50, 100, 200, 500, 1000, 2000)
_HEATS = {"walked": "Walk", "fell": "Fall", "defeated": "Defeated"}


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


def draw(column: Column, editor: Editor) -> None:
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
    column.text(f"{results['victory'] / battles:.0%} victories", 21, bold=True)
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
