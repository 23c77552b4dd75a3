"""The facts that all logics share: classical formulas and strict rules, each given the other's results in full."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import TypeVar, cast

from proofweave.kernel.core import build
from proofweave.kernel.core.basis import NO_BASIS, join
from proofweave.kernel.core.encoding import Encoder
from proofweave.kernel.core.equality import Representatives
from proofweave.kernel.core.facts import Facts, is_plain
from proofweave.kernel.core.grounding import ANYONE, GROUNDING_FUEL, Ground, Grounder, Instance, symbol_of
from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.patterns import matchable
from proofweave.kernel.core.polarity import threats
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.stable_models import without_stable_model
from proofweave.kernel.core.statements import CLASSICAL, Fact, Premise, Problem
from proofweave.kernel.core.terms import (
    FALSE,
    OBJ,
    TRUE,
    App,
    Eq,
    Not,
    Term,
    conjuncts,
    is_atom,
    signature,
    subterms,
    unsigned,
)  # fmt: skip

_FUEL_FOR_A_PREMISE = 100

Conflict = tuple[Fact, ...] | None
"""Facts and rules that cannot all be true, if there are any."""

Settled = tuple[bool | None, tuple[Fact, ...]]
Kept = TypeVar("Kept")


class World:
    """What follows strictly from the `given` facts. If `conflict` is set, nothing else here may be used.

    `atoms` are the ground atoms that hold, written in representatives, each with the fact that gives it.
    """

    def __init__(self, problem: Problem, oracle: Oracle, book: Rulebook, given: Iterable[Fact]) -> None:
        self.problem, self.oracle, self.show, self.book = problem, oracle, problem.show, book
        self.given = list(given)
        self.facts = Facts(oracle, self.given)
        self.atoms: dict[Term, Fact] = {}
        self.linked: set[str] = set()  # the symbols of formulas that are more than plain literals
        self.representatives = self._new_representatives()
        self._named: set[str] = set()
        self._settled: dict[Term, Settled] = {}
        self._assumed: dict[tuple[Term, ...], World] = {}
        self._kept: dict[object, object] = {}
        self.conflict: Conflict = self._close() if book.premises else self.facts.clash()

    def fuel(self) -> Fuel:
        amount = GROUNDING_FUEL + _FUEL_FOR_A_PREMISE * len(self.problem.premises)
        return self.oracle.fuel(amount, "grounding the rules (which may be endless)")

    def kept(self, make: Callable[["World"], Kept]) -> Kept:
        """What `make` gives for this world, made only once. It must stay right when a fact is noted."""
        if make not in self._kept:
            self._kept[make] = make(self)
        return cast(Kept, self._kept[make])

    def copy(self) -> "World":
        twin = copy(self)
        twin.given, twin.facts, twin.atoms = list(self.given), self.facts.copy(), dict(self.atoms)
        twin._settled, twin._assumed, twin._kept = dict(self._settled), dict(self._assumed), {}
        twin.representatives = self.representatives.over(twin.facts)
        return twin

    def extended(self, facts: Iterable[Fact]) -> "World":
        return World(self.problem, self.oracle, self.book, [*self.given, *facts])

    def without(self, facts: Collection[Fact]) -> "World":
        return World(self.problem, self.oracle, self.book, [fact for fact in self.given if fact not in facts])

    def assuming(self, *formulas: Term) -> "World":
        if formulas not in self._assumed:
            supposed = (Fact("", formula, NO_BASIS, "fol", "supposed") for formula in formulas)
            self._assumed[formulas] = self.extended(supposed)
        return self._assumed[formulas]

    def strictly_against(self, *formulas: Term) -> tuple[Fact, ...]:
        """The facts and the rules without `not` that exclude the formulas. It is empty if they do not."""
        conflict = self.assuming(*formulas).conflict or ()
        with_not = {premise.fact for premise in self.book.of_kind("rule") if premise.sentence.rules[0].negative}
        return conflict if with_not.isdisjoint(conflict) else ()

    def seeded(self, atoms: Iterable[Term]) -> "World":
        """The same world, with its rules also grounded on `atoms`."""
        new = [atom for atom in atoms if atom not in self.atoms and atom not in self.ground.defining]
        if not new:
            return self
        twin = copy(self)
        twin.ground, twin._kept = self._ground(new), {}
        return twin

    def noting(self, fact: Fact, *, entailed: bool) -> "World":
        """The world with one more fact, which is `entailed` by the others or else defines a fresh name.

        If the rules could make use of the fact, the result is a new world. Otherwise this one is changed in place.
        """
        if self.book.premises and self._is_news_to_rules(fact, entailed=entailed):
            return self.extended([fact])
        self.given.append(fact)
        self.facts.add(fact, entailed=entailed)
        if not entailed:
            self._assumed.clear()
        for part in conjuncts(fact.term):
            old = self.atoms.get(part)
            if old and old.basis.strict == fact.basis.strict and bool(old.basis.observed) == bool(fact.basis.observed):
                self.atoms[part] = fact
        return self

    def _is_news_to_rules(self, fact: Fact, *, entailed: bool) -> bool:
        if not entailed:
            return not self.book.arguments.isdisjoint(signature(fact.term).names)
        atoms = (part for part in conjuncts(fact.term) if symbol_of(part) in self.book.vocabulary)
        return any(self.canonical(atom) not in self.atoms for atom in atoms)

    def canonical(self, formula: Term) -> Term:
        """`formula`, with the arguments of its atoms in representatives."""
        return self.representatives.formula(formula).term

    def individuals(self, *others: Term) -> list[Term]:
        """The representatives of the individuals that the premises name, and of `others`."""
        return list(dict.fromkeys(self.representatives.term(one).term for one in (*self.book.individuals, *others)))

    def instances(self, atom: App, fuel: Fuel) -> Iterator[Term]:
        """The symbol of `atom`, applied to all named individuals and to the numbers that it is known to take."""
        ranges = [self.individuals(*self.book.strangers)] * len(atom.args)
        for n, arg in enumerate(atom.args):
            if arg.sort != OBJ:
                seen = (part.args[n] for part in self.book.parts if part.symbol == atom.symbol)
                ranges[n] = list(dict.fromkeys(self.representatives.term(one).term for one in seen if not one.free))
        for args in product(*ranges):
            fuel.burn(3)
            yield build.rebuild(atom, args)

    def is_linked(self, atom: Term) -> bool:
        """Whether the classical facts could prove or refute `atom` other than by stating it, as `a -> b` could `b`."""
        symbol = symbol_of(atom)
        return symbol in self.linked or (symbol in self._named and (bool(self.facts.equated) or not is_plain(atom)))

    def reaches(self, atom: Term) -> bool:
        """Whether `atom`, were it true, could have classical consequences."""
        return self.is_linked(atom) or bool(self.facts.equated and atom.args)

    @cached_property
    def constrained(self) -> set[str]:
        """The predicates that rules could lead from to a constraint or to an atom that a formula may deny."""
        rules, risks = self.book.rules("rule"), threats(fact.term for fact in self.given)
        denied = (head for rule in rules for head in rule.heads if True in risks.get(symbol_of(head), ()))
        ends = (*denied, *(atom for rule in rules if not rule.heads for atom in rule.positive))
        return self.book.below(map(symbol_of, ends))

    def settle(self, formula: Term) -> Settled:
        """Whether the classical facts make a ground formula true, false or neither (None), and the facts that do so."""
        if formula is TRUE or formula is FALSE:
            return formula is TRUE, ()
        atom = unsigned(formula)
        if atom in self.atoms:
            return formula is atom, (self.atoms[atom],)
        if atom not in self._settled:
            self._settled[atom] = self._decide(atom)
        value, uses = self._settled[atom]
        return None if value is None else value == (formula is atom), uses

    def _decide(self, formula: Term) -> Settled:
        if denial := self.facts.stating(build.negate(formula)):
            return False, (denial,)
        if is_atom(formula) and not self.is_linked(formula):
            return None, ()
        if isinstance(formula, Eq) and not self.facts.has_equality:
            return None, ()
        for value in True, False:
            if (uses := self.facts.prove(build.signed(formula, value)).uses) is not None:
                return value, uses
        return None, ()

    def _new_representatives(self) -> Representatives:
        book = self.book
        return Representatives(self.facts, lambda: [*book.individuals, *book.strangers])

    def _close(self) -> Conflict:
        """Let the strict rules and the classical facts feed each other until neither has more to give."""
        if self.facts.equated and (clash := self.facts.clash()) is not None:
            return clash
        self._index_atoms()
        fuel = self.fuel()
        while True:
            broken: list[tuple[Fact, ...]] = []
            rules, known, searched = self._strict_rules(broken, fuel), len(self.facts.facts), 0
            news = list(self.atoms)
            while True:
                rules.run(news)
                if (conflict := self.facts.clash()) is not None or broken:
                    return conflict or broken[0]
                grew = len(self.facts.facts) > known
                if respelt := grew and bool(self.representatives.loose):
                    self.representatives = self._new_representatives()
                    self._index_atoms()
                news = self._import_entailed_atoms(None if respelt or not searched else searched, fuel)
                searched = len(self.facts.facts)
                if respelt or not news:
                    break
            # New facts may settle a test or equate two terms. The rules must then start again.
            if not news and not (grew and (self._settled or self.representatives.in_use)):
                return without_stable_model(self)

    def _index_atoms(self) -> None:
        self.atoms = {}
        for fact in self.facts.facts:
            for part in conjuncts(fact.term):
                (self._named if is_plain(part) else self.linked).update(signature(part).symbols)
                if is_atom(part):
                    self._index_atom(part, fact)

    def cite(self, term: Term) -> str:
        """A term as a message gives it: between backticks, so that it can be told from the words around it."""
        return f"`{self.show(term)}`"

    def _index_atom(self, written: App, fact: Fact) -> None:
        atom, because = self.representatives.formula(written)
        old = self.atoms.get(atom)
        if old is None or (fact.origin == "premise" and (fact.basis.observed or not old.basis.strict)):
            self.atoms[atom] = fact if atom == written else self._derived(atom, fact.logic, (fact, *because))

    def _derived(self, atom: Term, logic: str, parents: Sequence[Fact]) -> Fact:
        (self._named if is_plain(atom) else self.linked).add(symbol_of(atom))
        return Fact(self.show(atom), atom, join(parent.basis for parent in parents), logic, "derived", tuple(parents))

    def _import_entailed_atoms(self, searched: int | None, fuel: Fuel) -> list[Term]:
        """Give the rules each atom of theirs that the classical facts entail, and list the new ones.

        If so many facts were `searched` before, only the topics of the later ones can have more to give.
        """
        vocabulary, found = self.book.vocabulary, list[Term]()
        symbols = vocabulary if searched is None else self.facts.symbols_around(self.facts.facts[searched:])
        samples = [vocabulary[symbol] for symbol in symbols if symbol in vocabulary and symbol in self.linked]
        for atom in (atom for sample in samples for atom in self.instances(sample, fuel)):
            if atom in self.atoms or self.facts.known_countermodel(atom):
                continue
            fuel.burn(200)
            if (uses := self.facts.prove(atom).uses) is not None:
                logics = [fact.logic for fact in uses if fact.logic in CLASSICAL]
                self.atoms[atom] = self._derived(atom, max(logics, key=CLASSICAL.index, default="fol"), uses)
                found.append(atom)
        return found

    def _general(self, premises: Iterable[Premise]) -> list[Instance]:
        return [
            matchable(premise, rule, self.representatives) for premise in premises for rule in premise.sentence.rules
        ]

    def _complete(self, instance: Instance) -> None:
        """Write the new atoms of an instance in representatives, and settle its tests."""
        rule = instance.rule
        heads, negative = ([*map(self.representatives.formula, atoms)] for atoms in (rule.heads, rule.negative))
        if self.representatives.in_use:
            instance.because += [fact for atom in (*heads, *negative) for fact in atom.because]
            instance.rule = replace(rule, heads=tuple(x.term for x in heads), negative=tuple(x.term for x in negative))
        for condition in rule.defined:
            value, uses = self.settle(condition)
            instance.because += uses
            if not value:
                instance.unsettled.append(condition)
        for test in rule.tests:
            if instance.alive:
                self._settle_test(instance, test)

    def _settle_test(self, instance: Instance, test: Term) -> None:
        """Rules take two names for two individuals unless the facts say otherwise. That is noted in `distinct`."""
        value, uses = self.settle(test)
        instance.because += uses
        if value is None and isinstance(unsigned(test), Eq):
            instance.distinct.append(build.negate(unsigned(test)))
            value = isinstance(test, Not)
        if value is None:
            instance.unsettled.append(test)
        instance.alive = value is not False

    def _strict_rules(self, broken: list[tuple[Fact, ...]], fuel: Fuel) -> Grounder:
        """A grounder that derives what rules without `not` give. What breaks a constraint, it adds to `broken`."""
        self._settled = {}

        def accept(instance: Instance) -> Sequence[Term]:
            if broken or any(head in self.atoms for head in instance.rule.heads):
                return ()
            self._complete(instance)
            heads = instance.rule.heads
            if not instance.alive or instance.unsettled or instance.distinct or any(x in self.atoms for x in heads):
                return ()
            parents = (instance.premise.fact, *(self.atoms[atom] for atom in instance.rule.positive), *instance.because)
            if heads:
                self.atoms[heads[0]] = self._derived(heads[0], "lp", parents)
                self.facts.add(self.atoms[heads[0]], entailed=False)
            else:
                broken.append(parents)
            return heads

        return Grounder(self._general(self.book.strict_rules), (), accept, fuel)

    @cached_property
    def ground(self) -> Ground:
        return self._ground(())

    def _ground(self, seeds: Sequence[Term]) -> Ground:
        instances: list[Instance] = []

        def accept(instance: Instance) -> list[Term]:
            if self._leans_on_a_stranger(instance):
                return []
            self._complete(instance)
            instances.append(instance)
            return [head for head in instance.rule.heads if instance.alive and is_atom(head)]

        individuals = [*self.individuals(*self.book.strangers), ANYONE]
        Grounder(self._general(self.book.premises), individuals, accept, self.fuel()).run([*self.atoms, *seeds])
        return Ground(instances)

    def _leans_on_a_stranger(self, instance: Instance) -> bool:
        """Whether the instance uses an individual that only a claim names, and concludes something not about it."""
        strangers = self.book.strangers.keys() & instance.values if self.book.strangers else None
        return bool(strangers and instance.rule.heads and not strangers.issubset(subterms(*instance.rule.heads)))

    def encode(self, instances: Iterable[Instance], free: Iterable[Term] = (), also: Iterable[Term] = ()) -> Encoder:
        """The rules among `instances`, with the facts that they or `also` mention. Atoms in `free` may hold or not."""
        encoder = Encoder()
        for atom in also:
            encoder.number(atom)
        for instance in instances:
            if instance.alive:
                encoder.rule(instance)
        optional = set(free)
        for number, atom in encoder.terms.items():
            if atom in self.atoms or atom in optional:
                encoder.add(number, free=atom not in self.atoms)
        return encoder

    def derivable(self, free: Iterable[Term], held: Iterable[Term] = ()) -> list[Term]:
        """What the rules may give, if the `held` atoms are true and the `free` ones may be."""
        encoder = self.encode(self.ground.of_kind("rule"), filter(is_atom, free))
        for atom in held:
            encoder.add(encoder.number(atom))
        return encoder.atoms(sorted(encoder.program().bounds(self.fuel())[1]))

    def behind(self, atoms: Iterable[Term], instances: Iterable[Instance]) -> tuple[Fact, ...]:
        """The premises and facts that these atoms and instances stand for."""
        facts = [fact for instance in instances for fact in (instance.premise.fact, *instance.because)]
        return tuple(dict.fromkeys([*facts, *(self.atoms[atom] for atom in atoms if atom in self.atoms)]))
