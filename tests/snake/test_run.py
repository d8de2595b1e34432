"""The run: its stages, boons, finale, feats and daily."""

from datetime import date, timedelta
from random import Random

import esper
import pytest

from components.commands import Move
from components.common import Board, Mover, Result, Timer, Wall
from components.grid import ALL_SIDES, DIRECTIONS
from components.looks import InWorld
from components.run import Card, RunState
from components.snake import Snake, SnakeSegment
from components.traits import Edible, Slippery, Solid
from components.twists import Arcade, Fleeing, Golden, Poisonous, Twin, Twists
from game.catalog import GAMES
from game.core.controls import moves
from game.core.errors import OptionError
from game.core.jobs import complete
from game.core.values import replace
from game.formats import share_code, sources
from game.runtime import daily
from game.runtime.deal import choose, deal
from game.runtime.outcome import category_key
from game.runtime.pilot import Pilot
from game.snake.pilot.steered_snake import SteeredSnake
from game.snake.pilot.trapping import PATIENCE_MOVES, HunterState, Trapper
from game.snake.run import arenas
from game.snake.run.plan import UNLOCKABLE
from systems.grid import entity_at
from systems.snake.bodies import heads, the_snake
from systems.snake.run.cards import CARDS, draw
from systems.snake.run.finale import enclosed
from systems.snake.twists.fairness import ways_to_start
from systems.snake.twists.hunter import hunter_parts
from systems.things import create, occupants_at, remove
from systems.world import cell_of
from tests.helpers import dealt, figures, spawn, start
from tests.snake.player import holding
from tests.snake.test_fairness import Referee

SNAKE = GAMES["snake"]


def bare(*cards, length=4):
    """On the arena `stumps`, heading right from (4, 7), with the food out of the way."""
    game = holding(*cards, seed=1)
    board = game.get(Board)
    for thing in [t for c in tuple(board.occupants) for t in occupants_at(board, c)]:
        if not esper.has_component(thing, SnakeSegment):
            remove(thing)
    for floor, _ in tuple(esper.get_component(Slippery)):
        esper.remove_component(floor, Slippery)
    create((16, 0), Edible())
    for x in range(5, 1 + length):
        create((x, 7), Edible())
    game.get(Twists).chosen.clear()
    go(game, "R" * (length - 4))
    return game


def go(game, letters):
    """One move for each letter. Returns the kinds of event."""
    kinds, snake = [], the_snake()[1]
    for command in moves(letters):
        made = snake.moves
        game.send(command)
        for _tick in range(60):
            kinds += (event.kind for event in game.run(1))
            if snake.moves > made or "shed" in kinds or game.result is not Result.PLAYING:
                break
    return kinds


def piloted(game):
    return Pilot(game, lambda command, n: game.send(command, None, n), SNAKE.aids.autopilot)


def test_truffles_score_and_cost_nothing():
    game = bare(Card.TRUFFLES)
    create((5, 7), Poisonous())
    assert "truffles" in go(game, "R") and (figures(game)["score"], figures(game)["length"]) == (
        1,
        4,
    )


@pytest.mark.parametrize("combo, kind", [(4, "shed"), (5, "ram")])
def test_a_ram_smashes_a_block_only_at_full_combo(combo, kind):
    game = bare(Card.RAM, length=5)
    create((6, 7), Solid())
    game.get(Arcade).combo, game.get(Arcade).combo_moves = combo, 9
    assert {"shed", "ram"} & set(go(game, "R")) == {kind}


@pytest.mark.parametrize("combo, kind, head", [(4, "shed", (5, 7)), (5, "ram", (7, 7))])
def test_a_ram_smashes_the_arenas_walls_too(combo, kind, head):
    game = bare(Card.RAM, length=5)
    esper.add_component(entity_at(game.get(Board), (6, 7)), Wall(ALL_SIDES))
    game.get(Arcade).combo, game.get(Arcade).combo_moves = combo, 9
    assert {"shed", "ram"} & set(go(game, "R" * (combo - 3))) == {kind}
    assert heads() == [head]


@pytest.mark.parametrize(
    "cards, head, ice, score", [((), (7, 7), 2, 0), ((Card.SKATES,), (6, 6), 0, 3)]
)
def test_skates_steer_on_ice_which_scores_and_melts(cards, head, ice, score):
    game = bare(*cards)
    for x in (5, 6):
        esper.add_component(entity_at(game.get(Board), (x, 7)), Slippery())
    go(game, "RRU")
    assert heads() == [head]
    assert (len(esper.get_component(Slippery)), figures(game)["score"]) == (ice, score)


def test_a_mouse_straight_ahead_comes_to_a_mouser_and_scores_triple():
    game = bare(Card.MOUSER)
    create((9, 7), Edible(), Fleeing())
    assert "eat" in go(game, "RRR") and figures(game)["score"] == 3


def test_a_jump_slows_a_slipstream_for_two_moves():
    game = bare(Card.SLIPSTREAM)
    first, second = create((5, 7), Edible()), create((5, 3), Edible())
    esper.add_component(first, Twin(second, 0))
    esper.add_component(second, Twin(first, 0))
    timer, periods = esper.component_for_entity(the_snake()[0], Timer), []
    for _move in range(3):
        go(game, "R")
        periods.append(timer.period)
    assert periods == [20, 20, 10]


def test_two_heads_turn_round_at_the_first_crash_of_a_stage_only():
    game = bare(Card.TWO_HEADS)
    create((6, 7), Solid())
    create((2, 8), *hunter_parts())
    assert "two_heads" in go(game, "RR") and game.get(RunState).skins == 1
    assert heads()[0] <= (2, 7) and "shed" in go(game, "LLL")


def test_a_snake_of_one_cell_cannot_turn_round_and_sheds_a_skin():
    game = bare(Card.TWO_HEADS)
    create((5, 7), Poisonous())
    create((6, 7), Solid())
    assert "shed" in go(game, "RR")


def test_a_matador_dazes_the_hunter_which_drops_one_golden_apple_for_each_meal():
    game = bare(Card.MATADOR, length=5)
    hunter = create((7, 8), *hunter_parts())
    assert "matador" in go(game, "R") and len(esper.get_component(Golden)) == 1
    assert "stomp" not in go(game, "RRDDLLUURRD") and cell_of(hunter) == (7, 8)
    kinds = go(game, "D")
    assert "matador" in kinds and "glint" not in kinds


def test_a_tongue_takes_food_beside_the_head_and_adds_no_length():
    game = bare(Card.TONGUE)
    create((5, 9), Edible())
    create((5, 10), Edible())
    go(game, "R")
    assert (game.get(RunState).eaten, figures(game)["length"]) == (1, 4)


def test_a_coil_eats_what_lies_between_two_parts_of_the_body():
    game = bare(Card.COIL, length=8)
    create((9, 8), Poisonous())
    assert "coil" not in go(game, "RRDD") and "coil" in go(game, "L")
    assert not esper.get_component(Poisonous)


def test_a_lizard_scores_its_tail_and_loses_no_skin():
    game = bare(Card.LIZARD, length=9)
    before = figures(game)["score"]
    assert "lizard" in go(game, "ULD") and game.get(RunState).skins == 1
    assert (figures(game)["length"], figures(game)["score"] - before) == (3, 6 * 5)
    for cell in ((8, 8), (8, 9), (8, 10)):
        create(cell, Edible())
    assert "lizard" in go(game, "DDDRUL")


def test_a_crash_costs_a_skin_and_the_key_that_caused_it_does_not_set_off_again():
    game = bare(length=12)
    go(game, "R" * 5)
    assert (game.get(RunState).skins, figures(game)["length"], game.result) == (
        0,
        6,
        Result.PLAYING,
    )
    assert go(game, "RR") == [] and "slither" in go(game, "D")
    go(game, "R")
    assert game.result is Result.LOST


def test_a_body_encloses_corner_to_corner_but_not_against_the_edge():
    assert enclosed([(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]) == {(1, 1)}
    assert enclosed([(1, 0), (1, 1), (0, 1)]) == set()


def test_the_autopilot_goes_through_four_worlds_seven_offers_and_three_traps():
    game, worlds, kinds = start("snake", mode="run", seed=1), [], []
    pilot = piloted(game)
    while game.result is Result.PLAYING and not pilot.is_stuck:
        kinds += (event.kind for event in pilot.run(600))
        worlds.append(game.get(InWorld).name)
    assert list(dict.fromkeys(worlds)) == ["orchard", "burrow", "larder", "arena"]
    assert [kinds.count(kind) for kind in ("stage", "offer", "trap", "win")] == [4, 7, 3, 1]
    assert len(set(game.get(RunState).cards)) == 7 and figures(game)["feats"] & 0b11111 == 1


def test_the_autopilot_goes_off_to_eat_when_its_loops_keep_failing():
    game = holding(seed=1)
    body = [(x, 7) for x in range(2, 14)]
    view = replace(SteeredSnake(0).view(), body=body, obstacles=frozenset(), apples=frozenset())
    trapper, hunter = Trapper(), HunterState((12, 4), None, 0, 5)
    assert trapper.next_cell(view, hunter)
    for _ in range(PATIENCE_MOVES):
        trapper.next_cell(view, None)
    assert trapper.next_cell(view, hunter) is None
    game.close()


@pytest.mark.parametrize("card", Card)
def test_every_boon_is_seen_to_act(card):
    game = holding(card, *[Card.TRUFFLES] * (card is Card.COIL), seed=2)
    game.get(RunState).skins = 99
    pilot, rng = piloted(game), Random(1)
    while not any(event.kind == card for event in pilot.run(10)):
        assert game.tick < 60_000 and game.result is Result.PLAYING
        if card is Card.LIZARD and the_snake()[1].length > 8:
            game.send(Move(rng.choice(DIRECTIONS)))


def test_an_offer_is_three_cards_with_no_twist_twice():
    for seed in range(200):
        offer = draw(list(Card), Random(seed), 3)
        assert len({CARDS[card][1] for card in offer}) == 3


@pytest.mark.parametrize("name", arenas.WORLD_OF)
def test_an_arena_has_no_dead_end_and_room_for_any_party(name):
    for snakes in (2, 4):
        game = start("snake", arena=name, snakes=snakes, seed=1)
        Referee(game).watch([])
        assert all(s.length == 4 for _, s in esper.get_component(Snake))
        assert all(mover.heading in ways_to_start(mover) for _, mover in esper.get_component(Mover))


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_cards_is_fair_through_burrows_crashes_and_the_finale(seed):
    rng = Random(seed)
    game = holding(*rng.sample(list(Card), 6), seed=seed)
    game.get(RunState).quotas, game.get(RunState).skins = [5] * 4, 9
    pilot, referee = piloted(game), Referee(game)
    while game.tick < 4000 and game.result is Result.PLAYING:
        if rng.random() < 0.004:
            game.send(Move(rng.choice(DIRECTIONS)))
        if events := pilot.run(1):
            referee.watch(events)
    assert game.get(RunState).stage > 0


def test_what_is_unlocked_goes_into_new_runs_but_never_changes_a_seeds():
    everything = 2 ** len(SNAKE.feats.every) - 1
    new, seeded = choose(SNAKE, mode="run"), choose(SNAKE, mode="run", seed=4)
    assert set(SNAKE.feats.equipped(new, everything).unlocked) == set(UNLOCKABLE)
    assert SNAKE.feats.equipped(seeded, everything) == seeded
    equipped = replace(SNAKE.feats.equipped(new, everything), seed=4, pattern="banded")
    assert category_key(SNAKE, equipped) == category_key(SNAKE, new)
    back = share_code.decode(GAMES, share_code.encode(SNAKE, equipped))[1]
    assert replace(back, unlocked=set(back.unlocked)) == replace(equipped, unlocked=set(UNLOCKABLE))


def test_a_runs_file_is_the_same_run():
    layout = dealt(
        "snake", mode="run", seed=9, rank="3", rule="feast", unlocked=("lean", "den")
    ).layout
    back = sources.from_bytes(GAMES, SNAKE.writers[".txt"](layout), "").layout
    assert back == replace(layout, world="")


def test_each_daily_from_february_2027_has_a_build_and_a_rule():
    days = [date(2027, 1, 31) + timedelta(count) for count in range(8)]
    before, *week = (daily.setup_for(SNAKE, day) for day in days)
    runs = [spawn(complete(deal(SNAKE, setup))).get(RunState) for setup in week]
    assert before.mode == "arcade" and len({run.rule for run in runs}) == 7
    assert len({tuple(run.cards) for run in runs if len(run.cards) == 3}) == 7


@pytest.mark.parametrize(
    "options, said",
    [
        ({"mode": "run", "width": 20}, "17×15"),
        ({"rank": "2"}, "Only the run"),
        ({"mode": "run", "arena": "den"}, "cannot be chosen"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, said):
    with pytest.raises(OptionError, match=said):
        choose(SNAKE, **options)
