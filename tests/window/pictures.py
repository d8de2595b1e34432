"""Takes the README's pictures from the real program: `python -m tests.window.pictures`."""

import tempfile

from tests.window.desktop import ROOT, Desktop, Program

PICTURES = ROOT / "docs" / "pictures"


def save(picture, name):
    picture.quantize(128).save(PICTURES / f"{name}.png", optimize=True)


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            program = Program(desktop, home)
            save(program.still(), "menu")
            program.quit()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
