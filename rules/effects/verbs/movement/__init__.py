"""Moving by choice, teleporting, and forced movement."""

from rules.effects.verbs.movement.forced import Collide, Hurtle, Pull, Push, Slide
from rules.effects.verbs.movement.teleporting import Swap, Teleport
from rules.effects.verbs.movement.walking import March, Rush, Stride

__all__ = ["Collide", "Hurtle", "March", "Pull", "Push", "Rush", "Slide", "Stride", "Swap", "Teleport"]
