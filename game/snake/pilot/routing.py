"""Finds paths to an apple that keep to the moves of the 2×2 blocks."""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.jobs import Job
from game.snake.pilot.blocks import NOWHERE
from game.snake.pilot.timed_body import TimedBody

BY_OLD_BODY = 1.8
"""The extra cost of hugging the body, which grows the sooner the tail will leave that part."""
INTO_THE_OPEN = 0.4
"""The extra cost of entering a block, for each empty block beside it."""


class MoveCosts(NamedTuple):
    """What each kind of move costs a search.

    Hugging the body and the edge leaves the free squares in one piece, which saves more moves later
    than it spends now.
    """

    back: float
    """The cost of going back across a border that the body has crossed."""
    onward: float
    """The cost of entering an empty block."""
    by_body: float
    by_edge: float
    in_the_open: float
    """The cost of passing an empty block without entering it."""
    foresight: int
    """How far ahead the search counts on the tail having left, in distances to the apple."""


def route(
    timed: TimedBody, apples: Collection[int], prices: MoveCosts, most: float
) -> Job[list[int]]:
    """A whole path to an apple that leaves a safe body. Empty if it takes over `most` moves."""
    timed, blocks, made = timed.copy(), timed.blocks, list[int]()
    while len(made) < most:
        path = yield from search(timed, apples, prices)
        if path and (body := timed.after(path)) and blocks.tree(body) is not None:
            return made + path
        for wanted in path or [blocks.inside[timed.body[-1]]]:  # For as long as each move is safe.
            inside, outside = blocks.inside[timed.body[-1]], blocks.outside[timed.body[-1]]
            made.append(wanted if timed.is_safe(wanted) else inside + outside - wanted)
            if made[-1] in apples:
                return made
            timed.move(made[-1], grows=False)
            if made[-1] != wanted:
                break
        yield 0
    return []


def search(timed: TimedBody, apples: Collection[int], prices: MoveCosts) -> Job[list[int]]:
    """The cheapest path that breaks no rule on the way. It may still cut some blocks off."""
    blocks, head, length = timed.blocks, timed.body[-1], len(timed.body)
    inside, outside, borders, beyond = blocks.inside, blocks.outside, blocks.border, blocks.beyond
    square_at, block_at, border_at = timed.square_at, timed.block_at, timed.border_at
    back, onward, by_body, by_edge, in_the_open, foresight = prices
    width = blocks.width
    goal_y, goal_x = divmod(min(apples, key=lambda apple: blocks.distance(head, apple)), width)
    came_from: dict[int, int] = {}
    queue = [(0.0, 0.0, head, NOWHERE, timed.gone)]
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
        by_the_end, other = gone + (left - 1) * foresight, beyond[square]
        if other == NOWHERE:
            ways = [(inside[square], by_edge)]
        elif border_at[borders[square]] > by_the_end and timed.crossed[borders[square]]:
            ways = [(outside[square], back)]
        elif block_at[other] > by_the_end:
            age = 1 - (block_at[other] - by_the_end) / length
            ways = [(inside[square], by_body + BY_OLD_BODY * age)]
        else:
            empty = sum(block_at[near] <= by_the_end for near in blocks.past[square])
            ways = [
                (outside[square], onward + INTO_THE_OPEN * empty),
                (inside[square], in_the_open),
            ]
        for step, price in ways:
            if square_at[step] <= gone and step not in came_from:
                left = abs(step % width - goal_x) + abs(step // width - goal_y)
                heappush(queue, (cost + price + left, cost + price, step, square, gone + 1))
    return []
