"""The first model call: it translates the evidence and the question into premises, without seeing the answer."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Policy, Premise, Untranslated
from proofweave.faithfulness import Evidence, caveats, glossary_faults
from proofweave.formalize.glossaries import merged, missing_entries, read_entries
from proofweave.formalize.labels import rank_fault, read_label
from proofweave.formalize.omissions import Content, Quoted, Scope, left_out
from proofweave.formalize.prompting import data_note, prompt, syntax_notes
from proofweave.formalize.repair import Fault, Translator
from proofweave.formalize.replies import EvidenceReply, PremiseReply, bounded
from proofweave.formalize.sentences import Sentence, Span, number_sentences, show_sentences
from proofweave.formalize.statements import fresh_ids, listing, read_statements, readable
from proofweave.syntax.modal import marked, operators_in
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import Statement, StatementError
from proofweave.text.quotes import Searchable

_MAX_CUES = 20
_DECLARATIONS = ("int", "real", "interval", "abducible")


@dataclass(frozen=True)
class FormalEvidence:
    """The evidence and the question, translated. `asked` is the term or formula that the question asks about."""

    premises: list[Premise] = field(default_factory=list)
    asked: Statement | None = None
    untranslated: list[Untranslated] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    glossary: dict[str, str] = field(default_factory=dict)
    quoted: list[Quoted] = field(default_factory=list)


@dataclass(frozen=True)
class Known:
    """What holds before any text is read: the `rules` of the policies, a `glossary`, the `data`, and the `policy`.

    `cues` are the questions that the user's turns answer, each with its answer.
    """

    rules: Sequence[Premise] = ()
    glossary: Mapping[str, str] = field(default_factory=dict)
    data: Mapping[str, Any] = field(default_factory=dict)
    policy: Policy = field(default_factory=Policy)
    cues: Sequence[tuple[str, str]] = ()


class EvidenceReader:
    """Translates `texts` into premises, in the vocabulary that is `known`.

    `named` lists the texts that the user gave a name, such as `chart`. Only those can be a premise's `source`.
    `earlier` holds the premises that another call drew from some of the texts. The result includes them.
    """

    def __init__(
        self,
        texts: Mapping[str, str],
        named: Sequence[str],
        known: Known,
        scope: Scope | None = None,
        earlier: FormalEvidence | None = None,
    ) -> None:
        self.texts, self.named, self.scope = texts, named, scope or Scope()
        self.earlier = earlier or FormalEvidence()
        self.policy, self.data, self.cues = known.policy, known.data, known.cues
        self.known = [*known.rules, *self.earlier.premises]
        self.glossary = merged(known.glossary, self.earlier.glossary)
        self.sentences = number_sentences(texts)
        trusted_first = sorted(texts, key=lambda name: name not in (self.policy.sources or ()))
        self.searchable = {name: Searchable(texts[name]) for name in trusted_first}

    def translate(self, translator: Translator, shown: Sequence[Sentence] | None = None) -> FormalEvidence:
        """The premises for a question. The model sees the `shown` sentences, by default all, and code audits all."""
        scope = prompt("question" if "question" in self.texts else "whole")
        cues = (f"- {asked!r} was answered with {answer[:200]!r}" for asked, answer in self.cues[-_MAX_CUES:])
        scope += "\n" + prompt("cues", cues="\n".join(cues)) if self.cues else ""
        return self._ask(translator, "formalize_evidence", shown, scope, self._read_and_audit)

    def translate_rules(self, translator: Translator, shown: Sequence[Sentence]) -> FormalEvidence:
        """The premises of a document, for any question. What they leave out is for `translate` to audit."""
        return self._ask(translator, "formalize_document", shown, prompt("document"), self._read)

    def missed(self) -> list[Sentence]:
        """The sentences that may qualify the `earlier` premises, and that those do not quote."""
        content = self._content(self.earlier, None)
        found = left_out(list(self.sentences.values()), self.earlier.quoted, content, {}, self.scope)
        return [*(sentence for sentence, entry in found if entry.asserts), *self._caveats(self.earlier, content)]

    def _content(self, found: FormalEvidence, asked: Statement | None) -> Content:
        statements = list(readable([*self.known, *found.premises]).values())
        return Content(statements, glossary_of(found.glossary), self.texts.get("question", ""), asked)

    def _caveats(self, found: FormalEvidence, content: Content) -> dict[Sentence, str]:
        """The sentences that qualify a premise on which the answer can depend, each with what it does to it."""
        statements = {one.at: one.statement for one in found.quoted if one.usable}
        quotes = {premise.id: premise.quote for premise in found.premises if premise.id in statements and premise.quote}
        effects = {
            text: f"It {effect} `{statements[at].text}`."
            for at, text, effect in caveats(
                Evidence(self.texts, content.glossary, content.statements), statements, quotes
            )
            if content.bears(statements[at])
        }
        return {sentence: effects[sentence.text] for sentence in self.sentences.values() if sentence.text in effects}

    def _ask(
        self,
        translator: Translator,
        stage: str,
        shown: Sequence[Sentence] | None,
        scope: str,
        read: Callable[[EvidenceReply], tuple[FormalEvidence, list[Fault]]],
    ) -> FormalEvidence:
        shown = list(self.sentences.values()) if shown is None else shown
        if not shown:
            return self.earlier
        note = ""
        if self.known or self.glossary:
            note += prompt("known", statements=listing(self.known, self.glossary)) + "\n"
        if self.data:
            note += data_note(self.data).lstrip() + "\n"
        titles = {name: name for name in self.texts}
        text = " ".join(sentence.text for sentence in shown)
        syntax = syntax_notes(text, readable(self.known).values())
        task = prompt("evidence", scope=scope, known=note, sentences=show_sentences(shown, titles), syntax=syntax)
        return translator.translate(stage, task, bounded(EvidenceReply, text), read)[0]

    def _read(self, reply: EvidenceReply) -> tuple[FormalEvidence, list[Fault]]:
        """Build the premises that a reply describes, and list the faults for the model to repair."""
        written = dict(zip(fresh_ids("p", self.known), reply.premises, strict=False))
        renamed = {rule.id: rule.id for rule in self.known} | {item.id: at for at, item in written.items()}
        parsed, faults = read_statements(self.known, {at: item.formula for at, item in written.items()}, {}, self.data)
        premises, quoted = list(self.earlier.premises), list(self.earlier.quoted)
        untranslated, uses = list(self.earlier.untranslated), Counter[str | None]()
        fixed, text = list(readable(self.known).values()), " ".join(self.texts.values())
        glossary, faulty = read_entries(reply.glossary, self.glossary, fixed)
        faults += faulty or missing_entries(parsed.values(), glossary, fixed, self.data, text)
        statements = {**readable(self.known), **parsed}
        evidence = Evidence(self.texts, glossary_of(glossary), statements.values())
        faults += (
            Fault(at, "unfaithful", why) for at, why in glossary_faults(statements, evidence.glossary) if at in parsed
        )
        for at, item in written.items():
            premise = Premise(id=at, formula=item.formula, quote=(item.quote or "").strip() or None)
            if statement := parsed.get(at):
                uses[premise.quote] += 1
                places = self._quote_spans(premise.quote or "", uses[premise.quote])
                quoted += self._check_quote(premise, item, statement, places, evidence, faults, untranslated)
                quoted += self._apply_rank(premise, item, statement, renamed, faults)
            premises.append(premise)
        return FormalEvidence(premises, None, untranslated, faults, glossary, quoted), faults

    def _read_and_audit(self, reply: EvidenceReply) -> tuple[FormalEvidence, list[Fault]]:
        """As `_read`, with what is asked, and with the sentences that the premises leave out."""
        found, faults = self._read(reply)
        # A premise that cannot be read is one fault already; its sentence would only repeat it.
        complete = not any(fault.kind == "syntax" for fault in faults)
        asked = None
        if reply.asked and reply.asked.strip() and "question" in self.texts:
            try:
                asked = marked(parse(reply.asked), operators_in(readable([*self.known, *found.premises]).values()))
            except StatementError as error:
                faults.append(Fault("question", "form", f"asked: {error.describe(reply.asked)}"))
                reason = "The model's formula for what it asks could not be read."
                found.untranslated.append(Untranslated(at="question", text=self.texts["question"], reason=reason))
        found = _without_idle_faults(found, self._content(found, asked))
        content, faults = self._content(found, asked), found.faults
        skipped = {item.sentence.strip("[] "): item.why for item in reply.skipped}
        reasons = self._caveats(found, content)
        for sentence, entry in left_out(list(self.sentences.values()), found.quoted, content, skipped, self.scope):
            found.untranslated.append(entry)
            if entry.asserts:
                reasons.setdefault(sentence, entry.reason)
        for sentence, reason in reasons.items() if complete else ():
            if skipped.get(sentence.id) != "inexpressible":
                words = f' ("{sentence.text}")' if sentence.id in self.scope.unchosen else ""
                at = "question" if sentence.part == "question" else "evidence"
                faults.append(Fault(at, "coverage", f"Sentence {sentence.id}{words} needs a premise. {reason}"))
        return replace(found, asked=asked), faults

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
        evidence: Evidence,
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
        finding = evidence.check_premise(statement, premise.quote, premise.source, hedged=hedged)
        usable = finding.kind == "faithful" or self.policy.allow_assumptions
        if finding.kind == "unfaithful":
            faults.append(Fault(premise.id, "unfaithful", f"{shown}: {finding.reason}"))
        elif not usable:
            faults.append(Fault(premise.id, "quote", f"{shown}: {finding.reason}"))
        return [Quoted(premise.id, statement, *place, usable=usable) for place in places]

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
        return [
            Quoted(premise.id, statement, *place, usable=True, ranks=True) for place in self._quote_spans(rank.quote)
        ]


def _without_idle_faults(found: FormalEvidence, content: Content) -> FormalEvidence:
    """Where what is asked cannot depend on a premise that differs from its quote, it is not worth a repair.

    One that is only set aside stays. An unfaithful one goes, and its sentence counts as left out.
    """
    ranked = {name for premise in found.premises for name in premise.beats}
    idle = {one.at for one in found.quoted if not content.bears(one.statement)} - ranked
    dropped = idle & {fault.at for fault in found.faults if fault.kind == "unfaithful"}
    excused = dropped | (idle & {one.at for one in found.quoted if not one.usable})
    return replace(
        found,
        premises=[premise for premise in found.premises if premise.id not in dropped],
        quoted=[one for one in found.quoted if one.at not in dropped],
        faults=[fault for fault in found.faults if fault.at not in excused or fault.unreadable],
    )
