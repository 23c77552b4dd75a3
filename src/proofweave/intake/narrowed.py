"""Reads a case with only those rules of a large policy that can bear on it.

The kernel's index chooses them, and the kernel confirms the choice on the terms. Wherever the reading could differ
from that with the whole policy, it is given up, and the case is read with all the rules.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from proofweave.cases import model
from proofweave.cases.model import CALL_NAMES, Case, Policy
from proofweave.expansion.store import Store
from proofweave.explain.slips import slips
from proofweave.intake.compiled import asks_a_chance, compiled, declared_names, written_names
from proofweave.intake.expanding import Expanding, Reliable
from proofweave.intake.inputs import ungiven
from proofweave.intake.policies import NeedsAllRules
from proofweave.intake.policy_names import PolicyNames, parse_rule
from proofweave.intake.saved import Saved
from proofweave.intake.statements import Intake
from proofweave.kernel.core.terms import EQUALITY, OBJ, signature
from proofweave.syntax.classes import names_in_doubt
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import Vocabulary

_FEW = 8  # of the rules that conclude one name, how many are kept to explain a failure
_MOST_LEADS = 24
_RESERVED_KINDS = ("closed", "chance", "abducible", "rule")


class NarrowedIntake(Intake):
    """`wanted` are rules to keep in any event. `has_gaps` says that some value is unknown, or known within bounds.

    Making one, or reading it, may raise `NeedsAllRules`.
    """

    def __init__(
        self,
        case: Case,
        policy: Policy,
        store: Store,
        *,
        imposed: bool,
        vouched: Collection[str],
        wanted: Iterable[str],
        tick: Callable[[], object],
    ) -> None:
        if (whole := compiled(policy, tick)) is None:
            raise NeedsAllRules
        self._whole, self._tick, self._parsed = whole, tick, dict[str, Statement]()
        self.has_gaps = False
        brought = case.policy if imposed and case.policy else Policy()
        own = [*case.premises, *brought.premises, *brought.invariants]
        forced = {at for at in (*wanted, *_ids(case, own)) if at in whole.sentences}
        self._module = whole.index.module(self._names(case, policy, own, store.names, forced))
        places, count = sorted(whole.places[at] for at in {*whole.fixed, *self._module.kept}), len(policy.premises)
        kept = {
            "premises": [policy.premises[place] for place in places if place < count],
            "invariants": [policy.invariants[place - count] for place in places if place >= count],
        }
        super().__init__(case, policy.model_copy(update=kept), store, imposed=imposed, vouched=vouched)
        self.untouched = len(whole.places) - len(places)
        if not self.untouched:
            raise NeedsAllRules

    def _parse_own(self, text: str) -> Statement:
        if text not in self._parsed:
            self._tick()
            self._parsed[text] = parse(text)
        return self._parsed[text]

    def _names(
        self, case: Case, policy: Policy, own: Sequence[model.Premise], data: Collection[str], forced: set[str]
    ) -> set[str]:
        """Those of the case, and of the rules that it must be read with, whatever the index says."""
        whole, action = self._whole, policy.actions.get(case.call.name) if case.call else None
        texts = [*(step.claim for step in case.steps), case.goal or case.hypothesis or "true"]
        asked = [*action.with_.values(), *(one.formula for one in action.requires)] if action else []
        try:
            premises = [self._parse_own(premise.formula) for premise in own]
            claims = [*map(self._parse_own, texts), *map(parse_rule, asked)]
        except StatementError:
            raise NeedsAllRules from None
        definitions = [*whole.definitions, *(one for one in premises if one.kind == "define")]
        # These names mean more than they did when the rules were compiled, or the policy may keep them for itself.
        special = [*data, *declared_names(premises), *(whole.quoted if data else ())]
        special += [name for one in policy.actions.values() for name in (*one.with_, *CALL_NAMES)]
        special += [head.text for one in premises if one.kind in _RESERVED_KINDS for head in one.head]
        special += [name for one in (*premises, *claims) for name in names_in_doubt(one)] + whole.in_doubt
        forced.update(at for name in special for at in whole.mentioning.get(name, ()))
        forced.update(self._leads(claims, definitions), whole.samples if any(x.logic for x in case.steps) else ())
        statements = [*premises, *claims, *(whole.statements[at] for at in forced)]
        names = whole.fixed_names.union(*map(written_names, statements))
        return self._with_samples(names) if whole.asks_a_chance or any(map(asks_a_chance, statements)) else names

    def _with_samples(self, names: set[str]) -> set[str]:
        """A probability depends on whether any rule concludes a condition, or any formula mentions it."""
        whole = self._whole
        while True:
            mentioned = whole.index.module(names).names
            lists = (table.get(name, ()) for name in mentioned for table in (whole.concluding, whole.mentioning))
            samples = (at for rules in lists for at in self._one_of_each_kind(rules))
            if not (more := {name for at in samples for name in written_names(whole.statements[at])} - names):
                return names
            names |= more

    def _one_of_each_kind(self, rules: Iterable[str]) -> Iterable[str]:
        return {self._whole.sentences[at].kind: at for at in rules}.values()

    def _leads(self, claims: Sequence[Statement], definitions: Sequence[Statement]) -> Iterator[str]:
        """Rules that cannot fire, but decide which logic hears a claim, or show what a failing step lacks."""
        whole, names = self._whole, {name: None for claim in claims for name in written_names(claim)}
        defined = {one.head[0].text: one for one in definitions}
        queue = list(names)
        for name in queue:
            inner = [x for x in written_names(defined.pop(name)) if x not in names] if name in defined else []
            names.update(dict.fromkeys(inner))
            queue += inner
        for name in queue:
            for rules in whole.concluding.get(name, ()), whole.denying.get(name, ()):
                yield from (at for at in self._one_of_each_kind(rules) if whole.sentences[at].rules)
        claimed, leads = len(queue), dict[str, None]()
        for position, name in enumerate(queue):
            rules = whole.concluding.get(name, [])
            for at in rules[:_FEW] if position < claimed or len(rules) <= _FEW else ():
                if len(leads) < _MOST_LEADS and at not in leads:
                    leads[at] = None
                    queue += written_names(whole.statements[at])
        yield from leads

    @cached_property
    def _policy_names(self) -> PolicyNames:
        return self._whole.names

    def _in_context(self, *, glossed: bool) -> Mapping[str, Statement]:
        others = self._whole.statements if glossed else self._whole.naming
        premises = {one.id: self.statements[one.id] for one in self.premises if one.id not in self._operator}
        return {**premises, **others, **self.statements}

    def _vocabulary(self, expanding: Expanding, reliable: Reliable, tick: Callable[[], object]) -> Vocabulary:
        vocabulary = super()._vocabulary(expanding, reliable, tick)
        if not self._whole.typed.join(vocabulary):
            raise NeedsAllRules
        return vocabulary

    def _slips(self, vocabulary: Vocabulary) -> list[str]:
        return slips(vocabulary, self._whole.spellings)

    def read(self, tick: Callable[[], object] = bool, saved: Saved | None = None, *, has_math: bool = True) -> None:
        super().read(tick, saved, has_math=has_math)
        whole, problem, expanding = self._whole, self.problem, self._expanding
        if (
            problem is None
            or expanding is None
            or self.omissions.uncovered
            or not self._module.serves(problem.sentences)
        ):
            raise NeedsAllRules
        if not whole.mentioning.keys().isdisjoint(self._unset()) or (self._action and expanding.expansion.withheld):
            raise NeedsAllRules
        # That names differ would have to be said of the individuals in the other rules too.
        if (problem.apart or self.policy.unique_names) and any(part.sort == OBJ for part in whole.named):
            terms = (x for one in problem.sentences.values() for rule in one.rules for x in rule.tests)
            formulas = (*terms, *(sentence.formula for sentence in problem.sentences.values()))
            if any(EQUALITY in signature(formula).symbols for formula in formulas):
                raise NeedsAllRules
        self.has_gaps = bool(self._left_out) or expanding.has_gaps or self._lacks_an_input()
        self.problem = replace(problem, module=self._module, also_named=whole.named)

    def _lacks_an_input(self) -> bool:
        if not (names := self._awaited.difference(self._store.names)):
            return False
        usable = [at for at, standing in self.standings.items() if not standing.aside]
        bare = Statement("formula", "", tuple(Node("name", (), name) for name in names & self._whole.bare))
        policys = [bare, *(self.statements[at] for at in usable if at in self._operator)]
        return bool(ungiven(names, [self.statements[at] for at in usable if at not in self._operator], policys))


def _ids(case: Case, own: Sequence[model.Premise]) -> Iterator[str]:
    """Each id that a case has or refers to."""
    yield "goal"
    for premise in own:
        yield from (premise.id, f"case.{premise.id}", *premise.beats)
    for step in case.steps:
        yield from (step.id, step.bridge or "", *step.from_)
