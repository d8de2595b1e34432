"""Snake's rules: moving, eating, growing and crashing."""

from typing import NamedTuple

import esper

from components.common import (
    TICKS_PER_SECOND,
    Board,
    Clock,
    Contact,
    Mover,
    Position,
    Result,
    Rules,
    Step,
    Timer,
)
from components.snake import Arena, Food, Snake, SnakeSegment
from systems.snake.food import serve_food
from systems.snake.rounds import end_round
from systems.timer import finish, now, set_timer
from systems.world import cell_of, emit, place, the

GRACE_TICKS = 5
"""How long a snake hangs on before a fatal move, so that a slightly late turn still saves it."""
SCORE_TO_DOUBLE = 40
"""With speeding up, the score at which it reaches its limit of twice the speed."""


class _Move(NamedTuple):
    entity: int
    snake: Snake
    mover: Mover
    timer: Timer
    step: Step
    food: int | None


class SlitheringSystem(esper.Processor):
    """Judges every snake's step before making any, so that no player is favoured by the order."""

    def process(self) -> None:
        board, moves = the(Board), []
        for entity, (snake, mover, timer) in esper.get_components(Snake, Mover, Timer):
            step, mover.step = mover.step, None
            if step:
                occupant = board.occupants.get(step.target)
                food = occupant if occupant and esper.has_component(occupant, Food) else None
                moves.append(_Move(entity, snake, mover, timer, step, food))
        if not moves:
            return
        moves.sort(key=lambda move: move.entity)
        leaving = (
            [] if the(Arena).fatal_tail else [move.snake.tail for move in moves if not move.food]
        )
        hazards = [_hazard(board, move.step, leaving) for move in moves]
        if any(hazards):
            _crash(moves, hazards)
            return
        for move in moves:
            if not move.food:
                del board.occupants[cell_of(move.snake.tail)]
        ticks = _ticks_to_next_move(max(move.snake.score for move in moves))
        for move in moves:
            set_timer(move.timer, ticks)
            _advance(board, move)
        if any(move.food for move in moves):
            _after_eating(moves)


def _hazard(board: Board, step: Step, leaving: list[int]) -> str:
    """What would end the game on this step, if anything. A tail that is leaving would not."""
    if step.contact in (Contact.EDGE, Contact.WALL):
        return "wall"
    if step.contact is Contact.MOVER:
        return "body"
    occupant = board.occupants.get(step.target)
    return (
        "body"
        if occupant and occupant not in leaving and esper.has_component(occupant, SnakeSegment)
        else ""
    )


def _crash(moves: list[_Move], hazards: list[str]) -> None:
    tick, (_, snake, _, timer, step, _) = the(Clock).tick, moves[0]
    if the(Arena).grace and len(moves) == 1:
        snake.grace = snake.grace or tick + GRACE_TICKS
        if tick < snake.grace:
            set_timer(timer, 1)
            return
    for move, hazard in zip(moves, hazards, strict=True):
        move.snake.crashed = bool(hazard)
    if len(moves) == 1:
        finish(Result.LOST, now(), hazards[0], step.origin)
    else:
        end_round()


def _ticks_to_next_move(score: int) -> int:
    arena = the(Arena)
    speed = max(1, arena.speed * min(the(Rules).values.get("pace", 100), 100) // 100)
    arena.slowest = min(arena.slowest, speed)
    if arena.speed_up:
        speed = min(
            speed + speed * min(score, SCORE_TO_DOUBLE) // SCORE_TO_DOUBLE, TICKS_PER_SECOND
        )
    ticks, arena.carry = divmod(TICKS_PER_SECOND + arena.carry, speed)
    return ticks


def _advance(board: Board, move: _Move) -> None:
    """Put a new head on: a fresh segment after food, and otherwise the old tail."""
    entity, snake, mover, _, step, food = move
    changed = [step.origin, step.target, cell_of(snake.tail), cell_of(snake.neck or snake.tail)]
    snake.grace, snake.grew = None, food is not None
    snake.moves += 1
    if food:
        esper.delete_entity(food, immediate=True)
        head = esper.create_entity(Position(*step.target), SnakeSegment(entity, step.direction))
        snake.length += 1
        snake.score += 1
        emit("eat", step.target)
    else:
        place(head := snake.tail, step.target)
    esper.component_for_entity(mover.lead, SnakeSegment).ahead = head
    segment = esper.component_for_entity(head, SnakeSegment)
    snake.tail = segment.ahead or snake.tail
    snake.neck = mover.lead if snake.length > 1 else None
    segment.entered, segment.ahead = step.direction, None
    board.occupants[step.target] = mover.lead = head
    emit("slither", *changed, cell_of(snake.tail))


def _after_eating(moves: list[_Move]) -> None:
    first, target = moves[0], the(Arena).target
    if target and len(moves) == 1 and first.snake.score >= target:
        finish(Result.WON, now(), "target", first.step.target)
    elif serve_food():
        pass
    elif len(moves) == 1:
        finish(Result.WON, now(), "full", first.step.target)
    else:
        end_round()
