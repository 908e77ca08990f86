"""The parts that objectives and loss conditions are made of, and how each stands."""

from typing import NamedTuple

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.reach import squares_of
from rules.board.squares import Square, name_of
from rules.effects.definitions import Form
from rules.effects.words import Word, listed, titled

ALL = "all"
PARTS = ("defeat", "destroy", "protect", "interact", "reach", "survive", "declared")
GOAL_LISTS = ("objectives", "sub_objectives", "losses")
Zones = dict[str, tuple[Square, ...]]


class Standing(NamedTuple):
    text: str
    met: bool
    failed: bool = False


class Goal(Form, eq=True, omit_defaults=True):
    """Exactly one of the `PARTS`."""

    defeat: tuple[Word, ...] = ()
    """Fighters' ids, or `all` for every enemy."""
    destroy: tuple[Word, ...] = ()
    protect: tuple[Word, ...] = ()
    interact: tuple[Word, ...] = ()
    reach: Word = ""
    """A zone."""
    who: Word = "any"
    """Who has to reach it: `any` or `all` of the Kadungganan, any `enemy`, or one fighter's id."""
    survive: int = 0
    """Until this Strike has ended."""
    declared: str = ""
    """Free words, which the table says are met."""
    reward: str = ""

    def faults(self) -> list[str]:
        given = [name for name in PARTS if getattr(self, name)]
        return [] if len(given) == 1 else [f"a goal should have exactly one of {listed(list(PARTS), 'or')}"]

    @property
    def named(self) -> tuple[str, ...]:
        runner = (self.who,) if self.who not in ("any", ALL, "enemy") else ()
        return (
            *(name for name in self.defeat if name != ALL),
            *self.destroy,
            *self.protect,
            *self.interact,
            *runner,
        )

    def runners(self, battle: Battle) -> list[Fighter]:
        """Those who could meet a `reach`."""
        if self.who not in ("any", ALL, "enemy"):
            return _present(battle, (self.who,))
        return list(filter(self._is_for, battle.standing("enemy" if self.who == "enemy" else "kadungganan")))

    def _is_for(self, fighter: Fighter) -> bool:
        if self.who in ("any", ALL):
            return fighter.role == "kadungganan"
        return fighter.team == "enemy" if self.who == "enemy" else fighter.id == self.who

    def standing(self, battle: Battle, zones: Zones, to_come: int, is_loss: bool = False) -> Standing:
        """`to_come` counts the reinforcements that have yet to arrive. A loss is not worded as something to do."""
        if ALL in self.defeat:
            others = [each.id for each in _present(battle, self.named) if not each.defeated]
            left = len({*others, *(each.id for each in battle.standing("enemy"))})
            text = f"Defeat every enemy: {left} left" + f", {to_come} to come" * bool(to_come)
            return Standing(text, not (left or to_come))
        if targets := self.defeat or self.destroy:
            down = [name for name in targets if _is_down(battle, name)]
            names = _names(battle, targets)
            verb, fate = ("Defeat", "Defeated") if self.defeat else ("Destroy", "destroyed")
            text = f"{names} {'are' if len(targets) > 1 else 'is'} {fate}" if is_loss else f"{verb} {names}"
            return Standing(text + _share(len(down), targets), len(down) == len(targets))
        if self.protect:
            lost = any(fighter.defeated for fighter in _present(battle, self.protect))
            if is_loss:
                return Standing(f"{_names(battle, self.protect, 'or')} falls", lost)
            return Standing(f"Protect {_names(battle, self.protect)}", not lost, lost)
        if self.interact:
            unworked = tuple(name for name in self.interact if not battle.tally("battle", f"interacted {name}"))
            done = len(self.interact) - len(unworked)
            verb = "Someone Interacts" if is_loss else "Interact"
            text = f"{verb} with {_names(battle, self.interact)}{_share(done, self.interact)}"
            return Standing(text, not unworked, any(thing.defeated for thing in _present(battle, unworked)))
        if self.reach:
            return self._race(battle, set(zones[self.reach]), is_loss)
        if self.survive:
            text = f"Strike {self.survive} ends" if is_loss else f"Survive Strike {self.survive}"
            return Standing(text, strikes_ended(battle) >= self.survive)
        return Standing(self.declared, bool(battle.tally("battle", f"declared {self.declared}")))

    def _race(self, battle: Battle, zone: set[Square], is_loss: bool) -> Standing:
        escaped = [each for each in battle.fighters.values() if each.escaped and self._is_for(each)]
        runners = list(dict.fromkeys((*self.runners(battle), *escaped)))
        there = sum(not zone.isdisjoint(squares_of(each) if each.escaped else each.squares) for each in runners)
        if self.who == ALL:
            return Standing(f"All reach {titled(self.reach)}: {there} of {len(runners)}", 0 < there == len(runners))
        anyone = {"any": "A Kadungganan reaches" if is_loss else "Reach", "enemy": "An enemy reaches"}
        who = anyone.get(self.who) or f"{_names(battle, (self.who,))} reaches"
        doomed = self.who not in ("any", "enemy") and any(runner.defeated for runner in runners)
        return Standing(f"{who} {titled(self.reach)}", there > 0, doomed)


def strikes_ended(battle: Battle) -> int:
    return battle.rhythm.strike - battle.rhythm.open


def live_on(battle: Battle, fighter: Fighter, host: Fighter) -> None:
    """For any goal, the fighter is not Defeated until the host is."""
    battle.count("battle", f"{fighter.id} lives on in {host.id}")


def _is_down(battle: Battle, name: str) -> bool:
    if name not in battle.fighters or not battle[name].defeated:
        return False
    hosts = (each for each in battle.fighters.values() if battle.tally("battle", f"{name} lives on in {each.id}"))
    return all(host.defeated for host in hosts)


def _present(battle: Battle, names: tuple[str, ...]) -> list[Fighter]:
    return [battle[name] for name in names if name in battle.fighters]


def _names(battle: Battle, names: tuple[str, ...], joined_by: str = "and") -> str:
    """One that has a namesake outside the goal is told from it by its square."""
    outsiders = {each.name for each in battle.fighters.values() if each.id not in names}

    def shown(name: str) -> str:
        if name not in battle.fighters:
            return titled(name)
        fighter, squares = battle[name], squares_of(battle[name])
        return f"{fighter.name} on {name_of(squares[0])}" if squares and fighter.name in outsiders else fighter.name

    return listed(list(dict.fromkeys(map(shown, names))), joined_by)


def _share(done: int, names: tuple[str, ...]) -> str:
    return f": {done} of {len(names)}" if len(names) > 1 else ""
