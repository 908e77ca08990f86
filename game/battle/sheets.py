"""What the side panel says about a card, a fighter, a square or a forecast."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.battle.forecast import Forecast
from game.battle.glossary import KEYWORDS
from game.battle.odds_chart import show_odds
from game.battle.scenery import TEAM_COLOUR, UNSHOWN, icon_of, shown_conditions
from game.tidying import kept
from game.ui.column import Column
from game.ui.paint import CREAM, DIM, GOLD, GOOD, HOVERED, INK, MUTED, RAISED, VIOLET, paragraph
from game.ui.ui import Glossary, Spot, Tip
from rules.battle.abilities import ability
from rules.battle.actions import STRIDE
from rules.battle.auras import lent_to
from rules.battle.battle import Battle
from rules.battle.fighter import Fighter
from rules.battle.fulmination import gambits_of, spelled_out
from rules.battle.story import Tone
from rules.board.squares import SIDES, Square, name_of, side_between
from rules.effects.cards import Card, action_card, condition_card
from rules.effects.definitions import Condition, Step
from rules.effects.entries import Content, Gambits, Technique
from rules.effects.verbs.attacks import Use
from rules.effects.words import ABILITIES, LASTING, counted, listed
from rules.files.saves import Sitting

TONES: dict[Tone, str] = {
    "heading": GOLD,
    "turn": GOLD,
    "action": CREAM,
    "harm": "#f59a7c",
    "help": GOOD,
    "quiet": MUTED,
}


@kept(1024)
def card_of_action(content: Content, key: str) -> Card:
    return action_card(content, content.action(key))


@kept(1024)
def card_of_condition(content: Content, key: str) -> Card:
    return condition_card(content, content.condition(key))


def tip_of(card: Card, title: str = "", warning: str = "") -> Tip:
    parts = (card.body, *card.upgrades.values(), *(f"{name}: {text}" for name, text in card.terms.items()))
    return Tip(title or card.title, "\n".join(filter(None, parts)), warning)


def show_card(column: Column, card: Card, glossary: Glossary, note: str = "", taken: tuple[str, ...] = ()) -> None:
    column.heading(card.title, 17)
    if note:
        column.text(note, 12, MUTED)
    column.text(card.body, 14, glossary=glossary)
    for name, text in card.upgrades.items():
        column.gap(4)
        column.text(text, 13, CREAM if name in taken else MUTED, bold=name in taken, glossary=glossary)
    for name, text in card.terms.items():
        column.gap(4)
        column.text(f"{name}: {text}", 12, MUTED, glossary=glossary)


def show_forecast(column: Column, forecast: Forecast, glossary: Glossary) -> None:
    if forecast.odds and forecast.remarks:
        for line in forecast.remarks:
            column.text(line.text, 13, TONES[line.tone])
        column.gap(4)
    if forecast.odds:
        after = column.ui.px(19) * sum(column.lines_in(line.text, 13) for line in forecast.lines)
        show_odds(column, forecast.odds, glossary, column.room - after)
    if forecast.lines and not forecast.odds:
        column.heading("If you do", 15)
    for line in forecast.lines:
        column.text(line.text, 13, TONES[line.tone])


def show_chips(column: Column, chips: list[tuple[str, str, str, Callable[[], Tip]]]) -> None:
    """Each is an icon, a name, a colour and its tip."""
    ui, left, row = column.ui, 0, None
    for name, text, colour, tip in chips:
        width = min(column.width, ui.measure(text, 12) + ui.px(14 + 17 * bool(name)))
        if row is None or left + width > row.right:
            row = column.row(21, 3)
            left = row.x
        rect = Rect(left, row.y, width, row.h)
        ui.plate(rect, HOVERED if ui.add(Spot(rect, tip=tip)) else RAISED, radius=10)
        if name:
            ui.icon(name, 13, colour, midleft=(rect.x + ui.px(6), rect.centery))
        ui.text(text, 12, colour, width=width - ui.px(10), midright=(rect.right - ui.px(7), rect.centery - 1))
        left += width + ui.px(4)


def card_used_by(content: Content, steps: tuple[Step, ...]) -> Card | None:
    """Where all that they do is to use another action."""
    if len(steps) == 1 and isinstance(verb := steps[0].verb, Use):
        with suppress(LookupError):
            return card_of_action(content, verb.action)
    return None


def condition_tip(content: Content, key: str) -> Tip:
    return tip_of(card_of_condition(content, key))


def _held_tip(battle: Battle, fighter: Fighter, key: str) -> Tip:
    """With the upgrades that go with it, who gave it, and how long it lasts where its card does not say."""
    content, parts, notes = battle.content, [], []
    for held in fighter.conditions:
        each, giver = content.condition(held.key), battle.fighters.get(held.source or "", fighter)
        if held.key == key:
            notes += [f"Given by {giver.name}."] * (giver is not fighter)
            notes += [f"Lasts {LASTING[held.lasts]}."] * (held.lasts != each.duration)
        elif each.part_of == key and each.sort in UNSHOWN and (each.note or each.modifiers or each.triggers):
            parts.append(card_of_condition(content, held.key).body)
    tip = condition_tip(content, key)
    return tip._replace(body="\n".join(filter(None, (tip.body, *parts, " ".join(dict.fromkeys(notes))))))


@kept(4)
def _lent(battle: Battle, name: str) -> list[tuple[Condition, str]]:
    lent = ((battle.content.condition(key), cause) for key, cause in lent_to(battle, battle[name]).items())
    shown = ((each, cause) for each, cause in lent if each.sort == "item" or each.sort not in UNSHOWN)
    return [(each, cause) for each, cause in shown if not battle[name].held(each.key)]


def _lent_tip(content: Content, key: str, cause: str) -> Tip:
    tip = condition_tip(content, key)
    return tip._replace(body=f"{tip.body}\nFor as long as {cause} grants it.".strip())


def state_chips(battle: Battle, fighter: Fighter) -> list[tuple[str, str, str, Callable[[], Tip]]]:
    chips: list[tuple[str, str, str, Callable[[], Tip]]] = []
    for name, count, noun in (
        ("block", fighter.block, "Block"),
        ("defend", fighter.defends, "Defend"),
        ("thunderbolt", fighter.thunderbolts, "Thunderbolt Token"),
    ):
        if count:
            chips.append((name, f"{noun.split()[0]} {count}", GOLD, partial(Tip, f"{noun}: {count}", KEYWORDS[noun])))
    for each, stacks in shown_conditions(battle, fighter):
        times = "x" * each.name[-1:].isdigit()
        text = each.name + f" {times}{stacks}" * (stacks > 1 or each.duration == "stacks")
        chips.append(
            (icon_of(each), text, VIOLET if each.is_harmful else GOOD, partial(_held_tip, battle, fighter, each.key))
        )
    for each, cause in _lent(battle, fighter.id):
        tip = partial(_lent_tip, battle.content, each.key, cause)
        chips.append((icon_of(each), each.name, VIOLET if each.is_harmful else GOOD, tip))
    return chips


def health_of(fighter: Fighter) -> str:
    if fighter.is_object:
        return f"{fighter.hp} / {fighter.max_hp} Durability"
    state = (
        "Defeated" if fighter.defeated else "Critical" if fighter.is_critical else "Staggered" * fighter.is_staggered
    )
    return f"{fighter.hp} / {fighter.max_hp} HP" + f" · {state}" * bool(state)


def calling_of(battle: Battle, fighter: Fighter) -> str:
    if fighter.role == "kadungganan" and fighter.kind:
        return " · ".join(filter(None, (battle.content.discipline(fighter.kind).name, fighter.player)))
    parts = [fighter.style.capitalize() if fighter.role == "npc" else fighter.role.capitalize()]
    parts += [f"Belongs to {battle[fighter.owner].name}"] if fighter.owner in battle.fighters else []
    parts += [f"Carried by {battle[fighter.rides].name}"] if fighter.rides in battle.fighters else []
    parts += [fighter.rank.capitalize()] * (fighter.rank != "standard")
    parts += [battle.content.template(key).name for key in fighter.templates]
    return " · ".join(parts + [f"Size {fighter.size:g}".replace("0.5", "1/2")] * (fighter.size != 1))


def _row_tip(content: Content, title: str, steps: list[list[str]]) -> Tip:
    keys = dict.fromkeys(key for step in steps for key in step if key != STRIDE)
    return Tip(title, "\n".join(f"{card.title}: {card}" for card in map(partial(card_of_action, content), keys)))


def show_gambits(
    column: Column,
    content: Content,
    fighter: Fighter,
    table: Gambits,
    face: int | None = None,
    choose: Callable[[int], object] | None = None,
) -> None:
    ui = column.ui
    for (low, high), steps in table.rows.items():
        keys = [spelled_out(fighter, step) for step in steps]
        text = ", ".join(" or ".join(content.action(key).name for key in step) for step in keys)
        lit = face is not None and low <= face <= high
        row = column.take(ui.px(7) + paragraph(text, ui.px(13), CREAM, column.width - ui.px(80)).surface.get_height())
        column.gap(3)
        tip = partial(_row_tip, content, text, keys)
        hot = ui.add(Spot(row, f"Row {low}", partial(choose, low) if choose else None, tip))
        ui.plate(row, GOLD if lit else HOVERED if hot else "#2b2339", radius=5)
        ui.text(
            f"{low}-{high}" if high > low else str(low),
            13,
            INK if lit else GOLD,
            True,
            midleft=(row.x + ui.px(6), row.centery),
        )
        ui.text(
            f"{(high - low + 1) / table.die:.0%}", 11, INK if lit else DIM, midright=(row.right - ui.px(5), row.centery)
        )
        clip = ui.surface.get_clip()
        ui.surface.set_clip(clip.clip(row))
        Column(ui, row.x + ui.px(46), row.y + ui.px(3), row.w - ui.px(80)).text(text, 13, INK if lit else CREAM)
        ui.surface.set_clip(clip)


@kept(4)
def _abilities(battle: Battle, name: str) -> str:
    """A battle that is shown is a snapshot, and in a crowd its auras are too slow to weigh every frame."""
    return " · ".join(f"{each.upper()} {ability(battle, battle[name], each)}" for each in ABILITIES)


def _traits(content: Content, fighter: Fighter) -> list[Condition]:
    """With its items, and what its Techniques give it at all times."""
    known = map(content.action, filter(None, (*fighter.techniques, fighter.enlightenment)))
    passives = {each.passive for each in known if isinstance(each, Technique)}
    conditions = (content.condition(held.key) for held in fighter.conditions)
    return [each for each in conditions if each.sort in ("trait", "item") or each.key in passives]


def show_fighter(
    column: Column,
    battle: Battle,
    fighter: Fighter,
    glossary: Glossary,
    choose_row: Callable[[int], object] | None = None,
) -> None:
    content = battle.content
    ui, health = column.ui, health_of(fighter)
    if ui.measure(fighter.name, 17, True) + ui.measure(health) + ui.px(8) <= column.width:
        column.pair(fighter.name, health, 17, right_colour=TEAM_COLOUR[fighter.team], bold=True)
    else:
        column.heading(fighter.name, 17, CREAM)
        column.text(health, 14, TEAM_COLOUR[fighter.team])
    column.text(calling_of(battle, fighter), 12, MUTED)
    if not fighter.is_object:
        column.text(_abilities(battle, fighter.id), 12, glossary=glossary)
    column.gap(4)
    traits = _traits(content, fighter)
    named = (
        []
        if fighter.is_object
        else [("", each.name, CREAM, partial(condition_tip, content, each.key)) for each in traits]
    )
    show_chips(column, [*state_chips(battle, fighter), *named])
    for trait in traits if fighter.is_object else ():
        column.text(str(card_of_condition(content, trait.key)), 13, glossary=glossary)
    if table := gambits_of(battle, fighter):
        active = battle.turn if battle.active is fighter else None
        column.label(f"Gambits ({table.die}-sided die)" + f": {table.name}" * bool(table.name))
        show_gambits(column, content, fighter, table, active.face if active else None, choose_row if active else None)


def show_square(column: Column, battle: Battle, square: Square, glossary: Glossary) -> None:
    board, content = battle.board, battle.content
    column.pair(name_of(square), f"Elevation {board.top(square):+}".replace("+0", "0"), 15, GOLD, bold=True)
    field = [battle.fields[square].key] if square in battle.fields else []
    for key in (*sorted(board.terrain_at(square)), *field):
        card = card_of_condition(content, key)
        column.text(f"{card.title}: {card}", 12, glossary=glossary)
    notes = [f"A block {counted(board.blocks[square], 'level')} high."] if square in board.blocks else []
    if field and (maker := battle.fighters.get(battle.fields[square].source or "")):
        notes.append(f"Laid by {maker.name}.")
    for kind, standing in (("wall", board.walls), ("ladder", board.ladders)):
        sides = [
            f"{name} (Durability {standing[side]})"
            for name, way in SIDES.items()
            if (side := side_between(square, square + way)) in standing
        ]
        notes += [f"A {kind} to the {listed(sides)}."] if sides else []
    notes += ["Under a roof: no lightning, and storms do not slow."] * (square in board.roofs)
    notes += ["Lit: no cover from the night."] * (square in board.lit)
    for note in notes:
        column.text(note, 12, MUTED)


@kept(2)
def objectives_tip(battle: Battle) -> Tip:
    scenario = battle.scenario
    assert scenario
    lines = [f"{'Met' if each.met else 'To do'}: {each.text}" for each in scenario.standings(battle)]
    for goal, standing in zip(
        scenario.sub_objectives, scenario.standings(battle, scenario.sub_objectives), strict=True
    ):
        lines.append(
            f"{'Met' if standing.met else 'Optional'}: {standing.text}"
            + f" (reward: {goal.reward})" * bool(goal.reward)
        )
    lines += [f"Lost if: {each.text}" for each in scenario.standings(battle, scenario.losses)]
    lines += [f"Reinforcements to come: {count}"] if (count := len(scenario.to_come(battle))) else []
    return Tip(
        scenario.name or "Objectives", "\n".join([*lines, f"The battle ends with Strike {scenario.last_strike}."])
    )


def show_briefing(column: Column, sitting: Sitting, battle: Battle) -> None:
    column.heading(sitting.title, 17)
    if sitting.briefing:
        column.text(sitting.briefing, 13)
    if battle.scenario:
        column.label("Objectives")
        column.text(objectives_tip(battle).body, 13, MUTED)
