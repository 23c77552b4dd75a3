"""Expands the statements of one case."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from proofweave.expansion.constants import (
    NO,
    YES,
    compared,
    conjuncts,
    is_bare,
    joined,
    negated,
    number,
    parts,
    provided,
    spelling,
    truth,
)
from proofweave.expansion.definitions import Symbol, symbol_of, symbols_used
from proofweave.expansion.evaluator import Evaluator
from proofweave.expansion.guesses import Guesses
from proofweave.expansion.sizes import MAX_NODES
from proofweave.expansion.store import Place
from proofweave.expansion.values import Range, has_no_value, kind_of, shown
from proofweave.kernel.core.limits import TooLarge, Undecided
from proofweave.syntax.names import free_names
from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.tree import Node, Statement, StatementError

MAX_SHOWN = 12
_EXPANDED = frozenset(("index", "set", "range", "in", "each", "some", "aggregate", "least", "greatest"))
_DECLARATIONS = ("int", "nat", "real", "closed", "modal")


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
        guesses: The equations to try for a claim that cannot be written out with the sure ones.
    """

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.relies_on: dict[str, frozenset[str]] = {}
        self.decisive: dict[str, dict[str, str]] = {}
        self.withheld: dict[str, list[Node]] = {}
        self.guesses = Guesses(evaluator.tick)

    def note_equations(self, at: str, statement: Statement) -> None:
        """Where a value must be known, as at the end of a range, it may be taken from such as `n = 10`."""
        for part in conjuncts(statement.head[0]) if statement.kind in ("formula", "let") else ():
            for name, other in (part.args, part.args[::-1]) if part.op == "=" else ():
                if name.op == "name":
                    self.evaluator.equations.setdefault(spelling(name), []).append((at, other))

    def name(self, name: str, term: Node) -> None:
        """Give a value a name. If it has none, or needs what is unknown, it is unknown under that name."""
        evaluator, values = self.evaluator, self.evaluator.values
        evaluator.used = used = set[str]()
        value = evaluator.value(term, {})
        ends = value if isinstance(value, Range) else (value,)
        if values.missing(*ends) or any(map(has_no_value, ends)):
            value = Place(values.fresh(name), name, None, (name,))
        elif isinstance(value, Node) and (is_bare(value) or value is YES or value is NO):
            value = Place(values.fresh(name), name, value.value if is_bare(value) else value is YES)
        evaluator.named[name] = value._replace(shown=name) if isinstance(value, Place) else value, used

    def _has_work(self, statement: Statement) -> bool:
        gives_meaning = self.evaluator.gives_meaning
        return any(gives_meaning(node) if node.op == "name" else node.op in _EXPANDED for node in statement.walk())

    def premise(self, at: str, statement: Statement) -> Statement:
        if statement.kind in _DECLARATIONS or not self._has_work(statement):
            return statement
        expanded, missing = self._expanded(at, statement), self.evaluator.values.missing
        if not missing(*expanded.head, *expanded.body):
            return expanded
        is_formula = statement.kind == "formula"
        left_out = [part for part in conjuncts(expanded.head[0]) if missing(part)] if is_formula else parts_of(expanded)
        is_unfollowed = any(part.text.startswith("?unknown#") for part in parts(*left_out))
        self.withheld[at] = [*left_out, *(self._spoken_of(statement) if is_unfollowed else ())]
        if not is_formula:
            return nothing_said(statement)
        return replace(expanded, head=(self._weakened(expanded.head[0], positive=True),))

    def _spoken_of(self, statement: Statement) -> Iterator[Node]:
        """The names in a statement and the definitions that it uses. An unknown may hide any of them."""
        evaluator, met = self.evaluator, set[Symbol]()
        pending = [list(free_names(statement))]
        for names in pending:
            yield from (replace(name, args=()) for name in names if not evaluator.gives_meaning(name))
            named = (evaluator.named.get(name.text) for name in names)
            yield from (one[0] for one in named if one and isinstance(one[0], Node))
            for symbol in sorted({*symbols_used(names, evaluator.definitions, evaluator.records)} - met):
                met.add(symbol)
                pending.append(list(free_names(evaluator.definitions[symbol].body)))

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
        if not self._has_work(statement):
            return statement
        evaluator = self.evaluator
        try:
            expanded = self._claim(at, statement, is_requirement=is_requirement)
        except Undecided:
            evaluator.guesses = self.guesses
            expanded = self._claim(at, statement, is_requirement=is_requirement)
        finally:
            evaluator.guesses = None
        needs = [condition for one, condition in evaluator.conditions.items() if one in self.relies_on[at]]
        self.relies_on[at] = self.relies_on[at].difference(evaluator.conditions)
        if not needs:
            return expanded
        head, condition = expanded.head[0], joined("and", needs)
        if statement.kind == "let":
            return replace(expanded, head=(replace(head, args=(head.args[0], provided(head.args[1], condition))),))
        if statement.kind == "distinct":
            raise Undecided("its members must be known")
        return replace(expanded, head=(provided(head, condition),))

    def _claim(self, at: str, statement: Statement, *, is_requirement: bool) -> Statement:
        evaluator, expanded = self.evaluator, self._expanded(at, statement)
        seen = {place.shown: place.value for place in evaluator.values.seen if kind_of(place) or place.absent}
        self.decisive[at] = {path: shown(value) for path, value in islice(seen.items(), MAX_SHOWN)}
        if statement.kind == "formula" and expanded.head[0] is NO:
            # The comparison that fails says the same as `false`, and shows the right value too.
            refuted = (evaluator.refuted[part] for part in conjuncts(statement.head[0]) if part in evaluator.refuted)
            refuted = (part for part in refuted if part.op in ("=", "~=") or not is_requirement)
            return replace(expanded, head=(next(refuted, NO),))
        return expanded

    def _expanded(self, at: str, statement: Statement) -> Statement:
        evaluator = self.evaluator
        evaluator.used, evaluator.refuted, evaluator.values.seen = set(), {}, []
        atoms = (node for node in statement.walk() if node.op == "name") if statement.kind in RULE_KINDS else ()
        evaluator.rule_variables = {arg.text for atom in atoms for arg in atom.args if is_variable(arg)}
        head = tuple(self._head(node, statement) for node in statement.head)
        body = tuple(literal for node in statement.body for literal in self._literals(node))
        expanded = replace(statement, head=head, body=body)
        if next(islice(expanded.walk(), MAX_NODES, None), None):
            raise TooLarge(f"written out, a statement may have {MAX_NODES:,} parts that the data do not settle")
        self.relies_on[at] = frozenset(evaluator.used) - {at}
        return expanded

    def _literals(self, written: Node) -> Iterator[Node]:
        """Only a `not` that is written in a body before an atom means "not derivable". Any other is classical."""
        for part in conjuncts(self.evaluator.formula(written, {})):
            is_brought_in = part.op == "not" and (written.op != "not" or written.args[0].op != "name")
            yield Node("<->", (part, YES), "", part.column) if is_brought_in else part

    def _head(self, node: Node, statement: Statement) -> Node:
        evaluator = self.evaluator
        if statement.kind in ("formula", "possible", "observed"):
            return evaluator.formula(node, {})
        if statement.kind in ("distinct", "interval", "attack"):
            return evaluator.term(node, {})
        name = node.args[0] if node.op in ("not", "=") else node
        if evaluator.gives_meaning(name) or (name.text in ("has", "len") and evaluator.term(name, {}).op != "name"):
            what = "is defined" if symbol_of(name) in evaluator.definitions else "is data, or built in"
            raise StatementError(f"`{name.text}` {what}, so it cannot be given a value here", name.column)
        if statement.kind == "let":
            return replace(node, args=(name, evaluator.term(node.args[1], {})))
        return evaluator.formula(node, {})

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
    return {part.text: None for part in parts(*nodes) if part.op == "name"}
