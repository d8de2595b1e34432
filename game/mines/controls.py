"""Minesweeper's keys and mouse. What the buttons mean is a system: `systems.mines.buttons`."""

from components.commands import Command
from components.grid import Cell
from components.mines import (
    CLICK_CHORDS,
    FLAG_MODE,
    QUESTION_MARKS,
    Button,
    Flag,
    Press,
    Release,
    Reveal,
)
from game.core.controls import ARROWS, MOVES, UNDO, Control, Gesture, Pointer, Prompt
from game.core.options import CELL_SIZE, FLAT_BOARD, HIDE_TIMER, LIVE_PACE, Setting, Switch
from game.core.words import N_

CONTROLS = (
    *MOVES,
    Control("reveal", N_("Reveal or chord"), ("space", "enter"), Reveal(), "pad_a"),
    Control("flag", N_("Flag"), ("f", "insert"), Flag(), "pad_x"),
    UNDO,
)
_RULES = tuple(
    Setting(Switch(rule.name, label, help_text), rule.default or rule is CLICK_CHORDS)
    for rule, label, help_text in (
        (QUESTION_MARKS, N_("Question marks"), "A second mark after the flag."),
        (CLICK_CHORDS, N_("Chord with one click"), "Either button, on a number."),
        (FLAG_MODE, N_("Flag mode"), "The left button flags shut cells."),
    )
)
SETTINGS = (*_RULES, FLAT_BOARD, CELL_SIZE, LIVE_PACE, HIDE_TIMER)

MOUSE = N_("The left button reveals or chords, and the right one flags. Both together chord too.")
PROMPTS = (
    Prompt(ARROWS, N_("Move")),
    Prompt(("reveal",), N_("Reveal")),
    Prompt(("flag",), N_("Flag")),
    Prompt(("hint",), N_("Hint")),
    Prompt(("overlay",), N_("Odds")),
    Prompt(("undo",), N_("Undo")),
)


def clicks(button: Button, *cells: Cell) -> list[Command]:
    return [kind(button, cell) for cell in cells for kind in (Press, Release)]


def pointer(event: Pointer) -> Command | None:
    if event.gesture is Gesture.DRAG:
        return None
    kind = Press if event.gesture is Gesture.PRESS else Release
    return kind(Button(event.button), event.cell)
