"""Snake's keys. The first two players share the usual ones: W, A, S and D, and the arrows."""

from components.commands import Move
from components.grid import DOWN, LEFT, RIGHT, UP
from game.core.controls import ARROWS, MOVES, Control
from game.core.showing import Seat
from game.core.words import N_
from game.snake.report import HEAD_PICTURES, PLAYERS

CONTROLS = (
    *MOVES,
    Control("up_3", N_("Player 3: up"), ("i",), Move(UP), player=2),
    Control("down_3", N_("Player 3: down"), ("k",), Move(DOWN), player=2),
    Control("left_3", N_("Player 3: left"), ("j",), Move(LEFT), player=2),
    Control("right_3", N_("Player 3: right"), ("l",), Move(RIGHT), player=2),
    Control("up_4", N_("Player 4: up"), ("g", "num_8"), Move(UP), player=3),
    Control("down_4", N_("Player 4: down"), ("b", "num_5", "num_2"), Move(DOWN), player=3),
    Control("left_4", N_("Player 4: left"), ("v", "num_4"), Move(LEFT), player=3),
    Control("right_4", N_("Player 4: right"), ("n", "num_6"), Move(RIGHT), player=3),
)
PARTY_SEATS = (
    Seat(PLAYERS[0], HEAD_PICTURES[0], ARROWS, key=1),
    Seat(PLAYERS[1], HEAD_PICTURES[1], ARROWS),
    Seat(PLAYERS[2], HEAD_PICTURES[2], tuple(f"{way}_3" for way in ARROWS)),
    Seat(PLAYERS[3], HEAD_PICTURES[3], tuple(f"{way}_4" for way in ARROWS)),
)
