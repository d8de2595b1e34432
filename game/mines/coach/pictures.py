"""The small positions that illustrate each lesson and skill."""

from components.mines import Button
from game.core.showing import Demo
from game.mines.coach import review, rules
from game.mines.controls import clicks

MARKS = {"s": "mines/hint_safe", "m": "mines/hint_mine"}


def _position(drawing: str) -> Demo:
    """Cells: `.` open, `#` shut, `*` hidden mine, `F` flag, `s` proved safe, `m` proved mine."""
    rows = drawing.split()
    cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    opened, flags = ([cell for cell in cells if cells[cell] == letter] for letter in ".F")
    text = "\n".join("".join("*" if c in "*Fm" else "." for c in row) for row in rows)
    marks = {cell: MARKS[letter] for cell, letter in cells.items() if letter in MARKS}
    return Demo({}, clicks(Button.LEFT, *opened) + clicks(Button.RIGHT, *flags), text, marks)


_DRAWINGS = {
    "numbers": "#m... ..... .....",
    "safe": "sF... ..... .....",
    "flags": "#mmm. ..... .....",
    "chords": "..ss# .F.s# ..ss*",
    "board": "##*##*# F...F.. ....... .....F#",
    "unflagged": "s*... ..... .....",
    rules.SINGLE: "s*... ..... .....",
    rules.ONE_ONE: "*#s*# ..... .....",
    rules.ONE_TWO: "*s#*m# ...... ......",
    rules.ONE_TWO_ONE: "smsms ..... .....",
    rules.ONE_TWO_TWO_ONE: "*ssmmss* ........ ........",
    f"reduced {rules.ONE_ONE}": "*#s*# ..... F....",
    f"reduced {rules.ONE_TWO}": "*s#*m# ...... ..F...",
    rules.HOLE: "#sss# #*.#* .....",
    rules.PAIR: "s*#m# s..m# s##m#",
    rules.CORNER: "*#s## ..#*# ..*##",
    rules.CHAIN: "*s**#* ...... ......",
    rules.COUNTING: "..*sss ..#sss",
    review.GUESS: "#*#*# #.#.* ###*#",
    review.CLICKS: "*ss.. #s.F. #ss..",
    "hard board": "#*###*# *#*..F. #...... #*.....",
}
PICTURES = {name: _position(drawing) for name, drawing in _DRAWINGS.items()}
