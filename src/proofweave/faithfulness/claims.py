"""A step's claim against its text, and the goal against the answer.

A claim is proved, so it may say more than its text. It is unfaithful only where it says otherwise.
"""

import re
from collections.abc import Iterator

from proofweave.cases.glossary import Glossary
from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.boxes import misboxed
from proofweave.faithfulness.comparisons import standard
from proofweave.faithfulness.diagnosis import gainsaid
from proofweave.faithfulness.entailment import is_gainsaid, is_said
from proofweave.faithfulness.finding import FAITHFUL, Finding, gravest, unfaithful
from proofweave.faithfulness.formula import bare_value, words_in, written
from proofweave.faithfulness.limits import MAX_TEXT, excess
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.operations import misused
from proofweave.faithfulness.parts import Literal, Part
from proofweave.faithfulness.passage import UPPER, Passage
from proofweave.faithfulness.replacements import nearest, replaced, swaps
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.restrictions import mistaken_restrictions
from proofweave.faithfulness.results import wrong_results
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Statement
from proofweave.text.sentences import sentences
from proofweave.text.words import sounds_negative

VERDICT = re.compile(
    r"[\W_]{0,20}(?:(?:the )?(?:final |short )?answer(?: is)?[\W_]*|(?:unfortunately|sadly|sorry|I'm afraid),? )?"
    r"(yes|no|not(?=[,.;!])|sí|ja|oui|nein|non(?=[,.;!])|true|false|correct|incorrect)"
    r"[*_]*\s*(?:[,.;:!(—–\n]|- |$|(?=(?:because|since|as|it|she|he|they)\b))",
    re.IGNORECASE,
)

_AGREES = ("yes", "true", "correct", "sí", "ja", "oui")


def check_claim(
    statement: Statement, text: str, *, question: str | None = None, glossary: Glossary | None = None
) -> Finding:
    """Compare a claim with its text: `faithful` or `unfaithful`. Give the `question` if the text is its answer."""
    if len(text) > MAX_TEXT:
        return unfaithful(f"The text is over {MAX_TEXT:,} characters. Split the step.")
    if text.strip(" .!*\n").lower() in ("none", "nothing") and any(node.op == "number" for node in statement.walk()):
        text = "0"
    statement, verdict = restated(statement, glossary), VERDICT.match(text)
    passage = Passage(text[verdict.end() :] if verdict else text)
    if reason := excess(statement, passage):
        return unfaithful(reason)
    alignment = Alignment(Matching(statement, passage), claim=True)
    findings = [*_replacements(alignment), *swaps(alignment.matching), *wrong_results(alignment, verdict=bool(verdict))]
    findings += [*misused(alignment.matching), *(one for one in alignment.findings if one.kind == "unfaithful")]
    findings += _contraries(alignment, may_guess=not verdict and all(anchor.weak for anchor in alignment.anchors))
    findings += mistaken_restrictions(statement, passage)
    findings[:0] = (one for one in misboxed(alignment, claim=True) if one.kind == "unfaithful")
    if verdict:
        findings += _yes_or_no(alignment, verdict[1].lower() in _AGREES, question or "")
    worst = gravest(findings)
    return FAITHFUL if worst.kind == "faithful" else unfaithful(worst.reason)


def _choices(alignment: Alignment, part: Part, *, may_guess: bool = False) -> list[Choice]:
    def is_guessed(literal: Literal) -> bool:
        return may_guess and part.is_plain and literal.node.op == "name" and not wording(literal.node).is_glossed

    if not alignment.is_comparable(part):
        return []
    choices = alignment.choices(part, is_guessed, _conclusion(alignment.passage.keys))
    return [choice for choice in choices if choice.anchors and not any(map(_is_a_coincidence, choice.anchors))]


def _is_a_coincidence(anchor: Anchor) -> bool:
    """Whether only a noun of its template was found, as the "fee" of a question has of "we raised the price"."""
    sought = wording(anchor.literal.node)
    return sought.is_glossed and len(anchor.tokens) == 1 and sought.words[:1] == anchor.missing[:1] != ()


def _contraries(alignment: Alignment, *, may_guess: bool) -> Iterator[Finding]:
    """Each part that the text denies, wherever its words are taken to stand."""
    for part in alignment.parts:
        choices = _choices(alignment, part, may_guess=may_guess)
        if choices and all(map(is_gainsaid, choices)) and not _is_a_paraphrase(choices[0]):
            yield gainsaid(choices[0], choices[0].anchors[0])


def _is_a_paraphrase(choice: Choice) -> bool:
    """Whether a `not` that the text lacks may be in another of its words: "so he is barred" for `not ok(bob)`."""
    keys = choice.phrasing.passage.keys
    is_denial = any(anchor.weak and anchor.literal.negated for anchor in choice.anchors)
    return is_denial and any(map(sounds_negative, keys))


def _conclusion(keys: list[str]) -> range:
    """The words after the last "so", and before the "because" that follows."""
    start = max((at for at, key in enumerate(keys[:-1]) if key in ("so", "therefore", "thus", "hence")), default=0)
    return range(start, next((at for at in range(start + 2, len(keys)) if keys[at] in ("because", "since")), len(keys)))


def asked(question: str) -> tuple[str, bool]:
    """The last question as a plain one, and whether it was put in the negative, as "Isn't it safe?" is."""
    last = [sentence for sentence in sentences(question[-2_000:]) if "?" in sentence][-1:]
    plain = re.sub(r"n['’]t\b|\bnot\b", "", last[0] if last else question[-2_000:], flags=re.IGNORECASE)
    return plain, bool(last) and plain != last[0]


def _yes_or_no(answer: Alignment, agrees: bool, question: str) -> Iterator[Finding]:
    """A Yes affirms what the question asks, and a No denies some part of it."""
    statement, (plain, is_negative) = answer.matching.statement, asked(question)
    is_restated = any(not anchor.weak for anchor in answer.anchors)
    if is_negative and is_restated:
        return
    passage = Passage(plain)
    if reason := excess(statement, passage):
        yield unfaithful(reason)
        return
    if not re.search(r"\bor\b(?! (?:more|less|older|younger|above|below|equal|false))", plain):
        against = Alignment(Matching(statement, passage), claim=True)
        if not is_restated:
            boxes = misboxed(against, claim=True, denied=not agrees)
            yield from (finding for finding in boxes if finding.kind == "unfaithful")
            yield from _replacements(against)
            yield from (finding for finding in against.findings if finding.kind == "unfaithful" and not against.anchors)
        if stances := _stances(against, with_amounts=not is_restated):
            if "denies" in stances if agrees else set(stances) == {"affirms"}:
                said = passage.words(0, len(passage.keys))
                yield unfaithful(
                    f"The answer is {'Yes' if agrees else 'No'} to {said}, but the formula says the opposite."
                )
            return
    if not (is_restated and (question or any(not anchor.numeric for anchor in answer.anchors))):
        yield from _by_sound(answer, agrees, passage)


def _stances(question: Alignment, *, with_amounts: bool) -> list[str]:
    """What each part of the goal says of the question. The amounts that a question gives count only by themselves."""
    found: dict[bool, list[str]] = {True: [], False: []}
    for part in question.parts:
        choices = _choices(question, part)
        lacks_a_denial = any(
            sounds_negative(word) for one in choices[:1] for anchor in one.anchors for word in anchor.missing
        )
        if choices and not (part.literals[0].picks or lacks_a_denial):
            stance = "denies" if all(map(is_gainsaid, choices)) else "affirms" if all(map(is_said, choices)) else "open"
            found[all(anchor.numeric and anchor.literal.op == "=" for anchor in choices[0].anchors)].append(stance)
    return found[False] or (found[True] if with_amounts else [])


def _by_sound(answer: Alignment, agrees: bool, question: Passage) -> Iterator[Finding]:
    """With no word in common, a No still needs a goal that denies something, and a Yes one that does not."""
    if not (agrees or answer.passage.negations) and {"short", "over", "too"} & set(answer.passage.keys):
        for one in answer.unanchored:
            if one.op in ("<", "<=") and not one.negated and UPPER & set(words_in(one.node.args[1])):
                yield unfaithful("The answer is No, as a limit is passed, but the formula keeps within the limit.")
    atoms = answer.literals
    if not atoms or any(literal.node.op != "name" for literal in atoms):
        return
    sounds = [any(map(sounds_negative, wording(literal.node).keys)) for literal in atoms]
    denies = any(literal.negated != sound for literal, sound in zip(atoms, sounds, strict=True))
    if (denies != any(map(sounds_negative, question.keys))) == agrees and (question.keys or not sounds[0]):
        stance = "denies" if denies else "affirms"
        yield unfaithful(f"The answer is {'Yes' if agrees else 'No'}, but the formula {stance} `{atoms[0].node.text}`.")


def _replacements(alignment: Alignment) -> Iterator[Finding]:
    """A number of the claim that the text lacks, where the text has a bound, or the same number in another unit."""
    matching, passage = alignment.matching, alignment.passage
    for number in matching.unmatched:
        same = [m for m in matching.unused if m.value == number.value and m.measure and number.alone]
        compares = number.parent is not None and number.parent.op in ("<", "<=", ">", ">=", "!=")
        bounds = [m for m in matching.unused if m in passage.bounds or passage.limit(m) or standard(m, passage)]
        subject = [m for m in matching.unused if any(0 <= cue.start - m.stop <= 2 for cue in passage.cues)]
        bounds += subject if compares and number.parent and number.parent.args[0] is number.node else []
        relative = [m for m in matching.unused if not number.alone and passage.key(m.stop) in ("more", "less", "fewer")]
        loose = number.parent is not None and number.parent.op == "~=" and not number.alone
        if loose and not {"about", "approximately", "roughly", "around", "≈", "~"} & set(passage.keys):
            yield unfaithful(f"The formula allows an error of {number}, which the text does not.")
        elif relative and number.parent and number.parent.op in ("+", "-") and bare_value(number.parent) is None:
            yield replaced(matching, number, relative[0])
        elif same or (compares and bounds):
            yield replaced(matching, number, (same or bounds)[0])
        elif (matching.unused and number.parent is not None and number.parent.op in ("name", "set", "range")) or (
            compares and matching.unused and number.opposite and written(number.opposite)
        ):
            yield replaced(matching, number, nearest(matching, number))
