"""What is written over the battlefield: HP, letters, badges, labels and banners."""

import pygame

from game.art.drawings import blank
from game.art.fonts import font
from game.art.icons import icon
from game.tidying import kept
from game.view.scene import Badge, Team
from game.view.sprite import CREAM, GOLD, INK, WHITE, Rgb, Rgba, Sprite, mix

TEAM_COLOURS: dict[Team, Rgb] = {"friend": (84, 180, 236), "foe": (232, 84, 44), "neutral": (226, 206, 150)}
_TONES = {"good": (36, 112, 78), "bad": (150, 36, 62), "neutral": (78, 66, 104)}
_STEEL = (206, 218, 232)
_FAINT = 70
_MOST_PIPS = 14


@kept(256)
def gauge(
    text: int, team: Team, letter: str, hp: int, max_hp: int, block: int, critical: bool, in_figures: bool
) -> Sprite:
    """A fighter's letter, HP and Block in a row, placed by the middle of the bar.

    HP `in_figures` is read from further off than pips are, and on a bar half as long.
    """
    long, thick = (1.5, 1.05) if in_figures else (3.1, 0.62)
    bar = pygame.Rect(2 * text, 0, round(text * long), max(6, round(text * thick)))
    bar.centery = text
    image = blank((bar.right + 3 * text, 2 * text))
    colour = TEAM_COLOURS[team]
    if max_hp:
        pygame.draw.rect(image, (255, 70, 70) if critical else INK, bar.inflate(2, 2), border_radius=3)
        pygame.draw.rect(image, INK, bar, border_radius=2)
        (_figures if in_figures else _pips)(image, bar.inflate(-2, -2), hp, max_hp, colour)
    if letter:
        middle, radius = (bar.left - text * 0.66, bar.centery), text * 0.66
        pygame.draw.aacircle(image, colour, middle, radius)
        pygame.draw.aacircle(image, INK, middle, radius - 1.2)
        _write(image, letter, text - 1 - 2 * (len(letter) > 1), WHITE, middle)
    if block:
        x, y, half = bar.right + text * 0.66, bar.centery, text * 0.62
        outline = ((-1, -1), (0, -1.15), (1, -1), (1, 0.4), (0, 1.25), (-1, 0.4))
        shield = [(x + across * half, y + down * half) for across, down in outline]
        pygame.draw.polygon(image, _STEEL, shield)
        pygame.draw.aalines(image, INK, True, shield)
        _write(image, str(block), text - 1, INK, (x + 0.5, y))
    return Sprite.of(image, (bar.centerx - text * 0.3 * bool(letter), bar.centery))


Bodies = tuple[tuple[Sprite, int, int], ...]
"""Each with how far it is from a plate's corner."""


@kept(512)
def behind(plate: Sprite, bodies: Bodies) -> Sprite:
    """The plate, faint wherever it crosses one of those bodies."""

    def paint(_: int) -> pygame.Surface:
        crossed = pygame.Mask(plate.bounds.size)
        for body, across, down in bodies:
            crossed.draw(body.mask, (across, down))
        image, veil = plate.paint(0), crossed.to_surface(setcolor=(*WHITE, _FAINT), unsetcolor=WHITE)
        image.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
        return image

    return Sprite(plate.bounds, paint)


@kept(256)
def badges(text: int, shown: tuple[Badge, ...], across: int) -> Sprite:
    """Rows of so many badges, placed by the middle of their foot."""
    size = round(text * 1.4)
    rows = [shown[start : start + across] for start in range(0, len(shown), across)]
    image = blank(((size + 1) * across + text, (size + 1) * len(rows) + text))
    for line, row in enumerate(rows):
        left, top = (image.width - len(row) * (size + 1)) // 2, (len(rows) - 1 - line) * (size + 1)
        for place, badge in reversed(list(enumerate(row))):
            tile = pygame.Rect(left + place * (size + 1), top, size, size)
            pygame.draw.rect(image, _TONES[badge.tone], tile, border_radius=size // 4)
            pygame.draw.rect(image, INK, tile, 1, border_radius=size // 4)
            glyph = icon(badge.icon, size - 3, CREAM)
            image.blit(glyph, glyph.get_rect(center=tile.center))
            if badge.stacks > 1:
                count = outlined(str(badge.stacks), max(9, text - 3), WHITE)
                image.blit(count, count.get_rect(center=(tile.right - 3, tile.bottom - 2)))
    return Sprite.of(image, (image.width / 2, image.height - text))


@kept(256)
def pill(label: str, text: int) -> Sprite:
    words = font(text, bold=True).render(label, True, CREAM)
    image = blank((max(words.width + text, words.height + 2), words.height + 2))
    pygame.draw.rect(image, (*INK, 235), image.get_rect(), border_radius=text)
    pygame.draw.rect(image, GOLD, image.get_rect(), 1, border_radius=text)
    image.blit(words, words.get_rect(center=image.get_rect().center))
    return Sprite.of(image, (image.width / 2, image.height + text * 0.4))


@kept(32)
def banner(label: str, text: int, colour: Rgba) -> Sprite:
    words = font(text, bold=True).render(label, True, WHITE)
    right, bottom, notch = words.width + 2 * text, words.height + 1, text // 2
    image = blank((right + 1, bottom + 1))
    ribbon = [
        (0, 0),
        (right, 0),
        (right - notch, bottom / 2),
        (right, bottom),
        (0, bottom),
        (notch, bottom / 2),
    ]
    pygame.draw.polygon(image, mix(colour, INK, 0.62), ribbon)
    pygame.draw.aalines(image, colour[:3], True, ribbon)
    image.blit(words, (text, 1))
    return Sprite.of(image, (right / 2, 0))


def outlined(words: str, size: int, colour: pygame.typing.ColorLike) -> pygame.Surface:
    """Text with a dark edge, which reads on any ground."""
    edge = max(1, size // 11)
    shadow = font(size, bold=True).render(words, True, INK)
    image = blank((shadow.width + 2 * edge, shadow.height + 2 * edge))
    image.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    image.blit(font(size, bold=True).render(words, True, colour), (edge, edge))
    return image


def _share_of(well: pygame.Rect, hp: int, max_hp: int) -> pygame.Rect:
    return pygame.Rect(well.topleft, (-(-well.w * max(0, min(hp, max_hp)) // max_hp), well.h))


def _figures(image: pygame.Surface, well: pygame.Rect, hp: int, max_hp: int, colour: Rgb) -> None:
    image.fill(mix(colour, INK, 0.35), _share_of(well, hp, max_hp))
    _write(image, str(hp), well.h + 1 if hp < 100 else well.h * 3 // 4, WHITE, well.center)


def _pips(image: pygame.Surface, well: pygame.Rect, hp: int, max_hp: int, colour: Rgb) -> None:
    image.fill((74, 62, 84), well)
    full = _share_of(well, hp, max_hp)
    image.fill(mix(colour, WHITE, 0.08), full)
    image.fill(mix(colour, WHITE, 0.5), (full.topleft, (full.w, max(1, full.h // 3))))
    if max_hp <= _MOST_PIPS:
        for pip in range(1, max_hp):
            image.fill(INK, (well.x - (-well.w * pip // max_hp) - 1, well.y, 1, well.h))


def _write(image: pygame.Surface, words: str, size: int, colour: Rgb, middle: tuple[float, float]) -> None:
    written = font(size, bold=True).render(words, True, colour)
    written = written.subsurface(written.get_bounding_rect())
    image.blit(written, (round(middle[0] - written.width / 2), round(middle[1] - written.height / 2)))
