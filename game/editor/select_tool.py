"""The Select tool: what the pointer and the keys do to a `Selection`."""

from collections.abc import Callable

from components.grid import STEP, Cell, Direction
from game.core.draft import Draft
from game.core.errors import GridcadeError
from game.core.words import _
from game.editor.selection import Selection
from game.editor.state import EditorState


class SelectTool:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._held: Selection | None = None
        self._board = state.draft
        """The draft as this tool left it. Any other change lets go of the selection."""
        self._anchor: Cell | None = None
        """The first corner, while a rectangle is being marked out."""
        self._grip: Cell = (0, 0)
        """The cell of the piece that the pointer has hold of."""

    @property
    def held(self) -> Selection | None:
        return self._held if self._board is self._state.draft else None

    def let_go(self) -> None:
        self._held = self._anchor = None

    def press(self, cell: Cell) -> None:
        """Take hold of the selection, or else begin another."""
        if (held := self.held) and cell in held.cells:
            self._anchor, self._grip = None, (cell[0] - held.corner[0], cell[1] - held.corner[1])
            self._state.change(self._state.draft)  # The drag is a step of its own.
        else:
            self._anchor = cell
            self.stretch(cell)

    def drag(self, cell: Cell) -> None:
        if self._anchor:
            self.stretch(cell)
        elif held := self.held:
            self._put(held.moved_to(cell[0] - self._grip[0], cell[1] - self._grip[1]), merges=True)

    def release(self) -> None:
        self._anchor = None

    def mark_corner(self, cell: Cell) -> None:
        """For the keys: begin a rectangle, or end the one that is being marked out."""
        self._anchor = None if self._anchor else cell
        self.stretch(cell)

    def stretch(self, cell: Cell) -> None:
        if self._anchor and (draft := self._state.draft).holds(self._anchor):
            self._held, self._board = Selection.between(draft, self._anchor, cell), draft

    def nudge(self, way: Direction) -> None:
        if held := self.held:
            self._put(held.moved_to(*(a + b for a, b in zip(held.corner, STEP[way], strict=True))))

    def erase(self) -> None:
        if held := self.held:
            self._state.change(held.under)
            self.let_go()

    def copy(self) -> None:
        """Hold a copy of the selection, beside it if there is room, and otherwise on top of it."""
        if not (held := self.held):
            raise GridcadeError(_("Select a part of the board first."))
        copy, (x, y) = held.copied(self._state.editing), held.corner
        width, height = held.piece.width, held.piece.height
        spots = ((x + width, y), (x, y + height), (x - width, y), (x, y - height))
        free = (moved for spot in spots if (moved := copy.moved_to(*spot)).corner == spot)
        if apart := next(free, None):
            self._put(apart)
        else:
            self._held = copy

    def change(self, how: Callable[[Draft], Draft]) -> None:
        """Mirror or turn the selection; with none, the whole board."""
        state, held = self._state, self.held
        draft, (width, height) = how(held.piece if held else state.draft), state.spec.min_size
        if held and (changed := held.with_piece(draft)):
            self._put(changed)
        elif not held and draft.width >= width and draft.height >= height:
            state.change(draft)
        else:
            raise GridcadeError(_("There is no room to turn it."))

    def _put(self, selection: Selection, merges: bool = False) -> None:
        self._state.change(selection.placed(), merges)
        self._held, self._board, self._anchor = selection, self._state.draft, None
