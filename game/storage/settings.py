"""The settings file: TOML that people may edit, and whose comments are kept."""

import difflib
import json
import os
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.core.errors import GridcadeError, OptionError
from game.core.options import Choice, Number, Setting
from game.core.words import _
from game.formats.files import decode_text, mend_toml, read_bytes, rewritten, write_bytes

NAME = "settings.toml"
VERSION = 1
MAX_BYTES = 2**20

Sections = Mapping[str, tuple[Setting, ...]]


class Settings:
    """Values by section and name. A value that is missing or wrong is its default."""

    def __init__(self, folder: Path, sections: Sections) -> None:
        self.path = folder / NAME
        self.sections = sections
        self.problems: list[str] = []
        self.values: dict[str, dict[str, Any]] = {
            section: {setting.option.name: setting.default for setting in settings}
            for section, settings in sections.items()
        }
        try:
            self._take(self._parse(mend_toml(decode_text(self._content()))))
        except GridcadeError as error:
            self.problems.append(str(error))

    def __getitem__(self, section: str) -> dict[str, Any]:
        return self.values[section]

    def change(self, section: str, **values: Any) -> Callable[[], None]:
        """Apply new values now. Returns a function that writes them, to run on another thread."""
        self.values[section].update(values)
        return lambda: self._write(section, values)

    def create(self) -> None:
        """Write the file if there is none, so that there is something to edit."""
        if not os.path.lexists(self.path):
            write_bytes(self.path, self._template().encode())

    def _content(self) -> bytes:
        try:
            return read_bytes(self.path, MAX_BYTES) if os.path.lexists(self.path) else b""
        except GridcadeError as error:
            raise self._left_alone(error) from error

    def _parse(self, text: str) -> dict[str, Any]:
        try:
            document = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise self._left_alone(error) from error
        version = document.pop("version", VERSION)
        if type(version) is int and version > VERSION:
            raise self._left_alone(_("made by a newer Gridcade"))
        return document

    def _left_alone(self, cause: object) -> GridcadeError:
        message = _("{path}: {cause}. It was left alone, so settings will not be remembered.")
        return GridcadeError(message.format(path=self.path, cause=cause))

    def _take(self, document: dict[str, Any]) -> None:
        for section, values in document.items():
            if section not in self.sections or not isinstance(values, dict):
                self._unknown(section, section)
                continue
            known = {setting.option.name: setting.option for setting in self.sections[section]}
            for name, value in values.items():
                if name not in known:
                    self._unknown(f"{section}.{name}", name)
                    continue
                try:
                    self.values[section][name] = known[name].read(value)
                except OptionError as error:
                    message = _("{file}: {name} uses its default. {cause}")
                    self.problems.append(
                        message.format(file=NAME, name=f"{section}.{name}", cause=error)
                    )

    def _unknown(self, full_name: str, name: str) -> None:
        places = {section: f"[{section}]" for section in self.values}
        places |= {n: f"{n} under [{section}]" for section in self.values for n in self[section]}
        message = _("{file}: {name} is not a setting").format(file=NAME, name=full_name[:80])
        if near := difflib.get_close_matches(name[:80].lower(), places, 1):
            message += _("; did you mean {name}?").format(name=places[near[0]])
        self.problems.append(message)

    def _write(self, section: str, values: Mapping[str, Any]) -> None:
        """Change the file as it is now, since a person or another copy may have changed it."""
        import tomlkit  # Slow to import, and not needed to start.

        def change(text: str) -> str:
            text = mend_toml(text) or self._template()
            if not isinstance(self._parse(text).get(section, {}), dict):
                raise self._left_alone(_("{name} is not a section").format(name=section))
            document = tomlkit.parse(text)
            document.setdefault(section, tomlkit.table()).update(values)
            return tomlkit.dumps(document)

        write_bytes(self.path, rewritten(self._content(), change))

    def _template(self) -> str:
        lines = ["# Gridcade's settings, read at the start. Your comments are kept.", ""]
        lines.append(f"version = {VERSION}")
        for section, settings in self.sections.items():
            listed = [setting for setting in settings if setting.is_listed]
            lines += ["", f"[{section}]"] if listed else []
            for setting in listed:
                option, note = setting.option, setting.option.help
                if isinstance(option, Number):
                    note += f" From {option.low} to {option.high}."
                elif isinstance(option, Choice):
                    note += f" One of {', '.join(option.values)}."
                line = f"{option.name} = {json.dumps(setting.default)}"
                lines.append(f"{line}  # {note.strip()}" if note else line)
        return "\n".join([*lines, ""])
