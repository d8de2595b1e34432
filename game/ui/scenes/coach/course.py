"""The page of lessons."""

from functools import partial

from game.core.spec import AnySpec
from game.core.words import _, joined
from game.storage.db import practice
from game.ui.play import chrome
from game.ui.scenes.coach.drill import open_lesson
from game.ui.shell import GameScreen, Shell
from game.ui.toolkit.frames import back_button, screen
from game.ui.toolkit.page import Page
from game.ui.toolkit.painter import BODY, SMALL, SMALL_BOLD
from game.ui.toolkit.widgets import GAP, ROW, tile

ACROSS = 5
WORDS = 2 * SMALL_BOLD.line


class CourseScene(GameScreen):
    def __init__(self, shell: Shell, spec: AnySpec) -> None:
        super().__init__(shell, spec)
        assert spec.coach
        self._lessons = spec.coach.lessons
        self._pictures = spec.coach.pictures
        self._done: set[str] = set()

    def enter(self) -> None:
        self.shell.store.later(partial(practice.read, game=self.spec.name), self._take)

    def _take(self, record: practice.PracticeRecord | None) -> None:
        self._done = record.lessons if record else set()
        undone = (lesson.name for lesson in self._lessons if lesson.name not in self._done)
        self.focus = f"lesson {next(undone, self._lessons[0].name)}"

    def compose(self, page: Page) -> None:
        top, body = screen(page, joined((_(self.spec.title), _("Learn"))))
        done = sum(lesson.name in self._done for lesson in self._lessons)
        count = f"{done} / {len(self._lessons)}"
        page.paint.text(count, top.trim(right=152), BODY, "muted", "right")
        down = -(-len(self._lessons) // ACROSS)
        height = (body.height - ROW) / down - 12
        places = [rect for n in range(down) for rect in body.row(n, height, 12).columns(ACROSS, 12)]
        for place, (lesson, rect) in enumerate(zip(self._lessons, places, strict=False)):
            tile(
                page,
                rect,
                f"lesson {lesson.name}",
                partial(open_lesson, self.shell, self.spec, place),
            )
            room = rect.inset(GAP)
            if picture := self._pictures.get(lesson.name):
                self.shell.thumbnails.demo(page, room.trim(bottom=WORDS + 4), self.spec, picture)
            words, title = room.foot(WORDS), _(lesson.title)
            page.paint.text(str(place + 1), words.left_end(20), SMALL, "muted")
            words = words.trim(left=24)
            words = words.middle(words.width, page.paint.height(title, words.width, SMALL_BOLD))
            page.paint.paragraph(title, words, SMALL_BOLD)
            if f"lesson {lesson.name}" == (page.hover or page.focus):
                chrome.words(page, body.foot(ROW), _(lesson.idea), on_a_plate=False)
            if lesson.name in self._done:
                page.paint.picture("ui/tick", rect.inset(4).top(24).right_end(24))
        back_button(page, top, self.shell.back)
