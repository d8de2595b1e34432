"""The kinds of event. Each value is also the name of its sound in a pack."""

from enum import StrEnum


class EventKind(StrEnum):
    """The kinds of event. docs/architecture.md says what each means, and which cells it names."""

    # For any game.
    MOVE = "move"
    BUMP = "bump"
    EAT = "eat"
    SERVE = "serve"
    NUDGE = "nudge"
    UNDO = "undo"
    REVIVE = "revive"
    WIN = "win"
    LOSE = "lose"
    # For the shared mechanics.
    SLIDE = "slide"
    WARP = "warp"
    KEY = "key"
    AGAINST = "against"
    LOCKED = "locked"
    UNLOCK = "unlock"
    STOMP = "stomp"
    SNORT = "snort"
    STUCK = "stuck"
    LIFT = "lift"
    DROP = "drop"
    BARRED = "barred"
    # For Maze.
    WAIT = "wait"
    BALK = "balk"
    TOO_FAR = "too_far"
    STEP = "step"
    SEE = "see"
    CARVE = "carve"
    # For Minesweeper.
    POINT = "point"
    REVEAL = "reveal"
    SPREAD = "spread"
    FLAG = "flag"
    UNFLAG = "unflag"
    BLAST = "blast"
    # For Snake.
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
