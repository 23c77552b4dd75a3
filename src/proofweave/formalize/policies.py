"""From a document to the parts of a policy. A model writes them, and code checks each against the words it quotes."""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

from proofweave.cases.documents import Document
from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Policy, Premise
from proofweave.errors import InputError
from proofweave.faithfulness import Evidence
from proofweave.formalize.cases import MAX_CHARACTERS
from proofweave.formalize.glossaries import read_entries
from proofweave.formalize.labels import rank_fault, read_label
from proofweave.formalize.policy_tables import read_table
from proofweave.formalize.prompting import data_note, prompt, syntax_notes
from proofweave.formalize.repair import Fault, Log, Translator
from proofweave.formalize.replies import ExampleReply, PolicyReply, PremiseReply, bounded
from proofweave.formalize.sentences import Sentence, Span, number_sentences, says_something
from proofweave.formalize.statements import listing, names, read_statements, readable
from proofweave.models import Model
from proofweave.syntax.names import free_names, root
from proofweave.syntax.sentences import MAX_DISTINCT
from proofweave.syntax.tree import Statement
from proofweave.text.quotes import Searchable
from proofweave.text.sentences import sentence_spans

PASSAGE = 6_000
_EXAMPLE = re.compile(r"\W*(?:for (?:example|instance)|examples?\b[^:.]{0,20}[:.]|e\.g\.|suppose|imagine)", re.I)
_CASES_OWN = re.compile(r"(?:[psacr]|rule|policy|invariant)\d+|goal|texts_differ")
_LONGEST_HEADING = 10

Review = Callable[[Policy], list[Fault]]
"""Finds faults of form in the rules so far. One that is `unreadable` keeps its rule out of the draft."""


class Example(NamedTuple):
    """A worked example of the document: from the `facts`, it says, follows the `claim`."""

    id: str
    facts: tuple[str, ...]
    claim: str
    words: str
    page: int | None


class Coverage(NamedTuple):
    """What became of a sentence. `by` has the ids, or why it is not covered. `rest` are its words that none quotes."""

    page: int | None
    text: str
    kind: Literal["rule", "table", "example", "not covered"]
    by: tuple[str, ...]
    rest: str = ""


@dataclass
class Draft:
    """`refused` describes what the model wrote and code did not take. `doubts` are about rules that it did take."""

    rules: list[Premise] = field(default_factory=list)
    glossary: dict[str, str] = field(default_factory=dict)
    inputs: list[str] = field(default_factory=list)
    tables: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    sentences: list[Coverage] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)

    @property
    def policy(self) -> Policy:
        """Only the symbols that the rules use are listed. Quoted categories differ, which logic does not assume."""
        statements = list(readable(self.rules).values())
        used, rules = {root(name) for name in names(*statements)} | names(*statements), list(self.rules)
        texts = {node.text: None for one in statements for node in free_names(one) if node.spelt is not None}
        if 1 < len(texts) <= MAX_DISTINCT:
            rules.append(Premise(id="texts_differ", formula=f"distinct {', '.join(texts)}"))
        concluded = {one.head[0].text for one in statements if one.kind in ("define", "rule") and one.head}
        inputs = [name for name in dict.fromkeys(self.inputs) if name in used - concluded - set(self.tables)]
        glossary = {key: words for key, words in self.glossary.items() if min(glossary_of({key: words}))[0] in used}
        return Policy(premises=rules, inputs=inputs or None, glossary=glossary, data=self.tables)


def draft_policy(
    document: Document,
    model: Model,
    *,
    source: str | None = None,
    deadline: float | None = None,
    log: Log | None = None,
    review: Review = lambda _: [],
) -> Draft:
    """`source` goes into each rule's label. Rules are trusted, so one that misstates its quote is refused."""
    if not any(map(str.isalnum, document.text)):
        raise InputError("the document has no text")
    if len(document.text) > MAX_CHARACTERS:
        raise InputError(f"the document has {len(document.text):,} characters, and the limit is {MAX_CHARACTERS:,}")
    translator, draft = Translator(model, deadline, 0, log or Log()), Draft()
    for span in _passages(document.text):
        draft = _translated(draft, document, span, translator, source, review)
    return draft


def _passages(text: str) -> Iterator[Span]:
    """Pieces of about `PASSAGE` characters. They end between sentences, and if they can, at a line's end."""
    start = 0
    for first, last in sentence_spans(text):
        if first > start and last - start > PASSAGE * (1 if text[first - 1] == "\n" else 1.5):
            yield start, first
            start = first
    yield start, len(text)


def _translated(
    earlier: Draft, document: Document, span: Span, translator: Translator, source: str | None, review: Review
) -> Draft:
    def read(reply: PolicyReply) -> tuple[Draft, list[Fault]]:
        reader = _Reader(deepcopy(earlier), document, span, source)
        reader.read(reply, review)
        return reader.draft, reader.faults

    text = document.text[span[0] : span[1]]
    known = prompt("known", statements=listing(earlier.rules, earlier.glossary)) if earlier.rules else ""
    syntax = syntax_notes(text, readable(earlier.rules).values())
    task = prompt("policy", known=f"{known}{data_note(earlier.tables)}\n", text=text.strip(), syntax=syntax)
    return translator.translate("draft_policy", task, bounded(PolicyReply, text), read)[0]


class _Reader:
    """Adds one reply about one passage to a draft."""

    def __init__(self, draft: Draft, document: Document, span: Span, source: str | None) -> None:
        self.draft, self.faults = draft, list[Fault]()
        self._document, self._start, self._source = document, span[0], source
        self._text = document.text[span[0] : span[1]]
        self._found: list[tuple[int, Coverage]] = []
        self._quoted: list[tuple[Span, Literal["rule", "example"], str]] = []
        self._refused: list[Span] = []

    def read(self, reply: PolicyReply, review: Review) -> None:
        draft = self.draft
        self._read_tables(reply)
        self._searchable, self._evidence = Searchable(self._text), Evidence({"evidence": self._text})
        self._sentences = list(number_sentences({"evidence": self._text}).values())
        draft.glossary, faults = read_entries(reply.glossary, draft.glossary, ())
        draft.inputs += [name.partition("(")[0].strip() for name in reply.inputs]
        self.faults += faults
        told = (part.quote for example in reply.examples for part in (*example.facts, example.claim))
        self._told = [places[0] for quote in told if len(places := self._searchable.places(quote)) == 1]
        self._read_rules(reply, review)
        for example in reply.examples:
            self._read_example(example)
        self._cover(reply)

    def _page(self, place: int) -> int | None:
        return self._document.page_at(self._start + place)

    def _read_tables(self, reply: PolicyReply) -> None:
        """Their lines are blanked, since in a PDF nothing else parts them from the sentences around them."""
        for written in reply.tables:
            try:
                table = read_table(written, self._text)
            except ValueError as error:
                self.faults.append(Fault(written.name, "quote", message := f"The table {written.name}: {error}."))
                self.draft.refused.append(message)
                continue
            self.draft.tables.setdefault(written.name, []).extend(table.rows)
            for start, end in table.spans:
                self._found.append(
                    (start, Coverage(self._page(start), self._text[start:end], "table", (written.name,)))
                )
                self._text = self._text[:start] + " " * (end - start) + self._text[end:]

    def _ids(self, premises: Sequence[PremiseReply]) -> Iterator[str]:
        """The model's own, unless a case's premise or step could have it."""
        taken = {rule.id for rule in self.draft.rules}
        spare = (name for n in count(1) if (name := f"rule{n}") not in taken)
        for item in premises:
            is_fit = item.id.isidentifier() and item.id not in taken and not _CASES_OWN.fullmatch(item.id)
            taken.add(name := item.id if is_fit else next(spare))
            yield name

    def _read_rules(self, reply: PolicyReply, review: Review) -> None:
        draft, written = self.draft, dict(zip(self._ids(reply.premises), reply.premises, strict=True))
        renamed = {rule.id: rule.id for rule in draft.rules} | {item.id: at for at, item in written.items()}
        formulas = {at: item.formula for at, item in written.items()}
        parsed, faults = read_statements(draft.rules, formulas, {}, draft.tables)
        reasons = {fault.at: fault for fault in faults}
        for at, item in written.items():
            rule = Premise(id=at, formula=item.formula, quote=" ".join((item.quote or "").split()) or None)
            if fault := reasons.get(at) or self._objection(rule, item, parsed[at], renamed):
                self._refuse(rule, fault)
            else:
                draft.rules.append(rule)
        for fault in (fault for fault in review(draft.policy) if fault.at in written):
            if fault.unreadable:
                draft.rules.remove(rule := next(rule for rule in draft.rules if rule.id == fault.at))
                self._refuse(rule, fault)
            else:
                self.faults.append(fault)
        kept = {rule.id for rule in draft.rules}
        for rule in (rule for rule in draft.rules if rule.id in written):
            rule.beats = [name for name in rule.beats if name in kept]
            self._quoted += [(span, "rule", rule.id) for span in self._searchable.places(rule.quote or "")[:1]]

    def _refuse(self, rule: Premise, fault: Fault) -> None:
        self.faults.append(fault)
        self.draft.refused.append(f'{fault.message} Its quote: "{rule.quote}"' if rule.quote else fault.message)
        self._refused += self._searchable.places(rule.quote or "")[:1]

    def _objection(
        self, rule: Premise, item: PremiseReply, statement: Statement, renamed: dict[str, str]
    ) -> Fault | None:
        """Give the rule its page, label and rank, unless it does not match its quote."""

        def fault(kind: Literal["quote", "unfaithful", "form"], why: str) -> Fault:
            return Fault(rule.id, kind, f"`{rule.formula}`: {why}")

        if not (places := self._searchable.places(rule.quote or "")):
            is_declaration = statement.kind in ("int", "real", "interval", "abducible") and not rule.quote
            return None if is_declaration else fault("quote", "its quote is not in the text. Copy it exactly.")
        rule.page = self._page(places[0][0])
        start, end = places[0]
        is_told = any(first <= start and end <= last for first, last in self._told)
        if is_told or any(_EXAMPLE.match(one.text) for one in self._sentences if one.touches(places[0])):
            return fault("form", "its sentence is an example. Put it under examples.")
        rule.label, wrong = read_label(item.label, self._source, self._text)
        if item.rank and (item.rank.cost is not None or item.rank.beats):
            wrong = wrong or rank_fault(item.rank, statement.kind, [self._text])
            rule.cost, rule.beats = item.rank.cost or 1, [renamed.get(name, "") for name in item.rank.beats]
        if wrong:
            return fault("quote", f"{wrong}.")
        hedged = rule.label is not None and rule.label.modality != "asserted"
        finding = self._evidence.check_premise(statement, rule.quote, hedged=hedged)
        if finding.kind == "assumption" and not self.draft.tables.keys().isdisjoint(map(root, names(statement))):
            self.draft.doubts[rule.id] = finding.reason  # a sentence seldom spells out how its table is read
        elif finding.kind != "faithful":
            return fault("unfaithful" if finding.kind == "unfaithful" else "quote", finding.reason)
        return None

    def _read_example(self, example: ExampleReply) -> None:
        draft, parts = self.draft, [*example.facts, example.claim]
        at = f"example-{len(draft.examples) + 1}"
        claims = {f"{at}.{n}": part.formula for n, part in enumerate(parts)}
        parsed, faults = read_statements(draft.rules, {}, claims, draft.tables)
        # Short quotes recur, so each is taken where it stands nearest to the claim's.
        anchor = next(iter(self._searchable.places(example.claim.quote)), (0, 0))[0]
        spans = []
        for name, part in zip(claims, parts, strict=True):
            places = self._searchable.places(part.quote)
            spans += sorted(places, key=lambda span: abs(span[0] - anchor))[:1]
            if not places:
                faults.append(Fault(at, "quote", f"`{part.formula}`: its quote is not in the text. Copy it exactly."))
            elif name in parsed:
                finding = self._evidence.check_premise(parsed[name], part.quote, hedged=True)
                if finding.kind == "unfaithful":
                    faults.append(Fault(at, "unfaithful", f"`{part.formula}`: {finding.reason}"))
        self.faults += faults
        if faults:
            draft.refused.append(f"An example: {faults[0].message}")
            self._refused += spans
            return
        told = [one for one in self._sentences if any(map(one.touches, spans))]
        facts, words = tuple(fact.formula for fact in example.facts), " ".join(one.text for one in told)
        draft.examples.append(Example(at, facts, example.claim.formula, words, self._page(told[0].start)))
        self._quoted += [((one.start, one.end), "example", at) for one in told]

    def _is_heading(self, sentence: Sentence) -> bool:
        """A few words with no closing mark, which are no bullet and no row of a table."""
        is_short = len(sentence.text.split()) <= _LONGEST_HEADING and not re.search(r"^[-•*] |[.;,|\d]$", sentence.text)
        rows = (at for at, entry in self._found if entry.kind == "table" and at < sentence.start)
        follows_row = any(not self._text[at : sentence.start].strip() for at in rows)
        return is_short and (bool(re.match(r"#|\d+\. ", sentence.text)) or not follows_row)

    def _cover(self, reply: PolicyReply) -> None:
        skipped = [(span, item.why) for item in reply.skipped for span in self._searchable.places(item.sentence)]
        for sentence in self._sentences:
            page, text = self._page(sentence.start), " ".join(sentence.text.split())
            uses = [use for use in self._quoted if sentence.touches(use[0])]
            if uses:
                rest = " … ".join(filter(says_something, sentence.outside(span for span, _, _ in uses)))
                entry = Coverage(page, text, uses[0][1], tuple(dict.fromkeys(name for _, _, name in uses)), rest)
            else:
                why = next((why for span, why in skipped if sentence.touches(span)), "")
                if any(map(sentence.touches, self._refused)):
                    why = "left out"
                elif not why and self._is_heading(sentence):
                    why = "heading"
                elif not why:
                    message = f'"{text[:200]}" needs a premise, or a place under tables, examples or skipped.'
                    self.faults.append(Fault("document", "coverage", message))
                entry = Coverage(page, text, "not covered", (why or "no reason given",))
            self._found.append((sentence.start, entry))
        self.draft.sentences += [entry for _, entry in sorted(self._found, key=lambda found: found[0])]
