"""Minesweeper's hints, odds and autopilot, which give the solver only what the player sees."""

import esper

from components.commands import Command
from components.common import Board, Result, Status
from components.grid import Cell
from components.mines import Changes, Clicks, Cover, Flag, Minefield, Reveal, Tile
from game.core.aids import Chances, Hint, Turns
from game.core.jobs import Job
from game.core.values import replace
from game.mines.coach import hints
from game.mines.layout import SAFE_RULE, MinesSetup
from game.mines.solver.guessing import best_guess
from game.mines.solver.logic import MINE, OPEN, SAFE, Logic, Sight, logic_of
from game.mines.solver.odds import compute_odds
from systems.mines.covers import mined, tile_at
from systems.world import the


def look() -> Job[Sight]:
    """What the player can see of the board. After a loss, the board before the fatal move."""
    board, numbers, flags = the(Board), {}, set()
    for y in range(board.height):
        for x, entity in enumerate(board.cells[y * board.width : (y + 1) * board.width]):
            tile = esper.component_for_entity(entity, Tile)
            if tile.cover is Cover.OPEN:
                numbers[x, y] = tile.clue
            elif tile.cover is Cover.FLAGGED:
                flags.add((x, y))
        if y % 16 == 15:
            yield 0
    for cell in _fatal_move():
        del numbers[cell]
    return Sight(board.grid, the(Minefield).mines, numbers, frozenset(flags))


def _fatal_move() -> list[Cell]:
    return list(the(Changes).moves[-1]) if the(Status).result is Result.LOST else []


def hint() -> Job[Hint]:
    board, field = the(Board), the(Minefield)
    start = field.start if field.laid else board.grid.middle
    advice = yield from hints.hint((yield from look()), start, last_acted())
    commands: list[Command] = []
    for command in advice.commands:  # A question mark must come off before a flag can go on.
        asked = isinstance(command, Flag) and command.cell and tile_at(board, command.cell).cover
        commands += [command] * (2 if asked is Cover.QUESTIONED else 1)
    return replace(advice, commands=commands)


def is_untouched() -> bool:
    field = the(Minefield)
    return (
        field.shut == the(Board).grid.count - field.mines and the(Status).result is Result.PLAYING
    )


def last_acted() -> Cell | None:
    return next((next(iter(move)) for move in reversed(the(Changes).moves) if move), None)


def chances() -> Job[Chances]:
    sight = yield from look()
    if not sight.numbers:  # The first-click rule, and not the count, decides the odds until then.
        return Chances(lambda cell: None, exact=True)
    return (yield from hints.chances(sight))


def verdict() -> Job[Hint]:
    if the(Status).result is not Result.LOST:
        return Hint("")
    fatal = next(cell for cell in _fatal_move() if mined(the(Board), cell))
    sight = yield from look()
    found = yield from hints.verdict(sight, fatal, wrong_flags(sight.flags))
    since_opened = set(_fatal_move())
    return replace(
        found, marks={c: mark for c, mark in found.marks.items() if c not in since_opened}
    )


def wrong_flags(flags: frozenset[Cell]) -> frozenset[Cell]:
    """The wrong flags that a fatal chord relied on. For lost games, whose mines are on show."""
    board, chorded = the(Board), the(Changes).chords.get(len(the(Changes).moves) - 1)
    near = board.grid.around(chorded) if chorded else ()
    return frozenset(cell for cell in near if cell in flags and not mined(board, cell))


def clicks() -> int:
    return the(Clicks).total


def pilot(setup: MinesSetup) -> Turns:
    board, field = the(Board), the(Minefield)
    logic = yield from logic_of((yield from look()))
    if OPEN not in logic.state:
        # A corner is the likeliest cell to open up; with an opening promised, a little way in is
        # best.
        inset = 0 if setup.first_click == SAFE_RULE else 3
        x, y = field.start or (min(inset, board.width // 2), min(inset, board.height // 2))
        yield from _open(
            logic, logic.number((x, y) if board.grid.holds((x, y)) else board.grid.middle)
        )
    while True:
        logic.deduce()
        if not logic.safe:
            odds = yield from compute_odds(logic)
            safe, mines = odds.certain(0), odds.certain(1)
            if not logic.safe and not safe and not mines:
                yield from _open(logic, (yield from best_guess(odds)))
            for number in safe:
                logic.settle(number, SAFE)
            for number in mines:
                logic.settle(number, MINE)
        while logic.safe:
            if logic.state[number := logic.safe.pop()] == SAFE:
                yield from _open(logic, number)


def _open(logic: Logic, number: int) -> Turns:
    """Flag the mines beside a cell, for whoever is watching. Then open it, and read its number."""
    board, cell = the(Board), logic.cell(number)
    for near in (logic.cell(number + s) for s in logic.ring if logic.state[number + s] == MINE):
        if tile_at(board, near).cover is Cover.SHUT:
            yield [Flag(near)]
    while (tile := tile_at(board, cell)).cover is not Cover.OPEN:
        yield [Flag(cell) if tile.cover is Cover.FLAGGED else Reveal(cell)]
    logic.open(number, tile.clue)
