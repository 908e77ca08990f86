"""Runs steps, and fires the triggers that answer a moment.

Triggers fire by their `order`, lowest first; within one order the subject's own come first, then other
fighters' in the order that they joined the battle, then those of terrain, fields and weather. A trigger
that is under way cannot set itself off.
"""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from rules.battle.battle import Battle
from rules.battle.choices import Confirm
from rules.battle.events import Triggered
from rules.battle.fighter import Fighter
from rules.battle.hooks import bind, has
from rules.battle.index import Hook, hooks_for
from rules.battle.runaway import Runaway, resolving
from rules.battle.wholes import whole_of
from rules.effects.definitions import Limit, Modifier, Step, Trigger
from rules.effects.scope import Moment, Resolving, Scope

__all__ = [
    "Runaway",
    "answer_attacks",
    "answering",
    "fire",
    "hindrance",
    "is_taken_up",
    "limit_key",
    "performers",
    "run",
    "run_through",
    "sole_holder",
    "within_limit",
]

_FALLEN = "has fallen"
_MOVEMENT = ("moving", "leaving", "enters", "passes", "moved")


def within_limit(battle: Battle, limit: Limit | None, key: str) -> bool:
    return limit is None or battle.tally(limit.per, key) < limit.times


def limit_key(limit: Limit | None, name: str, owner: Fighter, other: Fighter | None = None) -> str:
    if limit is None:
        return ""
    return f"{name} {'' if limit.shared else owner.soul} {other.id if limit.each and other else ''}"


def fell(fighter: Fighter) -> str:
    """The tally of its falls into a chasm."""
    return f"fell {fighter.id}"


def run(steps: tuple[Step, ...], scope: Scope) -> Resolving[bool]:
    """Run steps in order, and say whether they ran to their end.

    One who falls into a chasm on the way does nothing more to others, or to the ground.
    """
    after, me, was_in_play = scope.rest, scope.me, scope.me.in_play
    finished = True
    for index, step in enumerate(steps):
        if scope.battle.result:
            break
        if not me.in_play:
            if was_in_play and scope.battle.tally("action", fell(me)):
                scope.names[_FALLEN] = me.id
            if scope.names.get(_FALLEN) == me.id and step.verb.reaches_out and not step.by:
                continue
        scope.rest = steps[index + 1 :] + after
        if not (yield from _run_step(step, scope)):
            finished = False
            break
    scope.rest = after
    return finished


def performers(step: Step, scope: Scope) -> Iterator[Scope]:
    """The scope of each separate run of a step. The plain case is `scope` itself, so what it binds lasts."""
    if step.by:
        for fighter in step.by.of(scope):
            if isinstance(fighter, Fighter) and fighter.in_play:
                scope.names["leader"] = (scope.me,)
                yield replace(scope, me=fighter, chooser=scope.seat if not fighter.takes_turns else None)
    elif step.if_ and "target" in step.if_.mentions:
        for target in scope.targets:
            yield scope.on(target)
    else:
        yield scope


def _run_step(step: Step, scope: Scope) -> Resolving[bool]:
    if step.by:
        scope.names["obeyed"] = 0
    for inner in performers(step, scope):
        goes = step.if_ is None or bool(step.if_.of(inner))
        if goes and step.may:
            goes = not step.verb.hindrance(replace(inner, rest=())) and (
                yield from _confirm((step,), inner, reaction=False)
            )
        if not goes:
            if step.else_ and not (yield from run(step.else_, inner)):
                return False
        elif (yield from step.verb.run(inner)) is False and inner is scope:
            return False
    return True


def hindrance(steps: tuple[Step, ...], scope: Scope) -> str | None:
    """Why the first of the steps that would run could do nothing."""
    for index, step in enumerate(steps):
        if step.may:
            continue
        for inner in performers(step, replace(scope, rest=steps[index + 1 :])):
            if step.if_ is None or step.if_.of(inner):
                reason = step.verb.hindrance(inner)
            elif step.else_:
                reason = hindrance(step.else_, inner)
            else:
                continue
            if reason is None or not step.by:
                return reason
    return None if not steps or any(step.may for step in steps) else "it would do nothing"


def _confirm(steps: tuple[Step, ...], scope: Scope, reaction: bool) -> Resolving[bool]:
    battle = scope.battle
    bearing = scope.held.key if scope.held else ""
    key = bearing if reaction else scope.action or bearing
    name = battle.content.condition(key).name if reaction else battle.cause
    answer: bool = yield Confirm(by=scope.seat, prompt=name, key=key, steps=steps, reaction=reaction, scope=scope)
    return answer


def run_through(steps: tuple[Step, ...], scope: Scope) -> Resolving[bool]:
    """Run all of an action or a trigger, and then whatever answers its attacks."""
    finished = yield from run(steps, scope)
    yield from answer_attacks(scope)
    return finished


def answer_attacks(scope: Scope) -> Resolving[None]:
    """Reactions to an attack wait for the steps that follow from it, so that a dodge cannot undo a push."""
    attack, scope.attacks.unanswered = scope.attacks.unanswered, None
    if attack:
        for cast in attack.casts:
            if cast.target:
                moment = Moment("attacked", cast.target, attack.attacker, cast.damage, attack.words, None, attack, cast)
                yield from fire(scope.battle, moment)
        yield from fire(scope.battle, Moment("after-attack", attack.attacker, words=attack.words, attack=attack))


def fire(battle: Battle, moment: Moment, also: list[Hook] | None = None) -> Resolving[Moment]:
    hooks = hooks_for(battle, moment.when, moment.subject)
    if also:
        hooks = (*also, *hooks)
    if hooks:
        fired: set[tuple[int, str, str | None]] = set()
        triggers = [(hook, hook.rule) for hook in hooks if isinstance(hook.rule, Trigger)]
        for hook, trigger in sorted(triggers, key=lambda pair: pair[1].order):
            for scope in _scopes(battle, hook, trigger, moment, bool(also and hook in also), battle.heeds):
                if (firing := (id(trigger), scope.me.soul, _own_giver(hook))) not in fired:
                    fired.add(firing)
                    yield from _set_off(hook, trigger, scope, moment)
    return moment


def _own_giver(hook: Hook) -> str | None:
    return hook.held.source if hook.condition.per_giver else None


def answering(
    battle: Battle, moment: Moment, among: Iterable[Hook] | None = None, whatever_its_test: bool = False
) -> Iterator[tuple[Trigger, Scope]]:
    """Each trigger that the moment would set off, with its scope. Nothing is fired."""
    for hook in hooks_for(battle, moment.when, moment.subject) if among is None else among:
        if isinstance(trigger := hook.rule, Trigger) and trigger not in hook.condition.until:
            tried = replace(trigger, if_=None) if whatever_its_test else trigger
            for scope in _scopes(battle, hook, tried, moment):
                if within_limit(battle, trigger.limit, _count_key(hook, trigger, scope, moment)):
                    yield trigger, scope


def _count_key(hook: Hook, trigger: Trigger, scope: Scope, moment: Moment) -> str:
    if trigger.limit is None:
        return ""
    bearer, name = scope.me, f"{hook.condition.key} {hook.condition.triggers.index(trigger)}"
    other = moment.other if moment.subject is bearer else moment.subject
    return limit_key(trigger.limit, name, bearer, other and whole_of(scope.battle, other))


def _scopes(
    battle: Battle,
    hook: Hook,
    trigger: Trigger,
    moment: Moment,
    parting: bool = False,
    heeds: Callable[[Hook, Fighter], bool] | None = None,
) -> Iterator[Scope]:
    """The scope of each fighter for whom the trigger fires."""
    if trigger.of and not any(word in moment.words for word in trigger.of):
        return
    if moment.when in _MOVEMENT and moment.words[0] not in trigger.moves:
        return
    if hook.bearer and not hook.via:
        bearer = battle[hook.bearer]
        held = hook.held if parting else bearer.held(hook.held.key, _own_giver(hook))
        hook, bearers = replace(hook, held=held or hook.held), [bearer] if held else []
    elif holder := sole_holder(hook):
        bearers = [battle[holder]] if battle[holder].in_play or not (trigger.who or trigger.by) else []
    else:
        bearers = battle.in_play() if trigger.who or trigger.by or not moment.subject else [moment.subject]
    for wanted, party in ((trigger.who, moment.subject), (trigger.by, moment.other)):
        if wanted and wanted.tree.op == "self":
            bearers = [party] if party in bearers else []
    for bearer in bearers:
        present = bearer.in_play or _answers_from_afar(bearer, trigger, moment)
        if moment.cancelled or battle.result or not (present or parting):
            continue
        if (heeds and not heeds(hook, bearer)) or _is_under_way(battle, trigger, bearer):
            continue
        scope = bind(hook, bearer, _about(battle, bearer, moment))
        if scope and _matches(trigger, scope, moment):
            yield scope


def _is_under_way(battle: Battle, trigger: Trigger, bearer: Fighter) -> bool:
    return any(rule is trigger and owner == bearer.id for rule, owner, _ in battle.resolving)


def _answers_from_afar(bearer: Fighter, trigger: Trigger, moment: Moment) -> bool:
    """Whether the trigger fires though its bearer is out of play."""
    if bearer is moment.subject:
        return bearer.is_standing or moment.when == "defeated"
    return bearer.is_standing and trigger.away


def sole_holder(hook: Hook) -> str | None:
    """Who alone can have a granted condition, where no aura hands it on."""
    while hook.via:
        hook = hook.via
        if isinstance(hook.rule, Modifier) and hook.rule.for_:
            return None
    return hook.bearer


def _about(battle: Battle, bearer: Fighter, moment: Moment) -> Scope:
    if moment.attack and moment.when not in ("suffering", "losing-hp", "hurt", "downed", "falling", "defeated"):
        targets = tuple(moment.attack.targets) if moment.other is None else (moment.subject,)
    else:
        targets = (moment.other if moment.subject is bearer else moment.subject,)
    return Scope(
        battle,
        bearer,
        tuple(target for target in targets if target is not None),
        names=dict(moment.names or ()),
        moment=moment,
        attack=moment.attack,
        cast=moment.cast,
    )


def _matches(trigger: Trigger, scope: Scope, moment: Moment) -> bool:
    for wanted, party in ((trigger.who, moment.subject), (trigger.by, moment.other)):
        if wanted and (party is None or not wanted.includes(scope.about(party), party)):
            return False
    return trigger.if_ is None or bool(trigger.if_.of(scope))


def is_taken_up(trigger: Trigger, scope: Scope) -> Resolving[bool]:
    return not trigger.may or (not hindrance(trigger.do, scope) and (yield from _confirm(trigger.do, scope, True)))


def _is_upkeep(hook: Hook, trigger: Trigger, scope: Scope) -> bool:
    if trigger.when == "gained" and trigger.of == (hook.condition.key,):
        return all(step.verb.word == "remove" for step in trigger.do)
    return all(step.verb.only_takes_note(scope) for step in trigger.do)


def _set_off(hook: Hook, trigger: Trigger, scope: Scope, moment: Moment) -> Resolving[None]:
    battle, bearer, condition = scope.battle, scope.me, hook.condition
    if trigger in condition.until:
        from rules.battle.conditions import remove  # Losing a condition is itself a moment.

        yield from remove(battle, bearer, condition.key, expired=True, only=scope.held if condition.per_giver else None)
        return
    key = _count_key(hook, trigger, scope, moment)
    is_a_rider = trigger.rider or (moment.when == "struck" and moment.other is bearer)
    if not within_limit(battle, trigger.limit, key) or (is_a_rider and has(battle, bearer, "bare-attack")):
        return
    with resolving(battle, trigger, bearer, condition.name):
        if not (yield from is_taken_up(trigger, scope)):
            return
        battle.emit(Triggered(who=bearer.id, condition=condition.key, is_upkeep=_is_upkeep(hook, trigger, scope)))
        if (yield from run_through(trigger.do, scope)) and trigger.limit:
            battle.count(trigger.limit.per, key)
