"""The fields of a text board: its `key: value` lines."""

import re
from difflib import get_close_matches

from game.core.text.lines import Line
from game.core.text.tidying import DELIMITERS
from game.core.words import _, one_line

FREE_TEXT_LIMITS = {"name": 80, "author": 80, "hint": 200}
"""The fields that hold the maker's own words, and the most characters that are kept of each."""
FIELDS = (*FREE_TEXT_LIMITS, "game")
"""The fields that every game has. Each reader adds its own."""
_FIELD = re.compile(r"\s*([A-Za-z]\w[\w -]{0,30}?)\s*([:\uff1a=\uff1d])(.*)")
_EQUALS = "=\uff1d"
_REMARK = re.compile(r"(?<!\s)\s+(#|//|;).*")


class Fields:
    def __init__(self) -> None:
        self.expected = set(FIELDS)
        self.given: list[tuple[str, Line]] = []
        """Each field's key, and its value with its line number."""
        self._with_equals: set[str] = set()

    def take(self, line: Line) -> bool:
        """Keep the line if it is a field, and return whether it was."""
        if not (field := _FIELD.fullmatch(line.text)):
            return False
        key, value = field[1].lower(), field[3].strip()
        if field[2] in _EQUALS:
            if key not in FREE_TEXT_LIMITS and not _bare(value).strip(DELIMITERS + " ").isalnum():
                return False  # A key to the marks, such as `mines = *`.
            self._with_equals.add(key)
        self.given.append((key, Line(line.number, value)))
        return True

    def has(self, name: str) -> bool:
        return any(key == name for key, _line in self.given)

    def get(self, name: str) -> Line | None:
        """A field's value, if given. A missing field with a misspelt near match is an error."""
        if found := next((line for key, line in self.given if key == name), None):
            return found if name in FREE_TEXT_LIMITS else Line(found.number, _bare(found.text))
        for key, line in self.unknown() if name not in ("author", "hint") else ():
            if key not in self._with_equals and _is_twin(key, name):
                raise line.error(_not_used(key, [name]))
        return None

    def unknown(self) -> list[tuple[str, Line]]:
        return [(key, line) for key, line in self.given if key not in self.expected]

    def notes(self, most: int) -> list[str]:
        found, seen = [], set()
        for key, line in self.given:
            if key not in self.expected:
                found.append(line.sentence(_not_used(key, sorted(self.expected))))
            elif key in seen:
                found.append(line.sentence(_("{name} has been given already").format(name=key)))
            seen.add(key)
            if len(found) == most:
                break
        return found


def remark_in(value: str) -> str:
    """The comment at the end of a field's value, with the spaces before it."""
    return found[0] if (found := _REMARK.search(value)) else ""


def _bare(value: str) -> str:
    """A field's value without its quotes or trailing comment."""
    return _REMARK.sub("", value).strip().strip("\"'").strip()


def _is_twin(key: str, name: str) -> bool:
    return sorted(key) == sorted(name) or bool(get_close_matches(key, [name], cutoff=0.8))


def _not_used(key: str, names: list[str]) -> str:
    message = _("{name} is not used").format(name=one_line(key))
    if twin := next((name for name in names if _is_twin(key, name)), None):
        message += _("; did you mean {name}?").format(name=twin)
    return message
