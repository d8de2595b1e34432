"""The games that play themselves on the home screen's cards."""

from game.core.spec import AnySpec
from game.formats.sources import play_demo
from game.ui.play.display import view_of
from game.ui.toolkit.page import Page
from systems.render.art import Art
from systems.render.rect import Rect
from systems.render.view import Frame

PAUSE_TICKS = 150
"""How long the end of a demo stays, before it begins again."""
FRAME_SCALE = 0.6
"""A card's board has a finer frame than one that is played."""


class LiveDemo:
    """A real game in its own world, which follows its `Demo`'s commands at the pace of play."""

    def __init__(self, spec: AnySpec, art: Art) -> None:
        self.art, self._spec = art, spec
        self._begin()

    def _begin(self) -> None:
        self._simulation = play_demo(self._spec)
        self._view = view_of(self._simulation, self.art, world=self._spec.demo.world)
        self._ticks, self._seconds = 0, 0.0

    def close(self) -> None:
        self._simulation.close()

    def update(self, seconds: float) -> bool:
        """True if there is something new to draw."""
        demo, simulation = self._spec.demo, self._simulation
        if not demo.then:
            return False
        simulation.enter()
        self._seconds += seconds
        moves_by_itself, events = self._spec.speed.realtime, []
        for _tick in range(simulation.ticks_due(seconds)):
            played, waited = divmod(self._ticks, demo.ticks)
            if self._ticks >= len(demo.then) * demo.ticks + PAUSE_TICKS * (not moves_by_itself):
                self.close()
                self._begin()
                return True
            if played < len(demo.then) and not waited:
                simulation.send(demo.then[played])
            self._ticks += 1
            events += simulation.run(1)
        for event in events:
            self._view.notice(event)
        return moves_by_itself or bool(events) or self._view.animating

    def draw(self, page: Page, rect: Rect) -> None:
        page.paint.flush()
        self._simulation.enter()
        self._view.camera.show_in(rect.pixels(page.scale), page.scale * FRAME_SCALE)
        seconds, self._seconds = min(self._seconds, 0.05), 0
        self._view.draw(Frame(seconds, self._simulation.fraction, motion=page.paint.motion))


class Demos:
    def __init__(self) -> None:
        self._playing: dict[str, LiveDemo] = {}

    def update(self, seconds: float) -> bool:
        return sum(demo.update(seconds) for demo in self._playing.values()) > 0

    def compose(self, page: Page, rect: Rect, spec: AnySpec) -> None:
        if not page.paint.live:
            return
        if (demo := self._playing.get(spec.name)) and demo.art is not page.paint.art:
            self._playing.pop(spec.name).close()
        if spec.name not in self._playing:
            self._playing[spec.name] = LiveDemo(spec, page.paint.art)
        self._playing[spec.name].draw(page, rect)
