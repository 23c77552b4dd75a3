"""A statement as it was written: numbers keep their digits and units, and nothing is typed yet."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from proofweave.kernel.core.statements import Kind as Kind

ALLEN = ("before", "after", "meets", "overlaps", "starts", "during", "finishes", "equals")
AGGREGATES = ("sum", "count", "min", "max", "mean", "first", "last")
ZONED = "zoned"
BOX = "box"
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")


class StatementError(ValueError):
    """A statement cannot be read or typed. `column` counts from 0."""

    def __init__(self, cause: str, column: int = 0, hint: str = "") -> None:
        super().__init__(cause)
        self.cause, self.column, self.hint = cause, column, hint

    def describe(self, statement: str) -> str:
        start = max(0, self.column - 80)
        shown = ("…" if start else "") + statement[start : start + 160] + ("…" if statement[start + 160 :] else "")
        return f"{self.cause}, at column {self.column + 1} of `{shown}`." + (f" {self.hint}" if self.hint else "")


@dataclass(frozen=True, slots=True)
class Unit:
    """`x` of this unit is `x * factor + offset` in base units."""

    text: str
    factor: Fraction
    dimension: tuple[tuple[str, Fraction], ...] = ()
    offset: Fraction = Fraction(0)


@dataclass(slots=True, eq=False)
class Node:
    """One operation of a formula or term.

    op                      fields
    name                    `text`, with `args` if applied: a predicate, function, constant or variable;
                            `sort` is BOX if the case declares it `modal`, and then the last argument is a formula
    number                  `value` as written, `step` (the worth of its last digit), `unit` (also for %), `text`
    date                    `value` in seconds since 0001-01-01, `text`; `sort` is ZONED if it is in UTC
    true false
    not and or xor -> <->   `args`; `and` and `or` take two or more
    forall exists           `text` is the variable, `sort` is "", "int", "nat" or "real"; `args` is the body;
                            `shared` if the sort was written on a later variable, as for m in `forall m, n: int.`
    = != < <= > >=          two `args`; a chain is an `and` of its links
    ~=                      two `args`, and a third for `within`
    before, after, ...      two `args` (see ALLEN)
    + - * / ^ mod neg       `args`
    if                      condition, then, else
    abs min max floor ceil sqrt round count add_months
    value                   one argument, and `unit`
    prob                    the event, and the condition if there is one

    These are gone once a statement has been expanded, as are the names of data, `has`, `len` and `math.*`:

    index                   what is indexed, and the key; `rows[0].kg` is `rows[0]["kg"]`
    set; range              the members; the two ends
    in                      the member, and the collection
    each some               `text` is the variable; `args` are the collection and the body
    aggregate               `text` is one of AGGREGATES; `args` are the term, then each `for` and each condition
    for                     `text` is the variable; `args` is the collection
    least greatest          `text` is the variable, with its `sort`; `args` is the body

    Expansion adds `provided`: a term, and the condition under which it has a value. A name is `fixed` if it came from
    data or a definition, so that a capital does not make it a rule's variable. A quoted name has its text as `spelt`.
    """

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""
    column: int = 0
    value: Fraction = Fraction(0)
    step: Fraction = Fraction(1)
    unit: Unit | None = None
    sort: str = ""
    shared: bool = False
    fixed: bool = False
    spelt: str | None = None

    @property
    def is_box(self) -> bool:
        return self.sort == BOX

    def walk(self) -> Iterator["Node"]:
        return _walk([self])


def _walk(stack: list[Node]) -> Iterator[Node]:
    while stack:
        node = stack.pop()
        yield node
        if node.args:
            stack += node.args[::-1]


@dataclass(frozen=True, slots=True)
class Statement:
    """A whole premise or claim.

    kind                               head                             body
    formula, possible, observed        the formula
    let                                `name = term`
    int nat real distinct interval     the names
    closed, abducible                  the atoms
    rule                               its head, none for a constraint  literals and comparisons
    chance                             exclusive atoms, with `chances`  literals and comparisons
    default                            an atom or its `not`             literals and comparisons
    attack                             the attacker, then its target
    define                             the name, with its parameters    what it stands for
    modal                              the operator, whose `sort` is the system

    The `logic` is "description" if it was written with classes, and `constants` are then its words for ⊤ and ⊥. One
    such as `A ≡ B` can be read either way: it is the reading as `<->`, and has the other `as_classes`.
    `operators` are the heads of all the `modal` declarations of its case.
    """

    kind: Kind
    text: str
    head: tuple[Node, ...]
    body: tuple[Node, ...] = ()
    chances: tuple[Fraction, ...] = ()
    logic: str = ""
    constants: tuple[str, ...] = ()
    as_classes: "Statement | None" = None
    operators: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        return _walk([*self.body[::-1], *self.head[::-1]])
