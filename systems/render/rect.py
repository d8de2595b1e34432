"""A rectangle, measured from the top-left corner."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def trim(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Rect":
        width, height = self.width - left - right, self.height - top - bottom
        return Rect(self.x + left, self.y + top, width, height)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def top(self, height: float) -> "Rect":
        return Rect(self.x, self.y, self.width, height)

    def foot(self, height: float) -> "Rect":
        return Rect(self.x, self.bottom - height, self.width, height)

    def left_end(self, width: float) -> "Rect":
        return Rect(self.x, self.y, width, self.height)

    def right_end(self, width: float) -> "Rect":
        return Rect(self.right - width, self.y, width, self.height)

    def middle(self, width: float, height: float) -> "Rect":
        """A rectangle of this size in the centre, made smaller if it would not fit."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    def columns(self, count: int, gap: float) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def row(self, number: int, height: float, gap: float = 0) -> "Rect":
        return Rect(self.x, self.y + number * (height + gap), self.width, height)

    def pixels(self, scale: float) -> "Rect":
        """Scaled, with each edge on a whole pixel."""
        x, y = round(self.x * scale), round(self.y * scale)
        return Rect(x, y, round(self.right * scale) - x, round(self.bottom * scale) - y)
