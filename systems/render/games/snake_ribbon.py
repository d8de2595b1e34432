"""A snake drawn as one ribbon, from a pack's `snake/ribbon`.

That picture is six cells long: three of tail, one of plain body, one with a meal in it, and a
spot. The middle of the body is tiles. The cells at its two ends, and its spots, move each frame.
"""

import math
from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from arcade import Texture

from components.grid import DEGREES, DIRECTIONS, DOWN, RIGHT, STEP, UP, Cell, Direction
from components.snake import Snake, SnakeSegment
from systems.grid import next_cell
from systems.render.bands import (
    LENGTH_STEPS,
    MEAL,
    PLAIN,
    RIBBON_CELLS,
    TAIL_CELLS,
    Length,
    quarter_turns,
)
from systems.render.view import BoardView
from systems.snake.bodies import segment
from systems.world import cell_of

SPOT = (RIBBON_CELLS - 1, RIBBON_CELLS, 1)
MOST_SPOTS = 120
"""A longer snake has its spots only this far from its tail, to bound a frame's work."""


class Stretch(NamedTuple):
    """The snake's way through one cell."""

    cell: Cell
    entered: Direction
    leaving: Direction


def _stretch(entity: int) -> Stretch:
    its = segment(entity)
    return Stretch(
        cell_of(entity), its.entered, segment(its.ahead).entered if its.ahead else its.entered
    )


def _from_the_tail(snake: Snake, most: int) -> Iterator[Stretch]:
    entity: int | None = snake.tail
    while entity and most:
        yield _stretch(entity)
        entity, most = segment(entity).ahead, most - 1


def _along(stretch: Stretch, share: float) -> tuple[float, float, float]:
    """The point at a share of the way through a cell, and the angle that the snake has there."""
    (x, y), (dx, dy), (to_x, to_y) = stretch.cell, STEP[stretch.entered], STEP[stretch.leaving]
    if not (turn := quarter_turns(stretch.entered, stretch.leaving)):
        return x + dx * (share - 0.5), y + dy * (share - 0.5), DEGREES[stretch.entered]
    onward, aside = (math.sin(share * math.pi / 2) - 1) / 2, (1 - math.cos(share * math.pi / 2)) / 2
    angle = DEGREES[stretch.entered] + 90 * turn * share
    return x + dx * onward + to_x * aside, y + dy * onward + to_y * aside, angle


class SnakeRibbon:
    """The drawing of one snake's body."""

    def __init__(self, view: BoardView, picture: str) -> None:
        self._view, self._picture = view, picture
        self._ends: set[Cell] = set()
        self._tail: Stretch | None = None
        self._left_behind: Stretch | None = None
        """The cell that the tail was in before the last move. Its tip is still leaving it."""
        self._spot = cache(partial(view.art.texture, view.art.scaled, picture))

    def tile_layers(self, cell: Cell, its: SnakeSegment, has_a_meal: bool) -> tuple[Length, ...]:
        if cell in self._ends or not its.ahead:
            return ()
        leaving = segment(its.ahead).entered
        return (Length(self._picture, its.entered, leaving, MEAL if has_a_meal else PLAIN),)

    def usual_textures(self) -> Iterator[Texture]:
        size = self._view.camera.cell
        for along in range(-LENGTH_STEPS, PLAIN + 1):
            yield self._view.art.length(size, Length(self._picture, RIGHT, RIGHT, along))

    def bends(self) -> Iterator[Texture]:
        """The bends at the neck, and then those of the tail."""
        necks = product((PLAIN, MEAL), range(LENGTH_STEPS, 0, -LENGTH_STEPS // 4))
        tails = product(range(-LENGTH_STEPS, PLAIN), [LENGTH_STEPS])
        for (along, shown), leaving in product((*necks, *tails), (UP, DOWN)):
            length = Length(self._picture, RIGHT, leaving, along, shown)
            yield self._view.art.length(self._view.camera.cell, length)

    def put(self, snake: Snake, head: int, share: float, meals: Collection[Cell]) -> None:
        """`share` is how much of the last move has been shown."""
        lag, stretches = 0 if snake.grew else 1 - share, list(_from_the_tail(snake, MOST_SPOTS))
        ends = dict(enumerate(stretches[:TAIL_CELLS]))
        ends[snake.length - 1] = _stretch(head)
        if snake.neck:
            ends[snake.length - 2] = _stretch(snake.neck)
        cells = {stretch.cell for stretch in ends.values()}
        self._view.layers[0].refresh(cells ^ self._ends)
        self._ends = cells
        if not (left := self._follow(stretches[0])):
            lag = 0  # The tip has nowhere to lag in, so it must be in the tail's own cell.
        elif lag:
            ends[-1] = left
        nose = snake.length + share - 1.5
        for place, stretch in ends.items():
            along = min(round((place + lag) * LENGTH_STEPS), PLAIN)
            is_fed = place >= TAIL_CELLS and stretch.cell in meals
            self._put_length(stretch, MEAL if is_fed else along, min(1, nose - place))
        self._put_spots(stretches, (share + 0.5) % 1, lag, nose)

    def _follow(self, tail: Stretch) -> Stretch | None:
        """Note where the tail is, and return the cell that it has just left, if that is known."""
        if self._tail and self._tail.cell != tail.cell:
            led_here = next_cell(self._view.board, self._tail.cell, tail.entered) == tail.cell
            self._left_behind = self._tail._replace(leaving=tail.entered) if led_here else None
        self._tail = tail
        return self._left_behind

    def _put_length(self, stretch: Stretch, along: int, shown: float) -> None:
        """Put one cell of the ribbon. It is rotated into place, to need fewer textures."""
        if shown > 0:
            view, (x, y), size = self._view, stretch.cell, self._view.camera.cell
            turn = quarter_turns(stretch.entered, stretch.leaving)
            leaving = DIRECTIONS[DIRECTIONS.index(RIGHT) + turn]
            steps = math.ceil(shown * 4) * LENGTH_STEPS // 4  # The head hides the difference.
            texture = view.art.length(size, Length(self._picture, RIGHT, leaving, along, steps))
            view.actors.put(texture, x * size, y * size, angle=DEGREES[stretch.entered])

    def _put_spots(self, stretches: list[Stretch], share: float, lag: float, nose: float) -> None:
        """Put a spot in each cell, `share` of the way through. Spots shrink toward the tail."""
        size = self._view.camera.cell
        texture = self._spot(size, size, SPOT)
        for place, stretch in enumerate(stretches):
            from_the_tip = place + share + lag
            if place + share < nose and from_the_tip > 0.6:
                x, y, angle = _along(stretch, share)
                side = size * min(1, from_the_tip / TAIL_CELLS)
                left, top = (x + 0.5) * size - side / 2, (y + 0.5) * size - side / 2
                self._view.actors.put(texture, left, top, size=(side, side), angle=angle)
