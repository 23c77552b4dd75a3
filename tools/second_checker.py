"""An independent checker for `proofweave/2` records, written from the page on the record format alone.

    python second_checker.py [--plain] FILE...

Each FILE holds one record a line. A record has one of three outcomes:

    confirmed     it is plain, every proof checks, and the verdict follows from the proofs
    proofs only   no proof fails, but the record is not plain or a proof was not checked: the verdict is not confirmed
    rejected      it is malformed, a proof fails, or the verdict does not follow

The exit status is 1 if a record is rejected (with --plain, if one is not confirmed), 2 if a file cannot be read as
JSON lines, and otherwise 0. Only the terms are checked, and not that they say what the texts do.

A proof is not checked if it is an engine's word, or if it is beyond MAX_GUESSES, MAX_EVALUATIONS or MAX_BITS.
"""

import argparse
import calendar
import datetime
import itertools
import json
import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

MAX_GUESSES = 16  # atoms or chances whose every combination is tried
MAX_EVALUATIONS = 5_000_000  # terms evaluated in one model
MAX_BITS = 4_000_000  # of a computed number

CONFIRMED, PROOFS_ONLY, REJECTED = "confirmed", "proofs only", "rejected"
NUMERIC = ("int", "real")
PARTIAL = ("/", "^", "add_months")
CLASSICAL = ("formula", "distinct", "int", "nat", "real", "interval", "observed")
PREMISE_KINDS = (*CLASSICAL, "rule", "closed", "abducible", "chance", "default", "attack")
STEP_KINDS = ("formula", "let", "possible")
DAY = 86_400

Json = dict[str, Any]
T = TypeVar("T")


class Outcome(NamedTuple):
    """What became of a record, and unless it is confirmed, where and why."""

    kind: str
    cause: str = ""


class RejectedError(Exception):
    """The record breaks a rule of the format."""


class TooLargeError(Exception):
    """The check would go beyond this checker's limits."""


class InexactError(Exception):
    """A value needs an irrational or too large power."""


def need(condition: object, cause: str) -> None:
    if not condition:
        raise RejectedError(cause)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place before the cause of a rejection."""
    try:
        yield
    except RejectedError as error:
        raise RejectedError(f"{place}: {error}") from None
    except KeyError as error:
        raise RejectedError(f"{place}: the field {error} is missing") from None
    except RecursionError:
        raise RejectedError(f"{place}: nested too deeply") from None
    except (TypeError, ValueError, IndexError, AttributeError, ArithmeticError) as error:
        raise RejectedError(f"{place}: malformed ({error})") from None


def typed(value: object, kind: type[T]) -> T:
    """A JSON value of exactly this type, so that `true` is no whole number and a text is no list."""
    if not isinstance(value, kind) or type(value) is not kind:
        raise RejectedError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


def optional(holder: Json, name: str, kind: type[T]) -> T:
    """A field that is empty if it is null or left out."""
    return kind() if holder.get(name) is None else typed(holder[name], kind)


# Numbers


def number(text: object) -> Fraction:
    need(re.fullmatch(r"-?[0-9]{1,70000}(/[0-9]{1,70000})?", typed(text, str)), "not a number")
    above, _, below = typed(text, str).partition("/")
    need(Decimal(below or 1), "a number has 0 below")
    return Fraction(int(Decimal(above)), int(Decimal(below or 1)))  # int() alone refuses long texts


def bits(value: Fraction) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def whole_root(value: int, degree: int) -> int | None:
    """The whole number whose power is `value`, if there is one."""
    if degree == 1:
        return value
    root = 0
    for bit in reversed(range(value.bit_length() // degree + 1)):
        if (root | 1 << bit) ** degree <= value:
            root |= 1 << bit
    return root if root**degree == value else None


def power_is_defined(a: Fraction, b: Fraction) -> bool:
    return a > 0 or (a == 0 and b > 0) or (a < 0 and b.denominator == 1)


def small_power(a: Fraction, b: Fraction) -> Fraction | None:
    """a to the b, if that is within the domain, rational and small."""
    s, p, q = bits(a) - 2, b.numerator, b.denominator
    if not (power_is_defined(a, b) and s * abs(p) < 100_000 and q <= 4096 and (s < 4096 or q == 1)):
        return None
    above, below = whole_root(a.numerator, q), whole_root(a.denominator, q)
    return None if above is None or below is None else Fraction(above, below) ** p


def months_later(moment: Fraction, months: Fraction) -> Fraction | None:
    """The moment moved by some months, if that is within the domain."""
    days, time = divmod(moment, DAY)
    if months.denominator != 1 or not 0 <= days < datetime.date.max.toordinal() - 1:
        return None
    first = datetime.date.fromordinal(days + 1)
    year, month = divmod(first.year * 12 + first.month - 1 + months.numerator, 12)
    if not 1 <= year <= 9999:
        return None
    day = min(first.day, calendar.monthrange(year, month + 1)[1])
    return (datetime.date(year, month + 1, day).toordinal() - 1) * DAY + time


# Terms in normal form


@dataclass(frozen=True, eq=False, repr=False)
class Term:
    """A term in normal form. Terms that are the same are one object."""

    op: str
    sort: str
    args: tuple["Term", ...]
    name: str  # of an `app`
    index: int  # of a `var`
    value: Fraction  # of a `num`
    free: Mapping[int, str]  # the sort of each free index

    @property
    def symbol(self) -> str:
        """The name of the table of an `app` or a partial operation."""
        return f"{self.name}/{len(self.args)}" if self.op == "app" else self.op


BUILT: WeakValueDictionary[object, Term] = WeakValueDictionary()


def node(op: str, sort: str, *args: Term, name: str = "", index: int = 0, value: Fraction | None = None) -> Term:
    """The one term with these contents."""
    unordered = op == "eq" or (op == "*" and args[0].op != "num")
    key = (op, sort, frozenset(args) if unordered else args, name, index, value)
    term = BUILT.get(key)
    if term is None:
        free = {index: sort} if op == "var" else {}
        for arg in args:
            for i, its_sort in arg.free.items():
                need(free.setdefault(i, its_sort) == its_sort, "one variable has two sorts")
        if op == "forall":
            del free[args[0].index]
        term = BUILT[key] = Term(op, sort, args, name, index, value or Fraction(), free)
    return term


TRUE = node("true", "bool")
FALSE = node("not", "bool", TRUE)


def need_sorts(sorts: Sequence[str], *terms: Term) -> None:
    for term in terms:
        if term.sort not in sorts:
            raise RejectedError(f"a term of sort {term.sort} stands for one of sort {' or '.join(sorts)}")


def numeric_sort(*terms: Term) -> str:
    """`int` if all these numeric terms are, else `real`."""
    need_sorts(NUMERIC, *terms)
    return "int" if all(term.sort == "int" for term in terms) else "real"


def fits(term: Term, sort: str) -> bool:
    return term.sort == sort or (term.sort, sort) == ("int", "real")


def truth(holds: bool) -> Term:
    return TRUE if holds else FALSE


def num(value: Fraction | int) -> Term:
    value = Fraction(value)
    if bits(value) > MAX_BITS:
        raise TooLargeError(f"a number has more than {MAX_BITS:,} bits")
    return node("num", "int" if value.denominator == 1 else "real", value=value)


def var(index: int, sort: str) -> Term:
    need(sort in ("obj", *NUMERIC), "no variable has this sort")
    return node("var", sort, index=index)


def app(name: str, sort: str, *args: Term) -> Term:
    need(sort in ("bool", "obj", *NUMERIC), "unknown sort")
    need_sorts(("obj", *NUMERIC), *args)
    return node("app", sort, *args, name=name)


def not_(a: Term) -> Term:
    need_sorts(["bool"], a)
    return a.args[0] if a.op == "not" else node("not", "bool", a)


def conjuncts(a: Term) -> tuple[Term, ...]:
    return a.args if a.op == "and" else (a,)


def and_(*parts: Term) -> Term:
    need_sorts(["bool"], *parts)
    if FALSE in parts:
        return FALSE
    kept = list(dict.fromkeys(each for part in parts for each in conjuncts(part) if each is not TRUE))
    if len(kept) > 1:
        return node("and", "bool", *kept)
    return kept[0] if kept else TRUE


def iff(a: Term, b: Term) -> Term:
    need_sorts(["bool"], a, b)
    if a is b:
        return TRUE
    for one, other in ((a, b), (b, a)):
        if one in (TRUE, FALSE):
            return other if one is TRUE else not_(other)
    return node("iff", "bool", a, b)


def forall(v: Term, a: Term) -> Term:
    need(v.op == "var", "a forall binds no variable")
    need_sorts(["bool"], a)
    return node("forall", "bool", v, a) if v.index in a.free else a


def eq(a: Term, b: Term) -> Term:
    need_sorts(["obj"], a, b)
    return TRUE if a is b else node("eq", "bool", a, b)


def le(a: Term, b: Term) -> Term:
    need_sorts(NUMERIC, a, b)
    if a.op == b.op == "num":
        return truth(a.value <= b.value)
    return TRUE if a is b else node("le", "bool", a, b)


def plus(*parts: Term) -> Term:
    need_sorts(NUMERIC, *parts)
    kept = [part for part in parts if part.op != "num"]
    total = sum(part.value for part in parts if part.op == "num")
    if total or not kept:
        kept.append(num(total))
    return kept[0] if len(kept) == 1 else node("+", numeric_sort(*kept), *kept)


def times(a: Term, b: Term) -> Term:
    sort = numeric_sort(a, b)
    if a.op == b.op == "num":
        return num(a.value * b.value)
    if b.op == "num":
        a, b = b, a
    if a.op == "num" and a.value in (0, 1):
        return b if a.value else a
    return node("*", sort, a, b)


def divide(a: Term, b: Term) -> Term:
    need_sorts(NUMERIC, a, b)
    return times(num(1 / b.value), a) if b.op == "num" and b.value else node("/", "real", a, b)


def floor(a: Term) -> Term:
    if numeric_sort(a) == "int":
        return a
    return num(math.floor(a.value)) if a.op == "num" else node("floor", "int", a)


def ite(c: Term, a: Term, b: Term) -> Term:
    need_sorts(["bool"], c)
    sort = "obj" if a.sort == b.sort == "obj" else numeric_sort(a, b)
    if c is TRUE or a is b:
        return a
    return b if c is FALSE else node("ite", sort, c, a, b)


def power(a: Term, b: Term) -> Term:
    need_sorts(NUMERIC, a, b)
    if b.op == "num" and b.value == 1:
        return a
    if a.op == b.op == "num" and (value := small_power(a.value, b.value)) is not None:
        return num(value)
    return node("^", a.sort if b.op == "num" and b.sort == "int" and b.value > 0 else "real", a, b)


def add_months(a: Term, b: Term) -> Term:
    need_sorts(NUMERIC, a, b)
    if a.op == b.op == "num" and (value := months_later(a.value, b.value)) is not None:
        return num(value)
    return node("add_months", "real", a, b)


def or_(*parts: Term) -> Term:
    return not_(and_(*map(not_, parts)))


def implies(a: Term, b: Term) -> Term:
    return not_(and_(a, not_(b)))


def less(a: Term, b: Term) -> Term:
    return not_(le(b, a))


def equal(a: Term, b: Term) -> Term:
    if a.sort in NUMERIC:
        return and_(le(a, b), le(b, a))
    return eq(a, b) if a.sort == "obj" else iff(a, b)


OPERATIONS: dict[str, Callable[..., Term]] = {
    "true": lambda: TRUE,
    "not": not_,
    "and": and_,
    "iff": iff,
    "forall": forall,
    "eq": eq,
    "le": le,
    "+": plus,
    "*": times,
    "floor": floor,
    "ite": ite,
    "/": divide,
    "^": power,
    "add_months": add_months,
}


def rebuild(term: Term, args: Iterable[Term]) -> Term:
    """The same operation on other arguments."""
    return app(term.name, term.sort, *args) if term.op == "app" else OPERATIONS[term.op](*args)


def without(values: Mapping[int, Term], v: Term) -> dict[int, Term]:
    return {index: value for index, value in values.items() if index != v.index}


def put(term: Term, values: Mapping[int, Term]) -> Term:
    """The term with values put for its free variables. Under a `forall`, the values must have no variables."""
    done: dict[Term, Term] = {}

    def visit(part: Term) -> Term:
        if values.keys().isdisjoint(part.free):
            return part
        if part.op == "var":
            return values[part.index]
        if part.op == "forall" and part.args[0].index in values:
            return forall(part.args[0], put(part.args[1], without(values, part.args[0])))
        if part not in done:
            done[part] = rebuild(part, [visit(arg) for arg in part.args])
        return done[part]

    return visit(term)


def subterms(*terms: Term) -> set[Term]:
    found, waiting = set(terms), list(terms)
    while waiting:
        new = set(waiting.pop().args) - found
        found |= new
        waiting.extend(new)
    return found


def apps(*terms: Term) -> list[Term]:
    return [term for term in subterms(*terms) if term.op == "app"]


def app_names(*terms: Term) -> set[str]:
    return {term.name for term in apps(*terms)}


def need_one_sort_for_each_symbol(formulas: Iterable[Term]) -> None:
    sorts: dict[str, str] = {}
    for term in apps(*formulas):
        need(sorts.setdefault(term.symbol, term.sort) == term.sort, f"the symbol {term.symbol} has two sorts")


class Terms:
    """The rows of a record's `terms`."""

    def __init__(self, rows: object) -> None:
        self.rows: list[Term] = []
        for i, row in enumerate(typed(rows, list)):
            with at(f"row {i}"):
                self.rows.append(self.read(*typed(row, list)))

    def read(self, op: str, *rest: object) -> Term:
        if op == "num":
            (text,) = rest
            return num(number(text))
        if op == "var":
            index, sort = rest
            return var(typed(index, int), typed(sort, str))
        if op == "app":
            name, sort, *args = rest
            return app(typed(name, str), typed(sort, str), *map(self.term, args))
        need(op in OPERATIONS, f"unknown operation {op!r}")
        need(rest or op == "true", "no arguments")
        return OPERATIONS[op](*map(self.term, rest))

    def term(self, reference: object) -> Term:
        index = typed(reference, int)
        need(0 <= index < len(self.rows), "a reference is out of range")
        return self.rows[index]

    def closed(self, reference: object) -> Term:
        term = self.term(reference)
        need(not term.free, "a term has a free variable")
        return term

    def formula(self, reference: object) -> Term:
        term = self.closed(reference)
        need_sorts(["bool"], term)
        return term

    def formulas(self, references: object) -> list[Term]:
        return [self.formula(reference) for reference in typed(references, list)]


# Lemmas


def opened(formula: Term, terms: Sequence[Term], takes: Callable[[Term, str], bool]) -> Term:
    """What lies under the first `forall`s of a formula, with the terms put for their variables."""
    values = {}
    for term in terms:
        need(formula.op == "forall", "more terms than foralls")
        v, formula = formula.args
        need(takes(term, v.sort), "a variable cannot take its term")
        values[v.index] = term
    return put(formula, values)


def instance(formula: Term, *terms: Term) -> Term:
    return implies(formula, opened(formula, terms, fits))


def witness(formula: Term, *constants: Term) -> Term:
    return implies(opened(formula, constants, lambda c, sort: c.op == "app" and not c.args and c.sort == sort), formula)


def congruence(term: Term, *others: Term) -> Term:
    need(term.op in ("app", *PARTIAL), "congruence needs an app or a partial operation")
    need(len(term.args) == len(others) >= 1, "congruence needs one term for each argument")
    return implies(and_(*map(equal, term.args, others)), equal(term, rebuild(term, others)))


def product(a: Term, b: Term, c: Term, d: Term) -> Term:
    return implies(and_(equal(a, c), equal(b, d)), equal(times(a, b), times(c, d)))


def chain(*terms: Term) -> Term:
    return implies(and_(*map(equal, terms, terms[1:])), equal(terms[0], terms[-1]))


def definition(term: Term) -> Term:
    if term.op == "ite":
        c, a, b = term.args
        return and_(implies(c, equal(term, a)), implies(not_(c), equal(term, b)))
    if term.op == "floor":
        return and_(le(term, term.args[0]), less(term.args[0], plus(term, num(1))))
    need(term.op == "/", "only ite, floor and / have a definition")
    a, b = term.args
    return or_(equal(b, num(0)), equal(times(term, b), a))


def split(t: Term, k: Term) -> Term:
    need_sorts(["int"], t, k)
    return or_(le(t, k), le(plus(k, num(1)), t))


def root(term: Term, e: Term) -> Term:
    need(term.op == "^" and all(each.op == "num" for each in (*term.args, e)), "root needs a power of nums and a num")
    a, (p, q) = term.args[0].value, term.args[1].value.as_integer_ratio()
    need(a > 0 and e.value > 0, "root needs a base and a bound above 0")
    if max((bits(e.value) - 2) * q, (bits(a) - 2) * abs(p)) > MAX_BITS:
        raise TooLargeError(f"a root needs a number of more than {MAX_BITS:,} bits")
    return le(e, term) if e.value**q <= a**p else less(term, e)


def tangent(a: Term, b: Term, p: Term, q: Term) -> Term:
    need(p.op == q.op == "num", "tangent needs a point of nums")
    curve, plane = times(a, b), plus(times(p, b), times(q, a), num(-p.value * q.value))
    alike = or_(and_(le(p, a), le(q, b)), and_(le(a, p), le(b, q)))
    unlike = or_(and_(le(p, a), le(b, q)), and_(le(a, p), le(q, b)))
    return and_(implies(alike, le(plane, curve)), implies(unlike, le(curve, plane)))


SCHEMAS: dict[str, Callable[..., Term]] = {
    "instance": instance,
    "witness": witness,
    "congruence": congruence,
    "product": product,
    "chain": chain,
    "definition": definition,
    "split": split,
    "root": root,
    "tangent": tangent,
}


def read_lemmas(terms: Terms, formulas: Sequence[Term], rows: object) -> list[Term]:
    """The formulas that the lemmas stand for."""
    taken = app_names(*formulas)
    lemmas = []
    for i, row in enumerate(typed(rows, list)):
        with at(f"lemma {i}"):
            schema, *references = typed(row, list)
            need(schema in SCHEMAS, f"unknown schema {schema!r}")
            args = [terms.closed(reference) for reference in references]
            lemmas.append(SCHEMAS[schema](*args))
            if schema == "witness":
                taken |= app_names(args[0])
                for constant in args[1:]:
                    need(constant.name not in taken, f"the witness {constant.name} is not new")
                    taken.add(constant.name)
    return lemmas


# Refutations


def defining_clauses(x: Term) -> list[list[Term]]:
    if x.op == "and":
        return [*([not_(x), a] for a in x.args), [x, *map(not_, x.args)]]
    if x.op == "iff":
        a, b = x.args
        return [[not_(x), not_(a), b], [not_(x), a, not_(b)], [x, a, b], [x, not_(a), not_(b)]]
    return [[x]] if x is TRUE else []


class Clauses:
    """The clauses of a refutation so far."""

    def __init__(self) -> None:
        self.opposite: dict[Term, Term] = {}  # of each literal that is defined
        self.holding: defaultdict[Term, list[frozenset[Term]]] = defaultdict(list)
        self.units: list[Term] = []

    def define(self, literals: Iterable[Term]) -> None:
        waiting = list(literals)
        while waiting:
            literal = waiting.pop()
            if literal in self.opposite:
                continue
            opposite = not_(literal)
            self.opposite.update({literal: opposite, opposite: literal})
            for clause in defining_clauses(opposite if literal.op == "not" else literal):
                self.add(clause)
                waiting.extend(clause)

    def add(self, literals: Iterable[Term]) -> None:
        clause = frozenset(literals) or frozenset([FALSE])
        if len(clause) == 1:
            self.units.extend(clause)
        for literal in clause:
            self.holding[literal].append(clause)

    def conflict(self, assumed: Iterable[Term] = ()) -> bool:
        """Whether unit propagation from these literals reaches a conflict."""
        false: set[Term] = set()
        waiting = [*self.units, *assumed]
        while waiting:
            literal = waiting.pop()
            if literal in false:
                return True
            if self.opposite[literal] in false:
                continue
            false.add(self.opposite[literal])
            for clause in self.holding[self.opposite[literal]]:
                left = clause - false
                if not left:
                    return True
                if len(left) == 1:
                    waiting.extend(left)
        return False


class Bound(NamedTuple):
    """The sum of the unknowns, each times its weight, is at most k, or if strict, below k."""

    weights: dict[Term, Fraction]
    k: Fraction
    strict: bool


def opposite_bound(literal: Term) -> Bound:
    """The opposite of a literal, multiplied out."""
    strict = literal.op != "not"
    comparison = literal if strict else literal.args[0]
    need(comparison.op == "le", "a literal with a Farkas number is no le")
    sign = Fraction(-1 if strict else 1)
    waiting = [(comparison.args[0], sign), (comparison.args[1], -sign)]
    weights: defaultdict[Term, Fraction] = defaultdict(Fraction)
    k = Fraction()
    for _ in range(MAX_EVALUATIONS):
        if not waiting:
            return Bound({x: weight for x, weight in weights.items() if weight}, k, strict)
        term, factor = waiting.pop()
        if term.op == "num":
            k -= factor * term.value
        elif term.op == "+":
            waiting.extend((part, factor) for part in term.args)
        elif term.op == "*" and term.args[0].op == "num":
            waiting.append((term.args[1], factor * term.args[0].value))
        else:
            weights[term] += factor
    raise TooLargeError(f"a bound has more than {MAX_EVALUATIONS:,} terms")


def tightened(bound: Bound) -> Bound:
    if not bound.weights or any(x.sort != "int" for x in bound.weights):
        return bound
    common = math.lcm(*(weight.denominator for weight in bound.weights.values()))
    scale = Fraction(common, math.gcd(*(int(weight * common) for weight in bound.weights.values())))
    k = math.ceil(bound.k * scale) - 1 if bound.strict else math.floor(bound.k * scale)
    return Bound({x: weight * scale for x, weight in bound.weights.items()}, Fraction(k), False)


def check_farkas(clause: Sequence[Term], factors: Sequence[Fraction]) -> None:
    need(len(clause) == len(factors) and all(f > 0 for f in factors), "each literal needs a Farkas number above 0")
    weights: defaultdict[Term, Fraction] = defaultdict(Fraction)
    k, strict = Fraction(), False
    for literal, factor in zip(clause, factors, strict=True):
        bound = tightened(opposite_bound(literal))
        for x, weight in bound.weights.items():
            weights[x] += factor * weight
        k += factor * bound.k
        strict = strict or bound.strict
    need(not any(weights.values()), "the sum of the bounds still has an unknown")
    need(k < 0 or (k == 0 and strict), "the sum of the bounds is no contradiction")


def check_refutation(terms: Terms, formulas: Sequence[Term], certificate: Json) -> None:
    clauses = Clauses()
    given = [TRUE, *formulas, *read_lemmas(terms, formulas, certificate["lemmas"])]
    clauses.define(given)
    for literal in given:
        clauses.add([literal])
    for i, inference in enumerate(typed(certificate["inferences"], list)):
        with at(f"inference {i}"):
            clause = terms.formulas(inference["clause"])
            clauses.define(clause)
            if inference.get("farkas") is None:
                need(clauses.conflict(map(not_, clause)), "unit propagation reaches no conflict")
            else:
                check_farkas(clause, [number(text) for text in typed(inference["farkas"], list)])
            clauses.add(clause)
    need(clauses.conflict(), "at the end, unit propagation reaches no conflict")


# Models


def read_table(symbol: str, rows: object) -> dict[tuple[Term, ...], Term]:
    arity = 2 if symbol in PARTIAL else int(symbol.rpartition("/")[2])
    table: dict[tuple[Term, ...], Term] = {}
    for row in typed(rows, list):
        *texts, last = typed(row, list)
        need(len(texts) == arity, "a row has the wrong length")
        value = truth(last) if isinstance(last, bool) else num(number(last))
        args = tuple(num(number(text)) for text in texts)
        need(table.setdefault(args, value) is value, "two rows give the same arguments different values")
    return table


def ite_of_any_sort(c: Term, a: Term, b: Term) -> Term:
    return and_(implies(c, a), implies(not_(c), b)) if a.sort == "bool" else ite(c, a, b)


def on_numbers(term: Term, args: Sequence[Term]) -> Term:
    """The operation of a term on arguments in which individuals are numbers."""
    return equal(*args) if term.op == "eq" else rebuild(term, args)


class Model:
    """A `model` certificate. A value is a `num`, true or false."""

    def __init__(self, terms: Terms, certificate: Json) -> None:
        self.terms = terms
        self.size = typed(certificate["size"], int)
        most = 1_000_000 if certificate["kind"] == "large model" else 100_000
        need(1 <= self.size <= most, f"the size is not from 1 to {most:,}")
        self.evaluations = 0
        self.known: dict[Term, Term] = {}
        self.tables = {}
        for symbol, rows in typed(certificate["tables"], dict).items():
            with at(f"table {symbol}"):
                self.tables[symbol] = read_table(symbol, rows)
        self.otherwise = {}
        for symbol, reference in optional(certificate, "otherwise", dict).items():
            with at(f"otherwise {symbol}"):
                self.otherwise[symbol] = self.read_otherwise(symbol, reference)
        entries = optional(certificate, "settled", list)
        self.settled = {terms.formula(entry["sentence"]): entry for entry in entries}
        for i, entry in enumerate(entries):
            with at(f"settled {i}"):
                self.settle(entry)

    def read_otherwise(self, symbol: str, reference: object) -> Term:
        need(symbol not in PARTIAL, "only a symbol has an otherwise term")
        term, arity = self.terms.term(reference), int(symbol.rpartition("/")[2])
        need(all(part.op not in ("app", "forall") for part in subterms(term)), "it has an app or a forall")
        need(all(0 <= n < arity and sort == "real" for n, sort in term.free.items()), "a variable is no argument")
        return term

    def settle(self, entry: Json) -> Term:
        """The value of the sentence of an entry of `settled`, once that is shown."""
        sentence, holds = self.terms.formula(entry["sentence"]), typed(entry["holds"], bool)
        if self.known.get(sentence) is truth(holds) and entry is self.settled[sentence]:
            return truth(holds)
        need(not apps(sentence), "the sentence is not pure arithmetic")
        if sentence.op == "forall" and not holds:
            v, residue = sentence.args
            counterexample = num(number(entry["counterexample"]))
            need(fits(counterexample, v.sort), "the counterexample is not of its variable's sort")
            need(self.value(residue, {v.index: counterexample}) is FALSE, "the counterexample is none")
        else:
            need(entry["refutation"]["kind"] == "refutation", "the refutation is of another kind")
            check_refutation(self.terms, [not_(sentence) if holds else sentence], entry["refutation"])
        self.known[sentence] = truth(holds)
        return truth(holds)

    def settled_value(self, sentence: Term) -> Term:
        need(sentence in self.settled, "a sentence of arithmetic is not settled")
        return self.settle(self.settled[sentence])

    def count(self) -> None:
        self.evaluations += 1
        if self.evaluations > MAX_EVALUATIONS:
            raise TooLargeError(f"the model needs more than {MAX_EVALUATIONS:,} evaluations")

    def of_sort(self, given: Term, term: Term) -> Term:
        """What the model gives for a term, if each of its branches is of that term's sort."""
        waiting = [given]
        while waiting:
            self.count()
            branch = waiting.pop()
            if branch.op == "ite":
                waiting.extend(branch.args[1:])
            elif term.sort == "obj":
                whole = branch.op == "num" and branch.sort == "int"
                need(whole and 0 <= branch.value < self.size, f"a value of {term.symbol} is no individual")
            else:
                need(fits(branch, term.sort), f"a value of {term.symbol} is not of sort {term.sort}")
        return given

    def default(self, term: Term, args: Sequence[Term]) -> Term:
        """What a term is on arguments that its table lacks."""
        if term.symbol not in self.otherwise:
            return FALSE if term.sort == "bool" else num(0)
        return self.of_sort(put(self.otherwise[term.symbol], dict(enumerate(args))), term)

    def look_up(self, term: Term, args: Sequence[Term]) -> Term:
        found = self.tables.get(term.symbol, {}).get(tuple(args))
        return self.value(self.default(term, args), {}) if found is None else self.of_sort(found, term)

    def value(self, term: Term, values: Mapping[int, Term]) -> Term:
        """The value of a term whose free variables all have values."""
        self.count()
        if term.op in ("num", "true"):
            return term
        if term.free:
            return self.evaluate(term, values)
        if term not in self.known:
            self.known[term] = self.evaluate(term, {})
        return self.known[term]

    def evaluate(self, term: Term, values: Mapping[int, Term]) -> Term:
        match term.op:
            case "var":
                return values[term.index]
            case "and":
                return truth(all(self.value(part, values) is TRUE for part in term.args))
            case "ite":
                return self.value(self.branch(term, values), values)
            case "forall":
                return self.forall_value(term, values)
            case "le":
                return self.le_value(term, values)
        args = [self.value(arg, values) for arg in term.args]
        if term.op == "app":
            return self.look_up(term, args)
        result = on_numbers(term, args)
        if result.op == "^" and power_is_defined(args[0].value, args[1].value):
            raise InexactError
        return self.look_up(result, args) if result.op in PARTIAL else result

    def branch(self, term: Term, values: Mapping[int, Term]) -> Term:
        c, a, b = term.args
        return a if self.value(c, values) is TRUE else b

    def cases(self, v: Term, values: Mapping[int, Term]) -> Iterator[dict[int, Term]]:
        return ({**values, v.index: num(individual)} for individual in range(self.size))

    def forall_value(self, term: Term, values: Mapping[int, Term]) -> Term:
        v, body = term.args
        if v.sort == "obj":
            return truth(all(self.value(body, case) is TRUE for case in self.cases(v, values)))
        residue = self.residue(body, without(values, v))
        return self.settled_value(forall(v, residue)) if residue.free else self.value(residue, {})

    def le_value(self, term: Term, values: Mapping[int, Term]) -> Term:
        sentence = le(*(self.without_symbols(side, values) for side in term.args))
        return sentence if sentence in (TRUE, FALSE) else self.settled_value(sentence)

    def without_symbols(self, term: Term, values: Mapping[int, Term]) -> Term:
        """The value of a term, or if that is inexact, a term of pure arithmetic that is equal to it."""
        try:
            return self.value(term, values)
        except InexactError:
            if term.sort == "bool":
                raise
        if term.op == "app":
            return self.default(term, [self.value(arg, values) for arg in term.args])
        if term.op == "ite":
            return self.without_symbols(self.branch(term, values), values)
        return rebuild(term, [self.without_symbols(arg, values) for arg in term.args])

    def residue(self, term: Term, values: Mapping[int, Term]) -> Term:
        """A term of pure arithmetic that is equal to this one, whatever the variables without a value are."""
        self.count()
        if term.free.keys() <= values.keys():
            return self.without_symbols(term, values)
        if term.op == "var":
            return term
        if term.op == "forall":
            v, body = term.args
            if v.sort == "obj":
                return and_(*(self.residue(body, case) for case in self.cases(v, values)))
            return forall(v, self.residue(body, without(values, v)))
        args = [self.residue(arg, values) for arg in term.args]
        return self.app_residue(term, args) if term.op == "app" else on_numbers(term, args)

    def app_residue(self, term: Term, args: Sequence[Term]) -> Term:
        base = so_far = self.default(term, args)
        for row, value in self.tables.get(term.symbol, {}).items():
            if value is not base or term.symbol in self.otherwise:
                so_far = ite_of_any_sort(and_(*map(equal, args, row)), self.of_sort(value, term), so_far)
        return so_far


def offset(term: Term, n: Term) -> Fraction | None:
    """j, if the term is n + j for a whole j."""
    if term is n:
        return Fraction()
    if term.op == "+" and term.args[:-1] == (n,) and term.args[-1].op == "num" and term.args[-1].sort == "int":
        return term.args[-1].value
    return None


def lower_bounds(guards: Iterable[Term], n: Term) -> Iterator[Fraction]:
    for guard in guards:
        comparison = guard.args[0] if guard.op == "not" else guard
        if comparison.op != "le":
            continue
        a, b = comparison.args
        if guard is comparison and a.op == "num" and b is n:
            yield a.value
        if guard is not comparison and a is n and b.op == "num":
            yield Fraction(math.floor(b.value) + 1)


def sides(equation: Term) -> list[tuple[Term, Term]]:
    """Each way to read a formula as `a = b`."""
    first = conjuncts(equation)[0]
    if first.op not in ("le", "eq", "iff"):
        return []
    a, b = first.args
    return [(left, right) for left, right in ((a, b), (b, a)) if equal(left, right) is equation]


def defines(n: Term, guards: Sequence[Term], head: Term, body: Term, others: Sequence[Term]) -> bool:
    """Whether `guards → head = body` for all n defines a function by recursion, where the others do not apply it."""
    if head.op != "app" or len(head.args) != 1 or not fits(body, head.sort):
        return False
    s, m = offset(head.args[0], n), max(lower_bounds(guards, n), default=None)
    if s is None or m is None:
        return False
    if any(part.op == "forall" and part.args[0].index == n.index for part in subterms(body, *guards)):
        return False  # under it, n + j would be about another n
    inside = [offset(term.args[0], n) for term in apps(body, *guards) if term.symbol == head.symbol]
    outside = [term.args[0] for term in apps(*others) if term.symbol == head.symbol]
    return all(j is not None and j < s for j in inside) and all(a.op == "num" and a.value < m + s for a in outside)


def is_recursion(formula: Term, others: Sequence[Term]) -> bool:
    if formula.op != "forall" or formula.args[0].sort != "int":
        return False
    n, implication = formula.args
    *guards, denied = conjuncts(not_(implication))
    return any(defines(n, guards, head, body, others) for head, body in sides(not_(denied)))


def check_model(terms: Terms, formulas: Sequence[Term], certificate: Json) -> None:
    need_one_sort_for_each_symbol(formulas)
    kept = dict(enumerate(formulas))
    if optional(certificate, "recursive", bool):
        for i in reversed(list(kept)[-50:]):
            if is_recursion(kept[i], [formula for j, formula in kept.items() if j != i]):
                del kept[i]
    try:
        model = Model(terms, certificate)
        for i, formula in kept.items():
            with at(f"formula {i}"):
                need(model.value(formula, {}) is TRUE, "it is false in the model")
    except InexactError:
        raise RejectedError("the model needs an inexact power as the argument of a symbol") from None


# Stable models and probabilities


class Rule(NamedTuple):
    head: int
    positive: frozenset[int]
    negative: frozenset[int]
    free: bool


def atom(value: object) -> int:
    need(typed(value, int) >= 1, "atoms are numbered from 1")
    return typed(value, int)


def atoms(values: object) -> frozenset[int]:
    return frozenset(map(atom, typed(values, list)))


def read_rules(terms: Terms, obligation: Json) -> list[Rule]:
    for its_number, reference in optional(obligation, "atoms", list):
        atom(its_number)
        terms.term(reference)
    rules = []
    for head, positive, negative, free in typed(obligation["rules"], list):
        need(typed(head, int) >= 0 and (head or not free), "a rule has no atom as its head")
        rules.append(Rule(head, atoms(positive), atoms(negative), typed(free, bool)))
    return rules


def least_model(rules: Sequence[Rule], guess: frozenset[int], facts: Iterable[int] = ()) -> frozenset[int]:
    """The least model of the reduct by a guess. It holds 0 if it breaks a constraint."""
    reduct = [rule for rule in rules if guess.isdisjoint(rule.negative) and (not rule.free or rule.head in guess)]
    model = set(facts)
    while new := {rule.head for rule in reduct if rule.head not in model and rule.positive <= model}:
        model |= new
    return frozenset(model)


def combinations(count: int) -> Iterator[tuple[bool, ...]]:
    if count > MAX_GUESSES:
        raise TooLargeError(f"there are more than {MAX_GUESSES} atoms to guess")
    return itertools.product((False, True), repeat=count)


def stable_models(rules: Sequence[Rule]) -> Iterator[frozenset[int]]:
    """All stable models, by guessing the atoms on which the reduct depends."""
    negated = {a for rule in rules for a in rule.negative} & {rule.head for rule in rules}
    guessed = sorted(negated | {rule.head for rule in rules if rule.free})
    for chosen in combinations(len(guessed)):
        guess = frozenset(itertools.compress(guessed, chosen))
        model = least_model(rules, guess)
        if 0 not in model and model.intersection(guessed) == guess:
            yield model


def check_stable_model(terms: Terms, obligation: Json, certificate: Json) -> None:
    rules = read_rules(terms, obligation)
    levels = [[(atom(a), typed(w, int)) for a, w in typed(level, list)] for level in typed(obligation["costs"], list)]

    def cost(model: frozenset[int]) -> list[int]:
        return [sum(weight for a, weight in level if a in model) for level in levels]

    if certificate["atoms"] is None:
        need(next(stable_models(rules), None) is None, "there is a stable model")
        return
    claimed = atoms(certificate["atoms"])
    need(least_model(rules, claimed) == claimed, "the atoms are no stable model")
    if any(levels):
        need(all(cost(model) >= cost(claimed) for model in stable_models(rules)), "there is a cheaper stable model")


def strata(rules: Sequence[Rule]) -> list[list[Rule]]:
    """The rules in layers, each of which negates only atoms that the layers before it have decided."""
    level: Counter[int] = Counter()
    changed = True
    while changed:
        changed = False
        for rule in rules:
            least = max([0, *(level[a] for a in rule.positive), *(level[a] + 1 for a in rule.negative)])
            need(least <= len(rules), "the rules are not stratified")
            if least > level[rule.head]:
                level[rule.head], changed = least, True
    return [[rule for rule in rules if level[rule.head] == i] for i in sorted({0, *level.values()})]


def check_probabilities(terms: Terms, obligation: Json, certificate: Json) -> None:
    rules = read_rules(terms, obligation)
    need(all(rule.head and not rule.free for rule in rules), "a lottery has a constraint or a choice rule")
    layers = strata(rules)
    chances = [(atom(a), number(p)) for a, p in typed(obligation["chances"], list)]
    need(all(0 <= p <= 1 for _, p in chances), "a chance is not from 0 to 1")
    targets = [atom(target) for target in typed(obligation["targets"], list)]
    claimed = [number(text) for text in typed(certificate["values"], list)]
    sums = [Fraction()] * len(targets)
    for drawn in combinations(len(chances)):
        weight = math.prod(p if true else 1 - p for (_, p), true in zip(chances, drawn, strict=True))
        world = frozenset(a for a, _ in itertools.compress(chances, drawn))
        for layer in layers:
            world = least_model(layer, world, world)
        sums = [total + weight * (target in world) for total, target in zip(sums, targets, strict=True)]
    need(sums == claimed, "the probabilities are not those of the targets")


# Proofs

CERTIFICATES = {
    "formulas": ("refutation", "model", "large model", "word", "open"),
    "program": ("stable model", "open"),
    "lottery": ("probabilities", "open"),
    "theorem": ("lean", "open"),
}
ASSURANCES: dict[str, tuple[str | None, ...]] = {
    "refutation": ("kernel",),
    "model": ("kernel",),
    "large model": ("kernel",),
    "stable model": ("kernel", "solver"),
    "probabilities": ("kernel", "solver"),
    "word": ("solver",),
    "lean": ("lean",),
    "open": (None,),
}


class Proof(NamedTuple):
    """A proof that did not fail."""

    kind: str  # of its certificate
    formulas: frozenset[Term]
    assurance: str | None
    not_checked: str  # where and why, if so


def check_certificate(terms: Terms, formulas: Sequence[Term], obligation: Json, certificate: Json) -> None:
    match certificate["kind"]:
        case "refutation":
            check_refutation(terms, formulas, certificate)
        case "model" | "large model":
            check_model(terms, formulas, certificate)
        case "stable model":
            check_stable_model(terms, obligation, certificate)
        case "probabilities":
            check_probabilities(terms, obligation, certificate)
        case "word":
            typed(certificate["satisfiable"], bool)
        case "lean":
            axioms = set(typed(certificate["axioms"], list))
            need(axioms <= {"propext", "Quot.sound", "Classical.choice"}, "Lean used another axiom")


def check_proof(terms: Terms, proof: Json, place: str) -> Proof:
    with at(place):
        obligation, certificate, assurance = proof["obligation"], proof["certificate"], proof.get("assurance")
        asked, kind = obligation["kind"], certificate["kind"]
        need(asked in CERTIFICATES, f"unknown obligation {asked!r}")
        need(kind in CERTIFICATES[asked], f"{kind!r} is no certificate for {asked!r}")
        need(assurance in ASSURANCES[kind], f"{kind!r} cannot have the assurance {assurance!r}")
        formulas = terms.formulas(obligation["formulas"]) if asked == "formulas" else []
        why = "it is an engine's word" if kind in ("word", "lean") else ""
        try:
            check_certificate(terms, formulas, obligation, certificate)
        except TooLargeError as error:
            why = str(error)
        return Proof(kind, frozenset(formulas), assurance, why and f"{place} was not checked: {why}")


def check_proofs(terms: Terms, proofs: object, place: str) -> list[Proof]:
    return [check_proof(terms, proof, f"{place}[{i}]") for i, proof in enumerate(typed(proofs, list))]


def check_proofs_of_rows(terms: Terms, record: Json, name: str) -> list[list[Proof]]:
    """The proofs of each step, or of each bridge."""
    found = []
    for i, row in enumerate(optional(record, name, list)):
        proofs = optional(optional(row, "certificate", dict), "proofs", list)
        found.append(check_proofs(terms, proofs, f"{name}[{i}].certificate.proofs"))
    return found


# Plain records


def given(holder: Json, *names: str) -> list[str]:
    """Those of the fields that are there, and neither null nor false."""
    return [name for name in names if holder.get(name) is not None and holder[name] is not False]


def kind_of(row: Json, kinds: Sequence[str]) -> str | None:
    if row["terms"] is None:
        return None
    need(row["terms"]["kind"] in kinds, f"unknown kind of statement {row['terms']['kind']!r}")
    return typed(row["terms"]["kind"], str)


def beyond_plain_in_case(case: Json) -> Iterator[str]:
    for name in given(case, "evidence", "answer", "reasoning", "formalization"):
        yield f"its case has {name}"
    if optional(case, "policy", dict):
        yield "its case has a policy"
    if any(given(premise, "label", "assumed") for premise in optional(case, "premises", list)):
        yield "its case has a premise that is labelled or assumed"
    if any(given(step, "label", "logic", "bridge") for step in optional(case, "steps", list)):
        yield "its case gives a step a label, a logic or a bridge"


def beyond_plain_in_statements(premises: Sequence[Json], steps: Sequence[Json]) -> Iterator[str]:
    for row in [*premises, *steps]:
        if row["terms"] is None:
            yield f"{row['id']} has no terms, as it is prose or the case could not be read"
        elif row["terms"].get("queries") or row["terms"].get("presupposes"):
            yield f"{row['id']} has queries or presupposes"
    for row in premises:
        if kind_of(row, PREMISE_KINDS) not in CLASSICAL or row["role"] != "given" or given(row, "label"):
            yield f"{row['id']} is not a classical, given premise without a label"
    for row in steps:
        if kind_of(row, STEP_KINDS) not in ("formula", "let") or given(row, "bridge") or row.get("kind") == "circular":
            yield f"{row['id']} is not a formula or a let, has a bridge, or is circular"


def beyond_plain(record: Json, proofs: Iterable[Proof]) -> Iterator[str]:
    """Each thing that keeps a record from being plain."""
    if given(record, "stopped"):
        yield "it is stopped"
    if given(record, "data") or given(record, "background"):
        yield "it has data or a background"
    if typed(record["policy"], dict):
        yield "it has a policy"
    yield from beyond_plain_in_statements(typed(record["premises"], list), typed(record["steps"], list))
    yield from beyond_plain_in_case(typed(record["case"], dict))
    if any(proof.assurance != "kernel" for proof in proofs):
        yield "the assurance of a proof is not kernel"


# From proofs to the verdict


def parts(formulas: Iterable[Term]) -> list[set[Term]]:
    kept = set(formulas) - {TRUE}
    if any(term.op == "eq" for term in subterms(*kept)):
        return [kept]
    found: list[tuple[set[str], set[Term]]] = []
    for formula in kept:
        symbols = {t.symbol for t in subterms(formula) if t.op in PARTIAL or (t.op == "app" and t.sort != "obj")}
        joined = [(symbols, {formula}), *(part for part in found if part[0] & symbols)]
        found = [part for part in found if not part[0] & symbols]
        found.append(({s for part in joined for s in part[0]}, {f for part in joined for f in part[1]}))
    return [members for _, members in found]


def is_trivial(part: Iterable[Term]) -> bool:
    literals = {literal for formula in part for literal in conjuncts(formula)}
    if all(literal.op == "app" for literal in literals):
        return True
    bare = [literal.args[0] if literal.op == "not" else literal for literal in literals]
    return (
        all(term.op == "app" for term in bare)
        and all(a.op == "num" or (a.op == "app" and a.sort == "obj" and not a.args) for t in bare for a in t.args)
        and not any(not_(literal) in literals for literal in literals)
    )


def has_model(proofs: Iterable[Proof], formulas: set[Term]) -> bool:
    return any(proof.kind in ("model", "large model") and formulas <= proof.formulas for proof in proofs)


def has_refutation(proofs: Iterable[Proof], formulas: Iterable[Term]) -> bool:
    allowed = {TRUE, *formulas}
    return any(proof.kind == "refutation" and proof.formulas <= allowed for proof in proofs)


def has_countermodel(proofs: Sequence[Proof], facts: Iterable[Term], claim: Term) -> bool:
    denial = not_(claim)
    return has_model(proofs, next((part for part in parts([*facts, denial]) if denial in part), set()))


class Statement(NamedTuple):
    """The terms of a premise or a step of a plain record."""

    id: str
    kind: str
    formula: Term
    defined: Term
    names: list[str]


def read_statement(terms: Terms, row: Json) -> Statement:
    with at(typed(row["id"], str)):
        held = row["terms"]
        defined = TRUE if held.get("defined") is None else terms.formula(held["defined"])
        names = [typed(name, str) for name in optional(held, "names", list)]
        return Statement(row["id"], held["kind"], terms.formula(held["formula"]), defined, names)


def check_against_case(record: Json) -> None:
    case = record["case"]
    premises = [(row["id"], row["formula"]) for row in optional(case, "premises", list)]
    steps = [(row["id"], row["claim"]) for row in optional(case, "steps", list)]
    steps += [("goal", case[name]) for name in given(case, "goal", "hypothesis")]
    need(premises == [(row["id"], row["formula"]) for row in record["premises"]], "the premises are not the case's")
    need(steps == [(row["id"], row["claim"]) for row in record["steps"]], "the steps are not the case's")
    need(len(dict(premises + steps)) == len(premises + steps), "two statements have one id")


def check_let(step: Statement, earlier: Sequence[Statement]) -> None:
    need(len(step.names) == 1, "a let has one name")
    (name,) = step.names
    for other in earlier:
        need(name not in app_names(other.formula, other.defined).union(other.names), f"{name} is in {other.id}")
    readings = [*sides(step.formula), (step.formula, TRUE), (not_(step.formula), FALSE)]
    bodies = [(a, b) for a, b in readings if a.op == "app" and a.name == name and not a.args]
    need(any(name not in app_names(b) for _, b in bodies), f"the formula is not {name} = a term without {name}")
    need(all(fits(b, a.sort) for a, b in bodies), f"{name} is an int, and its term is not")


def check_step(
    row: Json, step: Statement, proofs: Sequence[Proof], earlier: Sequence[Statement], facts: Mapping[str, Term]
) -> None:
    status = row["status"]
    need(status in ("verified", "contradicted", "unsupported", "unknown", "unchecked"), f"it cannot be {status!r}")
    used = [facts[name] for name in typed(row["uses"], list) if name in facts]

    def need_refutation(allowed: Iterable[Term], formula: Term, name: str) -> None:
        need(has_refutation(proofs, [*facts.values(), formula]), f"there is no refutation of facts and {name}")
        need(has_refutation(proofs, [*allowed, formula]), f"the refutation of {name} has a fact that uses lacks")

    if status == "verified" and step.kind == "let":
        check_let(step, earlier)
    elif status == "verified":
        need_refutation(used, not_(step.formula), "not(formula)")
    elif status == "contradicted":
        need_refutation(used, step.formula, "formula")
    elif status == "unsupported":
        claims = [step.formula] if step.defined is TRUE else [step.formula, step.defined]
        need(any(has_countermodel(proofs, facts.values(), claim) for claim in claims), "there is no countermodel")
    if status in ("verified", "contradicted") and step.defined is not TRUE:
        need_refutation(used if status == "verified" else facts.values(), not_(step.defined), "not(defined)")


def allowed_statuses(statuses: Sequence[str]) -> tuple[str, ...]:
    """What a record may say, given the statuses of its steps."""
    if statuses and statuses[-1] == "contradicted":
        return ("contradicted",)
    if "contradicted" in statuses or "unsupported" in statuses:
        return ("unsupported",)
    return ("supported", "uncertain") if set(statuses) == {"verified"} else ("uncertain",)


def check_failure(record: Json) -> None:
    kinds = {"contradicted": "contradiction", "unsupported": "invalid_inference"}
    failure = optional(record, "failure", dict)
    first = next((row for row in record["steps"] if row["status"] != "verified"), None)
    if first is not None:
        need(failure.get("at") == first["id"], "it is not at the first step that is not verified")
    if first is not None and first["status"] in kinds:
        need(failure["kind"] == kinds[first["status"]], "its kind is not that of its step")
    else:
        need(failure.get("kind") not in kinds.values(), "no step shows its kind")
    need(not failure or record["status"] != "supported", "a supported record has one")


def check_summary(record: Json) -> None:
    statuses = [row["status"] for row in record["steps"]]
    allowed = allowed_statuses(statuses)
    need(record["status"] in allowed, f"the status is {record['status']!r}, but the steps make it {allowed[0]!r}")
    with at("failure"):
        check_failure(record)
    entailments = {"verified": "True", "contradicted": "False", "unsupported": "Unknown"}
    need(record["entailment"] == (entailments.get(statuses[-1]) if statuses else None), "the entailment is wrong")
    if record["status"] == "supported":
        need(any(row["terms"]["kind"] != "let" for row in record["steps"]), "every step is a let, so none is a claim")
        used = {name for row in record["steps"] for name in row["uses"]} & {row["id"] for row in record["premises"]}
        need(used <= set(typed(record["rests_on"]["premises"], list)), "rests_on lacks a premise that a step uses")


def check_verdict(terms: Terms, record: Json, proofs: Sequence[Proof], of_steps: Sequence[Sequence[Proof]]) -> None:
    check_against_case(record)
    premises = [read_statement(terms, row) for row in record["premises"]]
    steps = [read_statement(terms, row) for row in record["steps"]]
    need_one_sort_for_each_symbol(term for each in premises + steps for term in (each.formula, each.defined))
    facts = {premise.id: premise.formula for premise in premises}
    if optional(record, "failure", dict).get("kind") == "inconsistent_premises":
        need(has_refutation(proofs, facts.values()), "there is no refutation of the premises")
        need(record["status"] == "uncertain", "the premises are inconsistent, but the status is not uncertain")
        need(all(row["status"] == "unchecked" for row in record["steps"]), "a step is not unchecked")
        need(record["entailment"] is None, "the premises are inconsistent, but there is an entailment")
        return
    need(all(is_trivial(p) or has_model(proofs, p) for p in parts(facts.values())), "the premises are not covered")
    for i, (row, step) in enumerate(zip(record["steps"], steps, strict=True)):
        with at(step.id):
            check_step(row, step, of_steps[i], premises + steps[:i], facts)
        if row["status"] == "verified":
            facts[step.id] = step.formula
    check_summary(record)


def check_record(record: Json) -> Outcome:
    need(record["format"] == "proofweave/2", f"unknown format {record['format']!r}")
    with at("terms"):
        terms = Terms(record["terms"])
    of_steps = check_proofs_of_rows(terms, record, "steps")
    proofs = check_proofs(terms, record["certificates"], "certificates")
    proofs += itertools.chain(*of_steps, *check_proofs_of_rows(terms, record, "bridges"))
    causes = [proof.not_checked for proof in proofs if proof.not_checked]
    if reasons := list(beyond_plain(record, proofs)):
        causes.append(f"not plain: {reasons[0]}")
    else:
        with at("verdict"):
            check_verdict(terms, record, proofs, of_steps)
    return Outcome(PROOFS_ONLY, "; ".join(causes)) if causes else Outcome(CONFIRMED)


def check(record: object) -> Outcome:
    """The outcome for a record, which may be any JSON value."""
    try:
        with at("record"):
            return check_record(typed(record, dict))
    except (RejectedError, TooLargeError) as error:
        return Outcome(REJECTED, str(error).removeprefix("record: "))


# The command


def unique_fields(pairs: list[tuple[str, Any]]) -> Json:
    """A JSON object. Readers differ on which of two fields with one name counts, so that is refused."""
    fields = dict(pairs)
    if len(fields) != len(pairs):
        raise ValueError("an object has two fields with one name")
    return fields


def check_file(path: str, counts: Counter[str]) -> bool:
    """Prints and counts the outcomes for a file, and says whether all of it could be read."""
    place = path
    try:
        with open(path, "rb") as lines:
            for i, line in enumerate(lines, 1):
                if not line.strip():
                    continue
                place = f"{path}:{i}"
                record = json.loads(line, object_pairs_hook=unique_fields)
                outcome = check(record)
                counts[outcome.kind] += 1
                if outcome.kind != CONFIRMED:
                    name = record.get("id") if isinstance(record, dict) else None
                    report = f"{place}: {name}: {outcome.kind}: {outcome.cause}"
                    print("".join(c if c.isprintable() else ascii(c)[1:-1] for c in report))
    except (OSError, ValueError, RecursionError) as error:
        print(f"{place}: unreadable: {error}", file=sys.stderr)
        return False
    return True


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--plain", action="store_true", help='also fail if a record is "proofs only"')
    parser.add_argument("files", nargs="+", metavar="FILE")
    options = parser.parse_args(argv)
    counts: Counter[str] = Counter()
    readable = [check_file(path, counts) for path in options.files]
    print(", ".join(f"{counts[kind]} {kind}" for kind in (CONFIRMED, PROOFS_ONLY, REJECTED)))
    if not all(readable):
        return 2
    return 1 if counts[REJECTED] or (options.plain and counts[PROOFS_ONLY]) else 0


if __name__ == "__main__":
    sys.setrecursionlimit(5000)
    sys.exit(main())
