"""Undo takes back whatever a turn changed, with no help from the mechanic that changed it."""

from dataclasses import astuple, dataclass
from random import Random

import esper
import pytest

from components.commands import Undo
from components.common import Board, Clock, Mover, Result, Status, Steps, Timer, Wall
from components.events import EventKind
from components.grid import ALL_SIDES, RIGHT
from components.journal import Bookmark, Journal, Removed
from components.lasting import Lasting
from components.looks import Floor, Layer, Look
from components.maze import Goal, Run, Seen
from game.catalog import GAMES
from game.core.controls import moves
from game.core.legend import Thing
from game.core.values import replace
from game.maze.legend import PIPELINE
from systems.grid import entity_at
from systems.things import create, met, remove, trait_at
from systems.timer import finish, now
from systems.world import GAME, emit, the
from tests import invariants
from tests.helpers import figures, from_text, mover_cell, play


@dataclass(slots=True)
class Lever:
    pulls: int = 0


@dataclass(slots=True)
class Trap:
    pass


@dataclass(slots=True)
class Crumbling:
    pass


@dataclass(slots=True)
class Tally:
    count: int


class MeddlingSystem(esper.Processor):
    """Changes one of everything that a mechanic could, and has never heard of undo."""

    def process(self):
        board = the(Board)
        for step in the(Steps).made:
            if trait_at(board, step.origin, Crumbling):
                esper.remove_component(entity_at(board, step.origin), Crumbling)
                esper.remove_component(entity_at(board, step.origin), Floor)
            for lever in met(step, Lever):
                pulls = esper.component_for_entity(lever, Lever).pulls = self._pulls(lever) + 1
                esper.add_component(GAME, Tally(pulls))
                esper.create_entity(Tally(pulls))
                create((0, 2), Look("maze/gem"))
                board.links[(0, 0), RIGHT] = (pulls % 3, 1)
                esper.component_for_entity(entity_at(board, (4, 2)), Wall).sides ^= ALL_SIDES
                emit(EventKind.NUDGE, (4, 2))
            for trap in met(step, Trap):
                remove(trap)
                finish(Result.LOST, now(), "trap", step.target)

    def _pulls(self, lever):
        return esper.component_for_entity(lever, Lever).pulls


@pytest.fixture(autouse=True)
def meddling(monkeypatch):
    things = {"/": (Lever, Layer.ITEM), "!": (Trap, Layer.ITEM), "_": (Crumbling, Layer.FLOOR)}
    for mark, (kind, layer) in things.items():
        thing = Thing(kind.__name__, "", "maze/gem", layer, lambda kind=kind: (kind(),))
        monkeypatch.setitem(GAMES["maze"].legend, mark, thing)
    systems = replace(PIPELINE, react=(*PIPELINE.react, MeddlingSystem)).systems
    monkeypatch.setitem(GAMES, "maze", replace(GAMES["maze"], systems=systems))


BOARD = """
    A_/$.#B
    _./.!#.
    .$_....
"""


def undoable(game):
    """All of the world but time, and how the player is being aimed."""
    board = game.get(Board)
    return (
        (dict(board.occupants), repr(board.covered), dict(board.links), astuple(the(Status))),
        {
            entity: {
                type(part).__name__: astuple(part)
                for part in esper.components_for_entity(entity)
                if not isinstance(part, Lasting | Mover | Timer)
            }
            for entity in esper.get_entities()
            if not (esper.has_component(entity, Bookmark) or esper.has_component(entity, Removed))
        },
    )


@pytest.mark.parametrize("seed", range(40))
def test_random_turns_are_each_taken_back_to_the_world_before_them(seed):
    game, rng, befores = from_text(BOARD), Random(seed), []
    for _ in range(60):
        before, steps = undoable(game), figures(game)["steps"]
        if befores and (game.result is Result.LOST or rng.random() < 0.3):
            play(game, Undo(), ticks=5)
            assert undoable(game) == befores.pop()
        elif game.result is Result.PLAYING:
            play(game, *moves(rng.choice("UDLRR")), ticks=5)
            befores += [before] * (figures(game)["steps"] - steps)
        if game.result is Result.WON:
            break
        invariants.pipeline(game)


def test_undo_is_free_and_brings_a_gem_back_and_shuts_the_goal_again():
    game = from_text("#_A$B#")
    ((goal, _),) = esper.get_component(Goal)
    play(game, *moves("R"))
    assert esper.component_for_entity(goal, Look).picture == "maze/goal"
    play(game, Undo(), ticks=3)
    assert esper.component_for_entity(goal, Look).picture == "maze/goal_locked"
    assert (mover_cell(game), figures(game)["steps"]) == ((2, 0), 0)
    assert not game.get(Status).assisted


def test_a_bump_is_no_turn_and_undo_at_the_start_does_nothing():
    game = from_text("#A._B#")
    play(game, *moves("RUU"), Undo(), ticks=9)
    assert mover_cell(game) == (1, 0)
    assert play(game, Undo(), ticks=9) == []


def test_undos_and_moves_sent_together_are_taken_in_order():
    game = from_text("#A...._B#")
    play(game, Run(RIGHT), Undo(), Undo(), *moves("L"), Undo(), Undo(), ticks=60)
    assert (mover_cell(game), figures(game)["steps"]) == ((3, 0), 2)


def test_a_fatal_turn_is_taken_back_and_the_keys_that_came_too_late_are_dropped():
    game = from_text("#A.!.B#")
    play(game, *moves("RRRR"), ticks=9)
    assert game.result is Result.LOST
    assert play(game, Undo(), ticks=9) == ["undo", "revive"]
    assert (game.get(Status), game.get(Clock).stopped) == (Status(), None)
    assert mover_cell(game) == (2, 0)


def test_a_win_is_not_taken_back():
    game = from_text("#_AB#")
    play(game, *moves("R"), Undo(), ticks=9)
    play(game, Undo(), ticks=9)
    assert (game.result, mover_cell(game)) == (Result.WON, (3, 0))


def test_its_event_names_the_cells_to_draw_again():
    game = from_text("#A_.B#")
    play(game, *moves("RR"), ticks=9)
    game.send(Undo())
    assert [event.cells for event in game.run(1)] == [((2, 0), (3, 0))]


def test_what_was_seen_through_the_fog_is_remembered():
    game = from_text("fog: yes\n#A_\n##.\n##B")
    play(game, *moves("R"), Undo(), ticks=9)
    assert esper.has_component(entity_at(game.get(Board), (2, 2)), Seen)


def test_a_plain_maze_keeps_no_journal():
    game = from_text("#A.$B#")
    play(game, *moves("R"), Undo(), ticks=9)
    assert not esper.has_component(GAME, Journal) and figures(game)["steps"] == 2


def test_a_step_names_who_took_it_and_its_undoing_names_both_cells(conveyors):
    game = from_text("#A..%.B#")
    game.send(*moves("R"))
    (step,) = (event for event in game.run(1) if event.kind == EventKind.STEP)
    assert esper.has_component(step.entity, Mover)
    game.send(Undo())
    (undo,) = (event for event in game.run(2) if event.kind == EventKind.UNDO)
    assert {(1, 0), (2, 0)} <= set(undo.cells)
