"""Maze's keys and mouse."""

import esper

from components.commands import Aim, Command, Redo
from components.grid import DOWN, LEFT, RIGHT, UP, Direction
from components.maze import DragTo, Run, Wait, WalkTo
from components.traits import Chaser
from game.core.controls import ARROWS, MOVES, UNDO, Control, Gesture, Pointer, Prompt
from game.core.words import N_
from game.maze.aids import is_puzzle
from systems.maze.rewinding import undone


def _run(label: str, direction: Direction, letter: str) -> Control:
    way = direction.name.lower()
    keys, pad = (f"shift+{way}", f"shift+{letter}"), f"pad_rightshoulder+pad_{way}"
    return Control(f"run_{way}", label, keys, Run(direction), pad)


CONTROLS = (
    *MOVES,
    Control("up_left", N_("Up and left"), ("num_7",), Aim(225)),
    Control("up_right", N_("Up and right"), ("num_9",), Aim(315)),
    Control("down_left", N_("Down and left"), ("num_1",), Aim(135)),
    Control("down_right", N_("Down and right"), ("num_3",), Aim(45)),
    _run(N_("Run up"), UP, "w"),
    _run(N_("Run down"), DOWN, "s"),
    _run(N_("Run left"), LEFT, "a"),
    _run(N_("Run right"), RIGHT, "d"),
    Control("wait", N_("Wait"), ("space",), Wait(), "pad_a"),
    UNDO,
    Control("redo", N_("Redo"), ("y", "ctrl+y", "ctrl+shift+z"), Redo(), "pad_rightshoulder+pad_b"),
)
MOUSE = N_("Click a cell to walk there, or drag along a route. Right-click to wait.")
PROMPTS = (
    Prompt(ARROWS, N_("Move")),
    Prompt(("wait",), N_("Wait"), lambda: bool(esper.get_component(Chaser)), clickable=True),
    Prompt(("run_up", "run_left", "run_down", "run_right"), N_("Run"), lambda: not is_puzzle()),
    Prompt(("hint",), N_("Hint")),
    Prompt(("undo",), N_("Undo")),
    Prompt(("redo",), N_("Redo"), lambda: undone() is not None, clickable=True),
)


def pointer(event: Pointer) -> Command | None:
    if event.button == "right" and event.cell and event.gesture is Gesture.PRESS:
        return Wait()
    if event.button != "left" or event.cell is None or event.gesture is Gesture.RELEASE:
        return None
    return WalkTo(event.cell) if event.gesture is Gesture.PRESS else DragTo(event.cell)
