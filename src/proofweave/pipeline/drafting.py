"""Drafts a policy from a document, and has the verifier look for conflicts among its rules."""

import re
import time
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from proofweave import formalize
from proofweave.cases.model import Case, Policy, Premise
from proofweave.formalize.statements import names
from proofweave.models import Model
from proofweave.pipeline.formal import verify_formal
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError

CONFLICT_SECONDS = 60.0
_PREFIX = re.compile(r"(?:\s*forall\s[^.()]*\.)*")


class _Conditional(NamedTuple):
    id: str
    condition: str
    concludes: set[str]


def draft_policy(
    document: str,
    model: Model,
    *,
    source: str | None = None,
    deadline: float | None = None,
    log: formalize.Log | None = None,
) -> str:
    """The YAML of a policy for a person to review, with its conflicts and untranslated sentences as comments."""

    def conflicts(rules: Sequence[Premise]) -> list[str]:
        return find_conflicts(rules, deadline or time.monotonic() + CONFLICT_SECONDS)

    return formalize.draft_policy(document, model, source=source, deadline=deadline, log=log, conflicts=conflicts)


def find_conflicts(rules: Sequence[Premise], deadline: float) -> list[str]:
    """A message for each set of rules that cannot all hold, outright or where one or two of their conditions are met.

    `forall x. a(x) -> c(x)` and `forall x. b(x) -> not c(x)` are consistent, but conflict where `a` and `b` both hold.
    """
    if not rules:
        return []
    conditionals = [found for rule in rules if (found := _conditional(rule))]
    pairs = [pair for pair in combinations(conditionals, 2) if pair[0].concludes & pair[1].concludes]
    ids = [rule.id for rule in rules]
    reports: dict[tuple[str, ...], str] = {}
    undecided = 0
    situations: list[tuple[_Conditional, ...]] = [(), *((one,) for one in conditionals), *pairs]
    for situation in situations:
        if time.monotonic() > deadline:
            undecided += 1
            continue
        conditions = [one.condition for one in situation]
        failure = _failure_under(conditions, rules, deadline)
        if failure.get("kind") == "undecided":
            undecided += 1
        involved = tuple(name for name in ids if name in failure.get("involves", ()))
        if failure.get("kind") == "inconsistent_premises" and (involved or not situation):
            where = f" where {' and '.join(conditions)}" if conditions else ""
            reports.setdefault(involved, f"{', '.join(involved) or 'The rules'} cannot all hold{where}.")
            if not situation:
                break
    messages = list(reports.values())
    if undecided:
        messages.append(f"{undecided} comparisons were not decided in time.")
    return messages


def _failure_under(conditions: list[str], rules: Sequence[Premise], deadline: float) -> dict[str, Any]:
    """The verifier's failure, if any, for a case in which the `conditions` are facts and the `rules` are the policy."""
    formulas = [rule.formula for rule in rules if parse(rule.formula).kind == "formula"]
    facts = [Premise(id=f"condition{n}", formula=text) for n, text in enumerate(conditions)]
    case = Case(premises=facts, goal=(conditions or formulas or ["true"])[0])
    return verify_formal(case, Policy(premises=list(rules)), deadline)["failure"] or {}


def _conditional(rule: Premise) -> _Conditional | None:
    """Split an implication into its condition on fresh constants, and the names that it concludes.

    `forall x. a(x) -> b(x)` gives `a(case1)` and `b`. A rule of another form gives None.
    """
    statement = parse(rule.formula)
    node, variables = statement.head[0] if statement.kind == "formula" else None, []
    while node and node.op == "forall":
        variables.append(node.text)
        node = node.args[0]
    prefix = _PREFIX.match(statement.text)
    if not node or node.op != "->" or not prefix:
        return None
    condition = statement.text[prefix.end() : node.column].strip()
    condition = condition[condition.count("(") - condition.count(")") :]
    for n, variable in enumerate(variables, 1):
        condition = re.sub(rf"\b{re.escape(variable)}\b(?!\()", f"case{n}", condition)
    try:
        parse(condition)
    except StatementError:
        return None
    return _Conditional(rule.id, condition, names(node.args[1]) - set(variables))
