"""The board as 2×2 blocks, and why a snake that keeps to them can always fill it.

Give each square two moves: one anticlockwise round its block, and one out across the border that
it would have run along. Choose any spanning tree of the blocks, and take the way out exactly at the
tree's borders: that walks round the tree, and so visits every square once. It is a tour.

The body has already chosen at some borders. One that it crosses is required, and one that it runs
along is forbidden. Call the body safe if it keeps to those moves, no border is both, the required
ones make no loop, and those not forbidden join all blocks. Then the required ones can be grown into
a spanning tree, and the body lies along that tree's tour. Following the tour, the head meets every
free square before the tail, and the body stays safe. So a snake that is safe after each apple can
always reach the next one.

Squares are numbered in reading order, and a body is a sequence of them, tail first.
"""

from collections.abc import Sequence
from itertools import pairwise

NOWHERE = -1


class Blocks:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.count = width * height // 4
        self.inside: list[int] = []
        self.outside: list[int] = []
        self.block: list[int] = []
        self.border: list[int] = []
        """The border that each square may cross: 2 × a block for its right, plus 1 for below it."""
        self.squares: list[list[int]] = [[] for _ in range(self.count)]
        for y in range(height):
            for x in range(width):
                self._add(x, y)
        self.beyond = [NOWHERE if out == NOWHERE else self.block[out] for out in self.outside]
        """The block across each square's border."""
        near = [{self.beyond[square] for square in each} - {NOWHERE} for each in self.squares]
        self.past = [
            tuple(near[far] - {own}) for own, far in zip(self.block, self.beyond, strict=True)
        ]
        """For each square, the other blocks next to its `beyond` block."""

    def _add(self, x: int, y: int) -> None:
        (in_x, in_y), (out_x, out_y) = {
            (0, 0): ((0, 1), (-1, 0)),
            (0, 1): ((1, 0), (0, 1)),
            (1, 1): ((0, -1), (1, 0)),
            (1, 0): ((-1, 0), (0, -1)),
        }[x % 2, y % 2]
        width, across = self.width, self.width // 2
        block = y // 2 * across + x // 2
        on_board = 0 <= x + out_x < width and 0 <= y + out_y < self.height
        self.squares[block].append(len(self.block))
        self.block.append(block)
        self.inside.append((y + in_y) * width + x + in_x)
        self.outside.append((y + out_y) * width + x + out_x if on_board else NOWHERE)
        first = min(block, block + out_x + out_y * across)
        self.border.append(2 * first + abs(out_y) if on_board else NOWHERE)

    def distance(self, first: int, second: int) -> int:
        width = self.width
        return abs(first % width - second % width) + abs(first // width - second // width)

    def beside(self, square: int) -> list[int]:
        y, x = divmod(square, self.width)
        near = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return [b * self.width + a for a, b in near if 0 <= a < self.width and 0 <= b < self.height]

    def tree(self, body: Sequence[int]) -> set[int] | None:
        """The borders of a spanning tree whose tour the body lies along; none if it is not safe."""
        inside, outside, borders, block = self.inside, self.outside, self.border, self.block
        required, forbidden, reached = set(), set(), {block[body[0]]}
        for square, following in pairwise(body):
            if following == inside[square]:
                forbidden.add(borders[square])
            elif following != outside[square]:
                return None
            else:
                required.add(borders[square])
                reached.add(block[following])
        if len(required) != len(reached) - 1 or not required.isdisjoint(forbidden):
            return None
        queue, beyond = list(reached), self.beyond
        reached.add(NOWHERE)
        for here in queue:
            for square in self.squares[here]:
                if beyond[square] not in reached and borders[square] not in forbidden:
                    reached.add(beyond[square])
                    queue.append(beyond[square])
                    required.add(borders[square])
        return required if len(queue) == self.count else None

    def along(self, tree: set[int], square: int) -> int:
        """The next square of a tree's tour."""
        return self.outside[square] if self.border[square] in tree else self.inside[square]
