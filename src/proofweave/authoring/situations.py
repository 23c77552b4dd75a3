"""A solver's model as values of the inputs, which a person can read and the verifier can be given."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import put
from proofweave.authoring.symbolic import is_opaque
from proofweave.authoring.theory import Theory, apart
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Call, Case, Policy, Premise
from proofweave.expansion.store import Key
from proofweave.explain.printing import Printer, show_amount
from proofweave.faithfulness import reading
from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    NUMERIC,
    OBJ,
    AddMonths,
    App,
    Eq,
    Forall,
    Num,
    Term,
    applications,
    subterms,
)
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError, Unit

_DATE = Unit("@", Fraction(1))
_SOME_DAY, _LONG_AGO = date(2026, 1, 1).toordinal() - 1, date(1900, 1, 1).toordinal() - 1
_LONGEST_LIST = 1_000


class Fact(NamedTuple):
    """The value of one input. It `is_stated` in a premise of a case, and not in its data or in another term."""

    formula: Term
    text: str
    is_stated: bool


@dataclass
class Situation:
    """Values of inputs. Those that are not `exact` include one of an opaque term, which no case can simply supply."""

    facts: list[Fact] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    action: str | None = None
    exact: bool = True

    @property
    def texts(self) -> list[str]:
        return [fact.text for fact in self.facts if fact.text]

    def case(self, goal: str | None, policy: Policy) -> Case:
        if self.action:
            return Case(call=Call(name=self.action), data={"args": {}, "calls": []} | self.data)
        source = policy.sources[0] if policy.sources else None
        premises = [Premise(formula=fact.text, source=source) for fact in self.facts if fact.is_stated]
        return Case(premises=premises, data=self.data, goal=goal)


def in_words(formula: str, policy: Policy) -> str:
    """A formula's reading, without its full stop."""
    try:
        return reading(parse(formula), glossary_of(policy.glossary)).removesuffix(".")
    except StatementError:
        return formula


def unit_of(term: App, theory: Theory) -> Unit | None:
    dimensions = theory.read.vocabulary.dimensions
    if theory.is_time(term):
        return _DATE
    name = theory.grounding.origins.get(term.name, term.name)
    return dimensions.unit_of(name, len(term.args), 0) if dimensions else None


def grain(unit: Unit | None) -> Fraction:
    """One of a unit, in base units. For a date that is a day."""
    return Fraction(1) if unit is None else Fraction(build.DAY) if unit.text == "@" else unit.factor


def example(
    formulas: Sequence[Term], theory: Theory, prover: Prover, liked: Sequence[Term] = (), about: Sequence[Term] = ()
) -> "Example | None":
    """A model of the formulas, or None if they have none. It also gives values to the inputs in `about`.

    It has round numbers, and fits what is `liked`, if it can.
    """
    formulas = [*formulas, *theory.background([*formulas, *liked, *about])]
    terms = [*about, *formulas]
    doubt = model = None
    try:
        if (model := prover.model(formulas)) is None:
            return None
    except Undecided as error:
        doubt = error
    tastes = list(_tastes(terms, theory))
    for wish in [*([*liked, *taste] for taste in [*tastes, []] if liked), *tastes]:
        with suppress(Undecided):
            if rounder := prover.model([*formulas, *wish]):
                return Example(rounder, terms, theory)
    prover.tick()
    if model is None:
        raise doubt or Undecided
    return Example(model, terms, theory)


def _tastes(formulas: Sequence[Term], theory: Theory) -> Iterator[list[Term]]:
    """Demands for plain values, from the most to the least."""
    parts = [part for part in applications(*formulas) if not part.free and not theory.is_outcome(part)]
    numbers = [part for part in parts if part.sort in NUMERIC and part.name[0] != "#"]
    people = [part for part in parts if part.sort == OBJ and part.name in theory.grounding.origins]
    names = [*people, *(part for part in parts if part in theory.values)]
    strangers = apart(names, "#stranger") if people and names[1:] else []
    # Entries under different open keys are unrelated here, so the keys had better differ.
    keys = [App(name, OBJ) for name in theory.read.unknowns.open_keys.values()]
    strangers += apart(keys, "#key") if keys[1:] else []
    # No engine solves for the start of a period of calendar months, so it is given one.
    starts = {part.moment for part in subterms(*formulas) if isinstance(part, AddMonths) and part.moment in numbers}
    days = [abs(part.value) // build.DAY for part in subterms(*formulas) if isinstance(part, Num)]
    near = min((day - 30 for day in days if day > _LONG_AGO), default=_SOME_DAY)
    for least, first_day, fineness in (1, near, 1), (0, near, 1), (0, near, 100), (0, _LONG_AGO, 100):
        wish = list(strangers)
        for n, term in enumerate(numbers):
            unit, steps = unit_of(term, theory), App(f"#steps{n}", INT)
            is_date = unit is not None and unit.text == "@"
            size = grain(unit) / (1440 if is_date and fineness > 1 else fineness)
            offset = first_day * build.DAY if is_date else unit.offset if unit else 0
            wish.append(build.equal(term, build.add((build.times(build.num(size), steps), build.num(offset)))))
            wish.append(build.equal(steps, build.ZERO) if term in starts else build.at_most(build.num(least), steps))
        if wish:
            yield wish


class Example:
    """A model of some formulas about a theory."""

    def __init__(self, model: Model, formulas: Sequence[Term], theory: Theory) -> None:
        self._model, self._theory = model, theory
        self._printer = Printer(theory.read.vocabulary.dimensions)
        self._parts = [part for part in applications(*formulas) if not part.free]
        origins = theory.grounding.origins
        numbers = (part for part in self._parts if part.name in origins and part.sort in NUMERIC)
        self._numbers: dict[Term, Term] = {part: build.num(self.value(part)) for part in numbers}
        self._formulas = formulas
        self._compared = [set(subterms(*part.args)) for part in subterms(*formulas) if isinstance(part, Eq)]

    def value(self, term: Term) -> Any:
        try:
            return self._model.value(term, {})
        except KeyError:  # the model's certificate settles only the quantifiers over numbers that it needed
            raise Undecided("a quantifier over numbers has no known value") from None

    def show(self, term: Term) -> str:
        place = self._theory.read.unknowns.places.get(term.name) if isinstance(term, App) else None
        if place is None:
            return self._printer.show(put(term, self._numbers))
        return f"{place.path[:4]}{place.shown})" if place.path.startswith(("has(", "len(")) else place.shown

    def claim(self, term: App) -> str:
        """That a term has the value that it has here. For an atom, the atom itself."""
        if term.sort == BOOL:
            return self.show(term)
        if term.sort == OBJ:
            name = self._name(term)
            return f"{self.show(term)} = {name.name if name else self.show(term)}"
        return f"{self.show(term)} = {show_amount(self.value(term), unit_of(term, self._theory))}"

    def _name(self, term: Term) -> App | None:
        """The name that has the term's value, among those with which it is compared, directly or not."""
        tied = {term}
        while more := {side for sides in self._compared if not tied.isdisjoint(sides) for side in sides} - tied:
            tied |= more
        named = (x for x in self._parts if x in tied and (x in self._theory.values or x.name[0] == '"'))
        return next((name for name in named if self.value(name) == self.value(term)), None)

    def situation(self, about: Iterable[Term] = ()) -> Situation:
        """The values of the inputs in `about`, which is by default all of the formulas."""
        theory, places = self._theory, self._theory.read.unknowns.places
        look_ups = [axiom for axiom in theory.version.axioms if any(x.name in places for x in applications(axiom))]
        terms = [*about, *look_ups] if about else self._formulas
        parts = [part for part in subterms(*terms) if not part.free and self._is_given(part)]
        equal = {side for part in parts if isinstance(part, Eq) and self.value(part) for side in part.args}
        equal -= set(theory.values)
        paths = [part for part in parts if isinstance(part, App) and part.name in places]
        found = Situation(data=self._data(paths), action=theory.read.action)
        found.exact = not any(is_opaque(part.name) or part.name.startswith("prob(") for part in applications(*terms))
        for part in parts:
            if isinstance(part, App) and part.sort in NUMERIC:
                is_variable = part in self._numbers
                text = "" if is_variable else self.claim(part)
                formula = build.equal(part, build.num(self.value(part)))
                found.facts.append(Fact(formula, text, not is_variable and part not in paths))
            elif isinstance(part, App) and part.sort == OBJ and part in paths:
                name = self._name(part)
                text = f"{self.show(part)} = {json.dumps(self._text(part), ensure_ascii=False)}"
                found.facts.append(Fact(build.equal(part, name or part), text, False))
            elif isinstance(part, App | Eq | Forall) and part.sort == BOOL:
                holds, is_data = self.value(part), any(x.name in places for x in applications(part))
                is_implied = isinstance(part, Eq) and (is_data or not (holds or equal.isdisjoint(part.args)))
                text = "" if is_implied else self._literal(part, holds)
                found.facts.append(Fact(build.signed(part, holds), text, not (is_data or is_implied)))
        return found

    def _is_given(self, term: Term) -> bool:
        parts = applications(term)
        is_made_up = any("#" in part.name and part.name[0] not in '?"' for part in parts)
        is_plain = isinstance(term, Eq) and all(isinstance(side, App) for side in term.args)
        is_about_names = isinstance(term, Eq) and all(side in self._theory.values for side in term.args)
        if is_made_up or is_about_names or not (is_plain or isinstance(term, App | Forall)):
            return False
        return not any(map(self._theory.is_outcome, parts))

    def _literal(self, atom: Term, holds: bool) -> str:
        if isinstance(atom, Eq):
            sides = sorted(atom.args, key=lambda side: side in self._theory.values)
            return (" = " if holds else " != ").join(map(self.show, sides))
        return ("" if holds else "not ") + self.show(atom)

    def _text(self, term: Term) -> str:
        name = self._name(term)
        return name.name.strip('"') if name else f"text {int(self.value(term)) + 1}"

    def _json(self, term: App) -> object:
        if term.sort not in NUMERIC:
            return self.value(term) if term.sort == BOOL else self._text(term)
        value, unit = self.value(term), unit_of(term, self._theory)
        if unit and unit.text == "@":
            return show_amount(value, unit).lstrip("@")
        return value.numerator if value.denominator == 1 else Decimal(value.numerator) / value.denominator

    def _data(self, paths: Sequence[App]) -> dict[str, Any]:
        unknowns, data = self._theory.read.unknowns, dict[str, Any]()

        def keys(path: str) -> list[Key]:
            if path not in unknowns.parents:
                return [path]
            parent, key = unknowns.parents[path]
            is_open = isinstance(key, str) and key in unknowns.open_keys
            return [*keys(parent), self._text(App(unknowns.open_keys[str(key)], OBJ)) if is_open else key]

        values = {part.name[1:]: self._json(part) for part in paths if not is_opaque(part.name)}
        values |= {path: self._text(App(name, OBJ)) for path, name in unknowns.open_keys.items() if path not in values}
        sizes = {path[4:-1]: size for path, size in values.items() if path.startswith("len(") and type(size) is int}
        for path, size in (sizes | unknowns.lengths).items():
            data = _with(data, keys(path), [{} for _ in range(min(size, _LONGEST_LIST))])
        for path, value in values.items():
            if not path.startswith(("len(", "has(")):
                data = _with(data, keys(path), value)
        for path, value in values.items():
            if path.startswith("has("):
                data = _with(data, keys(path[4:-1]), "present" if value else None, keep=bool(value))
        return data


def _with(data: Any, keys: Sequence[Key], value: object, *, keep: bool = False) -> Any:
    """`data` with a value at a path, and the objects and lists on the way. With `keep`, one that is there stays."""
    if not keys:
        return data if keep and data is not None else value
    key, *rest = keys
    if isinstance(key, str):
        fields = data if isinstance(data, dict) else {}
        return fields | {key: _with(fields.get(key), rest, value, keep=keep)}
    items = list(data) if isinstance(data, list) else []
    if abs(key) < _LONGEST_LIST:
        items += [{}] * (max(key + 1, -key) - len(items))
        items[key] = _with(items[key], rest, value, keep=keep)
    return items
