"""Defaults: a claim is verified when an argument for it is accepted in every extension.

Why it is sound. The kernel builds the arguments, and checks each labelling as a stable model. An accepted claim must
also survive a second hearing, which admits attackers that could not themselves be supported: those that rest on `not`,
on an open comparison or on a hypothesis, and those that oppose it only through the classical facts. Such an argument
may attack, but never defends. All that a graph says of the arguments connected with a claim must fit the other
premises. A compound formula or a rule about `accepted` counts as connecting them all.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.build import negate, signed
from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.consistent_groups import consistent_groups
from proofweave.kernel.core.grounding import Instance, symbol_of
from proofweave.kernel.core.logic import Claim, Contenders, Logic
from proofweave.kernel.core.negation_as_failure import absences, demands, distinctions, may_hide_atoms
from proofweave.kernel.core.outcome import Outcome, blamed, listing
from proofweave.kernel.core.rivals import Rivals
from proofweave.kernel.core.routing import Logics
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import Iff, Term, leaves, unsigned
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.arguments import Argument, Debate, defaults_in, within
from proofweave.kernel.logics.labelling import Labelling, Mark, labellings, sceptically, standing


class Hearing(NamedTuple):
    """A debate on a formula, with its labellings and the formula's mark. It is also the trace of a claim.

    The trace of an accepted claim also holds the `wary` debate that it survived.
    """

    debate: Debate
    formula: Term
    labellings: Sequence[Labelling]
    mark: Mark
    wary: Debate | None = None

    def accepted(self, *, everywhere: bool) -> dict[int, Argument]:
        """The proved arguments that are in all extensions, or in some."""
        agree = all if everywhere else any
        return {
            n: argument
            for n, argument in enumerate(self.debate.arguments)
            if argument.proved and agree(n in labelling.accepted for labelling in self.labellings)
        }

    def conclusions(self) -> dict[Term, None]:
        """All that is concluded along the arguments that every extension accepts."""
        return {one.conclusion: None for one in within(self.accepted(everywhere=True).values()) if one.is_link}


def _hear(debate: Debate, formula: Term) -> Hearing:
    semantics = debate.world.problem.semantics
    debate.open([*(signed(*leaf) for leaf in leaves(formula)), *(debate.heads if semantics == "stable" else ())])
    found = debate.labellings(semantics)

    def under(labelling: Labelling) -> Mark:
        def of_literal(literal: Term) -> Mark:
            numbers = [] if isinstance(unsigned(literal), Iff) else debate.arguments_for(literal)
            return max(map(labelling.mark, numbers), default=Mark.UNARGUED)

        return standing(formula, of_literal)

    return Hearing(debate, formula, found, sceptically(map(under, found)))


def _instances(arguments: Iterable[Argument]) -> list[Instance]:
    return [one.instance for one in within(arguments) if one.instance]


def _uses(world: World, arguments: Collection[Argument]) -> tuple[Fact, ...]:
    return (*world.behind((), _instances(arguments)), *(fact for one in within(arguments) for fact in one.facts))


class Defaults(Logic):
    """A claim gets two hearings: one of proved arguments alone, and a wary one, which it must survive too."""

    name = "argumentation"
    kinds = ("default",)

    def check(self, logics: Logics, claim: Claim) -> Outcome:
        formula, because = logics.world.representatives.formula(claim.formula)
        first = _hear(Debate(logics.world), formula)
        if first.mark == Mark.UNARGUED:
            return Outcome("unsupported", self.name, "No chain of defaults from the facts concludes it.")
        rivals = logics.rivals(formula)
        world, hearsay = rivals.world, rivals.hearsay(self)
        if world is not logics.world:
            first = _hear(Debate(world), formula)
        uses = (*_uses(world, first.debate.arguments), *because)
        if first.mark == Mark.OUT:
            return Outcome("defeated", self.name, "A stronger argument wins.", uses, trace=first)
        if first.mark == Mark.UNDECIDED:
            return Outcome("tie", self.name, "It is opposed, and no priority decides.", uses, trace=first)
        second = _hear(Debate(world, wary=True, hearsay=hearsay), formula)
        if second.mark != Mark.IN:
            message = "The premises do not rule out an argument against it."
            return Outcome("tie", self.name, message, uses, commitments=tuple(first.conclusions()), trace=second)
        return self._accepted(first, second, rivals, because)

    def _accepted(self, first: Hearing, second: Hearing, rivals: Rivals, because: Sequence[Fact]) -> Outcome:
        """It rests on its own arguments and on their defenders, in either hearing."""
        world, defenders = first.debate.world, second.accepted(everywhere=False)
        arguments = [*first.accepted(everywhere=False).values(), *defenders.values()]
        grounds = (fact for n in defenders for fact in second.debate.grounds.get(n, ()))
        uses = (*_uses(world, arguments), *grounds, *because)
        taken = list(first.conclusions() | second.conclusions())
        links = dict.fromkeys(negate(one.conclusion) for one in within(arguments) if one.is_link)
        exceptions = demands(world, links, ("default", "rule")) if may_hide_atoms(world) else []
        unheard = absences(world, exceptions, [*rivals.accepted(), *links])
        if unheard and rivals.exclude(unheard):
            message = "The classical premises imply that some exception applies, without saying which."
            return Outcome("tie", self.name, message, uses, trace=first)
        if others := _outnumbering(world, taken):
            message = (
                f"It cannot hold together with all that other defaults conclude: {listing(map(world.cite, others))}."
            )
            return Outcome("tie", self.name, message, uses, trace=first)
        apart = distinctions(_instances(arguments))
        defaults = frozenset(defaults_in(arguments))
        takes = Basis(
            defaults=defaults or frozenset([world.show(first.formula)]), closed_world=frozenset(map(world.show, apart))
        )
        trace = first._replace(wary=second.debate)
        return Outcome("verified", self.name, "", uses, takes, (*taken, *apart), trace=trace)

    def holds(self, logics: Logics, formula: Term) -> bool:
        """Whether the defaults would accept `formula`, whatever the facts say of it."""
        formula = logics.world.canonical(formula)
        opposites = [signed(leaf, not positive) for leaf, positive in leaves(formula)]
        return _hear(Debate(logics.world, disputed=opposites), formula).mark == Mark.IN

    def has_weighed(self, world: World, basis: Basis) -> bool:
        """A result of these defaults alone has been through their priorities already."""
        own = {premise.id for premise in world.book.of_kind(*self.kinds)}
        return bool(basis.defaults) and basis._replace(defaults=basis.defaults - own).strict

    def contenders(self, world: World, hearsay: Sequence[Term], symbols: Collection[str]) -> Contenders:
        """The literals that a default concludes by an argument that is not defeated."""
        found: dict[Term, None] = {}
        for debate in Debate(world), Debate(world, wary=True, hearsay=hearsay):
            heads = [head for head in debate.heads if symbol_of(unsigned(head)) in symbols and head not in world.atoms]
            debate.open(heads)
            rejected = debate.labellings("grounded")[0].rejected if any(debate.attackers) else frozenset()
            found.update((head, None) for head in heads if not rejected.issuperset(debate.arguments_for(head)))
        return Contenders(list(found))

    def crossing(self, fact: Fact) -> str | None:
        return "default" if fact.basis.defaults else None


def _outnumbering(world: World, taken: Sequence[Term]) -> list[Term]:
    """Undefeated conclusions that clash with `taken`. Three or more may clash classically where no two do."""
    debate = Debate(world, wary=True)
    others = list(dict.fromkeys(other for literal in taken for other in debate.entangled(literal)))
    if len(others) < 2 or conflict_with(world, *others, *taken) is None:
        return []
    debate.open(others)
    rejected = labellings(world.oracle, debate.attackers, "grounded")[0].rejected
    upheld = [other for other in others if not rejected.issuperset(debate.arguments_for(other))]
    for group in consistent_groups(world, upheld):
        conflict = conflict_with(world, *group, *taken) or ()
        if blamed(conflict, taken) and (rivals := blamed(conflict, group)):
            return rivals
    return []
