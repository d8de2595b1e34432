import re
from contextlib import closing

import esper

from components.common import Status
from game.catalog import GAMES
from game.core.coaching import Costs
from game.core.jobs import complete
from game.mines.aids import look
from game.storage.attempts import Attempt
from game.storage.db import history, practice, rescue
from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.review import ReviewScene
from tests.helpers import ask
from tests.mines.replays import collection_in
from tests.ui.tour import dealt_drill, do_the_drill, lose_needlessly
from tests.window.desktop import until

MINES = GAMES["mines"]


def stored(ui):
    return ask(
        ui.shell.store, lambda db: (practice.read(db, "mines"), list(history.everything(db)))
    )


def said(ui, words):
    return words in " ".join(ui.texts())


def test_a_first_game_offers_the_course_until_it_is_begun(ui):
    ui.play("mines", seed=1)
    ui.wait()
    ui.press("offer")
    assert isinstance(ui.scene, CourseScene)
    ui.keys("escape", "space")
    assert not ui.page().named("offer")


def test_a_lesson_is_shown_then_done_three_times_and_a_slip_is_tried_again(ui):
    ui.press("ways mines", "learn", "lesson safe")
    dealt_drill(ui)
    assert said(ui, "has all its mines")
    ui.keys("enter")
    drill = dealt_drill(ui)
    flags = {command.cell for command in drill.opening if command.button == "right"}
    mines = (divmod(index, drill.layout.width)[::-1] for index in drill.layout.mined)
    ui.click_cell(*next(cell for cell in mines if cell not in flags))
    assert said(ui, "a mine") and ui.scene.drill is drill and not ui.scene.session.over
    for done in (0, 0, 1, 2):
        assert said(ui, f"{done} of 3 right")
        do_the_drill(ui)
    assert said(ui, "Lesson done")
    record, games = stored(ui)
    assert record.lessons == {"safe"} and not games
    ui.keys("enter")
    assert said(ui, "Lesson 3: Flags on bigger numbers")
    ui.keys("escape")
    assert said(ui, "1 / 20")


def test_a_review_is_one_press_from_the_results_and_its_moment_can_be_tried(ui):
    lose_needlessly(ui)
    ui.press("Review")
    ui.wait(0.5)
    assert isinstance(ui.scene, ReviewScene) and said(ui, "Fatal move") and said(ui, "ticked cell")
    ui.keys("h")
    assert any(text.startswith("Number A ") for text in ui.texts())
    ui.keys("right")
    ui.wait()
    assert said(ui, "Look for a safe cell") and said(ui, "Practise it")
    ui.keys("left")
    ui.wait()
    ui.press("try")
    game = ui.loaded()
    assert game.result == "playing" and game.get(Status).assisted
    ui.press("offer")
    ui.wait(0.5)
    assert isinstance(ui.scene, ReviewScene) and said(ui, "Fatal move")


def test_a_fatal_move_comes_back_as_practice_once_and_then_waits(ui):
    lose_needlessly(ui)
    ui.shell.go_to_menu()
    ui.press("ways mines", "practise")
    ui.wait(0.5)
    assert said(ui, "1 position from your games is due.")
    ui.press("mistakes")
    do_the_drill(ui)
    assert said(ui, "1 of 1 right")
    ui.keys("escape")
    ui.wait(0.5)
    assert said(ui, "Coming back later: 1.") and said(ui, "100%")
    assert len(stored(ui)[1]) == 1


def test_practice_is_carried_out_of_a_damaged_database(ui, tmp_path):
    lose_needlessly(ui)
    ui.shell.store.keep_practice(practice.attempt("mines", "1-1", "", Attempt(1.0, True, 900)))
    ask(ui.shell.store, lambda db: db.execute("VACUUM INTO ?", (str(tmp_path / "copy.db"),)))
    with closing(rescue.rescue(tmp_path / "copy.db").db) as db:
        assert practice.read(db, "mines").skills == {"1-1": [Attempt(1.0, True, 900)]}


def test_enter_costs_no_slip_and_a_slips_cell_is_crossed(ui):
    ui.press("ways mines", "learn", "lesson safe")
    dealt_drill(ui)
    ui.keys("enter")
    drill = dealt_drill(ui)
    ui.keys("enter")
    assert said(ui, drill.task) and "arrows" in ui.app.notices.texts[0]
    flags = {command.cell for command in drill.opening if command.button == "right"}
    mines = (divmod(index, drill.layout.width)[::-1] for index in drill.layout.mined)
    ui.click_cell(*(mine := next(cell for cell in mines if cell not in flags)))
    assert ui.scene.display.aids.step.marks[mine] == "mines/hint_slip"


def test_imported_games_are_not_looked_through_for_ones_own_mistakes(ui, tmp_path):
    ui.app.drop(collection_in(tmp_path / "replays"))
    until(lambda: ui.wait() or said(ui, "Which names are you?"))
    record, games = stored(ui)
    assert len(games) == 1 and not record.unreviewed


def test_the_habits_page_ranks_what_games_cost_and_drills_the_worst(ui):
    for at, ms in enumerate([3000] * 3 + [1000] * 3):
        costs = Costs(100, {"chords": ms, "1-2": 500, "detours": 2000})
        ui.shell.store.keep_practice(practice.cost_rows("mines", at + 0.5, costs))
    ui.press("ways mines", "practise")
    ui.wait(0.5)
    ui.press("habits")
    rows = (
        "Long ways round.* 2.0 s Much the same Chords missed.* 1.0 s Better: it was 3.0 1-2.* 0.5"
    )
    assert re.search(rows, ui.said()) and said(ui, "Drill the worst: Chords missed")
    ui.keys("enter")
    assert dealt_drill(ui).task.startswith("Clear it in")


def test_a_par_is_met_by_its_own_answer_and_missed_by_single_clicks(ui):
    ui.pages.open_practice(ui.shell, MINES, "par")
    drill = dealt_drill(ui)
    mined = {divmod(index, drill.layout.width)[::-1] for index in drill.layout.mined}
    opened = {command.cell for command in drill.opening}
    for cell in set(drill.layout.geometry.cells()) - mined - opened:
        ui.click_cell(*cell)
    assert said(ui, "That took")
    before = complete(look())
    ui.keys(*"h" * (len(drill.answer.steps) - 1))
    assert said(ui, "Now try it.") and complete(look()) != before
    ui.keys("h")
    for count, step in enumerate(drill.answer.steps):
        assert said(ui, f"Clicks so far: {count}." if count else drill.task)
        ((cell, mark),) = step.marks.items()
        ui.click_cell(*cell, "right" if mark == "mines/hint_mine" else "left")
    assert said(ui, "with no slip or help")


def test_a_hidden_timer_is_back_in_the_results(ui):
    ui.set("mines", hide_timer=True)
    lose_needlessly(ui)
    assert "Time" in ui.texts()
    ui.keys("f2")
    ui.loaded()
    assert "Mines" in ui.texts() and "Time" not in ui.texts()


def test_a_click_that_does_nothing_says_why_and_counts_against_a_par(ui):
    ui.pages.open_lesson(ui.shell, MINES, 0)
    dealt_drill(ui)
    assert said(ui, "the 8 outlined cells")
    ui.keys("enter", "enter")
    ui.click_cell(*dealt_drill(ui).opening[0].cell)
    assert said(ui, "open already") and not said(ui, "chord")
    ui.pages.open_practice(ui.shell, MINES, "par")
    ui.click_cell(*dealt_drill(ui).opening[0].cell)
    assert said(ui, "Clicks so far: 1.")


def test_a_hint_can_be_read_backwards(ui):
    ui.play("mines", "intermediate", grade="evil", seed=7, hard_early=True)
    ui.keys("space", "h")
    until(lambda: ui.wait() or said(ui, "Step 1 of"), "the hint")
    ui.keys("h")
    assert said(ui, "Step 2 of")
    ui.keys("shift+h")
    assert said(ui, "Step 1 of")


def test_the_letter_that_a_verdict_speaks_of_is_on_the_board(ui):
    ui.play("mines", "beginner", grade="easy", seed=513080216, start=(4, 4))
    ui.keys("space", "up", "up", "f", "up", "space")
    until(lambda: ui.wait() or said(ui, "Number A had"), "the verdict")
    ui.picture()
    assert [region.letter for region in ui.scene.display.view.frame.regions] == ["A"]


def test_a_drill_is_laid_out_whichever_world_was_entered_last(ui):
    ui.pages.open_lesson(ui.shell, MINES, 0)
    dealt_drill(ui)
    esper.switch_world("default")
    assert ui.page().named("help")
