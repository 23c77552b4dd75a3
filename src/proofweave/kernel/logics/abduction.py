"""Abduction: a claim is verified when it holds under every best explanation of what was observed.

Why it is sound. Each observation must be derived in a copy of the rules that lacks that observation and whatever rests
on it. The kernel checks both explanations as stable models, and confirms that none is cheaper. Rivals come from search
over all abducibles, so a chain cannot hide one by not citing it.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from proofweave.kernel.certificates.stable import Clause
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.logic import Claim, Contenders, Logic
from proofweave.kernel.core.negation_as_failure import closed_world, completion, demands, distinctions, negated
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import Term, conjuncts
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.explanations import KINDS, Explanations, Model, of_anyone
from proofweave.kernel.logics.queries import ProgramQuery


class Contest(NamedTuple):
    """The trace of a claim about `atoms`: the best explanation with it, and the best without it."""

    explanations: Explanations
    ours: Model | None
    rival: Model | None
    atoms: Sequence[Term]


class Abduction(Logic):
    name = "abduction"
    kinds = ("abducible",)

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        world, query = logics.world, ProgramQuery(logics.world, claim.formula)
        found = Explanations(world, query.atoms)
        holds, fails = query.encode(found.encoder)
        ours, rival = found.best(Clause(0, (fails,))), found.best(Clause(0, (holds,)))
        contest = Contest(found, ours, rival, query.atoms)
        if ours is not None and (rival is None or found.cost(ours) < found.cost(rival)):
            return _verified(contest, ours, query)
        uses = (*world.behind(*world.ground.cone([*found.observed, *query.atoms], KINDS)), *found.sightings)
        if rival is None or not (found.chosen(rival) or found.causes.intersection(query.atoms)):
            return Outcome("unsupported", self.name, "No observation needs it as an explanation.", uses, trace=contest)
        if ours is not None and found.chosen(rival) and found.cost(ours) == found.cost(rival):
            return Outcome("tie", self.name, "An explanation without it is just as good.", uses, trace=contest)
        return Outcome("defeated", self.name, "A rival explanation wins.", uses, trace=contest)

    def confines(self, world: World, formula: Term) -> bool:
        return bool(ProgramQuery(world, formula).confinement())

    def contenders(self, world: World, hearsay: Sequence[Term], symbols: Collection[str]) -> Contenders:
        """The hypotheses of the best explanations, and those that a later step may make part of one."""
        abducibles = world.book.of_kind(*self.kinds)
        if not any(part.symbol in symbols for premise in abducibles for part in premise.sentence.parts):
            return Contenders()
        named = (step for step in world.problem.claims if step.logic == self.name)
        claimed = {world.canonical(part) for step in named for part in conjuncts(step.sentence.formula)}
        conditions = {atom for instance in world.ground.of_kind("default") for atom in instance.rule.positive}
        later = [atom for atom in world.ground.heads(*self.kinds) if atom in claimed and atom in conditions]
        best = Explanations(world).contenders()
        strangers = [atom for atom, general in of_anyone(world, world.ground.heads(*self.kinds)) if general in best]
        return Contenders([*later, *best, *strangers])

    def crossing(self, fact: Fact) -> str | None:
        return "hypothesis" if fact.basis.hypotheses else None


def _verified(contest: Contest, model: Model, query: ProgramQuery) -> Outcome:
    found, world = contest.explanations, contest.explanations.world
    held = dict.fromkeys(found.encoder.atoms(sorted(model)))
    used = {premise for choice, (_, premise) in found.hypotheses.items() if choice in model}
    instances = [instance for instance in found.instances if instance.kind == "rule" or instance.premise in used]
    absent = [atom for atom in (*negated(instances), *query.denied) if atom not in held]
    patterns = demands(world, [*negated(instances), *query.demanded], ["rule"])
    own = dict.fromkeys(world.ground.cone(query.atoms, KINDS)[0])
    taken = [*completion(world, patterns, held), *(atom for atom in held if atom in own)]
    hypotheses = frozenset(map(world.show, found.chosen(model) or [query.formula]))
    confined = query.confinement()
    facts = (*world.behind([*found.observed, *own, *found.encoder.terms.values()], instances), *found.sightings)
    return Outcome(
        "verified",
        "abduction",
        uses=(*map(_not_as_observed, facts), *query.uses),
        takes=Basis(hypotheses=hypotheses, closed_world=closed_world(world, absent, instances)),
        commitments=(*taken, *distinctions(instances)),
        absent=tuple(absent),
        confined=confined,
        trace=contest,
    )


def _not_as_observed(fact: Fact) -> Fact:
    """A hypothesis rests on the observations without restating them, so later explanations may build on it."""
    return replace(fact, basis=fact.basis._replace(observed=frozenset())) if fact.basis.observed else fact
