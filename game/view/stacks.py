"""Which sprites make up each square."""

from game.view import ground, plinth, props
from game.view.camera import Lens
from game.view.ground import PIT
from game.view.site import Site
from game.view.sprite import WHITE, Placed, Rgb, Sprite
from rules.board.board import BARE, WATERS, Terrain
from rules.board.squares import Square, column_name, column_row, side_between

OBSTACLES: tuple[Terrain, ...] = ("blocking", "hindering", "cover")
_LOW_SCENERY = frozenset(("flowers", "lotus", "reeds"))
STONE_WALL = 3
"""The Durability from which a wall is drawn in stone."""
_SCATTER = bytes(pow(number + 2, 11, 1009) % 256 for number in range(997))


class Stacker:
    """Stacks squares onto three layers: under the marks, behind the pieces, and in front of them."""

    def __init__(self, site: Site, lens: Lens, enlarged: float = 1) -> None:
        self.site, self.board, self.lens, self.enlarged = site, site.board, lens, enlarged
        self.width, self.rise = lens.width, lens.rise
        self.right, self.left = lens.steps
        self.edges = lens.edges
        self.floor: list[Placed] = []
        self.behind: list[Placed] = []
        self.in_front: list[Placed] = []

    def add(self, square: Square, x: int, y: int) -> None:
        """`x` and `y` are the middle of the square at level 0."""
        site = self.site
        level = site.levels.get(square)
        if level is None:
            self._add_border(square, x, y)
            return
        light = site.firelight.get(square, site.climate.light)
        if square in site.furnished:
            self._add_furnished(square, x, y, level, light)
        else:
            self._add_column(square, x, y - level * self.rise, level, BARE, light)
        for squares, _ in site.zones:
            if square in squares:
                self._add_zones(square, x, y - self.board.top(square) * self.rise)
                break

    def _add_zones(self, square: Square, x: int, y: int) -> None:
        layer = self.in_front if self.site.is_covered(square) else self.floor
        layer += [ground.zone(self.width, *zoning).at(x, y) for zoning in self.site.zones_at(square, self.edges)]

    def _add_furnished(self, square: Square, x: int, y: int, level: int, light: Rgb) -> None:
        terrain = self.board.terrain_at(square)
        self._add_sides(square, x, y, light)
        y -= level * self.rise
        if "chasm" in terrain:
            self._add_chasm(square, x, y, light)
        else:
            self._add_column(square, x, y, level, terrain, light)
            self._add_steps(square, x, y, level, light)
        self._add_obstacle(square, x, y, terrain, light)
        self._add_overgrowth(square, x, y, terrain, light)

    def _add_column(self, square: Square, x: int, y: int, level: int, terrain: frozenset[Terrain], light: Rgb) -> None:
        level_of, base, width = self.site.levels.get, self.site.base, self.width
        material = "block" if square in self.site.blocks else self.board.materials.get(square, "grass")
        variation = _SCATTER[square % 997] % 4
        left, right = level_of(square - self.right, base), level_of(square - self.left, base)
        behind = (left > level) - (left < level), (right > level) - (right < level)
        wet = not WATERS.isdisjoint(terrain)
        shores = tuple([self._is_shore(square + step, level) for step in self.edges]) if wet else ()
        patch = self.site.patch(square, self.lens.quarter) if self.site.picture else None
        top = ground.top(width, material, variation, level, behind, terrain, shores, light, patch)
        self.floor.append(top.at(x, y, square))
        for step in (self.left, self.right):
            drop = level - level_of(square + step, base)
            if drop > 0:
                cliff = "water" if wet else "ice" if "frozen" in terrain else material
                face = ground.face(width, cliff, drop, step == self.right, light, variation % 2)
                self.floor.append(face.at(x, y, square))

    def _is_shore(self, beside: Square, level: int) -> bool:
        if beside not in self.site.levels:
            return False
        return self.site.levels[beside] != level or WATERS.isdisjoint(self.board.terrain_at(beside))

    def _add_chasm(self, square: Square, x: int, y: int, light: Rgb) -> None:
        width, level = self.width, self.site.levels[square]
        self.floor.append(ground.void(width).at(x, y + PIT * self.rise, square))
        for step, right in ((self.right, True), (self.left, False)):
            beyond = square - step
            if beyond in self.board and (not self.board.is_chasm(beyond) or self.site.levels[beyond] > level):
                drop = max(0, level - self.site.levels[beyond]) * self.rise
                across = -width // 2 if right else width // 2
                face = ground.pit_face(width, right, light)
                self.floor.append(face.at(x + across, y - width // 4 + drop, square))
            ahead = square + step
            if (drop := level - PIT - self.site.levels.get(ahead, self.site.base)) > 0:
                face = ground.face(width, "stone", drop, right, (70, 62, 84), 0)
                self.floor.append(face.at(x, y + PIT * self.rise, square))

    def _add_steps(self, square: Square, x: int, y: int, level: int, light: Rgb) -> None:
        slopes = self.site.slopes
        for edge, step in enumerate(self.edges):
            if square + step in slopes and (climb := self.site.levels[square + step] - level) > 0:
                self.floor.append(ground.steps(self.width, edge, climb, light).at(x, y, square))

    def _add_obstacle(self, square: Square, x: int, y: int, terrain: frozenset[Terrain], light: Rgb) -> None:
        scatter = _SCATTER[square % 997]
        if name := self.site.scenery.get(square):
            name = props.named("objects", name, "rock")
        elif square in self.site.under_objects or square in self.site.blocks:
            return
        else:
            name = next((f"terrain/{kind}" for kind in OBSTACLES if kind in terrain), "")
        if name:
            flipped = name == "objects/fence" and self._runs_left(square)
            sprite = props.still(name, self.width, light, flipped, scatter % 6)
            low = name.removeprefix("objects/") in _LOW_SCENERY
            self.behind.append(sprite.at(x, y, None if low else square))

    def _runs_left(self, square: Square) -> bool:
        """Whether a fence goes on towards the lower left rather than the lower right."""
        fenced = [self.site.scenery.get(square + step) == "fence" for step in self.edges]
        return fenced[1] + fenced[3] > fenced[0] + fenced[2]

    def _add_overgrowth(self, square: Square, x: int, y: int, terrain: frozenset[Terrain], light: Rgb) -> None:
        """What a fighter stands among or under. None of it stops a click."""
        width, phase = self.width, _SCATTER[square % 997] % 4
        if square in self.board.lights:
            self.behind.append(props.moving("terrain/torch", width, WHITE, False, phase).at(x, y))
        if "tall-grass" in terrain:
            # Neighbours sway one after another, like a gust going over.
            gust = sum(column_row(square)) % 4
            self.behind.append(props.moving("terrain/grass-back", width, light, False, gust).at(x, y))
            self.in_front.append(props.moving("terrain/grass-front", width, light, False, gust).at(x, y))
        if "burning" in terrain:
            self.behind.append(props.moving("terrain/fire-back", width, WHITE, phase > 1, phase).at(x, y))
            self.in_front.append(props.moving("terrain/fire-front", width, WHITE, phase > 1, phase).at(x, y))
        if field := self.site.fields.get(square):
            name = props.named("effects", f"field-{field}", "field-glyph")
            self.behind.append(props.moving(name, width, WHITE, False, phase).at(x, y))
        if "hazy" in terrain:
            self.in_front.append(props.moving("terrain/haze", width, light, False, phase * 2).at(x, y))
        if square in self.board.roofs:
            self._add_roof(square, x, y, light)

    def _add_roof(self, square: Square, x: int, y: int, light: Rgb) -> None:
        bare = [square + step not in self.board.roofs for step in self.edges]
        reach = self.width * 7 // 16
        corners = ((0, -reach // 2), (reach, 0), (0, reach // 2), (-reach, 0))
        for corner, (across, down) in enumerate(corners):
            if bare[corner] and bare[(corner + 1) % 4]:
                layer = self.in_front if down > 0 else self.behind
                layer.append(props.still("terrain/roof-post", self.width, light).at(x + across, y + down))
        parts = ["roof", *(f"eave-{edge}" for edge, on in zip(ground.EDGES, bare, strict=True) if on)]
        self.in_front += [props.still(f"terrain/{part}", self.width, light).at(x, y) for part in parts]

    def _add_sides(self, square: Square, x: int, y: int, light: Rgb) -> None:
        """A square draws the walls and ladders on its two far sides."""
        for step, flipped in ((self.left, False), (self.right, True)):
            side = side_between(square, square - step)
            if side not in self.board.walls and side not in self.board.ladders:
                continue
            near, far = self.site.level(square), self.site.level(square - step)
            across, down = x + (-self.width if flipped else self.width) // 4, y - self.width // 8
            if side in self.board.walls:
                kind = "stone-wall" if self.board.walls[side] >= STONE_WALL else "palisade"
                wall = props.still(f"terrain/{kind}", self.width, light, flipped)
                self.behind.append(wall.at(across, down - max(near, far) * self.rise, side))
            if side in self.board.ladders:
                ladder = props.ladder(self.width, abs(far - near), light, flipped)
                layer = self.behind if far >= near else self.floor
                layer.append(ladder.at(across, down - min(near, far) * self.rise, side))

    def _add_border(self, square: Square, x: int, y: int) -> None:
        """A square just beyond the map holds a stretch of the plinth, and of the map's edge."""
        foot = y - self.site.base * self.rise
        inside = [square + step in self.board for step in self.edges]
        if not any(inside):
            if square - self.right - self.left in self.board:
                self.floor.append(plinth.stretch(self.width, "near-corner", False).at(x, foot))
            elif square + self.right + self.left not in self.board:
                flipped = square + self.right - self.left not in self.board
                self.floor.append(plinth.stretch(self.width, "side-corner", flipped).at(x, foot))
            return
        edge = inside.index(True)
        near, flipped, home = edge < 2, edge % 2 == 0, square + self.edges[edge]
        self.floor.append(plinth.stretch(self.width, "near" if near else "far", flipped).at(x, foot))
        across, down = self.width // 4 * (1 if edge in (1, 2) else -1), self.width // 8 * (-1 if near else 1)
        if (fence := self._edge(square, home, near, flipped)) is not None:
            up = y + (self.width * (-1 if near else 1)) // 8 - self.site.levels[home] * self.rise
            self.behind.append(fence.at(x + across, up))
        if near:
            self._add_sides(square, x, y, self.site.light(home))
            inset = plinth.coordinate_inset(self.width, self.enlarged)
            self._add_coordinate(square, x + round(across * inset), foot + round(down * inset))

    def _edge(self, beyond: Square, home: Square, near: bool, flipped: bool) -> Sprite | None:
        board = self.board
        if board.is_chasm(beyond):
            kind = "drop" if near else "brink"
        elif board.is_chasm(home):
            return None
        elif board.edge_durability is None:
            kind = "kerb"
        else:
            kind = "cracked" if board.edge_damage.get(beyond) else "parapet"
        return props.still(f"terrain/edge-{kind}", self.width, self.site.light(home), flipped)

    def _add_coordinate(self, beyond: Square, x: int, y: int) -> None:
        column, row = column_row(beyond)
        number, text = (column, column_name(column)) if 0 <= column < self.board.columns else (row, str(row + 1))
        if self.width >= plinth.NARROWEST_NAMED and number % plinth.coordinate_stride(self.width, self.enlarged) == 0:
            self.in_front.append(plinth.coordinate(self.width, self.enlarged, text).at(x, y))
