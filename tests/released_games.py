"""Random games in every mode, with a digest of all that a player could see on each tick."""

import gzip
import hashlib
import json
from random import Random

import esper

from components.commands import Configure, Undo
from components.common import Board, Mover, Position, Result, Status
from components.maze import Seen, Trail
from components.mines import Tile
from components.snake import Arena, Snake, SnakeSegment
from components.traits import Collectible, Edible
from game.catalog import GAMES
from game.core.jobs import complete
from game.formats import replay_file, sources
from game.runtime.deal import Deal, choose, deal
from game.runtime.pilot import Pilot
from game.runtime.playback import Playback
from game.runtime.recording import Recording
from game.runtime.simulation import Simulation
from systems.world import cell_of
from tests.helpers import random_command

MODES = ("maze", "mines", "classic", "wrap", "duel", "benchmark", "level", "drawn")
SETTINGS = {"mines": ("question_marks", "click_chords", "flag_mode"), "snake": ("pace",)}


def _board(mode, rng):
    def flip():
        return rng.random() < 0.5

    size = {"width": rng.randint(6, 10), "height": rng.randint(4, 8), "seed": rng.randrange(10**6)}
    spec = GAMES.get(mode, GAMES["snake"])
    if mode == "level":
        return Deal(spec, *complete(rng.choice(spec.campaign.levels[:12]).make()))
    if mode == "drawn":
        return _drawn_level(rng)
    if mode == "maze":
        options = {"loops": rng.choice([0, 50]), "gems": rng.choice([0, 1, 3]), "fog": flip()}
    elif mode == "mines":
        options = {"first_click": rng.choice(["no-guess", "opening", "safe"])}
    else:
        options = {"speed": rng.choice([13, 30, 60]), "speed_up": flip(), "grace": flip()}
        if mode == "benchmark":
            options |= {"benchmark_rules": True, "width": rng.choice([4, 6]), "height": 4}
        else:
            options |= {"mode": mode, "apples": rng.randint(1, 5)}
    setup = choose(spec, **size | options)
    if mode == "mines" and flip():  # The first reveal then decides where the mines go.
        setup = type(setup)(**size, **options, mines=setup.mines)
    return complete(deal(spec, setup))


def _drawn_level(rng):
    """A cramped one, where snakes start short and portals lead into walls and each other."""
    while True:
        marks = [*rng.choices("><^v", k=rng.randint(1, 2)), *"1122"[: rng.choice([0, 2, 4])], "#"]
        marks += "." * (20 - len(marks))
        rng.shuffle(marks)
        fields = ["game: snake", "speed: 30", f"wrap: {rng.choice(['yes', 'no'])}", "apples: 3"]
        fields += rng.choice([[], ["target: 3"]])
        text = "\n".join([*fields, *("".join(marks[row : row + 5]) for row in range(0, 20, 5))])
        try:
            return sources.from_bytes(GAMES, text.encode(), "drawn")
        except sources.GridcadeError:
            continue


def random_game(number):
    """Stretches of the autopilot's play, so that games get somewhere, between random commands."""
    rng, entries = Random(number), []
    board = _board(MODES[number % len(MODES)], rng)
    spec, game = board.spec, complete(Simulation.spawn(board))
    skill = rng.choice([0, 0.3, 0.7, 0.95])

    def send(command, player=0):
        entries.append(game.send(command, None, player))

    for _ in range(80):
        if job := spec.supply(board.setup):
            send(complete(job))
        if game.result is not Result.PLAYING and rng.random() < 0.4:
            break
        if game.result is Result.LOST and Undo in spec.commands:
            send(Undo())
        elif rng.random() < 0.04 and spec.name in SETTINGS:
            name = rng.choice(SETTINGS[spec.name])
            send(Configure(name, rng.choice([50, 100] if name == "pace" else [0, 1])))
        elif rng.random() < skill:
            Pilot(game, send, spec.aids.autopilot).run(rng.randint(1, 24))
        for _ in range(rng.choice([0, 1, 1, 3]) if rng.random() > skill else 0):
            if command := random_command(game, rng):
                send(command, rng.randrange(spec.players(board.layout)))
        game.run(rng.choice([1, 1, 2, 9]))
    recording = Recording(board, entries, game.tick, game.now())
    game.close()
    return recording


def _snakes():
    for entity, snake in sorted(esper.get_component(Snake)):
        pieces, piece = [], snake.tail
        while piece:
            segment = esper.component_for_entity(piece, SnakeSegment)
            pieces.append((cell_of(piece), int(segment.entered)))
            piece = segment.ahead
        heading = esper.component_for_entity(entity, Mover).heading
        state = (snake.score, snake.moves, snake.rounds, snake.grew, snake.grace, snake.crashed)
        yield pieces, int(heading), list(map(int, snake.turns)), state


ADDED_EVENTS = {"snort", "too_far"}
"""Kinds that no release emitted. They change nothing but what is seen and heard."""


def _showing(game, events):
    board, status = game.get(Board), game.get(Status)

    def cells(kind):
        return sorted((at.x, at.y) for _, (_, at) in esper.get_components(kind, Position))

    def on_cells(kind):
        return [repr(esper.try_component(entity, kind)) for entity in board.cells]

    return [
        sorted((str(e.kind), sorted(set(e.cells))) for e in events if e.kind not in ADDED_EVENTS),
        (str(status.result), status.cause, status.assisted, game.elapsed(), game.idle(100)),
        sorted(game.deal.spec.figures().items()),
        [cell_of(mover.lead) for _, mover in sorted(esper.get_component(Mover))],
        [cells(Collectible), cells(Edible), cells(Seen), on_cells(Trail), on_cells(Tile)],
        [list(_snakes()), [arena.slowest for _, arena in esper.get_component(Arena)]],
    ]


def course_of(recording):
    """How a recording ends, and a digest of every tick on the way."""
    playback, digest = complete(Playback.start(recording)), hashlib.sha256()
    for tick in range(1, recording.ticks + 1):
        events = playback.run_to(tick)
        digest.update(json.dumps(_showing(playback.simulation, events)).encode())
    status = playback.simulation.get(Status)
    playback.simulation.close()
    return f"{status.result} {status.cause}".strip(), digest.hexdigest()[:16]


def differences(path):
    """The numbers of the games in a file that now go another way, and how many it holds."""
    games = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    return [
        number
        for number, (replay, *course) in enumerate(games)
        if course_of(replay_file.load(GAMES, replay.encode())[0]) != tuple(course)
    ], len(games)
