"""The real program, from outside, with real keys and clicks."""

import os
import subprocess

import pytest

from game.formats import share_code
from tests.conftest import start_desktop
from tests.helpers import dealt, route
from tests.window.desktop import LAUNCH, ROOT, Program, until
from tests.window.looking import area_of, cells, keep_plain, shows_results
from tests.window.neighbour import has_clipboard, paste

FLAG_RED = "#ff6473"


def test_the_menu_leads_to_each_game_and_the_pause_menu_quits(launch):
    program = launch(is_plain=False)
    assert (program.title, program.box()[2:]) == ("Gridcade", (1280, 800))
    first = program.picture()
    until(lambda: program.picture() != first, "the cards to play")
    for keys, title in (("Return", "Maze"), ("2", "Minesweeper"), ("ctrl+Tab", "Snake")):
        program.keys(keys)
        until(lambda title=title: program.title == f"{title} — Gridcade", title)
    program.keys("Escape", "shift+Tab", "Return")
    assert program.process.communicate(timeout=20)[0] == ""
    assert program.process.returncode == 0


def test_a_maze_is_won_by_taps_with_no_gap_between_them(launch):
    program = launch("play maze --seed 7")
    moves = route(dealt("maze", seed=7).layout)
    program.keys(*(move.direction.name.title() for move in moves), delay=1)
    assert area_of(shows_results(program, "maze"), "danger") == 0


def win_mines_by_mouse(program, seed):
    layout, pixel = dealt("mines", seed=seed).layout, cells(program, 9, 9)
    left, top, _, _ = program.box()
    safe = [(index % 9, index // 9) for index in range(81) if index not in layout.mined]
    clicks = []
    for cell in (layout.start, *safe):
        x, y = pixel(*cell)
        clicks += ["mousemove", round(left + x), round(top + y), "mousedown", 1, "mouseup", 1]
        clicks += ["sleep", 0.02]  # The window manager holds each click for a moment.
    program.desktop.xdotool(*clicks)
    assert area_of(shows_results(program, "mines"), "danger") == 0


def test_minesweeper_is_won_by_mouse_in_a_tall_window(launch):
    program = launch("play mines --seed 3")
    program.resize(655, 851)
    win_mines_by_mouse(program, 3)


def test_clicks_land_on_the_right_cell_at_a_pixel_ratio_of_one_and_a_half(home):
    desktop = start_desktop(size=(2000, 1300))
    try:
        subprocess.run(["xrdb", "-nocpp"], input=b"Xft.dpi: 144\n", env=desktop.env, check=True)
        keep_plain(home)
        program = Program(desktop, home, "play", "mines", "--seed", 3)
        assert program.box()[2:] == (1920, 1200)
        win_mines_by_mouse(program, 3)
        assert program.quit() == (0, "")
    finally:
        desktop.close()


def test_snake_waits_then_loses_at_the_wall(launch):
    program = launch("play snake --preset hard")
    assert area_of(program.still(), "danger") < 20  # An apple's edge may have a pixel of it.
    program.keys("Up")
    assert area_of(shows_results(program, "snake"), "danger") > 200


def test_a_click_is_a_move_after_a_round_trip_through_fullscreen(launch):
    def identity():
        command = ["xprop", "-id", program.window, "WM_CLASS", "_NET_WM_ICON"]
        return subprocess.check_output(command, env=program.desktop.env)

    program = launch("play mines --seed 3")
    before = identity()
    program.keys("space", "F11")
    until(lambda: program.box()[2:] == program.desktop.size, "fullscreen")
    program.ready()
    program.keys("alt+Return")
    until(lambda: program.box()[2:] == (1280, 800), "the window")
    program.ready()
    assert identity() == before and b'"Gridcade"' in before
    mine = dealt("mines", seed=3).layout.mined[0]
    program.click(*cells(program, 9, 9)(mine % 9, mine // 9), 3)
    until(lambda: area_of(program.picture(), FLAG_RED) > 100, "a flag")


def test_a_code_is_pasted_from_another_program_and_a_copied_one_outlasts_fullscreen(launch):
    program = launch()
    paste(program, b"caf\xe9")
    program.keys("Escape")
    board = dealt("maze", width=2, height=1, seed=1)
    paste(program, share_code.encode(board.spec, board.setup).encode())
    until(lambda: program.title == "Maze — Gridcade", "the maze")
    program.keys("Right")
    shows_results(program, "maze")
    program.keys("c")
    until(lambda: has_clipboard(program), "the copy")
    program.keys("F11")
    until(lambda: program.box()[2:] == program.desktop.size, "fullscreen")
    until(lambda: has_clipboard(program), "the copy again")
    assert program.quit() == (0, "")


@pytest.mark.parametrize("display", ["", ":4071"])
def test_no_display_gets_one_line(libraries, display):
    env = {**os.environ, "DISPLAY": display}
    done = subprocess.run(LAUNCH, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr and "install" in done.stderr


def test_no_opengl_gets_one_line_that_says_what_to_install():
    desktop = start_desktop(server_options=("-extension", "GLX"))
    done = subprocess.run(LAUNCH, cwd=ROOT, env=desktop.env, capture_output=True, text=True)
    desktop.close()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "OpenGL" in done.stderr and "libgl1" in done.stderr
