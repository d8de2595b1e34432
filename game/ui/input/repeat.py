"""Repeating an action while its key is held. The platform repeats only typed text."""

DELAY = 0.22
"""Longer than a slow tap, so that a tap is always one step."""
INTERVAL = 0.075


class Repeater:
    def __init__(self) -> None:
        self._held: dict[str, str] = {}
        """Each held key's action. The newest one repeats."""
        self._wait = 0.0
        self._fresh = False

    def hold(self, key: str, action: str) -> None:
        self._held.pop(key, None)
        self._held[key] = action
        self._wait, self._fresh = DELAY, True

    def release(self, key: str) -> None:
        self._held.pop(key, None)

    def clear(self) -> None:
        self._held.clear()

    def due(self, seconds: float) -> str | None:
        """The action to repeat now, if any. A stall does not count as holding."""
        if not self._fresh:
            self._wait -= min(seconds, INTERVAL / 2)
        self._fresh = False
        if not self._held or self._wait > 0:
            return None
        self._wait = max(self._wait, -INTERVAL / 2) + INTERVAL
        return next(reversed(self._held.values()))
