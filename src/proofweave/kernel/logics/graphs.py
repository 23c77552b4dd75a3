"""Dung graphs: `accepted(a)` is verified when the stated attacks put `a` in every extension."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.build import conjoin, disjoin, signed
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.logic import Claim, Contenders, Interest, Logic
from proofweave.kernel.core.outcome import Outcome
from proofweave.kernel.core.reachability import reached
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import BOOL, App, Not, Term, unsigned
from proofweave.kernel.core.witnesses import literals
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.labelling import Attackers, Labelling, Mark, labellings, sceptically, standing

ACCEPTED = "accepted/1"


class Attack(NamedTuple):
    """One argument against another, each as its atom `accepted(...)`, and the facts that say so."""

    attacker: Term
    target: Term
    because: tuple[Fact, ...]


class Labelled(NamedTuple):
    """The trace of a claim: the arguments' atoms, who attacks whom, the labellings, and the atoms `asked` about."""

    arguments: Sequence[Term]
    attackers: Attackers
    labellings: Sequence[Labelling]
    asked: Sequence[Term]


def _attacks(world: World) -> list[Attack]:
    found = []
    for premise in world.book.of_kind("attack"):
        one, other = (world.representatives.formula(App("accepted", BOOL, (x,))) for x in premise.sentence.members)
        found.append(Attack(one.term, other.term, (premise.fact, *one.because, *other.because)))
    return found


def _arguments(attacks: Iterable[Attack]) -> list[Term]:
    return list(dict.fromkeys(atom for attack in attacks for atom in (attack.attacker, attack.target)))


def _labelled(world: World, attacks: Sequence[Attack], arguments: Sequence[Term], semantics: str) -> Labelled:
    """`arguments` must include all that attack them."""
    index = {atom: n for n, atom in enumerate(arguments)}
    attackers: list[list[int]] = [[] for _ in arguments]
    for attacker, target in dict.fromkeys(attack[:2] for attack in attacks):
        if target in index:
            attackers[index[target]].append(index[attacker])
    return Labelled(arguments, attackers, labellings(world.oracle, attackers, semantics), ())


def _mark(found: Labelled, formula: Term) -> Mark:
    index = {atom: n for n, atom in enumerate(found.arguments)}

    def under(labelling: Labelling) -> Mark:
        def of_literal(literal: Term) -> Mark:
            if unsigned(literal) not in index:
                return Mark.UNARGUED
            mark = labelling.mark(index[unsigned(literal)])
            return Mark(Mark.IN + Mark.OUT - mark) if isinstance(literal, Not) else mark

        return standing(formula, of_literal)

    return sceptically(map(under, found.labellings))


def _decided(found: Labelled, labelling: Labelling) -> list[Term]:
    """A labelling as literals: what is in is accepted, and what is out is not."""
    numbers = sorted(labelling.accepted | labelling.rejected)
    return [signed(found.arguments[n], n in labelling.accepted) for n in numbers]


class Graphs(Logic):
    name = "argumentation"
    kinds = ("attack",)

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        world, attacks, semantics = logics.world, _attacks(logics.world), logics.world.problem.semantics
        formula, because = world.representatives.formula(claim.formula)
        known = _arguments(attacks)
        asked = [atom for atom in map(unsigned, literals(formula)) if atom in known]
        upstream = [(attack.target, attack.attacker) for attack in attacks]
        cone = reached([*asked, *known] if semantics == "stable" else asked, upstream)
        found = _labelled(world, attacks, cone, semantics)._replace(asked=asked)
        used = [attack for attack in attacks if attack.target in cone]
        used = used or [attack for attack in attacks if attack.attacker in asked]
        uses = tuple(dict.fromkeys([*(fact for attack in used for fact in attack.because), *because]))
        match _mark(found, formula):
            case Mark.UNARGUED:
                return Outcome("unsupported", self.name, "It names an argument that no attack mentions.")
            case Mark.UNDECIDED:
                return Outcome("tie", self.name, f"The {semantics} semantics leaves it undecided.", uses, trace=found)
            case Mark.OUT:
                return Outcome("defeated", self.name, "The opposite is accepted.", uses, trace=found)
        # The other premises must agree with all that the graph says of the arguments that these are connected with.
        # A formula or a rule about `accepted` may connect any two.
        is_tied = ACCEPTED in world.linked or ACCEPTED in world.book.vocabulary
        connected = known if is_tied else reached(cone, [*upstream, *(attack[:2] for attack in attacks)])
        whole = _labelled(world, attacks, connected, semantics)
        options = [_decided(whole, labelling) for labelling in whole.labellings]
        shared = [literal for literal in options[0] if all(literal in other for other in options)]
        commitments = [*shared, disjoin(map(conjoin, options))] if len(options) > 1 else shared
        out = tuple(literal.formula for literal in shared if isinstance(literal, Not))
        takes = Basis(defaults=frozenset([world.show(claim.formula)]))
        return Outcome("verified", self.name, "", uses, takes, tuple(commitments), out, trace=found)

    def interest(self, logics: Logics, literal: Term) -> Interest:
        if symbol_of(unsigned(literal)) != ACCEPTED or self not in logics.in_play:
            return Interest.NONE
        return Interest.CONCLUDES if unsigned(literal) in _arguments(_attacks(logics.world)) else Interest.MENTIONS

    def contenders(self, world: World, hearsay: Sequence[Term], symbols: Collection[str]) -> Contenders:
        """That each argument which is not out is accepted, and that each which is not in is not."""
        if ACCEPTED not in symbols:
            return Contenders()
        attacks = _attacks(world)
        arguments = _arguments(attacks)
        accepted, rejected = _labelled(world, attacks, arguments, "grounded").labellings[0]
        may_be_in = [atom for n, atom in enumerate(arguments) if n not in rejected]
        return Contenders([*may_be_in, *(Not(atom) for n, atom in enumerate(arguments) if n not in accepted)])

    def atoms(self, world: World, mentioned: Collection[Term], symbols: Collection[str]) -> list[Term]:
        return [atom for atom in _arguments(_attacks(world)) if atom in mentioned or ACCEPTED in symbols]

    def crossing(self, fact: Fact) -> str | None:
        return "default" if fact.basis.defaults else None
