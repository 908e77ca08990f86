"""What every page of a sheet is."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.ui.column import Column
from rules.battle.muster import Kadungganan

if TYPE_CHECKING:
    from game.screens.warband.builder import Builder


class Page:
    title = ""
    parts: tuple[str, ...] = ()
    """The keys of a sheet whose problems are mended here."""

    def __init__(self, builder: Builder) -> None:
        self.builder, self.app, self.library = builder, builder.app, builder.app.library

    def update(self) -> None:
        pass

    def draw(self, column: Column, sheet: Kadungganan) -> None:
        raise NotImplementedError

    def setting(self, sheet: Kadungganan, **changes: Any) -> Callable[[], None]:
        """What a button does to make these changes."""
        return lambda: self.builder.edit(replace(sheet, **changes))

    def doing(self, change: Callable[..., Kadungganan], sheet: Kadungganan, key: str) -> Callable[[], None]:
        """What a button does to apply one of the changes in `rules.warband.growth`."""
        return lambda: self.builder.edit(change(self.library, sheet, key))
