"""Brief sights: blows, missiles, numbers, debris. Start one and forget it; none decides a rule."""

from game.view.effects.effects import Effects

__all__ = ["Effects"]
