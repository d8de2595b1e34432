"""The boards that the pack adds to a game."""

from collections.abc import Sequence
from functools import partial

from game.core import sources
from game.core.deal import Deal
from game.core.words import _
from game.ui.play.keeper import BoardKeeper
from game.ui.play.stills import MOST_CELLS, Stills
from game.ui.scenes.navigator import Navigator
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import HEADING, STRONG
from game.ui.toolkit.scene import Host, Scene
from game.ui.toolkit.widgets import GAP, ROW, back_button, chooser, grid, screen, tile
from systems.render.rect import Rect

SHOWN = 12


class MyLevelsScene(Scene):
    def __init__(
        self, host: Host, go: Navigator, keeper: BoardKeeper, boards: Sequence[Deal], stills: Stills
    ) -> None:
        super().__init__(host, keeper.spec)
        self._go, self._keeper, self._boards, self._stills = go, keeper, boards, stills
        self._page, self._pages = 0, -(-len(boards) // SHOWN)

    def compose(self, page: Page) -> None:
        top, body = screen(page, f"{_(self._keeper.spec.title)} · {_('My levels')}")
        shown = self._boards[self._page * SHOWN :][:SHOWN]
        places = grid(body, min(SHOWN, len(self._boards)))
        for number, (board, rect) in enumerate(zip(shown, places, strict=False)):
            tile(page, rect, f"board {number}", partial(self._play, board))
            self._compose_picture(page, rect.inset(12).trim(bottom=ROW - GAP), board)
            page.paint.text(board.name, rect.foot(ROW).inset(GAP, 0), STRONG, align="centre")
        if self._pages > 1:
            text = f"{self._page + 1} / {self._pages}"
            chooser(page, top.trim(right=144).right_end(160), "page", text, self._turn)
        back_button(page, top, self.host.back)

    def _compose_picture(self, page: Page, rect: Rect, board: Deal) -> None:
        layout = board.layout
        if layout.width * layout.height <= MOST_CELLS:
            self._stills.board(page, rect, layout, lambda: board)
        else:
            page.paint.text(f"{layout.width}×{layout.height}", rect, HEADING, "muted", "centre")

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def _play(self, board: Deal) -> None:
        if self._keeper.confirm_replacing(board.name):
            self._go.open_file(board.name, sources.checking(board))
