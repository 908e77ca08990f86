"""The pages for a Kadungganan's Discipline, and for the abilities and Alignments."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.screens.cards import show_action, show_trait
from game.screens.disciplines import DisciplineTiles
from game.screens.gallery import STYLE_COLOUR
from game.screens.picks import show_picks
from game.screens.warband.page import Page
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Tip
from rules.battle.muster import MOST_ABILITY, Kadungganan, traits_of
from rules.effects.entries import Discipline
from rules.effects.words import titled
from rules.files.warbands import MOST_SCORE
from rules.warband import growth, legality

if TYPE_CHECKING:
    from game.screens.warband.builder import Builder

_ABILITIES = {
    "brv": ("Bravery", "The Attack Teeth of weapons"),
    "fth": ("Faith", "The Attack Teeth of sorcery"),
    "pos": ("Posture", "Defense Teeth against Bravery"),
    "res": ("Resistance", "Defense Teeth against Faith"),
    "spd": ("Speed", "How far a Stride goes"),
}
_ALIGNMENTS = {
    "fire": ("Fire", "Acting from the heart"),
    "water": ("Water", "Thinking it through"),
    "air": ("Air", "Being nimble in hand or mind"),
    "metal": ("Metal", "Imposing one's will"),
    "earth": ("Earth", "Standing firm, and caring"),
}


class Disciplines(Page):
    title = "Discipline"
    parts = ("discipline",)

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self.tiles, self.shown = DisciplineTiles(self.library), ""

    def update(self) -> None:
        self.tiles.update()

    def _draw_changes(self, column: Column, sheet: Kadungganan, shown: Discipline) -> None:
        known = not set(shown.techniques).isdisjoint(sheet.techniques)
        switch = Tip(
            "As in Downtime",
            "Keeps every Technique, and takes this Discipline's HP, traits and Inflict Violences.",
            "" if known else "Illegal until one of its Techniques is learned.",
        )
        afresh = Tip("As if from the first", "Replaces the abilities and Techniques with this Discipline's usual ones.")
        usual = growth.retrain(self.library, sheet, sheet.discipline)
        untouched = set(sheet.techniques) <= set(usual.techniques) and sheet.abilities in ({}, usual.abilities)
        column.buttons(
            [
                Button("Switch to it", self.doing(growth.switch, sheet, shown.key), switch, lit=known),
                Button("Start over in it", self.doing(growth.retrain, sheet, shown.key), afresh, lit=untouched),
            ]
        )

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        library, shown = self.library, self.library.discipline(self.shown or sheet.discipline)
        listing, about = sides = column.side_by_side(560, 1, 1)
        self.tiles.draw(listing, partial(setattr, self, "shown"), shown.key, sheet.discipline)
        about.pair(
            shown.name, f"{titled(shown.style)} · {shown.hp} HP", 19, paint.GOLD, STYLE_COLOUR[shown.style], True
        )
        about.gap(4)
        if shown.key == sheet.discipline:
            show_picks(about, library, [shown], sheet.picks, lambda picks: self.setting(sheet, picks=picks)())
        else:
            self._draw_changes(about, sheet, shown)
        about.label("Traits")
        for key in traits_of(shown):
            show_trait(about, library, key)
        about.label("Inflict Violences")
        for action in shown.violences.values():
            show_action(about, library, action.key)
        column.join(sides)


class Abilities(Page):
    title = "Abilities"
    parts = ("abilities", "alignments")

    def _set(self, sheet: Kadungganan, part: str, scores: dict[str, int], name: str, score: int) -> None:
        self.builder.edit(replace(sheet, **{part: scores | {name: score}}))

    def _draw_scores(self, column: Column, sheet: Kadungganan, part: str, scores: dict[str, int], most: int) -> None:
        ui = column.ui
        for name, (label, about) in (_ABILITIES if part == "abilities" else _ALIGNMENTS).items():
            plate, pad = column.row(66, 6), ui.px(10)
            ui.plate(plate, "#292137", "#3d3252")
            inner = Column(ui, plate.x + pad, plate.y + ui.px(7), plate.w - 2 * pad)
            inner.stepper(label, scores[name], partial(self._set, sheet, part, scores, name), most=MOST_SCORE)
            row, pip = inner.row(20), ui.px(12)
            for index in range(most):
                colour = "#4b3c64" if index >= scores[name] else paint.FOE if scores[name] > most else paint.GOLD
                place = Rect(row.right - (most - index) * (pip + ui.px(3)) + ui.px(3), row.y + ui.px(6), pip, ui.px(8))
                ui.plate(place, colour, radius=3)
            ui.text(about, 12, paint.MUTED, width=row.w - most * (pip + ui.px(3)), midleft=row.midleft)

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        due, sides = legality.allowance(sheet), column.side_by_side(560, 1, 1)
        abilities = {str(name): score for name, score in legality.abilities_of(sheet).items()}
        alignments = {str(name): score for name, score in legality.alignments_of(sheet).items()}
        for side, part, scores, spent, points, most in (
            (sides[0], "abilities", abilities, legality.ability_points(sheet), due.ability_points, MOST_ABILITY),
            (
                sides[1],
                "alignments",
                alignments,
                sum(alignments.values()),
                due.alignment_points,
                legality.MOST_ALIGNMENT,
            ),
        ):
            colour = paint.FOE if spent > points else paint.GOLD if spent < points else paint.MUTED
            side.pair(titled(part), f"{spent} of {points} points", 18, paint.GOLD, colour, True)
            side.gap(4)
            self._draw_scores(side, sheet, part, scores, most)
            rule = "Each begins at 3. Spend 2 points" if part == "abilities" else "Spread 2, 1, 1, 0 and 0"
            side.text(f"{rule}, and 1 more at each Legend, up to {most}.", 12, paint.MUTED)
            side.gap()
        column.join(sides)
