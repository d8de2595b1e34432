"""A maze being carved, as a recording to watch. It is a small game of its own, with one command."""

from dataclasses import replace
from random import Random

import esper

from components.commands import Command, Entry, Orders
from components.common import TICKS_PER_SECOND, Board, Wall
from components.grid import ALL_SIDES, OPPOSITE, Cell
from game.core.deal import Deal
from game.core.jobs import Job
from game.core.recording import Recording
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.words import _
from game.maze.generator import carve
from game.maze.layout import MazeLayout, MazeSetup
from game.maze.search import SLICE
from systems.grid import direction_between, entity_at
from systems.input import InputSystem
from systems.timer import TimerSystem, tick_ms
from systems.world import emit, place, the

LONGEST_SECONDS = 30
MOST_TICKS_A_PASSAGE = 4


class Carve(Command, frozen=True):
    origin: Cell
    target: Cell


class CarvingSystem(esper.Processor):
    def process(self) -> None:
        for player, orders in esper.get_component(Orders):
            for command in (entry.command for entry in orders.entries):
                if isinstance(command, Carve):
                    way = direction_between(command.origin, command.target)
                    for cell, side in ((command.origin, way), (command.target, OPPOSITE[way])):
                        esper.component_for_entity(entity_at(the(Board), cell), Wall).sides &= ~side
                    place(player, command.target)
                    emit("carve", command.origin, command.target)
            orders.entries.clear()


def making(spec: AnySpec, setup: MazeSetup) -> Job[Recording]:
    width, count = setup.width, setup.width * setup.height
    solid = bytes([ALL_SIDES]) * count
    pace = min(MOST_TICKS_A_PASSAGE, LONGEST_SECONDS * TICKS_PER_SECOND / count)
    entries: list[Entry] = []
    for passage in carve(setup, Random(setup.seed), bytearray(solid)):
        tick = int(len(entries) * pace)
        entries.append(
            Entry(tick, tick_ms(tick), Carve(*((i % width, i // width) for i in passage)))
        )
        if len(entries) % SLICE == 0:
            yield min(1, len(entries) / count)
    carving = replace(
        spec,
        systems=(InputSystem, CarvingSystem, TimerSystem),
        bar=lambda ms: Bar((Figure(_("Algorithm"), _(setup.algorithm)),)),
    )
    goal = (width - 1, setup.height - 1)
    layout = MazeLayout(width=width, height=setup.height, walls=solid, start=(0, 0), goals=(goal,))
    ticks = int(len(entries) * pace) + 1
    return Recording(Deal(carving, setup, layout), entries, ticks, tick_ms(ticks))
