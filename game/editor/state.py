"""The editor's board, with its undo history and findings; and reading and rewriting its file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import product
from math import dist
from pathlib import Path

from msgspec import Struct

from components.grid import Cell
from components.grids import SQUARE
from game.core.draft import LARGEST, Draft
from game.core.editing import Finding, text_of
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task, complete
from game.core.spec import AnySpec
from game.core.text.board import TextBoard
from game.core.words import _, as_sentence
from game.formats import sources
from game.formats.files import decode_text, read_bytes
from game.formats.level_code import is_editable
from game.runtime.deal import Deal, deal

MOST_STEPS = 1000


class Origin(Struct, frozen=True):
    """The board or file that the editor starts from."""

    deal: Deal | None = None
    path: Path | None = None
    """The text file that the board came from, to save it back to."""
    content: bytes = b""


def origin_of(games: Mapping[str, AnySpec], argument: str) -> Job[Origin]:
    """Open a file or a code for editing. Raises `GridcadeError` unless it can be edited."""
    path = Path(argument).absolute()
    content = read_bytes(path) if os.path.lexists(path) else b""
    found = yield from (
        sources.from_bytes_job(games, content, argument)
        if content
        else sources.read_job(games, argument)
    )
    if isinstance(found, sources.Recipe):
        return Origin((yield from deal(found.spec, found.setup)))
    if not isinstance(found, Deal):
        raise GridcadeError(_("only a board can be edited"))
    is_text = bool(content) and path.suffix.lower() in ("", ".txt")
    origin = Origin(found, path, content) if is_text else Origin(found)
    draft_of(found, origin.content)
    return origin


def draft_of(deal: Deal, content: bytes = b"") -> Draft:
    """Convert a deal to a draft. `content` is the content of its file, if it has one."""
    editing = deal.spec.editing
    if not editing:
        raise GridcadeError(_("this game has no editor"))
    if deal.layout.geometry.name != SQUARE:
        raise GridcadeError(_("the editor takes only boards of squares"))
    if not is_editable(deal):
        raise GridcadeError(
            _("the editor takes sides of up to {count} cells").format(count=LARGEST)
        )
    draft = editing.draft_of(deal.layout).with_fields(**deal.words)
    if content and editing.as_drawn:
        board = TextBoard(decode_text(content))
        if board.has("game") and len(cells := editing.as_drawn(board)) == len(draft.cells):
            return Draft(draft.width, draft.height, cells, draft.walls, draft.fields)
    return draft


def read_draft(spec: AnySpec, content: bytes, file_name: str) -> Draft:
    """Read a file as a draft. Raises `GridcadeError` unless it is a board of this game."""
    found = sources.from_bytes({spec.name: spec}, content, file_name)
    if not isinstance(found, Deal):
        raise GridcadeError(_("it is no board of this game"))
    return draft_of(found, content)


def written_over(spec: AnySpec, draft: Draft, content: bytes) -> bytes | None:
    """A level's file with a draft in place of its board, and its remarks and notes kept.

    None if the file cannot be read, or if with those notes it would be read as another board.
    """
    assert spec.editing and spec.files.reader
    plain = text_of(spec.name, spec.editing, draft).encode()
    if not content:
        return plain
    with suppress(GridcadeError):
        before, board = read_draft(spec, content, "").fields, TextBoard(decode_text(content))
        complete(spec.files.reader.read(board))
        known = {*draft.fields, *(setting.option.name for setting in spec.editing.settings)}
        kept = {key for key in known if before.get(key) == draft.fields.get(key)}
        kept |= {"game"} if board.has("game") else set()
        fields = {"name": "", "game": spec.name} | draft.fields
        text = board.with_board(fields, kept, spec.editing.rows(draft)).encode()
        if read_draft(spec, text, "") == read_draft(spec, plain, ""):
            return text
    return None


def first_fault(deal: Deal) -> Job[str]:
    """What the editor would say is wrong with a board, if anything."""
    assert deal.spec.editing
    for step in deal.spec.editing.check(deal.layout, draft_of(deal)):
        if isinstance(step, Finding) and (step.is_fault or step.solution):
            return step.text if step.is_fault else ""
        yield 0
    return ""


class EditorState:
    """The editor's draft, its undo history and its latest findings."""

    def __init__(self, spec: AnySpec, first: Draft) -> None:
        assert spec.editing
        self.spec, self.editing = spec, spec.editing
        self._steps, self._place = [first], 0
        self._in_stroke = False
        """Whether the newest step is a stroke that is still being made."""
        self.findings: list[Finding] = []
        self.implied: Mapping[Cell, str] = {}
        self._checked: Draft | None = None
        self._checking: Task[bool] | None = None

    @property
    def draft(self) -> Draft:
        return self._steps[self._place]

    def change(self, draft: Draft, merges: bool = False) -> None:
        """Record a change. `merges` merges it with the last, so a stroke is undone at once."""
        self._in_stroke &= merges
        if draft != self.draft:
            self._steps[self._place + (not self._in_stroke) :] = [draft]
            del self._steps[:-MOST_STEPS]
            self._place, self._in_stroke = len(self._steps) - 1, True

    def rename(self, name: str) -> None:
        """Name every step, since a name that came with saving is not an edit to undo."""
        self._steps = [step.with_fields(name=name) for step in self._steps]

    def resized(self, width: int, height: int) -> Draft:
        """The draft at a new size. Marks that a board needs are moved inside, not cut off."""
        draft = self.draft.resized(width, height)
        needed, cells = self.editing.needed, list(product(range(width), range(height)))
        for mark in (m for m in needed if m in self.draft.cells and m not in draft.cells):
            if free := [cell for cell in cells if draft.at(cell) not in needed]:
                draft = draft.with_mark(
                    min(free, key=partial(dist, next(self.draft.find(mark)))), mark
                )
        return draft

    def can_step(self, way: int) -> bool:
        return 0 <= self._place + way < len(self._steps)

    def step(self, way: int) -> None:
        """Undo with -1, and redo with 1."""
        self._place, self._in_stroke = self._place + way * self.can_step(way), False

    def dealing(self) -> Job[Deal]:
        """Make a deal of the draft. Raises `GridcadeError` if it cannot be read as a board."""
        if lack := self.editing.lacks(self.draft):
            raise GridcadeError(lack.text)
        try:
            return (yield from sources.from_draft(self.spec, self.draft))
        except GridcadeError as error:  # Its line numbers are those of a file that nobody sees.
            raise GridcadeError(
                as_sentence(re.split(": |\uff1a", str(error), maxsplit=1)[-1])
            ) from error

    @property
    def is_checking(self) -> bool:
        return self._checking is not None or self._checked != self.draft

    def work(self, seconds: float) -> None:
        if self._checked != self.draft:
            self._checked, self._checking = self.draft, Task(self._check(self.draft))
        if self._checking and self._checking.work(seconds):
            self._checking = None

    def _check(self, draft: Draft) -> Job[bool]:
        """Check a draft. The old findings stay until there is a new one, to avoid flicker."""
        found: list[Finding] = []
        try:
            layout = (yield from self.dealing()).layout
            self.implied = self.editing.implied(layout)
            for step in self.editing.check(layout, draft):
                if isinstance(step, Finding):
                    self.findings = found = [*found, step]
                yield 0
        except GridcadeError as error:
            self.implied = {}
            self.findings = [self.editing.lacks(draft) or Finding(str(error), True)]
        return True
