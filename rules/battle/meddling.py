"""Every way in which the dice of a Cast could lie, after the rerolls and the like that nobody asks for."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import product
from typing import Any

from msgspec.structs import replace

from rules.battle.actions import VIOLENCE
from rules.battle.attack import Cast, reckon
from rules.battle.cast import moment_of
from rules.battle.choices import Choice, Roll, until_a_roll
from rules.battle.falls import Sieve, falls_of
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE, NO_MOST, Pool
from rules.battle.rehearsal import Supposed, understudy
from rules.battle.throws import MOST_WAYS, Throws, Uncountable, every_way, own_throws, throws_of
from rules.battle.triggers import fire, is_taken_up, run
from rules.effects.definitions import Modifier, Step, Trigger, parts_of
from rules.effects.scope import Formula, Resolving, Scope
from rules.effects.verbs.attacks import Use
from rules.effects.verbs.reactions import Dice, Modify
from rules.pausing import Pausing

_ABOUT_FACES = frozenset(
    ("teeth", "low-teeth", "guard-teeth", "hit-on", "hit-only-on", "double-on", "defend-on", "double-defend-on",
     "sharpness", "dullness", "no-dullness", "no-doubles")
)  # fmt: skip

_EVERY_FACE = tuple(range(2, ATTACK_DIE + 1))

Meddlers = list[tuple[Trigger, Scope]]
Answerer = Callable[[Choice], Any]
Fallen = list[tuple[float, Cast]]
"""The ways in which a Cast's dice could lie, each with its chance."""


def meddlers_in(scope: Scope, cast: Cast, supposed: Supposed) -> Meddlers:
    """The triggers that could change it unasked, in the order of their firing."""
    triggers = supposed.unasked(scope.battle, moment_of("rolled", cast), whatever_its_test=True)
    return sorted((each for each in triggers if _meddles(each[0].do)), key=lambda each: each[0].order)


def _meddles(steps: tuple[Step, ...]) -> bool:
    return any(isinstance(part, Dice | Modify | Use) for part in parts_of(steps))


def _parts_in(scope: Scope, meddlers: Meddlers) -> list[object]:
    parts = [part for trigger, _ in meddlers for part in parts_of(trigger)]
    used = (scope.battle.content.action(key) for part in parts if isinstance(part, Use) for key in _keys_of(part))
    return parts + [part for action in used for part in parts_of(action.do)]


def sieve_for(scope: Scope, cast: Cast, meddlers: Meddlers, supposed: Supposed) -> Sieve:
    """What those triggers, and the attacker's Tokens, could tell of the Attack Teeth."""
    parts = _parts_in(scope, meddlers)
    words = {word for part in parts for word in _words_in(part)}
    if not words.isdisjoint(_ABOUT_FACES):
        return Sieve(NO_MOST, _EVERY_FACE)
    if any(isinstance(part, Dice) and (part.count or part.hits) for part in parts):
        return Sieve(NO_MOST, (cast.pool.double_on,))
    return Sieve(NO_MOST if "misses" in words else supposed.tokens_of(cast.attack.attacker))


def every_fall(scope: Scope, cast: Cast, meddlers: Meddlers, supposed: Supposed) -> Pausing[Fallen]:
    """Of a Cast about to be rolled, once those triggers have had their say. Raises Uncountable."""
    sieve = sieve_for(scope, cast, meddlers, supposed)
    throws_for = partial(_throws_for, cast.pool, by_face=sieve.marks == _EVERY_FACE)
    attacks = yield from falls_of(scope, cast, sieve)
    guards = throws_for(Roll(by=cast.target, prompt="", sides=DEFENSE_DIE, count=cast.pool.guard))
    fallen = _merged(
        (fall.chance * share, replace(cast, faces=list(fall.faces), guard_faces=list(faces)))
        for fall, (faces, share) in product(attacks, guards.items())
    )
    if not all(_is_plain(trigger) for trigger, _ in meddlers):
        return (yield from _played_out(scope, fallen, supposed.answer, throws_for))
    for trigger, about in meddlers:
        fallen = yield from _Meddling(scope, trigger, about, supposed.answer).with_each(fallen, throws_for)
    return fallen


def _keys_of(verb: Use) -> tuple[str, ...]:
    return () if verb.action == VIOLENCE else (verb.action,)


def _price_and_changes(trigger: Trigger) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
    first = next(at for at, step in enumerate(trigger.do) if _meddles((step,)))
    return trigger.do[:first], tuple(step for step in trigger.do[first:] if _meddles((step,)))


def _is_plain(trigger: Trigger) -> bool:
    """Whether it is a price without dice, and then steps that do nothing but change the Cast."""
    price, changes = _price_and_changes(trigger)
    return not any(getattr(part, "word", "") == "roll" for part in parts_of(price)) and all(
        isinstance(step.verb, Dice | Modify) and not (step.may or step.by or step.else_) for step in changes
    )


def _played_out(
    scope: Scope, fallen: Fallen, answer: Answerer, throws_for: Callable[[Roll], Throws]
) -> Pausing[Fallen]:
    """With a copy of the whole battle for each throw."""

    def answered(cast: Cast) -> Resolving[Cast]:
        about, twin = understudy(scope, _twin(cast))
        yield from fire(about.battle, moment_of("rolled", twin))
        return replace(reckon(about, twin), attack=cast.attack, target=cast.target)

    def throws(roll: Roll) -> Throws:
        return throws_for(roll) if roll.cast or isinstance(roll.verb, Dice) else own_throws(roll)

    after: Fallen = []
    for chance, cast in fallen:
        for way in every_way(partial(answered, cast), answer, throws):
            assert isinstance(way.end, Cast)
            after.append((chance * way.chance, way.end))
            if len(after) > MOST_WAYS:
                raise Uncountable
            yield
    return _merged(after)


def _twin(cast: Cast) -> Cast:
    return replace(cast, faces=list(cast.faces), guard_faces=list(cast.guard_faces), tweaks=list(cast.tweaks))


def _words_in(part: object) -> tuple[str, ...]:
    if isinstance(part, Modifier):
        return (*part.changes, *part.grants)
    return tuple(part.mentions) if isinstance(part, Formula) else ()


def _throws_for(pool: Pool, roll: Roll, by_face: bool) -> Throws:
    kind_of = pool.kind_of if roll.sides == ATTACK_DIE else pool.defends_from
    return throws_of(roll.sides, roll.count, int if by_face else kind_of)


def _merged(fallen: Iterable[tuple[float, Cast]]) -> Fallen:
    alike: dict[Hashable, tuple[float, Cast]] = {}
    for chance, cast in fallen:
        key = cast.pool, *sorted(cast.faces), None, *sorted(cast.guard_faces), cast.turned_hits, cast.turned_defends
        alike[key] = (chance + alike[key][0] if key in alike else chance), cast
    return list(alike.values())


def _every_end(
    chance: float, cast: Cast, rule: Callable[[Cast], Resolving[object]], throws_for: Callable[[Roll], Throws]
) -> Pausing[Fallen]:
    """Of a rule that asks for nothing but dice, and changes nothing but the Cast."""

    def on_a_copy() -> Resolving[Cast]:
        yield from rule(twin := _twin(cast))
        return twin

    ends = []
    for way in every_way(on_a_copy, lambda _: None, throws_for):
        assert isinstance(way.end, Cast)
        ends.append((chance * way.chance, way.end))
        yield
    return ends


class _Meddling:
    """One plain trigger at `rolled`."""

    def __init__(self, scope: Scope, trigger: Trigger, about: Scope, answer: Answerer) -> None:
        self.scope, self.trigger, self.about, self.answer = scope, trigger, about, answer
        self.price, self.changes = _price_and_changes(trigger)
        self.formulas = [part for part in parts_of((trigger.if_, self.price)) if isinstance(part, Formula)]

    def with_each(self, fallen: Fallen, throws_for: Callable[[Roll], Throws]) -> Pausing[Fallen]:
        """Whether it fires is asked once for all the throws that do the same damage and read the same to it."""
        alike = defaultdict[Hashable, Fallen](list)
        for chance, cast in fallen:
            about = _at(self.about, cast)
            alike[cast.as_it_lies.damage, *(formula.of(about) for formula in self.formulas)].append((chance, cast))
        after: Fallen = []
        changed: dict[Hashable, tuple[Scope, Fallen]] = {}
        for throws in alike.values():
            if paid := self._paid(throws[0][1]):
                changed.setdefault(repr(paid.names), (paid, []))[1].extend(throws)
            else:
                after += throws
            yield
        for paid, throws in changed.values():
            for chance, cast in _merged((chance, self._without_what_is_rerolled(cast)) for chance, cast in throws):
                after += yield from _every_end(chance, cast, partial(self._change, paid.names), throws_for)
        return _merged(after)

    def _paid(self, cast: Cast) -> Scope | None:
        """The scope in which its price was paid on a copy, if it was."""
        about = _at(*understudy(self.about, cast))

        def paying() -> Resolving[bool]:
            if self.trigger.if_ and not self.trigger.if_.of(about):
                return False
            # Whoever weighs how much to pay looks at what it buys.
            buying = replace(about, rest=self.trigger.do[len(self.price) :])
            return (yield from is_taken_up(self.trigger, about)) and (yield from run(self.price, buying))

        if isinstance(is_paid := until_a_roll(paying(), self.answer), Roll):
            raise Uncountable
        return about if is_paid else None

    def _without_what_is_rerolled(self, cast: Cast) -> Cast:
        step = self.changes[0]
        if not (isinstance(step.verb, Dice) and step.verb.reroll and not step.verb.count and not step.if_):
            return cast
        return replace(cast, faces=[]) if step.verb.reroll == "attack" else replace(cast, guard_faces=[])

    def _change(self, names: dict[str, Any], cast: Cast) -> Resolving[None]:
        tweaks = len(cast.tweaks)
        yield from run(self.changes, replace(_at(self.about, cast), names=names))
        if len(cast.tweaks) > tweaks:
            reckon(self.scope, cast)


def _at(about: Scope, cast: Cast) -> Scope:
    return replace(about, cast=cast, moment=moment_of("rolled", cast))
