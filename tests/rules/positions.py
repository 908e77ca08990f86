"""Random positions in plain columns and rows, so that a second opinion shares no code with the rules.

A test works out what must be true of one, and has the drill runner check it.
"""

import tempfile
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.files.drilling import position_of, run_drill
from rules.files.drills import load_drills
from rules.files.library import shipped

DIRECTIONS = {
    "north": (0, -1), "north-east": (1, -1), "east": (1, 0), "south-east": (1, 1),
    "south": (0, 1), "south-west": (-1, 1), "west": (-1, 0), "north-west": (-1, -1),
}  # fmt: skip
TERRAIN = (
    "blocking", "hindering", "difficult", "dangerous", "slope", "cover", "chasm", "tall-grass", "burning", "water",
    "swimmable", "frozen",
)  # fmt: skip
NO_FOOTING = {"blocking", "hindering", "chasm"}


def by_chance(examples):
    """Runs a test on that many seeded generators, the same ones every time."""

    def decorate(test):
        chosen = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
        return chosen(given(chance=st.randoms(use_true_random=True))(test))

    return decorate


def name(square):
    return f"{'abcdefghijklmnopqrstuvwxyz'[square[0]]}{square[1] + 1}"


def plus(square, way):
    return square[0] + way[0], square[1] + way[1]


def distance(some, others):
    return min(max(abs(x - u), abs(y - v)) for (x, y), (u, v) in product(some, others))


@dataclass
class Body:
    id: str
    side: str
    at: tuple
    size: int = 1
    extra: dict = field(default_factory=dict)

    def on(self, at):
        return [plus(at, part) for part in product(range(self.size), repeat=2)]

    @property
    def squares(self):
        return self.on(self.at)


class Position:
    def __init__(self, chance, terrain=TERRAIN, sizes=(1,), fighters=5):
        self.columns, self.rows = chance.randint(4, 8), chance.randint(3, 7)
        squares = list(product(range(self.columns), range(self.rows)))
        hilly, rough, walled = (chance.choice(rates) for rates in ((0, 0.2, 0.7), (0.1, 0.3, 0.6), (0, 0.04, 0.12)))
        self.ground = {square: chance.randint(-2, 3) * (chance.random() < hilly) for square in squares}
        self.terrain = {
            square: set(chance.sample(terrain, chance.randint(1, 2))) if chance.random() < rough else set()
            for square in squares
        }
        for kinds in self.terrain.values():
            if "chasm" in kinds:
                kinds &= {"chasm"}
        self.blocks = {at: chance.randint(1, 3) for at in squares if self.has(at, "blocking") and chance.random() < 0.5}
        sides = [(at, plus(at, way)) for at in squares for way in ((1, 0), (0, 1)) if plus(at, way) in self.ground]
        self.walls = {side for side in sides if chance.random() < walled}
        self.ladders = {side for side in sides if side not in self.walls and chance.random() < 0.1}
        self.edges = "wall"
        self.bodies = []
        for at in chance.sample(squares, len(squares)):
            body = Body(f"f{len(self.bodies)}", chance.choice(("kadungganan", "enemy")), at, chance.choice(sizes))
            if len(self.bodies) < fighters and self._has_room(body):
                self.bodies.append(body)

    def _has_room(self, body):
        free = (at in self.ground and not self.has(at, *NO_FOOTING) and not self.body_on(at) for at in body.squares)
        return all(free) and not self.is_astride_a_wall(body.squares)

    def has(self, square, *kinds):
        return not self.terrain.get(square, set()).isdisjoint(kinds)

    def top(self, square):
        return self.ground[square] + self.blocks.get(square, 0)

    def feet(self, squares):
        return max(self.top(square) for square in squares if not self.has(square, "chasm"))

    def body_on(self, square):
        return next((body for body in self.bodies if square in body.squares), None)

    def has_wall(self, one, other):
        return tuple(sorted((one, other))) in self.walls

    def is_astride_a_wall(self, squares):
        return any(self.has_wall(*pair) for pair in product(squares, repeat=2))

    def is_corner_barred(self, start, end, climbs_on_top=False):
        beside = (start[0], end[1]), (end[0], start[1])
        walled = any(self.has_wall(one, other) for one, other in product((start, end), beside))
        return walled or (not climbs_on_top and any(self.has(square, "blocking") for square in beside))

    def map(self):
        def listed(sides):
            return [{"at": name(at), "side": "east" if to[0] > at[0] else "south"} for at, to in sorted(sides)]

        rows = (" ".join(str(self.ground[x, y]) for x in range(self.columns)) for y in range(self.rows))
        laid = {kind: [name(at) for at in self.ground if self.has(at, kind)] for kind in TERRAIN}
        return {
            "elevation": "\n".join(rows) + "\n",
            "edges": self.edges,
            "terrain": {kind: squares for kind, squares in laid.items() if squares},
            "blocks": {
                tall: [name(at) for at in self.blocks if self.blocks[at] == tall] for tall in {*self.blocks.values()}
            },
            "walls": listed(self.walls),
            "ladders": listed(self.ladders),
        }

    def drill(self, steps, **dice):
        fighters = {
            body.id: {"side": body.side, "at": name(body.at), "size": body.size} | body.extra for body in self.bodies
        }
        return {"map": self.map(), "fighters": fighters, "dice": dice, "steps": steps}


def load(drills, library=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "drills.yaml"
        path.write_text(_text({"drills": [{"name": "A drill"} | drill for drill in drills]}))
        return load_drills(path, library or shipped())


def check(*drills, library=None):
    """Fails with the text of the first drill that does not pass."""
    for written, drill in zip(drills, load(drills, library), strict=True):
        failure = run_drill(drill, library or shipped())
        assert failure is None, f"{failure}\n{_text(written)}"


def battle_of(position):
    return position_of(load([position.drill([])])[0], shipped())


def _text(data):
    return yaml.dump(data, Dumper=yaml.CSafeDumper, default_flow_style=None, sort_keys=False)
