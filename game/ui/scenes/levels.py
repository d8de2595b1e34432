"""A game's campaign, and the boards that the pack adds."""

from functools import partial

from game.catalog import GAMES
from game.core import campaign, sources
from game.core.campaign import MOST_STARS, Campaign
from game.core.deal import Deal
from game.core.errors import GridcadeError, about
from game.core.jobs import Job, Task, part
from game.core.words import _
from game.packs.pack import Pack
from game.ui.play.keeper import LOADING_PER_FRAME, BoardKeeper
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, HEADING, STRONG
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, progress, stars
from systems.render.rect import Rect

ACROSS = 6
TILE = 80
BOARDS_SHOWN = 6


class LevelsScene(Scene):
    def __init__(self, host: Host, go: Navigator, keeper: BoardKeeper, pack: Pack) -> None:
        super().__init__(host, keeper.spec)
        keeper.look_up()
        self._go, self._keeper, self._page = go, keeper, 0
        self._boards: list[Deal] = []
        self._reading: Task[bool] | None = Task(self._read_boards(pack))
        self._stars = keeper.stars
        self._focus_next_level()

    def _focus_next_level(self) -> None:
        if levels := self._keeper.spec.campaign:
            self.focus = campaign.tag_for(levels.next_level(self._stars))

    def _read_boards(self, pack: Pack) -> Job[bool]:
        files = list(pack.levels())
        for number, (place, file) in enumerate(files):
            shares = (number / len(files), (number + 1) / len(files))
            try:
                with about(place):
                    found = yield from part(sources.parsing(GAMES, file.read(), file.name), *shares)
            except GridcadeError as error:
                self.host.notices.warn(str(error))
                continue
            if isinstance(found, Deal) and found.spec is self.spec:
                self._boards.append(found)
        return True

    def update(self, seconds: float) -> None:
        if self._stars != self._keeper.stars:
            self._stars = self._keeper.stars
            self._focus_next_level()
        if self._reading:
            self.host.redraw()
            if self._reading.work(LOADING_PER_FRAME / 4):
                self._reading = None

    def compose(self, page: Page) -> None:
        spec, room = self._keeper.spec, page.area.inset(16).middle(880, 640)
        top, body = room.top(ROW), room.trim(top=ROW + 16)
        page.paint.text(_("{game}: levels").format(game=_(spec.title)), top, HEADING)
        if spec.campaign:
            earned = (
                f"{sum(self._keeper.stars.values())} / {MOST_STARS * len(spec.campaign.levels)}"
            )
            page.paint.text(earned, top.trim(right=184), STRONG, align="right")
            page.paint.picture("ui/star", top.trim(right=152).right_end(24).middle(24, 24))
            body = body.trim(top=self._compose_campaign(page, body, spec.campaign) + 16)
        if self._boards:
            self._compose_boards(page, body)
        if self._reading:
            progress(page, room.foot(8), self._reading.progress)
        elif not (self._boards or spec.campaign):
            page.paint.text(
                _("The pack has no levels for this game."), body, BODY, "muted", "centre"
            )
        button(page, top.right_end(128), _("Back"), self.host.back, page.caps("menu"))

    def _compose_campaign(self, page: Page, room: Rect, levels: Campaign) -> float:
        """Returns the height that it took."""
        for index in range(len(levels.levels)):
            tile = room.row(index // ACROSS, TILE, 12).columns(ACROSS, 12)[index % ACROSS]
            number, tag = index + 1, campaign.tag_for(index + 1)
            if is_open := campaign.is_open(number, self._keeper.stars):
                button(page, tile, "", partial(self._play_level, number), name=tag)
                stars(
                    page,
                    tile.trim(bottom=12).foot(20).middle(68, 20),
                    self._keeper.stars.get(tag, 0),
                )
            else:
                page.paint.box(tile, "panel")
            face = tile.trim(bottom=24 * is_open)
            page.paint.text(str(number), face, HEADING, "text" if is_open else "muted", "centre")
        return tile.bottom - room.y

    def _compose_boards(self, page: Page, room: Rect) -> None:
        pages = -(-len(self._boards) // BOARDS_SHOWN)
        page.paint.text(_("From the pack"), room.top(ROW), STRONG)
        shown = self._boards[self._page % pages * BOARDS_SHOWN :][:BOARDS_SHOWN]
        for index, board in enumerate(shown):
            spot = room.row(1 + index // 3, ROW, GAP).columns(3, 12)[index % 3]
            button(page, spot, board.name, partial(self._play_board, board), name=f"board {index}")
        if pages > 1:
            text = f"{self._page % pages + 1} / {pages}"
            chooser(page, room.top(ROW).right_end(160), "page", text, self._turn)

    def _turn(self, step: int) -> None:
        self._page += step

    def _play_level(self, number: int) -> None:
        keeper, tag = self._keeper, campaign.tag_for(number)
        if not (keeper.unfinished and keeper.tag == tag):
            if not keeper.confirm_replacing(tag):
                return
            keeper.level(number)
        self._go.play(keeper.spec)

    def _play_board(self, board: Deal) -> None:
        if self._keeper.confirm_replacing(board.name):
            self._go.open_file(board.name, sources.checking(board))
