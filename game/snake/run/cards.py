"""What each card of the run is called, and what it says."""

from components.run import Card
from game.core.words import N_

WORDS = {
    Card.TRUFFLES: (N_("Truffles"), N_("Toadstools do no harm, and score as apples do.")),
    Card.SKATES: (N_("Skates"), N_("You can steer on ice, and each patch adds to the combo.")),
    Card.RAM: (
        N_("Battering Ram"),
        N_("At a combo of ×5, you smash blocks and inner walls."),
    ),
    Card.MOUSER: (N_("Mouser"), N_("Each mouse scores three times over.")),
    Card.WINDFALL: (N_("Windfall"), N_("A broken crate spills two more apples.")),
    Card.SLIPSTREAM: (N_("Slipstream"), N_("From a length of 14, paired apples add no length.")),
    Card.TWO_HEADS: (N_("Two Heads"), N_("Turning round adds two to the combo, up to ×8.")),
    Card.MATADOR: (N_("Matador"), N_("Brush past the hunter, and it scores as an apple.")),
    Card.THICK_SKIN: (N_("Thick Skin"), N_("A spare skin now, and another at each burrow.")),
    Card.TONGUE: (
        N_("Long Tongue"),
        N_("You snatch food two cells to either side, and do not grow."),
    ),
    Card.COIL: (N_("Constrictor"), N_("Whatever you loop round is eaten, for triple points.")),
    Card.LIZARD: (
        N_("Lizard's Tail"),
        N_("Once a stage, biting yourself only cuts your tail off."),
    ),
    Card.PLENTY: (N_("Plenty"), N_("Two more apples are out at once.")),
    Card.MIDAS: (N_("Midas"), N_("Golden apples come twice as often, and score double.")),
    Card.CALM: (N_("Cool Head"), N_("Time slows down when a crash is just ahead.")),
    Card.LEAN: (N_("Lean"), N_("Once you are long, every second apple adds no length.")),
    Card.PATIENCE: (N_("Patience"), N_("A combo lasts twice as long.")),
    Card.HARVEST: (N_("Harvest"), N_("Both apples of a pair score.")),
}
CATCHES = {
    Card.TRUFFLES: N_("A toadstool grows beside each apple."),
    Card.SKATES: N_("Patches of ice cover the ground."),
}
"""What to say of a card's twist, where the boon makes its usual words untrue."""
LOCKED = tuple(Card)[12:]
"""The cards that a feat must unlock."""


def picture_of(card: Card) -> str:
    return f"snake/card_{card}"
