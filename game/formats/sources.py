"""Recognising and reading the files and codes that a player gives to `open` or `analyze`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import asdict

from components.common import Result
from game.core.draft import Draft
from game.core.editing import text_of
from game.core.errors import GridcadeError, cut_short
from game.core.jobs import Job, complete, part
from game.core.layout import Layout
from game.core.options import Setup
from game.core.showing import Demo
from game.core.spec import AnySpec
from game.core.text.board import Study, TextBoard
from game.core.values import replace
from game.core.words import _, in_a_row, one_line
from game.formats import foreign, level_code, picture, replay_file, share_code
from game.formats.files import UNICODE, decode_text, encoding_of, read_bytes
from game.runtime.deal import Deal, choose, deal
from game.runtime.playback import replay_to_end
from game.runtime.recording import Recording, are_comparable
from game.runtime.simulation import Simulation


@dataclass(frozen=True)
class Recipe:
    """A board that has yet to be generated."""

    spec: AnySpec
    setup: Setup


@dataclass(frozen=True)
class Replay:
    recording: Recording
    number: int | None

    @property
    def program(self) -> str:
        return foreign.program_of(self.recording.deal.tag) or foreign.OURS


@dataclass(frozen=True)
class Exercise:
    spec: AnySpec
    study: Study
    notes: tuple[str, ...] = ()


Playable = Recipe | Deal | Replay
Source = Playable | Exercise


def read(games: Mapping[str, AnySpec], argument: str) -> Source:
    """Read the file that `argument` names if there is one, and otherwise read it as a code."""
    return complete(read_job(games, argument))


def read_job(games: Mapping[str, AnySpec], argument: str) -> Job[Source]:
    if not os.path.lexists(argument) and (source := from_code(games, argument)):
        return source
    return (yield from from_bytes_job(games, read_bytes(Path(argument)), argument))


def read_playable_job(games: Mapping[str, AnySpec], argument: str) -> Job[Playable]:
    """Read a file or a code, and check that it can be played."""
    source = yield from part(read_job(games, argument), 0, 0.8)
    return (yield from part(playable_job(source), 0.8, 1))


def playable(source: Source) -> Playable:
    return complete(playable_job(source))


def playable_job(source: Source) -> Job[Playable]:
    """Return the source if it can be played, and otherwise raise `GridcadeError`."""
    if isinstance(source, Exercise):
        raise GridcadeError(_("a position can be analysed, but not played"))
    if not isinstance(source, Deal):
        return source
    try:
        if source.spec.files.checking:
            yield from source.spec.files.checking(source.layout)
    except GridcadeError as error:
        raise _with_notes(error, source.notes) from error
    return source


def _with_notes(error: GridcadeError, notes: Sequence[str]) -> GridcadeError:
    """Add to an error the assumptions made in reading, since one of them may be the real cause."""
    return GridcadeError(in_a_row(f"{error}{_('.')}", *notes) if notes else str(error))


def from_code(games: Mapping[str, AnySpec], text: str) -> Recipe | Deal | None:
    """Read a share code, alone or in a message, or another program's code. None if neither."""
    if share_code.game_of(games, code := share_code.found_in(games, text) or text):
        return _decoded(games, code)
    return _foreign_board(games, text.encode(errors="replace"), "")


def _decoded(games: Mapping[str, AnySpec], code: str) -> Recipe | Deal:
    spec, payload = share_code.payload_of(games, code)
    if payload[:2] == bytes([share_code.DRAWN, level_code.AS_TEXT]):
        return complete(_from_text(spec, level_code.text_in(payload)))
    if payload[0] == share_code.DRAWN:
        return complete(from_draft(spec, level_code.decode(spec, payload)))
    return Recipe(*share_code.decode(games, code))


def from_draft(spec: AnySpec, draft: Draft) -> Job[Deal]:
    """Make a deal from a draft by way of its text, so that it matches what its file would give."""
    assert spec.editing
    return _from_text(spec, text_of(spec.name, spec.editing, draft))


def _from_text(spec: AnySpec, text: str) -> Job[Deal]:
    found = yield from _text_board({spec.name: spec}, text, "", [])
    if not isinstance(found, Deal):
        raise _unknown()
    return found


def from_bytes(games: Mapping[str, AnySpec], content: bytes, file_name: str) -> Source:
    return complete(from_bytes_job(games, content, file_name))


def from_bytes_job(games: Mapping[str, AnySpec], content: bytes, file_name: str) -> Job[Source]:
    if content.startswith(picture.SIGNATURE):
        text, notes = yield from part(picture.text_of(content), 0, 0.3)
        return (yield from part(_text_board(games, text, file_name, notes), 0.3, 1))
    if replay := (yield from _foreign_replay(games, content, file_name)):
        return replay
    if dealt := _foreign_board(games, content, file_name):
        return dealt
    text = decode_text(content)
    text = picture.text_in_svg(text) or text
    if not text.strip():
        raise GridcadeError(_("it is empty"))
    if replay_file.looks_like_one(content):
        return Replay(*replay_file.read(games, text.encode(errors="replace")))
    if "\0" in text:
        raise _unknown()
    if "\n" not in text.strip() and (source := from_code(games, text)):
        return source
    try:
        return (yield from _text_board(games, text, file_name, _encoding_notes(content)))
    except GridcadeError as error:
        if code := share_code.found_in(games, text):  # The text is a message that holds a code.
            return _decoded(games, code)
        raise _with_notes(error, _encoding_notes(content)) from error


def _encoding_notes(content: bytes) -> list[str]:
    encoding, guess = encoding_of(content), _("It is not UTF-8, and was read as {name}.")
    return [] if encoding.lower() in UNICODE else [guess.format(name=encoding)]


def _text_board(
    games: Mapping[str, AnySpec], text: str, file_name: str, notes: list[str]
) -> Job[Deal | Exercise]:
    board = TextBoard(text)
    yield 0
    spec = yield from _game_of(games, board)
    assert spec.files.reader
    with _layout_checks():
        found = yield from spec.files.reader.read(board)
    name, author, hint = board.name, board.words("author"), board.words("hint")
    said = (*notes, *board.notes(found.width, found.height))
    if isinstance(found, Study):
        return Exercise(spec, found, said)
    return replace(_deal(spec, found, file_name, name, said), author=author, hint=hint)


@contextmanager
def _layout_checks() -> Iterator[None]:
    """Turn the `ValueError` that a layout raises for an invalid board into `GridcadeError`."""
    try:
        yield
    except ValueError as error:
        raise GridcadeError(str(error)) from error


def _unknown() -> GridcadeError:
    return GridcadeError(_("not a board, a share code or a replay that Gridcade can read"))


def _foreign_replay(
    games: Mapping[str, AnySpec], content: bytes, file_name: str
) -> Job[Replay | None]:
    """Read another program's replay. Ours may have any ending, so they are ruled out first."""
    if not content or replay_file.looks_like_one(content[:4096]):
        return None
    for spec in games.values():
        with _layout_checks():
            found = spec.replays.read(content, file_name)
        if found:
            setup = replace(_deal(spec, found.layout, file_name).setup, **found.options)
            name = "" if found.program == foreign.OURS else found.player
            dealt = Deal(spec, setup, found.layout, True, name, foreign.TAG + found.program)
            recording = found.recording(dealt)
            replay_file.check_limits(recording, len(content))
            if found.may_be_cut:
                with closing((yield from replay_to_end(recording)).simulation) as simulation:
                    if simulation.result is Result.PLAYING:
                        raise cut_short()
            return Replay(recording, None)
    return None


def _foreign_board(games: Mapping[str, AnySpec], content: bytes, file_name: str) -> Deal | None:
    for spec in games.values():
        with _layout_checks():
            if spec.files.reader and (layout := spec.files.reader.other(content, file_name)):
                return _deal(spec, layout, file_name)
    return None


def _game_of(games: Mapping[str, AnySpec], board: TextBoard) -> Job[AnySpec]:
    readers = {spec: spec.files.reader for spec in games.values() if spec.files.reader}
    if line := board.field("game"):
        for spec in readers:
            if line.text.lower() in (spec.name, spec.title.lower()):
                return spec
        raise line.error(_("no game is called {name!r}").format(name=line.text[:80]))
    sureness = {}
    for spec, reader in readers.items():
        sureness[spec] = reader.likeness(board)
        yield 0
    spec = max(sureness, key=sureness.__getitem__)
    # Any text may have a line or two of dots, stars or hashes.
    if not sureness[spec] or (sureness[spec] < 3 and board.is_prose(sureness[spec])):
        raise _unknown()
    return spec


def _deal(
    spec: AnySpec, layout: Layout, file_name: str, name: str = "", notes: tuple[str, ...] = ()
) -> Deal:
    """A deal for a layout, with a seedless setup that matches it in every field that they share."""
    usual = choose(spec)
    shared = asdict(layout).keys() & asdict(usual).keys() - {"seed"}
    values = {field: getattr(layout, field) for field in shared}
    setup = replace(
        usual,
        **{field: v for field, v in values.items() if are_comparable(v, getattr(usual, field))},
    )
    return Deal(spec, setup, layout, name=name or one_line(Path(file_name).stem)[:80], notes=notes)


def play_demo(spec: AnySpec, demo: Demo | None = None) -> Simulation:
    """Play a demo a little way, for its picture. By default it is the one on the game's card."""
    demo = demo or spec.demo
    if demo.text:
        dealt = from_bytes({spec.name: spec}, demo.text.encode(), "")
        assert isinstance(dealt, Deal)
    else:
        dealt = complete(deal(spec, choose(spec, **demo.options)))
    simulation = complete(Simulation.spawn(dealt))
    for command in demo.commands:
        simulation.send(command)
        simulation.run(demo.ticks)
    return simulation
