"""The end of a game's levels: every world comes on in turn, and the cast take a bow."""

import math

from game.core.campaign import MOST_STARS
from game.core.spec import AnySpec
from game.core.words import _
from game.ui.play.worlds import accent_of
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.ways import WaysScene
from game.ui.scenes.playing.world_won import fireworks, star_total
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, TITLE, picture_of
from game.ui.toolkit.widgets import GAP, ROW, button
from systems.render.effects import overshoot
from systems.render.rect import Rect

BETWEEN_WORLDS, BETWEEN_VOLLEYS, SECONDS = 0.3, 3, 12
EMBLEM, ACTOR = 104, 150


class FinaleScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        assert spec.campaign
        self._levels = spec.campaign
        self._age = 0.0 if shell.theme.painter.motion else SECONDS
        self.open_game.look_up()
        shell.sound("win")

    @property
    def place(self) -> str:
        return accent_of(self.spec, self._levels.worlds[-1])

    def update(self, seconds: float) -> None:
        if self._age >= SECONDS:
            return
        before, self._age = self._age, min(SECONDS, self._age + seconds)
        come = int(self._age / BETWEEN_WORLDS)
        if int(before / BETWEEN_WORLDS) < come <= len(self._levels.worlds):
            self.shell.sound("star", 1 + come * MOST_STARS // (len(self._levels.worlds) + 1))
        self.shell.redraw()

    def compose(self, page: Page) -> None:
        paint, levels, page.accent = page.paint, self._levels, self.place
        room = page.area.middle(min(900, page.area.width - 40), 560)
        stage, card = room.top(290), room.trim(top=290).middle(700, 270)
        paint.plaque(card)
        self._compose_worlds(page, stage)
        self._compose_cast(page, stage.foot(ACTOR).moved(0, 10))
        fireworks(page, stage, self._age % BETWEEN_VOLLEYS)
        words = card.inset(28, 20)
        paint.text(_("The End"), words.top(56), TITLE, page.accent, "centre")
        paint.paragraph(_(levels.ending), words.trim(top=60), BODY, align="centre")
        earned = levels.earned(self.open_game.progress.stars)
        most = MOST_STARS * len(levels.levels)
        star_total(page, words.trim(bottom=ROW + 14).foot(32), earned, most)
        offers = {
            _("Map"): self.shell.link(LevelsScene, self.spec),
            _("Ways to play"): self.shell.link(WaysScene, self.spec),
            _("Main menu"): self.shell.go_to_menu,
        }
        spots = words.foot(ROW).moved(0, -4).columns(len(offers), GAP)
        for (label, press), rect in zip(offers.items(), spots, strict=True):
            button(page, rect, label, press)

    def _compose_worlds(self, page: Page, stage: Rect) -> None:
        """The worlds' emblems stand in an arch. In a pack that has none, each is a star."""
        worlds, (x, _y) = self._levels.worlds, stage.centre
        for number, world in enumerate(worlds):
            angle = math.pi * (number + 0.5) / len(worlds)
            across, up = (
                math.cos(angle) * (stage.width - EMBLEM) / 2,
                math.sin(angle) * stage.height,
            )
            spot = Rect(x - across, stage.bottom - 0.88 * up, 0, 0).inset(-EMBLEM / 2)
            emblem = picture_of(accent_of(self.spec, world), "emblem")
            if (age := self._age - (number + 1) * BETWEEN_WORLDS) > 0:
                picture = emblem if page.paint.art.has(emblem) else "ui/star"
                page.paint.picture(picture, spot, swell=overshoot(age / 0.4))

    def _compose_cast(self, page: Page, row: Rect) -> None:
        cast = self._levels.cast
        spots = row.middle(ACTOR * len(cast), ACTOR).columns(len(cast), 0)
        for number, (picture, spot) in enumerate(zip(cast, spots, strict=True)):
            hop = max(0, math.sin(math.tau * (self._age + number / 2))) * (self._age < SECONDS)
            page.paint.picture(picture, spot.moved(0, -round(24 * hop)))
