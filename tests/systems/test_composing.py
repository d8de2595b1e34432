"""Things that no game was written for behave as their components say."""

import esper
import pytest

from components.commands import Undo
from components.common import Board, Mover, Position, Result, Status, Timer
from components.grid import DOWN, LEFT, RIGHT, UP
from components.looks import Layer, Look
from components.maze import Run
from components.traits import Collectible, Edible, Solid
from game.catalog import GAMES
from game.core.controls import moves
from game.core.jobs import complete
from game.core.legend import Thing
from game.runtime.pilot import Pilot
from systems.things import create, remove
from systems.world import cell_of
from tests import invariants
from tests.helpers import (
    body,
    figures,
    food,
    from_text,
    level,
    move_food,
    mover_cell,
    play,
    steer,
)


def test_touching_a_bare_occupant_of_a_maze_does_nothing():
    game = from_text("#A..B#")
    game.get(Board).occupants[2, 0] = stone = esper.create_entity(Position(2, 0))
    assert play(game, *moves("RR"), ticks=9) == ["step", "step"]
    assert (game.result, game.get(Board).occupants[2, 0]) == (Result.PLAYING, stone)


def test_a_solid_thing_in_a_maze_stops_the_player_and_the_hint_goes_round_it():
    game = from_text("A.B\n.#.\n...")
    create((1, 0), Solid())
    assert play(game, Run(RIGHT), ticks=9) == ["bump"]
    assert list(complete(game.deal.spec.aids.hint()).marks)[:2] == [(0, 1), (0, 2)]


def test_in_fog_the_hint_looks_for_a_way_round_a_solid_thing():
    game = from_text("fog: yes\n#A.B#\n#.#.#\n#...#")
    create((2, 0), Solid())
    Pilot(game, lambda command, _: game.send(command), game.deal.spec.aids.autopilot).run(200)
    assert (game.result, figures(game)["steps"]) == (Result.WON, 6)


@pytest.mark.parametrize("x, way", [(2, LEFT), (2, RIGHT), (3, LEFT)])
def test_a_gem_that_moves_is_collected_however_the_player_meets_it(x, way):
    game = from_text("#A...B#")
    create((x, 0), Collectible(), Mover(heading=way), Timer(0, 30))
    assert "eat" in play(game, *moves("R")) and not esper.get_component(Collectible)
    invariants.pipeline(game)


def test_a_solid_thing_that_a_wall_holds_back_is_in_nobodys_way():
    game = from_text("+-+-+-+\n|S   G|\n+-+-+-+\n| | | |\n+-+-+-+")
    create((1, 1), Solid(), Mover(heading=UP), Timer(0, 30))
    assert play(game, *moves("R")) == ["step"]


def test_two_solid_things_that_step_into_one_cell_stop_each_other():
    game = from_text("#AB...#")
    first, second = (
        create((x, 0), Solid(), Mover(heading=way), Timer(0, 30))
        for x, way in ((3, RIGHT), (5, LEFT))
    )
    assert game.run(1) == [] and (cell_of(first), cell_of(second)) == ((3, 0), (5, 0))


def test_the_goal_opens_however_the_last_gem_goes():
    game = from_text("#A.B.$#")
    remove(esper.get_component(Collectible)[0][0])
    play(game, *moves("R"))
    assert esper.component_for_entity(game.get(Board).occupants[3, 0], Look) == Look("maze/goal")


def test_food_that_a_legend_places_is_there_at_the_start(monkeypatch):
    plum = Thing("Plum", "", "snake/food", Layer.ITEM, lambda: (Edible(),))
    monkeypatch.setitem(GAMES["snake"].legend, "%", plum)
    assert food(from_text("game: snake\n........\n...>..%.")) == [(6, 1)]


def set_food_going(game, cell, way, every=1):
    move_food(game, cell)
    ((entity, _),) = esper.get_component(Edible)
    esper.add_component(entity, Mover(entity, way))
    esper.add_component(entity, Timer(every, every))


def test_food_with_a_mover_and_a_timer_moves_until_the_wall_and_harms_nobody():
    game = level("." * 12 + "\n" + "...>".ljust(12, "."))
    set_food_going(game, (3, 0), LEFT, every=2)
    places = []
    for _ in range(8):
        steer(game, "R")
        invariants.snake(game)
        places += [x for x, _ in food(game)]
    assert places == [3, 3, 2, 2, 1, 1, 0, 0]
    assert (game.result, body(game)[-1]) == (Result.PLAYING, (11, 1))


@pytest.mark.parametrize(
    "cell, way, score",
    [((5, 0), DOWN, 1), ((5, 1), LEFT, 1), ((5, 1), UP, 1), ((3, 0), DOWN, 0)],
    ids=["into the head's next cell", "into the head", "away from the head", "into the body"],
)
def test_moving_food_that_meets_a_snake_never_kills_it(cell, way, score):
    game = level("........\n...>....")
    steer(game, "R")
    set_food_going(game, cell, way, every=0)
    steer(game, "R")
    invariants.snake(game)
    assert (game.result, body(game)[-1], figures(game)["score"]) == (Result.PLAYING, (5, 1), score)


def test_a_solid_crate_stops_a_snake_and_stays_in_the_index():
    game = level(".......\n...>...")
    crate = create((5, 1), Solid())
    play(game, *moves("R"), ticks=20)
    assert (game.get(Status), body(game)[-1]) == (Status(Result.LOST, "wall"), (4, 1))
    assert game.get(Board).occupants[5, 1] == crate


def test_a_snake_passes_over_a_crate_that_is_not_solid_and_leaves_it_there():
    game = level("." * 12 + "\n" + "...>".ljust(12, "."))
    game.get(Board).occupants[5, 1] = crate = esper.create_entity(Position(5, 1))
    for _ in range(7):
        steer(game, "R")
        invariants.pipeline(game)
    assert (body(game)[0], game.get(Board).occupants[5, 1]) == ((7, 1), crate)


def linked():
    """A step right from the second cell leads, one way, to the last but one."""
    game = from_text("#A......B#")
    game.get(Board).links[(2, 0), RIGHT] = (7, 0)
    return game


def test_undo_in_a_maze_goes_back_through_a_link():
    game = linked()
    play(game, *moves("RR"), ticks=9)
    assert mover_cell(game) == (7, 0)
    play(game, Undo(), ticks=9)
    assert mover_cell(game) == (2, 0)


def test_the_hint_the_autopilot_and_a_run_all_take_a_link():
    game = linked()
    assert list(complete(game.deal.spec.aids.hint()).marks) == [(2, 0), (7, 0), (8, 0)]
    Pilot(game, lambda command, _: game.send(command), game.deal.spec.aids.autopilot).run(100)
    assert (game.result, figures(game)["steps"]) == (Result.WON, 3)
    play(game := linked(), Run(RIGHT), ticks=9)
    assert (game.result, figures(game)["steps"]) == (Result.WON, 3)


def test_a_run_and_a_line_of_sight_that_a_link_makes_endless_come_to_an_end():
    game = from_text("fog: yes\n#A....B#")
    game.get(Board).links[(4, 0), RIGHT] = (2, 0)
    play(game, Run(RIGHT), ticks=99)
    assert (mover_cell(game), figures(game)["steps"]) == ((2, 0), 4)
