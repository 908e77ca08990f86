"""Hits outside an attack, healing, Block and the like."""

from typing import ClassVar, get_args

from rules.battle.events import Gift, Granted, Noted
from rules.battle.fighter import Fighter
from rules.battle.goals import live_on
from rules.battle.harm import deal_hits, defeat, heal, set_full_hp, set_hp
from rules.battle.triggers import fire
from rules.battle.wholes import whole_of
from rules.effects.scope import ONE, Moment, Number, Resolving, Scope
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed
from rules.effects.wording.grammar import possessive
from rules.effects.wording.writer import Writer
from rules.effects.words import Element, listed

_GIFTS: tuple[Gift, ...] = get_args(Gift)


def _is_spared_with_the_attack(fighter: Fighter, scope: Scope) -> bool:
    """Whoever is immune to an attack is immune to the Hits that its maker adds as it strikes."""
    cast = scope.cast if scope.moment and scope.moment.when == "struck" else None
    return cast is not None and (cast.attack.attacker, cast.target) == (scope.me, fighter) and not cast.pool.most


def _is_past_healing(fighter: Fighter, scope: Scope) -> bool:
    """What a fall sets off comes before the Defeat, and must not undo it by the way."""
    moment = scope.moment
    is_rescued = moment and moment.subject is fighter and moment.when in ("downed", "falling")
    is_falling = not fighter.hp and fighter.id in scope.battle.reeling
    return is_falling and not (is_rescued or whole_of(scope.battle, fighter).is_hardy)


class Hits(Directed):
    """Hits outside an attack, which Protect and banked Defends cancel. Binds `dealt`."""

    word = "hits"
    shorthand = "count"
    true: ClassVar[bool] = False

    count: Number = ONE
    element: Element | None = None

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        words = [word for word in (self.true and "true", self.element) if word]
        by: Fighter | None = scope.me
        if fighter is scope.me and scope.held and scope.held.source != fighter.id:
            # A Bane that hurts its bearer does so for whoever gave it.
            by = scope.battle.fighters.get(scope.held.source or "")
        count = 0 if _is_spared_with_the_attack(fighter, scope) else self.count.of(scope)
        scope.names["dealt"] = yield from deal_hits(scope.battle, fighter, count, by, *words)

    def text(self, writer: Writer) -> str:
        hits = writer.counted(self.count, f"{self.element or ''} {'True ' * self.true}Hit".strip())
        if self.is_on_self:
            return f"suffer {hits}"
        whom = self.whom(writer)
        return f"deal {whom} {hits}" if len(hits) > len(whom) + 10 else f"inflict {hits} on {whom}"


class TrueHits(Hits):
    """Hits that skip every Defend, but not Block."""

    word = "true-hits"
    true = True


class Heal(Directed):
    """Restore HP, up to full. Binds `healed`. Only an answer to its own fall can heal one that is being Defeated."""

    word = "heal"
    shorthand = "amount"

    amount: Number = ONE

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        amount = 0 if _is_past_healing(fighter, scope) else self.amount.of(scope)
        scope.names["healed"] = yield from heal(scope.battle, fighter, amount, scope.me)

    def text(self, writer: Writer) -> str:
        amount = writer.counted(self.amount, "HP")
        return f"heal {amount}" if self.is_on_self else f"heal {self.whom(writer)} for {amount}"


class SetHp(Directed):
    """Change HP outright, past Block and Defends: to `to`, or down by `lose`. `full` changes full HP."""

    word = "set-hp"
    shorthand = "to"

    to: Number | None = None
    lose: Number | None = None
    full: Number | None = None

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        hp = (self.to.of(scope) if self.to else fighter.hp) - (self.lose.of(scope) if self.lose else 0)
        if self.full:
            yield from set_full_hp(scope.battle, fighter, self.full.of(scope), hp, scope.me)
        else:
            yield from set_hp(scope.battle, fighter, hp, scope.me)

    def text(self, writer: Writer) -> str:
        whom = writer.voice.me if self.is_on_self else self.whom(writer)
        parts = []
        for what, amount in (("full HP", self.full), ("HP", self.to)):
            theirs = f"{possessive(whom)} {what}" if whom.count(" ") < 2 else f"the {what} of {whom}"
            if amount:
                value = writer.number(amount)
                rise = value.removeprefix(f"{theirs} + ")
                parts.append(f"set {theirs} to {value}" if rise == value else f"raise {theirs} by {rise}")
        if self.lose:
            lost = writer.counted(self.lose, "HP")
            parts.append(f"lose {lost}" if self.is_on_self else f"take {lost} from {whom}")
        return listed(parts)


class Grant(Directed):
    """Give Block (the higher stays, unless it is `more-block`), banked Defends, Thunderbolt Tokens or Beats."""

    word = "grant"
    reflexive = True

    block: Number | None = None
    more_block: Number | None = None
    defends: Number | None = None
    thunderbolts: Number | None = None
    beats: Number | None = None

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle, turn = scope.battle, scope.battle.turn
        block, more, defends, tokens, beats = (amount.of(scope) if amount else 0 for amount in self.amounts())
        guarded = battle[fighter.soul]
        block = max(0, max(guarded.block, block) + more) - guarded.block
        if (block > 0 or defends > 0) and (yield from fire(battle, Moment("granting", fighter, scope.me))).cancelled:
            block, defends = min(0, block), min(0, defends)
        guarded.block += block
        guarded.defends = max(0, guarded.defends + defends)
        fighter.thunderbolts = max(0, fighter.thunderbolts + tokens)
        if turn and turn.who == fighter.id:
            turn.spent -= beats
        for what, amount in zip(_GIFTS, (block, defends, tokens, beats), strict=True):
            if amount:
                battle.emit(Granted(who=fighter.id, what=what, amount=amount, cause=battle.cause))
        if block > 0 or defends > 0:
            yield from fire(battle, Moment("granted", fighter, scope.me, block))

    def amounts(self) -> tuple[Number | None, ...]:
        return self.block, self.more_block, self.defends, self.thunderbolts, self.beats

    def text(self, writer: Writer) -> str:
        nouns = ("Block", "more Block", "Defend", "Thunderbolt Token", "Beat")
        gifts = listed(
            [writer.counted(amount, noun) for amount, noun in zip(self.amounts(), nouns, strict=True) if amount]
        )
        if gifts.startswith("-"):
            return f"lose {gifts[1:]}" if self.is_on_self else f"take {gifts[1:]} from {self.whom(writer)}"
        return f"gain {gifts}" if self.is_on_self else f"give {gifts} to {self.whom(writer)}"


class Defeat(Directed):
    """Defeat a fighter, or destroy an object, whatever its HP."""

    word = "defeat"
    shorthand = "who"

    for_good: bool = False
    """Whether nothing can bring it back. This also works on one who is already Defeated."""
    absorbs: bool = False
    """Whether each lives on in the one who does it, as far as a goal of Defeating it goes."""
    saying: str = ""
    """What the log says after its name, where it only leaves the field: `is picked up`."""

    def run(self, scope: Scope) -> Resolving[None]:
        for fighter in fighters_in((yield from self.subjects(scope))):
            newly_gone = self.for_good and not (fighter.gone_for_good or fighter.escaped)
            fighter.gone_for_good |= newly_gone
            if self.absorbs:
                live_on(scope.battle, fighter, scope.me)
            yield from defeat(scope.battle, fighter, scope.me, saying=self.saying)
            if newly_gone:
                scope.battle.emit(Noted(text=f"{fighter.name} is gone for good", who=fighter.id))

    def text(self, writer: Writer) -> str:
        return ("fall Defeated" if self.is_on_self else f"Defeat {self.whom(writer)}") + " for good" * self.for_good
