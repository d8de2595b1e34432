"""A simulated person at Snake, who sees everything 200 ms late and sometimes errs."""

from collections import deque
from random import Random

import esper

from components.common import Result
from components.run import RunState
from components.twists import Arcade, Choose
from game.core.values import replace
from game.runtime.pilot import Pilot
from game.snake.pilot.careful import careful, greedy
from game.snake.pilot.steered_snake import SteeredSnake
from game.snake.pilot.trapping import Trapper
from game.snake.run.plan import UNLOCKABLE
from systems.snake.run.cards import WHEN, add_card
from systems.snake.twists.serving import foods, serve, set_up_twist
from systems.things import remove
from systems.world import GAME
from tests.helpers import spawn, start

LAG_TICKS = 12
FAIR, GOOD = 0.02, 0.005
"""The share of turns that each presses late. Each is careless of its own body thrice as often."""
MOST_LATE_TICKS = 12
MOST_MOVES = 9000


def play_as_a_person(board, seed, errs=FAIR, pick=lambda offer, rng: rng.randrange(len(offer))):
    """Returns the finished game. It knows where its own snake is, except just after a jump."""
    game, rng, sights = spawn(board), Random(seed), deque()
    seat, rivals = (
        SteeredSnake(0),
        Pilot(game, lambda command, n: game.send(command, None, n), None),
    )
    expected, blind_until, trapper = None, 0, Trapper()
    while game.result is Result.PLAYING and seat.snake.moves < MOST_MOVES:
        run = esper.try_component(GAME, RunState) or esper.try_component(GAME, Arcade)
        if run and run.offer:
            game.send(Choose(pick(run.offer, rng)))
            sights.clear()
            expected = None
        elif not seat.timer.left and seat.snake.grace is None:
            sights.append((game.tick - seat.timer.period, now := seat.view()))
            while len(sights) > 1 and sights[1][0] <= game.tick - LAG_TICKS:
                sights.popleft()
            if (
                expected
                and seat.head not in expected
                and len(now.body) > 1
                and now.body[-2] in expected
            ):
                blind_until = game.tick + LAG_TICKS - seat.timer.period
            expected = (seat.head, *now.onward(seat.head))
            if seat.timer.left is None or (game.tick >= blind_until and not seat.mover.forced):
                view = _as_seen(now, sights[0][1] if seat.timer.left == 0 else now)
                _steer(game, seat, rivals, view, rng, errs, trapper.next_cell(now, seat.hunter()))
        rivals.run(1)
        rivals.run(game.idle(seat.timer.left or 0))
    return game


def _as_seen(now, then):
    """Things as they were. It knows what it has eaten or is pushing, and foresees other snakes."""
    apples = [cell for cell in then.apples if cell not in now.body]
    apples += (cell for cell in now.onward(now.body[-1]) if cell in now.apples)
    return replace(now, apples=apples, obstacles=then.obstacles)


def _steer(game, seat, rivals, view, rng, errs, looping):
    path = greedy(view, False) if rng.random() < 3 * errs else careful(view, rng.random() < 0.3)
    for command in seat.steer(looping or (path[0] if path else None)):
        if seat.timer.left == 0 and rng.random() < errs:
            rivals.run(rng.randint(1, MOST_LATE_TICKS))
        game.send(command)


def holding(*cards, seed=1, **options):
    """A run that has these cards from the start, and is offered no others."""
    game = start("snake", mode="run", seed=seed, unlocked=UNLOCKABLE, **options)
    game.get(RunState).offers_made = len(WHEN)
    for twist in filter(None, map(add_card, cards)):
        set_up_twist(twist)
    for food in foods():
        remove(food)
    serve()
    return game
