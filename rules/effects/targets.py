"""What a step's `target` can say."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from rules.effects.definitions import Count, Form
from rules.effects.scope import ONE, Formula, Group, Number, Test
from rules.effects.wording.voice import Noun, Voice

Quarry = Literal["any", "fighter", "enemy", "ally", "friend", "object", "square"]
Direction = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
Shape = Literal["burst", "blast", "line", "path"]
NOUNS: dict[Quarry, str] = {
    "any": "target",
    "fighter": "fighter",
    "enemy": "enemy",
    "ally": "ally",
    "friend": "ally",
    "object": "object",
    "square": "square",
}
_PLACES = {
    "adjacent": ("adjacent", "to"),
    "close": ("close", "to"),
    "sight": ("in sight", "of"),
    "battlefield": ("on the battlefield", "from"),
}
_SHAPES: tuple[Shape, ...] = ("burst", "blast", "line", "path")


class Aim(Form, dict=True):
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
    over: Group | None = None
    """The only squares on which a path can be laid."""
    self_: bool = False
    """Whether the fighter can pick itself."""
    where: Test | None = None
    """A test that each, as `it`, must pass."""
    from_: Group | None = None
    """The origin, where that is not the fighter."""

    @cached_property
    def noun(self) -> Quarry:
        return next((noun for noun in NOUNS if getattr(self, noun) is not None), "any")

    @cached_property
    def count(self) -> Count | Number | None:
        count: Count | Number | None = getattr(self, self.noun)
        return count

    @cached_property
    def shape(self) -> Shape | None:
        return next((shape for shape in _SHAPES if getattr(self, shape) is not None), None)

    def faults(self) -> Iterable[str]:
        if sum(getattr(self, noun) is not None for noun in NOUNS) > 1:
            yield f"name only one of {', '.join(NOUNS)}"
        if sum(getattr(self, shape) is not None for shape in _SHAPES) > 1:
            yield f"name only one of {', '.join(_SHAPES)}"

    def words(self, voice: Voice) -> str:
        """`1 adjacent enemy`, `all targets in a burst 2 placed in range 5`."""
        noun = Noun(NOUNS[self.noun]).that(f"is {self._place(voice)}")
        noun = voice.such_that(noun, self.where.tree) if self.where else noun
        count = self.count or ("all" if self.shape else ONE)
        if isinstance(count, str):
            text = f"{'all' if count == 'all' else 'any chosen'} {noun.words(many=True)}"
        elif count.fixed == 1:
            text = f"1 {noun.words()}"
        elif count.fixed:
            text = f"up to {count.fixed} {noun.words(many=True)}"
        else:
            text = f"{noun.words(many=True)} (up to {voice.amount(count.tree, str, '')})"
        return text + f" ({voice.me} included)" * (self.noun == "friend" or self.self_)

    def _place(self, voice: Voice) -> str:
        origin = voice.group(self.from_.tree, "some") if self.from_ else ""
        if isinstance(self.range, Formula):
            place, joint = f"in range {voice.amount(self.range.tree, str, '')}", "of"
        else:
            place, joint = _PLACES[self.range or "adjacent"]
        place += f" {joint} {origin}" * bool(origin)
        if not self.shape:
            return place
        size = voice.amount(getattr(self, self.shape).tree, str, "")
        area = f"in {self.shape} {size}" if size[0].isdecimal() else f"in a {self.shape} as large as {size}"
        area += f" laid over {voice.group(self.over.tree, 'plural')}" if self.over else ""
        area += f" to the {self.toward}" * bool(self.toward)
        return f"{area} placed {place}" if self.range else area + f" from {origin}" * bool(origin)
