"""Maze's `GameSpec`, which puts the parts of the game together."""

from functools import partial

from components.commands import Aim, Move, Redo, Restart, Undo
from components.grids import GRIDS
from components.maze import DragTo, Run, Wait, WalkTo
from game.core.aids import Aids, Autopilot
from game.core.options import Choice, Number, Several, Switch
from game.core.spec import Files, GameSpec, Replays
from game.core.text.board import Reader
from game.core.words import N_
from game.maze import aids, controls, report, showing
from game.maze.campaign import CAMPAIGN
from game.maze.choices import DIFFICULTIES, FIRST_FIVE, MAX_GEMS, PRESETS, WEEKS, MazeSetup, settle
from game.maze.editing import EDITING, JUDGING
from game.maze.formats import text
from game.maze.generate.carvers import CARVERS
from game.maze.generate.generator import generate, making
from game.maze.layout import MazeLayout
from game.maze.legend import LEGEND, MECHANICS, PIPELINE
from game.maze.printing import pictures
from game.maze.printing.booklet import PRINTING
from game.maze.puzzles import advice
from game.maze.search import analyze, passages
from game.maze.spawn import checking, spawn
from game.shapes.choices import OUTLINE, WORD, grid_option
from systems.maze.player import steps_taken

MAZE = GameSpec[MazeSetup, MazeLayout](
    name="maze",
    title=N_("Maze"),
    tagline=N_("Mazes and puzzles."),
    rules=tuple(showing.RULES),
    illustrations=tuple(showing.RULES.values()),
    more_rules={N_("Puzzles"): showing.PUZZLE_RULES, N_("Shapes"): showing.SHAPE_RULES},
    ways=showing.WAYS,
    shapes=showing.SHAPES,
    presets=PRESETS,
    options=(
        Choice("algorithm", N_("Algorithm"), "How the maze is carved.", tuple(CARVERS)),
        Number("loops", N_("Loops"), "The percentage of dead ends to break through.", 0, 100),
        Number("gems", N_("Gems"), "To collect before the exit opens.", 0, MAX_GEMS),
        Switch("fog", N_("Fog"), "See only along corridors."),
        Several(
            "puzzle",
            N_("Puzzle"),
            "Make a puzzle with these mechanics.",
            tuple(MECHANICS),
            tuple(LEGEND[mechanic.marks[0]].picture for mechanic in MECHANICS.values()),
            FIRST_FIVE,
        ),
        Choice("difficulty", N_("Difficulty"), "With no --size, it picks one.", DIFFICULTIES),
        grid_option(*GRIDS),
        OUTLINE,
        WORD,
    ),
    settle=settle,
    generate=generate,
    making=making,
    searches=lambda setup: bool(setup.puzzle),
    writers={".txt": text.write, ".png": pictures.png, ".svg": pictures.svg},
    legend=LEGEND,
    campaign=CAMPAIGN,
    spawn=spawn,
    systems=PIPELINE.systems,
    forgives=True,
    controls=controls.CONTROLS,
    prompts=controls.PROMPTS,
    pointer=controls.pointer,
    mouse=controls.MOUSE,
    view="systems.render.games.maze:MazeView",
    mascot="maze/player",
    demo=showing.SHOWPIECE,
    describe=showing.describe,
    remarks=showing.REMARKS,
    pose=showing.pose,
    bar=report.bar,
    summary=report.summary,
    types=(MazeSetup, MazeLayout),
    commands=(Move, Run, Aim, WalkTo, DragTo, Wait, Undo, Redo, Restart),
    figures=report.figures,
    ranking=report.RANKING,
    columns=report.COLUMNS,
    moves=lambda figures: figures["steps"],
    daily={"preset": "medium"},
    weeks=WEEKS,
    editing=EDITING,
    judging=JUDGING,
    printing=PRINTING,
    files=Files(
        reader=Reader(text.likeness, text.reading),
        checking=checking,
        analyze=analyze,
        passages=passages,
        solution_writers={
            ".png": partial(pictures.png, solved=True),
            ".svg": partial(pictures.svg, solved=True),
        },
    ),
    replays=Replays(ghost=report.player_cell),
    aids=Aids(
        hint=aids.hint,
        free_hint=advice.free_hint,
        is_hopeless=advice.is_hopeless,
        autopilot=Autopilot(aids.pilot, steps_taken),
    ),
)
