"""Keyboards that are not American. Keys are pressed by their codes, as fingers press them."""

import json
import subprocess

import pytest

from tests.window.desktop import until

W, A, S, D, Q, H, TWO, ONE, KEYPAD_6 = 25, 38, 39, 40, 24, 43, 11, 10, 85


@pytest.fixture
def layout(desktop):
    def use(name):
        subprocess.run(["setxkbmap", name], env=desktop.env, check=True)

    yield use
    use("us")


def won(gridcade):
    return [json.loads(line) for line in gridcade("history --json").out.splitlines()]


@pytest.mark.parametrize("name, quit_key", [("ru", Q), ("fr", A)])
def test_moving_and_digits_go_by_place_and_letters_by_name(
    layout, launch, gridcade, tmp_path, name, quit_key
):
    layout(name)
    (tmp_path / "a.txt").write_text("#####\n#G..#\n###.#\n#S#.#\n#...#\n#####\n")
    program = launch("open", tmp_path / "a.txt")
    program.keys(TWO)
    until(lambda: program.title.startswith("Minesweeper"), "the second game")
    program.keys(ONE, H, S, D, D, W, W, W, A, A, delay=120)
    (game,) = until(lambda: won(gridcade), "the win")
    assert (game["result"], game["steps"], game["assisted"]) == ("won", 8, True)
    program.keys(f"37+{quit_key}")
    assert program.process.wait(20) == 0


@pytest.mark.parametrize("name, stored, code", [("ru", "key40", D), ("fr", "q", A)])
def test_a_binding_that_version_1_saved_still_works(
    layout, launch, gridcade, home, tmp_path, name, stored, code
):
    layout(name)
    home.mkdir()
    (home / "settings.toml").write_text(f'[keys]\ndown = ["down", "{stored}"]\n')
    (tmp_path / "a.txt").write_text("####\n#S##\n#.G#\n####\n")
    launch("open", tmp_path / "a.txt").keys(code, "Num_Lock", KEYPAD_6, "Num_Lock", delay=120)
    assert until(lambda: won(gridcade), "the win")[0]["steps"] == 2
