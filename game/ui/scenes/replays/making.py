"""Watching a generator at work, in the replay viewer."""

from collections.abc import Callable, Sequence

from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.words import _
from game.runtime.recording import Recording
from game.runtime.timeline import Timeline
from game.ui.scenes.replays.scene import ReplayScene
from game.ui.shell import Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Action


class MakingScene(ReplayScene):
    def __init__(self, shell: Shell, spec: AnySpec, setup: Setup) -> None:
        assert spec.making
        super().__init__(shell, spec, spec.making(spec, setup))
        self._setup = setup

    def more(self, recording: Recording) -> list[tuple[str, Callable[[Recording], None]]]:
        return []

    def caption(self, timeline: Timeline) -> str:
        return ""

    def offers(self, page: Page) -> list[tuple[str, Action, Sequence[str]]]:
        return [(_("Play it"), self.take_over, page.caps("take_over"))]

    def take_over(self) -> None:
        if self.open_game.confirm_replacing("made"):
            self.shell.play(self.spec, self._setup)
