"""A short snake may ignore the blocks, as long as it is sure to be able to fold back into them.

It has folded once it has made as many moves as it is long, and they leave it safe. Only one apple
can appear before it must choose a way to fold, and nothing grows while that one is left alone. So
it is enough to know some ways to fold that have no free square in common.
"""

from collections.abc import Collection, Sequence

from game.snake.pilot.blocks import NOWHERE, Blocks

MOST_TRIES = 200


def straight_to(blocks: Blocks, body: Sequence[int], apple: int) -> list[int]:
    """A shortest path, by the blocks' own ways where that costs nothing. Empty if there is none."""
    clear_after, came_from, front, moves = _clear_after(body), {body[-1]: NOWHERE}, [body[-1]], 0
    while front and apple not in came_from:
        steps = [(s, way[s]) for s in front for way in (blocks.inside, blocks.outside)]
        steps += [(s, near) for s in front for near in blocks.beside(s)]
        front, moves = [], moves + 1
        for square, near in steps:
            if near != NOWHERE and near not in came_from and clear_after.get(near, 0) < moves:
                came_from[near] = square
                front.append(near)
    path = [apple] if apple in came_from else []
    while path and came_from[path[-1]] != body[-1]:
        path.append(came_from[path[-1]])
    return path[::-1]


def _clear_after(body: Sequence[int]) -> dict[int, int]:
    """The last move on which each of the body's squares is still fatal."""
    return {square: place + 1 for place, square in enumerate(body)}


def fold(blocks: Blocks, body: Sequence[int], shunned: Collection[int]) -> list[int] | None:
    """A path that folds the body into the blocks, avoiding `shunned`. It may start any way."""
    clear_after, waiting = _clear_after(body), [[near] for near in blocks.beside(body[-1])]
    for _ in range(MOST_TRIES):
        if not waiting:
            break
        *before, square = path = waiting.pop()
        is_free = clear_after.get(square, 0) < len(path) and square not in (NOWHERE, *before)
        if is_free and square not in shunned and blocks.tree(path) is not None:
            if len(path) == len(body):
                return path
            waiting += ([*path, way[square]] for way in (blocks.inside, blocks.outside))
    return None


def ways_to_fold(blocks: Blocks, body: Sequence[int]) -> list[list[int]]:
    """Ways to fold, one of which misses any apple that may appear. Empty if none are found."""
    ways: list[list[int]] = []
    common = set(range(len(blocks.block))).difference(body)
    while common:
        shunned = (common, [min(common)]) if ways else ((),)
        if not (way := next(filter(None, (fold(blocks, body, each) for each in shunned)), None)):
            return []
        ways.append(way)
        common.intersection_update(way)
    return ways
