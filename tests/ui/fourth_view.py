"""The fourth game's render system. It borrows its pictures."""

import esper

from systems.render.view import BoardView
from systems.world import cell_of
from tests.fourth_game import Pusher


class CrateView(BoardView):
    name = "crate"
    readable = 16

    def tile(self, cell):
        return self.art.tile(self.camera.cell, "mines/open")

    def focus(self):
        return cell_of(esper.get_component(Pusher)[0][0])

    def put_actors(self):
        for cell in self.board.occupants:
            self.put("mines/cover", cell)
        self.put("maze/player", self.focus())
