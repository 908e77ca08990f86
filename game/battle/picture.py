"""A battlefield as a still picture."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.battle.scenery import scene_of
from game.view.view import View
from rules.battle.battle import Battle
from rules.battle.muster import MOST_FIGHTERS
from rules.files.library import Library
from rules.files.maps import Map, by_square
from rules.files.staging import bring, set_out


def as_mapped(map_: Map, library: Library) -> Battle:
    """The battlefield with whoever the map itself puts on a square."""
    battle = set_out(map_, library)
    battle.scenario = map_.stakes(map_.arc or 1)
    for recruit in (*map_.companions, *map_.enemies):
        if recruit.at is not None:
            team = "kadungganan" if any(recruit is each for each in map_.companions) else "enemy"
            battle.place(bring(battle, recruit, team, map_.arc or 1), recruit.at)  # type: ignore[arg-type]
    return battle


def drafts(
    map_: Map, library: Library, size: tuple[int, int], turn: int = 0, fighters: int = MOST_FIGHTERS
) -> Iterator[pygame.Surface]:
    """The ground and its objects, and then the same surface with so many more fighters each time."""
    surface = pygame.Surface(size)
    scene = scene_of(as_mapped(map_, library), by_square(map_.scenery), map_.ground_picture())
    view = View(surface.get_rect())
    view.turn(turn)
    view.fit(scene.board, surface.get_rect().scale_by(0.97))
    pieces = sorted(scene.pieces, key=lambda piece: piece.look is not None)
    for count in range(sum(piece.look is None for piece in pieces), len(pieces) + fighters, fighters):
        view.draw(surface, replace(scene, pieces=pieces[:count]))
        yield surface


def picture_of(map_: Map, library: Library, size: tuple[int, int], turn: int = 0) -> pygame.Surface:
    *_, finished = drafts(map_, library, size, turn)
    return finished
