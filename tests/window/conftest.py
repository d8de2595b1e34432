import pytest

from tests.window.desktop import Program
from tests.window.looking import keep_plain


@pytest.fixture
def launch(desktop, home):
    """Starts the real program. It must print nothing, whatever the test does to it."""
    programs = []

    def launch(line="", *more, is_plain=True, **options):
        if is_plain:
            keep_plain(home)
        programs.append(Program(desktop, home, *line.split(), *more, **options))
        return programs[-1]

    yield launch
    printed = [program.kill() for program in programs if program.process.returncode is None]
    assert not any(printed), printed
