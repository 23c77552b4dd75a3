"""Turns a whole typed statement into the kernel's sentence."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from proofweave.kernel.certificates.kripke import SYSTEMS
from proofweave.kernel.core import build
from proofweave.kernel.core.build import conjoin, equal, less, negate
from proofweave.kernel.core.statements import Rule, Sentence
from proofweave.kernel.core.terms import BOOL, INT, NUMERIC, OBJ, REAL, TRUE, App, Frame, Num, Term, Var
from proofweave.kernel.logics import LOGICS
from proofweave.syntax.lower import Lowering, Typing, ends
from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.tree import Statement, StatementError

MAX_DISTINCT = 200
_OWNERS = {kind: logic.name for logic in LOGICS for kind in logic.kinds}


def sentence_of(statement: Statement, typing: Typing, lowering: Lowering, *, claim: bool) -> Sentence:
    if statement.kind in ("formula", "observed", "possible", "let", "define"):
        return _of_a_formula(statement, lowering, claim=claim)
    kind, names = statement.kind, tuple(node.text for node in statement.head)
    blank = Sentence(kind, statement.text, logic=_OWNERS.get(kind, "fol"))
    if kind in ("real", "closed"):
        return replace(blank, names=names)
    if kind == "modal":
        system = next(system for system in SYSTEMS if system == statement.head[0].sort)
        return replace(blank, formula=Frame(names[0], system), logic="modal", names=names)
    if kind in ("int", "nat"):
        return replace(blank, formula=conjoin(_whole_numbers(statement, typing)), logic="smt", names=names)
    if kind in RULE_KINDS:
        return replace(blank, rules=_rules(statement, typing, lowering), queries=tuple(lowering.queries))
    members = [lowering.term(node, {}).term for node in statement.head]
    if kind == "interval":
        lowering.intervals += members
    return _about_members(blank, members, names)


def _of_a_formula(statement: Statement, lowering: Lowering, *, claim: bool) -> Sentence:
    kind = statement.kind
    formula, defined = lowering.term(statement.head[0], {})
    if not claim and defined is not TRUE:
        formula, defined = lowering.asserted(statement.head[0]), TRUE
    named = (statement.head[0].args[0].text,) if kind == "let" else ()
    logic = (statement.logic or "fol") if lowering.logic == "fol" else lowering.logic
    return Sentence(kind, statement.text, formula, defined, (), logic, (), named, (), tuple(lowering.queries))


def _about_members(blank: Sentence, members: list[Term], names: tuple[str, ...]) -> Sentence:
    if blank.kind == "attack":
        return replace(blank, names=names, members=tuple(members))
    if blank.kind == "interval":
        return replace(blank, formula=conjoin(less(*ends(member)) for member in members), logic="temporal")
    if len(members) > MAX_DISTINCT:
        raise StatementError(f"`distinct` takes up to {MAX_DISTINCT} names")
    return replace(blank, formula=conjoin(negate(equal(*pair)) for pair in combinations(members, 2)), names=names)


def _whole_numbers(declaration: Statement, typing: Typing) -> Iterator[Term]:
    """What `int` and `nat` say, of each symbol that has one of their names."""
    for name in dict.fromkeys(node.text for node in declaration.head):
        for _, *places in typing.sorts.named.get(name, ()):
            variables = [Var(n, place.root().sort or OBJ) for n, place in enumerate(places)]
            term = App(name, INT if name in typing.integers else REAL, tuple(variables))
            lowest = build.at_most(build.ZERO, term) if declaration.kind == "nat" else TRUE
            formula = conjoin((lowest, equal(term, build.floor(term))))
            for variable in variables:
                formula = build.forall(variable, formula)
            yield formula


def _rules(statement: Statement, typing: Typing, lowering: Lowering) -> tuple[Rule, ...]:
    heads = [lowering.term(node, {}) for node in statement.head]
    positive, negative, tests = list[Term](), list[Term](), list[Term]()
    needs = [head.defined for head in heads]
    for node in statement.body:
        term, defined = lowering.term(node, {})
        needs.append(defined)
        if node.op == "name":
            positive.append(_pattern(term, tests, lowering))
        elif node.op == "not" and node.args[0].op == "name":
            negative.append(negate(term))
        else:
            tests.append(term)
    rule = Rule(
        tuple(head.term for head in heads),
        tuple(positive),
        tuple(negative),
        tuple(tests),
        tuple(need for need in needs if need is not TRUE),
        statement.chances,
    )
    if statement.kind == "abducible":
        return tuple(replace(rule, heads=(head,)) for head in rule.heads)
    if statement.kind != "chance":
        _refuse_unsafe(statement, rule, typing, lowering)
    return (rule,)


def _refuse_unsafe(statement: Statement, rule: Rule, typing: Typing, lowering: Lowering) -> None:
    """A default's `not` is an explicit negation, which can bind a variable no more than a rule's can."""
    bound = {index for atom in rule.positive for index in atom.free}
    for node in filter(is_variable, statement.walk()):
        if typing.sorts.of(node) != BOOL and not lowering.term(node, {}).term.free <= bound:
            hint = "A capitalised argument is a variable; write an individual in lower case."
            raise StatementError(f"the variable `{node.text}` occurs in no positive body atom", node.column, hint)


def _pattern(term: Term, tests: list[Term], lowering: Lowering) -> Term:
    """Move arithmetic out of a body atom into a test, so that matching needs no solving."""
    if isinstance(term, Var | Num):
        return term
    if isinstance(term, App) and term.sort not in NUMERIC:
        return build.rebuild(term, [_pattern(arg, tests, lowering) for arg in term.args])
    stand_in = lowering.variable(len(tests), OBJ if term.sort == OBJ else REAL)
    tests.append(equal(stand_in, term))
    return stand_in
