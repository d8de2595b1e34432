"""Finding a board's rows among the other lines of a text.

A line that is nearly a row is an error and not a note: passing over it would give another board
than the one that was meant.
"""

import re

from game.core.errors import GridcadeError
from game.core.text.fields import Fields
from game.core.text.lines import Line, is_row, squeezed
from game.core.text.tidying import sizes_in
from game.core.words import _


def find_rows(
    lines: list[Line], fields: Fields, letters: str, word: re.Pattern[str] | None
) -> list[Line]:
    places = [n for n, line in enumerate(lines) if is_row(line.text, letters)]
    del places[: _headings([lines[n] for n in places], fields)]
    for end in (0, -1):
        while word and len(places) > 1 and word.search(lines[places[end]].text):
            del places[end]
    if not places:
        message = _("no board was found in it; a row holds only these marks: {marks}")
        raise GridcadeError(message.format(marks=" ".join(dict.fromkeys(letters.upper()))))
    if len(places) > 1 and _underlines(lines, places[0], places[1]):
        del places[0]
    for end in (0, -1):
        if _is_ornament(lines, places, end):
            del places[end]
    top, bottom = lines[places[0]], lines[places[-1]]
    _check_beside(lines, places[0], places[-1], letters)
    for _key, line in fields.unknown():
        beside = top.number - 2 <= line.number <= bottom.number + 2
        if beside and _could_be_a_row(line.text, top.text, letters):
            raise _labelled(line)
    return lines[places[0] : places[-1] + 1]


def _headings(rows: list[Line], fields: Fields) -> int:
    """How many of the first rows are really a year or a banner, above the fields."""
    first = min((line.number for key, line in fields.given if key in fields.expected), default=0)
    above = [row.text.strip() for row in rows if row.number < first]
    plain = all(text.isdigit() or len(set(text)) == 1 for text in above)
    return len(above) if plain and 2 * len(above) <= len(rows) else 0


def _underlines(lines: list[Line], place: int, following: int) -> bool:
    """Whether the first row is really a rule under a title. If it could be either, an error."""
    rule, row = (lines[n].text.strip() for n in (place, following))
    title = lines[place - 1].text.strip() if place else ""
    if not title or len(set(rule)) > 1:
        return False
    set_apart = following > place + 1 and any(line.text for line in lines[following + 1 :][:1])
    if len(rule) == len(title) == len(row) and rule[0] == "*" and not set_apart:
        raise lines[place].error(
            _(
                "this could be a row or a rule under the title; put a blank line between the "
                "title and the board"
            )
        )
    return set_apart or len(title) == len(rule) != len(row)


def _is_ornament(lines: list[Line], places: list[int], end: int) -> bool:
    """Whether the first or last row is only dots, stars or a year, set apart from the rest."""
    rest = places[1:] if end == 0 else places[:-1]
    line = lines[places[end]]
    marks = squeezed(line.text)
    together = len(rest) > 1 and rest[-1] - rest[0] == len(rest) - 1
    if not together or abs(places[end] - rest[end]) == 1:
        return False
    as_wide = {len(squeezed(lines[n].text)) for n in rest} == {len(marks)}
    if set(marks) == {"."} and as_wide:
        raise line.error(_("these dots could be a row or not; remove them, or the gap beside them"))
    return set(marks) in ({"."}, {"*"}) or (marks.isdigit() and not as_wide)


def _check_beside(lines: list[Line], first: int, last: int, letters: str) -> None:
    """Raise an error if a line within the board or next to it looks like a mistyped row."""
    top = lines[first]
    width = len(squeezed(top.text))
    for place in range(max(0, first - 2), min(len(lines), last + 3)):
        line, within = lines[place], first < place < last
        if not (strange := squeezed(line.text).lstrip(letters)):
            continue
        if within and sizes_in(line.text) and " " in line.text.strip():
            raise line.error(_("this line may part two boards; a file holds one"))
        if place in range(first - 1, last + 2) and _ends_in_a_row(line.text, top.text, letters):
            raise _labelled(line)
        if within or _nearly_a_row(line.text, letters, width):
            raise line.error(_("{letter!r} has no meaning in this board").format(letter=strange[0]))


def _labelled(line: Line) -> GridcadeError:
    return line.error(
        _("this looks like a row of the board with a label before it; remove the label")
    )


def _could_be_a_row(text: str, row: str, letters: str) -> bool:
    """Whether the text looks like a row as wide as `row`. Stars alone are more likely a rating."""
    as_wide = len(text) == len(row.strip()) or len(squeezed(text)) == len(squeezed(row))
    drawn = len(text) >= 3 and not squeezed(text).isalnum() and set(text) != {"*"}
    return as_wide and drawn and is_row(text, letters)


def _ends_in_a_row(text: str, row: str, letters: str) -> bool:
    """Whether the text is a label and then a row. A banner, which starts as it ends, is not."""
    label, rest = text[: -len(row.strip())], text[-len(row.strip()) :]
    apart = label.endswith((" ", ":", ")")) and not label.lstrip().startswith(rest[:1])
    return (
        apart
        and bool(label.strip())
        and not rest.startswith(" ")
        and _could_be_a_row(rest, row, letters)
    )


def _nearly_a_row(text: str, letters: str, width: int) -> bool:
    """Whether the text looks like a row with a typing mistake in it, or a note beside it."""
    marks, symbols = squeezed(text), "".join(mark for mark in letters if not mark.isalpha())
    known = sum(mark in letters for mark in marks)
    leading = marks[: len(marks) - len(marks.lstrip(letters))]
    if sum(mark in symbols for mark in leading) >= max(3, width * 0.6):
        return True
    if re.search(r"(?![OoXx]{3})[^\W\d]{3}", text):
        return False
    as_wide = len(marks) == width and (
        not set(symbols).isdisjoint(marks) or not marks.strip("OoXx")
    )
    return as_wide or 3 * known >= 2 * len(marks)
