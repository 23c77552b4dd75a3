"""Reads the formal part of a case into the kernel's problem: parses, types, checks quotes, and applies the policy."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from proofweave import sources
from proofweave.cases import model
from proofweave.cases.model import Case, Policy
from proofweave.errors import InputError
from proofweave.explain.explainer import Explainer
from proofweave.explain.printing import Printer
from proofweave.explain.slips import slips
from proofweave.intake.labels import admission, exact, labelled
from proofweave.intake.roles import Roles, Standing
from proofweave.kernel.core.admission import Reserved
from proofweave.kernel.core.basis import Basis
from proofweave.kernel.core.statements import GOAL, Premise, Problem, Step
from proofweave.kernel.core.status import Fault
from proofweave.syntax.footing import Footing
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary, placed

_UNIT_COST = Fraction(1)
_CLAIM_KINDS = ("formula", "possible", "distinct", "let")
_parse_policy_rule = lru_cache(maxsize=20_000)(parse)


def _binders(node: Node, depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each bound variable, with the name by which Lean will know it."""
    binds = node.op in ("forall", "exists")
    if binds:
        yield node.text, f"x'{depth}"
    for arg in node.args:
        yield from _binders(arg, depth + 1 if binds else depth)


class Intake:
    """After `read`, `problem` is None if a statement cannot be read or misstates its text, and `faults` say which.

    With `imposed`, the policy is the operator's, and the rules in the case's own policy are ordinary premises.
    `vouched` are the ids of what a model has judged to hold.
    """

    def __init__(self, case: Case, policy: Policy, *, imposed: bool, vouched: Collection[str] = ()) -> None:
        self.case, self.policy, self._imposed = case, policy, imposed
        self.vouched = vouched if policy.min_assurance == "judged" else ()
        trusted = [*policy.premises, *policy.invariants]
        self._operator = {rule.id for rule in trusted}
        self.premises = [*case.premises, *self._brought(), *trusted]
        self.goal = case.hypothesis if case.goal is None else case.goal
        self.claims = list(case.steps)
        if self.goal is not None:
            self.claims.append(model.Step(id=GOAL, claim=self.goal, text=case.answer))
        self.statements: dict[str, Statement] = {}
        self.standings: dict[str, Standing] = {}
        self.faults: list[Fault] = []
        self.warnings: list[str] = []
        self.doubted: dict[str, str] = {}
        self.now_quoted: list[str] = []
        self.compared = False
        self.problem: Problem | None = None
        self.explainer = Explainer(Vocabulary({}), Printer())
        self._check_ids()

    def _brought(self) -> Iterator[model.Premise]:
        own = self.case.policy
        for rule in (*own.premises, *own.invariants) if own and self._imposed else ():
            yield rule.model_copy(update={"id": f"case.{rule.id}"}) if rule.id in self._operator else rule

    def _check_ids(self) -> None:
        known: set[str] = set()
        for name in [*(premise.id for premise in self.premises), *(step.id for step in self.claims)]:
            if name in known:
                raise InputError(f"the id `{name}` is used twice")
            known.add(name)
        premises = {premise.id for premise in self.premises}
        for premise in self.premises:
            if unknown := [name for name in premise.beats if name not in premises]:
                raise InputError(f"{premise.id} beats `{unknown[0]}`, but no premise has that id")
        for step in self.case.steps:
            if unknown := [name for name in (*step.from_, step.bridge) if name is not None and name not in known]:
                raise InputError(f"{step.id} cites `{unknown[0]}`, but no premise or step has that id")

    def read(self, tick: Callable[[], object] = bool, saved_roles: Mapping[str, str] | None = None) -> None:
        """`tick` is called for each statement, and may raise to stop the reading. `saved_roles` are a record's."""
        try:
            self._parse(tick)
            self._weigh(tick, Roles(self.case, self.policy, self.vouched, saved_roles or {}))
            vocabulary = self._vocabulary(tick)
            printer = Printer(vocabulary.dimensions)
            problem = self._problem(vocabulary, printer)
        except PlacedError as error:
            self.faults = [Fault(error.at, "formalization", error.message[0].upper() + error.message[1:])]
            return
        printer.queries, self.explainer = problem.queries, Explainer(vocabulary, printer)
        self.warnings += slips(vocabulary)
        self._compare_claims(tick)
        self.problem = None if self.faults else problem

    def _parse(self, tick: Callable[[], object]) -> None:
        for premise in self.premises:
            tick()
            with placed(premise.id, premise.formula):
                statement = (_parse_policy_rule if premise.id in self._operator else parse)(premise.formula)
                if statement.kind in ("let", "possible"):
                    raise StatementError(f"`{statement.kind}` may stand only in a claim")
            self.statements[premise.id] = statement
        for step in self.claims:
            tick()
            with placed(step.id, step.claim):
                self.statements[step.id] = statement = parse(step.claim)
                if statement.kind not in _CLAIM_KINDS or (step.id, statement.kind) == (GOAL, "let"):
                    raise StatementError("this is not a claim", 0, "Rules and declarations belong among the premises.")

    def _weigh(self, tick: Callable[[], object], roles: Roles) -> None:
        roles.reserve(self.statements[at] for at in self._operator if self._imposed)
        for premise in self.premises:
            tick()
            operator = premise.id in self._operator
            self.standings[premise.id] = roles.standing(premise, self.statements[premise.id], operator=operator)
        self.faults, self.compared = roles.faults, roles.compared
        self.doubted, self.now_quoted = roles.doubted, roles.now_quoted

    def _vocabulary(self, tick: Callable[[], object]) -> Vocabulary:
        usable = {name for name, standing in self.standings.items() if not standing.aside}
        firm, claims = list(filter(self._is_firm, usable)), {step.id for step in self.claims}
        footing = Footing(usable, firm, self._operator if self._imposed else (), claims)
        revocable = {premise.id for premise in self.premises if premise.label or self.standings[premise.id].aside}
        return Vocabulary(self.statements, footing, revocable, tick)

    def _is_firm(self, at: str) -> bool:
        """Whether a usable premise asserts something, and can neither give way nor be barred by an operator."""
        basis, kind = self.standings[at].basis, self.statements[at].kind
        may_be_barred = self._imposed and at not in self._operator and kind in ("rule", "chance")
        return not (basis.defeasible or basis.is_scoped or may_be_barred or kind == "abducible")

    def _compare_claims(self, tick: Callable[[], object]) -> None:
        for position, step in enumerate(self.claims):
            if step.text is None:
                continue
            tick()
            self.compared, is_answer = True, position == len(self.case.steps)
            question = self.case.question if is_answer else None
            finding = sources.check_claim(self.statements[step.id], step.text, question=question)
            if step.id == GOAL and not step.text.strip():
                self.faults.append(Fault(step.id, "unfaithful", "The answer is empty.", 2 * position + 1))
            elif finding.kind == "unfaithful":
                self.faults.append(Fault(step.id, "unfaithful", finding.reason, 2 * position + 1))

    def _problem(self, vocabulary: Vocabulary, printer: Printer) -> Problem:
        case, policy = self.case, self.policy
        premises = [self._premise(premise, vocabulary) for premise in self.premises]
        steps, goal = [self._step(step, vocabulary) for step in self.claims], None
        if self.goal is not None:
            goal = steps.pop()
            named = {name for step in steps for name in step.sentence.names if step.sentence.kind == "let"}
            if named and (defined := sorted(named.intersection(part.name for part in goal.sentence.parts))):
                self.warnings.append(f"The goal is about `{defined[0]}`, which means only what a `let` makes it mean.")
        elif steps and case.answer is None:
            goal = replace(steps[-1], id=GOAL, bridge="", cites=(), judged=False)
        return Problem(
            tuple(self._under_the_operator(premises) if self._imposed and self._operator else premises),
            tuple(steps),
            goal,
            printer.show,
            goal_is_last_step=self.goal is None and goal is not None,
            threshold=None if policy.probability_threshold is None else exact(policy.probability_threshold),
            veto=None if policy.veto is None else tuple(policy.veto),
            semantics=policy.semantics,
            min_assurance=policy.min_assurance,
            imposed=self._imposed,
        )

    def _under_the_operator(self, premises: list[Premise]) -> Iterator[Premise]:
        by_id = {premise.id: premise for premise in premises}
        rules, invariants = ([by_id[one.id] for one in some] for some in (self.policy.premises, self.policy.invariants))
        reserved = Reserved(rules, invariants, [premise for premise in premises if not premise.operator])
        for premise in premises:
            standing = self.standings[premise.id]
            if not premise.operator and standing.role != "inadmissible" and (aside := reserved.objection(premise)):
                self.standings[premise.id] = Standing("inadmissible", aside.reason, standing.basis)
                yield replace(premise, aside=aside)
            else:
                yield premise

    def _premise(self, premise: model.Premise, vocabulary: Vocabulary) -> Premise:
        standing, order, label = self.standings[premise.id], self.policy.provenance, premise.label
        ranks = [order.index(name) if name in order else len(order) for name in (label.provenance if label else ())]
        return Premise(
            premise.id,
            vocabulary.lower(premise.id, claim=False),
            self._declared(standing.basis, vocabulary.declarations(premise.id)),
            standing.aside,
            _UNIT_COST if premise.cost == 1 else exact(premise.cost),
            tuple(premise.beats),
            label.priority if label else 0,
            max(ranks, default=len(order)),
            premise.id in self._operator,
        )

    def _declared(self, basis: Basis, declarations: frozenset[str]) -> Basis:
        """A statement also rests on the declarations that its meaning depends on."""
        if not declarations:
            return basis
        assumed = frozenset(name for name in declarations if self.standings[name].role in ("granted", "judged"))
        return basis._replace(premises=basis.premises | declarations, assumptions=basis.assumptions | assumed)

    def _step(self, step: model.Step, vocabulary: Vocabulary) -> Step:
        sentence, basis = vocabulary.lower(step.id, claim=True), labelled(step.id, step.label)
        return Step(
            step.id,
            replace(sentence, kind="formula") if sentence.kind == "distinct" else sentence,
            self._declared(basis, vocabulary.declarations(step.id)),
            tuple(step.from_),
            step.logic or ("lean" if step.proof else ""),
            step.bridge or "",
            step.preserves,
            "" if step.proof is None else self._tactics(step.id, step.proof),
            admission(self.policy).objection(basis, needs_source=False) if step.label else "",
            step.id in self.vouched,
        )

    def _tactics(self, at: str, proof: str) -> str:
        from proofweave.engines.lean import check_proof

        with placed(at, proof):
            check_proof(proof)
        names = dict(reversed(list(_binders(self.statements[at].head[0]))))
        return re.sub(r"[\w']+", lambda word: names.get(word[0], word[0]), proof)
