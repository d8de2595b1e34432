"""Minesweeper's `GameSpec`, which joins all of the game's parts."""

from components.commands import Move, Undo
from components.mines import Flag, LayMines, Press, Release, Reveal
from game.core.aids import Aids, Autopilot
from game.core.options import MAX_SIDE, Choice, Number, Spot, Switch
from game.core.spec import Files, GameSpec, Replays
from game.core.text.board import Reader
from game.core.values import replace
from game.core.words import N_
from game.mines import aids, controls, report, showing
from game.mines.analysis import analyze
from game.mines.choices import PRESETS, WEEKS, settle
from game.mines.coach.course import COACH
from game.mines.editing import EDITING, JUDGING
from game.mines.formats import boards, exporting, importing, text
from game.mines.generate.generator import generate
from game.mines.generate.grades import HARD_STEPS
from game.mines.layout import FIRST_CLICK_RULES, GRADES, GRID_NAMES, MinesLayout, MinesSetup
from game.mines.legend import LEGEND
from game.mines.spawn import pin, spawn, supply
from game.mines.stats import figures
from game.mines.stats.figures import MEASURES
from game.shapes.choices import OUTLINE, grid_option
from systems.input import InputSystem
from systems.mines.buttons import ButtonSystem
from systems.mines.field import ZEROS_CHORD, FieldSystem
from systems.timer import TimerSystem

MINES = GameSpec[MinesSetup, MinesLayout](
    name="mines",
    title=N_("Minesweeper"),
    tagline=N_("Clear the field by logic."),
    rules=tuple(showing.RULES),
    illustrations=tuple(showing.RULES.values()),
    more_rules={N_("Shapes"): showing.SHAPE_RULES},
    ways=showing.WAYS,
    shapes=showing.SHAPES,
    presets=PRESETS,
    options=(
        Number("mines", N_("Mines"), "How many mines.", 1, MAX_SIDE * MAX_SIDE - 1),
        Choice("first_click", N_("First click"), "What the board promises.", FIRST_CLICK_RULES),
        Spot("start", N_("Start"), "The cell to open first; with a seed, the centre."),
        Choice("grade", N_("Grade"), "How hard a no-guess board's logic is.", GRADES),
        grid_option(*GRID_NAMES),
        OUTLINE,
        Switch(
            "hard_early",
            N_("Hard early"),
            "Bring a hard step early, as with no seed given.",
            in_window=False,
            only_if_chosen=True,
            splits_records=False,
        ),
    ),
    settle=settle,
    generate=generate,
    unseeded=lambda setup: replace(setup, hard_early=setup.grade in HARD_STEPS),
    writers={".txt": text.write, ".mbf": boards.write_mbf, ".abf": boards.write_mbf},
    legend=LEGEND,
    spawn=spawn,
    systems=(InputSystem, ButtonSystem, FieldSystem, TimerSystem),
    supply=supply,
    pin=pin,
    settings=controls.SETTINGS,
    controls=controls.CONTROLS,
    prompts=controls.PROMPTS,
    pointer=controls.pointer,
    mouse=controls.MOUSE,
    view="systems.render.games.mines:MinesView",
    mascot="mines/face",
    demo=showing.SHOWPIECE,
    describe=showing.describe,
    remarks=showing.REMARKS,
    bar=report.bar,
    summary=report.summary,
    counters=report.counters,
    types=(MinesSetup, MinesLayout),
    commands=(Press, Release, Move, Reveal, Flag, Undo, LayMines),
    rules_version=ZEROS_CHORD,
    figures=report.figures,
    ranking=report.RANKING,
    columns=report.COLUMNS,
    records=report.RECORDS,
    measures=MEASURES,
    moves=report.clicks_in,
    daily={"preset": "intermediate"},
    weeks=WEEKS,
    coach=COACH,
    editing=EDITING,
    judging=JUDGING,
    files=Files(reader=Reader(text.likeness, text.reading, boards.read), analyze=analyze),
    replays=Replays(
        read=importing.read,
        endings=tuple(importing.READERS),
        writers={".evf": exporting.write},
        analyze=figures.of_a_replay,
        pace=report.pace,
    ),
    aids=Aids(
        hint=aids.hint,
        chances=aids.chances,
        is_untouched=aids.is_untouched,
        verdict=aids.verdict,
        autopilot=Autopilot(aids.pilot, aids.clicks),
    ),
)
