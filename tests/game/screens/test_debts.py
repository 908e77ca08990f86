import pytest

from game.ledger import LedgerFile
from game.screens.opening import take_up
from rules.battle.hand import SetCondition
from rules.teeth import Debt


def owed(player):
    return [debt.amount for debt in LedgerFile(player.app).ledger.debts]


def change_ledger(player, *debts):
    file = LedgerFile(player.app)
    file.ledger.debts[:] = debts
    file.keep_up()


@pytest.fixture
def spent(duel):
    """Of the 3 that Niño owed Dagna, two have bought her Defends."""
    change_ledger(duel, Debt("Niño", "Dagna", 3))
    for label in ("Menu", "The Crocodile's Teeth", "Debt", *["Spend for a Defend"] * 2, "Close", "Back to the battle"):
        duel.press(label)
    return duel


def test_a_debt_spent_is_logged_and_is_undone_and_redone_with_what_it_bought(spent):
    table, seen = spent.screen.session.table, []
    assert "Dagna spends 1 of Niño's Debt for a Defend" in table.events[-1].text
    for command in ("fit", "undo", "undo", "redo", "redo"):
        spent.key(command)
        seen.append((*owed(spent), table.battle["kawal"].defends))
    assert seen == [(1, 2), (2, 1), (3, 0), (2, 1), (1, 2)]


def test_a_debt_comes_back_after_a_restart_and_after_it_was_struck_out(spent):
    for label in ("Menu", "Leave the battle", "Continue"):
        spent.press(label)
    assert owed(spent) == [1]
    change_ledger(spent)
    spent.key("undo")
    assert LedgerFile(spent.app).ledger.debts == [Debt("Niño", "Dagna", 1)]


def test_undo_gives_back_no_more_than_redo_could_take(spent):
    spent.key("undo")
    change_ledger(spent, Debt("Niño", "Dagna", 0))
    for command in ("redo", "undo"):
        spent.key(command)
        assert owed(spent) == [0]


def test_a_debt_is_removed_only_when_that_is_confirmed(player):
    change_ledger(player, Debt("Niño", "Dagna", 3))
    for label in ("The Crocodile's Teeth", "Debt", "Remove", "Keep it"):
        player.press(label)
    assert owed(player) == [3]
    for label in ("Remove", "Remove it"):
        player.press(label)
    assert owed(player) == []


def test_two_saves_of_one_battle_do_not_both_give_a_debt_back(spent, tmp_path):
    (save := tmp_path / "battle.agung").write_bytes(spent.screen.session.encoded())
    for _ in range(2):
        take_up(spent.app, save)
        spent.key("fit")
        spent.key("undo")
        assert owed(spent) == [2]


def test_a_full_disk_is_told_of_without_getting_in_the_way_of_typing(player, drawn, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr("game.ledger.write_whole", fail)
        for label in ("The Crocodile's Teeth", "Debt", "New Debt", "Who owes"):
            player.press(label)
        for letter in "Niñ":
            player.type(letter)
        assert any("No space left" in text for text in drawn)
    player.type("o")
    assert LedgerFile(player.app).ledger.debts[0].debtor == "Niño"
    assert not player.screen.file.trouble


def test_a_hit_bought_after_the_dice_counts_for_that_blow(awaiting_tokens):
    duel = awaiting_tokens
    change_ledger(duel, Debt("Raider A", "Dagna", 1))
    for label in ("Menu", "The Crocodile's Teeth", "Debt", "Spend for a Hit", "Close", "Back to the battle", "None"):
        duel.press(label)
        duel.wait(20)
    assert duel.screen.session.table.battle["raider"].hp == 4


def test_no_hit_can_be_bought_once_the_damage_is_settled(awaiting_tokens):
    duel, session = awaiting_tokens, awaiting_tokens.screen.session
    change_ledger(duel, Debt("Raider A", "Dagna", 1))
    session.overrule(SetCondition(who="kawal", key="anting-anting/coral-blades", stacks=1))
    session.answer(0)
    duel.until_asked()
    assert session.asking.prompt == "Coral Blades"
    for label in ("Menu", "The Crocodile's Teeth", "Debt"):
        duel.press(label)
    assert duel.app.ui.find("Spend for a Defend")
    assert not duel.app.ui.find("Spend for a Hit")


def test_looking_at_an_older_save_gives_no_debt_back(spent, tmp_path):
    spent.key("undo")
    (save := tmp_path / "battle.agung").write_bytes(spent.screen.session.encoded())
    spent.key("redo")
    take_up(spent.app, save)
    spent.wait(3)
    assert owed(spent) == [1]


def test_a_debt_whose_name_was_tidied_is_still_the_one_given_back(spent):
    change_ledger(spent, Debt("NIÑO ", "dagna", 1))
    spent.key("undo")
    assert owed(spent) == [2]
