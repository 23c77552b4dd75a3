"""The policy key `inputs`: what a case may speak of."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from proofweave.kernel.core.build import equal, negate
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.rulebook import individuals_in
from proofweave.kernel.core.statements import Premise
from proofweave.kernel.core.terms import OBJ, App, Eq, Term, Var
from proofweave.syntax.names import free_names
from proofweave.syntax.sorts import RULE_KINDS, Sorts, is_variable
from proofweave.syntax.tree import Statement


@lru_cache(maxsize=20_000)
def names_in(statement: Statement) -> frozenset[str]:
    is_rule = statement.kind in RULE_KINDS
    variables = {
        arg.text for node in statement.walk() for arg in node.args if is_rule and node.op == "name" and is_variable(arg)
    }
    return frozenset(node.text for node in free_names(statement)) - variables


def _equations(premise: Premise) -> list[Eq]:
    return [atom for atom, positive in occurrences(premise.sentence.formula) if positive and isinstance(atom, Eq)]


def _is_name(term: Term) -> bool:
    return isinstance(term, Var) or not term.args


class Inputs:
    """`own` are the names in the policy's statements and data, apart from those that it lists as inputs."""

    def __init__(self, statements: Iterable[Statement], data: Collection[str], inputs: Collection[str]) -> None:
        names = {name for statement in statements for name in names_in(statement)}.union(data)
        self.own = {name for name in names if name not in inputs and name.partition(".")[0] not in inputs}
        self._data, self._inputs = data, inputs

    def mentioned(self, statement: Statement) -> list[str]:
        return sorted(name for name in names_in(statement) if name in self.own or name.partition(".")[0] in self._data)

    def objection(self, statement: Statement, premise: Premise, sorts: Sorts) -> str:
        """Why a premise of the case is set aside, or "". It may name the policy's individuals."""

        def is_individual(name: str) -> bool:
            symbols = sorts.named.get(name, ())
            return bool(symbols) and all(len(slots) == 1 and slots[0].root().sort in (None, OBJ) for slots in symbols)

        names = [name for name in self.mentioned(statement) if name in sorts.named or name not in ("has", "len")]
        if names := [name for name in names if not is_individual(name)]:
            return f"it speaks of the policy's `{names[0]}`, which is not among its inputs"
        for sides in (equation.args for equation in _equations(premise) if all(map(_is_name, equation.args))):
            named = [side.name for side in sides if isinstance(side, App)]
            gives_an_input = any(name in self._inputs for name in named)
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
        aliases.update(one for one in names if isinstance(one, App) and one.name in self._inputs)
        reserved = [one for one in names if isinstance(one, App) and one.name in self.own and one not in aliases]
        yield from (negate(equal(one, other)) for one in reserved for other in names if other not in {one, *aliases})
