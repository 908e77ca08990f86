"""The arithmetic of the Violence Cast: what the dice are worth, and the exact odds of each outcome."""

from typing import NamedTuple

ATTACK_DIE, DEFENSE_DIE = 10, 8
NO_MOST = 10**6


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

    def settle(self, rolled_hits: int, rolled_defends: int) -> Outcome:
        hits = max(0, max(0, rolled_hits - self.lost_hits) + self.extra_hits)
        defends = max(0, max(0, rolled_defends - self.lost_defends) + self.extra_defends)
        true = min(hits, self.true_hits)
        open_hits = max(0, hits - true - defends)
        spent = min(self.banked, open_hits) if self.most else 0
        left = min(self.most, max(self.least, open_hits - spent + true))
        return Outcome(hits, defends + spent, spent, left, left * (1 + self.overwhelming))

    def _rolled_hits(self) -> list[float]:
        kept = [float(face > self.reroll_up_to) + self.reroll_up_to / ATTACK_DIE for face in range(1, 11)]
        die = [0.0, 0.0, 0.0]
        for face, weight in enumerate(kept, 1):
            die[self.hits_from(face)] += weight
        totals = _sum_of([weight / ATTACK_DIE for weight in die], self.teeth)
        if not self.rolls_twice:
            return totals
        return [chance * (chance + 2 * sum(totals[:count])) for count, chance in enumerate(totals)]

    def _rolled_defends(self) -> list[float]:
        worths = [self.defends_from(face) for face in range(1, DEFENSE_DIE + 1)]
        return _sum_of([worths.count(worth) / DEFENSE_DIE for worth in range(3)], self.guard)

    def odds(self) -> list[float]:
        """The chance of each amount of damage before Block, from 0 up."""
        chances: dict[int, float] = {}
        guards = [(count, chance) for count, chance in enumerate(self._rolled_defends()) if chance]
        for hits, hit_chance in enumerate(self._rolled_hits()):
            for index, (defends, chance) in enumerate(guards):
                damage = self.settle(hits, defends).damage
                if not damage:
                    # More Defends can do no better than this.
                    chance = sum([chance for _, chance in guards[index:]])
                chances[damage] = chances.get(damage, 0) + hit_chance * chance
                if not damage:
                    break
        most = max(damage for damage, chance in chances.items() if chance)
        return [chances.get(damage, 0.0) for damage in range(most + 1)]


def _sum_of(die: list[float], count: int) -> list[float]:
    """The chance of each total, for dice that are worth 0, 1 or 2."""
    none, one, two = die
    totals = [1.0]
    for _ in range(count):
        columns = zip([*totals, 0, 0], [0, *totals, 0], [0, 0, *totals], strict=True)
        totals = [same * none + up * one + twice * two for same, up, twice in columns]
    return totals
