"""Crate: push the crate to the edge. A whole game, made with no change to shared code."""

from dataclasses import dataclass
from random import Random

import esper

from components.commands import Move, Orders
from components.common import Board, Contact, Mover, Position, Result, Timer
from game.core.controls import ARROWS, MOVES, Prompt, moves
from game.core.layout import Layout, require
from game.core.options import Setup
from game.core.report import Bar, Figure, Ranking, Summary
from game.core.spawning import spawn_cells
from game.core.spec import Demo, GameSpec
from systems.chance import below
from systems.collision import CollisionSystem
from systems.grid import beside, inside
from systems.input import InputSystem
from systems.movement import MovementSystem
from systems.timer import TimerSystem, finish, now, start_clock
from systems.world import emit, place, playing, the


@dataclass(slots=True)
class Pusher:
    steps: int = 0


class CrateLayout(Layout, frozen=True, kw_only=True):
    crate: tuple[int, int]

    def __post_init__(self):
        super().__post_init__()
        require(self.holds(self.crate), "the crate is off the board")


def generate(setup):
    yield 1
    rng = Random(setup.seed)
    crate = (1 + below(rng, setup.width - 2), 1 + below(rng, setup.height - 2))
    return CrateLayout(width=setup.width, height=setup.height, crate=crate)


def spawn(layout):
    yield from spawn_cells(lambda index: ())
    the(Board).occupants[layout.crate] = esper.create_entity(Position(*layout.crate))
    player = esper.create_entity(Position(0, 0), Pusher(), Orders(), Timer())
    esper.add_component(player, Mover(lead=player))


class AimingSystem(esper.Processor):
    def process(self):
        for _, (orders, mover, timer) in esper.get_components(Orders, Mover, Timer):
            going = orders.entries and playing()
            mover.heading = orders.entries.pop(0).command.direction if going else None
            timer.left = 0 if going else None


class PushingSystem(esper.Processor):
    def process(self):
        board = the(Board)
        for entity, (pusher, mover) in esper.get_components(Pusher, Mover):
            step, mover.step = mover.step, None
            if step is None or step.contact is Contact.EDGE:
                continue
            start_clock(now())
            place(entity, step.target)
            pusher.steps += 1
            emit("step", step.origin, step.target)
            if step.contact is Contact.OCCUPANT:
                beyond = beside(step.target, step.direction)
                board.occupants[beyond] = board.occupants.pop(step.target)
                place(board.occupants[beyond], beyond)
                if not inside(board, beside(beyond, step.direction)):
                    finish(Result.WON, now())


def steps():
    return esper.get_component(Pusher)[0][1].steps


CRATE = GameSpec(
    name="crate",
    title="Crate",
    tagline="Push it to the edge.",
    rules=("Walk into the crate to push it.",),
    presets={"yard": {"width": 9, "height": 9}},
    options=(),
    settle=lambda preset, changes: Setup(**preset | changes),
    min_size=(3, 3),
    generate=generate,
    writers={".txt": lambda layout: f"game: crate\ncrate: {layout.crate}\n".encode()},
    spawn=spawn,
    systems=(
        InputSystem,
        AimingSystem,
        MovementSystem,
        CollisionSystem,
        PushingSystem,
        TimerSystem,
    ),
    controls=MOVES,
    prompts=(Prompt(ARROWS, "Move"),),
    view="tests.ui.fourth_view:CrateView",
    demo=Demo({"seed": 1}, moves("RRR")),
    bar=lambda ms: Bar((Figure("Steps", str(steps())),)),
    summary=lambda ms: Summary(
        "Done", "The crate is at the edge.", (Figure("Steps", str(steps())),)
    ),
    types=(Setup, CrateLayout),
    commands=(Move,),
    figures=lambda: {"steps": steps()},
    ranking=Ranking(value=lambda ms: steps(), show=str),
    daily={},
)
