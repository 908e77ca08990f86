"""The moments at which a trigger can fire.

Each has a subject, whom it happens to, and may have an `other`, who brings it about. A moment that is
pending comes before the thing itself, so a trigger can `cancel` or `adjust` it.
"""

from functools import partial
from typing import NamedTuple

from rules.effects.words import ABILITIES, ELEMENTS


class When(NamedTuple):
    phrase: str
    """With {who} for the subject, {by} for the other, {what} for a trigger's `of` and {how} for its `moves`.
    What is in [brackets] is said only with an `of`."""
    alone: str = ""
    """The phrase, where a trigger does not say who the other is."""
    note: str = ""
    pending: bool = False
    thing: str = ""
    """{what}, where there is no `of`."""
    other: str = "whoever did it"
    amount: str = "the amount"
    """With `other`, what a card calls these."""


_Attack = partial(When, thing="an attack", other="the attacker", amount="the damage")
_Harm = partial(When, other="the one who dealt it", amount="the damage")
_Gift = partial(When, thing="any condition", other="the giver", amount="the number of stacks")
_Action = partial(When, thing="an action", amount="its cost in Beats")
_Move = partial(When, amount="the distance moved")

WHENS = {
    "battle-starts": When("the battle starts"),
    "battle-ends": When("the battle ends", note="Its result is already settled."),
    "strike-starts": When("a Strike starts"),
    "strike-ends": When("a Strike ends"),
    "arrives": When("{who} enters the battle", note="At its start, or when summoned or sent in later."),
    "starts": When("{who} starts its Fulmination"),
    "ends": When("{who} ends its Fulmination", note="Before stacks wear down; `self.beats` are those unspent."),
    "acting": _Action("{who} is about to use {what}", note="`amount` is its Beats.", pending=True),
    "acted": _Action("{who} has used {what}", note="`amount` is the Beats paid."),
    "interacted": When("{by} Interacts with {who}", "{who} is Interacted with", other="that fighter"),
    "moving": _Move(
        "{who} is about to move{how}",
        amount="the Speed of the move",
        note="Before the path is chosen; `amount` is its Speed.",
        pending=True,
    ),
    "leaving": When(
        "{who} leaves a square{how}",
        note="Not for a step that collides. `next-square` is where it is going; `amount` is a chosen step's cost.",
        amount="the cost of the step",
        pending=True,
    ),
    "enters": When(
        "{who} enters a square{how}",
        note="`last-square` is where it came from. With Float or flight, or ignoring terrain, it is `aloft`.",
    ),
    "passes": When(
        "{who} moves through {by}{how}",
        "{who} moves through someone{how}",
        "Once for each body in one move.",
        other="that fighter",
    ),
    "moved": _Move("{who} finishes moving{how}", note="`amount` is the squares moved; `trail` holds them."),
    "teleported": When("{who} teleports", note="`last-square` is where it came from."),
    "being-forced": When(
        "{by} would move {who} by {what}",
        "{who} would be moved by {what}",
        "`heading` is the first step's way, and `amount` the squares of the path.",
        pending=True,
        thing="force",
        other="the forcer",
    ),
    "forced": _Move(
        "{by} has moved {who} by {what}",
        "{who} has been moved by {what}",
        "`amount` is the squares moved.",
        thing="force",
        other="the forcer",
    ),
    "collides": When(
        "{who} collides with {by}",
        "{who} collides[ with {what}]",
        "Once for each body struck. `other` is empty for terrain; `forcer` is who drove it. Cancelling spares both.",
        pending=True,
        other="what was struck",
        amount="the number of Hits",
    ),
    "aiming": _Attack(
        "{who} is about to aim {what}",
        note="Before its targets are chosen; `other` is a borrowed origin.",
        other="the origin",
    ),
    "attacking": _Attack("{who} makes {what}", note="Its targets are known; no dice yet.", pending=True),
    "targeted": _Attack(
        "{by} targets {who} with {what}",
        "{who} is targeted by {what}",
        "Once a target; `redirect` works here.",
        pending=True,
    ),
    "rolled": _Attack(
        "{by} has rolled {what} against {who}",
        "{what} on {who} has been rolled",
        "The dice lie; Hits are not yet cancelled.",
    ),
    "struck": _Attack(
        "{by} resolves {what} against {who}",
        "{what} is resolved against {who}",
        "Straight after each Cast, hit or miss.",
    ),
    "attack-ends": _Attack("{who} finishes {what}", note="Straight after its last Cast."),
    "attacked": _Attack(
        "{by} has attacked {who}[ with {what}]",
        "{who} has been attacked[ with {what}]",
        "After the attack and the steps that follow from it.",
    ),
    "after-attack": _Attack("{who} has made {what}", note="After every `attacked`."),
    "rolling": When(
        "{who} rolls {what} outside an attack",
        note="`amount` is the dice; it carries the abilities that their count names.",
        pending=True,
        thing="dice",
        amount="the number of dice",
    ),
    "defended": _Harm(
        "{who} Defends against Hits from {by} outside an attack",
        "{who} Defends against Hits outside an attack",
        "`amount` is the Hits cancelled.",
        amount="the number of Hits cancelled",
    ),
    "suffering": _Harm(
        "{by} would hurt {who}[ with {what}]",
        "{who} would be hurt[ by {what}]",
        "`amount` is the damage after Defends, before Block.",
        pending=True,
    ),
    "losing-hp": _Harm(
        "{by} would cost {who} HP[ with {what}]",
        "{who} would lose HP[ to {what}]",
        "After Block, and for falls and `set-hp` too; `amount` is the HP.",
        pending=True,
        amount="the HP lost",
    ),
    "hurt": _Harm(
        "{by} hurts {who}[ with {what}]",
        "{who} is hurt[ by {what}]",
        "`amount` is the damage, even if Block took it all. An attack is `true` here if any of its Hits was.",
    ),
    "staggered": _Harm("{by} Staggers {who}", "{who} becomes Staggered"),
    "downed": _Harm(
        "{by} brings {who} to 0 HP[ with {what}]",
        "{who} falls to 0 HP[ by {what}]",
        "Before any Defeat; healing now prevents it.",
    ),
    "falling": _Harm("{by} would Defeat {who}", "{who} would be Defeated", pending=True),
    "defeated": _Harm(
        "{by} Defeats {who}[ with {what}]", "{who} is Defeated[ by {what}]", "`last-square` is where it stood."
    ),
    "healing": When(
        "{by} would heal {who}",
        "{who} would be healed",
        "`amount` is the healing.",
        pending=True,
        other="the healer",
        amount="the healing",
    ),
    "healed": When(
        "{by} heals {who}", "{who} is healed", "`amount` is the HP regained.", other="the healer", amount="the healing"
    ),
    "gaining": _Gift(
        "{by} would give {who} {what}",
        "{who} would gain {what}",
        "`amount` is the stacks; `redirect` works here.",
        pending=True,
    ),
    "gained": _Gift("{by} gives {who} {what}", "{who} gains {what}", "`amount` is the stacks."),
    "granting": When(
        "{by} would give {who} Block or Defends",
        "{who} would gain Block or Defends",
        "Cancelling drops both.",
        pending=True,
    ),
    "granted": When(
        "{by} gives {who} Block or Defends",
        "{who} gains Block or Defends",
        "`amount` is the Block.",
        amount="the Block gained",
    ),
    "lost": _Gift("{who} loses {what}", note="Its last stack. With no `of` or `who`, the loss of this one."),
}

ATTACK_WORDS: dict[str, str] = {
    "melee": "melee",
    "ranged": "ranged",
    "area": "area",
    "bravery": "Bravery",
    "faith": "Faith",
    "both": "Bravery+Faith",
    **{str(element): element for element in ELEMENTS},
}
HAPPENINGS = {
    "stride": "a Stride",
    "rush": "a Rush",
    "forced": "forced movement",
    "aloft": "made off the ground",
    "push": "a push",
    "pull": "a pull",
    "slide": "a slide",
    "attack": "an attack",
    "violence": "an Inflict Violence",
    "technique": "a Technique",
    "true": "True Hits",
    "outright": "an outright loss",
    "fall": "a fall",
    "collision": "a collision",
    "terrain": "terrain",
    "burning": "burning terrain",
    "expired": "running out",
    "body": "a body",
    "granted": "granted by an effect",
    **{str(ability): ability.upper() for ability in ABILITIES},
    **ATTACK_WORDS,
}
"""Words that a moment can carry, beside the key and sort of a condition and the key of an action."""
