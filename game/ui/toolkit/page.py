"""`Page` is one layout of a scene: what it paints, and the spots that take clicks and keys.

A scene keeps no widgets. It describes itself afresh from its state for each frame and each event,
so what is on the screen can never disagree with what a click does.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from components.grid import DOWN, LEFT, RIGHT, STEP, UP
from game.ui.input.bindings import Bindings
from game.ui.input.hotspot import Hotspot
from game.ui.toolkit.painter import Painter
from systems.render.rect import Rect

DIRECTIONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


@dataclass
class Page:
    paint: Painter
    area: Rect
    bindings: Bindings
    act: Callable[[str], None]
    """Does an action, as its key would."""
    accent: str = "accent"
    focus: str = ""
    hover: str = ""
    held: str = ""
    pointer: tuple[float, float] | None = None
    """The mouse's pixel; none for a scene that only shows behind another."""
    has_notice: bool = False
    """Whether a notice is covering the foot of the window."""
    spots: list[Hotspot] = field(default_factory=list)

    @property
    def scale(self) -> float:
        return self.paint.scale

    def caps(self, *actions: str) -> list[str]:
        return self.bindings.caps(*actions)

    def add(self, spot: Hotspot) -> bool:
        """Register a spot. Returns whether it has the focus; the first does if none has."""
        self.spots.append(spot)
        if spot.focusable and not self.focus:
            self.focus = spot.name
        return spot.focusable and self.focus == spot.name

    def keep(self, name: str, depends_on: object, compose: Callable[[], None]) -> None:
        """Compose a part that seldom changes, or repeat it as it was if nothing has."""
        if not self.paint.live:
            compose()
            return
        batch = self.paint.batch
        key = (depends_on, self.area, self.paint.scale, self.accent, self.hover)
        kept_for, placements, spots = self.paint.kept.get(name, (None, (), ()))
        if key == kept_for:
            for placement in placements:
                batch.place(placement)
            self.spots += spots
        else:
            sprites_before, spots_before = len(batch), len(self.spots)
            compose()
            self.paint.kept[name] = (key, batch.since(sprites_before), self.spots[spots_before:])

    def named(self, name: str) -> Hotspot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def at(self, x: float, y: float) -> Hotspot | None:
        """The topmost spot at a pixel."""
        x, y = x / self.paint.scale, y / self.paint.scale
        return next((spot for spot in reversed(self.spots) if spot.rect.holds(x, y)), None)

    def towards(self, way: str) -> Hotspot | None:
        """Where the focus goes for `up`, `down`, `left`, `right`, `next` or `previous`."""
        spots = [spot for spot in self.spots if spot.focusable]
        here = self.named(self.focus)
        if here is None or here not in spots:
            return next(iter(spots), None)
        if way not in DIRECTIONS:
            return spots[(spots.index(here) + (1 if way == "next" else -1)) % len(spots)]
        dx, dy = STEP[DIRECTIONS[way]]
        ahead = [
            (cost, number)
            for number, spot in enumerate(spots)
            if (cost := _cost(here.rect, spot.rect, dx, dy)) is not None
        ]
        if ahead:
            return spots[min(ahead)[1]]
        return {"up": spots[-1], "down": spots[0]}.get(way)


def _cost(here: Rect, there: Rect, dx: int, dy: int) -> float | None:
    """How far one rectangle lies beyond another, with being out of line counted against it."""
    across = max(there.x - here.right, here.x - there.right)
    down = max(there.y - here.bottom, here.y - there.bottom)
    gap, aside = (across, down) if dx else (down, across)
    onward = (there.centre[0] - here.centre[0]) * dx + (there.centre[1] - here.centre[1]) * dy
    if gap < -1 or onward <= 0 or (dx and aside > 0):
        return None
    return round(gap + max(0, aside) * 3)
