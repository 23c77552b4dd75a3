"""Rules that never fire, and rules that add nothing to the others."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from proofweave.authoring.findings import Finding, asking, listed
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Clause, Rule
from proofweave.authoring.situations import Example
from proofweave.authoring.theory import Instance, Theory, formulas
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import BOOL, FALSE, TRUE, App, Iff, Term, applications, unsigned


def idle_rules(theory: Theory, prover: Prover, left_open: list[str], faulty: Collection[str]) -> Iterator[Finding]:
    """Nothing is concluded from the `faulty` rules. Of two rules that repeat each other, the later is reported."""
    without = {rule for rule in theory.rules if rule.id in faulty}
    typical: dict[Rule, list[Instance]] = {}
    for instance in (one for one in theory.instances if one.typical and one.rule not in without):
        typical.setdefault(instance.rule, []).append(instance)
    found, seen = [], _Seen(theory, prover, set(without))
    for rule, instances in reversed(typical.items()):
        with asking(f"Whether {rule.id} is needed", left_open):
            if finding := _Idle(rule, instances, seen, without).finding():
                found.append(finding)
                without.add(rule)
    return reversed(found)


def body_of(clause: Clause) -> Term:
    """A rule's body, with `p` and `not p` as atoms that have nothing to do with each other or with other premises.

    If one body implies another so, the rule with the first adds nothing, whatever further rules and facts there are.
    """
    parts = []
    for term, role in zip(clause.conditions, clause.roles, strict=True):
        is_sum = role == "test" and not any(x.sort == BOOL and x.name[0] != "?" for x in applications(term))
        parts.append(term if is_sum else App(f"#{role} {term.key}", BOOL))
    return build.conjoin((*parts, TRUE if clause.defined is TRUE else App(f"#defined {clause.defined.key}", BOOL)))


class _Seen:
    """Models of the rules that were found so far. One that meets a condition saves a question about it."""

    def __init__(self, theory: Theory, prover: Prover, without: Collection[Rule]) -> None:
        self.theory, self.prover, self._without = theory, prover, without
        self._models: dict[frozenset[Instance], list[Example]] = {}

    def can_arise(self, case: Term) -> bool:
        theory = self.theory
        rules = theory.with_limits(_near(case, theory), case, without=self._without)
        models = self._models.setdefault(frozenset(rules), [])
        with suppress(Undecided):
            if any(model.value(case) for model in reversed(models)):
                return True
        given = [*formulas(rules), case]
        if model := self.prover.model([*given, *theory.background(given)]):
            models.append(Example(model, (), theory))
        return model is not None


def _near(case: Term, theory: Theory) -> list[Instance]:
    return theory.connected(filter(theory.is_outcome, applications(case)))


class _Idle:
    def __init__(self, rule: Rule, instances: Sequence[Instance], seen: _Seen, without: Collection[Rule]) -> None:
        self.rule, self.instances, self.seen, self.without = rule, instances, seen, without
        self.theory, self.prover = seen.theory, seen.prover

    def finding(self) -> Finding | None:
        name = self.rule.id
        if unmet := self._unmet():
            why = f"nothing derives `{unmet}`, and it is not among the `inputs`"
            return Finding("never_fires", (name,), f"{name} never applies: {why}.")
        repeated = self._repeated()
        if repeated is None and self.rule.kind == "formula" and all(_trigger(x) is None for x in self.instances):
            return None  # it can be broken, so its condition can hold
        if (ids := self._never([_trigger(one) or one.clause.condition for one in self.instances])) is not None:
            why = f", given {listed(ids)}" if ids else ""
            return Finding("never_fires", (name, *ids), f"{name} never applies: its condition cannot be met{why}.")
        if repeated is not None:
            why = f"it follows from {listed(repeated)}" if repeated else "it is true of any inputs"
            return Finding("redundant", (name, *repeated), f"{name} adds nothing: {why}.")
        if None not in (triggers := [_trigger(one) for one in self.instances]):
            opposites = [build.negate(trigger) for trigger in triggers if trigger]
            if (ids := self._never(opposites)) is not None:
                why = f", given {listed(ids)}" if ids else ""
                return Finding("redundant", (name, *ids), f"The condition of {name} always holds{why}.")
        return None

    def _never(self, cases: Sequence[Term]) -> tuple[str, ...] | None:
        with suppress(Undecided):
            if any(map(self.seen.can_arise, cases)):
                return None
        return self._refuting(cases)

    def _unmet(self) -> str:
        """An atom that a rule with a body needs, and that nothing can supply."""
        theory, clause = self.theory, self.instances[0].clause
        for term, role in zip(clause.conditions, clause.roles, strict=True):
            if role == "atom" and isinstance(term, App) and theory.is_outcome(term):
                classical = (rule.formula for rule in theory.rules if rule.formula)
                if term.symbol not in theory.concluded | {part.symbol for part in applications(*classical)}:
                    return term.name
        return ""

    def _repeated(self) -> tuple[str, ...] | None:
        if self.rule.kind == "formula" and self.rule.is_strict:
            if any(map(self._stands_alone, self.instances)):
                return None
            return self._refuting([build.negate(one.formula) for one in self.instances], like=True)
        ranked = {name for rule in self.theory.rules for name in rule.premise.beats}
        if self.rule.kind not in ("rule", "default") or self.rule.premise.beats or self.rule.id in ranked:
            return None
        clause = self.instances[0].clause
        others = [
            one
            for one in self.theory.instances
            if one.clause.heads == clause.heads
            and (one.rule.kind, one.rule.premise.label) == (self.rule.kind, self.rule.premise.label)
            and not (one.rule is self.rule or one.rule in self.without or one.rule.id in ranked)
        ]
        core = self.prover.core([build.negate(body_of(one.clause)) for one in others], [body_of(clause)])
        return tuple(dict.fromkeys(others[n].rule.id for n in core)) if core else None

    def _stands_alone(self, instance: Instance) -> bool:
        """Whether it is the only rule for an outcome, and fixes that outcome both ways."""
        outcome = self.theory.target(instance)
        return outcome is not None and _trigger(instance) is not None and self.theory.rules_for[outcome] == [instance]

    def _refuting(self, cases: Sequence[Term], *, like: bool = False) -> tuple[str, ...] | None:
        """The other rules by which none of the cases can arise, or None if one can.

        With `like`, only classical rules count that are in force whenever this one is.
        """
        theory, ids = self.theory, dict[str, None]()
        for case in (case for case in cases if case != FALSE):
            others = theory.with_limits(_near(case, theory), case, without={*self.without, self.rule})
            others = [one for one in others if not like or (one.rule.kind != "rule" and _outlasts(one.rule, self.rule))]
            core = self.prover.core(formulas(others), [case, *theory.background([case, *formulas(others)])])
            if core is None:
                return None
            ids |= dict.fromkeys(others[n].rule.id for n in core)
        return tuple(ids)


def _trigger(instance: Instance) -> Term | None:
    """`a and b`, for `ok <-> a and b`, or for such a definition."""
    match instance.clause.conclusion:
        case Iff(left, right) if instance.clause.condition == TRUE:
            for one, other in (left, right), (right, left):
                if isinstance(atom := unsigned(one), App) and atom.symbol in instance.clause.concludes:
                    return other
    return None


def _outlasts(rule: Rule, other: Rule) -> bool:
    scopes = [
        (label.context, label.valid_from, label.valid_until) if label else (None, None, None)
        for label in (rule.premise.label, other.premise.label)
    ]
    return all(own in (None, others) for own, others in zip(*scopes, strict=True))


def idle_requirements(theory: Theory, prover: Prover, left_open: list[str]) -> Iterator[Finding]:
    """Requirements of an action that cannot be met together, or else those that the others imply."""
    action, required = theory.read.action, [rule for rule in theory.rules if rule.place == "requires"]
    rules = formulas(theory.with_limits(_near(build.conjoin(theory.requirements), theory), *theory.requirements))
    context = [*rules, *theory.background([*rules, *theory.requirements])]
    with asking(f"Whether the requirements of {action} can be met", left_open):
        if core := prover.core(theory.requirements, context):
            ids = tuple(required[n].id for n in core)
            what = "cannot be met" if len(ids) == 1 else "cannot be met together"
            yield Finding("impossible", ids, f"No call of {action} is ever allowed: {listed(ids)} {what}.")
            return
    for rule in reversed(list(required)):
        others = [one for one in required if one is not rule]
        with asking(f"Whether {rule.id} of {action} is needed", left_open):
            core = prover.core([one.formula or TRUE for one in others], [build.negate(rule.formula or TRUE), *context])
            if core is not None:
                required.remove(rule)
                ids = tuple(others[n].id for n in core)
                why = f"it follows from {listed(ids)}" if ids else "every call meets it"
                yield Finding("redundant", (rule.id, *ids), f"{rule.id} of {action} adds nothing: {why}.")
