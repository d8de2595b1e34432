"""Each game's picture in the menus."""

from game.core.jobs import complete
from game.core.showing import Demo
from game.core.spec import AnySpec
from game.formats import sources
from game.runtime.deal import Deal, choose, deal
from game.runtime.simulation import Simulation
from game.ui.play.display import BoardDisplay
from game.ui.toolkit.page import Page
from systems.render.rect import Rect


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


class Demos:
    """A real board in mid-game for each game, so that its picture shows the pack in use."""

    def __init__(self) -> None:
        self.wanted = False
        """They wait for the second frame, so that the menu itself is up sooner."""
        self._displays: dict[str, BoardDisplay] = {}

    def compose(self, page: Page, rect: Rect, spec: AnySpec) -> None:
        if page.paint.live and self.wanted:
            if spec.name not in self._displays:
                self._displays[spec.name] = BoardDisplay(stage(spec), page.paint.art)
            self._displays[spec.name].compose(page, rect, motion=False)
