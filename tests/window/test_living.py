"""The real program through what happens to a window: resizing, losing focus, faults."""

import json
import sys
import time

from tests.helpers import dealt, route
from tests.window.desktop import until
from tests.window.looking import area_of, cells

FLAG_RED = "#ff6473"
COVER = "#425a85"


def last_game(gridcade):
    return json.loads(until(lambda: gridcade("history --json").out.splitlines())[-1])


def test_flags_and_counter_agree_after_resizing_and_zooming(launch, gridcade):
    program, mines = launch("play mines --seed 3"), dealt("mines", seed=3).layout.mined

    def flag(index):
        program.click(*cells(program, 9, 9)(index % 9, index // 9), 3)

    def counter():
        return program.still().crop((60, 150, 240, 220))

    program.keys("space")
    flag(mines[0])
    flag(mines[1])
    two_flags, red = counter(), area_of(program.still(), FLAG_RED)
    program.resize(900, 700)
    program.keys("plus", "plus", "ctrl+Left", "minus", "minus", "minus")
    flag(mines[1])
    flag(mines[2])
    program.resize(1280, 800)
    assert (counter(), area_of(program.still(), FLAG_RED)) == (two_flags, red)
    flag(mines[3])
    assert counter() != two_flags


def test_minimising_hides_the_puzzle_and_stops_the_clock(launch, gridcade):
    program = launch("play mines --seed 3")
    window, began = program.window, time.monotonic()
    program.keys("space")
    program.desktop.xdotool("windowminimize", "--sync", window)
    time.sleep(1.5)
    program.desktop.xdotool("windowactivate", "--sync", window)
    assert area_of(program.still(), COVER) == 0
    program.keys("f")
    until(lambda: area_of(program.picture(), COVER))
    program.keys("F2", "F2")
    game = last_game(gridcade)
    assert game["right"] == 0 and game["time_ms"] < (time.monotonic() - began - 1.4) * 1000


def test_a_key_let_go_in_another_window_still_works_and_snake_waits(launch, gridcade):
    program = launch("play snake --speed 2")
    window = program.window
    program.desktop.xdotool("keydown", "Up")
    other = launch()
    program.desktop.xdotool("keyup", "Up")
    assert other.quit() == (0, "")
    program.desktop.xdotool("windowactivate", "--sync", window)
    paused = program.still()
    program.keys("Up")
    assert program.still() != paused


def test_a_maze_is_won_with_keys_rebound_by_hand_in_chinese(launch, gridcade, home):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nup = "I"\nleft = "j"\ndown = ["k"]\nright = "l"\n')
    program = launch("play maze --seed 7 --lang zh_CN --mute")
    letters = {"UP": "i", "LEFT": "j", "DOWN": "k", "RIGHT": "l"}
    program.keys("Down", *(letters[m.direction.name] for m in route(dealt("maze", seed=7).layout)))
    game = last_game(gridcade)
    assert (game["result"], game["steps"], program.title) == (
        "won",
        game["shortest"],
        "迷宫 — Gridcade",
    )


def test_an_unexpected_exception_saves_the_game_and_names_a_log(launch, gridcade, home):
    script = (
        "import game.ui.app as a; a.save_screenshot = None; from game.launch import main; main()"
    )
    program = launch("play mines --seed 3", launch=(sys.executable, "-c", script))
    program.keys("space", "F12", delay=1)
    printed = program.process.communicate(timeout=20)[0].splitlines()[-1]
    (log,) = home.glob("crash-*.log")
    assert program.process.returncode == 1 and str(log) in printed
    assert "Traceback" in log.read_text()
    launch("play mines --seed 4")
    assert last_game(gridcade)["left"] == 1
