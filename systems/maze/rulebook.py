"""A puzzle's rules as a pure function of a position and a move, for whatever plans ahead.

This is the only statement of them besides the systems, and the tests hold the two together.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from components.grid import ALL_SIDES, DIRECTIONS, OPPOSITE
from components.maze import NOWHERE, Puzzle

State = tuple[int, int, int]
"""The player's cell, the Minotaur's, and a bit for each key, door and gem that has gone."""
WON: State = (NOWHERE, NOWHERE, 0)
CAUGHT: State = (NOWHERE, NOWHERE, 1)
WAIT = 0
"""The move that is no `Direction`."""

_Move = tuple[int, range | None, int, int]
"""The way; the cells passed, or none if it may meet an item or a goal; the end, and its spot."""
_UP, _RIGHT, _DOWN, _LEFT = _WAYS = tuple(map(int, DIRECTIONS))  # Plain numbers are quicker.


@lru_cache(4)
def _bearings(width: int, cells: int) -> bytes:
    """A number for where the player is from the Minotaur, as far as two steps can tell.

    It is looked up by the difference of their spots: their indexes on a board twice as wide.
    """
    height = cells // width
    across = [min(max(x, -2), 2) + 2 for x in range(-width, width)]
    rows = [bytes(5 * y + x for x in across) for y in range(5)]
    table = b"".join(rows[min(max(y, -2), 2) + 2] for y in range(-height, height))
    middle = 2 * width * height + width
    return table[middle:] + table[:middle]


class Rulebook:
    def __init__(self, puzzle: Puzzle) -> None:
        self.start: State = (puzzle.start, puzzle.minotaur, 0)
        self.moves = _WAYS if puzzle.minotaur == NOWHERE else (*_WAYS, WAIT)
        self.strides = {_UP: -puzzle.width, _RIGHT: 1, _DOWN: puzzle.width, _LEFT: -1}
        items = (*puzzle.keys, *puzzle.doors, *puzzle.gems)
        self.items = {cell: number for number, cell in enumerate(items)}
        """Which bit stands for the thing in a cell."""
        self._width, self._walls, self._goals = puzzle.width, puzzle.walls, set(puzzle.goals)
        self._twins = dict(ends for pair in puzzle.portals for ends in (pair, pair[::-1]))
        self._doors = {cell: self.items[cell] for cell in puzzle.doors}
        self._key_bits = (1 << len(puzzle.keys)) - 1
        self._door_bits = (1 << len(puzzle.doors)) - 1 << len(puzzle.keys)
        self._gem_bits = (1 << len(items)) - 1 - self._key_bits - self._door_bits
        self._shut = self._shut_sides(puzzle)
        self._slides = {way: self._ends_of_slides(puzzle.ice, way) for way in _WAYS}
        self._bearings = _bearings(puzzle.width, len(puzzle.walls)) if WAIT in self.moves else b""
        self._moves_from: dict[int, list[_Move]] = {}
        self._chases: dict[tuple[int, int], dict[int, int]] = {}
        """By the Minotaur's cell and the open doors: where it goes, for each bearing."""

    def _shut_sides(self, puzzle: Puzzle) -> bytearray:
        """The sides by which the player cannot leave each cell, for a wall or an arrow."""
        shut = bytearray(puzzle.walls)
        for cell, way in puzzle.arrows:
            shut[cell] |= ALL_SIDES ^ way
            if not puzzle.walls[cell] & way:
                shut[cell + self.strides[way]] |= OPPOSITE[way]
        return shut

    def _ends_of_slides(self, ice: Iterable[int], way: int) -> dict[int, int]:
        stride, ends = self.strides[way], dict[int, int]()
        for cell in sorted(ice, reverse=stride > 0):
            ahead = cell + stride
            ends[cell] = cell if self._shut[cell] & way else ends.get(ahead, ahead)
        return ends

    def reach(self, state: State, way: int) -> int:
        """Where a move takes the player, before any portal does. Only ice lies on the way."""
        cell, _, gone = state
        if not way or self._shut[cell] & way:
            return cell
        stride = self.strides[way]
        end = self._slides[way].get(cell + stride, cell + stride)
        if end in self._doors and not gone >> self._doors[end] & 1 and not self._has_key(gone):
            return end - stride
        return end

    def _has_key(self, gone: int) -> bool:
        return (gone & self._key_bits).bit_count() > (gone & self._door_bits).bit_count()

    def turn(self, state: State, way: int) -> State | None:
        """The position after a turn, which may be `WON` or `CAUGHT`; none if it is no turn."""
        player, minotaur, gone = state
        if way:
            end = self.reach(state, way)
            if end == player:
                return None
            if minotaur == end or minotaur in range(player, end, self.strides[way]):
                return CAUGHT
            player = self._twins.get(end, end)
            if end in self.items:
                gone |= 1 << self.items[end]
            elif end in self._goals and gone & self._gem_bits == self._gem_bits:
                return WON
        if minotaur != NOWHERE:
            minotaur = self._chase(self._chase(minotaur, player, gone), player, gone)
        return CAUGHT if minotaur == player else (player, minotaur, gone)

    def onward(self, state: State) -> list[State]:
        """The position after each turn that can be taken, in the order of `moves`.

        A Minotaur multiplies the positions, so each half of a turn is then worked out only once.
        """
        player, minotaur, gone = state
        if minotaur == NOWHERE:
            return [after for way in _WAYS if (after := self.turn(state, way))]
        moves = self._moves_from.get(player) or self._list_moves(player)
        chases = self._chases.setdefault((minotaur, gone & self._door_bits), {})
        found, bearings, origin = (
            [],
            self._bearings,
            minotaur + minotaur // self._width * self._width,
        )
        for way, passed, end, spot in moves:
            if passed is None:
                if after := self.turn(state, way):
                    found.append(after)
            elif minotaur in passed:
                found.append(CAUGHT)
            else:
                if (cell := chases.get(bearing := bearings[spot - origin])) is None:
                    cell = chases[bearing] = self._chase(
                        self._chase(minotaur, end, gone), end, gone
                    )
                found.append(CAUGHT if cell == end else (end, cell, gone))
        return found

    def _list_moves(self, cell: int) -> list[_Move]:
        moves = self._moves_from[cell] = []
        for way in self.moves:
            if (end := self.reach((cell, NOWHERE, -1), way)) != cell or way == WAIT:
                stride, landing = (
                    self.strides.get(way, 1),
                    self._twins.get(end, end) if way else cell,
                )
                is_plain = not way or (end not in self.items and end not in self._goals)
                passed = range(cell, end + stride, stride) if is_plain else None
                moves.append((way, passed, landing, landing + landing // self._width * self._width))
        return moves

    def _chase(self, cell: int, player: int, gone: int) -> int:
        """One step of the Minotaur's."""
        width, walls, doors = self._width, self._walls[cell], self._doors
        if across := player % width - cell % width:
            side, near = (_RIGHT, cell + 1) if across > 0 else (_LEFT, cell - 1)
            if not walls & side and (near not in doors or gone >> doors[near] & 1):
                return near
        if down := player // width - cell // width:
            side, near = (_DOWN, cell + width) if down > 0 else (_UP, cell - width)
            if not walls & side and (near not in doors or gone >> doors[near] & 1):
                return near
        return cell

    def states(self, ways: Iterable[int]) -> Iterator[State]:
        """The start, and the position after each of these turns, for as long as the game lasts."""
        yield (state := self.start)
        for way in ways:
            if state[0] != NOWHERE:
                yield (state := self.turn(state, way) or state)
