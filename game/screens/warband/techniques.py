"""A Kadungganan's Techniques: each Discipline's tree, the ten equipped, and the Enlightenment."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.battle.sheets import card_of_action, tip_of
from game.screens.cards import show_action
from game.screens.disciplines import DisciplinePicker
from game.screens.warband.page import Page
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Spot, Tip
from rules.battle.muster import MOST_EQUIPPED, Kadungganan
from rules.effects.entries import Discipline
from rules.effects.words import listed, titled
from rules.warband import growth, legality

if TYPE_CHECKING:
    from game.screens.warband.builder import Builder


def tiers(discipline: Discipline) -> list[dict[str, list[str]]]:
    """Each row of its tree: the Techniques that need only those above, with what they hang from."""
    left = {
        key: [need for need in each.prerequisites if need in discipline.techniques]
        for key, each in discipline.techniques.items()
    }
    tips = [key for key in left if not any(key in needs for needs in left.values())]
    rows = []
    while left:
        rows.append({key: needs for key, needs in left.items() if left.keys().isdisjoint(needs)} or left)
        left = {key: needs for key, needs in left.items() if key not in rows[-1]}
    return [row for row in (*rows, dict.fromkeys(discipline.enlightenment, tips)) if row]


class Techniques(Page):
    title = "Techniques"
    parts = ("techniques", "unequipped", "enlightenment")

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self.discipline = self.shown = ""

    def _tip(self, key: str) -> Tip:
        return tip_of(card_of_action(self.library, self.library.technique(key).key))

    def _draw_node(self, column: Column, rect: Rect, sheet: Kadungganan, key: str, shown: bool) -> None:
        ui, technique = column.ui, self.library.technique(key)
        lacking = legality.lacking(self.library, sheet, key)
        known = key in sheet.techniques or (technique.ultimate and not lacking)
        hot = ui.add(Spot(rect, f"Show {technique.name}", partial(setattr, self, "shown", key)))
        fill = paint.LACQUER if known and lacking else "#5a4420" if known else paint.WELL if lacking else paint.RAISED
        edge = paint.CREAM if shown or hot else paint.GOLD if known else "#51436b"
        ui.plate(rect, fill, edge, 18 if technique.ultimate else 7, 2.5 if shown else 1)
        state = "Learned" if known else "Locked" if lacking else "Can be learned"
        state = "Lacks a prerequisite" if known and lacking else state
        state = f"Enlightenment · {state}" if technique.ultimate else state
        room, colour = rect.w - ui.px(8), paint.CREAM if known or not lacking else paint.MUTED
        ui.text(technique.name, 13, colour, True, room, midbottom=(rect.centerx, rect.centery + ui.px(3)))
        colour = paint.GOLD if known else paint.DIM if lacking else paint.MUTED
        ui.text(state, 10, colour, width=room, midtop=(rect.centerx, rect.centery + ui.px(2)))

    def _draw_tree(self, column: Column, sheet: Kadungganan, discipline: Discipline, shown: str) -> None:
        ui, places, rows = column.ui, {}, tiers(discipline)
        for row in rows:
            band = column.row(40, 15)
            for index, key in enumerate(row):
                places[key] = Rect(0, 0, min(ui.px(250), band.w // len(row) - ui.px(5)), band.h)
                places[key].center = (band.x + band.w * (2 * index + 1) // (2 * len(row)), band.centery)
        for key, need in ((key, need) for row in rows for key, needs in row.items() for need in needs):
            (x, y), (to_x, to_y) = places[need].midbottom, places[key].midtop
            path = [(x, y), (x, to_y - ui.px(8)), (to_x, to_y - ui.px(8)), (to_x, to_y)]
            pygame.draw.lines(ui.surface, paint.GOLD if need in sheet.techniques else "#51436b", False, path, ui.px(2))
        for key, rect in places.items():
            self._draw_node(column, rect, sheet, key, key == shown)

    def _learn(self, sheet: Kadungganan, key: str) -> None:
        """The card of the next that can be learned then comes up, so a tree can be climbed without moving."""
        self.doing(growth.learn, sheet, key)()
        self.shown = ""

    def _draw_card(self, column: Column, sheet: Kadungganan, discipline: Discipline, key: str) -> None:
        lacking = legality.lacking(self.library, sheet, key)
        if key in discipline.enlightenment:
            ready = key != sheet.enlightenment
            label = f"Ready it{' anyway' * bool(lacking)}" if ready else "Put it by"
            press = self.setting(sheet, enlightenment=key if ready else "")
            column.button(Button(label, press, lit=ready and not lacking), 32)
        elif key in sheet.techniques:
            column.button(Button("Forget it", self.doing(growth.forget, sheet, key)), 32)
        else:
            legal = not lacking and len(sheet.techniques) < legality.allowance(sheet).techniques
            column.button(
                Button("Learn it" if legal else "Learn it anyway", partial(self._learn, sheet, key), lit=legal), 32
            )
        if lacking:
            column.text(f"Needs {listed(lacking)} first.", 13, paint.FOE)
            column.gap(4)
        show_action(column, self.library, self.library.technique(key).key)

    def _draw_equipped(self, column: Column, sheet: Kadungganan) -> None:
        column.label(f"Equipped: {len(sheet.equipped)} of {MOST_EQUIPPED}. Click one to change that")
        buttons = []
        for key in sheet.techniques:
            resting = key in sheet.unequipped
            press = self.setting(
                sheet, unequipped=growth.without(sheet.unequipped, key) if resting else (*sheet.unequipped, key)
            )
            buttons.append(Button(self.library.technique(key).name, press, partial(self._tip, key), lit=not resting))
        column.buttons(buttons, 26)
        if earned := dict.fromkeys(filter(None, (*legality.enlightenments(self.library, sheet), sheet.enlightenment))):
            column.label("The one Enlightenment readied" + ", spent until Downtime" * sheet.enlightenment_spent)
            buttons = [
                Button(
                    self.library.technique(key).name,
                    self.setting(sheet, enlightenment=key),
                    partial(self._tip, key),
                    lit=key == sheet.enlightenment,
                )
                for key in earned
            ]
            column.buttons(buttons, 26)

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        library, discipline = self.library, self.library.discipline(self.discipline or sheet.discipline)
        known, due = len(sheet.techniques), legality.allowance(sheet).techniques
        colour = paint.FOE if known > due else paint.GOLD if known < due else paint.MUTED
        column.pair("Techniques", f"{known} of {due} learned", 18, paint.GOLD, colour, True)
        column.gap(4)
        begun = (sheet.discipline, *(legality.discipline_of(library, key) for key in sheet.techniques), discipline.key)
        turn_to = partial(setattr, self, "discipline")
        buttons = [
            Button(titled(key), partial(turn_to, key), lit=key == discipline.key) for key in dict.fromkeys(begun)
        ]
        another = Button(
            "Another Discipline…", lambda: self.app.open(DisciplinePicker(self.app, "Study with", turn_to))
        )
        column.buttons([*buttons, another], 26)
        column.gap(4)
        keys = [*discipline.techniques, *discipline.enlightenment]
        fresh = (key for key in keys if key not in sheet.techniques and not legality.lacking(library, sheet, key))
        shown = self.shown if self.shown in keys else next(fresh, keys[0] if keys else "")
        tree, card = sides = column.side_by_side(560, 1.35, 1)
        self._draw_tree(tree, sheet, discipline, shown)
        if shown:
            self._draw_card(card, sheet, discipline, shown)
        column.join(sides)
        self._draw_equipped(column, sheet)
