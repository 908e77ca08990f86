"""Tiled's object templates: files that hold what several objects have in common."""

from pathlib import Path

from msgspec.structs import asdict, replace

from rules.files.faults import BadFile, Fault
from rules.files.nodes import read_bytes
from tools.convert.imported import Losses
from tools.convert.texts import LARGEST_TEXT
from tools.convert.tiled_format import Template, Thing, parse
from tools.convert.tilesets import NUMBER, Tilesets, named_file

MOST_TEMPLATES = 1000
_SUFFIXES = (".tx", ".tj", ".xml", ".json")
_UNSAID = asdict(Thing())


class Templates:
    def __init__(self, path: Path, tilesets: Tilesets, losses: Losses) -> None:
        self._path, self._tilesets, self._losses = path, tilesets, losses
        self._models: dict[str, Thing] = {}
        self._bytes = 0

    def filled_in(self, thing: Thing) -> Thing:
        """The object, with whatever it leaves unsaid taken from its template. Raises BadFile."""
        if not thing.template:
            return thing
        if thing.template not in self._models:
            self._models[thing.template] = self._read(thing.template)
        model = self._models[thing.template]
        own = {name: value for name, value in asdict(thing).items() if value != _UNSAID[name]}
        own |= {"x": thing.x, "y": thing.y, "properties": model.told() | thing.told()}
        return replace(model, **own)

    def _read(self, name: str) -> Thing:
        file = named_file(name, self._path.parent, _SUFFIXES)
        self._bytes += file.stat().st_size if file else 0
        if len(self._models) >= MOST_TEMPLATES or self._bytes > LARGEST_TEXT:
            limit = f"{MOST_TEMPLATES:,} templates, or {LARGEST_TEXT // 2**20} MB of them"
            raise BadFile(Fault(str(self._path), 1, f"passes the limit of {limit}; detach some in Tiled"))
        if not file:
            self._losses.add("Templates that are not where the map says", name)
            return Thing()
        try:
            template = parse(read_bytes(file, LARGEST_TEXT), file, Template)
        except BadFile as bad:
            self._losses.add("Templates that cannot be read", f"{name}:{bad.faults[0].line} {bad.faults[0].problem}")
            return Thing()
        model, tileset = template.object, template.tileset
        if not model.gid & NUMBER:
            return model
        # A template numbers its tile for itself, and Tiled adds the same tileset to every map that uses it.
        first = self._tilesets.first_number(tileset.source, file.parent)
        if first is None:
            self._losses.add("Tiles of templates whose tileset the map lacks", name)
            return replace(model, gid=0)
        return replace(model, gid=max(0, (model.gid & NUMBER) - tileset.firstgid) + first)
