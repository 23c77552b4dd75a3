"""From a guideline to a policy file for a person to review."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import yaml

from proofweave.cases.model import Premise
from proofweave.errors import InputError
from proofweave.faithfulness import reading
from proofweave.formalize.cases import MAX_CHARACTERS
from proofweave.formalize.evidence import EvidenceReader, FormalEvidence, Known
from proofweave.formalize.repair import Log, Translator
from proofweave.models import Model
from proofweave.syntax.parser import parse
from proofweave.text.sentences import sentence_spans

PASSAGE = 6_000


def draft_policy(
    document: str,
    model: Model,
    *,
    source: str | None = None,
    deadline: float | None = None,
    log: Log | None = None,
    conflicts: Callable[[Sequence[Premise]], list[str]] | None = None,
) -> str:
    """The YAML of a policy that holds the document's rules.

    `source` goes into each rule's label. `conflicts` is called on the rules, and describes those that clash. A policy's
    rules are trusted, so a rule that code cannot match with its quote appears only as a comment.
    """
    if not any(map(str.isalnum, document)):
        raise InputError("the document has no text")
    if len(document) > MAX_CHARACTERS:
        raise InputError(f"the document has {len(document):,} characters, and the limit is {MAX_CHARACTERS:,}")
    translator = Translator(model, deadline, 0, log or Log())
    draft = _Draft()
    for passage in _passages(document):
        reader = EvidenceReader(
            {source or "evidence": passage}, [source] if source else [], Known(draft.rules, draft.glossary)
        )
        draft.add(reader.translate_guideline(translator))
    draft.renumber()
    return draft.to_yaml(model.name, conflicts(draft.rules) if conflicts else ["They were not looked for."])


@dataclass
class _Draft:
    """The rules found so far, and a note for the reviewer on each rule and each sentence that was left out."""

    rules: list[Premise] = field(default_factory=list)
    glossary: dict[str, str] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)
    untranslated: list[str] = field(default_factory=list)

    def add(self, passage: FormalEvidence) -> None:
        """Keep those rules of a translated passage that have a quote and no fault."""
        self.glossary = passage.glossary
        faults = {fault.at: fault.message for fault in passage.faults}
        for rule in passage.premises:
            if rule.id in faults or rule.assumed:
                why = faults.get(rule.id, f"`{rule.formula}`: it has no quote.")
                self.refused.append(f'{why} Its quote: "{rule.quote}"' if rule.quote else why)
            else:
                rule.beats = [name for name in rule.beats if name not in faults]
                self.rules.append(rule)
        self.untranslated += [f'"{entry.text}" {entry.reason}' for entry in passage.untranslated]

    def renumber(self) -> None:
        """Name the rules `rule1`, `rule2` and so on."""
        ids = {rule.id: f"rule{n}" for n, rule in enumerate(self.rules, 1)}
        for rule in self.rules:
            rule.id = ids[rule.id]
            rule.beats = [ids[name] for name in rule.beats if name in ids]

    def to_yaml(self, model: str, conflicts: list[str]) -> str:
        lines = _comment(f"A draft, written by the model {model}. Check each rule against its quote before use.")
        notes = {"Conflicts": conflicts, "Rules left out": self.refused, "Untranslated sentences": self.untranslated}
        for title, items in notes.items():
            lines += ["#", f"# {title}:" if items else f"# {title}: none found."]
            lines += [line for item in items for line in _comment(f"- {item}")]
        lines += ["", "premises:" if self.rules else "premises: []"]
        for rule in self.rules:
            lines += _comment(f"Reads: {reading(parse(rule.formula))}")
            lines.append(yaml.safe_dump([rule.dump()], sort_keys=False, allow_unicode=True, width=110))
        return "\n".join(lines).rstrip() + "\n"


def _passages(document: str) -> Iterator[str]:
    """The document in pieces of about `PASSAGE` characters, cut between sentences."""
    start = 0
    for first, last in sentence_spans(document):
        if last - start > PASSAGE and first > start:
            yield document[start:first]
            start = first
    yield document[start:]


def _comment(text: str) -> list[str]:
    """Text as YAML comments, with no character that could end one or drive a terminal."""
    plain = "".join(character if character.isprintable() else " " for character in text)
    return [f"# {line}" for line in textwrap.wrap(plain, 116, subsequent_indent="  ")]
