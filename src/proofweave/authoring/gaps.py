"""Inputs for which the rules leave an outcome undecided, although a case gives all that it can."""

from collections.abc import Iterator, Sequence
from itertools import product

from proofweave.authoring.findings import Finding, asking, listed
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import put
from proofweave.authoring.situations import Example, example
from proofweave.authoring.theory import Instance, Theory, formulas
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import BOOL, App, Term, leaves

_UNSETTLED = ("invalid_inference", "unsupported_premise", "undecided")


def gaps(theory: Theory, prover: Prover, left_open: list[str]) -> Iterator[Finding]:
    """What rules with `:-` do not derive is meant to be left so, and likewise for defaults and chances."""
    clauses = [clause for rule in theory.rules for clause in rule.clauses]
    done = {
        symbol
        for clause in clauses
        if clause.rule.kind not in ("formula", "define") or not clause.rule.is_strict
        for symbol in clause.concludes
    }
    for outcome in theory.order:
        with asking(f"Whether `{outcome.name}` is always decided", left_open):
            if found := _tie(outcome, theory, prover) or (outcome.symbol not in done and _gap(outcome, theory, prover)):
                done.add(outcome.symbol)
                yield found


def _gap(outcome: App, theory: Theory, prover: Prover) -> Finding | None:
    own = [one for one in theory.rules_for[outcome] if one.rule.is_strict]
    if not prover.refutes(_twice(own, [outcome], outcome, theory)):
        rules = theory.with_limits(near := theory.connected([outcome]))
        if not any(one.rule.kind in ("formula", "define") and outcome in one.parts for one in near):
            return None
        # With the earlier outcomes fixed, a gap is reported where it starts, and not at all that follows from it.
        later = [x for one in rules for x in theory.outcomes(one) if theory.order[x] >= theory.order[outcome]]
        if found := example(_twice(rules, later, outcome, theory), theory, prover, theory.support(rules)):
            about = formulas(theory.with_limits(theory.upstream([outcome]) if own else near))
            return _confirmed(
                outcome, found, about, own or [one for one in near if outcome in one.parts], theory, prover
            )
    return None


def _twice(rules: Sequence[Instance], varied: Sequence[App], outcome: App, theory: Theory) -> list[Term]:
    """That the rules hold for two values of the outcome."""
    twins: dict[Term, Term] = {one: App(f"#twin of {one.name}", one.sort, one.args) for one in (outcome, *varied)}
    both = list(dict.fromkeys((*formulas(rules), *(put(one.formula, twins) for one in rules))))
    both.append(build.negate(build.equal(outcome, twins[outcome])))
    return [*both, *theory.background(both)]


def _confirmed(
    outcome: App, found: Example, about: Sequence[Term], rules: Sequence[Instance], theory: Theory, prover: Prover
) -> Finding:
    situation, name = found.situation(about), found.show(outcome)
    record = prover.record(situation.case(found.claim(outcome), theory.policy), theory.policy_for(outcome))
    if not situation.exact or (record["failure"] or {}).get("kind") not in _UNSETTLED:
        raise Undecided("a gap was suspected, and the verifier did not confirm it")
    ids = tuple(dict.fromkeys(one.rule.id for one in rules))
    signs = {sign for one in theory.connected([outcome]) for atom, sign in leaves(one.formula) if atom == outcome}
    is_set = any(outcome in one.parts and outcome.symbol in one.clause.concludes for one in rules)
    if outcome.sort == BOOL and len(signs) == 1 and (is_set or theory.rules_for[outcome]):
        never, advice = ("no", "If nothing else leads to it") if True in signs else ("yes", "If nothing else is needed")
        message = f"The rules can never say {never} to `{name}`. {advice}, write `<->` for `->`."
    elif not (is_set or theory.rules_for[outcome]):
        return Finding("undecided", ids, f"No rule gives `{name}` a value, and it is not among the `inputs`.")
    else:
        message = f"`{name}` is left open on some inputs."
    return Finding("undecided", ids, message, tuple(situation.texts))


def _tie(outcome: App, theory: Theory, prover: Prover) -> Finding | None:
    """Opposed defaults that can both apply, with nothing to choose between them."""
    defaults = [one for one in theory.rules_for[outcome] if one.rule.kind == "default"]
    sides = ([one for one in defaults if one.clause.conclusion == head] for head in (outcome, build.negate(outcome)))
    for pair in product(*sides):
        above = theory.upstream([outcome])
        conditions = [one.clause.condition for one in pair]
        quiet = [build.negate(one.clause.condition) for one in defaults if one not in pair]
        given = [*conditions, *formulas(theory.with_limits(above)), *theory.support(x for x in above if x not in pair)]
        if found := example([*given, *quiet], theory, prover) or example(given, theory, prover):
            situation = found.situation([*conditions, *formulas(above)])
            record = prover.record(situation.case(found.claim(outcome), theory.policy), theory.policy_for(outcome))
            if (record["failure"] or {}).get("kind") == "tie":
                ids = tuple(one.rule.id for one in pair)
                message = f"{listed(ids)} tie on `{found.show(outcome)}`. Give one a `priority`, or say which `beats`."
                return Finding("undecided", ids, message, tuple(situation.texts))
    return None
