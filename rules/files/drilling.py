"""Runs a drill through the same rules as a battle."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from rules.battle import actions, fulmination, rhythm
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Refused, Roll, resolve
from rules.battle.conditions import hold, new_held
from rules.battle.events import Event
from rules.battle.fighter import Fighter, Held
from rules.battle.forcing import force_along, plan_shove
from rules.battle.harm import deal_hits, has_room
from rules.battle.hooks import versions
from rules.battle.muster import Kadungganan, Recruit, enlist, resize, welcome
from rules.battle.runaway import Runaway
from rules.board.shoves import Force
from rules.board.squares import name_of
from rules.effects.definitions import Action, Step, Verb
from rules.effects.scope import Resolving, fixed
from rules.effects.verbs.movement import Rush, Stride, Teleport
from rules.effects.words import ABILITIES, short
from rules.files.drill_answers import Script
from rules.files.drill_checks import Failed, attack_for, check, find_condition, find_fighter
from rules.files.drills import MOVES, Drill, Drilled, DrillStep
from rules.files.faults import remedy
from rules.files.library import Library
from rules.files.nodes import as_word
from rules.files.staging import set_out
from rules.gambits.autopilot import Autopilot

_PLAIN_HP, _PLAIN_ABILITY = 10, 3
_FORCES: dict[str, Force] = {force: force for force in get_args(Force)}


def run_drill(drill: Drill, library: Library, listener: Callable[[Event], object] | None = None) -> str | None:
    """Why the drill fails, or None if it passes."""
    number = 0
    try:
        run = Run(drill, library, listener)
        for step in drill.steps:
            number += 1
            run.take(step)
    except (Failed, LookupError, Runaway) as failure:
        return f"{failure.args[0]} (step {number})" if number else str(failure.args[0])
    left = [f"{len(faces)} d{sides}" for sides, faces in run.dice.items() if faces]
    return f"expected every die to be rolled, got {' and '.join(left)} left over" if left else None


def _muster(battle: Battle, name: str, spec: Drilled) -> Fighter:
    if spec.discipline:
        techniques = (
            tuple(battle.content.discipline(spec.discipline).techniques) if spec.techniques is None else spec.techniques
        )
        sheet = Kadungganan(
            name=name,
            discipline=spec.discipline,
            techniques=techniques,
            enlightenment=spec.enlightenment,
            picks=spec.picks,
        )
        fighter = welcome(battle, sheet, name)
    elif spec.type:
        recruit = Recruit(
            type=spec.type, id=name, name=name, rank=spec.rank, templates=spec.templates, picks=spec.picks
        )
        fighter = enlist(battle, recruit, spec.side, spec.arc, battle.fighters.get(spec.owner))
    else:
        fighter = Fighter(id=name, name=name, team=spec.side, abilities=dict.fromkeys(ABILITIES, _PLAIN_ABILITY))
        fighter.role = "kadungganan" if spec.side == "kadungganan" else "npc"
        fighter.rank = spec.rank or "standard"
        known = [battle.content.technique(key) for key in spec.techniques or ()]
        fighter.techniques = tuple(technique.key for technique in known)
        for passive in filter(None, (technique.passive for technique in known)):
            hold(battle, fighter, Held(passive))
        battle.add(fighter)
    return fighter


def _set_numbers(fighter: Fighter, spec: Drilled) -> None:
    fighter.team, fighter.owner, fighter.phase = spec.side, spec.owner or None, spec.phase or 1
    fighter.abilities = fighter.abilities | {
        key: getattr(spec, key) for key in ABILITIES if getattr(spec, key) is not None
    }
    usual = fighter.max_hp if spec.discipline or spec.type else _PLAIN_HP
    fighter.max_hp = spec.max_hp or max(usual, spec.hp or 0)
    unhurt = fighter.max_hp if spec.type else usual
    fighter.hp = min(fighter.max_hp, unhurt if spec.hp is None else spec.hp)
    fighter.block, fighter.defends, fighter.thunderbolts = spec.block or 0, spec.defends or 0, spec.thunderbolts or 0
    if spec.size:
        resize(fighter, spec.size)


def _afflict(battle: Battle, library: Library, fighter: Fighter, spec: Drilled) -> None:
    provoked = {"provoke": 1} if spec.provoked_by else {}
    for word, stacks in (provoked | (spec.statuses or {}) | spec.conditions).items():
        source = battle.fighters.get(spec.provoked_by if word == "provoke" else spec.given_by)
        key = find_condition(battle, library, word, fighter)
        hold(battle, fighter, new_held(battle, key, stacks, source, None))
    lasting = [f"{element}-{state}" for state in ("vulnerability", "conditioning") for element in getattr(spec, state)]
    for key in (*lasting, *(f"anting-anting/{name}" for name in spec.anting_anting)):
        hold(battle, fighter, Held(key))


def position_of(drill: Drill, library: Library) -> Battle:
    battle = set_out(drill.map, library)
    battle.rhythm.strike, battle.rhythm.open, battle.satchel = drill.strike, True, drill.consumables
    # A Chief's HP counts the Kadungganan, and a summon has its summoner's abilities.
    for name, spec in sorted(drill.fighters.items(), key=lambda pair: (bool(pair[1].owner), bool(pair[1].type))):
        _set_numbers(_muster(battle, name, spec), spec)
    battle.fighters = {name: battle[name] for name in (*drill.fighters, *battle.fighters)}
    for name, spec in drill.fighters.items():
        fighter = battle[name]
        battle.place(fighter, spec.at)
        if any(square not in battle.board for square in fighter.squares) or (
            battle.board.is_open(spec.at) and fighter.span == (1, 1) and not has_room(battle, fighter, spec.at)
        ):
            raise Failed(f"expected room for {name} on {name_of(spec.at)}, got none")
        _afflict(battle, library, fighter, spec)
    return battle


def _id_from(name: str) -> str:
    return re.sub(r"[^\w-]", "", as_word(name))


class Run:
    def __init__(self, drill: Drill, library: Library, listener: Callable[[Event], object] | None) -> None:
        self.library, self.listener = library, listener
        self.battle = position_of(drill, library)
        self.dice = {sides: deque(faces) for sides, faces in drill.dice.items()}
        self.started = ""
        """Who is between `start` and `end`, even if an action has ended its Fulmination early."""
        self.band: set[str] = set()
        """The Minions that have Fulminated on the Gambit Die last rolled for them."""

    def take(self, step: DrillStep, guess: int = 0) -> None:
        if step.kind not in MOVES:
            check(self.battle, self.library, step)
            return
        for name in step.tokens:
            find_fighter(self.battle, name)
        before = self.battle.copy(), {sides: deque(faces) for sides, faces in self.dice.items()}
        self.battle.listener = self.listener
        self.battle.tallies.pop("action", None)
        script = Script(step, self.battle, guess)
        try:
            resolve(self._move(step, script), partial(self._answer, step, script))
            script.finish()
        except Refused as refusal:
            self.battle, self.dice = before
            if script.has_more_to_try:
                self.take(step, guess + 1)
            elif not step.refused:
                raise Failed(f"expected the step to be allowed, got a refusal: {refusal}") from None
            return
        except Failed:
            if not step.refused:
                raise
        if step.refused:
            raise Failed("expected a refusal, got none")

    def _answer(self, step: DrillStep, script: Script, choice: Choice) -> Any:
        if isinstance(choice, Roll):
            queue = self.dice.get(choice.sides, deque())
            if len(queue) < choice.count:
                raise Failed(
                    f"expected {len(queue)} more d{choice.sides}, got a roll of {choice.count} for {choice.prompt}"
                )
            return [queue.popleft() for _ in range(choice.count)]
        if step.gambit and choice.by and choice.by.team == self.battle[step.gambit].team and not script.has_say(choice):
            return Autopilot().answer(choice)
        return script.answer(choice)

    def _move(self, step: DrillStep, script: Script) -> Resolving[None]:
        battle, kind = self.battle, step.kind
        if step.begin:
            if step.begin == "battle":
                battle.rhythm.strike = 0
            yield from rhythm.begin_strike(battle)
            return
        if step.finish:
            yield from rhythm.end_strike(battle) if step.finish == "strike" else rhythm.end_battle(battle)
            return
        fighter = find_fighter(battle, step.by if kind == "use" else getattr(step, kind))
        by = find_fighter(battle, step.by) if step.by else None
        if kind in ("start", "end", "gambit"):
            yield from self._fulminate(kind, fighter)
        elif not fighter.in_play or (by and not by.in_play):
            raise Refused("that fighter is out of play")
        elif kind in ("hits", "true_hits"):
            yield from deal_hits(battle, fighter, step.count or 0, by, *(["true"] if step.true_hits else []))
        elif by and kind in _FORCES:
            shove = plan_shove(battle, fighter, _FORCES[kind], step.squares or 0, by.squares)
            path = (step.path or ()) if step.toward is None else shove.toward(step.toward)
            if fault := shove.fault(path):
                raise Refused(fault)
            yield from force_along(battle, fighter, by, shove, path)
        else:
            yield from self._act(by or fighter, self._action_for(step, script, fighter), step)
        # One that has fallen into a chasm waits for its `end`, as it would have.
        if battle.turn and battle.turn.over and not battle[battle.turn.who].returns:
            yield from fulmination.end(battle, battle[battle.turn.who])

    def _fulminate(self, kind: str, fighter: Fighter) -> Resolving[None]:
        battle = self.battle
        if kind == "end":
            ended_early = self.started == fighter.id and not battle.turn
            self.started = ""
            if not ended_early:
                yield from fulmination.end(battle, fighter)
            return
        if not fighter.is_standing:
            raise Refused(f"{fighter.name} is Defeated")
        if kind == "gambit" and not fighter.self_running:
            raise Refused(f"{fighter.name} has no Gambits")
        self.started = fighter.id if kind == "start" else ""
        if kind == "gambit" and fighter.rank == "minion":
            self._join_band(fighter)
        yield from fulmination.begin(battle, fighter)
        while kind == "gambit" and battle.turn and not battle.result:
            battle.tallies.pop("action", None)
            yield from fulmination.carry_on(battle)

    def _join_band(self, fighter: Fighter) -> None:
        """Minions of a type share a Gambit Die until one of them goes again."""
        state = self.battle.rhythm
        if fighter.id in self.band or not state.shared or state.shared[0] != fighter.kind:
            state.shared, self.band = None, set()
        self.band.add(fighter.id)

    def _action_for(self, step: DrillStep, script: Script, fighter: Fighter) -> Action:
        def action(verb: Verb, beats: int, answer: Any) -> Action:
            script.insist(answer)
            return Action(key=step.kind, name=step.kind.capitalize(), beats=beats, do=(Step(verb=verb),))

        if step.attack:
            return action(attack_for(step), 1, fighter.id)
        if step.stride:
            return action(Stride(), 1, step.path)
        if step.rush:
            return action(Rush(squares=fixed(step.squares or 0)), 0, step.path)
        if step.teleport:
            verb = Teleport(squares=fixed(step.squares or 0))
            if step.to not in verb.options(fighter, actions.scope_for(self.battle, fighter, Action())):
                raise Refused("that is not a free square within reach")
            return action(verb, 0, step.to)
        known = self._known_to(fighter)
        if step.use not in known:
            raise Refused(f"{fighter.name} has no action '{step.use}'; {remedy(step.use, known)}")
        return self.library.action(known[step.use])

    def _known_to(self, fighter: Fighter) -> dict[str, str]:
        """Its actions by their ids and by their printed names. Of namesakes, the one in its Phase's table is meant."""
        battle, action = self.battle, self.library.action
        keys = [deed.action for deed in reversed(actions.deeds_of(battle, fighter))]
        basic = [key for key in self.library.names("basic-actions") if key != actions.VIOLENCE]
        known = {_id_from(action(key).name): key for key in keys}
        known |= {key: versions(battle, fighter, [key])[0] for key in basic} | {short(key): key for key in keys}
        table = fulmination.gambits_of(battle, fighter)
        printed = {key for row in table.rows.values() for step in row for key in step} if table else set()
        for key in filter(printed.__contains__, keys):
            if known.get(name := _id_from(action(key).name)) not in (*printed, *fighter.violences):
                known[name] = key
        if fighter.violences:
            known[actions.VIOLENCE] = fighter.violences[0]
        return known

    def _act(self, fighter: Fighter, action: Action, step: DrillStep) -> Resolving[None]:
        free = self.started != fighter.id
        if reason := actions.why_not(self.battle, fighter, action, step.upgrades, free):
            raise Refused(reason)
        yield from actions.take(self.battle, fighter, action, step.upgrades, free)
