"""Nothing that is drawn in the editor is lost, and nothing is saved over a newer file."""

import pytest

from game.catalog import GAMES
from game.editor.state import Origin
from game.storage import drafts
from tests.ui.test_editor import CORRIDOR, click, own

MAZE = GAMES["maze"]
NEWER = CORRIDOR.format("Castle").replace("S    ", "S   ~")


def kept(ui):
    ui.history()
    return [each.draft for each in drafts.read(MAZE, pytest.fail)]


def draw(ui, x=1):
    click(ui, x, 0.5)
    return ui.scene.state.draft


def choose(ui, label):
    labels = list(ui.scene._answers)
    ui.press(f"answer {labels.index(label)}")


@pytest.fixture(params=["while it is closed", "while it is open"])
def changed(ui, home, request):
    """The file and the draft, once the file has changed under the draft."""
    path = own(home, "Castle") / "Castle.txt"
    ui.pages.edit_file(ui.shell, path)
    mine = draw(ui)
    if request.param == "while it is closed":
        ui.restart()
    path.write_text(NEWER)
    if request.param == "while it is closed":
        ui.pages.edit_file(ui.shell, path)
    ui.keys("ctrl+s")
    assert {"The file as it is now", "Your unsaved changes"} <= set(ui.texts())
    assert path.read_text() == NEWER
    return path, mine


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_the_newer_file_is_taken_and_the_draft_is_kept(ui, changed, key):
    ui.keys(key, "ctrl+s")
    assert changed[0].read_text() == NEWER and kept(ui) == [changed[1]]


def test_the_draft_is_taken_and_the_newer_file_is_kept(ui, changed):
    ui.press("unsaved")
    ui.keys("ctrl+s")
    assert "| S |" in changed[0].read_text() and [d.cells for d in kept(ui)] == ["S~G"]


def test_quitting_leaves_the_choice_to_be_made(ui, changed):
    ui.restart()
    ui.pages.edit_file(ui.shell, changed[0])
    ui.wait()
    assert "Your unsaved changes" in ui.texts()


def test_undo_does_not_reach_a_draft_from_before_and_each_can_be_opened(ui):
    ui.pages.open_editor(ui.shell, MAZE)
    first = draw(ui)
    ui.keys("escape")
    choose(ui, "New…")
    choose(ui, "An empty board")
    second = draw(ui, 2)
    for origin in (None, Origin()):
        ui.restart()
        ui.pages.open_editor(ui.shell, MAZE, origin)
        ui.keys("ctrl+z")
        assert ui.scene.state.draft == (MAZE.editing.blank if origin else second)
    ui.restart()
    assert kept(ui) == [second, first]
    ui.open(ui.pages.MyLevelsScene, MAZE)
    ui.wait()
    ui.press("drafts")
    ui.picture()
    ui.press("delete 0", "answer 0", "draft 0")
    assert ui.scene.state.draft == first and kept(ui) == [first]


def test_two_copies_that_go_on_from_one_draft_each_keep_their_own(ui):
    ui.pages.open_editor(ui.shell, MAZE)
    theirs = draw(ui).with_fields(name="Theirs")
    ui.wait(0.5)
    ui.history()
    drafts.DraftFile("maze", *drafts.read(MAZE, pytest.fail)).keep(theirs)
    ours = draw(ui, 2)
    ui.restart()
    assert sorted(kept(ui), key=lambda draft: draft.name) == [ours, theirs]


def test_a_draft_that_cannot_be_written_is_said_to_be_at_risk_and_is_tried_again(ui, home):
    ui.history()
    (home / "drafts").touch()
    ui.pages.open_editor(ui.shell, MAZE)
    mine = draw(ui)
    ui.wait(1)
    ui.history()
    ui.wait()
    assert "Not saved, and the draft cannot be kept" in ui.texts()
    assert len(ui.app.notices.texts) == 1
    ui.shell.go_to_menu()
    ui.history()
    (home / "drafts").unlink()
    ui.restart()
    assert kept(ui) == [mine]


def test_discarding_goes_back_to_the_file_and_leaves_no_draft(ui, home):
    ui.pages.edit_file(ui.shell, own(home, "A") / "A.txt")
    saved = ui.scene.state.draft
    draw(ui)
    ui.keys("escape")
    choose(ui, "Discard changes…")
    choose(ui, "Discard them")
    assert ui.scene.state.draft == saved
    ui.restart()
    assert kept(ui) == []


def test_a_level_whose_file_is_deleted_is_kept_as_a_draft(ui, home):
    path = own(home, "Castle") / "Castle.txt"
    ui.pages.edit_file(ui.shell, path)
    path.unlink()
    for _look in range(3):
        ui.wait(0.4)
        ui.history()
    assert ui.scene.level_file.save_status == "Not saved"
    ui.restart()
    assert [draft.name for draft in kept(ui)] == ["Castle"]


def test_the_choice_between_versions_shows_the_rules_that_differ(ui, home):
    path = own(home, "Castle") / "Castle.txt"
    ui.pages.edit_file(ui.shell, path)
    draw(ui)
    path.write_text("fog: yes\n" + path.read_text())
    ui.keys("ctrl+s")
    assert {"Castle · 3×1 · fog: yes", "Castle · 3×1 · fog: –"} <= set(ui.texts())
