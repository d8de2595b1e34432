"""A game played a little way, for its picture."""

from game.core.deal import choose, deal
from game.core.jobs import complete
from game.core.simulation import Simulation
from game.core.spec import AnySpec


def stage(spec: AnySpec) -> Simulation:
    dealt = complete(deal(spec, choose(spec, **spec.demo.options)))
    simulation = complete(Simulation.spawn(dealt))
    for command in spec.demo.commands:
        simulation.send(command)
        simulation.run(1)
    return simulation
