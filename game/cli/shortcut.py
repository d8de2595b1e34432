"""`gridcade shortcut`: add Gridcade to a Linux desktop's menu, or remove it."""

import re
import sys
from pathlib import Path

import click
import platformdirs

from game.core.errors import GridcadeError
from game.formats.files import read_bytes, write_bytes
from game.packs.finding import DEFAULT, SHIPPED

ENTRY = """[Desktop Entry]
Type=Application
Name=Gridcade
Comment=Maze, Minesweeper and Snake
Comment[zh_CN]=迷宫、扫雷和贪吃蛇
Exec={command} %F
Icon={icon}
Categories=Game;LogicGame;
StartupWMClass=Gridcade
"""


@click.command()
@click.option("--remove", is_flag=True, help="Take it out again.")
def shortcut(remove: bool) -> None:
    """Add Gridcade to the desktop's menu. Run it again if you move the program."""
    if sys.platform != "linux":
        raise GridcadeError("this is for Linux; elsewhere, make a shortcut to the program itself")
    data = platformdirs.user_data_path()
    entry, icon = data / "applications" / "gridcade.desktop", data / "icons" / "gridcade.png"
    if remove:
        for path in (entry, icon):
            path.unlink(missing_ok=True)
        click.echo("Gridcade is no longer in the menu.")
        return
    program = Path(sys.executable if getattr(sys, "frozen", False) else sys.argv[0]).absolute()
    write_bytes(icon, read_bytes(SHIPPED / DEFAULT / "ui" / "icon.png"))
    text = ENTRY.format(command=_quoted(str(program)), icon=_escaped(str(icon)))
    write_bytes(entry, text.encode(errors="surrogateescape"))
    click.echo(f"Gridcade is in the menu: {entry}")


def _quoted(argument: str) -> str:
    return _escaped('"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"')


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
