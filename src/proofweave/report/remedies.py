"""What would change a verdict. These are hints, made from the record alone: only a new check shows that one works."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from proofweave.explain.printing import in_decimals
from proofweave.records.model import Failure
from proofweave.report.grounds import Grounds, failing_step
from proofweave.report.phrasebook import Phrasebook, listed
from proofweave.report.priorities import Win
from proofweave.report.wording import taken_as_false


class Remedy(NamedTuple):
    """A sentence, which leads up to the premises or steps `ids` if there are any."""

    text: str
    ids: Sequence[str] = ()


def remedies(words: Phrasebook, grounds: Grounds, wins: Sequence[Win]) -> list[Remedy]:
    record = words.record
    if record.failure is None:
        return list(_against_proof(words, wins)) if record.supported else []
    if record.stopped:
        return [Remedy("Check it again with a longer `--timeout`, or split it into smaller cases.")]
    found = list(_Mending(words, record.failure, grounds, wins).remedies())
    if record.status == "unsupported" and record.entailment == "True" and failing_step(record):
        found.append(Remedy("The conclusion does follow from the premises, so it is the reasoning that needs mending."))
    if record.status == "contradicted" and record.entailment == "False" and record.failure.kind != "contradiction":
        found.append(Remedy("That alone is not enough: the conclusion is refuted too, and must change."))
    return found


def _against_proof(words: Phrasebook, wins: Sequence[Win]) -> Iterator[Remedy]:
    """What would undo a supported verdict, the least certain first."""
    rests_on, premises = words.record.rests_on, {row["id"] for row in words.record.premises}
    if rests_on.assumptions:
        yield Remedy("The proof falls unless you grant", rests_on.assumptions)
    if absent := [words.named(atom) for entry in rests_on.closed_world if (atom := taken_as_false(entry))]:
        yield Remedy(f"Evidence for what is taken as false could undo it: {listed(absent)}.")
    if defaults := [name for name in rests_on.defaults if name in premises]:
        yield Remedy("An exception that is no weaker could undo the default", defaults)
    elif rests_on.defaults:
        yield Remedy("A new attack, with no defence against it, could undo it.")
    if wins:
        yield Remedy("It could become a tie, or a defeat, without the priority of", [win.winner for win in wins])
    if rests_on.hypotheses:
        supposed = listed(map(words.named, rests_on.hypotheses))
        yield Remedy(f"A new observation, or a cheaper explanation, could displace {supposed}.")
    if rests_on.thresholds:
        events = listed(map(words.named, rests_on.thresholds))
        yield Remedy(f"A higher `probability_threshold`, or a new observation, could stop {events} counting as a fact.")
    if rests_on.data:
        yield Remedy(f"Other data at {listed(f'`{path}`' for path in rests_on.data)} could change it.")
    if rests_on.premises:
        yield Remedy("The proof falls if a premise is untrue or misread. It uses", rests_on.premises)
    elif not (rests_on.data or rests_on.assumptions):
        yield Remedy("No evidence could. It stands as long as the formulas say what was meant.")


class _Mending:
    """The ways out of one failure."""

    def __init__(self, words: Phrasebook, failure: Failure, grounds: Grounds, wins: Sequence[Win]) -> None:
        self._words, self._record, self._failure, self._wins = words, words.record, failure, wins
        self._premises = [one.id for one in grounds.premises]
        self._step = failing_step(words.record)
        self._at_premise = failure.at in self._premises

    def remedies(self) -> Iterator[Remedy]:
        by_kind: dict[str, Callable[[], Iterator[Remedy]]] = {
            "formalization": self._translation,
            "unfaithful": self._translation,
            "inconsistent_premises": self._inconsistency,
            "contradiction": self._contradiction,
            "bridge": self._bridge,
            "conflict": self._conflict,
            "defeated": self._contest,
            "tie": self._contest,
            "invalid_inference": self._gap,
            "unsupported_premise": self._support,
            "inadmissible_label": self._label,
            "circular": self._circle,
            "undecided": self._undecided,
            "unchecked": self._unchecked,
        }
        if self._failure.kind in by_kind:
            yield from by_kind[self._failure.kind]()

    def _translation(self) -> Iterator[Remedy]:
        if self._words.case.call and not self._at_premise:
            yield Remedy("Make the call again, with arguments of the form and the types that the policy expects.")
        elif self._failure.kind == "formalization":
            yield Remedy("Rewrite the formula so that it can be read. The text need not change.")
        else:
            yield Remedy("Rewrite the formula to say what its text says. The text need not change.")

    def _inconsistency(self) -> Iterator[Remedy]:
        yield Remedy(
            "Find out which is wrong or misread, and correct it, drop it or label it `defeasible`:", self._premises
        )

    def _contradiction(self) -> Iterator[Remedy]:
        failure = self._failure
        if self._words.case.call:
            yield Remedy("A call that meets this requirement, or a policy that does not ask for it.")
            return
        if failure.expected:
            yield Remedy(f"Rework it, and all that follows, from the true value: {in_decimals(failure.expected)}.")
        else:
            yield Remedy("Withdraw the claim, and rework what follows from it.")
        if self._premises:
            yield Remedy("Or show that a premise is untrue or misread. The refutation uses", self._premises)
        if failure.values:
            yield Remedy("Or correct the data, if the values that decided it are wrong.")

    def _bridge(self) -> Iterator[Remedy]:
        record, at = self._record, self._failure.at
        broken = next((row for row in record.bridges if row.status != "valid" and at in (row.id, row.target)), None)
        if broken and broken.from_logic == "probability":
            yield Remedy(
                "State it as a probability. To use it as a fact takes a written bridge, a `probability_threshold` "
                "that it reaches, and no premise against it."
            )
        elif broken and "`closed`" in broken.condition:
            denial = self._words.named(broken.formula)
            yield Remedy(f"Evidence for {denial}, or a `closed` premise, which says that the records are complete.")
        elif broken and broken.id == at:
            yield Remedy("Claim only what its source implies, or add an invariant that ties the two to the policy.")
        else:
            yield Remedy("Rest it on a bridge that carries a fact: one that preserves `entailment` or `satisfaction`.")

    def _conflict(self) -> Iterator[Remedy]:
        yield Remedy("Assert neither side, or settle which is right and correct the premises of the other.")

    def _contest(self) -> Iterator[Remedy]:
        failure, words = self._failure, self._words
        rival = next((row for row in failure.rivals if row["role"] == "rival"), None)
        if rival and rival["hypotheses"]:
            theirs = listed(map(words.named, rival["hypotheses"]))
            yield Remedy(f"An observation that only the claim explains, or evidence that rules out {theirs}.")
            if failure.kind == "defeated":
                yield Remedy(f"Or conclude {theirs} instead.")
        elif rival:
            yield Remedy("An observation that only the claim explains.")
        elif self._step and self._step.arguments:
            yield from self._debate()
        elif failure.logic == "argumentation" or failure.kind == "defeated" or "rivals" in failure.message:
            yield Remedy(
                "Evidence against the premises that oppose it, or a higher `priority` for those that it needs."
            )
        else:
            yield Remedy("Evidence that settles what it depends on, one way or the other.")

    def _debate(self) -> Iterator[Remedy]:
        rows = (row for row in self._record.premises if row["id"] in self._premises)
        if unsupported := [row["id"] for row in rows if row.get("assumed_priority") and not self._wins]:
            yield Remedy(
                "Words in the source that give a default its priority. None support the `beats` of", unsupported
            )
        elif self._wins:
            yield Remedy(
                "A source that reverses the priority, or shows that this default does not apply:",
                [win.winner for win in self._wins],
            )
        else:
            yield Remedy("A source that lets its argument prevail, or shows that the opposing one does not apply.")
        if self._failure.kind == "defeated":
            yield Remedy("Or conclude what the stronger argument does.")

    def _gap(self) -> Iterator[Remedy]:
        failure = self._failure
        if failure.missing:
            facts = (self._words.fact(one) if self._words.gloss(one) else f"`{one}`" for one in failure.missing)
            yield Remedy(f"Evidence on {listed(facts)} could settle it.")
        elif failure.countermodel:
            yield Remedy("A premise, from the evidence, that rules out the countermodel.")
        elif failure.logic == "abduction":
            yield Remedy("An observation that needs it as an explanation.")
        elif failure.logic in ("lp", "argumentation"):
            yield Remedy("Facts that meet every condition of a rule or default for it, with no exception that applies.")
        else:
            yield Remedy("A premise, from the evidence, that closes the gap.")
        yield Remedy("Or claim no more than the premises give.")

    def _support(self) -> Iterator[Remedy]:
        failure = self._failure
        if failure.missing:
            yield Remedy(f"A value in the data for {listed(f'`{path}`' for path in failure.missing)}.")
        elif failure.needs:
            yield Remedy("The conclusion would follow with a quote from the evidence for", failure.needs)
            if any(one.get("quote") for one in self._record.premises if one["id"] in failure.needs):
                yield Remedy("If a quote does say its formula, give each name a `glossary` entry in the quote's words.")
            yield Remedy("Or set `allow_assumptions` in the policy, and the verdict will list what it assumes.")
        elif self._at_premise:
            yield Remedy("Quote it from the evidence, or drop it if the evidence does not say it:", [failure.at])
        else:
            yield Remedy("A policy that allows it.")

    def _label(self) -> Iterator[Remedy]:
        yield Remedy(
            "A source that the policy admits, for the same period and context, in place of", [self._failure.at]
        )
        yield Remedy("Or a policy that admits it as it is.")

    def _circle(self) -> Iterator[Remedy]:
        yield Remedy("Rest each step only on premises and on earlier steps.")

    def _undecided(self) -> Iterator[Remedy]:
        if "the policy asks for" in self._failure.message:
            yield Remedy("A check that reaches the policy's minimum, or a policy that asks for less.")
        elif "outside ALC" in self._failure.message:
            yield Remedy("The axioms that are left out, written as classical premises in place of the ontology's.")
        elif self._record.readings:
            yield Remedy("Plainer text, on which the translations agree, or formulas that you write yourself.")
        else:
            yield Remedy("Smaller steps, a simpler form of the claim, or a longer `--timeout`.")

    def _unchecked(self) -> Iterator[Remedy]:
        failure = self._failure
        if failure.origin == "evidence":
            yield Remedy("A premise for that sentence, so that the proof has to take it into account.")
        elif failure.origin:
            yield Remedy("A step that states those words and follows from the premises, or a text without them.")
        elif self._record.statements:
            yield Remedy("A formal `goal` that says what the answer asserts, in the terms of the premises.")
        else:
            yield Remedy("Formulas for the evidence and the answer, or a model (`--model`) to write them.")
