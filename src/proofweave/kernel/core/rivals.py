"""All that some logic might conclude, whether or not a step says so. A chain cannot leave an exception out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.consistent_groups import consistent_groups
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.logic import Contenders, Logic
from proofweave.kernel.core.outcome import Outcome, blamed, listing
from proofweave.kernel.core.polarity import threats
from proofweave.kernel.core.terms import Term, is_atom, unsigned
from proofweave.kernel.core.world import World

_MAX_ROUNDS = 100


class Rivals:
    """What each logic might conclude about `symbols`, given what the others might. It is computed to a fixed point.

    These literals are the logic's *contenders*. An *echo* is an atom that follows classically from contenders: with
    `default => wet` and `wet -> slippery`, `wet` is a contender and `slippery` an echo. `world` has its rules grounded
    on both.
    """

    def __init__(self, world: World, logics: Sequence[Logic], symbols: frozenset[str]) -> None:
        self.world = self._base = world
        self._symbols = symbols
        self._threats = threats(fact.term for fact in world.facts.facts)
        self._found: dict[Logic, Contenders] = {}
        self._echoes = Contenders()
        seeds: set[Term] = set()
        for _ in range(_MAX_ROUNDS):
            for logic in reversed(logics):
                self._found[logic] = logic.contenders(self.world, self.hearsay(logic), symbols)
            self._add_echoes()
            known, suspects = seeds, self.suspects()
            seeds = {*self._echoes.accepted, *(atom for atom in suspects if atom not in world.ground.defining)}
            if seeds <= known:
                return
            self.world = world.seeded(suspects)
        raise Undecided("the logics keep adding to one another's conclusions")

    def _literals(self, besides: Logic | None, *, likely: bool) -> list[Term]:
        found = [one for logic, one in self._found.items() if logic is not besides]
        return [literal for one in found for literal in (*one.accepted, *(one.likely if likely else ()))]

    def hearsay(self, besides: Logic) -> list[Term]:
        """The atoms that other logics accept, and echoes. They may set off a default, but cannot support a claim."""
        literals = (*self._literals(besides, likely=False), *self._echoes.accepted)
        return list(dict.fromkeys(filter(is_atom, literals)))

    def accepted(self) -> list[Term]:
        """The literals that any logic accepts, and echoes."""
        return [*self._literals(None, likely=False), *self._echoes.accepted]

    def suspects(self, besides: Logic | None = None) -> list[Term]:
        """The atoms that may hold or not, so that nothing can rely on their absence."""
        literals = self._literals(besides, likely=True)
        if literals:
            literals += (*self._echoes.accepted, *self._echoes.likely)
        return [atom for atom in dict.fromkeys(literals) if is_atom(atom) and atom not in self._base.atoms]

    def _add_echoes(self) -> None:
        world, (accepted, likely) = self._base, self._echoes
        if not any(world.reaches(atom) for atom in world.book.conditions if symbol_of(atom) in self._symbols):
            return
        accepted = [*accepted, *self._echoes_of([*self._literals(None, likely=False), *accepted])]
        if any(found.likely for found in self._found.values()):
            likely = [*likely, *self._echoes_of([*self._literals(None, likely=True), *accepted, *likely])]
        self._echoes = Contenders(list(dict.fromkeys(accepted)), list(dict.fromkeys(likely)))

    def _echoes_of(self, literals: Sequence[Term]) -> Iterator[Term]:
        world = self._base
        for group in self._groups([*literals, *self.world.derivable(literals)]):
            for atom, fact in world.assuming(*group).atoms.items():
                if fact.origin == "derived" and fact.logic != "lp" and world.canonical(atom) not in world.atoms:
                    yield world.canonical(atom)

    def _groups(self, literals: Iterable[Term]) -> Iterator[list[Term]]:
        """Each largest consistent set of those of `literals` that the classical facts speak of."""
        return consistent_groups(self._base, filter(self._matters, literals))

    def _is_constrained(self, literal: Term) -> bool:
        """Whether it is an atom about these symbols that rules could set against something else."""
        world, symbol = self._base, symbol_of(literal)
        return symbol in self._symbols and symbol in world.constrained and literal not in world.atoms

    def _matters(self, literal: Term) -> bool:
        """Whether the literal is about these symbols, and could have a classical consequence."""
        world, atom = self._base, unsigned(literal)
        if symbol_of(atom) not in self._symbols or atom in world.atoms or not world.reaches(atom):
            return False
        return bool(world.facts.equated) or (literal is atom) in self._threats.get(symbol_of(atom), (True,))

    def exclude(self, formulas: Sequence[Term]) -> bool:
        """Whether the classical facts contradict `formulas`, alone or with what some logic accepts."""
        world, accepted = self._base, self.accepted()
        return any(
            conflict_with(world, *group, *formulas) is not None
            and (not group or world.assuming(*group).conflict is None)
            for group in chain([list[Term]()], self._groups([*accepted, *self.world.derivable(accepted)]))
        )

    def supplied(self, logic: Logic, outcome: Outcome) -> Outcome | None:
        """The objection that another logic may supply an atom which `outcome` takes as absent."""
        suspects = self.suspects(logic)
        if not suspects:
            return None
        possible = {*suspects, *self.world.derivable(suspects, filter(is_atom, outcome.commitments))}
        for atom in filter(possible.__contains__, outcome.absent):
            below = set(self.world.ground.cone([atom], ["rule"])[0])
            if causes := [self.world.cite(suspect) for suspect in suspects if suspect in below]:
                message = f"It takes {self.world.cite(atom)} as absent, but {listing(causes)} may hold."
                return Outcome("unsupported", outcome.logic, message)
        return None

    def contradicted(self, logic: Logic, outcome: Outcome) -> Outcome | None:
        """The objection that, by the facts or the rules, another conclusion would contradict `outcome`'s commitments.

        A mere chance counts only against a result that takes something as absent.
        """
        world, commitments = self._base, outcome.commitments
        counts_chances = bool(outcome.takes.closed_world)
        others = self._literals(logic, likely=counts_chances)
        if others:
            others += (*self._echoes.accepted, *(self._echoes.likely if counts_chances else ()))
        derived, decided = self.world.derivable(others, filter(is_atom, commitments)), set(map(unsigned, commitments))
        sources = (*filter(self._matters, (*others, *derived)), *filter(self._is_constrained, others))
        for group in consistent_groups(world, (one for one in sources if unsigned(one) not in decided)):
            conflict = conflict_with(world, *group, *commitments)
            if conflict is not None and conflict_with(world, *commitments) is None:
                shown = listing(map(world.cite, blamed(conflict, group)))
                message = f"By the premises it cannot stand with {shown}, which may hold."
                denies_an_absence = counts_chances and not all(map(is_atom, blamed(conflict, commitments)))
                return Outcome("unsupported" if denies_an_absence else "conflict", outcome.logic, message)
        return None
