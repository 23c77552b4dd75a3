"""Expands the statements of one case."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from proofweave.expansion.constants import NO, YES, compared, joined, negated, number, spelling, truth
from proofweave.expansion.definitions import symbol_of
from proofweave.expansion.evaluator import Evaluator, Scope
from proofweave.expansion.store import Place
from proofweave.expansion.values import Value, has_no_value, kind_of, shown
from proofweave.kernel.core.limits import TooLarge
from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.tree import Node, Statement, StatementError

MAX_NODES = 200_000
MAX_SHOWN = 12
_EXPANDED = frozenset(("index", "set", "range", "in", "each", "some", "aggregate", "least", "greatest"))
_DECLARATIONS = ("int", "nat", "real", "closed")


def _conjuncts(node: Node) -> Iterator[Node]:
    if node.op == "and":
        yield from (part for arg in node.args for part in _conjuncts(arg))
    else:
        yield node


def nothing_said(statement: Statement) -> Statement:
    return Statement("formula", statement.text, (YES,))


def parts_of(statement: Statement) -> list[Node]:
    """Its formulas. An attack also speaks of what is `accepted`."""
    return [*statement.head, *statement.body, *([Node("name", (), "accepted")] if statement.kind == "attack" else ())]


class Expansion:
    """A statement that uses nothing but the core language stays as it is.

    Attributes:
        relies_on: For each statement, the ids of the definitions and equations that went into it.
        decisive: For each claim, the values that decided it.
        withheld: For each premise, the parts that are left out, since they would narrow what the data leave unknown.
    """

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.relies_on: dict[str, frozenset[str]] = {}
        self.decisive: dict[str, dict[str, str]] = {}
        self.withheld: dict[str, list[Node]] = {}
        self._named: dict[str, Value] = {}
        self._behind_names: set[str] = set()

    def note_equations(self, at: str, statement: Statement) -> None:
        """Where a value must be known, as at the end of a range, it may be taken from such as `n = 10`."""
        for part in _conjuncts(statement.head[0]) if statement.kind in ("formula", "let") else ():
            for name, other in (part.args, part.args[::-1]) if part.op == "=" else ():
                if name.op == "name":
                    self.evaluator.equations.setdefault(spelling(name), []).append((at, other))

    def name(self, name: str, term: Node) -> None:
        """Give a value a name for the claims. If it has none, it is unknown under that name."""
        evaluator = self.evaluator
        evaluator.used = self._behind_names
        value = evaluator.value(term, self._named)
        if has_no_value(value) or (isinstance(value, Place) and value.value is None):
            value = Place(evaluator.values.fresh(name), name, None, (name,))
        self._named[name] = value._replace(shown=name) if isinstance(value, Place) else value

    def _has_work(self, statement: Statement, scope: Scope) -> bool:
        gives_meaning = self.evaluator.gives_meaning
        return bool(scope) or any(
            node.op in _EXPANDED or (node.op == "name" and gives_meaning(node)) for node in statement.walk()
        )

    def premise(self, at: str, statement: Statement) -> Statement:
        if statement.kind in _DECLARATIONS or not self._has_work(statement, {}):
            return statement
        expanded, missing = self._expanded(at, statement, {}), self.evaluator.values.missing
        if not missing(*expanded.head, *expanded.body):
            return expanded
        if statement.kind != "formula":
            self.withheld[at] = parts_of(expanded)
            return nothing_said(statement)
        self.withheld[at] = [part for part in _conjuncts(expanded.head[0]) if missing(part)]
        return replace(expanded, head=(self._weakened(expanded.head[0], positive=True),))

    def _weakened(self, node: Node, *, positive: bool) -> Node:
        """What a premise says whatever the unknowns are. Each part that needs one goes the way that says least."""
        if not self.evaluator.values.missing(node):
            return node
        if node.op in ("and", "or"):
            return joined(node.op, (self._weakened(arg, positive=positive) for arg in node.args))
        if node.op == "not":
            return negated(self._weakened(node.args[0], positive=not positive))
        if node.op in ("forall", "exists"):
            return replace(node, args=(self._weakened(node.args[0], positive=positive),))
        return truth(positive)

    def claim(self, at: str, statement: Statement, *, is_requirement: bool = False) -> Statement:
        if not self._has_work(statement, self._named):
            return statement
        evaluator = self.evaluator
        expanded = self._expanded(at, statement, self._named)
        self.relies_on[at] |= self._behind_names
        seen = {place.shown: place.value for place in evaluator.values.seen if kind_of(place) or place.absent}
        self.decisive[at] = {path: shown(value) for path, value in islice(seen.items(), MAX_SHOWN)}
        if statement.kind == "formula" and expanded.head[0] is NO:
            # The comparison that fails says the same as `false`, and shows the right value too.
            refuted = (evaluator.refuted[part] for part in _conjuncts(statement.head[0]) if part in evaluator.refuted)
            refuted = (part for part in refuted if part.op in ("=", "~=") or not is_requirement)
            return replace(expanded, head=(next(refuted, NO),))
        return expanded

    def _expanded(self, at: str, statement: Statement, scope: Scope) -> Statement:
        evaluator = self.evaluator
        evaluator.used, evaluator.refuted, evaluator.values.seen = set(), {}, []
        atoms = (node for node in statement.walk() if node.op == "name") if statement.kind in RULE_KINDS else ()
        evaluator.rule_variables = {arg.text for atom in atoms for arg in atom.args if is_variable(arg)}
        head = tuple(self._head(node, statement, scope) for node in statement.head)
        body = tuple(literal for node in statement.body for literal in self._literals(node, scope))
        expanded = replace(statement, head=head, body=body)
        if next(islice(expanded.walk(), MAX_NODES, None), None):
            raise TooLarge(f"written out, a statement may have {MAX_NODES:,} parts that the data do not settle")
        self.relies_on[at] = frozenset(evaluator.used) - {at}
        return expanded

    def _literals(self, written: Node, scope: Scope) -> Iterator[Node]:
        """Only a `not` that is written in a body before an atom means "not derivable". Any other is classical."""
        for part in _conjuncts(self.evaluator.formula(written, scope)):
            is_brought_in = part.op == "not" and (written.op != "not" or written.args[0].op != "name")
            yield Node("<->", (part, YES), "", part.column) if is_brought_in else part

    def _head(self, node: Node, statement: Statement, scope: Scope) -> Node:
        evaluator = self.evaluator
        if statement.kind in ("formula", "possible", "observed"):
            return evaluator.formula(node, scope)
        if statement.kind in ("distinct", "interval", "attack"):
            return evaluator.term(node, scope)
        name = node.args[0] if node.op in ("not", "=") else node
        if evaluator.gives_meaning(name) or (name.text in ("has", "len") and evaluator.term(name, scope).op != "name"):
            what = "is defined" if symbol_of(name) in evaluator.definitions else "is data, or built in"
            raise StatementError(f"`{name.text}` {what}, so it cannot be given a value here", name.column)
        if statement.kind == "let":
            return replace(node, args=(name, evaluator.term(node.args[1], scope)))
        return evaluator.formula(node, scope)

    def axioms(self) -> Iterator[Node]:
        """What holds of the names that expansion has brought in."""
        yield from self.evaluator.axioms
        for text, (low, high) in self.evaluator.math.bounds.items():
            name = Node("name", (), text, fixed=True)
            yield joined("and", (compared("<=", pair, 0) for pair in ((number(low), name), (name, number(high)))))


class Ties:
    """Which names a claim is tied to, by way of `groups` of nodes, such as premises."""

    def __init__(self, groups: Iterable[Sequence[Node]]) -> None:
        self._groups: dict[str, list[Collection[str]]] = {}
        for group in groups:
            names = _names(group)
            for name in names:
                self._groups.setdefault(name, []).append(names)

    def of(self, statement: Statement) -> Mapping[str, None]:
        """Its own names come first."""
        found = _names(statement.head)
        queue, followed = list(found), set[int]()
        for name in queue:
            for group in (group for group in self._groups.get(name, ()) if id(group) not in followed):
                followed.add(id(group))
                queue += [other for other in group if other not in found]
                found.update(dict.fromkeys(group))
        return found


def _names(nodes: Iterable[Node]) -> dict[str, None]:
    return {part.text: None for node in nodes for part in node.walk() if part.op == "name"}
