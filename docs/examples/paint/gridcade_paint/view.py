"""Paint's render system. The ball has a `Look`, so it is drawn and glides with no code here."""

import esper
from arcade import Texture

from components.grid import Cell
from systems.render.view import BoardView

from .rules import Ball


class PaintView(BoardView):
    name = "paint"
    readable = 16

    def tile(self, cell: Cell) -> Texture:
        return self.art.tile(self.camera.cell, *self.floor(cell))

    def focus(self) -> tuple[float, float]:
        return self.looks.at(esper.get_component(Ball)[0][0])
