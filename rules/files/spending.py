"""Carries what a battle has spent, and what it has written in the record, back to its warband's file."""

import secrets
from collections import Counter
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from rules.battle import record
from rules.battle.battle import Battle
from rules.battle.muster import Kadungganan
from rules.battle.table import Table
from rules.effects.entries import Content
from rules.files.folders import write_whole
from rules.files.saves import Sitting
from rules.files.warbands import MOST_HONOR, Spending, Warband, encode_warband, load_warband, saved_warbands
from rules.warband.growth import rise

_BATTLES_REMEMBERED = 30


def with_ids(warband: Warband) -> Warband:
    """Each Kadungganan with an id of its own, which it then has in battle."""
    sheets, kept = list(warband.kadungganan), {sheet.id for sheet in warband.kadungganan}
    kept |= {name for spending in warband.battles for name in spending.enlightened}
    for index, sheet in enumerate(sheets):
        if not sheet.id or sheet.id in (other.id for other in sheets[:index]):
            names = (f"{sheet.discipline}-{number}" if number > 1 else sheet.discipline for number in count(1))
            sheets[index] = replace(sheet, id=next(name for name in names if name not in kept))
            kept.add(sheets[index].id)
    return replace(warband, kadungganan=tuple(sheets))


def march(path: Path, warband: Warband, sitting: Sitting, content: Content) -> bool:
    """Tie a new battle to its warband's file, if that is one of the user's own, and say whether it is.

    The file notes the battle, so a save from another table cannot spend from a warband of the same name here.
    Raises OSError.
    """
    name = next((name for name, own in saved_warbands().items() if own.exists() and own.samefile(path)), "")
    if name:
        spending = Spending(battle=f"b{secrets.token_hex(5)}")
        battles = (*warband.battles, spending)[-_BATTLES_REMEMBERED:]
        write_whole(path, encode_warband(replace(with_ids(warband), battles=battles), content, path))
        sitting.warband_file, sitting.warband_battle = name, spending.battle
    return bool(name)


def _enlightened(battle: Battle) -> list[str]:
    uses = (key.split(" ") for key in battle.tallies.get("battle", ()) if key.startswith("used "))
    own = {fighter.id for fighter in battle.fighters.values() if fighter.role == "kadungganan"}
    return sorted({use[1] for use in uses if use[1] in own and battle.content.action(use[-1]).ultimate})


def settled(warband: Warband, now: Spending) -> Warband:
    """The warband less what a battle has spent since it was last settled, and with what has been undone since."""
    before = next((each for each in warband.battles if each.battle == now.battle), None)
    if before is None:
        return warband
    had, has, enlightened = Counter(before.consumables), Counter(now.consumables), set(now.enlightened)
    if before.final:
        has, enlightened = has | had, enlightened | set(before.enlightened)
    changed = enlightened ^ set(before.enlightened)
    written = before.record | now.record if before.final else now.record
    due = Counter(written)
    due.subtract(before.record)
    if has == had and not changed and not any(due.values()):
        return warband
    now = replace(before, consumables=tuple(has.elements()), enlightened=tuple(sorted(enlightened)), record=written)
    sheets = (
        replace(sheet, enlightenment_spent=sheet.id in enlightened) if sheet.id in changed else sheet
        for sheet in warband.kadungganan
    )
    shared = Counter({name: change for name, change in due.items() if " " not in name})
    return replace(
        warband,
        consumables=tuple((Counter(warband.consumables) - (has - had) + (had - has)).elements()),
        kadungganan=tuple(_marked(sheet, due) for sheet in sheets),
        record=dict(Counter(warband.record) + shared),
        battles=tuple(now if each is before else replace(each, final=True) for each in warband.battles),
    )


def _marked(sheet: Kadungganan, due: Counter[str]) -> Kadungganan:
    legend, honor, gone = (due[record.entry(name, sheet.id)] for name in (record.LEGEND, record.HONOR, record.GONE))
    sheet = rise(sheet, legend) if legend else sheet
    return replace(sheet, honor=max(0, min(MOST_HONOR, sheet.honor + honor)), gone=sheet.gone + gone > 0)


def write_back(table: Table, sitting: Sitting, content: Content) -> None:
    """Bring the warband's file into step with the battle, as often as need be. Raises BadFile and OSError."""
    if path := saved_warbands().get(sitting.warband_file):
        used = Counter(table.history[0].battle.satchel) - Counter(table.battle.satchel)
        now = Spending(
            battle=sitting.warband_battle,
            consumables=tuple(used.elements()),
            enlightened=tuple(_enlightened(table.battle)),
            record=record.changes(table.history[0].battle, table.battle),
        )
        warband = load_warband(path, content)
        if (after := settled(warband, now)) != warband:
            write_whole(path, encode_warband(after, content, path))


def downtime(warband: Warband) -> Warband:
    """Enlightenments come back. Consumables do not: they are bought or found again."""
    return replace(
        warband,
        kadungganan=tuple(replace(sheet, enlightenment_spent=False) for sheet in warband.kadungganan),
        battles=tuple(replace(each, final=True) for each in warband.battles),
    )
