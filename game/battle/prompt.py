"""The prompt: whose choice is awaited, what it is, and a button for each answer that is not on the field."""

import re
from functools import partial
from typing import Any

from pygame import Rect

from game.battle.action_bar import numbered
from game.battle.habits import by_habit, habit_key
from game.battle.intent import Intent
from game.battle.occasion import occasion
from game.battle.scenery import TEAM_COLOUR
from game.battle.sheets import card_of_action, card_of_condition, card_used_by, tip_of
from game.battle.tokens import cast_awaiting_tokens, damage_with, defenders_reply, is_attacking
from game.settings import Habit
from game.ui.column import Column, floating
from game.ui.paint import FOE, GOLD, MUTED
from game.ui.ui import Button, Glossary, Handler, Tip, Ui
from rules.battle.actions import STRIDE
from rules.battle.battle import Battle
from rules.battle.choices import Act, Choice, Confirm, Deed, Pick, Roll, Trace
from rules.battle.fighter import Fighter
from rules.battle.pool import ATTACK_DIE
from rules.effects.definitions import Step
from rules.effects.verbs.attacks import MakeAttack
from rules.effects.verbs.movement.forced import Push
from rules.effects.wording.grammar import sentence
from rules.effects.wording.writer import Writer
from rules.effects.words import counted, listed, titled

FACES, FACE_KEYS = "Faces", "0123456789,.;+ "
_INTERACT = "interact"


def awaited(choice: Choice) -> tuple[str, str]:
    """Whose choice it is, and their colour."""
    if choice.by is None:
        return ("The Kadungganan" if isinstance(choice, Pick | Act) else "The table"), GOLD
    return choice.by.name + f" ({choice.by.player})" * bool(choice.by.player), TEAM_COLOUR[choice.by.team]


def is_a_count(choice: Choice) -> bool:
    return isinstance(choice, Pick) and choice.kind in ("amount", "tokens")


_PLAIN_MISS = 4
"""Too high for a rule about low faces, and too low for Sharpness to turn."""


def faces_typed(roll: Roll, text: str) -> list[int] | None:
    """Faces such as `6 10 3`; or, for a Cast, a lone count of Hits or Defends written as `=2`."""
    numbers = [int(number[:4]) for number in re.findall(r"\d+", text)]
    if roll.cast and text.strip().startswith("=") and len(numbers) == 1:
        pool, count = roll.cast.pool, numbers[0]
        single, double = (
            (pool.hit_on, pool.double_on) if roll.sides == ATTACK_DIE else (pool.defend_on, pool.double_defend_on)
        )
        doubles = max(0, count - roll.count)
        numbers = [double] * doubles + [single] * (count - 2 * doubles)
        numbers += [min(single - 1, _PLAIN_MISS)] * (roll.count - len(numbers))
    faces = [roll.sides if face == 0 and roll.sides in (10, 100) else face for face in numbers]
    return None if roll.fault(faces) else faces


def _wanted_of(roll: Roll, text: str) -> tuple[str, str]:
    """Why what is typed will not do yet, and a colour: red only if typing on cannot mend it."""
    typed = len(re.findall(r"\d+", text))
    if roll.cast and text.strip().startswith("="):
        return f"After =, one number that {roll.count}d{roll.sides} could give", FOE if typed else MUTED
    if faces_typed(roll, text + " 1" * (roll.count - typed)):
        return f"{counted(roll.count - typed, 'more face')} to type", MUTED
    return f"{counted(roll.count, 'number')} from 1 to {roll.sides}" + ", with spaces between" * (roll.count > 1), FOE


def _declining(choice: Choice) -> str:
    if not (isinstance(choice, Trace) and choice.mover):
        return "Pass"
    return f"Do not {choice.verb.force}" if isinstance(choice.verb, Push) else "Do not move"


class Prompt:
    def __init__(self, intent: Intent, glossary: Glossary, open_teeth: Handler, is_flat: bool) -> None:
        """`is_flat` where large text leaves no empty corner, so that it must keep low, along the foot."""
        self._is_flat, self._size = is_flat, 12 if is_flat else 14
        self._teeth = Button("Cast the Teeth", open_teeth, Tip("The Crocodile's Teeth", "With the Moons and Debts."))
        self.intent, self.session, self.choice, self.glossary = intent, intent.session, intent.choice, glossary
        self.battle: Battle = intent.session.table.battle

    def headline(self) -> str:
        intent = self.intent
        if intent.armed and intent.pointing:
            aiming = intent.pointing.choice.prompt
            if intent.armed.action == STRIDE:
                return "click a square to Stride, or choose an action"
            return f"{self.battle.content.action(intent.armed.action).name}. {aiming}{self._caveat()}"
        if intent.armed:
            return self.battle.content.action(intent.armed.action).name
        cause = self.battle.resolving[-1][2] if self.battle.resolving else ""
        asked = self.choice.prompt if cause in self.choice.prompt else f"{self.choice.prompt} ({cause})"
        happening = occasion(self.choice) if self._is_flat and isinstance(self.choice, Confirm) else ""
        return f"{asked}. {happening}" if happening else asked

    def _caveat(self) -> str:
        pointing = self.intent.pointing
        choice = pointing.choice if pointing else None
        if not (
            isinstance(choice, Pick) and choice.by and isinstance(choice.verb, MakeAttack) and choice.kind == "target"
        ):
            return ""
        foes = [name for name in choice.options if isinstance(name, str) and choice.by.opposes(self.battle[name])]
        return "" if foes else " (no enemy is in reach)"

    def show(self, ui: Ui, room: Rect) -> None:
        """In the corner that the battlefield's diamond leaves empty. A flat one takes the margin below it too."""
        width, pad, sunk = (700, 7, 6) if self._is_flat else (320 if self._has_more_than_back else 150, 12, 0)
        corner, most = (room.right, room.bottom + ui.px(sunk)), room.h - ui.px(44)
        with floating(ui, "fit prompt", min(room.w, ui.px(width)), most, pad, bottomright=corner) as column:
            self._draw(column)
        ui.tab_starts_in = "fit prompt"

    def _draw(self, column: Column) -> None:
        choice = self.choice
        if isinstance(choice, Confirm):
            self._confirm(column, choice)
        elif isinstance(choice, Roll):
            self._roll(column, choice)
        elif isinstance(choice, Act):
            self._act(column)
        elif isinstance(choice, Pick) and is_a_count(choice):
            self._count(column, choice)
        else:
            assert isinstance(choice, Pick | Trace)
            answers = [*self._numbered(self._options(choice)), *self._ways_out()]
            if not (self._is_flat and answers):
                column.text(choice.prompt, 13, MUTED, centred=True)
            self._offer(column, answers)

    @property
    def _has_more_than_back(self) -> bool:
        armed = self.intent.armed
        return not armed or bool(self.intent.hindrance or self._action_buttons(armed))

    @property
    def has_body(self) -> bool:
        armed = self.intent.armed
        if not isinstance(self.choice, Act) or not armed:
            return not isinstance(self.choice, Act)
        if armed.action == STRIDE:
            return not self.intent.pointing
        return self._has_more_than_back or not self._is_flat

    @property
    def replaces_the_bar(self) -> bool:
        """On top of the bar, a flat one would hide the near squares."""
        armed = self.intent.armed
        return self._is_flat and self.has_body and armed is not None and armed.action != STRIDE

    def _answer(self, label: str, value: Any, tip: Tip | None = None, lit: bool = False) -> Button:
        return Button(
            label, partial(self.session.answer, value), tip, lit=lit, hover=partial(self.intent.consider, value)
        )

    def _worded(self, steps: tuple[Step, ...]) -> str:
        """Out of their card, steps have to name the condition that they call "this"."""
        writer, held = Writer(self.battle.content), self.choice.scope and self.choice.scope.held
        writer.unfolding += [held.key] if held else []
        with writer.speaking(**({"this": self.battle.content.condition(held.key).name} if held else {})):
            return sentence(writer.clause(steps))

    def _numbered(self, buttons: list[Button]) -> list[Button]:
        self.intent.numbered = [button.press for button in buttons]
        return [numbered(button, index) for index, button in enumerate(buttons)]

    def _act(self, column: Column) -> None:
        intent = self.intent
        assert intent.armed
        if reason := intent.hindrance:
            column.text(sentence(reason), 13, FOE, centred=True)
        buttons = [*self._action_buttons(intent.armed), Button("Back", intent.put_down)]
        column.buttons(buttons, 26 if self._is_flat else 30, centred=True, tight=self._is_flat)

    def _action_buttons(self, armed: Deed) -> list[Button]:
        intent, content = self.intent, self.battle.content
        action, card = content.action(armed.action), card_of_action(content, armed.action)
        buttons = [
            Button(
                f"{upgrade.name} +{upgrade.beats}",
                partial(intent.toggle, name),
                Tip(upgrade.name, card.upgrades[name]),
                lit=name in armed.upgrades,
            )
            for name, upgrade in action.upgrades.items()
        ]
        if intent.hindrance:
            return buttons
        if not intent.pointing:
            buttons.append(Button(f"Use it: {counted(action.cost(armed.upgrades), 'Beat')}", intent.use, lit=True))
        elif intent.pointing.begun:
            buttons.append(Button("Done", partial(intent.give, intent.pointing.begun), lit=True))
        elif (
            isinstance(intent.pointing.choice, Trace)
            and intent.pointing.choice.mover
            and len(action.steps_with(armed.upgrades)) > 1
        ):
            buttons.append(Button(_declining(intent.pointing.choice), partial(intent.give, None)))
        elif armed.action == _INTERACT:
            buttons += [Button("Improvise", partial(intent.give, None)), self._teeth]
        return buttons

    def _confirm(self, column: Column, choice: Confirm) -> None:
        words = self._worded(choice.steps) if choice.steps else choice.prompt
        if (happening := occasion(choice)) and not self._is_flat:
            column.text(happening, 13, GOLD, centred=True)
        targets = [each.name for each in choice.scope.targets if isinstance(each, Fighter)] if choice.scope else []
        if targets and "target" in words and not happening:
            words += f" That is {listed(targets)}."
        column.text(words, self._size, centred=True, glossary=self.glossary)
        answers = self._numbered([self._answer("Yes", True, lit=True), self._answer("No", False)])
        self._offer(column, answers, *[self._teeth] * (choice.by is None))

    def _count(self, column: Column, choice: Pick) -> None:
        """Each number key spends so many."""
        cast = cast_awaiting_tokens(choice)
        if not self._is_flat:
            column.text("Click a ringed die to spend a Token on it" if cast else choice.prompt, 13, MUTED, centred=True)
        if cast:
            now, most = damage_with(choice, self.intent.tokens), damage_with(choice, choice.options[-1])
            whom = cast.target.name if cast.target else "the wall"
            enough = next(spent for spent in choice.options if damage_with(choice, spent) == most)
            then = f"{most} with {counted(enough, 'Token')}" if most != now else "Tokens would not change it"
            column.text(f"{now} damage to {whom}; {then}", self._size, bold=True, centred=True)
            if most and is_attacking(choice) and (reply := defenders_reply(cast)):
                column.text(reply, 12, FOE, centred=True)
        buttons = {
            amount: self._answer(f"Spend {amount}" if amount else "None", amount, lit=amount == self.intent.tokens)
            for amount in choice.options
        }
        self.intent.numbered = [buttons[amount].press if amount in buttons else None for amount in range(1, 10)]
        self._offer(column, [*buttons.values(), *self._ways_out()])

    def _offer(self, column: Column, answers: list[Button], *lesser: Button) -> None:
        if self._is_flat:
            column.buttons([*answers, *lesser, *self._habits()], 24, centred=True, tight=True)
        else:
            column.gap(4)
            column.buttons(answers, centred=True)
            column.buttons([*lesser, *self._habits()], 24, centred=True)

    def _habits(self) -> list[Button]:
        def form(habit: Habit) -> None:
            self.session.habits[key] = habit
            self.session.changes += 1

        if key := habit_key(self.choice):
            tip = Tip("Stop asking", "Menu, then Reactions, brings the question back.")
            always, never = "Always", "Never"
            if isinstance(self.choice, Pick):
                among_words = self.choice.kind == "option"
                always, never = ("Always the last", "Always the first") if among_words else ("Always the most", never)
            labels: dict[Habit, str] = {"always": always, "never": never}
            return [
                self._answer(label, by_habit(self.choice, {key: habit}), tip)._replace(press=partial(form, habit))
                for habit, label in labels.items()
            ]
        return []

    def _roll(self, column: Column, roll: Roll) -> None:
        intent, hint = self.intent, "Type the faces."
        if roll.cast:
            pool = roll.cast.pool
            what, least = ("Hits", pool.hit_on) if roll.sides == ATTACK_DIE else ("Defends", pool.defend_on)
            hint = f"Type the faces, or only how many {what} ({least}+), like =2."
        title, faces = f"Roll {roll.count}d{roll.sides}", faces_typed(roll, intent.typed)
        hint, colour = _wanted_of(roll, intent.typed) if intent.typed.strip() and not faces else (hint, MUTED)
        aside = "gives only a count, so the faces shown are stand-ins" * intent.typed.strip().startswith("=")
        done = Button("Done", partial(self.session.answer, faces, aside) if faces else None, lit=bool(faces))
        if self._is_flat:
            column.text(f"{title}. {hint}", 12, FOE if colour == FOE else GOLD, centred=True)
        else:
            column.text(title, 17, GOLD, True, centred=True)
            column.text(hint, 13, colour, centred=True)
            column.gap(4)
        box, rest = parts = column.split(1, 1.5, gap=6) if self._is_flat else [column] * 2
        box.entry(FACES, intent.typed, partial(setattr, intent, "typed"), done.press or (lambda: None), FACE_KEYS + "=")
        rest.buttons([done, Button("Roll them for me", self.session.let_the_dice_roll)], centred=True)
        column.join(parts)

    def _options(self, choice: Pick | Trace) -> list[Button]:
        if isinstance(choice, Trace):
            begun = self.intent.pointing.begun if self.intent.pointing else ()
            return [self._answer("Done", begun, lit=True)] if begun else []
        if choice.kind == "next":
            return [self._answer(self.battle[name].name, name) for name in choice.options]
        if choice.kind == "option":
            return [self._option(choice, word) for word in choice.options]
        absent = (
            name
            for name in choice.options
            if isinstance(name, str)
            and (not self.battle[name].in_play or len(self.battle.on(self.battle[name].squares)) > 1)
        )
        return [self._answer(self.battle[name].name, name) for name in absent]

    def _option(self, choice: Pick, word: str) -> Button:
        content = self.battle.content
        if steps := getattr(choice.verb, "options", {}).get(word):
            label = word[0].upper() + word[1:]
            if used := card_used_by(content, steps):
                return self._answer(label, word, tip_of(used, label))
            return self._answer(label, word, Tip(label, self._worded(steps)))
        try:
            card = card_of_condition(content, word)
        except LookupError:
            return self._answer(titled(word), word)
        return self._answer(card.title, word, tip_of(card))

    def _ways_out(self) -> list[Button]:
        choice = self.choice
        label = "Done" if getattr(choice, "picked", ()) else _declining(choice)
        passing = [self._answer(label, None, lit=label == "Done")] if choice.optional else []
        return passing + [Button("Back", self.session.back_out)] * self.session.table.can_back_out
