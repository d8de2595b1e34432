"""Steering with no guarantee: for boards that the blocks do not fit, and for rivals in a duel."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from components.grid import Cell, steps_apart

MOST_CELLS = 3000
"""The most cells that one search looks at."""
NEVER = 10**9
AMPLE = 3
"""Room for this many times the snake's length is as good as a path to its tail."""


@dataclass(frozen=True)
class OpenBoard:
    """The board as anyone can see it."""

    onward: Callable[[Cell], Sequence[Cell]]
    """The cells that a step from one can lead to, walls aside."""
    body: Sequence[Cell]
    """The steered snake's cells, tail first."""
    others: Sequence[Sequence[Cell]]
    apples: Collection[Cell]
    fatal_tail: bool
    obstacles: Collection[Cell] = ()
    """Blocks, toadstools, shut doors, and hunters with the cells that they are aiming at."""
    slides: Mapping[tuple[Cell, Cell], Sequence[Cell]] = field(default_factory=dict)
    """For each step onto ice, the cells that it leads through; none if it ends at a wall."""


def _clearing(view: OpenBoard, body: Sequence[Cell]) -> dict[Cell, int]:
    """The first move on which each cell of a snake may be entered."""
    times = {cell: place + 2 for other in view.others for place, cell in enumerate(other)}
    times |= {cell: place + 1 + view.fatal_tail for place, cell in enumerate(body)}
    times |= dict.fromkeys(view.obstacles, NEVER)
    if len(body) == 2:  # The tail is also the neck, and a snake cannot reverse.
        times[body[0]] = 2
    return times


def _is_clear(cells: Sequence[Cell], clearing: Mapping[Cell, int], moves: int) -> bool:
    """Whether a slide that begins after so many moves would meet nothing."""
    return bool(cells) and all(clearing.get(c, 0) <= moves + n for n, c in enumerate(cells, 1))


def _free_steps(view: OpenBoard) -> list[Sequence[Cell]]:
    """The steps that the head can take, each as the cells that it commits the head to."""
    clearing, head = _clearing(view, view.body), view.body[-1]
    steps = (view.slides.get((head, cell), [cell]) for cell in view.onward(head))
    return [cells for cells in steps if _is_clear(cells, clearing, 0)]


def _spread(
    view: OpenBoard, body: Sequence[Cell], until: Collection[Cell]
) -> tuple[list[Cell], int]:
    """The shortest path to one of some cells, if there is one, and how many cells were reached."""
    clearing, came_from, slides = _clearing(view, body), {body[-1]: body[-1]}, view.slides
    queue, slid = [(body[-1], 0)], dict[Cell, Sequence[Cell]]()
    onward, until = view.onward, set(until)
    for cell, moves in queue:
        if moves and (cell in until or (cell in slid and any(c in until for c in slid[cell]))):
            path: list[Cell] = []
            while cell != body[-1]:
                path[:0], cell = slid.get(cell, [cell]), came_from[cell]
            return path, len(queue)
        for near in onward(cell) if len(queue) < MOST_CELLS else ():
            if near in came_from:
                continue
            if slides and (cells := slides.get((cell, near))) is not None:
                if _is_clear(cells, clearing, moves) and cells[-1] not in came_from:
                    came_from[cells[-1]], slid[cells[-1]] = cell, cells
                    queue.append((cells[-1], moves + len(cells)))
            elif near not in clearing or clearing[near] <= moves + 1:
                came_from[near] = cell
                queue.append((near, moves + 1))
    return [], len(queue)


def _room(view: OpenBoard, path: Sequence[Cell]) -> int:
    """How many cells the snake can reach after a path; the maximum if it can follow its tail."""
    body = [*view.body, *path][len(path) - (path[-1] in view.apples) :]
    to_tail, reached = _spread(view, body, set(body[:-1]))
    is_ample = reached > (2 if len(body) < 3 else AMPLE * len(body))
    return MOST_CELLS if to_tail or is_ample else min(reached, MOST_CELLS)


def _to_food(view: OpenBoard, cell: Cell) -> int:
    return min((steps_apart(cell, apple) for apple in view.apples), default=0)


def greedy(view: OpenBoard, lapse: bool) -> list[Cell]:
    """Step straight towards the food, looking one cell ahead. In a lapse, step away from it."""
    steps = sorted(_free_steps(view), key=lambda cells: _to_food(view, cells[-1]), reverse=lapse)
    return [cells[0] for cells in steps[:1]]


def careful(view: OpenBoard, restless: bool, starving: bool = False) -> list[Cell]:
    """A path to the food if there is a way out after it, or else a step towards the most room.

    `restless` changes its taste in waiting, so that it does not go round one loop for ever. If
    it is `starving` even so, it goes for the food with or without a way out.
    """
    contested = {cell for other in view.others for cell in view.onward(other[-1])}
    path, reached = _spread(view, view.body, view.apples)
    first = view.slides.get((view.body[-1], path[0]), path[:1]) if path else ()
    if path and contested.isdisjoint(first) and (starving or _room(view, path) == MOST_CELLS):
        return path[:1] if view.others else path
    toward = -1 if restless or reached >= MOST_CELLS else 1

    def merit(cells: Sequence[Cell]) -> tuple[int, ...]:
        room = _room(view, cells)
        return (
            room >= min(len(view.body), MOST_CELLS),
            contested.isdisjoint(cells),
            room,
            toward * _to_food(view, cells[-1]),
        )

    return [cells[0] for cells in sorted(_free_steps(view), key=merit)[-1:]]
