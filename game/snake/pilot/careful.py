"""Steering with no guarantee: for boards that the blocks do not fit, and for rivals in a duel."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from components.grid import Cell

MOST_CELLS = 3000
"""How far any one search looks."""


@dataclass(frozen=True)
class View:
    """The board as anyone can see it."""

    onward: Callable[[Cell], Sequence[Cell]]
    """The cells that a step from one can lead to, walls aside."""
    body: Sequence[Cell]
    """Tail first."""
    others: Sequence[Sequence[Cell]]
    apples: Collection[Cell]
    fatal_tail: bool


def _clearing(view: View, body: Sequence[Cell]) -> dict[Cell, int]:
    """The first move on which each cell of a snake may be entered."""
    times = {cell: place + 2 for other in view.others for place, cell in enumerate(other)}
    times |= {cell: place + 1 + view.fatal_tail for place, cell in enumerate(body)}
    if len(body) == 2:  # The tail is also the neck, and a snake cannot reverse.
        times[body[0]] = 2
    return times


def _free_steps(view: View) -> list[Cell]:
    clearing = _clearing(view, view.body)
    return [cell for cell in view.onward(view.body[-1]) if clearing.get(cell, 0) <= 1]


def _spread(view: View, body: Sequence[Cell], until: Collection[Cell]) -> tuple[list[Cell], int]:
    """The shortest path to one of some cells, if there is one, and how many cells were reached."""
    clearing, came_from = _clearing(view, body), {body[-1]: body[-1]}
    queue = [(body[-1], 0)]
    for cell, moves in queue:
        if cell in until and moves:
            path = [cell]
            while (cell := came_from[cell]) != body[-1]:
                path.append(cell)
            return path[::-1], len(queue)
        for near in view.onward(cell) if len(queue) < MOST_CELLS else ():
            if near not in came_from and clearing.get(near, 0) <= moves + 1:
                came_from[near] = cell
                queue.append((near, moves + 1))
    return [], len(queue)


def _room(view: View, path: Sequence[Cell]) -> int:
    """The cells open to the snake after a path; as good as all if it can still follow its tail."""
    body = [*view.body, *path][len(path) - (path[-1] in view.apples) :]
    to_tail, reached = _spread(view, body, set(body[:-1]))
    return MOST_CELLS if to_tail or (len(body) < 3 and reached > 2) else min(reached, MOST_CELLS)


def _to_food(view: View, cell: Cell) -> int:
    return min((abs(cell[0] - x) + abs(cell[1] - y) for x, y in view.apples), default=0)


def greedy(view: View, lapse: bool) -> list[Cell]:
    """Straight for the food, looking one cell ahead. In a lapse, away from it."""
    return sorted(_free_steps(view), key=lambda cell: _to_food(view, cell), reverse=lapse)[:1]


def careful(view: View, restless: bool, starving: bool = False) -> list[Cell]:
    """To the food if there is a way out after it, and otherwise wherever there is most room.

    `restless` changes its taste in waiting, so that it does not go round one loop for ever. If
    it is `starving` even so, it goes for the food with or without a way out.
    """
    contested = {cell for other in view.others for cell in view.onward(other[-1])}
    path, reached = _spread(view, view.body, view.apples)
    if path and path[0] not in contested and (starving or _room(view, path) == MOST_CELLS):
        return path[:1] if view.others else path
    toward = -1 if restless or reached >= MOST_CELLS else 1

    def merit(cell: Cell) -> tuple[bool, bool, int, int]:
        room = _room(view, [cell])
        return (
            room >= min(len(view.body), MOST_CELLS),
            cell not in contested,
            room,
            toward * _to_food(view, cell),
        )

    return sorted(_free_steps(view), key=merit)[-1:]
