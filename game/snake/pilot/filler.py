"""The autopilot that cannot lose. `blocks` explains what safe means, and why it is enough.

It takes a path to an apple only if the body is safe at the end of it. On the way it may count on
squares and borders that the tail will have left by then, since nothing else can change before the
apple is eaten. With no such path it takes single moves that keep it safe, and if that brings no
apple for long it follows a tour, which must.
"""

from collections import deque
from collections.abc import Collection, Iterable
from heapq import heappop, heappush

from game.core.jobs import Job
from game.snake.pilot.blocks import NOWHERE, Blocks

NEVER = -(10**9)

# What a move costs the search: back across a border, on into an empty block, or round a block
# beside the body or the edge. Hugging those leaves the free squares in one piece, which saves more
# moves later than it spends now.
BACK, ONWARD, BY_BODY, BY_EDGE = 1, 2, 2, 1
IN_THE_OPEN = (3, 12)
"""Passing an empty block by. The second price is tried if the first cuts blocks off."""
PATIENCE = 2
"""Moves without an apple before it takes to a tour, in whole boards."""


class Filler:
    def __init__(self, blocks: Blocks, body: Iterable[int]) -> None:
        """The body must be safe."""
        self._blocks = blocks
        self.body: deque[int] = deque()
        self._time = 0
        # When the head last entered each square, and each block; and chose at each border.
        self._square_at = [NEVER] * (4 * blocks.count)
        self._block_at = [NEVER] * blocks.count
        self._border_at = [NEVER] * (2 * blocks.count + 1)
        self._crossed = [False] * (2 * blocks.count + 1)
        self._hungry = 0
        for square in body:
            self.move(square, grows=True)

    def move(self, square: int, grows: bool) -> None:
        if self.body:
            border = self._blocks.border[self.body[-1]]
            self._border_at[border] = self._time
            self._crossed[border] = square == self._blocks.outside[self.body[-1]]
        self._time += 1
        self._square_at[square] = self._block_at[self._blocks.block[square]] = self._time
        self.body.append(square)
        self._hungry = 0 if grows else self._hungry + 1
        if not grows:
            self.body.popleft()

    def moves(self, apples: Collection[int]) -> Job[Iterable[int]]:
        """The next squares. Each must be given to `move` before the one after is asked for."""
        if self._hungry > PATIENCE * 4 * self._blocks.count:
            return self._tour(apples)
        head = self.body[-1]
        apple = min(apples, key=lambda square: self._distance(head, square))
        paths = []
        for price in IN_THE_OPEN:
            paths.append(path := (yield from self._search(apple, apples, price)))
            if path and self._ends_safe(path):
                return path
        return self._while_safe(paths[0])

    def _distance(self, first: int, second: int) -> int:
        width = self._blocks.width
        return abs(first % width - second % width) + abs(first // width - second // width)

    def _ends_safe(self, path: list[int]) -> bool:
        body = [*self.body, *path][len(path) - 1 :]
        return len(set(body)) == len(body) and self._blocks.tree(body) is not None

    def _search(self, apple: int, apples: Collection[int], in_the_open: int) -> Job[list[int]]:
        """The cheapest path that breaks no rule on the way. It may still cut some blocks off."""
        blocks, head = self._blocks, self.body[-1]
        inside, outside, borders, beyond = (
            blocks.inside,
            blocks.outside,
            blocks.border,
            blocks.beyond,
        )
        square_at, block_at, border_at = self._square_at, self._block_at, self._border_at
        crossed, width = self._crossed, blocks.width
        goal_y, goal_x = divmod(apple, width)
        came_from: dict[int, int] = {}
        # `gone` is the last time whose square the tail has left, before a move.
        queue = [(0, 0, head, NOWHERE, self._time - len(self.body))]
        while queue:
            _, cost, square, before, gone = heappop(queue)
            if square in came_from:
                continue
            came_from[square] = before
            if square in apples:
                path = [square]
                while (square := came_from[square]) != head:
                    path.append(square)
                return path[::-1]
            if len(came_from) % 2048 == 0:
                yield 0
            left = abs(square % width - goal_x) + abs(square // width - goal_y)
            by_the_end, other = gone + left - 1, beyond[square]
            chosen = other != NOWHERE and border_at[borders[square]] > by_the_end
            empty = other != NOWHERE and block_at[other] <= by_the_end
            required = chosen and crossed[borders[square]]
            ways = []
            if required or empty:
                ways.append((outside[square], BACK if required else ONWARD))
            if not required:
                ways.append(
                    (
                        inside[square],
                        in_the_open if empty else BY_EDGE if other == NOWHERE else BY_BODY,
                    )
                )
            for step, price in ways:
                if square_at[step] <= gone and step not in came_from:
                    left = abs(step % width - goal_x) + abs(step // width - goal_y)
                    heappush(
                        queue,
                        (cost + price + left, cost + price, step, square, gone + 1),
                    )
        return []

    def _while_safe(self, path: list[int]) -> Iterable[int]:
        """Follow a path for as long as each move is safe, and then make the other move instead."""
        blocks = self._blocks
        for wanted in path or [blocks.inside[self.body[-1]]]:
            head = self.body[-1]
            if self._is_safe(wanted):
                yield wanted
                continue
            yield blocks.inside[head] if wanted == blocks.outside[head] else blocks.outside[head]
            return

    def _is_safe(self, step: int) -> bool:
        """Whether one of the head's two moves leaves a safe body safe. If not, the other does."""
        blocks, head, gone = self._blocks, self.body[-1], self._time - len(self.body)
        border, other, crosses = (
            blocks.border[head],
            blocks.beyond[head],
            step == blocks.outside[head],
        )
        if other == NOWHERE:
            return True
        if self._border_at[border] > gone:
            return self._crossed[border] == crosses
        if self._block_at[other] > gone:
            return not crosses  # Crossing would close a loop.
        if crosses:
            return True
        queue, reached = [other], {other, NOWHERE}
        for block in queue:  # Passing by must leave the empty blocks another way to the body.
            for square in blocks.squares[block]:
                near = blocks.beyond[square]
                if (
                    near in reached
                    or blocks.border[square] == border
                    or self._border_at[blocks.border[square]] > gone
                ):
                    continue
                if self._block_at[near] > gone:
                    return True
                reached.add(near)
                queue.append(near)
        return False

    def _tour(self, apples: Collection[int]) -> Iterable[int]:
        tree = self._blocks.tree(self.body)
        assert tree is not None
        while self.body[-1] not in apples:
            yield self._blocks.along(tree, self.body[-1])
