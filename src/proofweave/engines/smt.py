"""Asks z3 what the quick search cannot settle, and turns its answer into a certificate where that is possible."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.classical import attempts
from proofweave.engines.classical.search import Effort, confirm
from proofweave.engines.outside import consult
from proofweave.engines.smtlib import Script
from proofweave.kernel.certificates.model import Interpretation, Rows, Value
from proofweave.kernel.certificates.obligations import Answer, Open, SolversWord, denies
from proofweave.kernel.core import build
from proofweave.kernel.core.terms import REAL, Term, Var

ENGINE = "z3"
_OPERATIONS: dict[str, Callable[..., Term]] = {
    "and": lambda *parts: build.conjoin(parts),
    "+": lambda *parts: build.add(parts),
    "not": build.negate,
    "iff": build.equal,
    "le": build.at_most,
    "ite": build.choose,
    "*": build.times,
    "/": build.divide,
    "floor": build.floor,
}


def decide(formulas: Sequence[Term], budget: Budget) -> Answer:
    answer = ask_z3(formulas, budget)
    if isinstance(answer.certificate, Open):
        return attempts.thorough(formulas, budget) or answer
    if not denies(answer.certificate):
        return answer
    # z3's proofs cannot be replayed, so search again, harder, among the formulas that it needed.
    found = attempts.thorough([formulas[index] for index in answer.uses], budget)
    if found and denies(found.certificate):
        return answer._replace(certificate=found.certificate, uses=tuple(answer.uses[index] for index in found.uses))
    return found if found and len(answer.uses) == len(formulas) else answer


def ask_z3(formulas: Sequence[Term], budget: Budget) -> Answer:
    try:
        script = Script(formulas, budget.fuel(3_000_000, 0.3))
    except GAVE_UP:
        return Answer(ENGINE, Open(), note="the problem is too large to put to z3")
    task = {"script": script.text, "count": len(formulas), "symbols": list(script.symbols.values())}
    return consult(ENGINE, task, script.text, budget, 0.5, partial(_read_reply, formulas, script, budget))


def _read_reply(formulas: Sequence[Term], script: Script, budget: Budget, reply: dict[str, Any]) -> Answer:
    if reply["output"] == "unsat":
        return Answer(ENGINE, SolversWord(satisfiable=False), tuple(reply["uses"]))
    if reply["output"] == "unknown":
        return Answer(ENGINE, Open(), note=f"z3 could not decide it ({reply['note']})")
    if reply["model"] is not None:
        with suppress(*GAVE_UP, TypeError, ValueError):
            model = _read_model(reply["model"], script.symbols)
            return Answer(ENGINE, confirm(formulas, model, Effort(budget.fuel(1_000_000, 0.3), 6, 12)))
    if script.exact:
        return Answer(ENGINE, SolversWord(satisfiable=True))
    return Answer(ENGINE, Open(), note="it needs powers or calendar months that no engine can decide")


def _read_model(model: dict[str, Any], names: dict[str, str]) -> Interpretation:
    rows, otherwise = dict[str, Rows](), dict[str, Term]()
    for symbol, name in names.items():
        if name in model["tables"]:
            table, rest = model["tables"][name]
            rows[symbol] = {tuple(map(_read_value, row[:-1])): _read_value(row[-1]) for row in table}
            otherwise[symbol] = _read_term(rest)
    return Interpretation(model["size"], rows, otherwise)


def _read_value(written: bool | str) -> Value:
    return written if isinstance(written, bool) else Fraction(written)


def _read_term(written: bool | int | str | list[Any]) -> Term:
    """A truth value, the place of an argument, a number as text, or `[operation, *arguments]`."""
    if isinstance(written, bool):
        return build.truth(written)
    if isinstance(written, int):
        return Var(written, REAL)
    if isinstance(written, str):
        return build.num(Fraction(written))
    return _OPERATIONS[written[0]](*map(_read_term, written[1:]))
