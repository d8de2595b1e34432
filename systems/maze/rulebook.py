"""A puzzle's rules as a pure function of a position and a move, for whatever plans ahead.

The function is about 400 times as fast as a turn and an undo through esper. Each mechanic gives
its part as a `PureRule`, and a property test checks that those agree with the systems.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from components.grid import DIRECTIONS
from components.maze import NOWHERE, Puzzle

State = tuple[int, int, int]
"""A position: the player's cell, the chaser's, and flags for all else that can change."""
WON: State = (NOWHERE, NOWHERE, 0)
CAUGHT: State = (NOWHERE, NOWHERE, 1)
WAIT = REST = 0
"""Stand-ins for a direction: `WAIT` is a move that goes nowhere, and `REST` ends a move."""
_Walk = tuple[Sequence[int], int, int]
"""The cells that a move steps into, where it leaves the player, and the flags after it."""
_WAYS = tuple(map(int, DIRECTIONS))  # Plain numbers are quicker.


class PureRule:
    """One mechanic's part of the rules. It is asked about steps from and onto its own cells.

    Cells go by their index in reading order. By default it behaves as plain floor.
    """

    chaser = NOWHERE
    """The cell of a thing that moves after each of the player's turns, if it has one."""

    carries_crates = False
    """Whether a crate that is pushed onto one of its cells goes on, as on ice."""

    def __init__(self, book: "Rulebook", marks: Mapping[int, str]) -> None:
        self.book, self.marks = book, marks

    def may_leave(self, cell: int, way: int, flags: int) -> bool:
        return True

    def may_enter(self, cell: int, way: int, flags: int) -> bool:
        return True

    def left(self, cell: int, flags: int) -> int:
        """The flags once the player has stepped off the cell."""
        return flags

    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        """The player's cell, the way that they are carried on or `REST`, and the flags."""
        return cell, REST, flags

    def stops_chaser(self, cell: int, flags: int) -> bool:
        return False

    def takes_crate(self, cell: int, flags: int) -> bool:
        """Whether a crate may be pushed onto the cell."""
        return False

    def chase(self, cell: int, player: int, flags: int) -> int:
        """The cell that this rule's chaser reaches from `cell`, in its turn."""
        return cell


class MovableRule(PureRule):
    """The rule of things that can be pushed, and so may come to stand on any cell."""

    first_flags = 0
    """Its flags at the start."""

    def covers(self, cell: int, flags: int) -> bool:
        """Whether one of them is on a cell. That stops a slide, and a chaser."""
        raise NotImplementedError

    def pushed(self, cell: int, way: int, chaser: int, flags: int) -> int | None:
        """The flags once the thing on a cell has been pushed; None if it cannot move."""
        raise NotImplementedError


class WatchingRule(PureRule):
    """The rule of things that depend on where everything else has come to rest."""

    def at_rest(self, player: int, chaser: int, flags: int) -> int:
        """The flags after the player's move, and again after the chaser's."""
        raise NotImplementedError


class _GemsAndGoals(PureRule):
    def __init__(self, book: "Rulebook", puzzle: Puzzle) -> None:
        super().__init__(book, dict.fromkeys((*puzzle.goals, *puzzle.gems), ""))
        self._gems = book.flags_for(puzzle.gems)
        self._all = sum(self._gems.values())
        book.changing.update(puzzle.goals if puzzle.gems else ())

    def entered(self, cell: int, way: int, flags: int) -> tuple[int, int, int]:
        if cell in self._gems:
            return cell, REST, flags | self._gems[cell]
        return NOWHERE if flags & self._all == self._all else cell, REST, flags

    def takes_crate(self, cell: int, flags: int) -> bool:
        return bool(flags & self._gems.get(cell, 0))


PureRules = Mapping[str, Callable[["Rulebook", Mapping[int, str]], PureRule]]
"""The factory of the `PureRule` for each mark. A mechanic's marks share one factory."""


def is_known(puzzle: Puzzle, rules: PureRules) -> bool:
    """Whether every mark in a puzzle has a pure rule, as a `Rulebook` needs."""
    return all(mark in rules for _cell, mark in puzzle.marks)


class Rulebook:
    """A puzzle's pure rules: the position that each move leads to."""

    def __init__(self, puzzle: Puzzle, rules: PureRules) -> None:
        self.width, self.walls = puzzle.width, puzzle.walls
        self.strides = dict(zip(_WAYS, (-self.width, 1, self.width, -1), strict=True))
        """What a step each way adds to a cell's index."""
        self.flags: dict[int, int] = {}
        self.bits = 0
        """How many flags have been given out."""
        self.changing: set[int] = set()
        """The cells whose rule reads or sets the flags. Moves that touch none are remembered."""
        self.rule_at: dict[int, PureRule] = {}
        self._moves_from: dict[int, list[tuple[int, _Walk | None]]] = {}
        by_rule: dict[Callable[..., PureRule], dict[int, str]] = {}
        for cell, mark in puzzle.marks:
            by_rule.setdefault(rules[mark], {})[cell] = mark
        made = [
            make(self, by_rule[make]) for make in dict.fromkeys(rules.values()) if make in by_rule
        ]
        for rule in (*made, _GemsAndGoals(self, puzzle)):
            self.rule_at.update(dict.fromkeys(rule.marks, rule))
        self._hunter = next((rule for rule in made if rule.chaser != NOWHERE), None)
        self.movable = next((rule for rule in made if isinstance(rule, MovableRule)), None)
        self._watcher = next((rule for rule in made if isinstance(rule, WatchingRule)), None)
        chaser = self._hunter.chaser if self._hunter else NOWHERE
        flags = self.movable.first_flags if self.movable else 0
        flags = self._watcher.at_rest(puzzle.start, chaser, flags) if self._watcher else flags
        self.start: State = (puzzle.start, chaser, flags)
        self.moves = (*_WAYS, WAIT) if self._hunter else _WAYS
        self._unwalked = [(way, None) for way in self.moves]

    def flags_for(self, cells: Iterable[int]) -> dict[int, int]:
        """Allot a flag bit to each of a rule's cells. All flags start clear."""
        found = {cell: 1 << number for number, cell in enumerate(cells, self.bits)}
        self.bits += len(found)
        self.flags |= found
        self.changing.update(found)
        return found

    def spare_flags(self, count: int) -> int:
        """Allot some flags that belong to no one cell. Returns the number of the first."""
        self.bits += count
        return self.bits - count

    def walk(self, cell: int, way: int, flags: int, chaser: int = NOWHERE) -> _Walk:
        """The player's half of a turn, a step at a time as the systems take it."""
        walls, rule_at, movable = self.walls, self.rule_at, self.movable
        passed: list[int] = []
        here = rule_at.get(cell)
        while way and not walls[cell] & way:
            there = rule_at.get(ahead := cell + self.strides[way])
            if here and not here.may_leave(cell, way, flags):
                break
            if there and not there.may_enter(ahead, way, flags):
                break
            if movable and movable.covers(ahead, flags):
                after = None if passed else movable.pushed(ahead, way, chaser, flags)
                if after is None:
                    break
                return [ahead], ahead, here.left(cell, after) if here else after
            passed.append(ahead)
            if here:
                flags = here.left(cell, flags)
            if not there:
                return passed, ahead, flags
            if len(passed) > 4 * len(walls):  # The player is being carried round for ever.
                return (), cell, flags
            cell, way, flags = there.entered(ahead, way, flags)
            here = there if cell == ahead else rule_at.get(cell)
        return passed, cell, flags

    def turn(self, state: State, way: int) -> State | None:
        """The position after a turn, which may be `WON` or `CAUGHT`; None for a blocked move."""
        return next(iter(self._after(state, [(way, None)])), None)

    def onward(self, state: State) -> list[State]:
        """The position after each turn that can be taken, in the order of `moves`."""
        if self.movable or not (self.bits or self._hunter):  # No walk will be the same twice.
            return self._after(state, self._unwalked)
        if (moves := self._moves_from.get(state[0])) is None:
            moves = self._moves_from[state[0]] = self._list_moves(state[0])
        return self._after(state, moves)

    def _list_moves(self, cell: int) -> list[tuple[int, _Walk | None]]:
        """Each move from a cell, with its walk if that is the same whatever the flags are."""
        moves: list[tuple[int, _Walk | None]] = []
        changing, walls, rule_at = self.changing, self.walls[cell], self.rule_at
        for way, stride in self.strides.items():
            if walls & way:
                continue
            if (ahead := cell + stride) not in rule_at and cell not in rule_at:
                moves.append((way, ((ahead,), ahead, 0)))
                continue
            passed, end, _flags = walk = self.walk(cell, way, 0)
            stopped_by = (ahead, *(end + each for each in self.strides.values() if end in rule_at))
            moves.append((way, walk if changing.isdisjoint((cell, *passed, *stopped_by)) else None))
        return [*moves, (WAIT, ((), cell, 0))] if self._hunter else moves

    def _after(self, state: State, moves: Sequence[tuple[int, _Walk | None]]) -> list[State]:
        (player, chaser, before), hunter, watcher, found = state, self._hunter, self._watcher, []
        for way, known in moves:
            if known:
                (passed, end, _), flags = known, before
            else:
                passed, end, flags = self.walk(player, way, before, chaser)
            if way and not passed:
                continue
            if chaser in passed:
                found.append(CAUGHT)
            elif end == NOWHERE:
                found.append(WON)
            else:
                if watcher:
                    flags = watcher.at_rest(end, chaser, flags)
                cell = hunter.chase(chaser, end, flags) if hunter else NOWHERE
                if watcher and cell != chaser:
                    flags = watcher.at_rest(end, cell, flags)
                found.append(CAUGHT if cell == end else (end, cell, flags))
        return found

    def states(self, ways: Iterable[int]) -> Iterator[State]:
        """The start, and the position after each of these turns, for as long as the game lasts."""
        yield (state := self.start)
        for way in ways:
            if state[0] != NOWHERE:
                yield (state := self.turn(state, way) or state)
