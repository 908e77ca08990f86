"""What a kind of tile makes of a square, and how much of that its names and properties say."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.board.board import HIGHEST, LOWEST, Material, Terrain
from rules.files.maps import SCENERY
from rules.files.nodes import as_word, plain_signs

MATERIALS: tuple[Material, ...] = get_args(Material)
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
HIGHEST_BLOCK = HIGHEST - LOWEST


class Meaning(Struct, frozen=True):
    height: int | None = None
    material: Material | None = None
    terrain: frozenset[Terrain] = frozenset()
    block: int | None = None
    scenery: str | None = None
    field: str | None = None
    roof: bool | None = None

    def __bool__(self) -> bool:
        return self != NOTHING

    def __or__(self, other: "Meaning") -> "Meaning":
        """Where they disagree, `other` wins."""
        given = {name: value for name, value in asdict(other).items() if value is not None}
        return replace(self, **given | {"terrain": self.terrain | other.terrain})

    def __str__(self) -> str:
        height = "" if self.height is None else f"height {self.height}"
        block = f"block {self.block}" if self.block else ""
        parts = (height, self.material, *sorted(self.terrain), block, self.scenery, self.field, self.roof and "roof")
        return ", ".join(part for part in parts if isinstance(part, str) and part)


NOTHING = Meaning()

_MATERIAL_WORDS: dict[Material, str] = {
    "grass": "meadow lawn", "earth": "dirt soil path trail", "sand": "desert beach dune", "stone": "rock gravel",
    "paving": "road street cobble cobblestone brick pavement flagstone", "wood": "wooden plank bridge deck dock",
    "paddy": "rice", "mud": "swamp marsh bog", "ash": "",
}  # fmt: skip
_TERRAIN_WORDS: dict[Terrain, str] = {
    "blocking": "wall collision collide collider solid blocked obstacle impassable tree",
    "difficult": "rubble rough swamp marsh bog", "dangerous": "lava spike hazard", "slope": "stair staircase ramp",
    "cover": "bush", "chasm": "pit abyss hole void", "tall-grass": "long-grass high-grass", "burning": "fire flame",
    "hazy": "fog mist smoke", "water": "river stream pond lake shallow shallow-water",
    "swimmable": "deep-water sea ocean", "frozen": "ice",
}  # fmt: skip
_WORDS: dict[str, Meaning] = {"roof": Meaning(roof=True)}
for _material in MATERIALS:
    _WORDS |= dict.fromkeys((_material, *_MATERIAL_WORDS[_material].split()), Meaning(material=_material))
for _terrain in TERRAINS:
    for _word in (_terrain, *_TERRAIN_WORDS.get(_terrain, "").split()):
        _WORDS[_word] = _WORDS.get(_word, NOTHING) | Meaning(terrain=frozenset([_terrain]))
_HEIGHT_KEYS = ("elevation", "height", "altitude", "z", "level")
_NAMED_HEIGHT = re.compile(r"(?<![a-z])(?:elevation|height|altitude|z)[ _=:]*([-+]?\d{1,4})(?!\d)")
_TRUTHS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def words_in(name: str) -> list[str]:
    """
    >>> words_in("TallGrass_02")
    ['tall', 'grass']
    """
    return re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower())


def of_name(name: str) -> Meaning:
    """A name like `Grass and Water` lists what might be there, so it says nothing.

    >>> [str(of_name(name)) for name in ("Dark Dirt", "deep_water", "Stone walls", "Height -2", "Grass and Water")]
    ['earth', 'swimmable', 'stone, blocking', 'height -2', '']
    """
    words, meaning = words_in(name), NOTHING
    if not {"and", "or", "no", "not", "non"}.isdisjoint(words):
        return NOTHING
    while words:
        if (pair := "-".join(words[:2])) in _WORDS:
            meaning, words = meaning | _WORDS[pair], words[2:]
        else:
            singular = (words[0], words[0].removesuffix("s"), words[0].removesuffix("es"))
            meaning, words = meaning | next((_WORDS[word] for word in singular if word in _WORDS), NOTHING), words[1:]
    height = _NAMED_HEIGHT.search(plain_signs(name[:200]).lower())
    return replace(meaning, height=int(height[1])) if height else meaning


def whole(value: Any) -> int | None:
    text = plain_signs(str(value)[:20]).strip() if isinstance(value, str | int | float) else ""
    return round(float(text)) if re.fullmatch(r"[-+]?[0-9]{1,6}(\.[0-9]*)?", text) else None


def of_properties(told: Mapping[str, Any], fields: Iterable[str]) -> tuple[Meaning, list[str]]:
    """Also the names of those that mean nothing here."""
    meaning, unknown = NOTHING, []
    for name, value in told.items():
        key, text = as_word(name[:80]), str(value)[:200] if isinstance(value, str | int | float) else ""
        number, word, truth = whole(value), as_word(text), _TRUTHS.get(text.lower())
        if key in _HEIGHT_KEYS and number is not None:
            meaning |= Meaning(height=number)
        elif key == "block" and number and 1 <= number <= HIGHEST_BLOCK:
            meaning |= Meaning(block=number)
        elif key == "scenery" and word in SCENERY:
            meaning |= Meaning(scenery=word)
        elif key == "field" and word in fields:
            meaning |= Meaning(field=word)
        elif key in ("terrain", "material", "type", "kind", "name", "surface", "ground") and of_name(text):
            meaning |= of_name(text)
        elif key in ("walkable", "passable") and truth is not None:
            meaning |= NOTHING if truth else _WORDS["blocking"]
        elif truth is not None and of_name(name):
            meaning |= of_name(name) if truth else NOTHING
        else:
            unknown.append(name)
    return meaning, unknown
