"""Puts the readings of a verified case to a judge, which can only object."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from proofweave.cases.model import Case, Policy, load
from proofweave.kernel.core.limits import OutOfTime
from proofweave.pipeline.derivation import Derivation
from proofweave.pipeline.formal import verify_formal
from proofweave.text.sentences import sentences

if TYPE_CHECKING:
    from proofweave.faithfulness.local_judge import LocalJudge
    from proofweave.faithfulness.pairs import Pair
    from proofweave.models import Call, Model

Record = dict[str, Any]
Choice: TypeAlias = "Model | LocalJudge | Literal[False] | None"
"""Who judges. False is nobody, and None is the model that formalizes, if one does."""

_QUESTION_SENTENCES = 3
_AUDIT_TRAIL = ("attempts", "model_calls", "readings", "composition", "timings", "versions")
_FROM_THEIR_QUOTES = ("quoted", "given", "defeated")


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def objections(self, pairs: Sequence["Pair"], deadline: float) -> Sequence[str | None]:
        """For each pair, why the reading does not match its passage, or None. Empty if it can read none of them."""


def is_a_model(name: str) -> bool:
    """Whether a judge's name is that of a language model."""
    return name != "none" and name.partition(":")[0] != "local"


def named_judge(name: str, model: Callable[[str], "Model"]) -> "Choice":
    """`none`, `local`, `local:NAME` for another entailment model, or else the `model` of that name.

    A local judge is loaded here, so that its faults show at once, and its loading counts in no case's time.
    """
    if is_a_model(name):
        return model(name)
    if name == "none":
        return False
    from proofweave.faithfulness.local_judge import DEFAULT_MODEL, LocalJudge

    judge = LocalJudge(name.partition(":")[2] or DEFAULT_MODEL)
    judge.load()
    return judge


def to_be_judged(record: Mapping[str, Any]) -> dict[str, str]:
    """The statements with a text on which a record's verdict depends, by id.

    They end at the first bad step, so that a doubt about a later one cannot hide it. A false written calculation
    depends on none.
    """
    if record["status"] == "translation_failure" and (record["failure"] or {}).get("kind") != "bridge":
        return {}
    if record.get("stopped") or "span" in (record["failure"] or {}):
        return {}
    trusted = {rule["id"] for key in ("premises", "invariants") for rule in record["policy"].get(key, ())}
    quoted = (row for row in record["premises"] if row["quote"] and row["role"] in _FROM_THEIR_QUOTES)
    found = {row["id"]: row["formula"] for row in quoted if row["id"] not in trusted}
    for row in record["steps"]:
        if row["claim"] and row.get("text"):
            found[row["id"]] = row["claim"]
        if row["status"] in ("contradicted", "unsupported"):
            break
    return found


@dataclass(frozen=True)
class Hearing:
    """Who judges one case, if anyone does, and by when.

    A judge that gives no usable reply raises an error if it is `required`. Otherwise the record stays as code alone
    made it, with a warning, and `min_translation` decides what that is worth. Nor is such a judge asked about
    a case that is left unchecked.
    """

    choice: Choice
    deadline: float
    required: bool = True

    def of(self, verify: Callable[[Case, Policy | None], Record], case: Case, policy: Policy | None) -> Record:
        """The record that `verify` gives, once the judge has had its say. It may translate or compose the case."""
        if not self.choice:
            return verify(case, policy)
        draft = verify(case.model_copy(update={"policy": _short_of_a_judge(case.policy)}), _short_of_a_judge(policy))
        waived = any(one and one.min_translation == "model" for one in (policy, case.policy))
        wanted = to_be_judged(draft)
        claims_nothing = (draft["failure"] or {}).get("kind") == "unchecked" and not self.required
        if not waived and (claims_nothing or not wanted):
            return draft
        formal = load(Case, draft["case"]).model_copy(update={"data": case.data, "policy": case.policy})
        try:
            draft, judgement = self._ask(self.choice, _pairs(formal, policy, wanted), draft)
        except OutOfTime:
            return _as_derived(draft, Derivation(formal, policy).unfinished("the judge read it"))
        if waived or (judgement and any(reply["objection"] for reply in judgement["replies"])):
            derived = verify_formal(formal, policy, self.deadline, draft.get("opinions", ()), judgement)
            return _as_derived(draft, derived)
        if judgement is None:
            return draft
        # With no objection, the verdict and its proofs are the same.
        level = "model" if draft["translation"] == "code" else draft["translation"]
        return draft | {"translation": level, "judgement": judgement}

    def _ask(
        self, choice: "Model | LocalJudge", pairs: Sequence["Pair"], draft: Record
    ) -> tuple[Record, Record | None]:
        """The draft with the judge's calls and time added, and the judgement, if there is one."""
        from proofweave.models import ModelError, Pending

        if not pairs:
            return draft, None
        calls: list[Call] = []
        started, judge, cause = time.monotonic(), _judge(choice, calls), "The judge can read none of them."
        try:
            replies = list(map(_reply, pairs, judge.objections(pairs, self.deadline)))
        except ModelError as error:
            if self.required or isinstance(error, Pending):
                raise
            replies, cause = [], str(error)
        judgement = {"judge": judge.name, "replies": replies} if replies else None
        if judgement is None:
            draft = draft | {"warnings": [*draft["warnings"], f"The readings were not judged. {cause}"]}
        if calls:
            draft = draft | {"model_calls": [*draft.get("model_calls", ()), *(call.dump() for call in calls)]}
        return draft | {"timings": draft["timings"] | {"judge": round(time.monotonic() - started, 6)}}, judgement


def _as_derived(draft: Record, derived: Record) -> Record:
    """The `derived` record, with the audit trail and the warnings of the `draft`."""
    kept = {key: draft[key] for key in _AUDIT_TRAIL if key in draft}
    return derived | kept | {"warnings": list(dict.fromkeys([*draft["warnings"], *derived["warnings"]]))}


def _short_of_a_judge(policy: Policy | None) -> Policy | None:
    """The policy, asking for no more than can be had before the judge is heard."""
    if policy is None or policy.min_translation != "model":
        return policy
    return policy.model_copy(update={"min_translation": "code"})


def _judge(choice: "Model | LocalJudge", calls: list["Call"]) -> Judge:
    from proofweave.faithfulness.local_judge import LocalJudge
    from proofweave.formalize.judge import ModelJudge

    return choice if isinstance(choice, LocalJudge) else ModelJudge(choice, calls)


def _pairs(case: Case, policy: Policy | None, wanted: Mapping[str, str]) -> list["Pair"]:
    from proofweave.faithfulness.pairs import Pair, Quotes

    if not wanted:
        return []
    intake = Derivation(case, policy).read()
    statements, glossary = intake.statements, intake.glossary
    quotes = Quotes({**case.texts(), **({"question": case.question} if case.question else {})})
    pairs = [quotes.pair(one, statements[one.id], glossary) for one in intake.premises if one.id in wanted]
    pairs.sort(key=lambda pair: pair.place)
    for step in (step for step in intake.claims if step.id in wanted):
        passage, is_goal = (step.text or "",), step.id == "goal"
        context = tuple(sentences(case.question or "")[-_QUESTION_SENTENCES:]) if is_goal else ()
        kind: Literal["goal", "step"] = "goal" if is_goal else "step"
        pairs.append(Pair(step.id, kind, statements[step.id], glossary, passage, context, label=step.label))
    return pairs


def _reply(pair: "Pair", objection: str | None) -> Record:
    shown = {"passage": " ".join(pair.passage), "reading": pair.reading}
    return {"at": pair.at, "statement": pair.statement.text, **shown, "objection": objection}


def unanswered(record: Mapping[str, Any]) -> Iterator[str]:
    """The statements that a record's judge should have seen, and on which it holds no reply."""
    replies = {(row["at"], row["statement"].strip()) for row in record["judgement"]["replies"]}
    return (at for at, statement in to_be_judged(record).items() if (at, statement.strip()) not in replies)
