"""A countermodel to a claim about classes: the individual at which it fails, and the successors that make it so."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from proofweave.explain.printing import Printer
from proofweave.kernel.certificates.model import Model, Values
from proofweave.kernel.core.build import conjoin, negate
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import MALFORMED, Undecided
from proofweave.kernel.core.terms import OBJ, And, App, Forall, Iff, Not, Term, applications, conjuncts, is_atom

_MAX_LINES = 12


def counterexample(model: Model, claim: Term, facts: Facts, printer: Printer) -> str:
    """It is empty if the model cannot be read so."""
    with suppress(Undecided, *MALFORMED):
        parts = applications(claim, *(fact.term for fact in facts.about(claim)))
        named = {
            model.value(part, {}): printer.show(part) for part in parts[::-1] if part.sort == OBJ and not part.args
        }
        lines = islice(_Walk(model, named).reasons(claim, {}), 10 * _MAX_LINES)
        return "; ".join(list(dict.fromkeys(lines))[:_MAX_LINES])
    return ""


class _Walk:
    def __init__(self, model: Model, named: dict[int, str]) -> None:
        self._model, self._names, self._named = model, named, len(named)

    def _name(self, term: Term, values: Values) -> str:
        fresh = f"«individual {len(self._names) - self._named + 1}»"
        return self._names.setdefault(self._model.value(term, values), fresh)

    def reasons(self, formula: Term, values: Values) -> Iterator[str]:
        """The atoms whose values give the formula its own."""
        model, holds = self._model, self._model.value(formula, values)
        match formula:
            case App(name, _, args) if all(arg.sort == OBJ for arg in args):
                atom = f"{name}({', '.join(self._name(arg, values) for arg in args)})" if args else name
                yield f"{atom} is {'true' if holds else 'false'}"
            case And(parts) if not holds:
                yield from self.reasons(next(part for part in parts if not model.value(part, values)), values)
            case Not() | And() | Iff():
                for part in formula.args:
                    yield from self.reasons(part, values)
            case Forall(variable, body) if variable.sort == OBJ and not holds:
                yield from self.reasons(body, next(model.violations([variable], body, values, [range(model.size)])))
            case Forall(variable) if variable.sort == OBJ:
                yield from self._of_each_successor(formula, values)

    def _of_each_successor(self, formula: Forall, values: Values) -> Iterator[str]:
        link, *rest = conjuncts(negate(formula.body))
        if not is_atom(link) or link.args[1:] != (formula.variable,) or link.args[0] == formula.variable:
            return
        everyone = [range(self._model.size)]
        successors = [dict(one) for one in self._model.violations([formula.variable], negate(link), values, everyone)]
        for successor in successors:
            yield from (*self.reasons(link, successor), *self.reasons(conjoin(rest), successor))
        yield f"{self._name(link.args[0], values)} has no {'other ' if successors else ''}`{link.name}`"
