"""The general dialogs: a question, a form, and progress through a long job."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any, Generic, TypeVar, cast

from game.core.controls import Control
from game.core.errors import GridcadeError, OptionError, about
from game.core.jobs import Job, Task
from game.core.options import Option
from game.core.spec import AnySpec
from game.core.words import _, one_line
from game.ui.toolkit.form import Form
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, STRONG, Align
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, Action, button, progress

WIDTH = 480


class ChoiceScene(Scene):
    overlay = True

    def __init__(
        self,
        host: Host,
        spec: AnySpec | None,
        title: str,
        line: str,
        answers: Mapping[str, Action],
        way_out: str,
    ) -> None:
        super().__init__(host, spec)
        self._title, self._line, self._answers, self._way_out = title, line, answers, way_out
        self.icons: Sequence[str] = ()
        """A picture for each answer."""
        self.asked_by: Control | None = None
        """The control that raised the question. Pressing it again gives the first answer."""

    @property
    def controls(self) -> Sequence[Control]:
        return (self.asked_by,) if self.asked_by else ()

    def act(self, action: str) -> None:
        if self.asked_by and action == self.asked_by.action:
            self._answer(next(iter(self._answers.values())))
        else:
            super().act(action)

    def compose(self, page: Page) -> None:
        words = page.paint.height(self._line, WIDTH, STRONG) + 16 if self._line else 0
        rows = len(self._answers) + 1
        row_height = min(
            ROW + (20 if self.icons else 4), (page.area.height - 112 - words) / rows - GAP
        )
        room = dialog(page, self._title, WIDTH, words + rows * (row_height + GAP) - GAP)
        page.paint.paragraph(self._line, room, STRONG, "muted")
        for number, (label, act) in enumerate(self._answers.items()):
            row = room.trim(top=words).row(number, row_height, GAP)
            icon, press = self.icons[number] if self.icons else "", partial(self._answer, act)
            align: Align = "left" if icon else "centre"
            button(page, row, label, press, name=f"answer {number}", icon=icon, align=align)
        button(page, room.foot(row_height), self._way_out, self.host.back, name="cancel")

    def _answer(self, act: Action) -> None:
        self.host.back()
        act()


class FormScene(Scene):
    overlay = True

    def __init__(
        self,
        host: Host,
        spec: AnySpec | None,
        title: str,
        options: Sequence[Option],
        values: dict[str, Any],
        then: Callable[[Mapping[str, Any]], object],
    ) -> None:
        super().__init__(host, spec)
        self._title, self._then = title, then
        self._form = Form(options, values, self._accept)

    def _problem(self) -> str:
        try:
            self._form.check()
        except OptionError as error:
            return str(error)
        return ""

    def _accept(self) -> None:
        if not self._problem():
            self.host.back()
            self._then(self._form.values)

    def compose(self, page: Page) -> None:
        rows = len(self._form.options)
        step = min(ROW + GAP, (page.area.height - 192) / rows)
        room = dialog(page, self._title, 480, rows * step + 32 + ROW)
        self._form.compose(page, room, step)
        page.paint.text(self._problem(), room.trim(top=rows * step).top(24), SMALL, "danger")
        accept, cancel = room.foot(ROW).columns(2, GAP)
        button(page, accept, _("OK"), self._accept, name="accept")
        button(page, cancel, _("Cancel"), self.host.back, name="cancel")


T = TypeVar("T")


class ProgressScene(Scene, Generic[T]):
    overlay = True

    def __init__(self, host: Host, name: str, job: Job[T], then: Callable[[T], object]) -> None:
        super().__init__(host)
        self._then, self._name, self._task = then, one_line(name), Task(job)

    def update(self, seconds: float) -> None:
        self.host.redraw()
        try:
            with about(self._name) if self._name else nullcontext():
                result = self._task.work()
        except GridcadeError as error:
            self.host.back()
            self.host.notices.warn(str(error))
            return
        if self._task.is_done:
            self.host.back()
            self._then(cast(T, result))

    def close(self) -> None:
        self._task.cancel()

    def compose(self, page: Page) -> None:
        room = dialog(page, _("Opening…"), 360, 64 + ROW)
        page.paint.text(self._name, room.top(24), BODY, "muted")
        progress(page, room.trim(top=36).top(8), self._task.progress)
        button(page, room.foot(ROW), _("Cancel"), self.host.back, page.caps("menu"))
