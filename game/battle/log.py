"""The log: the battle so far in plain words, the newest at the foot."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from pygame import Rect

from game.battle.sheets import TONES
from game.battle.workings import workings
from game.ui import paint
from game.ui.column import show_more
from game.ui.ui import Spot, Tip, Ui
from rules.battle.battle import Battle
from rules.battle.events import Event
from rules.battle.repeats import gathered, likeness
from rules.battle.story import Line, tell_all

_KEY = "log"
_TITLES = ("heading", "turn")
_MOST_EXPLAINED = 4
"""Of the Events that share a line."""


class Log:
    def __init__(self) -> None:
        self._told: list[tuple[Event, Line | None]] = []
        self._shown = self._drawn = 0
        self._battle: Battle | None = None

    def catch_up(self, events: list[Event], count: int, battle: Battle) -> None:
        """Show the first `count` of the Events that led up to `battle`. Undo only ever cuts the end off."""
        told, self._battle, self._shown = self._told, battle, max(0, count)
        while told and (len(told) > len(events) or told[-1][0] is not events[len(told) - 1]):
            told.pop()
        fresh = events[len(told) :]
        told += zip(fresh, tell_all(fresh, battle), strict=True)

    def _newest_first(self) -> Iterator[tuple[Line, list[int]]]:
        """Each line with the places of the Events that it tells of."""
        lines = ((each, index) for index in reversed(range(self._shown)) if (each := self._told[index][1]))
        for _, newest_first in groupby(lines, key=lambda told: likeness(told[0])):
            run, indexes = zip(*reversed(list(newest_first)), strict=True)
            for line, places in reversed(gathered(run)):
                yield line, [indexes[place] for place in places]

    def _tip(self, places: list[int], line: Line) -> Tip:
        assert self._battle
        events = [event for event, _ in self._told]
        parts = [workings(events[: index + 1], self._battle) for index in places[:_MOST_EXPLAINED]]
        return Tip(line.text, "\n".join(dict.fromkeys("\n".join(parts).split("\n"))))

    def draw(self, ui: Ui, rect: Rect) -> None:
        """Drawn upward from the foot, so that only what shows costs anything. Any news scrolls it back there."""
        clip, outer, ui.scroller = ui.surface.get_clip(), ui.scroller, _KEY
        ui.surface.set_clip(rect)
        ui.add(Spot(rect))
        ui.overflowing += [_KEY] * (ui.live and not ui.overflowing)
        rest = 10**6
        if self._drawn != self._shown:
            self._drawn, ui.scrolled[_KEY] = self._shown, rest
        back = max(0, rest - ui.scrolled.setdefault(_KEY, rest))
        foot = rect.bottom + back
        for line, places in self._newest_first():
            if foot < rect.top:
                break
            laid = paint.paragraph(line.text, ui.px(13), TONES[line.tone], rect.w, line.tone in _TITLES)
            place = laid.surface.get_rect(bottomleft=(rect.x, foot))
            # Half a line is left out, unless there is room for nothing else.
            if place.top < rect.bottom and (place.top >= rect.top or foot >= rect.bottom):
                if line.tone not in _TITLES and ui.add(Spot(place, tip=partial(self._tip, places, line))):
                    ui.plate(place, paint.RAISED, radius=3)
                ui.surface.blit(laid.surface, place)
            foot = place.top - ui.px(4) * (line.tone == "turn")
        ui.scrolled[_KEY] = rest - max(0, back - max(0, foot - rect.top))
        if ui.scrolled[_KEY] < rest:
            show_more(ui, rect, 1)
        ui.surface.set_clip(clip)
        ui.scroller = outer
