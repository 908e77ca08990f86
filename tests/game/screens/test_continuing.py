from rules.board.squares import parse_square
from rules.files.autosaves import autosaved_battles, saves_in
from rules.files.folders import home


def test_a_battle_that_was_only_just_taken_up_has_an_autosave_to_fall_back_on(duel):
    duel.press("Menu")
    duel.press("Leave the battle")
    for label in ("Continue", "Menu", "Leave the battle"):
        duel.press(label)
    (folder,) = autosaved_battles()
    saves_in(folder)[0].write_bytes(b"torn")
    duel.press("Continue")
    assert "damaged" in duel.screen.text
    duel.press("OK")
    assert duel.screen.session.sitting.title == "Yard"


def test_a_save_in_another_folder_can_be_opened(duel):
    (folder := home("saves") / "campaign").mkdir(parents=True)
    (folder / "yard.agung").write_bytes(duel.screen.session.encoded())
    for label in ("Menu", "Leave the battle", "Saved battles", "Open another file", "campaign/", "yard.agung"):
        duel.press(label)
    assert duel.screen.session.table.battle["raider"].at == parse_square("d3")
