"""The checks of a drill."""

from contextlib import closing, suppress
from typing import Any

from rules.battle.abilities import ability, beats
from rules.battle.battle import Battle
from rules.battle.choices import Choice, Confirm, Pick, Roll
from rules.battle.courses import Rolling
from rules.battle.fighter import Fighter
from rules.battle.foresight import mixed
from rules.battle.reach import Gaze
from rules.battle.rehearsal import Supposed
from rules.battle.sequels import Sequels
from rules.battle.ways import plan_walk
from rules.board.areas import Origin, burst
from rules.board.paths import ANY_DISTANCE
from rules.board.squares import footprint, name_of
from rules.effects.aim import Aiming
from rules.effects.scope import ONE, Scope, fixed
from rules.effects.targets import Aim
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.words import ABILITIES, short
from rules.files.drills import DrillStep, Expected
from rules.files.faults import remedy
from rules.files.library import Library
from rules.pausing import Pausing, at_once

_TOLERANCE = 1e-6


class Failed(Exception):
    """What was expected, and what was got."""


def find_fighter(battle: Battle, name: str) -> Fighter:
    if name not in battle.fighters:
        raise Failed(f"expected a fighter named '{name}', got none; {remedy(name, battle.fighters)}")
    return battle[name]


def find_condition(battle: Battle, library: Library, word: str, bearer: Fighter) -> str:
    """A condition's key from its own name, among the entries of those in the battle."""
    everyone = (bearer, *battle.fighters.values())
    keys = [key for each in everyone for key in (each.kind, *each.techniques, *(held.key for held in each.conditions))]
    owners = dict.fromkeys((*(key.partition("/")[0] for key in keys), "consumables", "anting-anting"))
    found = (library.resolve("condition", word, owner) for owner in owners)
    if key := max(filter(None, found), key=lambda key: (bool(bearer.held(key)), "/" in key), default=None):
        return key
    known = (each for owner in owners for each in library.words("condition", owner))
    raise Failed(f"expected a condition named '{word}', got none; {remedy(word, known)}")


def attack_for(step: DrillStep) -> MakeAttack:
    reach = None if step.range is None and step.reach == "melee" else fixed(step.range or 1)
    aim = Aim(any=ONE, range=reach)
    return MakeAttack(target=aim, reach=step.reach, element=step.element, ability=step.ability, with_=step.with_)


def _same(what: str, expected: Any, got: Any) -> None:
    if expected != got:
        raise Failed(f"expected {what} {_shown(expected)}, got {_shown(got)}")


def _shown(value: Any) -> str:
    """As YAML would have it."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value).replace("'", "")


def _names(squares: Any) -> list[str]:
    return [name_of(square) for square in sorted(squares)]


def _present(battle: Battle, fighter: Fighter, key: str) -> Any:
    """What a key under `expect` is compared with."""
    match key:
        case "beats":
            return beats(battle, fighter)
        case "critical":
            return fighter.is_critical
        case "type":
            return fighter.kind
        case "statuses":
            conditions = (battle.content.condition(held.key) for held in fighter.conditions)
            return {short(each.key): fighter.stacks(each.key) for each in conditions if each.sort in ("boon", "bane")}
    return ability(battle, fighter, key) if key in ABILITIES else getattr(fighter, key)


def _expect(battle: Battle, library: Library, fighter: Fighter, expected: Expected) -> None:
    if expected.at is not None:
        place = name_of(expected.at[0]) if expected.at else None
        _same(f"{fighter.id} at", place, name_of(fighter.at) if fighter.in_play else None)
    for key in expected.__struct_fields__:
        if key not in ("at", "conditions") and (wanted := getattr(expected, key)) is not None:
            _same(f"{fighter.id} {key.replace('_', '-')}", wanted, _present(battle, fighter, key))
    for word, stacks in expected.conditions.items():
        _same(f"{fighter.id} {word}", stacks, fighter.stacks(find_condition(battle, library, word, fighter)))


def _cost(battle: Battle, fighter: Fighter, goal: int) -> int | None:
    walk = plan_walk(battle, fighter, "stride", ANY_DISTANCE)
    stays = walk.can_stay(goal) and not all(map(battle.board.is_chasm, footprint(goal, fighter.span)))
    return walk.costs.get(goal) if stays else None


def _damage_odds(battle: Battle, verb: MakeAttack, by: str, target: str) -> Pausing[tuple[float, ...]]:
    """Nobody takes up an offer or spends a Token."""

    def answer(choice: Choice) -> Any:
        if isinstance(choice, Pick):
            return target if target in choice.options else choice.options[0]
        return False if isinstance(choice, Confirm) else None

    def attack() -> Rolling:
        twin, given = battle.copy(), None
        with closing(verb.run(Scope(twin, twin[by]))) as resolving, suppress(StopIteration):
            while choice := resolving.send(given):
                given = (yield choice) if isinstance(choice, Roll) else answer(choice)
        return ()

    sequels = Sequels(attack, Supposed(answer))
    foreseen = (yield from sequels.survey()) or (yield from sequels.follow())
    if foreseen:
        chances = next((each for blow, each in foreseen.chances.items() if blow[0] == by), mixed(()))
        if not chances.uncounted:
            return chances.damage
    raise Failed("expected odds that can be counted, got dice that could fall in too many ways")


def _odds(battle: Battle, step: DrillStep, by: Fighter) -> None:
    target, verb, scope = find_fighter(battle, step.odds), attack_for(step), Scope(battle, by)
    assert verb.target and isinstance(step.is_, dict)
    if verb.hindrance(scope) or target not in Aiming(verb.target, scope, verb.declare(scope)).first_picks():
        raise Failed("expected a legal attack, got one that the rules refuse")
    odds = dict(enumerate(at_once(_damage_odds(battle, verb, by.id, target.id))))
    if any(abs(odds.get(damage, 0) - step.is_.get(damage, 0)) > _TOLERANCE for damage in (*odds, *step.is_)):
        _same("odds", step.is_, {damage: round(chance, 7) for damage, chance in odds.items() if chance})


def check(battle: Battle, library: Library, step: DrillStep) -> None:
    board = battle.board
    for name, expected in (step.expect or {}).items():
        _expect(battle, library, find_fighter(battle, name), expected)
    if any(square is not None and square not in board for square in (step.square, step.origin)):
        raise Failed("expected a square on the map, got one off it")
    if (square := step.square) is not None:
        field = short(battle.fields[square].key) if square in battle.fields else "none"
        terrain = None if step.terrain is None else sorted(set(step.terrain))
        for what, wanted, got in (
            ("terrain", terrain, sorted(board.terrain_at(square))),
            ("elevation", step.elevation, board.top(square)),
            ("field", step.field_, field),
        ):
            if wanted is not None:
                _same(f"{name_of(square)} {what}", wanted, got)
    elif step.burst is not None and step.origin is not None:
        reached = burst(Origin.at(board, step.origin), step.burst).squares(board)
        _same("the burst on", _names(step.is_), _names(reached))
    elif step.wall:
        _same("a Durability of", step.is_, {**board.ladders, **board.walls}.get(step.wall.between, 0))
    elif step.weather:
        _same("the weather to be", step.weather, short(battle.weather))
    elif step.result:
        _same("the result to be", step.result, battle.result or "none")
    elif step.by:
        _check_by(battle, step, find_fighter(battle, step.by))


def _check_by(battle: Battle, step: DrillStep, by: Fighter) -> None:
    if step.cost is not None:
        _same(f"the cost of {name_of(step.cost)} to be", step.is_, _cost(battle, by, step.cost) if by.in_play else None)
    elif step.odds:
        _odds(battle, step, by)
    elif step.sees or step.cover:
        target = find_fighter(battle, step.sees or step.cover)
        gaze = Gaze(battle, by)
        got = by.in_play and target.in_play and (gaze.sees if step.sees else gaze.finds_covered)(target)
        _same(f"{step.kind} to be", step.is_, got)
