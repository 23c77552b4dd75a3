"""Proves that one version of a policy says all that another does. What it cannot prove, it names."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from proofweave.authoring.idle import body_of
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Rule, put
from proofweave.authoring.theory import Theory, apart
from proofweave.cases.model import Label
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.terms import OBJ, REAL, TRUE, App, Eq, Term, applications, signature, subterms

_UNLABELLED = Label()


def unproved(one: Theory, other: Theory, prover: Prover) -> Iterator[Rule]:
    """The premises and invariants of `one` that `other` was not shown to have.

    A classical rule must follow from the other's classical rules, and a rule with `:-` be subsumed by rules for the
    same head, which holds whatever a case adds. Any other statement needs a twin, since there each copy may count.
    """
    written = {(_standing(rule, other), rule.meaning) for rule in other.rules}
    twins = Counter(_fingerprints(other).values())
    fingerprints = _fingerprints(one)
    changed = {rule.meaning for rule in other.rules} - {rule.meaning for rule in one.rules}
    for rule in (rule for rule in one.rules if rule.place != "requires"):
        if rule in fingerprints:
            twins[fingerprints[rule]] -= 1
            is_proved = twins[fingerprints[rule]] >= 0
        elif not (is_proved := (_standing(rule, one), rule.meaning) in written):
            with suppress(Undecided):
                is_proved = (
                    _is_subsumed(rule, one, other, prover)
                    if rule.kind == "rule"
                    else _follows(rule, one, other, changed, prover)
                )
        if not is_proved:
            yield rule


def _standing(rule: Rule, theory: Theory) -> tuple[str, str]:
    """Where a rule stands, and all of its label that can bear on a verdict while it is in force."""
    idle = {"source"} if theory.policy.provenance else {"source", "provenance"}
    label = (rule.premise.label or _UNLABELLED).model_dump_json(exclude=idle, exclude_defaults=True)
    return rule.place, "" if label == "{}" and not rule.premise.assumed else f"{label}{rule.premise.assumed}"


def _fingerprints(theory: Theory) -> dict[Rule, Hashable]:
    """For each rule that needs a twin, what the two must share."""
    beaten = {name for rule in theory.rules for name in rule.premise.beats}
    ranked = [rule for rule in theory.rules if not rule.is_strict or rule.premise.beats or rule.id in beaten]
    shapes = {rule.id: (_standing(rule, theory), rule.premise.cost, _shape(rule)) for rule in ranked}
    copies = Counter(shapes.values())
    written = {one.id: (one.formula, *one.beats) for one in (*theory.policy.premises, *theory.policy.invariants)}

    def named(at: str) -> Hashable:
        """Among copies, only the id tells which one is beaten."""
        return (shapes[at], at if copies[shapes[at]] > 1 and beaten else "") if at in shapes else written.get(at)

    return {rule: (named(rule.id), frozenset(map(named, rule.premise.beats))) for rule in ranked}


def _shape(rule: Rule) -> Hashable:
    """A default or a chance, apart from the names of its variables and the order of its body."""
    if rule.kind not in ("default", "chance", "abducible"):
        return rule.meaning
    (clause,) = rule.clauses
    names: dict[Term, Term] = {one: App(f"#{n}", one.sort) for n, one in enumerate(clause.variables)}
    body = frozenset(zip(clause.roles, (put(term, names) for term in clause.conditions), strict=True))
    heads = tuple(put(head, names) for head in clause.heads)
    return rule.kind, heads, rule.statement.chances, body, put(clause.defined, names)


def _is_subsumed(rule: Rule, one: Theory, other: Theory, prover: Prover) -> bool:
    clause = next(x.clause for x in one.instances if x.rule is rule and x.typical)
    rivals = [
        body_of(x.clause)
        for x in other.instances
        if x.rule.kind == "rule" and x.clause.heads == clause.heads and _standing(x.rule, other) == _standing(rule, one)
    ]
    return prover.refutes([body_of(clause), *map(build.negate, rivals), *one.version.axioms, *other.version.axioms])


def _follows(rule: Rule, one: Theory, other: Theory, changed: set[str], prover: Prover) -> bool:
    if rule.formula is None:
        return False
    place, label = _standing(rule, one)
    standings = {(place, label), (place, ""), ("invariants", "")}
    usable = [x for x in other.rules if x.formula and x.is_strict and _standing(x, other) in standings]
    if any(x.formula == rule.formula for x in usable):
        return True
    tries = [x for x in usable if x.meaning in changed], usable
    for given in dict.fromkeys(_near(rule.formula, some) for some in tries):
        question = [*given, build.negate(rule.formula)]
        with suppress(Undecided):
            if prover.refutes([*question, *_granted(question, one, other)]):
                return True
    return False


def _near(formula: Term, rules: Sequence[Rule]) -> tuple[Term, ...]:
    """The formulas that are tied to this one by their symbols."""
    symbols, found = set(signature(formula).symbols), dict[Term, None]()
    left = [rule.formula for rule in rules if rule.formula]
    while near := [one for one in left if not symbols.isdisjoint(signature(one).symbols)]:
        found |= dict.fromkeys(near)
        symbols.update(symbol for one in near for symbol in signature(one).symbols)
        left = [one for one in left if one not in found]
    return tuple(found)


def _granted(formulas: Sequence[Term], one: Theory, other: Theory) -> list[Term]:
    """What the verifier takes for granted under both versions, and no more: two names may be one individual."""
    found = [*one.version.axioms, *other.version.axioms]
    parts = applications(*formulas, *found)
    texts = one.version.texts & other.version.texts
    all_differ = one.policy.unique_names and other.policy.unique_names
    quoted = [part for part in parts if part.sort == OBJ and not part.args and part.name[0] == '"']
    plain = [part for part in parts if part.sort == OBJ and not part.args and not {"?", "#"} & set(part.name)]
    plain = [part for part in plain if part.name not in (one.policy.inputs or ())]
    found += apart(plain if all_differ else [part for part in quoted if part.name in texts])
    for equation in (part for part in subterms(*formulas) if isinstance(part, Eq) and not part.free):
        for path, name in equation.args, equation.args[::-1]:
            if isinstance(path, App) and path.name[0] == "?" and isinstance(name, App) and name in quoted:
                spelling = build.equal(App(f"#spelling of {path.name}", REAL, path.args), build.num(quoted.index(name)))
                found.append(build.implies(equation, spelling))
    # A length is whole. That it is not negative is left out, since `len(x) >= 0` refuses a call that has no `x`.
    sizes = (part for part in parts if part.name.startswith("?len(") and not part.free)
    return [*found, *(build.equal(size, build.floor(size)) for size in sizes)]


def unmet(one: Theory, other: Theory, prover: Prover) -> Iterator[Rule]:
    """The requirements of `one` that a call was not shown to meet if it meets those of `other`."""
    written = {rule.meaning for rule in other.rules if rule.place == "requires"}
    firm = [x for x in other.rules if x.place != "requires" and x.is_strict and not _standing(x, other)[1]]
    firm = [x for x in firm if all(part.name[0] != "?" for part in applications(x.formula or TRUE))]
    clauses = (clause for rule in (*one.rules, *other.rules) for clause in rule.clauses)
    inferred = {symbol for x in clauses if x.rule.kind not in ("formula", "define") for symbol in x.concludes}
    for rule in (rule for rule in one.rules if rule.place == "requires" and rule.meaning not in written):
        question = [*other.requirements, build.negate(rule.formula or TRUE)]
        question += _near(build.conjoin(question), firm)
        is_classical = inferred.isdisjoint(part.symbol for part in applications(*question))
        with suppress(Undecided):
            if is_classical and prover.refutes([*question, *_granted(question, one, other)]):
                continue
        yield rule
