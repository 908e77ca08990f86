"""Carries an edit back into a mapmaker's own text, where a YAML library would restyle a line or drop a comment."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import cast

import yaml


def differences(old: Sequence[str], new: Sequence[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, old, new, autojunk=len(old) > 2000).get_opcodes()


def kept_lines(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Where each line that is unchanged has gone."""
    same = (change for change in differences(old, new) if change[0] == "equal")
    return {start + step: first + step for _, start, end, first, _ in same for step in range(end - start)}


def in_own_style(original: str, before: str, after: str) -> str:
    """`after`, with each line that it shares with `before` spelled as `original` spells it."""
    own, old, new = (text.split("\n") for text in (original, before, after))
    became = kept_lines(old, new)
    lines: list[list[str]] = [[line] for line in new]
    bare_old, bare_own = ([re.sub(r"\s", "", line) for line in text] for text in (old, own))
    for _, start, end, first, last in differences(bare_old, bare_own):
        if end - start == last - first:
            for step in range(end - start):
                if start + step in became:
                    lines[became[start + step]] = [own[first + step]]
        elif start == end:
            if start in became:
                lines[became[start]][:0] = own[first:last]
        elif start in became and all(became.get(at) == became[start] + at - start for at in range(start, end)):
            lines[became[start] : became[end - 1] + 1] = [own[first:last], *([] for _ in range(start + 1, end))]
    return "\n".join(line for group in lines for line in group)


def comments_in(text: str) -> dict[int, str]:
    """By line. A `#` inside a value is not one."""
    if "#" not in text:
        return {}
    lines = text.split("\n")
    bare = [list(line) for line in lines]
    for token in yaml.scan(text, yaml.CSafeLoader):
        if isinstance(token, yaml.ScalarToken) and "#" in token.value:
            start, end = cast(yaml.Mark, token.start_mark), cast(yaml.Mark, token.end_mark)
            for number in range(start.line + (token.style in ("|", ">")), min(end.line + 1, len(bare))):
                left = start.column if number == start.line else 0
                right = end.column if number == end.line else len(bare[number])
                bare[number][left:right] = "x" * len(bare[number][left:right])
    found = ((number, re.search(r"(?<!\S)#", "".join(line))) for number, line in enumerate(bare))
    return {number: lines[number][match.start() :].rstrip() for number, match in found if match}


def with_comments(original: str, edited: str, at_end: bool = False) -> str:
    """Put back the comments that went with something removed, each on a line of its own where it stood."""
    comments = comments_in(original)
    lost = Counter(comments.values()) - Counter(comments_in(edited).values())
    if not lost:
        return edited
    if at_end:
        return edited + "".join(f"{comment}\n" for comment in lost.elements())
    old, new, lines = original.split("\n"), edited.split("\n"), []
    for tag, start, end, first, last in differences(old, new):
        for number in range(start, end) if tag != "equal" else ():
            if lost[comments.get(number, "")]:
                lost[comments[number]] -= 1
                lines.append(" " * (len(old[number]) - len(old[number].lstrip())) + comments[number])
        lines += new[first:last]
    return "\n".join(lines)
