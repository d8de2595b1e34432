"""A recording: a board, and each command with its tick. It serves as save, replay and ghost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict

from components.commands import Assist, Configure, Entry, Sync
from game.core.errors import GridcadeError, TooNewError, newer
from game.core.options import Choice, Setup
from game.core.spec import AnySpec
from game.core.values import decode, replace
from game.core.words import _, one_line
from game.runtime.deal import Deal, size_options
from game.runtime.track import Track

Count = Annotated[int, Meta(ge=0, le=2**40)]
Short = Annotated[str, Meta(max_length=200)]


@dataclass(frozen=True)
class Recording:
    deal: Deal
    entries: Sequence[Entry]
    ticks: int
    ms: int
    """The play clock at the end of the recording."""
    track: Track = field(default_factory=Track)
    player: str = field(default="", compare=False)
    """The player's name, if it is known."""
    ended: str = field(default="", compare=False)
    """When the game ended, in ISO 8601, if that is known."""


class _StoredDeal(Struct, omit_defaults=True):
    game: Short
    rules: int
    setup: Raw
    board: Raw
    fresh: bool = False
    name: Short = ""
    tag: Short = ""
    author: Short = ""
    hint: Short = ""


def encode_deal(deal: Deal) -> bytes:
    setup, board = (Raw(msgspec.json.encode(part)) for part in (deal.setup, deal.layout))
    return msgspec.json.encode(
        _StoredDeal(
            deal.spec.name,
            deal.rules,
            setup,
            board,
            deal.fresh,
            deal.name,
            deal.tag,
            deal.author,
            deal.hint,
        )
    )


def decode_deal(games: Mapping[str, AnySpec], content: bytes) -> Deal:
    stored = decode(content, _StoredDeal)
    if (spec := games.get(stored.game)) is None:
        raise TooNewError(_("no game is called {name!r}").format(name=stored.game))
    if not 1 <= stored.rules <= spec.rules_version:
        raise newer()
    setup, layout = decode(stored.setup, spec.types[0]), decode(stored.board, spec.types[1])
    _check(spec, setup, asdict(layout))
    dealt = Deal(spec, setup, layout, stored.fresh, stored.name, stored.tag, stored.rules)
    return replace(dealt, author=one_line(stored.author), hint=one_line(stored.hint))


def _check(spec: AnySpec, setup: Setup, board: Mapping[str, Any]) -> None:
    """Raise an error unless the setup is one that could have given this board."""
    for name, value in asdict(setup).items():
        if (
            value is not None
            and name in board
            and are_comparable(board[name], value)
            and board[name] != value
        ):
            raise GridcadeError(_("damaged: its setup and its board differ"))
    for option in (*size_options(spec), *spec.options):
        if isinstance(option, Choice) or option.name not in board:
            option.check(getattr(setup, option.name))


def are_comparable(in_layout: object, in_setup: object) -> bool:
    """Whether two fields with one name are comparable: a setup may count what a layout lists."""
    return in_setup is None or type(in_layout) is type(in_setup)


def encode_entries(entries: Sequence[Entry]) -> bytes:
    return msgspec.json.encode(entries)


def decode_entries(spec: AnySpec, content: bytes | Raw) -> list[Entry]:
    return [Entry(*fields) for fields in decode(content, _entries_type(spec))]


@cache
def _entries_type(spec: AnySpec) -> Any:
    command = reduce(or_, (*spec.commands, Sync, Assist, Configure))
    return list[tuple[Count, Count, command, Count]]  # type: ignore[valid-type]
