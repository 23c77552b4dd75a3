"""Rechecks a saved record: its proofs by themselves, and then that its verdict follows from them."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from pydantic import BaseModel, ConfigDict

from proofweave.cases.model import Assurance, Case, DataOnly, Policy, load
from proofweave.errors import InputError
from proofweave.expansion.store import restored
from proofweave.intake.data import Given
from proofweave.intake.saved import Saved
from proofweave.kernel.core.basis import ASSURANCES, meets
from proofweave.kernel.core.limits import MALFORMED, BadCertificate, OutOfTime, TooLarge
from proofweave.kernel.core.statements import Problem
from proofweave.kernel.core.status import Fault
from proofweave.pipeline.derivation import Derivation, Derived, oracle_until
from proofweave.pipeline.judging import unanswered
from proofweave.pipeline.verifier import check_timeout
from proofweave.pipeline.words import Words
from proofweave.records import check, compare
from proofweave.records.decision import DECISION_FORMAT
from proofweave.records.formats import FIRST_FORMAT, FORMAT
from proofweave.records.model import Judgement, Recheck
from proofweave.records.saved_proofs import SavedProofs
from proofweave.records.terms import TermReader
from proofweave.runtime.stages import stage
from proofweave.version import VERSION

Row = dict[str, Any]
_MAX_PROBLEMS = 5
_TERMS_FUEL = 20_000_000


@dataclass(frozen=True)
class Audit:
    """What a recheck asks for. `policy` is the one that the record must have been made under."""

    rerun: bool = False
    timeout: float = 60
    policy: Policy | None = None
    min_assurance: Assurance | None = None

    def __post_init__(self) -> None:
        check_timeout(self.timeout)
        if self.min_assurance not in (None, *ASSURANCES):
            raise InputError(f"min_assurance must be one of {', '.join(ASSURANCES)}, not {self.min_assurance!r:.80}")

    def objections(self, record: Mapping[str, Any], assurance: Assurance | None) -> Iterator[str]:
        if self.policy is not None and not was_made_under(self.policy, record):
            yield "the record was not made under this policy"
        if self.min_assurance and assurance and not meets(assurance, self.min_assurance):
            yield f"its assurance is `{assurance}`, and `{self.min_assurance}` or better is asked for"


def was_made_under(policy: Policy, record: Mapping[str, Any]) -> bool:
    """Whether a record, or the one inside a decision, has this as its operator's policy."""
    made = record.get("record", {}) if record.get("format") == DECISION_FORMAT else record
    data = made.get("data")
    has_its_data = sorted(map(str, data.get("policy") or ()) if isinstance(data, dict) else ()) == sorted(policy.data)
    if isinstance(policy, DataOnly) and made.get("policy_from") == "case":
        return isinstance(data, dict) and policy.data.keys() <= set(map(str, data.get("policy") or ()))
    is_same = _policy_of(made) == policy.dump(data=False) and has_its_data
    return made.get("policy_from") == "operator" and is_same


def _policy_of(record: Mapping[str, Any]) -> Row:
    return load(Policy, record.get("policy")).dump()


def recheck_record(record: Mapping[str, Any], audit: Audit) -> Recheck:
    """Raises `InputError` if this is not a record at all."""
    if record.get("format") == DECISION_FORMAT:
        from proofweave.pipeline.decide_replay import replay_decision

        return replay_decision(record, audit)[0]
    return Replay(record, audit).result()


def replay(record: Mapping[str, Any], audit: Audit) -> tuple[Recheck, Row]:
    """Whether a record or a decision stands, and the same as it is derived anew, in the current format."""
    if record.get("format") == DECISION_FORMAT:
        from proofweave.pipeline.decide_replay import replay_decision

        return replay_decision(record, audit)
    found = Replay(record, audit)
    return found.result(), found.current()


def is_outdated(record: Mapping[str, Any]) -> bool:
    """Whether a record, or one inside a decision, is of an earlier format."""
    inner = [record.get("record"), record.get("negation")] if record.get("format") == DECISION_FORMAT else [record]
    return any(isinstance(one, Mapping) and one.get("format") == FIRST_FORMAT for one in inner)


class _Judged(BaseModel):
    model_config = ConfigDict(defer_build=True)

    judgement: Judgement


def _derivation(record: Mapping[str, Any]) -> Derivation:
    if "error" in record and "status" not in record:
        raise InputError("this row holds an error, not a verdict")
    if record.get("format") not in (FORMAT, FIRST_FORMAT):
        raise InputError(f"the format is {compare.brief(record.get('format'))}; this version reads up to {FORMAT!r}")
    opinions = record.get("opinions", [])
    if not isinstance(opinions, list) or not all(
        isinstance(row, dict) and isinstance(row.get("at"), str) and "label" in row for row in opinions
    ):
        raise InputError("opinions: each needs `at` and `label`")
    policy = load(Policy, record.get("policy")) if record.get("policy_from") == "operator" else None
    if (judgement := record.get("judgement")) is not None:
        load(_Judged, {"judgement": judgement})
    return Derivation(load(Case, record.get("case")), policy, opinions, judgement)


@dataclass
class _Findings:
    problems: list[str] = field(default_factory=list)
    not_replayed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Replay:
    """The recheck of one record of `verify`, in either format."""

    def __init__(self, record: Mapping[str, Any], audit: Audit) -> None:
        self._saved, self._audit, self._derivation = record, audit, _derivation(record)
        self._deadline = time.monotonic() + audit.timeout
        self._found, self._engines = _Findings(), list[str]()
        self._proofs = SavedProofs(self._deadline)
        self._oracle = oracle_until(self._proofs, self._deadline)
        self._derived = self._derivation.stopped("")
        try:
            with stage("recheck"):
                self._replay()
        except (OutOfTime, TooLarge) as error:
            self._found.problems.append(f"the replay did not finish: {_cause(error)}")
        except MALFORMED as error:
            self._found.problems.append(f"the record is malformed: {_cause(error)}")

    def _replay(self) -> None:
        saved, found = self._saved, self._found
        self._derivation.saved = Saved.of(saved)
        self._derivation.has_math = saved["format"] == FORMAT and not saved.get("migrated")
        self._derivation.data = self._data()
        if saved.get("stopped"):
            self._derived = self._derivation.stopped(str(saved["failure"]["message"]))
        elif saved["format"] == FORMAT:
            self._derived = self._from_its_proofs()
        else:
            self._derived = self._from_the_first_format()
        if self._derived.sums is None and not saved.get("stopped") and self._derived.verdict.fault:
            found.problems.append(f"the replay did not finish: {self._derived.verdict.fault.message}")
        found.problems += islice(self._differences(), _MAX_PROBLEMS)
        words = Words(self._oracle, self._derived.intake.problem or Problem(), self._deadline)
        found.problems += words.disputed(rerun=self._audit.rerun, already_asked=self._engines)
        found.not_replayed += words.not_replayed
        if self._derived.verdict.assurance == "judged":
            found.not_replayed += [f"a model's opinion on {row['at']}" for row in self._derivation.opinions]
        if judgement := self._derivation.judgement:
            found.not_replayed.append(f"the word of the judge {judgement['judge']} on the readings")
            found.problems += (f"judgement: it has no reply on {at}" for at in islice(unanswered(saved), _MAX_PROBLEMS))
        self._weigh_the_saved_roles()

    def _data(self) -> Given:
        """What the record has read. An auditor's policy supplies its own data, so that the two are compared."""
        saved, policy = self._saved.get("data") or {"case": [], "policy": [], "read": {}}, self._audit.policy
        values = restored(saved["read"])
        theirs, own = ({name: values.get(name) for name in saved[whose]} for whose in ("policy", "case"))
        return Given(theirs | policy.data if policy and policy.data.keys() <= theirs.keys() else theirs, own)

    def _weigh_the_saved_roles(self) -> None:
        """A role that the present text checks would not give is only the record's word."""
        intake, found, derivation = self._derived.intake, self._found, self._derivation
        for at, reason in intake.doubted.items():
            found.not_replayed.append(f"that {at} says what its quote does")
            found.notes.append(f"the present text checks would take {at} as an assumption: {reason}")
        found.notes += [f"the present text checks would take {at} as quoted" for at in intake.now_quoted]
        for omission in self._omissions():
            found.not_replayed.append(f"that the statements cover “{omission.detail['text'][:200]}”")
            found.notes.append(f"the present text checks would leave it unchecked: {omission.message}")
        if intake.now_quoted and derivation.saved and self._derived.verdict.status == "supported":
            roles = {at: role for at, role in derivation.saved.roles.items() if at not in intake.now_quoted}
            derivation.saved = derivation.saved._replace(roles=roles)
            verdict = derivation.derive(oracle_until(self._proofs, self._deadline)).verdict
            if verdict.status != "supported":
                found.problems.append(f"with {', '.join(intake.now_quoted)} as quoted, it is {verdict.status}")

    def _omissions(self) -> list[Fault]:
        """The text that a supported record leaves out, as far as the present checks can tell."""
        omissions, verdict = self._derived.intake.omissions, self._derived.verdict
        caveats = [fault for at, fault in omissions.caveats.items() if at in verdict.run.basis.premises]
        return [*caveats, *omissions.uncovered] if verdict.status == "supported" else []

    def _from_its_proofs(self) -> Derived:
        saved, found, proofs = self._saved, self._found, self._proofs
        read = TermReader(saved["terms"], self._oracle.fuel(_TERMS_FUEL, "reading the terms"))
        proofs.load(saved, read, self._oracle)
        derived = self._derivation.derive(self._oracle)
        found.problems += proofs.problems[:_MAX_PROBLEMS]
        if problem := derived.intake.problem:
            found.problems += islice(check.misstated(saved, problem, read), _MAX_PROBLEMS)
            found.problems += islice(check.unproved(saved, problem, proofs.by_step), _MAX_PROBLEMS)
        if saved["assurance"] == "solver" and not proofs.holds_a_word:
            found.problems.append("assurance: the record has 'solver', and holds no solver's word")
        if proofs.searched:
            found.notes.append(
                f"questions that its proofs do not settle, and the built-in search did: {proofs.searched}"
            )
        return derived

    def _from_the_first_format(self) -> Derived:
        from proofweave.records.migrate import FirstFormat

        answerer = FirstFormat(self._saved, self._deadline, rerun=self._audit.rerun)
        self._oracle = oracle_until(answerer, self._deadline)
        derived = self._derivation.derive(self._oracle)
        self._engines = sorted(answerer.engines.seconds)
        ran = f", by running these engines: {', '.join(self._engines)}" if self._engines else ""
        self._found.notes.append(f"it was migrated from {FIRST_FORMAT}{ran}")
        return derived

    def _differences(self) -> Iterator[str]:
        saved, derived = self._saved, self._derivation.write(self._derived, self._oracle, with_proofs=False)
        if "untouched" in saved:
            derived["premises"] = compare.as_narrowed(saved, derived)
        if saved["format"] != FORMAT and (saved["translation"], derived["translation"]) == ("code", "partial"):
            saved = {**saved, "translation": "partial"}  # the first format had no such level
        if _policy_of(saved) != derived["policy"]:
            yield "policy: it is not the one that the case brings"
        if self._derived.verdict.run.undecided and compare.claims_nothing(saved):
            self._found.notes.append(
                f"its steps were left unchecked, which claims nothing; it is now {derived['status']}"
            )
        elif saved["format"] == FORMAT:
            yield from compare.verdict_differences(saved, derived)
            in_conflict = partial(check.in_conflict, self._derived.intake.problem or Problem(), self._proofs.proofs)
            yield from compare.proof_differences(saved, derived, in_conflict)
        elif saved["status"] == "uncertain" != derived["status"] and saved["failure"]["kind"] in ("tie", "undecided"):
            self._found.notes.append(f"it was left open, which claims nothing; it is now {derived['status']}")
        elif differences := list(compare.verdict_differences(saved, derived)):
            failure = derived["failure"]
            why = (
                f" ({failure['at']}: {failure['message']})" if failure and saved["status"] != derived["status"] else ""
            )
            yield from (differences[0] + why, *differences[1:])
        elif saved["assurance"] == "kernel" and derived["assurance"] in ("lean", "judged"):
            yield f"assurance: the record has 'kernel', and the replay gives {derived['assurance']!r}"

    def result(self) -> Recheck:
        saved, found, verdict = self._saved, self._found, self._derived.verdict
        is_doubted = bool(self._derived.intake.doubted or self._omissions())
        assurance: Assurance | None = "judged" if is_doubted else verdict.assurance
        if assurance == "kernel" and saved.get("assurance") is None:
            assurance = None  # nothing was proved, as where the case could not be read
        problems = [*found.problems, *self._audit.objections(saved, assurance)]
        return Recheck(
            id=self._derivation.case.id,
            stands=not problems,
            status=verdict.status if found.problems else saved["status"],
            problems=problems,
            not_replayed=found.not_replayed,
            assurance=None if found.problems else assurance,
            notes=found.notes,
        )

    def current(self) -> Row:
        """The record as it is derived anew, with all else that the saved one holds, such as its model calls."""
        saved, record = self._saved, self._derivation.write(self._derived, self._oracle)
        if saved["format"] == FORMAT:
            return {key: value for key, value in saved.items() if key != "untouched"} | record
        migrated = {"from": saved["format"], "status": saved.get("status"), "stood": not self._found.problems}
        if not self._found.problems:
            record["warnings"] = saved["warnings"]
        return {**saved, **record, "migrated": migrated | {"by": VERSION, "engines": self._engines}}


def _cause(error: Exception) -> str:
    if isinstance(error, OutOfTime):
        return f"the time ran out while {error}"
    if isinstance(error, KeyError):
        return f"it lacks {compare.brief(error.args[0])}"
    return (
        str(error) if isinstance(error, BadCertificate | TooLarge) else "a field is not of the type that it should be"
    )
