from functools import partial

import pygame
import pytest

from game.ui.files import FileDialog
from game.ui.screen import Dialog, Message
from game.ui.ui import Button

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
UNDO = (pygame.K_z, CTRL)


class Form(Dialog):
    name, title_held, story, number = "Sam'baha of Niño", "", "One\nTwo and three", "12"

    def body(self, column):
        column.buttons([Button("Comes and goes", self.close if self.title_held else None)])
        column.entry("Name", self.name, partial(setattr, self, "name"))
        column.entry("Title", self.title_held, partial(setattr, self, "title_held"))
        column.entry("Number", self.number, lambda text: setattr(self, "number", "".join(filter(str.isdigit, text))))
        column.page("Story", self.story, partial(setattr, self, "story"), self.close)


@pytest.fixture
def form(player):
    player.app.open(form := Form(player.app))
    player.wait()
    return form


def do(player, *steps):
    for step in steps:
        if isinstance(step, str):
            player.type(step)
        else:
            key, mod = step if isinstance(step, tuple) else (step, 0)
            player.key(key=key, mod=mod)


def before(player, label, index):
    return player.app.ui.find(label).box.lines.place_of(index).center


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (["<b>&"], "<b>&"),
        ([HOME, "Datu  ", END, "!"], "Datu  Sam'baha of Niño!"),
        ([RIGHT, LEFT, pygame.K_BACKSPACE, "n"], "Sam'baha of Nino"),
        ([LEFT, pygame.K_BACKSPACE, pygame.K_DELETE], "am'baha of Niño"),
        ([HOME, (RIGHT, CTRL), ","], "Sam'baha, of Niño"),
        ([END, (LEFT, CTRL), (pygame.K_BACKSPACE, CTRL)], "Sam'baha Niño"),
        ([END, (LEFT, SHIFT), (LEFT, SHIFT), "la"], "Sam'baha of Nila"),
        ([END, (LEFT, CTRL | SHIFT), (pygame.K_x, CTRL), HOME, (pygame.K_v, CTRL)], "NiñoSam'baha of "),
        ([END, (HOME, SHIFT), (pygame.K_c, CTRL), END, (pygame.K_v, CTRL)], "Sam'baha of Niño" * 2),
        ([END, (pygame.K_a, CTRL), pygame.K_DELETE], ""),
        ([*"Tala", UNDO], "Sam'baha of Niño"),
        ([END, *" II", HOME, *"Datu ", UNDO], "Sam'baha of Niño II"),
        ([END, *" II", *[pygame.K_BACKSPACE] * 5, UNDO], "Sam'baha of Niño II"),
        ([END, *" II", UNDO, UNDO, (pygame.K_z, CTRL | SHIFT)], "Sam'baha of Niño II"),
        ([END, "?", UNDO, "!", (pygame.K_y, CTRL)], "Sam'baha of Niño!"),
        (["an\u0303o", LEFT, LEFT, "-"], "a-n\u0303o"),
        ([END, (pygame.K_a, CTRL | pygame.KMOD_ALT), "ą"], "Sam'baha of Niñoą"),
    ],
)
def test_a_box_takes_the_usual_keys(player, form, steps, name):
    do(player, pygame.K_TAB, *steps)
    assert form.name == name


def test_a_click_puts_the_caret_a_drag_selects_and_a_double_click_takes_a_word(player, form):
    player.click(before(player, "Name", 3))
    player.type("+")
    assert form.name == "Sam+'baha of Niño"
    player.drag(before(player, "Name", 9), before(player, "Name", 3))
    player.type("a")
    assert form.name == "Sama of Niño"
    player.send((pygame.MOUSEBUTTONDOWN, {"pos": before(player, "Name", 6), "button": 1, "clicks": 2}))
    player.type("ni")
    assert form.name == "Sama ni Niño"


def test_a_long_line_scrolls_to_its_caret(player, form):
    do(player, pygame.K_TAB, "long " * 100)
    box = player.app.ui.find("Name").rect
    assert [box.collidepoint(before(player, "Name", at)) for at in (0, 500)] == [False, True]
    do(player, HOME)
    assert [box.collidepoint(before(player, "Name", at)) for at in (0, 500)] == [True, False]


def test_typing_goes_on_when_it_brings_a_button_into_use(player, form):
    player.press("Title")
    do(player, *"Datu")
    assert (form.name, form.title_held) == (Form.name, "Datu")


def test_a_refused_letter_leaves_the_caret_where_it_was(player, form):
    player.press("Number")
    do(player, LEFT, "x", "5")
    assert form.number == "152"


def test_lines_are_pasted_into_one_line_as_words(player, form):
    pygame.scrap.put_text("Tala\nof the ford\n")
    do(player, pygame.K_TAB, (pygame.K_v, CTRL))
    assert form.name == "Tala of the ford"


def test_paragraphs_are_edited_by_the_line(player, form):
    player.press("Story")
    do(player, (END, CTRL), HOME, pygame.K_UP, (END, SHIFT), "First", pygame.K_RETURN, pygame.K_DOWN, END, ".")
    assert form.story == "First\n\nTwo and three."
    do(player, (pygame.K_RETURN, CTRL))
    assert player.screen is not form


def test_full_screen_is_reached_from_a_box(player, form):
    do(player, pygame.K_TAB)
    player.key("full-screen", pygame.K_F11)
    assert player.app.settings.full_screen


def test_the_space_that_opens_a_box_is_not_typed_over_its_text(player, form, tmp_path):
    down = (pygame.KEYDOWN, {"scancode": pygame.KSCAN_SPACE, "key": pygame.K_SPACE, "mod": 0, "unicode": " "})
    space = (down, (pygame.TEXTINPUT, {"text": " "}))
    saving = Button("Save as", lambda: player.app.open(FileDialog(player.app, "", tmp_path, [".agung"], id, "Ford")))
    form.buttons = lambda: [saving]
    player.wait()
    do(player, (pygame.K_TAB, SHIFT))
    player.send(*space)
    assert player.screen.name == "Ford"
    do(player, END)
    player.send(*space)
    assert player.screen.name == "Ford "


def test_odd_spaces_and_line_ends_keep_pasted_words_apart(player, form):
    pygame.scrap.put_text("Tala\xa0of\r\nthe\rford\x07")
    do(player, pygame.K_TAB, (pygame.K_v, CTRL), *[pygame.K_TAB] * 3, (pygame.K_a, CTRL), (pygame.K_v, CTRL))
    assert (form.name, form.story) == ("Tala of the ford", "Tala of\nthe\nford")


def test_a_box_says_when_it_has_left_something_out(player, form, drawn):
    notice = "It holds 2,000 characters. The rest is left out."
    pygame.scrap.put_text("a" * 2000)
    do(player, pygame.K_TAB, (pygame.K_v, CTRL))
    assert notice not in drawn
    do(player, "b")
    assert notice in drawn
    drawn.clear()
    do(player, pygame.K_BACKSPACE)
    assert notice not in drawn


def test_a_clipboard_in_latin_1_is_pasted(player, form, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", "Niño".encode("latin-1").decode)
    do(player, pygame.K_TAB, (pygame.K_v, CTRL))
    assert form.name == "Niño"


def test_the_keyboard_returns_to_its_own_widget_though_a_dialog_has_added_another(player, form):
    do(player, pygame.K_TAB)
    player.app.open(Message(player.app, "A title?", "", {"Datu": partial(setattr, form, "title_held", "Datu")}))
    player.key("choose", pygame.K_RETURN)
    assert (form.title_held, player.app.ui.focused.label) == ("Datu", "Name")
