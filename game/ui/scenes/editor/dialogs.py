"""What the editor does through dialogs: its menu, a level's settings, and starting afresh."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.core.draft import LARGEST, Draft
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import complete
from game.core.options import Number, Setting, Text
from game.core.showing import Way
from game.core.text.fields import FREE_TEXT_LIMITS
from game.core.words import N_, _, one_line
from game.editor.state import Origin
from game.runtime.deal import Deal, choose, deal, random_seed
from game.ui.scenes.editor.level_file import NAME, LevelFile
from game.ui.scenes.printing.scene import PrintScene
from game.ui.scenes.sharing import copy_level
from game.ui.shell import Shell
from game.ui.toolkit.widgets import Action

AUTHOR = Text("author", N_("Author"), N_("Your name"))
HINT = Text("hint", N_("Hint"), N_("The idea, in a sentence"), longest=FREE_TEXT_LIMITS["hint"])


class EditorDialogs:
    def __init__(
        self,
        shell: Shell,
        level_file: LevelFile,
        start_from: Callable[[Origin], None],
        show_drafts: Action,
    ) -> None:
        self.shell, self._level_file = shell, level_file
        self._start_from, self._show_drafts = start_from, show_drafts
        self._state, self._spec = level_file.state, level_file.state.spec

    def menu(self) -> None:
        answers: dict[str, Action] = {
            _("Save"): self._level_file.save,
            _("Save as…"): self._level_file.ask_for_a_name,
            _("Name, size and rules…"): self.settings,
            _("New…"): self.new,
            _("Drafts…"): self._show_drafts,
            _("Copy code"): self.copy,
            _("Print…"): self.print,
            _("Discard changes…"): self.discard,
            _("Leave the editor"): self.shell.back,
        }
        if not self._spec.printing:
            del answers[_("Print…")]
        if not self._level_file.unsaved:
            del answers[_("Discard changes…")]
        line = _("Unsaved changes are kept in Drafts.")
        self.shell.ask(
            _("Editor"),
            self._level_file.save_status if self._level_file.is_at_risk else line,
            answers,
        )

    def discard(self) -> None:
        line = _("The level goes back to how it was last saved.")
        if not self._level_file.path:
            line = _("This level has never been saved, so all that you have drawn will go.")
        self.shell.ask(
            _("Discard changes?"), line, {_("Discard them"): self._level_file.discard}, careful=True
        )

    def settings(self) -> None:
        draft, settings = self._state.draft, self._state.editing.settings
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
            resized = self._state.resized(values["width"], values["height"])
            words = {key: one_line(values[key])[:most] for key, most in FREE_TEXT_LIMITS.items()}
            self._state.change(resized.with_fields(**words, **fields))

        options = [NAME, AUTHOR, HINT, *sides, *(setting.option for setting in settings)]
        values = {key: draft.fields.get(key, "") for key in FREE_TEXT_LIMITS} | before
        values |= {"width": draft.width, "height": draft.height}
        self.shell.ask_for(_("Name, size and rules"), options, values, apply)

    def new(self) -> None:
        answers: dict[str, Action] = {_("An empty board"): partial(self._begin, None)}
        for way in (way for way in self._spec.ways if not way.party):
            label = _("A generated board: {kind}").format(kind=_(way.title))
            answers[label] = partial(self._generate, way)
        self.shell.ask(_("New"), _("To start from a file, drop it on the editor."), answers)

    def _generate(self, way: Way) -> None:
        options = {**way.options, **next(iter(way.boards.values()), {}), "seed": random_seed()}
        job = deal(self._spec, choose(self._spec, **options))
        self.shell.wait_for(_(way.title), job, self._begin)

    def _begin(self, board: Deal | None) -> None:
        self._start_from(Origin(board))
        if self._level_file.unsaved and not self._level_file.is_at_risk:
            self.shell.notices.tell(_("The level that you left is kept in Drafts."))

    def _deal(self) -> Deal | None:
        try:
            return complete(self._state.dealing())
        except GridcadeError as error:
            self.shell.notices.say(str(error), 4)
        return None

    def copy(self) -> None:
        if made := self._deal():
            copy_level(self.shell, made)

    def print(self) -> None:
        if made := self._deal():
            self.shell.open(PrintScene(self.shell, self._spec, [made]))


def _value(draft: Draft, setting: Setting) -> object:
    try:
        return setting.option.read(draft.fields[setting.option.name])
    except (KeyError, OptionError):
        return setting.default


def _text(value: object, setting: Setting) -> str:
    """A setting's value as a level file writes it. Empty for the default, which needs no line."""
    if value == setting.default:
        return ""
    return "yes" if value is True else ",".join(value) if isinstance(value, tuple) else str(value)
