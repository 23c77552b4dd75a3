"""Which of the axioms that an ontology had to leave out could bear on a claim."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from proofweave.cases.model import LeftOut
from proofweave.kernel.core.locality import Index, Valuation
from proofweave.kernel.core.outcome import listing
from proofweave.kernel.core.statements import Problem, Sentence, Step
from proofweave.kernel.core.terms import Eq, subterms


def warning_of(axioms: Sequence[LeftOut]) -> str:
    shown = listing((f"`{one.axiom}`" for one in axioms), 4)
    return f"Of the policy's ontology, what is outside ALC is left out: {shown}. Its `left_out` lists all."


def with_left_out(problem: Problem, axioms: Sequence[LeftOut]) -> Problem:
    """The problem, with each claim told of the axioms that could bear on it. There are two ways to be sure of the rest.

    An axiom may hold because some classes are empty, which any model of the case may take them to be. Or no chain of
    shared names leads to it from the claim, so that a model of it can stand beside a model of the claim's part.
    """
    premises = {premise.id: premise.sentence for premise in problem.premises}
    claimed = {name for step in problem.claims for name in _names(step.sentence)}
    occupied = Index(premises, [Valuation((), {})]).module(claimed).names
    active = [one for one in axioms if not one.unless_empty or any(name in occupied for name in one.unless_empty)]
    if not active:
        return problem
    sentences = problem.sentences.values()
    counts = any(isinstance(part, Eq) and part.free for part in subterms(*(one.formula for one in sentences)))
    is_global = counts or any(one.is_global for one in axioms)
    groups = [*map(_names, sentences), *(one.names for one in axioms)]

    def told(step: Step) -> Step:
        tied = set() if is_global else _tied(_names(step.sentence), groups)
        return replace(step, left_out=tuple(x.axiom for x in active if is_global or not tied.isdisjoint(x.names)))

    return replace(problem, steps=tuple(map(told, problem.steps)), goal=problem.goal and told(problem.goal))


def _names(sentence: Sentence) -> set[str]:
    return {part.name for part in sentence.parts}.union(sentence.names)


def _tied(names: Collection[str], groups: Sequence[Collection[str]]) -> set[str]:
    holding: dict[str, list[int]] = {}
    for number, group in enumerate(groups):
        for name in group:
            holding.setdefault(name, []).append(number)
    found, queue, followed = set(names), list(names), set[int]()
    for name in queue:
        for number in set(holding.get(name, ())) - followed:
            followed.add(number)
            queue += (new := set(groups[number]) - found)
            found |= new
    return found
