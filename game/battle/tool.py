"""A tool takes the battlefield's clicks, and the side panel, until it is put away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.column import Column
from game.ui.ui import Ui
from game.view.scene import Marks, Pick

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen


class Tool:
    name = ""
    hint = ""
    """What the caption says while it is in hand."""

    def __init__(self, screen: BattleScreen) -> None:
        self.screen, self.session = screen, screen.session

    def click(self, pick: Pick) -> None:
        pass

    def pick_fighter(self, name: str) -> None:
        pass

    def back(self) -> None:
        self.screen.tool = None

    def travelled(self) -> None:
        """After an undo or a redo."""

    def marks(self) -> Marks:
        return Marks()

    def draw_over(self, ui: Ui) -> None:
        """On top of the battlefield."""

    def draw_side(self, column: Column) -> None:
        pass
