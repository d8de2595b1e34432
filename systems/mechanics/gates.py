"""Gates open while every plate is pressed. They change only when nothing is on the move."""

import esper

from components.common import Board, Mover, Steps
from components.events import EventKind
from components.looks import Floor
from components.traits import Gate, Plate, Solid
from systems.mechanics.chasing import is_chasing
from systems.world import cell_of, emit, the

GATE = "gate"
"""The refusal given to a step into a shut gate."""
OPEN, SHUT = Floor("maze/gate_open"), Floor("maze/gate")


class GateSystem(esper.Processor):
    """Reads `Plate`, `Board`, `Mover` and `Chaser`; changes each `Gate`'s `Solid` and `Floor`."""

    def process(self) -> None:
        if not (gates := [gate for gate, _ in sorted(esper.get_component(Gate))]):
            return
        if any(step.refusal == GATE and not step.forced for step in the(Steps).refused):
            emit(EventKind.BARRED)
        is_sliding = any(mover.forced for _, mover in esper.get_component(Mover))
        if is_sliding or is_chasing():
            return
        plates = (cell_of(plate) for plate, _ in esper.get_component(Plate))
        is_pressed = all(cell in the(Board).occupants for cell in plates)
        if is_pressed != esper.has_component(gates[0], Solid):
            return
        for gate in gates:
            if is_pressed:
                esper.remove_component(gate, Solid)
            else:
                esper.add_component(gate, Solid(GATE))
            esper.add_component(gate, OPEN if is_pressed else SHUT)
        emit(EventKind.LIFT if is_pressed else EventKind.DROP, *map(cell_of, gates))
