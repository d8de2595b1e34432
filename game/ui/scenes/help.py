"""The help dialog, with each game's rules and controls."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest

from game.catalog import GAMES
from game.core.controls import Prompt
from game.core.showing import Demo
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import dialog, grid
from game.ui.toolkit.labels import explained
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import SMALL, SMALL_BOLD
from game.ui.toolkit.widgets import ROW, button, chooser, cycled, tabs
from systems.render.rect import Rect

SHARED = (
    Prompt(("new",), N_("New board")),
    Prompt(("again",), N_("Same board")),
    Prompt(("pause",), N_("Pause")),
    Prompt(tuple(f"game_{name}" for name in GAMES), N_("Switch game")),
    Prompt(("zoom_in", "zoom_out"), N_("Zoom")),
    Prompt(("pan_up", "pan_left", "pan_down", "pan_right"), N_("Pan")),
    Prompt(("home",), N_("Back to the player")),
    Prompt(("fullscreen",), N_("Fullscreen")),
    Prompt(("autopilot",), N_("Autopilot")),
    Prompt(("mute",), N_("Mute")),
    Prompt(("quit",), N_("Quit")),
)
RULES, CONTROLS = N_("Rules"), N_("Controls")
LINE = 32


class HelpScene(Screen):
    overlay = True

    def __init__(self, shell: Shell, spec: AnySpec | None, tab: str = "") -> None:
        super().__init__(shell, spec)
        self._shown = spec or next(iter(GAMES.values()))
        self._tab = tab or RULES
        self.focus = "back"

    def compose(self, page: Page) -> None:
        spec = self._shown
        page.accent = spec.name
        room = dialog(page, _("Help"), 960, 592)
        pages = {RULES: dict(zip_longest(spec.rules, spec.illustrations)), **spec.more_rules}
        choices = {_(tab): partial(self._show, tab) for tab in (*pages, CONTROLS)}
        tabs(page, room.top(ROW).moved(0, -52).right_end(160 * len(choices)), choices, _(self._tab))
        if self._tab == CONTROLS:
            self._compose_controls(page, room.trim(bottom=ROW + 16))
        else:
            self._compose_rules(page, room.trim(bottom=ROW + 16), pages[self._tab])
        game, back = room.foot(ROW).columns(2, 32)
        chooser(page, game, "game", _(spec.title), self._next_game)
        button(page, back, _("Back"), self.shell.back, page.caps("menu"), "back")

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _compose_rules(self, page: Page, room: Rect, rules: Mapping[str, Demo | None]) -> None:
        spec, paint = self._shown, page.paint
        places = grid(room, len(rules), 16)
        words = max(paint.height(_(rule), places[0].width, SMALL_BOLD) for rule in rules)
        for (rule, demo), rect in zip(rules.items(), places, strict=False):
            if demo:
                self.shell.thumbnails.demo(page, rect.trim(bottom=words + 8), spec, demo)
                rect = rect.foot(words)
            paint.paragraph(_(rule), rect, SMALL_BOLD, align="centre")

    def _compose_controls(self, page: Page, room: Rect) -> None:
        spec, paint = self._shown, page.paint
        own, shared = room.columns(2, 32)
        self._keys(page, shared, SHARED, "muted")
        mouse = _("Ctrl+wheel zooms a board, and Ctrl+drag pans it.")
        paint.paragraph(mouse, shared.trim(top=LINE * len(SHARED) + 12), SMALL, "muted")
        self._keys(page, own, spec.prompts, "text")
        own = own.trim(top=LINE * len(spec.prompts) + 12)
        if spec.mouse:
            own = own.trim(top=paint.paragraph(_(spec.mouse), own, SMALL) + 12)
        pictured = {rule for rules in spec.more_rules.values() for rule in rules}
        for thing in {t.name: t for t in spec.legend.values() if t.help not in pictured}.values():
            paint.picture(thing.picture, own.top(28).left_end(28))
            line = explained(thing.name, _(thing.help))
            own = own.trim(top=max(28, paint.paragraph(line, own.trim(left=40, top=3), SMALL)) + 8)

    def _keys(self, page: Page, rect: Rect, prompts: Sequence[Prompt], colour: str) -> None:
        paint, bindings = page.paint, page.bindings
        for number, prompt in enumerate(p for p in prompts if bindings.caps(*p.actions)):
            row, label = rect.row(number, LINE), _(prompt.label)
            paint.text(label, row, SMALL_BOLD, colour)
            first, second = (bindings.caps(*prompt.actions, choice=n) for n in (0, 1))
            width, other = paint.caps_width(first), paint.caps_width(second) + 20
            fits = width + other + paint.width(label, SMALL_BOLD) + 8 <= row.width
            if fits and len(second) >= len(prompt.actions) and colour == "text":
                paint.caps(second, row.right_end(other - 20))
                paint.text("/", row.right_end(other).left_end(20), SMALL, "muted", "centre")
                row = row.trim(right=other)
            paint.caps(first, row.right_end(width))

    def _next_game(self, step: int) -> None:
        self._shown = cycled(list(GAMES.values()), self._shown, step)
        if self._tab not in (CONTROLS, *self._shown.more_rules):
            self._tab = RULES


def toggle_help(shell: Shell, spec: AnySpec | None) -> None:
    """Open or close the help. From a board, it opens at the tab about its mode or items."""
    if isinstance(shell.scene, HelpScene):
        shell.back()
        return
    tab = ""
    if spec and shell.boards[spec.name] in shell.scenes:
        session = shell.open_games[spec.name].session
        marks = getattr(session and session.simulation.deal.layout, "marks", ())
        lines = {spec.legend[mark].help for _cell, mark in marks}
        tab = next((title for title, rules in spec.more_rules.items() if lines & set(rules)), "")
        if session and spec.feats and spec.feats.applies(session.simulation.deal.setup):
            tab = spec.feats.rules
    shell.open(HelpScene(shell, spec, tab))
