"""The settings screen. Each change takes effect at once."""

from collections.abc import Callable
from functools import partial

from game.catalog import GAMES
from game.core import typefaces
from game.core.options import Choice, Number, Pixels, Setting
from game.core.spec import AnySpec
from game.core.words import N_, _
from game.ui.preferences import DISPLAY, OF_GAMES, PLAY, SOUND
from game.ui.scenes.settings.keys import KeysPanel
from game.ui.scenes.settings.packs import PacksPanel
from game.ui.shell import Screen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, chooser, cycled, slider, switch, tabs
from systems.render.rect import Rect

TABS = (N_("General"), N_("Packs"), N_("Games"), N_("Keys"))
WINDOW_SIZES = (
    (640, 480),
    (960, 600),
    (1280, 720),
    (1280, 800),
    (1600, 1000),
    (1920, 1080),
    (2560, 1440),
)
CONTROL_WIDTH = 248


class SettingsScene(Screen):
    def __init__(self, shell: Shell, spec: AnySpec | None = None) -> None:
        super().__init__(shell, spec)
        self._tab = TABS[0]
        self._packs = PacksPanel(shell)
        self._keys = KeysPanel(shell)

    @property
    def is_binding(self) -> bool:
        return self._keys.asking is not None

    def take_key(self, key: str, action: str | None) -> bool:
        return self._tab == "Keys" and self._keys.take_key(key, self.focus)

    def turn_page(self, step: int) -> None:
        if self._tab == "Keys":
            self._keys.turn(step)
        elif self._tab == "Packs":
            self._packs.pager.turn(step)

    def _show(self, tab: str) -> None:
        self._tab, self._keys.asking = tab, None

    def update(self, seconds: float) -> None:
        if self._tab == "Packs":
            self._packs.update(seconds)

    def compose(self, page: Page) -> None:
        top, body = screen(page, _("Settings"), 640, 1000)
        choices = {_(tab): partial(self._show, tab) for tab in TABS}
        tabs(page, top.middle(500, ROW), choices, _(self._tab))
        page.paint.panel(body)
        if self._tab == "General":
            self._compose_general(page, body.inset(24))
        elif self._tab == "Packs":
            self._packs.compose(page, body.inset(24))
        elif self._tab == "Games":
            self._compose_games(page, body.inset(24).middle(560, body.height))
        else:
            self._keys.compose(page, body.inset(24, 16))
        back_button(page, top, self.shell.back)

    def _compose_general(self, page: Page, room: Rect) -> None:
        rows, preview = room.left_end(480), room.trim(left=512)
        height = (preview.height - GAP * (len(GAMES) - 1)) / len(GAMES)
        for number, spec in enumerate(GAMES.values()):
            self.shell.thumbnails.demo(page, preview.row(number, height, GAP), spec, spec.demo)
        settings = [("display", s) for s in DISPLAY if s.option.name not in ("height", "pack")]
        settings += [("sound", setting) for setting in SOUND]
        for number, (section, setting) in enumerate(settings):
            self._row(page, rows.row(number, ROW, 16), section, setting)

    def _compose_games(self, page: Page, room: Rect) -> None:
        sections = {"play": PLAY, **OF_GAMES}
        line = min(ROW + 16, room.height / (len(sections) + sum(map(len, sections.values()))))
        for name, settings in sections.items():
            page.accent = name if name in GAMES else "accent"
            title = _(GAMES[name].title) if name in GAMES else _("Every game")
            page.paint.text(title, room.top(line), HEADING, page.accent)
            for number, setting in enumerate(settings, 1):
                self._row(page, room.row(number, line).top(min(ROW, line - GAP)), name, setting)
            room = room.trim(top=line * (len(settings) + 1))

    def _row(self, page: Page, row: Rect, section: str, setting: Setting) -> None:
        option, control = setting.option, row.right_end(CONTROL_WIDTH)
        name, value = f"{section}.{option.name}", self.shell.preferences[section][option.name]
        room = row.trim(right=CONTROL_WIDTH + GAP)
        label = _("Window size") if option.name == "width" else _(option.label)
        page.paint.text(
            label, room, page.paint.fitting(label, room.width, STRONG, SMALL_BOLD, SMALL)
        )

        def change(new: object) -> None:
            self.shell.preferences.change(section, **{option.name: new})

        if option.name == "width":
            size = "×".join(map(str, self.shell.window.get_size()))
            chooser(page, control, name, size, self._next_size)
        elif isinstance(option, Choice):
            text, values = value_label(value), option.values
            if option.name == "language":
                text, values = (
                    _language(value),
                    (*dict.fromkeys((*values, *self.shell.theme.pack.languages())),),
                )
            chooser(page, control, name, text, lambda step: change(cycled(values, value, step)))
        elif isinstance(option, Pixels):
            sizes = sorted({0, value, *range(option.low, option.high + 1, setting.step)})
            text = _("{count} pixels").format(count=value) if value else _("Fit the window")
            chooser(page, control, name, text, lambda step: change(cycled(sizes, value, step)))
        elif isinstance(option, Number):
            _number(page, control, name, option, setting.step, value, change)
        else:
            switch(page, control, name, value, change)

    def _next_size(self, step: int) -> None:
        window = self.shell.window
        fitting = [s for s in WINDOW_SIZES if s[0] <= window.room[0] and s[1] <= window.room[1]]
        sizes = sorted({*fitting, window.get_size()})
        width, height = cycled(sizes, window.get_size(), step)
        self.shell.preferences.change("display", fullscreen=False, width=width, height=height)


def _number(
    page: Page,
    rect: Rect,
    name: str,
    option: Number,
    step: int,
    value: int,
    change: Callable[[int], None],
) -> None:
    text = f"{value}%" if option.help.startswith("Percent") else str(value)

    def move_to(wanted: float) -> None:
        if (new := min(max(round(wanted / step) * step, option.low), option.high)) != value:
            change(new)

    def nudge(way: int) -> None:
        move_to(value + way * step)

    if option.name == "scale":  # A slider would move away under the pointer.
        chooser(page, rect, name, text, nudge)
        return
    span = option.high - option.low
    page.paint.text(text, rect, STRONG, "muted", "right")
    share = (value - option.low) / span
    slider(
        page, rect.trim(right=56), name, share, lambda to: move_to(option.low + to * span), nudge
    )


def _language(code: str) -> str:
    """A language's name in that language, so that it can be found from any other."""
    chinese = "简体中文" if code == "zh_CN" and typefaces.chinese(bold=False) else "Chinese"
    return {"en": "English", "zh_CN": chinese}.get(code) or (
        value_label(code) if code == "auto" else code
    )
