"""The pipeline under a recipe. Its records have a format of their own, which `recheck` refuses."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from proofweave.cases.model import Case, Policy, load
from proofweave.evaluate.scoring import Record
from proofweave.evaluate.systems import languages
from proofweave.evaluate.systems.credulous import Credulous, Lenient
from proofweave.evaluate.systems.recipe import Recipe
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.statements import Problem
from proofweave.kernel.core.weighing import Explainer
from proofweave.kernel.verdict import Verdict, derive, judge_of
from proofweave.pipeline.derivation import Derivation
from proofweave.pipeline.formal import complete
from proofweave.pipeline.verifier import Verifier

FORMAT = "proofweave-eval/1"
_ENGINES = ("search", "z3", "clingo", "ProbLog", "Lean")


def marked(record: Record, system: str) -> dict[str, Any]:
    """A record that nobody can take for a verdict."""
    warning = f"Made by `{system}`, a weakened system for measurement. Do not rely on its status."
    return {**record, "format": FORMAT, "system": system, "warnings": [warning, *record.get("warnings", ())]}


class WeakDerivation(Derivation):
    def __init__(
        self, recipe: Recipe, case: Case, policy: Policy | None, opinions: Sequence[Mapping[str, Any]] = ()
    ) -> None:
        super().__init__(recipe.case(case), recipe.policy(policy), opinions)
        self.recipe = recipe
        policies = [one for one in (policy, case.policy) if one]
        rules = [*case.premises, *(rule for one in policies for rule in (*one.premises, *one.invariants))]
        self._invariants = {rule.id for one in policies for rule in one.invariants}
        self._defeasible = {rule.id for rule in rules if rule.label and rule.label.defeasible}

    def judge(self, problem: Problem, oracle: Oracle, explainer: Explainer) -> Verdict:
        while True:
            verdict = derive(judge_of(self._lenient(problem), oracle, explainer, Credulous))
            conflict = {premise.id for premise in verdict.run.conflict or ()}
            firm = sorted(conflict - self._defeasible)
            if "defeasibility" not in self.recipe.without or not (firm and conflict & self._defeasible):
                return verdict
            # A system that does not know that a premise can give way never looks at what would override it.
            problem = languages.dropping(problem, firm[-1:])

    def _lenient(self, problem: Problem) -> Lenient:
        recipe, believed, unstated = self.recipe, set[str](), set[str]()
        if recipe.goal_only:
            claims = {step.id for step in problem.steps if step.sentence.kind != "let" and step.id != "goal"}
            problem = replace(languages.dropping(problem, claims), goal_is_last_step=False)
        if recipe.classical:
            problem = languages.classical(problem)
        if "bridges" in recipe.without and (written := {step.id for step in problem.steps if step.bridge}):
            problem, believed = languages.dropping(problem, self._invariants), written
        if recipe.languages:
            problem, unstated, leaning = languages.restricted(problem, recipe.languages)
            believed |= unstated | leaning if recipe.foreign == "believe" else set()
        if recipe.lean:
            problem = languages.in_logic(problem, "lean")
        if "certificates" in recipe.without:
            problem = replace(problem, faults=tuple(fault for fault in problem.faults if fault.kind != "contradiction"))
        parts = {part.name: getattr(problem, part.name) for part in fields(Problem)}
        parts["min_assurance"] = "judged"
        return Lenient(**parts, believed=believed, unstated=unstated, without=recipe.without)


@dataclass(frozen=True)
class Weakened(Verifier):
    """Prose is translated as the full verifier translates it, so that systems differ in their checks alone."""

    name: str = ""
    recipe: Recipe = field(default_factory=Recipe)

    @property
    def fingerprint(self) -> str:
        return f"{super().fingerprint} {self.name} {self.recipe}"

    def __call__(self, case: Case) -> dict[str, Any]:
        translated = Verifier.__call__(self, case) if self.models and case.is_prose else {}
        return self.check(case, translated)

    def check(self, case: Case, translated: Record) -> dict[str, Any]:
        """The record of a case, or of its translation in the full verifier's record."""
        case, policy = self.prepared(load(Case, translated["case"]) if translated else case)
        derivation = WeakDerivation(self.recipe, case, policy, translated.get("opinions", ()))
        derivation.judgement = None if "quotes" in self.recipe.without else translated.get("judgement")
        record = complete(derivation, time.monotonic() + self.budget)
        if translated:
            spent = {stage: seconds for stage, seconds in translated["timings"].items() if stage not in _ENGINES}
            record |= {key: translated[key] for key in ("attempts", "model_calls") if key in translated}
            record["timings"] = spent | record["timings"]
        return marked(record, self.name)


@dataclass(frozen=True)
class Voting(Weakened):
    """Checks each translation by itself, and takes the commonest answer among those that could be read."""

    def __call__(self, case: Case) -> dict[str, Any]:
        if not (self.models and case.is_prose):
            return self.check(case, {})
        from proofweave.formalize import Log, formalize_case
        from proofweave.pipeline.translate import with_audit

        log, deadline = Log(), time.monotonic() + self.budget
        records = [
            self.check(formalize_case(case, self.policy, model, deadline=deadline, sample=sample, log=log), {})
            for model in self.models
            for sample in range(self.samples)
        ]
        votes = Counter(record["entailment"] for record in records if record["entailment"])
        return with_audit(max(records, key=lambda record: votes[record["entailment"]]), log)
