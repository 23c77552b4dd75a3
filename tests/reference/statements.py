"""Terms, formulas and statements as trees. `str` gives the text that a case holds."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

tree = dataclass(frozen=True, slots=True)


def listed(items, between=", "):
    return between.join(map(str, items))


def applied(symbol, args):
    return f"{symbol}({listed(args)})" if args else symbol


@tree
class Term:
    """A name or a function term. Its sort is `thing`, `number`, `time`, `measure`, or `open` for any at all."""

    symbol: str
    args: tuple = ()
    sort: str = "thing"

    def __str__(self):
        return applied(self.symbol, self.args)


@tree
class Variable:
    name: str
    sort: str = "thing"

    def __str__(self):
        return self.name


@tree
class Number:
    """An exact value in base units, and how it is written: 293.15 may be `20 °C`."""

    value: Fraction
    text: str = ""

    def __str__(self):
        return self.text or str(self.value)


@tree
class Arithmetic:
    op: str
    left: object
    right: object

    def __str__(self):
        return f"{self.left} {self.op} {self.right}"


@tree
class Count:
    formulas: tuple

    def __str__(self):
        return applied("count", self.formulas)


@tree
class Probability:
    event: object
    given: object = None

    def __str__(self):
        return f"prob({self.event} given {self.given})" if self.given else f"prob({self.event})"


@tree
class Atom:
    symbol: str
    args: tuple = ()

    def __str__(self):
        return applied(self.symbol, self.args)


@tree
class Compare:
    op: str
    left: object
    right: object

    def __str__(self):
        return f"{self.left} {self.op} {self.right}"


@tree
class Near:
    """`value ~= target within tolerance`, where the tolerance is an amount or a percentage of the target."""

    value: object
    target: object
    tolerance: object
    percent: bool = False

    def __str__(self):
        tolerance = self.tolerance if isinstance(self.tolerance, Number) else f"({self.tolerance})"
        return f"{self.value} ~= {self.target} within {tolerance}{'%' if self.percent else ''}"


@tree
class Allen:
    relation: str
    left: Term
    right: Term

    def __str__(self):
        return f"{self.left} {self.relation} {self.right}"


@tree
class Distinct:
    names: tuple

    def __str__(self):
        return f"distinct {listed(self.names)}"


@tree
class Declare:
    """`int n` or `interval i, j`."""

    keyword: str
    names: tuple

    def __str__(self):
        return f"{self.keyword} {listed(self.names)}"


@tree
class Not:
    formula: object

    def __str__(self):
        return f"not {operand(self.formula)}"


@tree
class Connect:
    op: str
    left: object
    right: object

    def __str__(self):
        return f"{operand(self.left)} {self.op} {operand(self.right)}"


@tree
class Quantify:
    quantifier: str
    variable: Variable
    formula: object

    def __str__(self):
        return f"{self.quantifier} {self.variable}. {self.formula}"


@tree
class Inclusion:
    """An axiom of description logic, held as what it means: `forall x.` over a `->` or `<->` of two classes."""

    meaning: Quantify
    in_words: bool

    def __str__(self):
        body = self.meaning.formula
        sign = "EquivalentTo" if body.op == "<->" else "SubClassOf" if self.in_words else "⊑"
        return f"{self.written(body.left)} {sign} {self.written(body.right)}"

    def written(self, formula):
        match formula:
            case Atom(symbol):
                return symbol
            case Not(inner):
                return ("not " if self.in_words else "¬") + self.written(inner)
            case Connect(op, left, right):
                sign = op if self.in_words else {"and": "⊓", "or": "⊔"}[op]
                return f"({self.written(left)} {sign} {self.written(right)})"
        role, filler = formula.formula.left.symbol, self.written(formula.formula.right)
        word, sign = ("some", "∃") if formula.quantifier == "exists" else ("only", "∀")
        return f"{role} {word} {filler}" if self.in_words else f"{sign}{role}.{filler}"


@tree
class Modal:
    operator: str
    system: str

    def __str__(self):
        return f"modal {self.operator}: {self.system}"


@tree
class Box:
    """Its `agent` is a name that nothing else in a case mentions, or None."""

    operator: str
    agent: str | None
    formula: object

    def __str__(self):
        return applied(self.operator, [self.agent, self.formula] if self.agent else [self.formula])


def operand(formula):
    return str(formula) if isinstance(formula, Atom | Not | Box) else f"({formula})"


@tree
class Rule:
    """A rule, or with no head a constraint."""

    head: Atom | None
    body: tuple

    def __str__(self):
        return f"{self.head or ''} :- {listed(self.body)}".strip() if self.body else str(self.head)


@tree
class Closed:
    symbol: str

    def __str__(self):
        return f"closed {self.symbol}"


@tree
class Abducible:
    head: Atom

    def __str__(self):
        return f"abducible {self.head}"


@tree
class Observed:
    atom: Atom

    def __str__(self):
        return f"observed {self.atom}"


@tree
class Chance:
    """Exclusive heads, each with its chance as decimal text."""

    chances: tuple
    heads: tuple
    body: tuple = ()

    def __str__(self):
        heads = "; ".join(f"{chance}::{head}" for chance, head in zip(self.chances, self.heads, strict=True))
        return f"{heads} :- {listed(self.body)}" if self.body else heads


@tree
class Default:
    head: object
    body: tuple = ()

    def __str__(self):
        return f"default {listed(self.body) or 'true'} => {self.head}"


@tree
class Attack:
    attacker: Term
    target: Term

    def __str__(self):
        return f"{self.attacker} attacks {self.target}"


@tree
class Let:
    name: Term
    value: object

    def __str__(self):
        return f"let {self.name} = {self.value}"


@tree
class Possible:
    formula: object

    def __str__(self):
        return f"possible({self.formula})"


TERMS = Term | Variable | Number | Arithmetic
FORMULAS = Atom | Compare | Near | Allen | Distinct | Declare | Not | Connect | Quantify | Modal | Box | Inclusion


def walk(node):
    """Every tree within `node`, itself included. A tuple stands for its members."""
    if isinstance(node, tuple):
        for member in node:
            yield from walk(member)
    elif hasattr(node, "__match_args__"):
        yield node
        for field in node.__match_args__:
            yield from walk(getattr(node, field))


def find(kind, node):
    """The trees of one kind within `node`, each once, in the order written."""
    return list(dict.fromkeys(part for part in walk(node) if isinstance(part, kind)))


def rewrite(node, change):
    """`node` with `change` applied to each tree within it, from the leaves up."""
    if isinstance(node, tuple):
        return tuple(rewrite(member, change) for member in node)
    if hasattr(node, "__match_args__"):
        return change(type(node)(*(rewrite(getattr(node, field), change) for field in node.__match_args__)))
    return node


def substitute(node, terms):
    return rewrite(node, lambda part: terms.get(part, part) if isinstance(part, TERMS) else part) if terms else node


def is_ground(node):
    return not any(isinstance(part, Variable) for part in walk(node))


def sort_of(term):
    return term.sort if isinstance(term, Term | Variable) else "number"


def opposite(formula):
    return formula.formula if isinstance(formula, Not) else Not(formula)


def atom_of(literal):
    return literal.formula if isinstance(literal, Not) else literal


def is_literal(formula):
    return isinstance(atom_of(formula), Atom)


def conjuncts(formula):
    if isinstance(formula, Connect) and formula.op == "and":
        return conjuncts(formula.left) + conjuncts(formula.right)
    match formula:
        case Not(Connect("or", left, right)):
            return conjuncts(opposite(left)) + conjuncts(opposite(right))
        case Not(Connect("->", left, right)):
            return conjuncts(left) + conjuncts(opposite(right))
    return [formula]
