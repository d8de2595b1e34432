"""A Snake level as text: `#` a wall, `.` floor, an arrow a head, and two equal digits a portal."""

from msgspec.structs import replace

from components.common import TICKS_PER_SECOND
from components.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell
from game.core.errors import GridcadeError
from game.core.options import MAX_SEED
from game.core.text_board import Line, TextBoard, gap_in, grid
from game.core.words import _
from game.snake.layout import MAX_APPLES, SnakeLayout
from systems.grid import beside

HEADS = {">": RIGHT, "<": LEFT, "^": UP, "v": DOWN}
LETTERS = "#.><^vV0123456789"
USUAL_SPEED = 8


def likeness(board: TextBoard) -> int:
    return board.likeness(LETTERS, "><^")


def read(board: TextBoard) -> SnakeLayout:
    if board.field("game") is None:
        raise GridcadeError(_("a Snake level needs the line `game: snake` above it"))
    rows = grid(_dotted(board.rows(LETTERS)))
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.text.lower())}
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
        walls=tuple(index for index, mark in enumerate(marks.values()) if mark == "#"),
        portals=_portals(rows, marks),
        wrap=board.switch("wrap"),
        apples=board.number("apples", 1, MAX_APPLES) or 1,
    )
    # Floor that no snake can reach becomes wall, or food could land there and never be eaten.
    floor = _reachable(layout)
    walls = tuple(
        layout.index(cell) for cell in marks if cell not in floor and not marks[cell].isdigit()
    )
    room = len(floor) - sum(map(len, layout.nests()))
    if room < 1:
        raise rows[heads[0][0][1]].error(_("the snake has no free cell to go to"))
    return replace(layout, walls=walls, target=board.number("target", 1, room) or 0)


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
    solid, links = layout.solid(), layout.links()
    queue = [head for head, _facing in layout.heads]
    reached = set(queue)
    for cell in queue:
        for near in (links.get((cell, way)) or beside(cell, way) for way in DIRECTIONS):
            if near not in reached and layout.holds(near) and near not in solid:
                reached.add(near)
                queue.append(near)
    return reached


def write(layout: SnakeLayout) -> bytes:
    arrows = {way: arrow for arrow, way in HEADS.items()}
    marks = dict.fromkeys(layout.solid(), "#") | {cell: arrows[way] for cell, way in layout.heads}
    marks |= {end: str(pair) for pair, ends in enumerate(layout.portals) for end in ends}
    fields = {"game": "snake", "speed": layout.speed, "seed": layout.seed, "target": layout.target}
    fields |= {"wrap": "yes" * layout.wrap, "apples": layout.apples * (layout.apples > 1)}
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    lines += (
        "".join(marks.get((x, y), ".") for x in range(layout.width)) for y in range(layout.height)
    )
    return "\n".join([*lines, ""]).encode()
