"""What a modifier can change. The rules read these by name, and know no status, trait or weather."""

from typing import Literal, NamedTuple

from rules.effects.words import ABILITIES, ELEMENTS


class Knob(NamedTuple):
    holds: Literal["bonus", "number", "group"]
    phrase: str
    """With {} for the value. A phrase with no {} is a noun to count."""


KNOBS = {ability: Knob("bonus", ability.upper() + "{}") for ability in ABILITIES} | {
    "beats": Knob("bonus", "Beat"),
    "range": Knob("bonus", "{} range"),
    "origin-range": Knob("bonus", "{} range from a borrowed origin"),
    "area": Knob("bonus", "{} to the size of an area"),
    "adjacency": Knob("bonus", "{} to the distance that counts as adjacent"),
    "elevation": Knob("bonus", "{} Elevation for Vantage"),
    "free-climb": Knob("bonus", "{} to the levels climbed for free"),
    "attack-teeth": Knob("bonus", "Attack Tooth"),
    "defense-teeth": Knob("bonus", "Defense Tooth"),
    "combo-breaker": Knob("bonus", "{} to the Combo Breaker's Teeth"),
    "hits": Knob("bonus", "Hit"),
    "defends": Knob("bonus", "{} to Defends against attacks"),
    "protection": Knob("bonus", "{} to Defends against every source of Hits"),
    "lost-hits": Knob("number", "{} rolled Hit thrown away"),
    "lost-defends": Knob("number", "{} rolled Defend thrown away"),
    "true-hits": Knob("number", "up to {} Hits made True Hits"),
    "hit-on": Knob("number", "Hits on {}+"),
    "hit-only-on": Knob("number", "Hits only on {}+, whatever the Sharpness"),
    "double-on": Knob("number", "two Hits on {}+"),
    "defend-on": Knob("number", "Defends on {}+"),
    "double-defend-on": Knob("number", "two Defends on {}+"),
    "reroll-up-to": Knob("number", "Attack Teeth of {} or less rolled again once"),
    "least-hits": Knob("number", "at least {} Hit from an attack"),
    "most-hits": Knob("number", "at most {} Hit from an attack"),
    "hp-floor": Knob("number", "HP that cannot fall below {}"),
    "must-target": Knob("group", "to include {} in every melee or ranged attack"),
    "leashed-to": Knob("group", "no step by choice that leads away from {}"),
    "shuns": Knob("group", "no move by choice that ends nearer to {}"),
    "origins": Knob("group", "the use of {} as the origin of its effects"),
    "overruns": Knob("group", "a way into the square of {}"),
    "difficult": Knob("group", "{} as difficult terrain"),
    "dangerous": Knob("group", "{} as dangerous terrain"),
}

SWITCHES = {
    "sharpness": "Sharpness",
    "dullness": "Dullness",
    "skewering": "Skewering",
    "overwhelming": "Overwhelming",
    "vantage": "Vantage",
    "cover": "cover",
    "only-true-hits": "every Hit made a True Hit",
    "no-doubles": "only one Hit from a 10",
    "rolls-twice": "the better of two rolls of the Attack Teeth",
    "no-combo-breaker": "no Combo Breaker",
    "no-dullness": "no Dullness",
    "no-vantage": "no Vantage",
    "no-flanking": "no flanking",
    "no-lost-teeth": "no penalty to Attack Teeth",
    "no-penalties": "no penalty to abilities",
    "ignores-cover": "no hindrance from cover",
    "ignores-blocking": "sight through blocking terrain",
    "ignores-screens": "sight past enemies",
    "ignores-block": "damage that skips Block",
    "ignores-stealth": "sight of those with Stealth",
    "ignores-provoke": "freedom from Provoke",
    "endless-range": "the whole battlefield in range",
    "pos-against-faith": "the better of POS and RES against Faith",
    "no-pos": "a POS of 0",
    "no-res": "a RES of 0",
    "no-conditioning": "no conditioning",
    "no-immunity": "no Immunity",
    "immune": "Immunity to Hits",
    "harmless": "no way to deal damage",
    "bare-attack": "nothing beyond its Hits",
    "cannot-target": "no valid target",
    "cannot-attack": "no attacks",
    "cannot-act": "no actions",
    "cannot-move": "no movement by choice",
    "cannot-be-moved": "no forced movement",
    "stands-firm": "no forced movement, unless it chooses to go",
    "half-speed": "half its SPD",
    "no-retracing": "no square entered twice",
    "no-diagonals": "no diagonal steps",
    "floats": "freedom from the terrain underfoot",
    "flies": "flight over terrain, heights and enemies",
    "teleports": "teleporting in place of movement",
    "ignores-terrain": "no hindrance from terrain or heights",
    "ignores-height": "no cost to climb and no falls",
    "ignores-difficult": "no hindrance from difficult terrain",
    "ignores-dangerous": "no harm from dangerous terrain",
    "ignores-chasms": "no fall into a chasm",
    "barges": "forced movement that goes on through the fighters that it collides with",
    "ignores-water": "no hindrance from water",
    "ignores-weather": "freedom from the weather",
    "passes-enemies": "movement through enemies",
    "passes-objects": "movement through objects",
    "passable": "a square that enemies can move through, and nothing collides with",
    "gives-cover": "a body that is cover terrain",
    "unhurt-by-collisions": "no Hit from a collision",
    "many-stances": "any number of Stances at once",
    "goes-last": "one Fulmination a Strike, after everyone else's",
    "goes-first": "the first Fulmination of a Strike",
} | {
    f"{state}-to-{element}": f"{element} {noun}"
    for element in ELEMENTS
    for state, noun in (
        ("vulnerable", "vulnerability"),
        ("conditioned", "conditioning"),
        ("immune", "Immunity"),
    )
}
