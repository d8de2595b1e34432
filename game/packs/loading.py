"""Reading a large pack on a thread of its own. One picture can take longer than many frames."""

import threading

from game.packs.pack import Pack


class Loading:
    def __init__(self, pack: Pack) -> None:
        """The pack is `unread`, and is not to be used until it is `done`."""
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
