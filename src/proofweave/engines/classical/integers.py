"""Chooses where to split when a whole unknown has a fractional value."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from proofweave.engines.classical.simplex import Form
from proofweave.kernel.core.limits import Fuel

Weights = dict[str, Fraction]


def _added(one: Weights, other: Weights, factor: Fraction) -> Weights:
    total = {key: one.get(key, 0) + factor * other.get(key, 0) for key in {**one, **other}}
    return {key: weight for key, weight in total.items() if weight}


def fractional_form(forms: Sequence[Form], whole: Sequence[str], values: Mapping[str, Fraction], fuel: Fuel) -> Weights:
    """A whole combination of the `whole` unknowns whose value is fractional.

    Splitting on single unknowns may never end, as with `x = 2a` and `x = 2b + 1`. So Euclid's algorithm first changes
    the unknowns until each of the tight `forms` fixes one of them, and one that is fixed at a fraction is preferred.
    """
    basis = {key: {key: Fraction(1)} for key in whole}
    rows = [dict(form) for form in forms]
    for real in sorted({key for row in rows for key in row} - basis.keys()):
        if pivot := next((row for row in rows if real in row), None):
            fuel.burn(len(rows))
            rows = [_added(row, pivot, -row[real] / pivot[real]) if real in row else row for row in rows]
    fixed: dict[str, None] = {}
    for index in range(len(rows)):
        while row := {key: weight for key, weight in rows[index].items() if key not in fixed}:
            least = min(row, key=lambda key: abs(row[key]))
            if len(row) == 1:
                fixed[least] = None
                break
            quotients = {key: Fraction(weight // row[least]) for key, weight in row.items() if key != least}
            fuel.burn(len(rows) * len(row))
            for key, quotient in quotients.items():
                basis[least] = _added(basis[least], basis[key], quotient)
            rows = [_added(other, quotients, -other[least]) if least in other else other for other in rows]
    candidates = (basis[key] for key in (*fixed, *basis))
    return next(form for form in candidates if sum(w * values[key] for key, w in form.items()).denominator != 1)
