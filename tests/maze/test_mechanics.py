"""The rules of puzzles, as the systems play them."""

from random import Random

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.commands import Move, Undo
from components.common import Result, Status
from components.grid import DOWN, LEFT, RIGHT, UP
from components.maze import DragTo, Puzzle, Run, Wait, WalkTo
from components.traits import Chaser, Collectible, Key, Lock, Pushable
from game.catalog import GAMES
from game.maze.choices import MazeSetup
from game.maze.legend import MECHANICS
from game.maze.puzzles.draft import PuzzleDraft
from game.maze.puzzles.solver import LETTERS, rulebook_of
from game.runtime.deal import Deal
from systems.maze.player import turns_so_far
from systems.maze.rulebook import CAUGHT, WON
from systems.world import cell_of
from tests.helpers import figures, from_text, mover_cell, play, spawn, take_turns


def puzzle(*rows):
    """In blocks, with no need for an outer wall."""
    return from_text("\n".join(["game: maze", *(f"#{row}#" for row in rows)]))


def after(letters, *rows):
    game = puzzle(*rows)
    take_turns(game, letters)
    return game


def place(game):
    """Without the wall that `puzzle` adds."""
    x, y = mover_cell(game)
    return x - 1, y


def cells(game, trait):
    game.enter()
    return sorted((cell_of(e)[0] - 1, cell_of(e)[1]) for e, _ in esper.get_component(trait))


def turns(game):
    return figures(game)["steps"]


@pytest.mark.parametrize(
    "row, letters, x, count",
    [
        ("S~~..G", "R", 3, 1),
        ("GS~~#.", "R", 3, 1),
        ("GS~~#.", "RR", 3, 1),  # A blocked move is no turn.
        ("GS~~#.", "RL", 1, 2),
        ("GS~~<.", "R", 3, 1),
        ("GS~~>.", "R", 4, 1),  # An arrow carries nobody along.
        ("GS~~D.", "R", 3, 1),
        ("GSK~D.", "RR", 4, 2),
        ("GS~$~.", "R", 3, 1),
        ("GS<...", "R", 1, 0),
        ("GS>...", "RL", 2, 1),
        ("GS^...", "RR", 2, 1),
        ("GS1#1~", "R", 4, 1),
        ("GS~1#~1", "R", 6, 1),
        ("GS1#1.", "RRL", 2, 3),
        ("GS11..", "RL", 3, 2),
        ("GSKDD.", "RRR", 3, 2),
        ("GS~...", "W", 1, 0),  # With no Minotaur there is nothing to wait for.
    ],
)
def test_where_a_move_ends_and_whether_it_is_a_turn(row, letters, x, count):
    game = after(letters, row)
    assert (place(game), turns(game)) == ((x, 0), count)


def test_a_door_is_gone_for_good_and_so_is_its_key():
    game = after("RRLRR", "GSKD.D")
    assert (place(game), cells(game, Key), cells(game, Lock)) == ((4, 0), [], [(5, 0)])
    assert take_turns(game, "R") == ["locked", "bump"]


def test_the_shut_flag_is_plain_floor():
    game = after("R", "S~G~$")
    assert (place(game), game.result) == ((2, 0), Result.PLAYING)
    take_turns(game, "RL")
    assert game.result is Result.WON


@pytest.mark.parametrize(
    "rows, beast",
    [
        (("GS....", "......", ".....M"), (3, 2)),
        (("GS....", "......", "..M..."), (1, 1)),
        (("GS....", "......", "..#M.."), (2, 1)),
        (("GS..#M", "......", "......"), (5, 0)),  # It never goes round.
        (("GS..DM", "......", "......"), (5, 0)),
        (("GS.1>M", "......", "1....."), (3, 0)),
        (("GS.~~M", "......", "......"), (3, 0)),
        (("GS.K$M", "......", "......"), (3, 0)),
    ],
)
def test_the_minotaur_takes_two_steps_across_first_and_heeds_only_walls_and_doors(rows, beast):
    game = after("W", *rows)
    assert (cells(game, Chaser), turns(game)) == ([beast], 1)
    left = len(cells(game, Key)) + len(cells(game, Collectible))
    assert left == sum(map(rows[0].count, "K$"))


@pytest.mark.parametrize(
    "row, letters",
    [
        ("GS..M", "R"),
        ("GSM..", "R"),
        ("GS~~~~M", "WR"),  # In a slide.
        ("GS1#1.M", "WR"),  # At the far end of a portal.
        ("1#GS1.M", "WR"),  # At its near end.
        ("SG.M", "WR"),  # On the flag.
    ],
)
def test_the_player_is_caught_whoever_comes_to_whom(row, letters):
    assert after(letters, row).get(Status) == Status(Result.LOST, "minotaur")


def test_the_open_flag_wins_before_the_minotaur_moves():
    assert after("R", "SGM").result is Result.WON


def test_undo_takes_back_a_whole_turn_and_its_count_even_after_a_catch():
    game = after("RR", "GSK~D..#", "#######M")
    assert (place(game), cells(game, Lock)) == ((4, 0), [])
    take_turns(game, "Z")
    assert (place(game), cells(game, Lock), turns(game)) == ((2, 0), [(4, 0)], 1)
    game = after("WRZ", "GS....M")
    assert (game.get(Status), turns(game), cells(game, Chaser)) == (Status(), 1, [(4, 0)])


def test_undo_does_not_wait_for_the_minotaur():
    game = puzzle("GS....M")
    play(game, Wait(), ticks=10)
    play(game, Undo())
    assert (turns(game), cells(game, Chaser), game.run(100)) == (0, [(6, 0)], [])


def test_the_minotaurs_steps_can_be_followed_unless_a_command_is_waiting():
    game = puzzle("GS.........M")
    stomps = [tick for tick in range(30) if "stomp" in play(game, *[Wait()] * (tick == 0))]
    assert len(stomps) == 2 and stomps[1] - stomps[0] >= 6
    assert play(game, Wait(), Wait(), Move(LEFT), ticks=8)[-1] == "win"


@pytest.mark.parametrize("command", [Run(RIGHT), WalkTo((7, 0)), DragTo((7, 0))])
def test_a_run_stops_short_of_the_minotaur(command):
    game = puzzle("GS.......M")
    assert "balk" in play(game, command, ticks=200)
    assert (place(game), cells(game, Chaser), game.result) == ((3, 0), [(5, 0)], Result.PLAYING)
    play(game, command, ticks=200)
    assert (place(game), game.result) == ((3, 0), Result.PLAYING)


def test_a_run_ends_with_its_slide_and_each_of_its_steps_is_a_turn():
    game = puzzle("GS..~~...")
    play(game, Run(RIGHT), ticks=200)
    assert (place(game), turns(game)) == ((6, 0), 3)


def test_a_drag_does_not_pull_the_player_back_from_a_slide():
    game = puzzle("GS~~~...")
    for x in (2, 3, 4, 5):
        play(game, DragTo((x + 1, 0)), ticks=60)
    assert (place(game), turns(game)) == ((5, 0), 1)
    play(game, DragTo((7, 0)), ticks=60)
    assert place(game) == (6, 0)


def test_a_drag_goes_on_from_a_slide_that_ended_under_the_pointer():
    game = puzzle("S#", "~G")
    for command in (WalkTo((1, 0)), DragTo((1, 1)), DragTo((2, 1))):
        play(game, command, ticks=60)
    assert game.result is Result.WON


def test_a_click_round_a_corner_keeps_off_ice_and_doors():
    game = puzzle("S~.", "...", "K.G")
    play(game, WalkTo((2, 1)), ticks=60)
    assert (place(game), turns(game)) == ((1, 1), 2)


KEY = """The systems (left) and the pure rules (right) differ after the turns under this board.
Z is undo. Each is the player's cell, the Minotaur's and the items left; (-1, -1, 1) is caught."""


@pytest.mark.parametrize(
    "row, letters, x, crates",
    [
        ("GSC..", "R", 2, [3]),
        ("GSCC.", "R", 1, [2, 3]),
        ("GSC~~.~", "R", 2, [5]),
        ("GS~C.", "R", 2, [3]),  # A slide is stopped, and does not push.
        ("GSC~~", "RR", 3, [4]),
        ("GSCK.", "R", 1, [2]),
        ("SCG..", "R", 0, [1]),
        ("GSCH.P", "R", 1, [2]),
        ("GSCPH.", "RRR", 4, [5]),  # The crate holds the gate open, and then the player does.
    ],
)
def test_where_a_push_leaves_the_player_and_the_crates(row, letters, x, crates):
    game = after(letters, row)
    assert (place(game)[0], [cell[0] for cell in cells(game, Pushable)]) == (x, crates)


@pytest.mark.parametrize(
    "row, letters, x",
    [("GSPH.", "RRR", 4), ("GSP.H.", "RRR", 3), ("GSP~~H.", "RR", 5), ("GSPH.", "RRRL", 4)],
)
def test_gates_stay_as_they_were_for_the_whole_of_a_move(row, letters, x):
    assert place(after(letters, row)) == (x, 0)


@pytest.mark.parametrize(
    "letters, x, count, keys",
    [
        ("RRZZYY", 3, 2, 0),
        ("RRZZYYY", 3, 2, 0),
        ("RRZZRY", 3, 2, 0),
        ("RRZLY", 1, 2, 0),  # Another turn leaves nothing to redo.
        ("RRX", 1, 0, 1),
        ("RRXZ", 3, 2, 0),
        ("RRXXZ", 3, 2, 0),
        ("RRXY", 2, 1, 0),
        ("RRXRXZZZ", 3, 2, 0),
        ("RRXRXZZZZZ", 1, 0, 1),
    ],
)
def test_redo_takes_a_turn_again_and_a_restart_can_be_undone(letters, x, count, keys):
    game = after(letters, "GSK..D")
    assert (place(game)[0], turns(game), len(cells(game, Key))) == (x, count, keys)
    assert len(turns_so_far()) == count


def test_undoing_a_restart_after_a_catch_comes_back_to_the_turn_before_it():
    game = after("RRX", "GS.....M")
    assert (game.result, place(game), cells(game, Chaser)) == (Result.PLAYING, (1, 0), [(7, 0)])
    take_turns(game, "Z")
    assert (game.result, place(game), cells(game, Chaser)) == (Result.PLAYING, (2, 0), [(5, 0)])


def random_puzzle(rng):
    mix = tuple(name for name, its in MECHANICS.items() if its.placing and rng.random() < 0.6) or (
        "ice",
    )
    size = {"width": rng.randint(4, 7), "height": rng.randint(4, 7)}
    setup = MazeSetup(**size, puzzle=mix, gems=rng.randint(0, 2))
    return spawn(Deal(GAMES["maze"], setup, PuzzleDraft.scattered(setup, rng).layout()))


def position(game):
    """The world, as the rulebook would put it."""
    if game.result is not Result.PLAYING:
        return WON if game.result is Result.WON else CAUGHT
    index = game.deal.layout.index
    beasts = [index(cell_of(entity)) for entity, _ in esper.get_component(Chaser)]
    there = {index(cell_of(e)) for t in (Key, Lock, Collectible) for e, _ in esper.get_component(t)}
    crates = {index(cell_of(entity)) for entity, _ in esper.get_component(Pushable)}
    return index(mover_cell(game)), min(beasts, default=-1), there, crates


def expected(state, game, rules):
    """A state in those terms. The flags of other mechanics show in where the player can go."""
    if state in (WON, CAUGHT):
        return state
    layout = game.deal.layout
    items = (layout.index(cell) for cell, mark in layout.things() if mark in "KD$")
    crates = {
        c for c in range(len(layout.walls)) if rules.movable and rules.movable.covers(c, state[2])
    }
    return *state[:2], {cell for cell in items if not state[2] & rules.flags[cell]}, crates


def check_against_the_rulebook(seed):
    rng = Random(seed)
    game = random_puzzle(rng)
    rules = rulebook_of(game.get(Puzzle))
    states, board = [rules.start], game.deal.spec.writers[".txt"](game.deal.layout).decode()
    while states[-1] != WON and rng.random() < 0.99:
        if states[-1] == CAUGHT or (len(states) > 1 and rng.random() < 0.1):
            take_turns(game, letter := "Z")
            states.pop()
        else:
            take_turns(game, letter := LETTERS[way := rng.choice(rules.moves)])
            states += filter(None, [rules.turn(states[-1], way)])
        board += letter
        by_systems, by_rules = position(game), expected(states[-1], game, rules)
        assert by_systems == by_rules, f"{KEY}\n{board}"
        assert turns(game) == len(states) - 1
    game.close()


@given(seed=st.integers(0, 2**32))
def test_the_systems_and_the_rulebook_agree_on_random_play(seed):
    for each in range(seed, seed + 4):
        check_against_the_rulebook(each)


@pytest.mark.long
def test_they_agree_on_ten_thousand_boards():
    for seed in range(10_000):
        check_against_the_rulebook(seed)


@given(seed=st.integers(0, 2**32))
def test_a_turn_comes_to_the_same_however_quickly_the_next_follows(seed):
    rng = Random(seed)
    game = random_puzzle(rng)
    rules, ways = rulebook_of(game.get(Puzzle)), []
    for _ in range(25):
        ways.append(way := rng.choice(rules.moves))
        command = {UP: Move(UP), DOWN: Move(DOWN), LEFT: Move(LEFT), RIGHT: Move(RIGHT)}.get(way)
        play(game, command or Wait(), ticks=rng.choice([0, 1, 1, 2, 5, 9]))
    game.run(2000)
    assert position(game) == expected(list(rules.states(ways))[-1], game, rules)


@given(seed=st.integers(0, 2**32))
def test_no_run_or_drag_is_ever_caught(seed):
    rng = Random(seed)
    game = random_puzzle(rng)
    for _ in range(30):
        cell = (rng.randrange(4), rng.randrange(4))
        play(game, rng.choice([Run(rng.choice([UP, DOWN, LEFT, RIGHT])), DragTo(cell)]), ticks=300)
    assert game.result is not Result.LOST
