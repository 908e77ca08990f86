"""The card of whoever is Fulminating or is made an offer: their standee, HP and Beats."""

import pygame
from pygame import Rect

from game.art.standees import FEET, standee
from game.battle.scenery import TEAM_COLOUR, look_of
from game.battle.sheets import calling_of, show_chips, state_chips
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Spot, Tip, Ui
from rules.battle.abilities import base_beats, beats
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.effects.words import Look, counted

CARD = (226, 126)


def _draw_figure(ui: Ui, look: Look, rect: Rect) -> None:
    figure = standee(look, ui.px(118))
    if (width := figure.get_bounding_rect().w) > ui.px(84):
        figure = standee(look, ui.px(118) * ui.px(84) // width)
    ui.image(
        figure,
        topleft=(
            rect.x + ui.px(47) - round(FEET[0] * figure.get_width()),
            rect.bottom - ui.px(8) - round(FEET[1] * figure.get_height()),
        ),
    )


def draw_fighter_card(ui: Ui, battle: Battle, fighter: Fighter, rect: Rect, pictured: bool) -> None:
    ui.panel(rect)
    clip = ui.surface.get_clip()
    ui.surface.set_clip(rect.inflate(-2, -2))
    if pictured:
        _draw_figure(ui, look_of(battle, fighter), rect)
    column = Column(ui, rect.x + ui.px(92), rect.y + ui.px(4), rect.w - ui.px(98))
    for text, size, colour, bold in (
        (fighter.name, 18 if ui.measure(fighter.name, 18, True) <= column.width else 14, paint.CREAM, True),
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
            (name, text.rpartition(" ")[2].lstrip("x") if text[-1].isdigit() else "", colour, tip)
            for name, text, colour, tip in chips[:3]
        ],
    )
    ui.surface.set_clip(clip)
