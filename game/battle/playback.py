"""Plays Events one after another, showing the battle as it stood after each."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.battle.scenery import scene_of, scenery_left
from game.battle.tray import Tray
from game.settings import Settings
from game.sound import Sounds
from game.ui.paint import CREAM, FOE, FRIEND, GOLD, GOOD, MUTED, VIOLET
from game.view.scene import Piece, Scene
from game.view.view import View
from rules.battle import events as ev
from rules.battle.battle import Battle
from rules.battle.story import tell
from rules.board.board import Board
from rules.board.squares import Square, column_row, square_at
from rules.files.saves import Sitting

Pose = Callable[[Piece, float], Piece]
"""A piece as it looks some share of the way through an animation."""
Place = tuple[float, float, float]

_UNSEEN = (ev.Triggered, ev.Ended)
_RUBBLE = {"tree": "leaves", "pile-of-leaves": "leaves", "oil-jar": "clay", "boulder": "stone", "dirt-pile": "earth"}


@dataclass
class _Beat:
    seconds: float = 0
    who: str = ""
    pose: Pose | None = None
    departing: Piece | None = None
    """A piece that the battle no longer has, to be seen leaving."""


def _place(piece: Piece) -> Place:
    return piece.column + (piece.span[0] - 1) / 2, piece.row + (piece.span[1] - 1) / 2, piece.level


class Playback:
    def __init__(
        self,
        battle: Battle,
        first_board: Board,
        sitting: Sitting,
        view: View,
        settings: Settings,
        sounds: Sounds,
    ) -> None:
        self.view, self.settings, self.sounds, self.picture = view, settings, sounds, sitting.picture
        self._scenery_on = partial(scenery_left, sitting.scenery, first_board)
        self.tray = Tray()
        self.queue: deque[tuple[ev.Event, Battle]] = deque()
        self.banner: tuple[str, str] = ("", "")
        """A caption for what is playing, and its colour."""
        self.look_at: Callable[[Square], object] = view.show
        self._beat, self._elapsed = _Beat(), 0.0
        self.show(battle)

    def watch(self, event: ev.Event, battle: Battle) -> None:
        before = self.queue[-1][1] if self.queue else self.shown
        self.queue.append((event, before if isinstance(event, _UNSEEN) else battle.copy()))

    def show(self, battle: Battle) -> None:
        self.shown, self.still = battle, scene_of(battle, self._scenery_on(battle.board), self.picture)

    @property
    def busy(self) -> bool:
        return bool(self.queue) or self._elapsed < self._beat.seconds

    def skip(self) -> None:
        for event, _ in self.queue:
            if isinstance(event, ev.CastSettled):
                self.tray.show(event.attack_dice, event.defense_dice, tumble=False)
        if self.queue:
            self.show(self.queue[-1][1])
        self.queue.clear()
        self._beat, self.banner = _Beat(), ("", "")

    def update(self, dt: float) -> None:
        dt *= self.settings.speed / 100
        self.tray.update(dt)
        self._elapsed += dt
        while self.queue and self._elapsed >= self._beat.seconds:
            event, after = self.queue.popleft()
            before = {piece.key: piece for piece in self.still.pieces}
            if not isinstance(event, _UNSEEN):
                self.show(after)
            self._beat, self._elapsed = self._start(event, before), 0

    def scene(self) -> Scene:
        beat = self._beat
        if not beat.pose or self._elapsed >= beat.seconds or self.settings.reduced_motion:
            return self.still
        share = self._elapsed / beat.seconds
        pieces = (*self.still.pieces, *filter(None, [beat.departing]))
        return replace(self.still, pieces=[beat.pose(each, share) if each.key == beat.who else each for each in pieces])

    def _start(self, event: ev.Event, before: dict[str, Piece]) -> _Beat:
        who = getattr(event, "who", "")
        now = next((piece for piece in self.still.pieces if piece.key == who), None)
        was, fighter = before.get(who), self.shown.fighters.get(who)
        foe = fighter is not None and fighter.team == "enemy"
        if isinstance(event, ev.Began | ev.Attacked | ev.Arrived) and fighter and fighter.in_play:
            self.look_at(fighter.at)
        match event:
            case ev.StrikeBegan():
                self.sounds.play("strike")
                self.banner = (f"Strike {event.strike}", GOLD)
                return _Beat(0.9)
            case ev.Finished():
                self.sounds.play("strike")
                self.banner = ((self.shown.result or "").capitalize(), GOLD)
                return _Beat(1.4)
            case ev.Began() if fighter:
                self.sounds.play("enemy" if foe else "kadungganan")
                self.banner = (f"{fighter.name} Fulminates", FOE if foe else FRIEND)
                return _Beat(0.4 if foe else 0.1)
            case ev.GambitRolled() if line := tell(event, self.shown):
                self.banner = (line.text, FOE)
                return _Beat(0.9)
            case ev.Used() if fighter:
                self.banner = (
                    f"{fighter.name}: {self.shown.content.action(event.action).name}",
                    FOE if foe else FRIEND,
                )
                return _Beat((0.2 if event.action == "stride" else 0.55) * foe)
            case ev.CastSettled():
                thrown = self.tray.show(event.attack_dice, event.defense_dice, not self.settings.reduced_motion)
                self.sounds.play("dice" if thrown else "swing")
                if not event.damage and event.target in before:
                    self._say(before[event.target], "Parried" if event.hits else "Miss", MUTED)
                return _Beat(0.95 if thrown else 0.3)
            case ev.Stepped() if now and was:
                return self._step(event, was, now)
            case ev.Attacked() if now:
                return self._attack(event, now, before)
            case ev.Defeated() | ev.Left() if was:
                return self._depart(event, was)
            case ev.GroundChanged() | ev.WallHit() | ev.WeatherChanged():
                return _Beat(0.45)
        return self._touch(event, piece) if (piece := now or was) else _Beat()

    @property
    def _moves(self) -> bool:
        return not self.settings.reduced_motion

    def _say(self, piece: Piece, text: str, colour: str) -> None:
        if self._moves:
            self.view.effects.float_text(*_place(piece), text, colour)

    def _step(self, event: ev.Stepped, was: Piece, now: Piece) -> _Beat:
        if event.how == "teleport":
            for piece in (was, now) if self._moves else ():
                self.view.effects.sparkle(*_place(piece), VIOLET)
            return _Beat(0.35, event.who, lambda piece, share: replace(piece, alpha=share))
        forced, drop = event.how == "forced", was.level - now.level
        hop = 0 if forced else 0.35 + 0.25 * abs(drop)
        way = (now.column - was.column, now.row - was.row)
        self.sounds.play("step")
        self.look_at(event.to)

        def pose(piece: Piece, share: float) -> Piece:
            fallen = share**3 if drop > 0 else math.sqrt(share)
            return replace(
                piece,
                column=was.column + way[0] * share,
                row=was.row + way[1] * share,
                level=was.level - drop * fallen,
                lift=piece.lift + hop * math.sin(math.pi * share),
                sunk=was.sunk + (piece.sunk - was.sunk) * share,
                facing=was.facing if forced else way,
            )

        return _Beat((0.16 if event.how == "stride" else 0.1) + 0.06 * max(0, drop), event.who, pose)

    def _attack(self, event: ev.Attacked, attacker: Piece, pieces: dict[str, Piece]) -> _Beat:
        board, effects, start = self.shown.board, self.view.effects, _place(attacker)
        ground = [square for square in event.squares if square in board]
        marks = [_place(pieces[name]) for name in event.targets if name in pieces]
        marks = marks or [(*column_row(square), board.top(square)) for square in ground[:1]]
        self.sounds.play("swing")
        if self._moves:
            effects.blast(ground, event.element)
            for mark in marks:
                if event.reach == "melee":
                    effects.slash(*mark, event.element)
                else:
                    effects.missile(start, mark, event.element, 35 / self.settings.speed)
        way = (marks[0][0] - start[0], marks[0][1] - start[1]) if marks else attacker.facing
        lunge = (0.45 if event.reach == "melee" else -0.12) / max(1, math.hypot(*way))

        def pose(piece: Piece, share: float) -> Piece:
            out = lunge * math.sin(math.pi * share)
            return replace(piece, column=piece.column + way[0] * out, row=piece.row + way[1] * out, facing=way)

        return _Beat(0.36, event.who, pose)

    def _depart(self, event: ev.Defeated | ev.Left, was: Piece) -> _Beat:
        if isinstance(event, ev.Left) and event.how == "chasm":
            column, row = column_row(event.at)

            def plunge(piece: Piece, share: float) -> Piece:
                over, down = min(1, 3 * share), max(0, 1.5 * share - 0.5)
                at = {"column": was.column + (column - was.column) * over, "row": was.row + (row - was.row) * over}
                return replace(piece, **at, sunk=down**2, max_hp=0, badges=())  # type: ignore[arg-type]

            return _Beat(0.8, was.key, plunge, was)
        if self._moves and not (isinstance(event, ev.Defeated) and event.saying):
            self.view.effects.debris(*_place(was), _RUBBLE.get(was.art, "wood" if was.art else "dust"))
        rises = isinstance(event, ev.Left) or bool(event.saying)
        return _Beat(0.55, was.key, lambda piece, share: replace(piece, alpha=1 - share, lift=2 * share * rises), was)

    def _touch(self, event: ev.Event, piece: Piece) -> _Beat:
        """What happens to one body where it stands."""
        effects = self.view.effects
        match event:
            case ev.Hurt():
                self.sounds.play("blow")
                self._say(
                    piece,
                    f"-{event.damage}" if event.damage else "No harm",
                    FOE if event.damage > event.blocked else MUTED,
                )
                if self._moves and event.damage:
                    strike = effects.lightning if event.cause == "Thunderstorm" else effects.impact
                    strike(*_place(piece), *[event.element or "metal"] * (event.cause != "Thunderstorm"))
                return _Beat(0.45, piece.key, lambda each, share: replace(each, flash=(1 - share) * bool(event.damage)))
            case ev.Collided():
                self.sounds.play("blow")
                way = column_row(square_at(0, 0) + event.direction)
                for key, sign in ((piece.key, -1), *((name, 1) for name in event.struck)) if self._moves else ():
                    effects.recoil(key, (way[0] * sign, way[1] * sign))
                    effects.debris(piece.column + way[0] / 2, piece.row + way[1] / 2, piece.level)
                return _Beat(0.3)
            case ev.Healed():
                self.sounds.play("heal")
                self._say(piece, f"+{event.amount}", GOOD)
                if self._moves:
                    effects.sparkle(*_place(piece))
                return _Beat(0.4)
            case ev.Gained() if (condition := self.shown.content.condition(event.condition)).sort != "note":
                self._say(piece, condition.name, VIOLET if condition.is_harmful else GOOD)
                return _Beat(0.35)
            case ev.Prevented():
                self._say(piece, event.cause, MUTED)
                return _Beat(0.35)
            case ev.Granted() if event.amount > 0:
                self._say(piece, f"+{event.amount} {event.what}", GOLD)
                return _Beat(0.35)
            case ev.Rolled() if len(event.faces) == 1:
                self.sounds.play("dice")
                self._say(piece, f"d{event.sides}: {event.faces[0]}", CREAM)
                return _Beat(0.45)
            case ev.Arrived():
                return _Beat(
                    0.3,
                    piece.key,
                    lambda each, share: replace(each, alpha=share, lift=each.lift + 2 * (1 - share) ** 2),
                )
        return _Beat()
