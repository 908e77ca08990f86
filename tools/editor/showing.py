"""A map as the view draws it, kept up with each edit for no more work than the edit is worth."""

from dataclasses import replace
from typing import Any

import msgspec

from game.battle.scenery import scene_of, zones_of
from game.view.scene import Piece, Scene
from rules.battle.battle import Battle
from rules.board.board import BARE, Board, Terrain
from rules.board.squares import Square, column_name, column_row, square_at
from rules.effects.words import short
from rules.files.library import Library
from rules.files.maps import Map, by_square, size_of
from rules.files.staging import bring
from tools.editor.edits import BODIES, Part, under

_ANYWHERE = square_at(0, 0)


class Showing:
    def __init__(self, map_: Map, library: Library) -> None:
        self.library = library
        self._models: dict[tuple[str, Part], tuple[Piece, int]] = {}
        self.map = map_
        self._scene = self._dressed(map_, map_.board(), None)

    def scene(self, map_: Map) -> Scene:
        if map_ is not self.map:
            old, self.map = self.map, map_
            board = _followed(self._scene.board, old, map_) if size_of(old) == size_of(map_) else map_.board()
            self._scene = self._dressed(map_, board, old)
        return self._scene

    def _dressed(self, map_: Map, board: Board, old: Map | None) -> Scene:
        def picture(key: str) -> str:
            return self.library.condition(key).icon or short(key)

        same = {name for name in ("fields", "zones", "scenery") if old and getattr(old, name) is getattr(map_, name)}
        pictures = {key: picture(key) for key in map_.fields}
        return Scene(
            board,
            self._pieces(map_, board),
            picture(map_.weather),
            self._scene.fields
            if "fields" in same
            else {at: pictures[key] for at, key in by_square(map_.fields).items()},
            self._scene.zones if "zones" in same else zones_of(map_.zones, deploying=True),
            self._scene.scenery if "scenery" in same else by_square(map_.scenery),
            picture=map_.ground_picture(),
        )

    def _pieces(self, map_: Map, board: Board) -> list[Piece]:
        pieces, lifts = [], dict[Square, int]()
        for name in BODIES:
            for index, part in enumerate(getattr(map_, name)):
                if part.at is None:
                    continue
                model, height = self.model(name, part)
                feet = [square for square in under(part, self.library) if square in board.ground]
                level = max(board.ground[at] + board.blocks.get(at, 0) + lifts.get(at, 0) for at in feet)
                lifts |= dict.fromkeys(feet if height else (), height)
                column, row = column_row(part.at)
                letter = column_name(index).upper() if name == "enemies" else ""
                pieces.append(replace(model, key=f"{name} {index}", column=column, row=row, level=level, letter=letter))
        return pieces

    def model(self, name: str, part: Part) -> tuple[Piece, int]:
        """How one of a list of the map's looks, wherever it stands; and how tall it is to stand on."""
        key = name, msgspec.structs.replace(part, at=_ANYWHERE)
        if key not in self._models:
            battle = Battle(content=self.library, board=Board.of([[0] * 8] * 8))
            fighter = bring(battle, part, "kadungganan" if name == "companions" else "enemy", 1)
            battle.place(fighter, _ANYWHERE)
            alpha = 0.6 if name == "reinforcements" else 1
            (piece,) = scene_of(battle, {}).pieces
            self._models[key] = replace(piece, alpha=alpha, badges=()), fighter.height or 0
        return self._models[key]


def _followed(board: Board, old: Map, new: Map) -> Board:
    """`new.board()`, given the old map's."""
    fields: dict[str, Any] = {}
    if old.elevation != new.elevation:
        ground = fields["ground"] = dict(board.ground)
        for row, (before, after) in enumerate(zip(old.elevation, new.elevation, strict=True)):
            if before != after:
                ground.update(enumerate(after, square_at(0, row)))
    for name in ("materials", "blocks"):
        if moves := _moves(getattr(old, name), getattr(new, name)):
            laid = fields[name] = dict(getattr(board, name))
            for square in set[Square]().union(*(gone for _, gone, _ in moves)):
                laid.pop(square, None)
            for key, _, come in moves:
                laid.update(dict.fromkeys(come, key))
    if "blocks" in fields or old.terrain != new.terrain:
        terrain = fields["terrain"] = dict(board.terrain)
        for kind, gone, come in _moves(_terrain_of(old), _terrain_of(new)):
            only: frozenset[Terrain] = frozenset([kind])
            for square in come:
                terrain[square] = terrain[square] | only if square in terrain else only
            for square in gone:
                if left := terrain.pop(square, BARE) - only:
                    terrain[square] = left
    for name in ("walls", "ladders"):
        if getattr(old, name) != getattr(new, name):
            fields[name] = {each.between: each.durability for each in getattr(new, name)}
    if (old.roofs, old.lights, old.edges, old.edge_durability) != (
        new.roofs,
        new.lights,
        new.edges,
        new.edge_durability,
    ):
        fields |= {"roofs": frozenset(new.roofs), "lights": {light.at: light.reach for light in new.lights}}
        fields |= {"edges": new.edges, "edge_durability": new.edge_durability}
    return replace(board, **fields) if fields else board


def _terrain_of(map_: Map) -> dict[Terrain, tuple[Square, ...]]:
    return map_.terrain | {"blocking": sum(map_.blocks.values(), map_.terrain.get("blocking", ()))}


def _moves(old: dict[Any, Any], new: dict[Any, Any]) -> list[tuple[Any, set[Square], set[Square]]]:
    """Each key whose squares differ, with those that it has lost and gained."""
    pairs = ((key, old.get(key, ()), new.get(key, ())) for key in old | new)
    sets = ((key, set(before), set(after)) for key, before, after in pairs if before != after)
    return [(key, before - after, after - before) for key, before, after in sets]
