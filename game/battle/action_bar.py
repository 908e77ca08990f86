"""The bar of actions, and the card of whoever is Fulminating."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.art.standees import FEET, standee
from game.battle.scenery import TEAM_COLOUR
from game.battle.sheets import calling_of, card_of_action, show_chips, state_chips, tip_of
from game.ui import paint
from game.ui.column import Column, floating
from game.ui.ui import Button, Spot, Tip, Ui
from rules.battle.abilities import base_beats, beats
from rules.battle.actions import STRIDE
from rules.battle.battle import Battle
from rules.battle.choices import Act, Deed
from rules.battle.fighter import Fighter
from rules.effects.words import counted

CARD = (226, 126)
_ROW, _NARROWEST, _WIDEST = 54, 88, 124


class Offer(NamedTuple):
    deed: Deed
    name: str
    beats: int
    hindrance: str | None
    group: str
    """Empty for those that belong on the bar; otherwise their heading under More."""


def offers_of(choice: Act, battle: Battle) -> list[Offer]:
    offers = []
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
        offers.append(Offer(deed, action.name, action.beats, choice.hindrance(deed), group))
    return offers


def draw_fighter_card(ui: Ui, battle: Battle, fighter: Fighter, rect: Rect) -> None:
    ui.panel(rect)
    clip = ui.surface.get_clip()
    ui.surface.set_clip(rect.inflate(-2, -2))
    figure = standee(fighter.look, ui.px(118))
    if (width := figure.get_bounding_rect().w) > ui.px(92):
        figure = standee(fighter.look, ui.px(118) * ui.px(92) // width)
    ui.image(
        figure,
        topleft=(
            rect.x + ui.px(47) - round(FEET[0] * figure.get_width()),
            rect.bottom - ui.px(8) - round(FEET[1] * figure.get_height()),
        ),
    )
    column = Column(ui, rect.x + ui.px(92), rect.y + ui.px(4), rect.w - ui.px(98))
    for text, size, colour, bold in (
        (fighter.name, 18, paint.CREAM, True),
        (calling_of(battle, fighter), 12, paint.MUTED, False),
        (
            "Critical" if fighter.is_critical else f"{fighter.hp} / {fighter.max_hp} HP",
            15,
            TEAM_COLOUR[fighter.team],
            True,
        ),
    ):
        ui.text(text, size, colour, bold, column.width, midleft=column.row(size + 6).midleft)
    row, left = column.row(24, 3), beats(battle, fighter)
    ui.add(Spot(row, tip=Tip(f"{counted(left, 'Beat')} left")))
    for index in range(max(left, base_beats(fighter))):
        centre = (row.x + ui.px(10 + 25 * index), row.centery)
        pygame.draw.aacircle(ui.surface, paint.GOLD if index < left else paint.RAISED, centre, ui.px(10))
        pygame.draw.aacircle(
            ui.surface, "#9a6f22" if index < left else paint.PANEL, centre, ui.px(4), 0 if index < left else 1
        )
    chips = state_chips(battle, fighter)
    show_chips(
        column,
        [
            (name, text.rpartition(" ")[2] if text[-1].isdigit() else "", colour, tip)
            for name, text, colour, tip in chips[:3]
        ],
    )
    ui.surface.set_clip(clip)


class ActionBar:
    def __init__(self, battle: Battle, choice: Act, arm: Callable[[Deed], object], end: Callable[[], object]) -> None:
        self.battle, self.choice, self.arm, self.end = battle, choice, arm, end
        self.offers = offers_of(choice, battle)
        self._buttons = {offer: self._button(offer) for offer in self.offers}
        self.showing_more = choice.kind == "pause"
        self.keyed: list[Callable[[], object] | None] = []
        """What each number key does."""

    def _button(self, offer: Offer) -> Button:
        card = card_of_action(self.battle.content, offer.deed.action)
        reason = offer.hindrance and offer.hindrance[0].upper() + offer.hindrance[1:]
        tip = tip_of(card, f"{offer.name} · {counted(offer.beats, 'Beat')}", reason or "")
        # An upgrade can bring a target into reach, so such an action can still be picked up and looked at.
        usable = not offer.hindrance or any(
            not self.choice.hindrance(offer.deed._replace(upgrades=(name,))) for name in card.upgrades
        )
        return Button(offer.name, partial(self._pick, offer.deed) if usable else None, tip)

    def _pick(self, deed: Deed) -> None:
        self.showing_more = False
        self.arm(deed)

    def _toggle_more(self) -> None:
        self.showing_more = not self.showing_more

    def draw(self, ui: Ui, room: Rect, armed: Deed | None) -> int:
        """Draws along the foot of `room`, and returns its own top."""
        gap = ui.px(5)
        most = max(3, (room.w + gap) // (ui.px(_NARROWEST) + gap))
        shown = [offer for offer in self.offers if not offer.group][: most * (2 if room.h > ui.px(400) else 1) - 2]
        rest = [offer for offer in self.offers if offer not in shown]
        cells = [
            (self._buttons[offer]._replace(lit=offer.deed[:2] == (armed or ())[:2]), offer.beats) for offer in shown
        ]
        in_more = armed is not None and any(offer.deed[:2] == armed[:2] for offer in rest)
        cells += [
            (
                Button(
                    "More",
                    self._toggle_more,
                    Tip("Basic actions, items and the rest"),
                    lit=self.showing_more or in_more,
                ),
                0,
            )
        ] * bool(rest)
        ending = {"turn": "End", "pause": "Go on"}.get(self.choice.kind, "Pass")
        cells.append((Button(ending, self.end, Tip("End the Fulmination") if ending == "End" else None), 0))
        rows = -(-len(cells) // most)
        columns = -(-len(cells) // rows)
        width, height = min(ui.px(_WIDEST), (room.w + gap) // columns - gap), ui.px(_ROW)
        top = room.bottom - rows * (height + gap) + gap
        self.keyed = [button.press for button, _ in cells]
        for index, (button, cost) in enumerate(cells):
            rect = Rect(
                room.x + index % columns * (width + gap), top + index // columns * (height + gap), width, height
            )
            self._draw_cell(ui, rect, button, cost, index + 1)
        if self.showing_more:
            return self._draw_more(ui, Rect(room.x, room.y, min(room.w, ui.px(640)), top - gap - room.y), rest)
        return top

    @staticmethod
    def _draw_cell(ui: Ui, rect: Rect, button: Button, cost: int, number: int) -> None:
        colour, room = ui.face(rect, button), rect.w - ui.px(6)
        for size in (14, 12, 11, 10):
            label = paint.paragraph(button.label, ui.px(size), colour, room, bold=True, centred=True).surface
            if (
                label.get_height() <= ui.px(39)
                and max(ui.measure(word, size, True) for word in button.label.split() or " ") <= room
            ):
                break
        label = label.subsurface((0, 0, room, min(label.get_height(), ui.px(41))))
        ui.image(label, center=(rect.centerx, rect.y + ui.px(22 if cost else 27)))
        for pip in range(cost):
            centre = (rect.centerx + ui.px(12 * pip - 6 * (cost - 1)), rect.bottom - ui.px(9))
            pygame.draw.aacircle(ui.surface, paint.GOLD if colour == paint.CREAM else colour, centre, ui.px(4))
        if number <= 9:
            ui.text(
                str(number),
                10,
                paint.INK if button.lit else paint.DIM,
                bottomleft=(rect.x + ui.px(5), rect.bottom - ui.px(1)),
            )

    def _draw_more(self, ui: Ui, room: Rect, offers: list[Offer]) -> int:
        with floating(ui, "fit more", room.w, room.h, bottomleft=room.bottomleft) as column:
            top = ui.surface.get_clip().top - ui.px(10)
            for group in dict.fromkeys(offer.group for offer in offers):
                column.label(group or "Techniques")
                column.buttons([self._buttons[offer] for offer in offers if offer.group == group])
        return top
