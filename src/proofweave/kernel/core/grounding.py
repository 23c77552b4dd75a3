"""Instantiates rules on the atoms that can be reached, bottom-up and with exact numbers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from proofweave.kernel.core.build import substitute
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.reachability import reached
from proofweave.kernel.core.statements import Fact, Kind, Premise, Rule
from proofweave.kernel.core.terms import OBJ, App, Num, Term, Var, subterms

GROUNDING_FUEL = 600_000
ANYONE = App("«someone else»", OBJ)
"""Stands for the individuals that have no name."""

Binding = dict[int, Term]


@dataclass(eq=False, slots=True)
class Instance:
    """A premise's rule, with `values` put for its variables.

    Attributes:
        because: The classical facts that were used to settle its tests and to rewrite its terms.
        unsettled: The tests that the facts leave open.
        distinct: The inequalities of names that it takes for granted.
        alive: Whether it can apply, which it cannot if a test is false.
    """

    premise: Premise
    rule: Rule
    because: list[Fact] = field(default_factory=list)
    values: tuple[Term, ...] = ()
    unsettled: list[Term] = field(default_factory=list)
    distinct: list[Term] = field(default_factory=list)
    alive: bool = True

    @property
    def kind(self) -> Kind:
        return self.premise.sentence.kind


def symbol_of(atom: Term) -> str:
    return atom.symbol if isinstance(atom, App) else ""


def _match(pattern: Term, value: Term, binding: Binding) -> bool:
    if isinstance(pattern, Var):
        return binding.setdefault(pattern.index, value).key == value.key
    if not pattern.free:
        return pattern.key == value.key
    if symbol_of(pattern) != symbol_of(value):
        return False
    return all(_match(part, given, binding) for part, given in zip(pattern.args, value.args, strict=True))


class Grounder:
    """Finds each instance of `rules` whose positive atoms are all known, and passes it to `accept`.

    At first the atoms given to `run` are known. Those that `accept` returns become known too. `rules` are instances
    with no values yet. A variable that no positive atom binds ranges over `individuals`.
    """

    def __init__(
        self,
        rules: Sequence[Instance],
        individuals: Sequence[Term],
        accept: Callable[[Instance], Iterable[Term]],
        fuel: Fuel,
    ) -> None:
        self._individuals, self._accept, self._fuel = individuals, accept, fuel
        self._unconditional = [general for general in reversed(rules) if not general.rule.positive]
        self._known: set[str] = set()
        self._queue: list[Term] = []
        self._emitted: set[tuple[object, ...]] = set()
        self._index: dict[tuple[str, int, str], list[Term]] = {}
        self._triggers: dict[str, list[tuple[Instance, int]]] = {}
        for general in rules:
            for position, pattern in enumerate(general.rule.positive):
                trigger = symbol_of(pattern) if pattern.free else pattern.key
                self._triggers.setdefault(trigger, []).append((general, position))

    def run(self, atoms: Iterable[Term]) -> None:
        """It may be called again with more atoms, and then finds only the instances that are new."""
        self._queue = list(atoms)
        while self._unconditional:
            self._emit(self._unconditional.pop(), {})
        for atom in self._queue:
            if atom.key not in self._known:
                self._known.add(atom.key)
                self._learn(atom)

    def _learn(self, atom: Term) -> None:
        symbol = symbol_of(atom)
        self._index.setdefault((symbol, -1, ""), []).append(atom)
        for position, arg in enumerate(atom.args):
            self._index.setdefault((symbol, position, arg.key), []).append(atom)
        for general, position in (*self._triggers.get(symbol, ()), *self._triggers.get(atom.key, ())):
            self._fuel.burn()
            positive, binding = general.rule.positive, Binding()
            if _match(positive[position], atom, binding):
                for full in self._joined(positive[:position] + positive[position + 1 :], binding):
                    self._emit(general, full)

    def _joined(self, patterns: Sequence[Term], binding: Binding) -> Iterator[Binding]:
        if not patterns:
            yield binding
            return
        pattern, symbol = patterns[0], symbol_of(patterns[0])
        args = [binding.get(arg.index, arg) if isinstance(arg, Var) else arg for arg in pattern.args]
        lists = [self._index.get((symbol, n, arg.key), []) for n, arg in enumerate(args) if not arg.free]
        for atom in min(lists, key=len, default=self._index.get((symbol, -1, ""), [])):
            self._fuel.burn()
            if _match(pattern, atom, wider := dict(binding)):
                yield from self._joined(patterns[1:], wider)

    def _emit(self, general: Instance, binding: Binding) -> None:
        rule = general.rule
        unbound = sorted({index for term in rule.terms for index in term.free} - binding.keys())
        if unbound and any(isinstance(x, Var) and x.index in unbound and x.sort != OBJ for x in subterms(*rule.terms)):
            raise Undecided(f"a variable of {general.premise.id} ranges over all numbers")
        for others in product(self._individuals, repeat=len(unbound)):
            full = binding | dict(zip(unbound, others, strict=True))
            values = tuple(full[index] for index in sorted(full))
            if (key := (general, *(value.key for value in values))) not in self._emitted:
                self._emitted.add(key)
                self._fuel.burn(10 + sum(1 + _size(part) for part in subterms(*values)))
                ground = _instantiated(rule, full)
                self._queue += self._accept(Instance(general.premise, ground, list(general.because), values))


def _instantiated(rule: Rule, binding: Binding) -> Rule:
    return rule.mapped(lambda term: substitute(term, binding)) if binding else rule


def _size(term: Term) -> int:
    """The machine words of a number, so that rules which square their way up run out of fuel early."""
    return sum(map(int.bit_length, term.value.as_integer_ratio())) // 64 if isinstance(term, Num) else 0


class Ground:
    """Every instance that could matter, whatever is assumed."""

    def __init__(self, instances: list[Instance]) -> None:
        self.instances = instances
        self.defining: dict[Term, list[Instance]] = {}
        for instance in instances:
            for head in instance.rule.heads:
                self.defining.setdefault(head, []).append(instance)

    def cone(
        self, atoms: Iterable[Term], kinds: Collection[Kind], stop: Callable[[Term], object] | None = None
    ) -> tuple[list[Term], list[Instance]]:
        """The atoms that `atoms` depend on through instances of these kinds, and those instances.

        An atom at which it is to `stop` is listed, but not what that depends on.
        """
        queue, found, instances = list(atoms), dict[Term, None](), dict[Instance, None]()
        for atom in queue:
            if atom in found:
                continue
            found[atom] = None
            for instance in () if stop and stop(atom) else self.defining.get(atom, ()):
                if instance.kind in kinds and instance not in instances:
                    instances[instance] = None
                    if instance.alive:
                        queue += instance.rule.body
        return list(found), list(instances)

    def above(self, atoms: Iterable[Term], kinds: Collection[Kind]) -> list[Term]:
        """`atoms`, and all that depend on them through instances of these kinds."""
        rules = (instance.rule for instance in self.of_kind(*kinds))
        return reached(atoms, ((atom, head) for rule in rules for atom in rule.body for head in rule.heads))

    @cached_property
    def uncertain(self) -> dict[Term, None]:
        """The atoms that have a chance, and those that rules make depend on one."""
        return dict.fromkeys(self.above(self.heads("chance"), ("rule", "chance")))

    def of_kind(self, *kinds: Kind) -> list[Instance]:
        """The instances of these kinds that are alive."""
        return [instance for instance in self.instances if instance.alive and instance.kind in kinds]

    def heads(self, *kinds: Kind) -> list[Term]:
        return list(dict.fromkeys(head for instance in self.of_kind(*kinds) for head in instance.rule.heads))
