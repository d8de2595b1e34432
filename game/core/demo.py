"""A game played a little way, for its picture."""

from game.core import sources
from game.core.deal import Deal, choose, deal
from game.core.jobs import complete
from game.core.showing import Demo
from game.core.simulation import Simulation
from game.core.spec import AnySpec


def stage(spec: AnySpec, demo: Demo | None = None) -> Simulation:
    """By default, the one for its card."""
    demo = demo or spec.demo
    if demo.text:
        dealt = sources.from_bytes({spec.name: spec}, demo.text.encode(), "")
        assert isinstance(dealt, Deal)
    else:
        dealt = complete(deal(spec, choose(spec, **demo.options)))
    simulation = complete(Simulation.spawn(dealt))
    for command in demo.commands:
        simulation.send(command)
        simulation.run(1)
    return simulation
