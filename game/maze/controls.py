"""Maze's keys and mouse."""

from components.commands import Command
from components.grid import DOWN, LEFT, RIGHT, UP
from components.maze import DragTo, Run, WalkTo
from game.core.controls import ARROWS, MOVES, UNDO, Control, Gesture, Pointer, Prompt
from game.core.words import N_

CONTROLS = (
    *MOVES,
    Control("run_up", N_("Run up"), ("shift+up", "shift+w"), Run(UP)),
    Control("run_down", N_("Run down"), ("shift+down", "shift+s"), Run(DOWN)),
    Control("run_left", N_("Run left"), ("shift+left", "shift+a"), Run(LEFT)),
    Control("run_right", N_("Run right"), ("shift+right", "shift+d"), Run(RIGHT)),
    UNDO,
)
PROMPTS = (
    Prompt(ARROWS, N_("Move")),
    Prompt(("run_up", "run_left", "run_down", "run_right"), N_("Run")),
    Prompt(("undo",), N_("Undo")),
)


def pointer(event: Pointer) -> Command | None:
    if event.button != "left" or event.cell is None or event.gesture is Gesture.RELEASE:
        return None
    return WalkTo(event.cell) if event.gesture is Gesture.PRESS else DragTo(event.cell)
