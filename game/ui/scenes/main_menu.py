"""The home screen: a card for each game, which plays itself and starts the best next thing."""

from functools import partial

from game.core.spec import AnySpec
from game.core.words import N_, _
from game.packs.finding import DEFAULT
from game.runtime import daily
from game.ui.input.hotspot import Hotspot
from game.ui.play.open_game import OpenGame
from game.ui.scenes.coach.drill import open_lesson
from game.ui.scenes.code import CodeScene
from game.ui.scenes.editor.opening import open_editor
from game.ui.scenes.menus.daily import DailyScene
from game.ui.scenes.menus.ways import WaysScene
from game.ui.scenes.settings.scene import SettingsScene
from game.ui.scenes.statistics.trophies import TrophiesScene
from game.ui.shell import Screen, Shell
from game.ui.toolkit.labels import explained, level_label, setup_label, tag_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BANNER, HEADING, LARGE, TITLE
from game.ui.toolkit.widgets import ROW, TALL, Action, button, portrait_of
from systems.render.rect import Rect

CARD_WIDTH, CARD_WORDS = 344, 176
"""A card's widest, and its height below the picture."""
LOGO = 150


def next_thing(shell: Shell, open_game: OpenGame) -> tuple[str, Action]:
    """What this player would most likely do next in a game: its name, and how to start it."""
    spec, progress, levels = open_game.spec, open_game.progress, open_game.spec.campaign
    if open_game.may_be_unfinished:
        name = _first(tag_label(spec, open_game.tag))
        label = explained(N_("Continue"), name) if name else _("Continue")
        return label if open_game.unfinished else _("Play"), partial(shell.play, spec)
    is_new = progress.last_tag is None
    for place, lesson in enumerate(spec.coach.lessons if spec.coach and is_new else ()):
        if lesson.name not in progress.lessons:
            label = _("Lesson {number}").format(number=place + 1)
            return label, partial(open_lesson, shell, spec, place)
    is_on_the_map = levels and (
        levels.opening if is_new else levels.number(progress.last_tag or "")
    )
    if levels and is_on_the_map and levels.after(0, progress.stars):
        number = levels.next_level(progress.stars)
        return _first(level_label(levels, number)), partial(shell.play_level, spec, number)
    name = _first(setup_label(spec, open_game.setup))
    label = name if is_new else explained(N_("Play"), name)
    return label, partial(shell.play, spec, open_game.setup)


def _first(label: str) -> str:
    return label.partition(" · ")[0]


class MenuScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focus = f"play {next(iter(self.shell.open_games))}"

    @property
    def subject(self) -> AnySpec | None:
        """The game whose card has the focus."""
        open_game = self.shell.open_games.get(self.focus.rpartition(" ")[2])
        return open_game.spec if open_game else None

    def update(self, seconds: float) -> None:
        shell = self.shell
        if self._today != daily.today():
            self.enter()
        if shell.theme.painter.motion and shell.is_awake and shell.demos.update(seconds):
            shell.redraw()
        if shell.preferences.may_offer_the_new_look:
            self._offer_the_new_look()

    def _offer_the_new_look(self) -> None:
        preferences = self.shell.preferences
        preferences.change("display", has_seen_meadow=True)
        line = _("Every world is now a place of its own. You can change back in Settings.")
        answers = {_("Try Meadow"): partial(preferences.change, "display", pack=DEFAULT)}
        self.shell.ask(_("Gridcade has a new look"), line, answers, way_out=_("Keep Midnight"))

    def enter(self) -> None:
        self._today = daily.today()
        for open_game in self.shell.open_games.values():
            open_game.look_up()

    def take_key(self, key: str, action: str | None) -> bool:
        if key == "ctrl+v":
            self.shell.open(scene := CodeScene(self.shell))
            scene.paste_and_play()
        return key == "ctrl+v"

    def compose(self, page: Page) -> None:
        shell, count = self.shell, len(self.shell.open_games)
        room = page.area.inset(20, 12)
        width = min(CARD_WIDTH, (room.width - 20 * (count - 1)) / count)
        height = (width - 28) * 0.77 + 14 + CARD_WORDS
        logo = min(LOGO, room.height - height - TALL - 44)
        room = room.middle(count * (width + 20) - 20, logo + height + TALL + 44)
        self._compose_logo(page, room.top(logo))
        cards = room.trim(top=logo + 20).top(height).columns(count, 20)
        for open_game, rect in zip(shell.open_games.values(), cards, strict=True):
            page.accent = open_game.spec.name
            self._compose_card(page, rect, open_game)
        page.accent = "accent"
        items: tuple[tuple[str, str, Action], ...] = (
            (_("Daily"), "calendar", shell.link(DailyScene)),
            (_("Trophies"), "trophy", shell.link(TrophiesScene)),
            (_("Settings"), "sliders", shell.link(SettingsScene)),
            (_("More"), "folder", self._offer_more),
        )
        row = room.foot(TALL).middle(len(items) * 180, TALL).columns(len(items), 12)
        for (label, icon, press), rect in zip(items, row, strict=True):
            button(page, rect, label, press, icon=f"ui/{icon}")

    def _compose_logo(self, page: Page, rect: Rect) -> None:
        paint = page.paint
        if paint.art.has("ui/logo"):
            width, height = paint.art.picture("ui/logo").image.size
            paint.picture("ui/logo", rect.middle(rect.height * width / height, rect.height))
            return
        style = BANNER if paint.has_background else TITLE
        heading = rect.middle(paint.width("Gridcade", style) + 64, 48)
        paint.picture("ui/icon", heading.left_end(48))
        paint.text("Gridcade", heading.trim(left=60), style)

    def _compose_card(self, page: Page, rect: Rect, open_game: OpenGame) -> None:
        paint, spec = page.paint, open_game.spec
        (label, start), name = next_thing(self.shell, open_game), f"play {spec.name}"
        is_chosen = any(spot.endswith(f" {spec.name}") for spot in (page.focus, page.hover))
        page.add(
            Hotspot(f"card {spec.name}", rect.trim(bottom=CARD_WORDS - 44), start, focusable=False)
        )
        paint.plaque(rect := rect.moved(0, -8 * is_chosen))
        if self.shell.has_drawn:
            self.shell.demos.compose(page, rect.inset(14).trim(bottom=CARD_WORDS - 14), spec)
        words = rect.foot(CARD_WORDS).inset(22, 0)
        title = _(spec.title)
        paint.text(
            title, words.top(52), paint.fitting(title, words.width, LARGE, HEADING), align="centre"
        )
        button(page, words.trim(top=54).top(TALL), label, start, name=name)
        ways = self.shell.link(WaysScene, spec)
        spot = words.trim(top=62 + TALL).top(ROW - 2)
        button(page, spot, _("Ways to play"), ways, name=f"ways {spec.name}")

    def _offer_more(self) -> None:
        shell = self.shell
        answers: dict[str, Action] = {
            _("Make a level"): self._ask_what_to_make,
            _("Enter code"): shell.link(CodeScene),
            _("Help"): partial(shell.act, "help"),
            _("Quit"): partial(shell.act, "quit"),
        }
        icons = ("ui/eraser", "ui/lens", "ui/book", "maze/door")
        shell.ask(_("More"), "", answers, way_out=_("Back")).icons = icons

    def _ask_what_to_make(self) -> None:
        specs = [each.spec for each in self.shell.open_games.values() if each.spec.editing]
        games = {_(spec.title): partial(open_editor, self.shell, spec) for spec in specs}
        line = _("Draw a level, to play or to send to a friend.")
        self.shell.ask(_("Editor"), line, games).icons = list(map(portrait_of, specs))
