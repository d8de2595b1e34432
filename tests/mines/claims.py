"""Checks every claim of an explanation against the position, by trying every layout."""

import re

from components.grids import make_grid


def layouts(cells, bounds):
    """Each way to fill the cells that keeps every (cells, least, most)."""
    cells = list(cells)

    def fill(place, mines):
        undecided = set(cells[place:])
        for some, least, most in bounds:
            count = len(some & mines)
            if count > most or count + len(some & undecided) < least:
                return
        if place == len(cells):
            yield mines
        else:
            yield from fill(place + 1, mines)
            yield from fill(place + 1, mines | {cells[place]})

    return fill(0, frozenset())


def shut_round(sight, at):
    return (
        frozenset(make_grid(sight.grid.width, sight.grid.height).around(at)) - sight.numbers.keys()
    )


def check(sight, found, odds):
    """`odds` is the exact solver's, for the steps that draw on the whole board."""
    single = {
        cell
        for at, value in sight.numbers.items()
        if len(shut := shut_round(sight, at)) == value
        for cell in shut
    }
    assert found.known <= single and found.safe
    assert all(odds(cell) == 0 for cell in found.safe) and all(odds(c) == 1 for c in found.mines)
    facts = [((), frozenset([cell]), 1, 1) for cell in found.known]
    refuted = None
    for step in found.steps:
        facts = [fact for fact in facts if fact[0] == step.supposed[: len(fact[0])]]
        facts += [(step.supposed, frozenset([cell]), 1, 1) for cell in step.supposed]
        if refuted:
            facts.append((step.supposed, frozenset([refuted]), 0, 0))
        _check_numbers(sight, found, step, facts)
        if step.counts:
            _check_count(sight, step, single)
        else:
            _check_locally(sight, step, facts)
        refuted = step.supposed[-1] if step.breaks else None
        facts += [(step.supposed, c.cells, c.least, c.most) for c in step.claims]


def _check_numbers(sight, found, step, facts):
    """The needs that it states, and that its sentence has no figure from nowhere."""
    mines = {cell for _, cells, least, _most in facts if least == len(cells) for cell in cells}
    safe = {cell for _, cells, _least, most in facts if most == 0 for cell in cells}
    figures = {len(c.cells) for c in step.claims} | {
        n for c in step.claims for n in (c.least, c.most)
    }
    for number in step.numbers:
        shut = shut_round(sight, number.at)
        settled = shut - number.cells
        assert number.value == sight.numbers[number.at] and number.at in found.letters
        assert settled <= mines | safe and number.need == number.value - len(settled & mines)
        outside = len(number.cells - step.shaded)
        figures |= {number.need, number.value - number.need, outside, number.need - outside}
    if step.numbers and "However" not in step.text:
        plain = re.sub(r"(This is the|It is part of a|That makes) .*", "", step.text)
        assert set(map(int, re.findall(r"\d+", plain))) <= figures, step.text
        assert set(re.findall(r"\b[B-Z]\b", plain)) <= {found.letters[n.at] for n in step.numbers}


def _check_locally(sight, step, facts):
    bounds = [(shut_round(sight, n.at), n.value, n.value) for n in step.numbers]
    cells = frozenset().union(*(b[0] for b in bounds), *(claim.cells for claim in step.claims))
    for _supposed, some, least, most in facts:
        bounds.append((some & cells, least - len(some - cells), most))
    fitting = list(layouts(sorted(cells), bounds))
    assert not (step.breaks and fitting), step.text
    for claim in step.claims:
        assert all(claim.least <= len(claim.cells & mines) <= claim.most for mines in fitting), (
            step.text
        )


def _check_count(sight, step, single):
    """A bound on a region follows from the numbers round it. The rest is held by the exact odds."""
    for claim in step.claims:
        if claim.cells == step.shaded and len(claim.cells) <= 18:
            known = single | set(step.supposed)
            bounds = [
                (shut - known, value - len(shut & known), value - len(shut & known))
                for at, value in sight.numbers.items()
                if (shut := shut_round(sight, at)) & claim.cells
            ]
            counts = {len(mines) for mines in layouts(sorted(claim.cells), bounds)}
            assert (min(counts), max(counts)) == (claim.least, claim.most), step.text
        elif claim.most and not step.shaded:
            assert claim.least == claim.most == sight.mines - len(single)
