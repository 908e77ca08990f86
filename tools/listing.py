"""`agung list`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from rules.effects.cards import action_card, condition_card
from rules.effects.definitions import Action
from rules.effects.words import short
from rules.files.library import Library
from rules.files.maps import shipped_maps
from rules.files.staging import load_map
from tools.options import library_for

Row = dict[str, Any]
_ARCS = 3


def _enemies(library: Library) -> Iterator[Row]:
    for kind in map(library.kind, library.names("enemies")):
        numbers: Row = {name: [*arcs, *arcs[-1:] * _ARCS][:_ARCS] for name, arcs in kind.abilities.items()}
        die = kind.gambits[0].die if kind.gambits else None
        yield {
            "id": kind.key,
            "name": kind.name,
            "style": kind.style,
            "origin": kind.origin,
            "rank": kind.rank,
            "gambit_die": die,
            **numbers,
        }


def _techniques(library: Library) -> Iterator[Row]:
    for discipline in map(library.discipline, library.names("disciplines")):
        for name, technique in (discipline.techniques | discipline.enlightenment).items():
            yield {
                "id": name,
                "name": technique.name,
                "discipline": discipline.key,
                "prerequisites": [library.technique(other).name for other in technique.prerequisites],
                "enlightenment": name in discipline.enlightenment,
                "beats": technique.beats,
                "text": str(action_card(library, technique)),
            }


def rows(library: Library, kind: str) -> list[Row]:
    match kind:
        case "enemies":
            return list(_enemies(library))
        case "techniques":
            return list(_techniques(library))
        case "maps":
            return [{"id": key, "name": load_map(path, library).name} for key, path in shipped_maps().items()]
        case "disciplines":
            disciplines = map(library.discipline, library.names(kind))
            return [{"id": each.key, "name": each.name, "hp": each.hp, "style": each.style} for each in disciplines]
        case "templates" | "field-traits":
            return [{"id": key, "name": library.entry(key).name} for key in library.names(kind)]
    things = map(library.condition, library.names(kind)) if kind == "weather" else library.items(kind).values()
    cards = (
        (each.key, action_card(library, each) if isinstance(each, Action) else condition_card(library, each))
        for each in things
    )
    return [{"id": short(key), "name": card.title, "text": str(card)} for key, card in cards]


def run(arguments: Namespace) -> int:
    found = rows(library_for(arguments), arguments.kind)
    if arguments.json:
        print(json.dumps(found, indent=1))
    else:
        width = max((len(row["id"]) for row in found), default=0)
        print("\n".join(f"{row['id']:{width}}  {row['name']}" for row in found))
    return 0
