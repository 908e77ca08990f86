"""An attack, and how each of its Casts is put together from all that bears on it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from rules.battle.abilities import ability
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.harm import is_immune
from rules.battle.hooks import changes, has, total
from rules.battle.index import bearing_on
from rules.battle.pool import ATTACK_DIE, DEFENSE_DIE, NO_MOST, Outcome, Pool
from rules.battle.reach import Gaze, Thing, flanks, has_height_on, is_adjacent
from rules.effects.definitions import Modifier
from rules.effects.scope import Scope
from rules.effects.words import Ability, Element, Might, Reach

_COMBO_BREAKER = (0, -2, -3)
_NO_DICE = Pool(0, 0)
_ROLLED_WITH: dict[Might, Ability] = {"bravery": "brv", "faith": "fth"}
_GUARDED_BY: dict[Might, tuple[Ability, ...]] = {"bravery": ("pos",), "faith": ("res",), "both": ("pos", "res")}

Tweak = tuple[str, str, Any]
"""A name for the table to read, a knob or switch, and its value."""


class Attack(Struct, eq=False):
    attacker: Fighter
    reach: Reach
    element: Element
    might: Might
    name: str
    switches: frozenset[str] = frozenset()
    riders: tuple[Modifier, ...] = ()
    tweaks: list[Tweak] = field(default_factory=list)
    """What triggers have added to every Cast."""
    range: int = 0
    origin: Thing | None = None
    reaches: Callable[[Thing], bool] = lambda _: True
    """Whether something, where it now is, is in the range or the area that was aimed."""
    earlier: int = 0
    """How many attacks came before it in the attacker's Fulmination."""
    is_violence: bool = False
    """Whether it is part of an Inflict Violence."""
    targets: list[Fighter] = field(default_factory=list)
    casts: list[Cast] = field(default_factory=list)

    @property
    def words(self) -> tuple[str, ...]:
        mights = ("bravery", "faith", "both") if self.might == "both" else (self.might,)
        return ("attack", self.reach, self.element, *mights, *["violence"] * self.is_violence)

    def cast_against(self, target: Thing) -> Cast | None:
        return next((cast for cast in reversed(self.casts) if cast.target is target), None)


class Cast(Struct, eq=False):
    attack: Attack
    target: Fighter | None
    """None for a wall."""
    tweaks: list[Tweak] = field(default_factory=list)
    pool: Pool = _NO_DICE
    reasons: list[str] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)
    guard_faces: list[int] = field(default_factory=list)
    turned_hits: int = 0
    turned_defends: int = 0
    """Misses that Thunderbolt Tokens and the like have turned."""
    left: int = 0
    damage: int = 0
    hp_lost: int = 0

    @property
    def rolled_hits(self) -> int:
        return sum(map(self.pool.hits_from, self.faces)) + self.turned_hits

    @property
    def rolled_defends(self) -> int:
        return sum(map(self.pool.defends_from, self.guard_faces)) + self.turned_defends

    @property
    def as_it_lies(self) -> Outcome:
        return self.pool.settle(self.rolled_hits, self.rolled_defends)

    @property
    def misses(self) -> int:
        return sum(face < self.pool.hit_on for face in self.faces) - self.turned_hits

    @property
    def failed_guards(self) -> int:
        return sum(face < self.pool.defend_on for face in self.guard_faces) - self.turned_defends


class _Reckoning:
    """Adds a Cast up, and notes the reason for each part."""

    def __init__(self, scope: Scope, cast: Cast) -> None:
        self.battle: Battle = scope.battle
        self.attack, self.attacker, self.target = cast.attack, cast.attack.attacker, cast.target
        self.origin = self.attacker if self.attack.origin is None else self.attack.origin
        targets = (cast.target,) if cast.target else ()
        self.about = replace(scope, targets=targets, attack=self.attack, cast=cast, actor=self.attacker)
        self.reasons: list[str] = []
        self.own: dict[str, list[tuple[str, Any]]] = {}
        for label, name, value in (*self._riders(), *self.attack.tweaks, *cast.tweaks):
            self.own.setdefault(name, []).append((label, value))
        self.hooked = {*self.own, *bearing_on(self.battle, self.attacker)}
        self.hooked.update(bearing_on(self.battle, cast.target) if cast.target else ())

    def _riders(self) -> list[Tweak]:
        name = self.attack.name
        tweaks: list[Tweak] = [(name, switch, True) for switch in sorted(self.attack.switches)]
        for rider in self.attack.riders:
            tweaks += tweaks_of(rider, name, self.about)
        return tweaks

    def offence(self, name: str) -> list[tuple[str, Any]]:
        if name not in self.hooked:
            return []
        return self.own.get(name, []) + changes(name, self.attacker, self.about, self.target)

    def defence(self, name: str) -> list[tuple[str, Any]]:
        if name not in self.hooked:
            return []
        return self.own.get(name, []) + (changes(name, self.target, self.about) if self.target else [])

    def add(self, parts: list[tuple[str, Any]], unit: str) -> int:
        if not parts:
            return 0
        self.reasons += [f"{label} {value:+}{unit}" for label, value in parts if value]
        return sum(value for _, value in parts)

    def least(self, parts: list[tuple[str, Any]], default: int, phrase: str) -> int:
        if not parts:
            return default
        self.reasons += [f"{label}: {phrase.format(value)}" for label, value in parts]
        return min([default, *(value for _, value in parts)])

    def flag(self, parts: list[tuple[str, Any]], phrase: str) -> bool:
        if parts:
            self.reasons.append(f"{parts[0][0]}: {phrase}")
        return bool(parts)

    def measure(self, fighter: Fighter, name: Ability) -> tuple[int, str]:
        """An ability, and the same in words with what has changed it."""
        causes: list[str] = []
        value = ability(self.battle, fighter, name, self.about, causes)
        return value, f"{value} ({' and '.join(causes)})" if causes else str(value)

    def teeth(self) -> int:
        attack, teeth = self.attack, 0
        for might, name in _ROLLED_WITH.items():
            if attack.might in (might, "both"):
                value, words = self.measure(self.attacker, name)
                self.reasons.append(f"{might.capitalize()} {words}")
                teeth += value
        parts = [("Vantage", 1)] if self.has_vantage() else []
        if attack.earlier and not self.offence("no-combo-breaker"):
            shifts = [0, *(value for _, value in self.offence("combo-breaker"))]
            eased = max(shifts) + min(shifts)
            parts.append(("Combo Breaker", _COMBO_BREAKER[min(attack.earlier, 2)] + eased))
        parts += self.offence("attack-teeth")
        if self.offence("no-lost-teeth"):
            parts = [(label, value) for label, value in parts if value > 0]
        return max(1, teeth + self.add(parts, "d"))

    def has_vantage(self) -> bool:
        if self.attack.reach == "area" or not self.target or self.offence("no-vantage"):
            return False
        return bool(self.offence("vantage")) or has_height_on(self.battle, self.origin, self.target)

    def guard(self) -> int:
        if not self.target or self.target.is_object:
            return 0
        might = self.attack.might
        if self.defence("pos-against-faith" if might == "faith" else "res-against-bravery"):
            might = "both"
        names = _GUARDED_BY[might]
        value, words, name = max((*self.measure(self.target, name), name) for name in names)
        self.reasons.append(f"against {name.upper()} {words}")
        return max(0, value + self.add(self.defence("defense-teeth"), "d to defend"))

    def is_sharp(self) -> bool:
        parts = self.offence("sharpness")
        melee = self.attack.reach == "melee" and self.target and not self.offence("no-flanking")
        if melee and self.target and flanks(self.battle, self.attacker, self.target):
            parts = [("Flanking", True), *parts]
        return self.flag(parts, "Sharpness")

    def is_dull(self) -> bool:
        parts, target = self.offence("dullness"), self.target
        if target and self.attack.reach != "area":
            if self.attack.reach == "ranged" and is_adjacent(self.battle, self.origin, target):
                parts = [("Too near", True), *parts]
            if not self.offence("ignores-cover"):
                parts = parts + self.defence("cover")
                if not parts and Gaze(self.battle, self.attacker, self.origin, self.about).finds_covered(target):
                    parts = [("Cover", True)]
        return self.flag([] if parts and self.offence("no-dullness") else parts, "Dullness")

    def hit_on(self) -> int:
        sharp, dull = self.is_sharp(), self.is_dull()
        face = self.least(self.offence("hit-on"), 6 - sharp, "Hits on {}+") + dull
        floors = self.offence("hit-only-on")
        self.least(floors, 0, "Hits only on {}+")
        return max([face, *(value for _, value in floors)])

    def extra_hits(self) -> int:
        element = self.attack.element
        is_weak = self.defence(f"vulnerable-to-{element}") and not self.defence("no-vulnerability")
        weak = [(f"{element.capitalize()} vulnerability", 1)] if is_weak else []
        return self.add(weak + self.offence("hits"), " Hit")

    def extra_defends(self) -> int:
        element = self.attack.element
        hardened = self.defence(f"conditioned-to-{element}") and not self.defence("no-conditioning")
        parts = [(f"{element.capitalize()} conditioning", 1)] if hardened else []
        return self.add(parts + self.defence("protection") + self.defence("defends"), " Defend")

    def most(self) -> int:
        immune = self.target and is_immune(self.battle, self.target, self.about, self.attack.words)
        if immune or "immune" in self.own or self.offence("harmless"):
            self.reasons.append("Immune")
            return 0
        return self.least(self.offence("most-hits"), NO_MOST, "at most {} Hit")

    def pool(self) -> Pool:
        skewering = [("Skewering", -1)] if self.offence("skewering") else []
        lost_defends = skewering + [(label, -count) for label, count in self.defence("lost-defends")]
        lost_hits = [(label, -count) for label, count in self.offence("lost-hits")]
        all_true = self.flag(self.offence("only-true-hits"), "True Hits")
        banked = [("Banked", self.target.defends)] if self.target else []
        double_on = self.least(self.offence("double-on"), ATTACK_DIE, "two Hits on {}+")
        return Pool(
            teeth=self.teeth(),
            guard=self.guard(),
            hit_on=self.hit_on(),
            double_on=ATTACK_DIE + 1 if self.flag(self.offence("no-doubles"), "a 10 is one Hit") else double_on,
            defend_on=self.least(self.defence("defend-on"), 6, "Defends on {}+"),
            double_defend_on=self.least(self.defence("double-defend-on"), DEFENSE_DIE + 1, "two Defends on {}+"),
            reroll_up_to=max([0, *(value for _, value in self.offence("reroll-up-to"))]),
            explode_on=self.least(self.offence("explode-on"), ATTACK_DIE + 1, "another Tooth for each {}+"),
            rolls_twice=self.flag(self.offence("rolls-twice"), "the better of two rolls"),
            lost_hits=-self.add(lost_hits, " rolled Hit"),
            lost_defends=-self.add(lost_defends, " rolled Defend"),
            extra_hits=self.extra_hits(),
            extra_defends=self.extra_defends(),
            banked=self.add(banked, " Defend"),
            true_hits=NO_MOST if all_true else self.add(self.offence("true-hits"), " made True"),
            least=self.add(self.offence("least-hits"), " Hit at least"),
            most=self.most(),
            overwhelming=not self.offence("bare-attack") and self.flag(self.offence("overwhelming"), "Overwhelming"),
        )


def tweaks_of(modifier: Modifier, label: str, scope: Scope) -> list[Tweak]:
    if modifier.if_ and not modifier.if_.of(scope):
        return []
    knobs = [(label, knob, formula.of(scope)) for knob, formula in modifier.changes.items()]
    return knobs + [(label, switch, True) for switch in modifier.grants]


def reckon(scope: Scope, cast: Cast) -> Cast:
    """Fill in a Cast's pool and the reasons for it."""
    reckoning = _Reckoning(scope, cast)
    cast.pool, cast.reasons = reckoning.pool(), reckoning.reasons
    return cast


def first_cast(scope: Scope, attack: Attack, target: Fighter) -> Cast:
    """The Cast as it stands before anyone reacts to it."""
    attack.targets = attack.targets or [target]
    return reckon(scope, Cast(attack, target))


def carries(scope: Scope, switch: str, cast: Cast | None = None) -> bool:
    """Whether the attack in scope has a switch such as `skewering`, from any source."""
    cast = cast or scope.cast
    if cast is None:
        assert scope.attack
        cast = Cast(scope.attack, next(iter(scope.attack.targets), None))
    reckoning = _Reckoning(scope, cast)
    worked_out = {
        "sharpness": reckoning.is_sharp,
        "dullness": reckoning.is_dull,
        "vantage": reckoning.has_vantage,
    }
    return worked_out[switch]() if switch in worked_out else bool(reckoning.offence(switch))


def reach_of(scope: Scope, printed: int, borrowed: bool = False) -> int:
    """A printed range with its bonuses and penalties, which never take it below 1."""
    about = replace(scope, actor=scope.me)
    if has(scope.battle, scope.me, "endless-range", about):
        return NO_MOST
    knobs = ("range", "origin-range") if borrowed else ("range",)
    return max(1, printed + sum(total(scope.battle, scope.me, knob, about) for knob in knobs))
