"""Snake's `GameSpec`, which joins all of the game's parts."""

from collections.abc import Mapping
from typing import Any

from components.commands import Move
from components.common import TICKS_PER_SECOND
from components.snake import PACE
from components.twists import Choose
from game.core.aids import Aids, Autopilot
from game.core.controls import ARROWS, Prompt
from game.core.options import Choice, Number, Option, Setting, Several, Switch
from game.core.spec import Files, GameSpec, Speed
from game.core.text.board import Reader
from game.core.values import replace
from game.core.words import N_
from game.snake import report, showing, text
from game.snake.campaign import CAMPAIGN
from game.snake.choices import (
    DUEL,
    MAX_APPLES,
    MODES,
    MOST_SNAKES,
    NO_ARENA,
    PRESETS,
    RIVALS,
    RUN,
    SEATS,
    START_LENGTH,
    TWIST_NAMES,
    WEEKS,
    SnakeSetup,
    settle,
)
from game.snake.controls import CONTROLS, PARTY_SEATS
from game.snake.editing import EDITING, JUDGING
from game.snake.generator import generate
from game.snake.layout import SnakeLayout
from game.snake.legend import LEGEND, TWIST_PICTURES
from game.snake.pilot.steering import pilot, rivals
from game.snake.report import analyze
from game.snake.run import arenas, plan
from game.snake.run.feats import FEATS
from game.snake.spawn import spawn
from systems.snake.pipeline import PIPELINE
from systems.snake.rounds import RESTS_ARE_NOT_TIMED


def _is_duel(values: Mapping[str, Any]) -> bool:
    return bool(values["mode"] == DUEL)


def _added(option: Option, splits_records: bool = True) -> Option:
    """An option that Custom does not offer, and that scripts hear of only when it is chosen."""
    return replace(option, in_window=False, only_if_chosen=True, splits_records=splits_records)


SNAKE = GameSpec[SnakeSetup, SnakeLayout](
    name="snake",
    title=N_("Snake"),
    tagline=N_("Eat, grow, and keep clear."),
    rules=tuple(showing.RULES),
    illustrations=tuple(showing.RULES.values()),
    more_rules={FEATS.rules: showing.RUN_RULES, N_("Twists"): showing.TWIST_RULES},
    ways=showing.WAYS,
    presets=PRESETS,
    first_choice={"mode": RUN},
    options=(
        Number("speed", N_("Speed"), "Moves a second.", 1, TICKS_PER_SECOND),
        Choice("mode", N_("Mode"), "", MODES),
        Choice(
            "rival",
            N_("Rivals"),
            "Who steers the other snakes in a duel.",
            RIVALS,
            applies=_is_duel,
        ),
        Number("apples", N_("Apples"), "How many are out at once.", 1, MAX_APPLES),
        Switch("speed_up", N_("Speeding up"), "Go faster as you grow."),
        Switch(
            "grace",
            N_("Grace to turn"),
            "A moment to turn before a fatal move.",
            applies=lambda values: not _is_duel(values),
        ),
        Switch(
            "benchmark_rules", N_("Benchmark rules"), "Length 1, and a fatal tail.", in_window=False
        ),
        Several(
            "twists",
            N_("Twists"),
            "Rules that change the game.",
            TWIST_NAMES,
            TWIST_PICTURES,
        ),
        Number("snakes", N_("Snakes"), "How many play a duel.", 2, MOST_SNAKES, in_window=False),
        Several(
            "people",
            N_("People"),
            "Seats that people take beside computers.",
            SEATS,
            in_window=False,
        ),
        _added(Choice("rank", N_("Rank"), "How hard a run is.", tuple(plan.RANKS))),
        _added(Choice("rule", N_("Rule"), "A daily run's own rule.", (plan.NO_RULE, *plan.RULES))),
        _added(
            Several(
                "unlocked", N_("Unlocked"), "More cards and arenas for a run.", plan.UNLOCKABLE
            ),
            splits_records=False,
        ),
        _added(
            Choice("pattern", N_("Pattern"), "How a lone snake looks.", plan.PATTERNS),
            splits_records=False,
        ),
        _added(Choice("arena", N_("Arena"), "One of the run's.", (NO_ARENA, *arenas.WORLD_OF))),
    ),
    settle=settle,
    min_size=(START_LENGTH, 2),
    generate=generate,
    writers={".txt": text.write},
    legend=LEGEND,
    campaign=CAMPAIGN,
    spawn=spawn,
    systems=PIPELINE.systems,
    players=lambda layout: len(layout.heads),
    rivals=rivals,
    hurry=report.hurry,
    question=report.question,
    settings=(
        Setting(
            Number(PACE.name, N_("Speed"), "Percent of a board's speed.", 10, 100),
            PACE.default,
            step=10,
        ),
    ),
    controls=CONTROLS,
    prompts=(
        Prompt(ARROWS, N_("Steer"), report.is_alone),
        *(Prompt(seat.actions, seat.title, lambda: False) for seat in PARTY_SEATS[2:]),
    ),
    view="systems.render.games.snake:SnakeView",
    mascot="snake/head",
    demo=showing.SHOWPIECE,
    describe=showing.describe,
    bar=report.bar,
    summary=report.summary,
    types=(SnakeSetup, SnakeLayout),
    commands=(Move, Choose),
    rules_version=RESTS_ARE_NOT_TIMED,
    figures=report.figures,
    ranking=report.RANKING,
    columns=report.COLUMNS,
    daily={"preset": "normal"},
    weeks=WEEKS,
    feats=FEATS,
    editing=EDITING,
    judging=JUDGING,
    files=Files(reader=Reader(text.likeness, text.reading), analyze=analyze),
    speed=Speed(
        realtime=True, top=SnakeLayout.top_speed, category=report.category, handicap=report.handicap
    ),
    aids=Aids(autopilot=Autopilot(pilot, report.moves)),
)
