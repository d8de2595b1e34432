"""Planning a loop round the Minotaur, from where it is and the rule that it moves by."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from typing import NamedTuple

from components.grid import Cell
from game.snake.pilot.careful import OpenBoard
from systems.snake.run.finale import enclosed
from systems.snake.twists.hunter import WARNING_MOVES, count_a_move

SHORTEST_TO_TRAP = 11
BEAM, MOST_MOVES = 24, 26
REST_MOVES = 4
"""How long to wait after a search that found nothing."""
PATIENCE_MOVES = 120
"""How long to try at one length, before going off to eat."""
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_RING = tuple((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


class HunterState(NamedTuple):
    cell: Cell
    aim: Cell | None
    """Its hoofprint, if that is showing."""
    moves: int
    moves_a_step: int


class _Try(NamedTuple):
    body: tuple[Cell, ...]
    hunter: HunterState
    path: tuple[Cell, ...]


def _after(
    hunter: HunterState, body: Sequence[Cell], is_free: Callable[[Cell], bool]
) -> HunterState | None:
    """The Minotaur once the snake has moved. None if it has caught the head."""
    (x, y), aim, moves, pace = hunter
    moves, (head_x, head_y) = count_a_move(moves, pace), body[-1]
    if moves == pace - WARNING_MOVES:
        toward = (
            ((x + 1, y), head_x > x),
            ((x - 1, y), head_x < x),
            ((x, y + 1), head_y > y),
            ((x, y - 1), head_y < y),
        )
        ways = (
            cell for cell, nearer in toward if nearer and is_free(cell) and cell not in body[:-1]
        )
        aim = next(ways, None)
    elif moves == 0 and aim == body[-1]:
        return None
    elif moves == 0 and aim and aim not in body:
        return HunterState(aim, None, moves, pace)
    return HunterState((x, y), aim, moves, pace)


def _score(tried: _Try) -> int:
    """Score part of a loop: higher when the head is near the Minotaur, and the body round it."""
    (x, y), (head_x, head_y), newest = tried.hunter.cell, tried.body[-1], set(tried.body[-9:])
    hugged = sum((x + dx, y + dy) in newest for dx, dy in _RING)
    return 2 * hugged - max(abs(head_x - x), abs(head_y - y)) - abs(head_x - x) - abs(head_y - y)


def loop_round(view: OpenBoard, hunter: HunterState) -> list[Cell]:
    """A path that traps the Minotaur, if one is found. It keeps off food and ice."""
    avoided = {*view.obstacles, *view.apples, *(cell for _from, cell in view.slides)}
    avoided -= {hunter.cell, hunter.aim}

    def is_free(cell: Cell) -> bool:
        return cell not in view.obstacles or cell in (hunter.cell, hunter.aim)

    tries = [_Try(tuple(view.body), hunter, ())]
    for _move in range(MOST_MOVES):
        onward = {}
        for body, beast, path in tries:
            for cell in view.onward(body[-1]):
                if cell in avoided or cell == beast.cell or cell in body[1:]:
                    continue
                longer = (*body[1:], cell)
                if _is_hemmed_in(*beast.cell, longer) and beast.cell in enclosed(longer):
                    return [*path, cell]
                if moved := _after(beast, longer, is_free):
                    onward[longer[-4:], moved] = _Try(longer, moved, (*path, cell))
        tries = nlargest(BEAM, onward.values(), key=_score)
    return []


def _is_hemmed_in(x: int, y: int, body: Sequence[Cell]) -> bool:
    return all((x + dx, y + dy) in body or (x + 2 * dx, y + 2 * dy) in body for dx, dy in _STEPS)


class Trapper:
    """Keeps to a plan for as long as the snake does, and the way stays clear."""

    def __init__(self) -> None:
        self._path: list[Cell] = []
        self._rest = 0
        self._was_dazed = False
        self._length = self._moves_at_that_length = 0

    def next_cell(self, view: OpenBoard, hunter: HunterState | None) -> Cell | None:
        """None when there is no loop to make, and the snake should eat."""
        if len(view.body) != self._length:
            self._length, self._moves_at_that_length = len(view.body), 0
        self._moves_at_that_length += 1
        is_tired = self._moves_at_that_length > PATIENCE_MOVES
        if hunter is None or self._length < SHORTEST_TO_TRAP or is_tired:
            return None
        if hunter.moves < 0 and not self._was_dazed:  # The plan counted on it moving.
            self._path, self._rest = [], 0
        self._was_dazed = hunter.moves < 0
        is_on_course = self._path[:1] == [view.body[-1]] and len(self._path) > 1
        ahead = self._path[1] if is_on_course else None
        if (
            ahead
            and ahead not in view.body[1:]
            and (ahead not in view.obstacles or ahead == hunter.aim)
        ):
            del self._path[0]
        elif self._rest:
            self._path, self._rest = [], self._rest - 1
        else:
            self._path = loop_round(view, hunter)
            self._rest = 0 if self._path else REST_MOVES
        return next(iter(self._path), None)
