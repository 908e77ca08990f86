"""The battlefield from straight above, with north at the top. It takes the same Scene as the diorama does."""

from dataclasses import replace
from functools import partial
from itertools import chain, filterfalse

import pygame
from pygame import Rect
from pygame.math import clamp
from pygame.typing import ColorLike

from game.art.drawings import take
from game.art.fonts import font
from game.tidying import kept
from game.view import bodies, plates, props, tiles
from game.view.camera import Point
from game.view.canvas import Framing, Late, never
from game.view.picking import nearest_side
from game.view.pieces import squares_under
from game.view.scene import Pick, Piece, Scene
from game.view.site import Site, changed
from game.view.sprite import CREAM, GOLD, INK, WHITE, Sprite, mix, rgba
from game.view.stacks import STONE_WALL
from game.view.view import View
from rules.board.board import Board
from rules.board.squares import EAST, Side, Square, column_name, column_row, square_at

_CELLS = (4, 6, 8, 12, 16, 20, 26, 32, 40, 52, 64, 80, 100, 128)
_MOST_MENDED = 2000
_TABLE = "#161120"
_PLAIN = bodies.Finish(WHITE, 0, 1, 0, 0)


class Plan(View):
    def __init__(self, area: Rect) -> None:
        super().__init__(area)
        self.cell = 32
        self.corner = pygame.Vector2()
        """Where the north-west corner of the map is on screen."""
        self.coordinates = self.heights = True
        self._site: Site | None = None
        self._tints: dict[Square, ColorLike] = {}
        self._tiles: dict[Square, pygame.Surface] = {}

    @property
    def square_width(self) -> int:
        return self.cell

    def fit(self, board: Board, within: Rect | None = None, widest: int = 128) -> None:
        within = within or self.area
        self._take(board)
        self._set_cell(int(clamp(min(within.w / (board.columns + 1.5), within.h / (board.rows + 1.5)), 2, widest)))
        self.corner = within.center - pygame.Vector2(board.columns, board.rows) * self.cell // 2

    def _set_cell(self, cell: int) -> None:
        self.cell = cell
        self.forget()

    def forget(self) -> None:
        """Let go of the squares painted so far."""
        self._tiles, self.ready = {}, False

    def pan(self, dx: float, dy: float) -> None:
        self.corner += (dx, dy)
        if board := self._board:
            (x, y), slack = self.area.center, min(self.area.size) // 3
            self.corner.x = clamp(self.corner.x, x - board.columns * self.cell - slack, x + slack)
            self.corner.y = clamp(self.corner.y, y - board.rows * self.cell - slack, y + slack)

    def zoom_at(self, pos: Point, steps: int) -> None:
        before = self.cell
        for _ in range(abs(steps)):
            further = [cell for cell in _CELLS[:: 1 if steps > 0 else -1] if (cell - self.cell) * steps > 0]
            self._set_cell(further[0] if further else self.cell)
        self.corner = pos + (self.corner - pos) * self.cell / before

    def turn(self, quarters: int) -> None:
        """North stays at the top."""

    def show(self, square: Square) -> None:
        x, y = self.to_screen(*column_row(square), 0)
        if not self.area.inflate(-self.cell, -self.cell).collidepoint(x, y):
            self.pan(self.area.centerx - x, self.area.centery - y)

    def to_screen(self, column: float, row: float, level: float) -> tuple[int, int]:
        left, top = self._origin
        return left + int((column + 0.5) * self.cell), top + int((row + 0.5) * self.cell)

    def to_board(self, pos: Point, level: float) -> Point:
        return (pos[0] - self.corner.x) / self.cell - 0.5, (pos[1] - self.corner.y) / self.cell - 0.5

    def pick(self, scene: Scene, pos: Point) -> Pick | None:
        x, y = self.to_board(pos, 0)
        if not (
            self.area.collidepoint(pos) and 0 <= round(x) < scene.board.columns and 0 <= round(y) < scene.board.rows
        ):
            return None
        square = square_at(round(x), round(y))
        piece = next((piece.key for piece in scene.pieces[::-1] if square in squares_under(piece)), None)
        return Pick(square, piece, None, nearest_side(square, (x, y)))

    def _rect(self, square: Square) -> Rect:
        column, row = column_row(square)
        return Rect(self.to_screen(column - 0.5, row - 0.5, 0), (self.cell, self.cell))

    def _line(self, side: Side) -> Rect:
        return Rect(self._rect(side[1]).topleft, (0, self.cell) if side[1] - side[0] == EAST else (self.cell, 0))

    def _draw(self, surface: pygame.Surface, scene: Scene, late: Late) -> None:
        self._take(scene.board)
        site, framing = self._surveyed(scene), Framing(surface.get_clip(), self._origin, self.cell)
        self.ready = self.ready or self._lay(site, self._squares_in(framing.window), late)
        if self.ready:
            self._canvas.draw(surface, framing, partial(self._paint_parts, surface, framing, site))
            self._draw_over(surface, scene)
        else:
            surface.fill(_TABLE)
            self._canvas.stand_in(surface, framing)

    def _draw_over(self, surface: pygame.Surface, scene: Scene) -> None:
        board, cell, marks = scene.board, self.cell, scene.marks
        for side, colour in marks.sides.items():
            pygame.draw.rect(surface, colour, self._line(side).inflate(2, 2))
        for piece in scene.pieces:
            self._draw_piece(surface, piece, marks.rings.get(piece.key))
        if marks.cursor is not None:
            pygame.draw.rect(surface, CREAM, self._rect(marks.cursor), max(1, cell // 16))
        for square, label in marks.labels.items() if cell >= 16 else ():
            _put(surface, plates.pill(label, self._text), self._rect(square).center)
        if self.coordinates:
            self._draw_coordinates(surface, board)
        for zone in scene.zones:
            if zone.label and zone.squares:
                banner = plates.banner(zone.label, self._text, rgba(zone.colour))
                x, y = self._rect(min(zone.squares)).topleft
                _put(surface, banner, (x - banner.bounds.left, y - banner.bounds.bottom))

    @property
    def _text(self) -> int:
        # Enlarged on a small square, a letter would hide the fighter that it belongs to.
        return round(max(9, self.cell / 4) * self.text_scale * min(self.enlarged, max(1, self.cell / 44)))

    @property
    def _origin(self) -> tuple[int, int]:
        return round(self.corner.x), round(self.corner.y)

    def _surveyed(self, scene: Scene) -> Site:
        """Notes what has changed since the last frame, so that only that is painted again."""
        scene = replace(scene, weather="clear")
        old, stale = self._site, set(changed(self._tints, scene.marks.tints))
        self._tints = dict(scene.marks.tints)
        site = self._site = old if old and old.shows(scene, scene.board) else Site(scene, scene.board)
        squares = set[Square]() if old is site else old.differences(site) if old else None
        if squares is None or len(squares) > _MOST_MENDED:
            self.forget()
            self._canvas.spoil()
            return site
        for square in squares:
            self._tiles.pop(square, None)
        cell, wall = self.cell, self.cell // 2 + 4
        places = map(column_row, stale | squares)
        self._canvas.spoil(Rect(x * cell - wall, y * cell - wall, cell + 2 * wall, cell + 2 * wall) for x, y in places)
        return site

    def _squares_in(self, part: Rect) -> list[range]:
        """Row by row, with one to spare all round for the walls that reach in."""
        columns, rows = (self._board.columns, self._board.rows) if self._board else (0, 0)
        left, right = max(0, part.left // self.cell - 1), min(columns, part.right // self.cell + 2)
        top, bottom = max(0, part.top // self.cell - 1), min(rows, part.bottom // self.cell + 2)
        return [range(square_at(left, row), square_at(right, row)) for row in range(top, bottom) if left < right]

    def _lay(self, site: Site, rows: list[range], late: Late = never) -> bool:
        """Paint the squares that are not yet painted, until it is late. Returns whether all is done."""
        known = self._tiles
        for row in rows:
            if missing := [square for square in row if square not in known]:
                if late():
                    return False
                known |= {at: tiles.painted(tiles.tile_of(site, at), self.cell, self.heights) for at in missing}
        return True

    def _paint_parts(self, surface: pygame.Surface, framing: Framing, site: Site, parts: list[Rect]) -> None:
        for part in framing.each_of(parts, surface):
            self._paint_ground(surface, site, part)

    def _paint_ground(self, surface: pygame.Surface, site: Site, part: Rect) -> None:
        rows, cell, known, board = self._squares_in(part), self.cell, self._tiles, site.board
        self._lay(site, rows)
        surface.fill(_TABLE)
        for row in rows:
            x, y = self._rect(row[0]).topleft
            surface.fblits([(known[square], (x + along * cell, y)) for along, square in enumerate(row)])
        near = set(chain(*rows))
        surface.fblits(
            (tiles.wash(cell, rgba(self._tints[at])), self._rect(at)) for at in near.intersection(self._tints)
        )
        for side in filterfalse(near.isdisjoint, board.walls):
            tiles.draw_wall(
                surface, self._line(side), "#c9c6d2" if board.walls[side] >= STONE_WALL else "#a8692e", cell
            )
        for side in filterfalse(near.isdisjoint, board.ladders):
            tiles.draw_ladder(surface, self._line(side), cell)

    def _draw_piece(self, surface: pygame.Surface, piece: Piece, ring: ColorLike | None) -> None:
        rect = Rect(self.to_screen(piece.column - 0.5, piece.row - 0.5, 0), [side * self.cell for side in piece.span])
        if not rect.colliderect(self.area):
            return
        if piece.look is None:
            name = take(props.named("objects", piece.art, "crate"), 0)
            if piece.span[0] != piece.span[1]:
                pygame.draw.rect(surface, "#7a5630", rect.inflate(-2, -2), border_radius=self.cell // 3)
            image = tiles.fitted(name, rect.size)
        else:
            pygame.draw.aacircle(surface, INK, rect.center, min(rect.size) * 0.48)
            colour = mix(INK, plates.TEAM_COLOURS[piece.team], piece.alpha**3)
            pygame.draw.aacircle(surface, colour, rect.center, min(rect.size) * 0.43)
            image = bodies.fighter(tuple(piece.look.items()), max(4, rect.h * 3 // 4), False, _PLAIN).image()
        surface.blit(image, image.get_rect(center=rect.center))
        if piece.letter and self.cell >= 16:
            _put(
                surface, plates.pill(piece.letter, self._text), rect.move(-self.cell // 6, -self.cell // 6).bottomright
            )
        if ring:
            pygame.draw.rect(surface, ring, rect, 2, 4)

    def _draw_coordinates(self, surface: pygame.Surface, board: Board) -> None:
        every, size = -(-round(22 * self.enlarged) // self.cell), max(round(11 * self.enlarged), self.cell // 3)
        for column in range(0, board.columns, every):
            label, (x, y) = _label(column_name(column), size), self.to_screen(column, -0.5, 0)
            surface.blit(label, label.get_rect(midbottom=(x, max(y, self.area.top + label.height))))
        for row in range(0, board.rows, every):
            label, (x, y) = _label(str(row + 1), size), self.to_screen(-0.5, row, 0)
            surface.blit(label, label.get_rect(midright=(max(x - 4, self.area.left + label.width), y)))


@kept(512)
def _label(text: str, size: int) -> pygame.Surface:
    return font(size, bold=True).render(text, True, GOLD, _TABLE)


def _put(surface: pygame.Surface, sprite: Sprite, at: tuple[int, int]) -> None:
    surface.blit(sprite.image(), sprite.bounds.move(at))
