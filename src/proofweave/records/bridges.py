"""The rows for a record's bridges: each use of a result in another logic, or as the goal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from proofweave.kernel.core.chain import Checked, as_fact
from proofweave.kernel.core.statements import FIRST_ORDER, GOAL, Fact, Problem
from proofweave.kernel.logics import LOGICS
from proofweave.kernel.logics.probability import Threshold
from proofweave.records.labels import label

Row = dict[str, Any]


class Schema(NamedTuple):
    mapping: str
    preserves: str
    condition: str


_UNREFUTED = "the classical premises, with all else that the chain takes, do not refute it"
SCHEMAS = {
    "strict": Schema("the same formula, in base units", "truth", "the source is strict"),
    "actual": Schema("what holds at the actual world", "truth at the actual world", "nothing is taken out of a box"),
    "classes": Schema("a class or a role becomes a predicate", "truth in an open world", "the source is strict"),
    "derived": Schema("a derived atom becomes a fact", "truth in a closed world", _UNREFUTED),
    "closed": Schema('"not derivable" becomes "false"', "truth in a closed world", "a premise says `closed`"),
    "hypothesis": Schema("a best explanation becomes a fact", "truth under the hypothesis", _UNREFUTED),
    "default": Schema("an accepted conclusion becomes a fact", "truth by default", _UNREFUTED),
    "number": Schema("a probability becomes an exact number", "its value", "none"),
    "threshold": Schema(
        "a probable event becomes a fact", "a joint probability", "all such events reach the threshold"
    ),
    "carried": Schema("the same formula", "truth under what its source rests on", "its source has crossed validly"),
    "vocabulary": Schema("as written", "what `preserves` names", "the invariants and strict premises show it"),
}
_STATUSES = {"verified": "valid", "unknown": "uncertain", "solver_error": "uncertain"}
_WANTED = {"probability": "threshold", "lp": "closed", "abduction": "closed"}


def schema_of(fact: Fact) -> str:
    """How a fact crosses out of its logic."""
    own = (logic.crossing(fact) for logic in LOGICS if logic.name == fact.logic)
    return next(filter(None, own), "strict" if fact.basis.strict else "carried")


def bridge_rows(problem: Problem, checked: Sequence[Checked], steps: Mapping[str, Row]) -> list[Row]:
    """A written bridge holds its step's certificate. An unwritten one names the steps that hold its proofs."""
    bridges, rows = _Bridges(problem, checked), dict[str, Row]()
    for one in checked:
        is_goal = one is checked[-1] and problem.goal is not None
        found = [bridges.written(one, steps[one.step.id])] if one.step.bridge else bridges.into(one, is_goal=is_goal)
        crosses = is_goal and one.outcome.stands and one.outcome.logic not in FIRST_ORDER
        if crosses and not (one.step.id == GOAL and found):
            found.append(bridges.out_of(one))
        rows.update((row["id"], row) for row in found)
    return list(rows.values())


def _row(name: str, source: str, one: Checked, schema: str, from_logic: str | None, formula: str) -> Row:
    return {
        "id": name,
        "status": "valid",
        "source": source,
        "target": one.step.id,
        "from_logic": from_logic,
        "logic": one.outcome.logic,
        "schema": schema,
        "formula": formula,
        "message": "",
        "label": label(one.basis),
        **SCHEMAS[schema]._asdict(),
    }


class _Bridges:
    def __init__(self, problem: Problem, checked: Sequence[Checked]) -> None:
        self._show, self._checked = problem.show, checked
        self._done = {one.step.id: one for one in checked}

    def written(self, one: Checked, step_row: Row) -> Row:
        step, outcome, source = one.step, one.outcome, self._done.get(one.step.bridge)
        schema = "threshold" if isinstance(outcome.trace, Threshold) else "vocabulary"
        row = _row(step.id, step.bridge, one, schema, source.outcome.logic if source else None, step.sentence.text)
        row |= {"status": _STATUSES.get(outcome.status, "invalid"), "message": outcome.message}
        return row | {"preserves": step.preserves, "certificate": step_row["certificate"], "engine": step_row["engine"]}

    def _unwritten(
        self, source: str, one: Checked, schema: str, logic: str, formula: str, status: str = "valid"
    ) -> Row:
        ends = [name for name in dict.fromkeys((source, one.step.id)) if name in self._done]
        row = _row(f"{source}->{one.step.id}", source, one, schema, logic, formula)
        engine = {"name": "kernel", "input": formula, "output": status}
        return row | {"status": status, "certificate": {"steps": ends}, "engine": engine}

    def into(self, one: Checked, *, is_goal: bool) -> list[Row]:
        if one.outcome.kind == "bridge":
            return [self._broken(one) | {"message": one.outcome.message}]
        if one.outcome.status not in ("verified", "contradicted"):
            return []
        facts = _crossings(one, is_goal=is_goal and one.step.id == GOAL)
        return [self._unwritten(fact.id, one, schema_of(fact), fact.logic, self._text(fact)) for fact in facts]

    def _text(self, fact: Fact) -> str:
        return self._done[fact.id].step.sentence.text if fact.origin == "step" else self._show(fact.term)

    def _broken(self, one: Checked) -> Row:
        if one.outcome.confined:
            source = self._checked[-2].step.id if len(self._checked) > 1 else one.step.id
            logic, formula = one.outcome.logic, one.step.sentence.text
        else:
            fact = one.outcome.uses[0]
            source, logic, formula = fact.id, fact.logic, self._show(fact.term)
        return self._unwritten(source, one, _WANTED.get(logic, "vocabulary"), logic, formula, "invalid")

    def out_of(self, one: Checked) -> Row:
        """From the logic of the last claim to the goal, which stands outside all but the classical ones."""
        row = self._unwritten(one.step.id, one, schema_of(as_fact(one)), one.outcome.logic, one.step.sentence.text)
        return row | {"id": f"{one.step.id}->goal", "target": GOAL, "logic": "goal"}


def _crossings(one: Checked, *, is_goal: bool) -> Iterator[Fact]:
    """The results that this step takes from another logic."""
    direct = {fact.term for fact in one.outcome.uses}
    for fact in one.sources:
        if fact.origin == "step" or (fact.origin == "derived" and fact.term in direct):
            is_value = fact.origin == "derived" and fact.logic == "probability"
            if fact.logic != one.outcome.logic or is_value or (is_goal and fact.logic not in FIRST_ORDER):
                yield fact
