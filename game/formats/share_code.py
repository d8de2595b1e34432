"""A generated board as a short code. docs/formats.md describes it."""

import base64
import binascii
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec.structs import fields

from game.core.errors import GridcadeError, OptionError, newer
from game.core.options import CELLS, Choice, Option, Outline, Setup, Several, Spot, Switch, Text
from game.core.spec import AnySpec
from game.core.words import _, one_line
from game.runtime.deal import choose

# Crockford's base 32, which has no letter that can be taken for a digit.
_STANDARD, _OURS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_WRITE = str.maketrans(_STANDARD, _OURS)
_READ = str.maketrans(_OURS + "OILU", _STANDARD + "ABB?")
LONGEST = 10_000
LONGEST_MESSAGE, MOST_TRIED = 20_000, 60
"""Limits on searching a message for a code: characters read, and starts and ends tried."""
_END_OF_A_WORD = re.compile(
    r"[a-z\d](?![a-z\d]|[-\u2010-\u2015]\s*[a-z\d])", re.ASCII | re.IGNORECASE
)
DRAWN = 127
"""Takes the place of the generator's version, to mark a code that holds the board itself."""
_OPENING, _CLOSING = "([{<«「『【《*_", ".,;:!?)]}>»。、」』】》*_~"


def encode(spec: AnySpec, setup: Setup) -> str | None:
    """The share code for a setup. None for a board with no seed, or too intricate an outline."""
    if setup.seed is None:
        return None
    numbers = [spec.generator_version, setup.width, setup.height, setup.seed]
    numbers += [
        _number(option, getattr(setup, option.name), setup.width) for option in spec.options
    ]
    for option in reversed(spec.options):  # So that an option added later changes no old code.
        if getattr(setup, option.name) != _defaults(spec)[option.name]:
            break
        numbers.pop()
    code = encode_payload(spec, b"".join(map(_varint, numbers)))
    return code if len(code) <= LONGEST else None


def encode_payload(spec: AnySpec, payload: bytes) -> str:
    text = _letters(payload + _check(spec, payload))
    return "-".join([spec.name.upper(), *re.findall(".{1,5}", text)])


def game_of(games: Mapping[str, AnySpec], code: str) -> AnySpec | None:
    """The game whose name a text starts with, if the text could be a code at all."""
    text = _tidy(code)
    if len(text) > LONGEST or not (text.isascii() and text.isalnum()):
        return None
    return next((spec for name, spec in games.items() if text.startswith(name.upper())), None)


def _mistyped() -> GridcadeError:
    return GridcadeError(_("a character of the code is wrong or missing"))


def payload_of(games: Mapping[str, AnySpec], code: str) -> tuple[AnySpec, bytes]:
    if (spec := game_of(games, code)) is None:
        starts = ", ".join(name.upper() for name in games)
        raise GridcadeError(_("not a share code: one starts with {names}").format(names=starts))
    text = _tidy(code)[len(spec.name) :].translate(_READ)
    try:
        content = base64.b32decode(text + "=" * (-len(text) % 8))
    except binascii.Error:
        raise _mistyped() from None
    if content[-2:] != _check(spec, content[:-2]) or len(content) < 6:
        raise _mistyped()
    return spec, content[:-2]


def decode(games: Mapping[str, AnySpec], code: str) -> tuple[AnySpec, Setup]:
    spec, payload = payload_of(games, code)
    if len(numbers := list(_varints(payload))) < 4:
        raise _mistyped()
    version, width, height, seed, *rest = numbers
    if version > spec.generator_version or len(rest) > len(spec.options):
        raise newer()
    values = {o.name: _value(o, n, width) for o, n in zip(spec.options, rest, strict=False)}
    try:
        return spec, choose(spec, None, width=width, height=height, seed=seed, **values)
    except OptionError as error:
        raise GridcadeError(str(error)) from error


def _defaults(spec: AnySpec) -> dict[str, Any]:
    return {field.name: field.default for field in fields(spec.types[0])}


def _tidy(code: str) -> str:
    """A code without the spaces, dashes, quotes and punctuation that it picks up in a message."""
    text = unicodedata.normalize("NFKC", code[: 4 * LONGEST])
    text = re.sub(r"""[\s\-‐-―−"'`“”‘’\u200b\ufeff]""", "", text).upper()  # noqa: RUF001
    return text.lstrip(_OPENING).rstrip(_CLOSING)


def _letters(content: bytes) -> str:
    return base64.b32encode(content).decode().rstrip("=").translate(_WRITE)


def _check(spec: AnySpec, payload: bytes) -> bytes:
    return binascii.crc_hqx(spec.name.encode() + payload, 0).to_bytes(2)


def _number(option: Option, value: Any, width: int) -> int:
    if isinstance(option, Choice):
        return option.values.index(value)
    if isinstance(option, Several):
        return sum(1 << option.values.index(name) for name in value)
    if isinstance(option, Spot):
        return 0 if value is None else int(1 + value[1] * width + value[0])
    if isinstance(option, Outline) and value.startswith(CELLS):
        return int.from_bytes(b"\1" + base64.urlsafe_b64decode(value.removeprefix(CELLS)))
    if isinstance(option, Outline):
        return ("", *option.values).index(value)
    return int.from_bytes(value.encode()) if isinstance(option, Text) else int(value)


def _value(option: Option, number: int, width: int) -> Any:
    if isinstance(option, Choice):
        if number >= len(option.values):
            raise newer()
        return option.values[number]
    if isinstance(option, Several):
        if number >> len(option.values):
            raise newer()
        return tuple(name for bit, name in enumerate(option.values) if number >> bit & 1)
    if isinstance(option, Spot):
        return divmod(number - 1, max(1, width))[::-1] if number else None
    content = number.to_bytes(-(-number.bit_length() // 8))
    if isinstance(option, Outline) and len(content) > 1:
        return CELLS + base64.urlsafe_b64encode(content[1:]).decode()
    if isinstance(option, Outline):
        if number > len(option.values):
            raise newer()
        return ("", *option.values)[number]
    if isinstance(option, Text):
        return one_line(content.decode(errors="replace"))
    return bool(number) if isinstance(option, Switch) else number


def _varint(number: int) -> bytes:
    """Seven bits a byte, lowest first; the top bit says that more follow."""
    *lower, top = (number >> shift & 127 for shift in range(0, max(1, number.bit_length()), 7))
    return bytes([*(seven | 128 for seven in lower), top])


def _varints(content: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in content:
        number, shift = number | (byte & 127) << shift, shift + 7
        if byte < 128:
            yield number
            number = shift = 0


def found_in(games: Mapping[str, AnySpec], message: str) -> str | None:
    """The first whole code in a message. It may run over several lines."""
    if is_sound(games, message):
        return message
    names = "|".join(map(re.escape, games))
    text = unicodedata.normalize("NFKC", message[:LONGEST_MESSAGE])
    for name in islice(re.finditer(names, text, re.IGNORECASE), MOST_TRIED):
        rest = text[name.start() : name.start() + 4 * LONGEST]
        for end in islice(_END_OF_A_WORD.finditer(rest), MOST_TRIED):
            if is_sound(games, rest[: end.end()]):
                return rest[: end.end()]
    return None


def is_sound(games: Mapping[str, AnySpec], text: str) -> bool:
    """Whether a text is a share code with a correct checksum."""
    with suppress(GridcadeError):
        return bool(payload_of(games, text))
    return False
