"""The pictures on the tiles of lessons and skills."""

from contextlib import closing

import pytest

from components.common import Result
from game.catalog import GAMES
from game.core.jobs import complete
from game.formats.sources import play_demo
from game.mines.coach.course import COACH, MARKS, PICTURES


def test_every_lesson_and_skill_has_one():
    assert {lesson.name for lesson in COACH.lessons} | set(COACH.skills) == set(PICTURES)


@pytest.mark.parametrize("name", PICTURES)
def test_what_it_marks_is_shut_and_follows_from_its_numbers(name):
    with closing(play_demo(GAMES["mines"], PICTURES[name])) as game:
        assert game.result is Result.PLAYING
        chance_at = complete(GAMES["mines"].aids.chances()).at
        for cell, mark in PICTURES[name].marks.items():
            assert chance_at(cell) == (mark == MARKS["m"]), cell
