"""Whatever a player may hand to `open` or `analyze`: a file or a code."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.core import replay_file, share_code
from game.core.errors import GridcadeError
from game.core.files import decode_text, read_bytes
from game.core.options import Setup
from game.core.recording import Recording
from game.core.spec import AnySpec
from game.core.words import _


@dataclass(frozen=True)
class Recipe:
    """A board that has yet to be generated."""

    spec: AnySpec
    setup: Setup


@dataclass(frozen=True)
class Replay:
    recording: Recording
    number: int | None


Source = Recipe | Replay


def read(games: Mapping[str, AnySpec], argument: str) -> Source:
    """A file of that name if there is one, and otherwise a code."""
    if not os.path.lexists(argument) and share_code.game_of(games, argument):
        return from_text(games, argument)
    return from_bytes(games, read_bytes(Path(argument)), argument)


def from_bytes(games: Mapping[str, AnySpec], content: bytes, name: str) -> Source:
    return from_text(games, decode_text(content))


def from_text(games: Mapping[str, AnySpec], text: str) -> Source:
    if not text.strip():
        raise GridcadeError(_("it is empty"))
    if text.lstrip().startswith("{"):
        return Replay(*replay_file.read(games, text.encode(errors="replace")))
    return Recipe(*share_code.decode(games, text))
