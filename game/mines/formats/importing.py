"""Converts another program's replay file into Gridcade's commands."""

import re
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from components.commands import Assist, Command, Configure
from components.grid import Cell
from components.mines import QUESTION_MARKS, Button, Press, Release
from game.core.words import _, one_line
from game.formats.foreign import ForeignReplay
from game.mines.formats import avf, evf, mouse_log, mvf, rawvf, rmv
from game.mines.formats.mouse_log import InputKind, MouseLog
from game.mines.layout import NO_GUESS, OPENING, SAFE_RULE, MinesLayout
from game.runtime.track import Track

READERS = {
    ".avf": avf.read,
    ".evf": evf.read,
    ".rmv": rmv.read,
    ".mvf": mvf.read,
    ".rawvf": rawvf.read,
}
PRESSES = {
    InputKind.LEFT_DOWN: Button.LEFT,
    InputKind.RIGHT_DOWN: Button.RIGHT,
    InputKind.MIDDLE_DOWN: Button.MIDDLE,
}
RELEASES = {
    InputKind.LEFT_UP: Button.LEFT,
    InputKind.RIGHT_UP: Button.RIGHT,
    InputKind.MIDDLE_UP: Button.MIDDLE,
}
TOGGLES = {
    InputKind.LEFT_TOGGLE: Button.LEFT,
    InputKind.RIGHT_TOGGLE: Button.RIGHT,
    InputKind.MIDDLE_TOGGLE: Button.MIDDLE,
}


def read(content: bytes, file_name: str) -> ForeignReplay | None:
    """Read a replay in the format that its ending names, as AVF and EVF have no signature."""
    if not (reader := READERS.get(Path(file_name).suffix.lower())):
        return None
    found = reader(content)
    width, height = found.width, found.height
    if not (found.cell_size and all(0 <= x < width and 0 <= y < height for x, y in found.mined)):
        raise mouse_log.damaged(_("its board is not the size that it states"))
    mined = tuple(sorted(y * width + x for x, y in found.mined))
    layout = MinesLayout(width=width, height=height, mines=len(mined), mined=mined)
    program, player = (one_line(name)[:80] for name in (found.program, found.player))
    program = re.sub(r"[\s.\d]+$", "", program) or Path(file_name).suffix[1:].upper()
    rule = {mouse_log.OPENS: OPENING, mouse_log.NO_GUESSING: NO_GUESS}.get(found.mode, SAFE_RULE)
    options = {
        "first_click": rule,
        "guess_mode": found.mode * (found.mode in mouse_log.JUDGES_GUESSES),
    }
    commands, track = _timed(found)
    ended = found.ended or (
        found.started and found.started + timedelta(milliseconds=commands[-1][0])
    )
    return ForeignReplay(layout, commands, program, player, track, options, ended, found.may_be_cut)


def _timed(found: MouseLog) -> tuple[list[tuple[int, Command]], Track]:
    """The commands and track, timed from the first input. Times never go backwards."""
    commands: list[tuple[int, Command]] = [
        (0, Configure(QUESTION_MARKS.name, int(found.question_marks)))
    ]
    if found.mode in (mouse_log.SEEN_BEFORE, mouse_log.CHEAT):
        commands.append((0, Assist()))
    track, ms = Track(found.cell_size), 0
    for (stated, _kind, x, y), made in zip(found.inputs, _commands(found), strict=True):
        ms = max(ms, stated - found.inputs[0].ms)
        track.add(ms, len(commands), x, y)
        for command in made:
            commands.append((ms, command))
    return commands, track


def _commands(found: MouseLog) -> Iterator[list[Command]]:
    """Yield the list of commands for each input."""
    marks, shifted, held = found.question_marks, False, set[Button]()
    for _ms, kind, x, y in found.inputs:
        if kind is InputKind.MOVE:
            yield []
            continue
        button = PRESSES.get(kind) or RELEASES.get(kind) or TOGGLES.get(kind)
        if kind is InputKind.SHIFT_DOWN or (kind is InputKind.LEFT_UP and shifted):
            button, shifted = Button.MIDDLE, kind is InputKind.SHIFT_DOWN
        elif kind is InputKind.OTHER_DOWN:
            button = Button.RIGHT if Button.LEFT in held else Button.LEFT
        if button:
            goes_up = kind in RELEASES or (kind in TOGGLES and button in held)
            (held.discard if goes_up else held.add)(button)
            yield [(Release if goes_up else Press)(button, _cell(found, x, y))]
        elif kind is InputKind.FLAG:
            yield [way(Button.RIGHT, _cell(found, x, y)) for way in (Press, Release)]
        else:
            marks = not marks
            yield [Configure(QUESTION_MARKS.name, int(marks))]


def _cell(found: MouseLog, x: int, y: int) -> Cell | None:
    x, y = x // found.cell_size, y // found.cell_size
    return (x, y) if 0 <= x < found.width and 0 <= y < found.height else None
