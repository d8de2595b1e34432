"""A long list, shown a page at a time."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import chooser
from systems.render.rect import Rect

T = TypeVar("T")


class Pager(Generic[T]):
    def __init__(
        self,
        items: Sequence[T],
        size: int,
        number: int = 0,
        on_turn: Callable[[], object] = lambda: None,
    ) -> None:
        """It opens at the page with this `number`, from 0, or else at the last."""
        self._items, self._size, self._on_turn = items, size, on_turn
        self._count = max(1, -(-len(items) // size))
        self.number = min(number, self._count - 1)

    @property
    def shown(self) -> Sequence[T]:
        return self._items[self.number * self._size :][: self._size]

    def turn(self, step: int) -> None:
        self.number = (self.number + step) % self._count
        self._on_turn()

    def compose(self, page: Page, rect: Rect) -> None:
        """Its arrows, if there is more than one page."""
        if self._count > 1:
            chooser(page, rect, "page", f"{self.number + 1} / {self._count}", self.turn)
