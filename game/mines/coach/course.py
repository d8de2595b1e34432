"""Minesweeper's lessons, in order, and the skills that can be practised, each with its picture."""

from functools import partial

from components.mines import Button
from game.core.coaching import Coach, Habit, Lesson, Skill
from game.core.showing import Demo
from game.core.words import N_
from game.mines.coach import advice, dealing, drills, review, rules, speed
from game.mines.controls import clicks
from game.mines.layout import EASY, HARD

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
    advice.GUESS: "#*#*# #.#.* ###*#",
    advice.CLICKS: "*ss.. #s.F. #ss..",
    advice.PAR: "..ss# .F.s# ..ss*",
    "hard board": "#*###*# *#*..F. #...... #*.....",
}
PICTURES = {name: _position(drawing) for name, drawing in _DRAWINGS.items()}


def _pattern(name: str, title: str, idea: str, reduced: bool | None = None) -> Lesson:
    key = f"reduced {name}" if reduced else name
    return Lesson(key, title, idea, partial(dealing.a_pattern, name, reduced))


LESSONS = (
    Lesson(
        "numbers",
        N_("What a number means"),
        N_("A number says how many mines hide in the 8 cells round it, diagonals too."),
        dealing.flag_a_one,
    ),
    Lesson(
        "safe",
        N_("Safe cells"),
        N_("Open every safe cell to win. Once a number has all its mines, the rest are safe."),
        dealing.a_full_number,
    ),
    Lesson(
        "flags",
        N_("Flags on bigger numbers"),
        N_("If a number has only as many shut cells as it says, they are all mines."),
        dealing.a_bigger_number,
    ),
    Lesson(
        "chords",
        N_("Chording"),
        N_("Once a number has all its flags, one click on it opens the rest. That is a chord."),
        dealing.a_chord,
    ),
    Lesson(
        "board",
        N_("A whole board"),
        N_("Flag what must be a mine, open what must be safe, and repeat. That is the game."),
        partial(dealing.a_board, EASY),
        rounds=1,
        leads_to={"preset": "beginner", "grade": EASY},
    ),
    Lesson(
        "unflagged",
        N_("Without flags"),
        N_("You win by opening the safe cells. Flags only help you to remember the mines."),
        dealing.no_flags,
    ),
    _pattern(
        rules.ONE_ONE,
        N_("1-1"),
        N_("If all of a 1's shut cells touch a second 1, the second one's other cells are safe."),
        False,
    ),
    _pattern(
        rules.ONE_TWO,
        N_("1-2"),
        N_("A 2 can share only one mine with a 1, so its other lies beyond the 1's reach."),
        False,
    ),
    _pattern(
        rules.ONE_TWO_ONE,
        N_("1-2-1"),
        N_("Along a straight edge, the mines of a 1-2-1 are opposite the 1s. The rest is safe."),
        False,
    ),
    _pattern(
        rules.ONE_TWO_TWO_ONE,
        N_("1-2-2-1"),
        N_("Along a straight edge, the mines of a 1-2-2-1 are opposite the 2s. The rest is safe."),
        False,
    ),
    _pattern(
        rules.ONE_ONE,
        N_("Reducing to 1-1"),
        N_("Subtract the flags beside a number. If it needs just one more mine, read it as a 1."),
        True,
    ),
    _pattern(
        rules.ONE_TWO,
        N_("Reducing to 1-2"),
        N_("Subtract the flags from each number, and two larger ones may turn out to be a 1-2."),
        True,
    ),
    _pattern(
        rules.HOLE,
        N_("Holes"),
        N_("If a 1 in a gap must share its mine with a 1 behind it, the cells ahead are all safe."),
        False,
    ),
    _pattern(
        rules.PAIR,
        N_("Any two numbers"),
        N_("Compare two numbers. Any extra mines that one needs are in cells only it touches."),
    ),
    _pattern(
        rules.CORNER,
        N_("Corners"),
        N_("A corner number has five shut cells. Its neighbours account for four of them."),
    ),
    _pattern(
        rules.CHAIN,
        N_("Chains"),
        N_("When no pair helps, suppose that a cell is a mine, and see which number breaks."),
    ),
    _pattern(
        rules.COUNTING,
        N_("Counting"),
        N_("Near the end, look at the counter. If the numbers need all it has, the rest is safe."),
    ),
    Lesson(
        "guess",
        N_("Choosing a guess"),
        N_("When you must guess, go beside a number that has few mines and many shut cells."),
        dealing.a_guess,
    ),
    Lesson(
        "clicks",
        N_("Saving clicks"),
        N_("A flag and a chord are two clicks. They pay when they open three cells or more."),
        dealing.flag_and_chord,
    ),
    Lesson(
        "hard board",
        N_("A hard board"),
        N_("Somewhere on this board, no single number and no pair will be enough."),
        partial(dealing.a_board, HARD),
        rounds=1,
    ),
)
QUICK_MS = {rules.CORNER: 10_000, rules.CHAIN: 20_000, rules.COUNTING: 15_000}
SKILLS = {
    **{
        name: Skill(title, partial(dealing.a_pattern, name, None), QUICK_MS.get(name, 6000))
        for name, title in rules.PATTERNS.items()
    },
    rules.SINGLE: Skill(rules.PATTERNS[rules.SINGLE], dealing.no_flags, 4000),
    advice.GUESS: Skill(N_("Choosing a guess"), dealing.a_guess, 15_000),
    advice.CLICKS: Skill(N_("Saving clicks"), dealing.flag_and_chord, 6000),
    advice.PAR: Skill(N_("Fewest clicks"), dealing.against_a_par, 25_000),
}
_SLOW = N_("Time lost at this pattern, against your own pace.")
HABITS = {
    speed.FLAGS: Habit(
        N_("Flags that never paid"), advice.PAR, N_("Without them you would have clicked less.")
    ),
    speed.CHORDS: Habit(N_("Chords missed"), advice.PAR, N_("You opened their cells one by one.")),
    speed.DETOURS: Habit(N_("Long ways round"), "", N_("You came back for work that was ready.")),
    speed.WASTE: Habit(N_("Wasted clicks"), advice.PAR, N_("They opened and flagged nothing.")),
    **{name: Habit(title, name, _SLOW) for name, title in rules.PATTERNS.items()},
}
COACH = Coach(review.review, LESSONS, SKILLS, drills.again, PICTURES, HABITS)
