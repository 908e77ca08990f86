"""Sight, cover and bursts, against pymunk's segment queries."""

from itertools import permutations, product

import pymunk

from tests.rules.positions import Position, by_chance, check, distance, name

SQUARE = 1024
HAIR = 1
TOUCH = 1e-6
"""The thickness that makes a line which grazes a corner count as touching it."""
TERRAIN = ("blocking", "hindering", "cover", "difficult")


class Geometry:
    def __init__(self, position):
        self.position, self.space = position, pymunk.Space()
        body = self.space.static_body
        self.boxes = {}
        for x, y in position.ground:
            corners = [((x + across) * SQUARE, (y + down) * SQUARE) for across, down in product((0, 1), repeat=2)]
            self.boxes[x, y] = pymunk.Poly(body, corners)
        self.walls = [
            pymunk.Segment(body, (u * SQUARE, v * SQUARE), ((x + 1) * SQUARE, (y + 1) * SQUARE), 0)
            for (x, y), (u, v) in position.walls
        ]
        self.space.add(*self.boxes.values(), *self.walls)

    @staticmethod
    def touches(line, shapes):
        return any(shape.segment_query(*line, TOUCH) for shape in shapes)

    def clear_lines(self, starts, ends, eye_level, screens=()):
        position = self.position
        tall = (at for at in position.ground if position.top(at) > eye_level)
        sheer = (at for at in position.ground if position.has(at, "blocking") and at not in position.blocks)
        stoppers = [*self.walls, *(self.boxes[at] for at in {*tall, *sheer, *screens} - {*starts, *ends})]
        for (x, y), (u, v), across, down in product(starts, ends, (HAIR, SQUARE - HAIR), (HAIR, SQUARE - HAIR)):
            line = (x * SQUARE + across, y * SQUARE + down), ((u + 0.5) * SQUARE, (v + 0.5) * SQUARE)
            if not self.touches(line, stoppers):
                yield line

    def view(self, viewer, target):
        position = self.position
        feet = position.feet(viewer.squares)
        screens = [
            square
            for other in position.bodies
            if other.side != viewer.side and other.size >= viewer.size and position.feet(other.squares) >= feet
            for square in other.squares
            if distance(viewer.squares, target.squares) > 1
        ]
        eye_level = max(feet, position.feet(target.squares))
        lines = list(self.clear_lines(viewer.squares, target.squares, eye_level, screens))
        cover = [self.boxes[at] for at in position.ground if position.has(at, "cover") and at not in viewer.squares]
        return bool(lines), bool(lines) and all(self.touches(line, cover) for line in lines)


@by_chance(80)
def test_one_clear_line_sees_and_cover_must_touch_every_one(chance):
    position = Position(chance, TERRAIN, sizes=(1, 1, 1, 2), fighters=6)
    geometry, steps = Geometry(position), []
    for viewer, target in permutations(position.bodies, 2):
        seen, covered = geometry.view(viewer, target)
        steps += [
            {"sees": target.id, "by": viewer.id, "is": seen},
            {"cover": target.id, "by": viewer.id, "is": covered},
        ]
    check(position.drill(steps))


@by_chance(60)
def test_a_burst_reaches_what_its_origin_sees_within_its_levels(chance):
    position = Position(chance, TERRAIN)
    position.blocks = {}
    geometry, steps = Geometry(position), []
    for origin in chance.sample(sorted(position.ground), 4):
        radius, level = chance.randint(0, 3), position.top(origin)
        reached = [
            name(at)
            for at in position.ground
            if distance([origin], [at]) <= radius and abs(position.top(at) - level) <= radius
            if any(geometry.clear_lines([origin], [at], max(level, position.top(at))))
        ]
        steps.append({"burst": radius, "origin": name(origin), "is": reached})
    check(position.drill(steps))
