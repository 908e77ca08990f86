"""The bar across the top: the Strike, the objective, the Rhythm and the table's buttons."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.art.standees import portrait
from game.battle.scenery import TEAM_COLOUR, look_of
from game.battle.sheets import card_of_condition, health_of, objectives_tip, tip_of
from game.tidying import kept
from game.ui import paint
from game.ui.still import Still
from game.ui.trickle import Trickle
from game.ui.ui import Button, Spot, Tip, Ui
from game.view.sprite import accelerated, tinted
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.rhythm import in_rhythm, turns_left
from rules.effects.words import STYLES, Look

HEIGHT = 60
_PORTRAITS_A_FRAME = 4


@kept(256)
def _face(look: tuple[tuple[str, str], ...], size: int, faded: bool) -> pygame.Surface:
    return accelerated(tinted(portrait(dict(look), size), (255, 255, 255, 80 if faded else 255)))


def draw_portrait(
    ui: Ui, rect: Rect, fighter: Fighter, look: Look | None, faded: bool = False, edge: str = "", line: float = 1.5
) -> None:
    """With no look, the frame is left empty."""
    colour = TEAM_COLOUR[fighter.team]
    ui.plate(
        rect,
        "#221b2e" if faded else "#40202a" if fighter.team == "enemy" else "#1e3450",
        edge or ("#3a3049" if faded else colour),
        min(7, rect.w / ui.scale / 6),
        line,
    )
    if look is not None:
        ui.image(_face(tuple(look.items()), max(4, rect.w - ui.px(5)), faded), center=rect.center)


def _draw_goals(ui: Ui, goals: list[str], line: Rect) -> None:
    """Short of room, a goal's words are cut and never how it stands. The tip has them all in full."""
    if ui.measure(whole := " · ".join(goals), 13) <= line.w:
        ui.text(whole, 13, topleft=line.topleft)
        return
    words, colon, standing = goals[0].rpartition(": ") if ": " in goals[0] else (goals[0], "", "")
    rest = colon + standing + f" · {len(goals) - 1} more" * (len(goals) > 1)
    pixels = ui.fitted(words + rest, 13, False, line.w)
    room = max(1, line.w - paint.width_of(rest, pixels, False))
    drawn = ui.image(paint.words(words, pixels, paint.CREAM, False, room), topleft=line.topleft)
    ui.image(paint.words(rest, pixels, paint.CREAM), topleft=drawn.topright)


def _turn_tip(fighter: Fighter, turns: int, active: bool) -> Tip:
    waiting = f"{turns} Fulminations to come" if turns > 1 else "Yet to Fulminate" if turns else "Has Fulminated"
    return Tip(fighter.name, f"{health_of(fighter)}\n{'Fulminating' if active else waiting}")


class TopBar:
    def __init__(self) -> None:
        self._known: tuple[Battle, list[str], list[tuple[Fighter, int]]] | None = None
        self._portraits, self._rhythm = Trickle(_PORTRAITS_A_FRAME), Still()

    def _facts(self, battle: Battle) -> tuple[list[str], list[tuple[Fighter, int]]]:
        if not self._known or self._known[0] is not battle:
            order = sorted(
                in_rhythm(battle),
                key=lambda each: (each.team == "enemy", STYLES.index(each.style) * (each.team == "enemy")),
            )
            goals = [each.text for each in battle.scenario.standings(battle)] if battle.scenario else []
            self._known = battle, goals, [(each, turns_left(battle, each)) for each in order]
        return self._known[1:]

    def draw(
        self,
        ui: Ui,
        battle: Battle,
        buttons: Sequence[Button],
        pick: Callable[[str], object] | None = None,
        up_next: Collection[str] = (),
    ) -> None:
        """Those `up_next` may go now, even if they have gone before."""
        bar = Rect(0, 0, ui.screen.w, ui.px(HEIGHT))
        ui.surface.fill(paint.PANEL, bar)
        ui.image(paint.weave(bar.w, ui.px(5)), bottomleft=bar.bottomleft)
        ui.add(Spot(bar))
        goals, turns = self._facts(battle)
        roomy, right = bar.w > ui.px(1200), bar.right - ui.px(10)
        for button in reversed(buttons):
            width = (
                ui.button_width(button)
                if (roomy and button.icon not in ("undo", "redo", "turn")) or not button.icon
                else ui.px(36)
            )
            ui.button(
                Rect(right - width, ui.px(10), width, ui.px(35)), button._replace(tip=button.tip or Tip(button.label))
            )
            right -= width + ui.px(5)
        spare = right - len(turns) * ui.px(50) - ui.px(20)
        left = max(min(ui.px(330), bar.w * 3 // 10), min(spare, ui.measure(" · ".join(goals), 13) + ui.px(24)))
        self._draw_strike(ui, battle, goals, Rect(ui.px(14), 0, left - ui.px(20), bar.h - ui.px(5)))
        strip = Rect(left, ui.px(5), right - left - ui.px(6), ui.px(46))
        draw = partial(self._draw_rhythm, ui, battle, turns, up_next, strip, pick)
        self._rhythm.draw(ui, strip, (battle, tuple(up_next), pick), draw)

    @staticmethod
    def _draw_strike(ui: Ui, battle: Battle, goals: list[str], rect: Rect) -> None:
        strike = ui.text(
            f"Strike {battle.rhythm.strike}" if battle.rhythm.strike else "Deployment",
            20,
            paint.GOLD,
            True,
            topleft=(rect.x, ui.px(2)),
        )
        if battle.scenario:
            ui.add(Spot(rect, tip=partial(objectives_tip, battle)))
            if battle.rhythm.strike:
                strike = ui.text(
                    f"of {battle.scenario.last_strike}",
                    13,
                    paint.MUTED,
                    midleft=(strike.right + ui.px(6), strike.centery + ui.px(2)),
                )
        _draw_goals(ui, goals, Rect(rect.x, ui.px(31), rect.w, 0))
        weather = card_of_condition(battle.content, battle.weather)
        glyph = ui.icon(battle.weather, 17, paint.MUTED, midleft=(strike.right + ui.px(14), strike.centery))
        name = ui.text(
            weather.title,
            13,
            paint.MUTED,
            width=max(1, rect.right - glyph.right),
            midleft=(glyph.right + ui.px(5), glyph.centery),
        )
        ui.add(Spot(glyph.union(name), tip=tip_of(weather)))

    def _draw_rhythm(
        self,
        ui: Ui,
        battle: Battle,
        turns_to_come: list[tuple[Fighter, int]],
        up_next: Collection[str],
        rect: Rect,
        pick: Callable[[str], object] | None,
    ) -> bool:
        """In one row or two. Of a crowd too large for that, those who have Fulminated are left out first."""
        gap, rhythm = ui.px(3), [(each, max(left, int(each.id in up_next))) for each, left in turns_to_come]
        size = min(rect.h, (rect.w - 3 * gap) // max(1, len(rhythm)) - gap)
        rows = 1 if size >= ui.px(26) else 2
        size = size if rows == 1 else (rect.h - gap) // 2
        across = max(1, (rect.w - 3 * gap) // (size + gap))
        by_need = sorted(rhythm, key=lambda entry: (entry[0] is not battle.active, not entry[1]))
        shown = {fighter.id for fighter, _ in by_need[: rows * across]}
        rhythm = [entry for entry in rhythm if entry[0].id in shown]
        across = -(-len(rhythm) // rows)
        for row in range(rows):
            line = rhythm[row * across : (row + 1) * across]
            left = rect.centerx - (across * (size + gap) + 2 * gap) // 2
            top = rect.centery - (rows * (size + gap) - gap) // 2 + row * (size + gap)
            for index, (fighter, turns) in enumerate(line):
                left += 3 * gap * (index > 0 and line[index - 1][0].team != fighter.team)
                self._draw_turn(ui, Rect(left, top, size, size), battle, fighter, turns, pick)
                left += size + gap
        return self._portraits.has_room

    def _draw_turn(
        self, ui: Ui, place: Rect, battle: Battle, fighter: Fighter, turns: int, pick: Callable[[str], object] | None
    ) -> None:
        """A portrait with its HP and letter, and a pip for each Fulmination to come if there are several."""
        active, look = battle.active is fighter, look_of(battle, fighter)
        tip = partial(_turn_tip, fighter, turns, active)
        press = partial(pick, fighter.id) if pick else None
        hot = ui.add(Spot(place, f"Portrait of {fighter.name}", press, tip, piece=fighter.id))
        edge, line = (paint.GOLD, 3) if active else (paint.CREAM * hot, 1.5)
        is_ready = self._portraits.lets_in(ui, (*look.values(), place.w))
        draw_portrait(ui, place, fighter, look if is_ready else None, not (turns or active), edge, line)
        unit = max(2, place.w // 12)
        health = Rect(place.x + unit, place.bottom - 2 * unit, place.w - 2 * unit, unit)
        ui.surface.fill(paint.INK, health)
        ui.surface.fill(TEAM_COLOUR[fighter.team], (*health.topleft, health.w * fighter.hp // fighter.max_hp, unit))
        for pip in range(min(turns, 4) if turns > 1 else 0):
            centre = (place.x + 2 * unit, place.y + unit * (2 + 2.4 * pip))
            pygame.draw.aacircle(ui.surface, paint.INK, centre, 1.4 * unit)
            pygame.draw.aacircle(ui.surface, paint.GOLD, centre, unit)
        if fighter.letter:
            side = min(ui.px(15), place.w // 2)
            ui.plate(badge := Rect(place.right - side, place.y, side, side), paint.INK, radius=4)
            ui.image(paint.words(fighter.letter, max(7, side * 7 // 10), paint.CREAM, True), center=badge.center)
