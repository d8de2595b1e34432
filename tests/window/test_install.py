"""The built wheel, installed away from the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.window.desktop import ROOT

FOLDERS = ("game", "systems", "components", "assets")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    if not shutil.which("uv"):
        pytest.skip("building the wheel needs uv")
    source = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run(["uv", "build", "--quiet", "--wheel"], cwd=source, check=True)
    return next((source / "dist").glob("*.whl"))


def test_the_wheel_holds_every_file_under_the_one_name_and_no_caches(wheel):
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    files = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.is_file())
    assert packed == {
        f"gridcade/{path.relative_to(ROOT).as_posix()}"
        for path in files
        if "__pycache__" not in path.parts
    }


def test_the_installed_game_runs_from_outside_the_checkout(wheel, launch, tmp_path):
    site = tmp_path / "site"
    install = ["uv", "pip", "install", "--quiet", "--no-deps", "--target", site, wheel]
    subprocess.run([*install, "--python", sys.executable], check=True)
    (tmp_path / "game.py").write_text("raise SystemExit('another project by that name')")
    # Without the site module, the checkout's own editable install is out of reach.
    paths = [tmp_path, site, sysconfig.get_path("purelib")]
    program = launch(
        "play snake",
        launch=(sys.executable, "-S", site / "bin" / "gridcade"),
        folder=tmp_path,
        env={"PYTHONPATH": ":".join(map(str, paths))},
    )
    assert program.title == "Snake — Gridcade"
    assert program.quit() == (0, "")


def test_the_readmes_command_opens_the_menu(launch):
    if not shutil.which("uv"):
        pytest.skip("needs uv")
    (line,) = re.findall(r"&& (.*?) +# play$", (ROOT / "README.md").read_text(), re.MULTILINE)
    program = launch(launch=line.split(), env={"UV_NO_SYNC": "1"})
    assert (program.title, program.quit()[0]) == ("Gridcade", 0)
