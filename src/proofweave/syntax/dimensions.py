"""Checks that quantities which meet have the same dimension.

A quantity has two linear forms over unknowns: the exponents of its dimension, and its weight, which is 1 for a point on
a scale (a date, 37 °C) and 0 for an amount. Both are solved by elimination, so the order of statements does not matter.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import count
from typing import NamedTuple

from proofweave.kernel.core.limits import TooLarge
from proofweave.syntax.sorts import RULE_KINDS, TIMES, is_variable
from proofweave.syntax.tolerances import Reading, has_names, is_percentage, reading_of
from proofweave.syntax.tree import COMPARISONS, ZONED, Node, Statement, StatementError, Unit
from proofweave.syntax.units import parse_unit

MAX_POWER_BITS = 10_000
_COLDEST = 150  # in kelvins: a figure of this size or more is never read as an amount of heating or cooling

Form = dict[str | int, Fraction]  # a whole number is an unknown, and a text a base dimension
_ONE = Fraction(1)
_POINT: Form = {"point": _ONE}
_SECONDS: Form = {"s": _ONE}
_KELVINS: Form = {"K": _ONE}
_POINT_HINT = "A date or a temperature in °C or °F is a point: write differences in h or K, or use value(x, [°C])."
_KELVIN_HINT = "Compare a difference of temperatures with K. For an amount of heating or cooling, write delta_degC."


class Measure(NamedTuple):
    dimension: Form
    weight: Form


_PLAIN = Measure({}, {})
_MOMENT = Measure(_SECONDS, _POINT)


def _mix(one: Form, other: Form, factor: Fraction | int = 1) -> Form:
    mixed = dict(one)
    for key, value in other.items():
        mixed[key] = mixed.get(key, 0) + factor * value
        if max(map(int.bit_length, mixed[key].as_integer_ratio())) > MAX_POWER_BITS:
            raise TooLarge(f"the power of a unit has more than {MAX_POWER_BITS:,} bits")
    return {key: value for key, value in mixed.items() if value}


def _constant(node: Node) -> Fraction | None:
    if node.op == "number":
        return None if node.unit and node.unit.dimension else node.value * (node.unit.factor if node.unit else 1)
    if node.op not in ("neg", "/"):
        return None
    first, last = _constant(node.args[0]), _constant(node.args[1]) if node.op == "/" else -1
    return first / last if first is not None and last else None


class Dimensions:
    """The dimensions of a whole case. Statements are added in order, and the first clash is an error."""

    def __init__(self, *, temporal: bool, integers: set[str], has_scales: bool) -> None:
        self._temporal, self._integers, self.has_scales = temporal, integers, has_scales
        self._solved: dict[int, Form] = {}
        self._symbols: dict[tuple[str, int], list[Measure]] = {}
        self._fresh = count()
        self._units: list[Unit] = []
        self._rule, self._place = False, ""
        self._kelvins: list[tuple[str, Node, Form]] = []
        self._sums: list[tuple[str, Node, Measure, Measure]] = []
        self._tolerances: list[tuple[str, Node, Measure, Measure]] = []
        self._aliases: list[set[str | int]] = []  # pairs of weights that stand alone on the two sides of a comparison
        self.readings: dict[Node, Reading] = {}  # of the tolerances that only their dimensions could settle

    def add(self, statement: Statement, place: str = "") -> None:
        self._rule, self._place = statement.kind in RULE_KINDS, place
        scope: dict[str, Measure] = {}
        if statement.kind not in ("int", "nat", "real", "closed", "modal"):
            nodes = (*statement.head, *statement.body)
            measures = [self._measure(node, scope) for node in nodes]
            if statement.kind == "distinct":
                self._alike(measures, nodes[0])

    def extended(self, statements: Mapping[str, Statement], *, temporal: bool, integers: set[str]) -> "Dimensions":
        """A copy with more statements, checked to the end. These must have no scales, and no check left to make."""
        twin = Dimensions(temporal=temporal, integers=self._integers | integers, has_scales=False)
        twin._solved, twin._symbols, twin._fresh = dict(self._solved), dict(self._symbols), count(next(self._fresh))
        for place, statement in statements.items():
            twin.add(statement, place)
        for _, check in twin.remaining_checks():
            check()
        twin._units += self._units
        return twin

    def remaining_checks(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """What can be checked only once all statements are in, each with the place of its statement."""
        for place, node, value, tolerance in self._tolerances:
            yield place, partial(self._read_tolerance, node, value, tolerance)
        for place, node, first, second in self._sums:
            yield place, partial(self._check_sum, node, first, second)
        for place, node, weight in self._kelvins:
            yield place, partial(self._check_kelvins, node, weight)

    def _read_tolerance(self, node: Node, value: Measure, tolerance: Measure) -> None:
        """Of a quantity with a dimension, a percentage is a share, and anything else an amount."""
        has_dimension = any(isinstance(key, str) for key in self._resolve(value.dimension))
        if has_dimension and not self._resolve(tolerance.dimension) and is_percentage(node.args[2]):
            self.readings[node] = "share"
            self._same_weight(value.weight, {}, node)
            return
        self._alike([Measure(value.dimension, {}), tolerance], node.args[2])
        if has_dimension:
            self.readings[node] = "amount"

    def _check_sum(self, node: Node, first: Measure, second: Measure) -> None:
        """With `inlet = 300 K`, neither `outlet - inlet` nor `inlet + 10 °C` may pass by reading it as an amount."""
        if self._resolve(first.dimension) != _KELVINS:
            return
        weights = self._resolve(first.weight), self._resolve(second.weight)
        large = self._is_a_large_figure(first.weight), self._is_a_large_figure(second.weight)
        if node.op == "+":
            is_sound = not any(large[n] and weights[n] != _POINT == weights[1 - n] for n in (0, 1))
        elif all(any(isinstance(key, int) for key in weight) for weight in weights):
            is_sound = large == (True, False) or self._equate(*weights)
        else:
            is_sound = bool(weights[1]) or not weights[0] or not large[1]
        if not is_sound:
            raise StatementError("kelvins are read here as a point and as an amount at once", node.column, _KELVIN_HINT)

    def _is_a_large_figure(self, weight: Form) -> bool:
        """Whether an equation ties this weight to a figure in kelvins that is large enough to be a temperature."""
        large = (own for _, node, own in self._kelvins if node.value >= _COLDEST)
        return any(not self._tied(weight).isdisjoint(own) for own in large)

    def _tied(self, weight: Form) -> set[str | int]:
        found = set(weight)
        for _ in self._aliases:
            found.update(key for pair in self._aliases if found & pair for key in pair)
        return found

    def _check_kelvins(self, node: Node, weight: Form) -> None:
        """A figure in kelvins is one point or an amount, and never the sum of two points."""
        solved = self._resolve(weight)
        known, unknown = solved.get("point", 0), [factor for key, factor in solved.items() if key != "point"]
        least = known + sum(factor for factor in unknown if factor < 0)
        most = known + sum(factor for factor in unknown if factor > 0)
        if least > 1 or most < 0:
            raise StatementError("a point on a scale is used as an amount", node.column, _POINT_HINT)

    @property
    def symbols(self) -> list[tuple[str, int]]:
        """Each name with its number of arguments, in the order in which they were met."""
        return list(self._symbols)

    def take_as_bare(self, symbols: Sequence[tuple[str, int]]) -> None:
        """Make each value in turn, and then each argument, a bare number if its dimension is still open."""
        measures = [self._symbols[symbol] for symbol in symbols]
        for measure in [one[0] for one in measures] + [place for one in measures for place in one[1:]]:
            self._equate(measure.dimension, {})

    def unit_of(self, name: str, arity: int, position: int) -> Unit | None:
        """A unit in which to show a symbol's value (position 0) or argument. A date's is named "@"."""
        if (name, arity) not in self._symbols:
            return None
        dimension, weight = map(self._resolve, self._symbols[name, arity][position])
        return self._unit(dimension, point=weight in (_POINT, {ZONED: _ONE}))

    def _unit(self, dimension: Form, *, point: bool = False) -> Unit | None:
        known = {key: power for key, power in dimension.items() if isinstance(key, str)}
        if not known:
            return None
        if point and known == _SECONDS:
            return Unit("@", _ONE)
        fitting = (unit for unit in self._units if dict(unit.dimension) == known and (point or not unit.offset))
        # Name the dimension by the case's own units where they can, as mg/day and not kg*s^-1.
        simple = (parse_unit(part) for unit in reversed(self._units) for part in unit.text.split("/"))
        names = {x.dimension[0][0]: x.text for x in simple if x and not x.offset and [p for _, p in x.dimension] == [1]}
        above, below = ([names.get(b, b) for b, power in sorted(known.items()) if power == sign] for sign in (1, -1))
        familiar = parse_unit("/".join(["*".join(above) or "1", *below]))
        if familiar and dict(familiar.dimension) == known:
            return next(fitting, familiar)
        spelt = "*".join(base if power == 1 else f"{base}^{power}" for base, power in sorted(known.items()))
        return next(fitting, Unit(spelt, _ONE))

    def _unknown(self) -> Measure:
        return Measure({next(self._fresh): _ONE}, {next(self._fresh): _ONE})

    def _resolve(self, form: Form) -> Form:
        while solved := [key for key in form if isinstance(key, int) and key in self._solved]:
            for key in solved:
                if key in form:
                    form = _mix({k: v for k, v in form.items() if k != key}, self._solved[key], form[key])
        return form

    def _equate(self, one: Form, other: Form) -> bool:
        gap = self._resolve(_mix(one, other, -1))
        unknown = max((key for key in gap if isinstance(key, int)), default=None)
        if unknown is not None:
            factor = gap.pop(unknown)
            self._solved[unknown] = _mix({}, gap, -1 / factor)
        return unknown is not None or not gap

    def _same_dimension(self, one: Form, other: Form, node: Node, hint: str = "") -> None:
        if not self._equate(one, other):
            units = (self._unit(self._resolve(form)) for form in (one, other))
            left, right = (f"a quantity in {unit.text}" if unit else "a bare number" for unit in units)
            if {"month", "s"} <= {*self._resolve(one), *self._resolve(other)}:
                hint = "Months and years have no fixed length. Compare dates, as in today >= add_months(born, 12 * 18)."
            hint = hint or "No fixed conversion exists: give both a unit of one kind, or state the factor as a premise."
            raise StatementError(f"{left} meets {right}", node.column, hint)

    def _same_weight(self, one: Form, other: Form, node: Node) -> None:
        if not self._equate(one, other):
            if {ZONED, "point"} <= {*self._resolve(one), *self._resolve(other)}:
                raise StatementError("a time with an offset from UTC meets one without", node.column)
            raise StatementError("a point on a scale is used as an amount", node.column, _POINT_HINT)

    def _alike(self, measures: list[Measure], node: Node, hint: str = "") -> Measure:
        for other in measures[1:]:
            self._same_dimension(measures[0].dimension, other.dimension, node, hint)
            self._same_weight(measures[0].weight, other.weight, node)
            pair = {*measures[0].weight, *other.weight}
            if self.has_scales and len(measures[0].weight) == len(other.weight) == 1 and "point" not in pair:
                self._aliases.append(pair)
        return measures[0]

    def _of_unit(self, unit: Unit, node: Node) -> Measure:
        if unit not in self._units[:200]:
            self._units.append(unit)
        weight = _POINT if unit.offset else {}
        if self.has_scales and unit.text in ("K", "kelvin"):
            weight = self._unknown().weight
            self._kelvins.append((self._place, node, weight))
        return Measure(dict(unit.dimension), weight)

    def _measure(self, node: Node, scope: dict[str, Measure]) -> Measure:
        match node.op:
            case "name":
                return self._name(node, scope)
            case "number" if node.unit:
                return self._of_unit(node.unit, node)
            case "number":
                return _PLAIN if node.value else Measure(self._unknown().dimension, {})
            case "date":
                return Measure(_SECONDS, {ZONED: _ONE}) if node.sort else _MOMENT
            case "forall" | "exists":
                variable = _PLAIN if node.sort in ("int", "nat") else self._unknown()
                return self._measure(node.args[0], {**scope, node.text: variable})
        parts = [self._measure(arg, scope) for arg in node.args]
        if node.op in COMPARISONS or node.op == "~=":
            self._alike(parts[:2], node)
            if len(parts) == 3:
                self._tolerance(node, parts[0], parts[2])
            elif node.op == "~=" and _constant(node.args[1]) == 0:
                self._same_dimension(parts[0].dimension, {}, node, "Say in which unit to round, as in `~= 0.0 mg`.")
            return _PLAIN
        return self._calculation(node, parts)

    def _tolerance(self, node: Node, value: Measure, tolerance: Measure) -> None:
        reading = reading_of(node)
        if reading == "share":
            self._same_weight(value.weight, {}, node)
            self._alike([_PLAIN, tolerance], node.args[2])
        elif reading == "amount" and not has_names(node.args[2]):
            self._alike([Measure(value.dimension, {}), tolerance], node.args[2])
        else:
            self._tolerances.append((self._place, node, value, tolerance))

    def _calculation(self, node: Node, parts: list[Measure]) -> Measure:
        match node.op:
            case "min" | "max":
                return self._alike(parts, node)
            case "if":
                return self._alike(parts[1:], node)
            case "provided":
                return parts[0]
            case "+" | "-":
                return self._sum(node, *parts)
            case "value" if node.unit:
                self._alike([parts[0], self._of_unit(node.unit, node)], node)
            case "add_months":
                self._alike([parts[1], _PLAIN], node.args[1])
                return self._alike([parts[0], _MOMENT], node.args[0])
            case "floor" | "ceil" | "round":
                self._alike([_PLAIN, *parts], node, "Say in which unit to round, as in round(value(x, [mg])) * 1 mg.")
            case "/" if self._resolve(parts[0].weight) == {"point": _constant(node.args[1])}:
                return Measure(parts[0].dimension, _POINT)  # the mean of several points
            case "*" | "/" | "^" | "sqrt" | "neg" | "abs" | "mod":
                return self._of_amounts(node, parts)
        return _PLAIN

    def _sum(self, node: Node, first: Measure, second: Measure) -> Measure:
        in_months = "month" in first.dimension or "month" in second.dimension
        hint = "For calendar months, use add_months(date, n)." if in_months else ""
        self._same_dimension(first.dimension, second.dimension, node, hint)
        if self.has_scales:
            self._sums.append((self._place, node, first, second))
        return Measure(first.dimension, _mix(first.weight, second.weight, 1 if node.op == "+" else -1))

    def _of_amounts(self, node: Node, parts: list[Measure]) -> Measure:
        for part in parts:
            self._same_weight(part.weight, {}, node)
        if node.op in ("*", "/"):
            return Measure(_mix(parts[0].dimension, parts[1].dimension, 1 if node.op == "*" else -1), {})
        if node.op == "neg" and self.has_scales and node.args[0].op == "name":
            self._sums.append((self._place, node, Measure(parts[0].dimension, _POINT), parts[0]))
        if node.op not in ("^", "sqrt"):
            return self._alike(parts, node)
        exponent = Fraction(1, 2) if node.op == "sqrt" else _constant(node.args[1])
        if exponent is None:
            return self._alike([_PLAIN, *parts], node)
        return Measure(_mix({}, parts[0].dimension, exponent), {})

    def _name(self, node: Node, scope: dict[str, Measure]) -> Measure:
        name, arity = node.text, len(node.args)
        if not arity and (name in scope or (self._rule and is_variable(node))):
            return scope.setdefault(name, self._unknown()) if name != "_" else self._unknown()
        if (name, arity) not in self._symbols:
            result = _PLAIN if name in self._integers else self._unknown()
            if self._temporal and name in TIMES and arity == 1:
                result = Measure(self._timeline[0], {} if name == "duration" else self._timeline[1])
            self._symbols[name, arity] = [result, *(self._unknown() for _ in node.args)]
        result, *places = self._symbols[name, arity]
        for arg, place in zip(node.args, places, strict=True):
            self._alike([place, self._measure(arg, scope)], arg)
        return result

    @property
    def _timeline(self) -> Measure:
        """What `start` and `end` measure: dates, or times or bare numbers from some origin."""
        return self._symbols.setdefault(("", 0), [self._unknown()])[0]
