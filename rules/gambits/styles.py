"""How each Style likes to fight."""

from typing import NamedTuple

from rules.effects.words import Style


class Habits(NamedTuple):
    height: float = 0.06
    """What each level underfoot is worth."""
    beside_foe: float = 0
    near_foe: float = 0
    near_friend: float = 0
    screening: float = 0
    """For standing between a foe and a friend who would rather keep away."""
    flanking: float = 0.1
    finishing: float = 1
    """What the worth of a knock-out is multiplied by, and likewise below."""
    shoving: float = 1
    healing: float = 1

    @property
    def keeps_away(self) -> bool:
        return self.near_foe < 0


HABITS: dict[Style, Habits] = {
    "raider": Habits(beside_foe=-0.08, flanking=0.3, finishing=1.3),
    "sentinel": Habits(beside_foe=0.2, near_friend=0.06, screening=0.3),
    "sharpshooter": Habits(height=0.15, beside_foe=-0.6, near_foe=-0.12),
    "witch": Habits(beside_foe=-0.6, near_foe=-0.12, shoving=1.3),
    "medium": Habits(beside_foe=-0.6, near_foe=-0.12, near_friend=0.15, healing=1.3),
}
