"""Every type of enemy as a list to search."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import Rect

from game.screens.gallery import STYLE_COLOUR, Gallery
from game.screens.picker import remoteness
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.ui import Button, Handler, Tip, Ui
from rules.effects.entries import Content, Kind
from rules.effects.words import STYLES, titled

SEARCH = "Search by name, Origin, Style or rank"
_READING_TIME = 0.008
_ROOM_TO_PIN = 560
_RANKS = ("standard", "minion", "brave", "chief")


def origin_name(content: Content, origin: str) -> str:
    return content.template(origin).name if origin in content.names("templates") else titled(origin)


def calling(content: Content, kind: Kind) -> str:
    origin = origin_name(content, kind.origin) * (kind.origin != "base")
    return " · ".join(filter(None, (origin, titled(kind.style), titled(kind.rank) * (kind.rank != "standard"))))


class Catalogue:
    """It reads a few types each frame, and lists those that it has read."""

    def __init__(self, content: Content) -> None:
        self.content, self.gallery = content, Gallery()
        self.kinds: list[Kind] = []
        self._unread = content.names("enemies")[::-1]
        self._words: dict[str, str] = {}
        self.search = self.origin = self.style = self.rank = ""

    @property
    def is_whole(self) -> bool:
        return not self._unread

    def update(self) -> None:
        until = time.perf_counter() + _READING_TIME
        while self._unread and time.perf_counter() < until:
            self.kinds.append(kind := self.content.kind(self._unread.pop()))
            self._words[kind.key] = f"{kind.name} {calling(self.content, kind)} {kind.origin} {kind.rank}".casefold()

    @property
    def origins(self) -> dict[str, str]:
        keys = sorted({kind.origin for kind in self.kinds}, key=lambda key: (key != "base", key))
        return {key: origin_name(self.content, key) for key in keys}

    def found(self) -> list[Kind]:
        """Those that are named for the search come before those that only have it as a Style or the like."""
        search = self.search.casefold().strip()
        kinds = (
            kind
            for kind in self.kinds
            if self.origin in ("", kind.origin) and self.style in ("", kind.style) and self.rank in ("", kind.rank)
            if all(word in self._words[kind.key] for word in search.split())
        )
        return sorted(kinds, key=lambda kind: remoteness(search, kind.name))

    def draw_filters(self, column: Column, enter: Handler | None = None) -> None:
        column.entry(SEARCH, self.search, partial(setattr, self, "search"), enter)
        styles: dict[str, str] = {each: titled(each) for each in STYLES}
        ranks = {each: titled(each) for each in _RANKS}
        for groups in ({"origin": self.origins}, {"style": styles, "rank": ranks}):
            buttons = [
                Button(label, partial(setattr, self, name, "" if lit else key), lit=lit)
                for name, options in groups.items()
                for key, label in options.items()
                for lit in [getattr(self, name) == key]
            ]
            column.buttons(buttons, 26)

    @contextmanager
    def filtered(self, ui: Ui, key: str, rect: Rect) -> Iterator[Column]:
        """A scrolling column beneath the filters, which stay in view where there is room."""
        head, pinned = Column(ui, rect.x, rect.y, rect.w - ui.px(9)), rect.h > ui.px(_ROOM_TO_PIN)
        if pinned:
            self.draw_filters(head)
        with scrolling(ui, key, Rect(rect.x, head.top, rect.w, rect.bottom - head.top)) as column:
            if not pinned:
                self.draw_filters(column)
            yield column

    def draw_list(self, column: Column, choose: Callable[[str], object], chosen: str = "", tips: bool = False) -> None:
        found = self.found()
        for kind, rect in zip(found, column.cells(len(found), 190, 50), strict=True):
            tip = partial(_tip, kind) if tips else None
            button = Button(kind.name, partial(choose, kind.key), tip, lit=kind.key == chosen)
            self.gallery.tile(column.ui, rect, button, kind.look, calling(self.content, kind), STYLE_COLOUR[kind.style])
        if self.is_whole and not found:
            column.text("No type matches. Shorten the search, or switch a filter off.", 14, paint.MUTED)


def _tip(kind: Kind) -> Tip:
    numbers = " · ".join(f"{name.upper()} {'/'.join(map(str, each))}" for name, each in kind.abilities.items())
    names = [each.name for each in kind.traits.values()]
    names += [each.name for each in (kind.violences | kind.actions).values()]
    return Tip(kind.name, f"{numbers}\n{', '.join(names)}")
