"""Rules and controls."""

from collections.abc import Sequence

from game.catalog import GAMES
from game.core.controls import Prompt
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import ROW, button, chooser, cycled, dialog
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
LINE = 28


class HelpScene(Scene):
    overlay = True

    def __init__(self, host: Host, spec: AnySpec | None) -> None:
        super().__init__(host, spec)
        self._shown = spec or next(iter(GAMES.values()))
        self.focus = "back"

    def compose(self, page: Page) -> None:
        spec, paint = self._shown, page.paint
        page.accent = spec.name
        room = dialog(page, _("Rules and controls"), 840, 512)
        rules, keys = room.trim(bottom=ROW + 16).columns(2, 32)
        for paragraph in spec.rules:
            rules = rules.trim(top=paint.paragraph(_(paragraph), rules, BODY) + 12)
        paint.paragraph(_("The wheel zooms a board, and Ctrl+drag pans it."), rules, BODY, "muted")
        line = min(LINE, (keys.height - 12) / (len(spec.prompts) + len(SHARED)))
        self._keys(page, keys, line, spec.prompts, "text")
        self._keys(page, keys.trim(top=line * len(spec.prompts) + 12), line, SHARED, "muted")
        game, back = room.foot(ROW).columns(2, 32)
        chooser(page, game, "game", _(spec.title), self._next_game)
        button(page, back, _("Back"), self.host.back, page.caps("menu"), True, "back")

    def _keys(
        self, page: Page, rect: Rect, line: float, prompts: Sequence[Prompt], colour: str
    ) -> None:
        paint, bindings = page.paint, page.bindings
        for number, prompt in enumerate(p for p in prompts if bindings.caps(*p.actions)):
            row, label = rect.row(number, line), _(prompt.label)
            paint.text(label, row, SMALL, colour)
            first, second = (bindings.caps(*prompt.actions, choice=n) for n in (0, 1))
            width, other = paint.caps_width(first), paint.caps_width(second) + 20
            fits = width + other + paint.width(label, SMALL) + 8 <= row.width
            if fits and len(second) >= len(prompt.actions) and colour == "text":
                paint.caps(second, row.right_end(other - 20))
                paint.text("/", row.right_end(other).left_end(20), SMALL, "muted", "centre")
                row = row.trim(right=other)
            paint.caps(first, row.right_end(width))

    def _next_game(self, step: int) -> None:
        self._shown = cycled(list(GAMES.values()), self._shown, step)
