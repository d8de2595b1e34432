"""A recording as a file that can be passed round. docs/formats.md describes it."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from itertools import pairwise

import msgspec
from msgspec import Raw, Struct

from components.common import TICKS_PER_SECOND
from game.core.errors import GridcadeError, about, newer
from game.core.options import Setup
from game.core.spec import AnySpec
from game.core.values import decode
from game.core.words import _, one_line
from game.formats import foreign
from game.formats.files import MAX_FILE_BYTES, over_limit
from game.runtime import recording
from game.runtime.recording import Count, Recording, Short
from game.runtime.track import Track

FORMAT = "gridcade replay"
VERSION = 1
_NOT_ITS_LETTERS = bytes([*range(33), *range(128, 256)])
MAX_COMMANDS = 400_000
MAX_COMMANDS_PER_TICK = 2_000
MAX_MOVING_HOURS = 6
"""The longest replay of a real-time game that makes one move a tick. A slower game may last longer
in proportion, since it is the moves that cost work."""


class _Envelope(Struct, omit_defaults=True):
    format: Short
    version: int
    check: Short = ""
    recording: Raw = Raw(b"null")
    id: Count | None = None
    ended: Short = ""
    player: Short = ""


class _Body(Struct, omit_defaults=True):
    deal: Raw
    ticks: Count
    ms: Count
    commands: Raw
    pointer: bytes = b""


class _JustSetup(Struct):
    setup: Raw


def encode(played: Recording, number: int | None = None) -> bytes:
    """A recording as a replay file. `number` is the game's id in the history it comes from."""
    deal, commands = recording.encode_deal(played.deal), recording.encode_entries(played.entries)
    pointer = played.track.encode() if played.track else b""
    body = msgspec.json.encode(_Body(Raw(deal), played.ticks, played.ms, Raw(commands), pointer))
    envelope = _Envelope(
        FORMAT, VERSION, _digest(body), Raw(body), number, played.ended, played.player
    )
    return msgspec.json.encode(envelope) + b"\n"


def looks_like_one(content: bytes) -> bool:
    """Whether content looks like our replay, in any Unicode form, even cut short or reordered."""
    text = content.translate(None, _NOT_ITS_LETTERS)
    named = FORMAT.replace(" ", "").encode() in text or b'"recording"' in text
    return text.startswith(b"{") and (named or b'{"format"'.startswith(text[:9]))


def load(games: Mapping[str, AnySpec], content: bytes) -> tuple[Recording, int | None]:
    """Read a replay that Gridcade has kept itself, which may be of any length."""
    envelope = decode(content, _Envelope)
    if envelope.format != FORMAT:
        raise GridcadeError(_("not a Gridcade replay"))
    if envelope.version > VERSION:
        raise newer()
    if envelope.version < 1 or envelope.check != _digest(bytes(envelope.recording)):
        raise GridcadeError(_("edited or damaged: its checksum does not match"))
    body = decode(envelope.recording, _Body)
    deal = recording.decode_deal(games, body.deal)
    entries = recording.decode_entries(deal.spec, body.commands)
    times = [(entry.tick, entry.ms) for entry in entries] + [(body.ticks, body.ms)]
    if any(tick > then or ms > later for (tick, ms), (then, later) in pairwise(times)):
        raise GridcadeError(_("damaged: its commands are out of order"))
    track = Track.decode(body.pointer) if body.pointer else Track()
    player = one_line(envelope.player or foreign.player_of(deal))
    ended = envelope.ended * _is_a_date(envelope.ended)
    return Recording(deal, entries, body.ticks, body.ms, track, player, ended), envelope.id


def _is_a_date(text: str) -> bool:
    with suppress(ValueError):
        return 1970 < datetime.fromisoformat(text).year < 3000
    return False


def read(games: Mapping[str, AnySpec], content: bytes) -> tuple[Recording, int | None]:
    """Read an untrusted replay, within limits on its size and length."""
    # Counted before anything is built. A command takes at most six commas, and a mine one.
    if content.count(b",") > 6 * MAX_COMMANDS + 600_000:
        raise too_many()
    played, number = load(games, content)
    check_limits(played, len(content))
    return played, number


def setup_in(spec: AnySpec, content: bytes) -> Setup:
    """A replay's setup, without the cost of reading its board and its commands."""
    deal = decode(decode(content, _Envelope).recording, _Body).deal
    setup: Setup = decode(decode(deal, _JustSetup).setup, spec.types[0])
    return setup


def check_limits(played: Recording, size: int) -> None:
    """Refuse a replay over the limits for reading, and so for export. `size` is in bytes."""
    busiest = max(Counter(entry.tick for entry in played.entries).values(), default=0)
    if len(played.entries) > MAX_COMMANDS:
        raise too_many()
    if size > MAX_FILE_BYTES:
        raise over_limit(MAX_FILE_BYTES)
    if busiest > MAX_COMMANDS_PER_TICK:
        raise GridcadeError(_("damaged: too many commands in one tick"))
    spec = played.deal.spec
    hours = MAX_MOVING_HOURS * TICKS_PER_SECOND / spec.speed.top(played.deal.layout)
    if spec.speed.realtime and played.ticks > hours * 3600 * TICKS_PER_SECOND:
        message = _("too long: a replay of this game may last {count} hours")
        raise GridcadeError(message.format(count=int(hours)))


def too_many(most: int = MAX_COMMANDS) -> GridcadeError:
    message = _("too long: a replay may hold {count} commands")
    return GridcadeError(message.format(count=f"{most:,}"))


def _digest(body: bytes) -> str:
    """A checksum that ignores white space, so an editor or mail program may reflow the file."""
    return hashlib.sha256(body.translate(None, b" \t\r\n")).hexdigest()[:32]


ENDING = ".replay"
"""The file ending that the window gives our replays. They are read whatever their ending."""


def exported(recording: Recording, ending: str, number: int | None = None) -> bytes:
    """A replay in the format for `ending`. Raises `GridcadeError` if that cannot hold the game."""
    if write := recording.deal.spec.replays.writers.get(ending):
        return write(recording)
    content = encode(recording, number)
    with about(_("it could not be opened again")):
        check_limits(recording, len(content))
    return content
