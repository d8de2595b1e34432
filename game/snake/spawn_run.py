"""Setting a run's components out."""

from random import Random

import esper

from components.looks import InWorld
from components.run import Card, Deeds, RunState
from components.snake import Arena
from components.twists import Arcade, Twist, Twists
from game.snake.layout import SnakeLayout
from game.snake.run import arenas, cards
from game.snake.run.plan import (
    FEAST,
    FRAGILE,
    FROZEN,
    HEAD_START,
    HUNTED,
    NO_RULE,
    QUOTAS,
    RANKS,
    SPRINT,
    quicker_by,
)
from systems.snake.run.cards import add_card, draw
from systems.snake.run.stages import WORLDS
from systems.world import GAME, the


def start_run(layout: SnakeLayout) -> None:
    """Add a run's components. Call it before the snake and its food are placed."""
    rank, is_daily = RANKS[layout.rank], layout.rule != NO_RULE
    run = RunState(
        rank=int(layout.rank),
        deck=[card for card in Card if card in layout.unlocked or card not in cards.LOCKED],
        arenas=[*map(arenas.walls_of, arenas.picked(layout.seed, layout.unlocked)), []],
        quotas=[quota // (1 + (layout.rule == SPRINT)) for quota in QUOTAS],
        skins=rank.skins * (layout.rule != FRAGILE),
        points_a_skin=rank.points_a_skin,
        rule=layout.rule if is_daily else "",
    )
    for component in (run, Deeds(), InWorld(WORLDS[0])):
        esper.add_component(GAME, component)
    the(Arcade).golden_sheds = 0
    arena, chosen = the(Arena), the(Twists).chosen
    arena.quicker = quicker_by(layout.rank, layout.rule)
    arena.apples = max(arena.apples, 3 * (layout.rule == FEAST))
    given = {
        Twist.HUNTER: rank.is_hunted or layout.rule == HUNTED,
        Twist.ICE: layout.rule == FROZEN,
    }
    chosen += [twist for twist in given if given[twist] and twist not in chosen]
    if is_daily:
        for card in draw(run.deck, Random(layout.seed << 3 | 7), HEAD_START):
            add_card(card)
