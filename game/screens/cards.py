"""Generated cards as pages show them: a title, a note at its right, and the rules on a plate."""

from pygame import Rect

from game.battle.glossary import glossary_for
from game.battle.sheets import card_of_action, card_of_condition
from game.ui import paint
from game.ui.column import Column
from rules.effects.cards import Card
from rules.effects.words import counted
from rules.files.library import Library


def show_plate(column: Column, library: Library, card: Card, note: str = "") -> None:
    ui, pad, glossary = column.ui, column.ui.px(10), glossary_for(library)
    parts = [(card.body, 13, paint.CREAM), *((text, 13, paint.MUTED) for text in card.upgrades.values())]
    parts += [(f"{name}: {text}", 12, paint.MUTED) for name, text in card.terms.items()]
    parts = [part for part in parts if part[0]]
    inner = Column(ui, column.left + pad, column.top + ui.px(5), column.width - 2 * pad)
    laid = (
        paint.paragraph(text, ui.px(size), colour, inner.width, False, False, glossary.pattern)
        for text, size, colour in parts
    )
    height = ui.px(33) + sum(each.surface.get_height() for each in laid)
    ui.plate(Rect(column.take(height)), "#292137", "#3d3252")
    inner.pair(card.title, note, 15, paint.GOLD, bold=True)
    for text, size, colour in parts:
        inner.text(text, size, colour, glossary=glossary)
    column.gap(6)


def show_trait(column: Column, library: Library, key: str, note: str = "") -> None:
    show_plate(column, library, card_of_condition(library, key), note)


def show_action(column: Column, library: Library, key: str) -> None:
    action = library.action(key)
    show_plate(column, library, card_of_action(library, key), counted(action.beats, "Beat") if action.do else "")
