"""Plays the real scenes without waiting for real time."""

import time
from concurrent import futures

import arcade

from game.catalog import GAMES
from game.core.controls import Gesture
from game.runtime.deal import choose
from game.storage.db.history import everything
from game.storage.home import home
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.preferences import SECTIONS
from game.ui.scenes.playing.ending import SETTLE_SECONDS
from game.ui.toolkit.painter import BODY, Painter
from systems.render.rect import Rect
from tests.helpers import Stopwatch, ask
from tests.ui import pages


class Driver:
    def __init__(self, window, monkeypatch):
        self.window, self.clock = window, Stopwatch()
        self.impatient = False
        self._texts, self._patch = [], monkeypatch
        monkeypatch.setattr("game.runtime.session.perf_counter", self.clock)
        self.paint_text = paint_text = Painter.text

        def text(painter, text, rect, style=BODY, colour="text", align="left"):
            if painter.live and text:
                width = painter.width(text, style)
                x = rect.x + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
                ink = Rect(x, rect.centre[1] - style.size / 2, width, style.size)
                self._texts.append((text, ink, width <= rect.width + 2))
            paint_text(painter, text, rect, style, colour, align)

        monkeypatch.setattr(Painter, "text", text)
        self.app = window.program = App(window, Settings(home(), SECTIONS))
        self.resize(1280, 800)
        self.wait(1 / 60)

    @property
    def scene(self):
        return self.app.shell.scene

    pages = pages

    def open(self, page, *arguments):
        self.shell.open(page(self.shell, *arguments))

    @property
    def shell(self):
        return self.app.shell

    def page(self):
        return self.app.shell.lay_out()

    def set(self, section, **values):
        self.app.preferences.change(section, **values)

    def close(self):
        self.app.close()

    def restart(self):
        self.app.close()
        self.app = self.window.program = App(self.window, Settings(home(), SECTIONS))
        self.wait(1 / 60)

    def load_for(self, seconds):
        """Give loading this much real time a frame. With none, it does one slice."""
        self._patch.setattr("game.core.jobs.LOADING_PER_FRAME", seconds)

    def history(self):
        return [game.fields() for game in ask(self.app.store, lambda db: list(everything(db)))]

    def resize(self, width, height):
        if self.window.get_size() != (width, height):
            self.window.set_size(width, height)
            time.sleep(0.1)
            self.window.flip()  # The driver takes up the new size at the next flip.
        self.app.redraw()

    def wait(self, seconds=0.05):
        for _ in range(round(seconds * 60)):
            self.clock.seconds += 1 / 60
            self.let_the_store_answer()
            self.app.update(1 / 60)

    def come_to_rest(self):
        """Stop whatever moves by itself, as when the window is behind another."""
        self.app.set_in_front(False)
        self.app.theme.update(60, is_awake=False)

    def let_the_store_answer(self):
        """Or the speed of the disk would decide what a test sees."""
        if self.app.store._answers and not self.impatient:
            self.app.store._answers[-1][0].result()
        ending = getattr(self.scene, "_ending", None)
        if ending and ending.unsettled == SETTLE_SECONDS and not self.impatient:
            futures.wait([self.app.store._submit(lambda: None)], timeout=2)  # The game's keeping.

    def play(self, game, preset=None, **options):
        self.app.shell.play(GAMES[game], choose(GAMES[game], preset, **options))
        return self.loaded()

    def loaded(self):
        while self.scene.open_game.loading:
            self.wait()
        self.wait()
        self.app.draw()
        return self.game

    @property
    def game(self):
        return self.scene.session.simulation

    @property
    def camera(self):
        self.page()
        return self.scene.display.view.camera

    def keys(self, *names):
        for name in names:
            self.app.keyboard.down(name, 0 if name.startswith("pad_") else None)
            self.app.keyboard.up(name.rpartition("+")[2])
            if len(name) == 1:
                self.app.keyboard.type(name)
            self.wait()

    def click(self, x, y, button="left"):
        self.app.mouse.button(Gesture.PRESS, button, x, y, False)
        self.app.mouse.button(Gesture.RELEASE, button, x, y, False)
        self.wait()

    def pixel_of(self, x, y):
        camera = self.camera
        return camera.pixel_at(*camera.grid.centre((x, y)))

    def click_cell(self, x, y, button="left"):
        self.click(*self.pixel_of(x, y), button)

    def press(self, *names):
        """Click the spot with each name in turn."""
        for name in names:
            page = self.page()
            self.click(*page.named(name).rect.pixels(page.paint.scale).centre)

    def written(self):
        """Each text of the top scene, where its letters are, and whether it has room."""
        page = self.page()
        self._texts.clear()
        page.paint.kept.clear()
        page.paint.begin(page.paint.scale, live=True)
        self.scene.compose(page)
        page.paint.flush()
        return self._texts

    def texts(self):
        return [text for text, _, _ in self.written()]

    def said(self):
        """All the texts in a row, so that it does not matter where lines break."""
        return " ".join(self.texts())

    def picture(self):
        self.app.shell.has_drawn = True
        self.app.draw()
        while self.app.shell.thumbnails.spent:
            self.app.draw()
        return arcade.get_image().convert("RGB")
