"""The second model call: it translates the reasoning and the answer into steps and a goal, over fixed premises."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, NamedTuple

from proofweave.cases.glossary import glossary_of
from proofweave.cases.model import Label, Premise, Step, Untranslated
from proofweave.faithfulness import Evidence, check_claim, cover, glossary_faults
from proofweave.formalize.coverage import uncovered
from proofweave.formalize.glossaries import missing_entries, read_entries
from proofweave.formalize.prompting import data_note, prompt, syntax_notes
from proofweave.formalize.repair import Fault, Translator
from proofweave.formalize.replies import ChainReply, StepReply, bounded
from proofweave.formalize.sentences import Sentence, Span, amounts, has_number, number_sentences, show_sentences, stated
from proofweave.formalize.statements import fresh_ids, listing, names, read_statements, readable
from proofweave.syntax.names import root
from proofweave.syntax.tree import Statement
from proofweave.text.quotes import locate

RIVAL = "rival"
_DEFINES = re.compile(r"\b(?:let|call|denot\w+|defin\w+|represent\w*|stands? for|write)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Setting:
    """The input that all the chains of one case share.

    `premises` include the policy's. `asked` is the term or formula that the question asks about, such as `total_cost`.
    `texts` are the evidence and the question by name, and `data` is what paths may read.
    """

    premises: Sequence[Premise]
    glossary: Mapping[str, str]
    asked: Statement | None
    question: str | None
    texts: Mapping[str, str]
    data: Mapping[str, Any]

    @property
    def context(self) -> str:
        return "\n".join(self.texts.values()).strip()


@dataclass
class Chain:
    """One piece of reasoning, translated.

    `assumed` holds the premises that the model added after it saw the answer: assumptions, and rival hypotheses for
    abduction. They are never taken as evidence.
    """

    steps: list[Step] = field(default_factory=list)
    goal: str | None = None
    assumed: list[Premise] = field(default_factory=list)
    untranslated: list[Untranslated] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    glossary: dict[str, str] = field(default_factory=dict)

    def reject(self, premise: Premise, why: str) -> None:
        """Remove an assumed premise and every citation of it, and record the fault."""
        self.faults.append(Fault(premise.id, "form", f"`{premise.formula}`: {why}."))
        self.assumed.remove(premise)
        for step in self.steps:
            step.from_ = [name for name in step.from_ if name != premise.id]
            if step.bridge == premise.id:
                step.bridge = None


class _AlignedStep(NamedTuple):
    """A step of the model's reply, the passage that it belongs to, and the characters there that it translates."""

    item: StepReply
    origin: str
    span: Span | None


class ChainReader:
    """Translates one piece of reasoning and its answer.

    `tag` goes into the ids of its assumptions, as in `assumed2_1`, to keep them apart from those of other chains. With
    `may_add_steps`, the model may write steps that no sentence states, as it must for an answer that gives no reasons.
    """

    def __init__(
        self,
        setting: Setting,
        reasoning: Sequence[str],
        answer: str | None,
        tag: str = "",
        *,
        may_add_steps: bool = False,
    ) -> None:
        self.setting, self.answer, self.tag, self.may_add_steps = setting, answer, tag, may_add_steps
        self.parts = {f"s{n}": text for n, text in enumerate(reasoning, 1)}
        if answer:
            self.parts["answer"] = answer
        self.sentences = number_sentences(self.parts)
        self.fixed = list(readable(setting.premises).values())

    def translate(self, translator: Translator) -> Chain:
        if not self.sentences:
            return Chain()
        setting, text = self.setting, " ".join(self.parts.values())
        notes = f"\n\n{prompt('asked', asked=setting.asked.text)}" if setting.asked else ""
        if self.may_add_steps and any(statement.kind != "formula" for statement in self.fixed):
            notes += f"\n\n{prompt('unreasoned')}"
        parts = [prompt("steps")] if self.parts.keys() - {"answer"} else []
        task = prompt(
            "reasoning",
            parts="\n".join([*parts, prompt("goal")] if self.answer else parts),
            premises=listing(setting.premises, setting.glossary) + data_note(setting.data),
            question=f"\nQuestion: {setting.question}\n" if setting.question else "",
            sentences=show_sentences(self.sentences.values(), {"answer": "the answer"}),
            notes=notes + syntax_notes(f"{setting.question or ''} {text}", self.fixed),
        )
        schema = bounded(ChainReply, f"{setting.context} {text}")
        return translator.translate("formalize_reasoning", task, schema, self._read)[0]

    def skip(self, reason: str) -> Chain:
        """A chain with all its text marked as untranslated for `reason`. No model is asked."""
        return Chain(untranslated=[Untranslated(at=at, text=text, reason=reason) for at, text in self.parts.items()])

    def _read(self, reply: ChainReply) -> tuple[Chain, list[Fault]]:
        """Build the chain that a reply describes, and list the faults for the model to repair."""
        glossary, faulty = read_entries(reply.glossary, self.setting.glossary, self.fixed)
        chain = Chain(glossary=glossary)
        if self.answer and reply.goal:
            chain.goal = reply.goal.strip() or None
        ids = {premise.id: premise.id for premise in self.setting.premises}  # from the model's ids to the case's
        self._add_assumed(reply, ids, chain)
        step_spans = self._add_steps(reply.steps, ids, chain)
        claims = {step.id: step.claim for step in chain.steps}
        if chain.goal:
            claims["goal"] = chain.goal
        parsed, faults = read_statements(
            self.setting.premises, {p.id: p.formula for p in chain.assumed}, claims, self.setting.data
        )
        text = " ".join([self.setting.context, *self.parts.values()])
        chain.faults += faults
        chain.faults += faulty or missing_entries(parsed.values(), glossary, self.fixed, self.setting.data, text)
        doubled = glossary_faults({**readable(self.setting.premises), **parsed}, glossary_of(glossary))
        chain.faults += (Fault(at, "unfaithful", reason) for at, reason in doubled if at in parsed)
        self._check_assumed(chain, parsed)

        covered = self._covered_spans(step_spans, parsed, chain)
        skipped = {item.sentence.strip("[] "): item.why for item in reply.skipped}
        given = amounts(self.setting.context)
        known = stated([*self.fixed, *parsed.values()]) | given
        for sentence, entry in uncovered(list(self.sentences.values()), covered, skipped, known, given):
            chain.untranslated.append(entry)
            if entry.asserts and not faults and skipped.get(sentence.id) != "inexpressible":
                chain.faults.append(Fault(entry.at, "coverage", f"Sentence {sentence.id}: {entry.reason}"))
        if not faults:
            self._check_relevance(chain, parsed)
        return chain, chain.faults

    def _add_assumed(self, reply: ChainReply, ids: dict[str, str], chain: Chain) -> None:
        """Add the reply's assumptions and rival hypotheses as assumed premises, under ids that are not in use."""
        for at, item in zip(fresh_ids(f"assumed{self.tag}", self.setting.premises), reply.assumptions, strict=False):
            chain.assumed.append(Premise(id=at, formula=item.formula, assumed=True))
            ids.setdefault(item.id, at)
        for at, formula in zip(fresh_ids(RIVAL + self.tag, self.setting.premises), reply.rivals, strict=False):
            chain.assumed.append(Premise(id=at, formula=formula, assumed=True))

    def _covered_spans(
        self, step_spans: dict[str, Span], parsed: dict[str, Statement], chain: Chain
    ) -> dict[str, list[Span]]:
        """Compare each claim with its text. Returns, for each passage, the spans that some claim stands for."""
        spans: dict[str, list[Span]] = {}
        for step in chain.steps:
            if step.text and step.origin and self._compare(step.id, step.text, parsed, chain):
                spans.setdefault(step.origin, []).append(step_spans[step.id])
        if chain.goal and self.answer and self._compare("goal", self.answer, parsed, chain):
            gaps = self._beyond_the_claims(self.answer, parsed, chain) if "goal" in parsed else {}
            said = (sentence for sentence in self.sentences.values() if sentence.part == "answer")
            spans["answer"] = [span for sentence in said for span in _but_for(sentence, gaps.get(sentence.text))]
        return spans

    def _beyond_the_claims(self, answer: str, parsed: dict[str, Statement], chain: Chain) -> dict[str, str]:
        """For each sentence of the answer, its words that neither the goal, the steps nor the premises cover."""
        setting, premises = self.setting, readable(self.setting.premises)
        claims = {at: parsed[at] for at in ("goal", *(step.id for step in chain.steps)) if at in parsed}
        quotes = {premise.id: premise.quote for premise in setting.premises if premise.quote}
        evidence = Evidence(setting.texts, glossary_of(chain.glossary), [*self.fixed, *claims.values()], answer)
        return {
            sentence.text: sentence.gap
            for sentence in cover(answer, claims, premises, quotes, evidence)
            if sentence.gap
        }

    def _place(self, item: StepReply) -> tuple[str, Span] | str | None:
        """The passage and the span that a step translates, or a message that says why they cannot be found.

        It is None for a `let` or a bridge that cites no sentence, since those need none.
        """
        cited = [self.sentences.get(name.strip("[] ")) for name in item.sentences]
        found = [sentence for sentence in cited if sentence]
        if not cited and (self.may_add_steps or item.bridge or item.claim.lstrip().startswith("let ")):
            return None
        if not found or len(found) < len(cited) or len({sentence.part for sentence in found}) > 1:
            return "`sentences` must list sentences of one part, whose numbers begin alike"
        part, start, end = found[0].part, min(s.start for s in found), max(s.end for s in found)
        if not item.words or not item.words.strip():
            return part, (start, end)
        if inner := locate(item.words, self.parts[part][start:end]):
            return part, (start + inner[0], start + inner[1])
        return "`words` must be copied exactly from its sentences, or be null"

    def _add_steps(self, items: Sequence[StepReply], ids: dict[str, str], chain: Chain) -> dict[str, Span]:
        """Add the steps that can be aligned with the user's text. Returns the span that each one translates."""
        named = self._name_steps(self._align(items, chain))
        for at, step in named.items():
            # Only what came before can be cited. A citation is a hint, so one that names nothing is dropped.
            if step.item.bridge and step.item.bridge not in ids:
                message = f"`{step.item.claim}` has the bridge `{step.item.bridge}`, which is no earlier id."
                chain.faults.append(Fault(at, "form", message))
            chain.steps.append(self._step(at, step, ids))
            ids[step.item.id] = at
        return {at: step.span for at, step in named.items() if step.span}

    def _align(self, items: Sequence[StepReply], chain: Chain) -> list[_AlignedStep]:
        """Find each step's place in the text. A step with no words of its own joins the passage of the next step."""
        aligned: list[_AlignedStep] = []
        places = [self._place(item) for item in items]
        origins = [place[0] for place in places if isinstance(place, tuple)]
        origin = origins[-1] if origins else next(reversed(self.parts))
        for item, place in zip(reversed(items), reversed(places), strict=True):
            if isinstance(place, str):
                chain.faults.insert(0, Fault(item.id, "form", f"`{item.claim}`: {place}."))
            elif place is None:
                aligned.insert(0, _AlignedStep(item, origin, None))
            else:
                origin, span = place
                aligned.insert(0, _AlignedStep(item, origin, span))
        return aligned

    def _name_steps(self, steps: Sequence[_AlignedStep]) -> dict[str, _AlignedStep]:
        """Name each step after its passage: `s2` if it is the only one there, else `s2a`, `s2b`, or `answer_a`."""
        total, lettered = Counter(step.origin for step in steps), Counter[str]()
        taken = {premise.id for premise in self.setting.premises}
        named = {}
        for step in steps:
            origin = step.origin
            stem = "answer_" if origin == "answer" else origin
            at = origin if total[origin] == 1 and origin != "answer" else ""
            while not at or at in taken:
                at = stem + _letters(lettered[origin])
                lettered[origin] += 1
            named[at] = step
        return named

    def _step(self, at: str, aligned: _AlignedStep, ids: dict[str, str]) -> Step:
        """The case's step for one step of the reply. Its `text` is cut from the user's own words."""
        item, origin, span = aligned
        step = Step(id=at, claim=item.claim, logic=item.logic, origin=origin)
        step.from_ = [ids[name] for name in item.uses if name and name in ids]
        step.bridge = ids.get(item.bridge) if item.bridge else None
        step.text = self.parts[origin][span[0] : span[1]] if span else None
        step.label = Label(modality=item.modality) if item.modality and item.modality != "asserted" else None
        return step

    def _compare(self, at: str, text: str, parsed: dict[str, Statement], chain: Chain) -> bool:
        """Record the faults of a claim against its text, and return whether it counts as covering that text.

        A tautology such as `x = x` covers nothing, and a `let` covers only a text that defines something.
        """
        statement = parsed.get(at)
        if statement is None:
            return True
        question = self.setting.question if at == "goal" else None
        finding = check_claim(statement, text, question=question, glossary=glossary_of(chain.glossary))
        if finding.kind != "faithful":
            chain.faults.append(Fault(at, "unfaithful", f"`{statement.text}`: {finding.reason}"))
        if statement.kind == "let" and not _DEFINES.search(text):
            message = f"`{statement.text}` only defines, and its text asserts. Give it no sentences, and add a claim."
            chain.faults.append(Fault(at, "form", message))
            return False
        top = statement.head[0]
        circular = top.op in ("=", "<=", ">=", "->", "<->") and names(top) and _has_identical_sides(statement)
        about = f"{text} {self.setting.question or ''}" if at == "goal" else text
        if circular or not (names(statement) or (stated([statement]) and has_number(about))):
            chain.faults.append(Fault(at, "form", f"`{statement.text}` says nothing of what its text asserts."))
            return False
        return True

    def _check_assumed(self, chain: Chain, parsed: dict[str, Statement]) -> None:
        """Reject an assumption that begs the question, and a rival that is neither an abducible nor a rule from one."""
        rivals = [parsed[p.id] for p in chain.assumed if p.id.startswith(RIVAL) and p.id in parsed]
        causes = {head.text for one in (*self.fixed, *rivals) if one.kind == "abducible" for head in one.head}
        conclusion = chain.goal or (chain.steps[-1].claim if chain.steps else "")
        for premise in list(chain.assumed):
            if premise.id not in parsed:
                continue
            if premise.id.startswith(RIVAL):
                if not _is_rival(parsed[premise.id], causes):
                    chain.reject(premise, "a rival is an abducible, or a rule from one")
            elif premise.formula.replace(" ", "") == conclusion.replace(" ", ""):
                chain.reject(premise, "the conclusion cannot be assumed")

    def _check_relevance(self, chain: Chain, parsed: dict[str, Statement]) -> None:
        """Check that the conclusion is about the question, so that a true `2 + 2 = 4` cannot pass for any answer."""
        claims = [parsed[step.id] for step in chain.steps]
        if self.answer:
            conclusions = [parsed["goal"]] if chain.goal else []
        else:
            conclusions = [claim for claim in claims if claim.kind != "let"]
        if not conclusions:
            return
        if self.setting.asked:
            if reason := _why_off_topic(self.setting.asked, claims, conclusions):
                advice = "Change that only if the text does answer it."
                chain.faults.append(Fault("goal", "coverage", f"{reason} {advice}"))
                chain.untranslated.append(self._unanswered(reason))
        elif self.setting.context:
            premises = [*self.fixed, *(parsed[premise.id] for premise in chain.assumed)]
            paths = {name for name in names(*claims, conclusions[-1]) if root(name) in self.setting.data}
            if not names(conclusions[-1]) & _linked_names(names(*premises) | paths, claims):
                chain.untranslated.append(self._unanswered("The conclusion shares no name with the premises."))

    def _unanswered(self, reason: str) -> Untranslated:
        """Marks the answer as untranslated, or the question if there is no answer."""
        if self.answer:
            return Untranslated(at="answer", text=self.answer, reason=reason)
        return Untranslated(at="question", text=self.setting.question or "", reason=reason)


def _but_for(sentence: Sentence, gap: str | None) -> list[Span]:
    """The spans of a sentence around the words of its `gap`. If those cannot be found, none."""
    if gap is None:
        return [(sentence.start, sentence.end)]
    found = locate(gap, sentence.text)
    return [(sentence.start, sentence.start + found[0]), (sentence.start + found[1], sentence.end)] if found else []


def _is_rival(statement: Statement, causes: set[str]) -> bool:
    """Whether a statement adds a hypothesis (`abducible flu`), or says what one explains (`fever :- flu`)."""
    if statement.kind == "rule":
        return bool(statement.head) and any(node.text in causes for node in statement.body)
    return statement.kind == "abducible"


def _why_off_topic(asked: Statement, claims: Sequence[Statement], conclusions: Sequence[Statement]) -> str | None:
    """Why a chain does not answer what is `asked`, or None if it may."""
    defined = {claim.head[0].args[0].text for claim in claims if claim.kind == "let"}
    if taken := sorted(names(asked) & defined):
        return f"`let` may not define `{taken[0]}`, which the question asks about."
    if not any(_mentions(conclusion, asked) for conclusion in conclusions):
        return f"The conclusion does not speak of `{asked.text}`, which the question asks about."
    return None


def _linked_names(given: set[str], claims: Sequence[Statement]) -> set[str]:
    """The `given` names, and those that a `let` ties to them."""
    linked = set(given)
    for claim in claims:
        if claim.kind == "let" and names(claim) & linked:
            linked |= names(claim)
    return linked


def _mentions(claim: Statement, asked: Statement) -> bool:
    """Whether the claim has every name of `asked`; or every number, if `asked` has no names."""
    return names(asked) <= names(claim) if names(asked) else stated([asked]) <= stated([claim])


def _has_identical_sides(statement: Statement) -> bool:
    left, right = ([(n.op, n.text, len(n.args)) for n in side.walk()] for side in statement.head[0].args)
    return left == right


def _letters(n: int) -> str:
    """a, b, ... z, aa, ab, ..."""
    return (_letters(n // 26 - 1) if n >= 26 else "") + ascii_lowercase[n % 26]
