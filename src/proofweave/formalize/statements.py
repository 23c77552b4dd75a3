"""Parses and type-checks a model's statements, together with the premises that are already fixed."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from proofweave.cases.model import Premise
from proofweave.expansion.store import Store
from proofweave.formalize.repair import MOST_FAULTS_SHOWN, Fault
from proofweave.formalize.sentences import stems
from proofweave.intake.expanding import Expanding, Outside, Reliable, UnwritablePremise
from proofweave.syntax.classes import resolved
from proofweave.syntax.modal import with_boxes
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
    return with_boxes(found)


def read_statements(
    fixed: Sequence[Premise], premises: Mapping[str, str], claims: Mapping[str, str], data: Mapping[str, Any]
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
    typed = with_boxes({**readable(fixed), **parsed})
    try:
        between_classes = resolved(typed, lambda at: 2 if at in claims else 1)
    except PlacedError as error:
        between_classes = {}
        faults += [Fault(error.at, "type", error.message)] if error.at in parsed else []
    typed |= between_classes
    parsed |= {at: statement for at, statement in between_classes.items() if at in parsed}
    parsed = {at: typed[at] for at in parsed}
    for _ in range(MOST_FAULTS_SHOWN):
        try:
            _check_types(typed, claims, data)
            break
        except UnwritablePremise as error:
            del typed[error.at]  # it is well formed, and too large: that is for the verifier to report
        except PlacedError as error:
            del typed[error.at]
            if error.at in parsed:
                faults.append(Fault(error.at, "type", error.message))
    return parsed, faults


def _check_types(statements: Mapping[str, Statement], claims: Collection[str], data: Mapping[str, Any]) -> None:
    """Expand and type them as the verifier would if it admitted every premise."""
    premises = {at: statement for at, statement in statements.items() if at not in claims}
    outside = Outside(Store(data, {}), claims=[statements[at] for at in statements if at in claims])
    expanding = Expanding(premises, Reliable(premises, premises, premises), outside, bool, has_math=True)
    for at in (at for at in statements if at in claims):
        expanding.claim(at, statements[at], is_requirement=False)
    vocabulary = Vocabulary(expanding.statements | expanding.axioms)
    expanding.refuse_misused_texts(vocabulary)
    for at in statements:
        vocabulary.lower(at, claim=at in claims)


def names(*statements: Statement | Node) -> set[str]:
    """The free symbols: `forall x. owes(x, bob)` gives `owes` and `bob`."""
    return {node.text for statement in statements for node in free_names(statement)}


def fresh_ids(prefix: str, taken: Iterable[Premise]) -> Iterator[str]:
    """`p1`, `p2` and so on for the prefix `p`, without the ids of the premises in `taken`."""
    used = {premise.id for premise in taken}
    return (name for n in count(1) if (name := f"{prefix}{n}") not in used)


def listing(premises: Iterable[Premise], glossary: Mapping[str, str]) -> str:
    """The premises as a prompt shows them, `id: formula`, and the entries that say more than their names do.

    The entry of a relation always does, since it tells the arguments apart.
    """
    lines = [f"{premise.id}: {premise.formula}" for premise in premises] or ["(none)"]
    entries = [
        f"{symbol}: {means}" for symbol, means in glossary.items() if "," in symbol or stems(means) - stems(symbol)
    ]
    return "\n".join([*lines, *([f"Glossary: {'; '.join(entries)}"] if entries else [])])
