"""Terms that name fighters and squares."""

from collections.abc import Callable
from functools import partial
from typing import TypeGuard

from rules.battle.fighter import Fighter
from rules.battle.hooks import total
from rules.battle.reach import Thing, apart, chain_from, is_adjacent, origin_of, squares_of
from rules.battle.rhythm import kadungganan
from rules.board import areas, sight
from rules.board.board import HIGHEST, LOWEST, Terrain
from rules.board.squares import AROUND, Square, around_any, gap, square_at, straight_away
from rules.board.steps import is_walled
from rules.effects.scope import Scope, Things
from rules.effects.terms.filters import keep_in_range, own_range
from rules.effects.terms.registry import fighters_in, recall, term


def _some(*things: Fighter | None) -> Things:
    return tuple(thing for thing in things if thing is not None)


def _by_id(scope: Scope, name: str | None) -> Things:
    return (scope.battle[name],) if name else ()


def present(scope: Scope) -> list[Fighter]:
    """All that is in play, and whoever is being asked about even if it has just left."""
    return [fighter for fighter in scope.battle.fighters.values() if fighter.squares or fighter in scope.it]


def _is_present(thing: Thing, scope: Scope) -> TypeGuard[Fighter]:
    return isinstance(thing, Fighter) and (bool(thing.squares) or thing in scope.it)


term("self", "-> one", "{self}")(lambda scope: (scope.me,))
term("target", "-> one", "the target")(lambda scope: scope.targets)
term("targets", "-> group", "the targets")(lambda scope: scope.targets)
term("it", "-> one", "it")(lambda scope: scope.it)
term("subject", "-> one", "that fighter")(lambda scope: _some(scope.moment and scope.moment.subject))
term("other", "-> one", "the other fighter")(lambda scope: _some(scope.moment and scope.moment.other))
term("attacker", "-> one", "the attacker")(lambda scope: _some(scope.attack.attacker if scope.attack else scope.actor))
term("source", "-> one", "the giver")(lambda scope: _by_id(scope, scope.held and scope.held.source))
term("active", "-> one", "the Fulminating fighter")(lambda scope: _some(scope.battle.active))
term("squares", "-> group", "squares")(lambda scope: tuple(scope.battle.board.ground))
term("attack.targets", "-> group", "the attack's targets")(
    lambda scope: tuple(scope.attack.targets) if scope.attack else ()
)

for _name, _gives, _phrase in (
    ("leader", "one", "the leader"),
    ("forcer", "one", "the forcer"),
    ("summoned", "group", "the summon"),
    ("passed", "group", "those moved through"),
    ("rammed", "one", "the rammed enemy"),
    ("collided", "group", "those that collided"),
    ("struck", "group", "what was collided with"),
    ("area", "group", "the area's squares"),
    ("struck-ground", "group", "the spot struck"),
    ("trail", "group", "the squares moved through"),
    ("trail-end", "one", "the square where the move ended"),
    ("vacated", "one", "the square left behind"),
    ("last-square", "one", "the square just left"),
    ("next-square", "one", "the square ahead"),
    ("aside", "group", "the squares to either side"),
):
    term(_name, f"-> {_gives}", _phrase)(partial(recall, name=_name))


@term("origin", "-> one", "the effect's origin")
def _origin(scope: Scope) -> Things:
    return scope.origin or _attack_origin(scope) or _some(scope.actor)


@term("attack.origin", "-> one", "the attack's origin")
def _attack_origin(scope: Scope) -> Things:
    if not scope.attack:
        return ()
    return (scope.attack.attacker if scope.attack.origin is None else scope.attack.origin,)


def _sorts(name: str, phrase: str, test: Callable[[Fighter], bool]) -> None:
    """Declare a group from its test of one who is present."""

    def includes(scope: Scope, thing: Thing) -> bool:
        return _is_present(thing, scope) and test(thing)

    term(name, "-> group", phrase, includes)(lambda scope: tuple(filter(test, present(scope))))


def _relates(name: str, phrase: str, relation: Callable[[Fighter, Fighter], bool]) -> None:
    """Declare a group from how the first of another stands to one who is present."""

    def includes(scope: Scope, thing: Thing, of: Things) -> bool:
        return bool(of) and isinstance(of[0], Fighter) and _is_present(thing, scope) and relation(of[0], thing)

    def work(scope: Scope, of: Things) -> Things:
        return tuple([each for first in fighters_in(of[:1]) for each in present(scope) if relation(first, each)])

    term(name, "group? -> group", phrase, includes)(work)


_sorts("everything", "fighters and objects", lambda fighter: True)
_sorts("fighters", "fighters", lambda fighter: fighter.role != "object")
_sorts("objects", "objects", lambda fighter: fighter.is_object)
_sorts("kadungganan", "Kadungganan", lambda fighter: fighter.role == "kadungganan")
_relates("enemies", "enemies[ of {0}]", Fighter.opposes)
_relates("allies", "allies[ of {0}]", Fighter.is_ally_of)
term("whole-warband", "-> group", "Kadungganan who came to the battle")(lambda scope: tuple(kadungganan(scope.battle)))


def _is_friend(scope: Scope, thing: Thing) -> bool:
    return _is_present(thing, scope) and (thing is scope.me or scope.me.sides_with(thing))


@term("friends", "-> group", "{self} and all allies", _is_friend)
def _friends(scope: Scope) -> Things:
    return tuple(filter(partial(_is_friend, scope), scope.battle.fighters.values()))


@term("to-be-protected", "-> group", "those that the Kadungganan are to protect")
def _to_be_protected(scope: Scope) -> Things:
    scenario = scope.battle.scenario
    names = scenario.protected(scope.battle) if scenario else ()
    return tuple(fighter for fighter in present(scope) if fighter.id in names)


@term("fallen", "-> group", "Defeated allies")
def _fallen(scope: Scope) -> Things:
    everyone = (other for other in scope.battle.fighters.values() if not other.gone_for_good)
    return tuple(other for other in everyone if other.defeated and other.takes_turns and scope.me.sides_with(other))


def _surviving(relation: Callable[[Fighter, Fighter], bool], scope: Scope) -> Things:
    return tuple(other for other in scope.battle.fighters.values() if other.is_standing and relation(scope.me, other))


term("survivors", "-> group", "surviving fighters")(partial(_surviving, lambda _, other: not other.is_object))
term("surviving-allies", "-> group", "surviving allies")(partial(_surviving, Fighter.is_ally_of))
term("surviving-enemies", "-> group", "surviving enemies")(partial(_surviving, Fighter.opposes))


@term("summons", "group? -> group", "summons[ of {0}]")
def _summons(scope: Scope, of: Things) -> Things:
    owners = {fighter.id for fighter in fighters_in(of)}
    return tuple(fighter for fighter in present(scope) if fighter.owner in owners)


@term("owner", "group? -> one", "{0}'s summoner")
def _owner(scope: Scope, of: Things) -> Things:
    return tuple(owner for fighter in fighters_in(of) for owner in _by_id(scope, fighter.owner))


@term("riders", "group? -> group", "those carried[ by {0}]")
def _riders(scope: Scope, of: Things) -> Things:
    carriers = {fighter.id for fighter in fighters_in(of)}
    return tuple(fighter for fighter in present(scope) if fighter.rides in carriers)


@term("carrier", "group? -> one", "{0}'s carrier")
def _carrier(scope: Scope, of: Things) -> Things:
    return tuple(carrier for fighter in fighters_in(of) for carrier in _by_id(scope, fighter.rides))


@term("giver", "group, condition -> one", "whoever gave {0} {1}")
def _giver(scope: Scope, things: Things, key: str) -> Things:
    holdings = (fighter.held(key) for fighter in fighters_in(things))
    return tuple(giver for held in holdings if held for giver in _by_id(scope, held.source))


@term("terrain", "terrain -> group", "squares of {0} terrain")
def _terrain(scope: Scope, terrain: Terrain) -> Things:
    return tuple(sorted(scope.battle.board.squares_with(terrain)))


@term("walls", "-> group", "squares beside a wall")
def _walls(scope: Scope) -> Things:
    board = scope.battle.board
    return tuple(sorted({square for side in board.walls for square in side if square in board}))


term("brink", "-> group", "squares beside a chasm")(lambda scope: scope.battle.board.brink)


@term("previous-targets", "-> group", "the targets of {self}'s previous action")
def _previous_targets(scope: Scope) -> Things:
    turn = scope.battle.turn
    named = (scope.battle[name] for name in turn.last_targets) if turn and turn.who == scope.me.id else ()
    return tuple(fighter for fighter in named if fighter.in_play)


@term("field", "condition -> group", "the squares of {0}")
def _field(scope: Scope, key: str) -> Things:
    return tuple(sorted(square for square, held in scope.battle.fields.items() if held.key == key))


@term("zone", "word -> group", "the {0} Zone")
def _zone(scope: Scope, name: str) -> Things:
    return scope.battle.scenario.zones.get(name, ()) if scope.battle.scenario else ()


@term("centre", "-> one", "the battlefield's centre")
def _centre(scope: Scope) -> Things:
    return (square_at(scope.battle.board.columns // 2, scope.battle.board.rows // 2),)


@term("ground", "group -> group", "the squares under {0}")
def _ground(scope: Scope, things: Things) -> tuple[Square, ...]:
    return tuple(dict.fromkeys(square for thing in things for square in squares_of(thing)))


@term("burst", "group, number -> group", "the squares in burst {1} of {0}")
def _burst(scope: Scope, centres: Things, radius: int) -> tuple[Square, ...]:
    battle = scope.battle
    bursts = (areas.burst(origin_of(battle, centre), radius) for centre in centres)
    return tuple(sorted({square for area in bursts for square in area.squares(battle.board)}))


@term("around", "group? -> group", "adjacent squares[ around {0}]")
def adjacent_squares(scope: Scope, things: Things) -> Things:
    battle, ring = scope.battle, set[Square]()
    for thing in things:
        radius = 1 + (total(battle, thing, "adjacency") if isinstance(thing, Fighter) else 0)
        ring |= {near for near in _burst(scope, (thing,), radius) if is_adjacent(battle, thing, near)}
    return tuple(sorted(ring))


@term("ring", "group, number -> group", "the squares at a distance of {1} from {0}")
def _ring(scope: Scope, centres: Things, radius: int) -> Things:
    """At any height, and through any wall."""
    own = _ground(scope, centres)
    near = filter(scope.battle.board.__contains__, around_any(own, radius))
    return tuple(square for square in sorted(near) if gap((square,), own) == radius)


@term("step-from", "group -> group", "the squares a step from {0}")
def _step_from(scope: Scope, things: Things) -> Things:
    """At any height and over any terrain, but through no wall."""
    board, starts = scope.battle.board, _ground(scope, things)
    steps = ((start, way) for start in starts for way in AROUND if start + way in board)
    return tuple(sorted({start + way for start, way in steps if not is_walled(board, start, way)}))


@term("range", "number -> group", "the squares in range {0}")
def _range(scope: Scope, printed: int) -> Things:
    near = scope.battle.board.near(squares_of(scope.me), own_range(scope, printed) + HIGHEST - LOWEST)
    return keep_in_range(scope, tuple(near), printed)


@term("line-to", "group, group -> group", "the squares on the line from {0} to {1}")
def _line_to(scope: Scope, starts: Things, ends: Things) -> Things:
    pairs = ((start, end) for start in _ground(scope, starts)[:1] for end in _ground(scope, ends))
    return tuple(dict.fromkeys(square for start, end in pairs for square in sight.squares_between(start, end)))


@term("behind", "group, number -> one", "the square {1} behind {0}")
def _behind(scope: Scope, things: Things, squares: int) -> Things:
    def behind(body: tuple[Square, ...]) -> Square:
        start, way = straight_away(squares_of(scope.me), body)
        while way and start + way in body:
            start += way
        return start + squares * way

    return tuple(filter(scope.battle.board.__contains__, map(behind, map(squares_of, things))))


@term("nearest", "group, group? -> one", "the nearest of {0}[ to {1}]")
def _nearest(scope: Scope, things: Things, to: Things) -> Things:
    return (min(things, key=partial(apart, to[0])),) if things and to else ()


@term("farthest", "group, group? -> one", "the farthest of {0}[ from {1}]")
def _farthest(scope: Scope, things: Things, to: Things) -> Things:
    return (max(reversed(things), key=partial(apart, to[0])),) if things and to else ()


term("first", "group -> one", "the first of {0}")(lambda scope, things: things[:1])
term("last", "group -> one", "the last of {0}")(lambda scope, things: things[-1:])


@term("linked", "group, group? -> group", "{0} joined by a chain of adjacent ones[ to {1}]")
def _linked(scope: Scope, things: Things, to: Things) -> Things:
    return tuple(chain_from(scope.battle, to, things))
