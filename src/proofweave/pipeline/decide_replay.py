"""Rechecks a saved decision: replays the records inside it, and compares its label with what they prove."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from proofweave.cases.model import Case, load
from proofweave.errors import InputError
from proofweave.pipeline.decide import negated, proved_label, scenarios
from proofweave.pipeline.replay import Audit, Replay, was_made_under
from proofweave.records.decision import Decision
from proofweave.records.formats import FIRST_FORMAT, FORMAT
from proofweave.records.model import Recheck


def replay_decision(saved: Mapping[str, Any], audit: Audit) -> tuple[Recheck, dict[str, Any]]:
    """Whether it stands, and the same with its records in the current format. The result's `status` is the label."""
    decision, current = load(Decision, saved), dict(saved)
    problems, not_replayed, notes = list[str](), list[str](), list[str]()
    policy = audit.policy if audit.policy and was_made_under(audit.policy, saved) else None  # for its data
    for name in (name for name in ("record", "negation") if name in saved):
        if not isinstance(saved[name], Mapping) or saved[name].get("format") not in (FORMAT, FIRST_FORMAT):
            raise InputError(f"{name}: this is not a record of `verify`")
        inner = Replay(saved[name], replace(audit, policy=policy, min_assurance=None))
        found = inner.result()
        problems += [f"{name}: {problem}" for problem in found.problems]
        not_replayed, notes = not_replayed + found.not_replayed, notes + found.notes
        if saved[name]["format"] != FORMAT:
            current[name] = inner.current()
    problems = problems or list(_mismatches(decision, saved))
    if decision.how == "judged":
        not_replayed.append("a model's opinion on the hypothesis")
    assurance = None if problems else decision.assurance
    problems += audit.objections(saved, assurance)
    result = Recheck(
        id=decision.id,
        stands=not problems,
        status=decision.label or "undecided",
        problems=problems,
        not_replayed=not_replayed,
        assurance=assurance,
        notes=list(dict.fromkeys(notes)),
    )
    return result, current if current.get("record") is saved.get("record") else _in_step(current)


def _in_step(decision: dict[str, Any]) -> dict[str, Any]:
    """A decision whose records have been migrated, with what they now prove."""
    record = decision["record"]
    label, cause = proved_label(record)
    if label is None and decision["how"] == "judged":
        return decision
    proved = {"label": label, "how": label and "proved", "assurance": label and record["assurance"]}
    found = {key: value for key, value in decision.items() if key != "scenarios"} | proved
    if label == "Unknown" and "negation" in decision:
        found["scenarios"] = scenarios(record, decision["negation"])
    return found if label else found | {"cause": cause}


def _mismatches(decision: Decision, saved: Mapping[str, Any]) -> Iterator[str]:
    record, negation = saved.get("record"), saved.get("negation")
    label = proved_label(record)[0] if record else None
    expected: dict[str, Any] = {"label": None, "how": None, "assurance": None, "scenarios": None}
    if record:
        case = load(Case, record["case"])
        expected |= {"id": case.id, "hypothesis": case.answer if case.answer is not None else case.goal}
        if label:
            expected |= {"label": label, "how": "proved", "assurance": record["assurance"]}
        if negation and label == "Unknown":
            if negation["case"] != negated(case).dump() or negation["policy"] != record["policy"]:
                yield "negation: it is not about the negation of this hypothesis"
                return
            expected["scenarios"] = scenarios(record, negation)
    if label is None and decision.how == "judged":
        expected |= {"label": decision.label or "a label", "how": "judged", "assurance": "judged"}
    for key, value in expected.items():
        if saved.get(key) != value:
            yield f"{key}: the decision has {saved.get(key)!r:.80}, and the replay gives {value!r:.80}"
