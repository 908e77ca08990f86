"""A test run over many squares at once keeps just those that pass it one by one."""

from dataclasses import replace
from random import Random

import pytest

from rules.board.squares import around
from rules.effects.scope import Scope
from rules.files.staging import stage
from tools.random_maps import random_map


@pytest.mark.parametrize(
    "where",
    [
        "it.bare.free and not it.beside(tall-grass)",
        "it.free.beyond(3)",
        "not it.in(chasm) and (it.free or not it.in(dangerous)) and it.elevation < 1",
        "not (it.within(2, enemies) and not it.free)",
        "it.on(it).where(it.bare)",
        "enemies.within(1, it)",
        "not it.staggered and it.beside(water)",
    ],
)
def test_a_sieve_agrees_with_its_test(brew, where):
    library = brew(f"actions: {{act: {{do: [choose: {{target: {{square: 1, where: '{where}'}}}}]}}}}")
    test, kept = library.action("brew/act").do[0].verb.target.where, 0
    for seed in range(6):
        battle = stage(random_map(Random(seed), 12), seed=seed)
        scope, squares = Scope(battle, next(iter(battle.standing("kadungganan")))), tuple(battle.board.ground)
        passing = tuple(square for square in squares if test.of(scope.about(square)))
        assert test.sifts(scope, squares) == passing
        kept += len(passing)
    assert 0 < kept < 6 * 12 * 12


@pytest.mark.parametrize("edges", ["wall", "chasm"])
def test_the_brink_is_every_square_beside_a_chasm(edges):
    board = replace(random_map(Random(1), 9).board(), edges=edges, edge_durability=1)
    first, *_, inner = list(board.ground)[:41]
    board = board.with_terrain([inner], add=["chasm"]).with_edge_hit(first - 1, 1)
    beside = [at for at in board.ground if any(map(board.is_chasm, around(at, 1))) and not board.is_chasm(at)]
    assert first in beside
    assert list(board.brink) == beside
