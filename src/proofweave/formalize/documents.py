"""Translates a case's texts. The passages of a long document get a call of their own, which other questions share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from proofweave.cases.model import Untranslated
from proofweave.formalize.evidence import EvidenceReader, FormalEvidence, Known
from proofweave.formalize.omissions import Scope
from proofweave.formalize.prompting import data_note
from proofweave.formalize.repair import Translator
from proofweave.formalize.selection import DOCUMENT, choose_passages, texts_in_part
from proofweave.formalize.sentences import Sentence, number_sentences
from proofweave.formalize.statements import listing


def read_texts(texts: Mapping[str, str], named: Sequence[str], known: Known, translator: Translator) -> FormalEvidence:
    """The premises that the evidence and the question give. `named` are the texts that can be a premise's source."""
    in_part = texts_in_part(texts)
    documents = {name: text for name, text in texts.items() if name in in_part and len(text) >= DOCUMENT}
    # Long texts go first. They are the likeliest to repeat, and a provider's cache keeps a prompt's beginning.
    texts = documents | {name: text for name, text in texts.items() if name in in_part} | dict(texts)
    if not documents:
        return EvidenceReader(texts, named, known, Scope(in_part)).translate(translator)
    sentences = list(number_sentences(texts).values())
    facts = " ".join(text for name, text in texts.items() if name not in documents)
    chosen = [
        sentence
        for name, text in documents.items()
        for sentence in choose_passages(text, [s for s in sentences if s.part == name], texts["question"], facts)
    ]
    rules = _rules_of(documents, chosen, named, known, translator)
    unchosen = {sentence.id for sentence in sentences if sentence.part in documents} - {one.id for one in chosen}
    reader = EvidenceReader(texts, named, known, Scope(in_part, unchosen), rules)
    again = {*reader.missed(), *(one for one in chosen if not _is_quoted(one, rules))}
    found = reader.translate(translator, [one for one in sentences if one.part not in documents or one in again])
    if unchosen:
        reason = "They stand in passages that do not seem to bear on the question, and code found no exception there."
        summary = f"{len(unchosen):,} sentences of {', '.join(documents)}"
        found.untranslated.append(Untranslated(at="evidence", text=summary, asserts=False, reason=reason))
    return found


def _rules_of(
    documents: Mapping[str, str], chosen: Sequence[Sentence], named: Sequence[str], known: Known, translator: Translator
) -> FormalEvidence:
    """The sound premises of the `chosen` sentences. The call holds nothing of the question, so it can be used again."""
    sources = [name for name in named if name in documents]
    vocabulary = listing(known.rules, known.glossary) + data_note(known.data)
    settings = id(translator.model), translator.sample, vocabulary, str(known.policy.dump(data=False)), tuple(sources)

    def translate() -> FormalEvidence:
        return _without_faults(EvidenceReader(documents, sources, known).translate_rules(translator, chosen))

    return translator.memory.recall((settings, tuple(documents.items()), tuple(chosen)), translate)


def _without_faults(rules: FormalEvidence) -> FormalEvidence:
    """Drop what stayed faulty: most questions do not need it, and its sentence is shown again with the question."""
    faulty = {fault.at for fault in rules.faults}
    premises = [
        premise.model_copy(update={"beats": [name for name in premise.beats if name not in faulty]})
        for premise in rules.premises
        if premise.id not in faulty
    ]
    quoted = [one for one in rules.quoted if one.at not in faulty]
    return replace(rules, premises=premises, quoted=quoted, faults=[], untranslated=[])


def _is_quoted(sentence: Sentence, rules: FormalEvidence) -> bool:
    return any(one.part == sentence.part and sentence.touches(one.span) for one in rules.quoted)
