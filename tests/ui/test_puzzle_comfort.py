"""Undo, restart, hints and leaving, on Maze's levels in the window."""

from components.common import Status
from game.catalog import GAMES
from tests.helpers import figures, mover_cell

MAZE = GAMES["maze"]
NO_PULLING, BEHIND_THE_WALL, MOORING_POST = 105, 55, 108


def level(ui, number):
    ui.shell.play_level(MAZE, number)
    return ui.loaded()


def turns(ui, *keys):
    for key in keys:
        ui.keys(key)
        ui.wait(0.6)
    return figures(ui.game)["steps"]


def test_every_key_for_undo_and_redo_and_a_restart_that_is_not_giving_up(ui):
    level(ui, NO_PULLING)
    assert turns(ui, "up", "right", "down") == 3
    assert turns(ui, "z", "ctrl+z", "backspace") == 0
    assert turns(ui, "y", "ctrl+y", "ctrl+shift+z") == 3
    assert turns(ui, "r") == 0 and turns(ui, "z") == 3
    assert not any("Time" in text or " / " in text for text in ui.texts())
    assert ui.history() == []


def test_each_level_keeps_its_position_even_when_caught_and_after_quitting(ui):
    level(ui, NO_PULLING)
    turns(ui, "up", "right")
    level(ui, BEHIND_THE_WALL)
    turns(ui, "up", "right", "right")
    assert ui.scene.session.over
    ui.play("maze", seed=1)
    ui.restart()
    assert mover_cell(level(ui, NO_PULLING)) == (1, 0) and turns(ui, "z") == 1
    level(ui, BEHIND_THE_WALL)
    assert ui.scene.session.over and ui.history() == []


def test_the_first_hint_is_the_idea_and_is_free_and_the_second_is_paid_for(ui):
    game = level(ui, MOORING_POST)
    turns(ui, "h")
    shown = " ".join(ui.texts())
    assert "cut a slide short" in shown and "costs all but one star" in shown
    turns(ui, "right", "h")
    assert not game.get(Status).assisted
    turns(ui, "h")
    assert game.get(Status).assisted and "Go right." in " ".join(ui.texts())


def test_it_says_when_no_way_out_is_left_but_not_at_once(ui):
    def is_said():
        return any("No way out" in text for text in ui.texts())

    game = level(ui, NO_PULLING)
    turns(ui, "right")
    assert not is_said()
    ui.wait(3)
    assert is_said() and not game.get(Status).assisted
    turns(ui, "z")
    assert not is_said()


def test_the_last_level_leads_to_the_end(ui):
    level(ui, MAZE.campaign.path[-1])
    turns(ui, *({"U": "up", "D": "down", "L": "left", "R": "right"}[c] for c in "DURRLDDLUDDRRUDL"))
    ui.wait(2)
    ui.keys("f2")
    assert "The End" in ui.texts()
