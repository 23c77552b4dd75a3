"""Finds exact values within linear bounds, or the Farkas sums that forbid them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple

from proofweave.kernel.certificates.linear import Bound
from proofweave.kernel.core.limits import Fuel

Form = tuple[tuple[str, Fraction], ...]
Point = tuple[Fraction, Fraction | int]  # a number, plus a multiple of an infinitesimal for strict bounds
Conflict = list[tuple[int, Fraction]]  # literals that cannot all hold, with their multipliers
_ZERO = Fraction(0)
LOWER, UPPER = 0, 1


class Limit(NamedTuple):
    """A literal's bound on a form whose first weight is 1. `scale` turns the kernel's bound into this one."""

    literal: int
    name: str
    form: Form
    side: int
    point: Point
    scale: Fraction


def limit_of(literal: int, bound: Bound) -> Limit:
    if not bound.weights:
        return Limit(literal, "", (), UPPER, (Fraction(bound.limit), -bound.strict), Fraction(1))
    (first, lead), *others = [(key, Fraction(weight)) for key, weight in sorted(bound.weights.items())]
    form = ((first, Fraction(1)), *((key, weight / lead) for key, weight in others))
    name = first + "".join(f" {weight.numerator:x}/{weight.denominator:x} {key}" for key, weight in form[1:])
    side = UPPER if lead > 0 else LOWER
    return Limit(literal, name, form, side, (bound.limit / lead, bound.strict * (1 - 2 * side)), abs(1 / lead))


def _breaks(point: Point, limit: Limit | None) -> bool:
    return limit is not None and (point > limit.point if limit.side else point < limit.point)


class Simplex:
    """One run of the general simplex method with Bland's rule. It reports as many separate conflicts as it meets."""

    def __init__(self, limits: Iterable[Limit], start: Mapping[str, Fraction], fuel: Fuel) -> None:
        self.conflicts: list[Conflict] = []
        self.values: dict[str, Fraction] = {}
        self._fuel = fuel
        self._numbers: dict[str, int] = {}
        self._limits: list[list[Limit | None]] = []
        self._points: dict[int, Point] = {}
        self._rows: dict[int, dict[int, Fraction]] = {}
        self._columns: dict[int, set[int]] = {}
        for limit in limits:
            self._restrict(limit)
        if not self.conflicts:
            self._guess(start)
            self._repair()
        if not self.conflicts:
            self._read_off()

    def _number(self, name: str) -> int:
        if name not in self._numbers:
            self._numbers[name] = len(self._limits)
            self._columns[len(self._limits)] = set()
            self._limits.append([None, None])
        return self._numbers[name]

    def _restrict(self, limit: Limit) -> None:
        self._fuel.burn(4)
        if not limit.form:
            if _breaks((_ZERO, 0), limit):
                self.conflicts.append([(limit.literal, limit.scale)])
            return
        if len(limit.form) > 1 and limit.name not in self._numbers:
            row = {self._number(key): weight for key, weight in limit.form}
            self._set_row(self._number(limit.name), row)
        sides = self._limits[self._number(limit.name)]
        opposite = sides[1 - limit.side]
        if opposite and _breaks(limit.point, opposite):
            self.conflicts.append([(limit.literal, limit.scale), (opposite.literal, opposite.scale)])
        elif not _breaks(limit.point, sides[limit.side]):
            sides[limit.side] = limit

    def _set_row(self, basic: int, row: dict[int, Fraction]) -> None:
        self._rows[basic] = row
        for variable in row:
            self._columns[variable].add(basic)

    def _fixed(self, variable: int) -> Fraction | None:
        lower, upper = self._limits[variable]
        return lower.point[0] if lower and upper and lower.point == upper.point else None

    def _guess(self, start: Mapping[str, Fraction]) -> None:
        """Start from the values that the equations force one by one, so that a chain of definitions needs no pivot."""
        known = {n: value for n in self._columns if n not in self._rows and (value := self._fixed(n)) is not None}
        queue = [basic for basic in self._rows if self._fixed(basic) is not None]
        for basic in queue:
            row, total = self._rows[basic], self._fixed(basic)
            missing = [variable for variable in row if variable not in known]
            self._fuel.burn(len(row))
            if len(missing) == 1 and total is not None:
                rest = sum(weight * known[variable] for variable, weight in row.items() if variable in known)
                known[missing[0]] = (total - rest) / row[missing[0]]
                queue += self._columns[missing[0]]
        for name, variable in self._numbers.items():
            if variable not in self._rows:
                point: Point = known.get(variable, start.get(name, _ZERO)), 0
                broken = (limit.point for limit in self._limits[variable] if limit and _breaks(point, limit))
                self._points[variable] = next(broken, point)
        self._unknowns = {name: variable for name, variable in self._numbers.items() if variable not in self._rows}
        for basic, row in self._rows.items():
            parts = [(weight, self._points[variable]) for variable, weight in row.items()]
            self._points[basic] = sum((w * p[0] for w, p in parts), _ZERO), sum(w * p[1] for w, p in parts if p[1])

    def _repair(self) -> None:
        points, suspects = self._points, sorted(self._rows)
        while suspects:
            basic = heappop(suspects)
            broken = next((limit for limit in self._limits[basic] if limit and _breaks(points[basic], limit)), None)
            if broken is None or basic not in self._rows:
                continue
            conflict = [(broken.literal, broken.scale)]
            for variable, weight in sorted(self._rows[basic].items()):
                stop = self._limits[variable][broken.side if weight < 0 else 1 - broken.side]
                if stop is None or stop.point != points[variable]:
                    for changed in self._pivot(basic, variable, broken.point):
                        heappush(suspects, changed)
                    break
                conflict.append((stop.literal, stop.scale * abs(weight)))
            else:
                self.conflicts.append(conflict)
                self._limits[basic][broken.side] = None

    def _pivot(self, leaving: int, entering: int, target: Point) -> list[int]:
        points, row = self._points, self._rows.pop(leaving)
        for variable in row:
            self._columns[variable].discard(leaving)
        lead = row.pop(entering)
        shift = (target[0] - points[leaving][0]) / lead, (target[1] - points[leaving][1]) / lead
        solved = {variable: -weight / lead for variable, weight in row.items()} | {leaving: 1 / lead}
        points[leaving], points[entering] = target, (points[entering][0] + shift[0], points[entering][1] + shift[1])
        touched, self._columns[entering] = self._columns[entering], set()
        for basic in touched:
            other = self._rows[basic]
            factor = other.pop(entering)
            self._fuel.burn((3 + (factor.numerator.bit_length() >> 6)) * len(solved))
            points[basic] = points[basic][0] + factor * shift[0], points[basic][1] + factor * shift[1]
            for variable, weight in solved.items():
                other[variable] = other.get(variable, 0) + factor * weight
                self._columns[variable].add(basic)
                if not other[variable]:
                    del other[variable]
                    self._columns[variable].discard(basic)
        self._fuel.burn(10 + len(solved))
        self._set_row(entering, solved)
        return [*touched, entering]

    def _read_off(self) -> None:
        small = Fraction(1)
        for variable, (number, tiny) in self._points.items():
            for limit in self._limits[variable]:
                if (
                    limit
                    and tiny != limit.point[1]
                    and (room := (limit.point[0] - number) / (tiny - limit.point[1])) > 0
                ):
                    small = min(small, room)
        for name, variable in self._unknowns.items():
            number, tiny = self._points[variable]
            self.values[name] = number + small * tiny if tiny else number

    def tight_forms(self, *, only_equations: bool) -> list[Form]:
        """The forms that sit on one of their bounds."""
        return [
            limit.form
            for variable, sides in enumerate(self._limits)
            if (limit := sides[0] or sides[1])
            and (self._fixed(variable) is not None or not only_equations)
            and any(side and side.point == self._points[variable] for side in sides)
        ]
