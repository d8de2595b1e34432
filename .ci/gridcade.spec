# PyInstaller's recipe for a download. .ci/package runs it, with Gridcade's needs installed.
import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
WINDOWS = sys.platform == "win32"
OTHER_SYSTEMS = ("x11", "macos") if WINDOWS else ("windows", "macos")
# These must match the player's graphics driver and desktop, so theirs are used.
THEIR_OWN = ("libstdc++", "libgcc_s", "libX", "libxcb.", "libGL", "libfontconfig", "libfreetype.", "libexpat.")

# Commands and views are imported by name, and --version reads the metadata.
ours = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for top in ("game", "systems", "components")
    for path in (ROOT / top).rglob("*.py")
    if path.stem not in OTHER_SYSTEMS
]
data = [(str(ROOT / "assets" / name), f"assets/{name}") for name in ("packs", "levels", "locale", "outlines")]
found = Analysis(
    [str(ROOT / ".ci" / "frozen.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*ours, "_cffi_backend", *collect_submodules("chardet")],
    datas=data + copy_metadata("gridcade") + collect_data_files("chardet") + collect_data_files("font_fredoka_one"),
    excludes=["tkinter", "setuptools", "PIL._avif", "readline", "ssl", "_ssl", "_hashlib", "curses"],
)


def is_used(name):
    """Of arcade's resources, its examples' pictures and sounds are not, nor most of its fonts."""
    parts = Path(name).parts
    if name.endswith(".ttf"):
        return parts[-1] in ("Liberation_Sans_Regular.ttf", "Liberation_Sans_Bold.ttf", "FredokaOne-Regular.ttf")
    return parts[:3] != ("arcade", "resources", "assets") and parts[:2] != ("arcade", "examples")


# arcade's hook makes VERSION a folder.
found.datas = [
    ("arcade/VERSION" if Path(source).name == "VERSION" else name, source, kind)
    for name, source, kind in found.datas
    if is_used(name)
]
found.binaries = [each for each in found.binaries if not each[0].startswith(THEIR_OWN)]

# Windows ignores case, so the two names must differ by more than that.
consoles = {"Gridcade": False, "gridcade-cli": True} if WINDOWS else {"gridcade": True}
icon = str(ROOT / "assets" / "packs" / "meadow" / "ui" / "icon.png")
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
COLLECT(*programs, found.binaries, found.datas, name="gridcade")

# The licences of each Python package that is bundled. .ci/package adds those of Python's own parts.
licences = Path(DISTPATH) / "gridcade" / "licences"
bundled = {Path(source).resolve() for _, source, _ in (*found.pure, *found.binaries, *found.datas)}
for package in distributions():
    files = [Path(package.locate_file(file)).resolve() for file in package.files or ()]
    if package.name == "gridcade" or bundled.isdisjoint(files):
        continue
    names = ("LICEN", "COPYING", "NOTICE", "OFL", "METADATA")  # Some have theirs only in the last.
    (folder := licences / package.name).mkdir(parents=True)
    for text in (file for file in files if file.name.upper().startswith(names)):
        shutil.copyfile(text, folder / f"{text.parent.name}-{text.name}")
