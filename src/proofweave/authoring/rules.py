"""Reads versions of a policy into typed rules, each split into clauses: some conditions, and what follows from them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, NamedTuple

from proofweave.authoring.factors import settle_units
from proofweave.authoring.symbolic import Symbolic, Unknowns
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Policy, Premise
from proofweave.expansion.constants import YES, compared, is_whole, joined, number
from proofweave.expansion.definitions import BadDefinition, Definition, definitions_of, symbol_of
from proofweave.expansion.evaluator import Scope
from proofweave.expansion.statements import Expansion
from proofweave.expansion.store import Place
from proofweave.expansion.values import Set, Value
from proofweave.intake.labels import admission, labelled
from proofweave.kernel.core import build
from proofweave.kernel.core.terms import BOOL, TRUE, App, Term, Var
from proofweave.syntax.classes import resolved
from proofweave.syntax.modal import marked, operators_in
from proofweave.syntax.parser import parse
from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary, placed

DECLARATIONS = ("int", "nat", "real", "distinct", "interval", "modal")
CLASSICAL = ("formula", "define", *DECLARATIONS)
_FIRST_VARIABLE = 1000  # deeper than any quantifier that a statement can have

Role = Literal["atom", "absent", "test"]


@dataclass(frozen=True, eq=False)
class Clause:
    """For all `variables`, the `conditions` lead to the `heads`, of which only a chance has several.

    `roles` say how a rule's body uses each condition. `concludes` are the symbols to which the clause gives a value.
    A definition has a value only where `defined` holds.
    """

    rule: "Rule"
    variables: tuple[App, ...]
    conditions: tuple[Term, ...]
    roles: tuple[Role, ...]
    heads: tuple[Term, ...]
    concludes: frozenset[str]
    defined: Term = TRUE

    @property
    def condition(self) -> Term:
        return build.conjoin(self.conditions)

    @property
    def conclusion(self) -> Term:
        return build.disjoin(self.heads)

    @property
    def terms(self) -> tuple[Term, ...]:
        return (*self.conditions, *self.heads, self.defined)

    def at(self, values: Mapping[Term, Term]) -> "Clause":
        """The clause with `values` for its variables."""
        if not values:
            return self
        conditions, heads = (tuple(put(term, values) for term in some) for some in (self.conditions, self.heads))
        return replace(self, variables=(), conditions=conditions, heads=heads, defined=put(self.defined, values))


@dataclass(eq=False)
class Rule:
    """A premise, an invariant or a requirement. `formula` is all that a classical one says, and otherwise None.

    Two rules with one `meaning` are written alike, and so are the definitions and data that they reach.
    """

    premise: Premise
    statement: Statement
    place: Literal["premises", "invariants", "requires"]
    meaning: str
    formula: Term | None = None
    clauses: list[Clause] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.premise.id

    @property
    def kind(self) -> str:
        return self.statement.kind

    @property
    def is_strict(self) -> bool:
        gives_way = self.premise.label is not None and self.premise.label.defeasible
        return self.kind in (*CLASSICAL, "rule") and not gives_way


class Version(NamedTuple):
    """The `rules` of a policy that are in force. `axioms` hold of the names that expansion brought in."""

    policy: Policy
    rules: list[Rule]
    axioms: list[Term]
    texts: frozenset[str]


class Read(NamedTuple):
    """Versions that were typed together, so that a symbol has one sort and one dimension in all of them."""

    versions: list[Version]
    vocabulary: Vocabulary
    unknowns: Unknowns
    action: str | None


def put(term: Term, values: Mapping[Term, Term]) -> Term:
    return build.rewrite(term, lambda part: values.get(part, part))


def in_force(policy: Policy, premise: Premise) -> bool:
    if premise.assumed and not policy.allow_assumptions:
        return False
    basis = labelled(premise.id, premise.label)
    basis = basis._replace(sources=basis.sources | {premise.source}) if premise.source else basis
    return not admission(policy).objection(basis, needs_source=False)


def read_rules(
    policies: Sequence[Policy], tick: Callable[[], object], *, action: str | None = None, rows: int | None = None
) -> Read:
    """Raises `PlacedError` at a rule that cannot be read or typed. With `action`, its requirements are rules too."""
    unknowns, statements = Unknowns(rows, cautious=len(policies) > 1 and rows is None), dict[str, Statement]()
    readers = [_Reader(policy, unknowns, statements, tick, action) for policy in policies]
    for reader in readers:
        reader.expand()
    # A declaration that only some versions have must not set a sort for all.
    shared = set.intersection(*({rule.meaning for rule in reader.rules} for reader in readers))
    revocable = {at for reader in readers for rule, at in reader.wholes.items() if rule.meaning not in shared}
    try:
        vocabulary = Vocabulary(statements, None, revocable, tick)
        versions = [reader.version(vocabulary) for reader in readers]
    except PlacedError as error:
        raise PlacedError(error.at.rstrip(_APART), error.message.replace(_APART, "")) from None
    if vocabulary.dimensions:
        glossary = {symbol: words for policy in policies for symbol, words in glossary_of(policy.glossary).items()}
        settle_units(vocabulary.dimensions, glossary)
    return Read(versions, vocabulary, unknowns, action)


_APART = "\0"  # added to a rule's id as often as it takes to make an id for each of its parts


class _Split(NamedTuple):
    """A clause before it is typed. Its formulas are ids of statements."""

    variables: tuple[str, ...]
    conditions: tuple[tuple[str, Role], ...]
    heads: tuple[str, ...]
    concludes: frozenset[str]


class _Reader:
    def __init__(
        self,
        policy: Policy,
        unknowns: Unknowns,
        statements: dict[str, Statement],
        tick: Callable[[], object],
        action: str | None,
    ) -> None:
        self._policy, self._statements, self._tick = policy, statements, tick
        self._written = {
            premise.id: (premise, _parsed(premise.id, premise.formula))
            for premise in (*policy.premises, *policy.invariants)
            if in_force(policy, premise)
        }
        for at, statement in resolved({at: parsed for at, (_, parsed) in self._written.items()}).items():
            self._written[at] = self._written[at][0], statement
        self._operators = operators_in(statement for _, statement in self._written.values())
        self._written = {at: (one, marked(parsed, self._operators)) for at, (one, parsed) in self._written.items()}
        self._evaluator = Symbolic(policy, self._definitions(), unknowns, tick)
        self._action = policy.actions.get(action) if action else None
        for name, text in self._action.with_.items() if self._action else ():
            with placed(name, text):
                self._evaluator.name(name, marked(_parsed(name, text, "formula"), self._operators).head[0])
        self.rules: list[Rule] = []
        self.wholes: dict[Rule, str] = {}
        self._splits: dict[Rule, list[_Split]] = {}
        self._axioms: list[str] = []
        self._texts: frozenset[str] = frozenset()

    def _definitions(self) -> dict[tuple[str, int], Definition]:
        found = {at: statement for at, (_, statement) in self._written.items() if statement.kind == "define"}
        first: dict[tuple[str, int], str] = {}
        for at, statement in found.items():
            if (earlier := first.setdefault(symbol_of(statement.head[0]), at)) != at:
                raise PlacedError(at, f"`{statement.head[0].text}` is defined already, by {earlier}.")
        try:
            return definitions_of(found)
        except BadDefinition as bad:
            raise PlacedError(bad.at, bad.error.describe(found[bad.at].text)) from None

    def expand(self) -> None:
        evaluator, invariants = self._evaluator, {one.id for one in self._policy.invariants}
        evaluator.values.texts = {}
        evaluator.values.quoted = {x.spelt for _, one in self._written.values() for x in one.walk() if x.spelt}
        for at, (premise, statement) in self._written.items():
            place: Literal["premises", "invariants"] = "invariants" if at in invariants else "premises"
            self._add(Rule(premise, statement, place, evaluator.meaning(statement, {})))
        for one in self._action.requires if self._action else ():
            statement = marked(_parsed(one.id, one.formula, "formula"), self._operators)
            meaning = evaluator.meaning(statement, {})
            self._add(Rule(Premise(id=one.id, formula=one.formula), statement, "requires", meaning))
        self._axioms = [self._keep("axiom", "", node) for node in Expansion(evaluator).axioms()]
        self._texts = frozenset(evaluator.values.texts)

    def _add(self, rule: Rule) -> None:
        self._tick()
        self.rules.append(rule)
        statement, splits = rule.statement, self._splits.setdefault(rule, [])
        with placed(rule.id, statement.text):
            if rule.kind in ("let", "possible"):
                raise StatementError(f"`{rule.kind}` may stand only in a claim")
            if rule.kind in DECLARATIONS:
                terms = tuple(self._evaluator.term(node, {}) for node in statement.head)
                whole = replace(statement, head=terms) if rule.kind in ("distinct", "interval") else statement
                self.wholes[rule] = self._keep(rule.id, statement.text, whole)
            elif rule.kind == "formula":
                self.wholes[rule] = self._part(rule, self._evaluator.formula(statement.head[0], {}))
                if rule.place != "requires":
                    splits += self._implications(rule, statement.head[0], {}, (), ())
            elif rule.kind == "define":
                try:
                    splits.append(self._definition(rule))
                except StatementError:
                    # One that takes or gives a list or an object is analysed where it is used. It must still be read.
                    head, fresh = statement.head[0], self._evaluator.values.fresh
                    self._evaluator.value(head, {x.text: Place(fresh("data"), x.text, None, ("",)) for x in head.args})
            elif rule.kind in RULE_KINDS:
                splits.append(self._rule(rule))

    def _keep(self, at: str, text: str, what: Node | Statement) -> str:
        while at in self._statements:
            at += _APART
        self._statements[at] = what if isinstance(what, Statement) else Statement("formula", text, (what,))
        return at

    def _part(self, rule: Rule, node: Node) -> str:
        return self._keep(rule.id, rule.statement.text, node)

    def _implications(
        self, rule: Rule, node: Node, scope: Scope, variables: tuple[str, ...], conditions: tuple[Node, ...]
    ) -> Iterator[_Split]:
        evaluator, args = self._evaluator, node.args
        if node.op == "forall":
            variable = evaluator.variable(node)
            inner, guards = {**scope, node.text: variable}, _guards(node, variable)
            yield from self._implications(rule, args[0], inner, (*variables, variable.text), conditions + guards)
        elif node.op == "and":
            for part in args:
                yield from self._implications(rule, part, scope, variables, conditions)
        elif node.op == "->":
            condition = evaluator.formula(args[0], scope)
            yield from self._implications(rule, args[1], scope, variables, (*conditions, condition))
        elif node.op == "each" and (members := self._members(args[0], scope)):
            for member in members:
                yield from self._implications(rule, args[1], {**scope, node.text: member}, variables, conditions)
        else:
            head, body = evaluator.formula(node, scope), self._part(rule, joined("and", conditions))
            # With no condition, `a or b` and `not (a and b)` only say which inputs there can be.
            only_limits = not conditions and (head.args[0] if head.op == "not" else head).op in ("or", "xor", "and")
            concludes = frozenset(() if only_limits else self._set_by(head))
            yield _Split(variables, ((body, "test"),), (self._part(rule, head),), concludes)

    def _members(self, node: Node, scope: Scope) -> Sequence[Value]:
        found = self._evaluator.container(node, scope)
        if isinstance(found, Place) and found.is_list:
            return [self._evaluator.store.child(found, n) for n in range(len(found.value))]
        return found.members if isinstance(found, Set) else ()

    def _set_by(self, node: Node) -> Iterator[str]:
        """The symbols that a conclusion gives a value: `fee` in `fee(p) = 2 * rate`, and none in `dose <= 5`."""
        if node.op == "name":
            is_given = node.text[0] in '"?' or "#" in node.text or node.text in (self._policy.inputs or ())
            yield from () if is_given else [f"{node.text}/{len(node.args)}"]
        elif node.op in ("not", "and", "or", "xor", "if"):
            parts = (part for part in node.args[node.op == "if" :] if part.op != "=" or node.op in ("and", "if"))
            yield from (symbol for part in parts for symbol in self._set_by(part))
        elif node.op in ("=", "<->"):
            sides = (side.args[0] if side.op == "not" else side for side in node.args)
            yield from [symbol for side in sides if side.op == "name" for symbol in self._set_by(side)][:1]

    def _definition(self, rule: Rule) -> _Split:
        head = rule.statement.head[0]
        variables = tuple(map(self._evaluator.variable, head.args))
        body = self._evaluator.term(head, {arg.text: one for arg, one in zip(head.args, variables, strict=True)})
        equation = self._part(rule, Node("=", (replace(head, args=variables), body), "", head.column))
        return _Split(tuple(x.text for x in variables), (), (equation,), frozenset([f"{head.text}/{len(variables)}"]))

    def _rule(self, rule: Rule) -> _Split:
        evaluator, numbers = self._evaluator, count()

        def named(node: Node) -> Node:
            text = f"_{next(numbers)}#" if node.op == "name" and node.text == "_" else node.text
            return replace(node, args=tuple(map(named, node.args)), text=text)

        def role(node: Node) -> Role:
            atom = node.args[0] if node.op == "not" else node
            if atom.op != "name" or evaluator.gives_meaning(atom) or atom.text in ("has", "len"):
                return "test"
            return "atom" if atom is node else "absent"

        heads, body = ([named(node) for node in some] for some in (rule.statement.head, rule.statement.body))
        atoms = [node for part in (*heads, *body) for node in part.walk() if node.op == "name"]
        written = {arg.text: arg for atom in atoms for arg in atom.args if is_variable(arg)}
        scope = {name: evaluator.variable(node) for name, node in written.items()}
        conclusions = [evaluator.formula(node, scope) for node in heads]
        return _Split(
            tuple(variable.text for variable in scope.values()),
            tuple((self._part(rule, evaluator.formula(node, scope)), role(node)) for node in body),
            tuple(self._part(rule, node) for node in conclusions),
            frozenset(symbol for node in conclusions for symbol in self._set_by(node)),
        )

    def version(self, vocabulary: Vocabulary) -> Version:
        for rule in self.rules:
            rule.clauses = [_typed(rule, split, vocabulary) for split in self._splits[rule]]
            if rule.place == "requires":
                sentence = vocabulary.lower(self.wholes[rule], claim=True)
                rule.formula = build.conjoin((sentence.defined, sentence.formula))
            elif rule in self.wholes:
                rule.formula = vocabulary.lower(self.wholes[rule], claim=False).formula
            elif rule.kind == "define" and rule.clauses:
                rule.formula = _defining(rule, rule.clauses[0])
        axioms = [vocabulary.lower(at, claim=False).formula for at in self._axioms]
        return Version(self._policy, self.rules, axioms, self._texts)


def _parsed(at: str, text: str, kind: str | None = None) -> Statement:
    with placed(at, text):
        statement = parse(text)
        if kind and statement.kind != kind:
            raise StatementError(f"an action takes formulas and terms, and no `{statement.kind}`")
    return statement


def _guards(binder: Node, variable: Node) -> tuple[Node, ...]:
    """What `forall n: nat.` takes of its variable."""
    if binder.shared or binder.sort not in ("int", "nat"):
        return ()
    return is_whole(variable), compared(">=", (variable, number(0)), 0) if binder.sort == "nat" else YES


def _typed(rule: Rule, split: _Split, vocabulary: Vocabulary) -> Clause:
    conditions = [vocabulary.lower(at, claim=True) for at, _ in split.conditions]
    heads = [vocabulary.lower(at, claim=True) for at in split.heads]
    constants = {part.name: part for one in (*conditions, *heads) for part in one.parts}
    return Clause(
        rule,
        tuple(constants[name] for name in split.variables if name in constants),
        tuple(one.formula for one in conditions),
        tuple(role for _, role in split.conditions),
        tuple(one.formula for one in heads),
        split.concludes,
        build.conjoin(one.defined for one in (*conditions, *heads)),
    )


def _defining(rule: Rule, clause: Clause) -> Term:
    """A definition as a formula: where it has a value, and what that is."""
    formula = build.implies(clause.defined, clause.conclusion)
    if clause.defined is not TRUE:
        has_value = App(f"{rule.statement.head[0].text}#has a value", BOOL, clause.variables)
        formula = build.conjoin((formula, build.equal(has_value, clause.defined)))
    variables = [Var(_FIRST_VARIABLE + n, one.sort) for n, one in enumerate(clause.variables)]
    formula = put(formula, dict(zip(clause.variables, variables, strict=True)))
    for variable in reversed(variables):
        formula = build.forall(variable, formula)
    return formula
