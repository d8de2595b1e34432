"""Paint: roll from wall to wall until the whole floor is painted."""

from pathlib import Path

from components.commands import Move
from game.core.campaign import Campaign, LevelEntry, from_files
from game.core.controls import ARROWS, MOVES, Prompt, moves
from game.core.options import Setup
from game.core.report import Bar, Figure, Ranking, Summary
from game.core.spec import Demo, GameSpec

from . import boards, rules

HERE = Path(__file__).parent
WORLDS = {
    ("first", "First coats"): [
        LevelEntry("Round the block", par=4, lesson="The ball rolls until it meets a wall."),
        LevelEntry("The back stairs", par=9),
        LevelEntry("Crossroads", par=13),
    ]
}
LEVELS, LEVEL_WORLDS = from_files(HERE / "levels", WORLDS, 1, boards.read)


def figures() -> tuple[Figure, ...]:
    return Figure("Rolls", str(rules.rolls())), Figure("To paint", str(rules.bare_cells()))


PAINT = GameSpec[Setup, boards.PaintLayout](
    name="paint",
    title="Paint",
    tagline="Roll, and paint the floor.",
    rules=("The ball rolls until it meets a wall. Paint every cell, in as few rolls as you can.",),
    assets=HERE / "assets",
    # Boards.
    types=(Setup, boards.PaintLayout),
    presets={"room": {"width": 8, "height": 8}, "hall": {"width": 14, "height": 12}},
    options=(),
    settle=lambda preset, changes: Setup(**{**preset, **changes}),
    min_size=(4, 4),
    generate=boards.generate,
    writers={".txt": boards.write},
    daily={"preset": "hall"},
    campaign=Campaign(
        tuple(LEVELS),
        measure=rules.rolls,
        aim="Three stars for {count} rolls.",
        worlds=tuple(LEVEL_WORLDS),
        figure=("rolls", "Rolls"),
    ),
    # Play.
    spawn=rules.spawn,
    systems=rules.PIPELINE.systems,
    commands=(Move,),
    controls=MOVES,
    prompts=(Prompt(ARROWS, "Roll"),),
    # What the player sees.
    view="gridcade_paint.view:PaintView",
    demo=Demo({"seed": 3}, moves("R")),
    bar=lambda ms: Bar(figures()),
    summary=lambda ms: Summary("Painted", "Not a cell was missed.", figures()[:1]),
    figures=lambda: {"rolls": rules.rolls()},
    ranking=Ranking(value=lambda ms: rules.rolls(), show="{} rolls".format),
)
