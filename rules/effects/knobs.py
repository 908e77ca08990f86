"""What a modifier can change. The rules read these by name, and know no status, trait or weather.

Each is worded as a predicate, such as `has Sharpness` or `cannot move`.
"""

from typing import Literal, NamedTuple

from rules.effects.words import ABILITIES, ELEMENTS


class Knob(NamedTuple):
    holds: Literal["bonus", "number", "group"]
    phrase: str
    """With {} for the value. A phrase with no {} is a noun to count."""


_ATTACK_KNOBS = {
    "attack-teeth": Knob("bonus", "has {}d"),
    "combo-breaker": Knob("bonus", "has {}d against the Combo Breaker"),
    "hits": Knob("bonus", "Hit"),
    "lost-hits": Knob("number", "loses {} of the Hits rolled"),
    "true-hits": Knob("number", "turns up to {} of the Hits into True Hits"),
    "hit-on": Knob("number", "scores Hits on {}+"),
    "hit-only-on": Knob("number", "scores Hits only on {}+"),
    "double-on": Knob("number", "scores 2 Hits on {}+"),
    "reroll-up-to": Knob("number", "rerolls Attack Teeth of {} or less once"),
    "explode-on": Knob("number", "rolls another Attack Tooth for each {}+"),
    "least-hits": Knob("number", "scores no fewer Hits than {}"),
    "most-hits": Knob("number", "scores no more Hits than {}"),
}
KNOBS = {
    **{ability: Knob("bonus", f"has {ability.upper()}{{}}") for ability in ABILITIES},
    **_ATTACK_KNOBS,
    "beats": Knob("bonus", "Beat"),
    "range": Knob("bonus", "has {} range"),
    "origin-range": Knob("bonus", "has {} range from a borrowed origin"),
    "area": Knob("bonus", "has {} to the size of areas"),
    "adjacency": Knob("bonus", "has {} to the distance that counts as adjacent"),
    "elevation": Knob("bonus", "has {} Elevation for Vantage"),
    "free-climb": Knob("bonus", "has {} to the levels climbed for free"),
    "defense-teeth": Knob("bonus", "Defense Tooth"),
    "defends": Knob("bonus", "Defend"),
    "protection": Knob("bonus", "has {} Defend against every source of Hits"),
    "lost-defends": Knob("number", "loses {} of the Defends rolled"),
    "defend-on": Knob("number", "scores Defends on {}+"),
    "double-defend-on": Knob("number", "scores 2 Defends on {}+"),
    "hp-floor": Knob("number", "cannot fall below {} HP"),
    "must-target": Knob("group", "must include {} in every melee or ranged attack"),
    "leashed-to": Knob("group", "cannot step away from {} by choice"),
    "shuns": Knob("group", "cannot end a move nearer to {}"),
    "one-with": Knob("group", "counts as one target with {}"),
    "origins": Knob("group", "can use {} as an origin"),
    "overruns": Knob("group", "can move onto {}"),
    "clinging": Knob("group", "pays 1 more Speed to Stride out of {}"),
    "difficult": Knob("group", "treats {} as difficult terrain"),
    "dangerous": Knob("group", "treats {} as dangerous terrain"),
}

_ATTACK_SWITCHES = {
    "sharpness": "has Sharpness",
    "dullness": "has Dullness",
    "skewering": "has Skewering",
    "overwhelming": "has Overwhelming",
    "vantage": "has Vantage",
    "only-true-hits": "deals True Hits",
    "no-doubles": "scores only 1 Hit on a 10",
    "rolls-twice": "takes the better of two rolls",
    "no-combo-breaker": "ignores the Combo Breaker",
    "no-dullness": "ignores Dullness",
    "no-vantage": "cannot have Vantage",
    "no-lost-teeth": "ignores penalties to Attack Teeth",
    "ignores-cover": "ignores cover",
    "ignores-block": "ignores Block",
    "ignores-stealth": "ignores Stealth",
    "bare-attack": "has no effect beyond Hits",
}
_MOVE_SWITCHES = {
    "cannot-move": "cannot Stride or Rush",
    "no-diagonals": "cannot step diagonally",
    "no-retracing": "cannot enter a square twice",
    "floats": "ignores the terrain underfoot",
    "flies": "flies over terrain and enemies",
    "teleports": "teleports instead of moving",
    "ignores-terrain": "ignores all terrain and heights",
    "ignores-height": "ignores heights",
    "ignores-difficult": "ignores difficult terrain",
    "ignores-dangerous": "ignores dangerous terrain",
    "ignores-first-hazard": "ignores the first square of difficult or dangerous terrain",
    "ignores-water": "ignores water",
    "passes-enemies": "passes through enemies",
    "passes-objects": "passes through objects",
    "passes-terrain": "passes through blocking and hindering terrain",
    "collides": "can end a Rush by colliding with an enemy",
}
SWITCHES = {
    **_ATTACK_SWITCHES,
    **_MOVE_SWITCHES,
    "cover": "has cover",
    "no-flanking": "cannot flank",
    "no-penalties": "ignores penalties to abilities",
    "ignores-blocking": "sees through blocking terrain",
    "ignores-screens": "sees past enemies",
    "ignores-provoke": "ignores Provoke",
    "endless-range": "has unlimited range",
    "pos-against-faith": "can use POS against Faith attacks",
    "res-against-bravery": "can use RES against Bravery attacks",
    "no-pos": "has 0 POS",
    "no-res": "has 0 RES",
    "no-conditioning": "has no conditioning",
    "no-immunity": "has no Immunity",
    "shuns-auras": "suffers no Bane from an aura",
    "immune": "is immune to Hits",
    "harmless": "cannot deal damage",
    "cannot-target": "cannot target anything",
    "cannot-attack": "cannot attack",
    "cannot-act": "cannot act",
    "cannot-be-moved": "cannot be pushed, pulled or slid",
    "stands-firm": "can refuse forced movement",
    "half-speed": "has half SPD",
    "ignores-chasms": "cannot fall into a chasm",
    "ignores-weather": "ignores the weather",
    "barges": "barges on through fighters when forced into them",
    "one-with-owner": "counts as one target with the summoner",
    "elusive": "is out of reach of enemies' auras and of their effects that pick no target",
    "no-vulnerability": "has no vulnerabilities",
    "passable": "can be moved through",
    "gives-cover": "counts as cover terrain",
    "unhurt-by-collisions": "suffers no Hit from collisions",
    "unhurt-by-falls": "suffers no harm from falls",
    "many-stances": "can hold any number of Stances",
    "goes-last": "Fulminates once a Strike, after everyone else",
    "goes-first": "Fulminates first in a Strike",
    **{f"vulnerable-to-{element}": f"has {element} vulnerability" for element in ELEMENTS},
    **{f"conditioned-to-{element}": f"has {element} conditioning" for element in ELEMENTS},
    **{f"immune-to-{element}": f"is immune to {element}" for element in ELEMENTS},
}
OF_ATTACKS = frozenset((*_ATTACK_KNOBS, *_ATTACK_SWITCHES))
"""Those that a card says of a fighter's attacks, rather than of the fighter."""
OF_MOVES = frozenset(_MOVE_SWITCHES)
"""Those that are read once for a whole move."""
