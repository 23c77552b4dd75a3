"""A step's claim against its text, and the goal against the answer."""

import re
from collections.abc import Iterator

from proofweave.faithfulness.anchors import standard
from proofweave.faithfulness.conditions import crossed
from proofweave.faithfulness.finding import FAITHFUL, Finding, gravest, unfaithful
from proofweave.faithfulness.formula import bare_value, words_in, written
from proofweave.faithfulness.limits import MAX_TEXT, excess
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.operations import misused
from proofweave.faithfulness.passage import UPPER, Passage
from proofweave.faithfulness.polarity import Alignment
from proofweave.faithfulness.replacements import nearest, replaced, swaps
from proofweave.faithfulness.restating import restated
from proofweave.faithfulness.results import wrong_results
from proofweave.syntax.tree import Statement
from proofweave.text.sentences import sentences
from proofweave.text.words import name_words, sounds_negative

_VERDICT = re.compile(
    r"[\W_]{0,20}(?:(?:the )?(?:final )?answer(?: is)?[\W_]*)?(yes|no|true|false|correct|incorrect)"
    r"[*_]*\s*(?:[,.;:!(—–\n]|- |$|(?=(?:because|since|as|it|she|he|they)\b))",
    re.IGNORECASE,
)


def check_claim(statement: Statement, text: str, *, question: str | None = None) -> Finding:
    """Compare a claim with its text: `faithful` or `unfaithful`. Give the `question` if the text is its answer."""
    if len(text) > MAX_TEXT:
        return unfaithful(f"The text is over {MAX_TEXT:,} characters. Split the step.")
    if text.strip(" .!*\n").lower() in ("none", "nothing") and any(node.op == "number" for node in statement.walk()):
        text = "0"
    statement, verdict = restated(statement), _VERDICT.match(text)
    rest = text[verdict.end() :] if verdict else text
    passage = Passage(rest)
    if reason := excess(statement, passage):
        return unfaithful(reason)
    alignment = Alignment(Matching(statement, passage), claim=True)
    findings = [*_replacements(alignment), *swaps(alignment.matching), *wrong_results(alignment, verdict=bool(verdict))]
    findings += [*misused(alignment.matching), *crossed(alignment)]
    findings += [finding for finding in alignment.findings if finding not in alignment.unstated]
    if verdict:
        agrees = verdict[1].lower() in ("yes", "true", "correct")
        findings += _yes_or_no(alignment, agrees, question or "")
    elif all(anchor.weak for anchor in alignment.anchors) and any(x.node.op == "name" for x in alignment.literals):
        findings += alignment.stray_negations(_conclusion(passage.keys))
    worst = gravest(findings)
    return FAITHFUL if worst.kind == "faithful" else unfaithful(worst.reason)


def _conclusion(keys: list[str]) -> range:
    """The words after the last "so", and before the "because" that follows."""
    start = max((at for at, key in enumerate(keys[:-1]) if key in ("so", "therefore", "thus", "hence")), default=0)
    return range(start, next((at for at in range(start + 2, len(keys)) if keys[at] in ("because", "since")), len(keys)))


def _yes_or_no(alignment: Alignment, agrees: bool, question: str) -> Iterator[Finding]:
    statement, word = alignment.matching.statement, "Yes" if agrees else "No"
    restated = any(not anchor.weak for anchor in alignment.anchors)
    asked = [sentence for sentence in sentences(question[-2_000:]) if "?" in sentence][-1:]
    # "Isn't it safe?" and "Is it not safe?" are answered as "Is it safe?" is, but Yes to them can go either way.
    plain = re.sub(r"n['’]t\b|\bnot\b", "", asked[0] if asked else question[-2_000:], flags=re.IGNORECASE)
    negative = bool(asked) and plain != asked[0]
    if negative and restated:
        return
    if reason := excess(statement, Passage(plain)):
        yield unfaithful(reason)
        return
    if not re.search(r"\bor\b(?! (?:more|less|older|younger|above|below|equal|false))", plain):
        matching = Matching(statement, Passage(plain))
        against = Alignment(matching, claim=True, denied=not agrees)
        if not restated:
            yield from _replacements(against)
            yield from (finding for finding in against.findings if finding.kind == "unfaithful" and not against.anchors)
        main = [anchor for anchor in against.anchors if not (anchor.numeric and anchor.literal.op == "=")]
        if main or (against.anchors and not restated):
            # A No denies the question as a whole, so it is enough that one part of the goal does.
            parts = sum(not clause[0].literal.picks for clause in against.clauses)
            if against.findings and (agrees or len(against.findings) >= parts):
                said = matching.passage.words(0, len(matching.passage.keys))
                yield unfaithful(f"The answer is {word} to {said}, but the formula says the opposite.")
            return
    if restated and (question or any(not anchor.numeric for anchor in alignment.anchors)):
        return
    if not (agrees or alignment.passage.negations) and {"short", "over", "too"} & set(alignment.passage.keys):
        for x in alignment.unanchored:
            if x.op in ("<", "<=") and not x.negated and UPPER & set(words_in(x.node.args[1])):
                yield unfaithful("The answer is No, as a limit is passed, but the formula keeps within the limit.")
    atoms = [literal for literal in alignment.literals if literal.node.op == "name"]
    if not atoms or len(atoms) < len(alignment.literals):
        return
    denies = any(literal.negated != any(map(sounds_negative, name_words(literal.node.text))) for literal in atoms)
    adverse = any(map(sounds_negative, Passage(plain).keys))
    open_ended = not question and any(map(sounds_negative, name_words(atoms[0].node.text)))
    if (denies != adverse) == agrees and not open_ended:
        yield unfaithful(
            f"The answer is {word}, but the formula {'denies' if denies else 'affirms'} `{atoms[0].node.text}`."
        )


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
