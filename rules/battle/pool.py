"""The arithmetic of the Violence Cast: what the dice are worth, and the exact odds of each outcome."""

from itertools import accumulate
from typing import NamedTuple

ATTACK_DIE, DEFENSE_DIE = 10, 8
NO_MOST = 10**6
LONGEST_CHAIN = 10
"""Of Attack Teeth that each add another."""


class Outcome(NamedTuple):
    hits: int
    defends: int
    """Banked ones included."""
    banked_spent: int
    left: int
    damage: int


class Pool(NamedTuple):
    """Everything about a Cast that is known before its dice are rolled.

    >>> Pool(teeth=1, guard=0).odds()
    [0.5, 0.4, 0.1]
    """

    teeth: int
    guard: int
    """Defense Teeth."""
    hit_on: int = 6
    double_on: int = 10
    defend_on: int = 6
    double_defend_on: int = DEFENSE_DIE + 1
    reroll_up_to: int = 0
    explode_on: int = ATTACK_DIE + 1
    """Each Attack Tooth of this face or more adds another, which can do the same."""
    rolls_twice: bool = False
    lost_hits: int = 0
    lost_defends: int = 0
    extra_hits: int = 0
    extra_defends: int = 0
    banked: int = 0
    true_hits: int = 0
    least: int = 0
    most: int = NO_MOST
    overwhelming: bool = False

    def hits_from(self, face: int) -> int:
        return 0 if face < self.hit_on else 2 if face >= self.double_on else 1

    def defends_from(self, face: int) -> int:
        return 0 if face < self.defend_on else 2 if face >= self.double_defend_on else 1

    def kind_of(self, face: int) -> tuple[int, bool, bool]:
        """All that it asks of an Attack Tooth."""
        return self.hits_from(face), face > self.reroll_up_to, face >= self.explode_on

    def settle(self, rolled_hits: int, rolled_defends: int) -> Outcome:
        hits = _kept(rolled_hits, self.lost_hits, self.extra_hits)
        defends = _kept(rolled_defends, self.lost_defends, self.extra_defends)
        true = min(hits, self.true_hits)
        unanswered = max(0, hits - true - defends)
        due = true + unanswered
        left = self._bounded(due - min(self.banked, unanswered))
        spent = due - left if left < self._bounded(due) else 0
        return Outcome(hits, defends + spent, spent, left, left * (1 + self.overwhelming))

    def _bounded(self, left: int) -> int:
        return min(self.most, max(self.least, left))

    def _tooth_ways(self, rerolled: int, chain: int) -> list[int]:
        """In how many equally likely ways one Attack Tooth, with any that it adds, comes to each number of Hits."""
        added = self._tooth_ways(0, chain - 1) if chain and self.explode_on <= ATTACK_DIE else [1]
        alone, die = [sum(added)], [0] * (len(added) + 2)
        for face in range(1, ATTACK_DIE + 1):
            weight = ATTACK_DIE * (face > rerolled) + rerolled
            for hits, way in enumerate(added if face >= self.explode_on else alone, self.hits_from(face)):
                die[hits] += weight * way
        return die

    def _rolled_ways(self) -> list[int]:
        ways = _sum_of(self._tooth_ways(min(self.reroll_up_to, ATTACK_DIE), LONGEST_CHAIN), self.teeth)
        if self.rolls_twice:
            ways = [way * (2 * at_most - way) for way, at_most in zip(ways, accumulate(ways), strict=True)]
        return ways

    def _defend_ways(self) -> list[int]:
        die = [0, 0, 0]
        for face in range(1, DEFENSE_DIE + 1):
            die[self.defends_from(face)] += 1
        return _shifted(_sum_of(die, self.guard), self.lost_defends, self.extra_defends)

    def odds(self) -> list[float]:
        """The chance of each amount of damage before Block, from 0 up. It is counted in whole numbers."""
        hit_ways, defend_ways = _shifted(self._rolled_ways(), self.lost_hits, self.extra_hits), self._defend_ways()
        left_ways = [0] * len(hit_ways)
        for hits, hit_way in enumerate(hit_ways):
            true, left = min(hits, self.true_hits), hits - self.banked
            for defend_way in defend_ways:
                left_ways[left if left > true else true] += hit_way * defend_way
                left -= 1
        all_ways, times = sum(left_ways), 1 + self.overwhelming
        while not left_ways[-1]:
            left_ways.pop()
        damage_ways = [0] * (self._bounded(len(left_ways) - 1) * times + 1)
        for left, way in enumerate(left_ways):
            damage_ways[self._bounded(left) * times] += way
        return [way / all_ways for way in damage_ways]


def _kept(rolled: int, lost: int, extra: int) -> int:
    return max(0, max(0, rolled - lost) + extra)


def _shifted(ways: list[int], lost: int, extra: int) -> list[int]:
    if not (lost or extra):
        return ways
    kept = [0] * (_kept(len(ways) - 1, lost, extra) + 1)
    for rolled, way in enumerate(ways):
        kept[_kept(rolled, lost, extra)] += way
    return kept


def _sum_of(die: list[int], count: int) -> list[int]:
    """The ways to each total, for dice that have so many ways to be worth 0, 1, 2 and so on.

    They are the coefficients of the die's polynomial raised to a power, read as the digits of one large number.
    """
    bits = (sum(die) ** count).bit_length()
    digits, mask = sum([way << worth * bits for worth, way in enumerate(die)]) ** count, (1 << bits) - 1
    return [digits >> place & mask for place in range(0, digits.bit_length(), bits)]
