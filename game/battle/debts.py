"""Debt spent in a battle. The log says what has been spent, and the ledger is brought into step with the log."""

import secrets
from collections import Counter

from game.ledger import LedgerFile
from rules.battle.hand import Remark
from rules.battle.table import Answer, Table
from rules.files.saves import Sitting
from rules.teeth import Debt

_SPENT = "debts spent"
"""Among a Sitting's extras: for each line of the log that spends a Debt, whose it was and what the ledger calls it."""


def is_named(name: str, typed: str) -> bool:
    return name.strip().casefold() == typed.strip().casefold()


class Debts:
    def __init__(self, table: Table, sitting: Sitting, file: LedgerFile) -> None:
        self._table, self._extras, self.file = table, sitting.extras, file

    def spending(self, debt: Debt, bought: str) -> Remark:
        """For the log, straight after the change that it pays for."""
        text = f"{debt.creditor.strip()} spends 1 of {debt.debtor.strip() or 'someone'}'s Debt for {bought}"
        account = {"debtor": debt.debtor, "creditor": debt.creditor, "id": secrets.token_hex(5)}
        self._extras.setdefault(_SPENT, {}).setdefault(text, account)
        return Remark(text=text)

    def is_spending(self, answer: Answer) -> bool:
        return isinstance(answer.edit, Remark) and answer.edit.text in self._extras.get(_SPENT, ())

    def settle(self) -> None:
        if not (accounts := self._extras.get(_SPENT)):
            return
        edits = (answer.edit for mark in self._table.history for answer in mark.answers)
        logged = Counter(edit.text for edit in edits if isinstance(edit, Remark))
        self.file.keep_up()
        taken = self.file.ledger.taken
        for text, account in accounts.items():
            before = taken.get(account["id"], 0)
            if due := logged[text] - before:
                taken[account["id"]] = before + self._take(account["debtor"], account["creditor"], due)
        self.file.keep_up()

    def _take(self, debtor: str, creditor: str, due: int) -> int:
        """As much as is owed, and returns how much. Less than none is given back, even to a Debt since removed."""
        debts = self.file.ledger.debts
        between = (each for each in debts if is_named(each.debtor, debtor) and is_named(each.creditor, creditor))
        debt = max(between, key=lambda each: each.amount, default=None)
        if debt is None:
            debt = Debt(debtor, creditor, 0)
            debts += [debt] * (due < 0)
        taken = min(due, debt.amount)
        debt.amount -= taken
        return taken
