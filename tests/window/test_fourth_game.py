import json
import sys

from tests.fourth_game import CRATE
from tests.helpers import dealt
from tests.test_examples import PAINT_ENTRY, install, variant
from tests.window.desktop import until

ONE_LINE_IN_THE_CATALOGUE = """
from game.catalog import GAMES
from tests.fourth_game import CRATE
GAMES["crate"] = CRATE
from game.launch import main
main()
"""


def test_a_fourth_game_gets_a_card_a_hotkey_saves_and_history(launch, gridcade):
    command = {"launch": (sys.executable, "-c", ONE_LINE_IN_THE_CATALOGUE)}
    x, _y = dealt(CRATE, seed=1).layout.crate
    program = launch("play crate --seed 1", **command)
    program.keys(*["Right"] * x)
    assert program.quit() == (0, "")
    program = launch(**command)
    program.keys("4", *["Down"] * 7)
    game = json.loads(until(lambda: gridcade("history --json").out))
    assert (game["game"], game["result"], game["steps"]) == ("crate", "won", x + 7)
    assert program.title == "Crate — Gridcade"


def test_an_installed_game_is_played_and_its_save_waits_while_it_is_not_installed(
    launch, gridcade, tmp_path
):
    there = {"env": {"PYTHONPATH": install(tmp_path, paint=PAINT_ENTRY)}}
    program = launch("play paint --seed 5", **there)
    program.keys(*["Left", "Down", "Right"])
    assert program.title == "Paint — Gridcade" and program.quit() == (0, "")
    assert launch().quit() == (0, "")
    program = launch(**there)
    program.keys("4", *["Up", "Left", "Down"])
    game = json.loads(until(lambda: gridcade("history --json").out))
    assert (game["game"], game["result"], game["rolls"]) == ("paint", "won", 6)


def test_an_added_game_whose_view_is_broken_is_named_once_and_the_rest_work(launch, tmp_path):
    (tmp_path / "blind.py").write_text(variant('view="nowhere:View"'))
    program = launch(env={"PYTHONPATH": install(tmp_path, paint="blind:GAME")})
    program.keys("4", "3")
    until(lambda: program.title == "Snake — Gridcade")
    status, printed = program.quit()
    assert status == 0 and printed.count("“paint” was left out") == 1 and "nowhere" in printed
