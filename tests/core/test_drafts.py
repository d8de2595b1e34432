"""The editor's model: strokes, checks and codes, with no window."""

import zlib
from random import Random

import pytest

from components.grid import DOWN, RIGHT
from game.catalog import GAMES
from game.core.draft import Draft, enclosed
from game.core.editing import Finding
from game.core.errors import GridcadeError
from game.core.jobs import complete
from game.core.values import replace
from game.editor.brush import Brush, tools_of
from game.editor.select_tool import SelectTool
from game.editor.selection import flipped, mirrored, turned
from game.editor.state import EditorState, draft_of
from game.formats import level_code, share_code, sources
from game.maze.puzzles.solver import solve
from game.runtime.deal import deal_level
from game.runtime.recording import decode_deal, encode_deal
from game.storage import levels
from tests.helpers import dealt

MAZE = GAMES["maze"]


def brush(name, game="maze"):
    spec = GAMES[game]
    return Brush(
        spec.editing, next(t for t in tools_of(spec.legend, spec.editing) if t.name == name)
    )


def findings(text):
    deal = sources.from_bytes(GAMES, content := text.encode(), "")
    state = EditorState(deal.spec, draft_of(deal, content))
    state.work(60)
    return {finding.text: sorted(finding.cells) for finding in state.findings}


def test_a_wall_follows_a_wobbly_drag_along_the_lines():
    tool = brush("Wall")
    draft = tool.press(MAZE.editing.blank, (1.05, 1.1))
    for at in ((1.5, 0.8), (3.1, 1.2), (2.9, 2.1)):
        draft = tool.drag(draft, at)
    wanted = MAZE.editing.blank.with_wall((1, 0), DOWN, True).with_wall((2, 0), DOWN, True)
    assert draft == wanted.with_wall((2, 1), RIGHT, True)
    assert tool.press(draft, (3.1, 1.5)) == wanted


def test_a_fast_drag_loses_no_wall_and_shrinking_loses_no_goal():
    tool, state = brush("Wall"), EditorState(MAZE, MAZE.editing.blank)
    draft = tool.drag(tool.press(state.draft, (2, 0.1)), (2.1, 4.5))
    assert [bool(draft.sides((1, y)) & RIGHT) for y in range(6)] == [True] * 4 + [False] * 2
    assert state.resized(3, 1).cells == "S.G"


def test_things_turn_pair_up_and_move():
    draft = MAZE.editing.blank
    for tool, xs in (
        (brush("Arrow"), (1, 1, 2)),
        (brush("Portal"), (3, 4, 5)),
        (brush("You"), (6,)),
    ):
        for x in xs:
            draft = tool.press(draft, (x + 0.5, 0.5))
    assert draft.rows()[0] == ".<<112S."


def test_a_stroke_is_undone_whole_and_a_resize_keeps_the_outer_wall():
    state, tool = EditorState(MAZE, MAZE.editing.blank), brush("Ice")
    state.change(tool.press(state.draft, (1.5, 0.5)))
    state.change(tool.drag(state.draft, (4.5, 0.5)), merges=True)
    state.change(state.draft.resized(9, 8))
    assert complete(state.dealing()).layout.walls == enclosed(9, bytes(72))
    state.step(-1)
    assert state.draft.rows()[0] == "S~~~~..."
    state.step(-1)
    assert state.draft == MAZE.editing.blank and not state.can_step(-1)


def test_a_maze_is_checked_for_its_length_and_its_idle_marks():
    found = findings("#######\n#S~~.G#\n#K....#\n#######\n")
    assert found == {
        "It can be done in 2 turns.": [],
        "Not tricky yet: moving at random wins 100% of tries. Aim for 1%.": [],
        "Take away any one ringed thing, and the solution is just as short.": [(1, 2)],
    }


def test_a_maze_that_cannot_be_solved_is_shaded_as_far_as_one_can_get():
    deal = sources.from_bytes(GAMES, b"#######\n#S~.DG#\n#######\n", "")
    fault, reach = (
        f for f in MAZE.editing.check(deal.layout, draft_of(deal)) if isinstance(f, Finding)
    )
    assert (fault.text, fault.is_fault) == ("It cannot be solved.", True)
    assert reach.shaded == [(1, 1), (3, 1)]


def test_a_level_keeps_its_author_and_hint_in_its_code_its_file_and_a_save():
    words = {"name": "Mine", "author": "Zoë #1", "hint": "Go left; then 向右 = win"}
    draft = MAZE.editing.blank.with_fields(**words)
    deal = sources.from_code(GAMES, level_code.encode(MAZE, draft))
    for back in (
        deal,
        sources.from_bytes(GAMES, levels.text_of(deal), ""),
        decode_deal(GAMES, encode_deal(deal)),
    ):
        assert (back.words, draft_of(back)) == (words, draft)


def selecting(*rows):
    text = "\n".join(["game: maze", *rows]).encode()
    state = EditorState(MAZE, draft_of(sources.from_bytes(GAMES, text, "")))
    return state, SelectTool(state)


def test_a_selection_floats_over_what_it_passes_and_takes_its_walls_along():
    state, tool = selecting("+-+-+-+-+", "|>|K S G|", "+-+-+-+-+")
    first = state.draft
    tool.press((0, 0))
    tool.release()
    tool.press((0, 0))
    for x in (1, 2, 1):
        tool.drag((x, 0))
    assert MAZE.editing.rows(state.draft)[1] == "|     > | S   G |"
    state.step(-1)
    assert state.draft == first and tool.held is None


def test_a_copy_leaves_out_the_start_and_gives_its_portals_a_new_number():
    state, tool = selecting(
        "+-+-+-+-+", "|1 S 1 C|", "+ + + + +", "|       |", "+ + + + +", "|G      |", "+-+-+-+-+"
    )
    tool.mark_corner((0, 0))
    tool.stretch((3, 0))
    tool.copy()
    tool.change(mirrored)
    assert state.draft.rows() == ["1S1C", "C2.2", "G..."]
    with pytest.raises(GridcadeError, match="no room"):
        tool.change(turned)


@pytest.mark.parametrize("how", [mirrored, flipped, turned])
def test_a_whole_level_that_is_mirrored_or_turned_is_just_as_long(how):
    deal = complete(deal_level(MAZE, 44))
    layout = complete(sources.from_draft(MAZE, how(draft_of(deal)))).layout
    assert layout != deal.layout and len(complete(solve(layout)).ways) == 49


def test_a_minefield_is_checked_for_a_guess_and_where():
    assert findings("S..*.\n.....\n.....\n")["It needs no guess. Its grade is easy."] == []
    assert findings("S...*\n.....\n")["It needs a guess: logic stops at the ringed cells."] == [
        (4, 0),
        (4, 1),
    ]


def test_a_snake_level_is_checked_for_its_food_and_its_start():
    head = "game: snake\ntarget: 2\n"
    assert findings(head + "...>.#@\n.....##\n.....D@\n")["The ringed food cannot be reached."] == [
        (6, 0),
        (6, 2),
    ]
    assert "The start is safe, and all food can be reached." in findings(
        head + "...>.##\nK....##\n.....D@\n"
    )
    fatal = "The start is fatal: this snake crashes whichever way it goes."
    assert findings(head + "......>.#\n.#######.\n.........\n")[fatal] == [(6, 0)]


def boards():
    for spec in (MAZE, GAMES["snake"]):
        yield from (complete(deal_level(spec, n)) for n in range(1, len(spec.campaign.levels) + 1))
    yield dealt("mines", preset="expert", seed=1)
    yield dealt("maze", width=1, height=1, seed=1)


def test_every_level_comes_back_from_its_code():
    for deal in filter(level_code.is_editable, boards()):
        drawn = replace(deal, setup=replace(deal.setup, seed=None))
        back = sources.from_code(GAMES, level_code.code_of(drawn))
        assert draft_of(replace(back, name="")) == draft_of(replace(deal, name="")), deal.name


def test_the_fullest_small_puzzle_fits_in_200_characters_and_takes_slips():
    rng = Random(1)
    for _ in range(50):
        cells = [*"SGM$$$$112233445566778899", *rng.choices("~><^vKD.", k=39)]
        rng.shuffle(cells)
        draft = Draft(8, 8, "".join(cells), enclosed(8, rng.randbytes(64)), {"name": "迷" * 60})
        code = level_code.encode(MAZE, draft)
        assert len(code) <= 200
    typed = f"“{code[:40]}\n {code[40:]}”.".lower().replace("0", "o").replace("1", "l")
    assert draft_of(sources.from_bytes(GAMES, typed.encode(), "")).cells == draft.cells
    with pytest.raises(GridcadeError, match="wrong or missing"):
        sources.from_code(GAMES, code[:30] + "XY"[code[30] == "X"] + code[31:])


def test_a_code_cannot_swell():
    bomb = bytes([share_code.DRAWN, 1, 1, 1]) + zlib.compress(b"S..*" + b"a=" * 500_000, 9, -15)
    with pytest.raises(GridcadeError, match="holds no board"):
        sources.from_code(GAMES, share_code.encode_payload(GAMES["mines"], bomb))


def test_shrinking_moves_the_goal_beside_a_start_that_is_in_its_way():
    blank = MAZE.editing.blank
    state = EditorState(MAZE, blank.with_mark((0, 0), ".").with_mark((7, 6), "S"))
    draft = state.resized(8, 7)
    assert ([*draft.find("S")], [*draft.find("G")]) == ([(7, 6)], [(6, 6)])


def test_a_snake_with_a_rival_and_a_target_is_told_that_it_races_and_where_its_body_lies():
    rows = ("........", "...>....", "........", "...>....")
    fields = {"target": "3", "rival": "easy"}
    state = EditorState(GAMES["snake"], Draft(8, 4, "".join(rows), fields=fields))
    state.work(60)
    assert "it is a race" in state.findings[-1].text and (2, 1) in state.implied
