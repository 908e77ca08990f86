"""The Violence Cast on random pairs of fighters: its odds against icepool, and its outcome for rolled dice."""

from icepool import Die, map_function

from tests.rules.positions import by_chance, check

ELEMENTS = ("fire", "water", "air", "metal", "earth")
WEATHERS = ("clear", "storm", "sun-scorn", "moongleam", "hunting-moon")


class Attack:
    """The hero on a1 attacks the foe, which is next to it or, for some ranged attacks, two squares off."""

    def __init__(self, chance):
        def some(*words):
            return [word for word in words if chance.random() < 0.25]

        self.ranged, self.height = chance.random() < 0.5, chance.randint(-1, 1)
        self.at = chance.choice(("b1", "c1")) if self.ranged else "b1"
        self.weather, self.element = chance.choice(WEATHERS), chance.choice(ELEMENTS)
        self.might = chance.choice(("bravery", "faith", "both"))
        self.riders = some("skewering", "overwhelming", "sharpness", "dullness")
        self.terrain = some("cover", "tall-grass", "water", "frozen")
        self.hero = {"brv": chance.randint(0, 5), "fth": chance.randint(0, 4)}
        self.hero["statuses"] = dict.fromkeys(some("unbalance"), 2)
        self.foe = {"pos": chance.randint(0, 5), "res": chance.randint(0, 5), "hp": 60}
        self.foe |= {"defends": chance.choice((0, 0, 1, 2)), "block": chance.choice((0, 0, 2))}
        self.foe |= {"vulnerability": some(*ELEMENTS), "conditioning": some(*ELEMENTS)}
        self.foe["statuses"] = dict.fromkeys(some("eviscerate", "protect", "juggle", "sunder", "float"), 2)

    def stands_in(self, terrain):
        return terrain in self.terrain and not self.has("float")

    def has(self, status):
        return status in self.foe["statuses"]

    @property
    def teeth(self):
        ability = self.hero["brv"] * (self.might != "faith") + self.hero["fth"] * (self.might != "bravery")
        return max(1, ability + (self.height > 0) - (self.ranged and self.stands_in("tall-grass")))

    @property
    def guard(self):
        pos = 0 if self.has("juggle") or self.might == "faith" else self.foe["pos"]
        return 0 if self.has("sunder") else max(pos, self.foe["res"] * (self.might != "bravery"))

    def hits_from(self, face):
        covered = "cover" in self.terrain or self.weather == "hunting-moon"
        dull = "dullness" in self.riders or covered or (self.ranged and (self.at == "b1" or self.weather == "storm"))
        return (face >= 6 + dull - ("sharpness" in self.riders)) + (face == 10)

    def open_hits(self, hits, defends):
        """What is left before banked Defends are spent."""
        wet, fire = self.stands_in("water"), self.element == "fire"
        hits = max(0, hits - len(self.hero["statuses"]))
        hits += self.element in self.foe["vulnerability"] or (wet and self.element in ("water", "air"))
        hits += (fire and self.stands_in("frozen")) + (fire and self.weather == "sun-scorn")
        defends = max(0, defends - ("skewering" in self.riders) - self.has("eviscerate")) + self.has("protect")
        defends += (self.element in self.foe["conditioning"] or (wet and fire)) and not self.has("sunder")
        return max(0, hits - defends)

    def damage(self, hits, defends):
        return max(0, self.open_hits(hits, defends) - self.foe["defends"]) * (1 + ("overwhelming" in self.riders))

    def drill(self, kind, more, after=(), **dice):
        step = {kind: "foe", "by": "hero", "element": self.element, "ability": self.might, "with": self.riders}
        step |= {"reach": "ranged", "range": 4} if self.ranged else {}
        terrain = {kind: [self.at] for kind in self.terrain}
        return {
            "map": {"elevation": f"{self.height} 0 0", "weather": self.weather, "terrain": terrain},
            "fighters": {
                "hero": {"side": "kadungganan", "at": "a1"} | self.hero,
                "foe": {"side": "enemy", "at": self.at} | self.foe,
            },
            "dice": dice,
            "steps": [step | more, *after],
        }


@by_chance(150)
def test_the_odds_are_those_of_the_dice(chance):
    attack = Attack(chance)
    hits = attack.teeth @ Die([attack.hits_from(face) for face in range(1, 11)])
    defends = attack.guard @ Die([int(face >= 6) for face in range(1, 9)])
    damage = map_function(attack.damage)(hits, defends)
    odds = {int(amount): round(float(damage.probability(amount)), 9) for amount in damage.outcomes()}
    check(attack.drill("odds", {"is": odds}))


@by_chance(150)
def test_the_dice_that_fall_decide_hp_block_banked_defends_and_tokens(chance):
    attack = Attack(chance)
    d10, d8 = [chance.randint(1, 10) for _ in range(attack.teeth)], [chance.randint(1, 8) for _ in range(attack.guard)]
    rolled = sum(map(attack.hits_from, d10)), sum(face >= 6 for face in d8)
    damage, block = attack.damage(*rolled), attack.foe["block"]
    foe = {"hp": 60 - max(0, damage - block), "block": max(0, block - damage)}
    foe["defends"] = max(0, attack.foe["defends"] - attack.open_hits(*rolled))
    after = {"expect": {"foe": foe, "hero": {"thunderbolts": int(not damage)}}}
    may_freeze = attack.element == "water" and "water" in attack.terrain
    check(attack.drill("attack", {}, [after], d10=d10, d8=d8, d100=[46] * may_freeze))
