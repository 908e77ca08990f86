import os

from rules.files.autosaves import ENDED_KEPT, KEPT, Autosaver, Label, autosaved_battles, label_of, saves_in


def played(result="", carries_on=None, closed=True, at=None):
    autosaver = Autosaver()
    autosaver.carries_on = carries_on
    autosaver.save(b"a battle", Label("Ford", 2, result))
    autosaver.close() if closed else autosaver.wait()
    if at:
        os.utime(autosaver.folder, (at, at))
    return autosaver.folder


def test_only_the_oldest_of_the_battles_that_ended_are_pruned():
    unfinished, still_open, unlabelled = played(at=1), played("victory", closed=False, at=2), played("defeat", at=3)
    (unlabelled / "label.json").write_text("{")
    ended = [played("victory", at=10 + number) for number in range(ENDED_KEPT + 2)]
    assert set(autosaved_battles()) == {unfinished, still_open, unlabelled, *ended[2:]}


def test_a_battle_that_is_taken_up_again_keeps_one_folder():
    again = played(carries_on=played())
    assert autosaved_battles() == [again]
    assert label_of(again) == Label("Ford", 2, closed=True)


def test_a_battle_that_another_copy_may_have_open_is_left_alone():
    first = played(closed=False)
    assert {played(carries_on=first), first} == set(autosaved_battles())


def test_the_old_folder_stays_if_the_new_one_cannot_be_written(tmp_path):
    first, autosaver = played(), Autosaver()
    (tmp_path / "file").write_text("")
    autosaver.carries_on, autosaver.folder = first, tmp_path / "file" / "saves"
    autosaver.save(b"a battle", Label("Ford", 3))
    autosaver.close()
    assert autosaved_battles() == [first]


def test_an_old_autosave_that_cannot_be_removed_is_no_trouble():
    autosaver = Autosaver()
    (autosaver.folder / "00000000.agung").mkdir(parents=True)
    for _ in range(KEPT + 1):
        autosaver.save(b"a battle")
    autosaver.wait()
    assert (autosaver.trouble, len(saves_in(autosaver.folder))) == ("", KEPT + 1)
