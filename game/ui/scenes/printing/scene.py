"""Making a booklet to print, with a preview of each page."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from arcade import Texture

from components.grids import CIRCLE, SQUARE
from game.core.errors import GridcadeError
from game.core.jobs import Job, Task, part
from game.core.spec import AnySpec
from game.core.words import _, as_sentence, joined, one_line
from game.printing import choices
from game.printing.pages import Booklet, PaperPage, generated, lay_out
from game.printing.plan import LONGEST_TITLE, PAPERS
from game.runtime.deal import Deal, random_seed
from game.shapes.choices import outline_in
from game.shapes.stencil import ENDINGS
from game.ui.scenes.printing.names import NamesScene, count_of, drawable, names_in_file
from game.ui.scenes.printing.preview import picture_of_page
from game.ui.scenes.sharing import save_files
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.form import Form
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, STRONG
from game.ui.toolkit.widgets import GAP, ROW, TALL, button, chooser, progress, tabs
from systems.render.art import texture_of
from systems.render.rect import Rect

WORK_PER_FRAME = 0.02
FORM, CONTROLS = 400, 216
"""The width of the form, and of the controls in it."""


class PrintScene(GameScreen):
    def __init__(
        self,
        shell: Shell,
        spec: AnySpec,
        boards: Sequence[Deal] = (),
        chosen: Mapping[str, Any] | None = None,
    ) -> None:
        """Print the given boards, or with none, generate some. `chosen` answers some questions."""
        super().__init__(shell, spec)
        self._given = boards
        values = {**shell.preferences["print"], "seed": random_seed(), "picture": ""}
        if values["outline"] == choices.A_PICTURE:
            values["outline"] = choices.NO_OUTLINE
        self._values = values | dict(chosen or {})
        if boards:
            self._values["kind"] = ""
        self._forms = {
            title: Form(
                [setting.option for setting in asked], self._values, self._save, LONGEST_TITLE
            )
            for title, asked in (
                (_("The mazes"), choices.for_boards(spec)),
                (_("The page"), choices.PAGE),
            )
            if asked is choices.PAGE or not boards
        }
        self._tab = next(iter(self._forms))
        self._asked: dict[str, Any] = {}
        self._made: tuple[object, Sequence[Deal]] = (None, ())
        self._task: Task[Booklet] | None = None
        self.booklet = Booklet([], [])
        self._page, self._problem, self._saves_when_ready = 0, "", False
        self._preview: tuple[object, Texture] | None = None

    @property
    def pages(self) -> list[PaperPage]:
        return [*self.booklet.pages, *self.booklet.answers]

    def update(self, seconds: float) -> None:
        if self._asked != self._values:
            self._keep_the_ages_in_order()
            self._asked, self._problem = dict(self._values), ""
            self._task = Task(self._laying_out())
        if self._task:
            self.shell.redraw()
            try:
                if laid_out := self._task.work(WORK_PER_FRAME):
                    self.booklet, self._task = laid_out, None
                    self._page = min(self._page, len(self.pages) - 1)
            except GridcadeError as error:
                self.booklet, self._task = Booklet([], []), None
                self._problem = as_sentence(str(error))
        elif self._saves_when_ready:
            self._saves_when_ready = False
            self._save()

    def _keep_the_ages_in_order(self) -> None:
        """While the two ages are the same, the second follows the first."""
        first, last = (self._asked.get(name) for name in ("first_age", "last_age"))
        now = self._values["first_age"]
        if first is not None and now != first and (first == last or now > self._values["last_age"]):
            self._values["last_age"] = now

    def _laying_out(self) -> Job[Booklet]:
        for form in self._forms.values():
            form.check()
        kept = self.shell.preferences["print"]
        shown = [option.name for form in self._forms.values() for option in form.shown]
        if changed := {
            name: self._asked[name] for name in shown if self._asked[name] != kept[name]
        }:
            self.shell.preferences.change("print", **changed)
        plan = choices.plan_for(self._asked)
        if not self._given:
            order = choices.order_for(self.spec, self._asked)
            if self._made[0] != (key := (order, plan.paper, plan.per_page)):
                self._made = (key, (yield from part(generated(self.spec, order, plan), 0, 0.8)))
        return (yield from part(lay_out(self._given or self._made[1], plan), 0.8, 1))

    def _save(self) -> None:
        if self._task or self._asked != self._values:
            self._saves_when_ready = True
        elif self.pages:
            kind = _("Names") if self._asked["kind"] == choices.OF_NAMES else _("Mazes")
            only = one_line(self._given[0].name) if len(self._given) == 1 else ""
            name = self._asked["title"] or only or kind
            self.shell.wait_for(
                name, self._writing(), partial(save_files, self.shell, name, ".pdf")
            )

    def _writing(self) -> Job[dict[str, bytes]]:
        from game.printing import pdf  # reportlab is slow to import.

        names, files = ("", " " + _("answers")), {}
        for title, whole in zip(names, self.booklet, strict=True):
            if whole:
                files[title] = yield from pdf.write(whole, choices.plan_for(self._asked))
        return files

    def take_file(self, path: Path) -> bool:
        """Take a picture as the outline, or any other file as a list of names."""
        if self._given:
            return False
        if path.suffix.lower() in ENDINGS:
            kind = next(iter(self.spec.printing.kinds)) if self.spec.printing else ""
            self._values |= {
                "kind": kind,
                "outline": choices.A_PICTURE,
                "picture": outline_in(path),
            }
            if self._values["grid"] == CIRCLE:
                self._values["grid"] = SQUARE
        else:
            self._keep_names(drawable(self.shell, names_in_file(path)))
        return True

    def _keep_names(self, names: list[str]) -> None:
        self._values |= {"kind": choices.OF_NAMES, "names": "\n".join(names)}
        self.shell.preferences.change("print", names=self._values["names"])

    def _deal_again(self) -> None:
        self._values["seed"] = random_seed()

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % max(1, len(self.pages))

    def turn_page(self, step: int) -> None:
        self._turn(step)

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Print"))))
        page.paint.panel(left := body.left_end(FORM))
        room = left.inset(14)
        if len(self._forms) > 1:
            show = {title: partial(setattr, self, "_tab", title) for title in self._forms}
            tabs(page, room.top(ROW), show, self._tab)
            room = room.trim(top=ROW + 12)
        self._compose_form(page, room.trim(bottom=TALL + GAP))
        if not self._problem:
            label = _("Save as PDF")
            if self._saves_when_ready and self._task:
                label = _("Making the pages… {share:.0%}").format(share=self._task.progress)
            button(page, room.foot(TALL), label, self._save, name="save", primary=True)
        self._compose_preview(page, body.trim(left=FORM + 16))
        back_button(page, top, self.shell.back)

    def _compose_form(self, page: Page, room: Rect) -> None:
        form = self._forms[self._tab]
        step = min(ROW + GAP, room.height / len(form.options))
        form.compose(page, room, step, CONTROLS)
        if self._values["kind"] == choices.OF_NAMES and self._tab == next(iter(self._forms)):
            row, names = (
                room.row(len(form.shown), step - GAP, GAP),
                self._values["names"].splitlines(),
            )
            page.paint.text(_("Names"), row, STRONG)
            edit = self.shell.link(NamesScene, self.spec, names, self._keep_names)
            label = count_of(names) + "…" if names else _("Add names…")
            button(page, row.right_end(CONTROLS), label, edit, name="names")

    def _compose_preview(self, page: Page, room: Rect) -> None:
        foot, room = room.foot(ROW), room.trim(bottom=ROW + 16)
        shown = self.pages[self._page] if self.pages else None
        width, height = shown.size if shown else PAPERS[self._values["paper"]]
        zoom = min(room.width / width, room.height / height)
        paper = room.middle(width * zoom, height * zoom)
        page.paint.box(paper.inset(-2).trim(bottom=-2), "muted", 3, 0.4)
        page.paint.box(paper, "panel", 0)
        page.paint.paragraph(
            self._problem, paper.inset(24, paper.height / 3), BODY, "text", "centre"
        )
        if shown and page.paint.live:
            if not self._preview or self._preview[0] != (shown, paper, page.scale):
                picture = picture_of_page(shown, zoom * page.scale, page.paint.fonts)
                self._preview = ((shown, paper, page.scale), texture_of(picture))
            page.paint.texture(self._preview[1], paper)
        if self._task:
            page.paint.box(paper, "panel", 0, 0.7)  # The page on show is out of date.
            progress(page, paper.foot(6).moved(0, 12), self._task.progress)
        pager, again = foot.middle(416, ROW).columns(2, GAP)
        if shown:
            text = _("Page {number} of {count}").format(
                number=self._page + 1, count=len(self.pages)
            )
            chooser(
                page, pager if not self._given else foot.middle(240, ROW), "page", text, self._turn
            )
        if shown and not self._given:
            button(page, again, _("Other mazes"), self._deal_again, name="again")
