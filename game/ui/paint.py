"""The palette, and the cached surfaces that widgets are made of."""

import io
import re
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame

from game.art.fonts import font
from game.tidying import kept
from game.view.sprite import accelerated

INK = "#120e1a"
PANEL = "#1d1726"
WELL = "#161120"
RAISED = "#372c4a"
HOVERED = "#4b3c64"
LACQUER = "#43181d"
TRIM = "#6f5530"
GOLD = "#e8b84a"
CREAM = "#f6ecd9"
MUTED = "#b3a9bd"
DIM = "#7d7390"
FRIEND = "#54b4ec"
FOE = "#f0643c"
GOOD = "#8fdc8f"
VIOLET = "#c79bf2"


_CLINGING = re.compile(r"([A-Z]('s)?|left|HP|Beats?)\)?[.,:;]?|\d+[.,;]")
"""Words that stay on a line with the one before, as in Raider A, 7 left and burst 3."""
_SMALL_TYPE = 14
"""Pixels. Below this, the font's own spaces round down until words run together."""
_SHEEN = 90
"""How far down a plate its sheen goes."""
_LARGE = 40_000
"""Pixels. Few things so large are in use at once, and many of them would fill the memory."""


def plate(size: tuple[int, int], fill: str, edge: str, radius: int, line: float = 1) -> pygame.Surface:
    """A rounded plate with a lacquer sheen."""
    made = _large_plate if size[0] * size[1] > _LARGE else _small_plate
    return made((max(2, size[0]), max(2, size[1])), fill, edge, radius, line)


def _plate(size: tuple[int, int], fill: str, edge: str, radius: int, line: float) -> pygame.Surface:
    """Only its corners and sheen are rasterised. The rest is one column and one row of those, stretched."""
    (width, height), corner = size, radius + int(line) + 2
    image = _rounded(min(width, 2 * corner + 1), min(height, _SHEEN + corner + 1), fill, edge, radius, line)
    return accelerated(_stretched(_stretched(image, 0, corner, width), 1, _SHEEN, height).copy())


_small_plate, _large_plate = kept(300)(_plate), kept(32)(_plate)


def _stretched(image: pygame.Surface, axis: int, at: int, length: int) -> pygame.Surface:
    """Made `length` long by repeating its column or row of pixels `at`."""
    had, across = image.size[axis], image.size[1 - axis]
    if had == length:
        return image

    def pair(along: int, other: int) -> tuple[int, int]:
        return (other, along) if axis else (along, other)

    whole, gap = pygame.Surface(pair(length, across), pygame.SRCALPHA), length - had + 1
    for start, span, to, wide in ((0, at, 0, at), (at, 1, at, gap), (at + 1, had - at - 1, at + gap, had - at - 1)):
        part = image.subsurface(pair(start, 0), pair(span, across))
        pygame.transform.scale(part, pair(wide, across), whole.subsurface(pair(to, 0), pair(wide, across)))
    return whole


@kept(200)
def _rounded(width: int, height: int, fill: str, edge: str, radius: int, line: float) -> pygame.Surface:
    """SVG, because pygame's own rounded corners are jagged."""
    sheen = "#{:02x}{:02x}{:02x}".format(*pygame.Color(fill).lerp("#ffffff", 0.07)[:3])
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<linearGradient id="g" x1="0" y1="0" x2="0" y2="{min(height, _SHEEN)}" gradientUnits="userSpaceOnUse">'
        f'<stop offset="0" stop-color="{sheen}"/><stop offset="1" stop-color="{fill}"/></linearGradient>'
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius}"'
        f' fill="url(#g)" stroke="{edge or fill}" stroke-width="{line}"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "plate.svg").convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@kept(16)
def shade(width: int, height: int, upward: bool) -> pygame.Surface:
    """Darkens toward an edge that something scrolls under."""
    image = pygame.Surface((max(0, width), height), pygame.SRCALPHA)
    for row in range(height):
        depth = (height - row if upward else row + 1) / height
        image.fill((*pygame.Color(INK)[:3], round(235 * depth**1.5)), (0, row, width, 1))
    return image


@kept(8)
def weave(width: int, height: int) -> pygame.Surface:
    """A band of woven lozenges, to edge a panel."""
    band = pygame.Surface((width, height))
    band.fill(LACQUER)
    half = height / 2
    for index, left in enumerate(range(0, width, 2 * height)):
        corners = [(left, half - 0.5), (left + height, 0), (left + 2 * height, half - 0.5), (left + height, height - 1)]
        pygame.draw.polygon(band, "#b98a34" if index % 2 else TRIM, corners)
    return band


def _spaced(text: str, size: int) -> str:
    return text.replace(" ", "\N{THREE-PER-EM SPACE}") if size < _SMALL_TYPE else text


@kept(2000)
def width_of(text: str, size: int, bold: bool = False) -> int:
    return font(size, bold).size(_spaced(text, size))[0]


@kept(2500)
def words(text: str, size: int, colour: str, bold: bool = False, width: int | None = None) -> pygame.Surface:
    """One line of plain text, cut short with an ellipsis where it would pass `width`."""
    face, text = font(size, bold), _spaced(" ".join(text.split())[:400], size)
    if width is not None and face.size(text)[0] > width:
        while len(text) > 1 and face.size(text + "…")[0] > width:
            text = text[:-1].rstrip()
        text += "…"
    return face.render(text, True, colour) if face.size(text)[0] else pygame.Surface((0, face.get_height()))


class _Run(NamedTuple):
    image: pygame.Surface
    right: int
    term: str


class Paragraph(NamedTuple):
    surface: pygame.Surface
    terms: tuple[tuple[str, pygame.Rect], ...]


@kept(300)
def paragraph(
    text: str,
    size: int,
    colour: str,
    width: int,
    bold: bool = False,
    centred: bool = False,
    terms: re.Pattern[str] | None = None,
) -> Paragraph:
    """Wrapped plain text. Whatever `terms` matches is picked out, and reported with its place."""
    leading, space = round(size * 1.32), round(size * 0.29)

    def wrapped(most: float) -> list[list[_Run]]:
        lines: list[list[_Run]] = []
        for block in text[:4000].split("\n"):
            # An empty line is the narrow gap between two paragraphs.
            lines += [[], []] if lines else [[]]
            for word, after in pairwise([*_words_of(block, terms), [("", "")]]):
                images = [(words(part, size, GOLD if term else colour, bold, width), term) for part, term in word]
                left = lines[-1][-1].right + space if lines[-1] else 0
                tail = space + width_of(after[0][0], size, bold) if _CLINGING.fullmatch(after[0][0]) else 0
                if left and left + sum(image.width for image, _ in images) + tail > most:
                    lines.append([])
                    left = 0
                for image, term in images:
                    lines[-1].append(_Run(image, left := left + image.width, term))
        return lines

    lines = wrapped(width)
    if centred and len(lines) > 1:
        # Evened out, so that no word is left alone in the middle of the last line.
        narrower = (wrapped(share * width) for share in (0.6, 0.75, 0.9))
        lines = next((each for each in narrower if len(each) == len(lines)), lines)
    *tops, height = accumulate((leading if line or len(lines) == 1 else size // 3 for line in lines), initial=0)
    surface = pygame.Surface((max(1, width), height + size // 5), pygame.SRCALPHA)
    found = []
    for top, line in zip(tops, lines, strict=True):
        indent = max(0, width - line[-1].right) // 2 if centred and line else 0
        for image, right, term in line:
            rect = surface.blit(image, (indent + right - image.width, top), None, pygame.BLEND_RGBA_MAX)
            if term:
                found.append((term, rect))
                surface.fill(GOLD + "70", (rect.x, rect.y + round(size * 1.22), rect.w, max(1, size // 14)))
    return Paragraph(surface, tuple(found))


def _words_of(text: str, terms: re.Pattern[str] | None) -> list[list[tuple[str, str]]]:
    """Each word in parts, and each part with the term that it belongs to, if any.

    >>> _words_of("a True Hit.", re.compile("True Hit"))
    [[('a', '')], [('True', 'True Hit')], [('Hit', 'True Hit'), ('.', '')]]
    """
    found: list[list[tuple[str, str]]] = [[]]
    # Splitting on a group leaves the terms at the odd places.
    for index, run in enumerate(re.split(f"({terms.pattern})", text) if terms else [text]):
        for number, part in enumerate(re.split(r"\s+", run)):
            if number:
                found.append([])
            if part:
                found[-1].append((part, run * (index % 2)))
    return [word for word in found if word]
