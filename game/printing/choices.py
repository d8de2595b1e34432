"""What the Print page asks, and the order and the plan that its answers stand for."""

from collections.abc import Mapping
from typing import Any

from components.grids import SQUARE
from game.core.errors import GridcadeError
from game.core.options import Choice, Number, Setting, Switch, Text
from game.core.paper import MIXED, OLDEST, YOUNGEST, Order
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import N_, _
from game.printing.names import names_in
from game.printing.plan import ANSWERS, COUNT, PAPERS, PER_PAGE, USUAL_COUNT, Plan
from game.shapes.words import tidied

Values = Mapping[str, Any]
OF_NAMES, BY_AGE = N_("names"), N_("by age")
NO_OUTLINE, A_WORD, A_PICTURE = N_("none"), N_("a word"), N_("a picture")

PAGE = (
    Setting(Text("title", N_("Title"), N_("Mazes")), ""),
    Setting(
        Choice(
            "per_page",
            N_("Per page"),
            "",
            tuple(map(str, PER_PAGE)),
            applies=lambda values: values["kind"] != OF_NAMES,
        ),
        "2",
    ),
    Setting(Choice("paper", N_("Paper"), "", tuple(PAPERS)), "a4"),
    Setting(Choice("answers", N_("Answers"), "", ANSWERS), ANSWERS[0]),
    Setting(Switch("name_line", N_("Name and date"), ""), False),
    Setting(
        Switch("codes", N_("Codes"), "", applies=lambda values: values["kind"] != OF_NAMES), True
    ),
    Setting(Switch("labels", N_("Difficulty words"), ""), True),
)
NAMES = Setting(Text("names", N_("Names"), ""), "")
"""A class list, with one name on each line."""


def for_boards(spec: AnySpec) -> tuple[Setting, ...]:
    """The questions about which boards to make."""
    assert spec.printing
    kinds, (rising, *levels) = spec.printing.kinds, spec.printing.difficulties
    plain, *puzzles = kinds
    own = {option.name: getattr(option, "values", ()) for option in spec.options}

    def is_plain(values: Values) -> bool:
        return bool(values["kind"] == plain)

    def has_ages(values: Values) -> bool:
        return bool(values["difficulty"] == BY_AGE)

    def has_a_word(values: Values) -> bool:
        return is_plain(values) and values["outline"] == A_WORD

    def has_a_range(values: Values) -> bool:
        return has_ages(values) and values["kind"] != OF_NAMES

    outlines = (NO_OUTLINE, MIXED, A_WORD, A_PICTURE, *own["outline"])
    grids = (*own["grid"], MIXED)
    return (
        Setting(Choice("kind", N_("Kind"), "", (plain, OF_NAMES, *puzzles)), plain),
        Setting(Choice("difficulty", N_("Difficulty"), "", (rising, BY_AGE, *levels)), rising),
        Setting(Number("first_age", N_("Age"), "", YOUNGEST, OLDEST, applies=has_ages), 6),
        Setting(Number("last_age", N_("Rising to"), "", YOUNGEST, OLDEST, applies=has_a_range), 6),
        Setting(replace(COUNT, applies=lambda values: values["kind"] != OF_NAMES), USUAL_COUNT),
        Setting(Choice("grid", N_("Cells"), "", grids, applies=is_plain), SQUARE),
        Setting(Choice("outline", N_("Outline"), "", outlines, applies=is_plain), NO_OUTLINE),
        Setting(Text("word", N_("Word"), N_("Type a word"), applies=has_a_word), ""),
    )


def plan_for(values: Values) -> Plan:
    chosen = {setting.option.name: values[setting.option.name] for setting in PAGE}
    chosen["per_page"] = 1 if values["kind"] == OF_NAMES else int(values["per_page"])
    chosen["codes"] &= values["kind"] != OF_NAMES  # A name's code is too long for anyone to type.
    return Plan(**chosen)


def order_for(spec: AnySpec, values: Values) -> Order:
    """Besides the answers, `values` has a `seed`, and the `picture` that was dropped, if any."""
    assert spec.printing
    options = {**spec.printing.kinds.get(values["kind"], {}), "seed": values["seed"]}
    first, ages = values["first_age"], None
    if values["difficulty"] != BY_AGE:
        options["difficulty"] = values["difficulty"]
    else:
        ages = first, first if values["kind"] == OF_NAMES else max(first, values["last_age"])
    if values["kind"] == OF_NAMES:
        if not (names := names_in(values["names"])):
            raise GridcadeError(_("Add some names, and each gets a maze in its own shape"))
        return Order(options, len(names), ages, names)
    if not spec.printing.kinds[values["kind"]]:
        options |= {"grid": values["grid"], **_outline(values)}
    return Order(options, values["count"], ages)


def _outline(values: Values) -> dict[str, str]:
    if values["outline"] == A_WORD:
        return {"word": tidied(values["word"])}
    if values["outline"] == A_PICTURE and not values["picture"]:
        raise GridcadeError(_("Drop a picture on the window"))
    outline: str = values["picture" if values["outline"] == A_PICTURE else "outline"]
    return {"outline": "" if outline == NO_OUTLINE else outline}
