"""The Fight panel: everything in a map that is not on a square."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace
from pygame import Rect

from game.screens.picker import Picker
from game.ui import paint
from game.ui.column import Column
from game.ui.ui import Button, Tip
from rules.battle.scenario import ScenarioKind
from rules.effects.words import titled
from rules.files.staging import USUAL_WARBAND
from tools.editor import edits, forms
from tools.editor.text_dialog import TextDialog

if TYPE_CHECKING:
    from tools.editor.screen import Editor

_NEEDS = {
    "capture": "Needs the zone Capture.",
    "escort": "Needs the zone Escape.",
    "defense": "Needs a Ward, which is among the objects.",
    "last-stand": "Needs the zone Last Stand.",
}
_ROSTERS = {"enemies": "Enemies", "reinforcements": "Reinforcements", "companions": "Companions"}
_MOST_IN_A_WARBAND = 8


def _choice(column: Column, label: str, shown: str, press: Callable[[], object]) -> None:
    ui, row = column.ui, column.row(28, 4)
    ui.text(label, midleft=row.midleft, width=row.w * 2 // 5)
    box = Rect(row.x + row.w * 2 // 5, row.y, row.w - row.w * 2 // 5, row.h)
    ui.text(shown, 13, ui.face(box, Button(label, press)), True, box.w - ui.px(8), center=box.center)


def _heading(column: Column, text: str, add: str, press: Callable[[], object] | None) -> None:
    ui, row = column.ui, column.row(25, 3)
    ui.text(text.upper(), 11, paint.MUTED, True, row.w - row.h, midleft=row.midleft)
    plus = Rect(row.right - ui.px(28), row.y + ui.px(2), ui.px(28), row.h - ui.px(2))
    ui.text("+", 15, ui.face(plus, Button(add, press, Tip(add))), True, center=plus.center)


def _item(column: Column, text: str, press: Callable[[], object], remove: Callable[[], object]) -> None:
    ui, row = column.ui, column.row(25, 3)
    cross = Rect(row.right - ui.px(28), row.y, ui.px(28), row.h)
    face = Rect(row.x, row.y, row.w - cross.w - ui.px(3), row.h)
    colour = ui.face(face, Button(text, press))
    ui.text(text, 13, colour, width=face.w - ui.px(12), midleft=(face.x + ui.px(8), face.centery))
    colour = ui.face(cross, Button(f"Remove {text}", remove, Tip("Remove")))
    ui.text("\N{MULTIPLICATION SIGN}", 15, colour, True, center=cross.center)


def _pick(editor: Editor, title: str, options: Mapping[str, str], then: Callable[[str], object]) -> Callable[[], None]:
    return lambda: editor.app.open(Picker(editor.app, title, options, then))


def _listing(column: Column, editor: Editor, name: str, heading: str, one: str, texts: Sequence[str]) -> None:
    _heading(column, heading, f"Add {one.lower()}", partial(forms.open_form, editor, name, None))
    for index, text in enumerate(texts):
        _item(column, text, partial(forms.open_form, editor, name, index), partial(_remove, editor, name, index))


def _remove(editor: Editor, name: str, index: int) -> None:
    editor.document.change(edits.with_item(editor.document.map, name, index, None))


def draw(column: Column, editor: Editor) -> None:
    map_, app, library = editor.document.map, editor.app, editor.app.library

    def rename(text: str) -> None:
        editor.typed_name = text
        editor.set("name", text.strip(), typing=True)

    column.entry("Map name", editor.typed_name if editor.typed_name.strip() == map_.name else map_.name, rename)
    briefing = partial(TextDialog, app, "Briefing", map_.briefing, partial(editor.set, "briefing"))
    _choice(column, "Briefing", map_.briefing[:60] or "Write one", lambda: app.open(briefing()))
    scenarios = {kind: titled(kind) for kind in get_args(ScenarioKind)}
    _choice(
        column, "Scenario", titled(map_.scenario), _pick(editor, "Scenario", scenarios, partial(editor.set, "scenario"))
    )
    if map_.scenario in _NEEDS:
        column.text(_NEEDS[map_.scenario], 12, paint.MUTED)
    column.stepper("Arc", map_.arc or 0, lambda arc: editor.set("arc", arc or None), 0, 3, "" if map_.arc else "any")
    usual = replace(map_, last_strike=None).stakes(1).last_strike
    last = map_.last_strike or usual
    column.stepper(
        "Last Strike", last, lambda strike: editor.set("last_strike", None if strike == usual else strike), 1
    )
    _draw_world(column, editor)
    column.rule()
    for name, heading in _ROSTERS.items():
        texts = [forms.called(part, library) for part in getattr(map_, name)]
        _listing(column, editor, name, heading, forms.ROSTERS[name], texts)
        if name == "reinforcements" and (texts or map_.cap):
            forms.optional(column, "Most enemies", map_.cap, partial(editor.set, "cap"))
    column.rule()
    for name, one in forms.GOALS.items():
        texts = [forms.goal_text(goal, name == "losses") for goal in getattr(map_, name)]
        _listing(column, editor, name, f"{one}s", one, texts)
    column.rule()
    _draw_warband(column, editor)


def _draw_world(column: Column, editor: Editor) -> None:
    map_, library = editor.document.map, editor.app.library
    weathers = {key: library.condition(key).name for key in library.names("weather")}
    changes = map_.weather_changes

    def change(old: int | None, strike: int | None, weather: str) -> None:
        kept = {at: each for at, each in changes.items() if at != old} | ({} if strike is None else {strike: weather})
        editor.set("weather_changes", dict(sorted(kept.items())))

    _choice(
        column, "Edges", titled(map_.edges), partial(editor.set, "edges", "chasm" if map_.edges == "wall" else "wall")
    )
    if map_.edges == "wall":
        forms.optional(column, "Edges break at", map_.edge_durability, partial(editor.set, "edge_durability"), "never")
    _choice(
        column, "Weather", weathers[map_.weather], _pick(editor, "Weather", weathers, partial(editor.set, "weather"))
    )
    add = _pick(
        editor, "The weather changes to", weathers, partial(change, None, min(9999, max(changes, default=1) + 2))
    )
    _heading(column, "Changes of weather", "Add a change of weather", add)
    for strike, weather in changes.items():
        pick = _pick(editor, "The weather changes to", weathers, partial(change, strike, strike))
        _item(column, weathers[weather], pick, partial(change, strike, None, ""))
        least = max((at for at in changes if at < strike), default=0) + 1
        most = min((at for at in changes if at > strike), default=100) - 1
        column.stepper("From Strike", strike, partial(change, strike, weather=weather), least, most)


def _draw_warband(column: Column, editor: Editor) -> None:
    map_, library = editor.document.map, editor.app.library

    def choose(index: int | None) -> None:
        def then(key: str) -> None:
            editor.document.change(
                edits.with_item(replace(map_, warband=map_.warband or USUAL_WARBAND), "warband", index, key)
            )

        _pick(editor, "Discipline", {key: titled(key) for key in library.names("disciplines")}, then)()

    room = len(map_.warband) < _MOST_IN_A_WARBAND
    _heading(column, "Ready-made warband", "Add a Kadungganan", partial(choose, None) if room else None)
    for index, key in enumerate(map_.warband):
        _item(column, titled(key), partial(choose, index), partial(_remove, editor, "warband", index))
    if not map_.warband:
        column.text(f"The usual: {', '.join(map(titled, USUAL_WARBAND))}.", 12, paint.MUTED)
