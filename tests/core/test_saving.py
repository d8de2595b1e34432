"""Whatever the editor saves reads back the same, and a file's remarks are kept."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.catalog import GAMES
from game.core.draft import BLANK, Draft, enclosed
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.words import one_line
from game.editor.state import EditorState, read_draft, written_over
from game.formats import sources

NAMES = st.text(max_size=60) | st.text(" #:;,>=.*1+-|", max_size=9)
SNAKE = GAMES["snake"]


@st.composite
def drafts(draw, spec):
    """With whole rows of one thing, which look most like a note, and no more than it can hold."""
    editing = spec.editing
    width, height = (draw(st.integers(least, 7)) for least in spec.min_size)
    counted = editing.only_one + editing.pairs + "".join(editing.facing)
    marks = st.sampled_from([BLANK, *(mark for mark in spec.legend if mark not in counted)])
    rows = marks.map(lambda mark: mark * width) | st.text(marks, min_size=width, max_size=width)
    cells = list("".join(draw(rows) for _ in range(height)))
    placed = draw(st.sampled_from(list(editing.facing) or [editing.needed]))
    placed += 2 * draw(st.sampled_from(["", *editing.pairs]))
    placed += draw(st.sampled_from(["", *editing.only_one, *editing.facing])).strip(
        editing.only_one[:1]
    )
    for place, mark in zip(draw(st.permutations(range(len(cells)))), placed, strict=False):
        cells[place] = mark
    inner = draw(st.binary(min_size=len(cells), max_size=len(cells)))
    draft = Draft(width, height, "".join(cells), enclosed(width, inner) if editing.wall else b"")
    return draft.with_fields(name=one_line(draw(NAMES)))


@pytest.mark.parametrize("spec", GAMES.values(), ids=list(GAMES))
@settings(max_examples=300)
@given(data=st.data())
def test_what_is_saved_reads_back_the_same(spec, data):
    draft = data.draw(drafts(spec))
    assume(not spec.editing.lacks(draft))
    try:
        tried = complete(EditorState(spec, draft).dealing())
    except GridcadeError as error:
        assert "no free cell" in str(error)
        return
    content = written_over(spec, draft, b"")
    back = read_draft(spec, content, "")
    assert (back.rows(), back.walls, back.name) == (draft.rows(), draft.walls, draft.name)
    assert sources.from_bytes(GAMES, content, "").layout == tried.layout


REMARKS = """# For the school fair
name: Garden
game: snake   # made with Tom
author: Ann
speed: 6   # 8 was too fast
wrap: no  # or they get lost
target: 5  # raise to 10
##########
#.>...@..#
#........#
##########

Thanks for playing!
"""


def test_only_what_was_changed_is_changed_in_the_file():
    draft = read_draft(SNAKE, REMARKS.encode(), "")
    assert written_over(SNAKE, draft, REMARKS.encode()).decode() == REMARKS
    changed = draft.with_mark((1, 2), "C").with_fields(speed="7", target="", apples="2")
    assert written_over(SNAKE, changed, REMARKS.encode()).decode() == (
        REMARKS.replace("speed: 6", "speed: 7")
        .replace("target: 5  # raise to 10\n", "# raise to 10\napples: 2\n")
        .replace("#........#", "#C.......#")
    )


def test_a_count_of_mines_and_a_size_that_no_longer_hold_are_left_out():
    mines, content = GAMES["mines"], b"3 2\nmines: 1 # easy\nS..\n..*\n"
    draft = read_draft(mines, content, "").with_mark((2, 0), "*")
    assert written_over(mines, draft, content) == b"# easy\ngame: mines\nS.*\n..*\n"


def test_notes_that_would_be_read_as_part_of_the_new_board_are_not_kept():
    content = b"game: snake\n.>....\n......\n~~~~~\n"
    assert written_over(SNAKE, read_draft(SNAKE, content, "").resized(5, 2), content) is None
