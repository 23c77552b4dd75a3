"""Typed terms and formulas: one frozen class for each operation.

Make them with the functions of `build`, which keep the normal form. Take them apart with `match`, and end it with
`assert_never` wherever every operation must be known.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import blake2b
from typing import Final, Literal, NamedTuple, TypeAlias, TypeGuard

Sort = Literal["bool", "obj", "int", "real"]
BOOL: Final = "bool"
OBJ: Final = "obj"
INT: Final = "int"
REAL: Final = "real"
NUMERIC: Final = (INT, REAL)
System = Literal["K", "T", "KD", "S4", "S5", "KD45"]
MODAL: Final = "modal"

_CLOSED: frozenset[int] = frozenset()
_LONGEST_KEY = 240


class Signature(NamedTuple):
    """What a formula mentions.

    `symbols` are what it constrains: its predicates, numeric functions and partial operations, `=` if it equates
    individuals, and `modal` if it has a box or a frame. `names` are those of all its applications, individuals
    included.
    """

    symbols: tuple[str, ...]
    names: tuple[str, ...]


class _Node:
    """What every term has. Two terms are equal exactly when their `key`s are, and no key is ever saved."""

    sort: Sort
    args: tuple["Term", ...]
    free: frozenset[int]
    key: str

    def _derive(self, tag: str, sort: Sort, args: tuple["Term", ...]) -> None:
        free, key = _CLOSED, tag + "("
        for arg in args:
            key += arg.key + ","
            if arg.free:
                free = free | arg.free if free else arg.free
        if len(key) > _LONGEST_KEY:
            key = "#" + blake2b(key.encode("utf-8", "surrogatepass"), digest_size=20).hexdigest()
        fields = self.__dict__
        fields["sort"], fields["args"] = sort, args
        fields["free"], fields["key"] = free, key + ")"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Node) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def _arithmetic_sort(*parts: "Term") -> Sort:
    return INT if all(part.sort == INT for part in parts) else REAL


@dataclass(frozen=True, eq=False)
class Top(_Node):
    """The formula that always holds."""

    def __post_init__(self) -> None:
        self._derive("true", BOOL, ())


@dataclass(frozen=True, eq=False)
class Not(_Node):
    formula: "Term"

    def __post_init__(self) -> None:
        self._derive("not", BOOL, (self.formula,))


@dataclass(frozen=True, eq=False)
class And(_Node):
    parts: tuple["Term", ...]

    def __post_init__(self) -> None:
        self._derive("and", BOOL, self.parts)


@dataclass(frozen=True, eq=False)
class Iff(_Node):
    left: "Term"
    right: "Term"

    def __post_init__(self) -> None:
        self._derive("iff", BOOL, (self.left, self.right))


@dataclass(frozen=True, eq=False)
class Forall(_Node):
    variable: "Var"
    body: "Term"

    def __post_init__(self) -> None:
        self._derive("forall", BOOL, (self.variable, self.body))
        vars(self)["free"] = self.body.free - self.variable.free


@dataclass(frozen=True, eq=False)
class Eq(_Node):
    """Two individuals are one. Equal numbers are written as two `AtMost`s."""

    left: "Term"
    right: "Term"

    def __post_init__(self) -> None:
        self._derive("eq", BOOL, (self.left, self.right))


@dataclass(frozen=True, eq=False)
class AtMost(_Node):
    left: "Term"
    right: "Term"

    def __post_init__(self) -> None:
        self._derive("le", BOOL, (self.left, self.right))


@dataclass(frozen=True, eq=False, init=False)
class App(_Node):
    """A predicate, function or constant of the case, applied to its arguments."""

    name: str
    sort: Sort
    args: tuple["Term", ...] = ()
    symbol: str = field(init=False, repr=False)
    """Its name and arity, as in `owes/2`. One name with two arities is two symbols."""

    def __init__(self, name: str, sort: Sort, args: tuple["Term", ...] = ()) -> None:
        fields = self.__dict__
        fields["name"], fields["symbol"] = name, f"{name}/{len(args)}"
        self._derive(f"app{len(name)}:{name}{sort[0]}", sort, args)


@dataclass(frozen=True, eq=False)
class Var(_Node):
    """A quantifier's variable is numbered by its depth, from 0. A rule's variables are -1, -2 and so on."""

    index: int
    sort: Sort

    def __post_init__(self) -> None:
        self._derive(f"var{self.index}{self.sort[0]}", self.sort, ())
        vars(self)["free"] = frozenset((self.index,))


@dataclass(frozen=True, eq=False)
class Num(_Node):
    value: Fraction

    def __post_init__(self) -> None:
        top, bottom = self.value.as_integer_ratio()
        self._derive(f"num{top:x}/{bottom:x}", INT if bottom == 1 else REAL, ())


@dataclass(frozen=True, eq=False)
class Sum(_Node):
    parts: tuple["Term", ...]

    def __post_init__(self) -> None:
        self._derive("+", _arithmetic_sort(*self.parts), self.parts)


@dataclass(frozen=True, eq=False)
class Product(_Node):
    """If a factor is a number, it is `left`."""

    left: "Term"
    right: "Term"

    def __post_init__(self) -> None:
        self._derive("*", _arithmetic_sort(self.left, self.right), (self.left, self.right))


@dataclass(frozen=True, eq=False)
class Floor(_Node):
    term: "Term"

    def __post_init__(self) -> None:
        self._derive("floor", INT, (self.term,))


@dataclass(frozen=True, eq=False)
class Ite(_Node):
    """`if condition then yes else no`, of numbers or individuals."""

    condition: "Term"
    yes: "Term"
    no: "Term"

    def __post_init__(self) -> None:
        sort = OBJ if self.yes.sort == OBJ else _arithmetic_sort(self.yes, self.no)
        self._derive("ite", sort, (self.condition, self.yes, self.no))


@dataclass(frozen=True, eq=False)
class Quotient(_Node):
    top: "Term"
    bottom: "Term"
    symbol = "/"

    def __post_init__(self) -> None:
        self._derive("/", REAL, (self.top, self.bottom))


@dataclass(frozen=True, eq=False)
class Power(_Node):
    base: "Term"
    exponent: "Term"
    symbol = "^"

    def __post_init__(self) -> None:
        repeated = isinstance(self.exponent, Num) and self.exponent.sort == INT and self.exponent.value > 0
        self._derive("^", self.base.sort if repeated else REAL, (self.base, self.exponent))


@dataclass(frozen=True, eq=False)
class AddMonths(_Node):
    """A moment, in seconds from 0001-01-01, moved by whole calendar months."""

    moment: "Term"
    months: "Term"
    symbol = "add_months"

    def __post_init__(self) -> None:
        self._derive("add_months", REAL, (self.moment, self.months))


class Modality(NamedTuple):
    """An operator with its agent, if it has one. Each has a relation of its own between worlds."""

    operator: str
    agent: "Term | None"


@dataclass(frozen=True, eq=False)
class Box(_Node):
    """`must(body)` or `knows(agent, body)`. It is an atom like any other, unless a `Frame` for its operator holds."""

    operator: str
    agent: "Term | None"
    body: "Term"
    symbol = MODAL

    def __post_init__(self) -> None:
        args = (self.agent, self.body) if self.agent else (self.body,)
        self._derive(f"box{len(self.operator)}:{self.operator}", BOOL, args)

    @property
    def modality(self) -> Modality:
        return Modality(self.operator, self.agent)


@dataclass(frozen=True, eq=False)
class Frame(_Node):
    """What `modal knows: S5` says: that the operator's boxes obey that system, at every world and for every agent."""

    operator: str
    system: System
    symbol = MODAL

    def __post_init__(self) -> None:
        self._derive(f"frame{len(self.operator)}:{self.operator}{self.system}", BOOL, ())


Partial: TypeAlias = Quotient | Power | AddMonths
"""Outside its domain, as in `1 / 0`, such an operation has some fixed, unknown value."""

Term: TypeAlias = (
    Top | Not | And | Iff | Forall | Eq | AtMost | App | Var | Num | Sum | Product | Floor | Ite | Partial | Box | Frame
)

TRUE: Final = Top()
FALSE: Final = Not(TRUE)
EQUALITY: Final = "="


def subterms(*terms: Term) -> Iterator[Term]:
    """Each distinct part of `terms`, outermost and leftmost first."""
    seen: set[str] = set()
    stack = list(reversed(terms))
    while stack:
        term = stack.pop()
        if term.key not in seen:
            seen.add(term.key)
            yield term
            if term.args:
                stack += term.args[::-1]


def applications(*terms: Term) -> list[App]:
    return [part for part in subterms(*terms) if isinstance(part, App)]


def signature(term: Term) -> Signature:
    """It is worked out once for each term. A formula of pure arithmetic has the one symbol `arithmetic`."""
    known: Signature | None = vars(term).get("signature")
    if known is None:
        symbols, names = dict[str, None](), dict[str, None]()
        for part in subterms(term):
            if isinstance(part, App):
                names[part.name] = None
                if part.sort != OBJ:
                    symbols[part.symbol] = None
            elif isinstance(part, Eq):
                symbols[EQUALITY] = None
            elif isinstance(part, Partial | Box | Frame):
                symbols[part.symbol] = None
        known = vars(term)["signature"] = Signature(tuple(symbols) or ("arithmetic",), tuple(names))
    return known


def is_modal(term: Term) -> bool:
    return MODAL in signature(term).symbols


def is_atom(term: Term) -> TypeGuard[App]:
    return isinstance(term, App) and term.sort == BOOL


def unsigned(literal: Term) -> Term:
    """`p` for both `p` and `not p`."""
    return literal.formula if isinstance(literal, Not) else literal


def conjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.parts if isinstance(formula, And) else (formula,)


def prefix(formula: Term, count: int = -1) -> tuple[list[Var], Term]:
    """The first `count` variables of nested `forall`s, by default all, and the formula under them."""
    variables: list[Var] = []
    while isinstance(formula, Forall) and len(variables) != count:
        variables.append(formula.variable)
        formula = formula.body
    return variables, formula


def leaves(formula: Term, positive: bool = True) -> Iterator[tuple[Term, bool]]:
    """What the connectives of `formula` join, each with its polarity. Under `iff` a leaf has both.

    For `a -> b`, these are `(a, False)` and `(b, True)`.
    """
    match formula:
        case Not(inner):
            yield from leaves(inner, not positive)
        case And() | Top():
            for part in formula.args:
                yield from leaves(part, positive)
        case Iff():
            for leaf in dict.fromkeys(leaf for part in formula.args for leaf, _ in leaves(part)):
                yield from ((leaf, True), (leaf, False))
        case _:
            yield formula, positive
