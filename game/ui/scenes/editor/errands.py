"""What the editor does through dialogs: its menu, a level's settings, and starting afresh."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.bench import draft_of
from game.core.deal import Deal, choose, deal, random_seed
from game.core.draft import LARGEST, Draft
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import complete
from game.core.options import Number, Setting, Text
from game.core.showing import Way
from game.core.words import N_, _, one_line
from game.ui.scenes.editor.desk import Desk
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import Action

NAME = Text("name", N_("Name"), N_("My level"))


class Errands:
    def __init__(self, host: Host, go: Navigator, desk: Desk) -> None:
        self._host, self._go, self._desk = host, go, desk
        self._bench, self._spec = desk.bench, desk.bench.spec

    def menu(self) -> None:
        answers: dict[str, Action] = {
            _("Save"): self._desk.save,
            _("Save as…"): self.save_as,
            _("Name, size and rules…"): self.settings,
            _("New…"): self.new,
            _("Copy code"): self.copy,
            _("Print…"): self.print,
            _("Leave the editor"): self._host.back,
        }
        if not self._spec.printing:
            del answers[_("Print…")]
        self._go.ask(_("Editor"), _("Unsaved changes are kept for when you come back."), answers)

    def save_as(self) -> None:
        def save(values: Mapping[str, Any]) -> None:
            self._desk.save_as(one_line(values["name"]) or _(name.help))

        name = replace(NAME, help=self._bench.draft.name or NAME.help)
        self._go.ask_for(_("Save as"), [name], {"name": ""}, save)

    def settings(self) -> None:
        draft, settings = self._bench.draft, self._bench.editing.settings
        sides = [
            Number(name, label, "", least, LARGEST)
            for name, label, least in zip(
                ("width", "height"), (N_("Width"), N_("Height")), self._spec.min_size, strict=True
            )
        ]
        before = {setting.option.name: _value(draft, setting) for setting in settings}

        def apply(values: Mapping[str, Any]) -> None:
            changed = (s for s in settings if values[s.option.name] != before[s.option.name])
            fields = {s.option.name: _text(values[s.option.name], s) for s in changed}
            resized = self._bench.resized(values["width"], values["height"])
            self._bench.change(resized.with_fields(name=one_line(values["name"]), **fields))

        options = [NAME, *sides, *(setting.option for setting in settings)]
        values = {"name": draft.name, "width": draft.width, "height": draft.height} | before
        self._go.ask_for(_("Name, size and rules"), options, values, apply)

    def new(self) -> None:
        blank = partial(self._desk.start_afresh, self._bench.editing.blank)
        answers: dict[str, Action] = {_("An empty board"): blank}
        for way in (way for way in self._spec.ways if not way.party):
            label = _("A generated board: {kind}").format(kind=_(way.title))
            answers[label] = partial(self._generate, way)
        self._go.ask(_("New"), _("To start from a file, drop it on the editor."), answers)

    def _generate(self, way: Way) -> None:
        options = {**way.options, **next(iter(way.boards.values()), {}), "seed": random_seed()}
        job = deal(self._spec, choose(self._spec, **options))
        self._go.wait_for(_(way.title), job, lambda made: self._desk.start_afresh(draft_of(made)))

    def _deal(self) -> Deal | None:
        try:
            return complete(self._bench.dealing())
        except GridcadeError as error:
            self._host.notices.say(str(error), 4)
        return None

    def copy(self) -> None:
        if made := self._deal():
            self._go.copy_code(made)

    def print(self) -> None:
        if made := self._deal():
            self._go.open.printing(self._spec, [made])


def _value(draft: Draft, setting: Setting) -> object:
    try:
        return setting.option.read(draft.fields[setting.option.name])
    except (KeyError, OptionError):
        return setting.default


def _text(value: object, setting: Setting) -> str:
    """As a file has it. The usual value needs no line."""
    if value == setting.default:
        return ""
    return "yes" if value is True else ",".join(value) if isinstance(value, tuple) else str(value)
