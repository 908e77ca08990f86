"""Terms that keep part of a group. Any group is also a test, which holds when it is not empty."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from msgspec.structs import replace

from rules.battle.attack import carries, reach_of
from rules.battle.fighter import Fighter
from rules.battle.hooks import has, has_condition
from rules.battle.reach import (
    Gaze,
    Thing,
    apart,
    flanks,
    in_burst,
    in_range,
    is_adjacent,
    is_close,
    level_of,
    squares_of,
)
from rules.battle.ways import bound_to
from rules.board.board import Terrain
from rules.board.sight import sees
from rules.effects.definitions import parts_of
from rules.effects.scope import Scope, Things
from rules.effects.terms.registry import fighters_in, term
from rules.effects.words import Element, Might, Reach

Keep = Callable[..., object]


def keeps(name: str, takes: str, phrase: str, fighters_only: bool = False) -> Callable[[Keep], Keep]:
    """Declare a filter from its test of one thing."""

    def declare(keep: Keep) -> Keep:
        def work(scope: Scope, things: Things, *arguments: Any) -> Things:
            among = fighters_in(things) if fighters_only else things
            return tuple([thing for thing in among if keep(scope, thing, *arguments)])

        term(name, f"group, {takes} -> filter", phrase)(work)
        return keep

    return declare


keeps("where", "each test", "{1}")(lambda scope, thing, test: test(scope.about(thing)))
keeps("among", "group", "is among {1}")(lambda scope, thing, others: thing in others)
keeps("staggered", "", "is Staggered", True)(lambda scope, fighter: fighter.is_staggered)
keeps("critical", "", "is Critical", True)(lambda scope, fighter: fighter.is_critical)
keeps("unhurt", "", "is at full HP", True)(lambda scope, fighter: fighter.hp == fighter.max_hp)
keeps("felled-by", "number", "would be left with no HP by {1}", True)(
    lambda scope, fighter, damage: damage >= fighter.block + max(1, fighter.hp)
)
keeps("defeated", "", "is Defeated", True)(lambda scope, fighter: fighter.defeated)
keeps("in-play", "", "is in play", True)(lambda scope, fighter: fighter.in_play)
keeps("has", "condition or sort", "has {1}", True)(
    lambda scope, fighter, word: has_condition(scope.battle, fighter, word)
)
keeps("is-granted", "switch", "{1}", True)(lambda scope, fighter, switch: has(scope.battle, fighter, switch))
keeps("lit", "", "is in a light")(lambda scope, thing: not scope.battle.board.lit.isdisjoint(squares_of(thing)))
keeps("roofed", "", "is under a roof")(lambda scope, thing: scope.battle.board.roofs.issuperset(squares_of(thing)))


@term("is", "group, word -> filter", "is {1}")
def _is(scope: Scope, things: Things, word: str) -> Things:
    return tuple(
        [each for each in fighters_in(things) if word in each.tags or word in (each.role, each.rank, each.style)]
    )


@term("has-from", "group, condition or sort, group? -> filter", "has {1} from {2}")
def _has_from(scope: Scope, things: Things, word: str, givers: Things) -> Things:
    ids, condition = {giver.id for giver in fighters_in(givers)}, scope.battle.content.condition
    bearers = [
        each
        for each in fighters_in(things)
        for held in each.conditions
        if held.source in ids and word in condition(held.key).words
    ]
    return tuple(dict.fromkeys(bearers))


@keeps("adjacent", "group?", "is adjacent[ to {1}]")
def _adjacent(scope: Scope, thing: Thing, others: Things) -> bool:
    battle = scope.battle

    def is_open_to(other: Thing) -> bool:
        eye_level = max(level_of(battle, other), level_of(battle, thing))
        return any(
            sees(battle.board, here, there, eye_level) for here in squares_of(other) for there in squares_of(thing)
        )

    return any(is_adjacent(battle, other, thing) and is_open_to(other) for other in others)


@keeps("close", "group?", "is close[ to {1}]")
def _close(scope: Scope, thing: Thing, others: Things) -> bool:
    return any(is_close(scope.battle, other, thing) for other in others)


@keeps("within", "number, group?", "is in burst {1}[ of {2}]")
def _within(scope: Scope, thing: Thing, radius: int, centres: Things) -> bool:
    return any(in_burst(scope.battle, centre, thing, radius) for centre in centres)


@keeps("beyond", "number, group?", "is outside burst {1}[ of {2}]")
def _beyond(scope: Scope, thing: Thing, squares: int, others: Things) -> bool:
    return all(apart(thing, other) > squares for other in others)


@keeps("on-leash", "", "is no farther than you from whoever you cannot step away from")
def _on_leash(scope: Scope, thing: Thing) -> bool:
    me = scope.me
    return all(apart(thing, other) <= apart(me, other) for other in bound_to(scope.battle, me, "leashed-to"))


@term("seen", "group -> filter", "is in sight")
def _seen(scope: Scope, things: Things) -> Things:
    return tuple(filter(Gaze(scope.battle, scope.me).sees, things))


def own_range(scope: Scope, printed: int) -> int:
    """A trigger's range is its own, whatever bears on the attack that it answers."""
    return reach_of(replace(scope, attack=None, cast=None) if scope.moment else scope, printed)


@term("in-range", "group, number -> filter", "is in range {1}")
def keep_in_range(scope: Scope, things: Things, printed: int) -> Things:
    reach = own_range(scope, printed)
    return _seen(scope, tuple(thing for thing in things if in_range(scope.battle, scope.me, thing, reach)))


@keeps("in-attack-reach", "", "is in the attack's reach")
def _in_attack_reach(scope: Scope, thing: Thing) -> bool:
    return scope.attack is not None and scope.attack.reaches(thing)


@keeps("on", "group", "is on {1}")
def _on(scope: Scope, thing: Thing, others: Things) -> bool:
    own = set(squares_of(thing))
    return any(other is not thing and not own.isdisjoint(squares_of(other)) for other in others) or (
        isinstance(thing, int) and thing in others
    )


@keeps("in", "terrain", "is in {1} terrain")
def _in(scope: Scope, thing: Thing, terrain: Terrain) -> bool:
    return not scope.battle.board.squares_with(terrain).isdisjoint(squares_of(thing))


@keeps("beside", "terrain", "is on or beside {1} terrain")
def _beside(scope: Scope, thing: Thing, terrain: Terrain) -> bool:
    return not scope.battle.board.beside(terrain).isdisjoint(squares_of(thing))


@keeps("bare", "", "is bare")
def _bare(scope: Scope, thing: Thing) -> bool:
    return not any(map(scope.battle.board.terrain.get, squares_of(thing)))


@keeps("free", "", "is free")
def _free(scope: Scope, thing: Thing) -> bool:
    return isinstance(thing, int) and scope.battle.board.is_open(thing) and thing not in scope.battle.bodies


@keeps("hit", "", "is Hit", True)
def _hit(scope: Scope, fighter: Fighter) -> bool:
    cast = scope.attack and scope.attack.cast_against(fighter)
    return bool(cast and cast.left)


@keeps("flanked", "", "is flanked", True)
def _flanked(scope: Scope, fighter: Fighter) -> bool:
    return any(flanks(scope.battle, other, fighter) for other in scope.battle.in_play() if fighter.opposes(other))


@keeps("flanked-by", "group", "is flanked by {1}", True)
def _flanked_by(scope: Scope, fighter: Fighter, others: Things) -> bool:
    return any(
        flanks(scope.battle, other, fighter) for other in fighters_in(others) if other.in_play and fighter.in_play
    )


def _elements_in(whole: object) -> Iterator[str]:
    return (getattr(part, "element", "") for part in parts_of(whole) if getattr(part, "word", "") == "attack")


@keeps("wields", "element", "has an attack of {1}", True)
def _wields(scope: Scope, fighter: Fighter, element: str) -> bool:
    known = map(scope.battle.content.action, (*fighter.violences, *fighter.techniques))
    return any(element in _elements_in(action.do) for action in known)


term("attack", "-> test", "it | is an attack")(lambda scope: scope.attack is not None)
term("attack.on-wall", "-> test", "the attack | is on a wall")(lambda scope: scope.cast and not scope.cast.target)
term("granted", "-> test", "this action | is granted by another")(lambda scope: scope.granted)
term("of", "happening -> test", "it | is {0}")(lambda scope, word: bool(scope.moment) and word in scope.moment.words)
term("weather", "condition -> test", "the weather | is {0}")(lambda scope, key: scope.battle.weather == key)


def _attack_is(word: str) -> Callable[[Scope], bool]:
    return lambda scope: scope.attack is not None and word in scope.attack.words


for _word in (*get_args(Reach), *get_args(Element), *get_args(Might)):
    _said = {"both": "Bravery+Faith", "bravery": "Bravery", "faith": "Faith", "area": "an area attack"}.get(
        _word, _word
    )
    term(f"attack.{_word}", "-> test", f"the attack | is {_said}")(_attack_is(_word))


@term("attack.resisted", "-> test", "the target | has conditioning against the attack")
def _resisted(scope: Scope) -> bool:
    attack, battle = scope.attack, scope.battle
    return attack is not None and any(
        has(battle, target, f"conditioned-to-{attack.element}", scope)
        and not has(battle, target, "no-conditioning", scope)
        for target in fighters_in(scope.targets)
    )


@term("attack.has", "switch -> test", "the attack | {0}")
def _attack_has(scope: Scope, switch: str) -> bool:
    return bool(scope.attack and carries(scope, switch))
