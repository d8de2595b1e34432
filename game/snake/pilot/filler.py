"""The autopilot that cannot lose. `blocks` explains what safe means, and why it is enough.

It takes a path to an apple only if the body is safe at the end of it, or can be folded so. On the
way it may count on squares and borders that the tail will have left by then, since nothing else can
change before the apple is eaten. With no such path it follows a tour, which must bring one.
"""

from collections.abc import Collection, Iterable

from game.core.jobs import Job
from game.snake.pilot import folding
from game.snake.pilot.blocks import Blocks
from game.snake.pilot.routing import MoveCosts, route, search
from game.snake.pilot.timed_body import TimedBody

COST_SETS = (
    MoveCosts(0.5, 2.5, 0.6, 1, 3.7, 2),
    MoveCosts(0.5, 2.5, 0.6, 1, 16, 1),
    MoveCosts(1, 1, 1, 1, 1, 1),
    MoveCosts(1, 2, 2, 1, 3, 0),
    MoveCosts(1, 1, 6, 1, 8, 1),
    MoveCosts(1, 4, 1, 1, 6, 3),
    MoveCosts(3, 0.5, 3, 0.5, 3, 1),
    MoveCosts(3, 1, 0.2, 4, 2, 2),
    MoveCosts(0.2, 3, 3, 3, 1, 0),
    MoveCosts(2, 0.5, 0.5, 0.5, 6, 4),
    MoveCosts(1, 1, 4, 4, 1, 2),
    MoveCosts(4, 4, 0.2, 0.2, 4, 0),
)
"""The costs to try, one route each. The first is the best alone; the others add variety."""
WORK = 5400
"""The limit on routes × squares: a larger board gets fewer, so that no watcher has to wait."""
SHORT = 18
"""The length below which the snake ignores the blocks."""
PATIENCE = 2
"""The longest route allowed, as a multiple of the board's squares."""


class Filler:
    def __init__(self, blocks: Blocks, body: Iterable[int]) -> None:
        """`body` must be safe, as `blocks` defines it."""
        self._blocks, self._timed = blocks, TimedBody(blocks, body)
        self.body = self._timed.body
        self._folds: list[list[int]] = []
        """While the body is not safe, the ways in which it can fold back into the blocks."""

    def move(self, square: int, grows: bool) -> None:
        self._timed.move(square, grows)

    def moves(self, apples: Collection[int]) -> Job[Iterable[int]]:
        """The next squares. Each must be given to `move` before the one after is asked for."""
        if len(apples) == 1 and (path := (yield from self._short_cut(*apples))):
            return path
        if self._folds:
            ways, self._folds = self._folds, []
            return next(way for way in ways if set(way).isdisjoint(apples))
        return (yield from self._best_route(apples)) or self._tour(apples)

    def _best_route(self, apples: Collection[int]) -> Job[list[int]]:
        """The route with the fewest moves, counting the likely moves to the next apple too."""
        squares = 4 * self._blocks.count
        best, least = list[int](), PATIENCE * squares * 1.0
        for prices in (tastes := COST_SETS[: max(1, WORK // squares)]):
            if not (path := (yield from route(self._timed, apples, prices, least))) or path == best:
                continue
            if len(tastes) == 1:
                return path
            timed = self._timed.copy()
            for square in path:
                timed.move(square, square in apples)
            if (moves := len(path) + timed.reach()) < least:
                best, least = path, moves
            yield 0
        return best

    def _short_cut(self, apple: int) -> Job[list[int]]:
        """A short snake's path to the apple. Once longer, block paths fold it back for free."""
        blocks, is_short = self._blocks, len(self.body) < SHORT
        if not (is_short or self._folds):
            return []
        if is_short and self._takes(path := folding.straight_to(blocks, list(self.body), apple)):
            return path
        paths = []
        for prices in COST_SETS[:3]:
            yield 0
            paths.append((yield from search(self._timed, [apple], prices)))
        return next(filter(self._takes, sorted(paths, key=len)), [])

    def _takes(self, path: list[int]) -> bool:
        """Whether a path leaves the body safe, or with ways to fold, which are then stored."""
        if not (path and (body := self._timed.after(path))):
            return False
        is_safe = self._blocks.tree(body) is not None
        if is_safe or (ways := folding.ways_to_fold(self._blocks, body)):
            self._folds = [] if is_safe else ways
            return True
        return False

    def _tour(self, apples: Collection[int]) -> Iterable[int]:
        tree = self._blocks.tree(self.body)
        assert tree is not None
        while self.body[-1] not in apples:
            yield self._blocks.along(tree, self.body[-1])
