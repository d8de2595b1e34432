from random import Random

import pytest

from components.mines import Button, Flag, Reveal
from game.catalog import GAMES
from game.core.coaching import Mark, Mistake
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.mines import aids
from game.mines.coach import hints
from game.mines.coach.rules import PATTERNS, singles
from game.mines.coach.situation import Situation
from game.runtime.deal import Deal, choose
from game.storage.attempts import DAY, MINUTE, Attempt, due_at
from tests.helpers import play, spawn

MINES = GAMES["mines"]
COACH = MINES.coach


def set_up(drill):
    game = spawn(Deal(MINES, choose(MINES), drill.layout))
    play(game, *drill.opening)
    return game


def answer(drill, lesson):
    """The moves that its own explanation shows."""
    marks = drill.answer.marks
    mines, safe = (
        [c for c in marks if marks[c] == f"mines/hint_{kind}"] for kind in ("mine", "safe")
    )
    number = drill.answer.regions[-1].at if drill.answer.regions else None
    if lesson in ("chords", "clicks"):
        return [
            *(Flag(c) for c in mines if max(abs(c[0] - number[0]), abs(c[1] - number[1])) == 1),
            Reveal(number),
        ]
    return [Reveal(safe[0]) if safe else Flag(mines[0]) if mines else Reveal(next(iter(marks)))]


@pytest.mark.parametrize("lesson", COACH.lessons, ids=lambda lesson: lesson.name)
def test_doing_what_a_lesson_shows_is_right(lesson):
    for seed in range(3):
        drill = complete(lesson.deal(Random(seed)))
        game = set_up(drill)
        while drill:
            play(game, *answer(drill, lesson.name))
            judgement = complete(drill.judge())
            drill = judgement.further
        assert judgement.mark is Mark.RIGHT
        assert lesson.rounds > 1 or game.result == "won"


@pytest.mark.parametrize("name", [name for name in PATTERNS if name != "single"])
def test_a_position_needs_its_pattern_and_nothing_easier_will_do(name):
    for seed in range(3, 6):
        set_up(complete(COACH.skills[name].deal(Random(seed))))
        sight = complete(aids.look())
        assert (
            complete(hints.explain_safe_cell(sight, complete(hints.odds_of(sight)))).pattern == name
        )
        assert not any(found.safe for found in singles(complete(Situation.of(sight))))


def test_a_lucky_click_is_a_slip():
    drill = complete(COACH.again(Mistake("single", "o*o..*."), Random(0)))
    game = set_up(drill)
    sight = complete(aids.look())
    odds = complete(hints.odds_of(sight))
    lucky = next(
        cell
        for cell in ((x, y) for x in range(sight.grid.width) for y in range(sight.grid.height))
        if odds.at(odds.logic.number(cell)) and drill.layout.index(cell) not in drill.layout.mined
    )
    play(game, Reveal(lucky))
    judgement = complete(drill.judge())
    assert judgement.mark is Mark.SLIP and "was 33%" in judgement.why


def test_a_mistake_comes_back_turned_and_mirrored_in_every_way():
    mistake = Mistake("1-2-1", "*.*.\noooo\noooo")
    assert len({complete(COACH.again(mistake, Random(n))).layout for n in range(60)}) == 8


def test_a_mistake_never_comes_back_with_only_safe_cells_left_to_click():
    drill = complete(COACH.again(Mistake("single", "o*.\nooo"), Random(0)))
    assert len(drill.layout.mined) == 1
    assert all(command.button is Button.LEFT for command in drill.opening)


@pytest.mark.parametrize("position", ["", "o*\n.", "ox*.", "*o."])
def test_a_damaged_position_is_refused(position):
    with pytest.raises(GridcadeError, match="damaged"):
        complete(COACH.again(Mistake("single", position), Random(0)))


def test_a_mistake_waits_longer_after_each_quick_answer_until_it_is_learnt():
    quick, slow, wrong = Attempt(0, True, 900), Attempt(0, True, 5000), Attempt(0, False, 900)
    assert [due_at([quick] * n, 1000) for n in range(5)] == [0, DAY, 3 * DAY, 7 * DAY, None]
    assert due_at([quick, slow], 1000) == due_at([quick, wrong], 1000) == 10 * MINUTE


def test_a_move_is_judged_though_an_idle_chord_comes_in_the_same_tick():
    drill = complete(COACH.skills["1-2"].deal(Random(1)))
    game, (move,) = set_up(drill), answer(drill, "1-2")
    for number in complete(aids.look()).numbers:
        game = set_up(drill)
        for command in (move, Reveal(number)):
            game.send(command)
        game.run(1)
        assert complete(drill.judge()).mark is Mark.RIGHT


def test_the_lesson_on_1_2_1_shows_those_very_numbers():
    lesson = next(lesson for lesson in COACH.lessons if lesson.name == "1-2-1")
    for seed in range(8):
        set_up(drill := complete(lesson.deal(Random(seed))))
        numbers = complete(aids.look()).numbers
        regions = {region.at for step in drill.answer.steps for region in step.regions}
        x, y = next(cell for cell in regions if numbers[cell] == 2)
        sides = (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
        assert any(numbers.get(one) == numbers.get(other) == 1 for one, other in sides), seed
