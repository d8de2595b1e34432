from contextlib import closing

import pytest

from components.commands import Move
from components.common import Result
from game.catalog import GAMES
from game.core.controls import moves
from game.core.jobs import complete
from game.formats import sources
from game.runtime.deal import deal_level
from game.runtime.outcome import outcome_of
from game.runtime.pilot import Pilot
from game.snake.campaign import FOLDER
from tests.helpers import spawn, the_snake
from tests.snake.player import GOOD, play_as_a_person

SNAKE = GAMES["snake"]
WORLDS = SNAKE.campaign.worlds[1:]
NUMBERS = {SNAKE.campaign.levels[n - 1].name: n for world in WORLDS for n in world.numbers}
ROUTES = {
    "Dead End": "DDLLLUUUUUURRRRRRRRRDDRDDLDDLLULUUU",
    "Little Room First": "ULLUULURRDLDDLDDRRRDRRRUURUUUURRDLDRDDLDD",
    "The Warren": "RUUUURULLDRDDRDRRRUULUURRRDLLDDDDLLLDDDLUL"
    "LLLLUUUULLUUURRRDRDDLULDDDRRRRRRRRRRRDDL",
    "Slimming Cure": "RUUULDDLDLDLLUURUULURRDLDDRRRRRURRRRUURRRDDDDLLL",
    "Spare Key": "UUUUURDRRUURDDDDRRUULLLLLDDDLDDLLLULLLLDRDLDRDRURRUURRUUUUULLULULLLDDDDRRR",
}
"""For the levels in which the order matters."""


def board(name):
    return complete(deal_level(SNAKE, NUMBERS[name]))


def stars(game):
    with closing(game):
        return outcome_of(game, game.now()).stars


@pytest.mark.parametrize("name", [n for n in NUMBERS if n not in ROUTES])
def test_a_good_player_reaches_the_target_with_three_stars(name):
    assert any(stars(play_as_a_person(board(name), seed, GOOD)) == 3 for seed in range(8))


@pytest.mark.parametrize("name", ROUTES)
def test_the_right_order_earns_three_stars_with_moves_to_spare(name):
    game = spawn(board(name))
    for move in moves(ROUTES[name]):
        game.send(move)
        game.run(1)
        game.run(game.idle(60))
    assert game.result is Result.WON
    assert 1.2 * the_snake(game).moves <= SNAKE.campaign.levels[NUMBERS[name] - 1].marks[0]


@pytest.mark.parametrize("name", ROUTES)
def test_there_eating_whatever_is_nearest_does_not(name):
    game = spawn(board(name))
    pilot = Pilot(game, lambda command, player: game.send(command), SNAKE.aids.autopilot)
    while the_snake(game).moves < 2 * len(ROUTES[name]) and game.result is Result.PLAYING:
        pilot.run(60)
    assert game.result is not Result.WON


@pytest.mark.parametrize("name", NUMBERS)
def test_a_level_is_a_text_file_with_a_safe_start(name):
    world = SNAKE.campaign.world_of(number := NUMBERS[name])
    found = sources.read(GAMES, str(FOLDER / world.name / f"{world.place_of(number):0>2}.txt"))
    assert (found.layout, found.name, found.notes) == (board(name).layout, name, ())
    game = spawn(found)
    game.send(Move(found.layout.heads[0][1]))
    game.run(20)
    assert game.result is Result.PLAYING


def test_three_worlds_of_six_use_every_mark_and_end_against_three_rivals():
    layouts = [board(name).layout for name in NUMBERS]
    assert [len(world.numbers) for world in WORLDS] == [6, 6, 6]
    assert {mark for layout in layouts for _, mark in layout.marks} == set("~KDM@C!")
    assert layouts[-1].is_race and len(layouts[-1].heads) == 4
