"""The left panel: the tools, and the settings of the one in hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from pygame import Rect

from game.battle.sheets import card_of_condition
from game.screens.encounter import RecruitDialog, TypePicker, describe
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Tip
from rules.battle.muster import Recruit
from rules.board.board import HIGHEST, LOWEST, Material, Terrain
from rules.effects.entries import Kind
from rules.effects.words import STYLES, short, titled
from rules.files.library import Library
from rules.files.maps import FURTHEST_LIGHT, SCENERY
from tools.editor import forms
from tools.editor.kit import BLOCK, LARGEST_BRUSH, LIGHT, PAINTING, ROOF, TOOLS, Kit, Sculpting, Shape
from tools.editor.shapes import Symmetry
from tools.editor.swatches import swatch

if TYPE_CHECKING:
    from tools.editor.screen import Editor

ZONES = {
    "kadungganan": "Where the Kadungganan start.",
    "enemies": "Where enemies with no square of their own start.",
    "reinforcements": "Where reinforcements arrive.",
    "capture": "What a Capture is fought over.",
    "escape": "Where an Escort has to get to.",
    "last-stand": "What a Last Stand has to hold.",
}
_SCULPTING = {
    "raise": "One level up, once a stroke.",
    "lower": "One level down, once a stroke.",
    "set": "To the height below.",
    "flatten": "To the height where the drag begins.",
    "smooth": "To the average of the squares around.",
    "ramp": "Drag from one height to another for even steps between.",
}
_SHAPES = {"brush": "B", "line": "L", "rectangle": "U", "fill": "G fills like ground, up to any wall or change."}
_SYMMETRIES = {"none": "None", "east-west": "E-W", "north-south": "N-S", "both": "Both", "half-turn": "Half turn"}


def _cells(column: Column, count: int, across: int, height: float) -> Iterator[Rect]:
    gap = column.ui.px(4)
    width = (column.width + gap) // across
    for first in range(0, count, across):
        row = column.row(height, 4)
        yield from (Rect(row.x + at * width, row.y, width - gap, row.h) for at in range(min(across, count - first)))


def _tile(column: Column, rect: Rect, button: Button) -> str:
    """A button with its label along the foot. Returns the colour for its picture."""
    ui = column.ui
    colour = ui.face(rect, button)
    ui.text(button.label, 10.5, colour, width=rect.w - 2, midbottom=(rect.centerx, rect.bottom - ui.px(2)))
    return colour


def _choices(column: Column, buttons: Sequence[Button], across: int) -> None:
    ui = column.ui
    for rect, button in zip(_cells(column, len(buttons), across, 27), buttons, strict=True):
        ui.text(button.label, 12, ui.face(rect, button), True, rect.w - 2, center=rect.center)


def _setting(kit: Kit, name: str, value: Any, label: str, about: str = "") -> Button:
    tip = Tip(label, about) if about else None
    return Button(label, partial(setattr, kit, name, value), tip, lit=getattr(kit, name) == value)


def _switch(kit: Kit, name: str, label: str, about: str) -> Button:
    return _setting(kit, name, not getattr(kit, name), label, about)._replace(lit=getattr(kit, name))


def _swatches(column: Column, kit: Kit, name: str, entries: Sequence[tuple[str, str, str, str]]) -> None:
    """Each entry is a key, its label, its tip, and the name of its picture."""
    ui = column.ui
    across = 4 if column.width >= ui.px(200) else 3
    for rect, (key, label, about, art) in zip(_cells(column, len(entries), across, 54), entries, strict=True):
        _tile(column, rect, _setting(kit, name, key, label)._replace(tip=Tip(label, about)))
        picture = swatch(kit.tool, art, (max(4, rect.w - ui.px(8)), ui.px(37)))
        ui.image(picture, center=(rect.centerx, rect.y + ui.px(21)))
    for _, label, about, _ in (entry for entry in entries if entry[0] == getattr(kit, name)):
        column.text(label, 13, paint.GOLD, True)
        if about:
            column.text(about, 12, paint.MUTED)


def draw(column: Column, editor: Editor) -> None:
    ui, kit = column.ui, editor.kit
    for number, (rect, (tool, about)) in enumerate(
        zip(_cells(column, len(TOOLS), 4, 44), TOOLS.items(), strict=True), 1
    ):
        tip = Tip(titled(tool) + f" ({number % 10})" * (number <= 10), about.hint)
        colour = _tile(column, rect, Button(titled(tool), partial(kit.take, tool), tip, lit=tool == kit.tool))
        ui.icon(about.icon, 20, colour, center=(rect.centerx, rect.y + ui.px(16)))
    column.rule()
    if kit.tool in _SETTINGS:
        _SETTINGS[kit.tool](column, editor)
    else:
        column.text(TOOLS[kit.tool].hint, 13, paint.MUTED)
    if kit.tool in PAINTING:
        column.label("Shape")
        _choices(
            column, _shapes(kit, {shape: titled(shape).replace("Rectangle", "Box") for shape in get_args(Shape)}), 4
        )
        if kit.shape in ("brush", "line") and kit.has_size:
            column.stepper("Size", kit.size, kit.set_size, 1, LARGEST_BRUSH)
    if kit.tool not in ("select", "pick", "pan"):
        column.label("Symmetry")
        how = "Every stroke is repeated across the middle of the map. Y goes to the next."
        symmetries = [_setting(kit, "symmetry", each, _SYMMETRIES[each], how) for each in get_args(Symmetry)]
        _choices(column, symmetries, 3)
        column.gap(4)
        _choices(column, [_switch(kit, "erasing", "Erase", "The left button does what the right one does. K")], 1)


def _shapes(kit: Kit, labels: dict[Shape, str]) -> list[Button]:
    return [
        Button(label, partial(kit.set_shape, shape), Tip(label, _SHAPES[shape]), lit=kit.shape == shape)
        for shape, label in labels.items()
    ]


def _sculpt(column: Column, editor: Editor) -> None:
    kit = editor.kit
    _choices(
        column, [_setting(kit, "sculpting", each, titled(each), _SCULPTING[each]) for each in get_args(Sculpting)], 3
    )
    column.text(_SCULPTING[kit.sculpting], 12, paint.MUTED)
    if kit.sculpting == "set":
        column.stepper("Height", kit.level, partial(setattr, kit, "level"), LOWEST, HIGHEST)


def _ground(column: Column, editor: Editor) -> None:
    _swatches(column, editor.kit, "material", [(each, titled(each), "", each) for each in get_args(Material)])


def _described(library: Library, key: str) -> tuple[str, str, str, str]:
    condition = library.condition(key)
    about = condition.note[:1].upper() + condition.note[1:] or card_of_condition(library, key).body
    return key, condition.name, about, condition.icon or short(key)


def _terrain(column: Column, editor: Editor) -> None:
    kit = editor.kit
    entries = [(*_described(editor.app.library, each)[:3], each) for each in get_args(Terrain)]
    _swatches(column, kit, "terrain", [*entries, (BLOCK, "Block", "Blocking terrain with a height.", BLOCK)])
    if kit.terrain == BLOCK:
        column.stepper("Block height", kit.block_height, partial(setattr, kit, "block_height"), 1, HIGHEST - LOWEST)


def _scenery(column: Column, editor: Editor) -> None:
    _swatches(column, editor.kit, "scenery", [(each, titled(each), "", each) for each in SCENERY])
    about = "Scenery is only a picture. With this on, trees and houses block, fences hinder, and the rest give cover."
    _choices(column, [_switch(editor.kit, "scenery_counts", "With its usual terrain", about)], 1)


def _fields(column: Column, editor: Editor) -> None:
    kit, library = editor.kit, editor.app.library
    built = [(ROOF, "Roof", "Keeps the weather off.", ROOF), (LIGHT, "Light", "Lights the dark around it.", LIGHT)]
    _swatches(column, kit, "laid", [*built, *(_described(library, key) for key in library.names("fields"))])
    if kit.laid == LIGHT:
        column.stepper("Reach", kit.reach, partial(setattr, kit, "reach"), 0, FURTHEST_LIGHT)


def _walls(column: Column, editor: Editor) -> None:
    kit = editor.kit
    _choices(column, [_setting(kit, "siding", "walls", "Wall"), _setting(kit, "siding", "ladders", "Ladder")], 2)
    column.stepper("Durability", kit.durability, partial(setattr, kit, "durability"), 1, 99)
    column.text("From Durability 3, a wall is of stone.", 12, paint.MUTED)
    column.label("Shape")
    _choices(column, _shapes(kit, {"line": "Line", "rectangle": "Box"}), 2)


def _gist(library: Library, kind: Kind) -> str:
    traits = kind.traits.values()
    gists = [f"{trait.gist}." for trait in traits if trait.gist]
    return (
        " ".join(gists or (card_of_condition(library, trait.key).body for trait in traits))
        or "It only stands in the way."
    )


def _objects(column: Column, editor: Editor) -> None:
    kit, library = editor.kit, editor.app.library
    kinds = [library.kind(key) for shelf in ("field-traits", "others") for key in library.names(shelf)]
    entries = [
        (kind.key, kind.name, _gist(library, kind), kind.art or short(kind.key))
        for kind in kinds
        if kind.role == "object"
    ]
    _swatches(column, kit, "kind", entries)
    if len(set(library.kind(kit.kind).span or ())) > 1:
        _choices(column, [_switch(kit, "turned", "North to south", "R turns a long object.")], 1)


def _fighters(column: Column, editor: Editor) -> None:
    kit, app, library = editor.kit, editor.app, editor.app.library

    def take(key: str) -> None:
        kit.recruit = Recruit(type=key)

    _choices(column, [_setting(kit, "roster", name, label) for name, label in forms.ROSTERS.items()], 2)
    column.heading(kit.recruit.name or library.kind(kit.recruit.type).name, 16)
    column.text(describe(library, kit.recruit), 12, paint.MUTED)
    column.gap(4)
    basic = [Button(titled(style), partial(take, style), lit=kit.recruit.type == style) for style in STYLES]
    _choices(column, [*basic, Button("Other types", lambda: app.open(TypePicker(app, take)))], 2)
    change = partial(setattr, kit, "recruit")
    _choices(column, [Button("Rank and templates", lambda: app.open(RecruitDialog(app, kit.recruit, change)))], 1)


def _zones(column: Column, editor: Editor) -> None:
    kit, zones = editor.kit, editor.document.map.zones
    names = dict.fromkeys([*ZONES, *zones, kit.zone])
    _choices(column, [_setting(kit, "zone", name, titled(name), ZONES.get(name, "")) for name in names], 2)
    column.text(ZONES.get(kit.zone, "For a goal or a reinforcement to name."), 12, paint.MUTED)
    column.gap(4)
    rename = partial(forms.name_zone, editor, kit.zone) if kit.zone in zones else None
    _choices(column, [Button("New zone", partial(forms.name_zone, editor, "")), Button("Rename", rename)], 2)


def _select(column: Column, editor: Editor) -> None:
    kit, hand = editor.kit, editor.hand
    chosen, held = bool(kit.selection), bool(kit.selection) or kit.pasting
    deeds: list[tuple[str, str, Callable[[], object], bool]] = [
        ("Copy", "Ctrl-C", hand.copy, chosen),
        ("Cut", "Ctrl-X", hand.cut, chosen),
        ("Paste", "Ctrl-V", hand.paste, kit.clip is not None),
        ("Clear", "Delete", hand.delete, chosen),
        ("Mirror E-W", "H", hand.mirror, held),
        ("Mirror N-S", "Shift-H", partial(hand.mirror, True), held),
        ("Turn", "R", hand.turn, held),
        ("Select all", "Ctrl-A", hand.select_all, True),
    ]
    _choices(column, [Button(label, deed if can else None, Tip(label, key)) for label, key, deed, can in deeds], 2)


_SETTINGS = {
    "sculpt": _sculpt,
    "ground": _ground,
    "terrain": _terrain,
    "scenery": _scenery,
    "fields": _fields,
    "walls": _walls,
    "objects": _objects,
    "fighters": _fighters,
    "zones": _zones,
    "select": _select,
}
