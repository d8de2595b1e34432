"""The editor's screen, and its keys and mouse."""

from collections.abc import Sequence
from functools import partial

from components.grid import DOWN, OPPOSITE, RIGHT, Cell, Direction
from game.core.controls import ARROWS, Control, Gesture, Prompt
from game.core.draft import BLANK, LARGEST
from game.core.errors import GridcadeError
from game.core.words import N_, _, in_a_row, one_line
from game.editor.brush import SELECT, Brush, Tool, nearest_edge, tools_of
from game.editor.select_tool import SelectTool
from game.editor.selection import flipped, mirrored, turned
from game.ui.input.actions import IN_THE_EDITOR
from game.ui.input.bindings import CONTROLS
from game.ui.input.hotspot import Hotspot
from game.ui.play import chrome
from game.ui.play.display import PAN
from game.ui.scenes.editor.canvas import EditorCanvas
from game.ui.scenes.editor.dialogs import EditorDialogs
from game.ui.scenes.editor.level_file import LevelFile
from game.ui.scenes.editor.trial import TrialScene
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.labels import explained
from game.ui.toolkit.page import DIRECTIONS, Page
from game.ui.toolkit.painter import SMALL, SMALL_BOLD, STRONG
from game.ui.toolkit.widgets import GAP, ROW, Action, button, cycled, face
from systems.grid import beside
from systems.render.rect import Rect

CHECKING_PER_FRAME = 0.004
PALETTE, PANEL = 136, 216
STEPS = {"edit_undo": -1, "edit_redo": 1}
REARRANGING = {"edit_mirror": mirrored, "edit_flip": flipped, "edit_turn": turned}
PROMPTS = (
    Prompt(ARROWS, N_("Move")),
    Prompt(("paint",), N_("Draw")),
    Prompt(("run_up", "run_left", "run_down", "run_right"), N_("Draw that way")),
    Prompt(("erase",), N_("Erase")),
    Prompt(("previous_tool", "next_tool"), N_("Tool")),
    Prompt(("edit_undo",), N_("Undo")),
)


class EditorScene(GameScreen):
    title = N_("Editor")

    def __init__(self, shell: Shell, level_file: LevelFile, dialogs: EditorDialogs) -> None:
        super().__init__(shell, level_file.state.spec)
        self.level_file, self.state = level_file, level_file.state
        self._dialogs = dialogs
        self._tools = tools_of(self.spec.legend, self.state.editing)
        self.brush = Brush(self.state.editing, self._tools[0])
        self.selecting = SelectTool(self.state)
        self._canvas = EditorCanvas(self.spec, shell.theme.art, self.state.draft)
        self._cursor: Cell = (0, 0)
        self._facing: Direction = RIGHT
        """The side of the cursor that Space builds a wall on."""
        self._by_keys = self._shows_solution = False
        self._grabbed: tuple[float, float] | None = None
        self._heard = self.state.draft

    @property
    def is_menu(self) -> bool:
        return False

    @property
    def controls(self) -> Sequence[Control]:
        return IN_THE_EDITOR

    @property
    def canvas(self) -> EditorCanvas:
        """The canvas, brought up to date with the draft and the pack."""
        draft, canvas = self.state.draft, self._canvas
        size = (canvas.draft.width, canvas.draft.height)
        if canvas.art is not self.shell.theme.art or size != (draft.width, draft.height):
            self._canvas = EditorCanvas(self.spec, self.shell.theme.art, draft)
            self._canvas.camera.show_in(canvas.camera.area, canvas.camera.scale)
            self._cursor = (
                min(self._cursor[0], draft.width - 1),
                min(self._cursor[1], draft.height - 1),
            )
        self._canvas.show(draft)
        return self._canvas

    def update(self, seconds: float) -> None:
        self.level_file.update(seconds)
        if self._heard is not self.state.draft:
            self._heard = self.state.draft
            self.shell.sound("draw")
        if self.state.is_checking:
            self.state.work(CHECKING_PER_FRAME)
            self.shell.redraw()

    def leave(self) -> None:
        self.level_file.keep_unsaved()

    def close(self) -> None:
        self.level_file.keep_unsaved()

    # Input.

    def act(self, action: str) -> None:
        own: dict[str, Action] = {
            "menu": self.selecting.let_go if self.selecting.held else self._dialogs.menu,
            "save": self.level_file.save,
            "copy": self.selecting.copy if self.selecting.held else self._dialogs.copy,
            "try_level": self._try,
            **{name: partial(self.state.step, way) for name, way in STEPS.items()},
            "previous_tool": lambda: self._take(cycled(self._tools, self.brush.tool, -1)),
            "next_tool": lambda: self._take(cycled(self._tools, self.brush.tool, 1)),
            "paint": self._paint,
            "erase": partial(self._paint, erases=True),
            "hint": self._toggle_solution,
            "edit_copy": self.selecting.copy,
            **{name: partial(self.selecting.change, how) for name, how in REARRANGING.items()},
        }
        camera = self.canvas.camera
        if action in own:
            try:
                own[action]()
            except GridcadeError as error:
                self.shell.notices.say(str(error))
        elif action in DIRECTIONS:
            self._move(DIRECTIONS[action])
        elif action.removeprefix("run_") in DIRECTIONS:
            self._draw_toward(DIRECTIONS[action.removeprefix("run_")])
        elif action in PAN:
            camera.nudge(*PAN[action])
        elif action == "home":
            camera.look_at(*self._cursor)
        elif action in ("zoom_in", "zoom_out"):
            camera.zoom(1 if action == "zoom_in" else -1, *camera.area.centre)

    def _take(self, tool: Tool) -> None:
        self.brush.tool = tool
        self.selecting.let_go()

    def _toggle_solution(self) -> None:
        self._shows_solution = not self._shows_solution

    def _move(self, way: Direction) -> None:
        if self._by_keys and self.state.draft.holds(ahead := beside(self._cursor, way)):
            self._cursor = ahead
        self._by_keys, self._facing = True, way
        self.selecting.stretch(self._cursor)
        self.canvas.camera.bring_into_view(self._cursor)

    def _paint(self, erases: bool = False) -> None:
        draft, (x, y), self._by_keys = self.state.draft, self._cursor, True
        if self.brush.tool is SELECT:
            self.selecting.erase() if erases else self.selecting.mark_corner(self._cursor)
            return
        if erases and draft.at(self._cursor) != BLANK:
            draft = draft.with_mark(self._cursor, BLANK)
        elif erases or not self.brush.tool.marks:
            builds = not (erases or draft.sides(self._cursor) & self._facing)
            draft = draft.with_wall(self._cursor, self._facing, builds)
        else:
            draft = self.brush.press(draft, (x + 0.5, y + 0.5))
        self.state.change(draft)

    def _draw_toward(self, way: Direction) -> None:
        """Toggle the wall on that side of the cursor, or else draw a stroke into the next cell."""
        self._by_keys, self._facing, draft = True, way, self.state.draft
        if self.brush.tool is SELECT:
            self.selecting.nudge(way)
        elif not self.brush.tool.marks:
            self._paint()
        elif draft.holds(ahead := beside(self._cursor, way)):
            self.state.change(self.brush.step(draft, self._cursor, ahead))
            self._move(way)

    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None:
        camera, state = self.canvas.camera, self.state
        if ctrl or button == "middle":
            if gesture is Gesture.DRAG and self._grabbed:
                camera.pan(self._grabbed[0] - x, self._grabbed[1] - y)
            self._grabbed = (x, y)
        elif self.brush.tool is SELECT:
            self._select(gesture, camera.cell_at(x, y) if button == "left" else None)
        elif gesture is Gesture.PRESS:
            self._grabbed = (x, y) if camera.area.holds(x, y) else None
            if self._grabbed:
                state.change(
                    self.brush.press(state.draft, camera.point_at(x, y), button == "right")
                )
        elif gesture is Gesture.DRAG and self._grabbed and camera.area.holds(x, y):
            state.change(self.brush.drag(state.draft, camera.point_at(x, y)), merges=True)

    def _select(self, gesture: Gesture, cell: Cell | None) -> None:
        if gesture is Gesture.RELEASE:
            self.selecting.release()
        elif gesture is Gesture.PRESS:
            self.selecting.press(cell) if cell else self.selecting.let_go()
        elif cell:
            self.selecting.drag(cell)

    def hover(self, x: float, y: float) -> None:
        self._by_keys = False
        self._cursor = self.canvas.camera.cell_at(x, y) or self._cursor

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        self.canvas.camera.wheel(steps, x, y, ctrl)

    def _resize(self, across: int, down: int) -> None:
        draft = self.state.draft
        sides = zip((draft.width + across, draft.height + down), self.spec.min_size, strict=True)
        self.state.change(
            self.state.resized(*(min(max(side, least), LARGEST) for side, least in sides))
        )

    def _try(self) -> None:
        """Play the draft as a trial, even if it cannot be won."""
        shell = self.shell
        shell.wait_for("", self.state.dealing(), lambda deal: shell.open(TrialScene(shell, deal)))

    # Drawing.

    def compose(self, page: Page) -> None:
        self._compose_bar(page, page.area.top(chrome.BAR_HEIGHT))
        room = page.area.trim(top=chrome.BAR_HEIGHT + 12, bottom=chrome.PROMPTS_HEIGHT).inset(12, 0)
        self._compose_palette(page, room.left_end(PALETTE))
        self._compose_panel(page, room.right_end(PANEL))
        middle = room.trim(left=PALETTE + GAP, right=PANEL + GAP)
        tool = self.brush.tool
        turning = _("Click it again to turn it.") if self.brush.turns else ""
        chrome.words(
            page, middle.foot(44), explained(tool.name, in_a_row(_(tool.help), turning)), "muted"
        )
        self.canvas.camera.show_in(middle.trim(bottom=44).pixels(page.scale), page.scale)
        if page.paint.live:
            self._draw_board(page, self.canvas)
        chrome.prompts(page, PROMPTS)

    def _draw_board(self, page: Page, canvas: EditorCanvas) -> None:
        canvas.put_implied(self.state.implied)
        canvas.put_turned()
        for finding in self.state.findings:
            canvas.put_rings(finding.cells, "danger" if finding.is_fault else "safe")
            canvas.shade(finding.shaded, "safe")
        if held := self.selecting.held:
            canvas.put_box(held.corner, held.piece.width, held.piece.height, "danger")
        is_pointed_at = page.pointer and canvas.camera.cell_at(*page.pointer)
        if self._by_keys or (is_pointed_at and self.brush.tool.marks):
            canvas.put("ui/cursor", self._cursor, canvas.art.colour("focus"))
        if self._by_keys and not self.brush.tool.marks:
            cell, side = self._cursor, self._facing
            edge = (beside(cell, side), OPPOSITE[side]) if side in (RIGHT, DOWN) else (cell, side)
            canvas.put_edge(*edge, page.accent)
        elif page.pointer and is_pointed_at and not self.brush.tool.marks:
            canvas.put_edge(*nearest_edge(*canvas.camera.point_at(*page.pointer)), page.accent)
        canvas.draw(page)
        for finding in self.state.findings if self._shows_solution else ():
            canvas.trace(page, finding.solution)

    def _compose_bar(self, page: Page, rect: Rect) -> None:
        paint = page.paint
        if paint.has_background:
            paint.backing(rect.inset(4, 2).moved(0, 2))
        else:
            paint.box(rect, "panel", 0)
        rect = rect.inset(14, 8).moved(0, 1)
        for label, action in (
            (_("Menu"), "menu"),
            (_("Save"), "save"),
            (_("Try it"), "try_level"),
            (_("Redo"), "edit_redo"),
            (_("Undo"), "edit_undo"),
        ):
            caps = [] if action in STEPS else page.caps(action)
            spot = rect.right_end(paint.width(label, STRONG) + paint.caps_width(caps) + 34)
            button(page, spot, label, partial(self.act, action), caps, action, focusable=False)
            if action in STEPS and not self.state.can_step(STEPS[action]):
                paint.box(spot, "panel", opacity=0.6)
            rect = rect.trim(right=spot.width + GAP)
        name = one_line(self.state.draft.name) or _("New level")
        paint.text(name, rect.top(22), STRONG, page.accent)
        paint.text(self.level_file.save_status, rect.foot(18), SMALL, "muted")

    def _compose_palette(self, page: Page, rect: Rect) -> None:
        line = min(ROW + 4, rect.height / len(self._tools))
        for number, tool in enumerate(self._tools):
            row, name = rect.row(number, line - 4, 4), f"tool {tool.name}"
            is_held = tool is self.brush.tool
            spot = Hotspot(name, row, partial(self._take, tool), focusable=False)
            face(page, spot, page.accent if is_held else "raised")
            page.paint.picture(tool.picture, row.left_end(row.height).inset(5).moved(2, -1))
            room, label = row.trim(left=row.height + 4), _(tool.name)
            style = page.paint.fitting(label, room.width, SMALL_BOLD, SMALL)
            page.paint.text(label, room, style, "on_primary" if is_held else "text")

    def _compose_panel(self, page: Page, rect: Rect) -> None:
        paint, draft = page.paint, self.state.draft
        paint.plaque(rect)
        room = rect.inset(14, 16)
        sides = ((_("Width"), draft.width, (1, 0)), (_("Height"), draft.height, (0, 1)))
        for number, (label, size, (across, down)) in enumerate(sides):
            row = room.row(number, 32, GAP)
            paint.text(label, row, SMALL_BOLD, "muted")
            less, count, more = row.right_end(120).columns(3, 0)
            paint.text(str(size), count, STRONG, align="centre")
            for spot, sign, way in ((less, "−", -1), (more, "+", 1)):
                press = partial(self._resize, across * way, down * way)
                button(page, spot, sign, press, name=f"side {number} {sign}", focusable=False)
        label = _("Name and rules…") if self.state.editing.settings else _("Name…")
        button(
            page, room.row(2, 32, GAP), label, self._dialogs.settings, name="rules", focusable=False
        )
        for number, name in enumerate((*REARRANGING, "edit_copy")):
            spot = room.row(3 + number // 2, 32, GAP).columns(2, GAP)[number % 2]
            button(
                page,
                spot,
                _(CONTROLS[name].label),
                partial(self.act, name),
                name=name,
                focusable=False,
            )
        share = room.row(5, 32, GAP)
        button(page, share, _("Copy code"), self._dialogs.copy, name="copy", focusable=False)
        self._compose_findings(page, room.trim(top=6 * (32 + GAP) + 6, bottom=ROW + GAP))
        if any(finding.solution for finding in self.state.findings):
            label = _("Hide solution") if self._shows_solution else _("Show solution")
            press = partial(self.act, "hint")
            button(
                page, room.foot(ROW), label, press, page.caps("hint"), "solution", focusable=False
            )

    def _compose_findings(self, page: Page, room: Rect) -> None:
        """The first ones matter most, so those that find no room are left out."""
        paint, lines = page.paint, []
        for finding in self.state.findings:
            lines.append((finding.text, "danger" if finding.is_fault else "text"))
            lines += [(finding.moves, "safe")] if finding.moves and self._shows_solution else []
        lines += [(_("Checking…"), "muted")] * self.state.is_checking
        needed = sum(paint.height(text, room.width, SMALL_BOLD) + GAP for text, _colour in lines)
        style = SMALL_BOLD if needed <= room.height else SMALL
        for text, colour in lines:
            if paint.height(text, room.width, style) <= room.height:
                room = room.trim(top=paint.paragraph(text, room, style, colour) + GAP)
