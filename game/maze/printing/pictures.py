"""Drawing a maze in black on white: as strokes for a booklet, or as SVG or PNG."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import accumulate, pairwise

from components.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Direction
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.paper import INK, PAPER, Stroke, circle
from game.core.words import _
from game.formats.picture import OWN_ID, OWN_TEXT
from game.maze.formats import text
from game.maze.layout import MazeLayout, has_wall
from game.maze.legend import GEM, GOAL, LEGEND, MECHANIC_OF, START
from game.maze.puzzles.solver import puzzle_of, rulebook_of
from game.maze.search import way_out
from systems.grid import beside

PAGE_INCHES = (7.2, 9.8)
"""The area that both A4 and Letter paper can print."""
DOTS_PER_INCH = 300
MARGIN = 0.5
MOST_ZIPPED = 100_000
"""From this many cells, a PNG's text is not zipped: Pillow will not unpack over a megabyte."""
SOLUTION, RULED = "#e0452b", "#c8c8c8"
WALL = 0.12
MOST_SPELT = 80
DRIFT = 0.5
"""How far a puzzle's solution line shifts within its cells from first to last, to avoid overlap."""
SYMBOLS: dict[str, Sequence[Stroke]] = {
    START: [([(0.28, 0.24), (0.78, 0.5), (0.28, 0.76)], 0, INK)],
    GEM: [([(0.5, 0.2), (0.76, 0.5), (0.5, 0.8), (0.24, 0.5)], 0, INK)],
    GOAL: [([(0.28, 0.8), (0.28, 0.18), (0.8, 0.37), (0.36, 0.55), (0.36, 0.8)], 0, INK)],
    **{mark: each.symbols[mark] for mark, each in MECHANIC_OF.items() if mark in each.symbols},
}
PAWN: Sequence[Stroke] = [
    (circle(0.5, 0.5, 0.28), 0, INK),
    *((circle(x, 0.46, 0.05), 0, PAPER) for x in (0.41, 0.59)),
]
"""The symbol for a puzzle's start, where the usual triangle could be taken for an arrow."""


def check_symbols(marks: Iterable[str]) -> None:
    for mark in (mark for mark in marks if mark not in SYMBOLS):
        message = _("{thing} has no symbol, so it cannot be printed")
        raise GridcadeError(message.format(thing=_(LEGEND[mark].name)))


def _solution(layout: MazeLayout) -> Iterator[Stroke]:
    return solution_strokes(layout, complete(way_out(layout)).ways or ())


def solution_strokes(layout: MazeLayout, ways: Sequence[int]) -> Iterator[Stroke]:
    """The strokes of a solution. In a puzzle, each move has an arrowhead and each wait is a dot."""
    if not layout.is_puzzle:
        route = [*accumulate(map(Direction, ways), beside, initial=layout.start)]
        bends = (n for n in range(len(route)) if n in (0, len(ways)) or ways[n] != ways[n - 1])
        yield [(route[n][0] + 0.5, route[n][1] + 0.5) for n in bends], 0.22, SOLUTION
        return
    rules = rulebook_of(puzzle_of(layout))

    here = (0.0, 0.0)
    for turn, (state, way) in enumerate(zip(rules.states(ways), ways, strict=False)):
        within = round(0.5 + DRIFT * ((turn + 1) / len(ways) - 0.5), 3)
        passed = rules.walk(state[0], way, state[2])[0] or [state[0]]
        (y, x), (to_y, to_x) = (divmod(n, layout.width) for n in (state[0], passed[-1]))
        if not turn or (int(here[0]), int(here[1])) != (x, y):  # The start, or a portal's twin.
            here = (x + within, y + within)
        line = [
            here,
            (to_x + within if to_x != x else here[0], to_y + within if to_y != y else here[1]),
        ]
        here = line[1]
        if not way:
            yield circle(*line[0], 0.1), 0, SOLUTION
            continue
        (from_x, from_y), (dx, dy) = line[0], STEP[Direction(way)]
        head = ((0.62, 0), (0.42, 0.1), (0.42, -0.1))
        yield line, 0.05, SOLUTION
        yield (
            [(from_x + dx * on + dy * off, from_y + dy * on + dx * off) for on, off in head],
            0,
            SOLUTION,
        )


def in_arrows(layout: MazeLayout, ways: Sequence[int]) -> str:
    """A puzzle's solution as arrow characters, since its line crosses itself. A wait is a dot."""
    arrows = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→"}
    is_spelt = layout.is_puzzle and len(ways) <= MOST_SPELT
    return " ".join(arrows[Direction(way)] if way else "•" for way in ways) if is_spelt else ""


def _ground(layout: MazeLayout) -> Iterator[Stroke]:
    """A puzzle's shaded cells, and faint lines to count its cells by."""
    for (x, y), mark in layout.marks:
        if shade := MECHANIC_OF[mark].shade:
            yield [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)], 0, shade
    for y in range(layout.height):
        yield [(0, y), (layout.width, y)], 0.02, RULED
    for x in range(layout.width):
        yield [(x, 0), (x, layout.height)], 0.02, RULED


def _strokes(layout: MazeLayout, solved: bool) -> Iterator[Stroke]:
    return strokes_of(layout, _solution(layout) if solved else ())


def strokes_of(
    layout: MazeLayout, solution: Iterable[Stroke], doors: Mapping[Cell, Direction] | None = None
) -> Iterator[Stroke]:
    """A maze's strokes. Each of `doors` is a gap in the outer wall, in place of its cell's mark."""
    width, height, walls, doors = layout.width, layout.height, bytearray(layout.walls), doors or {}
    check_symbols(mark for _cell, mark in layout.marks)
    for cell, side in doors.items():
        walls[layout.index(cell)] ^= side
    if layout.is_puzzle:
        yield from _ground(layout)
    yield from solution
    for y in range(height + 1):
        row = walls[min(y, height - 1) * width :][:width]
        for left, right in _runs(row, UP if y < height else DOWN):
            yield [(left, y), (right, y)], WALL, INK
    for x in range(width + 1):
        for top, bottom in _runs(walls[min(x, width - 1) :: width], LEFT if x < width else RIGHT):
            yield [(x, top), (x, bottom)], WALL, INK
    symbols = SYMBOLS | {START: PAWN} if layout.is_puzzle else SYMBOLS
    for (x, y), mark in layout.things():
        for points, weight, colour in () if (x, y) in doors else symbols[mark]:
            yield [(x + dx, y + dy) for dx, dy in points], weight, colour


def _runs(cells: bytearray, side: int) -> Iterator[tuple[int, int]]:
    marks = cells.translate(has_wall(side))
    return (run.span() for run in re.finditer(b"\1+", marks))


def _inches_a_cell(layout: MazeLayout) -> float:
    """The largest cell size, in inches, at which the maze fits the page either way round."""
    shorter, longer = sorted((layout.width + 2 * MARGIN, layout.height + 2 * MARGIN))
    return min(0.5, PAGE_INCHES[0] / shorter, PAGE_INCHES[1] / longer)


def svg(layout: MazeLayout, solved: bool = False) -> bytes:
    width = layout.width + 2 * MARGIN
    height = layout.height + 2 * MARGIN
    scale = _inches_a_cell(layout)
    paths: dict[tuple[float, str], list[str]] = {}
    for points, weight, colour in _strokes(layout, solved):
        path = "M" + " ".join(f"{x + MARGIN:g},{y + MARGIN:g}" for x, y in points)
        paths.setdefault((weight, colour), []).append(path)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"',
        f' width="{width * scale:.2f}in" height="{height * scale:.2f}in"',
        ' stroke-linecap="round" stroke-linejoin="round">',
        f'<metadata id="{OWN_ID}">{escape(text.write(layout).decode())}</metadata>',
        '<rect width="100%" height="100%" fill="#ffffff"/>',
    ]
    for (weight, colour), parts in paths.items():
        paint = (
            f'fill="none" stroke="{colour}" stroke-width="{weight}"'
            if weight
            else f'fill="{colour}"'
        )
        lines.append(f'<path {paint} d="{"".join(parts)}"/>')
    return "\n".join([*lines, "</svg>", ""]).encode()


def png(layout: MazeLayout, solved: bool = False) -> bytes:
    # Slow to import, and most commands have no need of it.
    from PIL import Image, ImageDraw, PngImagePlugin

    cell = max(8, 2 * int(_inches_a_cell(layout) * DOTS_PER_INCH / 2))
    size = (round((layout.width + 2 * MARGIN) * cell), round((layout.height + 2 * MARGIN) * cell))
    image = Image.new("P", size, "#ffffff")
    draw = ImageDraw.Draw(image)
    for points, weight, colour in _strokes(layout, solved):
        pixels = [((x + MARGIN) * cell, (y + MARGIN) * cell) for x, y in points]
        half = max(1, round(weight * cell / 2))
        if not weight:
            draw.polygon(pixels, colour)
        for (x1, y1), (x2, y2) in pairwise(pixels) if weight else ():
            if weight < WALL:  # Walls and wide lines keep their square, whole-pixel corners.
                draw.line((x1, y1, x2, y2), colour, 2 * half)
                draw.circle((x2, y2), half - 0.5, colour)
                continue
            box = (
                min(x1, x2) - half,
                min(y1, y2) - half,
                max(x1, x2) + half - 1,
                max(y1, y2) + half - 1,
            )
            draw.rectangle(box, colour)
    content, density = io.BytesIO(), cell / _inches_a_cell(layout)
    board = PngImagePlugin.PngInfo()  # So that the picture can be opened and played.
    board.add_text(OWN_TEXT, text.write(layout).decode(), zip=len(layout.walls) < MOST_ZIPPED)
    image.save(content, "PNG", dpi=(density, density), pnginfo=board)
    return content.getvalue()
