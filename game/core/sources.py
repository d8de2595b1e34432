"""Whatever a player may hand to `open` or `analyze`: a file or a code."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import asdict, replace

from game.core import replay_file, share_code
from game.core.deal import Deal, choose
from game.core.errors import GridcadeError
from game.core.files import decode_text, read_bytes
from game.core.layout import Layout
from game.core.options import Setup
from game.core.recording import Recording, describes
from game.core.spec import AnySpec
from game.core.text_board import Study, TextBoard
from game.core.words import _, one_line


@dataclass(frozen=True)
class Recipe:
    """A board that has yet to be generated."""

    spec: AnySpec
    setup: Setup


@dataclass(frozen=True)
class Replay:
    recording: Recording
    number: int | None


@dataclass(frozen=True)
class Exercise:
    spec: AnySpec
    study: Study


Playable = Recipe | Deal | Replay
Source = Playable | Exercise


def read(games: Mapping[str, AnySpec], argument: str) -> Source:
    """A file of that name if there is one, and otherwise a code."""
    if not os.path.lexists(argument) and (source := from_code(games, argument)):
        return source
    return from_bytes(games, read_bytes(Path(argument)), argument)


def playable(source: Source) -> Playable:
    if isinstance(source, Exercise):
        raise GridcadeError(_("a position can be analysed, but not played"))
    if isinstance(source, Deal):
        source.spec.check_playable(source.layout)
    return source


def from_code(games: Mapping[str, AnySpec], text: str) -> Recipe | Deal | None:
    """A share code of ours, or another program's."""
    if share_code.game_of(games, text):
        return Recipe(*share_code.decode(games, text))
    return _other(games, text.encode(errors="replace"), "")


def from_bytes(games: Mapping[str, AnySpec], content: bytes, file_name: str) -> Source:
    if dealt := _other(games, content, file_name):
        return dealt
    text = decode_text(content)
    if not text.strip():
        raise GridcadeError(_("it is empty"))
    if text.lstrip().startswith("{"):
        return Replay(*replay_file.read(games, text.encode(errors="replace")))
    if "\0" in text:
        raise GridcadeError(_("not a board, a share code or a replay"))
    if "\n" not in text.strip() and (source := from_code(games, text)):
        return source
    board = TextBoard(text)
    spec = _game_of(games, board)
    assert spec.reader
    try:
        found = spec.reader.text(board)
    except ValueError as error:  # A layout's own check.
        raise GridcadeError(str(error)) from error
    return (
        Exercise(spec, found)
        if isinstance(found, Study)
        else _deal(spec, found, file_name, board.name)
    )


def _other(games: Mapping[str, AnySpec], content: bytes, file_name: str) -> Deal | None:
    for spec in games.values():
        try:
            if spec.reader and (layout := spec.reader.other(content, file_name)):
                return _deal(spec, layout, file_name)
        except ValueError as error:
            raise GridcadeError(str(error)) from error
    return None


def _game_of(games: Mapping[str, AnySpec], board: TextBoard) -> AnySpec:
    readers = {spec: spec.reader for spec in games.values() if spec.reader}
    if line := board.field("game"):
        for spec in readers:
            if line.text.lower() in (spec.name, spec.title.lower()):
                return spec
        raise line.error(_("no game is called {name!r}").format(name=line.text[:80]))
    spec = max(readers, key=lambda spec: readers[spec].likeness(board))
    if not readers[spec].likeness(board):
        raise GridcadeError(_("not a board, a share code or a replay"))
    return spec


def _deal(spec: AnySpec, layout: Layout, file_name: str, name: str = "") -> Deal:
    """With a setup that agrees with the board wherever both have a say, but has no seed."""
    usual = choose(spec)
    shared = asdict(layout).keys() & asdict(usual).keys() - {"seed"}
    values = {field: getattr(layout, field) for field in shared}
    setup = replace(
        usual, **{field: v for field, v in values.items() if describes(v, getattr(usual, field))}
    )
    return Deal(spec, setup, layout, name=name or one_line(Path(file_name).stem)[:80])
