"""The Umalagad's hand, as a tool: pick anything on the battlefield, and change it in the side panel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from game.battle import sheets
from game.battle.scenery import TEAM_COLOUR, shown_conditions
from game.battle.tool import Tool
from game.screens.picker import Picker
from game.ui.column import Column
from game.ui.paint import FOE, GOLD, MUTED
from game.ui.screen import Message
from game.ui.ui import Button, Tip
from game.view.scene import Marks, Pick
from rules.battle import hand
from rules.battle.abilities import beats
from rules.battle.battle import Battle
from rules.battle.choices import Refused
from rules.battle.fighter import Fighter
from rules.battle.fulmination import gambits_of
from rules.battle.hand import AnyEdit
from rules.battle.muster import Recruit
from rules.battle.reach import apart
from rules.board.board import Terrain
from rules.board.squares import Square
from rules.effects.definitions import Condition
from rules.effects.wording.grammar import sentence
from rules.effects.words import Result, Team, titled
from rules.files.giving import conditions_to_give

if TYPE_CHECKING:
    from game.battle.screen import BattleScreen

_PAGES = {"fighter": "Fighter", "ground": "Ground", "battle": "Battle"}
_HINTS = {"fighter": "click a fighter or an object", "ground": "choose what to paint", "battle": "the whole battle"}
_HP_LEAP = 5
_RESULTS: tuple[Result, ...] = get_args(Result)


class Umalagad(Tool):
    name = "umalagad"

    def __init__(self, screen: BattleScreen) -> None:
        super().__init__(screen)
        self.page = "fighter"
        self.chosen = screen.pinned or (self.battle.turn.who if self.battle.turn else "")
        self.brush: tuple[str, Callable[[Square], AnyEdit]] | None = None
        """What a click on a square does, and its name."""
        self.refusal = ""
        self._painted: tuple[object, Square] | None = None
        """Where the pointer and the view were at the last click, and the square that it fell on."""

    @property
    def battle(self) -> Battle:
        return self.session.table.battle

    @property
    def hint(self) -> str:  # type: ignore[override]
        if self.brush:
            return f"The Umalagad: {self.brush[0]}. Click a square"
        return f"The Umalagad: {_HINTS[self.page]}"

    def edit(self, edit: AnyEdit) -> None:
        try:
            self.session.overrule(edit)
            self.refusal = ""
        except Refused as refusal:
            self.refusal = sentence(str(refusal))

    def click(self, pick: Pick) -> None:
        if self.brush and pick.square in self.battle.board:
            self.edit(self.brush[1](self._square_meant(pick)))
            self.brush = self.brush if self.page == "ground" or self.refusal else None
        elif pick.piece:
            self.pick_fighter(pick.piece)

    def _square_meant(self, pick: Pick) -> Square:
        """Ground that is raised or lowered slips from under a pointer that is held still."""
        screen = self.screen
        where = screen.app.ui.mouse, screen.view.to_screen(0, 0, 0), screen.view.to_screen(1, 0, 0)
        if screen.cursor or self.page != "ground" or not self._painted or self._painted[0] != where:
            self._painted = None if screen.cursor else (where, pick.square)
            return pick.square
        return self._painted[1]

    def pick_fighter(self, name: str) -> None:
        self.chosen = name
        self._turn_to("fighter")

    def travelled(self) -> None:
        if self.page == "fighter":
            self._turn_to("fighter")

    def back(self) -> None:
        if self.brush:
            self.brush = None
        else:
            super().back()

    def marks(self) -> Marks:
        return Marks(rings={self.chosen: GOLD} if self.page == "fighter" else {})

    def _turn_to(self, page: str) -> None:
        self.page, self.brush, self.refusal = page, None, ""

    def _button(self, label: str, edit: AnyEdit, tip: str = "", lit: bool = False) -> Button:
        return Button(label, partial(self.edit, edit), Tip(label, tip) if tip else None, lit=lit)

    def _brush(self, label: str, make: Callable[[Square], AnyEdit]) -> Button:
        return Button(
            label, partial(setattr, self, "brush", (label, make)), lit=bool(self.brush and self.brush[0] == label)
        )

    def draw_side(self, column: Column) -> None:
        column.options(_PAGES, self.page, self._turn_to)
        if self.refusal:
            column.text(self.refusal, 13, FOE)
        {"fighter": self._fighter_page, "ground": self._ground_page, "battle": self._battle_page}[self.page](column)

    def _fighter_page(self, column: Column) -> None:
        if fighter := self.battle.fighters.get(self.chosen):
            column.heading(fighter.name, 16, TEAM_COLOUR[fighter.team])
            column.buttons(self._fighter_buttons(fighter), 26)
            self._numbers(column, fighter)
            if fighter.self_running and fighter is self.battle.active and (table := gambits_of(self.battle, fighter)):
                column.label("Choose its Gambit")
                face = self.battle.turn.face if self.battle.turn else None
                sheets.show_gambits(
                    column, self.battle.content, fighter, table, face, lambda face: self.edit(hand.ChooseRow(face=face))
                )
        else:
            column.text("Click a fighter or an object.", 13, MUTED)
        column.label("Bring in")
        additions: list[tuple[str, str, Team]] = [
            ("An enemy", "enemies", "enemy"),
            ("A Companion", "enemies", "kadungganan"),
            ("An object", "field-traits", "neutral"),
        ]
        column.buttons([Button(label, partial(self._add, label, shelf, team)) for label, shelf, team in additions], 26)
        away = (each for each in self.battle.fighters.values() if not each.in_play)
        gone = [each for each in away if each.takes_turns or (each.is_object and not each.owner)]
        column.buttons(
            [Button(each.name, partial(self.pick_fighter, each.id), Tip("Out of play")) for each in gone], 26
        )

    def _fighter_buttons(self, fighter: Fighter) -> list[Button]:
        who = fighter.id
        buttons = [self._brush("Move" if fighter.in_play else "Bring back", lambda at: hand.Place(who=who, at=at))]
        if fighter.in_play or fighter.returns:
            buttons.append(self._button("Remove", hand.Remove(who=who)))
        if fighter.takes_turns and fighter.is_standing:
            buttons.append(self._button("Goes next", hand.SendNext(who=who), lit=self.battle.rhythm.sent == who))
            tip = "Its next action ignores range, sight, hard going, Banes and limits on its uses."
            buttons.append(self._button("Allow anything", hand.Waive(who=who), tip))
        if fighter.takes_turns and fighter.role == "npc":
            buttons.append(
                self._button(
                    "Play its Beats", hand.TakeOver(who=who, played=fighter.self_running), lit=not fighter.self_running
                )
            )
        return [*buttons, Button("Give a condition", partial(self._give, fighter))]

    def _numbers(self, column: Column, fighter: Fighter) -> None:
        def setter(what: str) -> Callable[[int], None]:
            return lambda value: self.edit(hand.SetNumber(who=fighter.id, what=what, value=value))  # type: ignore[arg-type]

        column.stepper("HP", fighter.hp, setter("hp"), most=fighter.max_hp, leap=_HP_LEAP)
        column.stepper("Full HP", fighter.max_hp, setter("max_hp"), least=1, most=999, leap=_HP_LEAP)
        if fighter is self.battle.active:
            column.stepper("Beats", beats(self.battle, fighter), setter("beats"))
        for label, what in (("Thunderbolt Tokens", "thunderbolts"), ("Block", "block"), ("Banked Defends", "defends")):
            column.stepper(label, getattr(fighter, what), setter(what))
        for condition, stacks in shown_conditions(self.battle, fighter):
            column.stepper(condition.name, stacks, partial(self._set_stacks, fighter, condition.key))
            if (held := fighter.held(condition.key)) and self._has_a_giver(condition.key):
                giver = self.battle.fighters.get(held.source or "")
                label = f"Given by {giver.name if giver else 'nobody'}"
                column.button(Button(label, partial(self._pick_giver, fighter, condition), Tip("Choose another")), 24)

    def _has_a_giver(self, key: str) -> bool:
        """Whether it matters who gave it."""
        return "giver" in sheets.card_of_condition(self.battle.content, key).body

    def _likeliest_giver(self, fighter: Fighter) -> str | None:
        """Whoever is Fulminating, if that is its enemy; or else the nearest that is."""
        foes = [each for each in self.battle.in_play() if fighter.opposes(each)]
        near = sorted(foes, key=partial(apart, fighter)) if fighter.in_play else foes
        return next((each.id for each in (self.battle.active, *near) if each in foes), None)

    def _set_stacks(self, fighter: Fighter, key: str, stacks: int) -> None:
        is_inflicted = not fighter.held(key) and self.battle.content.condition(key).is_harmful
        source = self._likeliest_giver(fighter) if is_inflicted else None
        self.edit(hand.SetCondition(who=fighter.id, key=key, stacks=stacks, source=source))

    def _pick_giver(self, fighter: Fighter, condition: Condition) -> None:
        def chosen(giver: str) -> None:
            stacks = fighter.stacks(condition.key)
            self.edit(hand.SetCondition(who=fighter.id, key=condition.key, stacks=stacks, source=giver))

        options = {each.id: each.name for each in self.battle.in_play() if not each.is_object}
        self.screen.app.open(Picker(self.screen.app, f"Who gave {fighter.name} {condition.name}?", options, chosen))

    def _give(self, fighter: Fighter) -> None:
        library = self.session.library
        options = {each.key: each.name for each in conditions_to_give(library, self.battle)}
        give = lambda key: self._set_stacks(fighter, key, fighter.stacks(key) + 1)  # noqa: E731
        self.screen.app.open(
            Picker(
                self.screen.app,
                f"Give {fighter.name} a condition",
                options,
                give,
                partial(sheets.condition_tip, library),
            )
        )

    def _add(self, label: str, shelf: str, team: Team) -> None:
        def chosen(key: str) -> None:
            recruit = Recruit(type=key, rank="companion" if team == "kadungganan" else None)
            self.brush = (f"Add {titled(key)}", lambda at: hand.Add(recruit=recruit, team=team, at=at))

        from game.screens.encounter import TypePicker

        app, options = self.screen.app, {key: titled(key) for key in self.session.library.names(shelf)}
        pictured = shelf == "enemies" and self.session.library is app.library
        app.open(TypePicker(app, chosen) if pictured else Picker(app, label, options, chosen))

    def _ground_page(self, column: Column) -> None:
        def painter(terrain: Terrain) -> Button:
            brush = self._brush(titled(terrain), lambda at: hand.Paint(at=at, terrain=terrain))
            return brush._replace(tip=partial(sheets.condition_tip, self.battle.content, terrain))

        column.label("Height")
        up, down = (lambda at: hand.Elevate(at=at, by=1)), (lambda at: hand.Elevate(at=at, by=-1))
        column.buttons([self._brush("Raise", up), self._brush("Lower", down)], 26)
        column.label("Terrain: a click adds it, or takes it off")
        column.buttons(list(map(painter, get_args(Terrain))), 26)

    def _battle_page(self, column: Column) -> None:
        battle, sitting = self.battle, self.session.sitting
        column.label("Weather")
        weathers = self.session.library.names("weather")
        column.buttons(
            [
                self._button(
                    titled(key),
                    hand.SetWeather(weather=key),
                    str(sheets.card_of_condition(battle.content, key)),
                    key == battle.weather,
                )
                for key in weathers
            ],
            26,
        )
        column.label("Enemies")
        tip = Tip(
            "Wait for my word",
            "Each enemy stops once its Gambit is rolled, so that you can choose its row or take it over.",
        )
        column.button(Button("Wait for my word", self._switch_waiting, tip, lit=sitting.holds_enemies), 26)
        scenario = battle.scenario
        goals = [goal.declared for goal in scenario.every_goal if goal.declared] if scenario else []
        if goals:
            column.label("Declare it done")
            column.buttons([self._button(goal, hand.Declare(goal=goal), goal) for goal in goals], 26)
        column.label("End the battle")
        if scenario:
            last = scenario.last_strike
            column.stepper("Last Strike", last, self._set_last_strike, max(1, battle.rhythm.strike), last + 1)
        column.buttons([Button(result.capitalize(), partial(self._end, result)) for result in _RESULTS], 26)

    def _switch_waiting(self) -> None:
        self.session.sitting.holds_enemies = not self.session.sitting.holds_enemies
        self.session.save()

    def _set_last_strike(self, strike: int) -> None:
        self.edit(hand.SetLastStrike(strike=strike))

    def _end(self, result: Result) -> None:
        def end() -> None:
            self.edit(hand.EndBattle(result=result))
            super(Umalagad, self).back()

        self.screen.app.open(
            Message(
                self.screen.app, f"End in {result}?", "Undo can take it back.", {"End the battle": end, "Play on": None}
            )
        )
