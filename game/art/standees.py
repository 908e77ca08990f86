"""Paints a fighter by stacking SVG parts and dyeing them; docs/looks.md describes the parts."""

import io
import re
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from game.art import pictures
from game.tidying import kept
from rules.pictures import picture

Look = Mapping[str, str]
_Box = tuple[float, ...]
_FrozenLook = frozenset[tuple[str, str]]

_CANVAS: _Box = (-10, -10, 180, 170)
_BUST = "45 24 76 76"
FEET = (0.5, 160 / 170)
"""Where the feet stand, as fractions of a standee's width and height."""
FIGURE = 108 / 170
"""The fraction of a standee's height that an ordinary fighter takes, feet to crown."""

DEFAULT_PARTS = {
    "body": "lean",
    "head": "bamboofolk",
    "hair": "short",
    "dress": "bahag",
    "headwear": "none",
    "weapon": "none",
    "shield": "none",
    "back": "none",
    "mount": "none",
}

# The light, base and shaded tone in which the SVG files are painted, for each colour key.
PLACEHOLDERS = {
    "skin": ("#dca372", "#bd7f4e", "#8d5636"),
    "hair-colour": ("#574a63", "#2b2233", "#1c1523"),
    "cloth": ("#5b8fdc", "#2a5caa", "#1f3c7b"),
    "accent": ("#fffaf0", "#efe3c8", "#b5a08f"),
    "trim": ("#ffe592", "#e8b84a", "#b07a2c"),
    "metal": ("#f4fbff", "#bccad6", "#7b869f"),
    "glow": ("#e2fffb", "#6fe8dc", "#35a5b0"),
    "eyes": ("#96602f", "#5a3219", "#3a1e12"),
    "ink": ("#3a4668", "#1d2745", "#131a30"),
    "coat": ("#8d8799", "#625c70", "#433d52"),
}

_HEAD_LAYERS = ("hair-back", "head", "hair", "topknot", "headwear")
_LAYERS = (
    *("glow", "aura", "back", "mount", "hair-back", "off-arm", "legs", "body", "dress"),
    *("head", "hair", "topknot", "headwear", "shield", "arm", "shoulder", "spark"),
)
_OUTLINE = "#1a1020"
_RIM_WIDTH = 2.0
_HEADROOM = 1.15
"""A pack's picture includes its headwear and weapon, so it stands a little above an ordinary crown."""
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")


def standee(look: Look, height: int, flipped: bool = False) -> pygame.Surface:
    """The whole fighter, facing right unless flipped. The surface is shared: copy it before drawing on it."""
    return _standee(frozenset(look.items()), max(1, height), flipped)


def portrait(look: Look, size: int) -> pygame.Surface:
    """Head and shoulders, `size` pixels square. The surface is shared: copy it before drawing on it."""
    return _portrait(frozenset(look.items()), max(1, size))


def parts() -> dict[str, list[str]]:
    """The names of the parts that fit each slot."""
    return {slot: list(_names(slot)) for slot in DEFAULT_PARTS}


@kept(256)
def _standee(frozen: _FrozenLook, height: int, flipped: bool) -> pygame.Surface:
    if flipped:
        return pygame.transform.flip(_standee(frozen, height, False), True, False)
    look = dict(frozen)
    if figure := _own_picture(look):
        width, tall = max(1, round(height * _CANVAS[2] / _CANVAS[3])), height * FIGURE * _HEADROOM
        return pictures.stood(figure, (width, height), pygame.FRect(0, height * FEET[1] - tall, width, tall))
    return _paint(look, _choose_parts(look), _CANVAS, height, posed=True)


@kept(256)
def _portrait(frozen: _FrozenLook, size: int) -> pygame.Surface:
    look = {**dict(frozen), "mount": "none"}
    if figure := _own_picture(look):
        return pictures.bust(figure, size)
    chosen = _choose_parts(look)
    box = tuple(float(number) for number in chosen["body"].get("data-portrait", _BUST).split())
    return _paint(look, chosen, box, size, posed=False)


def _own_picture(look: Look) -> pygame.Surface | None:
    data = picture(look.get("picture", ""))
    return pictures.figure(data) if data else None


@cache
def _names(slot: str) -> tuple[str, ...]:
    folder = files("sprites") / "fighters" / slot
    return tuple(sorted(f.name.removesuffix(".svg") for f in folder.iterdir() if f.name.endswith(".svg")))


@kept(256)
def _part(slot: str, name: str) -> Element:
    root = ElementTree.fromstring((files("sprites") / "fighters" / slot / f"{name}.svg").read_bytes())
    for element in root.iter():
        # Written back out, a namespace becomes a tag prefix, which SDL's parser does not know.
        element.tag = element.tag.rpartition("}")[2]
    return root


def _choose_parts(look: Look) -> dict[str, Element]:
    """The part for each slot, less the slots that an earlier part displaces."""
    chosen: dict[str, Element] = {}
    for slot, default in DEFAULT_PARTS.items():
        if slot not in _words(chosen, "data-displaces"):
            name = look.get(slot, default)
            chosen[slot] = _part(slot, name if name in _names(slot) else default)
    return chosen


def _words(chosen: Mapping[str, Element], attribute: str) -> set[str]:
    return {word for part in chosen.values() for word in part.get(attribute, "").split()}


def _paint(look: Look, chosen: Mapping[str, Element], box: _Box, height: int, posed: bool) -> pygame.Surface:
    left, top, box_width, box_height = box
    width = max(1, round(height * box_width / box_height))
    scale = height / box_height
    defs = "".join(_markup(defs) for part in chosen.values() for defs in part.findall("defs"))
    figure = _stack(chosen, frozenset(_words(chosen, "data-gives") | ({"ink"} if look.get("ink") else set())), posed)
    view = f"scale({scale:f}) translate({-left} {-top})"
    svg, dyes = f'<svg width="{width}" height="{height}">{defs}<g transform="{view}">{figure}</g></svg>', _dyes(look)
    text = _COLOUR.sub(lambda found: dyes.get(found[0], found[0]), svg)
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (width, height))


def _stack(chosen: Mapping[str, Element], given: frozenset[str], posed: bool) -> str:
    """Every part's layers in painting order over their rims, fitted to the body's build and seated on the mount."""
    hidden = _words(chosen, "data-hides") | (set() if posed else {"glow", "spark"})
    seat = chosen["mount"].get("data-seat", "") if "mount" in chosen else ""
    groups = [(slot, group) for slot, part in chosen.items() for group in part.findall("g")]
    rims, layers = "", ""
    for slot, group in sorted(groups, key=lambda pair: _LAYERS.index(pair[1].attrib["id"])):
        if (layer := group.attrib["id"]) not in hidden:
            build = chosen["body"].get("data-head" if layer in _HEAD_LAYERS else "data-build", "")
            opening = f'<g transform="{seat} {build}">' if posed and slot != "mount" else "<g>"
            rim, painted = _layer(group, given & _needs(group))
            rims, layers = f"{rims}{opening}{rim}</g>", f"{layers}{opening}{painted}</g>"
    return rims + layers


@kept(512)
def _needs(group: Element) -> frozenset[str]:
    return frozenset(word for element in group.iter() for word in element.get("data-needs", "").split())


@kept(512)
def _layer(group: Element, given: frozenset[str]) -> tuple[str, str]:
    """Its rim and itself, as SVG."""
    figure = Element("g")
    figure.append(deepcopy(group))
    _drop_unneeded(figure[0], given)
    return _markup(_rim(figure)), _markup(figure)


def _markup(element: Element) -> str:
    """ElementTree's own writer is several times slower. The shipped parts hold no text, and nothing to escape."""
    attributes = "".join(f' {name}="{value}"' for name, value in element.items())
    return f"<{element.tag}{attributes}>{''.join(map(_markup, element))}</{element.tag}>"


def _drop_unneeded(group: Element, given: frozenset[str]) -> None:
    """Arms and legs are drawn wearing every kind of sleeve at once; keep the kind the dress gives."""
    for element in group.iter():
        element[:] = [child for child in element if given.issuperset(child.get("data-needs", "").split())]


def _rim(figure: Element) -> Element:
    """A dark, swollen copy to lie behind the figure, so that it stands out from any terrain."""
    rim = deepcopy(figure)
    for element in rim.iter():
        element[:] = [child for child in element if "opacity" not in child.attrib]
        for paint in ("fill", "stroke"):
            if element.get(paint, "none") != "none":
                element.set(paint, _OUTLINE)
        if "stroke-width" in element.attrib:
            element.set("stroke-width", str(float(element.attrib["stroke-width"]) + _RIM_WIDTH))
    return rim


def _dyes(look: Look) -> dict[str, str]:
    """What each placeholder becomes. A colour that cannot be read keeps its default."""
    dyes: dict[str, str] = {}
    for key, placeholders in PLACEHOLDERS.items():
        try:
            base = pygame.Color(look[key])
        except (KeyError, ValueError):
            continue
        # Warm lights and violet shadows look painted, where plain white and black look plastic.
        light = (base + base // pygame.Color(5, 5, 5)).lerp("#fff4d8", 0.17)
        shade = base.lerp("#24103c", 0.32)
        for placeholder, tone in zip(placeholders, (light, base, shade), strict=True):
            dyes[placeholder] = f"#{tone.r:02x}{tone.g:02x}{tone.b:02x}"
    return dyes
