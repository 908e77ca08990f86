"""Plain words for runs of steps that the effect language has to spell out. Each is matched in a card's own text."""

import re

_KEEPER = r"(the giver|your summoner)"
_PASSED_ON = r"it happens to \1 instead"
_IDIOMS = {
    # Passing on to another what befalls oneself.
    rf"^instead deal {_KEEPER} (?:True )?Hits equal to the damage$": _PASSED_ON,
    rf"^prevent that, then if it is True Hits, deal {_KEEPER} True Hits equal to the damage; otherwise deal \1 Hits "
    r"equal to the damage$": _PASSED_ON,
    rf"^instead take HP equal to the HP lost from {_KEEPER}$": _PASSED_ON,
    rf"^instead heal {_KEEPER} for HP equal to the healing$": _PASSED_ON,
    rf"^instead give {_KEEPER} the same(?: from the giver)?$": _PASSED_ON,
    rf"^pass it on to {_KEEPER}$": _PASSED_ON,
    rf"^instead have the forcer (?:push|pull|slide) {_KEEPER} squares equal to the amount$": _PASSED_ON,
    rf"^give Block equal to your Block and .* to {_KEEPER}, then gain more Block equal to minus .*": r"pass them to \1",
    rf"^note squares under you as the (\w+), teleport to the square just left, then teleport {_KEEPER} to the \1$": (
        r"\2 teleports instead"
    ),
    r"\bbe hurt by True Hits, (.*)be hurt and it is not True Hits, ": r"be hurt, \1",
    r"\bbe moved by a push, be moved by a pull, be moved by a slide\b": "be moved by force",
    # Counting up choices, to inflict them all at once.
    r"note 0 as the (\w+); note 0 as the (\w+); do this once per Hit scored: choose one: (lessen [^;]*); then note "
    r"the \1 \+ 1 as the \1; or \3; then note the \2 \+ 1 as the \2; or do nothing; then inflict stacks of ([\w ]+) "
    r"equal to the \1 and stacks of ([\w ]+) equal to the \2 on that fighter": (
        r"trade any of its Hits for a stack of \4 or \5 each"
    ),
    r"raise its full HP by the total, for (the \w+), of its full HP and raise its HP by the total, for \1, of its HP": (
        r"add the HP and full HP of \1 to its own"
    ),
    r"\bthe first of (\w+ \w+) friends and you\b": r"a \1 friend, or else you,",
    r"; for later battles, ([^;]*); for later battles, ([^;]*); for later battles, ": (
        r"; for later battles, \1, \2 and "
    ),
    r"\bthat the others has\b": "of the others",
    # Choosing a square, with another to fall back on.
    r"if [^;:]*, choose 1 ([^;]*) at random; otherwise target the farthest [^;]*; then (summon [^;]*) on the targets": (
        r"\2 on a random \1 (or else the farthest)"
    ),
    r"as the (\w+); if there is no \1, target each square under you as the \1": r"as the \1 (or else your own)",
    r"\bnote the movement left as (the [\w ]+), (.*), then Stride up to \1": r"\2, then go on with the Stride",
    r"\bRush [^,;.]*, ending on (the \w+), flying over terrain and enemies(?: \(no staying put\))?": r"leap to \1",
    r"\bin burst (\d+) of (the \w+) outside burst \d+ of \2 (free or on another fighter)": r"\1 away from \2, \3,",
    r"\bthe squares a step from (the \w+) and the squares a step from the squares a step from \1": (
        r"the squares up to 2 steps from \1"
    ),
    r" is on the squares a step from you or (?=.* is on the squares a step from you)": ", ",
    r"\beither ((?:an? [\w ]+, )+)(an? [\w ]+ is on the squares a step from you)": r"\1or \2",
    r"\bon the squares a step from you\b": "a step away",
    r"\bon the line from you to (the \w+ \w+), from \1 to (the \w+ \w+) or from \2 to (the \w+ \w+)": (
        r"on the path from you through \1 and \2 to \3"
    ),
    # Numbers that stand for "no limit", and sums that have a name.
    r"\bdo this 20 times\b": "keep doing this",
    r"\binflict 999 True Hits on\b": "inflict enough True Hits to Defeat",
    r"\bthe greater of (\d+) and (the number of \w+ - \d+)": r"\2 (at least \1)",
    r"\byour BRV if the attack is Bravery, or else 0 \+ your FTH if the attack is Faith, or else 0": (
        "your own score in the attack's Abilities"
    ),
    r"\bset (the (\w+) of [^;]*) to its \2 - (\d+)": r"lower \1 by \3",
    r"\bset (the [\w ]+) to the recorded [\w ]+ \+ (\d+)": r"raise \1 by \2",
    r"(?:,? (?:and|or) the attack is \w+ and you have \w+ as its element){5}": " by an attack of your element",
    r"^your attacks have (.*) if the number of earlier attacks in this Fulmination is 1$": (
        r"your second attack in a Fulmination has \1"
    ),
    r"\bthe number of earlier attacks in this Fulmination is 1\b": "it is your second attack in the Fulmination",
    r" if it is (Strike \d+) or later, unless\b": r" from \1, unless",
}
_COMPILED = [(re.compile(long), short) for long, short in _IDIOMS.items()]


def idiomatic(text: str) -> str:
    """
    >>> idiomatic("instead heal the giver for HP equal to the healing")
    'it happens to the giver instead'
    """
    for long, short in _COMPILED:
        text = long.sub(short, text)
    return text
