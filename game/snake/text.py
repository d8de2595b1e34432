"""A Snake level as text: `#` a wall, `.` floor, an arrow a head, and two equal digits a portal."""

from msgspec.structs import replace

from components.common import TICKS_PER_SECOND
from components.grid import Cell
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.legend import meanings
from game.core.options import MAX_SEED
from game.core.text_board import Line, TextBoard, gap_in, grid
from game.core.words import _
from game.snake.layout import MAX_APPLES, SnakeLayout
from game.snake.legend import HEADS as HEADS
from game.snake.legend import LEGEND, WALL, WITH_FIELDS
from systems.search import distances, strides_of

FLOOR = "."
LETTERS = FLOOR + WITH_FIELDS + "V"
"""Those that every level may use. The legend may have more."""
USUAL_SPEED = 8


def _letters() -> str:
    return FLOOR + "".join(meanings(LEGEND))


def likeness(board: TextBoard) -> int:
    return board.likeness(_letters(), "><^")


def read(board: TextBoard) -> SnakeLayout:
    if board.field("game") is None:
        raise GridcadeError(_("a Snake level needs the line `game: snake` above it"))
    board.expect("target", "speed", "seed", "apples", "wrap")
    rows, meant = grid(_dotted(board.rows(_letters()))), meanings(LEGEND) | {FLOOR: FLOOR}
    marks = {(x, y): meant[mark] for y, row in enumerate(rows) for x, mark in enumerate(row.text)}
    heads = [(cell, HEADS[mark]) for cell, mark in marks.items() if mark in HEADS]
    if not heads:
        raise rows[0].error(_("the board has no snake; mark its head with one of > < ^ v"))
    if len(heads) > 2:
        raise rows[heads[2][0][1]].error(_("a third snake; a board may have one or two"))
    layout = SnakeLayout(
        width=len(rows[0].text),
        height=len(rows),
        heads=tuple(sorted(heads)),
        speed=board.number("speed", 1, TICKS_PER_SECOND) or USUAL_SPEED,
        seed=board.number("seed", 0, MAX_SEED) or 0,
        walls=tuple(index for index, mark in enumerate(marks.values()) if mark == WALL),
        portals=_portals(rows, marks),
        wrap=board.switch("wrap"),
        apples=board.number("apples", 1, MAX_APPLES) or 1,
    )
    # Floor that no snake can reach becomes wall, or food could land there and never be eaten.
    floor = _reachable(layout)
    walls = tuple(
        layout.index(cell) for cell in marks if cell not in floor and not marks[cell].isdigit()
    )
    others = tuple(
        (cell, mark)
        for cell, mark in marks.items()
        if cell in floor and mark not in WITH_FIELDS + FLOOR
    )
    layout = replace(layout, walls=walls, marks=others)
    room = len(floor) - sum(map(len, layout.nests()))
    if room < 1:
        raise rows[heads[0][0][1]].error(_("the snake has no free cell to go to"))
    return replace(layout, target=board.number("target", 1, room) or 0)


def _dotted(rows: list[Line]) -> list[Line]:
    """Spaces are floor too, where walls down both sides show how many there are."""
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


def _reachable(layout: SnakeLayout) -> set[Cell]:
    heads = (layout.index(head) for head, _facing in layout.heads)
    steps = complete(distances(strides_of(layout.chart())[0], heads))
    return {divmod(index, layout.width)[::-1] for index, count in enumerate(steps) if count >= 0}


def write(layout: SnakeLayout) -> bytes:
    arrows = {way: arrow for arrow, way in HEADS.items()}
    marks = dict(layout.things()) | {cell: arrows[way] for cell, way in layout.heads}
    fields = {"game": "snake", "speed": layout.speed, "seed": layout.seed, "target": layout.target}
    if layout.wrap:
        fields["wrap"] = "yes"
    if layout.apples > 1:
        fields["apples"] = layout.apples
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    lines += (
        "".join(marks.get((x, y), ".") for x in range(layout.width)) for y in range(layout.height)
    )
    return "\n".join([*lines, ""]).encode()
