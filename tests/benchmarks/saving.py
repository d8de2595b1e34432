"""An hour of play on each game's largest preset: the cost of saving it, and of resuming it."""

import tempfile
import time
from pathlib import Path
from random import Random

from components.commands import Move, Undo
from components.grid import DIRECTIONS
from components.mines import Button
from game.catalog import GAMES
from game.core.jobs import complete
from game.runtime.playback import replay_to_end
from game.runtime.session import Session
from game.storage.autosave import Autosave
from game.storage.store import Store
from game.ui.play.open_game import OpenGame
from game.ui.toolkit.notices import Notices
from tests.benchmarks.ticks import touring
from tests.helpers import Stopwatch, ask, click, start

FRAMES = 3600 * 60


def maze(session, frame, rng):
    return [rng.choice([Undo(), *map(Move, DIRECTIONS)])] if frame % 6 == 0 else []


def mines(session, frame, rng):
    if frame == 0:
        return click(15, 8)
    return click(rng.randrange(30), rng.randrange(16), Button.RIGHT) if frame % 12 == 0 else []


def snake(session, frame, rng):
    return [touring(session.simulation, frame)] if frame % 6 == 0 else []


def main():
    print("game   commands  saving p99.9, worst (ms)  resume (s)  against no checkpoint")
    for player, preset in ((maze, "large"), (mines, "expert"), (snake, "classic")):
        with tempfile.TemporaryDirectory() as folder:
            name, clock, rng, costs = player.__name__, Stopwatch(), Random(1), []
            store, session = Store(Path(folder), print), Session(start(name, preset, seed=1), clock)
            autosave = Autosave(store, session)
            for frame in range(FRAMES):
                for command in player(session, frame, rng):
                    session.send(command)
                clock.seconds += 1 / 60
                session.update()
                began = time.thread_time()
                autosave.update()
                costs.append(time.thread_time() - began)
                if frame % 30 == 0:
                    ask(store, lambda db: None)  # As in real time, each write ends before the next.
            assert session.under_way
            began, open_game = time.perf_counter(), OpenGame(GAMES[name], store, Notices())
            open_game.resume()
            while open_game.loading:
                open_game.work()
            resume, began = time.perf_counter() - began, time.perf_counter()
            complete(replay_to_end(session.recording()))
            ratio = resume / (time.perf_counter() - began)
            costs.sort()
            saving = f"{costs[-FRAMES // 1000] * 1000:.2f}, {costs[-1] * 1000:.1f}"
            print(f"{name:6} {len(session.entries):8}  {saving:24}  {resume:10.2f}  {ratio:.2f}×")
            store.close()


if __name__ == "__main__":
    main()
