"""The odds of an action's blows: as bars, or as a table where bars would not all be seen at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

import pygame
from pygame import Rect

from game.battle.odds import Odds, percent
from game.battle.reasons import Reasons
from game.ui.column import Column
from game.ui.paint import CREAM, DIM, FOE, GOLD, MUTED, PANEL
from game.ui.ui import Glossary, Spot, Tip
from game.view.sprite import mix

_AMOUNTS = 6
_MOST_IN_BARS = 3
_TALL_BARS, _LOW_BARS, _ROUND_THE_BARS = 88, 58, 72
_NAME, _CELLS, _LINE, _DEFEAT = 19, 18, 17, 38
_DEFEATED = "Defeat"


class _Amount(NamedTuple):
    label: str
    damage: slice
    colour: str

    def chance(self, odds: Odds) -> float:
        return fsum(odds.chances[self.damage])


def _possible(blows: Iterable[Odds]) -> list[int]:
    return sorted({damage for odds in blows for damage, chance in enumerate(odds.chances) if chance > 1e-12})


def _amounts(blows: Iterable[Odds]) -> list[_Amount]:
    """The last takes in all that are greater."""
    possible = _possible(blows)
    amounts = [
        _Amount(str(damage), slice(damage, damage + 1), "#5d5270" if not damage else GOLD if index < 3 else FOE)
        for index, damage in enumerate(possible[:_AMOUNTS])
    ]
    if len(possible) > _AMOUNTS:
        amounts[-1] = _Amount(f"{amounts[-1].label}+", slice(possible[_AMOUNTS - 1], None), FOE)
    return amounts


def _dice(odds: Odds) -> str:
    return f"{odds.teeth}d10 against {odds.guard}d8"


def _in_full(odds: Odds) -> Tip:
    exact = (f"{damage} damage: {odds.chances[damage]:.2%}" for damage in _possible([odds])[:24])
    heading = f"{_dice(odds)}: {', '.join(odds.reasons)}", "The chance of each amount, before Block:"
    return Tip(odds.title, "\n".join((*heading, *exact)))


def _show_reasons(column: Column, odds: Odds, reasons: Iterable[str], glossary: Glossary) -> None:
    if text := ", ".join(reasons):
        column.text(text, 12, MUTED, glossary=Reasons(text, odds.sources, glossary))


def show_odds(column: Column, blows: Sequence[Odds], glossary: Glossary, room: int) -> None:
    """In the fullest form that takes no more than `room` pixels, or else in the shortest."""

    def fits(each: int, texts: Iterable[Iterable[str]]) -> bool:
        lines = sum(column.lines_in(", ".join(text), 12) for text in texts)
        return column.ui.px(each * len(blows) + _LINE * lines) <= room

    heights = [_TALL_BARS] * (len(blows) == 1) + [_LOW_BARS] * (len(blows) <= _MOST_IN_BARS)
    if bars := next((each for each in heights if fits(each + _ROUND_THE_BARS, (o.reasons for o in blows))), 0):
        for odds in blows:
            _show_bars(column, odds, glossary, bars)
        return
    table = _Table(blows, glossary)
    room -= column.ui.px(3 * _LINE)
    table.show(column, is_roomy=fits(_NAME + _CELLS + 3, [table.shared, *map(table.own_reasons, blows)]))


def _show_bars(column: Column, odds: Odds, glossary: Glossary, height: int) -> None:
    ui, is_low = column.ui, height < _TALL_BARS
    column.heading(odds.title, 15 if is_low else 17)
    column.text(_dice(odds), 13 if is_low else 15)
    _show_reasons(column, odds, odds.reasons, glossary)
    row, amounts = column.row(height), _amounts([odds])
    if amounts:
        ui.add(Spot(row, tip=partial(_in_full, odds)))
    else:
        ui.text("Counting the odds…", 13, MUTED, center=row.center)
    tallest = max((amount.chance(odds) for amount in amounts), default=1)
    for index, amount in enumerate(amounts):
        chance = amount.chance(odds)
        bar = Rect(row.x + index * row.w // _AMOUNTS, 0, row.w // _AMOUNTS - ui.px(6), 0)
        bar.h, bar.bottom = max(ui.px(3), round((row.h - ui.px(38)) * chance / tallest)), row.bottom - ui.px(18)
        pygame.draw.rect(ui.surface, amount.colour, bar, border_radius=ui.px(3))
        ui.text(percent(chance), 12, midbottom=bar.midtop)
        ui.text(amount.label, 12, MUTED, midtop=bar.midbottom)
    for chance, fate in odds.fates:
        column.text(f"{percent(chance)} to {fate} with this blow", 14, bold=True)
    column.gap(4)


class _Table:
    """A row for each blow and a column for each amount of damage. What the blows have in common is said once."""

    def __init__(self, blows: Sequence[Odds], glossary: Glossary) -> None:
        self._blows, self._glossary, self._amounts = blows, glossary, _amounts(blows)
        self.shared = [each for each in blows[0].reasons if all(each in odds.reasons for odds in blows)]

    def own_reasons(self, odds: Odds) -> list[str]:
        return [each for each in odds.reasons if each not in self.shared]

    def show(self, column: Column, is_roomy: bool) -> None:
        """With no room, a blow has one line, and its dice and its own modifiers are left to its tip."""
        ui, blows = column.ui, self._blows
        column.heading(", ".join(dict.fromkeys(odds.attack for odds in blows)), 15)
        _show_reasons(column, blows[0], self.shared, self._glossary)
        if is_roomy:
            ui.text("The chance of each amount of damage", 11, DIM, width=column.width, topleft=column.row(15).topleft)
        name, cells, defeat = self._places(column, column.row(_LINE), is_roomy)
        ui.text("" if is_roomy else "Damage, %", 11, MUTED, width=name.w, midleft=name.midleft)
        for amount, cell in zip(self._amounts, cells, strict=False):
            ui.text(amount.label, 12, MUTED, True, center=cell.center)
        ui.text(_DEFEATED, 11, MUTED, width=defeat.w, midright=defeat.midright)
        for odds in blows:
            top = column.top
            self._show_blow(column, odds, is_roomy)
            for chance, fate in odds.fates:
                if fate != _DEFEATED:
                    column.text(f"{percent(chance)} to {fate}", 12, bold=True)
            ui.add(Spot(Rect(column.left, top, column.width, column.top - top), tip=partial(_in_full, odds)))
            if is_roomy:
                _show_reasons(column, odds, self.own_reasons(odds), self._glossary)
                column.gap(3)
        column.gap(4)

    def _show_blow(self, column: Column, odds: Odds, is_roomy: bool) -> None:
        ui, target = column.ui, odds.struck
        if is_roomy:
            row = column.row(_NAME)
            dice = ui.text(_dice(odds), 11, MUTED, midright=row.midright)
            ui.text(target, 13, CREAM, True, dice.left - row.left - ui.px(4), midleft=row.midleft)
        name, cells, defeat = self._places(column, column.row(_CELLS if is_roomy else _LINE), is_roomy)
        if not is_roomy:
            _show_name(column, target, name)
        if not odds.chances:
            ui.text("Counting…", 11, MUTED, center=cells[0].union(cells[-1]).center)
            return
        for amount, cell in zip(self._amounts, cells, strict=False):
            chance = amount.chance(odds)
            pygame.draw.rect(ui.surface, mix(PANEL, amount.colour, 0.12 + 0.45 * chance**0.6), cell, 0, ui.px(3))
            figures = percent(chance) if is_roomy else percent(chance).removesuffix("%")
            ui.text(figures, 11 + is_roomy, CREAM if chance else DIM, width=cell.w + ui.px(2), center=cell.center)
        chance = fsum(chance for chance, fate in odds.fates if fate == _DEFEATED)
        ui.text(percent(chance), 12, CREAM if chance else DIM, bool(chance), midright=defeat.midright)

    @staticmethod
    def _places(column: Column, row: Rect, is_roomy: bool) -> tuple[Rect, list[Rect], Rect]:
        """For a name, each amount, and Defeat."""
        px = column.ui.px
        defeat = row.move_to(w=px(_DEFEAT), right=row.right)
        step = (row.w - defeat.w) // _AMOUNTS if is_roomy else px(21)
        name = row.move_to(w=row.w - defeat.w - _AMOUNTS * step)
        cells = [Rect(name.right + index * step, row.y, step - px(1), row.h - px(1)) for index in range(_AMOUNTS)]
        return name, cells, defeat


def _show_name(column: Column, name: str, place: Rect) -> None:
    """One that is cut short keeps its letter, which is what tells it from its fellows."""
    ui, (kind, _, letter) = column.ui, name.rpartition(" ")
    kind, letter = (kind, letter) if kind and len(letter) <= 2 else (name, "")
    spare = place.w - ui.measure(letter, 11, True) - ui.px(6)
    shown = ui.text(kind, 11, width=spare, midleft=place.midleft)
    ui.text(letter, 11, bold=True, midleft=(shown.right + ui.px(3), place.centery))
