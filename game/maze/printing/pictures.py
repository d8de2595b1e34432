"""Drawing a maze in black on white: as strokes for a booklet, or as SVG or PNG."""

import io
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import pairwise

from components.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Direction, Point
from components.grids import CIRCLE, SQUARE, Grid
from components.grids.base import Bounds
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.legend import Placed
from game.core.paper import INK, PAPER, Stroke, circle
from game.core.words import _
from game.formats.picture import OWN_ID, OWN_TEXT
from game.maze.formats import text
from game.maze.layout import MazeLayout, has_wall
from game.maze.legend import GEM, GOAL, LEGEND, MECHANIC_OF, START
from game.maze.puzzles.solver import puzzle_of, rulebook_of
from game.maze.search import cells_along, shortest_solution

PAGE_INCHES = (7.2, 9.8)
"""The area that both A4 and Letter paper can print."""
DOTS_PER_INCH = 300
MARGIN = 0.5
MOST_ZIPPED = 100_000
"""From this many cells, a PNG's text is not zipped: Pillow will not unpack over a megabyte."""
SOLUTION, RULED, TINT = "#e0452b", "#c8c8c8", "#e8e8e8"
WALL, OUTER_WALL = 0.12, 0.24
MOST_ARROWS = 80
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
    return solution_strokes(layout, complete(shortest_solution(layout)).ways or ())


def solution_strokes(layout: MazeLayout, ways: Sequence[int]) -> Iterator[Stroke]:
    """The strokes of a solution. In a puzzle, each move has an arrowhead and each wait is a dot."""
    if not layout.is_puzzle:
        yield route_line(layout, ways), 0.22, SOLUTION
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


def route_line(layout: MazeLayout, ways: Sequence[int]) -> list[Point]:
    """The line of a route through a plain maze. On squares it has a point only where it bends."""
    grid, route = layout.geometry, cells_along(layout, ways)
    if layout.grid == SQUARE:
        bends = (n for n in range(len(route)) if n in (0, len(ways)) or ways[n] != ways[n - 1])
        return [grid.centre(route[n]) for n in bends]
    line = [grid.centre(layout.start)]
    for (here, there), way in zip(pairwise(route), map(Direction, ways), strict=True):
        line += grid.path_to_edge(here, way)[1:]
        line += grid.path_to_edge(there, grid.back(here, way))[-2::-1]
    return line


def in_arrows(layout: MazeLayout, ways: Sequence[int]) -> str:
    """A puzzle's solution as arrow characters, since its line crosses itself. A wait is a dot."""
    arrows = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→"}
    shows_arrows = layout.is_puzzle and len(ways) <= MOST_ARROWS
    return " ".join(arrows[Direction(way)] if way else "•" for way in ways) if shows_arrows else ""


def ground(layout: MazeLayout) -> Iterator[Stroke]:
    """An outline's tint; or a puzzle's shaded cells, and faint lines to count its cells by."""
    grid = layout.geometry
    for cell in grid.cells() if grid.mask else ():
        if not grid.is_bridge(cell):
            yield grid.outline(cell), 0, TINT
    if not layout.is_puzzle:
        return
    for (x, y), mark in layout.marks:
        if shade := MECHANIC_OF[mark].shade:
            yield [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)], 0, shade
    for y in range(layout.height):
        yield [(0, y), (layout.width, y)], 0.02, RULED
    for x in range(layout.width):
        yield [(x, 0), (x, layout.height)], 0.02, RULED


def _strokes(layout: MazeLayout, solved: bool) -> Iterator[Stroke]:
    check_symbols(mark for _cell, mark in layout.marks)
    yield from ground(layout)
    yield from _solution(layout) if solved else ()
    yield from walls_of(layout)
    yield from symbols_of(layout, layout.things())


def symbols_of(layout: MazeLayout, things: Iterable[Placed]) -> Iterator[Stroke]:
    symbols = SYMBOLS | {START: PAWN} if layout.is_puzzle else SYMBOLS
    for cell, mark in things:
        x, y = layout.geometry.place(cell)
        for points, weight, colour in symbols[mark]:
            yield [(x + dx, y + dy) for dx, dy in points], weight, colour


def walls_of(layout: MazeLayout, doors: Mapping[Cell, Direction] | None = None) -> Iterator[Stroke]:
    """A maze's walls. Each of `doors` is a gap in the outer wall."""
    width, height, walls = layout.width, layout.height, bytearray(layout.walls)
    for cell, side in (doors or {}).items():
        walls[layout.index(cell)] ^= side
    if not layout.geometry.is_plain:
        yield from _shaped_walls(layout.geometry, walls)
        return
    for y in range(height + 1):
        row = walls[min(y, height - 1) * width :][:width]
        for left, right in _runs(row, UP if y < height else DOWN):
            yield [(left, y), (right, y)], WALL, INK
    for x in range(width + 1):
        for top, bottom in _runs(walls[min(x, width - 1) :: width], LEFT if x < width else RIGHT):
            yield [(x, top), (x, bottom)], WALL, INK


def _shaped_walls(grid: Grid, walls: bytearray) -> Iterator[Stroke]:
    """The outline is bold, so that it stands out, except along a bridge."""
    outline = []
    for index, cell in zip(grid.indexes, grid.cells(), strict=True):
        inside = grid.neighbours(cell)
        for side, edge in grid.edges(cell).items():
            if not walls[index] & side:
                continue
            if side not in inside and not grid.is_bridge(cell):
                outline.append(edge)
            elif side not in inside or inside[side] > cell:
                yield edge, WALL, INK
    yield from ((edge, OUTER_WALL, INK) for edge in outline)


def _runs(cells: bytearray, side: int) -> Iterator[tuple[int, int]]:
    marks = cells.translate(has_wall(side))
    return (run.span() for run in re.finditer(b"\1+", marks))


def _area(layout: MazeLayout) -> Bounds:
    return layout.geometry.bounds.grown(MARGIN)


def _inches_a_cell(layout: MazeLayout) -> float:
    """The largest cell size, in inches, at which the maze fits the page either way round."""
    shorter, longer = sorted((_area(layout).width, _area(layout).height))
    return min(0.5, PAGE_INCHES[0] / shorter, PAGE_INCHES[1] / longer)


def _arc(grid: Grid, start: Point, end: Point) -> str:
    """SVG's command for a wall that runs round a ring. Empty for one that runs outward."""
    middle = grid.centre(grid.middle)
    (x, y), (to_x, to_y) = ((a - middle[0], b - middle[1]) for a, b in (start, end))
    radius = round(math.hypot(x, y))
    is_round = radius == round(math.hypot(to_x, to_y))
    return f"A{radius},{radius} 0 0 {int(x * to_y > y * to_x)} " if is_round else ""


def svg(layout: MazeLayout, solved: bool = False) -> bytes:
    area = _area(layout)
    width, height = area.width, area.height
    scale = _inches_a_cell(layout)
    paths: dict[tuple[float, str], list[str]] = {}
    for points, weight, colour in _strokes(layout, solved):
        places = [f"{x - area.left:g},{y - area.top:g}" for x, y in points]
        is_a_ring = layout.grid == CIRCLE and weight in (WALL, OUTER_WALL)
        arc = _arc(layout.geometry, points[0], points[-1]) if is_a_ring else ""
        path = f"M{places[0]}{arc}{places[-1]}" if arc else "M" + " ".join(places)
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
    area, is_square = _area(layout), layout.grid == SQUARE
    size = (round(area.width * cell), round(area.height * cell))
    image = Image.new("P", size, "#ffffff")
    draw = ImageDraw.Draw(image)
    for points, weight, colour in _strokes(layout, solved):
        pixels = [((x - area.left) * cell, (y - area.top) * cell) for x, y in points]
        half = max(1, round(weight * cell / 2))
        if not weight:
            draw.polygon(pixels, colour)
        for (x1, y1), (x2, y2) in pairwise(pixels) if weight else ():
            if weight < WALL or not is_square:  # Wide lines on squares keep whole-pixel corners.
                draw.line((x1, y1, x2, y2), colour, 2 * half)
                for end in ((x1, y1), (x2, y2)):
                    draw.circle(end, half - 0.5, colour)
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
