"""Details that only Snake's view needs, and no rule does: a head's face, and gaps in a body."""

from collections.abc import Iterator
from itertools import pairwise

import esper

from components.common import Board, Mover
from components.events import EventKind
from components.grid import STEP, Cell, Direction, Point
from components.run import Card
from components.snake import Snake
from components.traits import Edible, Pushable
from components.twists import Golden
from systems.grid import next_cell
from systems.render.effects import Motion, burst, rise, swing, wink
from systems.snake.bodies import segment, segments
from systems.world import cell_of, the

OPENS_WITHIN = 2
LOOKS_WITHIN = 9

LINGERING: dict[str, tuple[str, Motion]] = {
    EventKind.KEY: ("snake/key", rise),
    EventKind.UNLOCK: ("snake/door", swing),
    EventKind.SMASH: ("snake/crate", burst),
    EventKind.POISON: ("snake/toadstool", burst),
    EventKind.OUT: ("snake/crash", burst),
    EventKind.REVERSE: ("snake/reverse", rise),
    EventKind.SHED: ("snake/skin", burst),
    EventKind.SKIN: ("snake/skin", rise),
    EventKind.TRAP: ("snake/hunter", burst),
    **{card: (f"snake/card_{card}", wink) for card in Card},
}
"""The picture that each event leaves for a moment, and how it moves."""


def expression(head: Cell, way: Direction) -> str:
    """The suffix of a head's picture name: the head watches the nearest food, and opens wide."""
    dx, dy = STEP[way]
    foods = (
        (cell_of(food), kind is not Pushable)
        for kind in (Edible, Golden, Pushable)
        for food, _ in esper.get_component(kind)
    )
    offsets = [(x - head[0], y - head[1], loose) for (x, y), loose in foods]
    x, y, loose = min(offsets, key=lambda to: abs(to[0]) + abs(to[1]), default=(0, 0, False))
    distance, ahead, aside = abs(x) + abs(y), x * dx + y * dy, y * dx - x * dy
    if distance > LOOKS_WITHIN or (not aside and ahead <= 0):
        return ""
    if loose and distance <= OPENS_WITHIN and ahead > 0:
        return "_open"
    return "" if 2 * abs(aside) <= ahead else "_right" if aside > 0 else "_left"


def gates() -> Iterator[tuple[Point, Direction]]:
    """Both ends of each gap that a pair of apples has left in a body."""
    board = the(Board)
    for _, (snake, _mover) in esper.get_components(Snake, Mover):
        for behind, ahead in pairwise(segments(snake)):
            way, (x, y), there = segment(ahead).entered, cell_of(behind), cell_of(ahead)
            if next_cell(board, (x, y), way) != there:
                dx, dy = STEP[way]
                yield (x + dx / 2, y + dy / 2), way
                yield (there[0] - dx / 2, there[1] - dy / 2), way
