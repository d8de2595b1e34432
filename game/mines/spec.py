"""Minesweeper, on one screen."""

from components.commands import Move, Undo
from components.mines import Button, Flag, LayMines, Press, Release, Reveal
from game.core.aids import Autopilot
from game.core.options import MAX_SIDE, Choice, Number, Spot
from game.core.spec import Demo, GameSpec
from game.core.text_board import Reader
from game.core.words import N_
from game.mines import aids, controls, foreign, report, text
from game.mines.analysis import analyze
from game.mines.generator import generate
from game.mines.layout import FIRST_CLICK_RULES, OPENING, MinesLayout, MinesSetup
from game.mines.legend import LEGEND
from game.mines.settle import settle
from game.mines.spawn import pin, spawn, supply
from systems.input import InputSystem
from systems.mines.buttons import ButtonSystem
from systems.mines.field import ZEROS_CHORD, FieldSystem
from systems.timer import TimerSystem

MINES = GameSpec[MinesSetup, MinesLayout](
    name="mines",
    title=N_("Minesweeper"),
    tagline=N_("Clear the field by logic."),
    rules=(
        N_("Open every cell that has no mine. A number counts the mines in the cells around it."),
        N_("Left-click reveals a cell and right-click flags it. The first reveal is always safe."),
        N_(
            "When a number has all its flags, chord on it to open its other neighbours: click it "
            "with both buttons or the middle one. A wrong flag loses."
        ),
        N_("A no-guess board can always be cleared by logic. If you are stuck, ask for a hint."),
        N_("A board that marks a start cell must be opened there."),
    ),
    presets={
        N_("beginner"): {"width": 9, "height": 9, "mines": 10},
        N_("intermediate"): {"width": 16, "height": 16, "mines": 40},
        N_("expert"): {"width": 30, "height": 16, "mines": 99},
    },
    options=(
        Number("mines", N_("Mines"), "How many mines.", 1, MAX_SIDE * MAX_SIDE - 1),
        Choice("first_click", N_("First click"), "What the board promises.", FIRST_CLICK_RULES),
        Spot("start", N_("Start"), "The cell to open first; with a seed, the centre."),
    ),
    settle=settle,
    generate=generate,
    writers={".txt": text.write, ".mbf": foreign.write_mbf, ".abf": foreign.write_mbf},
    legend=LEGEND,
    reader=Reader(text.likeness, text.read, foreign.read, text.reading),
    spawn=spawn,
    systems=(InputSystem, ButtonSystem, FieldSystem, TimerSystem),
    supply=supply,
    pin=pin,
    settings=controls.SETTINGS,
    controls=controls.CONTROLS,
    prompts=controls.PROMPTS,
    pointer=controls.pointer,
    view="systems.render.mines:MinesView",
    demo=Demo(
        {"width": 9, "height": 7, "mines": 11, "seed": 3, "first_click": OPENING},
        (Reveal(), *(Press(Button.RIGHT, cell) for cell in ((3, 1), (7, 3), (3, 5)))),
    ),
    bar=report.bar,
    summary=report.summary,
    types=(MinesSetup, MinesLayout),
    commands=(Press, Release, Move, Reveal, Flag, Undo, LayMines),
    rules_version=ZEROS_CHORD,
    figures=report.figures,
    ranking=report.RANKING,
    daily={"preset": "intermediate"},
    analyze=analyze,
    hint=aids.hint,
    chances=aids.chances,
    verdict=aids.verdict,
    autopilot=Autopilot(aids.pilot, aids.clicks),
)
