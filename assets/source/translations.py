"""Brings each translation up to date with the source's messages, and compiles it."""

import io
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).resolve().parents[2]
CATALOGS = sorted((ROOT / "assets" / "locale").glob("*/LC_MESSAGES/gridcade.po"))


def messages() -> Catalog:
    template = Catalog(project="Gridcade")
    for _, _, message, _, _ in extract.extract_from_dir(ROOT / "game"):
        template.add(message)
    return template


def compiled(catalog: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, catalog)
    return content.getvalue()


def read(path: Path) -> Catalog:
    return pofile.read_po(io.BytesIO(path.read_bytes()))


def update() -> None:
    for path in CATALOGS:
        catalog = read(path)
        catalog.update(messages(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalog, width=100, ignore_obsolete=True)
        path.with_suffix(".mo").write_bytes(compiled(catalog))
