"""What the kernel calls on when a step or a run has failed."""

from contextlib import suppress
from typing import Any

from proofweave.explain import blame
from proofweave.explain.conflicts import least_conflict
from proofweave.explain.counterexamples import counterexample
from proofweave.explain.countermodels import scenario
from proofweave.explain.kripke import with_worlds
from proofweave.explain.leaning import leaning
from proofweave.explain.missing import missing
from proofweave.explain.printing import Printer, in_decimals
from proofweave.explain.right_values import figures, right_value
from proofweave.explain.traces import why, working
from proofweave.kernel.core.basis import join
from proofweave.kernel.core.chain import Chain, Diagnosis
from proofweave.kernel.core.limits import Undecided
from proofweave.kernel.core.outcome import Outcome, roots
from proofweave.kernel.core.refutations import Clash, Countermodel, Refuted
from proofweave.kernel.core.run import Premises, Run, Runner
from proofweave.kernel.core.statements import Step
from proofweave.kernel.core.weighing import Judge
from proofweave.kernel.logics.rules import Underived
from proofweave.syntax.vocabulary import Vocabulary

_TWO_READINGS = "It depends on whether the tolerance is a share or an amount. For a share, write it as `within 1%`."

_NO_VALUE = "A term in it may have no value, like the least of nothing, the mean of nothing or the logarithm of 0."


class Explainer:
    """Explains the failures of one case. Where a question of its own stays open, the failure stays as it was."""

    def __init__(self, vocabulary: Vocabulary, printer: Printer) -> None:
        self._vocabulary, self._printer = vocabulary, printer

    def failed_step(self, chain: Chain, step: Step, outcome: Outcome) -> Diagnosis:
        if (
            outcome.kind == "invalid_inference"
            and not isinstance(outcome.trace, Clash)
            and (found := leaning(chain, step))
        ):
            return found
        match outcome.trace:
            case Countermodel(model, formula) if model is not None:
                facts = chain.gate.world.facts
                is_of_classes = step.sentence.logic == "description"
                in_words = counterexample(model, formula, facts, self._printer) if is_of_classes else ""
                shown = with_worlds(
                    in_words or scenario(model, formula, facts, self._printer), model, formula, facts, self._printer
                )
                if formula is step.sentence.defined and (why_none := self._why_no_value(step)):
                    return Diagnosis(why_none, shown)
                return Diagnosis(outcome.message, shown | _needs(chain, step, outcome))
            case Refuted() as trace:
                return self._refuted(chain, step, outcome, trace)
        rivals = working(outcome, (), self._printer.show).get("rivals")
        detail = _needs(chain, step, outcome) if rivals is None else {"rivals": rivals}
        return Diagnosis(why(outcome, self._printer.show), detail)

    def _why_no_value(self, step: Step) -> str:
        at = _id_of(self._vocabulary, step.sentence.text)
        if any(node.op == "provided" for node in self._vocabulary.nodes[at]):
            return _NO_VALUE
        return _TWO_READINGS if self._vocabulary.has_doubtful_tolerance(at) else ""

    def _refuted(self, chain: Chain, step: Step, outcome: Outcome, trace: Refuted) -> Diagnosis:
        message, detail = outcome.message, dict[str, Any]()
        if roots(trace.facts):
            detail["involves"] = sorted(join(fact.basis for fact in trace.facts).premises)
        vocabulary, text = self._vocabulary, step.sentence.text
        at = step.id if step.id in vocabulary.statements else _id_of(vocabulary, text)
        lowering, has_units = vocabulary.lowering(at, claim=True), vocabulary.dimensions is not None
        stated = figures(vocabulary.statements[at].head[0], lowering, has_units=has_units)
        if found := right_value(chain.gate.world.facts, stated, chain.cited(step)):
            detail["expected"], equated = found
            message += f" The {'right' if equated else 'actual'} value is {in_decimals(detail['expected'])}."
        return Diagnosis(message, detail)

    def least_conflict(self, runner: Runner, premises: Premises, conflict: Premises) -> Premises:
        return least_conflict(runner, premises, conflict)

    def given_way(self, judge: Judge, run: Run) -> Run:
        with suppress(Undecided):
            return blame.given_way(judge, run)
        return run

    def mixed_labels(self, judge: Judge, run: Run, premises: Premises) -> Run:
        with suppress(Undecided):
            return blame.mixed_labels(judge, run, premises)
        return run

    def set_aside(self, judge: Judge, run: Run) -> Run:
        with suppress(Undecided):
            return blame.SetAside(judge, run).blamed()
        return run


def _needs(chain: Chain, step: Step, outcome: Outcome) -> dict[str, Any]:
    """The `missing` facts of a claim that does not follow, if any can be named."""
    sentence, found = step.sentence, list[str]()
    if outcome.kind == "invalid_inference" and sentence.kind == "formula" and not sentence.queries:
        match outcome.trace:
            case Countermodel(model, formula) if model is not None and formula is not sentence.defined:
                found = missing(chain.gate.world, formula, model)
            case Underived(world, _, true, _):
                found = missing(world, sentence.formula, derived=true)
    return {"missing": found} if found else {}


def _id_of(vocabulary: Vocabulary, text: str) -> str:
    """The claim that a goal repeats, where the case states no goal of its own."""
    return next(at for at, statement in reversed(list(vocabulary.statements.items())) if statement.text == text)
