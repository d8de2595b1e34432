"""Watching a generator at work, in the replay viewer."""

from collections.abc import Callable, Sequence

from game.core.options import Setup
from game.core.words import _
from game.runtime.recording import Recording
from game.runtime.timeline import Timeline
from game.ui.play.open_game import OpenGame
from game.ui.scenes.navigator import Navigator
from game.ui.scenes.replay import ReplayScene
from game.ui.toolkit.page import Page
from game.ui.toolkit.scene import Host
from game.ui.toolkit.theme import Theme
from game.ui.toolkit.widgets import Action


class MakingScene(ReplayScene):
    def __init__(
        self, host: Host, go: Navigator, open_game: OpenGame, theme: Theme, setup: Setup
    ) -> None:
        assert open_game.spec.making
        super().__init__(host, go, open_game, theme, open_game.spec.making(open_game.spec, setup))
        self._setup = setup

    def more(self, recording: Recording) -> list[tuple[str, Callable[[Recording], None]]]:
        return []

    def caption(self, timeline: Timeline) -> str:
        return ""

    def offers(self, page: Page) -> list[tuple[str, Action, Sequence[str]]]:
        return [(_("Play it"), self.take_over, page.caps("take_over"))]

    def take_over(self) -> None:
        if self._open_game.confirm_replacing("made"):
            self._go.play(self.spec, self._setup)
