"""Background threads that read a large pack, and reload a pack whose files have changed."""

import threading
from collections.abc import Callable

from game.core.errors import GridcadeError
from game.packs.layer import stamp_of
from game.packs.pack import Pack


class Loading:
    def __init__(self, pack: Pack) -> None:
        """Start reading a pack made with `unread`. Do not use the pack until `done` is true."""
        self.pack = pack
        self.progress = 0.0
        self._stopped = False
        self._thread = threading.Thread(target=self._read, name="pack loading", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def stop(self) -> None:
        self._stopped = True

    def _read(self) -> None:
        for share in self.pack.reading():
            self.progress = share
            if self._stopped:
                return


LOOK_EVERY = 0.65
"""Seconds between checks for changed files.

Polling works on any drive, and sees saves by rename.
"""


class Watcher:
    def __init__(self, pack: Pack, complain: Callable[[str], None]) -> None:
        self.pack = pack
        """The latest version of the pack that could be loaded."""
        self._complain = complain
        self._stamps = pack.stamps
        self._asked = threading.Event()
        self._stopped = False
        threading.Thread(target=self._watch, name="pack watcher", daemon=True).start()

    def reload(self) -> None:
        self._asked.set()

    def stop(self) -> None:
        self._stopped = True

    def _watch(self) -> None:
        while not self._stopped:
            asked = self._asked.wait(LOOK_EVERY)
            self._asked.clear()
            stamps = {path: stamp_of(path) for path in self._stamps}
            if (asked or stamps != self._stamps) and not self._stopped:
                try:
                    self.pack = Pack(self.pack.path, self.pack)
                    self._stamps = self.pack.stamps
                except GridcadeError as error:
                    self._stamps = stamps
                    self._complain(str(error))
