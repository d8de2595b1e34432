"""Showing which arrows take each passage, in a maze whose passages slant."""

import math

import esper

from components.common import Board
from components.grid import degrees_apart
from components.maze import Walker
from systems.maze.aiming import keys_for
from systems.render.art import Art
from systems.render.batch import Batch
from systems.render.camera import Camera
from systems.render.rect import Rect
from systems.world import cell_of, the

ARROWS = {180: "←", 270: "↑", 90: "↓", 0: "→"}
CAP = 19
"""The side of a key's picture, in interface units."""


def put_keys(batch: Batch, art: Art, camera: Camera, player: int) -> None:
    """Put keys in the passages that lead on, at the start and wherever there is a choice."""
    board, here, walker = the(Board), cell_of(player), esper.component_for_entity(player, Walker)
    keys = keys_for(board, here, *walker.ways_back[-1:])
    onward = {way: angle for way, angle in keys.items() if [way] != walker.ways_back[-1:]}
    if walker.pointer or walker.plan or (len(onward) < 2 and walker.steps):
        return
    (x, y), side = board.grid.centre(here), round(CAP * camera.scale)
    for way, angle in onward.items():
        arrows = [arrow for its, arrow in ARROWS.items() if degrees_apart(its, angle) <= 45]
        bearing = math.radians(board.grid.bearing(here, way))
        reach = max(0.9 * camera.cell, 1.7 * side)
        middle = Rect(
            x * camera.cell + reach * math.cos(bearing),
            y * camera.cell + reach * math.sin(bearing),
            0,
            0,
        )
        caps = middle.inset(-side * len(arrows) / 2, -side / 2).pixels(1)
        batch.fill(caps.inset(-max(1, side // 12)), art.colour("text"), side // 3)
        batch.fill(caps, art.colour("panel"), side // 4)
        for arrow, cap in zip(arrows, caps.columns(len(arrows), 0), strict=True):
            label = art.label(arrow, "text", side * 4 // 5, "panel")
            across, down = cap.centre
            batch.put(label, round(across - label.width / 2), round(down - label.height / 2))
