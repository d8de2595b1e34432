"""Watching a generator at work, in the replay viewer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.timeline import Timeline
from game.core.words import _
from game.ui.scenes.replay import ReplayScene
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.ui.app import App


class MakingScene(ReplayScene):
    def __init__(self, app: App, spec: AnySpec, setup: Setup) -> None:
        assert spec.making
        super().__init__(app, spec, spec.making(spec, setup))
        self._setup = setup

    def caption(self, timeline: Timeline) -> str:
        return ""

    def offers(self) -> list[tuple[str, Action, Sequence[str]]]:
        return [(_("Play it"), self.take_over, self.app.bindings.caps("take_over"))]

    def take_over(self) -> None:
        if self.app.sure(self.app.tables[self.spec.name], "made"):
            self.app.tables[self.spec.name].preview(self._setup)
            self.app.play(self.spec)
