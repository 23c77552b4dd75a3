"""Rules: a claim is verified when it holds in every stable model.

Why it is sound. The kernel grounds the rules itself, with exact numbers, and gives clingo numbered atoms. It checks a
model against its reduct, and confirms "there is none" by a bounded search of its own; past that bound, assurance is
`solver`. All that a derivation takes as absent becomes classical formulas that must be consistent with the premises and
the rest of the chain. So `barred(ann) or suspended(ann)` blocks a rule that needs both absent.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from proofweave.kernel.certificates.stable import Clause
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.grounding import Instance
from proofweave.kernel.core.logic import Claim, Interest, Logic
from proofweave.kernel.core.negation_as_failure import closed_world, completion, demands, distinctions, negated
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import App, Term, is_atom, leaves, unsigned
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.queries import Derivation, ProgramQuery


class Underived(NamedTuple):
    """The trace of a claim that fails in a stable model, whose atoms are `true`."""

    world: World
    atoms: Sequence[Term]
    true: Collection[Term]
    suspects: Collection[Term]


class Rules(Logic):
    """Logic programs under the stable model semantics, with `closed` predicates."""

    name = "lp"
    kinds = ("rule", "closed")

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        world, atom = logics.world, logics.world.canonical(claim.formula)
        if is_atom(atom) and atom not in world.ground.defining and not world.settle(atom)[0]:
            # It fails without the help of other logics, so there is no need to hear them.
            return _Check(world, claim.formula, ()).outcome()
        rivals = logics.rivals(claim.formula)
        return _Check(rivals.world, claim.formula, rivals.suspects(self)).outcome()

    def confines(self, world: World, formula: Term) -> bool:
        return bool(ProgramQuery(world, formula).confinement())

    def interest(self, logics: Logics, literal: Term) -> Interest:
        atom, interest = unsigned(literal), super().interest(logics, literal)
        is_closed = is_atom(atom) and atom.name in logics.world.book.closed
        return max(interest, Interest.CLOSES) if is_closed else interest

    def atoms(self, world: World, mentioned: Collection[Term], symbols: Collection[str]) -> list[Term]:
        samples = [atom for atom in world.book.vocabulary.values() if atom.symbol in symbols]
        every = [*mentioned, *(atom for sample in samples for atom in world.instances(sample, world.fuel()))]
        closed = [atom for atom in every if isinstance(atom, App) and atom.name in world.book.closed]
        return [*super().atoms(world, mentioned, symbols), *closed]

    def crossing(self, fact: Fact) -> str | None:
        if not fact.basis.closed_world:
            return None
        return "derived" if all(positive for _, positive in leaves(fact.term)) else "closed"


class _Check:
    """Checks one claim. `suspects` are atoms that another logic may supply. It must hold with or without them."""

    def __init__(self, world: World, formula: Term, suspects: Sequence[Term]) -> None:
        self.world, self.formula, self.suspects = world, formula, suspects
        self.query = ProgramQuery(world, formula)
        self.whole = world.encode(world.ground.of_kind("rule"), suspects, self.query.atoms)

    def outcome(self) -> Outcome:
        world, query = self.world, self.query
        model = self._preferred_model()
        if model is None:
            return Outcome("unsupported", "lp", "The rules have no stable model on these facts alone.")
        cone = atoms, instances = world.ground.cone(query.atoms, ["rule"])
        against = self._model_without_claim(instances)
        if against is not None and self._others_may_exclude(instances):
            atoms = [*atoms, *self.whole.terms.values()]
            instances = [instance for instance in world.ground.instances if instance.kind == "rule"]
            against = self._model_without_claim(instances)
        if against is not None:
            trace = Underived(world, query.atoms, against, self.suspects)
            return Outcome(
                "unsupported", "lp", "It fails in a stable model of the rules.", world.behind(*cone), trace=trace
            )
        if self._counts_a_suspect_out(*cone):
            message = "It turns on what another logic may supply, and with that the rules may have no stable model."
            return Outcome("unsupported", "lp", message, world.behind(*cone))
        return self._verified(model, atoms, instances)

    def _preferred_model(self) -> dict[int, int] | None:
        """A stable model with few suspects and, if there is a choice, no atom that the classical facts refute."""
        world, whole = self.world, self.whole
        costs = [list(dict.fromkeys((clause.head, 1) for clause in whole.clauses if clause.free))]
        if world.book.may_lack_models:
            refuted = [Clause(0, (n,)) for n, atom in whole.terms.items() if world.settle(atom)[0] is False]
            if refuted and (model := world.oracle.best_model(whole.program(*refuted, costs=costs))) is not None:
                return model
        return world.oracle.best_model(whole.program(costs=costs))

    def _model_without_claim(self, instances: Sequence[Instance]) -> set[Term] | None:
        encoder = self.world.encode(instances, self.suspects, self.query.atoms)
        holds, _ = self.query.encode(encoder)
        model = self.world.oracle.best_model(encoder.program(Clause(0, (holds,))))
        return None if model is None else set(encoder.atoms(model))

    def _others_may_exclude(self, instances: Sequence[Instance]) -> bool:
        """Whether rules that the claim does not depend on could still rule out some of its models."""
        others = set(self.world.ground.of_kind("rule")).difference(instances)
        return any(instance.rule.negative or not instance.rule.heads for instance in others)

    def _counts_a_suspect_out(self, atoms: Sequence[Term], instances: Sequence[Instance]) -> bool:
        """Whether the claim may hold only because the rules have no stable model if a suspect is true.

        That is no reason to take the suspect as false: only the facts can rule it out. So the claim must also lie
        within the well-founded bounds, which ignore whether there is a model.
        """
        world = self.world
        if not world.book.may_lack_models or set(self.suspects).isdisjoint(atoms):
            return False
        suspects = [atom for atom in self.suspects if atom in atoms and not world.strictly_against(atom)]
        encoder = world.encode(instances, suspects, self.query.atoms)
        holds, _ = self.query.encode(encoder)
        return bool(suspects) and holds not in encoder.program().bounds(world.fuel())[0]

    def _verified(self, model: dict[int, int], atoms: Sequence[Term], instances: Sequence[Instance]) -> Outcome:
        world, query = self.world, self.query
        held = dict.fromkeys(self.whole.atoms(sorted(model)))
        absent = [atom for atom in (*negated(instances), *query.denied) if atom not in held]
        patterns = demands(world, [*negated(instances), *query.demanded], ["rule"])
        taken = [
            *completion(world, patterns, held),
            *(atom for atom in atoms if atom in held),
            *distinctions(instances),
        ]
        varying, suspects = self._varying(), set(self.suspects)
        commitments = [formula for formula in taken if unsigned(formula) not in suspects]
        shared = [formula for formula in commitments if unsigned(formula) not in varying]
        # One stable model must fit the classical facts, but the chain is bound only by what all of them share.
        if (
            world.book.may_lack_models
            and len(shared) < len(commitments)
            and world.assuming(*commitments).conflict is None
        ):
            commitments = shared
        confined = query.confinement()
        return Outcome(
            "verified",
            "lp",
            uses=(*world.behind(atoms, instances), *query.uses),
            takes=Basis(closed_world=closed_world(world, absent, instances) or frozenset([world.show(self.formula)])),
            commitments=tuple(commitments),
            absent=tuple(atom for atom in absent if atom not in varying),
            confined=confined,
            trace=Derivation(self.whole, model, query.atoms),
        )

    def _varying(self) -> set[Term]:
        """The atoms that may hold in some stable models and not in others. The claim holds whichever way they go."""
        if not (self.world.book.may_lack_models or self.suspects):
            return set()
        lower, upper = self.whole.program().bounds(self.world.fuel())
        return set(self.whole.atoms(upper - lower))
