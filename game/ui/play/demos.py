"""Each game's picture in the menus."""

from game.core.spec import AnySpec
from game.formats.sources import stage
from game.ui.play.display import BoardDisplay
from game.ui.toolkit.page import Page
from systems.render.rect import Rect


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
