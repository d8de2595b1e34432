"""The page of a way to play that has feats: what to play with, beside all that there is to win."""

from functools import partial

from game.core.feats import Feat
from game.core.options import Choice
from game.core.showing import Way
from game.core.spec import AnySpec
from game.core.words import _, joined
from game.runtime.deal import choose
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.labels import value_label
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, LARGE, SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, TALL, button, choice
from systems.render.art import WHITE, faded
from systems.render.rect import Rect

ACROSS, CHOICES = 3, 300
TOLD = 92
"""The height of the panel that describes a feat."""


class FeatsScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, way: Way) -> None:
        super().__init__(shell, spec)
        assert spec.feats
        self._way, self._feats, last = way, spec.feats, self.open_game.setup
        self._options = dict(way.options)
        if self._feats.applies(last):
            self._options |= {name: getattr(last, name) for name in way.choices}
        self._told: Feat | None = None
        """The feat that is being described."""
        self.focus = "play"

    def enter(self) -> None:
        self.open_game.look_up()

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _(self._way.title))), 640)
        self._compose_choices(page, body.left_end(CHOICES))
        self._compose_feats(page, body.trim(left=CHOICES + 28))
        back_button(page, top, self.shell.back)

    def _compose_choices(self, page: Page, room: Rect) -> None:
        paint, setup = page.paint, choose(self.spec, **self._options)
        button(page, room.foot(TALL), _("Play"), self._play, name="play", primary=True)
        best = self.open_game.progress.best_line(setup)
        paint.text(best, room.trim(bottom=TALL + GAP).foot(28), STRONG, "muted", "centre")
        room = room.trim(top=paint.paragraph(_(self._way.line), room, STRONG) + 16)
        for option in (each for each in self.spec.options if each.name in self._way.choices):
            assert isinstance(option, Choice)
            paint.text(_(option.label), room.top(26), STRONG, "muted")
            spots = room.trim(top=28).top(68).columns(len(option.values), GAP)
            for value, spot in zip(option.values, spots, strict=True):
                self._compose_value(page, spot, option.name, value)
            line = self._way.lines.get(self._options[option.name], "")
            paint.text(line and _(line), room.trim(top=100).top(24), SMALL_BOLD, "muted")
            room = room.trim(top=112 + 24 * bool(line))

    def _compose_value(self, page: Page, spot: Rect, option: str, value: str) -> None:
        lock = self._feats.lock_on(option, value, self.open_game.progress.feats)
        pick = (
            partial(self._refuse, lock)
            if lock
            else partial(self._options.__setitem__, option, value)
        )
        choice(page, spot, f"{option} {value}", pick, self._options[option] == value)
        if picture := self._way.pictures.get(value):
            page.paint.picture(picture, spot.middle(52, 52), faded(WHITE, 0.35 if lock else 1))
        else:
            page.paint.text(value_label(value), spot, LARGE, "muted" if lock else "text", "centre")
        if lock:
            page.paint.picture("ui/padlock", spot.foot(26).right_end(26))

    def _refuse(self, lock: Feat) -> None:
        self._told = lock
        self.shell.sound("locked")

    def _compose_feats(self, page: Page, room: Rect) -> None:
        paint, every = page.paint, self._feats.every
        done = self._feats.among(self.open_game.progress.feats)
        paint.text(_("Feats"), room.top(26), STRONG, "muted")
        paint.text(f"{len(done)} / {len(every)}", room.top(26), STRONG, "muted", "right")
        grid, rows = room.trim(top=30, bottom=TOLD + 10), -(-len(every) // ACROSS)
        for number, feat in enumerate(every):
            row = grid.row(number // ACROSS, (grid.height + 4) / rows - 4, 4)
            spot, name = row.columns(ACROSS, GAP)[number % ACROSS], f"feat {number}"
            choice(page, spot, name, partial(setattr, self, "_told", feat), feat in done)
            icon = spot.inset(5).left_end(spot.height - 10)
            paint.picture(feat.picture, icon, faded(WHITE, 1 if feat in done else 0.55))
            words = spot.trim(left=spot.height, right=26 if feat in done else 4)
            style = paint.fitting(_(feat.title), words.width, STRONG, SMALL_BOLD, SMALL)
            paint.text(_(feat.title), words, style, "text" if feat in done else "muted")
            if feat in done:
                paint.picture("ui/tick", spot.right_end(30).middle(22, 22))
            if name == (page.hover or page.focus):
                self._told = feat
        told = self._told or next((feat for feat in every if feat not in done), every[-1])
        paint.panel(room := room.foot(TOLD))
        paint.picture(told.picture, room.left_end(92).middle(68, 68))
        words = room.trim(left=96, right=12, top=6)
        paint.text(_(told.title), words.top(28), HEADING, page.accent)
        paint.text(
            told.task,
            words.trim(top=30).top(24),
            paint.fitting(told.task, words.width, SMALL_BOLD, SMALL),
        )
        prize = _("Unlocked: {prizes}") if told in done else _("Unlocks: {prizes}")
        prize = prize.format(prizes=_(told.prize))
        prize = joined((prize, _(told.prize_line))) if told.prize_line else prize
        style = paint.fitting(prize, words.width, SMALL_BOLD, SMALL)
        paint.text(prize, words.trim(top=54).top(24), style, "muted")

    def _play(self) -> None:
        self.shell.play_new(self.spec, choose(self.spec, **self._options))
