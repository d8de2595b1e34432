import pytest

from game.catalog import GAMES
from game.core.errors import GridcadeError
from game.core.values import replace
from game.formats import share_code
from game.runtime.deal import choose

MINES = GAMES["mines"]
SETUP = choose(MINES, "expert", seed=4_000_000_001, start=(3, 9))
CODE = share_code.encode(MINES, SETUP)


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        f"  {CODE.replace('-', ' ')} \r\n",
        CODE.replace("-", ""),
        f'"{CODE.replace("-", "–")}".',
        CODE.replace("0", "O").replace("1", "l"),
    ],
)
def test_case_spaces_and_look_alike_letters_do_not_matter(typed):
    assert share_code.decode(GAMES, typed) == (MINES, SETUP)


def test_a_wrong_or_missing_character_never_gives_another_board():
    for place in range(6, len(CODE)):
        for letter in ["", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"]:
            try:
                assert (
                    share_code.decode(GAMES, CODE[:place] + letter + CODE[place + 1 :])[1] == SETUP
                )
            except GridcadeError as error:
                assert "wrong or missing" in str(error)


def test_a_code_from_a_newer_generator_is_refused():
    with pytest.raises(GridcadeError, match="newer"):
        share_code.decode(GAMES, share_code.encode(replace(MINES, generator_version=99), SETUP))
