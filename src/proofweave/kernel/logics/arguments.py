"""Builds arguments from defaults, and finds which attack which, by the last-link principle."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from proofweave.kernel.core.build import negate
from proofweave.kernel.core.grounding import ANYONE, Instance, symbol_of
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.statements import Fact, Premise
from proofweave.kernel.core.terms import Term, unsigned
from proofweave.kernel.core.world import World
from proofweave.kernel.logics.labelling import Labelling, labellings

_DEBATE_FUEL = 400_000


class Link(NamedTuple):
    """A conclusion along an argument, and the last defaults before it."""

    conclusion: Term
    last: tuple[Premise, ...]


class Argument(NamedTuple):
    """A chain of defaults and rules from `facts`. It is not `proved` if one of its conditions merely might hold."""

    conclusion: Term
    last: tuple[Premise, ...] = ()
    links: tuple[Link, ...] = ()
    instances: tuple[Instance, ...] = ()
    facts: tuple[Fact, ...] = ()
    proved: bool = True

    @property
    def defaults(self) -> list[str]:
        return list(dict.fromkeys(instance.premise.id for instance in self.instances if instance.kind == "default"))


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
        self._fuel = world.oracle.fuel(_DEBATE_FUEL, "building the arguments")
        self._beats = {premise.id: premise.beats for premise in world.book.of_kind("default")}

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
            links = self.arguments[len(self.attackers)].links
            self.attackers.append(list(dict.fromkeys(other for link in links for other in self._attacking(link))))

    def labellings(self, semantics: str) -> list[Labelling]:
        unproved = [n for n, argument in enumerate(self.arguments) if not argument.proved]
        return labellings(self.world.oracle, self.attackers, semantics, unproved)

    def arguments_for(self, literal: Term) -> list[int]:
        if literal not in self._for:
            found = [one for one in self._build(literal, frozenset()) if one.last or literal not in self._disputed]
            self._for[literal] = list(range(len(self.arguments), len(self.arguments) + len(found)))
            self.arguments += found
        return self._for[literal]

    def _build(self, literal: Term, above: frozenset[Term]) -> Iterator[Argument]:
        self._fuel.burn(5)
        value, facts = (None, ()) if literal in self._disputed else self.world.settle(literal)
        if value:
            yield Argument(literal, facts=facts)
        if value or literal in above:
            return
        if literal in self._hearsay:
            yield Argument(literal, links=(Link(literal, ()),), proved=False)
        above |= {literal}
        for instance in self.world.ground.defining.get(literal, ()):
            if instance.alive and instance.kind in ("default", "rule"):
                yield from self._apply(instance, literal, above)
        if self._wary and self.world.is_linked(unsigned(literal)):
            yield from self._through_the_facts(literal, above)

    def _through_the_facts(self, literal: Term, above: frozenset[Term]) -> Iterator[Argument]:
        for other in self.entangled(literal):
            assumed = self.world.assuming(other)
            value, facts = assumed.settle(literal) if assumed.conflict is None else (None, ())
            if value:
                for part in self._build(other, above):
                    links = (*part.links, Link(literal, part.last))
                    yield part._replace(conclusion=literal, links=links, facts=(*part.facts, *facts))

    def _apply(self, instance: Instance, literal: Term, above: frozenset[Term]) -> Iterator[Argument]:
        if instance.unsettled and not self._wary:
            return
        needs = [list(self._build(atom, above)) for atom in instance.rule.positive]
        needs += [self._against(atom, instance, above) for atom in instance.rule.negative]
        for parts in product(*needs):
            links = tuple(link for part in parts for link in part.links)
            self._fuel.burn(5 + len(links))
            before = dict.fromkeys(default for part in parts for default in part.last)
            last = (instance.premise,) if instance.kind == "default" else tuple(before)
            yield Argument(
                literal,
                last,
                (*links, Link(literal, last)),
                tuple(dict.fromkeys([*(one for part in parts for one in part.instances), instance])),
                tuple(dict.fromkeys(fact for part in parts for fact in part.facts)),
                not instance.unsettled and all(part.proved for part in parts),
            )

    def _against(self, atom: Term, instance: Instance, above: frozenset[Term]) -> list[Argument]:
        """The arguments that meet the condition `not atom`.

        In a default, an argument for `not atom` does. In a wary debate, so does an unproved one, unless `atom` is a
        fact.
        """
        argued = list(self._build(negate(atom), above)) if instance.kind == "default" else []
        if self._wary and atom not in self.world.atoms and not any(not one.links for one in argued):
            argued.append(Argument(negate(atom), proved=False))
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
                if self.world.assuming(other).conflict is None and (
                    clash := self.world.assuming(other, literal).conflict
                ):
                    yield other, clash

    def _attacking(self, link: Link) -> Iterator[int]:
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
            queue += [beaten for beaten in self._beats.get(name, ()) if beaten not in queue]
        return queue

    def _weaker(self, one: Premise, other: Premise) -> bool:
        """`beats` comes before priority, and a case cannot outrank the operator's own default."""
        if one.operator and not other.operator:
            return False
        loses, wins = one.id in self.beaten_by(other), other.id in self.beaten_by(one)
        return loses and not wins if loses or wins else one.priority < other.priority
