"""The bar across the top: the Strike, the objective, the Rhythm and the table's buttons."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.art.standees import portrait
from game.battle.scenery import TEAM_COLOUR
from game.battle.sheets import card_of_condition, health_of, tip_of
from game.ui import paint
from game.ui.trickle import Trickle
from game.ui.ui import Button, Spot, Tip, Ui
from game.view.sprite import accelerated, tinted
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.rhythm import in_rhythm, turns_left
from rules.effects.words import STYLES

HEIGHT = 60
_PORTRAITS_A_FRAME = 4


@lru_cache(maxsize=256)
def _face(look: tuple[tuple[str, str], ...], size: int, faded: bool) -> pygame.Surface:
    return accelerated(tinted(portrait(dict(look), size), (255, 255, 255, 80 if faded else 255)))


def draw_portrait(
    ui: Ui, rect: Rect, fighter: Fighter, faded: bool = False, edge: str = "", line: float = 1.5, blank: bool = False
) -> None:
    colour = TEAM_COLOUR[fighter.team]
    ui.plate(
        rect,
        "#221b2e" if faded else "#40202a" if fighter.team == "enemy" else "#1e3450",
        edge or ("#3a3049" if faded else colour),
        7,
        line,
    )
    if not blank:
        ui.image(_face(tuple(fighter.look.items()), max(4, rect.w - ui.px(5)), faded), center=rect.center)


def objectives_tip(battle: Battle) -> Tip:
    scenario = battle.scenario
    assert scenario
    lines = [f"{'Met' if each.met else 'To do'}: {each.text}" for each in scenario.standings(battle)]
    for goal, standing in zip(
        scenario.sub_objectives, scenario.standings(battle, scenario.sub_objectives), strict=True
    ):
        lines.append(
            f"{'Met' if standing.met else 'Optional'}: {standing.text}"
            + f" (reward: {goal.reward})" * bool(goal.reward)
        )
    lines += [f"Lost if: {each.text}" for each in scenario.standings(battle, scenario.losses)]
    lines += [f"Reinforcements to come: {count}"] if (count := len(scenario.to_come(battle))) else []
    return Tip(
        scenario.name or "Objectives", "\n".join([*lines, f"The battle ends with Strike {scenario.last_strike}."])
    )


def _draw_goals(ui: Ui, goals: list[str], line: Rect) -> None:
    """Short of room, a goal's words are cut and never how it stands. The tip has them all in full."""
    if ui.measure(whole := " · ".join(goals), 13) <= line.w:
        ui.text(whole, 13, topleft=line.topleft)
        return
    words, colon, standing = goals[0].rpartition(": ") if ": " in goals[0] else (goals[0], "", "")
    rest = colon + standing + f" · {len(goals) - 1} more" * (len(goals) > 1)
    drawn = ui.text(words, 13, width=max(1, line.w - ui.measure(rest, 13)), topleft=line.topleft)
    ui.text(rest, 13, topleft=drawn.topright)


class TopBar:
    def __init__(self) -> None:
        self._known: tuple[Battle, list[str], list[tuple[Fighter, int]]] | None = None
        self._portraits = Trickle(_PORTRAITS_A_FRAME)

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
        self, ui: Ui, battle: Battle, buttons: Sequence[Button], pick: Callable[[str], object] | None = None
    ) -> None:
        bar = Rect(0, 0, ui.screen.w, ui.px(HEIGHT))
        ui.surface.fill(paint.PANEL, bar)
        ui.image(paint.weave(bar.w, ui.px(5)), bottomleft=bar.bottomleft)
        ui.add(Spot(bar))
        goals, rhythm = self._facts(battle)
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
        left = min(ui.px(330), bar.w * 3 // 10)
        self._draw_strike(ui, battle, goals, Rect(ui.px(14), 0, left - ui.px(20), bar.h - ui.px(5)))
        self._draw_rhythm(ui, battle, rhythm, Rect(left, ui.px(5), right - left - ui.px(6), ui.px(46)), pick)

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
        rhythm: list[tuple[Fighter, int]],
        rect: Rect,
        pick: Callable[[str], object] | None,
    ) -> None:
        gap = ui.px(4)
        size = max(ui.px(20), min(rect.h, (rect.w - 3 * gap) // max(1, len(rhythm)) - gap))
        rhythm = rhythm[: max(0, (rect.w - 3 * gap) // (size + gap))]
        left = rect.centerx - (len(rhythm) * (size + gap) + 2 * gap) // 2
        for index, (fighter, turns) in enumerate(rhythm):
            left += 3 * gap * (index > 0 and rhythm[index - 1][0].team != fighter.team)
            place, active = Rect(left, rect.centery - size // 2, size, size), battle.active is fighter
            state = (
                "Fulminating"
                if active
                else f"{turns} Fulminations to come"
                if turns > 1
                else "Yet to Fulminate"
                if turns
                else "Has Fulminated"
            )
            hot = ui.add(
                Spot(
                    place,
                    f"Portrait of {fighter.name}",
                    partial(pick, fighter.id) if pick else None,
                    Tip(fighter.name, f"{health_of(fighter)}\n{state}"),
                )
            )
            draw_portrait(
                ui,
                place,
                fighter,
                not (turns or active),
                paint.GOLD if active else paint.CREAM * hot,
                3 if active else 1.5,
                blank=not self._portraits.lets_in(ui, tuple(fighter.look.values())),
            )
            health = Rect(place.x + gap, place.bottom - ui.px(6), size - 2 * gap, ui.px(3))
            ui.surface.fill(paint.INK, health)
            ui.surface.fill(
                TEAM_COLOUR[fighter.team], (*health.topleft, health.w * fighter.hp // fighter.max_hp, health.h)
            )
            if fighter.letter:
                badge = Rect(place.right - ui.px(15), place.y, ui.px(15), ui.px(15))
                ui.plate(badge, paint.INK, radius=5)
                ui.text(fighter.letter, 10, bold=True, center=badge.center)
            left += size + gap
