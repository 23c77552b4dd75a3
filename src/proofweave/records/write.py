"""Writes a verdict as a record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from proofweave.cases import model
from proofweave.explain.blame import why_it_gives_way
from proofweave.explain.traces import working
from proofweave.faithfulness import reading
from proofweave.intake.languages import warning_about
from proofweave.intake.statements import Intake
from proofweave.kernel.core.basis import weakest
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.chain import Checked
from proofweave.kernel.core.oracle import Proof
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.run import Run
from proofweave.kernel.core.statements import GOAL, Problem, Sentence
from proofweave.kernel.core.status import Fault
from proofweave.kernel.core.terms import Term
from proofweave.kernel.verdict import Verdict
from proofweave.records.bridges import bridge_rows
from proofweave.records.certificates import ProofWriter, assurance_of
from proofweave.records.claims import claim_rows
from proofweave.records.formats import FORMAT
from proofweave.records.labels import label, rests_on
from proofweave.records.statements import statement_row

Row = dict[str, Any]
_FAILURE_DETAILS = ("involves", "expected", "countermodel", "worlds", "rivals", "needs", "span", "origin", "text")
_IN_CERTIFICATE = ("derivation", "probability")


class Passage(NamedTuple):
    """A step of prose, with the calculations found in it, their proofs, and the fault of the first false one."""

    id: str
    text: str
    calculations: list[Row]
    proofs: list[Proof]
    faults: list[Fault]


def translation(intake: Intake, passages: Sequence[Passage]) -> str:
    """How code compared the text with the formulas."""
    has_sums = any(passage.calculations for passage in passages)
    if not (intake.compared or (intake.case.is_prose and has_sums)):
        return "none"
    return "partial" if intake.unreadable else "code"


class RecordWriter:
    """Without `with_proofs`, the terms and certificates are left out. That serves to compare with a saved record."""

    def __init__(self, intake: Intake, verdict: Verdict, *, with_proofs: bool = True) -> None:
        self._intake, self._verdict, self._problem = intake, verdict, intake.problem or Problem()
        self._proofs = ProofWriter(_names(self._problem)) if with_proofs else None
        self._bases = {premise.id: premise.basis for premise in self._problem.premises}
        self._bases |= {one.step.id: one.basis for one in verdict.run.checked}

    def record(self, passages: Sequence[Passage], proofs: Iterable[Proof]) -> Row:
        """`passages` are the steps of a case in prose. `proofs` are all that were used, whether or not by a step."""
        intake, verdict, run = self._intake, self._verdict, self._verdict.run
        premises = [self._premise(premise) for premise in intake.premises]
        steps = [*map(self._passage, passages)] if intake.case.is_prose else self._steps(run)
        has_sums = any(passage.calculations for passage in passages)
        was_checked = intake.problem is not None or (intake.case.is_prose and has_sums)
        basis = run.checked[-1].basis if run.refuted and run.checked else run.basis
        record: Row = {
            "format": FORMAT,
            "id": intake.case.id,
            "status": verdict.status,
            "failure": verdict.fault and self._failure(verdict.fault, steps),
            "entailment": verdict.entailment,
            "assurance": verdict.assurance if was_checked else None,
            "translation": translation(intake, passages),
            "rests_on": rests_on(basis, self._problem.places),
            "premises": premises,
            "steps": steps,
            "bridges": bridge_rows(self._problem, run.checked, {row["id"]: row for row in steps}),
            "warnings": [*intake.warnings, *self._unused_rules(), *_left_out(run.undecided)],
        }
        if intake.omissions.sentences:
            record["claims"] = list(claim_rows(intake, verdict))
        if record["translation"] == "partial":
            record["warnings"].append(warning_about(intake.unreadable))
        if self._proofs and self._problem.background:
            record["background"] = self._proofs.terms.all(self._problem.background)
        if self._proofs:
            record |= {"certificates": self._proofs.others(proofs), "terms": self._proofs.terms.rows}
        return record

    def _unused_rules(self) -> list[str]:
        if self._verdict.status != "supported":
            return []
        used = set(self._verdict.run.premises)
        left = [one.id for one in self._problem.premises if one.operator and not one.aside and one not in used]
        return [f"The policy's {name} is of another context or period, or gave way." for name in left[:10]]

    def _failure(self, fault: Fault, steps: Sequence[Row]) -> Row:
        failure: Row = {"at": fault.at, "kind": fault.kind, "message": fault.message}
        if "origin" not in fault.detail:
            step = next((row for row in steps if row["id"] == fault.at and row["claim"] is not None), {})
            quote = next((premise.quote for premise in self._intake.premises if premise.id == fault.at), None)
            pointers = {"origin": step.get("origin"), "text": step.get("text") or quote, "logic": step.get("logic")}
            failure |= {key: value for key, value in pointers.items() if value}
        if missing := fault.detail.get("missing"):
            failure |= {"missing": list(missing)}
        details = {key: fault.detail[key] for key in _FAILURE_DETAILS if fault.detail.get(key) is not None}
        return {**failure, **details, **self._intake.about(fault)}

    def _statement(self, name: str) -> Row:
        """What a statement says: in plain words if it could be parsed, and as terms if it could be typed."""
        statement, sentence = self._intake.statements.get(name), self._problem.sentences.get(name)
        if self._proofs is None:
            return {}
        terms = statement_row(sentence, self._proofs.terms) if sentence else None
        return {"reading": statement and reading(statement, self._intake.glossary), "terms": terms}

    def _premise(self, premise: model.Premise) -> Row:
        role, reason = "unread", ""
        if standing := self._intake.standings.get(premise.id):
            role, reason = standing.role, standing.reason
        for loser, conflict in self._verdict.run.given_way.items():
            if loser.id == premise.id:
                role, reason = "defeated", why_it_gives_way(loser, conflict)
        return {
            "id": premise.id,
            "formula": premise.formula,
            **self._statement(premise.id),
            "quote": premise.quote,
            "source": premise.source,
            "label": premise.label and premise.label.dump(),
            "role": role,
            "reason": reason,
            **({"assumed_priority": True} if premise.id in self._intake.assumed_priorities else {}),
        }

    def _steps(self, run: Run) -> list[Row]:
        claims, done = list(self._intake.claims), {one.step.id: one for one in run.checked}
        if GOAL in done and all(step.id != GOAL for step in claims):
            claims.append(model.Step(id=GOAL, claim=claims[-1].claim))
        rows = []
        for step in claims:
            row = _blank(step.id, step.claim, step.text) | self._statement(step.id)
            row |= {key: value for key in ("origin", "model", "bridge") if (value := getattr(step, key))}
            rows.append(row | self._outcome(done[step.id]) if step.id in done else row)
        return rows

    def _outcome(self, one: Checked) -> Row:
        outcome = one.outcome
        uses = list(dict.fromkeys(fact.id for fact in one.sources if fact.origin in ("premise", "step") and fact.id))
        row = {
            "status": outcome.status,
            "kind": outcome.kind,
            "logic": outcome.logic,
            "message": outcome.message,
            "uses": uses,
            "label": label(one.basis),
            "assurance": weakest(one.basis.assurance, assurance_of(one.proofs)),
            **({"confined": True} if outcome.confined else {}),
            **({"cross_checks": one.opinions} if one.opinions else {}),
            **{key: outcome.detail[key] for key in ("expected", "countermodel", "worlds") if key in outcome.detail},
        }
        if self._proofs is None:
            return row
        shown = working(outcome, one.sources, self._problem.show)
        certified = {key: shown.pop(key) for key in _IN_CERTIFICATE if key in shown}
        return row | {"warnings": self._warnings(one, uses), **shown, **self._proofs.of_step(one.proofs, **certified)}

    def _warnings(self, one: Checked, uses: Sequence[str]) -> list[str]:
        outcome, step, bases, standings = one.outcome, one.step, self._bases, self._intake.standings
        warnings = [f"It holds only within its logic: {outcome.confined}."] if outcome.confined else []
        uncited = [name for name in uses if name not in step.cites and name != step.bridge] if step.cites else []
        if outcome.status == "verified" and uncited:
            covered = set(step.basis.premises).union(*(bases[name].premises for name in step.cites if name in bases))
            if missed := [name for name in uncited if name in bases and not bases[name].premises <= covered]:
                warnings.append(
                    f"It follows, though not from what it cites alone: it also uses {', '.join(missed[:8])}."
                )
        if wanting := sorted(name for name in one.basis.assumptions if standings[name].role == "assumption"):
            warnings.append(f"This is so only if you grant {', '.join(wanting)}, which is set aside.")
        return warnings

    def _passage(self, passage: Passage) -> Row:
        """A step of prose is refuted by a false calculation, and is otherwise unchecked."""
        row = _blank(passage.id, None, passage.text) | {"calculations": passage.calculations}
        if passage.calculations:
            row |= {
                "logic": "smt",
                "assurance": "kernel",
                **(self._proofs.of_step(passage.proofs) if self._proofs else {}),
            }
        if passage.faults:
            row |= {"status": "contradicted", "kind": passage.faults[0].kind, "message": passage.faults[0].message}
        return row


def _left_out(undecided: Sequence[str]) -> list[str]:
    message = f"The steps were checked without {listing(undecided)}, which could not be shown consistent."
    return [message] if undecided else []


def _blank(name: str, claim: str | None, text: str | None) -> Row:
    return {
        "id": name,
        "status": "unchecked",
        "kind": None,
        "logic": None,
        "claim": claim,
        "reading": None,
        "terms": None,
        "text": text,
        "message": "",
        "uses": [],
        "label": None,
        "assurance": None,
        "warnings": [],
        "certificate": None,
        "engine": None,
    }


def _names(problem: Problem) -> Mapping[Term, str]:
    """The id of the statement that each formula is, or denies."""
    claims: list[tuple[str, Sentence]] = [(step.id, step.sentence) for step in reversed(problem.claims)]
    denials = {negate(sentence.formula): f"not {name}" for name, sentence in claims}
    stated = [*claims, *((premise.id, premise.sentence) for premise in reversed(problem.premises))]
    return denials | {sentence.formula: name for name, sentence in stated}
