"""Puts one theorem to Lean, one proof after another, and audits the first that passes."""

import time
from collections.abc import Iterator
from typing import Any

from proofweave.engines.lean import locate, process
from proofweave.engines.lean.statement import Statement
from proofweave.engines.lean.strategies import Strategies, on_each_part
from proofweave.engines.lean.tactics import regenerate
from proofweave.engines.lean.writer import Unstatable
from proofweave.engines.workers import WorkerFailed
from proofweave.kernel.certificates.obligations import LEAN_AXIOMS, Answer, LeanProof, Open, Theorem
from proofweave.kernel.core.terms import And
from proofweave.syntax.tree import StatementError

ENGINE = "Lean"
_GIVEN = "the step's proof"


def prove(theorem: Theorem, seconds: float) -> Answer:
    deadline = time.monotonic() + seconds
    try:
        toolchain = locate.toolchain(seconds)
        statement = Statement(theorem, mathlib=bool(toolchain.libraries))
        attempts = list(_attempts(statement, theorem.proof))
    except locate.Unavailable as error:
        return Answer(ENGINE, Open(), note=str(error))
    except Unstatable as error:
        return Answer(ENGINE, Open(), note=f"the claim cannot be stated in Lean: {error}")
    except StatementError as error:
        return Answer(ENGINE, Open(), note=error.describe(theorem.proof))
    source, failures = statement.source(attempts[0][1]), dict[str, str]()
    try:
        with process.borrowed(toolchain, deadline) as lean:
            for name, tactic in attempts:
                # The driver has done the import already.
                reply = lean.check(statement.source(tactic).removeprefix("import Mathlib"), deadline)
                if not (objection := _objection(reply)):
                    proof = LeanProof(tuple(sorted(reply["axioms"])), name)
                    stood_in = _GIVEN in failures and name != _GIVEN
                    note = f"{_GIVEN} failed ({failures[_GIVEN]}), but {name} proved the claim" if stood_in else ""
                    return Answer(ENGINE, proof, note=note, input=statement.source(tactic))
                failures.setdefault(name, objection)
    except WorkerFailed as error:
        note = f"Lean gave no answer: {error}"
        if error.crashed and statement.mathlib:
            note += ". PROOFWEAVE_LEAN_PROJECT must name a Lake project in which Mathlib is built."
        elif error.crashed:
            note += f". It is tested with Lean {locate.TESTED}."
        return Answer(ENGINE, Open(failed=error.crashed), note=note, input=source)
    return Answer(ENGINE, Open(), note=_advice(statement, failures), input=source)


def _attempts(statement: Statement, proof: str) -> Iterator[tuple[str, str]]:
    strategies = Strategies(statement)
    if proof.strip():
        finish = strategies.finish()
        tactic = f"{regenerate(proof, statement.names, mathlib=statement.mathlib, finish=finish)}; all_goals {finish}"
        yield _GIVEN, tactic
        if isinstance(statement.claim, And):
            yield _GIVEN, on_each_part(tactic)
    yield from strategies


def _objection(reply: dict[str, Any]) -> str:
    """Why this is no proof, if it is none. A failed proof still declares its theorem, on the axiom `sorryAx`."""
    if reply["errors"]:
        return str(reply["errors"][0]).strip().partition("\n")[0][:160] or "an error"
    others = sorted(set(reply["axioms"]) - LEAN_AXIOMS)
    return f"it rests on the axiom {others[0]}" if others else ""


def _advice(statement: Statement, failures: dict[str, str]) -> str:
    note = f"Lean found no proof; it tried {', '.join(failures)}."
    if _GIVEN in failures:
        note += f" Of {_GIVEN} it said: {failures[_GIVEN]}."
    if statement.left_out:
        note += f" Facts left out as too large to state: {statement.left_out}."
    note += " The claim may be false, or may need smaller steps"
    return note + ("." if statement.mathlib else " or Mathlib (set PROOFWEAVE_LEAN_PROJECT).")
