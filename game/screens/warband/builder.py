"""The warband builder: its Kadungganan at the left, a page of one sheet, and what is illegal about it."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.screens.backdrop import backdrop
from game.screens.cards import show_action
from game.screens.disciplines import DisciplinePicker
from game.screens.gallery import STYLE_COLOUR, Gallery, show_standee
from game.screens.warband.items import Charms, show_satchel
from game.screens.warband.page import Page
from game.screens.warband.person import Person
from game.screens.warband.techniques import Techniques
from game.screens.warband.training import Abilities, Disciplines
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.files import ask_which_to_keep, write_or_tell
from game.ui.screen import Message, Screen
from game.ui.ui import Button, Tip, Ui
from rules.battle.muster import Kadungganan, arc_of, ready_made
from rules.effects.words import counted, titled
from rules.files.faults import BadFile
from rules.files.nodes import read_bytes
from rules.files.spending import downtime
from rules.files.warbands import MOST_BEYOND, MOST_HONOR, Warband, encode_warband, load_warband
from rules.warband import growth, legality
from rules.warband.legality import Problem

if TYPE_CHECKING:
    from game.app import App

MOST_AT_A_TABLE = 8
_PAGES = (Person, Disciplines, Abilities, Techniques, Charms)
_SAVE_AFTER = 0.6
_ROOM_FOR_THREE = 1100


class Builder(Screen):
    """Every change is written to the file, and can be undone."""

    def __init__(self, app: App, path: Path, warband: Warband) -> None:
        super().__init__(app)
        self.path, self.warband, self.saved = path, warband, warband
        self._on_disk = self._read_file()
        """The file as it was last read or written here."""
        self.gallery = Gallery()
        self.pages: list[Page] = [page(self) for page in _PAGES]
        self.page = self.pages[0]
        self.member: int | None = 0
        """Whose sheet is open; None for the satchel."""
        self.past: list[tuple[Warband, int | None]] = []
        self._typing, self._idle, self._failed = "", 0.0, False
        self._problems: list[list[Problem]] = []
        self._check()

    @property
    def sheet(self) -> Kadungganan | None:
        sheets = self.warband.kadungganan
        return sheets[self.member] if self.member is not None and self.member < len(sheets) else None

    def _check(self) -> None:
        self._problems = [legality.problems(self.app.library, sheet) for sheet in self.warband.kadungganan]

    def change(self, warband: Warband, typing: str = "") -> None:
        """A run of `typing` in one box is undone as one."""
        if warband != self.warband:
            if not typing or typing != self._typing:
                self.past.append((self.warband, self.member))
            self.warband, self._typing, self._idle = warband, typing, 0
            self._check()

    def edit(self, sheet: Kadungganan, typing: str = "") -> None:
        sheets = (sheet if index == self.member else each for index, each in enumerate(self.warband.kadungganan))
        self.change(replace(self.warband, kadungganan=tuple(sheets)), typing)

    def undo(self) -> None:
        if self.past:
            self.warband, member = self.past.pop()
            self.open_sheet(member)
            self._check()

    def _read_file(self) -> bytes | None:
        try:
            return read_bytes(self.path)
        except BadFile:
            return None

    @property
    def _is_in_dispute(self) -> bool:
        return self.saved != self.warband and self._read_file() not in (None, self._on_disk)

    def save(self) -> bool:
        if not self._is_in_dispute:
            self._write()
        elif self.app.top is self:
            self._idle = -inf  # If the question is put off, it comes back with the next change or on leaving.
            ask_which_to_keep(self.app, self.path, {"Take its version": self._reload, "Overwrite it": self._write})
        return self.saved == self.warband

    def _write(self) -> None:
        if self.saved != self.warband:
            data = encode_warband(self.warband, self.app.library, self.path)
            self._failed = not write_or_tell(self.app, self.path, data)
            if not self._failed:
                self.saved, self._on_disk = self.warband, data

    def _reload(self) -> None:
        """As a change, so that undo brings back what was on screen."""
        try:
            self.change(load_warband(self.path, self.app.library))
        except BadFile as bad:
            self.app.open(Message(self.app, "That warband will not open", str(bad)))
        else:
            self.saved, self._on_disk = self.warband, self._read_file()
            self.open_sheet(0)

    def update(self, dt: float) -> None:
        self.page.update()
        self._idle += dt
        if self._idle > _SAVE_AFTER and not self._failed:
            self.save()

    def may_quit(self) -> bool:
        """Where the file cannot be written, the first try to leave says so and the second asks."""
        warned = self._failed and not self._is_in_dispute
        if self.save():
            return True
        if warned:
            answers = {"Stay": None, "Leave without saving": super().close}
            self.app.swap(
                self.app.top, Message(self.app, "Not saved", f"{self.path} still cannot be written.", answers)
            )
        return False

    def close(self) -> None:
        if self.may_quit():
            super().close()

    def command(self, name: str) -> None:
        if name == "undo":
            self.undo()
        else:
            super().command(name)

    def open_sheet(self, member: int | None) -> None:
        if member != self.member:
            place = self.pages.index(self.page)
            self.pages = [page(self) for page in _PAGES]
            self.turn_to(self.pages[place])
        self.member, self._typing = member, ""

    def turn_to(self, page: Page) -> None:
        self.page = page
        self.app.ui.scrolled.pop("builder page", None)

    def _add(self, sheet: Kadungganan) -> None:
        self.change(replace(self.warband, kadungganan=(*self.warband.kadungganan, sheet)))
        self.open_sheet(len(self.warband.kadungganan) - 1)

    def _add_ready_made(self) -> None:
        def add(key: str) -> None:
            self._add(ready_made(self.app.library, key, self.warband.legend))

        self.app.open(DisciplinePicker(self.app, "Begin from the ready-made of a Discipline", add))

    def _add_at_random(self) -> None:
        names = [sheet.name for sheet in self.warband.kadungganan]
        self._add(growth.at_random(self.app.library, secrets.randbits(32), self.warband.legend, names))

    def _remove(self, leaving: Kadungganan) -> None:
        self.app.mention(f"{leaving.name} is removed. Undo takes that back.")
        sheets = tuple(sheet for index, sheet in enumerate(self.warband.kadungganan) if index != self.member)
        self.change(replace(self.warband, kadungganan=sheets))
        self.open_sheet(0)

    def _declare_downtime(self) -> None:
        spent = sum(sheet.enlightenment_spent for sheet in self.warband.kadungganan)
        self.change(downtime(self.warband))
        text = f"{counted(spent, 'Enlightenment')} can be used again." if spent else "No Enlightenment was spent."
        text += " This is also the time to rise in Legend, switch Discipline, equip other Techniques and restock."
        self.app.open(Message(self.app, "Downtime", text))

    def _draw_members(self, column: Column) -> None:
        ui, library, warband = column.ui, self.app.library, self.warband
        column.entry("The warband's name", warband.name, lambda name: self.change(replace(warband, name=name), "band"))
        for index, (sheet, problems) in enumerate(zip(warband.kadungganan, self._problems, strict=True)):
            discipline = library.discipline(sheet.discipline)
            illegal = any(problem.illegal for problem in problems) and not sheet.allowed
            standing = "Gone" if sheet.gone else "Illegal" if illegal else f"Legend {sheet.legend}"
            note = f"{standing} · {discipline.name}"
            button = Button(sheet.name or discipline.name, partial(self.open_sheet, index), lit=index == self.member)
            look = growth.look_of(library, sheet)
            self.gallery.tile(ui, column.row(50, 5), button, look, note, paint.FOE if illegal else paint.MUTED)
        room = len(warband.kadungganan) < MOST_AT_A_TABLE
        add, roll = sides = column.split(1, 1.4, gap=6)
        add.button(Button("+ Add", self._add_ready_made if room else None), 32)
        roll.button(Button("+ At random", self._add_at_random if room else None), 32)
        column.join(sides)
        column.rule()
        satchel = f"Consumables: {len(warband.consumables)}"
        column.button(Button(satchel, partial(self.open_sheet, None), lit=self.member is None), 32)
        column.button(Button("Declare Downtime", self._declare_downtime, Tip("Spent Enlightenments come back")), 32)
        self._draw_record(column)

    def _draw_record(self, column: Column) -> None:
        """What earlier battles have left for later ones."""
        warband = self.warband
        if warband.record:
            column.label("The record")
            for name, number in warband.record.items():
                column.pair(titled(name), str(number), 13, right_colour=paint.CREAM)
            column.gap(4)
            column.button(Button("Clear the record", partial(self.change, replace(warband, record={}))), 30)

    def _draw_problems(self, column: Column, problems: Sequence[Problem], allowed: bool, toggle: Button) -> None:
        illegal = any(problem.illegal for problem in problems)
        verdict = "Legal" if not illegal else "Allowed by the table" if allowed else "Illegal"
        column.heading(verdict, 16, paint.GOOD if not illegal else paint.GOLD if allowed else paint.FOE)
        if illegal or allowed:
            column.gap(4)
            column.button(toggle._replace(label="Withdraw the leave" if allowed else "Allow it anyway"), 30)
        for problem in problems:
            column.text(problem.text, 13, "#f59a7c" if problem.illegal else paint.MUTED)
            column.gap(3)

    def _draw_carried(self, column: Column) -> None:
        library, warband = self.app.library, self.warband
        toggle = Button("", partial(self.change, replace(warband, allowed=not warband.allowed)))
        self._draw_problems(column, legality.satchel_problems(library, warband.consumables), warband.allowed, toggle)
        column.gap(6)
        for key in dict.fromkeys(warband.consumables):
            show_action(column, library, library.items("consumables")[key].key)

    def _draw_summary(self, column: Column) -> None:
        library, sheet = self.app.library, self.sheet
        if self.member is None:
            self._draw_carried(column)
        if sheet is None or self.member is None:
            return
        discipline, problems = library.discipline(sheet.discipline), self._problems[self.member]
        show_standee(column, growth.look_of(library, sheet), 210, STYLE_COLOUR[discipline.style])
        column.pair(sheet.name, sheet.player, 18, paint.GOLD, bold=True)
        column.text(
            f"{discipline.name} · {discipline.hp} HP · Arc {arc_of(sheet.legend)}", 13, STYLE_COLOUR[discipline.style]
        )
        column.text(" · ".join(f"{name.upper()} {score}" for name, score in legality.abilities_of(sheet).items()), 12)
        if sheet.enlightenment_spent:
            column.text("Enlightenment spent until Downtime", 13, paint.VIOLET)
        column.gap(6)
        total, shown = sheet.legend + sheet.beyond, f"{sheet.legend}" + f" + {sheet.beyond}" * bool(sheet.beyond)
        most = legality.MOST_LEGEND + MOST_BEYOND
        column.stepper("Legend", total, lambda to: self.edit(growth.rise(sheet, to - total)), 0, most, shown)
        column.stepper("Honor", sheet.honor, lambda to: self.edit(replace(sheet, honor=to)), most=MOST_HONOR)
        # Above all that comes and goes, so that it never slides under a pointer that was on another button.
        column.button(Button("Remove from the warband", partial(self._remove, sheet)), 30)
        if sheet.gone:
            column.text("Gone: died or vanished, and comes to no battle.", 13, paint.FOE)
            column.gap(4)
            column.button(Button("Bring them back", partial(self.edit, replace(sheet, gone=False))), 30)
        column.rule()
        toggle = Button("", partial(self.edit, replace(sheet, allowed=not sheet.allowed)))
        self._draw_problems(column, problems, sheet.allowed, toggle)
        column.gap(6)
        if not all(problem.illegal for problem in problems):
            finish = Button(
                "Choose the rest at random", lambda: self.edit(growth.complete(library, sheet, secrets.randbits(32)))
            )
            column.button(finish, 30)

    def _draw_page(self, column: Column) -> None:
        if self.member is None:
            show_satchel(column, self)
        elif sheet := self.sheet:
            self.page.draw(column, sheet)
        else:
            column.heading("Nobody yet")
            column.text(
                "Add a Kadungganan of the Discipline that you like, or one at random. All of it can be changed."
            )

    def _draw_tabs(self, column: Column) -> None:
        problems = self._problems[self.member] if self.sheet and self.member is not None else None
        if problems is not None:
            buttons = []
            for page in self.pages:
                own = [problem for problem in problems if problem.part in page.parts]
                tip = Tip(page.title, "\n".join(problem.text for problem in own)) if own else None
                icon = "bane" if own and own[0].illegal else "dot" * bool(own)
                buttons.append(Button(page.title, partial(self.turn_to, page), tip, icon, page is self.page))
            column.buttons(buttons, 32)
            column.ui.surface.blit(paint.weave(column.width, column.ui.px(5)), column.row(5, 8))

    def draw(self, ui: Ui) -> None:
        screen, pad, inset = ui.screen, ui.px(14), ui.px(12)
        ui.surface.blit(backdrop(screen.size, dimmed=True))
        wide = screen.w >= ui.px(_ROOM_FOR_THREE)
        rail = Rect(pad, pad, ui.px(240), screen.h - 2 * pad)
        side = Rect(screen.right - pad - ui.px(270) * wide, pad, ui.px(270) * wide, rail.h)
        page = Rect(rail.right + ui.px(8), pad, side.left - rail.right - ui.px(8 + 8 * wide), rail.h)

        def within(rect: Rect, foot: int = 0) -> Rect:
            ui.panel(rect)
            return Rect(rect.x + inset, rect.y + inset, rect.w - inset - ui.px(3), rect.h - 2 * inset - foot)

        with scrolling(ui, "builder members", within(rail, ui.px(44))) as column:
            self._draw_members(column)
            if not wide:
                column.rule()
                self._draw_summary(column)
        undo, done = Column(ui, rail.x + inset, rail.bottom - inset - ui.px(36), rail.w - 2 * inset).split(1, 1, gap=6)
        undo.button(Button("Undo", self.undo if self.past else None, icon="undo"))
        done.button(Button("Done", self.close, Tip("Every change is saved", self.path.name), lit=True))
        inner = within(page)
        self._draw_tabs(tabs := Column(ui, inner.x, inner.y, inner.w - ui.px(9)))
        with scrolling(ui, "builder page", Rect(inner.x, tabs.top, inner.w, inner.bottom - tabs.top)) as column:
            self._draw_page(column)
        if wide:
            with scrolling(ui, "builder summary", within(side)) as column:
                self._draw_summary(column)
