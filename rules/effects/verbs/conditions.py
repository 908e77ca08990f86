"""Giving conditions, taking them away and spending them."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import field

from rules.battle.choices import Pick
from rules.battle.conditions import BEING_GIVEN, gain, given_by, new_held, remove
from rules.battle.fighter import Fighter, Memory
from rules.battle.hooks import barred_by
from rules.battle.wholes import whole_of
from rules.effects.aim import name_for
from rules.effects.definitions import Condition, Verb
from rules.effects.scope import ONE, Anything, Group, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in, recall
from rules.effects.verbs.base import Directed, pick_word
from rules.effects.wording.conditions import in_place, is_for_one_attack
from rules.effects.wording.writer import Writer
from rules.effects.words import (
    ELEMENTS,
    SORT_WORDS,
    ConditionKey,
    ConditionOrSort,
    Label,
    Lasts,
    counted,
    listed,
    plural,
)

_OF_THE_ELEMENT = ("vulnerability", "conditioning")
_THIS_ONE = "that"


def memory_of(remember: dict[str, Anything], scope: Scope) -> Memory | None:
    def stored(value: Any) -> Any:
        return tuple(map(name_for, value)) if isinstance(value, tuple) else int(value)

    return {name: stored(formula.of(scope)) for name, formula in remember.items()} or None


class Inflict(Directed):
    """Give conditions. `brv+1` or `pos-2` is an ability modifier; `vulnerability` and `conditioning` are to
    the element last chosen or attacked with; `that` is the one which the moment is about."""

    word = "inflict"
    shorthand = "status"

    status: tuple[ConditionKey, ...]
    one_of: bool = False
    """Whether one of them is chosen."""
    stacks: Number = ONE
    lasts: Lasts | None = None
    source: Group | None = None
    """Who counts as having given it."""
    remember: dict[Label, Anything] = field(default_factory=dict)
    """Values that the condition's own formulas can name."""

    def keys(self, scope: Scope) -> list[str]:
        chosen = recall(scope, "chosen-element", 0)
        element = ELEMENTS[chosen - 1] if chosen else scope.attack.element if scope.attack else "metal"
        that = scope.moment.words[:1] if scope.moment and scope.moment.when in ("gaining", "gained", "lost") else ()
        named = (key for each in self.status for key in (that if each == _THIS_ONE else (each,)))
        return [f"{element}-{key}" if key in _OF_THE_ELEMENT else key for key in named]

    def only_takes_note(self, scope: Scope) -> bool:
        return all(scope.battle.content.condition(key).sort == "note" for key in self.keys(scope))

    def run(self, scope: Scope) -> Resolving[None]:
        things, keys = (yield from self.subjects(scope)), self.keys(scope)
        if self.one_of and things:
            keys = [(yield from pick_word(scope, self, "Choose one", keys)) or keys[0]]
        for fighter, inner in self.each(scope, things):
            source = next(iter(fighters_in(self.source.of(inner))), None) if self.source else scope.me
            stacks, memory = self.stacks.of(inner), memory_of(self.remember, inner)
            lasts = self.lasts
            if _THIS_ONE in self.status and (given := scope.names.get(BEING_GIVEN)):
                lasts, memory = lasts or given.lasts, memory or given.memory
            for key in keys:
                new = new_held(scope.battle, key, stacks, source, lasts, memory)
                bearer = yield from gain(scope.battle, fighter, new, scope.me)
                if bearer is not fighter:
                    scope.targets = tuple(dict.fromkeys(bearer if each is fighter else each for each in scope.targets))

    def text(self, writer: Writer) -> str:
        given = [writer.content.condition(key) for key in self.status]
        whom = writer.voice.me if self.is_on_self else self.whom(writer)
        told = {each.key: self._in_place(writer, each, whom) for each in given}
        named = [each for each in given if not told[each.key]]
        return "; ".join([*([self._gift(writer, named, whom)] if named else []), *filter(None, told.values())])

    def _in_place(self, writer: Writer, condition: Condition, whom: str) -> str | None:
        def told(stacks: int) -> str:
            return in_place(writer, condition, whom, stacks, self.lasts) or ""

        if self.one_of or self.source:
            return None
        if self.stacks.fixed is not None:
            return told(self.stacks.fixed)
        if is_for_one_attack(condition) and writer.voice.unit(self.stacks.tree) and told(1):
            return writer.voice.amount(self.stacks.tree, told, "")
        return None

    def _gift(self, writer: Writer, given: list[Condition], whom: str) -> str:
        def stacked(condition: Condition) -> str:
            name = writer.condition(condition.key)
            if condition.sort == "counter" or (condition.sort == "token" and self.stacks.fixed != 1):
                return writer.voice.amount(self.stacks.tree, lambda count: f"{count} {name}", name)
            if self.stacks.fixed == 1 or condition.key == _THIS_ONE:
                return name
            return writer.voice.amount(self.stacks.tree, lambda count: f"{name} x{count}", f"stacks of {name}")

        names, harmful = (
            listed(list(map(stacked, given)), "or" if self.one_of else "and"),
            all(each.is_harmful and each.sort != "counter" for each in given),
        )
        if self.is_on_self:
            text = f"{'suffer' if harmful else 'enter' if given[0].sort == 'stance' else 'gain'} {names}"
        elif harmful:
            text = f"inflict {names} on {whom}"
        else:
            text = f"give {whom} {names}" if whom.count(" ") < 2 else f"give {names} to {whom}"
        text += f" from {writer.group(self.source)}" if self.source else ""
        return f"{text} {writer.lasting(self.lasts, whom if self.is_on_self else 'it', writer.voice.me)}".strip()


class Gain(Inflict):
    """As `inflict`, on the fighter itself unless it names someone."""

    word = "gain"
    reflexive = True

    def hindrance(self, scope: Scope) -> str | None:
        given = list(map(scope.battle.content.condition, self.keys(scope))) if self.is_on_self else []
        if given and all(each.sort == "stance" and barred_by(scope.battle, scope.me, each) for each in given):
            return f"{scope.me.name} cannot take a Stance"
        return super().hindrance(scope)


class Remove(Directed):
    """Take away conditions, by name or by sort; with none named, the one whose trigger this is. Binds `removed`."""

    word = "remove"
    shorthand = "status"
    reflexive = True

    status: tuple[ConditionOrSort, ...] = ()
    stacks: Number | None = None
    """All of them, where none is given."""
    pick: Literal["chosen"] | Number | None = None
    """How many of those that match are chosen, where not all go."""

    @property
    def reaches_out(self) -> bool:
        """What an action gave only for its own length must still be taken back."""
        return False

    def matching(self, fighter: Fighter, scope: Scope) -> list[str]:
        words = self.status or ((scope.held.key,) if scope.held else ())
        keys = dict.fromkeys(held.key for held in fighter.conditions)
        return [key for key in keys if any(word in words for word in scope.battle.content.condition(key).words)]

    def _bearer(self, body: Fighter, scope: Scope) -> Fighter:
        return body if self.matching(body, scope) else whole_of(scope.battle, body)

    def run(self, scope: Scope) -> Resolving[None]:
        removed = 0
        for body, inner in self.each(scope, (yield from self.subjects(scope))):
            fighter = self._bearer(body, scope)
            keys = self.matching(fighter, scope)
            picks = len(keys) if self.pick is None or self.pick == "chosen" else self.pick.of(inner)
            while keys and picks > 0:
                prompt = f"Choose what {fighter.name} loses"
                key = (
                    keys[0]
                    if self.pick is None
                    else (yield from pick_word(inner, self, prompt, keys, self.pick == "chosen"))
                )
                if key is None:
                    break
                keys, picks = [other for other in keys if other != key], picks - 1
                stacks = self.stacks.of(inner) if self.stacks else None
                own = given_by(scope.battle, fighter, key, scope.me)
                removed += yield from remove(scope.battle, fighter, key, stacks, only=own)
        scope.names["removed"] = removed

    def hindrance(self, scope: Scope) -> str | None:
        bodies = [] if self.target else fighters_in(self.settled(scope))
        if self.target or any(self.matching(self._bearer(body, scope), scope) for body in bodies):
            return super().hindrance(scope)
        return "there is nothing to remove"

    def text(self, writer: Writer) -> str:
        names = [writer.condition(word, explained=False) for word in self.status]
        if not names and not self.stacks and self.is_on_self:
            return _ending(writer)
        if self.pick:
            count = "any" if self.pick == "chosen" else writer.number(self.pick)
            sorts = [
                plural(name) if count != "1" and word in SORT_WORDS else name
                for word, name in zip(self.status, names, strict=True)
            ]
            what = f"{count} {'' if set(self.status) <= set(SORT_WORDS) else 'of '}{listed(sorts, 'or')}"
        else:
            what = (
                listed(
                    [
                        f"every {name}" if word in SORT_WORDS else name
                        for word, name in zip(self.status, names, strict=True)
                    ]
                )
                or "this"
            )
        if self.stacks:
            what = writer.voice.amount(
                self.stacks.tree, lambda count: f"{counted(count, 'stack')} of {what}", f"stacks of {what}"
            )
        return f"lose {what}" if self.is_on_self else f"remove {what} from {self.whom(writer)}"


def _ending(writer: Writer) -> str:
    own = writer.content.condition(writer.unfolding[-1]) if writer.unfolding else None
    if own and own.sort == "counter":
        return f"lose all {own.name}"
    return "end this Stance" if own and own.sort == "stance" else "end this effect"


class Spend(Verb):
    """Choose how many stacks to give up, and bind `spent`. Spending none drops the steps that follow."""

    word = "spend"
    shorthand = "status"

    status: ConditionKey | None = None
    """With none named, the condition whose trigger or action this is."""
    least: Number = ONE
    most: Literal["any"] | Number | None = None
    """The same as `least`, where none is given."""
    from_: Group | None = None

    def purse(self, scope: Scope) -> tuple[Fighter | None, str, Iterable[int]]:
        holder = next(iter(fighters_in(self.from_.of(scope))), None) if self.from_ else scope.me
        key = self.status or (scope.held.key if scope.held else "")
        least, held = self.least.of(scope), holder.stacks(key) if holder else 0
        most = held if self.most == "any" else min(held, self.most.of(scope) if self.most else least)
        return holder, key, range(least, most + 1)

    def hindrance(self, scope: Scope) -> str | None:
        _, key, amounts = self.purse(scope)
        return (
            None if any(amounts) else f"needs {max(1, self.least.of(scope))} {scope.battle.content.condition(key).name}"
        )

    def run(self, scope: Scope) -> Resolving[bool]:
        holder, key, amounts = self.purse(scope)
        options = list(amounts)
        spent = next(iter(options), 0)
        if len(options) > 1:
            prompt = f"Spend {scope.battle.content.condition(key).name}"
            spent = yield Pick(by=scope.seat, prompt=prompt, kind="amount", options=options, scope=scope, verb=self)
        scope.names["spent"] = spent
        if holder and spent:
            yield from remove(scope.battle, holder, key, spent)
        return bool(spent)

    def text(self, writer: Writer) -> str:
        least = writer.number(self.least)
        amount = "any amount of" if self.most == "any" else f"up to {writer.number(self.most)}" if self.most else least
        key = self.status or next(reversed(writer.unfolding), "")
        what = writer.condition(key, explained=False) if key else "stacks of this"
        spent = f"{what} ({amount})" if self.most != "any" and amount.count(" ") > 2 else f"{amount} {what}"
        return f"spend {spent}" + (f" from {writer.group(self.from_)}" if self.from_ else "")
