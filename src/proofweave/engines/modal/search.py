"""Decides formulas with boxes.

The tableau proposes what is true at the actual world, and sees a comparison or a quantified formula as an atom. The
classical search then looks for a model of that, and sees a box as an atom. What either rules out is not tried again.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.classical import attempts
from proofweave.engines.classical.attempts import ENGINE, Search
from proofweave.engines.modal.abstraction import Abstraction
from proofweave.engines.modal.branches import Closed
from proofweave.engines.modal.structure import kripke_model
from proofweave.engines.modal.tableau import Tableau, World
from proofweave.kernel.certificates.kripke import ModalRefutation, Worlds, conditions_of, frames_in
from proofweave.kernel.certificates.model import Interpretation, check_true
from proofweave.kernel.certificates.obligations import Answer, Open, denies
from proofweave.kernel.certificates.refutation import Refutation
from proofweave.kernel.core.build import conjoin, disjoin, equal, negate
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import And, Box, Frame, Iff, Modality, Not, Term, Top, is_atom, is_modal, unsigned


def takes(formulas: Sequence[Term]) -> bool:
    return any(map(is_modal, formulas))


def decide(formulas: Sequence[Term], budget: Budget, classical: Search, fuel: int) -> Answer | None:
    try:
        return _Search(formulas, budget, classical, budget.fuel(fuel, 0.5)).answer()
    except GAVE_UP:
        return Answer(ENGINE, Open(), note="the search for a Kripke model reached its limit")


def _leaves(*formulas: Term) -> Iterator[Term]:
    """What the connectives join, each once."""
    queue, seen = list(formulas), set(formulas)
    for term in queue:
        if isinstance(term, Not | And | Iff | Top):
            new = [arg for arg in dict.fromkeys(term.args) if arg not in seen]
            queue += new
            seen.update(new)
        else:
            yield term


def _boxes_in(term: Term) -> Iterator[Term]:
    if isinstance(term, Box):
        yield term
    elif is_modal(term):
        for arg in term.args:
            yield from _boxes_in(arg)


class _Search:
    def __init__(self, formulas: Sequence[Term], budget: Budget, classical: Search, fuel: Fuel) -> None:
        self._formulas, self._budget, self._classical, self._fuel = formulas, budget, classical, fuel
        self._frames, self._abstraction = frames_in(formulas), Abstraction()
        self._tableau = Tableau(conditions_of(self._frames), fuel)

    def answer(self) -> Answer | None:
        """A refutation that needs no modal logic is preferred, since it rests on no declaration."""
        plain = self._abstraction.search(attempts.quick, self._formulas, self._budget)
        if plain and denies(plain.certificate):
            return plain
        tableau, count = self._tableau, len(self._formulas)
        own = [formula for formula in self._formulas if is_modal(formula) or all(map(is_atom, _leaves(formula)))]
        assumptions = [tableau.literal(formula) for formula in own]
        buried = [
            tableau.literal(box) for leaf in _leaves(*own) if not isinstance(leaf, Box) for box in _boxes_in(leaf)
        ]
        namesakes = self._namesakes()
        while not isinstance(root := tableau.actual_world(assumptions, buried), Closed):
            literals = self._literals(root)
            literals += [negate(equation) for equation in namesakes if equation not in literals]
            answer = self._ask(*literals)
            if answer and isinstance(actual := answer.certificate, Interpretation):
                equals = [pair for equation, pairs in namesakes.items() if equation in literals for pair in pairs]
                return self._with_worlds(answer, root, actual, equals)
            refuted = [literals[index - count] for index in answer.uses if index >= count] if answer else []
            if not refuted:
                return answer
            self._fuel.burn(50 * (count + len(literals)))
            assumptions.append(tableau.literal(negate(conjoin(refuted))))
        return self._refutation(root)

    def _ask(self, *more: Term) -> Answer | None:
        formulas = [*self._formulas, *more]
        return self._abstraction.search(self._quick_first, formulas, self._budget)

    def _quick_first(self, formulas: Sequence[Term], budget: Budget) -> Answer | None:
        return attempts.quick(formulas, budget) or self._classical(formulas, budget)

    def _literals(self, root: World) -> list[Term]:
        formulas = map(self._tableau.formula, root.branch)
        return [formula for formula in formulas if not isinstance(unsigned(formula), And | Iff | Top | Frame)]

    def _namesakes(self) -> dict[Term, list[tuple[Modality, Modality]]]:
        """Each equation of two agents, with the modalities that it would make one. Unless it must, it does not hold."""
        found: dict[Term, list[tuple[Modality, Modality]]] = {}
        for one, other in combinations(dict.fromkeys(box.modality for box in self._tableau.boxes.values()), 2):
            self._fuel.burn()
            if one.operator == other.operator and one.agent and other.agent:
                found.setdefault(equal(one.agent, other.agent), []).append((one, other))
        return found

    def _with_worlds(
        self, answer: Answer, root: World, actual: Interpretation, equals: Sequence[tuple[Modality, Modality]]
    ) -> Answer:
        model = kripke_model(self._tableau, root, actual, self._frames, equals)
        if equals:  # in S4, joining the relations of two names may spoil the model
            check_true(self._formulas, Worlds(model, self._fuel), recursive=actual.recursive)
        return answer._replace(certificate=model)

    def _refutation(self, closed: Closed) -> Answer | None:
        answer = self._ask(disjoin(self._tableau.formula(-literal) for literal in closed.assumptions))
        if answer is None or isinstance(answer.certificate, Open):
            return answer
        if not denies(answer.certificate):
            raise Undecided("the classical search has a model of what the tableau refuted")
        uses = [index for index in answer.uses if index < len(self._formulas)]
        theorems = tuple(self._tableau.theorems(closed, [self._formulas[index] for index in uses]))
        operators = {box.operator for rule, (box, *_) in theorems if rule != "clause" and isinstance(box, Box)}
        for index, formula in enumerate(self._formulas):
            if index not in uses and any(frame.operator in operators for frame in frames_in([formula])):
                uses.append(index)
        if isinstance(answer.certificate, Refutation):
            answer = answer._replace(certificate=ModalRefutation(theorems, answer.certificate))
        return answer._replace(uses=tuple(sorted(uses)))
