"""A snake's body on the 2×2 blocks, with when its head passed each square, block and border."""

from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from heapq import heappop, heappush
from typing import Self

from game.snake.pilot.blocks import NOWHERE, Blocks

NEVER = -(10**9)


class TimedBody:
    def __init__(self, blocks: Blocks, body: Iterable[int]) -> None:
        self.blocks = blocks
        self.body: deque[int] = deque()
        self.time = 0
        # When the head last entered each square, and each block; and chose at each border.
        self.square_at = [NEVER] * (4 * blocks.count)
        self.block_at = [NEVER] * blocks.count
        self.border_at = [NEVER] * (2 * blocks.count + 1)
        self.crossed = [False] * (2 * blocks.count + 1)
        for square in body:
            self.move(square, grows=True)

    def copy(self) -> Self:
        other = copy(self)
        for name in ("body", "square_at", "block_at", "border_at", "crossed"):
            setattr(other, name, getattr(self, name).copy())
        return other

    @property
    def gone(self) -> int:
        """The time at which the head entered the square that the tail has most recently left."""
        return self.time - len(self.body)

    def move(self, square: int, grows: bool) -> None:
        if self.body:
            border = self.blocks.border[self.body[-1]]
            self.border_at[border] = self.time
            self.crossed[border] = square == self.blocks.outside[self.body[-1]]
        self.time += 1
        self.square_at[square] = self.block_at[self.blocks.block[square]] = self.time
        self.body.append(square)
        if not grows:
            self.body.popleft()

    def after(self, path: Sequence[int]) -> list[int] | None:
        """The body once it has eaten at the end of a path; none if it would lie across itself."""
        body = [*self.body, *path][len(path) - 1 :]
        return body if len(set(body)) == len(body) else None

    def is_safe(self, step: int) -> bool:
        """Whether one of the head's two moves leaves a safe body safe. If not, the other does."""
        blocks, head, gone = self.blocks, self.body[-1], self.gone
        border = blocks.border[head]
        other = blocks.beyond[head]
        crosses = step == blocks.outside[head]
        if other == NOWHERE:
            return True
        if self.border_at[border] > gone:
            return self.crossed[border] == crosses
        if self.block_at[other] > gone:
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
                    or self.border_at[blocks.border[square]] > gone
                ):
                    continue
                if self.block_at[near] > gone:
                    return True
                reached.add(near)
                queue.append(near)
        return False

    def reach(self) -> float:
        """About how many moves the next apple will take, on average over the free squares."""
        blocks, gone, square_at = self.blocks, self.gone, self.square_at
        left = free = len(square_at) - len(self.body)
        queue, seen, total = [(gone, self.body[-1])], {NOWHERE}, 0
        while left:
            time, square = heappop(queue)
            if square in seen:
                continue
            seen.add(square)
            if square_at[square] <= gone:
                left, total = left - 1, total + time - gone
            if (inside := blocks.inside[square]) not in seen:
                heappush(queue, (max(time, square_at[inside]) + 1, inside))
            if (outside := blocks.outside[square]) not in seen:
                border = blocks.border[square]
                is_required = self.border_at[border] > time and self.crossed[border]
                clear = square_at[outside] if is_required else self.block_at[blocks.beyond[square]]
                heappush(queue, (max(time, clear) + 1, outside))
        return total / max(1, free)
