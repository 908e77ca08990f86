"""Bringing things into play, taking them out of it, and changing what they are."""

from typing import Literal

from msgspec import field

from rules.battle.battle import Battle
from rules.battle.events import Arrived, Left, Noted
from rules.battle.fighter import Fighter
from rules.battle.harm import has_room, nearest_room, room_to_alight, take_out_of_play
from rules.battle.index import hooks_for
from rules.battle.moving import come_back, displace, seat_on
from rules.battle.muster import MOST_FIGHTERS, Recruit, enlist, fit_out, resize, templates_of
from rules.battle.triggers import fire
from rules.battle.ways import anchors, landings
from rules.board.squares import Square
from rules.effects.definitions import Verb
from rules.effects.scope import ONE, Group, Moment, Number, Resolving, Scope
from rules.effects.terms.groups import adjacent_squares
from rules.effects.terms.registry import fighters_in
from rules.effects.verbs.base import Directed, ground_of, pick_square, pick_word
from rules.effects.wording.grammar import bare, clause, indefinite, possessive
from rules.effects.wording.writer import Writer
from rules.effects.words import KindKey, Look, Rank, TemplateKey, listed, titled


class Summon(Verb):
    """Put a summon, an object or a whole enemy on the fighter's side, on a chosen square. Binds `summoned`."""

    word = "summon"
    shorthand = "kind"

    kind: tuple[KindKey, ...]
    """Of several, one is chosen."""
    to: Group | None = None
    """Adjacent squares, where none are given."""
    count: Number = ONE
    most: int | None = None
    """How many of these kinds the fighter can have at once."""
    rank: Rank | None = None
    templates: tuple[TemplateKey, ...] = ()
    size: float | None = None
    hp: Number | None = None
    like: Group | None = None
    """Whose side, look and abilities it takes, where that is not the fighter's."""

    @property
    def reaches_out(self) -> bool:
        return True

    def squares(self, scope: Scope) -> list[Square]:
        return ground_of(self.to.of(scope) if self.to else adjacent_squares(scope, (scope.me,)))

    def hindrance(self, scope: Scope) -> str | None:
        everyone = scope.battle.in_play()
        if (
            self.most is not None
            and sum(each.owner == scope.me.id and each.kind in self.kind for each in everyone) >= self.most
        ):
            return f"no more than {self.most} at a time"
        return None if len(everyone) < MOST_FIGHTERS and self._has_room(scope) else "there is no room"

    def _has_room(self, scope: Scope) -> bool:
        for kind in map(scope.battle.content.kind, self.kind):
            stand_in = Fighter(id="", name="", team=scope.me.team, size=self.size or kind.size, solid=kind.solid)
            if any(has_room(scope.battle, stand_in, square) for square in self.squares(scope)):
                return True
        return False

    def run(self, scope: Scope) -> Resolving[None]:
        battle, me = scope.battle, scope.me
        scope.names["summoned"] = ()
        for _ in range(self.count.of(scope)):
            if self.hindrance(scope):
                return
            kind = (yield from pick_word(scope, self, "Choose what to summon", list(self.kind))) or self.kind[0]
            recruit = Recruit(type=kind, rank=self.rank, templates=self.templates, size=self.size)
            model = next(iter(fighters_in(self.like.of(scope))), me) if self.like else me
            new = enlist(battle, recruit, model.team, me.arc, model)
            new.owner, new.look = me.id, new.look or ({} if new.art else model.look)
            if self.hp:
                new.hp = new.max_hp = max(1, self.hp.of(scope))
            options = [at for at in sorted(anchors(new, self.squares(scope))) if has_room(battle, new, at)]
            if (at := (yield from pick_square(scope, self, f"Place {new.name}", options, new))) is None:
                battle.discharge(new)
                return
            battle.place(new, at)
            battle.emit(Arrived(who=new.id, at=at, cause=battle.cause))
            scope.names["summoned"] += (new,)
            yield from fire(battle, Moment("arrives", new, me))
            if battle.content.kind(kind).double and not me.is_double:
                battle.join(new, me)

    def text(self, writer: Writer) -> str:
        names = [writer.kind(key) for key in self.kind]
        what = listed(names, "or") if len(names) < 7 else f"fighter of one of {len(names)} types"
        what += f" {self.rank.capitalize()}" if self.rank else ""
        what = f"Size {self.size:g} {what}" if self.size else what
        text = f"summon {indefinite(what) if self.count.fixed == 1 else writer.counted(self.count, what)}"
        text += f" with {writer.counted(self.hp, 'HP')}" if self.hp else ""
        text += f" like {writer.group(self.like)}" if self.like else ""
        is_double = writer.content.kind(self.kind[0]).double
        sharing = f", as a second body with {possessive(writer.voice.me)} actions, conditions and HP" * is_double
        is_one = self.count.fixed == 1
        beside = "an adjacent square" if is_one else "adjacent squares"
        squares = writer.group(self.to, "some" if is_one else "plural") if self.to else beside
        return f"{text} on {squares}{sharing}" + f" (at most {self.most} at a time)" * bool(self.most)


class Leave(Directed):
    """Take out of play: until its next Fulmination starts, until a `return`, or for good, having escaped."""

    word = "leave"
    shorthand = "until"
    reflexive = True

    until: Literal["next-start", "return", "escaped"] = "next-start"

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        if fighter.in_play:
            at = fighter.at
            take_out_of_play(scope.battle, fighter)
            fighter.returns, fighter.escaped = self.until == "next-start", self.until == "escaped"
            how: Literal["escaped", "banished"] = "escaped" if fighter.escaped else "banished"
            scope.battle.emit(Left(who=fighter.id, at=at, how=how, cause=scope.battle.cause))
        yield from ()

    def text(self, writer: Writer) -> str:
        if self.until == "escaped":
            return "escape" if self.is_on_self else f"have {self.whom(writer)} escape"
        text = "leave play" if self.is_on_self else f"take {self.whom(writer)} out of play"
        bearer = writer.voice.me if self.is_on_self else "it"
        return f"{text} {writer.lasting('next-start', bearer)}" if self.until == "next-start" else text


class Return(Directed):
    """Bring back into play, where it left or on one of `to`. One who was Defeated comes back with 1 HP; if
    a chasm has only just done it, at its next Fulmination."""

    word = "return"
    shorthand = "who"
    reflexive = True

    to: Group | None = None

    def run(self, scope: Scope) -> Resolving[None]:
        for fighter in fighters_in((yield from self.subjects(scope))):
            if fighter.in_play or fighter.escaped or fighter.gone_for_good:
                continue
            options = landings(scope.battle, fighter, None, set(ground_of(self.to.of(scope)))) if self.to else []
            at = yield from pick_square(scope, self, f"Place {fighter.name}", options, fighter)
            if fighter.defeated:
                fighter.defeated, fighter.hp = False, 1
                if fighter.returns:
                    continue
            come_back(scope.battle, fighter, at)

    def text(self, writer: Writer) -> str:
        text = "return to play" if self.is_on_self else f"return {self.whom(writer)} to play"
        return text + (f" on {writer.group(self.to, 'some')}" if self.to else "")


def _room_to_grow(battle: Battle, fighter: Fighter, at: Square) -> Square | None:
    """For one that has just grown: over the square where it stood, if it can."""
    if not has_room(battle, fighter, at, climbs=True):
        at = min((anchor for anchor in anchors(fighter, [at]) if has_room(battle, fighter, anchor)), default=at)
    return nearest_room(battle, fighter, at)


class Become(Directed):
    """Turn into another `kind` or `rank`, keeping its HP if it can; or change `size` or `phase`. A new `kind` comes
    with its own rank, unless one is given. Nothing grows where there is no room, and a Kadungganan takes no `kind`,
    `rank` or `templates`."""

    word = "become"
    shorthand = "kind"
    reflexive = True

    kind: tuple[KindKey, ...] = ()
    rank: Rank | None = None
    templates: tuple[TemplateKey, ...] = ()
    """Laid over those that it has."""
    size: float | None = None
    phase: int | None = None
    look: Look = field(default_factory=dict)
    """Parts laid over its own."""

    @property
    def refits(self) -> bool:
        return bool(self.kind or self.rank or self.templates)

    def _refit(self, battle: Battle, fighter: Fighter, kind: str | None) -> None:
        hp, old = fighter.hp, battle.content.kind(fighter.kind)
        templates = fighter.templates + self.templates
        ranked = kind or any(each.rank for each in templates_of(battle.content, self.templates))
        rank = self.rank or (None if ranked else fighter.rank)
        size = None if kind and fighter.size == old.size else fighter.size
        fit_out(battle, fighter, Recruit(type=kind or fighter.kind, rank=rank, templates=templates, size=size))
        fighter.hp = min(hp, fighter.max_hp)
        fighter.name = fighter.name.replace(old.name, battle.content.kind(fighter.kind).name)

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle, at, was, bulk = scope.battle, fighter.squares[:1], fighter.name, (fighter.size, fighter.span)
        if self.refits and (fighter.role == "kadungganan" or not fighter.kind):
            battle.emit(Noted(text=f"{was} cannot be made into anything else", who=fighter.id))
            return
        kind = yield from pick_word(scope, self, f"Choose what {was} becomes", list(self.kind))
        battle.place(fighter, None)
        if self.refits:
            self._refit(battle, fighter, kind)
        if self.size:
            resize(fighter, self.size)
        fighter.phase, fighter.look = self.phase or fighter.phase, fighter.look | self.look
        if at:
            room = _room_to_grow(battle, fighter, at[0]) if self.size or kind else at[0]
            if room is None:
                resize(fighter, *bulk)
            battle.place(fighter, at[0] if room is None else room)
        new_name = fighter.name * (fighter.name != was)
        battle.emit(Noted(text=clause(was, *self._changes(new_name)), who=fighter.id, was=was * bool(new_name)))

    def _changes(self, name: str) -> list[str]:
        states = [name] * bool(self.kind and name)
        states += [f"a {self.rank.capitalize()}"] if self.rank else []
        states += map(titled, self.templates)
        states += [f"Size {self.size:g}"] if self.size else []
        changes = [f"becomes {listed(states)}"] * bool(states) + [f"enters Phase {self.phase}"] * bool(self.phase)
        return changes or ["changes shape"]

    def text(self, writer: Writer) -> str:
        kinds = indefinite(listed([writer.kind(key) for key in self.kind], "or"))
        return ("" if self.is_on_self else f"have {self.whom(writer)} ") + listed(list(map(bare, self._changes(kinds))))


class Carry(Directed):
    """Have each share the square of `by` and move with it; with no `by`, step off to the nearest free square."""

    word = "carry"
    shorthand = "who"

    by: Group | None = None

    def affect(self, fighter: Fighter, scope: Scope) -> Resolving[None]:
        battle = scope.battle
        carriers = (
            [each for each in fighters_in(self.by.of(scope)) if each.in_play and not each.rides] if self.by else []
        )
        if fighter.in_play and carriers and carriers[0] is not fighter:
            fighter.rides = carriers[0].id
            displace(battle, fighter, seat_on(battle, carriers[0], fighter, carriers[0].at), "rush")
        elif fighter.in_play and fighter.rides and not self.by:
            fighter.rides = None
            displace(battle, fighter, room_to_alight(battle, fighter) or fighter.at, "rush")
        yield from ()

    def text(self, writer: Writer) -> str:
        whom = self.whom(writer)
        if not self.by:
            return f"{'step off' if self.is_on_self else f'set {whom} down'} onto the nearest free square"
        carrier = writer.group(self.by, "some")
        if self.is_on_self or carrier == writer.voice.me:
            return f"ride {carrier}" if self.is_on_self else f"carry {whom}"
        return f"have {carrier} carry {whom}"


class Interact(Directed):
    """Set off whatever answers being Interacted with; with no one picked, it is an improvised action."""

    word = "interact"

    def hindrance(self, scope: Scope) -> str | None:
        return None

    def run(self, scope: Scope) -> Resolving[None]:
        battle = scope.battle
        things = fighters_in((yield from self.subjects(scope)))
        for thing in things:
            battle.count("battle", f"interacted {thing.id}")
            if not hooks_for(battle, "interacted", thing):
                battle.emit(Noted(text=f"{scope.me.name} Interacts with {thing.name}", who=thing.id))
            yield from fire(battle, Moment("interacted", thing, scope.me))
        if not things:
            battle.emit(Noted(text=f"{scope.me.name} improvises; the table says what comes of it", who=scope.me.id))

    def text(self, writer: Writer) -> str:
        return f"work {self.whom(writer).replace('target', 'object')}, or do anything that the story allows"
