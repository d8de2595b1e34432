"""Choosing a board: a preset, or a size and options of your own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.core.errors import OptionError
from game.core.options import Setup, Several, Spot
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.runtime.deal import CUSTOM, SEED, choose, preset_of, random_seed, size_options
from game.ui.input.text_entry import TextEntry
from game.ui.scenes.replays.scene import MakingScene
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.form import Form
from game.ui.toolkit.frames import dialog
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, STRONG
from game.ui.toolkit.text_field import field
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, cycled
from systems.render.rect import Rect


class BoardOptionsScene(GameScreen):
    overlay = True

    def __init__(
        self,
        shell: Shell,
        spec: AnySpec,
        setup: Setup | None = None,
        shape: Mapping[str, str] | None = None,
    ) -> None:
        """It begins with the values of `setup`, or else those that were played last.

        `shape` has the options of a grid and an outline, which it keeps.
        """
        super().__init__(shell, spec)
        self._shape = dict(shape or {})
        own = (
            option
            for option in spec.options
            if option.in_window
            and not isinstance(option, Spot)
            and not (shape and isinstance(option, Several))
        )
        self._options = (*size_options(spec), *own)
        self._values: dict[str, Any] = {
            o.name: getattr(setup or self.open_game.setup, o.name) for o in self._options
        }
        self._seed = TextEntry("", len(str(SEED.high)), lambda typed: re.sub(r"\D", "", typed))
        self._form = Form(self._options, self._values, self._play)
        self._form.on_mix = self._suit_the_size

    def compose(self, page: Page) -> None:
        spec = self.spec
        rows = len(self._options) + 2
        step = min(ROW + GAP, (page.area.height - 216) / rows)
        room = dialog(page, _("Choose a board"), 480, rows * step + 96)

        def row(number: int, label: str) -> Rect:
            rect = room.row(number, step - GAP, GAP)
            page.paint.text(label, rect, STRONG)
            return rect.right_end(280)

        preset = preset_of(spec, self._values)
        chooser(page, row(0, _("Preset")), "preset", value_label(preset), self._next_preset)
        self._form.compose(page, room.trim(top=step), step)
        field(
            page,
            row(len(self._form.shown) + 1, _("Seed")),
            "seed",
            self._seed,
            _("Random"),
            self._play,
        )
        watchable = spec.making is not None
        try:
            watchable &= not spec.searches(self._setup())
        except OptionError as error:
            page.paint.paragraph(str(error), room.trim(top=rows * step), SMALL, "danger")
        start, *watch, cancel = room.foot(ROW).columns(3 if watchable else 2, GAP)
        for spot in watch:
            button(page, spot, _("Watch it made"), self._watch)
        button(page, start, _("Play"), self._play)
        button(page, cancel, _("Cancel"), self.shell.back)

    def _suit_the_size(self) -> None:
        """If the chosen mix of options has its own board size, use that in place of a preset's."""
        spec = self.spec
        with suppress(OptionError):
            others = {k: v for k, v in self._values.items() if k not in ("width", "height")}
            suited, usual = choose(spec, None, **others), choose(spec)
            if preset_of(spec, self._values) != CUSTOM and suited.width != usual.width:
                self._values |= {"width": suited.width, "height": suited.height}

    def _next_preset(self, step: int) -> None:
        spec = self.spec
        self._values |= spec.presets[
            cycled(list(spec.presets), preset_of(spec, self._values), step)
        ]

    def _setup(self) -> Setup:
        seed = {"seed": int(self._seed.text)} if self._seed.text else {}
        values = {o.name: self._values[o.name] for o in self._options if o.applies(self._values)}
        return choose(self.spec, None, **values | seed | self._shape)

    def _watch(self) -> None:
        spec = self.spec
        with suppress(OptionError):
            setup = self._setup()
            setup = replace(setup, seed=random_seed()) if setup.seed is None else setup
            self.shell.open(MakingScene(self.shell, spec, setup))

    def _play(self) -> None:
        with suppress(OptionError):  # The dialog is already saying what is wrong.
            self.shell.play_new(self.spec, self._setup())
