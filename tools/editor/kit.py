"""The tool in the mapmaker's hand, and how each tool is set."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rules.battle.muster import Recruit
from rules.board.board import Material, Terrain
from rules.board.squares import Square
from rules.files.maps import Map
from tools.editor.shapes import Symmetry

Tool = Literal[
    "sculpt", "ground", "terrain", "scenery", "walls", "objects",
    "fighters", "zones", "select", "fields", "pick", "pan",
]  # fmt: skip
Shape = Literal["brush", "line", "rectangle", "fill"]
Sculpting = Literal["raise", "lower", "set", "flatten", "smooth", "ramp"]
LARGEST_BRUSH = 15
LIGHT, ROOF, BLOCK = " light", " roof", " block"
"""Choices that sit among content's own, so are spelled as no key can be."""


class About(NamedTuple):
    icon: str
    hint: str


TOOLS: dict[Tool, About] = {
    "sculpt": About("raise", "Drag to shape the ground. The right button does the opposite."),
    "ground": About("earth", "Drag to paint. The right button paints grass."),
    "terrain": About("water", "Drag to paint. The right button takes this terrain off, or else any."),
    "scenery": About("falling-leaves", "Drag to plant. The right button clears."),
    "walls": About("wall", "Click a side, or drag from corner to corner. The right button removes."),
    "objects": About("area", "Click to place, or to change one. Drag to move one. The right button removes."),
    "fighters": About("melee", "Click to place, or to change one. Drag to move one. The right button removes."),
    "zones": About("flag", "Drag to paint the zone. The right button takes squares out of it."),
    "select": About("select", "Drag to select. Drag the selection to move it."),
    "fields": About("fire", "Drag to lay fields, roofs and lights. The right button clears."),
    "pick": About("dropper", "Click to take up what is on a square. Alt-click does so with any tool."),
    "pan": About("pan", "Drag to move the view. So does the middle button, or Space, with any tool."),
}
PAINTING: tuple[Tool, ...] = ("sculpt", "ground", "terrain", "scenery", "zones", "fields")
USUAL_TERRAIN: dict[str, Terrain] = {
    **dict.fromkeys(("palm", "bamboo", "banyan", "stilt-house", "shrine"), "blocking"),
    **dict.fromkeys(("rock", "bush", "jars"), "cover"),
    "fence": "hindering",
}


class Floating(NamedTuple):
    """A clipping as it was last set down, so that moving it on uncovers what it lay on."""

    map: Map
    squares: frozenset[Square]
    clip: Map
    beneath: Map


@dataclass
class Kit:
    tool: Tool = "sculpt"
    shapes: dict[Tool, Shape] = field(default_factory=lambda: {"zones": "rectangle", "walls": "line"})
    sizes: dict[Tool, int] = field(default_factory=lambda: {"sculpt": 3, "ground": 2})
    symmetry: Symmetry = "none"
    erasing: bool = False
    """Swaps the buttons, for a pointer with only one."""
    sculpting: Sculpting = "raise"
    level: int = 0
    material: Material = "sand"
    terrain: str = "water"
    block_height: int = 2
    scenery: str = "palm"
    scenery_counts: bool = True
    """Whether scenery brings its usual terrain."""
    laid: str = "smoke"
    """A field, `ROOF` or `LIGHT`."""
    reach: int = 2
    siding: str = "walls"
    durability: int = 1
    kind: str = "boulder"
    turned: bool = False
    recruit: Recruit = Recruit(type="raider")  # noqa: RUF009
    roster: str = "enemies"
    zone: str = "kadungganan"
    selection: frozenset[Square] = frozenset()
    floating: Floating | None = None
    clip: Map | None = None
    pasting: bool = False

    @property
    def shape(self) -> Shape:
        return self.shapes.get(self.tool, "brush")

    @property
    def has_size(self) -> bool:
        """A light has a reach of its own, so one is laid at a time."""
        return (self.tool, self.laid) != ("fields", LIGHT)

    @property
    def size(self) -> int:
        return self.sizes.get(self.tool, 1) if self.has_size else 1

    def set_shape(self, shape: Shape) -> None:
        self.shapes[self.tool] = shape

    def set_size(self, size: int) -> None:
        self.sizes[self.tool] = max(1, min(LARGEST_BRUSH, size))

    def take(self, tool: Tool) -> None:
        self.tool, self.pasting, self.erasing = tool, False, False
