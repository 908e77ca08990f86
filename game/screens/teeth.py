"""The Crocodile's Teeth, with the table's Moons and Debts, in a battle or out of one."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.battle.debts import is_named
from game.battle.occasion import has_struck_its_last
from game.battle.prompt import FACE_KEYS, faces_typed
from game.battle.session import Session
from game.battle.tray import Tray
from game.ledger import LedgerFile
from game.ui import paint
from game.ui.column import Column
from game.ui.screen import Dialog, Message
from game.ui.ui import Button, Tip
from rules.battle import hand
from rules.battle.cast import dice_of
from rules.battle.choices import Roll
from rules.battle.fighter import Fighter
from rules.effects.words import counted
from rules.teeth import DICE, DIFFICULTY_TEETH, MOST_ADVANTAGES, Casting, Debt, Ledger, Moon, Moxie, pools

if TYPE_CHECKING:
    from game.app import App

_PAGES = {"cast": "Cast", "moons": "Moons", "debt": "Debt"}


class Teeth(Dialog):
    title = "The Crocodile's Teeth"
    width = 560

    def __init__(self, app: App, session: Session | None = None) -> None:
        super().__init__(app)
        self.session = session if session and session.table.choice else None
        self.page, self.alignment, self.advantages = "cast", 1, 0
        self.moxie: Moxie = "daring"
        self.casting: Casting | None = None
        self.tray, self.typed = Tray(), ["", ""]
        warband = self._warband()
        self.caster = next(
            (each.id for each in warband if session and each is session.table.battle.active),
            warband[0].id if warband else "",
        )
        self.file = session.debts.file if session else LedgerFile(app)
        self.file.keep_up()

    @property
    def ledger(self) -> Ledger:
        return self.file.ledger

    def _warband(self) -> list[Fighter]:
        return self.session.table.battle.standing("kadungganan") if self.session else []

    def update(self, dt: float) -> None:
        self.tray.update(dt)
        self.file.keep_up()

    def _show(self, casting: Casting) -> None:
        self.casting = casting
        if self.session and self.caster:
            self.session.overrule(hand.CastTeeth(who=self.caster, casting=casting))
        attack = dice_of(casting.faces, DICE.hits_from, casting.tokens)
        self.tray.show(
            attack, dice_of(casting.difficulty_faces, DICE.defends_from, 0), not self.app.settings.reduced_motion
        )

    def _cast(self) -> None:
        teeth, difficulty = pools(self.alignment, self.advantages, self.moxie)
        chance = self._chance()
        self._begin(chance.choices(range(1, 11), k=teeth), chance.choices(range(1, 9), k=difficulty))

    def _chance(self) -> random.Random:
        """In a battle, a Cast that is undone and made again has the same dice."""
        if not (self.session and self.caster):
            return random.Random()
        table = self.session.table
        edits = (answer.edit for mark in table.history for answer in mark.answers)
        earlier = sum(isinstance(edit, hand.CastTeeth) and not edit.casting.tokens for edit in edits)
        return random.Random(f"{table.battle.seed}:teeth:{earlier}")

    def _begin(self, faces: Sequence[int], difficulty_faces: Sequence[int]) -> None:
        self.typed = ["", ""]
        self.app.sounds.play("dice")
        # In large text the dice and their reading are below the fold.
        self.app.ui.scroll(self.scroller, self.app.ui.heights[self.scroller])
        self._show(Casting(tuple(faces), tuple(difficulty_faces)))

    def closed(self) -> None:
        self.update(0)

    def _token(self, sides: int) -> Callable[[], object] | None:
        casting = self.casting
        purse = self.session.table.battle[self.caster].thunderbolts if self.session and self.caster else 99
        # The Token that a failure earns cannot be spent on that same Cast.
        if casting and sides == 10 and casting.misses and purse > casting.fails:
            return partial(self._show, casting._replace(tokens=casting.tokens + 1))
        return None

    def command(self, name: str) -> None:
        if name == "choose" and self.page == "cast":
            self._cast()
        else:
            super().command(name)

    def _pick_caster(self, name: str) -> None:
        self.caster, self.casting = name, None

    def body(self, column: Column) -> None:
        column.options(_PAGES, self.page, partial(setattr, self, "page"))
        if self.file.trouble:
            column.text(self.file.trouble, 13, paint.FOE)
        {"cast": self._cast_page, "moons": self._moons_page, "debt": self._debt_page}[self.page](column)

    def _cast_page(self, column: Column) -> None:
        column.options({each.id: each.name for each in self._warband()}, self.caster, self._pick_caster)
        column.stepper("Alignment", self.alignment, partial(setattr, self, "alignment"), most=6)
        column.stepper("Advantages", self.advantages, partial(setattr, self, "advantages"), most=MOST_ADVANTAGES)
        column.options(
            {moxie: f"{moxie.capitalize()}: {teeth}d8" for moxie, teeth in DIFFICULTY_TEETH.items()},
            self.moxie,
            partial(setattr, self, "moxie"),
        )
        counts = pools(self.alignment, self.advantages, self.moxie)
        column.button(Button("Cast {}d10 against {}d8".format(*counts), self._cast, lit=True))
        self._real_dice(column, counts)
        self.tray.draw(column.ui, column.row(150, 6), self._token)
        # Room is kept for the reading, so that the button stays under the pointer.
        foot = column.top + column.ui.px(52)
        if casting := self.casting:
            column.heading(casting.reading, 20, paint.FOE if casting.fails else paint.GOOD)
            margin = f"{counted(casting.margin, 'more Hit')} than Misses."
            offer = " Click a ringed die to spend a Token on it." * bool(self._token(10))
            column.text(("A failure earns a Thunderbolt Token." if casting.fails else margin) + offer, 13, paint.MUTED)
        column.top = max(column.top, foot)

    def _real_dice(self, column: Column, counts: tuple[int, int]) -> None:
        rolls = [
            Roll(by=None, prompt="", sides=sides, count=count) for sides, count in zip((10, 8), counts, strict=True)
        ]
        faces, against = map(faces_typed, rolls, self.typed)
        use = partial(self._begin, faces, against) if faces and against else None
        *boxes, last = parts = column.split(3, 3, 2, gap=8)
        for index, (box, roll) in enumerate(zip(boxes, rolls, strict=True)):
            label = f"Or type {roll.count} real d{roll.sides}s"
            box.entry(
                label, self.typed[index], partial(self.typed.__setitem__, index), use or (lambda: None), FACE_KEYS
            )
        last.button(Button("Use these", use, Tip("Real dice", "Type each face, with spaces between.")), 32)
        column.join(parts)

    def _moons_page(self, column: Column) -> None:
        for index, moon in enumerate(self.ledger.moons):
            face, rest = column.split(1, 4)
            _draw_moon(face, moon)
            rest.entry("What it counts", moon.name, partial(setattr, moon, "name"))
            rest.stepper(
                "Crescents filled",
                moon.filled,
                partial(setattr, moon, "filled"),
                most=moon.crescents,
                shown=f"{moon.filled} of {moon.crescents}",
            )
            rest.buttons([self._removing(moon.name, partial(self.ledger.moons.pop, index))], 26)
            column.join([face, rest])
            column.rule()
        column.buttons(
            [Button(f"New Moon of {count}", partial(self.ledger.moons.append, Moon("", count))) for count in (4, 6, 8)]
        )

    def _debt_page(self, column: Column) -> None:
        for index, debt in enumerate(self.ledger.debts):
            debtor, owes, creditor = column.split(4, 1, 4, gap=8)
            column.ui.text("owes", 13, paint.MUTED, center=owes.row(32).center)
            debtor.entry("Who owes", debt.debtor, partial(setattr, debt, "debtor"))
            creditor.entry("To whom", debt.creditor, partial(setattr, debt, "creditor"))
            column.join([debtor, creditor])
            column.stepper("Debt", debt.amount, partial(setattr, debt, "amount"), most=12)
            name = f"{debt.debtor}'s Debt" if debt.debtor and debt.amount else ""
            column.buttons([*self._spendings(debt), self._removing(name, partial(self.ledger.debts.pop, index))], 26)
            column.rule()
        column.buttons([Button("New Debt", partial(self.ledger.debts.append, Debt("", "")))])
        if self.session:
            column.text("One that is owed to a fighter here, by name, can be spent.", 12, paint.MUTED)

    def _removing(self, name: str, remove: Callable[[], object]) -> Button:
        """Undo does not reach the ledger, so it asks first about anything with a name."""
        answers = {"Keep it": None, "Remove it": remove}
        question = partial(Message, self.app, f"Remove {name}?", "It cannot be brought back.", answers)
        return Button("Remove", (lambda: self.app.open(question())) if name else remove)

    def _spendings(self, debt: Debt) -> list[Button]:
        session = self.session
        fighters = session.table.battle.in_play() if session and debt.amount else []
        creditor = next((each for each in fighters if is_named(each.name, debt.creditor)), None)
        if not (session and creditor):
            return []

        hit = hand.SetCondition(who=creditor.id, key="extra-hit", stacks=creditor.stacks("extra-hit") + 1)
        defend = hand.SetNumber(who=creditor.id, what="defends", value=creditor.defends + 1)
        tip = Tip("For an attack on the debtor, or from them")
        for_a_hit = Button("Spend for a Hit", partial(session.spend, debt, "a Hit", hit), tip)
        if has_struck_its_last(session.table.choice, creditor):
            for_a_hit = for_a_hit._replace(press=None, tip=tip._replace(warning="This attack's damage is settled"))
        return [
            for_a_hit,
            Button("Spend for a Defend", partial(session.spend, debt, "a Defend", defend), tip),
        ]


def _draw_moon(column: Column, moon: Moon) -> None:
    rect = column.row(84)
    radius, surface = min(rect.size) / 2 - 2, column.ui.surface
    pygame.draw.aacircle(surface, paint.RAISED, rect.center, radius)

    def terminator(crescent: int) -> list[tuple[float, float]]:
        bulge, turns = 2 * crescent / max(1, moon.crescents) - 1, [math.pi * step / 24 for step in range(25)]
        return [
            (rect.centerx + bulge * radius * math.sin(turn), rect.centery - radius * math.cos(turn)) for turn in turns
        ]

    if moon.filled:
        pygame.draw.polygon(surface, paint.CREAM, terminator(0) + terminator(min(moon.filled, moon.crescents))[::-1])
    for crescent in range(min(moon.crescents, 12) + 1):
        pygame.draw.aalines(surface, paint.TRIM, False, terminator(crescent))
