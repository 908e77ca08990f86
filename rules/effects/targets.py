"""What a step's `target` can say."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from rules.effects.definitions import Count, Form
from rules.effects.scope import Group, Number, Test
from rules.effects.words import plural

Noun = Literal["any", "fighter", "enemy", "ally", "friend", "object", "square"]
Direction = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
Shape = Literal["burst", "blast", "line", "path"]
NOUNS: dict[Noun, str] = {
    "any": "target",
    "fighter": "fighter",
    "enemy": "enemy",
    "ally": "ally",
    "friend": "ally",
    "object": "object",
    "square": "square",
}
_SHAPES: tuple[Shape, ...] = ("burst", "blast", "line", "path")


class Aim(Form):
    """One noun with how many, a range, and perhaps an area: `{enemy: 1, range: 4}`, `{burst: 1, range: 3}`."""

    any: Count | Number | None = None
    """Fighters and objects; for an attack, walls too. An area with no noun takes all of these."""
    fighter: Count | Number | None = None
    enemy: Count | Number | None = None
    ally: Count | Number | None = None
    friend: Count | Number | None = None
    """An ally or the fighter itself."""
    object: Count | Number | None = None
    square: Count | Number | None = None
    range: Literal["adjacent", "close", "sight", "battlefield"] | Number | None = None
    """Adjacent where none is given; for an area, how far off its origin can be."""
    burst: Number | None = None
    blast: Number | None = None
    line: Number | None = None
    path: Number | None = None
    toward: Direction | None = None
    """The way that a line runs, where that is not chosen."""
    self_: bool = False
    """Whether the fighter can pick itself."""
    where: Test | None = None
    """A test that each, as `it`, must pass."""
    from_: Group | None = None
    """The origin, where that is not the fighter."""

    @property
    def noun(self) -> Noun:
        return next((noun for noun in NOUNS if getattr(self, noun) is not None), "any")

    @property
    def count(self) -> Count | Number | None:
        count: Count | Number | None = getattr(self, self.noun)
        return count

    @property
    def shape(self) -> Shape | None:
        return next((shape for shape in _SHAPES if getattr(self, shape) is not None), None)

    def faults(self) -> Iterable[str]:
        if sum(getattr(self, noun) is not None for noun in NOUNS) > 1:
            yield f"name only one of {', '.join(NOUNS)}"
        if sum(getattr(self, shape) is not None for shape in _SHAPES) > 1:
            yield f"name only one of {', '.join(_SHAPES)}"

    def __str__(self) -> str:
        noun, count, shape = NOUNS[self.noun], self.count or ("all" if self.shape else 1), self.shape
        near = f"{self.range or 'adjacent'} " if not shape and self.range in (None, "adjacent", "close") else ""
        many = {
            "1": f"1 {near}{noun}",
            "all": f"all {near}{plural(noun)}",
            "chosen": f"any chosen {near}{plural(noun)}",
        }
        text = many.get(str(count), f"up to {count} {near}{plural(noun)}")
        text += " (this fighter counts)" * (self.noun == "friend" or self.self_)
        place = {"sight": "in sight", "battlefield": "on the battlefield"}.get(
            str(self.range), f"in range {self.range}"
        )
        if shape:
            text += f" in {shape} {getattr(self, shape)}" + (f" placed {place}" if self.range else "")
            text += f" to the {self.toward}" * bool(self.toward)
        elif not near:
            text += f" {place}"
        return text + (f" from {self.from_}" if self.from_ else "") + (f" where {self.where}" if self.where else "")
