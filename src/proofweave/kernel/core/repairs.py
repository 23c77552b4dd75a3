"""Every least way to end the conflicts among premises, by Reiter's hitting-set tree. No order of premises matters."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from proofweave.kernel.core.facts import is_plain
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.run import Premises, Runner
from proofweave.kernel.core.statements import Premise
from proofweave.kernel.core.terms import MODAL, OBJ, Eq, is_modal, subterms

_MAX_NODES = 20_000
_MAX_FOUND = 500


class Dilemma(NamedTuple):
    """Optional premises that cannot all be kept.

    Each of the `losers` is in some least conflict, and comes with a conflict that it is in. Each of the `options` is a
    largest set of losers that could be kept.
    """

    losers: dict[Premise, Premises]
    options: list[list[Premise]]


def dilemmas(runner: Runner, firm: Premises, optional: Premises) -> Iterator[Dilemma]:
    """One for each independent part of the premises that holds a conflict. The `firm` ones must be consistent."""
    everything, spare = runner.merged(firm, optional), set(optional)
    if runner.conflict(everything) is None:
        return
    for part in _independent_parts(everything):
        if not spare.isdisjoint(part) and runner.conflict(part) is not None:
            yield _dilemma(runner, part, spare)


def _dilemma(runner: Runner, premises: Premises, spare: set[Premise]) -> Dilemma:
    conflicts: list[Premises] = []
    repairs: list[frozenset[Premise]] = []
    queue, seen = [frozenset[Premise]()], set[frozenset[Premise]]()
    for removed in queue:
        if len(queue) > _MAX_NODES or len(conflicts) + len(repairs) > _MAX_FOUND:
            raise Undecided("there are too many ways to settle the conflicts among the premises that may give way")
        if any(repair <= removed for repair in repairs):
            continue
        conflict = next((known for known in conflicts if removed.isdisjoint(known) and _is_lasting(known)), None)
        if conflict is None:
            rest = [premise for premise in premises if premise not in removed]
            if (conflict := runner.conflict(rest)) is None:
                repairs.append(removed)
                continue
            conflicts.append(conflict := rest if spare.isdisjoint(conflict) else conflict)
        wider = [removed | {premise} for premise in conflict if premise in spare]
        queue += [node for node in wider if node not in seen]
        seen.update(wider)
    losing = frozenset[Premise]().union(*repairs)
    losers = {one: min((c for c in conflicts if one in c), key=len) for one in premises if one in losing}
    return Dilemma(losers, [[premise for premise in losers if premise not in repair] for repair in repairs])


def _is_lasting(conflict: Premises) -> bool:
    """Whether it is a conflict among any further premises too. One that involves a `not` may be ended by a fact."""
    return not any(rule.negative for premise in conflict for rule in premise.sentence.rules)


def _independent_parts(premises: Premises) -> list[list[Premise]]:
    """Groups of premises that share no atom and no numeric symbol.

    An equation of individuals ties all together, and all that are modal are tied to each other.
    """
    sentences = [premise.sentence for premise in premises]
    terms = [term for one in sentences for term in (one.formula, *(x for rule in one.rules for x in rule.tests))]
    if any(isinstance(part, Eq) for part in subterms(*terms)):
        return [list(premises)]
    general = {part.symbol for sentence in sentences for part in sentence.parts if part.free or not is_plain(part)}
    links: dict[Premise, list[Hashable]] = {}
    holders: dict[Hashable, list[Premise]] = {}
    for premise in premises:
        parts = (part for part in premise.sentence.parts if part.sort != OBJ)
        links[premise] = [part.symbol if part.symbol in general else part for part in parts]
        links[premise] += [MODAL] if is_modal(premise.sentence.formula) else []
        for link in links[premise]:
            holders.setdefault(link, []).append(premise)
    leaders: dict[Premise, Premise] = {}
    for leader in premises:
        queue = [leader]
        for premise in queue:
            if premise not in leaders:
                leaders[premise] = leader
                queue += [other for link in links[premise] for other in holders.pop(link, ())]
    groups: dict[Premise, list[Premise]] = {}
    for premise in premises:
        groups.setdefault(leaders[premise], []).append(premise)
    return list(groups.values())
