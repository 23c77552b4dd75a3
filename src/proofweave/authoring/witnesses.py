"""Searches for a case on which two versions of a policy give different verdicts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Rule
from proofweave.authoring.situations import Example, Situation, example
from proofweave.authoring.theory import Instance, Theory, formulas, relaxed
from proofweave.cases.model import Case, Policy
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import BOOL, OBJ, TRUE, App, Term, applications, unsigned

_MOST_INSTANCES = 40
_MANY_RULES = 100
_STATUSES = {  # by whether the claim can hold, and whether it can fail
    (True, False): "supported",
    (False, True): "contradicted",
    (True, True): "unsupported",
    (False, False): "uncertain",
}


class Witness(NamedTuple):
    """A case, and its status under the old and the new version."""

    inputs: tuple[str, ...]
    case: Case
    old: str
    new: str


class Search:
    def __init__(self, old: Policy, new: Policy, prover: Prover) -> None:
        self._policies, self._prover = (relaxed(old), relaxed(new)), prover

    def confirmed(self, situation: Situation, goal: str | None) -> Witness | None:
        """None unless the statuses differ, and neither is for want of time or because the case cannot be read."""
        case = situation.case(goal, self._policies[0])
        with suppress(Undecided):
            records = [self._prover.record(case, policy) for policy in self._policies]
            old, new = (record["status"] for record in records)
            kinds = {(record["failure"] or {}).get("kind") for record in records}
            if case.call and "supported" not in (old, new):
                return None
            if old != new and kinds.isdisjoint(("undecided", "formalization")):
                return Witness(tuple(situation.texts), case, old, new)
        return None

    def for_rule(self, rule: Rule, one: Theory, other: Theory) -> Witness | None:
        """`rule` is of `one`, and `other` may lack it."""
        instances = [x for x in one.instances if x.rule is rule and x.typical]
        if len(instances) > 1:
            instances = [x for x in instances if x.formula not in set(formulas(other.instances))] or instances
        for instance in instances[:_MOST_INSTANCES]:
            for found, about in self._examples(instance, one, other):
                with suppress(Undecided):
                    if witness := self._by_grounding(instance, found, about, one, other):
                        return witness
                with suppress(Undecided):
                    for goal in self._goals(instance, found, one, about):
                        if witness := self.confirmed(found.situation(about), goal):
                            return self._shortened(witness, found.situation(instance.clause.terms))
        return next(filter(None, (self.confirmed(Situation(), goal) for goal in _bare_goals(rule, one))), None)

    def _by_grounding(
        self, instance: Instance, found: Example, about: Sequence[Term], one: Theory, other: Theory
    ) -> Witness | None:
        """Among hundreds of quantified rules the verifier is slow, so the statuses are proved from their instances."""
        rules, outcome = [*one.rules, *other.rules], one.target(instance)
        is_classical = all(rule.formula and rule.is_strict for rule in rules) and not one.read.unknowns.places
        if len(rules) < 2 * _MANY_RULES or not is_classical or outcome is None or outcome.sort == OBJ:
            return None
        claim = outcome if outcome.sort == BOOL else build.equal(outcome, build.num(found.value(outcome)))
        pair = sorted((one, other), key=lambda theory: theory.version is not one.read.versions[0])
        statuses = None
        for situation in found.situation(about), found.situation(instance.clause.terms):
            facts = [fact.formula for fact in situation.facts]
            old, new = (self._status(claim, facts, theory) for theory in pair)
            if old == new or statuses not in (None, (old, new)):
                break
            statuses, case = (old, new), situation.case(found.claim(outcome), one.policy)
            witness = Witness(tuple(situation.texts), case, old, new)
        return witness if statuses else None

    def _status(self, claim: Term, facts: Sequence[Term], theory: Theory) -> str:
        given, possible = [*formulas(theory.instances), *facts, *theory.version.axioms], []
        for side in claim, build.negate(claim):
            model = self._prover.model([*given, side])
            if model and not all(Example(model, (), theory).value(rule.formula or TRUE) for rule in theory.rules):
                raise Undecided("a model of the instances is none of the rules")
            possible.append(model is not None)
        return _STATUSES[possible[0], possible[1]]

    def _shortened(self, witness: Witness, fewer: Situation) -> Witness:
        """The same verdicts on only the inputs that the rule itself names, if those are enough."""
        short = self.confirmed(fewer, witness.case.goal) if len(fewer.texts) < len(witness.inputs) else None
        return short if short and (short.old, short.new) == (witness.old, witness.new) else witness

    def _examples(self, instance: Instance, one: Theory, other: Theory) -> Iterator[tuple[Example, list[Term]]]:
        clause, outcomes = instance.clause, one.outcomes(instance)
        ours, theirs = one.upstream(outcomes), other.upstream(outcomes)
        about = [*clause.terms, *formulas(ours), *formulas(theirs)]
        if clause.rule.kind in ("formula", "define"):
            given = other.with_limits(theirs, instance.formula)
            wishes = [[build.negate(instance.formula)]]
            liked = [*other.support(theirs), *formulas(x for x in one.with_limits([], *about) if x is not instance)]
        else:
            target = one.target(instance)
            earlier = [x for x in ours if one.target(x) != target]
            given = one.with_limits(earlier, clause.condition)
            same = [x.clause.condition for x in theirs if x.clause.heads == clause.heads]
            rivals = [x.clause.condition for x in ours if one.target(x) == target and x is not instance]
            wishes = [[clause.condition, *more] for more in (map(build.negate, same), *([x] for x in rivals), ())]
            liked = one.support(earlier)
        for wish in wishes:
            found = None
            with suppress(Undecided):
                found = example([*formulas(given), *wish], one, self._prover, liked, about)
            if found:
                yield found, [*about, *formulas(given)]

    def _goals(self, instance: Instance, found: Example, one: Theory, about: Sequence[Term]) -> Iterator[str]:
        if instance.rule.kind == "chance":
            for head in instance.clause.heads:
                asked = f"prob({found.show(head)})"
                yield f"{asked} = 0"
                for policy in self._policies:
                    record = self._prover.record(found.situation(about).case(f"{asked} = 0", policy), policy)
                    if value := (record["failure"] or {}).get("expected"):
                        yield f"{asked} = {value}"
        for outcome in sorted(one.outcomes(instance), key=one.order.__getitem__, reverse=True)[:3]:
            yield found.claim(outcome)
            if outcome.sort == BOOL:
                yield f"not {found.claim(outcome)}"
        yield from found.situation(instance.clause.terms).texts[:1]

    def for_requirement(self, rule: Rule, one: Theory, other: Theory) -> Witness | None:
        """A call that `other` allows, and that `rule`, of `one`, does not."""
        wish = [*other.requirements, build.negate(rule.formula or TRUE)]
        rules = other.with_limits(other.upstream(filter(other.is_outcome, applications(*wish))), *wish)
        with suppress(Undecided):
            found = example([*wish, *formulas(rules), *other.version.axioms], one, self._prover)
            return self.confirmed(found.situation(), None) if found else None
        return None


def _bare_goals(rule: Rule, theory: Theory) -> Iterator[str]:
    """Claims that a rule may settle with no inputs."""
    statement = rule.statement
    if rule.kind in ("formula", "distinct"):
        yield statement.text
    elif rule.kind == "attack":
        yield from (f"accepted({node.text})" for node in statement.head if not node.args)
    elif rule.kind in ("closed", "int", "nat"):
        parts = {unsigned(part): None for one in theory.instances for part in one.parts}
        for part in (x for x in parts if isinstance(x, App) and x.name in [node.text for node in statement.head]):
            shown = f"{part.name}({', '.join(['someone'] * len(part.args))})" if part.args else part.name
            yield from [f"not {shown}"] if part.sort == BOOL else [f"{shown} != 0.5", f"{shown} != -1"]
