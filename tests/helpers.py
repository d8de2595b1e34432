"""Games made from boards drawn as text, and ways to play them."""

import json
import os
from contextlib import closing, suppress
from dataclasses import astuple
from pathlib import Path
from random import Random
from textwrap import dedent
from unittest.mock import patch

import esper
import pytest

from components.commands import Entry, Move, Orders, Redo, Restart, Undo
from components.common import Board, Mover, Position
from components.grid import DOWN, LEFT, RIGHT, UP, Direction
from components.grids import make_grid
from components.maze import Wait
from components.mines import Button, Cover, Mine, Press, Release
from components.snake import Snake, SnakeSegment
from components.traits import Edible
from game.catalog import GAMES
from game.core.controls import Gesture, Pointer, moves
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.options import Choice, Number, Outline, Several, Spot, Switch, Text
from game.core.values import replace
from game.formats import sources
from game.maze.layout import MazeLayout
from game.maze.puzzles import generator, tricky
from game.maze.puzzles.solver import solve
from game.maze.search import best_route
from game.mines.generate import grades
from game.mines.layout import MinesLayout
from game.mines.solver.logic import Sight
from game.runtime.deal import Deal, GaveUpError, choose, deal
from game.runtime.pilot import autoplay_game
from game.runtime.recording import Recording
from game.runtime.simulation import Simulation
from systems.mines.covers import tile_at
from systems.things import move
from systems.world import cell_of

OUTSIDE_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def outside(name):
    """A file of outside test data. The test is skipped on a machine that has none of that."""
    if not (OUTSIDE_DATA / name).exists():
        if os.environ.get("CI") and OUTSIDE_DATA.exists():
            pytest.fail(f"the outside test data has no {name}")
        pytest.skip("the outside test data is not on this machine")
    return OUTSIDE_DATA / name


def outside_lines(name):
    return [json.loads(line) for line in outside(name).read_text().splitlines()]


class Stopwatch:
    """A clock that moves only when told to."""

    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds


def dealt(game, preset=None, **options):
    """As if its seed had come by chance."""
    spec = GAMES[game] if isinstance(game, str) else game
    return replace(complete(deal(spec, choose(spec, preset, **options))), fresh=True)


def random_options(spec, rng):
    """A small size and a seed; and each of the game's options as it is by default, or at random."""
    width, height = rng.randint(4, 9), rng.randint(4, 9)
    if rng.random() < 0.4:  # Some options need more room.
        width, height = rng.randint(10, 11), 8
    options = {"width": width, "height": height, "seed": rng.randrange(2**32)}
    drawn = [option for option in spec.options if rng.random() < 0.6]
    if spec.feats:  # The run and its arenas have one size, and options that go with nothing else.
        own = rng.choice([(), (), ("arena",), ("rank", "rule")])
        drawn = [o for o in drawn if o.name in own or o.name not in ("arena", "rank", "rule")]
        options |= {"width": 17, "height": 15} if own else {}
    for option in drawn:
        match option:
            case Choice(values=values):
                options[option.name] = rng.choice(values)
            case Number(low=low, high=high):  # One with a high limit counts cells.
                options[option.name] = rng.randint(
                    low, high if high <= 100 else width * height // 4
                )
            case Switch():
                options[option.name] = rng.random() < 0.5
            case Several(values=values):
                options[option.name] = tuple(v for v in values if rng.random() < 0.3)
            case Spot():
                options[option.name] = (rng.randrange(width), rng.randrange(height))
            case Outline(values=values):
                options[option.name] = rng.choice(["", "", "heart", "hexagon", rng.choice(values)])
            case Text():  # A word needs a larger board than these.
                options[option.name] = ""
            case _:
                raise TypeError(f"no way to draw {option}")
    return options | ({"mode": "run"} if "rank" in options else {})


def random_setup(spec, rng):
    while True:
        with suppress(OptionError):
            return choose(spec, rng.choice(list(spec.presets)), **random_options(spec, rng))


def random_board(spec, seed):
    """Any board that the game's options can give, its levels included."""
    rng = Random(seed)
    while True:
        setup = random_setup(spec, rng)
        if spec.campaign and spec.campaign.asked_for(setup):
            return Deal(spec, *complete(rng.choice(spec.campaign.levels).make()))
        with (
            suppress(GaveUpError),
            patch.dict(generator.WORK, dict.fromkeys(generator.WORK, 800)),
            patch.object(grades, "BUDGET", 40_000),
            patch.multiple(tricky, WORK_A_START=8000, STARTS=1),
        ):
            return complete(deal(spec, setup))  # A poor puzzle serves as well, and is quick.


def spawn(board):
    return complete(Simulation.spawn(board))


def start(game, preset=None, **options):
    return spawn(dealt(game, preset, **options))


def play(simulation, *commands, ticks=1):
    """Send commands all at once, run some ticks, and return the kinds of event that followed."""
    for command in commands:
        simulation.send(command)
    return [event.kind for event in simulation.run(ticks)]


def figures(simulation):
    simulation.enter()
    return simulation.deal.spec.figures()


def state(simulation):
    """Everything in a world, for comparing it with another."""
    simulation.enter()
    return {
        entity: {type(part).__name__: astuple(part) for part in esper.components_for_entity(entity)}
        for entity in esper.get_entities()
    }


def random_command(simulation, rng):
    """Something that a player could send, by key or by mouse; or none."""
    spec, layout = simulation.deal.spec, simulation.deal.layout
    if rng.random() < 0.5:
        return rng.choice(spec.controls).command
    cell = (rng.randrange(layout.width), rng.randrange(layout.height))
    button = rng.choice(["left", "left", "left", "right", "middle"])
    over = None if rng.random() < 0.05 else cell
    return spec.pointer(Pointer(rng.choice(list(Gesture)), button, over))


def random_play(simulation, rng, count, after=lambda: None):
    """Play at random, and return the entries that were sent."""
    entries = []
    for _ in range(count):
        simulation.enter()
        if job := simulation.deal.spec.supply(simulation.deal.setup):
            entries.append(simulation.send(complete(job)))
        if command := random_command(simulation, rng):
            players = simulation.deal.spec.players(simulation.deal.layout)
            entries.append(simulation.send(command, None, rng.randrange(players)))
        simulation.run(rng.choice([1, 1, 2, 9]))
        after()
    return entries


def rows_of(text):
    return dedent(text).strip("\n").splitlines()


# Maze.


def maze_layout(text):
    rows = rows_of(text)
    width, height = len(rows[0]) // 4, len(rows) // 2
    walls, marks = bytearray(), {}
    for y in range(height):
        for x in range(width):
            row, column = 2 * y + 1, 4 * x + 2
            sides = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -2), RIGHT: (0, 2)}
            walls.append(sum(s for s, (r, c) in sides.items() if rows[row + r][column + c] != " "))
            marks[rows[row][column]] = (x, y)
    return MazeLayout(
        width=width, height=height, walls=bytes(walls), start=marks["S"], goals=(marks["G"],)
    )


def maze(text):
    return spawn(Deal(GAMES["maze"], choose(GAMES["maze"]), maze_layout(text)))


def from_text(text):
    return spawn(sources.from_bytes(GAMES, dedent(text).encode(), "board"))


def take_turns(simulation, letters):
    """A move for each letter, or `W` wait, `Z` undo, `Y` redo, `X` restart. Each is played out."""
    events = []
    for letter in letters:
        command = {"W": Wait(), "Z": Undo(), "Y": Redo(), "X": Restart()}.get(letter) or moves(
            letter
        )[0]
        events += play(simulation, command, ticks=2000)
    return events


def route(layout):
    """The commands that lead from a maze's start to its goal."""
    if layout.is_puzzle:
        return [Move(Direction(way)) if way else Wait() for way in complete(solve(layout)).ways]
    steps = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}
    came, queue = {layout.start: None}, [layout.start]
    for x, y in queue:
        for side, (dx, dy) in steps.items():
            if not layout.walls[y * layout.width + x] & side and (x + dx, y + dy) not in came:
                came[x + dx, y + dy] = (side, (x, y))
                queue.append((x + dx, y + dy))
    found, cell = [], layout.goals[0]
    while came[cell]:
        side, cell = came[cell]
        found.append(Move(side))
    return found[::-1]


def keys_for(layout):
    return ["space" if c == Wait() else c.direction.name.lower() for c in route(layout)]


def mover_cell(simulation):
    simulation.enter()
    return cell_of(min(esper.get_components(Mover, Orders))[1][0].lead)


# Minesweeper.


def mines_layout(rows):
    cells = "".join(rows)
    mines = tuple(index for index, mark in enumerate(cells) if mark == "*")
    first = divmod(cells.index("S"), len(rows[0]))[::-1] if "S" in cells else None
    return MinesLayout(
        width=len(rows[0]), height=len(rows), mines=len(mines), mined=mines, start=first
    )


def minefield(text):
    return spawn(Deal(GAMES["mines"], choose(GAMES["mines"]), mines_layout(rows_of(text))))


def sight(text, mines):
    marks = {(x, y): mark for y, row in enumerate(rows_of(text)) for x, mark in enumerate(row)}
    width, height = max(marks)
    numbers = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    flags = frozenset(cell for cell, mark in marks.items() if mark == "F")
    return Sight(make_grid(width + 1, height + 1), mines, numbers, flags)


def click(x, y, button=Button.LEFT):
    return Press(button, (x, y)), Release(button, (x, y))


def seen(simulation):
    """The field as its player sees it."""
    board = simulation.get(Board)
    marks = {Cover.SHUT: "?", Cover.FLAGGED: "F", Cover.QUESTIONED: "Q"}
    tiles = ([tile_at(board, (x, y)) for x in range(board.width)] for y in range(board.height))
    return ["".join(marks.get(tile.cover, str(tile.clue)) for tile in row) for row in tiles]


# Snake.


def the_snake(simulation):
    simulation.enter()
    return min(esper.get_component(Snake))[1]


def body(simulation, snake=None):
    """A snake's cells, tail first; by default, the first player's."""
    cells, segment = [], (snake or the_snake(simulation)).tail
    while segment:
        cells.append(cell_of(segment))
        segment = esper.component_for_entity(segment, SnakeSegment).ahead
    return cells


def food(simulation):
    simulation.enter()
    return [(at.x, at.y) for _, (_, at) in esper.get_components(Edible, Position)]


def level(text, *fields):
    """A Snake board on which it moves every tick, with the food in the top-left corner."""
    game = from_text("\n".join(["game: snake", "speed: 60", *fields, *rows_of(text)]))
    move_food(game, (0, 0))
    return game


def move_food(simulation, cell):
    simulation.enter()
    move(esper.get_component(Edible)[0][0], cell)


def steer(simulation, letters):
    """One move for each letter, on a board where the snake moves every tick."""
    for command in moves(letters):
        play(simulation, command)


# Sessions and recordings.


def wait(session, clock, seconds, frames=1):
    for _ in range(frames):
        clock.seconds += seconds / frames
        session.update()


def recorded(board, seed=0, count=60):
    """A recording of random play, and the simulation that it was played on."""
    simulation = spawn(board)
    entries = random_play(simulation, Random(seed), count)
    times = [simulation.now(), *(entry.ms for entry in entries)]
    return Recording(board, entries, simulation.tick, max(times)), simulation


def won_maze(ms_a_step=100, seed=1, **options):
    """A recording of a perfect run."""
    board = dealt("maze", seed=seed, **options)
    entries = [Entry(6 * n, ms_a_step * n, step) for n, step in enumerate(route(board.layout))]
    return Recording(board, entries, entries[-1].tick + 1, entries[-1].ms)


def mine_indexes(board):
    return tuple(index for index, cell in enumerate(board.cells) if esper.has_component(cell, Mine))


def play_out(autopilot, board, most_turns):
    """A whole game by the autopilot: how it ended, and its steps."""
    with closing(complete(autoplay_game(autopilot, board, most_turns))) as simulation:
        return simulation.result, autopilot.steps()


def shortest(layout):
    route = yield from best_route(layout)
    return None if route is None else len(route) - 1


def ask(store, work):
    """Wait for some database work."""
    return store.do(work).result()
