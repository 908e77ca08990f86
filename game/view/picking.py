"""What is under the pointer, found from the very sprites that are drawn."""

import pygame

from game.view.camera import Camera, Point
from game.view.diorama import Diorama
from game.view.lineup import Lineup
from game.view.scene import Pick
from game.view.site import Site
from game.view.sprite import Owner
from rules.board.board import Board
from rules.board.squares import EAST, NORTH, SOUTH, WEST, Side, Square, column_row, side_between, square_at


def pick(camera: Camera, diorama: Diorama, lineup: Lineup, pos: Point) -> Pick | None:
    owner, site = _owner_at(camera, diorama, lineup, pos), diorama.site
    if owner is None:
        return None
    if isinstance(owner, tuple):
        square = max((end for end in owner if end in site.board), key=camera.lens.depth)
        return Pick(square, None, owner, owner)
    if isinstance(owner, str):
        figure = lineup.figures[owner]
        under = square_at(*map(round, camera.to_board(pos, figure.piece.level)))
        key, square = owner, under if under in figure.squares else figure.squares[0]
    else:
        key, square = None, _mouth_at(camera, site, owner, pos) if site.board.is_chasm(owner) else owner
    return Pick(square, key, None, nearest_side(square, camera.to_board(pos, site.level(square))))


def _mouth_at(camera: Camera, site: Site, chasm: Square, pos: Point) -> Square:
    """A chasm's floor lies so deep that it is seen through the mouth of another square, where the marks are."""
    level = site.level(chasm)
    mouth = square_at(*map(round, camera.to_board(pos, level)))
    return mouth if mouth in site.board and site.board.is_chasm(mouth) and site.level(mouth) == level else chasm


def level_at(camera: Camera, board: Board, pos: Point) -> int:
    """The level of the highest ground that lies under `pos`, or 0 if there is none."""
    for level in sorted(set(board.ground.values()), reverse=True):
        column, row = map(round, camera.to_board(pos, level))
        if 0 <= column < board.columns and 0 <= row < board.rows and board.top(square_at(column, row)) >= level:
            return level
    return 0


def _owner_at(camera: Camera, diorama: Diorama, lineup: Lineup, pos: Point) -> Owner:
    left, top = camera.origin
    x, y = int(pos[0]) - left, int(pos[1]) - top
    seen = diorama.seen(pygame.Rect(x, y, 1, 1), pieces=[lineup.standing])
    for sprite, area, owner in reversed(seen + lineup.silhouettes):
        if owner is not None and area.collidepoint(x, y) and sprite.mask.get_at((x - area.x, y - area.y)):
            return owner
    return None


def nearest_side(square: Square, place: Point) -> Side:
    (column, row), (x, y) = column_row(square), place
    _, step = max((x - column, EAST), (column - x, WEST), (y - row, SOUTH), (row - y, NORTH))
    return side_between(square, square + step)
