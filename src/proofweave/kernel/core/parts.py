"""Splits a case, so that a step is checked on the statements that can bear on it, and on no others.

Two atoms are joined if an instance of some statement mentions both. The *part* of a claim is all that is joined to its
atoms, with two kinds of join left out:

- An atom that is a fact, or a quantity that a fact sets to a number, joins nothing: each statement could be simplified
  by it.
- A statement that *concludes* an atom, as `a -> b` and `b :- a` do, holds once that atom is made true. So it cannot
  bear on its conditions unless something resists the conclusion, as `not b` or `:- b` would. So it is with an
  equation `x = t`, if no earlier formula mentions x.

The rest of the case shares no open atom with the part, and is consistent whatever holds in the part. That needs
different names to be different atoms, so a case that equates individuals is never split.
"""

from collections.abc import Iterable, Iterator, Sequence

from proofweave.kernel.core import joins
from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.joins import Join, Resistance
from proofweave.kernel.core.occurrences import Occurrence, OccurrenceIndex, occurrence, occurrences_in
from proofweave.kernel.core.polarity import equates
from proofweave.kernel.core.rulebook import Rulebook
from proofweave.kernel.core.statements import Fact, Premise
from proofweave.kernel.core.terms import TRUE, App, Not, Num, Term, conjuncts, is_atom, signature, unsigned

_KNOWN_KINDS = ("rule", "default", "chance", "abducible", "closed", "attack")
_ACCEPTED = "accepted/1"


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
        self._bearing = OccurrenceIndex[Join]()
        self._asking = OccurrenceIndex[Join]()  # the conditions of all formulas, resisted or not
        self._listed = OccurrenceIndex[Occurrence]()  # the ground atoms that are facts
        self._facts: dict[Occurrence, list[Fact]] = {}  # those, and the values, that no logic looks behind
        self._concluding: dict[str, list[Join]] = {}
        self._resistance: dict[str, Resistance] = {}
        self._asleep: dict[str, list[Join]] = {}  # constraints, by a guard that nothing could yet make true
        self._equates = False

        heads = [(one.sentence.kind, x) for one in book.premises for rule in one.sentence.rules for x in rule.heads]
        graph = [_ACCEPTED] if book.of_kind("attack") else []
        self._open = {*graph, *(symbol_of(unsigned(head)) for _, head in heads)}  # symbols with more than a list
        self._stated: set[str] = set()
        self._observed: set[str] = set()
        self._uncertain = book.above(symbol_of(head) for kind, head in heads if kind == "chance")
        self._opposed = {symbol_of(head.formula) for _, head in heads if isinstance(head, Not)}
        self._abducible = {symbol_of(head) for kind, head in heads if kind == "abducible"}
        # An attack graph is one piece. So are explanations, if each is as good as its worst hypothesis.
        ranks = {(premise.distrust, premise.priority) for premise in book.of_kind("abducible")}
        self._indivisible = {*graph, *(self._abducible if len(ranks) > 1 else ())}
        for premise in book.premises:
            self.places[premise] = len(self.places)
            for rule in premise.sentence.rules:
                self._add_rule(joins.of_rule(premise, rule, self._uncertain))
        self._resist([*self._opposed, *self._indivisible], Resistance.CLASSICAL)
        self._resist(book.on_cycles, Resistance.PROGRAM)

    def _add_rule(self, join: Join) -> None:
        if join.needs == Resistance.BEYOND_ALL:
            # That a default asks for a hypothesis makes the hypothesis a contender.
            self._bearing.add((one for one in join.conditions if one.symbol in self._abducible), join)
        unmet = [guard for guard in join.guards if guard.symbol not in self._open and guard.symbol not in self._stated]
        if unmet and not join.conclusions:
            self._asleep.setdefault(unmet[0].symbol, []).append(join)
            self._bearing.add(unmet[:1], join)
        else:
            self._add(join, Resistance.PROGRAM)

    def add(self, fact: Fact, *, is_commitment: bool = False) -> None:
        """A commitment counts as a formula, but never makes an atom a fact."""
        if fact.term is TRUE:
            return
        self.places[fact] = len(self.places)
        self._equates = self._equates or equates(fact.term)
        symbols = signature(fact.term).symbols
        if fact.origin == "premise" and fact.basis.observed:
            self._observed.update(symbols)
            self._open.update(symbols)
            self._add(Join(fact, (), occurrences_in([fact.term])), Resistance.PROGRAM)
        elif not is_commitment and (sides := joins.equation(fact.term)):
            self._add_equation(fact, *sides)
        else:
            for formula in conjuncts(fact.term):
                self._add_formula(fact, formula, is_commitment=is_commitment)
        if not (is_commitment and is_atom(unsigned(fact.term))):
            self._stated.update(symbols)
            for constraint in [join for symbol in symbols for join in self._asleep.pop(symbol, ())]:
                self._add_rule(constraint)

    def _add_equation(self, fact: Fact, quantity: App, value: Term) -> None:
        own, others = [occurrence(quantity)], occurrences_in([value])
        join = Join(fact, (), own + others) if quantity.symbol in self._stated else Join(fact, own, others)
        self._open.update(one.symbol for one in others)
        self._asking.add(join.conditions, join)
        self._add(join, Resistance.CLASSICAL)
        if isinstance(value, Num):
            self._settle(own[0], fact)

    def _add_formula(self, fact: Fact, formula: Term, *, is_commitment: bool) -> None:
        join, atom = joins.of_formula(fact, formula, self._uncertain), unsigned(formula)
        self._asking.add(join.conditions, join)
        self._add(join, Resistance.CLASSICAL)
        if not (is_atom(atom) and (ground := occurrence(atom)).is_ground):
            self._open.update(signature(formula).symbols)
        elif atom is formula and not is_commitment:
            self._listed.add([ground], ground)
            self._settle(ground, fact)

    def _settle(self, ground: Occurrence, fact: Fact) -> None:
        """Some logics look behind a fact: to weigh it, to explain it, for firmer grounds, or for its opposite."""
        basis = fact.basis
        is_weighed = basis.observed or basis.thresholds or ground.symbol in self._uncertain
        is_contested = (fact.origin == "premise" and basis.defeasible) or (
            basis.monotonic and ground.symbol in self._opposed
        )
        if not (is_weighed or is_contested):
            self._facts.setdefault(ground, []).append(fact)

    def _add(self, join: Join, own: Resistance) -> None:
        """`own` is the resistance that it puts up if it concludes nothing."""
        self._bearing.add(join.conclusions, join)
        for conclusion in join.conclusions:
            self._concluding.setdefault(conclusion.symbol, []).append(join)
        resistance = max((self._resistance.get(one.symbol, Resistance.NONE) for one in join.conclusions), default=own)
        self._resist(self._passed_down(join, resistance), resistance)

    def _passed_down(self, join: Join, resistance: Resistance) -> list[str]:
        """The symbols that come to meet a resistance, if a conclusion of the join does."""
        if resistance < join.needs:
            return []
        if not join.is_resisted:
            join.is_resisted = True
            self._bearing.add(join.conditions, join)
        return [one.symbol for one in join.conditions]

    def _resist(self, symbols: Iterable[str], resistance: Resistance) -> None:
        queue = list(symbols)
        for symbol in queue:
            if self._resistance.get(symbol, Resistance.NONE) < resistance:
                self._resistance[symbol] = resistance
                for join in self._concluding.get(symbol, ()):
                    queue += self._passed_down(join, resistance)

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
        for join, binding in found:
            part.members[join.owner] = None
            for wider in self._by_the_lists(join, binding):
                yield from (one.bound(wider) for one in (*join.conclusions, *join.conditions))

    def _by_the_lists(self, join: Join, binding: dict[int, str]) -> list[dict[int, str]]:
        """In `at(Y) :- at(X), next(X, Y)`, if `next` is a mere list of facts, only they can give X a value."""
        for guard in join.guards:
            if guard.symbol not in self._open and any(isinstance(x, int) and x not in binding for x in guard.args):
                rows = (guard.match(row) for row, _ in self._listed.matching(guard.bound(binding)))
                return [binding | values for values in rows if values is not None]
        return [binding]

    def _closing(self, atom: Occurrence) -> Premise | None:
        return self._book.closed.get(atom.symbol.rpartition("/")[0])
