"""Reads RAWVF, the text format that other programs' replays are converted to."""

import re

from game.core.words import _
from game.formats.files import decode_text
from game.mines.formats import mouse_log
from game.mines.formats.mouse_log import Input, InputKind, MouseLog

BOARD = re.compile(r"^[ \t]*board:[ \t\r]*\n", re.IGNORECASE | re.MULTILINE)
MODES = {"upk": mouse_log.SEEN_BEFORE, "cheat": mouse_log.CHEAT}
EVENT = re.compile(
    r"^[ \t]*(-?\d{1,6}(?:\.\d{1,6})?) +(mv|[lrm][cr]|sc|mt)\b"
    r"(?:[ \d-]{0,24}\((-?\d{1,6}) +(-?\d{1,6})\))?",
    re.MULTILINE | re.ASCII,
)
ANY_EVENT = re.compile(r"\d (?=mv|[lrm][cr]|sc|mt)", re.ASCII)
"""A looser pattern than `EVENT`, for counting the events quickly."""
ENDING = re.compile(r"\d +(won|lost|boom|blast|nonstandard|abandoned)\b")


def read(content: bytes) -> MouseLog:
    text = decode_text(content)
    if not (board := BOARD.search(text)):
        raise mouse_log.damaged(_("it has no line 'Board:'"))
    pairs = (line.partition(":") for line in text[: board.start()].splitlines())
    fields = {key.strip().lower(): value.strip() for key, _colon, value in pairs}
    width, height = _number(fields, "Width"), _number(fields, "Height")
    rows = [row.strip() for row in text[board.end() :].split("\n", height)[:height]]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise mouse_log.damaged(_("its board is not the size that it states"))
    mined = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"]
    if text.count("\n") > mouse_log.MOST_INPUTS:
        mouse_log.check_count(len(ANY_EVENT.findall(text)))
    inputs = mouse_log.limited(
        Input(
            round(float(found[1]) * 1000),
            InputKind(found[2]),
            int(found[3] or -1),
            int(found[4] or -1),
        )
        for found in EVENT.finditer(text, board.end())
    )
    return MouseLog(
        fields.get("program", "RAWVF"),
        fields.get("player", ""),
        width,
        height,
        mined,
        inputs,
        fields.get("marks", "").lower() == "on",
        _number({"squaresize": "16"} | fields, "SquareSize"),
        MODES.get(fields.get("mode", "").lower(), mouse_log.STANDARD),
        mouse_log.date_in(fields.get("timestamp", "")),
        may_be_cut=not (ENDING.search(text[-200:]) or _lasts(inputs, fields.get("time", ""))),
    )


def _lasts(inputs: list[Input], stated: str) -> bool:
    """Whether the events go on for as long as the file says that the game did."""
    is_a_time = re.fullmatch(r"\d{1,6}(\.\d+)?", stated)
    return bool(inputs and is_a_time) and inputs[-1].ms >= 1000 * float(stated) - 10


def _number(fields: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", value := fields.get(key.lower(), "")):
        raise mouse_log.damaged(_("its {field} is missing, or is no number").format(field=key))
    return int(value)
