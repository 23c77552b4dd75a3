"""Checks the steps in order. A step can be used only after it has been checked, so no circle can form."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol, Self

from proofweave.kernel.core.basis import NO_BASIS, Basis, join
from proofweave.kernel.core.bridges import CARRYING, broken, check_vocabulary
from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.claims import Proposal, propose
from proofweave.kernel.core.conflicts import any_conflict
from proofweave.kernel.core.gate import Gate, Opinions
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Logic, Value
from proofweave.kernel.core.oracle import EngineFailed, Oracle, Proof
from proofweave.kernel.core.outcome import Outcome, ancestry, listing, roots
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.splitting import Splitter, is_worth_splitting
from proofweave.kernel.core.statements import Fact, Premise, Problem, Sentence, Step
from proofweave.kernel.core.terms import OBJ, TRUE, App, Eq, Term, conjuncts, signature, unsigned
from proofweave.kernel.core.unnamed import confirm_values
from proofweave.kernel.core.values import equations, quantities, settled_values
from proofweave.kernel.core.world import Conflict, World


@dataclass(frozen=True)
class Checked:
    """A step with its outcome. `sources` are the facts that it used, down to premises and steps."""

    step: Step
    outcome: Outcome
    basis: Basis
    sources: list[Fact]
    proofs: list[Proof]
    opinions: Opinions


class Diagnosis(NamedTuple):
    """Why a step fails, as `explain` sees it. It can change the kind of failure, but cannot make the step stand.

    `leans_on` is a result that the claim would follow from, if that result could cross into `logic`. `is_open` says
    that the claim fails only because an earlier step is undecided.
    """

    message: str
    detail: Mapping[str, Any] = {}
    logic: str = ""
    leans_on: Fact | None = None
    is_open: bool = False


class StepExplainer(Protocol):
    def failed_step(self, chain: "Chain", step: Step, outcome: Outcome) -> Diagnosis: ...


class Setting(NamedTuple):
    """What all the chains of one problem share."""

    problem: Problem
    oracle: Oracle
    logics: Sequence[Logic]
    explainer: StepExplainer


class Chain:
    """Checks steps one after another, on one set of premises.

    `conflict` is set if the premises contradict each other. No step may then be checked.
    """

    def __init__(self, setting: Setting, premises: Sequence[Premise]) -> None:
        problem = setting.problem
        book = Rulebook(premises, [step.sentence for step in problem.claims], problem.also_named)
        background = (Fact("", formula, NO_BASIS, "fol", "supposed") for formula in problem.background)
        world = World(problem, setting.oracle, book, [*(premise.fact for premise in premises), *background])
        self.setting, self.gate = setting, Gate(world)
        self.done: dict[str, Checked] = {}
        self.stated: dict[Term, Fact] = {}
        self._values: MutableMapping[Term, Value] = {}
        self._logics = Logics(world, setting.logics)
        self._splitter: Splitter | None = None
        self.conflict = any_conflict(world)
        if self.conflict is None and problem.apart:
            self.conflict = self.gate.take("", [], problem.apart)
        if self.conflict is None:
            self.conflict = self._take_values([premise.sentence for premise in premises])
        self._premises_only = self.gate.world
        if self.conflict is None and is_worth_splitting(problem, book):
            self._splitter = Splitter(self.gate)

    def fork(self) -> Self:
        """A chain on the same premises. This one must have no steps yet."""
        twin = copy(self)
        twin.gate, twin.done, twin.stated, twin._values = self.gate.fork(), {}, {}, dict(self._values)
        twin._splitter = self._splitter and Splitter(twin.gate)
        return twin

    @property
    def logics(self) -> Logics:
        self._logics = self._logics.over(self.gate.world)
        return self._logics

    @property
    def has_grown(self) -> bool:
        """Whether the steps have added anything that the premises do not entail."""
        return any(not checked.basis.strict for checked in self.done.values() if checked.outcome.stands)

    def confirm(self) -> None:
        """Raise `Undecided` unless all that the steps have added is consistent with the premises."""
        self.gate.confirm()
        confirm_values(self._premises_only, self.setting.logics, [*self.gate.facts, *self.gate.taken])

    def cited(self, step: Step) -> list[Fact]:
        facts = (self.gate.citable.get(name) for name in step.cites)
        return [fact for fact in facts if fact and fact.term is not TRUE]

    def check(self, step: Step, *, is_goal: bool = False) -> Checked:
        opinions = Opinions()
        with self.setting.oracle.checking(step.id) as proofs:
            outcome = self.decide(step, opinions, is_goal=is_goal)
        sources = ancestry(outcome.uses, self.stated)
        if outcome.stands and (fact := self.gate.citable.get(step.id)):
            self.stated.update(dict.fromkeys(conjuncts(fact.term), fact))
        self.done[step.id] = Checked(step, outcome, join([outcome.basis, step.basis]), sources, list(proofs), opinions)
        return self.done[step.id]

    def decide(self, step: Step, opinions: Opinions, *, is_goal: bool) -> Outcome:
        try:
            outcome = (
                self._miscited(step)
                or self._within_its_part(step, opinions, is_goal=is_goal)
                or self._through_the_gate(step, opinions, is_goal=is_goal)
            )
        except Undecided as error:
            outcome = _left_open(step, error)
        if outcome.is_open and step.judged:
            outcome = self._on_opinion(step, outcome, opinions)
        return outcome if outcome.status == "verified" else self._explained(step, outcome)

    def _miscited(self, step: Step) -> Outcome | None:
        """The failure of a step that cites what it may not. One that could not be written out raises `Undecided`."""
        logic = step.logic or step.sentence.logic
        for name in filter(None, (*step.cites, step.bridge)):
            if name not in self.done and name not in self.setting.problem.places:
                message = "It cites itself." if name == step.id else f"It cites {name}, which comes later."
                return Outcome("unsupported", logic, message, failure="circular")
        for earlier in (self.done[name] for name in step.cites if name in self.done):
            if earlier.step.bridge and earlier.outcome.confined:
                message = f"It rests on {earlier.step.id}, and {earlier.outcome.confined}."
                return replace(broken(logic, message), uses=(as_fact(earlier),))
        if step.undecided:
            raise Undecided(step.undecided)
        return None

    def _within_its_part(self, step: Step, opinions: Opinions, *, is_goal: bool) -> Outcome | None:
        """The step's outcome, if it is verified on those statements alone that can bear on it."""
        splitter, sentence = self._splitter, step.sentence
        if splitter is None or self._needs_the_whole(step):
            return None
        with suppress(Undecided):
            if not step.bridge and (self.gate.is_current or splitter.is_overdue) and self._needs_no_rebuilding(step):
                return None
            problem, twin, heard = self.setting.problem, copy(self), Opinions()
            events = [event for quantity in self._unvalued(sentence) for event in problem.events(quantity)]
            sources = [self.gate.citable[step.bridge]] if step.bridge else []
            claimed = sentence.formula, sentence.defined, *sentence.presupposes
            local = splitter.around(sentence, [*claimed, *events, *(source.term for source in sources)])
            if local is None:
                return None
            values: dict[Term, Value] = {}
            twin.gate, twin._values, twin._splitter = local.gate, ChainMap(values, self._values), None
            local.gate.citable.update((fact.id, fact) for fact in (*self.cited(step), *sources))
            outcome = twin._through_the_gate(step, heard, is_goal=is_goal)
            is_idle = sentence.kind != "let" and not outcome.uses
            if outcome.status == "verified" and not is_idle and splitter.merge(local, outcome.absent):
                self._values.update(values)
                opinions.update(heard)
                self._note_silence(sentence, outcome, opinions)
                return outcome
        return None

    def _note_silence(self, claim: Sentence, outcome: Outcome, opinions: Opinions) -> None:
        """The formulas outside a part do not bear on its claim. Those that mention it are recorded as silent."""
        is_of_rules = any(logic.kinds and logic.name == outcome.logic for logic in self.setting.logics)
        if is_of_rules and not outcome.basis.strict and any(map(self._premises_only.is_linked, claim.parts)):
            opinions.setdefault(self._logics.classical.name, "silent")

    def _needs_the_whole(self, step: Step) -> bool:
        """A part can show that something follows. It cannot show what is possible, or how likely all events are."""
        problem, source = self.setting.problem, self.gate.citable.get(step.bridge)
        if step.bridge and (source is None or step.preserves not in CARRYING or problem.sentences[source.id].queries):
            return True
        return step.sentence.kind == "possible" or any(
            logic.goes_first and logic.name == step.logic for logic in self.setting.logics
        )

    def _needs_no_rebuilding(self, step: Step) -> bool:
        """Whether the classical facts settle the step, so that it is only noted in the world as it is."""
        sentence = step.sentence
        if unvalued := self._unvalued(sentence):
            if not all(map(self._is_unheard_of, unvalued)):
                return False
            self._take_values([sentence])
        return (
            sentence.kind == "let" or self.gate.world.facts.prove(sentence.formula, self.cited(step)).uses is not None
        )

    def _unvalued(self, sentence: Sentence) -> list[App]:
        queries = self.setting.problem.queries
        return [part for part in sentence.parts if part.name in queries and part not in self._values]

    def _lacking_value(self, step: Step) -> Outcome | None:
        wanted = quantities(self.gate.world, self.setting.logics, [step.sentence])
        if (conflict := self._take_values([step.sentence])) is not None:
            return self.gate.clash(step, next(iter(wanted.values())).name, conflict)
        for quantity, logic in wanted.items():
            why_none = self._values[quantity].why_none
            if why_none and not (isinstance(quantity, App) and self.gate.world.facts.mentions(quantity)):
                return Outcome("unsupported", logic.name, why_none)
        return None

    def _take_values(self, sentences: Iterable[Sentence]) -> Conflict:
        wanted = quantities(self.gate.world, self.setting.logics, sentences)
        values = settled_values(self.gate.world, {key: wanted[key] for key in wanted if key not in self._values})
        commitments = [formula for value in values.values() for formula in value.commitments]
        for quantity, value in values.items():
            self._keep_names_apart(wanted[quantity], value)
        facts = equations(values.values())
        conflict = None
        if len(facts) == 1 and all(map(self._is_unheard_of, values)) and self._commits_locally(commitments):
            self.gate.note(facts[0], entailed=False)
        elif facts:
            conflict = self.gate.take("", facts, commitments)
        if conflict is None:
            self._values.update(values)
        return conflict

    def _is_unheard_of(self, quantity: Term) -> bool:
        """Whether no fact or rule speaks of a quantity, so that its value changes nothing else."""
        world = self.gate.world
        if not isinstance(quantity, App) or any(arg.sort != OBJ or arg.args or arg.free for arg in quantity.args):
            return False
        return not (world.facts.has_equality or world.facts.mentions(quantity) or quantity.name in world.book.names)

    def _commits_locally(self, commitments: Sequence[Term]) -> bool:
        """Take the commitments, if their part of the case is enough to show that they fit. Says whether it is."""
        new = [formula for formula in commitments if formula not in self.gate.commitments]
        if not new or self._splitter is None:
            return not new
        local = self._splitter.around(Sentence("formula", "", conjoin(new)), new)
        return local is not None and local.gate.take("", [], new) is None and self._splitter.merge(local)

    def _keep_names_apart(self, logic: Logic, value: Value) -> None:
        """Raise `Undecided` if a value assumes that two names differ, and some logic could make them equal."""
        if differences := tuple(formula for formula in value.commitments if isinstance(unsigned(formula), Eq)):
            everything = conjoin(self.gate.world.book.vocabulary.values())
            if self.logics.dispute(logic, everything, Outcome("verified", logic.name, commitments=differences)):
                raise Undecided("it depends on which names are one individual")

    def _through_the_gate(self, step: Step, opinions: Opinions, *, is_goal: bool) -> Outcome:
        if step.sentence.queries and (failure := self._lacking_value(step)):
            return failure
        logics = self.logics
        if missing := [formula for formula in step.sentence.presupposes if not logics.world.facts.stating(formula)]:
            supposed = logics.world.assuming(*missing)
            if supposed.conflict is not None:
                message = f"By {listing(roots(supposed.conflict))}, it relates something that is no interval."
                return Outcome("unsupported", step.sentence.logic, message, supposed.conflict)
            # Only a claim about nothing but times may take them for granted. What is `possible` must fit them.
            only_times = {*signature(step.sentence.formula).symbols} <= {*signature(conjoin(missing)).symbols}
            if only_times or step.sentence.kind == "possible":
                logics = logics.over(supposed)
        return self.gate.admit(logics, step, self.propose(logics, step), opinions, is_goal=is_goal)

    def propose(self, logics: Logics, step: Step) -> list[Proposal]:
        return [self._bridge(logics, step)] if step.bridge else propose(logics, step, self.cited(step))

    def _bridge(self, logics: Logics, step: Step) -> Proposal:
        formula, source = step.sentence.formula, self.gate.citable.get(step.bridge)
        if source is None:
            return Proposal(formula, logics.classical, self._without_source(step))
        if step.sentence.kind != "formula":
            return Proposal(formula, logics.classical, broken(step.sentence.logic, "A bridge states a formula."))
        outcome = check_vocabulary(logics.world, step, source)
        if outcome.status != "verified":
            for logic in logics.known:
                if other := logic.bridge(logics.world, self._premises_only, step, source):
                    return Proposal(formula, logic, other)
        return Proposal(formula, logics.classical, outcome)

    def _without_source(self, step: Step) -> Outcome:
        earlier, logic = self.done.get(step.bridge), step.sentence.logic
        if earlier and earlier.outcome.status == "verified":
            why = earlier.outcome.confined or "it yields no fact"
            return broken(logic, f"Its source {step.bridge} cannot cross: {why}.")
        if earlier and earlier.step.sentence.queries and earlier.outcome.status == "unknown":
            against = self.gate.world.facts.refute(step.sentence.formula)
            if against is not None:
                return broken("probability", f"The claim is refuted by {listing(roots(against))}.")
        return Outcome("unknown" if earlier else "unsupported", logic, f"Its source {step.bridge} does not stand.")

    def _on_opinion(self, step: Step, outcome: Outcome, opinions: Opinions) -> Outcome:
        """Where no logic could decide, a model's opinion may let the step stand, if the gate has no objection."""
        citable, logics = self.gate.citable, self.logics
        uses = tuple(citable[name] for name in (*step.cites, step.bridge) if name in citable)
        judged = Outcome("verified", outcome.logic, "A model judged it to follow.", uses, Basis(assurance="judged"))
        proposal = Proposal(step.sentence.formula, logics.classical, judged)
        try:
            admitted = self.gate.admit(logics, step, [proposal], opinions, is_goal=False)
        except Undecided:
            return outcome
        return admitted if admitted.status == "verified" else outcome

    def _explained(self, step: Step, outcome: Outcome) -> Outcome:
        found = self.setting.explainer.failed_step(self, step, outcome)
        if outcome.kind == "invalid_inference" and found.leans_on:
            return replace(broken(found.logic, found.message), uses=(found.leans_on,))
        if outcome.kind == "invalid_inference" and found.is_open:
            return Outcome("unknown", found.logic, found.message)
        return replace(outcome, message=found.message, detail={**outcome.detail, **found.detail})


def as_fact(checked: Checked) -> Fact:
    """A checked claim in the form of a fact, whether or not it may be used as one."""
    return Fact(checked.step.id, checked.step.sentence.formula, checked.basis, checked.outcome.logic, "step")


def _left_open(step: Step, error: Undecided) -> Outcome:
    logic, message = step.logic or step.sentence.logic, f"It could not be decided: {error}."
    outcome = Outcome("solver_error" if isinstance(error, EngineFailed) else "unknown", logic, message)
    return replace(outcome, failure="bridge") if step.bridge else outcome
