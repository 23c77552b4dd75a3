"""Splits a case, so that a step is checked on the statements that can bear on it, and on no others.

Two atoms are joined if an instance of some statement mentions both. The *part* of a claim is all that is joined to its
atoms, with two kinds of join left out:

- An atom that is a fact joins nothing, since each statement could be simplified by it.
- A statement that *concludes* an atom, as `a -> b` and `b :- a` do, holds once that atom is made true. So it cannot
  bear on its conditions unless something resists the conclusion, as `not b` or `:- b` would.

The rest of the case shares no open atom with the part, and is consistent whatever holds in the part. That needs
different names to be different atoms, so a case that equates individuals is never split.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from proofweave.kernel.core.build import negate
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.occurrences import Occurrence, OccurrenceIndex, occurrence, occurrences_in
from proofweave.kernel.core.polarity import equates
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.statements import Fact, Premise, Rule
from proofweave.kernel.core.terms import (
    TRUE,
    App,
    Forall,
    Not,
    Term,
    conjuncts,
    is_atom,
    prefix,
    signature,
    subterms,
    unsigned,
)

_KNOWN_KINDS = ("rule", "default", "chance", "abducible", "closed", "attack")
_ACCEPTED = "accepted/1"


class _Resistance(IntEnum):
    """What may answer back if an atom is made true, directly or by way of what follows from it."""

    NONE = 0
    CLASSICAL = 1  # a formula, or a default or a chance by which the atom may be false
    PROGRAM = 2  # a constraint, a cycle of rules or an observation: these see through `not` as well
    BEYOND_ALL = 3


@dataclass(eq=False, slots=True)
class _Statement:
    """A rule, or a conjunct of a formula. It bears on its `conditions` once it meets the resistance that it `needs`."""

    owner: Premise | Fact
    conclusions: Sequence[Occurrence]
    conditions: Sequence[Occurrence]
    needs: _Resistance = _Resistance.CLASSICAL
    is_resisted: bool = False


class Part:
    """The `members` that bear on some atoms, which are `reached`. It `is_general` if one of those is not ground."""

    def __init__(self) -> None:
        self.members: dict[Premise | Fact, None] = {}
        self.reached: set[Occurrence] = set()
        self.is_general = False


def can_split(book: Rulebook, semantics: str) -> bool:
    """Whether what holds in one part is independent of the others.

    It is not where one odd cycle of arguments leaves no stable extension, or where the rules may have a stable model
    only with the help of another logic.
    """
    kinds = {premise.sentence.kind for premise in book.premises}
    if not kinds or not kinds.issubset(_KNOWN_KINDS) or (semantics == "stable" and kinds & {"default", "attack"}):
        return False
    supplied = {symbol_of(head) for rule in book.rules("default", "chance", "abducible") for head in rule.heads}
    rules = book.rules("rule")
    if not (supplied and book.may_lack_models and any(rule.negative for rule in rules)):
        return True
    restrictive = book.below([*book.on_cycles, *(symbol_of(x) for rule in rules if not rule.heads for x in rule.body)])
    negates = any(rule.negative and (not rule.heads or symbol_of(rule.heads[0]) in restrictive) for rule in rules)
    return not negates or supplied.isdisjoint(restrictive)


class Parts:
    """An index of a chain's rules, facts and commitments. `places` numbers them in the order in which they came."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self.places: dict[Premise | Fact, int] = {}
        self._bearing = OccurrenceIndex[_Statement]()
        self._asking = OccurrenceIndex[_Statement]()  # the conditions of all formulas, resisted or not
        self._concluding: dict[str, list[_Statement]] = {}
        self._resistance: dict[str, _Resistance] = {}
        self._facts: dict[Occurrence, list[Fact]] = {}
        self._observed: set[str] = set()
        self._equates = False
        self._uncertain = book.above(symbol_of(head) for rule in book.rules("chance") for head in rule.heads)
        self._opposed = {
            symbol_of(x.formula) for rule in book.rules("default") for x in rule.heads if isinstance(x, Not)
        }
        self._abducible = {symbol_of(head) for rule in book.rules("abducible") for head in rule.heads}
        # An attack graph is one piece. So are explanations, if each is as good as its worst hypothesis.
        ranks = {(premise.distrust, premise.priority) for premise in book.of_kind("abducible")}
        self._indivisible = set(self._abducible if len(ranks) > 1 else ())
        if book.of_kind("attack"):
            self._indivisible.add(_ACCEPTED)
        for premise in book.premises:
            self.places[premise] = len(self.places)
            for rule in premise.sentence.rules:
                self._add_rule(premise, rule)
        self._resist([*self._uncertain, *self._opposed, *self._indivisible], _Resistance.CLASSICAL)
        self._resist(book.on_cycles, _Resistance.PROGRAM)

    def _add_rule(self, premise: Premise, rule: Rule) -> None:
        heads = [atom for atom in map(unsigned, rule.heads) if isinstance(atom, App)]
        conclusions = [occurrence(head, binds=True) for head in heads]
        asked = [*rule.body, *rule.tests, *rule.defined, *(arg for head in heads for arg in head.args)]
        statement = _Statement(premise, conclusions, occurrences_in(asked, binds=True))
        if premise.sentence.kind == "default":
            statement.needs = _Resistance.BEYOND_ALL
            # That a default asks for a hypothesis makes the hypothesis a contender.
            self._bearing.add((one for one in statement.conditions if one.symbol in self._abducible), statement)
        elif rule.negative and self._uncertain.isdisjoint(map(symbol_of, heads)):
            statement.needs = _Resistance.PROGRAM
        self._add(statement, _Resistance.PROGRAM)

    def add(self, fact: Fact, *, is_commitment: bool = False) -> None:
        """A commitment counts as a formula, but never makes an atom a fact."""
        if fact.term is TRUE:
            return
        self.places[fact] = len(self.places)
        self._equates = self._equates or equates(fact.term)
        if fact.origin == "premise" and fact.basis.observed:
            self._observed.update(signature(fact.term).symbols)
            self._add(_Statement(fact, (), occurrences_in([fact.term])), _Resistance.PROGRAM)
            return
        for formula in conjuncts(fact.term):
            statement = _as_statement(fact, formula)
            self._asking.add(statement.conditions, statement)
            self._add(statement, _Resistance.CLASSICAL)
            if is_atom(formula) and not is_commitment and self._is_beyond_doubt(fact, formula):
                self._facts.setdefault(statement.conclusions[0], []).append(fact)

    def _is_beyond_doubt(self, fact: Fact, atom: App) -> bool:
        """Whether no logic looks behind the fact, to weigh or explain it, for firmer grounds or for its opposite."""
        if fact.basis.observed or fact.basis.thresholds or atom.symbol in self._uncertain:
            return False
        if fact.origin == "premise" and fact.basis.defeasible:
            return False
        return occurrence(atom).is_ground and not (fact.basis.monotonic and atom.symbol in self._opposed)

    def _add(self, statement: _Statement, otherwise: _Resistance) -> None:
        """A statement that concludes nothing is itself a resistance to all that it mentions."""
        self._bearing.add(statement.conclusions, statement)
        for conclusion in statement.conclusions:
            self._concluding.setdefault(conclusion.symbol, []).append(statement)
        met = (self._resistance.get(one.symbol, _Resistance.NONE) for one in statement.conclusions)
        resistance = max(met, default=otherwise)
        self._resist(self._passed_down(statement, resistance), resistance)

    def _passed_down(self, statement: _Statement, resistance: _Resistance) -> list[str]:
        """The symbols that come to meet a resistance, if a conclusion of the statement does."""
        if resistance < statement.needs:
            return []
        if not statement.is_resisted:
            statement.is_resisted = True
            self._bearing.add(statement.conditions, statement)
        return [one.symbol for one in statement.conditions]

    def _resist(self, symbols: Iterable[str], resistance: _Resistance) -> None:
        queue = list(symbols)
        for symbol in queue:
            if self._resistance.get(symbol, _Resistance.NONE) < resistance:
                self._resistance[symbol] = resistance
                for statement in self._concluding.get(symbol, ()):
                    queue += self._passed_down(statement, resistance)

    def around(self, formulas: Sequence[Term], most: int) -> Part | None:
        """The part of a claim, unless it has more than `most` members or cannot be told from the rest.

        A claim's own atoms are looked behind even if they are facts. `closed p` speaks of all of p.
        """
        if self._equates or any(map(equates, formulas)):
            return None
        part, wanted = Part(), occurrences_in(formulas)
        wanted += [Occurrence(x.symbol, (None,) * len(x.args)) for x in wanted if self._closing(x)]
        part.reached.update(wanted)
        behind = [other for one in wanted for other in self._joined(part, one)]
        return part if self._grow(part, behind, most) else None

    def holds_all_about(self, part: Part, formulas: Sequence[Term]) -> bool:
        """Whether the part has all that bears on these further formulas, such as the commitments of a result."""
        return not any(map(equates, formulas)) and self._grow(part, occurrences_in(formulas), len(part.members))

    def _grow(self, part: Part, queue: list[Occurrence], most: int) -> bool:
        for wanted in queue:
            if len(part.members) > most or len(queue) > 20 * len(self.places):
                return False
            if wanted not in part.reached:
                part.reached.add(wanted)
                if wanted in self._facts and wanted.symbol not in self._observed:
                    part.members.update(dict.fromkeys(self._facts[wanted]))
                else:
                    queue += self._joined(part, wanted)
        return len(part.members) <= most and self._indivisible.isdisjoint(one.symbol for one in part.reached)

    def _joined(self, part: Part, wanted: Occurrence) -> Iterator[Occurrence]:
        """Add the statements that bear on an atom to the part, and give all else that they mention."""
        found = list(self._bearing.matching(wanted))
        if not wanted.is_ground:
            # That nobody else has a predicate becomes a commitment only where some formula speaks of it.
            part.is_general = True
            found += self._asking.matching(wanted)
        if closing := self._closing(wanted):
            part.members[closing] = None
        for statement, binding in found:
            part.members[statement.owner] = None
            yield from (one.bound(binding) for one in (*statement.conclusions, *statement.conditions))

    def _closing(self, atom: Occurrence) -> Premise | None:
        closed: Mapping[str, Premise] = self._book.closed
        return closed.get(atom.symbol.rpartition("/")[0]) if closed else None


def _as_statement(fact: Fact, formula: Term) -> _Statement:
    """`forall x. a(x) -> b(x) and c(x)` concludes `b(x)` and `c(x)`. Of `a or b`, only `b` is taken as concluded."""
    body = prefix(formula)[1]
    binds = not any(isinstance(part, Forall) for part in subterms(body))
    ways = [negate(part) for part in conjuncts(negate(body))]
    way = next((way for way in reversed(ways) if all(map(is_atom, conjuncts(way)))), None)
    heads = [atom for atom in conjuncts(way) if is_atom(atom)] if way else []
    asked = [*(other for other in ways if other is not way), *(arg for head in heads for arg in head.args)]
    return _Statement(fact, [occurrence(head, binds=binds) for head in heads], occurrences_in(asked, binds=binds))
