"""The battle screen: shows the battlefield, and passes the table's input to the Choice."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from game.battle.action_bar import longest_bar
from game.battle.forecast import Forecast
from game.battle.intent import Intent
from game.battle.layout import lay_out
from game.battle.occasion import cast_on_the_table
from game.battle.panels import Panels
from game.battle.playback import Playback
from game.battle.prompt import FACES, is_a_count
from game.battle.reckoning import Reckoning
from game.battle.scenery import aura_zones, ghost_of
from game.battle.session import Session
from game.battle.tokens import cast_awaiting_tokens
from game.battle.tool import Tool
from game.battle.toolbox import TOOLS
from game.ledger import LedgerFile
from game.ui import paint
from game.ui.field import FieldScreen
from game.ui.screen import Message
from game.ui.ui import Ui
from game.view.canvas import Late, late_after
from game.view.scene import Marks, Scene
from game.view.scene import Pick as Pointed
from rules.battle.cast import shown_dice
from rules.battle.choices import Confirm, Pick, Roll
from rules.battle.table import Table
from rules.board.board import Board
from rules.board.squares import Square
from rules.files.faults import BadFile
from rules.files.library import Library
from rules.files.saves import Sitting
from rules.files.spending import write_back

if TYPE_CHECKING:
    from game.app import App

_RAINS = ("light-rain", "storm", "thunderstorm")
_HEAVY_FORECAST = 0.003
"""Seconds. After one that takes longer, whatever can wait for the next frame does."""
_LONGEST_COUNT = 0.006
"""After this, a forecast that can be shown is counted no further."""
_LONGEST_FORECAST = 0.010
"""After this, the rest of the forecast itself waits."""


class BattleScreen(FieldScreen):
    on_leaving = "It is saved; Continue takes it up again."

    def __init__(self, app: App, table: Table, sitting: Sitting, library: Library) -> None:
        super().__init__(app)
        self.playback = Playback(
            table.battle.copy(), table.history[0].battle.board, sitting, self.view, app.settings, app.sounds
        )
        self.playback.look_at, table.watcher = self.show, self.playback.watch
        self.session = Session(table, sitting, library, app.settings.habits, app.mishaps, LedgerFile(app))
        self.panels = Panels(self)
        self.intent: Intent | None = None
        self.tool: Tool | None = None
        """What clicks on the battlefield do, in place of answering the Choice."""
        self.pinned = ""
        """The fighter whose sheet stays in the side panel until the next Fulmination."""
        self.skipping = False
        self.foreseen = Forecast()
        """The preview that was last drawn."""
        self.threat = Reckoning(self.playback.shown, app.mishaps)
        self._longest_bar = longest_bar(table.history[0].battle)
        self._parked: Pointed | None = None
        self._seen_changes = -1
        self._turn: str | None = None
        self._announced = False
        self._warned = ""
        # The first Strike begins as the Table is made, before anything is there to play its Event.
        app.sounds.play("strike")

    @property
    def board(self) -> Board:
        return self.playback.shown.board

    def solid_scene(self) -> Scene:
        return self.playback.still

    @property
    def inspected(self) -> Pointed | None:
        """A pointer left where it last clicked must not keep an enemy's Gambit out of the side panel."""
        return None if self.intent is None and self.pointed is self._parked else self.pointed

    def home(self) -> Square:
        active = self.playback.shown.active
        return active.at if active and active.in_play else super().home()

    @property
    def busy(self) -> bool:
        session = self.session
        return self.playback.busy or (
            session.table.choice is not None and self.intent is None and not session.is_holding
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        session, playback = self.session, self.playback
        self.view.animates_changes = not self.app.settings.reduced_motion
        if self.skipping:
            playback.skip()
        playback.update(dt)
        self.app.sounds.rain(playback.shown.sky in _RAINS)
        paused = self.tool and session.table.is_between_actions
        if not playback.busy and not paused and not session.autosaver.busy:
            with self.app.mishaps.guard():
                session.step()
        self._catch_up()
        if self._turn != (turn := playback.shown.turn.who if playback.shown.turn else None):
            self._turn, self.pinned = turn, ""
        self._tell_of_trouble()
        if self.view.patience and not self.view.ready:
            # The first takes the longest, so it is made ready along with the battlefield.
            self.threat.work(late_after(self.view.patience / 2))

    def work_ahead(self, late: Late) -> None:
        if self.tool and self.tool.name == "threat":
            return
        intent = self.ready_intent
        # While enemies play, one Reckoning for each board is enough: its lines of sight outlast it.
        if intent or self.threat.battle.board is not self.board:
            self.threat = self.threat.of(self.playback.shown)
        chores = [self.threat.work, *([intent.previews.look_ahead] if intent and not self.tool else [])]
        # In turns, since either can be long in a large battle.
        for chore in chores[:: -1 if self.app.ui.frames % 2 else 1]:
            if not late():
                chore(late)

    def reckon_threat(self, late: Late, only: str = "") -> None:
        self.threat = self.threat.of(self.playback.shown, only)
        self.threat.work(late)

    def _catch_up(self) -> None:
        """Once the Events have played, show the battle as it now is and put its Choice to the table."""
        session, playback = self.session, self.playback
        table = session.table
        self.panels.side.log.catch_up(table.events, len(table.events) - len(playback.queue), table.battle)
        if session.changes != self._seen_changes and self.intent:
            self.intent, self._parked = None, self.pointed
            if not self.tool:
                # The keyboard would be left on whichever button comes to take the place of the one pressed.
                self.app.ui.focus = None
        if playback.busy or session.changes == self._seen_changes:
            return
        self._seen_changes = session.changes
        playback.show(table.battle.copy())
        choice = session.asking
        self.skipping = self.skipping and choice is None and table.choice is not None and not session.is_holding
        if choice:
            self.repoint()
            self.intent, playback.banner = Intent(session, choice), ("", "")
            if isinstance(choice, Roll):
                self.app.ui.wanted = FACES
            if cast := cast_awaiting_tokens(choice) or cast_on_the_table(choice):
                playback.tray.show(*shown_dice(cast), not self.app.settings.reduced_motion)
        if table.choice is None and not self._announced:
            self.tool = None
            self.open_ending()
            self._write_warband()
        self._announced = table.choice is None

    def _tell_of_trouble(self) -> None:
        session = self.session
        if session.gone_back:
            self.playback.queue.clear()
            session.gone_back = False
        elif (trouble := session.autosaver.trouble) and trouble != self._warned:
            self._warned = trouble
            text = (
                f"The battle could not be saved: {trouble}. Play goes on, and saving is tried again after every answer."
            )
            self.app.open(Message(self.app, "Not saved", text))

    def _write_warband(self) -> None:
        try:
            write_back(self.session.table, self.session.sitting, self.session.library)
        except (BadFile, OSError) as trouble:
            text = f"{trouble}\n\nMend that, then open this battle and leave it again."
            self.app.open(Message(self.app, "What the warband spent was not noted", text))

    def evidence(self) -> bytes:
        return self.session.encoded()

    def closed(self) -> None:
        super().closed()
        self.app.tidy_up(self._letting_go())
        self.app.sounds.rain(False)
        self.session.autosaver.close()
        self._write_warband()

    def _letting_go(self) -> Iterator[None]:
        self.threat.abandon()
        yield
        for checkpoint in self.session.table.history:
            checkpoint.battle.board.forget()
        yield

    @property
    def ready_intent(self) -> Intent | None:
        """None from the moment of an answer until the next Choice is put."""
        return self.intent if self.session.changes == self._seen_changes else None

    def wanted_behind(self, pick: Pointed) -> Collection[Square]:
        """With no action in hand, another fighter is being pointed at for its sheet."""
        intent = self.ready_intent
        if self.tool or not intent or not intent.pointing or intent.pointing.answer_at(pick) is not None:
            return ()
        browsing = intent.armed and intent.is_at_rest and pick.piece != intent.armed.who
        return () if browsing else intent.pointing.squares

    def click(self, pick: Pointed, adding: bool) -> None:
        intent = self.ready_intent
        if self.tool:
            self.tool.click(pick)
        elif self.playback.busy:
            self.playback.skip()
        elif not (intent and intent.click(pick, adding)):
            if intent and intent.pointing and not (pick.piece or self.pinned):
                self.app.mention(intent.pointing.why_out_of_reach(pick.square))
            self.pinned = "" if pick.piece == self.pinned else pick.piece or ""

    def pick_fighter(self, name: str) -> None:
        """A click on a portrait is a click on the fighter."""
        fighter, intent = self.playback.shown[name], None if self.tool else self.ready_intent
        choice = intent.pointing.choice if intent and intent.pointing else None
        if intent and isinstance(choice, Pick) and name in choice.options:
            intent.give(name)
            return
        if intent and (pick := self._pick_of(name)) and intent.click(pick, adding=False):
            return
        self.pinned = name
        if fighter.in_play:
            self.show(fighter.at)
        if self.tool:
            self.tool.pick_fighter(name)

    def travel(self, change: Callable[[], object]) -> None:
        """Undo or redo."""
        change()
        if self.tool:
            self.tool.travelled()
        self.playback.skip()
        self.playback.tray.show((), ())
        self.view.effects.clear()

    def grabs(self, event: pygame.Event) -> bool:
        """Real dice can be typed wherever the keyboard has wandered since they were asked for."""
        ui, letter = self.app.ui, getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
        if not ui.is_typing and letter.strip() and (spot := ui.find(FACES)) and spot.box and spot.box.taken_of(letter):
            ui.focus_on(spot)
            ui.editing_in(spot).move(len(spot.box.text))
        return False

    def command(self, name: str) -> None:
        session, intent = self.session, self.ready_intent
        if name in ("back", "cancel"):
            self._back(intent, opens_menu=name == "back")
        elif name == "undo" or (name == "redo" and session.table.undone):
            self.travel(session.undo if name == "undo" else session.redo)
        elif name == "go-on":
            self._go_on(intent)
        elif name.startswith("action-") and intent and not self.tool:
            for press in filter(None, intent.keyed[int(name[-1]) - 1 :][:1]):
                press()
        elif (
            name == "choose"
            and intent
            and intent.armed
            and not intent.pointing
            and not intent.hindrance
            and not self.tool
        ):
            intent.use()
        elif name == "next-target":
            self._point_at_next(intent)
        elif name == "cut-in":
            session.cutting_in = not session.cutting_in
        elif name in TOOLS:
            self._toggle_tool(name)
        else:
            super().command(name)

    def _point_at_next(self, intent: Intent | None) -> None:
        """Among the fighters that can be chosen, enemies first; or among all of them."""
        pointing = intent.pointing if intent and not self.tool else None
        everyone = sorted(self.playback.shown.in_play(), key=lambda each: (each.is_object, each.team != "enemy"))
        options = pointing.choice.options if pointing and isinstance(pointing.choice, Pick) else ()
        if fighters := [each for each in everyone if each.id in options] or everyone:
            names, here = [each.id for each in fighters], self.cursor and self.cursor.piece
            after = fighters[(names.index(here) + 1) % len(names) if here in names else 0]
            self.put_cursor(after.at, after.id)

    def _toggle_tool(self, name: str) -> None:
        if name == "umalagad" and not self.session.table.choice:
            self.app.mention("The battle is over; Undo goes back into it.")
            return
        self.playback.skip()
        self.tool = None if self.tool and self.tool.name == name else TOOLS[name](self)

    def _back(self, intent: Intent | None, opens_menu: bool) -> None:
        if self.tool:
            self.tool.back()
        elif intent and intent.bar and intent.bar.showing_more:
            intent.bar.showing_more = False
        elif intent and not intent.is_at_rest:
            intent.put_down()
        elif intent and self.session.table.can_back_out:
            self.travel(self.session.back_out)
        elif self.pinned:
            self.pinned = ""
        elif opens_menu:
            self.open_menu()

    def _go_on(self, intent: Intent | None) -> None:
        if self.session.is_holding:
            self.session.release()
        elif not intent:
            self.skipping = True
        elif isinstance(intent.choice, Confirm):
            self.session.answer(False)
        elif is_a_count(intent.choice) and not intent.choice.fault(intent.tokens) and not self.tool:
            self.session.answer(intent.tokens)
        elif intent.armed and not intent.is_at_rest and not self.tool:
            intent.put_down()
        elif intent.choice.optional and not self.tool:
            self.session.answer(None)

    def open_menu(self) -> None:
        from game.screens.menu import Menu

        self.app.open(Menu(self.app, self))

    def open_ending(self) -> None:
        from game.screens.ending import Ending

        self.app.open(Ending(self.app, self))

    def open_teeth(self) -> None:
        from game.screens.teeth import Teeth

        self.app.open(Teeth(self.app, self.session))

    def draw(self, ui: Ui) -> None:
        field, side = lay_out(ui, self, self._longest_bar)
        intent = self.ready_intent
        answer, seen, marks, guard = None, Forecast(), Marks(), self.app.mishaps.guard
        limits = _HEAVY_FORECAST, _LONGEST_COUNT, _LONGEST_FORECAST
        is_heavy, soon, late = (late_after(self.app.patience and each) for each in limits)
        with guard():
            if self.tool:
                marks = self.tool.marks()
            elif intent:
                if ui.mouse[0] >= field.right and ui.mouse[1] >= field.top and not self.cursor:
                    intent.recall_odds()
                answer, seen = intent.outlook(self.pointed, late, soon)
                marks = intent.marks(answer)
            if (browsed := self._browsed) in self.playback.shown.fighters:
                marks.auras = aura_zones(self.playback.shown, browsed)
        self.view.hurried, self.foreseen = is_heavy() and not (seen is self.foreseen and seen.is_shown), seen
        self.view.draw(ui.surface, self._scene(marks, seen))
        clip = ui.surface.get_clip()
        ui.surface.set_clip(field)
        with guard():
            if self.tool:
                self.tool.draw_over(ui)
            elif intent and intent.pointing:
                self._draw_edges(ui, intent, answer)
        ui.surface.set_clip(clip)
        self.panels.draw(ui, field, side, intent, seen)

    @property
    def _browsed(self) -> str:
        """Whoever is pointed at with no action in hand, or else is pinned."""
        intent, pointed = self.ready_intent, self.pointed
        return "" if self.tool else (intent and intent.is_browsing and pointed and pointed.piece) or self.pinned

    def _scene(self, marks: Marks, seen: Forecast) -> Scene:
        scene, pointed = self.playback.scene(), self.pointed
        marks.rings |= dict.fromkeys(seen.targets, paint.CREAM)
        marks.collisions = seen.sketch.collisions
        if seen.sketch.path and not marks.path:
            marks.path, marks.path_colour = [square for square in seen.sketch.path if square in scene.board], paint.GOLD
        marks.cursor = pointed.square if pointed and pointed.square in scene.board else None
        marks.labels = self.cursor_label | marks.labels
        ghosts = [
            ghost_of(piece, self.playback.shown, seen.sketch.ghosts[piece.key])
            for piece in scene.pieces
            if piece.key in seen.sketch.ghosts
        ]
        return replace(scene, marks=marks, ghosts=ghosts)

    def _draw_edges(self, ui: Ui, intent: Intent, answer: object) -> None:
        """The view tints only squares of the map, and a push can also go at its edge."""
        for square in intent.pointing.beyond_the_edge() if intent.pointing else ():
            chosen = isinstance(answer, tuple) and answer[-1:] == (square,)
            (x, y), reach = self.place_of(square), self.view.square_width * 0.3
            corners = [(x - reach, y), (x, y - reach / 2), (x + reach, y), (x, y + reach / 2)]
            # Hollow, since those beyond the far edge lie behind someone's head.
            pygame.draw.polygon(ui.surface, paint.CREAM if chosen else paint.VIOLET, corners, ui.px(4 if chosen else 2))
