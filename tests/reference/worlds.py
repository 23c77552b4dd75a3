"""Classical logic, arithmetic and time, by trying every small world.

A world gives values to *cells*, such as `p(0)` or `level(1)`, where 0 and 1 are individuals. It is filled in only as
far as the formulas read it. A number is tried at each value in sight, between each two and past both ends, which
covers every way that numbers can be ordered. A box is a cell too, and the boxes and the atoms within them must
together have values that some world of a Kripke model has.
"""

import operator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from reference.kripke import Types, types_of
from reference.statements import (
    Allen,
    Arithmetic,
    Atom,
    Box,
    Compare,
    Connect,
    Count,
    Declare,
    Distinct,
    Inclusion,
    Modal,
    Near,
    Not,
    Number,
    Quantify,
    Term,
    Variable,
    find,
)

MAX_BRANCHES = 1_500
MAX_MODAL_LEAVES = 9
OPERATIONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "/": lambda left, right: Fraction(left) / right,
}
CONNECTIVES = {
    "and": lambda left, right: left and right(),
    "or": lambda left, right: left or right(),
    "->": lambda left, right: not left or right(),
    "<->": lambda left, right: left == right(),
    "xor": lambda left, right: left != right(),
}
ALLEN = {  # of the intervals from a to b and from c to d
    "before": lambda a, b, c, d: b < c,
    "after": lambda a, b, c, d: d < a,
    "meets": lambda a, b, c, d: b == c,
    "overlaps": lambda a, b, c, d: a < c < b < d,
    "starts": lambda a, b, c, d: a == c and b < d,
    "during": lambda a, b, c, d: c < a and b < d,
    "finishes": lambda a, b, c, d: c < a and b == d,
    "equals": lambda a, b, c, d: a == c and b == d,
}


class Silent(Exception):
    """The reference has no opinion: the case is too large, or the documentation leaves it open."""


class Unfilled(Exception):
    """A formula read a cell that has no value yet."""


class World:
    """Values by cell. A cell is `(sort, symbol, arguments)`, and `size` is the number of individuals."""

    def __init__(self, size=0, cells=None):
        self.size, self.cells, self.read = size, cells or {}, set()

    def cell(self, sort, symbol, args):
        key = (sort, symbol, args)
        if key not in self.cells:
            raise Unfilled(key)
        self.read.add(key)
        return self.cells[key]

    def ends(self, interval):
        return self.cell("time", "start", (interval.symbol,)), self.cell("time", "end", (interval.symbol,))

    def value(self, term, bound):
        match term:
            case Term("start" | "end" as end, (interval,)):
                return self.cell("time", end, (interval.symbol,))
            case Term(symbol, args, sort):
                return self.cell(sort, symbol, tuple([self.value(arg, bound) for arg in args]))
            case Variable(name):
                return bound[name]
            case Number(value):
                return value
            case Arithmetic(op, left, right):
                return OPERATIONS[op](self.value(left, bound), self.value(right, bound))
            case Count(formulas):
                return sum(self.holds(formula, bound) for formula in formulas)
        raise TypeError(term)

    def holds(self, formula, bound=None):
        match formula:
            case Atom(symbol, args):
                return self.cell("statement", symbol, tuple([self.value(arg, bound) for arg in args]))
            case Not(inner):
                return not self.holds(inner, bound)
            case Connect(op, left, right):
                return CONNECTIVES[op](self.holds(left, bound), lambda: self.holds(right, bound))
            case Compare(op, left, right):
                return OPERATIONS[op](self.value(left, bound), self.value(right, bound))
            case Quantify(quantifier, variable, inner):
                each = (self.holds(inner, {**(bound or {}), variable.name: thing}) for thing in range(self.size))
                return all(each) if quantifier == "forall" else any(each)
            case Inclusion(meaning):
                return self.holds(meaning)
            case Near(value, target, tolerance, percent):
                value, target, tolerance = (self.value(term, bound) for term in (value, target, tolerance))
                return abs(value - target) <= (abs(target) * Fraction(tolerance) / 100 if percent else tolerance)
            case Allen(relation, left, right):
                return ALLEN[relation](*self.ends(left), *self.ends(right))
            case Distinct(names):
                return len({self.value(name, bound) for name in names}) == len(names)
            case Declare(keyword, names):
                return keyword == "interval" or all(self.value(name, bound) % 1 == 0 for name in names)
            case Box():
                return self.cell("statement", formula, ())
            case Modal():
                return True
            case Types():
                return formula.admits([self.holds(leaf) for leaf in formula.leaves])
        raise TypeError(formula)


@lru_cache(maxsize=1_000)
def middle(low, high):
    return Fraction(low + high, 2)


class Search:
    """Fills in a world cell by cell, and after a failure goes back to the last cell that had a part in it."""

    def __init__(self, formulas, size, landmarks):
        self.formulas, self.world, self.landmarks, self.branches = formulas, World(size), landmarks, 0

    def blame(self, first=0):
        """None once the formulas from `first` on all hold; otherwise the cells whose values rule that out."""
        for position in range(first, len(self.formulas)):
            self.world.read = set()
            try:
                if not self.world.holds(self.formulas[position]):
                    return self.world.read
            except Unfilled as unfilled:
                return self.branch(unfilled.args[0], position)
        return None

    def branch(self, cell, position):
        self.branches += 1
        if self.branches > MAX_BRANCHES:
            raise Silent
        blamed = set()
        for value in self.values(cell[0]):
            self.world.cells[cell] = value
            cells = self.blame(position)
            if cells is None:
                return None
            del self.world.cells[cell]
            if cell not in cells:
                return cells
            blamed |= cells
        return blamed - {cell}

    def values(self, sort):
        if sort == "statement":
            return (False, True)
        if sort == "thing":
            return range(self.world.size)
        taken = {value for cell, value in self.world.cells.items() if cell[0] == sort}
        points = sorted(taken | self.landmarks.get(sort, set())) or [0]
        return [points[-1] + 1, points[0] - 1, *points, *(middle(a, b) for a, b in pairwise(points))]


@lru_cache(maxsize=20_000)
def outline(formula):
    """What the search needs to know of a formula: its terms, its numbers, and whether it has a quantifier."""
    terms = [] if isinstance(formula, Declare) and formula.keyword == "interval" else find(Term, formula)
    return terms, {number.value for number in find(Number, formula)}, bool(find(Quantify, formula))


@lru_cache(maxsize=1_000)
def model(formulas):
    """A world where all the formulas hold, or None."""
    things, required, landmarks, quantified = set(), [], {"number": {0, 1, 2, 3}}, False
    for formula in formulas:
        terms, numbers, has_quantifier = outline(formula)
        quantified |= has_quantifier
        for term in terms:
            if term.sort == "thing":
                things.add(term)
            elif term.sort == "interval":
                required.append(Compare("<", Term("start", (term,), "time"), Term("end", (term,), "time")))
            else:
                landmarks.setdefault(term.sort, set()).update(numbers)
        required.append(formula)
    if boxes := tuple(find(Box, formulas)):
        if len(leaves := tuple(find(Atom | Box, boxes))) > MAX_MODAL_LEAVES:
            raise Silent
        required.append(types_of(leaves, tuple((one.operator, one.system) for one in find(Modal, formulas))))
    for size in range(1, len(things) + 3) if quantified else [len(things)]:
        search = Search(required, size, landmarks)
        if search.blame() is None:
            return search.world
    return None


def consistent(formulas):
    return model(tuple(formulas)) is not None


def entails(formulas, claim):
    return model((Not(claim), *formulas)) is None


class Completed(World):
    """A partly filled world, in which every other atom is false and every other value is one of its own."""

    def cell(self, sort, symbol, args):
        fresh = False if sort == "statement" else 1_000 + 10 * len(self.cells)
        return self.cells.setdefault((sort, symbol, args), fresh)


def entailed(formulas, claims):
    """Those of the claims that follow from the formulas. One world rules out most of them at once."""
    if not claims:
        return []
    world = model(tuple(formulas))
    if world is None:
        return list(claims)
    sample = Completed(world.size, dict(world.cells))
    quantified = any(outline(formula)[2] for formula in formulas)
    return [claim for claim in claims if (quantified or sample.holds(claim)) and entails(formulas, claim)]
