"""Which premises may be used, and which may be used together."""

from dataclasses import replace
from itertools import permutations, product

from reference.cases import all_premises
from reference.programs import answer_sets, subsets
from reference.statements import Abducible, Atom, Chance, Closed, Default, Rule, find
from reference.view import View
from reference.worlds import Silent

MAX_DEFEASIBLE = 6


def in_period(label, day):
    return (label.valid_from or day) <= day <= (label.valid_until or day)


def passes_limits(premise, case):
    policy, label = case.policy, premise.label
    sources = {premise.source, label.source} - {None}
    return all(
        [
            label.modality in (None, "asserted"),
            policy.as_of is None or in_period(label, policy.as_of),
            policy.context is None or label.context in (None, policy.context),
            label.confidence is None or label.confidence >= (policy.min_confidence or 0),
            not policy.sources or sources <= set(policy.sources),
            not policy.sources or sources or premise in policy.premises,
        ]
    )


def overrides_operator(premise, case):
    """Whether a case's premise restates one of the operator's, closes its symbol, or gives that another way to hold."""
    if not case.operator or premise in case.policy.premises:
        return False
    stated = tuple(one.formula for one in case.policy.premises)
    reserved = {part.symbol for part in find(Atom | Closed, stated)}
    computed = {atom.symbol for one in find(Chance | Rule, stated) for atom in find(Atom, concluded(one))}
    match premise.formula:
        case Closed(symbol) | Abducible(Atom(symbol)) if symbol in reserved:
            return True
        case Chance(_, heads) if any(head.symbol in computed for head in heads):
            return True
        case Rule(Atom(symbol), body) if symbol in priced(stated):
            own = [one.formula for one in all_premises(case) if one not in case.policy.premises]
            return any(atom.symbol in guessed(own) for atom in find(Atom, body)) or premise.formula in stated
    return premise.formula in stated


def priced(statements):
    """The symbols that have a chance or a cost."""
    return {atom.symbol for one in find(Abducible | Chance, tuple(statements)) for atom in find(Atom, concluded(one))}


def guessed(statements):
    found = priced(statements)
    for _ in statements:
        asking = [one for one in find(Rule, tuple(statements)) if {x.symbol for x in find(Atom, one.body)} & found]
        found |= {one.head.symbol for one in asking if one.head}
    return found


def concluded(statement):
    match statement:
        case Chance(_, heads):
            return heads
        case Rule(head):
            return head or ()
        case Abducible(atom):
            return atom
    return ()


def admissible(case):
    """The premises that the policy admits, the assumptions among them included."""
    return [p for p in all_premises(case) if passes_limits(p, case) and not overrides_operator(p, case)]


def in_force(case):
    return [premise for premise in admissible(case) if not premise.assumed]


def trusted(case):
    """Each set of ids that may outrank the rest: an operator's premises do, and those of an inline policy might."""
    ids = {premise.id for premise in case.policy.premises}
    return [ids] if case.operator or not ids else [ids, set()]


def unscoped(premise):
    return replace(premise, label=replace(premise.label, context=None, valid_from=None, valid_until=None))


def compatible_sets(premises):
    """The largest sets of premises that share a context and a day."""
    labels = [premise.label for premise in premises]
    contexts = sorted({label.context for label in labels} - {None}) or [None]
    days = sorted({day for label in labels for day in (label.valid_from, label.valid_until) if day}) or [""]
    found = [
        [premise for premise in premises if premise.label.context in (None, context) and in_period(premise.label, day)]
        for context, day in product(contexts, days)
    ]
    return list(dict.fromkeys(tuple(one) for one in found if not any(set(one) < set(other) for other in found)))


def has_stable_model(view):
    return any(answer_sets(view.rules_in(situation), view.known) for situation in view.situations)


def is_coherent(view):
    """Whether the facts are consistent, and the rules have a stable model or could get one from another logic."""
    return view.known is not None and (bool(view.of(Abducible | Chance | Default)) or has_stable_model(view))


def fit_together(premises):
    """Whether none of the premises need give way. That is left open where only another logic could save the rules."""
    view = View(premises, ())
    if is_coherent(view) and not has_stable_model(view):
        raise Silent
    return is_coherent(view)


def always_kept(weak, fitting, rank):
    """The premises that stay in every order of adding them, lowest rank first, each if it still fits."""
    always = set(weak)
    for order in permutations(weak):
        kept = frozenset()
        for premise in sorted(order, key=rank):
            kept = kept | {premise} if kept | {premise} in fitting else kept
        always &= kept
    return always


def kept_by_level(weak, fitting, rank):
    """The premises that stay if each rank in turn loses all its members that are in a conflict."""
    kept = frozenset()
    for level in sorted(set(map(rank, weak))):
        pool = kept | {premise for premise in weak if rank(premise) == level}
        kept = undisputed([chosen for chosen in fitting if kept <= chosen <= pool]) or kept
    return kept


def undisputed(sets):
    """What the largest of these sets have in common."""
    largest = [one for one in sets if not any(one < other for other in sets)]
    return frozenset.intersection(*largest) if largest else frozenset()


def survivors(premises, trusted):
    """Each set of premises that could be left once the defeasible ones have given way.

    A premise in no conflict stays. The documentation does not say how priorities settle a conflict, nor whether the
    operator's premises come first, so a premise may stay if any of the usual ways, blind to position, keeps it.
    """
    weak = [premise for premise in premises if premise.label.defeasible]
    firm = [premise for premise in premises if not premise.label.defeasible]
    if not weak or fit_together(premises):
        return [premises]
    if len(weak) > MAX_DEFEASIBLE:
        raise Silent
    fitting = {chosen for chosen in subsets(weak) if fit_together([*firm, *chosen])}
    if not fitting:
        return []
    ranks = (lambda p: -(p.label.priority or 0), lambda p: (p.id not in trusted, -(p.label.priority or 0)))
    stay = undisputed(fitting)
    may_stay = set().union(*(way(weak, fitting, rank) for way in (always_kept, kept_by_level) for rank in ranks))
    choices = [stay | chosen for chosen in subsets(may_stay - stay) if stay | chosen in fitting]
    return [[premise for premise in premises if premise in firm or premise in kept] for kept in choices]
