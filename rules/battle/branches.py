"""The ways in which a Cast's dice could fall, told apart only as far as what follows the Cast could tell them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.falls import Sieve, falls_of
from rules.battle.meddling import meddlers_in, sieve_for
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE, NO_MOST
from rules.battle.rehearsal import Supposed
from rules.battle.throws import Faces, Throws, merged, throws_of
from rules.effects.definitions import Trigger, parts_of
from rules.effects.scope import Formula, Scope
from rules.effects.syntax import COMPARISONS, Tree
from rules.effects.terms import TERMS
from rules.effects.verbs.attacks import MakeAttack, Use
from rules.effects.verbs.health import Defeat, Hits, SetHp
from rules.effects.verbs.movement import Push
from rules.pausing import Pausing

_AT_A_FALL = ("downed", "falling", "defeated")
_AFTER_THE_DICE = ("rolled", "suffering", "losing-hp", "hurt", "staggered", *_AT_A_FALL, "struck", "attacked")
_AFTER_THE_ATTACK = ("attack-ends", "after-attack")
_OF_FACES = ("teeth", "low-teeth", "guard-teeth")
_OF_THE_DICE = frozenset(
    (*_OF_FACES, "hits-before-defends", "cancelled-hits", "spare-defends", "rolled-hits", "rolled-defends", "misses",
     "failed-guards")
)  # fmt: skip
_MEASURES = _OF_THE_DICE | {"amount", "damage", "dealt", "attack.hp-taken", "hits", "hits-now"}

_Reading = tuple[str, tuple[int, ...]]
"""A term that asks more of the dice than their damage, with its arguments."""


class Branch(NamedTuple):
    chance: float
    throws: tuple[Faces, ...]
    measures: tuple[int, ...] = ()
    """Its damage, and whatever else could be read from it."""


def _trees_in(rule: object) -> Iterator[Tree]:
    return (tree for part in parts_of(rule) if isinstance(part, Formula) for tree in part.tree.walk())


@lru_cache(4096)
def _picks_out_the_middle(rule: object) -> bool:
    """Whether it could answer a middling throw, and neither a lower nor a higher one."""
    comparisons = (tree for tree in _trees_in(rule) if tree.op in COMPARISONS)
    tests = {test for test in comparisons if any(tree.op in _MEASURES for tree in test.walk())}
    return len(tests) > 1 or any(test.op in ("=", "!=") for test in tests)


@lru_cache(4096)
def _readings_in(rule: object) -> frozenset[_Reading]:
    return frozenset(
        (tree.op, arguments)
        for tree in _trees_in(rule)
        if tree.op in _OF_THE_DICE
        for arguments in product(*([part.fixed] if part.fixed else range(1, ATTACK_DIE + 1) for part in tree.parts))
    )


@lru_cache(4096)
def _harms(rule: object) -> bool:
    return any(isinstance(part, Hits | SetHp | Defeat | MakeAttack | Use | Push) for part in parts_of(rule))


@lru_cache(4096)
def _harms_after_a_fall(rule: object) -> bool:
    is_at_a_fall = isinstance(rule, Trigger) and rule.when in _AT_A_FALL
    return _harms(rule) and (is_at_a_fall or any(tree.op in ("defeated", "in-play") for tree in _trees_in(rule)))


def _rules_after(scope: Scope, cast: Cast, supposed: Supposed) -> tuple[object, ...]:
    moments = (*product(_AFTER_THE_DICE, [cast.target]), *product(_AFTER_THE_ATTACK, [cast.attack.attacker]))
    hooks = (hook for when, subject in moments for hook in supposed.hooks(scope.battle, when, subject))
    return *scope.rest, *{hook.rule for hook in hooks}


class Teeth:
    """Of a Cast about to be rolled. They outlast the battle's going on."""

    def __init__(
        self, scope: Scope, cast: Cast, supposed: Supposed, firsts: dict[Hashable, tuple[Scope, Cast]]
    ) -> None:
        """Those of one likeness share the first's Cast, kept in `firsts`, or each would hold on to a whole battle."""
        self.pool = cast.pool
        rules = _rules_after(scope, cast, supposed)
        self.readings = sorted({reading for rule in rules for reading in _readings_in(rule)})
        self.is_uneven = any(map(_picks_out_the_middle, rules))
        """Whether the extremes say nothing of the throws between them."""
        self.spreads = any(map(_harms_after_a_fall, rules))
        """Whether the target's fall could harm others."""
        self.room = cast.target.block + max(1, cast.target.hp) if cast.target else 0
        """The damage that would leave the target no HP."""
        attacker = cast.attack.attacker
        self.built_up = attacker.hp, attacker.block, *((held.key, held.stacks) for held in attacker.conditions)
        """What earlier blows could have left on the attacker."""
        self._tokens = supposed.tokens_of(attacker), supposed.tokens_of(cast.target)
        meddlers = meddlers_in(scope, cast, supposed) if cast.target else []
        self._is_meddled_with, sieve = bool(meddlers), sieve_for(scope, cast, meddlers, supposed)
        misses = NO_MOST if ("misses", ()) in self.readings else sieve.misses
        self._sieve = Sieve(misses, tuple({*sieve.marks, *self._marks(ATTACK_DIE)}))
        self._scope, self._cast = firsts.setdefault(self.likeness, (scope, replace(cast)))

    @property
    def likeness(self) -> Hashable:
        """Teeth that share it have the same branches."""
        return self.pool, self._tokens, self._is_meddled_with, self._sieve, *self.readings

    @property
    def can_be_turned(self) -> bool:
        """Whether a miss could become a Hit unasked."""
        return bool(self._tokens[0]) or self._is_meddled_with

    def _marks(self, sides: int) -> list[int]:
        readings = ((term, at) for term, at in self.readings if (term == "guard-teeth") == (sides == DEFENSE_DIE))
        return [at[0] + (term == "low-teeth") for term, at in readings if at]

    def throws(self, sides: int, count: int) -> Throws:
        """Of any one Roll of them."""
        worth = self.pool.kind_of if sides == ATTACK_DIE else self.pool.defends_from
        marks = self._sieve.marks if sides == ATTACK_DIE else self._marks(sides)
        throws = throws_of(sides, count, lambda face: (worth(face), *(face >= mark for mark in marks)))
        return merged(throws, partial(self._sieve.tally, self.pool)) if sides == ATTACK_DIE else throws

    def branches(self) -> Pausing[list[Branch]]:
        """Raises Uncountable."""
        chances, firsts = defaultdict[tuple[int, ...], float](float), dict[tuple[int, ...], tuple[Faces, ...]]()
        guards = self.throws(DEFENSE_DIE, self.pool.guard)
        for fall in (yield from falls_of(self._scope, self._cast, self._sieve)):
            for guard, share in guards.items():
                measures = self._measures(replace(self._cast, faces=list(fall.faces), guard_faces=list(guard)))
                chances[measures] += fall.chance * share
                firsts.setdefault(measures, (*fall.throws, guard) if guard else fall.throws)
            yield
        return [Branch(chance, firsts[measures], measures) for measures, chance in chances.items()]

    def in_lots(self, branches: list[Branch]) -> list[list[Branch]]:
        """In each, the extremes speak for the rest."""
        if self.is_uneven:
            return [[branch] for branch in branches]
        return [[each for each in branches if (each.measures[0] >= self.room) == empties] for empties in (True, False)]

    def _measures(self, cast: Cast) -> tuple[int, ...]:
        hits, defends, settle = cast.rolled_hits, cast.rolled_defends, self.pool.settle
        outcome, about = settle(hits, defends), replace(self._scope, cast=cast)
        measures = [outcome.damage, outcome.banked_spent]
        if any(self._tokens):
            turned, saved = map(min, self._tokens, (cast.misses, cast.failed_guards))
            measures += turned, saved, settle(hits + turned, defends).damage, settle(hits, defends + saved).damage
        if self._is_meddled_with:
            measures += defends, *self._sieve.tally(self.pool, tuple(cast.faces))
        return *measures, *(TERMS[term][0].work(about, *arguments) for term, arguments in self.readings)
