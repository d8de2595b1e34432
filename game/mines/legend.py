"""The things on a minefield. Mines may be laid after the first reveal, so `spawn` places them."""

from components.looks import Layer
from components.mines import Mine
from game.core.legend import Legend, Thing
from game.core.words import N_

MINE, START = "*", "S"

LEGEND: Legend = {
    MINE: Thing(
        N_("Mine"),
        N_("If it is opened, the game is lost."),
        "mines/mine",
        Layer.FLOOR,
        lambda: (Mine(),),
    ),
    START: Thing(N_("Start"), N_("This cell must be opened first."), "mines/start", Layer.ITEM),
}
