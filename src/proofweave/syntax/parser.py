"""Reads a whole statement: a formula, a declaration, a rule, a chance, a default or an attack."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from proofweave.kernel.certificates.kripke import SYSTEMS
from proofweave.syntax.description import MARK, DescriptionReader
from proofweave.syntax.formulas import BUILT_IN, NOT, SUM, FormulaReader
from proofweave.syntax.tokens import Token, scan
from proofweave.syntax.tree import ALLEN, COMPARISONS, Kind, Node, Statement, StatementError

MAX_LENGTH = 20_000
MAX_DEPTH = 200
MAX_NODES = 5 * MAX_LENGTH
_TOO_SHORT_TO_GROW = 60  # each doubling takes six characters, as in `(a<…<b)`

_LISTS: dict[str, Kind] = {
    "int": "int", "nat": "nat", "real": "real", "distinct": "distinct", "interval": "interval",
    "closed": "closed", "abducible": "abducible",
}  # fmt: skip
_QUOTED = re.compile(r'"[^"]*"')


def parse(text: str) -> Statement:
    """Read all of `text`, or raise a `StatementError`."""
    if len(text) > MAX_LENGTH:
        raise StatementError(f"a statement may have {MAX_LENGTH:,} characters", MAX_LENGTH)
    text = text if text.isascii() else unicodedata.normalize("NFC", text)
    try:
        statement = _whole(FormulaReader(text))
    except StatementError as error:
        return _with_classes(text, error)
    if "≡" in text:
        with suppress(StatementError):
            return replace(statement, as_classes=_with_classes(text, StatementError("it has no classes")))
    return statement


def _with_classes(text: str, otherwise: StatementError) -> Statement:
    """Read it as description logic, or raise `otherwise`. Where its words show that logic, so does the error."""
    reader = DescriptionReader(text)
    try:
        statement = _whole(reader)
    except StatementError as error:
        if not (reader.has_classes or MARK.search(_QUOTED.sub("", text))):
            raise otherwise from None
        is_stray = reader.token.kind in ("⊑", "⊓", "⊔") and not reader.has_classes
        furthest = reader.furthest or error
        raise furthest if is_stray or furthest.column >= error.column else error from None
    if not reader.has_classes:
        raise otherwise
    if statement.kind not in ("formula", "possible", "observed", "define"):
        raise StatementError("only a formula may hold a compound class", 0, "Name the class with `EquivalentTo`.")
    return replace(statement, logic="description", constants=tuple(sorted(reader.constants)))


def _whole(reader: FormulaReader) -> Statement:
    text, statement = reader.text, _statement(reader)
    reader.accept(".")
    if reader.token.kind != "end":
        raise reader.unexpected("the end of the statement")
    if len(text) > MAX_DEPTH and _is_too_deep(statement):
        raise StatementError(f"a statement may chain {MAX_DEPTH} operations", 0, "Split it with `let`.")
    if len(text) > _TOO_SHORT_TO_GROW and _is_too_large(statement):
        raise StatementError("these chains of comparisons nest too deeply")
    return statement


def _is_too_deep(statement: Statement) -> bool:
    """Whether the tree has more than `MAX_DEPTH` levels. A node that is shared is visited once a level."""
    level = {id(node): node for node in (*statement.head, *statement.body)}
    for _ in range(MAX_DEPTH):
        level = {id(arg): arg for node in level.values() for arg in node.args}
        if not level:
            return False
    return True


def _is_too_large(statement: Statement) -> bool:
    """Whether a walk meets `MAX_NODES` nodes. `a < b < c` holds `b` twice, so nested chains grow exponentially."""
    return next(islice(statement.walk(), MAX_NODES - 1, None), None) is not None


def _statement(reader: FormulaReader) -> Statement:
    text, first = reader.text, reader.token
    if first.kind == "name" and (statement := _keyword_statement(reader)):
        return statement
    bare = _QUOTED.sub("", text) if '"' in text else text
    if "::" in bare:
        return _chance(reader)
    if ":-" in bare:
        head = () if first.kind == ":-" else (_atom(reader, "The head of a rule"),)
        if not reader.accept(":-"):
            raise reader.unexpected("`:-`")
        return Statement("rule", text, head, _body(reader))
    formula = reader.expression()
    if formula.op == "name" and formula.text == "possible" and len(formula.args) == 1:
        return Statement("possible", text, formula.args)
    return Statement("formula", text, (formula,))


def _keyword_statement(reader: FormulaReader) -> Statement | None:
    """Read a statement that a keyword marks, such as `int n`, `let x = 1` or `a attacks b`, or return None.

    These are soft keywords, so the second token decides: in `default(x)` and `let = 3` they are ordinary names.
    """
    text, first = reader.text, reader.token
    second = scan(text, first.end)
    named = second.kind == "name" and second.text not in (*ALLEN, "attacks")
    if first.text in _LISTS and named:
        reader.advance()
        return _declaration(reader, _LISTS[first.text])
    if first.text == "let" and named:
        return _let(reader)
    if first.text == "define" and named:
        return _definition(reader)
    if first.text == "modal" and named:
        return _modal(reader)
    if first.text == "observed" and (named or second.kind in ("not", "exists") or _opens_group(first, second)):
        reader.advance()
        return Statement("observed", text, (reader.conjunction(),))
    if first.text == "default" and (named or second.kind in ("not", "=>", "true") or _opens_group(first, second)):
        return _default(reader)
    if second.kind == "name" and second.text == "attacks":
        attacker = _name(reader)
        reader.advance()
        return Statement("attack", text, (attacker, _name(reader)))
    return None


def _opens_group(word: Token, following: Token) -> bool:
    """Whether a bracket follows after a space, as in `observed (a or b)`. With no space, it would hold arguments."""
    return following.kind == "(" and following.start > word.end


def _name(reader: FormulaReader) -> Node:
    if reader.token.kind != "name":
        raise reader.unexpected("a name")
    token = reader.advance()
    return Node("name", (), token.text, token.start)


def _atom(reader: FormulaReader, role: str) -> Node:
    node = reader.expression(NOT)
    if node.op != "name":
        raise StatementError(f"{role.lower()} must be an atom, such as ok(P)", node.column)
    return node


def _declaration(reader: FormulaReader, kind: Kind) -> Statement:
    """Read the list after a keyword such as `int`, `distinct` or `closed`. The arity in `closed p/1` is ignored."""
    names: list[Node] = []
    while not names or reader.accept(","):
        if kind in ("abducible", "distinct", "interval"):
            names.append(_atom(reader, f"What follows `{kind}`"))
        else:
            names.append(_name(reader))
            if kind == "closed" and reader.accept("/") and not reader.accept("number"):
                raise reader.unexpected("an arity")
    return Statement(kind, reader.text, tuple(names))


def _definition(reader: FormulaReader) -> Statement:
    reader.advance()
    head = reader.expression(SUM)
    parameters = [arg.text for arg in head.args if arg.op == "name" and not arg.args and arg.spelt is None]
    if head.op != "name" or len(set(parameters)) < len(head.args):
        raise StatementError(
            "`define` takes a name, and distinct parameters", head.column, "As in `define f(x) = 2 * x`."
        )
    if not (reader.accept("=") or reader.accept("<->")):
        raise reader.unexpected("`=`")
    body = reader.expression()
    if reader.accept(".."):
        body = Node("range", (body, reader.expression(SUM)), "", body.column)
    return Statement("define", reader.text, (head,), (body,))


def _modal(reader: FormulaReader) -> Statement:
    reader.advance()
    operator, hint = _name(reader), f"The systems are {', '.join(SYSTEMS)}, as in `modal knows: S5`."
    if operator.text in (*BUILT_IN, "possible", "has", "len") or "." in operator.text:
        raise StatementError(f"`{operator.text}` cannot be a modal operator", operator.column, "Use another name.")
    if not reader.accept(":") or reader.token.text not in SYSTEMS:
        raise StatementError("`modal` takes a name, a colon and a system", reader.token.start, hint)
    return Statement("modal", reader.text, (replace(operator, sort=reader.advance().text),))


def _let(reader: FormulaReader) -> Statement:
    reader.advance()
    name = _name(reader)
    sign = reader.token
    if not reader.accept("="):
        raise reader.unexpected("`=`")
    term = reader.expression(SUM)
    if reader.token.kind in (*COMPARISONS, "~="):
        raise StatementError("`let` takes one term", reader.token.start, "State its value in a step of its own.")
    return Statement("let", reader.text, (Node("=", (name, term), "", sign.start),))


def _body(reader: FormulaReader) -> tuple[Node, ...]:
    """Read the literals in the body of a rule, default or chance, with conjunctions flattened and `true` dropped."""
    literals: list[Node] = []
    pending: list[Node] = []
    while not pending or reader.accept(",") or reader.accept("and"):
        pending.append(reader.expression(NOT))
    while pending:
        node = pending.pop(0)
        inner = node.args[0] if node.op == "not" else node
        if node.op == "and":
            pending[:0] = node.args
        elif inner.op in ("name", "index", "in", "~=", *COMPARISONS, *ALLEN):
            literals.append(node)
        elif node.op != "true":
            hint = "Write one rule for each alternative."
            raise StatementError("a body holds only atoms, their `not`, and comparisons", node.column, hint)
    return tuple(literals)


def _default(reader: FormulaReader) -> Statement:
    reader.advance()
    body = () if reader.token.kind == "=>" else _body(reader)
    if not (reader.accept("=>") or reader.accept("->")):
        raise reader.unexpected("`=>`")
    head = reader.expression(NOT)
    if (head.args[0] if head.op == "not" else head).op != "name":
        hint = "Conclude an atom, and tie it to the rest with a classical premise."
        raise StatementError("a default concludes an atom or its `not`", head.column, hint)
    return Statement("default", reader.text, (head,), body)


def _chance(reader: FormulaReader) -> Statement:
    """Read a probabilistic fact or an annotated disjunction, as in ProbLog: `0.2::a; 0.5::b :- c`."""
    heads: list[Node] = []
    chances: list[Fraction] = []
    while not heads or reader.accept(";"):
        chances.append(_probability(reader.expression(SUM)))
        if not reader.accept("::"):
            raise reader.unexpected("`::`")
        heads.append(_atom(reader, "What has a chance"))
        if sum(chances) > 1:
            raise StatementError("these chances add up to more than 1", heads[-1].column)
    body = _body(reader) if reader.accept(":-") else ()
    return Statement("chance", reader.text, tuple(heads), body, tuple(chances))


def _probability(node: Node) -> Fraction:
    """The value of a probability that is written as `0.3`, `30%` or `1/6`."""
    if node.op == "number" and not (node.unit and node.unit.dimension):
        return node.value * (node.unit.factor if node.unit else 1)
    if node.op == "/" and (divisor := _probability(node.args[1])):
        return _probability(node.args[0]) / divisor
    raise StatementError("a chance is a number from 0 to 1, such as 0.3, 30% or 1/6", node.column)
