"""The bar of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.battle.session import Session
from game.battle.sheets import card_of_action, tip_of
from game.tidying import kept
from game.ui import paint
from game.ui.column import floating
from game.ui.ui import Button, Tip, Ui
from rules.battle.actions import STRIDE
from rules.battle.battle import Battle
from rules.battle.choices import Act, Deed
from rules.effects.words import counted, short

_ROW, _GAP, _NARROWEST, _WIDEST = 54, 5, 54, 112
_LONGEST_NAME = 180
"""Room for any of the book's, in two lines."""
_TEXT = 13


class Offer(NamedTuple):
    deed: Deed
    name: str
    beats: int
    hindrance: str | None
    group: str
    """Empty for those that belong on the bar; otherwise their heading under More."""


def offers_of(choice: Act, session: Session) -> list[Offer]:
    offers, battle = [], session.table.battle
    for deed in choice.deeds:
        action, fighter = battle.content.action(deed.action), battle[deed.who]
        if fighter is not choice.by and choice.kind != "granted":
            group = f"{fighter.name}, at any time"
        elif deed.action in (STRIDE, *fighter.violences, *fighter.techniques):
            group = ""
        elif deed.action in battle.content.names("basic-actions"):
            group = "Basic actions"
        else:
            group = "Consumables" if deed.action.startswith("consumables/") else "At any time" if action.anytime else ""
        beats = action.beats * (choice.kind != "granted")
        carried = battle.satchel.count(short(deed.action)) if group == "Consumables" else 0
        offers.append(
            Offer(deed, action.name + f" x{carried}" * (carried > 1), beats, session.hindrance(choice, deed), group)
        )
    return offers


def numbered(button: Button, index: int) -> Button:
    """With the number key that presses it, if there is one."""
    return button._replace(key=f"action-{index + 1}") if index < 9 else button


@kept(256)
def _in_two_lines(label: str) -> tuple[str, ...]:
    """
    >>> _in_two_lines("Brambles as Dragons Technique"), _in_two_lines("End")
    (('Brambles as', 'Dragons Technique'), ('End',))
    """
    words = label.split()
    breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(len, lines)), default=(label,))


class _Cell(NamedTuple):
    button: Button
    beats: int = 0

    def width(self, ui: Ui) -> int:
        text = max(ui.measure(line, _TEXT, True) for line in _in_two_lines(self.button.label))
        return max(ui.px(_NARROWEST), min(ui.px(_LONGEST_NAME), text + ui.px(12)))

    def draw(self, ui: Ui, rect: Rect, index: int) -> None:
        colour, lines = ui.face(rect, numbered(self.button, index)), _in_two_lines(self.button.label)
        for number, line in enumerate(lines):
            middle = rect.y + ui.px((22 if self.beats else 26) + 8 * (2 * number + 1 - len(lines)))
            ui.text(line, _TEXT, colour, True, rect.w - ui.px(6), center=(rect.centerx, middle))
        for pip in range(self.beats):
            centre = (rect.centerx + ui.px(12 * pip - 6 * (self.beats - 1)), rect.bottom - ui.px(8))
            pygame.draw.aacircle(ui.surface, paint.GOLD if colour == paint.CREAM else colour, centre, ui.px(4))


def _in_rows(ui: Ui, cells: list[_Cell], width: int) -> list[list[_Cell]]:
    """The last row is the fullest, so that the one above it hides as little of the battlefield as can be."""
    rows, room = list[list[_Cell]](), 0
    for cell in reversed(cells):
        if (needed := cell.width(ui)) > room:
            rows.insert(0, [])
            room = width
        rows[0].insert(0, cell)
        room -= needed + ui.px(_GAP)
    return rows


def _widths(ui: Ui, row: list[_Cell], width: int) -> list[int]:
    """A row that takes half the width is stretched to all of it, so that two rows end together."""
    needed = [cell.width(ui) for cell in row]
    spare, odd = divmod(width - sum(needed) - ui.px(_GAP) * (len(row) - 1), len(row))
    if width / 2 <= sum(needed) <= width:
        return [each + spare + (index < odd) for index, each in enumerate(needed)]
    return [max(each, min(ui.px(_WIDEST), each + spare)) for each in needed]


def longest_bar(battle: Battle) -> list[str]:
    """The labels on that of the Kadungganan who has the most."""
    known = max(((*each.violences, *each.techniques) for each in battle.standing("kadungganan")), key=len, default=())
    return [battle.content.action(key).name for key in (STRIDE, *known)] + ["More", "End"]


def height_of(ui: Ui, labels: Sequence[str], room: Rect) -> int:
    rows = _in_rows(ui, [_Cell(Button(label, None)) for label in labels], room.w)
    return min(len(rows), _most_rows(ui, room)) * ui.px(_ROW + _GAP)


def _most_rows(ui: Ui, room: Rect) -> int:
    return 2 if room.h > ui.px(400) else 1


class ActionBar:
    def __init__(self, session: Session, choice: Act, arm: Callable[[Deed], object]) -> None:
        self.session, self.choice, self.arm, self.end = session, choice, arm, partial(session.answer, None)
        self.offers = offers_of(choice, session)
        self._own = [offer for offer in self.offers if not offer.group]
        self._buttons = {offer: self._button(offer) for offer in self.offers}
        self.showing_more = choice.kind == "pause"
        self.keyed: list[Callable[[], object] | None] = []
        """What each number key does."""

    def _button(self, offer: Offer) -> Button:
        card = card_of_action(self.session.table.battle.content, offer.deed.action)
        reason = offer.hindrance and offer.hindrance[0].upper() + offer.hindrance[1:]
        tip = tip_of(card, f"{offer.name} · {counted(offer.beats, 'Beat')}", reason or "")
        # An upgrade can bring a target into reach, so such an action can still be picked up and looked at.
        usable = not offer.hindrance or any(
            not self.session.hindrance(self.choice, offer.deed._replace(upgrades=(name,))) for name in card.upgrades
        )
        return Button(offer.name, partial(self._pick, offer.deed) if usable else None, tip)

    def _pick(self, deed: Deed) -> None:
        self.showing_more = False
        self.arm(deed)

    def _toggle_more(self) -> None:
        self.showing_more = not self.showing_more

    def _shown(self, offer: Offer, is_held: bool) -> Button:
        """The one in hand has its card in the side panel, and its tip would hide the prompt."""
        return self._buttons[offer]._replace(lit=True, tip=None) if is_held else self._buttons[offer]

    def _cells(self, count: int, armed: Deed | None) -> list[_Cell]:
        """With so many actions on the bar itself."""
        held, own = armed[:2] if armed else None, self._own[:count]
        cells = [_Cell(self._shown(offer, offer.deed[:2] == held), offer.beats) for offer in own]
        if count < len(self.offers):
            lit = self.showing_more or (held is not None and not any(cell.button.lit for cell in cells))
            cells.append(_Cell(Button("More", self._toggle_more, Tip("Basic actions, items and the rest"), lit=lit)))
        ending = {"turn": "End", "pause": "Go on"}.get(self.choice.kind, "Pass")
        return [*cells, _Cell(Button(ending, self.end, Tip("End the Fulmination") if ending == "End" else None))]

    def draw(self, ui: Ui, room: Rect, armed: Deed | None) -> int:
        """Draws along the foot of `room`, and returns its own top. What does not fit goes under More."""
        gap, height = ui.px(_GAP), ui.px(_ROW)
        for count in range(len(self._own), -1, -1):
            rows = _in_rows(ui, self._cells(count, armed), room.w)
            if len(rows) <= _most_rows(ui, room):
                break
        top, self.keyed = room.bottom - len(rows) * (height + gap) + gap, []
        for number, row in enumerate(rows):
            left = room.x
            for cell, width in zip(row, _widths(ui, row, room.w), strict=True):
                cell.draw(ui, Rect(left, top + number * (height + gap), width, height), len(self.keyed))
                self.keyed.append(cell.button.press)
                left += width + gap
        if self.showing_more:
            rest = [offer for offer in self.offers if offer not in self._own[:count]]
            below_caption = room.y + ui.px(44)
            above = Rect(room.x, below_caption, min(room.w, ui.px(640)), top - gap - below_caption)
            return self._draw_more(ui, above, rest)
        return top

    def _draw_more(self, ui: Ui, room: Rect, offers: list[Offer]) -> int:
        with floating(ui, "fit more", room.w, room.h, bottomleft=room.bottomleft) as column:
            top, ui.tab_starts_in = ui.surface.get_clip().top - ui.px(10), "fit more"
            for group in dict.fromkeys(offer.group for offer in offers):
                column.label(group or "Techniques")
                column.buttons([self._buttons[offer] for offer in offers if offer.group == group])
        return top
