"""Builds arguments from defaults, and finds which attack which, by the last-link principle."""

from collections.abc import Container, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from proofweave.kernel.core.build import negate
from proofweave.kernel.core.conflicts import conflict_with
from proofweave.kernel.core.grounding import ANYONE, Instance, symbol_of
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.statements import Fact, Premise
from proofweave.kernel.core.terms import Term, unsigned
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.labelling import Labelling, labellings

_DEBATE_FUEL = 400_000


@dataclass(frozen=True, eq=False, slots=True)
class Argument:
    """A conclusion from `facts`, and from the arguments that are its `parts`. Longer arguments share them.

    Attributes:
        last: The last defaults before the conclusion.
        instance: The default or rule that gives the conclusion, if one does.
        is_link: Whether it can be attacked at its conclusion. A fact cannot.
        proved: False if one of its conditions merely might hold.
    """

    conclusion: Term
    last: tuple[Premise, ...] = ()
    parts: tuple["Argument", ...] = ()
    instance: Instance | None = None
    facts: tuple[Fact, ...] = ()
    is_link: bool = True
    proved: bool = True


def within(arguments: Iterable[Argument], known: Container[Argument] = ()) -> list[Argument]:
    """These arguments and all within them, each once and after its parts. Those that are `known` are not entered."""
    found: dict[Argument, None] = {}
    path: list[tuple[Argument | None, Iterator[Argument]]] = [(None, iter(arguments))]
    while path:
        part = next((one for one in path[-1][1] if one not in found and one not in known), None)
        if part is not None:
            path.append((part, iter(part.parts)))
        elif (finished := path.pop()[0]) is not None:
            found[finished] = None
    return list(found)


def defaults_in(arguments: Iterable[Argument]) -> list[str]:
    """The ids of the defaults that they use."""
    instances = (one.instance for one in within(arguments))
    return list(dict.fromkeys(one.premise.id for one in instances if one and one.kind == "default"))


Building = Generator[Term, list[Argument], list[Argument]]
"""Finds the arguments for a literal. It yields each literal that it needs, and is sent the arguments for that."""


class Debate:
    """The arguments for some literals, those that attack them, those that attack the attackers, and so on.

    A `wary` debate hears more attackers. It adds arguments that clash only by way of the classical facts, and unproved
    ones, which rest on a `hearsay` atom, a `not` or an open comparison. For a `disputed` literal the facts are ignored,
    and only arguments that use a default count.
    """

    def __init__(
        self, world: World, *, wary: bool = False, hearsay: Sequence[Term] = (), disputed: Sequence[Term] = ()
    ) -> None:
        self.world, self._wary = world, wary
        self._hearsay, self._disputed = dict.fromkeys(hearsay), set(disputed)
        self.arguments: list[Argument] = []
        self.attackers: list[list[int]] = []
        self.grounds: dict[int, list[Fact]] = {}  # for an argument, the classical facts by which it attacks others
        self.overruled: dict[tuple[Premise, Premise], None] = {}  # a default, and a weaker one whose attack failed
        self._for: dict[Term, list[int]] = {}
        self._built: dict[Term, list[Argument]] = {}
        self._attacked_by: dict[Argument, list[int]] = {}
        self._fuel = world.oracle.fuel(_DEBATE_FUEL, "building the arguments")

    @cached_property
    def heads(self) -> list[Term]:
        """What the defaults could conclude of named individuals."""
        return [head for head in self.world.ground.heads("default") if ANYONE not in unsigned(head).args]

    @cached_property
    def _conclusions(self) -> list[Term]:
        """All that could be set against a literal through the classical facts."""
        others = (*self.world.ground.heads("rule"), *self._hearsay) if self._wary else ()
        return list(dict.fromkeys([*self.heads, *filter(self.world.reaches, others)]))

    @cached_property
    def _in_rules(self) -> set[str]:
        return {part.symbol for premise in self.world.book.of_kind("rule") for part in premise.sentence.parts}

    @cached_property
    def _relevance(self) -> Relevance:
        return Relevance(self.world)

    def open(self, literals: Iterable[Term]) -> None:
        for literal in literals:
            self.arguments_for(literal)
        while len(self.attackers) < len(self.arguments):
            argument = self.arguments[len(self.attackers)]
            for one in within([argument], self._attacked_by):
                found = [number for part in one.parts for number in self._attacked_by[part]]
                self._fuel.burn(len(found))
                self._attacked_by[one] = list(dict.fromkeys([*found, *(self._attacking(one) if one.is_link else ())]))
            self.attackers.append(self._attacked_by[argument])

    def labellings(self, semantics: str) -> list[Labelling]:
        unproved = [n for n, argument in enumerate(self.arguments) if not argument.proved]
        return labellings(self.world.oracle, self.attackers, semantics, unproved)

    def arguments_for(self, literal: Term) -> list[int]:
        if literal not in self._for:
            found = [one for one in self._build(literal) if one.last or literal not in self._disputed]
            self._for[literal] = list(range(len(self.arguments), len(self.arguments) + len(found)))
            self.arguments += found
        return self._for[literal]

    def _build(self, literal: Term) -> list[Argument]:
        """The arguments for a literal that do not pass through their own conclusion, depth first.

        Those for a literal that leads into no circle are the same wherever it is needed, and are built once.
        """
        path: dict[Term, tuple[Building, int]] = {}  # each with the number of circles that had been met before it
        wanted, circles = literal, 0
        while True:
            self._fuel.burn(5)
            found = self._built.get(wanted)
            if wanted in path:
                found, circles = [], circles + 1
            elif found is None:
                path[wanted] = self._arguing(wanted), circles
            while path:
                top = next(reversed(path))
                try:
                    wanted = next(path[top][0]) if found is None else path[top][0].send(found)
                    break
                except StopIteration as finished:
                    found = finished.value
                    if path.popitem()[1][1] == circles:
                        self._built[top] = finished.value
            else:
                return found or []

    def _arguing(self, literal: Term) -> Building:
        value, facts = (None, ()) if literal in self._disputed else self.world.settle(literal)
        if value:
            return [Argument(literal, facts=facts, is_link=False)]
        found = [Argument(literal, proved=False)] if literal in self._hearsay else []
        for instance in self.world.ground.defining.get(literal, ()):
            if instance.alive and instance.kind in ("default", "rule") and (self._wary or not instance.unsettled):
                found += yield from self._applying(instance, literal)
        if self._wary and self.world.is_linked(unsigned(literal)):
            found += yield from self._through_the_facts(literal)
        return found

    def _through_the_facts(self, literal: Term) -> Building:
        found = []
        for other in self.entangled(literal):
            assumed = self.world.assuming(other)
            value, facts = assumed.settle(literal) if assumed.conflict is None else (None, ())
            if value:
                parts = yield other
                self._fuel.burn(len(parts))
                found += [Argument(literal, part.last, (part,), facts=facts, proved=part.proved) for part in parts]
        return found

    def _applying(self, instance: Instance, literal: Term) -> Building:
        needs, found = [], []
        for atom in instance.rule.positive:
            needs.append((yield atom))
        for atom in instance.rule.negative:
            needs.append((yield from self._against(atom, instance)))
        for parts in product(*needs):
            self._fuel.burn(5 + len(parts))
            before = dict.fromkeys(default for part in parts for default in part.last)
            last = (instance.premise,) if instance.kind == "default" else tuple(before)
            proved = not instance.unsettled and all(part.proved for part in parts)
            found.append(Argument(literal, last, parts, instance, proved=proved))
        return found

    def _against(self, atom: Term, instance: Instance) -> Building:
        """The ways to meet `not atom` in a body. A default needs an argument for it; a rule's is never proved here."""
        argued = (yield negate(atom)) if instance.kind == "default" else []
        if self._wary and atom not in self.world.atoms and all(one.is_link for one in argued):
            return [*argued, Argument(negate(atom), is_link=False, proved=False)]
        return argued

    def entangled(self, literal: Term) -> Iterator[Term]:
        """Conclusions that could bear on `literal` through classical facts or rules."""
        world, atom = self.world, unsigned(literal)
        if not (world.reaches(atom) or symbol_of(atom) in self._in_rules):
            return
        tied = self._relevance.tied_to(atom)
        for other in self._conclusions:
            self._fuel.burn()
            if symbol_of(unsigned(other)) in tied and unsigned(other) != atom and other not in world.atoms:
                self._fuel.burn(20 + len(world.given))
                yield other

    def _opposites(self, literal: Term) -> Iterator[tuple[Term, Sequence[Fact]]]:
        yield negate(literal), ()
        if self._wary:
            for other in self.entangled(literal):
                if conflict_with(self.world, other) is None and (clash := conflict_with(self.world, other, literal)):
                    yield other, clash

    def _attacking(self, link: Argument) -> Iterator[int]:
        for opposite, because in self._opposites(link.conclusion):
            for number in self.arguments_for(opposite):
                self._fuel.burn()
                theirs = self.arguments[number].last
                weaker = [one for one in theirs if link.last and all(self._weaker(one, ours) for ours in link.last)]
                self.overruled.update(dict.fromkeys(product(link.last, weaker)))
                if not weaker:
                    self.grounds.setdefault(number, []).extend(because)
                    yield number

    def beaten_by(self, default: Premise) -> list[str]:
        """The ids of the defaults that it `beats`, directly or through others."""
        queue = list(default.beats)
        for name in queue:
            queue += [beaten for beaten in self.world.book.beats.get(name, ()) if beaten not in queue]
        return queue

    def _weaker(self, one: Premise, other: Premise) -> bool:
        """`beats` comes before priority, and a case cannot outrank the operator's own default."""
        if one.operator and not other.operator:
            return False
        loses, wins = one.id in self.beaten_by(other), other.id in self.beaten_by(one)
        return loses and not wins if loses or wins else one.priority < other.priority
