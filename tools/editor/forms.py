"""Dialogs that change one thing on the map: an object, a fighter, a goal, a zone's name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.screens.encounter import RecruitDialog, describe
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Tip
from rules.battle.goals import ALL, PARTS, Goal
from rules.battle.muster import SIZES
from rules.battle.scenario import ESCORT, Reinforcement
from rules.board.squares import name_of, parse_square
from rules.effects.words import listed, short, titled
from rules.files.library import Library
from rules.files.map_writing import tidy
from rules.files.maps import Map, Placed
from rules.files.nodes import as_word
from tools.editor import edits
from tools.editor.edits import BODIES, Part
from tools.editor.strokes import enrolled

if TYPE_CHECKING:
    from tools.editor.screen import Editor

ROSTERS = {"enemies": "Enemy", "reinforcements": "Reinforcement", "companions": "Companion"}
GOALS = {"objectives": "Objective", "sub_objectives": "Sub-objective", "losses": "Loss condition"}
_TARGETED = ("defeat", "destroy", "protect", "interact")
_LOSSES = {
    "defeat": "All these are Defeated",
    "destroy": "All these are destroyed",
    "protect": "Any of these falls",
    "interact": "These are Interacted with",
    "reach": "A zone is reached",
    "survive": "A Strike ends",
    "declared": "The table says so",
}


def optional(
    column: Column, label: str, value: int | None, change: Callable[[Any], object], usual: str = "usual"
) -> None:
    """A number of 1 or more, below which it is not given at all."""
    column.stepper(label, value or 0, lambda number: change(number or None), 0, 999, "" if value else usual)


def called(part: Part, library: Library) -> str:
    name = part.name or library.kind(part.kind if isinstance(part, Placed) else part.type).name
    return name if part.at is None else f"{name}, {name_of(part.at)}"


def goal_text(goal: Goal, is_loss: bool = False) -> str:
    if ALL in goal.defeat:
        return "Every enemy is Defeated" if is_loss else "Defeat every enemy"
    if verb := next((verb for verb in _TARGETED if getattr(goal, verb)), ""):
        opening = f"{_LOSSES[verb]}:" if is_loss else titled(verb) + " with" * (verb == "interact")
        return f"{opening} {listed(list(map(titled, getattr(goal, verb))))}"
    if goal.reach:
        return f"{titled(goal.who)} to {titled(goal.reach)}"
    if goal.survive:
        return f"Strike {goal.survive} ends" if is_loss else f"Survive Strike {goal.survive}"
    return goal.declared


def open_form(editor: Editor, name: str, index: int | None) -> None:
    editor.app.open(GoalForm(editor, name, index) if name in GOALS else BodyForm(editor, name, index))


class _Form(Dialog):
    """Works on a copy of the map, so that all it changes is one step of the history, or none."""

    width = 560

    def __init__(self, editor: Editor, name: str, index: int | None, fresh: object) -> None:
        super().__init__(editor.app)
        self.editor, self.map, self.name, self.index = editor, editor.document.map, name, index
        self.item: Any = fresh if index is None else getattr(self.map, name)[index]

    def set(self, name: str, value: Any) -> None:
        self.item = replace(self.item, **{name: value})

    def result(self) -> Map | None:
        """None while it is not complete."""
        raise NotImplementedError

    def _finish(self, map_: Map) -> None:
        self.close()
        self.editor.document.change(map_)

    def buttons(self) -> Sequence[Button]:
        done, removed = self.result(), edits.with_item(self.editor.document.map, self.name, self.index, None)
        return [
            Button("Done", partial(self._finish, done) if done else None, lit=bool(done)),
            *[Button("Remove", partial(self._finish, removed))] * (self.index is not None),
            Button("Cancel", self.close),
        ]


class BodyForm(_Form):
    def __init__(self, editor: Editor, name: str, index: int | None) -> None:
        super().__init__(editor, name, index, enrolled(editor.kit.recruit, name))
        self.title, self.roster = ROSTERS.get(name, "Object"), name
        self.square = "" if self.item.at is None else name_of(self.item.at)

    def _set_square(self, text: str) -> None:
        self.square = text
        with suppress(ValueError):
            self.set("at", parse_square(text) if text.strip() or self.name == "objects" else None)

    def _problem(self) -> str:
        if self.square.strip().lower() != ("" if self.item.at is None else name_of(self.item.at)):
            return "Write a square like b2."
        others = edits.with_item(self.map, self.name, self.index, None)
        if self.item.id.strip() and any(
            part.id == as_word(self.item.id) for name in BODIES for part in getattr(others, name)
        ):
            return "Something else has that id."
        feet = edits.under(self.item, self.app.library)
        return "" if all(edits.holds(self.map, square) for square in feet) else "It would hang off the map."

    def result(self) -> Map | None:
        item = tidy(replace(self.item, id=as_word(self.item.id)))
        if self._problem():
            return None
        was = "" if self.index is None else getattr(self.map, self.name)[self.index].id
        map_ = edits.id_renamed(self.map, was, item.id) if was and item.id else self.map
        if self.roster == self.name:
            return edits.with_item(map_, self.name, self.index, item)
        return edits.with_item(edits.with_item(map_, self.name, self.index, None), self.roster, None, item)

    def _enrol(self, roster: str) -> None:
        self.roster, self.item = roster, enrolled(self.item, roster)

    def body(self, column: Column) -> None:
        item = self.item
        column.heading(called(item, self.app.library), 16, paint.CREAM)
        column.gap(4)
        (self._object if isinstance(item, Placed) else self._fighter)(column)
        column.label("Square" if isinstance(item, Placed) else "Square; with none, it is placed by lot in its zone")
        column.entry("Square", self.square, self._set_square)
        column.label("Name, and an id for goals to know it by")
        column.entry("Name", item.name, partial(self.set, "name"))
        column.entry("Id", item.id, partial(self.set, "id"))
        column.text(self._problem(), 13, paint.FOE, True)

    def _object(self, column: Column) -> None:
        item = self.item
        optional(column, "Durability", item.durability, partial(self.set, "durability"))
        column.label("Size")
        sizes = {size: f"{size:g}".replace("0.5", "1/2") if size else "Usual" for size in (None, *SIZES)}
        column.options(sizes, item.size, partial(self.set, "size"))
        if len(set(edits.span_of(item, self.app.library))) > 1:
            column.options({False: "East to west", True: "North to south"}, item.turned, partial(self.set, "turned"))

    def _fighter(self, column: Column) -> None:
        item, app = self.item, self.app
        column.text(describe(app.library, item), 13, paint.MUTED)
        column.gap(4)
        played = Tip("Played by hand", "Someone at the table plays it, in place of its Gambits.")
        column.buttons(
            [
                Button(
                    "Type, rank and templates",
                    lambda: app.open(RecruitDialog(app, item, partial(setattr, self, "item"))),
                ),
                Button(played.title, partial(self.set, "played", not item.played), played, lit=item.played),
            ]
        )
        column.options(ROSTERS, self.roster, self._enrol)
        if isinstance(item, Reinforcement):
            optional(column, "Comes from Strike", item.strike, partial(self.set, "strike"))
            column.label("Arrives in")
            zones = {"": "The usual zone", **{name: titled(name) for name in self.map.zones}}
            column.options(zones, item.zone, partial(self.set, "zone"))


class GoalForm(_Form):
    width = 680

    def __init__(self, editor: Editor, name: str, index: int | None) -> None:
        super().__init__(editor, name, index, Goal(defeat=(ALL,)) if name != "losses" else Goal(who="enemy"))
        self.title = GOALS[name]
        self.part = next((part for part in PARTS if getattr(self.item, part)), "reach")

    def result(self) -> Map | None:
        goal = tidy(self.item)
        return None if goal.faults() else edits.with_item(self.map, self.name, self.index, goal)

    def _set_part(self, part: str) -> None:
        who = "enemy" if (self.name, part) == ("losses", "reach") else "any"
        self.part, self.item = part, Goal(reward=self.item.reward, survive=5 * (part == "survive"), who=who)

    def _choose(self, name: str, index: int, then: Callable[[str], object]) -> None:
        """A thing gets an id when a goal first needs one."""
        part = getattr(self.map, name)[index]
        if not part.id:
            stem = short(part.kind if isinstance(part, Placed) else part.type)
            used = {each.id for other in BODIES for each in getattr(self.map, other)}
            # Those with no id are given their kind's name, and a number after the first.
            ids = (f"{stem}-{chr(97 + number % 26) * (1 + number // 26)}" for number in range(len(used) + 1))
            part = replace(part, id=next(each for each in ids if each not in used))
            self.map = edits.with_item(self.map, name, index, part)
        then(part.id)

    def _toggle(self, key: str) -> None:
        had = getattr(self.item, self.part)
        rest = tuple(each for each in had if each not in (key, ALL) and key != ALL)
        self.set(self.part, rest if key in had else (*rest, key))

    def _things(self, lists: Sequence[str], chosen: Sequence[str], then: Callable[[str], object]) -> list[Button]:
        buttons = [
            Button(called(part, self.app.library), partial(self._choose, name, index, then), lit=part.id in chosen)
            for name in lists
            for index, part in enumerate(getattr(self.map, name))
        ]
        known = {ALL, "any", "enemy", *(part.id for name in lists for part in getattr(self.map, name))}
        others = [*chosen, *[ESCORT] * (self.map.scenario == "escort" and "companions" in lists)]
        unlisted = [key for key in dict.fromkeys(others) if key not in known]
        return buttons + [Button(titled(key), partial(then, key), lit=key in chosen) for key in unlisted]

    def body(self, column: Column) -> None:
        goal = self.item
        is_loss = self.name == "losses"
        if is_loss:
            column.label("The battle is lost when")
        column.options(_LOSSES if is_loss else {part: titled(part) for part in PARTS}, self.part, self._set_part)
        column.rule()
        if self.part in _TARGETED:
            chosen = getattr(goal, self.part)
            lists = {"defeat": BODIES[1:], "destroy": BODIES[:1]}.get(self.part, BODIES)
            everyone = [Button("Every enemy", partial(self._toggle, ALL), lit=ALL in chosen)] * (self.part == "defeat")
            column.buttons(buttons := everyone + self._things(lists, chosen, self._toggle), 28)
            column.text("" if buttons else "Place something on the map first.", 13, paint.MUTED)
        elif self.part == "reach":
            column.label("Zone")
            column.options({name: titled(name) for name in self.map.zones}, goal.reach, partial(self.set, "reach"))
            column.text("" if self.map.zones else "Paint a zone on the map first.", 13, paint.MUTED)
            column.label("Who")
            who = {"any": "Any Kadungganan", ALL: "Every Kadungganan", "enemy": "Any enemy"}
            column.options(who, goal.who, partial(self.set, "who"))
            column.buttons(self._things(BODIES[1:], [goal.who], partial(self.set, "who")), 28)
        elif self.part == "survive":
            column.stepper("Until the end of Strike", goal.survive, partial(self.set, "survive"), 1)
        else:
            column.entry("What the table will say is done", goal.declared, partial(self.set, "declared"))
        if not is_loss:
            column.entry("Reward", goal.reward, partial(self.set, "reward"))


class _ZoneName(Dialog):
    title = "Name the zone"

    def __init__(self, editor: Editor, old: str) -> None:
        super().__init__(editor.app)
        self.editor, self.old, self.typed = editor, old, old

    def body(self, column: Column) -> None:
        column.entry("Zone name", self.typed, partial(setattr, self, "typed"))
        column.text(
            "A name that begins like a usual zone's, such as enemies-east, counts as one of those.", 12, paint.MUTED
        )

    def _done(self) -> None:
        self.close()
        editor, self.editor.kit.zone = self.editor, as_word(self.typed)
        if self.old:
            editor.document.change(edits.zone_renamed(editor.document.map, self.old, editor.kit.zone))

    def buttons(self) -> Sequence[Button]:
        free = self.typed.strip() and as_word(self.typed) not in self.editor.document.map.zones
        return [Button("Done", self._done if free else None, lit=bool(free)), Button("Cancel", self.close)]


def name_zone(editor: Editor, old: str) -> None:
    editor.app.open(_ZoneName(editor, old))
    editor.app.ui.focus = 0
