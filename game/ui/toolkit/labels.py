"""Names for boards and options, as the window shows them."""

from msgspec.structs import asdict

from game.core.deal import CUSTOM, choose, preset_of
from game.core.options import Choice, Number, Setup, Switch
from game.core.spec import AnySpec
from game.core.words import _


def value_label(value: str) -> str:
    """A preset's or a choice's name."""
    return _(value).capitalize()


def setup_label(spec: AnySpec, setup: Setup, with_size: bool = False) -> str:
    """Its preset or its size, then each option that is not as the preset has it."""
    preset = preset_of(spec, asdict(setup))
    size = f"{setup.width}×{setup.height}"
    usual = choose(spec, None if preset == CUSTOM else preset)
    parts = [size if preset == CUSTOM else value_label(preset) + f" {size}" * with_size]
    for option in spec.options:
        value = getattr(setup, option.name)
        if value == getattr(usual, option.name):
            continue
        if isinstance(option, Choice):
            parts.append(_(value))
        elif isinstance(option, Number):
            parts.append(f"{_(option.label).lower()} {value}")
        elif isinstance(option, Switch):
            parts.append(_(option.label).lower() + ("" if value else f" {_('Off').lower()}"))
    return ", ".join(parts)
