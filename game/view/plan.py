"""The battlefield from straight above, with north at the top. It takes the same Scene as the diorama does."""

from functools import lru_cache

import pygame
from pygame import Rect
from pygame.math import clamp

from game.art.drawings import blank, take
from game.art.fonts import font
from game.view import bodies, plates, props, tiles
from game.view.camera import Point
from game.view.climate import climate_of
from game.view.picking import nearest_side
from game.view.pieces import squares_under
from game.view.scene import Pick, Piece, Scene, Zone
from game.view.site import Site
from game.view.sprite import CREAM, GOLD, INK, WHITE, Rgba, Sprite, mix, rgba
from game.view.view import View
from rules.board.board import Board
from rules.board.squares import EAST, SIDES, Side, Square, column_name, column_row, square_at

_CELLS = (4, 6, 8, 12, 16, 20, 26, 32, 40, 52, 64, 80, 100, 128)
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
        self._floor = pygame.Surface((0, 0))
        self._floor_of: tuple[object, ...] = ()
        self._tiles: dict[Square, pygame.Surface] = {}

    @property
    def square_width(self) -> int:
        return self.cell

    def fit(self, board: Board, within: Rect | None = None, widest: int = 128) -> None:
        within, self._board = within or self.area, board
        self._set_cell(int(clamp(min(within.w / (board.columns + 1.5), within.h / (board.rows + 1.5)), 2, widest)))
        self.corner = within.center - pygame.Vector2(board.columns, board.rows) * self.cell // 2

    def _set_cell(self, cell: int) -> None:
        self.cell = cell
        self.forget()

    def forget(self) -> None:
        """Let go of the squares painted so far."""
        self._tiles = {}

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
        left, top = round(self.corner.x), round(self.corner.y)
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

    def draw(self, surface: pygame.Surface, scene: Scene) -> None:
        clip, board, cell, marks = surface.get_clip(), scene.board, self.cell, scene.marks
        surface.set_clip(self.area.clip(clip))
        self._board = board
        surface.blit(self._laid(scene), self.area)
        surface.fblits([(_wash(cell, rgba(colour)), self._rect(square)) for square, colour in marks.tints.items()])
        for zone in scene.zones:
            self._draw_zone(surface, zone)
        for side, durability in board.walls.items():
            tiles.draw_wall(surface, self._line(side), "#c9c6d2" if durability >= 3 else "#a8692e", cell)
        for side in board.ladders:
            tiles.draw_ladder(surface, self._line(side), cell)
        for side, colour in marks.sides.items():
            pygame.draw.rect(surface, colour, self._line(side).inflate(2, 2))
        for piece in scene.pieces:
            self._draw_piece(surface, piece, marks.rings.get(piece.key))
        if marks.cursor is not None:
            pygame.draw.rect(surface, CREAM, self._rect(marks.cursor), max(1, cell // 16))
        for square, label in marks.labels.items() if cell >= 16 else ():
            _put(surface, plates.pill(label, self._text), self._rect(square).center)
        for zone in scene.zones:
            if zone.label and zone.squares:
                banner = plates.banner(zone.label, self._text, rgba(zone.colour))
                x, y = self._rect(min(zone.squares)).topleft
                _put(surface, banner, (x - banner.bounds.left, y - banner.bounds.bottom))
        if self.coordinates:
            self._draw_coordinates(surface, board)
        surface.set_clip(clip)

    @property
    def _text(self) -> int:
        return round(max(9, self.cell / 4) * self.text_scale)

    def _laid(self, scene: Scene) -> pygame.Surface:
        """The ground in the area, of which only what has changed is painted again."""
        site, board, stale = self._site, scene.board, set[Square]()
        setting = scene.scenery, scene.fields, scene.picture
        if not site or site.board is not board or (site.scenery, site.fields, site.picture) != setting:
            old, site = site, Site(board, climate_of("clear"), scene.scenery, scene.fields, frozenset(), scene.picture)
            self._site, changed = site, old.differences(site) if old else None
            if changed is None:
                self._tiles, self._floor_of = {}, ()
            stale = {square + step for square in changed or () for step in (0, *SIDES.values())} & board.ground.keys()
            for square in stale:
                self._tiles.pop(square, None)
        if self._floor_of != (framing := (self.area.copy(), self.cell, self._rect(square_at(0, 0)))):
            self._floor_of, self._floor = framing, pygame.Surface(self.area.size)
            self._floor.fill(_TABLE)
            (left, top), (right, bottom) = self.to_board(self.area.topleft, 0), self.to_board(self.area.bottomright, 0)
            columns = range(max(0, int(left)), min(board.columns, int(right) + 2))
            rows = range(max(0, int(top)), min(board.rows, int(bottom) + 2))
            stale = {square_at(column, row) for row in rows for column in columns}
        known, cell = self._tiles, self.cell
        for square in stale - known.keys():
            known[square] = tiles.painted(tiles.tile_of(site, square), cell, self.heights)
        x, y = round(self.corner.x) - self.area.x, round(self.corner.y) - self.area.y
        places = zip(stale, map(column_row, stale), strict=True)
        self._floor.fblits([(known[square], (x + column * cell, y + row * cell)) for square, (column, row) in places])
        return self._floor

    def _draw_zone(self, surface: pygame.Surface, zone: Zone) -> None:
        wash = _wash(self.cell, (*rgba(zone.colour)[:3], 110))
        for square in zone.squares:
            surface.blit(wash, self._rect(square))
            for step in SIDES.values():
                if square + step not in zone.squares:
                    line = self._line((min(square, square + step), max(square, square + step)))
                    pygame.draw.line(surface, zone.colour, line.topleft, line.bottomright, max(2, self.cell // 20))

    def _draw_piece(self, surface: pygame.Surface, piece: Piece, ring: pygame.typing.ColorLike | None) -> None:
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
        every, size = -(-22 // self.cell), max(11, self.cell // 3)
        for column in range(0, board.columns, every):
            label, (x, y) = _label(column_name(column), size), self.to_screen(column, -0.5, 0)
            surface.blit(label, label.get_rect(midbottom=(x, max(y, self.area.top + label.height))))
        for row in range(0, board.rows, every):
            label, (x, y) = _label(str(row + 1), size), self.to_screen(-0.5, row, 0)
            surface.blit(label, label.get_rect(midright=(max(x - 4, self.area.left + label.width), y)))


@lru_cache(maxsize=512)
def _label(text: str, size: int) -> pygame.Surface:
    return font(size, bold=True).render(text, True, GOLD, _TABLE)


@lru_cache(maxsize=64)
def _wash(cell: int, colour: Rgba) -> pygame.Surface:
    image = blank((cell, cell))
    image.fill((*colour[:3], colour[3] * 55 // 100))
    return image


def _put(surface: pygame.Surface, sprite: Sprite, at: tuple[int, int]) -> None:
    surface.blit(sprite.image(), sprite.bounds.move(at))
