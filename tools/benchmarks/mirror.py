"""The fair scorer against "walk to the nearest and hit it", with the same enemies and Gambit rolls on both sides."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any

from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Pick, Roll, Trace, resolve
from rules.battle.fighter import Fighter
from rules.battle.muster import Recruit, enlist
from rules.battle.reach import Gaze, apart, in_range
from rules.battle.rhythm import advance
from rules.battle.scenario import place_by_seed
from rules.board.paths import ANY_DISTANCE, Path, Walk
from rules.board.shoves import Shove
from rules.board.squares import around, column_row, distance
from rules.effects.scope import Scope
from rules.effects.words import STYLES, Team
from rules.files.library import shipped
from rules.gambits.autopilot import Autopilot
from rules.gambits.purposes import extent_of
from tools.benchmarks.setting import USUAL
from tools.random_maps import random_map

BATTLES = 1000
_A_SIDE, _DEPLOYED_WITHIN, _LAST_STRIKE = 4, 3, 15
_TEAMS: tuple[Team, Team] = ("enemy", "kadungganan")


class Baseline:
    """Follows its row, walks round obstacles to the nearest foe until that is in reach, and aims at it.

    Choices of neither squares nor foes are left to the scorer, which can only flatter the baseline.
    """

    def answer(self, choice: Choice) -> Any:
        assert choice.scope and choice.by
        battle, me = choice.scope.battle, choice.by
        foes = sorted((other for other in battle.in_play() if me.opposes(other)), key=lambda foe: apart(me, foe))
        match choice:
            case Act(kind="gambit") if foes:
                able = (deed for deed in choice.deeds if not choice.hindrance(deed))
                return next((deed for deed in able if self._can_hit(battle, me, foes, deed.action)), None)
            case Trace(way=Walk() as walk, mover=Fighter() as mover) if foes:
                return self._toward(battle, mover, walk, foes) or None
            case Trace(way=Shove() as shove):
                return shove.route(max(shove.ends(), key=lambda end: distance(end, me.at)))
            case Pick(kind="target") if named := [foe.id for foe in foes if foe.id in choice.options]:
                return named[0]
            case Pick(kind="area"):
                return next((area for foe in foes for area in choice.options if foe.at in area.shape), None)
        return Autopilot().answer(choice)

    @staticmethod
    def _can_hit(battle: Battle, me: Fighter, foes: list[Fighter], key: str) -> bool:
        """True, too, of an action that is not aimed at foes."""
        extent = extent_of(battle.content.action(key).do, Scope(battle, me))
        if extent is None or extent.seeks != "foes":
            return True
        near = (foe for foe in foes if in_range(battle, me, foe, extent.reach, extent.gains_from_height))
        return any(map(Gaze(battle, me).sees, near))

    def _toward(self, battle: Battle, mover: Fighter, walk: Walk, foes: list[Fighter]) -> Path:
        level, tops = battle.level(foes[0]), battle.board.tops
        beside = {at for at in around(foes[0].at, 1) if battle.board.is_open(at) and abs(tops[at] - level) <= 1}
        far = Walk(battle.board, walk.start, ANY_DISTANCE, walk.gait, walk.closed, walk.taken)
        way = (far.route_toward(beside, harm_price=0) or ())[: walk.speed]
        trial, best = battle.copy(), way[:0]
        for path in (way[:length] for length in range(len(way) + 1) if not walk.fault(way[:length])):
            best = path
            trial.place(trial[mover.id], path[-1] if path else mover.at)
            if self._can_hit(trial, trial[mover.id], [trial[foe.id] for foe in foes], mover.violences[0]):
                break
        return best


def mirror_battle(seed: int) -> Battle:
    chance = Random(seed)
    battle = Battle(content=shipped(), board=random_map(chance, USUAL.side).board(), seed=seed)
    kinds, squares = chance.choices(STYLES, k=_A_SIDE), list(battle.board.ground)
    for team, edge in zip(_TEAMS, (0, USUAL.side - 1), strict=True):
        zone = [square for square in squares if abs(column_row(square)[1] - edge) < _DEPLOYED_WITHIN]
        for number, kind in enumerate(kinds):
            place_by_seed(battle, enlist(battle, Recruit(type=kind, id=f"{team}-{number}"), team), [zone, squares])
    return battle


def fight(number: int) -> str:
    """`won`, `lost` or `drawn`. Each battle is fought twice, with the scorer on either side."""
    seed, side = divmod(number, 2)
    battle, scorers = mirror_battle(seed), _TEAMS[side]
    gambits: Counter[str] = Counter()

    def answer(choice: Choice) -> Any:
        if isinstance(choice, Roll) and choice.by and choice.prompt == "Gambit Die":
            gambits[choice.by.id] += 1
            twin = choice.by.id.rpartition("-")[2]
            return [Random(f"{seed} {twin} {gambits[choice.by.id]}").randint(1, choice.sides)]
        if isinstance(choice, Roll):
            return battle.throw(choice.sides, choice.count)
        return (Baseline() if choice.by and choice.by.team != scorers else Autopilot()).answer(choice)

    while all(map(battle.standing, _TEAMS)) and battle.rhythm.strike <= _LAST_STRIKE:
        resolve(advance(battle), answer)
    left = [team for team in _TEAMS if battle.standing(team)]
    return "drawn" if len(left) != 1 else "won" if left == [scorers] else "lost"


def report() -> list[str]:
    first = 2 * Random().randrange(10**9)
    with ProcessPoolExecutor() as pool:
        results = Counter(pool.map(fight, range(first, first + BATTLES), chunksize=10))
    return [
        f"The scorer won {results['won'] / BATTLES:.1%} of {BATTLES} battles, lost {results['lost'] / BATTLES:.1%}, "
        f"and left {results['drawn'] / BATTLES:.1%} undecided after {_LAST_STRIKE} Strikes"
    ]
