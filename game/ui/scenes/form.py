"""A dialog that asks for some values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.core.errors import OptionError
from game.core.options import Option
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.toolkit.form import Form
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, dialog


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
