"""The parts of an encounter that the game and the editor share: each enemy, and their Violence Score."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from pygame import Rect

from game.battle.sheets import card_of_condition
from game.screens.catalogue import SEARCH, Catalogue, calling
from game.screens.gallery import STYLE_COLOUR, show_standee
from game.screens.picks import show_picks, still_offered
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog
from game.ui.ui import Button, Spot, Tip
from rules.battle.budget import budgets, verdict
from rules.battle.muster import SIZES, Recruit, rank_of, templates_of, traits_of
from rules.effects.entries import Content, Entry
from rules.effects.words import Rank, titled

if TYPE_CHECKING:
    from game.app import App

RANKS: dict[Rank, str] = {
    "standard": "The abilities as they stand. Counts 1 towards the Violence Score.",
    "minion": "1 HP, and 1 less in every ability but SPD. Those of a type Fulminate as one. Five count 1.",
    "brave": "Twice the HP, 1 more in every ability but SPD, and two Fulminations a Strike. Counts 2.",
    "companion": "An ally of the warband: twice the HP, and Critical at 0 HP like a Kadungganan.",
    "chief": "Its HP and its Fulminations are multiplied by the number of Kadungganan. Counts 2 for each of them.",
}


def template_tip(content: Content, key: str) -> Tip:
    cards = [card_of_condition(content, trait) for each in templates_of(content, (key,)) for trait in traits_of(each)]
    return Tip(content.template(key).name, "\n".join(f"{card.title}: {card.body}" for card in cards))


def describe(content: Content, recruit: Recruit) -> str:
    kind, rank = content.kind(recruit.type), rank_of(content, recruit)
    parts = (titled(rank) * (rank != "standard"), *(content.template(key).name for key in recruit.templates))
    return " · ".join(filter(None, (titled(kind.style), *parts)))


class TypePicker(Dialog):
    title = "Choose a type"
    width = 880
    way_out = "Cancel"

    def __init__(self, app: App, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.catalogue, self.then = Catalogue(app.library), then
        app.ui.wanted = SEARCH

    def update(self, dt: float) -> None:
        self.catalogue.update()

    def _pick(self, key: str) -> None:
        self.close()
        self.then(key)

    def body(self, column: Column) -> None:
        bottom = column.top + column.ui.screen.h - column.ui.px(150)
        found = self.catalogue.found() if self.catalogue.search.strip() and self.catalogue.is_whole else []
        self.catalogue.draw_filters(column, partial(self._pick, found[0].key) if found else None)
        self.catalogue.draw_list(column, self._pick, tips=True)
        # The dialog keeps its height, so that the search box stays put as the list shortens.
        column.top = max(column.top, bottom)


class RecruitDialog(Dialog):
    """Makes a Recruit, or changes one. Whatever it does not ask about, such as the square, is kept."""

    title = "Type, rank and templates"
    width = 820

    def __init__(self, app: App, recruit: Recruit | None, then: Callable[[Recruit], object]) -> None:
        super().__init__(app)
        self.recruit, self.then = recruit or Recruit(type="raider"), then

    def _entries(self) -> list[Entry]:
        kind = self.app.library.kind(self.recruit.type)
        return [kind, *templates_of(self.app.library, (*kind.templates, *self.recruit.templates))]

    def _set(self, name: str, value: Any) -> None:
        self.recruit = replace(self.recruit, **{name: value})
        self.recruit = replace(self.recruit, picks=still_offered(self._entries(), self.recruit.picks))

    def _set_type(self, key: str) -> None:
        self._set("type", key)
        self._set("rank", None if self.app.library.kind(key).rank == "chief" else self.recruit.rank)

    def _done(self) -> None:
        self.close()
        self.then(self.recruit)

    def _draw_rank(self, column: Column) -> None:
        library, recruit = self.app.library, self.recruit
        rank, usual = rank_of(library, recruit), rank_of(library, replace(recruit, rank=None))
        column.label("Rank")
        column.buttons(
            [
                Button(
                    titled(each),
                    partial(self._set, "rank", None if each == usual else each),
                    Tip(titled(each), about),
                    lit=each == rank,
                )
                for each, about in RANKS.items()
                if (each == "chief") == (usual == "chief")
            ]
        )

    def _draw_templates(self, column: Column) -> None:
        library, laid = self.app.library, self.recruit.templates
        held, buttons = {entry.key for entry in self._entries()[1:]}, []
        for key in library.names("templates"):
            after = tuple(each for each in laid if each != key) if key in laid else (*laid, key)
            press = partial(self._set, "templates", after) if key in laid or key not in held else None
            tip = partial(template_tip, library, key)
            buttons.append(Button(library.template(key).name, press, tip, lit=key in held))
        column.label("Templates")
        column.buttons(buttons, 26)

    def body(self, column: Column) -> None:
        library, recruit = self.app.library, self.recruit
        kind = library.kind(recruit.type)
        left, right = sides = column.side_by_side(520, 1, 2.6)
        show_standee(left, kind.look, 190, STYLE_COLOUR[kind.style])
        left.text(kind.name, 17, paint.GOLD, True, centred=True)
        left.text(calling(library, kind), 12, paint.MUTED, centred=True)
        left.gap()
        left.button(Button("Change the type", lambda: self.app.open(TypePicker(self.app, self._set_type))), 32)
        right.entry("A name of its own", recruit.name, partial(self._set, "name"))
        self._draw_rank(right)
        if recruit.played or rank_of(library, recruit) == "companion":
            runners = {False: "It runs itself", True: "The table plays it"}
            right.options(runners, recruit.played, partial(self._set, "played"))
        right.label("Arc")
        arcs = {None: "The warband's", 1: "Arc 1", 2: "Arc 2", 3: "Arc 3"}
        right.options(arcs, recruit.arc, partial(self._set, "arc"))
        right.label("Size")
        sizes = {size: f"{size:g}".replace("0.5", "1/2") if size else "As its type" for size in (None, *SIZES)}
        right.options(sizes, recruit.size, partial(self._set, "size"))
        self._draw_templates(right)
        show_picks(right, library, self._entries(), recruit.picks, partial(self._set, "picks"))
        column.join(sides)

    def buttons(self) -> Sequence[Button]:
        return [Button("Done", self._done, lit=True), Button("Cancel", self.close)]


def show_score(column: Column, score: float, kadungganan: int) -> None:
    """The Score on a bar, with a notch at each budget."""
    ui, budget = column.ui, budgets(kadungganan)
    word = verdict(score, kadungganan)
    colour = {"average": paint.GOLD, "hard": paint.FOE, "deadly": paint.FOE}.get(word, paint.GOOD)
    row = column.pair(f"Violence Score {score:g}", titled(word), 15, right_colour=colour, bold=True)
    counts = f"A standard enemy counts 1, five Minions 1, a Brave 2 and a Chief {2 * kadungganan}."
    aims = ", ".join(f"{name} {amount}" for name, amount in budget.items())
    column.gap(4)
    bar = column.row(9, 2)
    ui.add(Spot(row.union(bar), tip=Tip(f"Against {kadungganan} Kadungganan: {aims}", counts)))
    ui.plate(bar, paint.WELL, "#3d3252", 4)
    end, labels = max(score, budget["hard"] * 1.15), column.row(16, 4)
    if score:
        ui.plate(Rect(bar.topleft, (round(bar.w * score / end), bar.h)), colour, radius=4)
    for amount in set(budget.values()):
        x = bar.x + round(bar.w * amount / end)
        ui.surface.fill(paint.CREAM, Rect(x, bar.y - 1, max(1, ui.px(2)), bar.h + 2).clip(ui.surface.get_clip()))
        ui.text(str(amount), 11, paint.MUTED, midtop=(x, labels.y))
