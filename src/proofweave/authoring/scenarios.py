"""`policy scenarios`: cases at the boundaries of each rule, with the verdicts that the policy gives them today.

Each condition is tried both ways while the others are set so that it alone decides, as in modified condition/decision
coverage. A comparison is tried on its boundary, and one step past it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from proofweave.authoring.findings import asking
from proofweave.authoring.prover import Prover
from proofweave.authoring.rules import Rule, put, read_rules
from proofweave.authoring.situations import Example, Situation, example, grain, in_words, unit_of
from proofweave.authoring.theory import Instance, Theory, formulas, relaxed, settings, theories, under
from proofweave.authoring.writing import saved_tests
from proofweave.cases.model import Case, Policy, load
from proofweave.errors import InputError
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import OutOfTime, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    FALSE,
    NUMERIC,
    TRUE,
    App,
    AtMost,
    Eq,
    Forall,
    Num,
    Term,
    applications,
    subterms,
)
from proofweave.syntax.vocabulary import PlacedError

_ANSWERS = {
    "supported": "Yes.",
    "contradicted": "No.",
    "unsupported": "The policy does not say so.",
    "defeated": "No, by a stronger rule.",
}
_FINEST_STEP = 10**4


@dataclass(frozen=True)
class Scenario:
    """A saved test of the rule `rule`, and the same in `words`, a line each."""

    rule: str
    case: Case
    words: tuple[str, ...]


@dataclass
class Scenarios:
    found: list[Scenario] = field(default_factory=list)
    open: list[str] = field(default_factory=list)

    def as_yaml(self) -> str:
        heading = (
            "Each scenario has the answer that the policy gives today. If you agree, keep it as a test. If not, "
            "change its `expect`, and mend the policy until `proofweave test` passes."
        )
        return saved_tests(heading, ((one.case, one.words) for one in self.found))


class _Question(NamedTuple):
    """A claim, or with none a call, and as much of the policy as bears on it."""

    situation: Situation
    goal: str | None
    policy: Policy


def write_scenarios(policy: Policy, deadline: float) -> Scenarios:
    """`deadline` is a reading of `time.monotonic()`. Raises `InputError` if a rule cannot be read."""
    writer = _Writer(policy, Prover(deadline))
    try:
        for setting in settings(policy):
            for action in (None, *policy.actions):
                writer.add(setting, action)
    except PlacedError as error:
        raise InputError(f"{error.at}: {error.message}") from None
    except OutOfTime:
        writer.result.open.append("The time ran out before every rule had its scenarios.")
    return writer.result


def _boundaries(formula: Term, outcome: App | None, theory: Theory) -> Iterator[list[list[Term]]]:
    """For each side of each condition, what a scenario should meet, and lesser demands to fall back on."""
    for atom in subterms(formula):
        is_condition = isinstance(atom, AtMost | Eq | Forall | App) and atom.sort == BOOL and not atom.free
        if not is_condition or outcome in (atom, *atom.args):
            continue
        decides = build.negate(build.equal(*(put(formula, {atom: value}) for value in (TRUE, FALSE))))
        if isinstance(atom, AtMost):
            past = build.add((atom.right, build.num(_step(atom, theory))))
            for edge, side in (atom.right, atom), (past, build.negate(atom)):
                exactly = build.equal(atom.left, edge)
                yield [[decides, exactly], [decides, side], [exactly]]
        else:
            yield from ([[decides, side]] for side in (atom, build.negate(atom)))


def _step(comparison: AtMost, theory: Theory) -> Fraction:
    """One of the unit that is compared, or of the last decimal place of the limit."""
    terms = (part for part in applications(comparison) if part.sort in NUMERIC)
    unit = next((unit_of(term, theory) for term in terms), None)
    step = whole = grain(unit)
    if unit and unit.text == "@":
        spans = [part.value for part in subterms(comparison) if isinstance(part, Num) and abs(part.value) >= 60]
        return next((Fraction(size) for size in (step, 3600, 60) if not any(x % size for x in spans)), Fraction(1))
    limits = [side.value - (unit.offset if unit else 0) for side in comparison.args if isinstance(side, Num)]
    while any(limit % step for limit in limits) and step * _FINEST_STEP > whole:
        step /= 10
    return step


class _Writer:
    def __init__(self, policy: Policy, prover: Prover) -> None:
        self.result = Scenarios()
        self._policy, self._prover = policy, prover
        self._seen: set[object] = set()
        self._counts = Counter[str]()
        self._setting: dict[str, object] = {}

    def add(self, setting: dict[str, object], action: str | None) -> None:
        self._setting = setting
        (theory,) = theories(read_rules([under(self._policy, setting)], self._prover.tick, action=action, rows=1))
        for rule in (rule for rule in theory.rules if (rule.place == "requires") == bool(action)):
            name = f"{action}-{rule.id}" if action else rule.id
            if (name, rule.meaning) in self._seen:
                continue
            self._seen.add((name, rule.meaning))
            with asking(f"Scenarios for {name} are missing", self.result.open):
                for question in self._calls(rule, theory) if action else self._claims(rule, theory):
                    with asking(f"A scenario for {name} is missing", self.result.open):
                        self._keep(name, *question)

    def _first(
        self, demands: Sequence[list[Term]], given: list[Term], theory: Theory, liked: list[Term], about: list[Term]
    ) -> Example | None:
        found = (example([*given, *demand], theory, self._prover, liked, about) for demand in demands)
        return next(filter(None, found), None)

    def _claims(self, rule: Rule, theory: Theory) -> Iterator[_Question]:
        for instance in (one for one in theory.instances if one.rule is rule and one.typical):
            if (outcome := theory.target(instance)) is None:
                continue
            above = theory.upstream([outcome])
            earlier = [one for one in above if theory.target(one) != outcome]
            about = [*formulas(above), *instance.clause.terms]
            given = [*formulas(theory.with_limits(earlier, *about)), *theory.support(earlier), instance.clause.defined]
            others = [one.clause.condition for one in theory.rules_for[outcome] if one.rule is not rule]
            quiet = [build.negate(condition) for condition in others if condition != TRUE and outcome.sort == BOOL]
            subject = build.implies(instance.clause.condition, instance.clause.conclusion)
            for demands in list(_boundaries(subject, outcome, theory)) or [[[]]]:
                found = self._first(demands, given, theory, quiet, about)
                if found and (situation := found.situation()).texts:
                    goal = self._goal(outcome, found, situation, above, theory)
                    yield _Question(situation, goal, theory.policy_for(outcome))

    def _goal(self, outcome: App, found: Example, situation: Situation, rules: list[Instance], theory: Theory) -> str:
        if any(one.rule.kind == "chance" for one in rules) and outcome.sort == BOOL:
            asked = f"prob({found.show(outcome)})"
            record = self._prover.record(situation.case(f"{asked} = 0", theory.policy), relaxed(theory.policy))
            return f"{asked} = {(record['failure'] or {}).get('expected') or 0}"
        if outcome.sort == BOOL:
            return found.claim(outcome)
        given = [*formulas(theory.with_limits(rules)), *(fact.formula for fact in situation.facts)]
        given += theory.background(given)
        model = self._prover.model(given)
        return (Example(model, given, theory) if model else found).claim(outcome)

    def _calls(self, rule: Rule, theory: Theory) -> Iterator[_Question]:
        others = [one.formula or TRUE for one in theory.rules if one.place == "requires" and one is not rule]
        rules = theory.upstream(filter(theory.is_outcome, applications(*theory.requirements)))
        given = [*others, *formulas(theory.with_limits(rules, *theory.requirements))]
        for demands in _boundaries(rule.formula or TRUE, None, theory):
            if found := self._first(demands, given, theory, [], theory.requirements):
                yield _Question(found.situation(), None, relaxed(theory.policy))

    def _keep(self, rule: str, situation: Situation, goal: str | None, policy: Policy) -> None:
        key = situation.action, frozenset(situation.texts), goal, *self._setting.values()
        if key in self._seen:
            return
        self._seen.add(key)
        case = situation.case(goal, policy)
        record = self._prover.record(case, policy)
        status, saved = record["status"], self._as_saved(case)
        if status not in _ANSWERS:
            raise Undecided(f"it is {status} ({record['failure']['kind']})")
        if saved != case and self._prover.record(saved, self._policy)["status"] != status:
            raise Undecided("its facts cannot be put in a form that the policy admits")
        self._counts[rule] += 1
        saved = saved.model_copy(update={"id": f"{rule}-{self._counts[rule]}", "expect": status})
        self.result.found.append(Scenario(rule, saved, tuple(self._words(situation, goal, status))))

    def _as_saved(self, case: Case) -> Case:
        """The case with its day and context, and with a text to quote if the policy wants one."""
        update: dict[str, object] = {"policy": load(Policy, self._setting)} if self._setting else {}
        if self._policy.require_quotes and case.premises:
            premises = [one.model_copy(update={"quote": in_words(one.formula, self._policy)}) for one in case.premises]
            update |= {"premises": premises, "evidence": "\n\n".join(f"{one.quote}." for one in premises)}
        return case.model_copy(update=update)

    def _words(self, situation: Situation, goal: str | None, status: str) -> Iterator[str]:
        for key, value in self._setting.items():
            yield f"The {'day' if key == 'as_of' else key} is {value}."
        for text in situation.texts:
            yield text if goal is None else _sentence(in_words(text, self._policy)) + "."
        if goal is None:
            yield f"May {situation.action} be called? {'Yes' if status == 'supported' else 'No'}."
        else:
            yield f"Is it so that {in_words(goal, self._policy)}? {_ANSWERS[status]}"


def _sentence(words: str) -> str:
    """With a capital, unless it starts with a name such as `p` or `args.id`."""
    return words[0].upper() + words[1:] if re.match(r"[a-z]{2,}[ ']", words) else words
