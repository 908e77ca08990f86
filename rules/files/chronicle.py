"""A battle's log as Markdown."""

import re

from rules.battle.repeats import without_repeats
from rules.battle.story import tell_all
from rules.battle.table import Table


def plain(text: str) -> str:
    r"""Text that Markdown shows as it was typed.

    >>> print(plain("<b>& *Niño*"))
    \<b\>\& \*Niño\*
    """
    escaped = re.sub(r"([\\`*_{}\[\]<>&#|~!$=])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", escaped)


def as_markdown(table: Table, title: str) -> str:
    parts = [f"# {plain(title or 'A battle')}\n"]
    for line in without_repeats(tell_all(table.events, table.battle)):
        text = plain(line.text)
        if line.tone in ("heading", "turn"):
            parts.append(f"\n{'##' if line.tone == 'heading' else '###'} {text}\n\n")
        else:
            parts.append(f"- {text}\n" + "".join(f"  - {plain(detail)}\n" for detail in line.details))
    return re.sub(r"\n{3,}", "\n\n", "".join(parts))
