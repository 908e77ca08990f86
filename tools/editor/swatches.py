"""A small picture of each thing that can be painted, drawn as the battlefield draws it."""

from functools import lru_cache
from typing import Any

import pygame

from game.art.drawings import blank, take
from game.view import props, tiles
from game.view.camera import Lens
from game.view.scene import Scene
from game.view.site import Site
from game.view.stacks import Stacker
from rules.board.board import Board
from rules.board.squares import square_at
from tools.editor.kit import BLOCK, LIGHT, ROOF

_AT = square_at(1, 1)
_SPECIAL: dict[str, dict[str, Any]] = {
    BLOCK: {"blocks": {_AT: 2}},
    LIGHT: {"lights": {_AT: 1}},
    ROOF: {"roofs": frozenset([_AT])},
}


@lru_cache(maxsize=200)
def swatch(tool: str, key: str, size: tuple[int, int]) -> pygame.Surface:
    if tool in ("scenery", "objects"):
        return tiles.fitted(take(props.named("objects", key, "crate"), 0), size)
    usual: dict[str, Any] = {"ground": {"materials": {_AT: key}}, "terrain": {"terrain": {_AT: frozenset([key])}}}
    features = _SPECIAL.get(key) or usual.get(tool, {})
    fields = {_AT: key} if tool == "fields" and key not in _SPECIAL else {}
    board = Board.of([[0, 0, 0], [0, 0, -1], [0, -1, -1]], **features)
    width = 4 * max(4, size[0] // 2)
    stacker = Stacker(Site(Scene(board, fields=fields), board), Lens(width))
    stacker.add(_AT, width, 2 * width)
    image = blank((2 * width, 3 * width))
    image.fblits([(sprite.paint(0), area) for sprite, area, _ in stacker.floor + stacker.behind + stacker.in_front])
    return tiles.shrunk_into(image.subsurface(image.get_bounding_rect()), size)
