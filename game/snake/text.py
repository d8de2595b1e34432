"""A Snake level as text: `#` a wall, `.` floor, an arrow a head, and two equal digits a portal."""

from typing import Any

from components.common import TICKS_PER_SECOND
from components.grid import Cell
from game.core.errors import GridcadeError
from game.core.jobs import Job, part
from game.core.legend import meanings
from game.core.options import MAX_SEED, Choice, Several
from game.core.text.board import TextBoard
from game.core.text.lines import Line, gap_in, is_row, rectangle, squeezed
from game.core.values import replace
from game.core.words import _
from game.snake.choices import MAX_APPLES, MOST_SNAKES, RIVALS, TWIST_NAMES
from game.snake.layout import MAX_LENGTH, SnakeLayout
from game.snake.legend import DIGITS, HEADS, LEGEND, WALL, WITH_FIELDS
from game.snake.run.plan import NO_RULE, RANKS, RULES, UNLOCKABLE
from systems.search import distances, strides_of

FLOOR = "."
_PLAIN_MARKS = FLOOR + WITH_FIELDS + "V"
"""The marks that every level may use. The legend may have more."""
USUAL_SPEED = 8
RIVAL_FIELD = Choice("rival", "rival", "", RIVALS)
TWISTS_FIELD = Several("twists", "twists", "", TWIST_NAMES)
RUN_FIELDS = {
    Choice("rank", "rank", "", tuple(RANKS)): "1",
    Choice("rule", "rule", "", (NO_RULE, *RULES)): NO_RULE,
    Several("unlocked", "unlocked", "", UNLOCKABLE): (),
}
"""With their default values."""
SWITCHES = {
    "wrap": False,
    "arcade": False,
    "run": False,
    "speed_up": False,
    "grace": True,
    "benchmark_rules": False,
}
"""A level's yes-or-no fields, with their default values."""


def _letters(board: TextBoard) -> str:
    """The marks in use. A line of only things (`~~~`) is a note unless it lines up with a row."""
    every = FLOOR + "".join(meanings(LEGEND))
    rows = {n: squeezed(text) for n, text in board.lines if is_row(text, every)}
    for number, row in rows.items():
        beside = (len(rows.get(number + step, "")) for step in (-1, 1))
        if set(row) - set(_PLAIN_MARKS) and (set(row) & set(_PLAIN_MARKS) or len(row) in beside):
            return every
    return _PLAIN_MARKS


def likeness(board: TextBoard) -> int:
    """How like a level the text is, without a `game` line. Over two arrows rule it out."""
    letters = _letters(board)
    rows = "".join(line.text for line in board.lines if is_row(line.text, letters))
    few = sum(map(rows.count, "><^")) <= 2 and any(mark in rows for mark in WALL + FLOOR)
    return board.likeness(letters, "><^") if few else 0


def reading(board: TextBoard) -> Job[SnakeLayout]:
    if board.field("game") is None:
        raise _unnamed(board)
    board.expect("target", "speed", "seed", "apples", "length", "rival", "twists", *SWITCHES)
    board.expect(*(option.name for option in RUN_FIELDS))
    rows, meant = _rows(board), meanings(LEGEND)
    width = len(rows[0].text)
    things: dict[Cell, str] = {}
    for y, row in enumerate(rows):
        things |= {
            (x, y): meant[mark] for x, mark in enumerate(row.text) if mark not in WALL + FLOOR
        }
        yield 0.2 * y / len(rows)
    heads = [(cell, HEADS[mark]) for cell, mark in things.items() if mark in HEADS]
    if not heads:
        raise rows[0].error(_("the board has no snake; mark its head with one of > < ^ v"))
    if len(heads) > MOST_SNAKES:
        raise rows[heads[MOST_SNAKES][0][1]].error(_("a fifth snake; a board may have up to four"))
    cells = "".join(row.text for row in rows)
    switches: dict[str, Any] = {name: board.switch(name, usual) for name, usual in SWITCHES.items()}
    switches |= {option.name: board.option(option, usual) for option, usual in RUN_FIELDS.items()}
    layout = SnakeLayout(
        width=width,
        height=len(rows),
        heads=tuple(sorted(heads)),
        speed=board.number("speed", 1, TICKS_PER_SECOND) or USUAL_SPEED,
        seed=board.number("seed", 0, MAX_SEED) or 0,
        walls=tuple(index for index, mark in enumerate(cells) if mark == WALL),
        portals=_portals(rows, things),
        apples=board.number("apples", 1, MAX_APPLES) or 1,
        twists=tuple(t for t in TWIST_NAMES if t in board.option(TWISTS_FIELD, ())),
        length=board.number("length", 1, min(MAX_LENGTH, len(cells))) or 0,
        rival=board.option(RIVAL_FIELD, None),
        **switches,
    )
    yield 0.3
    # Floor that no snake can reach becomes wall, or food could land there and never be eaten.
    onward, _backward = strides_of(layout.graph())
    steps = yield from part(
        distances(onward, (layout.index(cell) for cell, _way in heads)), 0.3, 0.9
    )
    walls = tuple(i for i, count in enumerate(steps) if count < 0 and cells[i] not in DIGITS)
    if sealed := len(walls) - len(layout.walls):
        board.note(
            _("Floor that no snake can reach counts as wall (cells: {count}).").format(count=sealed)
        )
    others = ((cell, mark) for cell, mark in things.items() if mark not in WITH_FIELDS)
    yield 0.9
    layout = replace(
        layout, walls=walls, marks=tuple(m for m in others if steps[layout.index(m[0])] >= 0)
    )
    yield 1
    if (short := min(map(len, layout.starting_bodies()))) < layout.length and (
        line := board.field("length")
    ):
        raise line.error(_("behind a head there is room for only {count}").format(count=short))
    room = len(steps) - steps.count(-1) - sum(map(len, layout.starting_bodies()))
    if room < 1:
        raise rows[heads[0][0][1]].error(_("the snake has no free cell to go to"))
    return replace(layout, target=board.number("target", 1, room) or 0)


def as_drawn(board: TextBoard) -> str:
    """Each cell's mark, even where no snake can reach."""
    rows, meant = _rows(board), meanings(LEGEND)
    return "".join(meant.get(mark, FLOOR) for row in rows for mark in row.text)


def _unnamed(board: TextBoard) -> GridcadeError:
    line = next((line for line in board.lines if set(line.text) & set("><^")), board.lines[0])
    return line.error(
        _("an arrow has no meaning here, unless it is a level with the line `game: snake` above it")
    )


def _rows(board: TextBoard) -> list[Line]:
    return rectangle(_dotted(board.rows(_letters(board))))


def _dotted(rows: list[Line]) -> list[Line]:
    """The rows with spaces turned to floor, where walls down both sides show how many there are."""
    if not (gap := gap_in(rows, ".")):
        return rows
    if len({(len(row.text), len(row.text.lstrip())) for row in rows if row.text}) > 1:
        raise gap.error(_("the rows do not line up; write . for each cell of floor"))
    return [Line(row.number, row.text.lstrip().replace(" ", ".")) for row in rows]


def _portals(rows: list[Line], marks: dict[Cell, str]) -> tuple[tuple[Cell, Cell], ...]:
    ends: dict[str, list[Cell]] = {}
    for cell, mark in marks.items():
        if mark.isdigit():
            ends.setdefault(mark, []).append(cell)
    for digit, cells in ends.items():
        if len(cells) != 2:
            message = _("portal {digit} needs exactly two ends, not {count}")
            raise rows[cells[:3][-1][1]].error(message.format(digit=digit, count=len(cells)))
    return tuple((cells[0], cells[1]) for _digit, cells in sorted(ends.items()))


def write(layout: SnakeLayout) -> bytes:
    arrows = {way: arrow for arrow, way in HEADS.items()}
    marks = dict(layout.things()) | {cell: arrows[way] for cell, way in layout.heads}
    fields = {"game": "snake", "speed": layout.speed, "seed": layout.seed, "target": layout.target}
    for name, usual in SWITCHES.items():
        if getattr(layout, name) != usual:
            fields[name] = "no" if usual else "yes"
    if layout.apples > 1:
        fields["apples"] = layout.apples
    fields |= {"length": layout.length, "rival": layout.rival, "twists": ",".join(layout.twists)}
    if layout.run:
        fields |= {"rank": layout.rank, "rule": layout.rule, "unlocked": ",".join(layout.unlocked)}
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    lines += (
        "".join(marks.get((x, y), ".") for x in range(layout.width)) for y in range(layout.height)
    )
    return "\n".join([*lines, ""]).encode()
