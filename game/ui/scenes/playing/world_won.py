"""The trophy screen, shown when every level of a world has been won."""

from functools import partial

from game.core.campaign import MOST_STARS, World, tag_for
from game.core.spec import AnySpec
from game.core.words import _, in_a_row, ngettext
from game.ui.play.worlds import accent_of
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, STRONG, TITLE
from game.ui.toolkit.widgets import GAP, ROW, Action, button
from systems.render.effects import overshoot
from systems.render.rect import Rect

BURSTS = ((0, 0), (-220, -40), (220, -20), (-140, 60), (160, 70), (-300, 30), (300, 40), (0, -40))
"""Where each burst of sparks goes, measured from the middle of the trophy."""
BETWEEN_BURSTS = 0.35


def fireworks(page: Page, middle: Rect, seconds: float) -> None:
    """Draw the bursts of sparks round a place, as they are some seconds after the first."""
    for number, (across, down) in enumerate(BURSTS):
        page.paint.burst(*middle.moved(across, down).centre, seconds - number * BETWEEN_BURSTS)


def star_total(page: Page, row: Rect, earned: int, most: int) -> None:
    count = f"{earned} / {most}"
    row = row.middle(page.paint.width(count, HEADING) + 42, 32)
    page.paint.picture("ui/star", row.left_end(32))
    page.paint.text(count, row.trim(left=40), HEADING)


class WorldWonScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, world: World) -> None:
        super().__init__(shell, spec)
        assert spec.campaign
        self._levels, self._world = spec.campaign, world
        self._age = 0.0
        self.open_game.look_up()
        shell.sound("win")

    @property
    def place(self) -> str:
        return accent_of(self.spec, self._world)

    def update(self, seconds: float) -> None:
        if self._age < len(BURSTS) * BETWEEN_BURSTS + 2:
            self._age += seconds
            self.shell.redraw()

    def compose(self, page: Page) -> None:
        paint, world, spec = page.paint, self._world, self.spec
        stars, page.accent = self.open_game.progress.stars, accent_of(spec, world)
        room = page.area.middle(760, 430)
        if paint.has_background:
            paint.plaque(room.trim(top=150).inset(-24, -28))
        trophy = room.top(224).moved(0, -28).middle(224, 224)
        paint.picture("ui/trophy", trophy, swell=overshoot(self._age / 0.5) if paint.motion else 1)
        fireworks(page, trophy, self._age)
        title = _("{world} is complete!").format(world=_(world.title))
        paint.text(title, room.trim(top=208).top(56), TITLE, page.accent, "centre")
        earned, most = world.earned(stars), MOST_STARS * len(world.all_numbers)
        star_total(page, room.trim(top=272).top(32), earned, most)
        onward = self._levels.after(world.numbers[-1], stars)
        lines = [_("You have won every level of {game}.").format(game=_(spec.title))] * (not onward)
        left = most - earned
        more = ngettext("{count} star left to earn.", "{count} stars left to earn.", left)
        if left and all(stars.get(tag_for(number)) == MOST_STARS for number in world.numbers):
            more = ngettext(
                "{count} more star waits in its side levels, on the map.",
                "{count} more stars wait in its side levels, on the map.",
                left,
            )
        lines.append(more.format(count=left) if left else _("You earned every star."))
        paint.paragraph(in_a_row(*lines), room.trim(top=320), STRONG, "muted", "centre")
        offers: dict[str, Action] = (
            {_("Next world"): partial(self.shell.play_level, spec, onward)} if onward else {}
        )
        offers[_("Map")] = self.shell.link(LevelsScene, spec)
        offers[_("Main menu")] = self.shell.go_to_menu
        row = room.foot(ROW).middle(184 * len(offers), ROW).columns(len(offers), GAP)
        for (label, press), rect in zip(offers.items(), row, strict=True):
            button(page, rect, label, press)
