"""What Thunderbolt Tokens would do to a Cast that has been rolled."""

from msgspec.structs import replace

from rules.battle.attack import Cast
from rules.battle.choices import Choice, Pick
from rules.effects.words import counted


def cast_awaiting_tokens(choice: Choice | None) -> Cast | None:
    return choice.scope.cast if isinstance(choice, Pick) and choice.kind == "tokens" and choice.scope else None


def is_attacking(choice: Choice) -> bool:
    cast = cast_awaiting_tokens(choice)
    return cast is not None and choice.by is cast.attack.attacker


def with_tokens(choice: Choice, spent: int) -> Cast:
    cast = cast_awaiting_tokens(choice)
    assert cast
    if is_attacking(choice):
        return replace(cast, turned_hits=cast.turned_hits + spent)
    return replace(cast, turned_defends=cast.turned_defends + spent)


def damage_with(choice: Choice, spent: int) -> int:
    """Before Block, and before any Tokens of the other side's."""
    cast = with_tokens(choice, spent)
    return cast.as_it_lies.damage


def defenders_reply(cast: Cast) -> str:
    """The defender spends last, so no figure that the attacker is shown can count its Tokens."""
    target = cast.target
    if not (target and (most := min(target.thunderbolts, cast.failed_guards if cast.faces else cast.pool.guard))):
        return ""
    return f"{target.name} may then spend {counted(most, 'Token')} to take less"
