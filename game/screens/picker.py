"""A searchable list to pick one thing from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Tip

if TYPE_CHECKING:
    from game.app import App


def remoteness(search: str, name: str) -> tuple[bool, ...]:
    """To sort by: the very name, then those that begin so, then those that hold it."""
    search, name = search.casefold().strip(), name.casefold()
    return name != search, not name.startswith(search), search not in name


class Picker(Dialog):
    width = 760
    way_out = "Cancel"

    def __init__(
        self,
        app: App,
        title: str,
        options: Mapping[str, str],
        choose: Callable[[str], object],
        tip: Callable[[str], Tip] | None = None,
    ) -> None:
        """`options` gives each key's name."""
        super().__init__(app)
        self.title, self.options, self.choose, self.tip = title, options, choose, tip
        self.search, app.ui.wanted = "", "Search"

    def _pick(self, key: str) -> None:
        self.close()
        self.choose(key)

    def body(self, column: Column) -> None:
        ranked = sorted(self.options.items(), key=lambda option: remoteness(self.search, option[1]))
        found = {key: name for key, name in ranked if not all(remoteness(self.search, name))}
        first = partial(self._pick, next(iter(found))) if found and self.search.strip() else None
        column.entry("Search", self.search, partial(setattr, self, "search"), first)
        column.buttons(
            [
                Button(name, partial(self._pick, key), partial(self.tip, key) if self.tip else None)
                for key, name in found.items()
            ]
        )
