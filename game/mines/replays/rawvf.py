"""RAWVF, the text that other programs' replays are converted to."""

import re

from game.core.files import decode_text
from game.core.words import _
from game.mines.replays import tape
from game.mines.replays.tape import Input, Kind, Tape

BOARD = re.compile(r"^[ \t]*board:[ \t\r]*\n", re.IGNORECASE | re.MULTILINE)
MODES = {"upk": tape.SEEN_BEFORE, "cheat": tape.CHEAT}
EVENT = re.compile(
    r"^[ \t]*(-?\d{1,6}(?:\.\d{1,6})?) +(mv|[lrm][cr]|sc|mt)\b"
    r"(?:[ \d-]{0,24}\((-?\d{1,6}) +(-?\d{1,6})\))?",
    re.MULTILINE | re.ASCII,
)
ANY_EVENT = re.compile(r"\d (?=mv|[lrm][cr]|sc|mt)", re.ASCII)
"""Quick to count."""
ENDING = re.compile(r"\d +(won|lost|boom|blast|nonstandard|abandoned)\b")


def read(content: bytes) -> Tape:
    text = decode_text(content)
    if not (board := BOARD.search(text)):
        raise tape.damaged(_("it has no line 'Board:'"))
    pairs = (line.partition(":") for line in text[: board.start()].splitlines())
    fields = {key.strip().lower(): value.strip() for key, _colon, value in pairs}
    width, height = _number(fields, "Width"), _number(fields, "Height")
    rows = [row.strip() for row in text[board.end() :].split("\n", height)[:height]]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise tape.damaged(_("its board is not the size that it states"))
    mined = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"]
    if text.count("\n") > tape.MOST_INPUTS:
        tape.check_count(len(ANY_EVENT.findall(text)))
    inputs = tape.limited(
        Input(
            round(float(found[1]) * 1000), Kind(found[2]), int(found[3] or -1), int(found[4] or -1)
        )
        for found in EVENT.finditer(text, board.end())
    )
    return Tape(
        fields.get("program", "RAWVF"),
        fields.get("player", ""),
        width,
        height,
        mined,
        inputs,
        fields.get("marks", "").lower() == "on",
        _number({"squaresize": "16"} | fields, "SquareSize"),
        MODES.get(fields.get("mode", "").lower(), tape.STANDARD),
        tape.date_in(fields.get("timestamp", "")),
        may_be_cut=not (ENDING.search(text[-200:]) or _lasts(inputs, fields.get("time", ""))),
    )


def _lasts(inputs: list[Input], stated: str) -> bool:
    """Whether the events go on for as long as the file says that the game did."""
    is_a_time = re.fullmatch(r"\d{1,6}(\.\d+)?", stated)
    return bool(inputs and is_a_time) and inputs[-1].ms >= 1000 * float(stated) - 10


def _number(fields: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", value := fields.get(key.lower(), "")):
        raise tape.damaged(_("its {field} is missing, or is no number").format(field=key))
    return int(value)
