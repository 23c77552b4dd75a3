"""The few symbols of one random case, and random terms and formulas over them."""

from fractions import Fraction

from reference.statements import (
    Allen,
    Arithmetic,
    Atom,
    Compare,
    Connect,
    Near,
    Not,
    Number,
    Quantify,
    Term,
    Variable,
    sort_of,
    substitute,
)
from reference.worlds import ALLEN

SIGNATURES = {
    **dict.fromkeys(["wet", "hot", "ok", "on", "up"], ()),
    **dict.fromkeys(["p", "q", "r", "s", "t"], ("thing",)),
    **dict.fromkeys(["big", "odd", "red"], ("number",)),
    "near": ("thing", "thing"),
    "at": ("thing", "number"),
}
A, B, C = NAMES = tuple(map(Term, "abc"))
N = Term("n", (), "number")
INTERVALS = tuple(Term(name, (), "interval") for name in "ijk")
INLET, OUTLET, STRAIN = (Term(name, (), "measure") for name in ("inlet", "outlet", "strain"))
ORDERS = ("=", "!=", "<", "<=", ">", ">=")


def level(thing):
    return Term("level", (thing,), "number")


def hue(thing):
    """A term whose sort no equality settles."""
    return Term("hue", (thing,), "open")


def amount(degrees, unit):
    return Number(Fraction(degrees), f"{degrees} {unit}")


def temperature(celsius, unit):
    kelvins = celsius + Fraction("273.15")
    return Number(kelvins, f"{celsius} °C" if unit == "°C" else f"{float(kelvins)} K")


def decimal(text):
    return Number(Fraction(text), text)


class Vocabulary:
    """`features` names the parts of the language that this case draws on."""

    def __init__(self, rng, features):
        self.rng, self.features = rng, features
        self.names = list(NAMES[: rng.choice([1, 2, 2, 3])])
        kinds = [(), ("thing",)] if rng.random() < 0.7 else [rng.choice([(), ("thing",)])]
        kinds += [("thing", "thing")] if rng.random() < 0.2 else []
        kinds += [("number",), ("thing", "number")] if "numbers" in features else []
        self.symbols = [symbol for symbol, sorts in SIGNATURES.items() if sorts in kinds]
        if "numbers" in features and rng.random() < 0.5:
            self.symbols = ["ok", "big", "odd", "red", "at"]
        self.units = {term: rng.choice(["K", "°C"]) for term in (INLET, OUTLET)}
        self.equal = []  # pairs of terms that a premise equates

    def often(self, chance):
        return self.rng.random() < chance

    def thing(self):
        name = self.rng.choice([self.names[0], *self.names])
        return Term("boss", (name,)) if "functions" in self.features and self.often(0.25) else name

    def numeral(self):
        return Number(self.rng.choice([1, 2, 2, 3]))

    def unknown(self):
        return N if self.often(0.4) else level(self.rng.choice(self.names))

    def number(self):
        if self.often(0.05):
            return Arithmetic("+", self.rng.choice([N, Number(1)]), Number(1))
        return self.numeral() if self.often(0.6) else self.unknown()

    def atom(self, like=()):
        """A ground atom, mostly about the terms in `like`, or those that a premise equates."""
        symbols = self.symbols
        if self.equal and self.often(0.6):
            like = self.rng.choice(self.equal)
            symbols = [symbol for symbol, sorts in SIGNATURES.items() if sorts == (sort_of(like[0]),)]
        symbol = self.rng.choice(symbols)
        args = []
        for sort in SIGNATURES[symbol]:
            known = [term for term in like if sort_of(term) == sort]
            fresh = self.thing if sort == "thing" else self.number
            args.append(self.rng.choice(known) if known and self.often(0.8) else fresh())
        return Atom(symbol, tuple(args))

    def literal(self, like=()):
        return Not(self.atom(like)) if self.often(0.25) else self.atom(like)

    def disguise(self, formula):
        """The formula, perhaps with a term swapped for one that a premise equates with it."""
        if self.equal and self.often(0.5):
            return substitute(formula, dict([self.rng.sample(self.rng.choice(self.equal), 2)]))
        return formula

    def comparison(self):
        """A comparison that shows its terms to be numbers, as `=` between two unknowns would not."""
        if self.often(0.8):
            return Compare(self.rng.choice(ORDERS), self.unknown(), self.numeral())
        return Compare(self.rng.choice(ORDERS[2:]), self.unknown(), self.unknown())

    def relation(self):
        left, right = self.rng.sample(INTERVALS[: self.rng.choice([2, 2, 2, 3])], 2)
        if self.often(0.2):
            ends = (Term(self.rng.choice(["start", "end"]), (interval,), "time") for interval in (left, right))
            return Compare(self.rng.choice(ORDERS), *ends)
        return Allen(self.rng.choice(list(ALLEN)), left, right)

    def measurement(self):
        """A claim about the temperatures or the strain, with a unit or a tolerance to get wrong."""
        pick = self.rng.choice
        degrees, point = (
            amount(pick([1, 10, 20, 50]), pick(["K", "°C"])),
            temperature(pick([20, 30]), pick(["K", "°C"])),
        )
        rise = degrees if self.units[INLET] == "°C" else amount(10, "K")  # kelvins plus °C may be an amount and a point
        computed = Arithmetic("/", Number(pick([1, 50])), Number(2))
        share = computed if self.often(0.7) else pick([decimal("0.5"), Number(10), Number(50)])
        return pick(
            [
                Compare(pick(ORDERS), Arithmetic("-", OUTLET, INLET), degrees),
                Compare(pick(ORDERS), Arithmetic("+", INLET, rise), pick([OUTLET, point])),
                Compare(pick(ORDERS), INLET, pick([OUTLET, point])),
                Near(INLET, pick([OUTLET, point]), degrees),
                Near(STRAIN, decimal(pick(["0.001", "0.005", "2"])), share, percent=True),
            ]
        )

    def formula(self, literals):
        """A compound formula over some of these literals."""
        left, right = self.rng.choice(literals), self.rng.choice([*literals, self.literal()])
        formula = Connect(self.rng.choice(["and", "or", "or", "->", "->", "<->", "xor"]), left, right)
        return Not(formula) if self.often(0.15) else formula

    def quantified(self, formula, quantifier="forall"):
        """The formula with a variable for one of its names, in a case that has quantifiers."""
        variable = Variable("x")
        general = substitute(formula, {self.rng.choice(self.names): variable})
        if "quantifiers" in self.features and general != formula and self.often(0.7):
            return Quantify(quantifier, variable, general)
        return formula
