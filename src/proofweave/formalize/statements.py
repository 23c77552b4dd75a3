"""Parses and type-checks a model's statements, together with the premises that are already fixed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from proofweave.cases.model import Premise
from proofweave.formalize.repair import MOST_FAULTS_SHOWN, Fault
from proofweave.syntax.names import free_names
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary

_CLAIMS = ("formula", "let", "possible")


def readable(premises: Iterable[Premise]) -> dict[str, Statement]:
    """The premises that parse, by id. The model did not write the others, so they are for the verifier to report."""
    found = {}
    for premise in premises:
        with suppress(StatementError):
            found[premise.id] = parse(premise.formula)
    return found


def read_statements(
    fixed: Sequence[Premise], premises: Mapping[str, str], claims: Mapping[str, str]
) -> tuple[dict[str, Statement], list[Fault]]:
    """Those of `premises` and `claims` that parse, by id, and every syntax and type fault among them."""
    parsed, faults = {}, []
    for at, text in {**premises, **claims}.items():
        try:
            statement = parse(text)
        except StatementError as error:
            faults.append(Fault(at, "syntax", error.describe(text)))
            continue
        if at in claims and statement.kind not in _CLAIMS:
            faults.append(Fault(at, "type", f"`{text}` can only be a premise. A claim is a formula."))
        elif at not in claims and statement.kind in ("let", "possible"):
            faults.append(Fault(at, "type", f"`{text}`: `{statement.kind}` is only for claims."))
        else:
            parsed[at] = statement
    typed = {**readable(fixed), **parsed}
    for _ in range(MOST_FAULTS_SHOWN):
        try:
            vocabulary = Vocabulary(typed)
            for at in typed:
                vocabulary.lower(at, claim=at in claims)
            break
        except PlacedError as error:
            del typed[error.at]
            if error.at in parsed:
                faults.append(Fault(error.at, "type", error.message))
    return parsed, faults


def names(*statements: Statement | Node) -> set[str]:
    """The free symbols: `forall x. owes(x, bob)` gives `owes` and `bob`."""
    return {node.text for statement in statements for node in free_names(statement)}


def fresh_ids(prefix: str, taken: Iterable[Premise]) -> Iterator[str]:
    """`p1`, `p2` and so on for the prefix `p`, without the ids of the premises in `taken`."""
    used = {premise.id for premise in taken}
    return (name for n in count(1) if (name := f"{prefix}{n}") not in used)


def listing(premises: Iterable[Premise]) -> str:
    """The premises as a prompt shows them: `id: formula`, one a line."""
    return "\n".join(f"{premise.id}: {premise.formula}" for premise in premises) or "(none)"
