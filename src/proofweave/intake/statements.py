"""Reads the formal part of a case into the kernel's problem: parses, types, checks quotes, and applies the policy."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from proofweave import faithfulness
from proofweave.cases import model
from proofweave.cases.glossary import Glossary, glossary_of
from proofweave.cases.model import CALL_NAMES, Case, Policy
from proofweave.errors import InputError
from proofweave.expansion.constants import YES
from proofweave.expansion.store import Store
from proofweave.explain.explainer import Explainer
from proofweave.explain.printing import Printer
from proofweave.explain.slips import slips
from proofweave.intake import calls
from proofweave.intake.expanding import Expanding, Outside, Reliable, UnwritablePremise
from proofweave.intake.inputs import Inputs, names_in, ungiven
from proofweave.intake.labels import admission, exact, labelled
from proofweave.intake.languages import unreadable
from proofweave.intake.left_out import warning_of, with_left_out
from proofweave.intake.omissions import Omissions
from proofweave.intake.policy_names import PolicyNames, parse_rule
from proofweave.intake.roles import Roles, Standing
from proofweave.intake.saved import Saved
from proofweave.kernel.core.admission import Reserved
from proofweave.kernel.core.basis import Basis, join
from proofweave.kernel.core.statements import GOAL, Aside, Premise, Problem, Step
from proofweave.kernel.core.status import Fault
from proofweave.syntax.classes import resolved
from proofweave.syntax.footing import Footing
from proofweave.syntax.modal import with_boxes
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Node, Statement, StatementError
from proofweave.syntax.vocabulary import PlacedError, Vocabulary, placed

_UNIT_COST = Fraction(1)
_NOTHING_TO_EXPLAIN = Explainer(Vocabulary({}), Printer())
_CLAIM_KINDS = ("formula", "possible", "distinct", "let")


def _term(text: str) -> Statement:
    """A requirement, or one of an action's `with`."""
    statement = parse_rule(text)
    if statement.kind != "formula":
        raise StatementError(f"an action takes formulas and terms, and no `{statement.kind}`")
    return statement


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
    `vouched` are the ids of what a model has judged to hold. `store` has the data that may be read. `untouched`
    counts the policy's rules that are not among the `premises`.
    """

    untouched = 0

    def __init__(
        self, case: Case, policy: Policy, store: Store, *, imposed: bool, vouched: Collection[str] = ()
    ) -> None:
        self.case, self.policy, self._imposed, self._store = case, policy, imposed, store
        self._action = calls.action_of(case.call, policy) if case.call else None
        self.vouched = vouched if policy.min_assurance == "judged" else ()
        trusted = [*policy.premises, *policy.invariants]
        self._operator = {rule.id for rule in trusted}
        self.premises = [*case.premises, *self._brought(), *trusted]
        self.goal = case.hypothesis if case.goal is None else case.goal
        self.claims = list(case.steps)
        if self._action:
            self.claims, self.goal = calls.requirements(self._action), calls.goal_of(self._action)
        if self.goal is not None:
            self.claims.append(model.Step(id=GOAL, claim=self.goal, text=case.answer))
        self.statements: dict[str, Statement] = {}
        self.standings: dict[str, Standing] = {}
        self.faults: list[Fault] = []
        self.warnings: list[str] = []
        self.doubted: dict[str, str] = {}
        self.now_quoted: list[str] = []
        self.assumed_priorities: set[str] = set()
        self.omissions = Omissions()
        self.compared = False
        self.problem: Problem | None = None
        self.explainer = _NOTHING_TO_EXPLAIN
        self._expanding: Expanding | None = None
        self._check_ids()

    def _brought(self) -> Iterator[model.Premise]:
        own = self.case.policy
        for rule in (*own.premises, *own.invariants) if own and self._imposed and not self._action else ():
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

    def read(self, tick: Callable[[], object] = bool, saved: Saved | None = None, *, has_math: bool = True) -> None:
        """`tick` is called for each statement, and may raise to stop the reading. `saved` is from a record.

        Without `has_math`, the `math.` names are the case's own and `≡` is `<->`, as in a record of format 1.
        """
        call = self.case.call
        if call and (refusal := calls.refusal(call, self.policy, self._store.root("args").value)):
            self.faults = [refusal]
            return
        try:
            self._parse(tick)
            roles = self._weighed(tick, saved)
            if has_math and (between_classes := resolved(self.statements, self._rank)):
                self.statements |= between_classes
                roles = self._weighed(tick, saved)
            for at in sorted(roles.assumed_priorities):
                self.warnings.append(f"The quote of {at} gives it no priority, so its `beats` is an assumption.")
            reliable = self._reliable()
            expanding = self._expanding = self._expand(reliable, tick, has_math=has_math)
            vocabulary = self._vocabulary(expanding, reliable, tick)
            printer = Printer(vocabulary.dimensions)
            problem = self._problem(expanding, vocabulary, printer)
        except PlacedError as error:
            self.faults = [Fault(error.at, "formalization", error.message[0].upper() + error.message[1:])]
            return
        except UnwritablePremise as error:
            self.faults.append(Fault(error.at, "undecided", f"It could not be written out: {error}."))
            return
        printer.queries, self.explainer = problem.queries, Explainer(vocabulary, printer)
        self.warnings += [*self._slips(vocabulary), *expanding.warnings()]
        if self._left_out:
            problem = with_left_out(problem, self._left_out)
            self.warnings.append(warning_of(self._left_out))
        self._compare_claims(tick)
        if self.compared:
            problem = self._with_omissions(problem, roles.evidence, saved, tick)
        self.problem = None if self.faults else problem

    def _with_omissions(
        self, problem: Problem, evidence: "faithfulness.Evidence", saved: Saved | None, tick: Callable[[], object]
    ) -> Problem:
        """The problem, with the text that it leaves out. A replay keeps to what the record found instead."""
        own = self.statements.keys() - self._operator
        faults = faithfulness.glossary_faults(self._in_context(glossed=True), self.glossary) if self.glossary else ()
        self.faults += (Fault(at, "unfaithful", reason) for at, reason in faults if at in own)
        usable = [premise for premise in self.premises if not self.standings[premise.id].aside]
        found = self.omissions.find(self.case, self.statements, usable, evidence, tick)
        if saved is None:
            return replace(problem, faults=(*problem.faults, *found.uncovered), caveats=tuple(found.caveats.values()))
        quoted = {one.id for one in self.premises if one.quote}
        if misstatement := saved.misstatement(quoted | {one.id for one in self.claims if one.text is not None}):
            self.faults = [misstatement]
        omission = saved.omission([self.case.answer or "", *evidence.texts.values()])
        return replace(problem, faults=(*problem.faults, omission)) if omission else problem

    def _slips(self, vocabulary: Vocabulary) -> list[str]:
        return slips(vocabulary)

    def _in_context(self, *, glossed: bool) -> Mapping[str, Statement]:
        """The statements, with any others whose individuals, or `glossed` symbols, the text checks must know of."""
        return self.statements

    @cached_property
    def _policy_names(self) -> PolicyNames:
        rules = (rule.id for rule in (*self.policy.premises, *self.policy.invariants))
        statements = {at: self.statements[at] for at in rules if at in self.statements}
        return PolicyNames(statements, {rule.id for rule in self.policy.invariants})

    def _parse_own(self, text: str) -> Statement:
        return parse(text)

    def _parse(self, tick: Callable[[], object]) -> None:
        for premise in self.premises:
            tick()
            with placed(premise.id, premise.formula):
                statement = (parse_rule if premise.id in self._operator else self._parse_own)(premise.formula)
                if statement.kind in ("let", "possible"):
                    raise StatementError(f"`{statement.kind}` may stand only in a claim")
            self.statements[premise.id] = statement
        for step in self.claims:
            tick()
            with placed(step.id, step.claim):
                self.statements[step.id] = statement = self._parsed_claim(step)
                if statement.kind not in _CLAIM_KINDS or (step.id, statement.kind) == (GOAL, "let"):
                    raise StatementError("this is not a claim", 0, "Rules and declarations belong among the premises.")
        self._refuse_redeclarations()
        self.statements = with_boxes(self.statements)

    def _parsed_claim(self, step: model.Step) -> Statement:
        if not self._action:
            return self._parse_own(step.claim)
        if step.id != GOAL:
            return _term(step.claim)
        parts = tuple(self.statements[one.id].head[0] for one in self._action.requires)
        return Statement("formula", step.claim, (Node("and", parts) if len(parts) > 1 else (*parts, YES)[0],))

    @property
    def _left_out(self) -> list[model.LeftOut]:
        return [*self.policy.left_out, *(self.case.policy.left_out if self.case.policy and self._imposed else ())]

    def _rank(self, at: str) -> int:
        """How far a statement may settle what others mean. See `resolved`."""
        if at not in self.standings:
            return 0 if self._action else 2
        return 2 if self.standings[at].aside else 0 if self._imposed and at in self._operator else 1

    def _weighed(self, tick: Callable[[], object], saved: Saved | None) -> Roles:
        roles = Roles(self.case, self.policy, self.vouched, saved, self._in_context(glossed=False), self.glossary)
        roles.reserve(self._policy_names.not_whole if self._imposed else ())
        for premise in self.premises:
            tick()
            operator = premise.id in self._operator
            self.standings[premise.id] = roles.standing(premise, self.statements[premise.id], operator=operator)
        self.faults, self.compared = roles.faults, roles.compared
        self.doubted, self.now_quoted = roles.doubted, roles.now_quoted
        self.assumed_priorities = roles.assumed_priorities
        return roles

    @cached_property
    def unreadable(self) -> list[str]:
        """The ids of the statements whose text is in a language that code has no tables for."""
        return unreadable(self.case)

    @cached_property
    def _inputs(self) -> Inputs:
        statements = []
        for action in self.policy.actions.values():
            for text in (*action.with_.values(), *(one.formula for one in action.requires)):
                with suppress(StatementError):
                    statements.append(_term(text))
        trusted = [name for name in self._store.names if name not in (self.policy.inputs or self.case.data)]
        data = tuple(trusted) if self.policy.inputs is not None else ()
        return self._policy_names.inputs(tuple(statements), data, tuple(self.policy.inputs or ()))

    @cached_property
    def glossary(self) -> Glossary:
        """The policy's entry wins, and a case cannot give a meaning to a symbol of its operator's rules."""
        own = glossary_of(self.case.glossary)
        if self._imposed:
            own |= glossary_of(self.case.policy.glossary) if self.case.policy else {}
            own = {symbol: template for symbol, template in own.items() if symbol not in self._policy_names.symbols}
        return own | glossary_of(self.policy.glossary)

    def _reliable(self) -> Reliable:
        usable = {name for name, standing in self.standings.items() if not standing.aside}
        lasting = {at for at in usable if not (self.standings[at].basis.defeasible or self._may_be_barred(at))}
        scoped = {at: basis for at in usable if (basis := self.standings[at].basis).is_scoped}
        scopes = {(basis.contexts, basis.valid_from, basis.valid_until) for basis in scoped.values()}
        return Reliable(usable, lasting, lasting.difference(scoped), len(scopes) > 1)

    def _may_be_barred(self, at: str) -> bool:
        """Whether a premise asserts nothing, or the policy may yet set it aside once it is typed."""
        statement, is_own = self.statements[at], at not in self._operator
        is_limited = is_own and self.policy.inputs is not None
        if is_limited and (
            self._inputs.mentioned(statement) or self._inputs.may_rename_a_text(statement, self.case.data)
        ):
            return True
        return statement.kind == "abducible" or (self._imposed and is_own and statement.kind in ("rule", "chance"))

    def _expand(self, reliable: Reliable, tick: Callable[[], object], *, has_math: bool) -> Expanding:
        premises = {premise.id: self.statements[premise.id] for premise in self.premises}
        self._refuse_redefinitions(premises)
        claims = [self.statements[step.id] for step in self.claims if not (self._action and step.id == GOAL)]
        first = self.claims[0].id if claims else GOAL
        outside = Outside(self._store, self._awaited, self._unset(), claims, self._named(), first)
        expanding = Expanding(premises, reliable, outside, tick, has_math=has_math)
        for step in self.claims:
            if self._action and step.id == GOAL:
                expanding.together([one.id for one in self._action.requires], self.statements[GOAL])
            else:
                expanding.claim(step.id, self.statements[step.id], is_requirement=bool(self._action))
        return expanding

    def _named(self) -> dict[str, Statement] | None:
        if self._action is None:
            return None
        named = {}
        for name, text in self._action.with_.items():
            with placed(self.claims[0].id, text):
                named[name] = _term(text)
        return with_boxes(named, self.statements.values())

    @cached_property
    def _awaited(self) -> set[str]:
        """The policy's `inputs`, and the names in its premises to which only another call would give a value."""
        actions = self.policy.actions.values()
        of_calls = {*(name for action in actions for name in action.with_), *(CALL_NAMES if actions else ())}
        if of_calls := of_calls.difference(self._store.names, self._action.with_ if self._action else ()):
            of_calls &= self._policy_names.roots
        return of_calls.union(self.policy.inputs or ())

    def _unset(self) -> set[str]:
        """The inputs of which the case says nothing, and to which the policy sets a limit."""
        if not (names := self._awaited.difference(self._store.names)):
            return names
        names.difference_update(*(names_in(self.statements[x.id]) for x in self.premises if x.id not in self._operator))
        return names and names & self._policy_names.limited(frozenset((*self._awaited, *self._store.names)))

    def _ungiven(self) -> set[str]:
        if not (names := self._awaited.difference(self._store.names)):
            return names
        usable = [at for at, standing in self.standings.items() if not standing.aside]
        policys = [self.statements[at] for at in usable if at in self._operator]
        return ungiven(names, [self.statements[at] for at in usable if at not in self._operator], policys)

    def _unchecked_limits(self, expanding: Expanding) -> Iterator[Fault]:
        """A call is refused if what it lacks could break the policy's premises. A requirement is named first."""
        for at, missing in expanding.unchecked_limits([rule.id for rule in self.policy.invariants]):
            message = f"The policy's {at} needs {', '.join(missing[:5])}, for which there is no value."
            yield Fault(at, "unsupported_premise", message, 2 * len(self.claims), {"missing": missing})

    def _refuse_redeclarations(self) -> None:
        """An operator has one system, unless labels or `assumed` set its declarations apart."""
        systems: dict[str, tuple[str, str]] = {}
        for premise in (one for one in self.premises if self.statements[one.id].kind == "modal"):
            operator, is_own = self.statements[premise.id].head[0], premise.id not in self._operator
            with placed(premise.id, premise.formula):
                if self._imposed and is_own and operator.text in (*self._inputs.own, *(self.policy.inputs or ())):
                    raise StatementError(f"`{operator.text}` is the policy's, so a case cannot declare it")
                if not (premise.label or premise.assumed):
                    earlier, system = systems.setdefault(operator.text, (premise.id, operator.sort))
                    if system != operator.sort:
                        raise StatementError(f"`{operator.text}` is declared already, by {earlier}", operator.column)

    def _refuse_redefinitions(self, premises: Mapping[str, Statement]) -> None:
        for at, statement in premises.items() if self._imposed else ():
            if statement.kind == "define" and at not in self._operator and self._inputs.owns(statement):
                error = StatementError(f"`{statement.head[0].text}` is the policy's, so a case cannot define it")
                raise PlacedError(at, error.describe(statement.text))

    def _vocabulary(self, expanding: Expanding, reliable: Reliable, tick: Callable[[], object]) -> Vocabulary:
        claims = {step.id for step in self.claims}
        footing = Footing(reliable.usable, list(reliable.firm), self._operator if self._imposed else (), claims)
        revocable = {premise.id for premise in self.premises if premise.label or premise.id not in reliable.lasting}
        vocabulary = Vocabulary(expanding.statements | expanding.axioms, footing, revocable, tick)
        expanding.refuse_misused_texts(vocabulary)
        return vocabulary

    def about(self, fault: Fault) -> dict[str, object]:
        """What the data and the policy add to a failure: the values that decided it, advice, and likely slips."""
        requires = self._action.requires if self._action and self.problem else ()
        found: dict[str, object] = {"advice": next((one.message for one in requires if one.id == fault.at), None)}
        if self._expanding:
            found["values"] = self._expanding.expansion.decisive.get(fault.at)
            is_by_data = fault.at in self._expanding.expansion.decisive and self._store.read
            message = (
                fault.message.replace("It is false in itself", "The data refute it") if is_by_data else fault.message
            )
            found["message"] = message + self._expanding.hints(fault.detail.get("missing") or ())
        return {key: value for key, value in found.items() if value}

    def _compare_claims(self, tick: Callable[[], object]) -> None:
        for position, step in enumerate(self.claims):
            if step.text is None:
                continue
            tick()
            self.compared, is_answer = True, position == len(self.case.steps)
            question = self.case.question if is_answer else None
            statement = self.statements[step.id]
            finding = faithfulness.check_claim(statement, step.text, question=question, glossary=self.glossary)
            if step.id == GOAL and not step.text.strip():
                self.faults.append(Fault(step.id, "unfaithful", "The answer is empty.", 2 * position + 1))
            elif finding.kind == "unfaithful":
                self.faults.append(Fault(step.id, "unfaithful", finding.reason, 2 * position + 1))

    def _problem(self, expanding: Expanding, vocabulary: Vocabulary, printer: Printer) -> Problem:
        case, policy = self.case, self.policy
        premises = [self._premise(premise, vocabulary) for premise in self.premises]
        steps, goal = [self._step(step, vocabulary) for step in self.claims], None
        sentences = [*(premise.sentence for premise in premises), *(step.sentence for step in steps)]
        background = [vocabulary.lower(at, claim=False).formula for at in expanding.axioms]
        background += expanding.distinctions(sentences, unique_names=policy.unique_names)
        if self._imposed and self._operator:
            premises = list(self._under_the_operator(premises))
        if policy.inputs is not None:
            self._inputs.add_texts(expanding.texts_of(self._inputs.data))
            premises = [self._within_the_inputs(premise, vocabulary) for premise in premises]
        without_values = self._ungiven()
        steps = [expanding.with_gaps(step, without_values) for step in steps]
        if self.goal is not None:
            goal = steps.pop()
            named = {name for step in steps for name in step.sentence.names if step.sentence.kind == "let"}
            if named and (defined := sorted(named.intersection(part.name for part in goal.sentence.parts))):
                self.warnings.append(f"The goal is about `{defined[0]}`, which means only what a `let` makes it mean.")
        elif steps and case.answer is None:
            goal = replace(steps[-1], id=GOAL, bridge="", cites=(), judged=False)
        return Problem(
            tuple(premises),
            tuple(steps),
            goal,
            printer.show,
            goal_is_last_step=self.goal is None and goal is not None,
            threshold=None if policy.probability_threshold is None else exact(policy.probability_threshold),
            veto=None if policy.veto is None else tuple(policy.veto),
            semantics=policy.semantics,
            min_assurance=policy.min_assurance,
            imposed=self._imposed,
            faults=tuple(self._unchecked_limits(expanding)) if self._action else (),
            background=tuple(background),
            apart=() if policy.inputs is None else tuple(dict.fromkeys(self._inputs.apart(premises))),
            are_requirements=bool(self._action),
        )

    def _within_the_inputs(self, premise: Premise, vocabulary: Vocabulary) -> Premise:
        why = "" if premise.operator else self._inputs.objection(self.statements[premise.id], premise, vocabulary.sorts)
        if not why:
            return premise
        self.standings[premise.id] = Standing("inadmissible", why, self.standings[premise.id].basis)
        return replace(premise, aside=Aside("inadmissible_label", why, threatens=True))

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
            self._declared(premise.id, standing.basis, vocabulary),
            standing.aside,
            _UNIT_COST if premise.cost == 1 else exact(premise.cost),
            () if premise.id in self.assumed_priorities and not self.policy.allow_assumptions else tuple(premise.beats),
            label.priority if label else 0,
            max(ranks, default=len(order)),
            premise.id in self._operator,
        )

    def _declared(self, at: str, basis: Basis, vocabulary: Vocabulary) -> Basis:
        """A statement also rests on the declarations, definitions and equations that its meaning depends on."""
        relied_on = self._expanding.expansion.relies_on.get(at, ()) if self._expanding else ()
        others = [
            self.standings[one].basis for one in {*vocabulary.declarations(at), *relied_on} if one in self.standings
        ]
        return join([basis, *others])._replace(observed=basis.observed, priority=basis.priority) if others else basis

    def _step(self, step: model.Step, vocabulary: Vocabulary) -> Step:
        sentence, basis = vocabulary.lower(step.id, claim=True), labelled(step.id, step.label)
        return Step(
            step.id,
            replace(sentence, kind="formula") if sentence.kind == "distinct" else sentence,
            self._declared(step.id, basis, vocabulary),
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
