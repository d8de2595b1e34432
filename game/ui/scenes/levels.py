"""A game's campaign, and the boards that the pack adds."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.core import campaign, sources
from game.core.campaign import MOST_STARS, Campaign
from game.core.deal import Deal
from game.core.errors import GridcadeError, about
from game.core.words import _
from game.ui.page import Page
from game.ui.painter import BODY, HEADING, STRONG
from game.ui.scene import Scene
from game.ui.table import Table
from game.ui.widgets import GAP, ROW, button, chooser, stars
from systems.render.rect import Rect

if TYPE_CHECKING:
    from game.ui.app import App

ACROSS = 6
TILE = 80
BOARDS_SHOWN = 6


class LevelsScene(Scene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table.spec)
        table.look_up()
        self._table, self._page = table, 0
        self._boards: list[Deal] = []
        for place, file in app.skin.pack.levels():
            try:
                with about(place):
                    found = sources.from_bytes(GAMES, file.read(), file.name)
            except GridcadeError as error:
                app.notices.warn(str(error))
            else:
                self._boards += (
                    [found] if isinstance(found, Deal) and found.spec is table.spec else []
                )
        if table.spec.campaign:
            self.focus = campaign.tag_for(table.spec.campaign.next_level(table.stars))

    def compose(self, page: Page) -> None:
        spec, room = self._table.spec, page.area.inset(16).middle(880, 640)
        top, body = room.top(ROW), room.trim(top=ROW + 16)
        page.paint.text(_("{game}: levels").format(game=_(spec.title)), top, HEADING)
        if spec.campaign:
            earned = f"{sum(self._table.stars.values())} / {MOST_STARS * len(spec.campaign.levels)}"
            page.paint.text(earned, top.trim(right=184), STRONG, align="right")
            page.paint.picture("ui/star", top.trim(right=152).right_end(24).middle(24, 24))
            body = body.trim(top=self._compose_campaign(page, body, spec.campaign) + 16)
        if self._boards:
            self._compose_boards(page, body)
        elif not spec.campaign:
            page.paint.text(
                _("The pack has no levels for this game."), body, BODY, "muted", "centre"
            )
        button(page, top.right_end(128), _("Back"), self.app.back, self.app.bindings.caps("menu"))

    def _compose_campaign(self, page: Page, room: Rect, levels: Campaign) -> float:
        """Returns the height that it took."""
        for index in range(len(levels.levels)):
            tile = room.row(index // ACROSS, TILE, 12).columns(ACROSS, 12)[index % ACROSS]
            number, tag = index + 1, campaign.tag_for(index + 1)
            if is_open := campaign.is_open(number, self._table.stars):
                button(page, tile, "", partial(self._play_level, number), name=tag)
                stars(
                    page,
                    tile.trim(bottom=12).foot(20).middle(68, 20),
                    self._table.stars.get(tag, 0),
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
        table, tag = self._table, campaign.tag_for(number)
        if not (table.unfinished and table.tag == tag):
            if not self.app.sure(table, tag):
                return
            table.level(number)
        self.app.play(table.spec)

    def _play_board(self, board: Deal) -> None:
        try:
            with about(board.name):
                sources.playable(board)
        except GridcadeError as error:
            self.app.notices.warn(str(error))
            return
        if self.app.sure(self._table, board.name):
            self.app.begin(board)
