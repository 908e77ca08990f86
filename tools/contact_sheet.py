"""Draws every fighter part on one labelled sheet: `python -m tools.contact_sheet OUT.png`."""

import argparse
from collections.abc import Mapping

import pygame

from game.art.standees import Look, parts, standee

_GROUND = "#5f8f4e"
_LABEL = "#fffaf0"
_LABEL_HEIGHT = 18


def sheet(looks: Mapping[str, Look], height: int = 170, columns: int = 12) -> pygame.Surface:
    """The looks in a grid, each above its name."""
    pygame.font.init()
    font = pygame.font.Font(None, _LABEL_HEIGHT)
    cell = pygame.Rect(0, 0, standee({}, height).get_width(), height + _LABEL_HEIGHT)
    rows = -(-len(looks) // columns)
    page = pygame.Surface((cell.width * min(columns, len(looks)), cell.height * rows))
    page.fill(_GROUND)
    for index, (name, look) in enumerate(looks.items()):
        row, column = divmod(index, columns)
        cell.topleft = column * cell.width, row * cell.height
        page.blit(standee(look, height), cell)
        label = font.render(name, True, _LABEL)
        page.blit(label, label.get_rect(midtop=(cell.centerx, cell.top + height)))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the PNG file to write")
    parser.add_argument("--height", type=int, default=170, help="of each standee, in pixels")
    parser.add_argument("--slot", choices=list(parts()), help="draw only this slot's parts")
    arguments = parser.parse_args()
    looks = {
        f"{slot}: {name}": {slot: name}
        for slot, names in parts().items()
        for name in names
        if arguments.slot in (None, slot)
    }
    pygame.image.save(sheet(looks, arguments.height), arguments.out)


if __name__ == "__main__":
    main()
