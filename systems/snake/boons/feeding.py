"""The boons that bring more food, or let the snake eat what it could not."""

import esper

from components.boons import Plenty
from components.common import Board, Chance, Contact, Mover
from components.events import EventKind
from components.grid import OPPOSITE, STEP, Cell
from components.run import Burrow, Card
from components.snake import Arena, Snake
from components.traits import Edible
from components.twists import Arcade, Hunting, Poisonous
from systems.chance import next_random, take
from systems.grid import entity_at
from systems.snake.arcade import score_an_apple
from systems.snake.bodies import heads, moves_made, segments
from systems.snake.boons.acting import announce_boon, is_block, room_near, swallow, triple_the_apple
from systems.snake.food import APPLE
from systems.snake.run.finale import enclosed
from systems.snake.run.stages import clear_floor, serve_or_dig_burrow
from systems.snake.twists.serving import foods
from systems.things import create, met, occupants_at
from systems.world import cell_of, emit, happened, the

RAM_COMBO = 5
TONGUE_REACH = COIL_REACH = 2
SPILLED = EXTRA_APPLES = 2


class TrufflesSystem(esper.Processor):
    """Reads `Mover`; changes the score, and removes the toadstool ahead."""

    def process(self) -> None:
        for _, (snake, mover) in esper.get_components(Snake, Mover):
            for toadstool in met(mover.step, Poisonous) if mover.step else ():
                swallow(toadstool, snake, Card.TRUFFLES)


class RamSystem(esper.Processor):
    """Reads `Mover` and `Arcade`; changes the score, and removes the block or wall ahead."""

    def process(self) -> None:
        for _, (snake, mover) in esper.get_components(Snake, Mover):
            if mover.step and the(Arcade).combo >= RAM_COMBO:
                for block in filter(is_block, mover.step.hits):
                    swallow(block, snake, Card.RAM)
                if mover.step.contact is Contact.WALL:
                    clear_floor(entity_at(the(Board), mover.step.target))
                    mover.step.contact = Contact.NOTHING
                    score_an_apple(snake)
                    announce_boon(Card.RAM, mover.step.target)


class TongueSystem(esper.Processor):
    """Reads `Steps` and `Edible`; changes the score, and removes food."""

    def process(self) -> None:
        for step, snake in moves_made():
            (x, y), (dx, dy) = heads()[0], STEP[step.direction]
            reach = range(-TONGUE_REACH, TONGUE_REACH + 1)
            for cell in ((x + dy * aside, y + dx * aside) for aside in reach):
                for thing in occupants_at(the(Board), cell):
                    if esper.has_component(thing, Edible):
                        swallow(thing, snake, Card.TONGUE)


class CoilSystem(esper.Processor):
    """Reads `Steps` and the snake's cells; changes the score, and removes what is caught."""

    def process(self) -> None:
        for _step, snake in moves_made():
            body = set(map(cell_of, segments(snake)))
            pinched = (cell for cell in the(Board).occupants if _is_between(cell, body))
            for cell in sorted(enclosed(body).union(pinched) - body):
                for thing in occupants_at(the(Board), cell):
                    if not any(esper.has_component(thing, kind) for kind in (Hunting, Burrow)):
                        swallow(thing, snake, Card.COIL)
                        triple_the_apple(snake)


def _is_between(cell: Cell, body: set[Cell]) -> bool:
    """Whether the body is close on two opposite sides of a cell."""
    (x, y), reach = cell, range(1, COIL_REACH + 1)
    near = {
        way
        for way, (dx, dy) in STEP.items()
        if any((x + dx * steps, y + dy * steps) in body for steps in reach)
    }
    return any(OPPOSITE[way] in near for way in near)


class WindfallSystem(esper.Processor):
    """Reads `Events` and `Chance`; adds apples round a crate that has broken."""

    def process(self) -> None:
        for smash in happened(EventKind.SMASH):
            near, rng = room_near(smash.cells[0], 2), next_random(the(Chance))
            for cell in [take(rng, near) for _ in range(min(SPILLED, len(near)))]:
                create(cell, Edible(), APPLE)
                emit(EventKind.SERVE, cell)
            announce_boon(Card.WINDFALL, smash.cells[0])


class PlentySystem(esper.Processor):
    """Reads `Steps`; changes `Plenty` and `Arena`, and adds food."""

    def process(self) -> None:
        if moves_made() and not (plenty := the(Plenty)).has_begun:
            plenty.has_begun = True
            the(Arena).apples += EXTRA_APPLES
            serve_or_dig_burrow()
            for food in foods():
                announce_boon(Card.PLENTY, cell_of(food))
