"""The gate. Whatever logic proposed a claim, `Gate.admit` puts it to the others, checks its label, and admits it.

The facts that later steps may use are kept here, and nothing else adds to them.
"""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

from proofweave.kernel.core.basis import NO_BASIS, join
from proofweave.kernel.core.build import conjoin, implies, negate
from proofweave.kernel.core.claims import Proposal, together
from proofweave.kernel.core.conflicts import any_conflict
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Logic
from proofweave.kernel.core.outcome import Outcome, listing, roots
from proofweave.kernel.core.possibility import impossible
from proofweave.kernel.core.refutations import Clash, overrules
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact, Step
from proofweave.kernel.core.terms import FALSE, Term, conjuncts, is_atom, unsigned
from proofweave.kernel.core.unique_names import coincidences, unique_names
from proofweave.kernel.core.unseen import refuse_unseen_rivals
from proofweave.kernel.core.witnesses import literals, witnessed
from proofweave.kernel.core.world import Conflict, World

Opinions = dict[str, str]
"""For each other logic with premises about a claim: `agrees`, `silent`, `conflicts`, `vetoed` or `undecided`."""


class Gate:
    """`world` and `citable` hold what has been admitted.

    What the chain has merely taken for granted is kept apart, in `commitments`: it cannot be built on, and nothing that
    is admitted later may contradict it. `facts` and `taken` list the two in the order in which they came.
    """

    def __init__(self, world: World, taken: Iterable[Fact] = ()) -> None:
        self._world, self.facts, self.taken = world, list(world.given), list(taken)
        self.citable = {fact.id: fact for fact in world.given}
        self.commitments = {fact.term: fact for fact in self.taken}
        self._has_adopted = False

    def fork(self) -> "Gate":
        return Gate(self.world.copy(), self.taken)

    @property
    def is_current(self) -> bool:
        """Whether `world` is at hand. After facts have been adopted, it must be built again."""
        return len(self._world.given) == len(self.facts)

    @property
    def world(self) -> World:
        if not self.is_current:
            world = self._world.extended(self.facts[len(self._world.given) :])
            _refuse(world.conflict)
            self._world = world
        return self._world

    def adopt(self, facts: Sequence[Fact], taken: Iterable[Fact]) -> None:
        """Add the facts and the commitments that the gate of a part has admitted."""
        self.facts += facts
        self.citable.update((fact.id, fact) for fact in facts if fact.origin == "step")
        self._commit(taken)
        self._has_adopted = True

    def confirm(self) -> None:
        """Raise `Undecided` unless what was admitted part by part is also consistent as a whole."""
        if self._has_adopted:
            _refuse(any_conflict(self._world.extended([*self.facts[len(self._world.given) :], *self.taken])))

    def _commit(self, taken: Iterable[Fact]) -> None:
        for fact in taken:
            if self.commitments.setdefault(fact.term, fact) is fact:
                self.taken.append(fact)

    def admit(
        self, logics: Logics, step: Step, proposals: Sequence[Proposal], opinions: Opinions, *, is_goal: bool
    ) -> Outcome:
        """The step's final outcome. `logics` are over this world, with what the step presupposes."""
        proposals = [_tested(logics, proposal) for proposal in proposals]
        outcome = together(proposals)
        if outcome.status == "verified" and step.sentence.kind == "possible":
            outcome = impossible(logics, step) or outcome
        elif outcome.status in ("verified", "tie") and step.sentence.kind == "formula":
            outcome = _cross_checked(logics, proposals, outcome, opinions)
        _heed_left_out(logics.world, step, outcome)
        if doubt := _for_want_of_values(logics.world, step, outcome):
            return doubt
        if outcome.status != "verified":
            return outcome
        if barred := label_objection(step, outcome):
            return barred
        if is_goal and outcome.confined:
            message = f"It cannot be the goal: {outcome.confined}."
            return replace(outcome, status="unsupported", failure="bridge", message=message)
        if step.sentence.kind == "possible":
            return outcome
        return self.enter(step, outcome, presupposing=logics.world is not self.world)

    def enter(self, step: Step, outcome: Outcome, *, presupposing: bool = False) -> Outcome:
        """The last stage of `admit`: add the claim, if it and its commitments are consistent with all that is here."""
        sentence = step.sentence
        formula = implies(conjoin(sentence.presupposes), sentence.formula) if presupposing else sentence.formula
        fact = Fact(step.id, formula, join([outcome.basis, step.basis]), outcome.logic, "step")
        if outcome.takes.strict and outcome.takes.assurance != "judged" and not outcome.confined:
            # A tautology would only tie the other logics' predicates together.
            is_idle = sentence.kind != "let" and not outcome.uses and outcome.takes.assurance == "kernel"
            if not (is_idle and self.world.book.premises):
                self.note(fact, entailed=sentence.kind != "let")
        elif (conflict := self.take(step.id, [] if outcome.confined else [fact], outcome.commitments)) is not None:
            return self.clash(step, outcome.logic, conflict)
        if not outcome.confined:
            self.citable[step.id] = fact
        return outcome

    def note(self, fact: Fact, *, entailed: bool) -> None:
        """Add a consequence of the facts or, if not `entailed`, the value of a name of which nothing was said."""
        world = self.world.noting(fact, entailed=entailed)
        _refuse(world.conflict)
        self._world = world
        self.facts.append(fact)

    def take(self, owner: str, facts: Sequence[Fact], commitments: Iterable[Term]) -> Conflict:
        """Add facts and commitments, if they fit the premises and all taken so far. Otherwise give the conflict."""
        new = self.new_commitments(owner, commitments)
        world = self.world.extended(facts) if facts else self.world
        if world.conflict is not None:
            return world.conflict
        conflict = any_conflict(world.extended([*new, *self.taken]) if new or self.taken else world)
        if conflict is None:
            self._world = world
            self.facts += facts
            self._commit(new)
        return conflict

    def new_commitments(self, owner: str, formulas: Iterable[Term]) -> list[Fact]:
        return [
            Fact(owner, one, NO_BASIS, "fol", "step") for one in dict.fromkeys(formulas) if one not in self.commitments
        ]

    def clash(self, step: Step, logic: str, conflict: Sequence[Fact]) -> Outcome:
        """The outcome of a step that cannot be taken. It is a conflict if an earlier non-strict step is in the way."""
        others = [name for name in roots(conflict) if name not in ("", step.id)]
        why = f"cannot hold together with {listing(others)}." if others else "cannot hold."
        if step.bridge:
            return Outcome("unsupported", logic, f"It {why}", failure="bridge")
        message = f"What it takes as absent, as a hypothesis or by default {why}"
        steps = [name for name in others if name not in self.world.problem.places]
        opposed = any(name not in self.citable or not self.citable[name].basis.strict for name in steps)
        return Outcome("conflict" if opposed else "unsupported", logic, message, trace=Clash(conflict))


def _refuse(conflict: Conflict) -> None:
    if conflict is not None:
        raise Undecided(f"it shows that {listing(roots(conflict))} cannot hold together")


def _tested(logics: Logics, proposal: Proposal) -> Proposal:
    """Test a result that further premises could take back.

    That its names and numbers differ joins its commitments. These are then set against all that other logics might
    conclude.
    """
    formula, logic, outcome = proposal
    if outcome.status != "verified" or outcome.takes.monotonic or not logics.in_play:
        return proposal
    if differences := unique_names(logics.world, formula):
        for equation, other in coincidences(logics.world, differences):
            if not logic.holds(logics.over(other), formula):
                raise Undecided(f"it fails if {other.show(equation)}, which the premises leave open")
        unstated = frozenset([*outcome.takes.unstated, *map(logics.world.show, differences)])
        takes, commitments = outcome.takes._replace(unstated=unstated), (*outcome.commitments, *differences)
        outcome = replace(outcome, takes=takes, commitments=commitments)
    if objection := logics.dispute(logic, formula, outcome):
        return Proposal(formula, logic, objection)
    taken = outcome.commitments if outcome.confined else (formula, *outcome.commitments)
    refuse_unseen_rivals(logics, taken, counts_chances=bool(outcome.takes.closed_world))
    return Proposal(formula, logic, outcome)


def _heed_left_out(world: World, step: Step, outcome: Outcome) -> None:
    """Raise `Undecided` unless the outcome is a strict proof or refutation, which no further axiom can take back."""
    if not step.left_out or outcome.is_open:
        return
    is_proved = outcome.stands and step.sentence.kind != "possible"
    if not ((is_proved or outcome.status == "contradicted") and outcome.basis.strict and not world.problem.queries):
        axioms = listing((f"`{axiom}`" for axiom in step.left_out), 3)
        raise Undecided(f"it may depend on what the ontology says outside ALC: {axioms}")


def _for_want_of_values(world: World, step: Step, outcome: Outcome) -> Outcome | None:
    """The failure of a step that depends on missing data, or None. Bounds that are too wide raise `Undecided`.

    A strict proof or refutation is let through, since it holds whatever the unknown values are.
    """
    if not (step.lacks or step.is_inexact) or outcome.failure or outcome.is_open:
        return None
    is_proved = outcome.status == "verified" and step.sentence.kind != "possible"
    if (is_proved or outcome.status == "contradicted") and outcome.basis.strict and not world.problem.queries:
        return None
    if step.lacks:
        message = f"It needs {listing(step.lacks)}, for which there is no value."
        return Outcome(
            "unsupported", outcome.logic, message, failure="unsupported_premise", detail={"missing": step.lacks}
        )
    if is_proved or outcome.status == "contradicted" or step.sentence.defined is FALSE:
        return None
    raise Undecided("the bounds that are known on its irrational numbers do not settle it")


def label_objection(step: Step, outcome: Outcome) -> Outcome | None:
    if not step.barred and join([outcome.basis, step.basis]).coherent:
        return None
    why = step.barred or "it shares no context or period with what it rests on"
    return replace(outcome, status="unsupported", failure="inadmissible_label", message=f"Its label bars it: {why}.")


def _cross_checked(logics: Logics, proposals: Sequence[Proposal], outcome: Outcome, opinions: Opinions) -> Outcome:
    """Put the claim, and what it was derived through, to each other logic that speaks of them."""
    if not logics.in_play:
        return outcome
    world = logics.world
    vetoes = outcome.status == "verified" and overrules(world.problem, outcome)
    for proposal in proposals:
        with suppress(Undecided) if vetoes else nullcontext():
            for logic, formula, claimed in _questions(logics, proposal):
                if opinions.get(logic.name) != "conflicts":
                    _hear(logics, logic, formula, opinions, claimed=claimed, needed=not vetoes)
        asked = map(unsigned, literals(proposal.formula))
        if proposal.logic.kinds and not outcome.basis.strict and any(map(world.is_linked, asked)):
            opinions[logics.classical.name] = "silent"
    opposed = [name for name, opinion in opinions.items() if opinion == "conflicts"]
    if vetoes:
        opinions.update(dict.fromkeys(opposed, "vetoed"))
    elif opposed and not outcome.confined:
        others = listing("its other premises" if name == outcome.logic else name for name in opposed)
        message = f"The logic {outcome.logic} supports it, and {others} its negation."
        return replace(outcome, status="conflict", message=message)
    return outcome


def _questions(logics: Logics, proposal: Proposal) -> Iterable[tuple[Logic, Term, bool]]:
    """Which logic to ask about which formula, and whether that formula is claimed or only lies on the way."""
    outcome, basis = proposal.outcome, proposal.outcome.basis
    on_the_way = [one for one in outcome.commitments if is_atom(unsigned(one))]
    if basis.closed_world:
        on_the_way = list(filter(is_atom, on_the_way))
    formulas = dict.fromkeys(on_the_way, False) | dict.fromkeys(conjuncts(proposal.formula), True)
    for formula, claimed in formulas.items():
        against = literals(witnessed(logics.world, negate(formula)).term)
        asked = [*against, *map(negate, against)] if claimed else against
        known = logics.world.atoms.get(formula)
        author = known.logic if known and known.basis.strict else ""
        for logic in (logic for logic in logics.in_play if logic is not proposal.logic and logic.name != author):
            if logics.speaks_of(logic, asked) and not logic.has_weighed(logics.world, basis):
                yield logic, formula, claimed


def _hear(logics: Logics, logic: Logic, formula: Term, opinions: Opinions, *, claimed: bool, needed: bool) -> None:
    """Note the logic's opinion of a formula. If it cannot decide, and the opinion is `needed`, raise `Undecided`."""
    try:
        if logic.holds(logics, negate(formula)):
            opinions[logic.name] = "conflicts"
        elif claimed:
            opinions[logic.name] = "agrees" if logic.holds(logics, formula) else "silent"
    except Undecided:
        if needed:
            raise
        opinions[logic.name] = "undecided"
