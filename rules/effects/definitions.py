"""Actions and conditions, as content defines them. All are frozen, and shared by every battle."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple

from msgspec import field
from msgspec.structs import astuple, replace

from rules.effects.scope import Formula, Group, Resolving, Scope, Test
from rules.effects.words import (
    ABILITIES,
    ConditionKey,
    ConditionOrSort,
    Element,
    Lasts,
    Look,
    Manner,
    Period,
    Sort,
    Word,
)
from rules.frozen import Frozen

if TYPE_CHECKING:
    from rules.effects.wording.writer import Writer

_NUMBER = re.compile(r"\d+")


class Form(Frozen, eq=False):
    """Anything that is read from a mapping in a file."""

    shorthand: ClassVar[str] = ""
    """The field that a bare value fills, as in `push: 2`."""

    def faults(self) -> Iterable[str]:
        """What is wrong with it that the types of its fields do not show."""
        return ()


def own_parts(whole: object) -> Iterable[object]:
    parts = astuple(whole) if isinstance(whole, Form) else whole
    return parts.values() if isinstance(parts, dict) else parts if isinstance(parts, tuple) else ()


def parts_of(whole: object) -> Iterator[object]:
    """Every form, formula and plain value within it, however deep."""
    yield whole
    for part in own_parts(whole):
        yield from parts_of(part)


def strayed(reads: str | None, rule: object) -> Iterator[str]:
    """Typed words can drift from their rule, so they may hold no number that it does not."""
    if not (said := set(_NUMBER.findall(reads or ""))):
        return
    for part in parts_of(rule):
        values = [tree.key or tree.fixed for tree in part.tree.walk()] if isinstance(part, Formula) else [part]
        said -= {number for value in values if isinstance(value, int | str) for number in _NUMBER.findall(str(value))}
    yield from (f"'reads' says {number}, and its rule does not; make them agree" for number in sorted(said))


class Verb(Form):
    """One thing that a step can do. Its docstring is its entry in the manual."""

    word: ClassVar[str]
    only_at: ClassVar[tuple[str, ...]] = ()
    """The moments at which it has any effect, if that is not all."""

    def run(self, scope: Scope) -> Resolving[bool | None]:
        """Do it. Returning False drops the steps that follow."""
        raise NotImplementedError

    def hindrance(self, scope: Scope) -> str | None:
        """Why an action that opens with this verb cannot be taken now."""
        return None

    def only_takes_note(self, scope: Scope) -> bool:
        """Whether the table would see nothing come of it."""
        return False

    @property
    def reaches_out(self) -> bool:
        """Whether it does something to others or to the ground, which needs the fighter to be there."""
        return False

    def elements_given(self) -> tuple[Element, ...]:
        """Those that it could give to an attack as that is made."""
        return ()

    def text(self, writer: Writer) -> str:
        raise NotImplementedError


class Step(Form):
    """One verb, written as a key beside these: `{if: target.staggered, push: 2}`."""

    verb: Verb
    if_: Test | None = None
    """A test that names `target` is made, and the step run, for each target apart."""
    may: bool = False
    """Whether it can be declined."""
    by: Group | None = None
    """Each of these does it in turn, as `self`."""
    else_: tuple[Step, ...] = ()
    """Run where the test fails or the `may` is declined."""
    reads: str | None = None
    """[Words of your own](#words-of-your-own) for the whole step."""

    def faults(self) -> Iterable[str]:
        return strayed(self.reads, (self.verb, self.if_, self.by, self.else_))


class Worded(Form):
    """A formula with words of its own."""

    is_: str
    reads: str


class Limit(Form):
    """How often an action or a trigger can be used."""

    shorthand = "per"

    per: Period
    times: int = 1
    each: bool = False
    """Whether every other fighter concerned has a count of its own."""
    shared: bool = False
    """Whether all who have it share one count."""


class Modifier(Form):
    """Changes knobs and turns on switches while its condition lasts. A bare word is `grants`."""

    changes: dict[str, Formula[Any]] = field(default_factory=dict)
    """Knobs, which a file writes as keys of the modifier itself."""
    grants: tuple[Annotated[str, "switch or condition"], ...] = ()
    """Switches, and conditions that are had for as long as it applies."""
    if_: Test | None = None
    for_: Group | None = None
    """Who has it, where that is not the bearer."""
    incoming: bool = False
    """Whether it changes what is aimed at them, rather than what they do."""
    immunity: bool = False
    """For a condition's: whether it is an Immunity, and so does nothing for one who has none, as under Sunder."""


class Trigger(Form):
    """Steps that run at a moment."""

    shorthand = "when"

    when: Annotated[str, "moment"]
    who: Group | None = None
    """Who the subject must be: the bearer, unless this or `by` is given."""
    by: Group | None = None
    """Who the other must be."""
    of: tuple[Annotated[str, "happening"], ...] = ()
    """Words of which the moment must carry one."""
    moves: tuple[Manner, ...] = ("stride",)
    """The movement that counts, at moments of movement."""
    if_: Test | None = None
    may: bool = False
    """Whether it is a reaction that its bearer can decline."""
    rider: bool = False
    """Whether it is an effect of the bearer's attack, which a `bare-attack` lacks. Those at `struck` always are."""
    limit: Limit | None = None
    away: bool = False
    """Whether it answers what happens to others even while its bearer is out of play, as in a chasm."""
    order: int = 0
    """Lower ones fire first."""
    do: tuple[Step, ...] = ()
    reads: str | None = None
    """[Words of your own](#words-of-your-own) for all its steps."""

    def faults(self) -> Iterable[str]:
        return strayed(self.reads, self.do)


class Patch(NamedTuple):
    """New values for some fields of the first step that has this verb."""

    verb: type[Verb]
    fields: dict[str, Any]


class Upgrade(Form):
    """What extra Beats add to an action."""

    name: str = ""
    beats: int = 1
    needs: tuple[Word, ...] = ()
    """Upgrades that must be taken with it."""
    excludes: tuple[Word, ...] = ()
    """Upgrades that cannot be."""
    drop: tuple[Annotated[str, "verb"], ...] = ()
    """The steps with these verbs are left out."""
    change: tuple[Patch, ...] = ()
    """New values for the first step with each verb, as in `[push: {squares: 3}]`."""
    first: tuple[Step, ...] = ()
    """Run before the action's steps."""
    then: tuple[Step, ...] = ()
    """Run after them."""
    instead: tuple[Step, ...] | None = None
    """Run in place of them."""

    def applied_to(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        kept = [step for step in (steps if self.instead is None else self.instead) if step.verb.word not in self.drop]
        for patch in self.change:
            index = next((index for index, step in enumerate(kept) if type(step.verb) is patch.verb), None)
            if index is not None:
                kept[index] = replace(kept[index], verb=replace(kept[index].verb, **patch.fields))
        return (*self.first, *kept, *self.then)


class Action(Form, dict=True):
    """Something that a fighter spends Beats on."""

    key: str = ""
    name: str = ""
    beats: int = 1
    anytime: bool = False
    """Whether it can also be taken between other fighters' actions."""
    needs: Test | None = None
    """What must hold for it to be taken."""
    limit: Limit | None = None
    do: tuple[Step, ...] = ()
    upgrades: dict[Word, Upgrade] = field(default_factory=dict)
    ultimate: bool = False
    """Whether using it spends an Enlightenment."""
    carried: int | None = None
    """For a consumable: the most that a warband can hold, where that is not 3."""
    worth: float | None = None
    """What it is worth, in HP, to a fighter that runs itself, where its steps do not show that. It counts only
    if the first step has a use: a fighter worth picking, someone in reach of its area, or a Stance not yet held."""
    note: str = ""
    """A plain sentence that opens its card, where the steps are hard to follow."""

    def faults(self) -> Iterable[str]:
        named = (other for upgrade in self.upgrades.values() for other in (*upgrade.needs, *upgrade.excludes))
        return [f"there is no upgrade '{other}'" for other in named if other not in self.upgrades]

    def steps_with(self, upgrades: tuple[str, ...]) -> tuple[Step, ...]:
        if upgrades not in self._upgraded:
            steps = self.do
            for name, upgrade in self.upgrades.items():
                if name in upgrades:
                    steps = upgrade.applied_to(steps)
            self._upgraded[upgrades] = steps
        return self._upgraded[upgrades]

    @cached_property
    def _upgraded(self) -> dict[tuple[str, ...], tuple[Step, ...]]:
        return {}

    def cost(self, upgrades: tuple[str, ...]) -> int:
        return self.beats + sum(self.upgrades[name].beats for name in upgrades) if upgrades else self.beats


_WEARING_DOWN: tuple[Sort, ...] = ("boon", "bane", "modifier", "mark")


class Condition(Form, dict=True):
    """A source of modifiers and triggers: a status, Stance, Mark, counter, trait, item, field or weather."""

    key: str = ""
    name: str = ""
    sort: Sort = "note"
    """A note is hidden from the players, and its rules are worded where it is given."""
    lasts: Lasts | None = None
    """`stacks` for a Boon, Bane, modifier or Mark with no `until`; otherwise `battle`."""
    until: tuple[Trigger, ...] = ()
    """Moments that end it."""
    most: int | None = None
    """The most stacks that one fighter can hold, or fields that it can have."""
    sustain: int = 0
    """The Beats that a field's maker must pay as each of its Fulminations starts."""
    harmful: bool | None = None
    """Banes and Marks are, unless this says otherwise."""
    coexists: bool = False
    """Whether a Mark leaves other Marks in place."""
    per_giver: bool = False
    """Whether each giver's is held apart. `most` then counts for each, and a giver removes only its own."""
    part_of: ConditionKey | None = None
    """A condition that it ends with, and is refused with."""
    bars: tuple[ConditionOrSort, ...] = ()
    """Conditions that the bearer loses and cannot gain."""
    immune_to: tuple[ConditionOrSort, ...] = ()
    """As `bars`, but lost with Immunity, as under Sunder."""
    mutes: tuple[ConditionOrSort, ...] = ()
    """Conditions that the bearer keeps but which do nothing."""
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    actions: tuple[Annotated[str, "action"], ...] = ()
    """What the bearer can do while it holds this."""
    replaces: dict[Annotated[str, "action"], Annotated[str, "action"]] = field(default_factory=dict)
    """Actions that the bearer takes in place of others, such as a Shove of its own."""
    worth: float = 1
    """How much it matters, in HP, to a fighter that runs itself."""
    icon: str = ""
    """A picture in sprites/icons; for weather, the core weather that it looks like."""
    look: Look = field(default_factory=dict)
    """Parts laid over its bearer's own."""
    note: str = ""
    """A plain sentence that opens its card. For terrain, it says what the board itself does."""
    gist: str = ""
    """For an object only: a tooltip that stands in place of the generated rules."""

    @property
    def duration(self) -> Lasts:
        return self.lasts or ("stacks" if self.sort in _WEARING_DOWN and not self.until else "battle")

    @property
    def is_harmful(self) -> bool:
        return self.sort in ("bane", "mark") if self.harmful is None else self.harmful

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word by which content can mean it."""
        if self.sort == "trait" and "/" not in self.key:
            # A rank's or a Scenario's rules are not the fighter's own, to be muted or stolen.
            return (self.key,)
        if self.sort in ("trait", "item", "note"):
            return (self.key, self.sort)
        leaning = "harmful" if self.is_harmful else "helpful"
        status = ("status",) if self.sort in ("boon", "bane") else ()
        knobs = (knob for modifier in self.modifiers for knob in modifier.changes)
        shifts = self.sort == "modifier" and any(knob in ABILITIES for knob in knobs)
        shift = ("ability-penalty" if self.is_harmful else "ability-bonus",) if shifts else ()
        return (self.key, self.sort, leaning, f"{leaning}-{self.sort}", "effect", *status, *shift)


Count = Literal["all", "chosen"]
