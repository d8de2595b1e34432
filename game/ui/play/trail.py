"""Drawing a replay's mouse pointer, with its recent path and clicks."""

from bisect import bisect_left
from itertools import pairwise

from components.grid import Cell
from game.core.controls import Gesture, Pointer
from game.runtime.playback import Playback
from game.runtime.track import TrackPoint
from game.ui.toolkit.page import Page
from systems.render.art import WHITE, faded
from systems.render.camera import Camera
from systems.render.rect import Rect

LASTS_MS = 700
MOST_BENDS = 40
POINTER, CLICK = 24, 32


def pointer_cell(playback: Playback) -> Cell | None:
    """The cell under a replay's pointer; with no recorded path, the last command's cell, if any."""
    recording = playback.recording
    cell: Cell | None
    if count := _points_so_far(playback):
        cell = recording.deal.layout.geometry.cell_at(recording.track[count - 1][2:])
    else:
        last = recording.entries[playback.sent - 1] if playback.sent else None
        cell = getattr(last and last.command, "cell", None)
    return cell if cell and recording.deal.layout.holds(cell) else None


def _points_so_far(playback: Playback) -> int:
    track = playback.recording.track
    return min(track.until(playback.simulation.now()), track.before(playback.sent))


def compose(page: Page, playback: Playback, camera: Camera) -> None:
    recording, paint, now = playback.recording, page.paint, playback.simulation.now()
    track, layout = recording.track, recording.deal.layout

    def place(point: TrackPoint) -> tuple[float, float] | None:
        x, y = camera.pixel_at(point.x, point.y)
        on_board = layout.geometry.bounds.holds(point.x, point.y)
        return (x / page.scale, y / page.scale) if on_board and camera.area.holds(x, y) else None

    if not (end := _points_so_far(playback)):
        return
    start = max(0, min(end, track.until(now - LASTS_MS)) - 1)
    points = [track[n] for n in range(end - 1, start - 1, -1 - (end - start) // MOST_BENDS)]
    for newer, older in pairwise(points):
        if (here := place(newer)) and (there := place(older)) and here != there:
            paint.line(there, here, page.accent, 1 - (now - newer.ms) / LASTS_MS)
    first = bisect_left(recording.entries, now - LASTS_MS, key=lambda entry: entry.ms)
    for index in range(max(first, playback.sent - MOST_BENDS), playback.sent):
        entry, before = recording.entries[index], track.before(index)
        button, cell = (getattr(entry.command, name, None) for name in ("button", "cell"))
        press = button and recording.deal.spec.pointer(Pointer(Gesture.PRESS, button, cell))
        if entry.command == press and before and (at := place(track[before - 1])):
            tint = faded(WHITE, 1 - (now - entry.ms) / LASTS_MS)
            paint.picture(f"ui/click_{button}", Rect(*at, 0, 0).inset(-CLICK / 2), tint)
    if at := place(points[0]):
        paint.picture("ui/pointer", Rect(*at, POINTER, POINTER))
