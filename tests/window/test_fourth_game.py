import json
import sys

from tests.fourth_game import CRATE
from tests.helpers import dealt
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
    x, y = dealt(CRATE, seed=1).layout.crate
    program = launch("play crate --seed 1", **command)
    program.keys(*["Right"] * x)
    assert program.quit() == (0, "")
    program = launch(**command)
    program.keys("4", *["Down"] * 7)
    game = json.loads(until(lambda: gridcade("history --json").out))
    assert (game["game"], game["result"], game["steps"]) == ("crate", "won", x + 7)
    assert program.title == "Crate — Gridcade" and y < 8
