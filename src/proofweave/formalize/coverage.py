"""Finds the reasoning and answer text that no claim covers. Code checks each reason that the model gives for a gap."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from proofweave.cases.model import Untranslated
from proofweave.formalize.sentences import Sentence, Span, amounts, has_number, says_something, unstated

RETRACTION_REACH = 4
_CONCLUDES = re.compile(r"\b(?:therefore|thus|hence|so|because|since|consequently|means|implies|follows)\b", re.I)
_PLANS = re.compile(
    r"\b(?:let['’]?s|let us|(?:we|I)(?: need| have to| can| will| must| should|['’]ll)|to find)\b", re.I
)
_SEEKS = re.compile(r"\b(?:need to|let['’]?s|will) (?:first )?(?:determine|calculate|compute|find|work out)\b", re.I)
_RETRACTS = re.compile(
    r"\b(?:wait|oops|sorry|actually|mistak\w+|wrong|incorrect|errors?|correction|mis(?:read|calculat|count)\w*|I meant?"
    r"|scratch that|on second thoughts?|(?:not|n['’]t) (?:be )?(?:right|correct)"
    r"|re-?(?:calculat|evaluat|consider)\w+|correcting (?:that|this)"
    r"|(?:however|but)\b[^\n]{0,400}?\bthe correct(?:ed)? (?:\w+ ){1,4}?(?:is|are|should be))\b",
    re.IGNORECASE,
)
_LABEL = (
    r"(?:day|week|month|year|step|part|case|option|round|phase|trip|game|test|item|equation)s? \d{1,3}"
    r"(?:(?:, and |, | and | to | through |[-–])\d{1,3}){0,9}"
)
# A label heads a line or opens a clause. Elsewhere it may be a result: "she finishes on day 12".
_LABELS = re.compile(
    rf"(?<!per )(?<!each )(?<!a )\b{_LABEL}(?=\**:(?!\d))|\({_LABEL}\)|\bsteps \d{{1,3}} (?:and|to) \d{{1,3}}\b"
    rf"|(?:^|[:;,] )[\s*#-]{{0,9}}(?:(?:on|for|in|during) )?{_LABEL}(?=,? (?!is\b|was\b|\w+ \d+\**:)[a-z])",
    re.IGNORECASE,
)
_INSTRUCTS = re.compile(
    r"^\W*(?:\w+, )?(?:determine|calculate|compute|find|work out|sum|add|count|combine|convert|consider|identify)\b"
    r"|\b(?:should|might)\b",
    re.IGNORECASE,
)
_NO_RESULT = re.compile(
    r"\b(?:(?:for|of|in|per) (?:one|a single)(?= [a-z])|(?:all|the|these|those) (?:two|three|four|five|six|seven)"
    r"(?![ -](?:hundred|thousand|million|dozen|times|\w+ths|thirds|quarters))|once|round(?:ed)?)\b",
    re.IGNORECASE,
)
_VERDICT = re.compile(r"\W*(?:yes|no|true|false)\b", re.I)


def uncovered(
    sentences: Sequence[Sentence],
    spans: Mapping[str, list[Span]],
    skipped: Mapping[str, str],
    known: set[Fraction],
    given: set[Fraction],
) -> Iterator[tuple[Sentence, Untranslated]]:
    """Each sentence that the claims do not cover in full, with the reason.

    `spans` are the characters of each passage that the claims translate. `skipped` is the model's reason for each
    sentence that it left out. A covered sentence is still reported if it has a number that is not in `known`.
    `given` are the numbers of the question and the evidence.
    """
    for n, sentence in enumerate(sentences):
        touching = [span for span in spans.get(sentence.part, ()) if sentence.touches(span)]
        text, asserts = sentence.text, True
        if not touching:
            asserts, reason = _check_skipped(
                sentence, skipped.get(sentence.id), sentences[n : n + RETRACTION_REACH + 1], given
            )
        elif rest := [piece for piece in sentence.outside(touching) if says_something(piece)]:
            text, reason = " … ".join(rest), f'No claim covers the words "{rest[0][:80]}".'
        elif missing := unstated(_LABELS.sub(" ", text), known):
            reason = f"No claim holds its number {float(missing[0]):.12g}."
        else:
            continue
        yield sentence, Untranslated(at=sentence.part, text=text, asserts=asserts, reason=reason)


def _check_skipped(
    sentence: Sentence, why: str | None, following: Sequence[Sentence], given: set[Fraction]
) -> tuple[bool, str]:
    """Whether a sentence that the model skipped asserts something after all, and the reason.

    `why` is the model's excuse. "retracted" holds only if words such as "wait" or "mistake" stand in `following`, which
    is the sentence and the next few. "no_claim" holds only if the sentence has no number and draws no conclusion.
    """
    text = sentence.text
    if why == "retracted":
        if sentence.part != "answer" and _RETRACTS.search(" ".join(word for s in following for word in s.text.split())):
            return False, "The reasoning takes it back."
        return True, "The text does not take it back."
    if why == "no_claim":
        if _SEEKS.search(text) and not re.search(r"[=≈:]|\b(?:is|are|was|were)\b", text) and amounts(text) <= given:
            text = re.sub(r"\d[\d,.]*", "the", text)  # "we need to find the time for 480 miles" only repeats the task
        plans = _PLANS.search(text) or _INSTRUCTS.search(text)  # "find the cost for one horse" gives no count
        if has_number(_LABELS.sub(" ", _NO_RESULT.sub("the", text) if plans else text)):
            return True, "It holds a number or a calculation, so it needs a claim, or to be joined to one."
        if _VERDICT.match(text) or (_CONCLUDES.search(text) and not _PLANS.search(text) and ":" not in text[-3:]):
            return True, "It draws a conclusion, so it needs a claim."
        return False, "The model found no claim in it, and it holds no number."
    return True, "The model could not express it." if why else "No claim covers it."
