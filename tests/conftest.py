"""Fixtures for every test: a private home, tidy worlds, and a desktop for those that need one."""

import gettext
import os
from collections import namedtuple

import esper
import pytest
from hypothesis import HealthCheck, settings

from game.catalog import GAMES
from game.cli.main import run
from game.core import words
from game.maze import legend as maze_legend
from systems.snake import pipeline as snake_pipeline
from tests.conveyor import listed
from tests.window.desktop import Desktop, missing_libraries, missing_packages

Printed = namedtuple("Printed", "status out err")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDCADE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    yield tmp_path / "home"
    words.use(gettext.NullTranslations())


@pytest.fixture(autouse=True)
def tidy_worlds():
    yield
    esper.switch_world("default")
    for name in esper.list_worlds():
        if name != "default":
            esper.delete_world(name)


@pytest.fixture
def conveyors(monkeypatch):
    listed(monkeypatch, GAMES, "maze", maze_legend.PIPELINE)
    listed(monkeypatch, GAMES, "snake", snake_pipeline.PIPELINE)


def skip_without(missing):
    if missing:
        reason = f"window tests need these packages: {' '.join(missing)}"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)


@pytest.fixture
def libraries():
    skip_without(missing_libraries())


def start_desktop(**options):
    skip_without(missing_packages())
    return Desktop(**options)


@pytest.fixture(scope="session")
def desktop():
    desktop = start_desktop()
    yield desktop
    desktop.close()


@pytest.fixture
def gridcade(capsys):
    """Runs a command line that opens no window."""

    def command(line, *more):
        status = run([*line.split(), *map(str, more)])
        return Printed(status, *capsys.readouterr())

    return command
