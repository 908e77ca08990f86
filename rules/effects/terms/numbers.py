"""Terms that give numbers. One that measures a fighter takes the first of its group, and is 0 for none."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from rules.battle.abilities import ability, beats
from rules.battle.attack import Cast
from rules.battle.fighter import Fighter
from rules.battle.hooks import granted
from rules.battle.reach import apart, level_of
from rules.battle.record import HONOR, LEGEND, recorded
from rules.effects.scope import FACES, Scope, Things
from rules.effects.terms.registry import fighters_in, recall, term
from rules.effects.words import ABILITIES, Ability, element_number


def measures(name: str, phrase: str, measure: Callable[[Scope, Fighter], int]) -> None:
    def work(scope: Scope, things: Things) -> int:
        return measure(scope, things[0]) if things and isinstance(things[0], Fighter) else 0

    term(name, "group -> number", phrase)(work)


def _ability(scope: Scope, fighter: Fighter, name: Ability) -> int:
    return ability(scope.battle, fighter, name)


for _ability_name in ABILITIES:
    measures(_ability_name, f"{{0}}'s {_ability_name.upper()}", partial(_ability, name=_ability_name))
measures("hp", "{0}'s HP", lambda _, fighter: fighter.hp)
measures("max-hp", "{0}'s full HP", lambda _, fighter: fighter.max_hp)
measures("block", "{0}'s Block", lambda _, fighter: fighter.block)
measures("defends", "{0}'s banked Defends", lambda _, fighter: fighter.defends)
measures("size", "{0}'s Size", lambda _, fighter: int(fighter.size))
measures("phase", "{0}'s Phase", lambda _, fighter: fighter.phase)
measures("beats", "{0}'s unspent Beats", lambda scope, fighter: beats(scope.battle, fighter))
measures(
    "travelled",
    "the distance that {0} has moved in this Fulmination",
    lambda scope, fighter: scope.battle.tally("fulmination", f"moved {fighter.id}"),
)
measures(
    "attacks",
    "the number of attacks that {0} has made in this Fulmination",
    lambda scope, fighter: scope.battle.tally("fulmination", f"attacks {fighter.id}"),
)

term("strike", "-> number", "the Strike's number")(lambda scope: scope.battle.rhythm.strike)
term("amount", "-> number", "the amount")(lambda scope: scope.moment.amount if scope.moment else 0)
term("count", "group -> number", "the number of {0}")(lambda scope, things: len(things))
term("min", "number, number -> number", "the lesser of {0} and {1}")(lambda scope, one, other: min(one, other))
term("max", "number, number -> number", "the greater of {0} and {1}")(lambda scope, one, other: max(one, other))
term("either", "test, number, number -> number", "{1} if {0}, or else {2}")(
    lambda scope, test, one, other: one if test else other
)
term("attack.range", "-> number", "the attack's range")(lambda scope: scope.attack.range if scope.attack else 0)
term("attack.element", "-> number", "the attack's element")(
    lambda scope: element_number(scope.attack.element) if scope.attack else 0
)
term("attack.earlier", "-> number", "the number of earlier attacks in this Fulmination")(
    lambda scope: scope.attack.earlier if scope.attack else 0
)
term("roll", "-> number", "the roll")(lambda scope: sum(scope.names.get(FACES, ())))
term("dice", "number -> number", "the number of {0}+ rolled")(
    lambda scope, least: sum(face >= least for face in scope.names.get(FACES, ()))
)
term("pairs", "-> number", "the pairs rolled")(
    lambda scope: sum(count // 2 for count in Counter(scope.names.get(FACES, ())).values())
)

for _name, _phrase in (
    ("moved", "the distance moved"),
    ("speed-left", "the movement left"),
    ("speed-spent", "the Speed spent"),
    ("heading", "the way that it was pushed"),
    ("walls-built", "the number of walls put up"),
    ("borrowed", "the number taken"),
    ("chosen-element", "the chosen element"),
    ("obeyed", "the number who did so"),
    ("spent", "the amount spent"),
    ("removed", "the stacks removed"),
    ("healed", "the HP healed"),
    ("dealt", "the damage done"),
):
    term(_name, "-> number", _phrase)(partial(recall, name=_name, default=0))


@term("stacks", "-> number", "the number of stacks")
def _own_stacks(scope: Scope) -> int:
    """A condition that is granted, by however many, has one more."""
    if not (held := scope.held):
        return 0
    return scope.me.stacks(held.key) + 1 if granted(scope.battle, scope.me, held.key) else held.stacks


@term("stacks", "group, condition or sort -> number", "{0}'s stacks of {1}")
def _stacks(scope: Scope, things: Things, word: str) -> int:
    condition = scope.battle.content.condition
    return sum(
        [held.stacks for each in fighters_in(things) for held in each.conditions if word in condition(held.key).words]
    )


@term("conditions", "group, condition or sort -> number", "the number of kinds of {1} on {0}")
def _conditions(scope: Scope, things: Things, word: str) -> int:
    """One that another of them grants is counted with that other."""
    keys = {held.key for fighter in fighters_in(things) for held in fighter.conditions}
    hooks = (hook for fighter in fighters_in(things) for hook in granted(scope.battle, fighter, word))
    keys |= {hook.condition.key for hook in hooks if hook.via and word not in hook.via.condition.words}
    return sum(word in scope.battle.content.condition(key).words for key in keys)


@term("uses", "group, action -> number", "the number of times that {0} has used {1}")
def _uses(scope: Scope, things: Things, key: str) -> int:
    return sum(scope.battle.tally("battle", f"used {fighter.id} {key}") for fighter in fighters_in(things))


term("recorded", "word -> number", "the recorded {0}")(lambda scope, name: recorded(scope.battle, name))
measures(LEGEND, "{0}'s Legend", lambda scope, fighter: recorded(scope.battle, LEGEND, fighter.id))
measures(HONOR, "{0}'s Honor", lambda scope, fighter: recorded(scope.battle, HONOR, fighter.id))


@term("distance", "group, group? -> number", "the distance to {0}[ from {1}]")
def _distance(scope: Scope, things: Things, others: Things) -> int:
    return min((apart(thing, other) for thing in things for other in others), default=0)


@term("elevation", "group -> number", "{0}'s Elevation")
def _elevation(scope: Scope, things: Things) -> int:
    return level_of(scope.battle, things[0]) if things else 0


@term("sum", "group, each number -> number", "the total, for {0}, of {1}")
def _sum(scope: Scope, things: Things, number: Callable[[Scope], int]) -> int:
    return sum(number(scope.about(thing)) for thing in things)


def _spare_defends(cast: Cast) -> int:
    outcome = cast.as_it_lies
    return max(0, outcome.defends - outcome.hits)


def _cancelled_hits(cast: Cast) -> int:
    outcome = cast.as_it_lies
    return min(max(0, outcome.hits - cast.pool.true_hits), outcome.defends)


def reads_cast(name: str, takes: str, phrase: str, read: Callable[..., int]) -> None:
    """Of the Cast against the target; with no one target, of all the attack's Casts together."""

    def work(scope: Scope, *arguments: int) -> int:
        casts: list[Cast] = [scope.cast] if scope.cast else scope.attack.casts if scope.attack else []
        return sum(read(cast, *arguments) for cast in casts)

    term(name, f"{takes} -> number", phrase)(work)


reads_cast(
    "teeth",
    "number",
    "the number of {0}+ on the Attack Teeth",
    lambda cast, least: sum(f >= least for f in cast.faces),
)
reads_cast(
    "low-teeth",
    "number",
    "the number of {0} or less on the Attack Teeth",
    lambda cast, most: sum(f <= most for f in cast.faces),
)
reads_cast(
    "guard-teeth",
    "number",
    "the number of {0}+ on the Defense Teeth",
    lambda cast, least: sum(face >= least for face in cast.guard_faces),
)
reads_cast("hits", "", "the number of Hits scored", lambda cast: cast.left)
reads_cast(
    "hits-now",
    "",
    "the number of Hits that would be scored",
    lambda cast: cast.as_it_lies.left,
)
reads_cast(
    "hits-before-defends",
    "",
    "the number of Hits before Defends",
    lambda cast: cast.pool.settle(cast.rolled_hits, 0).hits,
)
reads_cast("cancelled-hits", "", "the number of Hits cancelled", _cancelled_hits)
reads_cast("spare-defends", "", "the Defends to spare", _spare_defends)
reads_cast("damage", "", "the attack's damage", lambda cast: cast.damage)
reads_cast("attack.hp-taken", "", "the HP that the attack took", lambda cast: cast.hp_lost)
reads_cast("rolled-hits", "", "the number of Hits rolled", lambda cast: cast.rolled_hits)
reads_cast("rolled-defends", "", "the number of Defends rolled", lambda cast: cast.rolled_defends)
reads_cast("misses", "", "the Attack Teeth that missed", lambda cast: cast.misses)
reads_cast("failed-guards", "", "the Defense Teeth that failed", lambda cast: cast.failed_guards)
reads_cast("attack.teeth", "", "the number of Attack Teeth", lambda cast: cast.pool.teeth)
