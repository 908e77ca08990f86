"""Shorter ways of saying what the parts of a card come to when they are put together."""

import re

_PASSED = r"; for each fighter moved through, "
_SHORTCUTS = {
    _PASSED + r"if it is an enemy, (inflict [^;]*) on it(?=$|; at )": r", and \1 on each enemy moved through",
    _PASSED + r"(inflict [^;]*) on it \(if it is an enemy\)": r", and \1 on each enemy moved through",
    _PASSED + r"(inflict [^;]*) on it$": r", and \1 on each one moved through",
    r"; on each square, do nothing": "",
    r"^only if it is (Strike \d+) or later$": r"from \1",
    r"^only if it is (Strike \d+) or later and ": r"from \1, and only if ",
    r"\bcan Stride or Rush\b": "can move",
    r"teleport up to the (Speed of the move|amount)\b": "teleport as far",
    r"^you finish moving in a Stride and the distance moved is (\d+) or more": r"you Stride \1 or more squares",
    r"^you finish moving( by choice)? and the distance moved is (\d+) or more": r"you move \2 or more squares\1",
    r"finish moving in a (Stride|Rush)": r"finish a \1",
    r"(is|are) about to move in a (Stride|Rush)": r"\1 about to \2",
    r"through someone (by choice) and that fighter is an enemy": r"through an enemy \1",
    r"(hurt|Defeated) and it is not (an attack( or True Hits)?)": r"\1 other than by \2",
    r"hurt and it is (True Hits)": r"hurt by \1",
    r"hurt and the attack is (fire|water|metal)$": r"hurt by a \1 attack",
    r"immune to Hits unless it is an attack": "immune to Hits outside attacks",
    r"^(you [^,]*?) and you are in (Phase \d+)$": r"\1 in \2",
    r"^(you (?:(?! and | or )[^,])*) and you (have|are|do) ": r"\1 and \2 ",
    r"in Phase less than (\d+)": r"not yet in Phase \1",
    r"(in Phase \d+) or more": r"\1 or later",
    r"\b(heal|for) HP equal to ((?:half|a quarter of|a third of) \w+ full HP)": r"\1 \2",
    r"can target something only if you are it": "can target only you",
    r"can target something only if it is (the giver)": r"can target only \1",
    r"can target something only if it is close": "can target only what is close",
    r"can target something only if it is not an enemy": "cannot target enemies",
    r"whose Elevation is more than your Elevation": "higher than you",
    r"whose Elevation is less than your Elevation": "lower than you",
    r"'s Elevation is more than your Elevation": " is higher than you",
    r"'s HP is more than your HP": " has more HP than you",
    r"\bthe number of earlier attacks in this Fulmination is 1\b": "it is your second attack in the Fulmination",
    r"\bdo this 20 times\b": "keep doing this",
    r"\b(per|each|shows) 10\+": r"\1 10",
    r"\b(per|shows) 1 or less": r"\1 1",
    r"\b1 squares\b": "1 square",
    r"\bmake the element\b": "make the attack",
    r"\b1 (of the )?([^,;]*) per stack spent into (Hit|Defend)s": r"1 \2 into a \3 per stack spent",
    r"(\w+ x1) per (stack spent) and (\w+ x1) per \2": r"\1 and \3 per \2",
    r"no more Hits than 0": "no Hits",
    r"no more Hits than 1\b": "at most 1 Hit",
    r"no fewer Hits than 1\b": "at least 1 Hit",
    r"up to 1 of the Hits into True Hits": "the first Hit into a True Hit",
    r"\bany condition and it is not ([A-Z])": r"any condition but \1",
    r"\badjacent close\b": "close",
    r"\bon a square (on the line|in the area)\b": r"\1",
    r"\btarget made to collide": "target that collides",
    r"\bif a target is made to collide": "if a target collides",
}
_COMPILED = [(re.compile(long), short) for long, short in _SHORTCUTS.items()]
_RING = re.compile(r"in range (\d+) outside burst (\d+)(?! of)")


def shortened(text: str) -> str:
    """
    >>> shortened("only if it is Strike 3 or later"), shortened("a square in range 7 outside burst 4")
    ('from Strike 3', 'a square in range 5-7')
    """
    for long, short in _COMPILED:
        text = long.sub(short, text)
    return _RING.sub(lambda ring: f"in range {int(ring[2]) + 1}-{ring[1]}", text)
