"""From prose to a formal case. The user's own fields are copied, and never pass through the model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from proofweave.calculations import split_steps
from proofweave.cases.conversation import USER
from proofweave.cases.model import Candidate, Case, Formalization, Policy, Untranslated
from proofweave.errors import InputError
from proofweave.formalize.chain import Chain, ChainReader, Setting
from proofweave.formalize.documents import read_texts
from proofweave.formalize.evidence import FormalEvidence, Known
from proofweave.formalize.glossaries import merged
from proofweave.formalize.repair import Log, Translator
from proofweave.intake.data import given_data
from proofweave.models import Model, side_by_side
from proofweave.runtime.memory import Memory

MAX_CHARACTERS = 100_000


def formalize_case(
    case: Case,
    policy: Policy | None,
    model: Model,
    *,
    deadline: float | None = None,
    sample: int = 0,
    log: Log | None = None,
    memory: Memory | None = None,
) -> Case:
    """Translate a prose case. Raises `ModelError` if the model gives no usable reply.

    `policy` is the operator's. Cases that share a `memory` share the translations of their documents.
    """
    translator = Translator(model, deadline, sample, log or Log(), memory or Memory())
    reasoning = _steps_of(case.reasoning)
    if not any(text.strip() for text in (*reasoning, case.answer or "")):
        return _formal_case(case, model, FormalEvidence(), Chain())
    evidence, setting = _read_evidence(case, policy, translator)
    unreasoned = not any(map(str.strip, reasoning))
    chain = _read_chain(ChainReader(setting, reasoning, case.answer, may_add_steps=unreasoned), evidence, translator)
    added = [step for step in chain.steps if unreasoned and step.text is None]
    for step in added:
        step.origin = None  # the user never said it
    generated = any(not step.claim.lstrip().startswith("let ") for step in added)
    return _formal_case(case, model, evidence, chain, generated=generated)


def formalize_candidates(
    case: Case,
    policy: Policy | None,
    model: Model,
    *,
    deadline: float | None = None,
    sample: int = 0,
    log: Log | None = None,
) -> Case:
    """Translate each prose candidate of a case over one set of premises, for `compose`.

    The case's own `answer`, if it has no goal yet, becomes the goal. A candidate loses the statements that stay faulty.
    """
    translator = Translator(model, deadline, sample, log or Log())
    evidence, setting = _read_evidence(case, policy, translator)
    readers = [ChainReader(setting, [], None if case.goal else case.answer)]
    for n, one in enumerate(case.candidates, 1):
        reasoning, answer = ([], None) if one.steps or one.goal else (_steps_of(one.reasoning), one.answer)
        readers.append(ChainReader(setting, reasoning, answer, f"{n}_"))
    logs = [Log() for _ in readers]
    try:
        own, *chains = side_by_side(
            partial(_read_chain, reader, evidence, replace(translator, log=part))
            for reader, part in zip(readers, logs, strict=True)
        )
    finally:
        for part in logs:
            translator.log.extend(part)
    candidates = [
        one if one.steps or one.goal else _candidate(one, chain, own)
        for one, chain in zip(case.candidates, chains, strict=True)
    ]
    own.goal = case.goal or own.goal
    return _formal_case(case, model, evidence, own, candidates=candidates)


def formalize_problem(
    premises: Sequence[str],
    hypothesis: str,
    model: Model,
    *,
    policy: Policy | None = None,
    deadline: float | None = None,
    sample: int = 0,
    log: Log | None = None,
) -> Case:
    """Translate English premises, and then a hypothesis, which becomes the case's `answer` and `goal`, for `decide`."""
    translator = Translator(model, deadline, sample, log or Log())
    case = Case(evidence=list(premises), answer=hypothesis)
    evidence, setting = _read_evidence(case, policy, translator)
    return _formal_case(case, model, evidence, _read_chain(ChainReader(setting, [], hypothesis), evidence, translator))


def _steps_of(reasoning: str | list[str] | None) -> list[str]:
    return split_steps(reasoning) if isinstance(reasoning, str) else list(reasoning or ())


def _read_evidence(case: Case, policy: Policy | None, translator: Translator) -> tuple[FormalEvidence, Setting]:
    """Translate the evidence and the question, unless the case has premises, and build what its chains share."""
    texts = case.texts()
    named = list(texts) if isinstance(case.evidence, dict) else []
    if case.question:
        if USER in texts:  # a chat's question is its last turn, and a sentence that is shown twice needs two premises
            texts[USER] = texts[USER].removesuffix(case.question)
        texts["question"] = "\n\n".join(filter(None, (texts.get("question"), case.question)))
    chains: list[Case | Candidate] = [case, *case.candidates]
    size = sum(map(len, texts.values())) + max(len("".join(c.reasoning or "")) + len(c.answer or "") for c in chains)
    if size > MAX_CHARACTERS:
        raise InputError(
            f"{case.id}: it has {size:,} characters of prose, and a model is given {MAX_CHARACTERS:,} at most"
        )
    policies = [one for one in (case.policy, policy) if one]
    known = list({rule.id: rule for one in policies for rule in (*one.premises, *one.invariants)}.values())
    in_force = policy or case.policy or Policy()
    data = given_data(case, policy).readable(case, in_force)
    glossary = merged(*(one.glossary for one in reversed(policies)), case.glossary)
    if case.premises:
        evidence = FormalEvidence(list(case.premises), glossary=glossary)
    else:
        evidence = read_texts(texts, named, Known(known, glossary, data, in_force, case.cues), translator)
    premises = [*known, *evidence.premises]
    return evidence, Setting(premises, evidence.glossary, evidence.asked, case.question, texts, data)


def _has_unreadable_premise(evidence: FormalEvidence) -> bool:
    return any(fault.unreadable for fault in evidence.faults)


def _read_chain(reader: ChainReader, evidence: FormalEvidence, translator: Translator) -> Chain:
    if _has_unreadable_premise(evidence):
        return reader.skip("The premises could not be read.")
    return reader.translate(translator)


def _candidate(written: Candidate, chain: Chain, pool: Chain) -> Candidate:
    """A candidate with its translation, less the steps that are unreadable or unfaithful.

    Its assumptions and its untranslated text are added to `pool`, the chain of the case itself.
    """
    bad = {fault.at for fault in chain.faults if fault.unreadable or fault.kind == "unfaithful"}
    steps = []
    for step in chain.steps:
        if step.id in bad or step.bridge in bad:
            bad.add(step.id)
            chain.untranslated.append(Untranslated(at=step.origin or step.id, text=step.text or step.claim))
        else:
            steps.append(step)
    for step in steps:
        step.from_, step.model = [name for name in step.from_ if name not in bad], written.model or None
    pool.glossary = merged(pool.glossary, chain.glossary)
    pool.assumed += [premise for premise in chain.assumed if premise.id not in bad]
    for entry in chain.untranslated:
        reason = f"It is no part of the pool, from {written.model or 'a candidate'}. {entry.reason}".strip()
        pool.untranslated.append(entry.model_copy(update={"asserts": False, "reason": reason}))
    whole = "goal" not in bad and not any(entry.asserts and entry.at == "answer" for entry in chain.untranslated)
    return written.model_copy(update={"steps": steps, "goal": chain.goal if whole else None})


def _formal_case(
    case: Case, model: Model, evidence: FormalEvidence, chain: Chain, *, generated: bool = False, **more: Any
) -> Case:
    """A copy of the prose case with its formal part filled in."""
    untranslated = [*chain.untranslated, *evidence.untranslated]
    formalization = Formalization(model=model.name, generated_reasoning=generated, untranslated=untranslated)
    formal = {"premises": [*evidence.premises, *chain.assumed], "steps": chain.steps, "goal": chain.goal}
    glossary = merged(case.glossary, evidence.glossary, chain.glossary)
    return case.model_copy(update={**formal, "glossary": glossary, "formalization": formalization, **more})
