"""The options that a template or a Discipline offers before a battle."""

from collections.abc import Callable, Sequence
from functools import partial

from game.battle.sheets import condition_tip
from game.ui.column import Column
from game.ui.ui import Button
from rules.effects.entries import Content, Entry
from rules.effects.words import short, titled


def show_picks(
    column: Column,
    content: Content,
    entries: Sequence[Entry],
    picks: tuple[str, ...],
    change: Callable[[tuple[str, ...]], object],
) -> None:
    """Lights what the fighter will have: what was picked, or else the usual."""
    usual = [word for entry in entries for word in entry.picked]
    for entry in entries:
        for name, options in entry.picks.items():
            words = [short(key) for key in options.of]
            wanted = (*picks, *usual, *(() if options.random else words))
            held = list(dict.fromkeys(word for word in wanted if word in words))[: options.count]
            others = tuple(word for word in picks if word not in words)
            by_lot = ", or leave it to chance" * options.random
            column.label(f"{entry.name}: {titled(name)} (pick {options.count}{by_lot})")
            buttons = []
            for key, word in zip(options.of, words, strict=True):
                after = [each for each in held if each != word] if word in held else [*held, word][-options.count :]
                tip = partial(condition_tip, content, key)
                buttons.append(
                    Button(content.condition(key).name, partial(change, (*others, *after)), tip, lit=word in held)
                )
            column.buttons(buttons, 26)


def still_offered(entries: Sequence[Entry], picks: tuple[str, ...]) -> tuple[str, ...]:
    offered = {short(key) for entry in entries for options in entry.picks.values() for key in options.of}
    return tuple(word for word in picks if word in offered)
