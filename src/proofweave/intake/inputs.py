"""The policy key `inputs`: what a case may speak of."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from proofweave.expansion.constants import conjuncts
from proofweave.expansion.definitions import may_be_data
from proofweave.kernel.core.build import equal, negate
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.rulebook import individuals_in
from proofweave.kernel.core.statements import Premise
from proofweave.kernel.core.terms import OBJ, App, Eq, Term, Var
from proofweave.syntax.names import free_names, root
from proofweave.syntax.sorts import RULE_KINDS, Sorts, is_variable
from proofweave.syntax.tree import COMPARISONS, Node, Statement

_NUMBER_DECLARATIONS = ("int", "nat", "real")


@lru_cache(maxsize=20_000)
def names_in(statement: Statement) -> frozenset[str]:
    is_rule = statement.kind in RULE_KINDS
    variables = {
        arg.text for node in statement.walk() for arg in node.args if is_rule and node.op == "name" and is_variable(arg)
    }
    return frozenset(node.text for node in free_names(statement)) - variables


def ungiven(inputs: Collection[str], cases: Sequence[Statement], policys: Sequence[Statement]) -> set[str]:
    """The inputs that these premises use bare, and to which none gives a value. They are unknown, and never false."""
    told = [one for one in (*cases, *policys) if one.kind not in (*_NUMBER_DECLARATIONS, "closed")]
    bare = {node.text for one in told for node in free_names(one) if not node.args and node.text in inputs}
    giving = [*cases, *(one for one in policys if one.kind in ("closed", "chance", "abducible", "define"))]
    for part in (part for one in giving if bare for head in one.head for part in conjuncts(head)):
        literal = part.args[0] if part.op == "not" else part
        if literal.op == "name":
            bare.discard(literal.text)
        elif literal.op in (*COMPARISONS, "~=", "in"):
            bare -= {node.text for node in free_names(literal)}
    return bare


def limited(premises: Sequence[Statement], invariants: Sequence[Statement], given: Collection[str]) -> set[str]:
    """The bare names that an invariant, a constraint or a premise about `given` names alone restricts.

    Those that the policy itself sets, by an equation or as the head of a rule, are left out.
    """
    found, set_by_policy = set[str](), set[str]()
    for statement in (*premises, *invariants):
        if not statement.head:
            found |= _bare(*statement.body)
        elif statement.kind != "formula" and statement.kind not in _NUMBER_DECLARATIONS:
            set_by_policy |= _bare(*statement.head)
        for part in conjuncts(statement.head[0]) if statement.kind == "formula" else ():
            if part.op == "=":
                set_by_policy.update(side.text for side in part.args)
            elif statement in invariants or all(root(name.text) in given for name in free_names(part)):
                found |= _bare(part)
    return found - set_by_policy


def _bare(*nodes: Node) -> set[str]:
    return {name.text for node in nodes for name in free_names(node) if not name.args}


def _equations(premise: Premise) -> list[Eq]:
    return [atom for atom, positive in occurrences(premise.sentence.formula) if positive and isinstance(atom, Eq)]


def _is_name(term: Term) -> bool:
    return isinstance(term, Var) or not term.args


class Inputs:
    """`own` are the names in the policy's statements and data, apart from those that it lists as inputs.

    `texts` are those of them that stand for the texts of its data. A case may set an input to one of the policy's
    individuals, as in `tier = gold`, unless the policy applies that name to arguments, or states a fact about it.
    """

    def __init__(self, statements: Collection[Statement], data: Collection[str], inputs: Collection[str]) -> None:
        names = {name for statement in statements for name in names_in(statement)}.union(data)
        self.own = {name for name in names if name not in inputs and name.partition(".")[0] not in inputs}
        self.data, self._inputs = data, inputs
        self.texts: set[str] = set()
        self._settable = set(inputs)
        for statement in statements if inputs else ():
            self._settable -= {name.text for name in free_names(statement) if name.args}
            for part in conjuncts(statement.head[0]) if statement.kind == "formula" else ():
                fact = part.args[0] if part.op == "not" else part
                self._settable -= _bare(*fact.args) if fact.op == "name" and fact.text != "has" else set()

    def may_rename_a_text(self, statement: Statement, paths: Collection[str]) -> bool:
        """Whether it may give a name that is no input to a text of the policy's data. `paths` are the case's data."""
        head = statement.head[0] if statement.head else None
        if not (self.data and head) or statement.kind not in ("formula", "define"):
            return False
        equations = [(head, *statement.body)] if statement.body else [x.args for x in conjuncts(head) if x.op == "="]
        return any(
            name.op == "name"
            and not name.args
            and name.spelt is None
            and root(name.text) not in self._settable
            and other.op in ("name", "index", "if", "aggregate")
            and any(x.spelt is not None or root(x.text) in paths for x in free_names(other))
            for sides in equations
            for name, other in (sides, sides[::-1])
        )

    def owns(self, definition: Statement) -> bool:
        """Whether it would give a meaning to a name of the policy: to `acct`, or by way of that to `acct.limit`."""
        name = definition.head[0].text
        return name in self.own or (may_be_data(definition.body[0]) and any(root(one) == name for one in self.own))

    def add_texts(self, names: Collection[str]) -> None:
        self.texts.update(names)
        self.own.update(names)

    def mentioned(self, statement: Statement) -> list[str]:
        return sorted(name for name in names_in(statement) if name in self.own or name.partition(".")[0] in self.data)

    def objection(self, statement: Statement, premise: Premise, sorts: Sorts) -> str:
        """Why a premise of the case is set aside, or "". It may name the policy's individuals."""

        def is_individual(name: str) -> bool:
            symbols = sorts.named.get(name, ())
            return bool(symbols) and all(len(slots) == 1 and slots[0].root().sort in (None, OBJ) for slots in symbols)

        names = [name for name in self.mentioned(statement) if name in sorts.named or name not in ("has", "len")]
        names = [name for name in names if name not in self.texts]
        if names := [name for name in names if not is_individual(name)]:
            return f"it speaks of the policy's `{names[0]}`, which is not among its inputs"
        for sides in (equation.args for equation in _equations(premise) if all(map(_is_name, equation.args))):
            named = [side.name for side in sides if isinstance(side, App)]
            gives_an_input = any(name in self._settable for name in named)
            if len(named) < len(sides) or not (gives_an_input or self.own.isdisjoint(named)):
                return "it may make one of the policy's individuals the same as another"
        return ""

    def apart(self, premises: Sequence[Premise]) -> Iterator[Term]:
        """That the policy's individuals differ from other names. A case could equate them by way of a function."""
        usable = [premise for premise in premises if not premise.aside]
        if not any(_equations(premise) for premise in usable if not premise.operator):
            return
        names = [one for one in individuals_in(x for one in usable for x in one.sentence.parts) if not one.args]
        aliases = {side for one in usable if one.operator for equation in _equations(one) for side in equation.args}
        aliases.update(one for one in names if isinstance(one, App) and one.name in self._settable)
        reserved = [one for one in names if isinstance(one, App) and one.name in self.own and one not in aliases]
        texts = {one for one in reserved if one.name in self.texts}  # they differ already
        for one in reserved:
            others = (x for x in names if x != one and x not in aliases and not {one, x} <= texts)
            yield from (negate(equal(one, other)) for other in others)
