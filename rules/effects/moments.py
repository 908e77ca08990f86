"""The moments at which a trigger can fire.

Each has a subject, whom it happens to, and may have an `other`, who brings it about. A moment that is
pending comes before the thing itself, so a trigger can `cancel` or `adjust` it.
"""

from typing import NamedTuple

from rules.effects.words import ELEMENTS


class When(NamedTuple):
    phrase: str
    """With {who} for the subject and {by} for the other."""
    note: str = ""
    pending: bool = False


WHENS = {
    "battle-starts": When("the battle starts"),
    "battle-ends": When("the battle ends", "Its result is already settled."),
    "strike-starts": When("a Strike starts"),
    "strike-ends": When("a Strike ends"),
    "arrives": When("{who} enters the battle", "At its start, or when summoned or sent in later."),
    "starts": When("{who} starts a Fulmination"),
    "ends": When("{who} ends a Fulmination", "Before stacks wear down; `self.beats` are those unspent."),
    "acting": When("{who} is about to take an action", "`amount` is its Beats.", pending=True),
    "acted": When("{who} has taken an action", "`amount` is the Beats paid."),
    "interacted": When("{by} Interacts with {who}"),
    "moving": When("{who} is about to move", "Before the path is chosen.", pending=True),
    "leaving": When(
        "{who} is about to leave a square",
        "`next-square` is where it is going; `amount` is the Speed that a step by choice costs.",
        pending=True,
    ),
    "enters": When("{who} enters a square", "`last-square` is where it came from."),
    "passes": When("{who} moves through {by}", "Once for each body in one move."),
    "moved": When("{who} has moved", "`amount` is the squares moved; `trail` holds them."),
    "teleported": When("{who} has teleported", "`last-square` is where it came from."),
    "being-forced": When("{by} is about to force {who} to move", "`heading` is the first step's way.", pending=True),
    "forced": When("{by} has forced {who} to move", "`amount` is the squares moved."),
    "collides": When(
        "{who} collides with {by}",
        "`other` is empty for terrain; `forcer` is who drove it. Cancelling spares both.",
        pending=True,
    ),
    "aiming": When("{who} is about to aim an attack", "Before its targets are chosen; `other` is a borrowed origin."),
    "attacking": When("{who} makes an attack", "Its targets are known; no dice yet.", pending=True),
    "targeted": When("{by} is about to roll against {who}", "Once a target; `redirect` works here.", pending=True),
    "rolled": When("{by} has rolled against {who}", "The dice lie; Hits are not yet cancelled."),
    "struck": When("{by} has made a Cast against {who}", "Straight after each Cast, hit or miss."),
    "attack-ends": When("{who} finishes an attack", "Straight after its last Cast."),
    "attacked": When("{by} has attacked {who}", "After the attack and the steps that follow from it."),
    "after-attack": When("{who} has attacked", "After every `attacked`."),
    "suffering": When(
        "{by} is about to hurt {who}", "`amount` is the damage after Defends, before Block.", pending=True
    ),
    "hurt": When("{by} hurts {who}", "`amount` is the damage, even if Block took it all."),
    "staggered": When("{who} becomes Staggered"),
    "downed": When("{by} brings {who} to 0 HP", "Before any Defeat; healing now prevents it."),
    "falling": When("{who} is about to be Defeated", pending=True),
    "defeated": When("{by} Defeats {who}", "`last-square` is where it stood."),
    "healing": When("{by} is about to heal {who}", "`amount` is the healing.", pending=True),
    "healed": When("{by} heals {who}", "`amount` is the HP regained."),
    "gaining": When("{by} is about to give {who} a condition", "`amount` is the stacks.", pending=True),
    "gained": When("{by} gives {who} a condition", "`amount` is the stacks."),
    "granted": When("{who} gains Block or banks Defends", "`amount` is the Block."),
    "lost": When("{who} loses a condition", "Its last stack. With no `of` or `who`, the loss of this one."),
}

HAPPENINGS = {
    "stride": "a Stride",
    "rush": "a Rush",
    "forced": "forced movement",
    "push": "a push",
    "pull": "a pull",
    "slide": "a slide",
    "attack": "an attack",
    "violence": "an Inflict Violence",
    "technique": "a Technique",
    "melee": "melee",
    "ranged": "ranged",
    "area": "an area attack",
    "bravery": "Bravery",
    "faith": "Faith",
    "both": "Bravery+Faith",
    "true": "True Hits",
    "fall": "a fall",
    "collision": "a collision",
    "terrain": "terrain",
    "burning": "burning terrain",
    "expired": "its running out",
    "body": "into a body",
} | {element: element for element in ELEMENTS}
"""Words that a moment can carry, beside the key and sort of a condition and the key of an action."""
