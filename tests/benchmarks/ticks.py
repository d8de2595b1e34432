"""A tick's cost against the size of the board and the length of the snake."""

import time

from components.commands import Move
from components.common import Result
from components.grid import DOWN, LEFT, RIGHT, UP
from components.mines import Flag
from systems.grid import beside
from tests.helpers import move_food, mover_cell, start, the_snake

TICKS = 3000


def microseconds(game, command):
    """The best of five runs."""
    runs = []
    for _ in range(5):
        began = time.thread_time()
        for number in range(TICKS):
            game.send(command(game, number))
            game.run(1)
        runs.append((time.thread_time() - began) / TICKS * 1e6)
    assert game.result is Result.PLAYING
    return min(runs)


def touring(game, number):
    """Round a tour of the whole board."""
    (x, y), layout = mover_cell(game), game.deal.layout
    if x == 0:
        return Move(DOWN if y < layout.height - 1 else RIGHT)
    if y % 2:
        return Move(RIGHT if x < layout.width - 1 else UP)
    return Move(LEFT if x > 1 or y == 0 else UP)


def main():
    commands = {
        "maze": lambda game, number: Move((RIGHT, LEFT, DOWN, UP)[number % 4]),
        "mines": lambda game, number: Flag((number % 9, 0)),
        "snake": touring,
    }
    for name, command in commands.items():
        options = {"speed": 60} if name == "snake" else {}
        usual = microseconds(start(name, seed=1, **options), command)
        game = start(name, width=512, height=512, seed=1, **options)
        huge = microseconds(game, command)
        print(f"{name}: {usual:.1f} µs; on 512×512, {huge / usual:.2f}× that")
    while the_snake(game).length < 10_000:
        move = touring(game, 0)
        move_food(game, beside(mover_cell(game), move.direction))
        game.send(move)
        game.run(1)
    print(f"a snake of 10,000: {microseconds(game, touring) / huge:.2f}× one of 4")


if __name__ == "__main__":
    main()
