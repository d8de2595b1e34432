"""The kinds of event. Each value is also the name of its sound in a pack."""

from enum import StrEnum


class EventKind(StrEnum):
    """docs/architecture.md says what each means, and which cells it names."""

    # Any game's.
    MOVE = "move"
    BUMP = "bump"
    EAT = "eat"
    SERVE = "serve"
    NUDGE = "nudge"
    UNDO = "undo"
    REVIVE = "revive"
    WIN = "win"
    LOSE = "lose"
    # The mechanics'.
    SLIDE = "slide"
    WARP = "warp"
    KEY = "key"
    AGAINST = "against"
    LOCKED = "locked"
    UNLOCK = "unlock"
    STOMP = "stomp"
    # Maze's.
    WAIT = "wait"
    BALK = "balk"
    STEP = "step"
    SEE = "see"
    CARVE = "carve"
    # Minesweeper's.
    POINT = "point"
    REVEAL = "reveal"
    SPREAD = "spread"
    FLAG = "flag"
    UNFLAG = "unflag"
    # Snake's.
    SLITHER = "slither"
    ROUND = "round"
    OUT = "out"
    BUILD = "build"
    REVERSE = "reverse"
    POISON = "poison"
    SCURRY = "scurry"
    PUSH = "push"
    SMASH = "smash"
    GLINT = "glint"
    GOLDEN = "golden"
    OFFER = "offer"
    TWIST = "twist"
