"""A Kadungganan's Anting-Anting, and the warband's consumables."""

from __future__ import annotations

from collections import Counter
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.battle.sheets import card_of_action, card_of_condition, condition_tip
from game.screens.cards import show_plate, show_trait
from game.screens.warband.page import Page
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Spot, Tip
from rules.battle.muster import Kadungganan
from rules.battle.sets import Set, sets_of, whole_sets
from rules.files.warbands import MOST_IN_A_SATCHEL
from rules.warband import growth, legality

if TYPE_CHECKING:
    from game.screens.warband.builder import Builder


class Charms(Page):
    title = "Anting-Anting"
    parts = ("anting-anting",)

    def __init__(self, builder: Builder) -> None:
        super().__init__(builder)
        self.search = ""

    @cached_property
    def sets(self) -> list[Set]:
        return sets_of(self.library)

    def _place(self, sheet: Kadungganan, key: str, where: str = "") -> None:
        """Put it under `anting_anting` or `stowed`, or give it up."""
        lists = {
            name: growth.without(getattr(sheet, name), key) + (key,) * (name == where)
            for name in ("anting_anting", "stowed")
        }
        self.builder.edit(replace(sheet, **lists))

    def _draw_worn(self, column: Column, sheet: Kadungganan) -> None:
        library, items, slots = self.library, self.library.items("anting-anting"), legality.allowance(sheet).slots
        worn = len(sheet.anting_anting)
        column.pair(
            "Worn", f"{worn} of {slots} slots", 18, paint.GOLD, paint.FOE if worn > slots else paint.MUTED, True
        )
        column.gap(4)
        for key in sheet.anting_anting:
            card = card_of_condition(library, items[key].key)
            show_plate(column, library, card._replace(terms={}) if self._set_of(key) else card)
            stow, give_up = partial(self._place, sheet, key, "stowed"), partial(self._place, sheet, key)
            column.buttons([Button("Stow it", stow), Button("Give it up", give_up)], 24)
        for _ in range(slots - worn):
            column.ui.plate(row := column.row(34, 6), paint.WELL, "#3d3252")
            column.ui.text("An empty slot", 13, paint.DIM, center=row.center)
        whole = whole_sets(library, sheet) if worn > 1 else []
        for bonus, pieces in self.sets:
            if count := len(set(pieces) & set(sheet.anting_anting)):
                column.label(f"Set bonus: {'in force' if bonus in whole else 'needs more pieces'}")
                show_trait(column, library, bonus, f"{count} worn")
        if sheet.stowed:
            column.label("Stowed. Click one to wear it")
            wear = [
                Button(items[key].name, partial(self._place, sheet, key, "anting_anting"), self._tip(key))
                for key in sheet.stowed
            ]
            column.buttons(wear, 26)

    def _set_of(self, key: str) -> str:
        return next((self.library.condition(bonus).name for bonus, pieces in self.sets if key in pieces), "")

    def _tip(self, key: str) -> partial[Tip]:
        return partial(condition_tip, self.library, f"anting-anting/{key}")

    def _draw_all(self, column: Column, sheet: Kadungganan) -> None:
        column.entry("Search by name or effect", self.search, partial(setattr, self, "search"))
        search, groups = self.search.casefold().strip(), dict[str, list[Button]]()
        for key, item in self.library.items("anting-anting").items():
            if not search or search in f"{item.name} {card_of_condition(self.library, item.key)}".casefold():
                worn = key in sheet.anting_anting
                press = partial(self._place, sheet, key, "" if worn else "anting_anting")
                groups.setdefault(self._set_of(key), []).append(Button(item.name, press, self._tip(key), lit=worn))
        for name in sorted(groups, key=lambda name: (not name, name)):
            column.label(name or "In no set")
            column.buttons(sorted(groups[name], key=lambda button: button.label), 26)

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        worn, every = sides = column.side_by_side(560, 1, 1.5)
        self._draw_worn(worn, sheet)
        self._draw_all(every, sheet)
        column.join(sides)


def _carry(builder: Builder, key: str, count: int) -> None:
    held = Counter(builder.warband.consumables)
    held[key] = count
    builder.change(replace(builder.warband, consumables=tuple(held.elements())))


def show_satchel(column: Column, builder: Builder) -> None:
    ui, library, held = column.ui, builder.app.library, builder.warband.consumables
    items, colour = library.items("consumables"), paint.FOE if len(held) > legality.MOST_CONSUMABLES else paint.MUTED
    column.pair("Consumables", f"{len(held)} of {legality.MOST_CONSUMABLES}", 18, paint.GOLD, colour, True)
    column.text("Any Kadungganan can use them. One that is used in a battle is gone from here.", 13, paint.MUTED)
    column.gap()
    for (key, item), rect in zip(items.items(), column.cells(len(items), 330, 54, 5), strict=True):
        count, pad, card = held.count(key), ui.px(10), card_of_action(library, item.key)
        ui.add(Spot(rect, tip=Tip(card.title, f"{card}\nAt most {legality.most_carried(library, key)}.")))
        ui.plate(rect, "#292137", paint.GOLD if count else "#3d3252")
        inner = Column(ui, rect.x + pad, rect.y + ui.px(5), rect.w - 2 * pad)
        inner.stepper(item.name, count, partial(_carry, builder, key), most=count + MOST_IN_A_SATCHEL - len(held))
        ui.text(
            " ".join(card.terms.values()) or card.body,
            12,
            paint.MUTED,
            width=inner.width,
            bottomleft=(inner.left, rect.bottom - ui.px(3)),
        )
