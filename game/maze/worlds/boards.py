"""A world whose levels are text files: `assets/levels/maze/WORLD/NUMBER.txt`.

A world of puzzles opens with three lessons. Each level after them is built round one idea, which no
other has. Its side levels are the long ones. The tests hold each level's par.
"""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.campaign import Level, World, marks_for
from game.core.jobs import Job
from game.core.text.board import TextBoard
from game.core.words import N_
from game.maze.choices import MazeSetup
from game.maze.formats import text
from game.maze.layout import MazeLayout

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "levels" / "maze"


class MazeLevel(NamedTuple):
    number: int
    """The history stores this, so it never changes. A new level takes the next that is free."""
    name: str
    par: int
    """The most that earns three stars. For a puzzle, that is its shortest solution."""
    lesson: str = ""
    idea: str = ""


class MazeWorld(NamedTuple):
    name: str
    title: str
    path: tuple[MazeLevel, ...]
    side: tuple[MazeLevel, ...] = ()
    are_puzzles: bool = True

    def world(self) -> World:
        path, side = (tuple(board.number for board in some) for some in (self.path, self.side))
        words = (
            (N_("Three stars for {count} turns."), N_("Turns")) if self.are_puzzles else ("", "")
        )
        return World(self.name, self.title, path, *words, side=side)

    def levels(self) -> dict[int, Level]:
        return {
            number: Level(
                partial(_read, FOLDER / self.name / f"{number}.txt"),
                marks_for(par),
                lesson,
                name,
                idea,
            )
            for number, name, par, lesson, idea in (*self.path, *self.side)
        }


def _read(path: Path) -> Job[tuple[MazeSetup, MazeLayout]]:
    layout = yield from text.reading(TextBoard(path.read_text(encoding="utf-8")))
    width, height, gems = layout.width, layout.height, len(layout.gems)
    return MazeSetup(width=width, height=height, gems=gems, grid=layout.grid), layout
