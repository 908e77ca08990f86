"""What looking ahead at a Cast rests on: a copy to try it on, and knowing who would answer it unasked."""

from collections.abc import Callable, Iterator
from itertools import filterfalse
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.battle import Battle
from rules.battle.choices import Choice
from rules.battle.fighter import Fighter
from rules.battle.index import Hook, hooks_for
from rules.battle.triggers import answering, sole_holder
from rules.effects.definitions import Trigger
from rules.effects.scope import Attacks, Moment, Scope
from rules.effects.verbs.conditions import Spend

TOKENS = "thunderbolt-tokens"


def understudy(scope: Scope, cast: Cast) -> tuple[Scope, Cast]:
    """The same Cast in a copy of the battle."""
    twin = scope.battle.copy()

    def in_twin(part: Any) -> Any:
        if isinstance(part, Fighter):
            return twin[part.id]
        return type(part)(map(in_twin, part)) if type(part) in (tuple, list) else part

    was = cast.attack
    attack = replace(was, attacker=in_twin(was.attacker), origin=in_twin(was.origin), targets=in_twin(was.targets))
    cast = replace(cast, attack=attack, target=in_twin(cast.target), tweaks=list(cast.tweaks))
    attack.casts, attack.tweaks = [cast], list(was.tweaks)
    names = {name: in_twin(value) for name, value in scope.names.items()}
    me, targets = in_twin(scope.me), in_twin(scope.targets)
    return replace(scope, battle=twin, me=me, targets=targets, names=names, attack=attack, attacks=Attacks()), cast


class Supposed(NamedTuple):
    """How everyone is taken to answer. The table takes up only the offers for which it has a standing answer."""

    answer: Callable[[Choice], Any]
    standing: frozenset[str] = frozenset()
    """The keys of those conditions, and `TOKENS` if it spends them."""
    runs_itself: Callable[[Fighter], bool] = lambda fighter: fighter.team == "enemy"

    def tokens_of(self, fighter: Fighter | None) -> int:
        """Those that could be spent unasked."""
        return fighter.thunderbolts if fighter and (self.runs_itself(fighter) or TOKENS in self.standing) else 0

    def declines(self, hook: Hook, bearer: Fighter) -> bool:
        """Whether it is a reaction that would be passed up, and so need not be offered."""
        is_a_reaction = isinstance(hook.rule, Trigger) and hook.rule.may and hook.rule not in hook.condition.until
        return is_a_reaction and self._would_be_asked(hook, bearer)

    def _would_be_asked(self, hook: Hook, bearer: Fighter) -> bool:
        return hook.held.key not in self.standing and not self.runs_itself(bearer)

    def hooks(self, battle: Battle, when: str, subject: Fighter | None) -> list[Hook]:
        def is_declined(hook: Hook) -> bool:
            if not (isinstance(hook.rule, Trigger) and _can_be_declined(hook.rule)):
                return False
            return (holder := sole_holder(hook)) is not None and self._would_be_asked(hook, battle[holder])

        return list(filterfalse(is_declined, hooks_for(battle, when, subject)))

    def unasked(
        self, battle: Battle, moment: Moment, whatever_its_test: bool = False
    ) -> Iterator[tuple[Trigger, Scope]]:
        """What would answer the moment."""
        return answering(battle, moment, self.hooks(battle, moment.when, moment.subject), whatever_its_test)


def _can_be_declined(trigger: Trigger) -> bool:
    return trigger.may or any(isinstance(step.verb, Spend) and step.verb.least.fixed == 0 for step in trigger.do[:1])


def name_of(scope: Scope) -> str:
    """Of the condition whose trigger it is."""
    return scope.battle.content.condition(scope.held.key).name if scope.held else scope.me.name
