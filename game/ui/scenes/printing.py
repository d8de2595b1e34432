"""Making a booklet to print, with a preview of each page."""

from collections.abc import Sequence
from typing import Any

from arcade import Texture
from PIL import Image, ImageDraw

from game.core.errors import GridcadeError
from game.core.jobs import Job, Task, part
from game.core.options import Choice, Option, Text
from game.core.spec import AnySpec
from game.core.words import N_, _, as_sentence
from game.printing import pages
from game.printing.pages import COUNT, LONGEST_TITLE, PAPERS, PER_PAGE, USUAL_COUNT, Plan
from game.runtime.deal import Deal, random_seed
from game.ui.scenes.sharing import save_file
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.fonts import Fonts
from game.ui.toolkit.form import Form
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.labels import joined
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY
from game.ui.toolkit.widgets import GAP, ROW, button, chooser, progress
from systems.render.art import texture_of
from systems.render.rect import Rect

WORK_PER_FRAME = 0.02
FORM = 400
OVERSAMPLE = 2


class PrintScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec, boards: Sequence[Deal] = ()) -> None:
        """Print the given boards, or with none, generate some."""
        super().__init__(shell, spec)
        assert spec.printing
        self._kinds, self._given = spec.printing.kinds, boards
        making: list[Option] = [
            Choice("kind", N_("Kind"), "", tuple(self._kinds)),
            Choice("difficulty", N_("Difficulty"), "", spec.printing.difficulties),
            COUNT,
        ]
        options = [
            *([] if boards else making),
            Choice("per_page", N_("Per page"), "", tuple(map(str, PER_PAGE))),
            Choice("paper", N_("Paper"), "", tuple(PAPERS)),
            Text("title", N_("Title"), N_("Mazes")),
        ]
        values: dict[str, Any] = {o.name: o.values[0] for o in options if isinstance(o, Choice)}
        values |= {"count": USUAL_COUNT, "title": "", "seed": random_seed()}
        values["per_page"] = "1" if len(boards) == 1 else "2"
        self._form = Form(options, values, self._save, LONGEST_TITLE)
        self._asked: dict[str, Any] = {}
        self._made: tuple[object, Sequence[Deal]] = (None, ())
        self._task: Task[list[pages.PaperPage]] | None = None
        self.pages: list[pages.PaperPage] = []
        self._page, self._problem, self._saves_when_ready = 0, "", False
        self._preview: tuple[object, Texture] | None = None

    @property
    def _plan(self) -> Plan:
        return Plan(self._asked["title"], int(self._asked["per_page"]), self._asked["paper"])

    def update(self, seconds: float) -> None:
        if self._asked != self._form.values:
            self._asked, self._problem = dict(self._form.values), ""
            self._task = Task(self._laying_out())
        if self._task:
            self.shell.redraw()
            try:
                if laid_out := self._task.work(WORK_PER_FRAME):
                    self.pages, self._task = laid_out, None
                    self._page = min(self._page, len(laid_out) - 1)
            except GridcadeError as error:
                self.pages, self._task, self._problem = [], None, as_sentence(str(error))
        elif self._saves_when_ready:
            self._saves_when_ready = False
            self._save()

    def _laying_out(self) -> Job[list[pages.PaperPage]]:
        self._form.check()
        asked = self._asked | {"title": ""}
        if not self._given and self._made[0] != asked:
            options = {
                **self._kinds[asked["kind"]],
                "difficulty": asked["difficulty"],
                "seed": asked["seed"],
            }
            making = pages.generated(self.spec, options, int(asked["count"]), self._plan)
            self._made = (asked, (yield from part(making, 0, 0.8)))
        return (yield from part(pages.lay_out(self._given or self._made[1], self._plan), 0.8, 1))

    def _save(self) -> None:
        if self._task or self._asked != self._form.values:
            self._saves_when_ready = True
            self.shell.notices.say(_("It will be saved once its pages are made."))
        elif self.pages:
            from game.printing import pdf  # reportlab is slow to import.

            name = self._plan.title or _("Mazes")

            def save(content: bytes) -> None:
                save_file(self.shell, name, ".pdf", lambda: content)

            self.shell.wait_for(name, pdf.write(self.pages, self._plan), save)

    def _deal_again(self) -> None:
        self._form.values["seed"] = random_seed()

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % max(1, len(self.pages))

    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None:
        self._turn(-1 if steps > 0 else 1)

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Print"))))
        page.paint.panel(left := body.left_end(FORM))
        room = left.inset(16)
        self._form.compose(page, room, ROW + GAP, 240)
        rest = room.trim(top=len(self._form.options) * (ROW + GAP) + GAP)
        if not self._given:
            button(page, rest.top(ROW), _("Other mazes"), self._deal_again, name="again")
            rest = rest.trim(top=ROW + 16)
        page.paint.paragraph(self._problem, rest, BODY, "danger")
        text = _("Page {number} of {count}").format(number=self._page + 1, count=len(self.pages))
        if self.pages:
            chooser(page, room.trim(bottom=ROW + GAP).foot(ROW), "page", text, self._turn)
        if not self._problem:
            button(page, room.foot(ROW), _("Save as PDF"), self._save, name="save")
        self._compose_preview(page, body.trim(left=FORM + 16))
        back_button(page, top, self.shell.back)

    def _compose_preview(self, page: Page, room: Rect) -> None:
        width, height = PAPERS[self._form.values["paper"]]
        zoom = min(room.width / width, (room.height - 16) / height)
        paper = room.trim(bottom=16).middle(width * zoom, height * zoom)
        page.paint.box(paper, "panel", 0)
        if self.pages and page.paint.live:
            shown = (self.pages[self._page], paper, page.scale)
            if not self._preview or self._preview[0] != shown:
                picture = _picture(shown[0], (width, height), zoom * page.scale, page.paint.fonts)
                self._preview = (shown, texture_of(picture))
            page.paint.texture(self._preview[1], paper)
        if self._task:
            progress(page, room.foot(8).middle(paper.width, 8), self._task.progress)


def _picture(
    page: pages.PaperPage, size: tuple[float, float], zoom: float, fonts: Fonts
) -> Image.Image:
    zoom *= OVERSAMPLE
    image = Image.new("RGBA", (round(size[0] * zoom), round(size[1] * zoom)), "white")
    draw = ImageDraw.Draw(image)
    for strokes, left, top, cell in page.drawings:
        for points, weight, colour in strokes:
            pixels = [((left + x * cell) * zoom, (top + y * cell) * zoom) for x, y in points]
            if not weight:
                draw.polygon(pixels, colour)
                continue
            width = max(1, round(weight * cell * zoom))
            draw.line(pixels, colour, width, "curve")
            for end in (pixels[0], pixels[-1]) if width > 2 else ():
                draw.circle(end, width / 2 - 0.5, colour)
    for words in page.words:
        letters = fonts.image(words.text, max(1, round(words.size * zoom)), words.bold)
        y = (words.y - words.size * 0.35) * zoom - letters.height / 2
        image.paste(words.colour, (round(words.x * zoom), round(y)), letters)
    return image.reduce(OVERSAMPLE)
