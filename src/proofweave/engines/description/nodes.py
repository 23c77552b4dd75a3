"""A node of the tableau: a propositional problem about the named individuals, or about one unnamed successor."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from proofweave.engines.classical.clauses import Encoding
from proofweave.engines.classical.proposals import Witnesses
from proofweave.engines.classical.sat import Sat
from proofweave.engines.description.shapes import Restriction, instance, is_axiom, is_individual, restriction
from proofweave.engines.description.terminology import Terminology
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import OBJ, And, App, Forall, Iff, Term, Top, is_atom


class Given(NamedTuple):
    formula: Term


class Unfolded(NamedTuple):
    """An axiom holds of an individual."""

    axiom: Forall
    individual: Term


class Passed(NamedTuple):
    """By `(∀r.C)(a)` and the `link` `r(a, b)`, `C(b)` holds."""

    box: Term
    link: App


class Witnessed(NamedTuple):
    """If a general statement fails, it fails of this new individual."""

    axiom: Forall
    individual: Term


class Barred(NamedTuple):
    """The restriction `failing` cannot fail while `boxes` hold, since the successor that it needs is `closed`."""

    failing: Term
    boxes: Sequence[Term]
    closed: "Node"


class Learnt(NamedTuple):
    clause: tuple[Term, ...]


Source: TypeAlias = Given | Unfolded | Passed | Witnessed | Barred


class Need(NamedTuple):
    """A successor for a restriction that is `failing`, which must also meet the `boxes` on the same role."""

    failing: Term
    role: Restriction
    boxes: Sequence[tuple[Term, Restriction]]


class Node:
    """A restriction is an atom here. `sources` say where each clause came from, by its number in the solver.

    After a `solve` that succeeds, `branch` has atoms and restrictions whose values are enough to make all true.
    """

    def __init__(
        self, formulas: Iterable[Term], individuals: Iterable[Term], axioms: Terminology, names: Witnesses, fuel: Fuel
    ) -> None:
        self.encoding, self.sat = Encoding(), Sat(fuel)
        self.sources: dict[int, Source] = {}
        self.branch: dict[Term, bool] = {}
        self.individuals: dict[Term, set[str]] = {}  # each with its classes and roles that are awake
        self._axioms, self._names, self._fuel = axioms, names, fuel
        self._required: list[int] = []
        self._unfolded: set[Unfolded] = set()
        self._noticed: set[int] = set()
        self._sides: dict[tuple[Term, str], tuple[list[Term], list[App]]] = {}
        self._entails: dict[int, list[tuple[int, int]]] = {}  # a literal, with another, needs a third on the branch
        for formula in formulas:
            self._required += self._add(Given(formula), formula)
        for individual in individuals:
            self._introduce(individual)

    def _add(self, source: Source, *clause: Term) -> list[int]:
        encoding, known = self.encoding, len(self.encoding.terms)
        literals = [encoding.literal(formula) for formula in clause]
        self._fuel.burn(5 + 3 * len(encoding.pending))
        for definition in encoding.pending:
            self.sat.add(definition)
        encoding.pending.clear()
        for number in range(known, len(encoding.terms)):
            self.sat.phase[number] = isinstance(encoding.terms[number], Forall)  # to have no successor costs least
        self.sources[self.sat.add(literals)] = source
        return literals

    def bar(self, barred: Barred) -> None:
        self._add(barred, barred.failing, *map(negate, barred.boxes))

    def solve(self) -> bool:
        sat = self.sat
        while sat.settle():
            if self._notice(sorted(sat.true - self._noticed)):  # what is forced, since no choice has been made yet
                continue
            if not sat.solve():
                break
            branch = self._justified()
            if not self._notice(branch):
                self.branch = {self.encoding.terms[abs(literal)]: literal > 0 for literal in branch}
                return True
        return False

    def _introduce(self, individual: Term) -> None:
        self.individuals[individual] = set()
        self._unfold(self._axioms.always, individual)

    def _unfold(self, axioms: Iterable[Forall], individual: Term) -> None:
        for source in (Unfolded(axiom, individual) for axiom in axioms):
            if source not in self._unfolded:
                self._unfolded.add(source)
                self._required += self._add(source, self._axioms.instance(*source))

    def _wake(self, individual: Term, symbol: str) -> None:
        awake, queue = self.individuals[individual], [symbol]
        for other in queue:
            if other not in awake:
                awake.add(other)
                self._unfold(self._axioms.woken(other, awake), individual)
                queue += self._axioms.told(other)

    def _notice(self, literals: Iterable[int]) -> bool:
        """Add the clauses that these literals call for, and say whether there were any."""
        known = len(self.sources)
        for literal in literals:
            if literal not in self._noticed:
                self._noticed.add(literal)
                self._follow(self.encoding.terms[abs(literal)], holds=literal > 0)
        return len(self.sources) > known

    def _follow(self, term: Term, *, holds: bool) -> None:
        if found := restriction(term):
            if holds:
                self._connect(found.subject, found.role, [term], [])
            else:
                self._wake(found.subject, found.role)
        elif holds and is_atom(term) and len(term.args) in (1, 2) and all(map(is_individual, term.args)):
            self._wake(term.args[0], term.symbol)
            if len(term.args) == 2:
                self._connect(term.args[0], term.symbol, [], [term])
        elif not holds and isinstance(term, Forall) and is_axiom(term):
            self._introduce(witness := self._names.constant(OBJ))
            general, failure = self._add(Witnessed(term, witness), term, negate(instance(term, witness)))
            self._entails.setdefault(-general, []).append((-general, failure))

    def _connect(self, subject: Term, role: str, boxes: list[Term], links: list[App]) -> None:
        """Pass each restriction of an individual along each of its links by that role. One of them is new."""
        old_boxes, old_links = self._sides.setdefault((subject, role), ([], []))
        for box in boxes or old_boxes:
            for link in links or old_links:
                if found := restriction(box):
                    one, other, result = self._add(Passed(box, link), negate(box), negate(link), found.of(link.args[1]))
                    self._entails.setdefault(-one, []).append((-other, result))
                    self._entails.setdefault(-other, []).append((-one, result))
        old_boxes += boxes
        old_links += links

    def _justified(self) -> list[int]:
        """The literals of atoms and restrictions that the solver's assignment needs to make the formulas true."""
        true, encoding = self.sat.true, self.encoding
        seen, queue, found = set[int](), list(self._required), list[int]()
        for literal in queue:
            if literal in seen:
                continue
            seen.add(literal)
            term = encoding.terms[abs(literal)]
            if not isinstance(term, And | Iff | Top):
                found.append(literal)
                queue += (result for other, result in self._entails.get(literal, ()) if other in seen)
                continue
            parts = [part if part in true else -part for part in map(encoding.literal, term.args)]
            if literal < 0 and isinstance(term, And):
                false = (part for part, arg in zip(parts, term.args, strict=True) if part != encoding.literal(arg))
                parts = [min(false, key=lambda part: 0 if part in seen else self._cost(part))]
            queue += parts
        self._fuel.burn(2 * len(queue))
        return found

    def _cost(self, literal: int) -> int:
        """To be outside a class asks nothing more, and to have a successor asks most."""
        term = self.encoding.terms[abs(literal)]
        if isinstance(term, Forall):
            return 1 if literal > 0 else 4
        return 3 if not isinstance(term, App) else 2 if literal > 0 else 0

    def needs(self) -> Iterator[Need]:
        restrictions = [(term, found, holds) for term, holds in self.branch.items() if (found := restriction(term))]
        boxes: dict[tuple[Term, str], list[tuple[Term, Restriction]]] = {}
        for term, found, holds in restrictions:
            if holds:
                boxes.setdefault((found.subject, found.role), []).append((term, found))
        for term, found, holds in restrictions:
            if not holds:
                yield Need(term, found, boxes.get((found.subject, found.role), ()))

    def core(self) -> Iterator[Source | Learnt]:
        """After a failed `solve`, the sources and the learnt clauses that the contradiction rests on, in order."""
        for number in self.sat.core():
            if number in self.sources:
                yield self.sources[number]
            elif number in self.sat.parents:
                yield Learnt(tuple(map(self.encoding.formula, sorted(self.sat.clauses[number]))))
