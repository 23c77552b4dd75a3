"""The calculations that a step's text writes out, and the numbers that it presents as results."""

from dataclasses import dataclass
from math import prod

from proofweave.faithfulness.passage import Passage
from proofweave.text.numbers import Mention
from proofweave.text.words import BE, wordset

RELATIVE = wordset("more less fewer times older younger longer shorter")
PHRASE_ENDS = wordset(", ; so therefore thus then")
_SIGNS = {"+": "+", "plus": "+", "-": "-", "minus": "-", "/": "/", "÷": "/", "divided": "/", "^": "^"}
_SIGNS |= dict.fromkeys(("*", "×", "x", "·", "times", "multiplied"), "*")
_RESULTS = BE | wordset(
    "= ≈ : makes make gives give giving equals equal get gets leaves leaving totals totaling totalling total yields "
    "has have had costs cost pays pay needs need earns earn spends spend becomes"
)
_GIVENS = wordset("in for after before over of by from to with at per than on into within during among every each all")
_REASONS = wordset("since because if when given after")
_OPERATES = wordset("add adding subtract subtracting multiply multiplying divide dividing")
_PADDING = wordset("a an the about approximately roughly only exactly just still now least most ( { \\boxed")
_AMOUNTING = wordset("come comes came coming amount amounts amounted up out remainder")
# How likely a number is to be the result.
_REASON, _GIVEN, _UNMARKED, _MARKED = range(4)


@dataclass(frozen=True, slots=True)
class Calculation:
    """`operands`, joined by `signs`, and the result after the equals sign."""

    operands: list[Mention]
    signs: list[str]
    result: Mention

    @property
    def plainly_right(self) -> bool:
        first, *rest = (operand.value for operand in self.operands)
        signed = list(zip(self.signs, rest, strict=False))
        if set(self.signs) <= {"+", "-"}:
            return first + sum(value if sign == "+" else -value for sign, value in signed) == self.result.value
        if set(self.signs) <= {"*", "/"} and first and all(rest):
            return first * prod(value if sign == "*" else 1 / value for sign, value in signed) == self.result.value
        return False


def written_calculations(passage: Passage) -> list[Calculation]:
    found, mentions = [], [m for m in passage.all_mentions if not m.optional or m.kind == "plain"]
    for n, mention in enumerate(mentions):
        at = _word_before(passage, mention)
        if passage.key(at) in ("=", "≈", "equals", "is", "makes", "gives") and not _goes_on(passage, mention):
            operands, signs = _operands(passage, mentions[max(0, n - 30) : n], at)
            if len(operands) > 1 or (operands and operands[0].kind == "fraction"):
                found.append(Calculation(operands, signs, mention))
    return found


def _operands(passage: Passage, earlier: list[Mention], equals: int) -> tuple[list[Mention], list[str]]:
    """The numbers and signs that lead up to an equals sign."""
    operands: list[Mention] = []
    signs: list[str] = []
    for mention in reversed(earlier):
        gap = passage.keys[mention.stop : operands[0].start if operands else equals]
        joints = [_SIGNS[key] for key in gap if key in _SIGNS]
        if len(gap) > 12 or {"=", ",", ":", "."} & set(gap) or bool(joints) != bool(operands):
            break
        operands, signs = [mention, *operands], [*joints[-1:], *signs]
    return operands, signs


def likely_results(passage: Passage, calculations: list[Calculation]) -> list[Mention]:
    """The numbers that the text may assert, as against those that it works from. The likeliest comes first."""
    computed = {calculation.result for calculation in calculations}
    ranks = {
        mention: _MARKED if mention in computed else _rank(passage, mention)
        for mention in passage.all_mentions
        if _may_be_result(passage, mention)
    }
    if not ranks:
        return []
    last_sentence = passage.sentence(list(ranks)[-1].start)
    closing = {m for m, rank in ranks.items() if rank > _GIVEN and m.start in last_sentence and not computed}
    best = max(reversed(ranks), key=lambda mention: (mention in closing, ranks[mention]))
    if not is_marked(passage, best):
        return [best, *ranks]
    later = (mention for mention in ranks if mention.start > best.start)
    return [best, *(m for m in later if ranks[m] > _GIVEN or passage.key(m.start - 1) in ("of", "to", "for"))]


def _may_be_result(passage: Passage, mention: Mention) -> bool:
    word = passage.key(_word_before(passage, mention))
    if word in _SIGNS or word in _OPERATES or mention.kind == "times":
        return False
    if mention.optional and word not in BE | {"=", "has"}:
        return False
    is_subscript = passage.text.endswith("_", 0, passage.tokens[mention.start].start)
    is_premise = bool(_lead(passage, mention) & {"since", "because"}) and mention in passage.bounds
    return not (is_subscript or is_premise or _goes_on(passage, mention) or _is_listed(passage, mention))


def _is_listed(passage: Passage, mention: Mention) -> bool:
    """Whether it is one of a row of numbers, as in "2, 4 and 8"."""
    if passage.key(mention.stop) == "," and passage.key(mention.stop + 1).isdigit():
        return True
    at = _word_before(passage, mention)
    return passage.key(mention.start - 1) in (",", "and") and any(m.stop in (at, at - 1) for m in passage.all_mentions)


def _rank(passage: Passage, mention: Mention) -> int:
    word, after = passage.key(_word_before(passage, mention)), passage.keys[mention.stop : mention.stop + 6]
    if _lead(passage, mention) & _REASONS and word not in ("", "=", "≈"):
        return _REASON
    if RELATIVE.intersection(after[:2]) and {"than", "as", "the"}.intersection(after):
        return _GIVEN
    if is_marked(passage, mention):
        return _MARKED
    return _GIVEN if word in _GIVENS or mention in passage.bounds else _UNMARKED


def _lead(passage: Passage, mention: Mention) -> set[str]:
    """The words of its phrase that come before a number."""
    return set(passage.keys[passage.stretch(mention.start, PHRASE_ENDS).start : mention.start])


def _word_before(passage: Passage, mention: Mention) -> int:
    at = mention.start - 1
    while passage.key(at) in _PADDING:
        at -= 2 if passage.key(at) in ("least", "most") else 1
    return at


def is_marked(passage: Passage, mention: Mention) -> bool:
    """Whether the words before a number present it as a result."""
    at = _word_before(passage, mention)
    word, lead = passage.key(at), passage.key(at - 1)
    return word in _RESULTS or (word in ("of", "to") and lead in _RESULTS | _AMOUNTING)


def _goes_on(passage: Passage, mention: Mention) -> bool:
    """Whether a calculation goes on after this number."""
    at = mention.stop
    while passage.key(at) in (")", "}", "{"):
        at += 1
    if at >= len(passage.keys):
        return False
    key, is_word = passage.keys[at], passage.kind(at) == "word"
    gap = passage.text[passage.tokens[at - 1].end : passage.tokens[at].start]
    if "\n" in gap or "\\]" in gap:
        return False
    if passage.joined(at) and at == mention.end and (key == "(" or is_word):
        return True  # 3(7), 4x
    if is_word and passage.key(at + 1) in ("+", "×", "*", "÷"):
        return True
    return key == "=" or (key in _SIGNS and key != "times")
