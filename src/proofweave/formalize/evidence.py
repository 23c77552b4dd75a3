"""The first model call: it translates the evidence and the question into premises, without seeing the answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from proofweave.cases.model import Policy, Premise, Untranslated
from proofweave.faithfulness import Evidence
from proofweave.formalize.labels import rank_fault, read_label
from proofweave.formalize.omissions import Quoted, left_out
from proofweave.formalize.prompting import data_note, prompt
from proofweave.formalize.repair import Fault, Translator
from proofweave.formalize.replies import EvidenceReply, PremiseReply, bounded
from proofweave.formalize.sentences import Span, number_sentences, show_sentences
from proofweave.formalize.statements import fresh_ids, listing, read_statements, readable
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Statement, StatementError
from proofweave.text.quotes import Searchable

_DECLARATIONS = ("int", "real", "interval", "abducible")


@dataclass(frozen=True)
class FormalEvidence:
    """The evidence and the question, translated. `asked` is the term or formula that the question asks about."""

    premises: list[Premise] = field(default_factory=list)
    asked: Statement | None = None
    untranslated: list[Untranslated] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


class EvidenceReader:
    """Translates `texts` into premises, in the vocabulary of the `known` rules and the `data`.

    `named` lists the texts that the user gave a name, such as `chart`. Only those can be a premise's `source`.
    """

    def __init__(
        self,
        texts: Mapping[str, str],
        named: Sequence[str],
        known: Sequence[Premise],
        policy: Policy,
        data: Mapping[str, Any],
    ) -> None:
        self.texts, self.named, self.known, self.policy = texts, named, known, policy
        self.data = data
        self.sentences = number_sentences(texts)
        self.evidence = Evidence(texts)
        trusted_first = sorted(texts, key=lambda name: name not in (policy.sources or ()))
        self.searchable = {name: Searchable(texts[name]) for name in trusted_first}

    def translate(self, translator: Translator, note: str = "") -> FormalEvidence:
        if not self.sentences:
            return FormalEvidence()
        known = prompt("known", statements=listing(self.known)) + "\n" if self.known else ""
        if self.data:
            known += data_note(self.data).lstrip() + "\n"
        shown = show_sentences(self.sentences.values(), {name: name for name in self.texts})
        task = prompt("evidence", known=note + known, sentences=shown)
        schema = bounded(EvidenceReply, " ".join(self.texts.values()))
        return translator.translate("formalize_evidence", task, schema, self._read)[0]

    def _read(self, reply: EvidenceReply) -> tuple[FormalEvidence, list[Fault]]:
        """Build the premises that a reply describes, and list the faults for the model to repair."""
        written = dict(zip(fresh_ids("p", self.known), reply.premises, strict=False))
        renamed = {rule.id: rule.id for rule in self.known} | {item.id: at for at, item in written.items()}
        parsed, faults = read_statements(self.known, {at: item.formula for at, item in written.items()}, {}, self.data)
        premises, quoted, untranslated = [], list[Quoted](), list[Untranslated]()
        uses = Counter[str | None]()
        for at, item in written.items():
            premise = Premise(id=at, formula=item.formula, quote=(item.quote or "").strip() or None)
            if statement := parsed.get(at):
                uses[premise.quote] += 1
                places = self._quote_spans(premise.quote or "", uses[premise.quote])
                quoted += self._check_quote(premise, item, statement, places, faults, untranslated)
                quoted += self._apply_rank(premise, item, statement, renamed, faults)
            premises.append(premise)
        asked = None
        if reply.asked and reply.asked.strip() and "question" in self.texts:
            try:
                asked = parse(reply.asked)
            except StatementError as error:
                faults.append(Fault("question", "form", f"asked: {error.describe(reply.asked)}"))
                reason = "The model's formula for what it asks could not be read."
                untranslated.append(Untranslated(at="question", text=self.texts["question"], reason=reason))
        statements = [*readable(self.known).values(), *parsed.values()]
        if asked:
            statements.append(asked)
        skipped = {item.sentence.strip("[] "): item.why for item in reply.skipped}
        # A premise that cannot be read is one fault already; its sentence would only repeat it.
        complete = len(parsed) == len(written)
        for sentence, entry in left_out(list(self.sentences.values()), quoted, statements, skipped):
            untranslated.append(entry)
            if entry.asserts and complete and skipped.get(sentence.id) != "inexpressible":
                faults.append(Fault(entry.at, "coverage", f"Sentence {sentence.id} needs a premise. {entry.reason}"))
        return FormalEvidence(premises, asked, untranslated, faults), faults

    def _quote_spans(self, quote: str, uses: int = 1) -> list[tuple[str, Span]]:
        """The places that a quote covers, each as a text's name and a span.

        A short quote may occur many times. It covers every occurrence that is a whole sentence. If there is none, it
        covers the first `uses` occurrences: one for each premise that quotes it.
        """
        found = [(name, span) for name, text in self.searchable.items() for span in text.places(quote)]
        whole = [
            (name, span)
            for name, span in found
            for sentence in self.sentences.values()
            if sentence.part == name and sentence.start == span[0] and sentence.end - span[1] <= 2
        ]
        return whole or found[:uses]

    def _check_quote(
        self,
        premise: Premise,
        item: PremiseReply,
        statement: Statement,
        places: list[tuple[str, Span]],
        faults: list[Fault],
        untranslated: list[Untranslated],
    ) -> list[Quoted]:
        """Give the premise its source and label, and compare it with its quote."""
        shown = f"`{premise.formula}`"
        if not places:
            premise.assumed = statement.kind not in _DECLARATIONS
            if premise.quote and premise.assumed:
                faults.append(Fault(premise.id, "quote", f"{shown}: its quote is not in the text. Copy it exactly."))
            return []
        name = places[0][0]
        premise.source = name if name in self.named else None
        premise.label, wrong = read_label(item.label, premise.source, self.texts[name])
        if wrong:
            # The label stays, as dropping it would strengthen the premise. But it may hide an exception, so it blocks.
            faults.append(Fault(premise.id, "quote", f"The label of {shown}: {wrong}."))
            untranslated.append(Untranslated(at="evidence", text=premise.quote or "", reason=f"Its label: {wrong}."))
        hedged = premise.label is not None and premise.label.modality != "asserted"
        finding = self.evidence.check_premise(statement, premise.quote, premise.source, hedged=hedged)
        usable = finding.kind == "faithful" or self.policy.allow_assumptions
        if finding.kind == "unfaithful":
            faults.append(Fault(premise.id, "unfaithful", f"{shown}: {finding.reason}"))
        elif not usable:
            faults.append(Fault(premise.id, "quote", f"{shown}: {finding.reason}"))
        return [Quoted(statement, *place, usable=usable) for place in places]

    def _apply_rank(
        self, premise: Premise, item: PremiseReply, statement: Statement, renamed: dict[str, str], faults: list[Fault]
    ) -> list[Quoted]:
        """Give the premise the `cost` or `beats` that the model proposes, if a quote supports it."""
        rank = item.rank
        if rank is None or (rank.cost is None and not rank.beats):
            return []
        wrong = rank_fault(rank, statement.kind, self.texts.values())
        beaten = [renamed.get(name, "") for name in rank.beats]
        if not all(beaten) or {premise.id, *(rule.id for rule in self.policy.premises)} & set(beaten):
            wrong = "it can beat only other premises from this text"
        if wrong:
            faults.append(Fault(premise.id, "quote", f"The rank of `{premise.formula}`: {wrong}."))
            return []
        premise.cost, premise.beats = rank.cost or 1, beaten
        return [Quoted(statement, *place, usable=True, ranks=True) for place in self._quote_spans(rank.quote)]
