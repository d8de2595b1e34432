"""The page of the settings on which keys are rebound."""

import math
from collections.abc import Sequence
from functools import partial

from game.catalog import GAMES
from game.core.controls import Control
from game.core.words import N_, _
from game.ui.input.actions import CAMERA, EVERYWHERE, IN_A_REPLAY, IN_THE_EDITOR, ON_A_BOARD
from game.ui.input.bindings import CONTROLS
from game.ui.shell import Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, SMALL_BOLD
from game.ui.toolkit.widgets import GAP, ROW, button, chooser
from systems.render.rect import Rect

ROWS = 12
SLOTS = 2


def _without(controls: Sequence[Control], *others: Sequence[Control]) -> list[Control]:
    taken = {control.action for group in others for control in group}
    return [control for control in controls if control.action not in taken]


_OF_GAMES = {spec.title: spec.controls for spec in GAMES.values()}
_GROUPS = {
    **_OF_GAMES,
    N_("On a board"): _without(ON_A_BOARD, CAMERA),
    N_("The view"): CAMERA,
    N_("Everywhere"): EVERYWHERE,
    N_("Replay"): IN_A_REPLAY,
    N_("Editor"): _without(IN_THE_EDITOR, ON_A_BOARD, *_OF_GAMES.values()),
}


def _pages_of(controls: Sequence[Control]) -> list[Sequence[Control]]:
    """As few pages as will do, about equally full. Keys that make a pair stay together."""
    rows = 2 * math.ceil(len(controls) / math.ceil(len(controls) / ROWS) / 2)
    return [controls[first : first + rows] for first in range(0, len(controls), rows)]


PAGES = [(title, page) for title, group in _GROUPS.items() if group for page in _pages_of(group)]


class KeysPanel:
    def __init__(self, shell: Shell) -> None:
        self.asking: tuple[str, int] | None = None
        """The action and slot that the next key will be bound to."""
        self._shell, self._preferences, self._notices = shell, shell.preferences, shell.notices
        self._page = 0
        self._slots: dict[str, tuple[str, int]] = {}

    def take_key(self, key: str, focus: str) -> bool:
        asking, self.asking = self.asking, None
        if asking and key != "escape" and not key.startswith("pad_"):
            self._bind(*asking, key)
        elif not asking and key in ("delete", "backspace") and focus in self._slots:
            self._bind(*self._slots[focus], None)
            return True
        return asking is not None

    def turn(self, step: int) -> None:
        self._page, self.asking = (self._page + step) % len(PAGES), None

    def _ask(self, action: str, slot: int) -> None:
        """Wait for a key for this slot. A second press empties it, for those with only a mouse."""
        if self.asking == (action, slot):
            self._bind(action, slot, None)
        self.asking = None if self.asking == (action, slot) else (action, slot)

    def _bind(self, action: str, slot: int, key: str | None) -> None:
        bound = list(self._preferences["keys"][action][:SLOTS])
        bound[slot : slot + 1] = [key] if key else []
        self._preferences.change("keys", **{action: tuple(dict.fromkeys(bound))})

    def _reset(self) -> None:
        usual = {action: control.keys for action, control in CONTROLS.items()}
        answers = {_("Reset them"): partial(self._preferences.change, "keys", **usual)}
        self._shell.ask(_("Reset every key?"), "", answers, careful=True)

    def compose(self, page: Page, room: Rect) -> None:
        line = (room.height - ROW - 40) / ROWS
        self._slots.clear()
        title, controls = PAGES[self._page]
        for number, control in enumerate(controls):
            self._row(page, room.row(number, line).top(line - 4), control)
        hint = _("Choose a key to change it. Delete empties it.")
        if self.asking:
            hint = _("Press the new key, or Esc to keep the old one.")
        page.paint.text(hint, room.trim(bottom=ROW + GAP).foot(24), SMALL_BOLD, "muted", "centre")
        turn, reset = room.foot(ROW).middle(560, ROW).columns(2, GAP)
        chooser(page, turn, "page", f"{_(title)} ({self._page + 1} / {len(PAGES)})", self.turn)
        button(page, reset, _("Reset all keys"), self._reset, name="reset")

    def _row(self, page: Page, row: Rect, control: Control) -> None:
        bindings, action = page.bindings, control.action
        bound = bindings.bound[action]
        page.paint.text(_(control.label), row.left_end(200), SMALL_BOLD)
        for slot, rect in enumerate(row.trim(left=208).left_end(344).columns(SLOTS, GAP)):
            name, asking = f"{action} {slot}", self.asking == (action, slot)
            text = "+".join(bindings.caps_of(action, bound[slot])) if slot < len(bound) else ""
            self._slots[name] = (action, slot)
            press = partial(self._ask, action, slot)
            button(page, rect, "…" if asking else text, press, name=name)
        if rivals := [rival for key in bound for rival in bindings.rivals(action, key)]:
            conflict = _("Conflicts with {action}").format(action=_(rivals[0].label))
            page.paint.text(conflict, row.trim(left=568), SMALL, "danger")
