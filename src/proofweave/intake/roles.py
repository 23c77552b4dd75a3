"""What each premise counts as, by its quote and its label: given, quoted, an assumption, and so on."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from proofweave import faithfulness
from proofweave.cases.glossary import Glossary
from proofweave.cases.model import Case, Policy, Premise
from proofweave.intake.labels import admission, just, labelled
from proofweave.intake.saved import Saved
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.statements import Aside
from proofweave.kernel.core.status import Fault
from proofweave.syntax.tree import Statement

Role = Literal["policy", "given", "quoted", "assumption", "granted", "judged", "inadmissible"]
_OVERTURNED = (("unfaithful", "granted"), ("unfaithful", "judged"))
_NEEDS_NO_QUOTE = ("int", "real", "interval", "abducible")


class Standing(NamedTuple):
    """A premise's role, why it is no better, and what a proof that uses it rests on."""

    role: Role
    reason: str
    basis: Basis

    @property
    def aside(self) -> Aside | None:
        if self.role == "assumption":
            return Aside("unsupported_premise", self.reason, threatens=True)
        return Aside("inadmissible_label", self.reason, threatens=False) if self.role == "inadmissible" else None


class Roles:
    """Gives each premise its standing, and gathers the `faults` of those that misstate their quotes.

    `vouched` are the ids of the premises that a model has judged to hold. `saved` has the roles that a record gave
    them. Those stay, if their quotes still stand and no comparison finds that the text says otherwise. Where the
    present comparison is less sure, the premise is `doubted`, and where it is surer, `now_quoted`.
    """

    def __init__(
        self,
        case: Case,
        policy: Policy,
        vouched: Collection[str],
        saved: Saved | None,
        statements: Mapping[str, Statement],
        glossary: Glossary,
    ) -> None:
        self._policy, self._vouched, self._saved = policy, vouched, saved
        self._saved_roles = saved.roles if saved else {}
        self._statements, self._quotes = statements, {premise.id: premise.quote or "" for premise in case.premises}
        self._admission = admission(policy)
        self._texts = {**case.texts(), **({"question": case.question} if case.question else {})}
        self._texts_have_names = isinstance(case.evidence, dict)
        self.evidence = faithfulness.Evidence(self._texts, glossary, statements.values(), case.answer or "")
        self._all_given = case.evidence is None and case.formalization is None and not policy.require_quotes
        self.faults: list[Fault] = []
        self.doubted: dict[str, str] = {}
        self.now_quoted: list[str] = []
        self.assumed_priorities: set[str] = set()
        self.compared = False
        self._reserved: Collection[str] = ()

    def reserve(self, names: Collection[str]) -> None:
        """That one of an operator's quantities is whole is a fact like any other, and needs a quote."""
        self._reserved = names

    def standing(self, premise: Premise, statement: Statement, *, operator: bool) -> Standing:
        role, reason = self._by_source(premise, statement, operator=operator)
        basis, own = labelled(premise.id, premise.label), just(premise.id)
        if named := basis.sources | just(premise.source):
            basis = basis._replace(sources=named if operator else named | self._real_source(premise, named))
        if "asserted" not in self._policy.modalities and not (premise.label or operator):
            basis = basis._replace(modalities=just("asserted"))
        basis = basis._replace(premises=own, observed=own if statement.kind == "observed" else frozenset())
        if objection := self._admission.objection(basis, needs_source=not operator):
            return Standing("inadmissible", objection, basis)
        if role == "quoted" and premise.beats and self._has_assumed_priority(premise):
            self.assumed_priorities.add(premise.id)
            basis = basis._replace(assumptions=own) if self._policy.allow_assumptions else basis
        if role != "assumption":
            return Standing(role, reason, basis)
        basis = basis._replace(assumptions=own)
        if self._policy.allow_assumptions:
            return Standing("granted", reason, basis)
        if premise.id in self._vouched:
            return Standing("judged", reason, basis._replace(assurance="judged"))
        return Standing(role, reason, basis)

    def _has_assumed_priority(self, premise: Premise) -> bool:
        rule = (self._statements[premise.id], premise.quote or "")
        beaten = ((self._statements[at], self._quotes.get(at, "")) for at in premise.beats)
        is_assumed = not all(faithfulness.gives_priority(rule, other, self.evidence) for other in beaten)
        if self._saved is None:
            return is_assumed
        if is_assumed and premise.id not in self._saved.assumed_priorities:
            self.doubted[premise.id] = "its quote gives it no priority"
        return premise.id in self._saved.assumed_priorities

    def _real_source(self, premise: Premise, named: Collection[str]) -> frozenset[str]:
        """The text in which the quote stands, if the premise credits only others."""
        holders = self.evidence.holding(premise.quote) if premise.quote else []
        if not (self._texts_have_names or holders == ["question"]):
            return frozenset()
        if not holders or {name.casefold() for name in named} & {name.casefold() for name in holders}:
            return frozenset()
        return just(next((name for name in holders if name in (self._policy.sources or ())), holders[0]))

    def _by_source(self, premise: Premise, statement: Statement, *, operator: bool) -> tuple[Role, str]:
        if premise.assumed:
            return "assumption", "it is marked as assumed"
        if operator:
            return "policy", ""
        narrows = statement.kind == "int" and any(node.text in self._reserved for node in statement.head)
        if self._all_given or (statement.kind in _NEEDS_NO_QUOTE and not narrows):
            if premise.quote and self._compare(premise, statement).kind == "assumption":
                self._note_fault(premise, self.evidence.check_without(statement, premise.quote))
            return "given", ""
        if narrows and not premise.quote:
            return "assumption", "it narrows a quantity of the policy's, and has no quote from the evidence"
        if statement.kind == "nat" and not premise.quote:
            return "assumption", "`nat` sets a bound, and it has no quote from the evidence"
        return self._by_quote(premise, statement)

    def _by_quote(self, premise: Premise, statement: Statement) -> tuple[Role, str]:
        finding, saved = self._compare(premise, statement), self._saved_roles.get(premise.id)
        if finding.kind != "assumption":
            if saved not in ("assumption", "granted", "judged") or (finding.kind, saved) in _OVERTURNED:
                return "quoted", ""
            self.now_quoted += [premise.id] if finding.kind == "faithful" else []
            return "assumption", "the record takes it as an assumption"
        reason = finding.reason[:1].lower() + finding.reason[1:].rstrip(".")
        if saved == "quoted" and self.evidence.stands(premise.quote, self._text_of(premise)):
            self.doubted[premise.id] = reason
            return "quoted", ""
        return "assumption", reason

    def _text_of(self, premise: Premise) -> str | None:
        by_label = premise.label.source if premise.label else None
        return premise.source or (by_label if by_label in self._texts else None)

    def _compare(self, premise: Premise, statement: Statement) -> "faithfulness.Finding":
        hedged = premise.label is not None and premise.label.modality != "asserted"
        finding = self.evidence.check_premise(statement, premise.quote, self._text_of(premise), hedged=hedged)
        self.compared = self.compared or bool(premise.quote)
        self._note_fault(premise, finding)
        return finding

    def _note_fault(self, premise: Premise, finding: "faithfulness.Finding") -> None:
        if finding.kind == "unfaithful" and self._saved_roles.get(premise.id) != "assumption":
            self.faults.append(Fault(premise.id, "unfaithful", finding.reason))
