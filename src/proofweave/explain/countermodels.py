"""A countermodel in words: the claim's own terms, then those of the facts nearest to it."""

from collections.abc import Iterator
from contextlib import suppress

from proofweave.explain.printing import Printer
from proofweave.kernel.certificates.model import Model, Value
from proofweave.kernel.core.facts import Facts
from proofweave.kernel.core.limits import MALFORMED, Undecided
from proofweave.kernel.core.terms import BOOL, OBJ, App, Term, Var, applications

_MAX_LINES = 12
_MAX_UNNAMED = 3


def scenario(model: Model, claim: Term, facts: Facts, printer: Printer) -> str:
    parts = applications(claim, *(fact.term for fact in facts.near(claim, 2)[:_MAX_LINES]))
    lines: dict[str, None] = {}
    with suppress(Undecided, *MALFORMED):
        names = {model.value(part, {}): part for part in reversed(parts) if part.sort == OBJ and not part.free}
        for term, value in (entry for part in parts for entry in _entries(part, model, names)):
            shown = printer.show(term)
            if term.sort == BOOL:
                lines[f"{shown} is {'true' if value else 'false'}"] = None
            elif term.sort != OBJ:
                lines[f"{shown} = {printer.amount(term, value)}"] = None
            elif names.get(value, term) != term:
                lines[f"{shown} is {printer.show(names[value])}"] = None
    size = "there is one individual" if model.size == 1 else f"there are {model.size} individuals"
    return "; ".join(list(lines)[:_MAX_LINES]) or size


def _entries(part: App, model: Model, names: dict[Value, App]) -> Iterator[tuple[App, Value]]:
    """A ground term with its value, or a term about any individual with its values for the first few."""
    match part.args:
        case _ if not part.free:
            yield part, model.value(part, {})
        case [Var(index, "obj")] if part.sort != OBJ:
            for number in range(min(model.size, _MAX_UNNAMED)):
                individual = names.setdefault(number, App(f"«individual {number + 1}»", OBJ))
                yield App(part.name, part.sort, (individual,)), model.value(part, {index: number})
