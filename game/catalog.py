"""The one list of games. Their order gives the hotkeys 1, 2, 3."""

from game.core.spec import AnySpec
from game.maze.spec import MAZE
from game.mines.spec import MINES
from game.snake.spec import SNAKE

GAMES: dict[str, AnySpec] = {spec.name: spec for spec in (MAZE, MINES, SNAKE)}
