"""Which rules of a policy can bear on a question, by syntactic locality, as modules are extracted from ontologies.

Give some names one fixed value at all arguments. `forall p. staff(p) -> paid(p)` then holds if `staff` is false, and
also if `paid` is true. Such a set of names is a *reason* for the rule. If each rule that is left out has a reason among
names that neither the case nor a kept rule mentions, then any model of those extends to the whole policy. So the rules
that are left out contradict nothing, and add no consequence in the words of the rest.

A rule of another logic has a false condition as a reason, since it then never fires, and a true conclusion, since it
then only defines what nothing else asks about. What such rules define is not free to be made true for a formula's
sake: with `0.5::late :- rain`, the formula `seen -> late` says something of the rain.

A rule is left out if it holds once some names that neither the case nor a kept rule mentions are given a fixed value: a
condition false, a conclusion true, or a quantity some number. The kernel works this out from the terms. It also shows
that the rules left out contradict nothing, so they need no certificate. A few rules that conclude what is claimed are
kept even so, to say what a failing step lacks.

Goes with every case (makes one case read the whole policy):
- definitions, and rules that use one, or data, collections, intervals or `prob`: a statement that cannot be read, or
  misstates its text
- a rule that is assumed or defeasible, or has a context, a period or `beats`: a sort or a unit that only the other
  rules settle; temperatures in °C or °F
- abducibles, observations, attacks, and rules with a function of individuals: an unknown value or input, unless the
  proof is strict
- a formula that may equate individuals, or that no fixed values satisfy: an equation of individuals, under
  `unique_names` or `inputs`
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from math import prod
from typing import NamedTuple

from proofweave.kernel.core.polarity import occurrences
from proofweave.kernel.core.statements import Rule, Sentence
from proofweave.kernel.core.terms import (
    INT,
    OBJ,
    And,
    App,
    AtMost,
    Eq,
    Forall,
    Iff,
    Not,
    Num,
    Product,
    Sum,
    Term,
    Top,
    applications,
    is_atom,
    unsigned,
)  # fmt: skip

Reason = frozenset[str]


class Valuation(NamedTuple):
    """The predicates that are `true`, and the `numbers` that are not 0. Any choice is sound."""

    true: Collection[str]
    numbers: Mapping[str, Fraction]


class Module(NamedTuple):
    """The rules that must be `kept` for a question in these `names`. `known` are the names of all the rules."""

    kept: Collection[str]
    names: Collection[str]
    known: Collection[str]

    def serves(self, sentences: Mapping[str, Sentence]) -> bool:
        """Whether these statements include the kept rules, and speak of no name that the other rules depend on."""
        names = (name for sentence in sentences.values() for name in spoken_of(sentence))
        return all(at in sentences for at in self.kept) and all(x in self.names or x not in self.known for x in names)


def spoken_of(sentence: Sentence) -> set[str]:
    """Its predicates and quantities."""
    names = {part.name for part in sentence.parts if part.sort != OBJ}
    return names.union(sentence.names) if sentence.kind == "closed" else names


def _amount(term: Term, values: Valuation) -> Fraction | None:
    match term:
        case Num():
            return term.value
        case App():
            value = values.numbers.get(term.name, Fraction(0))
            return None if term.sort == INT and value.denominator != 1 else value
        case Sum() | Product():
            parts = [known for part in term.args if (known := _amount(part, values)) is not None]
            if len(parts) == len(term.args):
                return Fraction(sum(parts) if isinstance(term, Sum) else prod(parts))
    return None


def _together(groups: Sequence[list[Reason]]) -> list[Reason]:
    return [Reason().union(*(group[0] for group in groups))] if all(groups) else []


def _forcing(formula: Term, holds: bool, values: Valuation) -> list[Reason]:
    """Sets of names, each of which makes the formula hold, or fail, whatever the other names and its variables are."""
    match formula:
        case Not(inner):
            return _forcing(inner, not holds, values)
        case Forall(_, body):
            return _forcing(body, holds, values)
        case And() | Top():
            groups = [_forcing(part, holds, values) for part in formula.args]
            return _together(groups) if holds else [reason for group in groups for reason in group]
        case App():
            return [Reason((formula.name,))] if (formula.name in values.true) == holds else []
        case Iff(left, right):
            for value in True, False:
                if first := _forcing(left, value, values):
                    return _together([first, _forcing(right, value == holds, values)])
        case AtMost(left, right):
            one, other = _amount(left, values), _amount(right, values)
            if one is not None and other is not None and (one <= other) == holds:
                return [Reason(part.name for part in applications(formula) if part.sort != OBJ)]
    return []


def _reasons(sentence: Sentence, values: Valuation, defined: Collection[str], looping: Collection[str]) -> list[Reason]:
    match sentence.kind, sentence.rules:
        case "formula", _:
            # An equation that may come true changes which terms the other logics take as one.
            if any(positive and isinstance(atom, Eq) for atom, positive in occurrences(sentence.formula)):
                return []
            reasons = _forcing(sentence.formula, True, values)
            return [one for one in reasons if not any(name in defined and name in values.true for name in one)]
        case (("int" | "nat" | "real"), _):
            return _together([[Reason(sentence.names)], _forcing(sentence.formula, True, values)])
        case "closed", _:
            return [] if any(name in values.true for name in sentence.names) else [Reason(sentence.names)]
        case (("rule" | "default" | "chance"), [rule]):
            reasons = [reason for atom in rule.positive for reason in _forcing(atom, False, values)]
            if rule.heads and all(is_atom(head) and head.name not in looping for head in rule.heads):
                reasons += _together([_forcing(head, True, values) for head in rule.heads])
            return reasons
    return []


def _looping(rules: Iterable[Rule]) -> set[str]:
    """The predicates on or after a cycle, other than plain recursion. Their rules may leave no stable model."""
    needs: dict[str, set[str]] = {}
    for rule in rules:
        positive, negative = (
            {atom.name for atom in atoms if is_atom(atom)} for atoms in (rule.positive, rule.negative)
        )
        for head in filter(is_atom, rule.heads):
            needs.setdefault(head.name, set()).update(positive - {head.name}, negative)
    order, left = TopologicalSorter(needs), set(needs)
    with suppress(CycleError):
        order.prepare()
    while ready := order.get_ready():
        left.difference_update(ready)
        order.done(*ready)
    return left


class Index:
    """The reasons of some `rules`, given by their ids, under each of the `valuations`."""

    def __init__(self, rules: Mapping[str, Sentence], valuations: Sequence[Valuation]) -> None:
        self._names = {at: spoken_of(sentence) for at, sentence in rules.items()}
        uses = Counter(name for names in self._names.values() for name in names)
        self._known = {*uses, *(name for sentence in rules.values() for name in sentence.names)}
        every_rule = [rule for sentence in rules.values() for rule in sentence.rules]
        heads = (unsigned(head) for rule in every_rule for head in rule.heads)
        defined, looping = {head.name for head in heads if is_atom(head)}, _looping(every_rule)
        self._reasons = [
            {at: [*filter(None, _reasons(sentence, values, defined, looping))] for at, sentence in rules.items()}
            for values in valuations
        ]
        # A rule need not be looked at until a name of its rarest reason is mentioned.
        self._always = [at for at, reasons in self._reasons[0].items() if not reasons]
        self._waiting: dict[str, list[str]] = {}
        for at, reasons in self._reasons[0].items():
            for name in sorted(min(reasons, key=lambda reason: sum(uses[name] for name in reason), default=())):
                self._waiting.setdefault(name, []).append(at)

    def module(self, names: Collection[str]) -> Module:
        """Each valuation in turn sifts the rules that the last one has kept."""
        woken = [at for name in names for at in self._waiting.get(name, ())]
        kept, mentioned = self._sift([*self._always, *woken], names, self._reasons[0], self._waiting)
        for reasons in (*self._reasons[1:], self._reasons[0]):
            kept, mentioned = self._sift(list(kept), names, reasons, {})
        return Module(kept, mentioned, self._known)

    def _sift(
        self,
        queue: list[str],
        names: Collection[str],
        reasons: Mapping[str, list[Reason]],
        waiting: Mapping[str, list[str]],
    ) -> tuple[set[str], set[str]]:
        kept, mentioned, excused = set[str](), set(names), dict[str, list[str]]()
        for at in queue:
            for reason in reasons[at]:
                if mentioned.isdisjoint(reason):
                    for name in reason:
                        excused.setdefault(name, []).append(at)
                    break
            else:
                kept.add(at)
                for name in self._names[at] - mentioned:
                    mentioned.add(name)
                    queue += waiting.get(name, ())
                    queue += excused.pop(name, ())
        return kept, mentioned
