"""The closed lists of words that the rules and the content share."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, get_args

Ability = Literal["brv", "fth", "pos", "res", "spd"]
Element = Literal["fire", "water", "air", "metal", "earth"]
Reach = Literal["melee", "ranged", "area"]
Might = Literal["bravery", "faith", "both"]
Style = Literal["sentinel", "witch", "raider", "sharpshooter", "medium"]
Rank = Literal["standard", "minion", "brave", "companion", "chief"]
Team = Literal["kadungganan", "enemy", "neutral"]
Role = Literal["kadungganan", "npc", "summon", "object"]
Manner = Literal["stride", "rush", "forced"]
Belonging = Literal["trait", "item", "violence", "technique", "enlightenment"]
Period = Literal["action", "fulmination", "strike", "battle"]
Result = Literal["victory", "defeat", "stalemate"]
Sort = Literal[
    "boon", "bane", "modifier", "stance", "mark", "token", "counter", "trait", "item", "note",
    "field", "terrain", "weather",
]  # fmt: skip
Lasts = Literal[
    "stacks", "battle", "this-fulmination", "next-start", "next-end", "source-next-start", "source-next-end",
    "this-strike", "next-strike-start", "next-strike",
]  # fmt: skip

LASTING: dict[Lasts, str] = {
    "stacks": "until its stacks run out, at 1 for each of the bearer's Fulminations",
    "battle": "for the rest of the battle",
    "this-fulmination": "until this Fulmination ends",
    "next-start": "until its next Fulmination starts",
    "next-end": "until its next Fulmination ends",
    "source-next-start": "until the giver's next Fulmination starts",
    "source-next-end": "until the giver's next Fulmination ends",
    "this-strike": "until this Strike ends",
    "next-strike-start": "until the next Strike starts",
    "next-strike": "until the next Strike ends",
}
SORT_WORDS = {
    "boon": "Boon",
    "bane": "Bane",
    "status": "status",
    "modifier": "modifier",
    "helpful-modifier": "helpful modifier",
    "harmful-modifier": "harmful modifier",
    "ability-bonus": "ability bonus",
    "ability-penalty": "ability penalty",
    "stance": "Stance",
    "mark": "Mark",
    "token": "token",
    "counter": "counter",
    "trait": "trait",
    "item": "Anting-Anting",
    "helpful": "helpful effect",
    "harmful": "harmful effect",
    "effect": "effect",
}
ABILITIES: tuple[Ability, ...] = get_args(Ability)
ELEMENTS: tuple[Element, ...] = get_args(Element)
STYLES: tuple[Style, ...] = get_args(Style)
"""In the order that enemies Fulminate."""

# Text that names something else. The file reader checks each kind, and makes a local name whole.
Word = Annotated[str, "word"]
Look = dict[Word, str]
ActionKey = Annotated[str, "action"]
ConditionKey = Annotated[str, "condition"]
ConditionOrSort = Annotated[str, "condition or sort"]
KindKey = Annotated[str, "kind"]
TemplateKey = Annotated[str, "template"]
Label = Annotated[str, "label"]
"""A name that an entry gives to a value, for its own formulas to use."""


def element_number(element: Element) -> int:
    """What stands for an element in a formula, so that a condition can remember one."""
    return 1 + ELEMENTS.index(element)


def short(key: str) -> str:
    """An entry's own name for something: `aim`, of `sharpshooter/aim`."""
    return key.rpartition("/")[2]


_CASED = {"of": "of", "the": "the", "and": "and", "to": "to", "hp": "HP"}


def titled(key: str) -> str:
    """
    >>> titled("kawal/shield-of-swords"), titled("pos-2")
    ('Shield of Swords', 'POS-2')
    """
    name = short(key)
    if name == "npc" or (name[:3] in ABILITIES and not name[3:].lstrip("+-").strip("0123456789")):
        return name.upper()
    first, *rest = name.split("-")
    return " ".join([first.capitalize(), *(_CASED.get(word) or word.capitalize() for word in rest)])


def tallied(names: Iterable[str]) -> str:
    """
    >>> tallied(["Raider", "Witch", "Raider"])
    'Raider x2 and Witch'
    """
    return listed([f"{name} x{count}" if count > 1 else name for name, count in Counter(names).items()])


def listed(items: list[str], joint: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: object, noun: str) -> str:
    """
    >>> counted(1, "Hit"), counted(2, "enemy")
    ('1 Hit', '2 enemies')
    """
    return f"{count} {noun if str(count).lstrip('+-') == '1' else plural(noun)}"


def plural(noun: str) -> str:
    if noun.endswith(("Anting-Anting", "Kadungganan", "Block", "HP", "damage")):
        return noun
    if " or " in noun and "," not in noun:
        return " or ".join(map(plural, noun.split(" or ")))
    if noun.endswith("alf"):
        return noun[:-1] + "ves"
    if noun.endswith(("s", "ch", "sh", "x")):
        return noun + "es"
    if noun.endswith("Tooth"):
        return noun.removesuffix("Tooth") + "Teeth"
    return noun[:-1] + "ies" if noun.endswith("y") and noun[-2:-1] not in "aeou" else noun + "s"
