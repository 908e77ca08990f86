"""The other ways of saying a term, beside the phrase that it is declared with."""

NOUNS = {
    "fighters": ("fighter", ""),
    "objects": ("object", ""),
    "everything": ("fighter or object", ""),
    "kadungganan": ("Kadungganan", ""),
    "enemies": ("enemy", "[is of {0}]"),
    "allies": ("ally", "[is of {0}]"),
    "friends": ("friend", ""),
    "fallen": ("ally", "is Defeated"),
    "riders": ("fighter", "is carried by {0}"),
    "passed": ("fighter", "is moved through"),
    "collided": ("target", "is made to collide"),
    "struck": ("fighter or object", "is collided with"),
    "squares": ("square", ""),
    "area": ("square", "is in the area"),
    "trail": ("square", "is moved through"),
    "aside": ("square", "is to one side"),
    "terrain": ("square", "is of {0} terrain"),
    "walls": ("square", "is beside a wall"),
    "brink": ("square", "is beside a chasm"),
    "field": ("square", "is of {0}"),
    "ground": ("square", "is under {0}"),
    "burst": ("square", "is in burst {1} of {0}"),
    "ring": ("square", "is at a distance of {1} from {0}"),
    "around": ("square", "is adjacent[ to {0}]"),
    "range": ("square", "is in range {0}"),
    "line-to": ("square", "is on the line from {0} to {1}"),
}
"""Groups as a common noun and a fact about each, so that they can be counted and narrowed."""

RANKS = {"first": "", "last": "", "nearest": "to", "farthest": "from"}
"""Terms that read as an adjective, with the word that leads their second argument."""

VAGUE = ("summon", "object", "fighter", "fighter or object")
"""Nouns that a kind's name replaces."""

_ADJECTIVES = ("adjacent", "close", "free", "other", "flanked", "Staggered", "Critical", "Defeated", "bare", "visible")

UNITS = {
    ("teeth", 1): "{0}+ on the Attack Teeth",
    ("low-teeth", 1): "{0} or less on the Attack Teeth",
    ("guard-teeth", 1): "{0}+ on the Defense Teeth",
    ("dice", 1): "{0}+ rolled",
    ("pairs", 0): "pair rolled",
    ("hits", 0): "Hit scored",
    ("rolled-hits", 0): "Hit rolled",
    ("rolled-defends", 0): "Defend rolled",
    ("spare-defends", 0): "Defend to spare",
    ("misses", 0): "Attack Tooth that missed",
    ("failed-guards", 0): "Defense Tooth that failed",
    ("speed-left", 0): "square of movement left",
    ("spent", 0): "stack spent",
    ("removed", 0): "stack removed",
    ("healed", 0): "HP healed",
    ("dealt", 0): "damage dealt",
    ("damage", 0): "damage dealt",
    ("stacks", 0): "stack",
    ("stacks", 2): "stack of {1} that {0} has",
    ("conditions", 2): "kind of {1} that {0} has",
    ("beats", 1): "Beat that {0} has left",
    ("travelled", 1): "square that {0} has moved in this Fulmination",
}
"""What follows "per", by a term's name and how many arguments it has."""

CLAIMS = {
    ("teeth", 1): "the attack roll | shows {0}+",
    ("low-teeth", 1): "the attack roll | shows {0} or less",
    ("guard-teeth", 1): "the defense roll | shows {0}+",
    ("dice", 1): "the roll | shows {0}+",
    ("pairs", 0): "the roll | has a pair",
    ("hits", 0): "the attack | scores a Hit",
    ("hits-now", 0): "the attack | would score a Hit",
    ("damage", 0): "the attack | deals damage",
    ("attack.hp-taken", 0): "the attack | takes HP",
    ("dealt", 0): "that | deals damage",
    ("healed", 0): "that | heals any HP",
    ("moved", 0): "the move | covers a square",
    ("removed", 0): "that | removes any",
    ("borrowed", 0): "that | takes anything",
    ("stacks", 2): "{0} | has {1}",
    ("uses", 2): "{0} | has used {1}",
    ("rolled-hits", 0): "the attack roll | has a Hit",
    ("rolled-defends", 0): "the defense roll | has a Defend",
    ("misses", 0): "the attack roll | has a miss",
    ("failed-guards", 0): "the defense roll | has a miss",
    ("speed-left", 0): "the move | has Speed left",
    ("spare-defends", 0): "the defense | has a Defend to spare",
    **{("carrier", given): "{0} | is carried" for given in (0, 1)},
    **{("owner", given): "{0} | has a summoner" for given in (0, 1)},
    ("block", 1): "{0} | has Block",
    ("defends", 1): "{0} | has a banked Defend",
    ("beats", 1): "{0} | has a Beat left",
    ("travelled", 1): "{0} | has moved in this Fulmination",
    ("attacks", 1): "{0} | has attacked in this Fulmination",
    ("attack.earlier", 0): "the attack | follows another in this Fulmination",
}
"""A number or a group used as a test: its subject and its predicate."""

TALLIES = {
    ("stacks", 0): "{self} | has {bound} {this}",
    ("distance", 1): "{0} | is {bound} squares away",
    ("stacks", 2): "{0} | has {bound} {1}",
    ("conditions", 2): "{0} | has {bound} kinds of {1}",
    ("hp", 1): "{0} | has {bound} HP",
    ("phase", 1): "{0} | is in Phase {bound}",
    ("beats", 1): "{0} | has {bound} Beats left",
    ("hits", 0): "the attack | scores {bound} Hits",
    ("damage", 0): "the attack | deals {bound} damage",
    ("travelled", 1): "{0} | has moved {bound} squares in this Fulmination",
    ("uses", 2): "{0} | has used {1} {bound} times",
}
"""A number compared with a plain one."""

SHARES = {("/", 2): "half", ("/", 3): "a third of", ("/", 4): "a quarter of", ("*", 2): "twice"}
BOUNDS = {"=": "{}", "!=": "not {}", "<": "less than {}", "<=": "{} or less", ">": "more than {}", ">=": "{} or more"}
TIMES = {
    "=": "is Strike {}",
    "<": "is before Strike {}",
    "<=": "is Strike {} or earlier",
    ">=": "is Strike {} or later",
}
OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def is_adjective(fact: str) -> bool:
    return fact.removeprefix("is ") in _ADJECTIVES
