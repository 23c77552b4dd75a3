"""Inputs on which the rules contradict each other. A case with such inputs gets no answer at all.

The question is whether there are inputs for which no values of the outcomes will do. It is asked one outcome at a time,
by counterexample-guided refinement: guess inputs on which some trial values fail, and if the rules can hold there after
all, make the values that worked another trial.
"""

from collections.abc import Iterator, Sequence

from proofweave.authoring.findings import Finding, asking, listed
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Rule, put
from proofweave.authoring.situations import example
from proofweave.authoring.theory import Instance, Theory, formulas
from proofweave.kernel.certificates.model import Model
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    NUMERIC,
    TRUE,
    App,
    AtMost,
    Eq,
    Term,
    applications,
    conjuncts,
    leaves,
    subterms,
)

MAX_TRIALS = 24
_CAP = (
    "{} states a limit as a fact, so a case that breaks it is inconsistent, and is not told no. Say what follows from "
    "the limit, as in `allowed <-> amount <= 100`. If no case can break it, move it to `invariants`."
)


def contradiction(theory: Theory, prover: Prover) -> Finding | None:
    """Rules that cannot hold together whatever the inputs are."""
    groups, seen = [theory.with_limits(theory.limits)], set[Instance]()
    for outcome, own in theory.rules_for.items():
        if not seen.issuperset(own):
            seen.update(group := theory.connected([outcome]))
            groups.append(theory.with_limits(group))
    for group in filter(None, groups):
        if core := prover.core(formulas(group), theory.background(formulas(group))):
            ids = _ids([group[n] for n in core], theory)
            what = "can never hold" if len(ids) == 1 else "cannot hold together"
            return Finding("conflict", ids, f"{listed(ids)} {what}, whatever the inputs, so no case gets an answer.")
    return None


def caps(theory: Theory, prover: Prover, left_open: list[str]) -> Iterator[Finding]:
    """Rules that speak of inputs alone, and rule out some amounts."""
    for instance in (one for one in theory.limits if one.typical and _is_limit(one, theory)):
        with asking(f"Whether {instance.rule.id} is a limit stated as a fact", left_open):
            limits = [one for one in theory.with_limits([instance]) if not _is_limit(one, theory)]
            if found := example([*formulas(limits), build.negate(instance.formula)], theory, prover):
                inputs = tuple(found.situation([instance.formula]).texts)
                yield Finding("cap", (instance.rule.id,), _CAP.format(instance.rule.id), inputs)


def _is_limit(instance: Instance, theory: Theory) -> bool:
    """Whether it concludes a bound on an input. That an amount is not negative is no such limit."""
    rule, clause = instance.rule, instance.clause
    if rule.place != "premises" or not rule.is_strict or rule.kind not in ("formula", "rule"):
        return False
    if theory.policy.inputs is None and any(part.sort == BOOL for part in applications(instance.formula)):
        return False  # `safe -> dose <= 5` is no cap, and only `inputs` can tell `safe` from `child`
    is_denial = clause.conclusion == FALSE
    said = build.negate(clause.condition) if is_denial else clause.conclusion
    if any(part.symbol in clause.concludes for part in applications(said)):
        return False
    return any(
        isinstance(bound, AtMost)
        and not (bound.args[not holds] == build.ZERO and isinstance(bound.args[holds], App))
        and any(part.sort in NUMERIC and not theory.is_outcome(part) for part in applications(bound))
        for bound, holds in leaves(said)
    )


def conflicts(theory: Theory, prover: Prover, left_open: list[str]) -> Iterator[Finding]:
    dropped: set[Rule] = set()
    for outcome in theory.order:
        with asking(f"Whether the rules for `{outcome.name}` conflict", left_open):
            while found := _conflict(outcome, theory, prover, dropped):
                core, inputs = found
                ids, limit = _ids(core, theory), next((one.rule for one in core if _is_limit(one, theory)), None)
                dropped.add(limit or max((one.rule for one in core), key=theory.rules.index))
                if limit:
                    yield Finding("cap", (limit.id,), _CAP.format(limit.id), inputs)
                else:
                    what = "cannot hold" if len(ids) == 1 else "cannot hold together"
                    yield Finding("conflict", ids, f"{listed(ids)} {what} on some inputs, which get no answer.", inputs)


def _conflict(
    outcome: App, theory: Theory, prover: Prover, dropped: set[Rule]
) -> tuple[list[Instance], tuple[str, ...]] | None:
    own = [one for one in theory.rules_for[outcome] if one.rule.is_strict and one.rule not in dropped]
    trials: list[Term] = [TRUE, FALSE] if outcome.sort == BOOL else [_first_value(outcome, own)]
    failing = [build.negate(put(build.conjoin(formulas(own)), {outcome: trial})) for trial in trials]
    if prover.refutes([*failing, *theory.background(failing)]):
        return None
    near = theory.connected([outcome])
    earlier = [one for one in near if theory.order[theory.target(one) or outcome] < theory.order[outcome]]
    rules = theory.with_limits([*earlier, *own], without=dropped)
    before = [one.formula for one in rules if one not in own]
    for _ in range(MAX_TRIALS):
        if not (guess := example([*before, *failing], theory, prover)):
            return None
        situation = guess.situation(formulas(rules))
        given = [*formulas(rules), *(fact.formula for fact in situation.facts)]
        if model := prover.model([*given, *theory.background(given)]):
            failing.append(build.negate(put(build.conjoin(formulas(rules)), _values(model, rules, theory))))
            continue
        if not situation.exact:
            raise Undecided("they use a term that cannot be written out")
        core = prover.core(given, theory.background(given)) or []
        facts = [situation.facts[n - len(rules)] for n in core if n >= len(rules)]
        shown = guess.situation([fact.formula for fact in facts]).texts if facts else []
        return [rules[n] for n in core if n < len(rules)], tuple(shown)
    raise Undecided(f"none was found in {MAX_TRIALS} trials")


def _sides(outcome: App, formula: Term) -> Iterator[Term]:
    """The terms with which the outcome is compared."""
    for part in subterms(formula):
        if isinstance(part, AtMost | Eq) and outcome in part.args:
            other = part.args[part.args[0] == outcome]
            if not other.free and outcome not in subterms(other):
                yield other


def _first_value(outcome: App, rules: Sequence[Instance]) -> Term:
    """The value that the first rule to apply gives the outcome."""
    cases = [
        (one.clause.condition, side)
        for one in rules
        for side in dict.fromkeys(side for part in conjuncts(one.clause.conclusion) for side in _sides(outcome, part))
        if outcome not in subterms(one.clause.condition)
    ]

    def among(some: Sequence[tuple[Term, Term]]) -> Term:
        if len(some) == 1:
            return some[0][1]
        first, rest = some[: len(some) // 2], some[len(some) // 2 :]
        return build.choose(build.disjoin(condition for condition, _ in first), among(first), among(rest))

    return among(cases) if cases else outcome


def _values(model: Model, rules: Sequence[Instance], theory: Theory) -> dict[Term, Term]:
    """Each outcome's value in a model. It is a term where a rule gives one, so that it fits other inputs too."""
    values: dict[Term, Term] = {}
    whole = build.conjoin(formulas(rules))
    for outcome in sorted({x for one in rules for x in theory.outcomes(one)}, key=theory.order.__getitem__):
        value = model.value(outcome, {})
        if outcome.sort == BOOL:
            values[outcome] = build.truth(value)
            continue
        sides = (put(side, values) for side in _sides(outcome, whole) if model.value(side, {}) == value)
        known = (side for side in sides if not any(map(theory.is_outcome, applications(side))))
        values[outcome] = next(known, build.num(value) if outcome.sort in NUMERIC else outcome)
    return values


def _ids(instances: Sequence[Instance], theory: Theory) -> tuple[str, ...]:
    rules = {one.rule for one in instances}
    return tuple(rule.id for rule in theory.rules if rule in rules)
