"""Copying and decoding plain values: frozen dataclasses and msgspec Structs alike."""

import dataclasses
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Raw, Struct

from game.core.errors import GridcadeError, cut_short, newer
from game.core.words import _

T = TypeVar("T")


def replace(value: T, /, **changes: Any) -> T:
    """A copy with some fields changed. Each library's own `replace` takes only its own classes."""
    if isinstance(value, Struct):
        return cast(T, msgspec.structs.replace(value, **changes))  # noqa: TID251
    return cast(T, dataclasses.replace(cast(Any, value), **changes))  # noqa: TID251


def decode(content: bytes | Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise cut_short() from error
        raise GridcadeError(_("damaged: {cause}").format(cause=str(error)[:200])) from error


class Versioned(Struct):
    version: int


def decode_up_to(newest: int, content: bytes, kind: type[T]) -> T:
    """As `decode`, but refuse a later version first, since its other fields may have changed."""
    if decode(content, Versioned).version > newest:
        raise newer()
    return cast(T, decode(content, kind))
