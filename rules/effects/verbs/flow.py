"""Choosing, repeating, branching, and steering the battle itself."""

from collections.abc import Iterable
from typing import Literal

from rules.battle.choices import Pick
from rules.battle.fighter import Fighter
from rules.battle.ground import roll_for
from rules.battle.pool import NO_MOST
from rules.battle.runaway import count_work
from rules.battle.scenario import finish
from rules.battle.triggers import fire, hindrance, run
from rules.battle.wholes import counted_once
from rules.board.squares import Square
from rules.effects.aim import may_turn_to, name_for
from rules.effects.definitions import Step, Verb
from rules.effects.scope import FACES, ONE, Anything, Group, Moment, Number, Resolving, Scope, Things
from rules.effects.verbs.base import Directed, pick_word
from rules.effects.wording.grammar import possessive
from rules.effects.wording.voice import Voice
from rules.effects.wording.writer import Writer
from rules.effects.words import ABILITIES, Label, Result

MOST_REPEATS = 100
_SHORT_ENOUGH_TO_REPEAT = 24


class Choose(Directed):
    """Bind the targets and do nothing else: by an aim, as all of `who`, or as `count` picked from `who`."""

    word = "choose"
    shorthand = "who"

    count: Literal["chosen"] | Number | None = None
    random: bool = False
    """Whether the dice pick."""
    as_: Label = ""
    """Another name for them, which lasts when the targets change."""

    def settled(self, scope: Scope) -> Things:
        """An action's first pick is of its targets, so Daze and the like limit it."""
        things = super().settled(scope)
        if not (self.count and self.who and scope.action) or self.random or scope.targets:
            return things
        return tuple(thing for thing in things if isinstance(thing, int) or may_turn_to(scope, thing))

    def run(self, scope: Scope) -> Resolving[None]:
        things = yield from self.subjects(scope)
        if self.count and not self.target:
            things = yield from self._pick(things, NO_MOST if self.count == "chosen" else self.count.of(scope), scope)
        scope.targets, scope.cast = things, None
        if self.as_:
            scope.names[self.as_] = things

    def _pick(self, things: Things, most: int, scope: Scope) -> Resolving[Things]:
        left = {name_for(thing): thing for thing in things}
        picked: dict[str | Square, Fighter | Square] = {}
        while left and len(picked) < most:
            options = list(left)
            if self.random:
                name = options[(yield from roll_for(self, scope, scope.me, len(options), 1))[0] - 1]
            else:
                name = yield Pick(
                    by=scope.seat, prompt=f"Choose from {self.who}", optional=True, kind="target", options=options,
                    picked=tuple(picked), scope=scope, verb=self,
                )  # fmt: skip
            if name is None:
                break
            picked[name] = left.pop(name)
        return tuple(picked.values())

    def text(self, writer: Writer) -> str:
        label = f" as the {self.as_.replace('-', ' ')}" * bool(self.as_)
        if self.who and self.count and not self.target:
            count = "any" if self.count == "chosen" else writer.number(self.count)
            whom = writer.voice.some_of(count, self.who.tree)
            writer.aim_at("it" if count == "1" else "each target")
            return f"choose {whom}{' at random' * self.random}{label}"
        whom = self.whom(writer)
        if not self.target:
            if not label and whom != writer.myself and len(whom) < _SHORT_ENOUGH_TO_REPEAT:
                writer.aim_at(whom)
                return ""
            writer.aim_at("each target")
        return f"{'choose' if self.target else 'target'} {whom.replace('any chosen', 'any')}{label}"


class Do(Verb):
    """Several steps as one, to share an `if`, a `may` or a `by`."""

    word = "do"
    shorthand = "steps"

    steps: tuple[Step, ...]

    def hindrance(self, scope: Scope) -> str | None:
        return hindrance(self.steps, scope)

    def run(self, scope: Scope) -> Resolving[None]:
        yield from run(self.steps, scope)

    def text(self, writer: Writer) -> str:
        return writer.clause(self.steps)


class Each(Verb):
    """Run steps once for each of a group, with it as the target."""

    word = "each"

    of: Group
    do: tuple[Step, ...]

    def hindrance(self, scope: Scope) -> str | None:
        return None if self.of.of(scope) else Voice().test(self.of.tree, holds=False)

    def run(self, scope: Scope) -> Resolving[None]:
        for thing in counted_once(scope.battle, self.of.of(scope), scope.me):
            count_work(scope.battle)
            yield from run(self.do, scope.on(thing))

    def text(self, writer: Writer) -> str:
        whom = writer.group(self.of)
        return f"for {whom if whom.startswith('each ') else f'each of {whom}'}, {writer.clause(self.do, 'it')}"


class Repeat(Verb):
    """Run steps some number of times, or until one of them drops the rest."""

    word = "repeat"

    times: Number
    do: tuple[Step, ...]

    def hindrance(self, scope: Scope) -> str | None:
        return hindrance(self.do, scope) if self.times.of(scope) > 0 else "it would do nothing"

    def run(self, scope: Scope) -> Resolving[None]:
        for _ in range(min(MOST_REPEATS, self.times.of(scope))):
            count_work(scope.battle)
            if not (yield from run(self.do, scope)):
                return

    def text(self, writer: Writer) -> str:
        times = {1: "once", 2: "twice"}.get(self.times.fixed or 0) or writer.counted(self.times, "time")
        return f"do this {times.replace('1 time ', 'once ')}: {writer.clause(self.do)}"


class Stop(Verb):
    """Drop the steps that follow it."""

    word = "stop"

    def run(self, scope: Scope) -> Resolving[bool]:
        yield from ()
        return False

    def text(self, writer: Writer) -> str:
        return "stop there"


class Either(Verb):
    """One of several named lists of steps."""

    word = "either"
    shorthand = "options"

    options: dict[str, tuple[Step, ...]]

    def open_options(self, scope: Scope) -> list[str]:
        return [name for name, steps in self.options.items() if not hindrance(steps, scope)]

    def hindrance(self, scope: Scope) -> str | None:
        return None if self.open_options(scope) else hindrance(next(iter(self.options.values())), scope)

    def faults(self) -> Iterable[str]:
        return () if self.options else ("`either` needs options",)

    def run(self, scope: Scope) -> Resolving[None]:
        if name := (yield from pick_word(scope, self, "Choose one", self.open_options(scope))):
            yield from run(self.options[name], scope)

    def text(self, writer: Writer) -> str:
        return "choose one: " + "; or ".join(writer.clause(steps, writer.targets) for steps in self.options.values())


class Let(Verb):
    """Name a number or a group, as it is now."""

    word = "let"

    name: Label
    be: Anything

    def run(self, scope: Scope) -> Resolving[None]:
        scope.names[self.name] = self.be.of(scope)
        yield from ()

    def text(self, writer: Writer) -> str:
        return f"note {writer.voice.any(self.be.tree)} as the {self.name.replace('-', ' ')}"


class Worth(Verb):
    """Do nothing, but tell a fighter that runs itself that the steps are worth this much more, in HP. Put it last."""

    word = "worth"
    shorthand = "amount"

    amount: Number

    def run(self, scope: Scope) -> Resolving[None]:
        yield from ()

    def text(self, writer: Writer) -> str:
        return ""


class RollDice(Verb):
    """Roll dice, for the terms `roll`, `dice` and `pairs`."""

    word = "roll"
    shorthand = "die"

    die: int
    count: Number = ONE

    def faults(self) -> Iterable[str]:
        return () if 2 <= self.die <= 100 else ("a die has 2 to 100 sides",)

    def run(self, scope: Scope) -> Resolving[None]:
        abilities = tuple(name for name in ABILITIES if name in self.count.mentions)
        rolling = Moment("rolling", scope.me, None, self.count.of(scope), abilities)
        count = min(MOST_REPEATS, (yield from fire(scope.battle, rolling)).amount)
        scope.names[FACES] = yield from roll_for(self, scope, scope.me, self.die, count)

    def text(self, writer: Writer) -> str:
        if self.count.fixed:
            return f"roll a d{self.die}" if self.count.fixed == 1 else f"roll {self.count.fixed}d{self.die}"
        return f"roll {writer.counted(self.count, f'd{self.die}')}"


class Fulminate(Directed):
    """Give an extra Fulmination, straight after this one."""

    word = "fulminate"
    shorthand = "who"
    reflexive = True

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle = scope.battle
        # Two fighters could hand each other turns for ever.
        if fighter.takes_turns and battle.tally("strike", f"extra {fighter.id}") < 2:
            battle.count("strike", f"extra {fighter.id}")
            battle.rhythm.queue += (fighter.id,)
        yield from ()

    def text(self, writer: Writer) -> str:
        return ("" if self.is_on_self else f"have {self.whom(writer)} ") + "Fulminate next, out of turn"


class End(Verb):
    """End the fighter's `fulmination`, or the battle in `victory`, `defeat` or `stalemate` for the Kadungganan."""

    word = "end"
    shorthand = "what"

    what: Literal["fulmination"] | Result

    def run(self, scope: Scope) -> Resolving[None]:
        battle = scope.battle
        if self.what != "fulmination":
            finish(battle, self.what, f"{scope.me.name}: {battle.cause}")
        elif battle.turn and battle.turn.who == scope.me.id:
            battle.turn.over = True
        yield from ()

    def text(self, writer: Writer) -> str:
        if self.what == "fulmination":
            return f"end {possessive(writer.voice.me)} Fulmination"
        return f"end the battle in {self.what} for the Kadungganan"
