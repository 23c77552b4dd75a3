import time
from contextlib import closing

from kernel.building import X, Y
from logics.comparing import checked

from proofweave.engines import prefetch
from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.obligations import Satisfiable
from proofweave.kernel.core.build import (
    ZERO,
    add,
    equal,
    less,
    num,
    power,
    times,
)
from proofweave.kernel.core.oracle import Oracle

# Each needs z3. The second can hold, so the rehearsal's hope for it must not become its answer.
QUESTIONS = [
    less(add((times(X, X), times(Y, Y))), times(num(2), times(X, Y))),
    equal(times(X, X), num(2)),
    less(power(Y, num(4)), ZERO),
]


def findings(answerer):
    oracle = Oracle(answerer, lambda: False)
    return [oracle.satisfiable([formula]).possible for formula in QUESTIONS]


def test_a_rehearsal_starts_later_questions_once_and_changes_no_answer(monkeypatch):
    asked, rehearsed, at_length = [], [], Engines.at_length
    monkeypatch.setitem(prefetch._PATIENCE, Satisfiable, 0)
    monkeypatch.setattr(Engines, "at_length", lambda self, asking: asked.append(asking) or at_length(self, asking))
    engines = Engines(time.monotonic() + 60)
    with closing(prefetch.Prefetch(engines, lambda hoping: rehearsed.append(findings(hoping)))) as answerer:
        assert findings(answerer) == [False, True, False]
    assert rehearsed == [[False, False, False]]
    assert len(asked) == len(set(asked)) == 3
    assert engines.expired()


def test_a_rehearsal_leaves_no_trace_in_the_record(monkeypatch):
    steps = ["forall a: real, b: real. 2*a*b <= a^2 + b^2", "forall x: real. x^2 != 2", "forall y: real. y^4 >= 0"]
    plain = checked({"steps": steps}, timeout=60)
    monkeypatch.setitem(prefetch._PATIENCE, Satisfiable, 0)
    record = checked({"steps": steps}, timeout=60)
    assert [step["status"] for step in record["steps"]] == ["verified", "contradicted", "verified"]
    assert record["steps"] == plain["steps"]
