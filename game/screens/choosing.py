"""The choice of battle: a battlefield, and who fights on it."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.battle.deployment import Deployment, sitting_for
from game.battle.picture import drafts
from game.screens.disciplines import DisciplinePicker
from game.screens.encounter import show_score
from game.screens.encounter_builder import EncounterBuilder
from game.screens.gallery import STYLE_COLOUR, Gallery
from game.screens.page import lay_out_page
from game.screens.warband.builder import MOST_AT_A_TABLE
from game.screens.warband.shelf import Shelf, build, read_or_tell
from game.ui import paint
from game.ui.column import Column, scrolling
from game.ui.files import write_or_tell
from game.ui.screen import Message, Screen
from game.ui.trickle import Trickle
from game.ui.ui import Button, Spot, Tip, Ui
from rules.battle.budget import violence_score
from rules.battle.muster import Recruit, rank_of, ready_made
from rules.effects.words import tallied, titled
from rules.files.deploying import NoRoom
from rules.files.faults import BadFile
from rules.files.folders import home
from rules.files.maps import Map, shipped_maps
from rules.files.spending import march, with_ids
from rules.files.staging import USUAL_WARBAND, Lineup, load_map, stage
from rules.files.warbands import Warband, allow, encode_warband, objections
from rules.gambits.stakes import Temperament

if TYPE_CHECKING:
    from game.app import App

_FIRST = "river-ford"
_THUMBNAIL = (640, 400)
_FIGURES_A_FRAME = 3
_TEMPERAMENTS = {
    "merciful": "Enemies spread their blows, and spare those who are Critical.",
    "fair": "Enemies take a good chance when they see one.",
    "ruthless": "Enemies gang up on the weakest, and finish those who are Critical.",
}


def _roll_call(recruits: Sequence[Recruit]) -> str:
    return tallied([" ".join(map(titled, filter(None, (recruit.type, recruit.rank)))) for recruit in recruits])


class Choosing(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        shipped = sorted(shipped_maps().values(), key=lambda path: path.stem != _FIRST)
        self.paths = [*shipped, *sorted(home("maps").glob("*.y*ml"))]
        self.maps: dict[Path, Map | BadFile] = {}
        self.pictures: dict[Path, pygame.Surface] = {}
        self._scaled: dict[Path, pygame.Surface] = {}
        self.saved: tuple[Path, Warband] | None = None
        """A warband from a file, in place of the ready-made one."""
        self.recruits: list[Recruit] = []
        """Enemies in place of the map's own, and Companions beside its own."""
        self._fought: list[Recruit] = []
        self.warband: list[str] = []
        self._suggested: list[str] = []
        """A map's own warband, which gives way to the next map's unless the table has changed it."""
        self.temperament: Temperament = "fair"
        self._gallery, self._reading = Gallery(), Trickle(1)
        self._chores = self._read_ahead()
        self.choose(self.paths[0])

    def _read(self, path: Path) -> Map | BadFile:
        if path not in self.maps:
            try:
                self.maps[path] = load_map(path, self.app.library)
            except BadFile as bad:
                self.maps[path] = bad
        return self.maps[path]

    def choose(self, path: Path) -> None:
        if isinstance(map_ := self._read(path), BadFile):
            self.app.open(Message(self.app, f"{path.name} will not open", str(map_)))
            return
        if self.warband == self._suggested:
            self.warband[:] = self._suggested = list(map_.warband or USUAL_WARBAND)
        self.path, self.map, self.legend = path, map_, map_.usual_legend

    def uncovered(self) -> None:
        """The builder or a battle may have changed the warband's file."""
        if self.saved:
            self.take_warband(self.saved[0])

    def update(self, dt: float) -> None:
        next(self._chores, None)

    def _read_ahead(self) -> Iterator[None]:
        """What would stall this screen or the next, with a pause for a frame after each piece."""
        library = self.app.library
        yield
        for path in self.paths:
            map_ = self._read(path)
            yield
            if isinstance(map_, Map):
                yield from self._paint(path, map_)
        for key in library.names("disciplines"):
            library.discipline(key)
            yield

    def _paint(self, path: Path, map_: Map) -> Iterator[None]:
        for draft in drafts(map_, self.app.library, _THUMBNAIL, fighters=_FIGURES_A_FRAME):
            yield
            finished = draft
        self.pictures[path] = finished

    def take_warband(self, path: Path) -> None:
        warband = read_or_tell(self.app, path)
        self.saved = (path, warband) if warband else None

    @property
    def headcount(self) -> int:
        return len(self.saved[1].living if self.saved else self.warband)

    def _recruits(self, companions: bool) -> list[Recruit]:
        return [each for each in self.recruits if (rank_of(self.app.library, each) == "companion") == companions]

    @property
    def briefing(self) -> str:
        replaced = bool(self.map.briefing and self._recruits(companions=False))
        return self.map.briefing + " (Your own encounter takes the place of any enemies named here.)" * replaced

    def lineup(self) -> Lineup:
        if self.saved:
            lineup = with_ids(self.saved[1]).lineup()
        else:
            lineup = Lineup([ready_made(self.app.library, key, self.legend) for key in self.warband], (), self.legend)
        return lineup._replace(enemies=self._recruits(companions=False))

    def _allow_and_fight(self, path: Path, warband: Warband) -> None:
        if write_or_tell(self.app, path, encode_warband(allow(self.app.library, warband), self.app.library, path)):
            self.fight()

    def _may_march(self, path: Path) -> bool:
        app = self.app
        self.take_warband(path)
        if not self.saved or not self.headcount:
            return False
        if faults := [f"{part.name}: {problem.text}" for part, problem in objections(app.library, self.saved[1])]:
            answers: dict[str, Callable[[], object] | None] = {
                "Mend it": self._edit,
                "Allow it anyway": partial(self._allow_and_fight, *self.saved),
                "Back": None,
            }
            app.open(Message(app, "The warband breaks the rules", "\n".join(faults), answers))
        return not faults

    def fight(self) -> None:
        app, sitting = self.app, sitting_for(self.map)
        if self.saved and not self._may_march(self.saved[0]):
            return
        map_ = replace(self.map, companions=(*self.map.companions, *self._recruits(companions=True)))
        try:
            battle = stage(map_, self.lineup(), secrets.randbits(32), app.library)
        except NoRoom as trouble:
            app.open(Message(app, "No room", str(trouble)))
            return
        sitting.temperament, sitting.briefing, self._fought = self.temperament, self.briefing, list(self.recruits)
        self.app.open(Deployment(app, battle, map_, sitting, app.library))
        try:
            if self.saved:
                march(*self.saved, sitting, self.app.library)
        except OSError as error:
            text = f"The warband's file cannot be written ({error.strerror}), so nothing spent here will carry over."
            app.open(Message(app, "Not saved", text))

    def command(self, name: str) -> None:
        if name == "choose" and self.headcount:
            self.fight()
        elif name == "back" and self.recruits and self.recruits != self._fought:
            answers = {"Stay": None, "Discard it": self.close}
            self.app.open(Message(self.app, "Leave your encounter?", "It is not kept once you go back.", answers))
        else:
            super().command(name)

    def _edit(self) -> None:
        if self.saved:
            build(self.app, self.saved[0])

    def _build_encounter(self) -> None:
        own = [replace(recruit, id="", at=None) for recruit in self.map.enemies]
        self.app.open(
            EncounterBuilder(self.app, self.recruits or own, max(1, self.headcount), partial(setattr, self, "recruits"))
        )

    def _picture(self, ui: Ui, path: Path, rect: Rect) -> None:
        if path in self.pictures and rect.colliderect(ui.surface.get_clip()):
            if path not in self._scaled or self._scaled[path].size != rect.size:
                self._scaled[path] = pygame.transform.smoothscale(self.pictures[path], rect.size)
            ui.surface.blit(self._scaled[path], rect)

    def _draw_maps(self, ui: Ui, column: Column) -> None:
        gap, across = ui.px(10), max(1, column.width // ui.px(215))
        width = (column.width + gap) // across - gap
        height = width * _THUMBNAIL[1] // _THUMBNAIL[0]
        for start in range(0, len(self.paths), across):
            row = column.take(height + ui.px(46) + gap)
            for index, path in enumerate(self.paths[start : start + across]):
                map_, rect = self.maps.get(path), Rect(row.x + index * (width + gap), row.y, width, row.h - gap)
                name = map_.name if isinstance(map_, Map) else titled(path.stem)
                hot = ui.add(Spot(rect, name, partial(self.choose, path)))
                chosen = path == self.path
                ui.plate(
                    rect,
                    paint.PANEL,
                    paint.GOLD if chosen else paint.CREAM if hot else paint.TRIM,
                    8,
                    3 if chosen else 1,
                )
                self._picture(ui, path, Rect(rect.topleft, (width, height)).inflate(-ui.px(10), -ui.px(10)))
                about = (
                    f"{titled(map_.scenario)} · {f'Arc {map_.arc}' if map_.arc else 'Any Arc'} · {titled(map_.weather)}"
                    if isinstance(map_, Map)
                    else "Has faults" * bool(map_)
                )
                ui.text(
                    name,
                    15,
                    paint.GOLD if chosen else paint.CREAM,
                    True,
                    width - gap,
                    topleft=(rect.x + gap, rect.y + height - ui.px(2)),
                )
                ui.text(
                    about, 12, paint.MUTED, width=width - 2 * gap, topleft=(rect.x + gap, rect.y + height + ui.px(19))
                )

    def _draw_enemies(self, column: Column) -> None:
        map_, library, built = self.map, self.app.library, self._recruits(companions=False)
        enemies = built or map_.enemies
        column.label("Against")
        later = ", with reinforcements" * bool(map_.reinforcements and not built)
        column.text((_roll_call(enemies) or "Enemies chosen by lot") + later, 14, paint.MUTED)
        if companions := self._recruits(companions=True):
            column.text(f"On the warband's side: {_roll_call(companions)}", 14, paint.FRIEND)
        if enemies and self.headcount:
            show_score(
                column,
                violence_score(library, built or (*enemies, *map_.reinforcements), self.headcount),
                self.headcount,
            )
        tip = Tip("Other enemies", "They replace the map's own, its reinforcements, and any objective that names them.")
        restore = [Button("The map's own", self.recruits.clear)] * bool(self.recruits)
        column.buttons([Button("Build an encounter", self._build_encounter, tip), *restore])
        column.label("Their temperament")
        column.buttons(
            [
                Button(
                    titled(each),
                    partial(setattr, self, "temperament", each),
                    Tip(titled(each), _TEMPERAMENTS[each]),
                    lit=each == self.temperament,
                )
                for each in get_args(Temperament)
            ]
        )

    def _picker(self, title: str, choose: Callable[[str], object]) -> Callable[[], None]:
        return lambda: self.app.open(DisciplinePicker(self.app, title, choose))

    def _draw_ready_made(self, column: Column) -> None:
        ui, places = column.ui, column.cells(len(self.warband) + 1, 170, 42, 4)
        for index, (key, rect) in enumerate(zip(self.warband, places, strict=False)):
            change = self._picker("Change to another Discipline", partial(self.warband.__setitem__, index))
            button = Button(titled(key), change, Tip("Click to change the Discipline"))
            face = Rect(rect.topleft, (rect.w - ui.px(26), rect.h))
            if self._reading.lets_in(ui, key):
                discipline = self.app.library.discipline(key)
                made = discipline.ready_made
                self._gallery.tile(ui, face, button, made.look, made.name, STYLE_COLOUR[discipline.style])
            drop = partial(self.warband.pop, index) if len(self.warband) > 1 else None
            leave_out = Button(f"Leave out {titled(key)}", drop, Tip("Leave this one out"))
            ui.sign(Rect(face.right + ui.px(2), rect.y, ui.px(24), rect.h), leave_out, -1)
        add = self._picker("Add a ready-made Kadungganan", self.warband.append)
        ui.button(places[-1], Button("+ Add", add if len(self.warband) < MOST_AT_A_TABLE else None))
        column.stepper("Legend", self.legend, partial(setattr, self, "legend"), most=8)

    def _draw_saved(self, column: Column, warband: Warband) -> None:
        column.heading(warband.name, 16)
        for sheet in warband.living:
            spent = " · Enlightenment spent" * sheet.enlightenment_spent
            column.pair(sheet.name or titled(sheet.discipline), f"{titled(sheet.discipline)} {sheet.legend}{spent}", 13)
        items = self.app.library.items("consumables")
        carried = tallied([items[key].name for key in warband.consumables]) or "no consumables"
        nobody = "All of its Kadungganan are gone." if warband.kadungganan else "Nobody is in it yet."
        column.text(f"Carrying {carried}." if warband.living else nobody, 13, paint.MUTED)
        column.gap(4)
        column.buttons([Button("Open in the builder", self._edit)])

    def _draw_battle(self, column: Column) -> None:
        column.heading(self.map.name, 22)
        column.text(self.briefing, 14)
        column.label("The warband")
        column.buttons(
            [
                Button("Ready-made", partial(setattr, self, "saved", None), lit=not self.saved),
                Button(
                    "One of your own…", lambda: self.app.open(Shelf(self.app, self.take_warband)), lit=bool(self.saved)
                ),
            ]
        )
        if self.saved:
            self._draw_saved(column, self.saved[1])
        else:
            self._draw_ready_made(column)
        self._draw_enemies(column)

    def draw(self, ui: Ui) -> None:
        page = lay_out_page(ui, "Choose a battle")
        with scrolling(ui, "maps", page.shelf) as column:
            self._draw_maps(ui, column)
        fight = Button("Fight", self.fight if self.headcount else None, icon="melee", lit=bool(self.headcount))
        with page.panel(ui, "battle", Button("Back", partial(self.command, "back")), fight) as column:
            self._draw_battle(column)
