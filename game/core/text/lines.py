"""A line of a text board, and what can be wrong with one."""

from typing import NamedTuple

from game.core.errors import GridcadeError
from game.core.options import MAX_SIDE
from game.core.words import _


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> GridcadeError:
        return GridcadeError(_("line {number}: {cause}").format(number=self.number, cause=cause))

    def sentence(self, remark: str) -> str:
        text = _("Line {number}: {remark}").format(number=self.number, remark=remark)
        return text if text.endswith(("?", "\uff1f")) else text + _(".")


def squeezed(text: str) -> str:
    return "".join(text.split())


def is_row(text: str, letters: str) -> bool:
    return bool(text) and not text.strip(letters + " \t")


def two_boards(blank: Line) -> GridcadeError:
    return blank.error(_("this blank line may part two boards; a file holds one"))


def too_large() -> GridcadeError:
    return GridcadeError(_("too large: a side may be at most {count} cells").format(count=MAX_SIDE))
