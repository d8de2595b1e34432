from collections import namedtuple

import pytest

from game.cli.main import run

Outcome = namedtuple("Outcome", "status out err")


@pytest.fixture
def gridcade(capsys):
    def command(line, *more):
        status = run([*line.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return command
