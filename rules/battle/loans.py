"""Borrowing or stealing what another fighter can do, and giving it back."""

from rules.battle.battle import Battle
from rules.battle.conditions import hold
from rules.battle.events import Noted
from rules.battle.fighter import Fighter, Held, Loan
from rules.effects.entries import Technique
from rules.effects.words import Belonging

_CONDITIONS: tuple[Belonging, ...] = ("trait", "item")


def _belongs(battle: Battle, held: Held, what: Belonging) -> bool:
    """Picks and the passive parts of Techniques count as traits."""
    words = battle.content.condition(held.key).words
    inborn = "note" in words and "/" in held.key and held == Held(held.key)
    return what in words or (what == "trait" and inborn)


def _options(battle: Battle, fighter: Fighter) -> list[str]:
    if fighter.role != "kadungganan" or not fighter.kind:
        return []
    return [key for options in battle.content.discipline(fighter.kind).picks.values() for key in options.of]


def belongings(battle: Battle, fighter: Fighter, what: Belonging) -> list[str]:
    """The keys of its conditions or actions of one sort."""
    if what in _CONDITIONS:
        picked = _options(battle, fighter) if what == "trait" else ()
        return [held.key for held in fighter.conditions if held.key in picked or _belongs(battle, held, what)]
    if what == "violence":
        return list(fighter.violences)
    if what == "enlightenment":
        return [fighter.enlightenment] if fighter.enlightenment else []
    return [key for key in fighter.techniques if not battle.content.action(key).ultimate]


def name_of(battle: Battle, what: Belonging, key: str) -> str:
    return (battle.content.condition if what in _CONDITIONS else battle.content.action)(key).name


def _possesses(fighter: Fighter, key: str) -> bool:
    return key in (*fighter.violences, *fighter.techniques) or fighter.held(key) is not None


def _give(battle: Battle, fighter: Fighter, what: Belonging, key: str) -> None:
    if _possesses(fighter, key):
        return
    if what in _CONDITIONS:
        hold(battle, fighter, Held(key))
    elif what == "violence":
        fighter.violences += (key,)
    else:
        fighter.techniques += (key,)


def _strip(battle: Battle, fighter: Fighter, key: str) -> None:
    fighter.violences = tuple(other for other in fighter.violences if other != key)
    fighter.techniques = tuple(other for other in fighter.techniques if other != key)
    fighter.conditions = tuple(held for held in fighter.conditions if held.key != key)
    battle.reindex(fighter)


def borrow(battle: Battle, borrower: Fighter, lender: Fighter, what: Belonging, key: str, steal: bool) -> None:
    taken = steal and _possesses(lender, key)
    borrower.loans += (Loan(key, what, lender.id, taken, is_new=not _possesses(borrower, key)),)
    _give(battle, borrower, what, key)
    if steal:
        _strip(battle, lender, key)
        text = f"{borrower.name} steals {name_of(battle, what, key)} from {lender.name}"
        battle.emit(Noted(text=text, who=borrower.id))
    action = None if what in _CONDITIONS else battle.content.action(key)
    if isinstance(action, Technique) and action.passive:
        borrow(battle, borrower, lender, "trait", action.passive, steal)


def give_back(battle: Battle, borrower: Fighter) -> None:
    loans, borrower.loans = borrower.loans, ()
    for loan in loans:
        if loan.is_new:
            _strip(battle, borrower, loan.key)
        if loan.taken:
            lender = battle[loan.lender]
            _give(battle, lender, loan.what, loan.key)
            battle.emit(Noted(text=f"{lender.name} gets {name_of(battle, loan.what, loan.key)} back", who=lender.id))


def borrowed_actions(fighter: Fighter) -> list[str]:
    return [loan.key for loan in fighter.loans if loan.key in fighter.techniques]
