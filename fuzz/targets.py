"""What is fuzzed. Each target has seeds, a mutation, and a check that raises if the product misbehaves."""

import csv
import gzip
import io
import json
import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from mutations import mutate_formal, mutate_text, mutate_value

from proofweave import compose, decide, faithfulness, recheck, verify
from proofweave.calculations import find_calculations, split_steps
from proofweave.cases.model import Case, Policy
from proofweave.cases.read import read_cases, read_policy, read_records
from proofweave.engines.lean.tactics import regenerate
from proofweave.errors import InputError
from proofweave.expansion.store import Store
from proofweave.intake.statements import Intake
from proofweave.interfaces.answer_values import read_value
from proofweave.interfaces.final_answer import final_answer
from proofweave.kernel.core.limits import TooLarge
from proofweave.pipeline.gate.logs import Logs
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError
from proofweave.text.numbers import numbers_of
from proofweave.text.outline import Outline

ROOT = Path(__file__).parents[1]
ACCEPTANCE = ROOT / "tests/data/acceptance"
REFUNDS = ROOT / "examples/refunds"
TIMEOUT = 1.0


class Target(NamedTuple):
    seeds: Callable[[], Iterator[str]]
    check: Callable[[bytes], None]
    mutate: Callable[[Any, Any, random.Random], None] | None = None  # of a JSON value; if None, of tokens and bytes
    max_length: int = 4_000


def _cases(*names: str) -> Iterator[Case]:
    """The acceptance cases of these files, or of all that need neither Lean nor `compose`."""
    files = sorted(ACCEPTANCE.glob("*.yaml"))
    files = [path for path in files if (path.stem in names if names else path.stem not in ("lean", "compose"))]
    return (row.case for row in read_cases(files) if row.case)


def _lines(data: bytes) -> list[str]:
    return data.decode(errors="ignore").split("\n")


def statement_seeds() -> Iterator[str]:
    for case in _cases():
        if not case.is_prose:
            claim = case.goal or (case.steps[-1].claim if case.steps else "a")
            yield "\n".join([*(premise.formula for premise in case.premises), claim])


def check_statements(data: bytes) -> None:
    """One statement a line, the last a claim: they are parsed, typed together, lowered and put into words."""
    *premises, claim = _lines(data)
    intake = Intake(
        Case.model_validate({"premises": premises, "steps": [claim]}), Policy(), Store({}, {}), imposed=False
    )
    with suppress(TooLarge):  # `verify` makes a verdict of it
        intake.read()
    for statement in intake.statements.values():
        faithfulness.reading(statement)


def prose_seeds() -> Iterator[str]:
    for case in _cases():
        if case.reasoning:
            steps = case.reasoning if isinstance(case.reasoning, list) else [case.reasoning]
            yield "\n".join([case.question or "", *steps])


def check_prose(data: bytes) -> None:
    """A question, and then the reasoning."""
    question, *lines = _lines(data)
    steps = split_steps("\n".join(lines))
    if find_calculations(steps, question):
        verify({"question": question, "reasoning": steps}, timeout=TIMEOUT)


def source_seeds() -> Iterator[str]:
    for case in _cases():
        evidence = " ".join(case.texts().values())
        yield from (f"{premise.formula}\n{premise.quote}\n{evidence}" for premise in case.premises if premise.quote)
        yield from (f"{step.claim}\n{step.text}" for step in case.steps if step.text)
        if case.goal and case.answer:
            yield f"{case.goal}\n{case.answer}\n{case.question or ''}"


def check_sources(data: bytes) -> None:
    """A statement, its text, and then what surrounds that."""
    formula, text, *around = [*_lines(data), ""]
    try:
        statement = parse(formula)
    except StatementError:
        return
    faithfulness.Evidence({"evidence": f"{text} {' '.join(around)}"}).check_premise(statement, text, None, hedged=False)
    if statement.kind in ("formula", "possible", "distinct", "let"):
        faithfulness.check_claim(statement, text, question=" ".join(around) or None)


def text_seeds() -> Iterator[str]:
    for row in read_cases(
        [*sorted((ROOT / "tests/data/faithfulness").glob("*.yaml")), ROOT / "examples/prose/cases.yaml"]
    ):
        if row.case and row.line % 7 == 0:
            yield "\n\n".join(row.case.texts().values())
    yield from list(prose_seeds())[::3]
    yield "# Sales (in thousands)\n| Year | 2025 | 2026 |\n|---|---|---|\n| Net | $(1,200) | 2 lakh* |\n* restated"
    yield "Dose   Adult   Child\nLow    5 mg    1,5 mg\nLa dosis no es de más de 1.250 mg.\nAnswer: 2\\frac{1}{2}"


def check_text(data: bytes) -> None:
    """Any text has an outline, numbers and perhaps a final answer, and its sentences lie in it in order."""
    text = data.decode(errors="ignore")
    outline = Outline(text)
    ends = [end for span in outline.sentences for end in span]
    assert ends == sorted(ends) and all(0 <= end <= len(text) for end in ends)
    for start, end in outline.sentences:
        outline.at(start), outline.frame_at(start)
        numbers_of(text[start:end], outline.language_at(start, end))
    with suppress(InputError):
        if answer := final_answer(text):
            read_value(answer.text)


def tactic_seeds() -> Iterator[str]:
    yield "intro n h; induction n generalizing m with | zero => simp [h, *] | succ k ih => grind"
    yield "by\n  constructor <;> (try omega)\n  · use 3 -- a witness\n  · cases h with | inl a => rfl | inr b => ring"
    yield "intros; repeat split\nall_goals simp_all only [h] at *; exists n; nlinarith"


def check_tactics(data: bytes) -> None:
    """A proof is refused, or is written anew with nothing that could prove a falsehood or leave the theorem."""
    for mathlib in (False, True):
        with suppress(StatementError):
            written = regenerate(data.decode(errors="ignore"), {"n": "v1", "m": "v2"}, mathlib=mathlib)
            assert not any(word in written for word in ("sorry", "admit", "native_decide", "axiom", "#", "--", "/-"))


def log_seeds() -> Iterator[str]:
    yield from (REFUNDS / "logs.jsonl").read_text("utf-8").splitlines()
    said = [{"type": "output_text", "text": "2 * 20 = 40 was refunded."}]
    items = [
        {"type": "function_call", "call_id": "1", "name": "get_order", "arguments": '{"id": "A1"}'},
        {"type": "function_call_output", "call_id": "1", "output": '{"status": "delivered", "total": 60}'},
        {"type": "function_call", "call_id": "2", "name": "refund", "arguments": '{"id": "A1", "amount": 40}'},
        {"type": "message", "role": "assistant", "content": said},
    ]
    yield json.dumps({"id": "responses", "messages": items, "metadata": {"trace": [1]}})


def check_log(data: bytes) -> None:
    """A log is read as a conversation, and each of its gated calls gets an error or a verdict that stands."""
    policy = read_policy(REFUNDS / "policy.yaml")
    check_case(data)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "log.json")).write_bytes(data)
        for row in Logs([str(path)], policy):
            if row.case:
                _stands(verify(row.case, policy=policy, timeout=TIMEOUT).dump())


def file_seeds() -> Iterator[str]:
    for case in list(_cases())[::4]:
        value = json.loads(json.dumps(case.dump(), default=float))
        yield from (yaml.safe_dump([value], default_flow_style=None), json.dumps([value, value], indent=1))
        yield f"{json.dumps(value)}\n" * 2
        if case.is_prose:
            table = io.StringIO()
            csv.writer(table).writerows([value, value.values()])
            yield table.getvalue()
    yield "- &a {premises: [p], goal: p}\n- <<: *a\n  id: b # note\n  reasoning: |\n    1 + 1 = 2\n---\ngoal: q\n"
    yield "policy:\n  as_of: 2026-03-01\n  premises:\n    - a -> b\n"


def check_files(data: bytes) -> None:
    """The same bytes as each kind of file. Every row is a case or an error."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("cases.yaml", "cases.json", "cases.csv", "cases"):
            (path := Path(folder, name)).write_bytes(data)
            rows = list(read_cases(path, field_map={"question": "a.b"} if len(data) % 8 == 0 else None))
            assert rows and all((row.case is None) != (row.error is None) for row in rows)
            for row in rows:
                (row.error or json.dumps(row.case.dump(), ensure_ascii=False)).encode()
        assert list(read_records(path))
        with suppress(InputError):
            read_policy(path)


def case_seeds(*names: str) -> Iterator[str]:
    return (json.dumps(case.dump(without="expect"), default=float) for case in _cases(*names))


def _stands(saved: dict[str, Any]) -> None:
    result = recheck(json.loads(json.dumps(saved, allow_nan=False)), timeout=20 * TIMEOUT)
    assert result.stands, result.problems


def check_case(data: bytes, command: Callable[..., Any] = verify) -> None:
    """A whole case gets a verdict, which stands once it has been saved and read back."""
    try:
        record = command(json.loads(data), timeout=TIMEOUT)
    except InputError:
        return
    _stands(record.dump())


def record_seeds() -> Iterator[str]:
    return (json.dumps(verify(case).dump()) for case in _cases())


def old_record_seeds() -> Iterator[str]:
    with gzip.open(ROOT / "tests/data/records/proofweave-1-contract.jsonl.gz", "rt", encoding="utf-8") as lines:
        yield from list(lines)[::8]


def check_record(data: bytes) -> None:
    """A record that stands has the status that its case deserves, unless it only gives up or cites others' word.

    One that read data does not hold all of it, so its case cannot be verified anew.
    """
    record = json.loads(data)
    try:
        result = recheck(record, timeout=TIMEOUT)
    except InputError:
        return
    if result.stands:
        assert result.status == record["status"]
        if result.status != "uncertain" and not result.not_replayed and "data" not in record:
            policy = record["policy"] if record["policy_from"] == "operator" else None
            assert verify(record["case"], policy=policy).status == result.status


def mutate_bytes(target: Target, data: bytes, other: bytes, rng: random.Random) -> bytes:
    if target.mutate is None:
        return mutate_text(data.decode(errors="ignore"), other.decode(errors="ignore"), rng).encode()
    value = json.loads(data if len(data) > 2 else other)
    target.mutate(value, json.loads(other), rng)
    return json.dumps(value).encode()


TARGETS = {
    "statements": Target(statement_seeds, check_statements),
    "prose": Target(prose_seeds, check_prose, None, 400),
    "sources": Target(source_seeds, check_sources, None, 400),
    "text": Target(text_seeds, check_text, None, 1_000),
    "tactics": Target(tactic_seeds, check_tactics, None, 600),
    "logs": Target(log_seeds, check_log, mutate_value, 4_000),
    "files": Target(file_seeds, check_files, None, 1_000),
    "cases": Target(case_seeds, check_case, mutate_formal, 2_000),
    "language": Target(partial(case_seeds, "language", "data", "modal"), check_case, mutate_formal, 2_000),
    "compose": Target(partial(case_seeds, "compose"), partial(check_case, command=compose), mutate_formal, 3_000),
    "decide": Target(partial(case_seeds, "classical", "logics"), partial(check_case, command=decide), mutate_formal),
    "records": Target(record_seeds, check_record, mutate_value, 200_000),
    "old-records": Target(old_record_seeds, check_record, mutate_value, 200_000),
}
