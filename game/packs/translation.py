"""A pack's translations: `.po` files, in which a line with a broken placeholder is left out."""

import gettext
import io
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from game.core.errors import GridcadeError
from game.core.words import _, one_line
from game.formats.files import decode_text, over_limit

if TYPE_CHECKING:
    from polib import POEntry, POFile

LOCALES = Path(__file__).resolve().parents[2] / "assets" / "locale"
MAX_BYTES = 2**20
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"


def _parse(content: bytes) -> "POFile":
    import polib  # Most packs have no translation.

    if len(content) > MAX_BYTES:
        raise over_limit(MAX_BYTES)
    try:
        return polib.pofile(decode_text(content) + "\n", encoding="utf-8", wrapwidth=100)
    except (OSError, ValueError) as error:
        raise GridcadeError(str(error)) from error


def read(content: bytes) -> tuple[bytes, list[str]]:
    """The translation compiled for `gettext`, and what is wrong with each line that is left out."""
    file, problems = _parse(content), []
    for entry in file.translated_entries():
        if problem := _problem_with(entry):
            problems.append(_("line {number}: {cause}").format(number=entry.linenum, cause=problem))
            entry.flags.append("fuzzy")  # It is then not compiled.
    plurals = file.metadata.get("Plural-Forms", USUAL_PLURALS)
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    try:
        translations = gettext.GNUTranslations(io.BytesIO(compiled := file.to_binary()))
        for count in range(200):
            translations.plural(count)  # type: ignore[attr-defined]
    except (ValueError, IndexError, ArithmeticError, RecursionError) as error:
        raise GridcadeError(_("its Plural-Forms line cannot be read")) from error
    return compiled, problems


def _placeholders(text: str) -> set[str]:
    return {
        "{" + name + (f"!{kind}" if kind else "") + (f":{style}" if style else "") + "}"
        for _words, name, style, kind in Formatter().parse(text)
        if name is not None
    }


def _problem_with(entry: "POEntry") -> str:
    wanted = _placeholders(entry.msgid + entry.msgid_plural)
    for text in entry.msgstr_plural.values() or [entry.msgstr]:
        try:
            found = _placeholders(text)
        except ValueError:
            return _("a curly bracket has no partner")
        if extra := sorted(found - wanted):
            return _("{name} is not in the English").format(name=one_line(extra[0])[:80])
        if missing := sorted(wanted - found - ({"{count}"} if entry.msgid_plural else set())):
            return _("{name} is missing").format(name=missing[0])
    return ""


def template(language: str, earlier: bytes = b"") -> bytes:
    """Every message of the game, to translate. Whatever an `earlier` file holds is kept."""
    from polib import POEntry

    file = _parse(earlier)
    usual = {"Language": language, "Plural-Forms": USUAL_PLURALS}
    file.metadata = usual | file.metadata | {"Content-Type": "text/plain; charset=UTF-8"}
    there = {entry.msgid for entry in file}
    for entry in _parse(next(LOCALES.glob("*/LC_MESSAGES/gridcade.po")).read_bytes()):
        if entry.msgid not in there:
            forms = {0: "", 1: ""} if entry.msgid_plural else {}
            file.append(
                POEntry(msgid=entry.msgid, msgid_plural=entry.msgid_plural, msgstr_plural=forms)
            )
    return str(file).encode()
