from dataclasses import replace
from itertools import count
from random import Random
from typing import get_args

import pygame
import pytest

from game.view.climate import CLIMATES
from game.view.plan import Plan
from game.view.scene import Badge, Marks, Piece, Scene, Zone
from game.view.sky import sky
from game.view.view import View
from rules.board.board import Board, Material, Terrain
from rules.board.squares import EAST, SOUTH, column_row, side_between, square_at

FLAT = Board.of([[0] * 3] * 3)
MIDDLE = square_at(1, 1)
SIDE = side_between(MIDDLE, MIDDLE + EAST)
OBJECTS = """boulder firegecko geyser open-geyser pile-of-leaves dam table entangling-vines boat dirt-pile
    tree oil-jar cold-diwata-idol ward gong crate"""
SCENERY = "palm bamboo banyan stilt-house rock shrine banner fence bush flowers reeds lotus jars"
FIELDS = "smoke tide blessing thorns miasma embers unheard-of"


def wilderness(seed, size=9):
    chance = Random(seed)
    board = Board.of([[chance.randint(-2, 3) for _ in range(size)] for _ in range(size)], edge_durability=2)
    for _ in range(size * size):
        board = meddled(board, chance)
    return board


def meddled(board, chance):
    square = chance.choice(list(board.ground))
    side = side_between(square, square + chance.choice((EAST, SOUTH, -EAST, -SOUTH)))
    return chance.choice(
        [
            board.with_terrain([square], add=[chance.choice(get_args(Terrain))]),
            board.with_terrain([square], add=[chance.choice(("chasm", "water", "slope"))]),
            board.with_terrain([square], remove=get_args(Terrain)),
            board.with_ground({square: chance.randint(-2, 3)}),
            board.with_blocks([square], chance.choice((None, 1))),
            board.with_wall(side, chance.randint(0, 4)),
            board.with_ladder(side, 1),
            board.with_edge_hit(square_at(-1, chance.randrange(board.rows)), 1),
            replace(board, roofs=board.roofs ^ {square}),
            replace(board, lights={square: 2}),
        ]
    )


@pytest.mark.parametrize(
    "scenes",
    [
        [Scene(FLAT.with_terrain([MIDDLE], add=[kind])) for kind in get_args(Terrain)],
        [Scene(replace(FLAT, materials={MIDDLE: kind})) for kind in get_args(Material) if kind != "grass"],
        [Scene(FLAT, weather=weather) for weather in CLIMATES if weather != "clear"],
        [Scene(FLAT, [Piece("it", 1, 1, 0, art=art)]) for art in OBJECTS.split()],
        [Scene(FLAT, scenery={MIDDLE: art}) for art in SCENERY.split()],
        [Scene(FLAT, fields={MIDDLE: art}) for art in FIELDS.split()],
        [
            Scene(replace(FLAT, **features))
            for features in (
                {"walls": {SIDE: 1}},
                {"walls": {SIDE: 5}},
                {"ladders": {SIDE: 1}},
                {"roofs": frozenset([MIDDLE])},
                {"lights": {MIDDLE: 1}},
                {"blocks": {MIDDLE: 1}},
                {"edges": "chasm"},
                *({"edge_durability": 2, "edge_damage": {square_at(3, 1): hits}} for hits in range(3)),
            )
        ],
        [
            Scene(FLAT, marks=marks)
            for marks in (
                Marks(tints={MIDDLE: "red"}),
                Marks(cursor=MIDDLE),
                Marks(path=[MIDDLE, MIDDLE + EAST]),
                Marks(labels={MIDDLE: "3"}),
                Marks(sides={SIDE: pygame.Color("red")}),
            )
        ],
        [Scene(FLAT, zones=[Zone(frozenset([MIDDLE]), "gold", label)]) for label in ("", "Capture")],
    ],
    ids=["terrain", "materials", "weather", "objects", "scenery", "fields", "fittings", "marks", "zones"],
)
def test_each_has_a_picture_of_its_own(table, scenes):
    seen = table(Scene(FLAT))
    assert len({seen.pixels(), *map(seen.pixels, scenes)}) == 1 + len(scenes)


def test_everything_about_a_fighter_shows_even_when_changed_in_place(table):
    fighter = Piece("it", 1, 1, 0, look={}, hp=5, max_hp=5)
    seen = table(Scene(FLAT, [fighter]))
    changes = {
        "team": "foe", "letter": "A", "hp": 2, "block": 1, "badges": (Badge("stop", 2, "bad"),), "size": 0.5,
        "facing": (-1, 0), "lift": 1, "sunk": 0.5, "alpha": 0.5, "flash": 1, "active": True, "critical": True,
    }  # fmt: skip
    for name, value in changes.items():
        before = seen.pixels()
        setattr(fighter, name, value)
        assert seen.pixels() != before, name


@pytest.mark.parametrize("art", ["unheard-of", "../ground/grid", ""])
def test_an_unknown_object_is_a_crate(table, art):
    crate, unknown = (table(Scene(FLAT, [Piece("it", 1, 1, 0, art=name)])) for name in ("crate", art))
    assert crate.pixels() == unknown.pixels()


def test_an_object_is_the_picture_of_the_block_under_it(table):
    seen = table(Scene(FLAT, [Piece("it", 1, 1, 0, art="tree")]))
    for level in (0, 4):
        tree = Piece("it", 1, 1, level, art="tree")
        assert seen.pixels(Scene(FLAT.with_blocks([MIDDLE], 4), [tree])) == seen.pixels()


@pytest.mark.parametrize("weather", CLIMATES)
def test_the_same_scene_gives_the_same_picture(table, weather):
    one, other = (table(Scene(wilderness(1, 5), weather=weather)) for _ in range(2))
    assert one.pixels() == one.pixels() == other.pixels()
    one.play(0.2)
    other.play(0.2)
    assert one.pixels() == other.pixels()


@pytest.mark.parametrize("quarter", range(4))
def test_redoing_only_what_changed_looks_like_redoing_everything(table, quarter):
    chance = Random(quarter)
    kept = table(Scene(first := wilderness(quarter, 6), weather="night"), quarter)
    for _ in range(40):
        kept.scene.board = meddled(kept.scene.board, chance)
        assert kept.pixels() == table(Scene(first), quarter).pixels(kept.scene)


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.parametrize("steps", [-9, -4, 0, 2, 5])
def test_every_pixel_is_drawn_each_frame(table, quarter, steps):
    seen = table(Scene(wilderness(quarter, 12)), quarter)
    seen.view.zoom_at((300, 260), steps)
    assert pygame.mask.from_threshold(seen.picture(), "magenta", (1, 1, 1, 255)).count() == 0


def test_a_small_window_shows_the_same_ground_as_a_large_one(table):
    board = wilderness(5, 14)
    seen = table(Scene(board, scenery=dict.fromkeys(list(board.ground)[::5], "banyan")))
    seen.view.zoom_at((320, 240), 4)
    whole, part = seen.picture(), pygame.Rect(220, 160, 200, 160)
    seen.view.area = part
    cropped = seen.picture()
    assert pygame.image.tobytes(cropped.subsurface(part), "RGB") == pygame.image.tobytes(whole.subsurface(part), "RGB")
    assert cropped.get_at((part.left - 1, part.top)) == pygame.Color("magenta")


@pytest.mark.parametrize("kind", [View, Plan])
def test_a_kept_picture_follows_pieces_marks_zones_and_the_lowest_ground(table, kind):
    chance, first = Random(4), wilderness(4, 7)
    kept, squares = table(Scene(first), kind=kind), list(first.ground)
    for _ in range(60):
        scene, square = kept.scene, chance.choice(squares)
        piece = Piece(chance.choice("abc"), *column_row(square), scene.board.top(square), look={}, hp=1, max_hp=2)
        piece = chance.choice([piece, replace(piece, look=None, art="tree")])
        kept.scene = replace(
            scene,
            **chance.choice(
                [
                    {"pieces": [*(other for other in scene.pieces if other.key != piece.key), piece]},
                    {"marks": Marks(tints=dict.fromkeys(chance.sample(squares, 5), "red"), cursor=square)},
                    {"zones": [Zone(frozenset(chance.sample(squares, 20)), chance.choice(["gold", "red"]), "Here")]},
                    {"board": scene.board.with_ground({square: chance.randint(-4, 5)})},
                    {"board": meddled(scene.board, chance)},
                ]
            ),
        )
        assert kept.pixels() == table(Scene(first), kind=kind).pixels(kept.scene)


@pytest.mark.parametrize("kind", [View, Plan])
def test_a_zoom_is_spread_over_frames_behind_a_scaled_picture(table, monkeypatch, kind):
    scene = Scene(wilderness(2), [Piece("it", 4, 4, 3, look={})])
    patient, hurried = table(scene, kind=kind), table(scene, kind=kind)
    before = hurried.pixels()
    monkeypatch.setattr("game.view.canvas.perf_counter", count().__next__)
    hurried.view.patience = 3
    for seen in (patient, hurried):
        seen.view.zoom_at((320, 240), 1)
    assert hurried.pixels() not in (before, patient.pixels())
    assert hurried.view.pick(scene, (320, 240)) == patient.view.pick(scene, (320, 240))
    assert patient.pixels() in [hurried.pixels() for _ in range(20)]
    assert hurried.view.ready


def test_an_hp_plate_keeps_off_the_fighter_in_front_and_can_still_be_read(table):
    front, back = (Piece(str(at), at, at, 0, look={}, hp=5, max_hp=5, team="foe") for at in (1, 0))
    alone, both = table(Scene(FLAT, [back])), table(Scene(FLAT, [back, front]))
    hurt = replace(back, hp=1)
    lost = both.where_it_differs(Scene(FLAT, [hurt, front]))
    assert not lost.overlap(both.where_it_differs(Scene(FLAT, [back, replace(front, flash=1, team="friend")])), (0, 0))
    assert lost.count() == alone.where_it_differs(Scene(FLAT, [hurt])).count()


@pytest.mark.parametrize("quarter", range(4))
def test_ground_scrolled_into_sight_shows_what_changed_while_it_was_out(table, quarter):
    chance, first = Random(quarter), wilderness(quarter, 16)
    kept, drags = table(Scene(first), quarter), []
    kept.view.zoom_at((320, 240), 6)
    for _ in range(12):
        kept.scene.board = meddled(meddled(kept.scene.board, chance), chance)
        kept.picture()
        drags.append((chance.randint(-500, 500), chance.randint(-200, 200)))
        kept.view.pan(*drags[-1])
        fresh = table(Scene(first), quarter)
        fresh.view.zoom_at((320, 240), 6)
        for drag in drags:
            fresh.view.pan(*drag)
        assert kept.pixels() == fresh.pixels(kept.scene)


def test_the_sky_stays_put_while_the_map_is_dragged_across_it_and_let_go(table):
    scene, drags = Scene(wilderness(2, 16)), [(0, 0), (13, -10), (36, 12), (0, 0), (0, 0), (-8, 19), (40, 17)] * 3
    kept = table(scene)
    kept.view.zoom_at((320, 240), 3)
    for made, drag in enumerate(drags, 1):
        kept.view.pan(*drag)
        fresh = table(scene)
        fresh.view.zoom_at((320, 240), 3)
        for each in drags[:made]:
            fresh.view.pan(*each)
        assert kept.pixels() == fresh.pixels()


@pytest.mark.parametrize("size", [(1554, 1012), (1253, 991), (2400, 730)])
def test_the_far_isles_have_no_seam(size):
    image, y = sky(CLIMATES["clear"], size), round(size[1] * 0.4) - 3
    open_sky = image.get_at((round(min(size[0], size[1] * 1.83) / 2), y))
    shore = [x for x in range(size[0]) if image.get_at((x, y)) == open_sky]
    assert all(x - 9 in shore or x + 9 in shore for x in shore)
