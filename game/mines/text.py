"""A minefield as text: `*` is a mine, `S` the start cell and `.` any other."""

from game.mines.layout import MinesLayout


def write(layout: MinesLayout) -> bytes:
    width = layout.width
    cells = bytearray(b".") * (width * layout.height)
    for index in layout.mined or ():
        cells[index] = ord("*")
    if layout.start:
        cells[layout.start[1] * width + layout.start[0]] = ord("S")
    return b"".join(cells[row : row + width] + b"\n" for row in range(0, len(cells), width))
