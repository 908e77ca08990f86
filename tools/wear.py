"""`python -m tools.wear --battles N`: wears the rules out with random battles, and checks them after every action."""

import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import combinations
from random import Random
from typing import Any

from msgspec.structs import astuple

from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Pick, Refused, Trace
from rules.battle.harm import crowds
from rules.battle.hooks import group
from rules.battle.table import Table
from rules.files.deploying import NoRoom
from rules.files.library import shipped
from rules.files.saves import Saver, Sitting, decode
from rules.gambits.autopilot import Autopilot
from rules.gambits.stakes import TEMPERS
from tools.random_battles import random_battle, random_edit

_MOST_CHOICES = 40_000
_EVENTS_SHOWN = 8
_WHIMS = (0, 0, 0.2, 1)
"""In how many of a battle's Choices a random answer stands in for the autopilot's."""
_MEDDLING = (0, 0, 0, 0.03)
"""At how many of them the Umalagad changes something."""
_PASSING, _UPGRADING, _PREVIEWING = 0.1, 0.4, 0.03


class Worn(Exception):
    """Something that must always hold does not."""


def state_of(battle: Battle) -> object:
    """Equal for two battles, or for one at two times, only if nothing in them differs."""
    fighters = [astuple(fighter) for fighter in battle.fighters.values()]
    tallies = {period: dict(counts) for period, counts in battle.tallies.items()}
    turn, rhythm = battle.turn and astuple(battle.turn), astuple(battle.rhythm)
    return fighters, tallies, turn, rhythm, battle.board, battle.fields, battle.weather, battle.satchel, battle.rolls


def faults_of(battle: Battle) -> Iterator[str]:
    """What is wrong with a battle between two actions."""
    for fighter in battle.fighters.values():
        if not 0 <= fighter.hp <= fighter.max_hp:
            yield f"{fighter.id} has {fighter.hp} of {fighter.max_hp} HP"
        if min(fighter.block, fighter.defends, fighter.thunderbolts) < 0:
            yield f"{fighter.id} has less than no Block, Defends or Thunderbolt Tokens"
        if not all(square in battle.board or battle.board.is_chasm(square) for square in fighter.squares):
            yield f"{fighter.id} is inside the map's edge"
        if fighter.in_play and battle.board.ground.keys().isdisjoint(fighter.squares):
            yield f"{fighter.id} is off the map"
        if fighter.in_play and not fighter.is_standing:
            yield f"{fighter.id} is out of the battle, and still on the map"
    solid = [fighter for fighter in battle.in_play() if fighter.solid and fighter.height is None and not fighter.rides]
    for one, other in combinations(solid, 2):
        if not set(one.squares).isdisjoint(other.squares) and crowds(one, [other]):
            is_allowed = other in group(battle, one, "overruns") or one in group(battle, other, "overruns")
            if not is_allowed:
                yield f"{one.id} and {other.id} share a square"


def random_answer(choice: Choice, chance: Random) -> Any:
    """Any answer that the Choice itself puts forward."""
    if choice.optional and chance.random() < _PASSING:
        return None
    match choice:
        case Confirm():
            return chance.random() < 0.5
        case Pick() if choice.options:
            return chance.choice(choice.options)
        case Trace() if ends := choice.way.ends():
            return choice.way.route(chance.choice(ends))
        case Act() if choice.scope:
            for deed in chance.sample(choice.deeds, len(choice.deeds)):
                upgrades = choice.scope.battle.content.action(deed.action).upgrades if choice.kind == "turn" else ()
                deed = deed._replace(upgrades=tuple(name for name in upgrades if chance.random() < _UPGRADING))
                if not choice.fault(deed):
                    return deed
    return None


class _Trial:
    """One battle at a Table, as the screen would play it."""

    def __init__(self, battle: Battle, chance: Random) -> None:
        self.table, self.chance = Table(battle), chance
        self.autopilot, self.whim = Autopilot(chance.choice(list(TEMPERS))), chance.choice(_WHIMS)
        self.umalagad = Random(battle.seed)
        self.meddling = self.umalagad.choice(_MEDDLING)

    def play(self) -> None:
        table = self.table
        for _ in range(_MOST_CHOICES):
            if table.choice is None:
                self._reopen()
                return
            actions = len(table.history)
            if self.umalagad.random() < self.meddling:
                with suppress(Refused):
                    table.overrule(random_edit(self.umalagad, table.battle))
            else:
                table.answer(self._answer(table.choice), by_hand=False)
            for checkpoint in table.history[actions:]:
                if fault := next(faults_of(checkpoint.battle), None):
                    lately = table.events[: checkpoint.events][-_EVENTS_SHOWN:]
                    raise Worn("\n  ".join([f"{fault}, after", *map(repr, lately)]))
        raise Worn(f"the battle has not ended after {_MOST_CHOICES} Choices")

    def _reopen(self) -> None:
        saved = decode(Saver(shipped()).encode(self.table, Sitting()), "its save")
        if state_of(saved.table.battle) != state_of(self.table.battle):
            raise Worn("its save opens as another battle")

    def _answer(self, choice: Choice) -> Any:
        before = state_of(self.table.battle)
        is_whim = self.chance.random() < self.whim
        answer = random_answer(choice, self.chance) if is_whim else self.autopilot.answer(choice)
        if fault := choice.fault(answer):
            whose = "a listed" if is_whim else "the autopilot's"
            raise Worn(f"{whose} answer to '{choice.prompt}' is illegal: {fault}")
        if self.chance.random() < _PREVIEWING:
            self._preview(answer, is_whim)
        if state_of(self.table.battle) != before:
            raise Worn(f"weighing '{choice.prompt}' changed the battle")
        return answer

    def _preview(self, answer: Any, is_whim: bool) -> None:
        """A copy is rebuilt from the last snapshot, as a reloaded save is, and so must be answered alike."""
        copy = self.table.trial()
        if copy.choice is None or (not is_whim and self.autopilot.answer(copy.choice) != answer):
            raise Worn("a copy of the battle is answered differently")
        copy.answer(answer)


def wear(seed: int) -> str | None:
    """What went wrong in the battle of that seed, if anything did."""
    chance = Random(seed)
    try:
        _Trial(random_battle(chance), chance).play()
    except NoRoom:
        return None
    except Worn as worn:
        return f"seed {seed}: {worn}"
    except Exception:
        return f"seed {seed}: {traceback.format_exc(limit=-6)}"
    return None


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.wear", description="Check the rules over random battles.")
    parser.add_argument("--battles", type=int, default=100, metavar="N")
    parser.add_argument("--seed", type=int, default=0, help="the first battle's; each of the rest has the next")
    parser.add_argument("--jobs", type=int, default=1, metavar="J")
    options = parser.parse_args(arguments)
    if min(options.battles, options.jobs) < 1:
        parser.error("--battles and --jobs should be 1 or more")
    seeds, faults = range(options.seed, options.seed + options.battles), 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for fault in filter(None, (pool.map if options.jobs > 1 else map)(wear, seeds)):
            print(fault, flush=True)
            faults += 1
    print(f"{options.battles} battles, {faults} with a fault")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
