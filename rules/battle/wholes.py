"""Which bodies count as one fighter: a shadow and its maker, a soul and its body, the coils of a serpent."""

from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.hooks import group, has
from rules.board.squares import Square
from rules.effects.scope import Things


def whole_of(battle: Battle, body: Fighter) -> Fighter:
    """The fighter whose body it is: itself, unless it is a double or counts as one with its summoner."""
    while body.owner and (body.is_double or has(battle, body, "one-with-owner")):
        body = battle[body.owner]
    return body


def counted_once(battle: Battle, things: Things, doer: Fighter) -> Things:
    """With one body for any that count as one: the summoner, or else the first. A part can tell the others apart."""
    if len(things) < 2:
        return things
    counted = {thing for thing in things if isinstance(thing, Fighter)}
    kept: list[Fighter | Square] = []
    for thing in things:
        if isinstance(thing, Fighter):
            if (whole := whole_of(battle, thing)) is not thing and whole in counted:
                continue
            counted.add(whole)
            parts = group(battle, thing, "one-with")
            if doer not in parts and any(part in kept for part in parts):
                continue
        kept.append(thing)
    return tuple(kept)
