"""Where to move: to a square from which the next steps work, or else toward one, however far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rules.battle.fighter import Fighter
from rules.battle.reach import apart, flanks
from rules.board.paths import Path, Walk
from rules.board.squares import Square, distance
from rules.effects.definitions import Step, Verb
from rules.effects.scope import Scope
from rules.effects.verbs.movement import Rush, Teleport
from rules.gambits.approach import Way, find_way, goals_of, harm_price
from rules.gambits.hazards import Hazards
from rules.gambits.passing import in_passing, past_foes
from rules.gambits.posts import Posts, ground, nearest
from rules.gambits.prospects import Prospects
from rules.gambits.purposes import Intent, distance_of, purpose_of

if TYPE_CHECKING:
    from rules.gambits.appraisal import Appraiser

_SQUARES_TRIED, _SQUARES_WEIGHED = 10, 2
"""How many of the likeliest squares are looked at, and how many that prove of use are enough."""
_INERTIA, _NEARNESS = 0.02, 0.01
_PAINFUL, _UNBEARABLE = -0.5, -1
_ENGAGING = 1.5
"""How much a fighter puts up with to be somewhere that it can act, since it would have to go there some time."""
_CLOSING_IN, _ERRAND_BEGUN = 0.5, 0.6
_TOLL_OF_CLOSING_IN = 0.25
"""The share of a path's toll that counts against setting out, since it has to be paid some time."""
_FORFEITED = 1
"""What staying put gives up, where the next step happens only after a move."""
_ANY_MOVE = 0.15
_GOOD_ENOUGH = 0.5
"""Steps that are worth this much without the move before them are not searched for a better square."""
_HEIGHT_MARGIN = 2


class Footing(NamedTuple):
    square: Square
    worth: float = 0
    """Over staying put and doing nothing."""
    gain: float = 0
    """The part of that which the intent brings."""
    path: Path = ()
    why: str = ""


class Footwork:
    """One fighter's choice of a square."""

    def __init__(self, appraiser: Appraiser, mover: Fighter, intent: Intent) -> None:
        self.appraiser, self.stakes, self.battle = appraiser, appraiser.stakes, appraiser.battle
        self.mover, self.posts = mover, Posts(self.stakes, mover)
        self.intent = intent.without_fancies() if self.stakes.objective.calls_away(mover) else intent
        self.staying = Footing(mover.at)
        """What staying put comes to, once `choose` has weighed it."""

    def choose(
        self, squares: Sequence[Square], toll: Callable[[Square], float] | None = None, enough: int = _SQUARES_WEIGHED
    ) -> Footing:
        """The best of the squares, or of staying. Only the likeliest are weighed in full."""
        here, levels = self.mover.at, self.posts.levels(squares)
        posts, prospects = self.posts.worths(levels), Prospects(self.appraiser, self.mover, self.intent, levels)
        hopes = posts | {square: posts[square] + guess for square, guess in prospects.guesses.items()}
        if self.intent.is_restless:
            del hopes[here]
        likeliest = sorted(hopes, key=hopes.__getitem__, reverse=True)[: 2 * _SQUARES_TRIED]
        likeliest.sort(key=lambda square: _NEARNESS * distance(square, here) - hopes[square])
        gain = prospects.gain(here)
        self.staying = Footing(here, gain - _FORFEITED * self.intent.is_restless, gain)
        weighed = [self.staying]
        for square in likeliest[:_SQUARES_TRIED]:
            if square == here and self.staying.gain > 0:
                break
            paid = toll(square) if toll else 0
            gain = 0 if square == here else prospects.gain(square)
            weighed.append(Footing(square, gain + posts[square] - posts[here] + paid - _INERTIA, gain))
            enough -= paid > _PAINFUL and (gain > 0 or square not in prospects.guesses)
            if not enough or self.appraiser.is_weary:
                break
        eagerness = 0 if self.posts.errand else _ENGAGING
        return max(weighed, key=lambda footing: footing.worth + eagerness * (footing.gain > 0))

    def walk(
        self, walk: Walk, passing: Callable[[Path], float] | None = None, enough: int = _SQUARES_WEIGHED
    ) -> Footing:
        """The best way to make a move. `passing` is what the move's own steps are worth along a path."""
        hazards = Hazards(self.stakes, self.mover, walk)
        walk = replace(walk, perils=hazards.perils) if hazards.perils else walk
        whole = replace(walk, speed=walk.speed + self.intent.further) if self.intent.further and walk.speed else walk

        def toll(end: Square) -> float:
            return hazards.toll(whole, whole.quick_route(end))

        best = self.choose([end for end in whole.ends() if end not in walk.dead_ends], toll, enough)
        best = best._replace(path=_as_far_as(walk, whole.quick_route(best.square)))
        if passing:
            best = max([best, *self._passes(walk, passing, hazards)], key=lambda footing: footing.worth)
        return (self._should_set_out(best) and self._set_out(walk, hazards)) or best

    def _passes(self, walk: Walk, passing: Callable[[Path], float], hazards: Hazards) -> list[Footing]:
        """The paths that do some good on the way, each with what the intent gains at its end."""
        paths = past_foes(self.appraiser, walk)
        prospects = Prospects(self.appraiser, self.mover, self.intent, self.posts.levels(path[-1] for path in paths))
        return [
            Footing(path[-1], gain + hazards.toll(walk, path) + prospects.gain(path[-1]), gain, path)
            for path in paths
            if (gain := passing(path)) > 0
        ]

    def _should_set_out(self, best: Footing) -> bool:
        errand = self.posts.errand
        if errand is None:
            return best.gain <= 0
        return best.square not in errand.squares and (best.gain <= 0 or _ERRAND_BEGUN * errand.worth > best.worth)

    def _set_out(self, walk: Walk, hazards: Hazards) -> Footing | None:
        errand, goals = self.posts.errand, goals_of(self.stakes, self.mover, self.posts.errand)
        if not (walk.speed and goals):
            return None
        is_free = not (walk.straight or walk.away_from or walk.leashes or walk.only is not None)
        way = find_way(self.stakes, self.mover, walk, goals) if is_free else None
        path = self._along(walk, way) if way else self._nearest_to(walk, goals)
        # A Rush is thrown in with something else, and is not worth a fall merely to be nearer.
        is_rash = not walk.gait.pays_surcharges and any(move.fall for move in walk.moves(path))
        if not path or is_rash or hazards.could_kill(walk, path):
            return self.staying if way and way.obstacle else None
        worth = _ERRAND_BEGUN * errand.worth if errand else _CLOSING_IN
        worth += _TOLL_OF_CLOSING_IN * hazards.toll(walk, path)
        return Footing(path[-1], worth, 0, path, errand.why if errand else "")

    def _along(self, walk: Walk, way: Way) -> Path:
        """Where friends stand on all of it that this move reaches, the mover goes beside them."""
        path = self._short_of_harm(walk, way.path)
        if path or way.obstacle or not way.path:
            return path
        return self._nearest_to(walk, {way.path[: walk.speed + 1][-1]})

    def _short_of_harm(self, walk: Walk, path: Path) -> Path:
        """As much of a path as this move can take, without stopping on bad ground if that can be helped."""
        farthest = path = _as_far_as(walk, path)
        while path and ground(self.battle, self.mover, path[-1]) < _UNBEARABLE:
            path = _as_far_as(walk, path[:-1])
        return path or farthest

    def _nearest_to(self, walk: Walk, goals: set[Square]) -> Path:
        """For where there is no way, or the move is too hemmed in to follow one."""
        goal = min(sorted(goals), key=lambda square: distance(square, walk.start))
        ends = self.posts.levels(end for end in walk.ends() if end not in walk.dead_ends)
        price = harm_price(self.mover)
        routes = map(walk.quick_route, sorted(ends, key=lambda end: distance(end, goal))[:_SQUARES_TRIED])
        best = min(routes, key=lambda path: distance(path[-1] if path else walk.start, goal) + price * walk.harm(path))
        return self._short_of_harm(walk, best)

    def reason_for(self, footing: Footing) -> str:
        """What the log can say of a move, if it is notable."""
        battle, mover, errand, square = self.battle, self.mover, self.posts.errand, footing.square
        if footing.why or not footing.path:
            return footing.why
        if errand and square in errand.squares and mover.at not in errand.squares:
            return errand.why
        foes, level = nearest(self.stakes.foes, mover), battle.level(mover)
        with self.appraiser.imagining(mover, square):
            if flanked := next((foe for foe in foes if flanks(battle, mover, foe)), None):
                return f"to flank {flanked.name}"
            if friend := self.posts.screened().get(square):
                return f"to screen {friend.name}"
            if foes and battle.level(mover) > max(level, battle.level(foes[0])):
                return "to high ground"
        return ""


def _as_far_as(walk: Walk, path: Path) -> Path:
    """The longest start of a path that this one move can take."""
    lengths = range(min(len(path), walk.speed), 0, -1)
    return next((path[:length] for length in lengths if not walk.fault(path[:length])), ())


def appraise_move(appraiser: Appraiser, verb: Verb, scope: Scope, rest: tuple[Step, ...]) -> float:
    """What a move and the steps after it are worth: a rough search, for use inside other plans."""
    assert isinstance(verb, Rush | Teleport)
    mover, stakes = scope.me, appraiser.stakes
    passing = in_passing(appraiser, verb, mover, scope)
    purpose = purpose_of(rest, scope) if mover.in_play else None
    if passing and mover.in_play and isinstance(verb, Rush):
        if not verb.midway and all(apart(foe, mover) > distance_of(verb, scope) + 1 for foe in stakes.foes):
            return appraiser.steps(rest, scope)
        paths = past_foes(appraiser, verb.walk(mover, scope))
        return max([0, *map(passing, paths)]) + appraiser.steps(rest, scope)
    if not purpose:
        # The move that follows a blow is no reason to strike at nobody.
        return (0 if scope.has_aimed_at_nothing else _ANY_MOVE) + appraiser.steps(rest, scope)
    marks = stakes.sought(purpose.extent.seeks)
    farthest = distance_of(verb, scope) + purpose.extent.reach + _HEIGHT_MARGIN
    if verb.squares and all(apart(mark, mover) > farthest for mark in marks):
        return 0
    if (from_here := appraiser.steps(rest, scope)) > _GOOD_ENOUGH:
        return _ANY_MOVE + from_here
    squares = verb.options(mover, scope) if isinstance(verb, Teleport) else verb.walk(mover, scope).ends()
    footing = Footwork(appraiser, mover, Intent([(1, [purpose])])).choose(squares, enough=1)
    return footing.worth if footing.gain else 0
