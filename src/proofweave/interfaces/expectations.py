"""Saved tests: compares a case's verdict with its `expect`, and with its verdict under another policy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator

from proofweave.cases.model import Assurance, Case, Names, Policy, Written, load
from proofweave.errors import InputError
from proofweave.pipeline.verifier import Verifier
from proofweave.records.model import Record, Status
from proofweave.report.terminal import explain

_OF_FAILURE = ("at", "kind", "involves", "expected", "missing")


class Expect(Written):
    """What a saved test wants of a record."""

    status: Status | None = None
    never: Status | None = None
    entailment: Annotated[Literal["True", "False", "Unknown"], BeforeValidator(lambda v: str(v).title())] | None = None
    assurance: Assurance | None = None
    at: str | None = None
    kind: str | None = None
    involves: Names | None = None
    expected: str | None = None
    missing: Names | None = None


def read_expect(value: object) -> dict[str, Any]:
    """A case's `expect` as a mapping. A bare string is a status, and a null value expects the field to be absent."""
    wanted = {"status": value} if isinstance(value, str) else value
    if not isinstance(wanted, Mapping) or not wanted:
        raise InputError(f"expect: write a status, or keys such as `status` and `at`. The statuses: {_statuses()}")
    try:
        expect = load(Expect, wanted)
    except InputError as error:
        raise InputError(f"expect, {str(error).removeprefix('expect: ')}") from None
    if "never" in wanted and expect.never is None:
        raise InputError(f"expect, never: name one of {_statuses()}")
    return {key: getattr(expect, key) for key in wanted}


def _statuses() -> str:
    return ", ".join(get_args(Status))


def _words(value: object) -> str:
    if value is None:
        return "absent"
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


def mismatches(expect: Mapping[str, Any], record: Record) -> Iterator[str]:
    """Each way in which a record differs from what is expected, such as "at is s2, not s1"."""
    for key, wanted in expect.items():
        if key == "never":
            if record.status == wanted:
                yield f"status must not be {wanted}"
            continue
        found = getattr(record.failure if key in _OF_FAILURE else record, key, None)
        if key in ("involves", "missing"):
            found, wanted = sorted(found or ()), sorted(wanted or ())
        if found != wanted:
            yield f"{key} is {_words(found)}, not {_words(wanted)}"


def _verdict(record: Record) -> str:
    failure = record.failure
    return record.status + (f" at {failure.at} ({failure.kind})" if failure else "")


@dataclass(frozen=True)
class Tester:
    """Runs one saved test. The result's `status` is `passed`, `failed` or `skipped`.

    With a `baseline` policy, it also says whether the verdict differs from the one under that policy.
    """

    verifier: Verifier
    baseline: Policy | None = None

    def __call__(self, case: Case) -> dict[str, Any]:
        expect = None if case.expect is None else read_expect(case.expect)
        if expect is None and self.baseline is None:
            return {"status": "skipped", "misses": []}
        record = self._run(self.verifier, case)
        result: dict[str, Any] = {"verdict": _verdict(record), "misses": list(mismatches(expect or {}, record))}
        if self.baseline is not None:
            before = _verdict(self._run(replace(self.verifier, policy=self.baseline), case))
            result |= {"baseline": before, "changed": before != result["verdict"]}
            if expect is None and result["changed"]:
                result["misses"].append("the verdict changed, and no `expect` says that it should")
        return {"status": "failed" if result["misses"] else "passed", **result, "explanation": explain(record)}

    @staticmethod
    def _run(verifier: Verifier, case: Case) -> Record:
        if case.candidates:
            from proofweave.pipeline.compose import Composer

            verifier = Composer(**vars(verifier))
        return Record.model_validate(verifier(case.model_copy(update={"expect": None})))
