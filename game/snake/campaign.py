"""Snake's levels. The boards are text files in `assets/levels/snake`."""

from pathlib import Path

from game.core.campaign import Campaign, Level, World
from game.core.jobs import Job
from game.core.text_board import TextBoard
from game.core.words import N_
from game.snake import text
from game.snake.layout import LEVELS, SnakeLayout, SnakeSetup
from game.snake.report import moves

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "levels" / "snake"

# The most moves for three stars: a quarter more than the autopilot takes.
PARS = (160, 170, 275, 125, 290, 330, 210, 295, 265, 530, 340, 350)
NAMES = (
    N_("Four Stumps"),
    N_("Two Rails"),
    N_("The Compass"),
    N_("Through the Wall"),
    N_("The Courtyard"),
    N_("Switchback"),
    N_("Open Gates"),
    N_("Four Plots"),
    N_("The Rows"),
    N_("Snail Shell"),
    N_("Corner Sheds"),
    N_("Six Cellars"),
)
LESSONS = {
    1: N_("Eat until your score reaches the number beside it."),
    4: N_("Go into a portal, and come out of its twin."),
    7: N_("Where there is no wall, the edges join up."),
}


def level_layout(number: int) -> SnakeLayout:
    return text.read(TextBoard((FOLDER / f"{number:02}.txt").read_text(encoding="utf-8")))


def _level(number: int, par: int) -> Level:
    def make() -> Job[tuple[SnakeSetup, SnakeLayout]]:
        yield 0
        layout = level_layout(number)
        return SnakeSetup(
            width=layout.width,
            height=layout.height,
            speed=layout.speed,
            apples=layout.apples,
            mode=LEVELS,
        ), layout

    return Level(make, (par, par * 3 // 2), LESSONS.get(number, ""), NAMES[number - 1])


CAMPAIGN = Campaign(
    tuple(_level(number, par) for number, par in enumerate(PARS, 1)),
    measure=moves,
    aim=N_("Three stars for {count} moves or fewer."),
    asked_for=lambda setup: setup.mode == LEVELS,
    worlds=(World("orchard", N_("The Orchard"), range(1, 13)),),
)
