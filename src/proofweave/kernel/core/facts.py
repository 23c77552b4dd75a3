"""Classical facts, and what they entail.

Facts fall into topics that share no predicate and no numeric symbol. Unless some formula equates individuals, models of
the topics combine into one model, their product. So each topic is shown consistent alone, and a claim is put only to
its own. Within a large topic, a claim is first tried against a few likely facts, which keeps long chains linear.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from proofweave.kernel.certificates.model import Model
from proofweave.kernel.certificates.obligations import Satisfiable
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import MALFORMED, Undecided
from proofweave.kernel.core.oracle import Finding, Oracle
from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.statements import Fact
from proofweave.kernel.core.terms import (
    EQUALITY,
    OBJ,
    TRUE,
    App,
    Eq,
    Not,
    Num,
    Term,
    conjuncts,
    is_atom,
    signature,
    unsigned,
)  # fmt: skip

_SMALL_TOPIC = 12
_COMMON_NAME = 8
_MOST_NAMES = 40


class Entailment(NamedTuple):
    """The facts that entail a claim; or None, with a countermodel of its topic if the kernel has seen one."""

    uses: tuple[Fact, ...] | None
    countermodel: Model | None = None


@dataclass(eq=False, slots=True)
class _Topic:
    facts: list[Fact] = field(default_factory=list)
    symbols: list[str] = field(default_factory=list)
    consistency: Finding | None = None


def is_plain(literal: Term) -> bool:
    """A literal that says nothing about any other atom, unless individuals are equated."""
    atom = unsigned(literal)
    return is_atom(atom) and all(isinstance(arg, Num) or (arg.sort == OBJ and not arg.args) for arg in atom.args)


def plainly_consistent(formulas: Iterable[Term]) -> bool:
    """Atoms alone can always hold, and so can plain literals if none denies another."""
    parts = [part for formula in formulas for part in conjuncts(formula)]
    denied = {part.formula for part in parts if isinstance(part, Not)}
    if not denied:
        return all(map(is_atom, parts))
    return all(is_plain(part) and part not in denied for part in parts)


def _used(facts: Sequence[Fact], finding: Finding) -> tuple[Fact, ...]:
    return tuple(facts[index] for index in finding.uses if index < len(facts))


class Facts:
    """The classical facts, sorted into topics. It proves and refutes claims by putting them to the oracle."""

    def __init__(self, oracle: Oracle, facts: Iterable[Fact]) -> None:
        self.oracle = oracle
        self.facts: list[Fact] = []
        self.equated: set[Term] = set()  # the sides of the equations of individuals that the facts may make true
        self._topics: dict[str, _Topic] = {}
        self._unchecked: dict[_Topic, None] = {}
        self._mentions: dict[str, list[Fact]] = {}
        self._stating: dict[Term, Fact] = {}
        self._indexed = 0
        for fact in facts:
            oracle.tick("gathering the facts for the rules and formulas")
            self.add(fact, entailed=False)

    def copy(self) -> "Facts":
        twin = Facts(self.oracle, ())
        twin.facts, twin.equated = list(self.facts), set(self.equated)
        topics = dict.fromkeys(self._topics.values())
        copies = {topic: _Topic(list(topic.facts), list(topic.symbols), topic.consistency) for topic in topics}
        twin._topics = {symbol: copies[topic] for symbol, topic in self._topics.items()}
        twin._unchecked = {copies[topic]: None for topic in self._unchecked}
        return twin

    @property
    def has_equality(self) -> bool:
        return EQUALITY in self._topics

    def _touched(self, formula: Term) -> list[_Topic]:
        if self.has_equality:
            return [self._topics[EQUALITY]]
        symbols = signature(formula).symbols
        if EQUALITY in symbols:
            return list(dict.fromkeys(self._topics.values()))
        return list({self._topics[symbol]: None for symbol in symbols if symbol in self._topics})

    def add(self, fact: Fact, *, entailed: bool) -> None:
        """Add a fact. If the others have `entailed` it, a known model of their topic is still a model, and is kept."""
        if fact.term is TRUE:
            return
        symbols, touched = signature(fact.term).symbols, self._touched(fact.term)
        topic = max(touched, key=lambda other: len(other.facts)) if touched else _Topic()
        for other in touched:
            if other is not topic:
                self._unchecked.pop(other, None)
                topic.facts += other.facts
                topic.symbols += other.symbols
                self._topics.update(dict.fromkeys(other.symbols, topic))
        for symbol in symbols:
            if symbol not in self._topics:
                self._topics[symbol] = topic
                topic.symbols.append(symbol)
        if not entailed or len(touched) != 1:
            topic.consistency = self._unchecked[topic] = None
        if EQUALITY in symbols and not entailed:
            equations = (atom for atom, positive in occurrences(fact.term) if positive and isinstance(atom, Eq))
            self.equated.update(side for equation in equations for side in equation.args)
        topic.facts.append(fact)
        self.facts.append(fact)

    def about(self, claim: Term) -> list[Fact]:
        """The facts that can bear on a claim, given that all of them are consistent."""
        topics = self._touched(claim)
        return topics[0].facts if len(topics) == 1 else [fact for topic in topics for fact in topic.facts]

    def symbols_around(self, facts: Iterable[Fact]) -> list[str]:
        """All the symbols of the topics of these facts."""
        topics = {topic: None for fact in facts for topic in self._touched(fact.term)}
        return [symbol for topic in topics for symbol in topic.symbols]

    def clash(self) -> tuple[Fact, ...] | None:
        """Facts that cannot all hold, if there are any. A clash in one topic outranks a doubt about another."""
        undecided = None
        for topic in list(self._unchecked):
            formulas = [fact.term for fact in topic.facts]
            if plainly_consistent(formulas):
                del self._unchecked[topic]
                continue
            try:
                finding = self.oracle.satisfiable(formulas, likely=True)
            except Undecided as error:
                undecided, error.about = error, tuple(fact.id for fact in topic.facts)
                continue
            if not finding.possible:
                return _used(topic.facts, finding)
            topic.consistency = finding
            del self._unchecked[topic]
        if undecided:
            raise undecided
        return None

    def _index(self) -> None:
        for fact in self.facts[self._indexed :]:
            for name in signature(fact.term).names:
                self._mentions.setdefault(name, []).append(fact)
            for part in (fact.term, *conjuncts(fact.term)):
                known = self._stating.get(part)
                if known is None or fact.basis.strict or not known.basis.strict:
                    self._stating[part] = fact
        self._indexed = len(self.facts)

    def stating(self, formula: Term) -> Fact | None:
        """A fact that is `formula`, or has it as a conjunct. A strict one is preferred."""
        self._index()
        return self._stating.get(formula)

    def mentions(self, term: App) -> bool:
        self._index()
        return term.name in self._mentions

    def near(self, claim: Term, reach: int) -> list[Fact]:
        """The facts of the claim's topic that are within `reach` steps of it, where a step is a shared name.

        A name that many facts share brings in only a few of them.
        """
        self._index()
        found, names, topics = dict[Fact, None](), dict.fromkeys(signature(claim).names), self._touched(claim)
        for _ in range(reach):
            for name in list(names)[:_MOST_NAMES]:
                holders = self._mentions.get(name, [])
                few = holders if len(holders) <= _COMMON_NAME else holders[:2] + holders[-3:]
                found.update((fact, None) for fact in few if self._topics[signature(fact.term).symbols[0]] in topics)
            names.update((name, None) for fact in found for name in signature(fact.term).names)
        return list(found)

    def _likely_enough(self, claim: Term, cited: Sequence[Fact], size: int) -> Iterator[Sequence[Fact]]:
        if cited:
            yield cited
        if same := self.stating(claim):
            yield (same,)
        if size > _SMALL_TOPIC:
            # To try most of the topic saves nothing over trying all of it.
            yield from takewhile(lambda facts: 2 * len(facts) <= size, (self.near(claim, reach) for reach in (2, 4)))

    def known_countermodel(self, claim: Term) -> Finding | None:
        """The model that showed the claim's topic consistent, if the claim fails in it."""
        topics = self._touched(claim)
        known = topics[0].consistency if len(topics) == 1 else None
        with suppress(Undecided, *MALFORMED):
            if known and known.model and not known.model.value(claim, {}):
                return known
        return None

    def prove(self, claim: Term, cited: Sequence[Fact] = ()) -> Entailment:
        """Raises `Undecided` if there is neither a proof nor a countermodel."""
        if known := self.known_countermodel(claim):
            return Entailment(None, known.model)
        denial, relevant = negate(claim), self.about(claim)
        if relevant:
            for facts in self._likely_enough(claim, cited, len(relevant)):
                if finding := self.oracle.try_refuting([*(fact.term for fact in facts), denial]):
                    return Entailment(_used(facts, finding))
        finding = self.oracle.satisfiable([*(fact.term for fact in relevant), denial])
        return Entailment(None, finding.model) if finding.possible else Entailment(_used(relevant, finding))

    def note_countermodel(self, claim: Term) -> None:
        """Save a countermodel of the claim in the record, if `prove` reused an earlier model and so saved none."""
        if known := self.known_countermodel(claim):
            formulas = (*(fact.term for fact in self.about(claim)), negate(claim))
            self.oracle.note(self.oracle.confirm(Satisfiable(formulas), known.proof.answer))

    def refute(self, claim: Term, cited: Sequence[Fact] = ()) -> tuple[Fact, ...] | None:
        """Facts that refute the claim: strict ones, if they are enough."""
        uses = self.prove(negate(claim), cited).uses
        return self.strictly(negate(claim), uses) if uses else uses

    def strictly(self, claim: Term, uses: tuple[Fact, ...]) -> tuple[Fact, ...]:
        """`uses` prove the claim. If some are not strict, and strict facts prove it too, give those instead."""
        if not all(fact.basis.strict for fact in uses):
            strict = [fact for fact in self.about(claim) if fact.basis.strict]
            finding = self.oracle.satisfiable([*(fact.term for fact in strict), negate(claim)])
            if not finding.possible:
                return _used(strict, finding)
        return uses
