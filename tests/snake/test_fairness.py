"""No unfair death, in any of the 256 mixes of twists."""

from itertools import combinations, product
from random import Random

import esper
import pytest

from components.commands import Move
from components.common import Board, Mover, Result, Wall
from components.grid import DIRECTIONS
from components.snake import Snake, SnakeSegment
from components.traits import Chaser, Slippery, Solid
from components.twists import PendingObstacle, Poisonous
from game.catalog import GAMES
from game.runtime.pilot import Pilot
from game.snake.choices import TWIST_NAMES
from systems.grid import leads_to, ways_out
from systems.snake.twists.serving import foods
from systems.things import trait_at
from systems.world import cell_of
from tests import invariants
from tests.helpers import start

MIXES = [mix for count in range(9) for mix in combinations(TWIST_NAMES, count)]
HALF_A_SECOND = 30


def having(trait):
    return {e: cell_of(e) for e, _ in esper.get_component(trait)}


class Referee:
    """Watches each tick, by rules of its own."""

    def __init__(self, game):
        self.game, self.board = game, game.get(Board)
        self.foretold, self.dangers, self.ground = {}, {}, None
        self.counts = dict.fromkeys(("dangers", "warp", "reverse"), 0)

    def steps_from(self, cells, allowed=lambda cell: True, most=10**6):
        found, queue = dict.fromkeys(cells, 0), list(cells)
        for cell in queue:
            for near in ways_out(self.board, cell).values() if found[cell] < most else ():
                if near not in found and allowed(near):
                    found[near] = found[cell] + 1
                    queue.append(near)
        return found

    def watch(self, events):
        invariants.snake(self.game)
        movers = [mover for _, (_, mover) in esper.get_components(Snake, Mover)]
        dangers = having(Solid) | having(Poisonous)
        dangers = {e: c for e, c in dangers.items() if not esper.has_component(e, SnakeSegment)}
        for obstacle in having(PendingObstacle):
            self.foretold.setdefault(obstacle, self.game.tick)
        for new in dangers.keys() - self.dangers.keys():
            assert dangers[new] not in self.steps_from([cell_of(m.lead) for m in movers], most=3)
            if not esper.has_component(new, Chaser):  # That comes only while play stands still.
                assert self.game.tick - self.foretold[new] >= HALF_A_SECOND
                self.counts["dangers"] += 1
        self.dangers = dangers
        for event in (event for event in events if event.kind in self.counts):
            self.counts[event.kind] += 1
            for mover in (mover for mover in movers if cell_of(mover.lead) in event.cells):
                ahead = leads_to(self.board, cell_of(mover.lead), mover.heading)
                assert ahead and (len(movers) > 1 or not trait_at(self.board, ahead, Solid))
        self.check_the_ground({c for e, c in dangers.items() if e not in having(Chaser)})

    def check_the_ground(self, obstacles):
        board, ice = self.board, set(having(Slippery).values())
        assert obstacles.isdisjoint(map(cell_of, foods()))
        if (obstacles, ice, len(esper.get_component(Wall))) == self.ground:
            return
        self.ground = obstacles, ice, len(esper.get_component(Wall))
        floor = set(product(range(board.width), range(board.height))) - obstacles
        floor -= set(having(Wall).values())
        assert self.steps_from([min(floor)], floor.__contains__).keys() == floor
        assert all(len(floor & set(ways_out(board, cell).values())) > 1 for cell in floor)
        assert all(leads_to(board, cell, way) in floor for cell in ice for way in DIRECTIONS)


def refereed(mix, seed, moves, **more):
    rng = Random(f"{mix} {seed}")
    modes = [{}, {"mode": "wrap"}, {"snakes": rng.randint(2, 4), "rival": "hard"}]
    size = {"width": rng.randint(10, 13), "height": rng.randint(8, 10), "apples": rng.randint(1, 3)}
    game = start("snake", twists=mix, seed=seed, speed=12, **size | (more or rng.choice(modes)))
    pilot = Pilot(
        game, lambda command, n: game.send(command, None, n), GAMES["snake"].aids.autopilot
    )
    referee = Referee(game)
    referee.watch([])
    while game.tick < 5 * moves and game.result is Result.PLAYING:
        if rng.random() < 0.004:
            game.send(Move(rng.choice(DIRECTIONS)))
        if events := pilot.run(1):
            referee.watch(events)
    game.close()
    return referee.counts


@pytest.mark.parametrize("part", range(8))
def test_every_mix_keeps_the_invariants_and_is_fair(part):
    counts = [refereed(mix, seed=part, moves=70) for mix in MIXES[part::8]]
    assert all(sum(each[name] for each in counts) > 20 for name in counts[0])


@pytest.mark.parametrize("seed", range(3))
def test_so_is_a_long_arcade_run(seed):
    assert refereed((), seed, moves=900, mode="arcade", apples=1)["dangers"]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(100, 108))
def test_every_mix_for_whole_games(seed):
    for mix in MIXES:
        refereed(mix, seed, moves=600)
