import pygame
import pytest
from msgspec.structs import replace

from game.battle.screen import BattleScreen
from game.ui import paint
from game.view.plan import Plan
from game.view.view import View
from rules.battle.goals import Goal
from rules.battle.muster import Recruit
from rules.board.squares import name_of, parse_square, rectangle
from rules.files.autosaves import autosaved_battles
from rules.files.folders import home
from rules.files.library import shipped
from rules.files.maps import Map, find_map, size_of
from rules.files.pictures import Picture
from rules.files.staging import load_map, read_map
from tools.editor.document import Document
from tools.editor.drafts import drafts
from tools.editor.edits import level_at
from tools.editor.forms import open_form
from tools.editor.frame import clear_of
from tools.editor.generator import generate
from tools.editor.kit import TOOLS
from tools.editor.land import blank as level_ground


def names(squares):
    return sorted(map(name_of, squares))


def box(one, other):
    return tuple(rectangle(parse_square(one), parse_square(other)))


def test_a_map_is_built_saved_reopened_and_playtested_by_mouse_and_keys(blank):
    maker = blank
    maker.stroke("c3", "f3")
    maker.press("Terrain")
    maker.press("Line")
    maker.stroke("a8", "p8")
    maker.press("Objects")
    maker.stroke("k10")
    maker.press("Fighters")
    maker.press("Witch")
    maker.stroke("k3")
    maker.press("Zones")
    maker.stroke("g14", "j15")
    maker.tap("T")
    maker.press("Walls")
    maker.press("Box")
    maker.stroke("m11", "n11")
    maker.fill_in("Map name", "No: the ford")
    maker.press("Briefing")
    maker.type("Hold it.")
    maker.key(key=pygame.K_HOME)
    maker.type("Cross. ")
    maker.press("Done")
    maker.press("Weather")
    maker.press("Light Rain")
    maker.press("Add objective")
    maker.press("Witch, k3")
    maker.press("Done")
    made = maker.map
    assert (made.name, made.briefing, made.weather) == ("No: the ford", "Cross. Hold it.", "light-rain")
    assert (made.terrain, made.zones) == ({"water": box("a8", "p8")}, {"kadungganan": box("g14", "j15")})
    assert (len(made.walls), names([made.objects[0].at]), sum(map(sum, made.elevation))) == (6, ["k10"], 18)
    assert made.objectives == (Goal(defeat=(made.enemies[0].id,)),)

    maker.chord(pygame.K_s)
    maker.press("Save")
    maker.settle()
    (path,) = home("maps").iterdir()
    assert (path.name, load_map(path)) == ("no-the-ford.yaml", made)
    maker.chord(pygame.K_o)
    maker.press(path.name)
    assert maker.editor.document.history == [made]

    maker.press("Sculpt")
    maker.stroke("b12")
    history = list(maker.editor.document.history)
    maker.tap("P")
    maker.press("Begin the battle")
    assert isinstance(maker.screen, BattleScreen)
    maker.until_asked()
    maker.press("Menu")
    maker.press("Leave the battle")
    assert maker.screen.document.history == history
    assert not autosaved_battles()


def test_the_result_shows_before_the_click_and_changes_nothing(blank):
    blank.point(blank.at("h8"))
    assert level_at(blank.editor.previewed.map, parse_square("h8")) == 1
    assert len(blank.editor.document.history) == 1


def test_a_new_tool_shows_its_result_where_the_last_stroke_ended(blank):
    blank.stroke("h8")
    assert blank.editor.previewed.map is blank.map
    blank.key("action-3")
    assert "water" in blank.editor.previewed.map.terrain


def test_no_preview_is_left_standing_after_a_playtest(blank):
    blank.press("Objects")
    blank.point(blank.at("h8"))
    blank.tap("P")
    blank.key("back")
    assert blank.screen.previewed.map == blank.map


def test_a_drag_stays_on_its_squares_while_the_ground_rises(blank):
    blank.press("Set")
    for _ in range(5):
        blank.press("Height +1")
    blank.tap("LEFTBRACKET")
    blank.tap("LEFTBRACKET")
    blank.stroke("h8", "h7", "g7", "g6", "f6")
    raised = [square for square, level in blank.editor.board.ground.items() if level]
    assert names(raised) == ["f6", "g6", "g7", "h7", "h8"]
    blank.chord(pygame.K_z)
    assert not any(map(any, blank.map.elevation))


def test_the_keyboard_alone_paints_with_symmetry_and_sets_walls(blank):
    blank.key("action-3")
    blank.tap("Y")
    for command in ("cursor-left", "cursor-left", "choose-more", "cursor-left", "choose-more"):
        blank.key(command)
    assert names(blank.map.terrain["water"]) == ["g9", "h9", "i9", "j9"]
    blank.key("action-5")
    blank.tap("R")
    blank.key("choose")
    assert [(name_of(wall.at), wall.side) for wall in blank.map.walls] == [("g9", "east"), ("i9", "east")]


def test_a_selection_is_moved_copied_turned_and_pasted(blank):
    blank.tap("T")
    blank.press("Terrain")
    blank.stroke("b2", "d2")
    blank.press("Select")
    blank.stroke("b2", "d2")
    blank.stroke("c2", "c5")
    assert names(blank.map.terrain["water"]) == ["b5", "c5", "d5"]
    blank.chord(pygame.K_c)
    blank.chord(pygame.K_v)
    blank.tap("R")
    blank.stroke("k8")
    assert names(blank.map.terrain["water"]) == ["b5", "c5", "d5", "k7", "k8", "k9"]


def test_the_eyedropper_takes_up_what_is_on_a_square(maker):
    maker.edit(Document.open(find_map("river-ford"), shipped()))
    maker.tap("T")
    maker.press("Pick")
    maker.stroke(name_of(maker.map.enemies[0].at))
    assert (maker.editor.kit.tool, maker.editor.kit.recruit.type) == ("fighters", maker.map.enemies[0].type)


def test_a_warning_goes_to_its_square(blank):
    blank.press("Zones")
    blank.stroke("a1", "b2")
    blank.press("Fighters")
    blank.stroke("d3")
    for _ in range(7):
        blank.key("zoom-in")
    blank.press("Advice")
    blank.settle()
    assert not blank.editor.view.area.collidepoint(blank.at("d3"))
    blank.press("An enemy starts 2 squares from the Kadungganan's zone; keep them 6 apart.")
    assert blank.editor.view.area.collidepoint(blank.at("d3"))


def test_resizing_first_says_what_it_drops(blank):
    blank.press("Objects")
    blank.stroke("a5")
    blank.press("File")
    blank.press("Resize")
    blank.press("West -1")
    assert (blank.screen.map.objects, len(blank.map.objects)) == ((), 1)
    blank.press("Resize it")
    assert size_of(blank.map) == (15, 16)


def test_quitting_asks_about_unsaved_work(blank):
    blank.stroke("h8")
    blank.send((pygame.QUIT, {}))
    blank.press("Cancel")
    blank.send((pygame.QUIT, {}))
    blank.press("Discard")
    assert (blank.app.screens, drafts()) == ([], [])


def test_work_is_recovered_after_a_kill(blank):
    for name in ("h8", "c3", "m12"):
        blank.stroke(name)
    blank.chord(pygame.K_z)
    blank.settle()
    blank.editor.document.wait()
    made, history = blank.map, blank.editor.document.history
    blank.app.screens.pop()
    blank.wait()
    blank.press("Level editor")
    blank.press("Recover it")
    assert (blank.screen.document.map, blank.screen.document.history) == (made, history)
    assert blank.screen.document.unsaved


@pytest.mark.parametrize(("kind", "steps"), [("witch", 3), ("of-a-lost-pack", 1)])
def test_a_recovered_history_keeps_its_pictures_and_goes_if_it_names_what_is_gone(maker, kind, steps):
    first = Map(elevation=((0, 0),), enemies=(Recruit(type=kind),), picture=Picture(file="a.png", contents=b"a"))
    document = Document(first)
    document.change(replace(first, enemies=(), picture=Picture(file="b.png", contents=b"b")))
    document.change(replace(document.map, name="Last"))
    document.close()
    assert Document.recover(drafts()[0], shipped()).history == document.history[-steps:]


def test_a_file_that_another_program_changed_is_not_overwritten_unasked(maker, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("elevation: 0 0 0\n")
    maker.edit(Document.open(path, shipped()))
    maker.fill_in("Map name", "Mine")
    path.write_text("elevation: 1 1 1\n")
    maker.chord(pygame.K_s)
    assert path.read_text() == "elevation: 1 1 1\n"
    maker.press("Overwrite it")
    maker.settle()
    assert path.read_text() == "name: Mine\nelevation: 0 0 0\n"


def test_a_shipped_map_is_saved_among_the_users_own(maker):
    path = find_map("river-ford")
    maker.edit(Document.open(path, shipped()))
    with pytest.raises(PermissionError):
        maker.editor.document.save(path).result()
    maker.chord(pygame.K_s)
    maker.press("Save")
    maker.settle()
    assert (home("maps") / path.name).read_bytes() == path.read_bytes()


def test_a_map_that_cannot_be_played_says_why(blank):
    blank.press("Scenario")
    blank.press("Capture")
    blank.tap("P")
    assert "needs a zone named 'capture'" in blank.screen.text


def test_the_lab_runs_in_the_background_and_can_be_cancelled(maker):
    maker.edit(Document.open(find_map("river-ford"), shipped()))
    maker.press("Lab")
    maker.press("Simulate")
    run = maker.editor.lab.run
    while not run.tally.results and run.running:
        run.thread.join(0.1)
    maker.wait()
    maker.press("Cancel")
    run.thread.join()
    maker.press("Walk")
    assert 0 < run.tally.results.total() < 200
    assert maker.editor.lab.marks(maker.editor.board).tints.keys() <= run.tally.walked.keys()


@pytest.mark.parametrize(("kind", "suffix"), [("Top-down PNG", ".png"), ("PDF to play on", ".pdf")])
def test_exports_are_written(blank, kind, suffix):
    for label in ("File", "Export a picture or PDF", kind, "Export", "Save"):
        blank.press(label)
    blank.settle()
    assert [path.suffix for path in home("maps").iterdir()] == [suffix]


@pytest.mark.parametrize("kind", [View, Plan])
def test_a_view_mended_stroke_by_stroke_looks_like_a_fresh_one(maker, kind):
    maker.edit(Document(replace(generate("fort", 1, (14, 14), shipped()), weather="clear")))
    if kind is Plan:
        maker.tap("T")
    for tool, path in (("Sculpt", "a1 e6"), ("Terrain", "c9 n9"), ("Walls", "e11 h13"), ("Fields", "b3 b8")):
        maker.press(tool)
        maker.stroke(*path.split())
    mended, scene = maker.editor.view, maker.editor.solid_scene()
    mended._time, fresh, pictures = 0, kind(mended.area), []
    for view in (mended, fresh):
        view.fit(scene.board, clear_of(mended.area, maker.app.ui))
        view.draw(surface := pygame.Surface(mended.area.bottomright), scene)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_fighter_is_dragged_by_its_head(blank):
    blank.press("Fighters")
    blank.stroke("h8")
    blank.drag(*((x, y - blank.editor.view.square_width // 2) for x, y in map(blank.at, ("h8", "k8"))))
    assert names(enemy.at for enemy in blank.map.enemies) == ["k8"]


def test_a_ground_picture_stays_in_place_through_a_resize_and_goes_with_a_saved_copy(maker, tmp_path):
    pygame.image.save(pygame.Surface((40, 20)), tmp_path / "ground.png")
    (tmp_path / "mine.yaml").write_text("elevation: |\n  0 0 0 0\n  0 0 0 0\npicture: ground.png\n")
    maker.edit(Document.open(tmp_path / "mine.yaml", shipped()))
    for label in ("Top-down", "File", "Resize", "West +1", "Resize it"):
        maker.press(label)
    maker.editor.document.save(tmp_path / "other" / "copy.yaml").result()
    picture = load_map(tmp_path / "other" / "copy.yaml").picture
    assert (picture.square, picture.left, picture.contents) == (10, -10, maker.map.picture.contents)


@pytest.mark.parametrize("entry", ["Import from Tiled or a VTT", "Export to Tiled", "Ground picture"])
def test_the_file_menu_leads_to_the_converter(blank, entry):
    blank.press("File")
    blank.press(entry)
    assert blank.screen is not blank.editor
    assert blank.sees("Cancel")


def test_a_box_too_large_to_preview_is_painted_when_it_is_let_go(maker):
    maker.edit(Document(level_ground(40, 40)))
    maker.press("Terrain")
    maker.press("Box")
    maker.point(maker.at("a1"))
    maker.send((pygame.MOUSEBUTTONDOWN, {"pos": maker.at("a1"), "button": pygame.BUTTON_LEFT}))
    for corner, previewed in (("c3", {"water": box("a1", "c3")}), ("an40", {})):
        maker.point(maker.at(corner))
        assert maker.editor.previewed.map.terrain == previewed
    maker.send((pygame.MOUSEBUTTONUP, {"pos": maker.at("an40"), "button": pygame.BUTTON_LEFT}))
    assert maker.map.terrain == {"water": box("a1", "an40")}


def test_a_map_that_came_without_its_picture_opens_to_be_mended(maker, tmp_path):
    (path := tmp_path / "inn.yaml").write_text("elevation: 0 0\npicture: inn.png\n")
    maker.edit(Document.open(path, shipped()))
    maker.settle()
    assert "inn.png could not be read" in maker.editor.advice.answer.notes[0].text
    for label in ("File", "Ground picture", "Remove it"):
        maker.press(label)
    assert maker.map.picture is None


def test_import_begins_in_the_folder_that_export_wrote_to(maker, tmp_path):
    (path := tmp_path / "inn.yaml").write_text("elevation: 0 1\n")
    maker.edit(Document.open(path, shipped()))
    for label in ("File", "Export to Tiled", "XML (.tmx)", "Save"):
        maker.press(label)
    maker.key("back")
    for label in ("File", "Import from Tiled or a VTT", "inn.tmx"):
        maker.press(label)
    assert (maker.editor.document.path, maker.map.elevation) == (None, ((0, 1),))


def test_reopening_the_map_in_hand_and_saving_first_shows_what_was_saved(maker, tmp_path):
    (path := tmp_path / "mine.yaml").write_text("elevation: 0 0 0\n")
    maker.edit(Document.open(path, shipped()))
    maker.fill_in("Map name", "Mine")
    maker.editor.filing.open_file(path)
    maker.wait()
    maker.press("Save")
    maker.settle()
    assert maker.map.name == "Mine"
    assert not maker.editor.document.changed_on_disk()


def test_a_selection_is_not_turned_onto_a_fighter_and_says_so_when_dragged_onto_one(blank):
    blank.tap("T")
    blank.press("Fighters")
    blank.stroke("c4")
    blank.press("Select")
    blank.stroke("b3", "d3")
    blank.tap("R")
    assert names(enemy.at for enemy in blank.map.enemies) == ["c4"]
    assert "would cover a fighter" in blank.editor.saying
    blank.stroke("c3", "c4")
    assert blank.editor.saying == "This replaces what stood on c4."


def selected_bar_beside_water(maker):
    maker.tap("T")
    maker.press("Terrain")
    maker.stroke("c2")
    maker.stroke("b3")
    maker.press("Select")
    maker.stroke("b3", "d3")
    return maker


def test_a_selection_turned_twice_leaves_the_ground_outside_it_as_it_was(blank):
    maker = selected_bar_beside_water(blank)
    maker.tap("R")
    maker.tap("R")
    assert names(maker.map.terrain["water"]) == ["c2", "d3"]


def test_a_selection_dragged_on_uncovers_what_it_lay_on(blank):
    maker = selected_bar_beside_water(blank)
    maker.stroke("c3", "c2")
    assert names(maker.map.terrain["water"]) == ["b2"]
    maker.stroke("c2", "c6")
    assert names(maker.map.terrain["water"]) == ["b6", "c2"]


def test_undo_and_redo_take_the_selection_along(blank):
    maker = selected_bar_beside_water(blank)
    maker.stroke("c3", "c6")
    maker.chord(pygame.K_z)
    assert names(maker.editor.kit.selection) == ["b3", "c3", "d3"]
    maker.chord(pygame.K_y)
    assert names(maker.editor.kit.selection) == ["b6", "c6", "d6"]


def test_a_new_loss_is_an_enemy_reaching_a_zone_and_has_no_reward(maker):
    maker.edit(Document(read_map(b"{elevation: 0 0 0, zones: {gate: a1}}", "gate", shipped())))
    open_form(maker.editor, "losses", None)
    maker.wait()
    maker.press("Gate")
    assert not maker.sees("Reward")
    maker.press("Done")
    assert maker.map.losses == (Goal(reach="gate", who="enemy"),)


def test_goals_follow_an_id_that_is_changed(maker):
    text = b"{elevation: 0 0 0, objects: [{kind: gong, id: old, at: b1}], objectives: [{destroy: old}]}"
    maker.edit(Document(read_map(text, "gong", shipped())))
    open_form(maker.editor, "objects", 0)
    maker.wait()
    maker.fill_in("Id", "new")
    maker.press("Done")
    assert maker.map.objectives[0].destroy == ("new",)


def test_the_status_bar_gives_the_squares_own_height_and_not_the_previews(blank, monkeypatch):
    texts, real = [], blank.app.ui.text
    monkeypatch.setattr(
        blank.app.ui, "text", lambda text, *rest, **more: texts.append(text) or real(text, *rest, **more)
    )
    blank.press("Sculpt")
    blank.point(blank.at("h8"))
    blank.wait()
    assert blank.editor.hand.outcome().map != blank.map
    assert {text for text in texts if text.startswith("h8:")} == {"h8:  height 0, grass"}


def test_no_label_is_cut_short_in_the_largest_text(blank, monkeypatch):
    cut, words = set(), paint.words

    def watched(text, size, colour, bold=False, width=None):
        cut.update([text] * (width is not None and paint.width_of(text, size, bold) > width))
        return words(text, size, colour, bold, width)

    monkeypatch.setattr(paint, "words", watched)
    blank.app.settings.text_size = 200
    for tool in TOOLS:
        blank.editor.kit.take(tool)
        blank.wait()
    assert not cut


def test_a_save_that_closes_the_editor_asks_for_no_more_advice(maker, tmp_path):
    maker.edit(document := Document(level_ground(8, 8)))
    app, editor, document.path = maker.app, maker.editor, tmp_path / "left.yaml"
    editor.set("name", "Changed since the last advice")
    editor.filing.save(editor.filing.leave)
    document.wait()
    app.frame(0.1, [])
    assert editor not in app.screens
    assert document.path.exists()
