"""A formula as it was written, kept so that a card can word it."""

from __future__ import annotations

from typing import NamedTuple

COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")


class Tree(NamedTuple):
    op: str
    """An operator, a term's name, `neg`, `literal`, `label`, or `word` for the name of other content."""
    type: str
    """`number`, `test` or `group`; `any` for a label; for a word, what it names."""
    parts: tuple[Tree, ...] = ()
    text: str = ""
    """A term's phrase, or a label's or a word's name."""
    fixed: int | None = None
    key: str = ""
    """What a word or a label refers to."""
    takes: tuple[str, ...] = ()
    gives: str = ""
    """With `takes`, a term's signature."""
    reads: str | None = None
    """Its author's own words for it."""

    def walk(self) -> list[Tree]:
        return [self, *(tree for part in self.parts for tree in part.walk())]

    def flattened(self, joint: str) -> list[Tree]:
        """What a run of one operator joins."""
        is_a_run = self.op == joint and self.reads is None
        return [leaf for part in self.parts for leaf in part.flattened(joint)] if is_a_run else [self]
