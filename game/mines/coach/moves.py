"""Replays a recording to list the moves that changed the board, and count the wasted clicks."""

from dataclasses import dataclass, field

from components.common import Board, Event
from components.grid import Cell
from components.grids import Grid
from components.mines import (
    Changes,
    Clicks,
    Cover,
    Flag,
    Intents,
    Minefield,
    Mouse,
    Press,
    Release,
    Reveal,
)
from game.core.jobs import Job
from game.core.values import replace
from game.mines.coach.situation import Cells
from game.mines.solver.logic import SAFE, Logic
from game.runtime.playback import Playback, replay_to_end
from game.runtime.recording import Recording
from systems.mines.covers import tile_at
from systems.world import the


def aimed_at(grid: Grid, cells: list[Cell], chorded: Cell | None) -> list[Cell]:
    """The cells that the player chose, out of all that a move opened (given in order)."""
    if chorded is None:
        return cells[:1]
    return list(filter(grid.around(chorded).__contains__, cells))


def is_proved(logic: Logic, cells: list[Cell]) -> bool:
    """Whether the quick rules prove all the cells safe, without working out the odds."""
    logic.deduce(fully=True)
    return all(logic.state[logic.number(cell)] == SAFE for cell in cells)


def moves_made() -> list[tuple[dict[Cell, Cover], Cell | None]]:
    """The moves that changed the board and are not undone, each with the cell chorded, if any."""
    changes = the(Changes)
    return [(cells, changes.chords.get(n)) for n, cells in enumerate(changes.moves) if cells]


@dataclass
class BoardMove:
    seen_at: int
    """The tick from which the board was as this move found it."""
    begun_at: int
    """The last tick before this move at which the board was unchanged and no button was held."""
    ms: int
    cells: dict[Cell, Cover]
    """The cells that the move changed, each with its cover before the move."""
    aimed: list[Cell]
    """Those of them that the player chose."""
    opens: bool
    chorded: Cell | None = None
    undoes: bool = False
    idle_before: int = 0
    """The clicks wasted between the last effective move and this one."""
    idle_at: Cells = frozenset()
    """Where they fell, as far as the recording says."""


@dataclass
class MoveLog:
    moves: list[BoardMove] = field(default_factory=list)
    mined: Cells = frozenset()
    clicks: int = 0
    effective: int = 0
    """Clicks that opened a safe cell or first flagged a mine."""
    _standing: list[BoardMove] = field(default_factory=list)
    _flagged: set[Cell] = field(default_factory=set)
    _seen_at: int = 0
    _calm_at: int = 0
    _is_held: bool = False
    _idle: int = 0
    _idle_at: set[Cell] = field(default_factory=set)

    def watch(self, playback: Playback, events: list[Event]) -> None:
        playback.simulation.enter()
        clicks, mouse, ms = the(Clicks), the(Mouse), the(Intents).latest_ms
        if not self._is_held:
            self._calm_at = playback.simulation.tick - 1
        self._is_held = mouse.left or mouse.right or mouse.middle
        total = clicks.total
        changed = any(event.cells for event in events)
        if total > self.clicks and not changed:
            click = playback.recording.entries[playback.sent - 1].command
            if isinstance(click, Press | Release | Reveal | Flag) and click.cell:
                self._idle_at.add(click.cell)
        self._idle, self.clicks = self._idle + total - self.clicks, total
        if not changed:
            return
        if not self.mined:
            self.mined = frozenset(map(the(Board).grid.cell, the(Minefield).mined))
        made, standing = moves_made(), self._standing
        while standing and (
            len(standing) > len(made) or standing[-1].cells is not made[len(standing) - 1][0]
        ):
            undone = standing.pop()
            self.moves.append(
                replace(undone, seen_at=self._seen_at, ms=ms, undoes=True, idle_before=0)
            )
        counted, new = [], made[len(standing) :]
        for place, (cells, chorded) in enumerate(new, 1):
            first = next(iter(cells))  # A later move of the same tick may have opened it.
            is_last = not any(first in later for later, _chorded in new[place:])
            opens = is_last and tile_at(the(Board), first).cover is Cover.OPEN
            aimed = aimed_at(the(Board).grid, list(cells), chorded)
            move = BoardMove(self._seen_at, self._calm_at, ms, cells, aimed, opens, chorded)
            standing.append(move)
            self.moves.append(move)
            counted += [move] * (opens or self._first_flags_a_mine(first))
            self.effective -= opens and not chorded and first in self.mined
        if counted:
            self.effective += len(counted)
            counted[0].idle_before, self._idle = max(0, self._idle - len(counted)), 0
            counted[0].idle_at, self._idle_at = frozenset(self._idle_at), set()
        self._seen_at = self._calm_at = playback.simulation.tick

    def _first_flags_a_mine(self, cell: Cell) -> bool:
        if cell in self._flagged or tile_at(the(Board), cell).cover is not Cover.FLAGGED:
            return False
        self._flagged.add(cell)
        return cell in self.mined


def log_of(recording: Recording) -> Job[MoveLog]:
    log = MoveLog()
    (yield from replay_to_end(recording, watch=log.watch)).simulation.close()
    return log
