"""The explanations of what was observed, as the stable models of one program, ranked by their costs."""

from collections.abc import Iterable
from functools import cached_property
from itertools import product
from math import lcm

from proofweave.kernel.certificates.stable import Clause, Cost
from proofweave.kernel.core.build import rebuild
from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.encoding import Encoder
from proofweave.kernel.core.grounding import ANYONE
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.negation_as_failure import absences, demands, may_hide_atoms, negated
from proofweave.kernel.core.outcome import blamed
from proofweave.kernel.core.statements import Fact, Kind, Premise
from proofweave.kernel.core.terms import Term, conjuncts, is_atom, signature, unsigned
from proofweave.kernel.core.world import World

KINDS: tuple[Kind, ...] = ("rule", "abducible")
_MAX_REFUTED = 200

Model = dict[int, int]


def of_anyone(world: World, atoms: Iterable[Term]) -> list[tuple[Term, Term]]:
    """Each hypothesis about a stranger, with the same of an unnamed individual, who may be that stranger."""
    hypotheses, found = set(world.ground.heads("abducible")), []
    for atom in filter(hypotheses.__contains__, atoms):
        readings = product(*((arg, ANYONE) if arg in world.book.strangers else (arg,) for arg in atom.args))
        found += [(atom, rebuild(atom, args)) for args in readings if args != atom.args]
    return found


class Explanations:
    """One program holds the truth under the chosen hypotheses. For each observation, a copy must derive it unaided.

    The costs are, in order: observations missed, the hypotheses' own costs, their provenance, and their priority.
    `about` are further atoms that the program must decide.
    """

    def __init__(self, world: World, about: Iterable[Term] = ()) -> None:
        self.world, self.encoder = world, Encoder()
        self.sightings = [fact for fact in world.given if fact.origin == "premise" and fact.basis.observed]
        self.observed = list(dict.fromkeys(atom for fact in self.sightings for atom in self._seen_in(fact)))
        constraints = [instance for instance in world.ground.of_kind("rule") if not instance.rule.heads]
        constrained = [atom for instance in constraints for atom in instance.rule.body]
        asked = [*self.observed, *about, *constrained]
        unnamed = of_anyone(world, world.ground.cone(asked, KINDS)[0]) if world.book.strangers else []
        atoms, instances = world.ground.cone([*asked, *(general for _, general in unnamed)], KINDS)
        self.instances = [*instances, *constraints]
        self._refuse_the_indefinite()
        self.hypotheses: dict[int, tuple[Term, Premise]] = {}
        self._encode(atoms)
        for atom, general in unnamed:
            self.encoder.add(self.encoder.number(atom), [self.encoder.number(general)], free=True)
        self._refuted: list[Clause] = []
        self._cones = {atom: world.ground.cone([atom], KINDS) for atom in self.observed}
        self.missed = {atom: self._unexplained(atom) for atom in self.observed}
        self._costs = self._levels()

    def _seen_in(self, sighting: Fact) -> list[Term]:
        return [self.world.canonical(part) for part in conjuncts(sighting.term) if is_atom(part)]

    def _refuse_the_indefinite(self) -> None:
        world = self.world
        for fact in self.sightings:
            compound = (part for part in conjuncts(fact.term) if not is_atom(unsigned(part)))
            if any(symbol in world.book.vocabulary for part in compound for symbol in signature(part).symbols):
                raise Undecided(f"only atoms can be explained, and the observation {fact.id} is compound")
        causes = demands(world, self.observed, ["rule"]) if may_hide_atoms(world) else []
        unseen = absences(world, causes, world.ground.heads("abducible", "chance", "default"))
        if unseen and world.assuming(*unseen).conflict is not None:
            raise Undecided("the classical premises imply a cause of what was observed, without saying which")
        if any(instance.alive and instance.unsettled for instance in self.instances):
            raise Undecided("the premises do not settle a comparison in a rule that explanations depend on")
        absent = [atom for atom in negated(self.instances) if atom not in world.atoms]
        below = world.ground.cone(absent, ("rule", "chance", "default"))[1]
        if any(instance.alive and instance.kind != "rule" for instance in below):
            raise Undecided("an explanation depends on the absence of something that has a chance or holds by default")

    def _encode(self, atoms: Iterable[Term]) -> None:
        encoder = self.encoder
        for instance in self.instances:
            if instance.alive and instance.kind == "rule":
                encoder.rule(instance)
            elif instance.alive:
                choice = encoder.add(encoder.fresh(), free=True)
                self.hypotheses[choice] = instance.rule.heads[0], instance.premise
                encoder.add(encoder.number(instance.rule.heads[0]), [choice])
        for atom in atoms:
            if atom in self.world.atoms:
                encoder.add(encoder.number(atom))

    def _unexplained(self, observation: Term) -> int:
        """An atom that holds unless a copy of the rules, which lacks the observation, derives it."""
        encoder, (atoms, instances) = self.encoder, self._cones[observation]

        def copy(atom: Term) -> int:
            return encoder.number(atom, observation)

        # An observation that this one could help to explain may not explain it in turn.
        barred = {other for other, (cone, _) in self._cones.items() if observation in cone}
        tainted = {fact.id for fact in self.sightings if not barred.isdisjoint(self._seen_in(fact))}
        for atom in atoms:
            fact = self.world.atoms.get(atom)
            if fact and atom not in barred and (atom in self._cones or not fact.basis.observed & tainted):
                encoder.add(copy(atom))
        for rule in (instance.rule for instance in instances if instance.alive and instance.kind == "rule"):
            encoder.add(copy(rule.heads[0]), map(copy, rule.positive), map(encoder.number, rule.negative))
        inside = set(atoms)
        for choice, (atom, _) in self.hypotheses.items():
            if atom in inside:
                encoder.add(copy(atom), [choice])
        return encoder.add(encoder.fresh(), (), [copy(observation)])

    def _levels(self) -> list[list[tuple[int, int]]]:
        premises = {choice: premise for choice, (_, premise) in self.hypotheses.items()}
        scale = lcm(*(premise.cost.denominator for premise in premises.values()))
        return [
            [(missed, 1) for missed in self.missed.values()],
            [(choice, (premise.cost * scale).numerator) for choice, premise in premises.items()],
            self._by_the_worst({choice: premise.distrust for choice, premise in premises.items()}),
            self._by_the_worst({choice: -premise.priority for choice, premise in premises.items()}),
        ]

    def _by_the_worst(self, ranks: dict[int, int]) -> list[tuple[int, int]]:
        """A level on which an explanation is as good as its hypothesis of the highest rank."""
        marks = {rank: self.encoder.fresh() for rank in sorted(set(ranks.values()))[1:]}
        for choice, rank in ranks.items():
            for reached, mark in marks.items():
                if reached <= rank:
                    self.encoder.add(mark, [choice])
        return [(mark, 1) for mark in marks.values()]

    def cost(self, model: Model) -> Cost:
        return tuple(sum(weight for atom, weight in level if atom in model) for level in self._costs)

    def chosen(self, model: Model) -> list[Term]:
        return [atom for choice, (atom, _) in self.hypotheses.items() if choice in model]

    @cached_property
    def causes(self) -> set[Term]:
        """The atoms that could have a part in explaining an observation."""
        return {atom for cone, _ in self._cones.values() for atom in cone}

    def best(self, *forbidden: Clause) -> Model | None:
        """The best explanation that meets the constraints and that the classical facts do not refute."""
        world, encoder = self.world, self.encoder
        while len(self._refuted) < _MAX_REFUTED:
            model = world.oracle.best_model(encoder.program(*self._refuted, *forbidden, costs=self._costs))
            if model is None:
                return None
            new = [atom for atom in encoder.atoms(sorted(model)) if atom not in world.atoms]
            conflict = conflict_with(world, *new) if new else None
            if conflict is None:
                return model
            self._refuted.append(Clause(0, tuple(map(encoder.number, blamed(conflict, new) or new))))
        raise Undecided("too many explanations had to be set against the classical premises")

    def contenders(self) -> list[Term]:
        """The hypotheses that are in some best explanation."""
        winner = self.best() if self.observed else None
        found = self.chosen(winner) if winner is not None else []
        if winner is None or not found:
            return []
        for choice, (atom, _) in self.hypotheses.items():
            if choice not in winner and atom in self.causes:
                other = self.best(Clause(0, (), (choice,)))
                if other is not None and self.cost(other) == self.cost(winner):
                    found.append(atom)
        return found
