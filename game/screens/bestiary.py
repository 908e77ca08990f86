"""The bestiary: every type of enemy, with its cards and its Gambits."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.battle.sheets import card_of_condition, show_chips, show_gambits
from game.screens.backdrop import backdrop
from game.screens.cards import show_action, show_trait
from game.screens.catalogue import SEARCH, Catalogue, calling
from game.screens.encounter import RANKS
from game.screens.gallery import STYLE_COLOUR, show_standee
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.screen import Screen
from game.ui.ui import Button, Tip, Ui
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.muster import Recruit, enlist, templates_of, traits_of
from rules.board.board import Board
from rules.effects.entries import Entry, Kind
from rules.effects.words import ABILITIES, titled

if TYPE_CHECKING:
    from game.app import App

_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class Bestiary(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.catalogue = Catalogue(app.library)
        self.kind: Kind | None = None
        self.specimens: list[Fighter] = []
        """The type as it is mustered in each Arc."""
        self._stepped = False
        app.ui.wanted = SEARCH

    def show(self, key: str) -> None:
        battle = Battle(content=self.app.library, board=Board.of([[0]]))
        self.kind = self.app.library.kind(key)
        self.specimens = [enlist(battle, Recruit(type=key), "enemy", arc) for arc in (1, 2, 3)]
        self.app.ui.scrolled.pop("bestiary page", None)

    def step(self, by: int) -> None:
        if keys := [kind.key for kind in self.catalogue.found()]:
            here = self.kind.key if self.kind else ""
            self.show(keys[(keys.index(here) + by) % len(keys) if here in keys else 0])
            self._stepped = bool(by)

    def update(self, dt: float) -> None:
        if not self.kind or not any(kind is self.kind for kind in self.catalogue.found()):
            self.step(0)
        self.catalogue.update()

    def grabs(self, event: pygame.Event) -> bool:
        if stepping := event.type == pygame.KEYDOWN and event.key in _STEPS:
            self.step(_STEPS[event.key])
        return stepping

    def _draw_abilities(self, column: Column) -> None:
        ui, rows = column.ui, [["", "HP", *map(str.upper, ABILITIES)]]
        for each in self.specimens:
            rows.append([f"Arc {each.arc}", str(each.max_hp), *(str(each.abilities[name]) for name in ABILITIES)])
        for index, texts in enumerate(rows):
            row = column.row(24 if index else 20, 2)
            if index:
                ui.plate(row, "#2b2339", radius=5)
            for place, text in enumerate(texts):
                at, number = (row.x + row.w * (2 * place + 1) // 14, row.centery - 1), bool(index and place)
                ui.text(text, 15 if number else 12, paint.CREAM if number else paint.MUTED, True, center=at)

    def _draw_head(self, column: Column, kind: Kind) -> None:
        picture, about = sides = column.side_by_side(480, 1, 2.2)
        show_standee(picture, kind.look, 210, STYLE_COLOUR[kind.style])
        about.heading(kind.name, 24)
        size = f" · Size {kind.size:g}".replace("0.5", "1/2") * (kind.size != 1)
        about.text(calling(self.app.library, kind) + size, 14, STYLE_COLOUR[kind.style])
        about.gap(4)
        self._draw_abilities(about)
        if (rank := self.specimens[0].rank) != "standard":
            counted = "" if rank == "chief" else " The table above has that worked in."
            about.text(f"{titled(rank)}: {RANKS[rank]}{counted}", 12, paint.MUTED)
        about.gap(4)
        about.buttons([Button("Previous", partial(self.step, -1)), Button("Next", partial(self.step, 1))], 26)
        column.join(sides)

    def _draw_traits(self, column: Column, entry: Entry, usual: tuple[str, ...]) -> None:
        library = self.app.library
        for key in traits_of(entry):
            show_trait(column, library, key)
        for name, options in entry.picks.items():
            column.text(f"{titled(name)}: {options.count} of these", 12, paint.MUTED)
            cards = {key: card_of_condition(library, key) for key in options.of}
            colours = {key: paint.GOLD if key.rpartition("/")[2] in usual else paint.CREAM for key in cards}
            chips = [("", card.title, colours[key], partial(Tip, card.title, str(card))) for key, card in cards.items()]
            show_chips(column, list(chips))

    def _draw_cards(self, column: Column, kind: Kind) -> None:
        library, specimen = self.app.library, self.specimens[0]
        if traits := [*traits_of(kind), *kind.picks]:
            column.label("Traits" if len(traits) > 1 else "Trait")
        self._draw_traits(column, kind, kind.picked)
        for label, keys in (("Inflict Violence", specimen.violences), ("Actions", specimen.techniques)):
            if keys:
                column.label(label)
            for key in keys:
                show_action(column, library, key)

    def _draw_gambits(self, column: Column, kind: Kind) -> None:
        library = self.app.library
        for phase, table in enumerate(kind.gambits, 1):
            label = f"Phase {phase}" if len(kind.gambits) > 1 else "Gambits"
            column.label(" · ".join(filter(None, (label, table.name, f"{table.die}-sided die"))))
            show_gambits(column, library, self.specimens[0], table)
        if kind.rank == "chief":
            column.label("As a Chief")
            show_trait(column, library, "poise")
        for template in templates_of(library, kind.templates):
            column.label(f"Template: {template.name}")
            self._draw_traits(column, template, kind.picked)

    def draw(self, ui: Ui) -> None:
        screen, pad, kind = ui.screen, ui.px(18), self.kind
        ui.surface.blit(backdrop(screen.size, dimmed=True))
        ui.text("Bestiary", 26, paint.GOLD, True, topleft=(pad, ui.px(10)))
        types = Rect(pad, ui.px(58), min(ui.px(450), screen.w * 42 // 100), screen.h - ui.px(58) - pad)
        ui.button(Rect(types.right - ui.px(89), ui.px(16), ui.px(80), ui.px(32)), Button("Back", self.close))
        with self.catalogue.filtered(ui, "bestiary types", types) as column:
            self.catalogue.draw_list(column, self.show, kind.key if kind else "")
        if self._stepped and kind and (tile := ui.find(kind.name)):
            ui.scroll(tile.scroller, tile.hidden_by)
        self._stepped = False
        page = Rect(types.right + ui.px(6), pad, screen.w - types.right - ui.px(6) - pad, screen.h - 2 * pad)
        ui.panel(page)
        inner = Rect(page.x + pad, page.y + ui.px(14), page.w - pad - ui.px(9), page.h - ui.px(28))
        with scrolling(ui, "bestiary page", inner) as column:
            if kind:
                self._draw_head(column, kind)
                cards, gambits = sides = column.side_by_side(620, 1.2, 1)
                self._draw_cards(cards, kind)
                self._draw_gambits(gambits, kind)
                column.join(sides)
