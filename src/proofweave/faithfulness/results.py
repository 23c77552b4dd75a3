"""The result that a step's text asserts, which its claim must neither replace nor drop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod

from proofweave.faithfulness.finding import Finding, unfaithful
from proofweave.faithfulness.formula import bare_value, numbers_in, words_in, written
from proofweave.faithfulness.passage import Passage
from proofweave.faithfulness.alignment import Alignment
from proofweave.faithfulness.reading import term
from proofweave.syntax.tree import Node
from proofweave.text.numbers import Mention
from proofweave.text.words import BE, wordset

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
_RELATIVE = wordset("more less fewer times older younger longer shorter")
_AMOUNTING = wordset("come comes came coming amount amounts amounted up out remainder")
_GAPS = _RELATIVE | wordset("short over under above below away extra higher lower late early")
_PHRASES = wordset(", ; so therefore thus then")


@dataclass(frozen=True, slots=True)
class Calculation:
    """`operands`, joined by `signs`, and the result after the equals sign."""

    operands: list[Mention]
    signs: list[str]
    result: Mention

    @property
    def plainly_right(self) -> bool:
        values, signs = [operand.value for operand in self.operands], set(self.signs)
        if signs <= {"+", "-"}:
            rest = (value if sign == "+" else -value for sign, value in zip(self.signs, values[1:], strict=False))
            return values[0] + sum(rest) == self.result.value
        if signs <= {"*", "/"} and all(values):
            rest = (value if sign == "*" else 1 / value for sign, value in zip(self.signs, values[1:], strict=False))
            return values[0] * prod(rest) == self.result.value
        return False


@dataclass(eq=False, slots=True)
class Equal:
    """Terms that a claim asserts to be equal: written numbers, and the rest."""

    numbers: list[Node] = field(default_factory=list)
    terms: list[Node] = field(default_factory=list)

    @property
    def names(self) -> list[Node]:
        return [side for side in self.terms if side.op == "name"]


def _before(passage: Passage, mention: Mention) -> int:
    at = mention.start - 1
    while passage.key(at) in _PADDING:
        at -= 1 + (passage.key(at) in ("least", "most"))
    return at


def _marked(passage: Passage, mention: Mention) -> bool:
    """Whether the words before a number present it as a result."""
    at = _before(passage, mention)
    word, lead = passage.key(at), passage.key(at - 1)
    return word in _RESULTS or (word in ("of", "to") and lead in _RESULTS | _AMOUNTING)


def _goes_on(passage: Passage, mention: Mention) -> bool:
    """Whether a calculation goes on after this number."""
    at = mention.stop
    while passage.key(at) in (")", "}", "{"):
        at += 1
    if at >= len(passage.keys):
        return False
    gap = passage.text[passage.tokens[at - 1].end : passage.tokens[at].start]
    if "\n" in gap or "\\]" in gap:
        return False
    if not gap and at == mention.end and (passage.keys[at] == "(" or passage.tokens[at].kind == "word"):
        return True  # 3(7), 4x
    if passage.tokens[at].kind == "word" and passage.key(at + 1) in ("+", "×", "*", "÷"):
        return True
    return passage.keys[at] == "=" or (passage.keys[at] in _SIGNS and passage.keys[at] != "times")


def _calculations(passage: Passage) -> list[Calculation]:
    found, mentions = [], [m for m in passage.all_mentions if not m.optional or m.kind == "plain"]
    for n, mention in enumerate(mentions):
        at = _before(passage, mention)
        if passage.key(at) not in ("=", "≈", "equals", "is", "makes", "gives") or _goes_on(passage, mention):
            continue
        operands: list[Mention] = []
        signs: list[str] = []
        for earlier in reversed(mentions[max(0, n - 30) : n]):
            gap = passage.keys[earlier.stop : operands[0].start if operands else at]
            joints = [_SIGNS[key] for key in gap if key in _SIGNS]
            if len(gap) > 12 or {"=", ",", ":", "."} & set(gap) or bool(joints) != bool(operands):
                break
            operands.insert(0, earlier)
            signs[:0] = joints[-1:]
        if len(operands) > 1 or (operands and operands[0].kind == "fraction"):
            found.append(Calculation(operands, signs, mention))
    return found


def _results(passage: Passage, calculations: list[Calculation]) -> list[Mention]:
    """The numbers that the text may assert, as against those that it works from. The likeliest comes first."""
    computed, ranked = {calculation.result for calculation in calculations}, []
    for mention in passage.all_mentions:
        at = _before(passage, mention)
        word, marked = passage.key(at), _marked(passage, mention)
        relative = {passage.key(mention.stop), passage.key(mention.stop + 1)} & _RELATIVE
        relative = relative if {"than", "as", "the"} & set(passage.keys[mention.stop : mention.stop + 6]) else set()
        listed = passage.key(mention.start - 1) in (",", "and") and any(
            m.stop in (at, at - 1) for m in passage.all_mentions
        )
        listed |= passage.key(mention.stop) == "," and passage.key(mention.stop + 1).isdigit()
        if _goes_on(passage, mention) or word in _SIGNS or mention.kind == "times" or listed:
            continue
        if (mention.optional and not (word in BE | {"=", "has"} or passage.key(at) == "\\boxed")) or passage.text[
            passage.tokens[mention.start].start - 1 :
        ][:1] == "_":
            continue
        lead = {passage.keys[n] for n in range(passage.stretch(mention.start, _PHRASES).start, mention.start)}
        reason = lead & _REASONS and word not in "=≈"
        given = relative or (not marked and (word in _GIVENS or mention in passage.bounds))
        if word not in _OPERATES and not (lead & {"since", "because"} and mention in passage.bounds):
            ranked.append((3 if mention in computed else 0 if reason else 1 if given else 3 if marked else 2, mention))
    if not ranked:
        return []
    last = passage.sentence(ranked[-1][1].start)
    best = max(reversed(ranked), key=lambda r: r[0] + 2 * (r[0] > 1 and r[1].start in last and not computed))[1]
    if not _marked(passage, best):
        return [best, *(mention for _, mention in ranked)]
    later = (mention for rank, mention in ranked if rank > 1 or passage.key(mention.start - 1) in ("of", "to", "for"))
    return [best, *(mention for mention in later if mention.start > best.start)]


def _equalities(alignment: Alignment) -> list[Equal]:
    """The claim's equations, joined wherever they share a term."""
    groups: dict[str, Equal] = {}
    keys, literals = alignment.passage.keys, alignment.literals
    shapes = [term(literal.node) for literal in literals if literal.optional]
    ruled = ("or" in keys or any(literal.condition for literal in literals)) and len(set(shapes)) == len(shapes)
    for literal in alignment.literals:
        if literal.op not in ("=", "!=") or literal.picks or (literal.optional and not ruled):
            continue
        sides, group = literal.node.args[:2], Equal()
        for side in sides:
            (group.numbers if written(side) else group.terms).append(side)
        for earlier in dict.fromkeys(groups[key] for side in group.terms if (key := term(side)) in groups):
            group.numbers += earlier.numbers
            group.terms += earlier.terms
        groups.update((term(side), group) for side in group.terms)
        if not group.terms and _converts(sides, alignment):
            groups[term(literal.node)] = group
    return list(dict.fromkeys(groups.values()))


def _converts(sides: Sequence[Node], alignment: Alignment) -> bool:
    """Whether two numbers are two quantities of the text, as in "there are 3 feet in 1 yard"."""
    left, right = ({m for number in numbers_in(side) for m in alignment.matching.found[number]} for side in sides)
    return bool(left and right) and left != right and all(side.unit for side in sides)


def wrong_results(alignment: Alignment, *, verdict: bool) -> Iterator[Finding]:
    """With `verdict`, the text gives the reasons for a Yes or a No."""
    matching, passage = alignment.matching, alignment.passage
    calculations, groups = _calculations(passage), _equalities(alignment)

    def states(node: Node, value: Fraction) -> bool:
        return any(m.value == value for number in numbers_in(node) for m in matching.found[number])

    for calculation in calculations:
        value = calculation.result.value
        said = passage.words(calculation.operands[0].start, calculation.result.stop)
        for group in groups:
            repeats = any(
                bare_value(side) is not None
                and sorted(part.value for part in numbers_in(side)) == sorted(m.value for m in calculation.operands)
                and {part.op for part in side.walk()} - {"number"} == set(calculation.signs)
                for side in group.terms
            )
            if repeats and group.numbers and not any(states(number, value) for number in group.numbers):
                yield unfaithful(f"The text says {said}, but the formula has {term(group.numbers[0])} as the result.")
        sides = (side for literal in alignment.literals for side in literal.node.args[:2] if written(side))
        if (
            not calculation.plainly_right
            and not any(states(side, value) for side in sides)
            and not any(bare_value(side) == value for group in groups for side in group.terms)
        ):
            yield unfaithful(f"The text says {said}, but the formula does not state that result.")
    results = _results(passage, calculations)
    if not results:
        return
    result = results[0]
    said, marked = passage.show(result), _marked(passage, result)
    # Values that the claim gives to something, and that the text does not mention.
    foreign = [(group, number) for group in groups for number in group.numbers if not _in_text(number, alignment)]
    given = [number for group in groups for number in group.numbers]
    if not foreign and any(states(x, m.value) for x in given for m in results if m.value != result.value):
        return
    carriers = [
        group
        for group in groups
        if any(states(number, result.value) for number in group.numbers)
        or (not group.numbers and any(bare_value(side) == result.value for side in group.terms))
    ]
    for group in carriers:
        other = next((number for number in group.numbers if not _in_text(number, alignment)), None)
        if other:
            yield unfaithful(f"The text asserts {said}, but the formula also gives it as {term(other)}.")
    if carriers:
        rivals = [group for group, _ in foreign if group not in carriers]
        computed = any(calculation.result is result for calculation in calculations)
        if not any(_is_the_texts(group, bool(rivals) or computed, rivals, result, alignment) for group in carriers):
            instead = f"gives {term(foreign[-1][1])} as the result" if foreign else "states it of something else"
            yield unfaithful(f"The text asserts {said}, but the formula {instead}.")
        return
    valued = any(group.numbers or any(bare_value(side) is not None for side in group.terms) for group in groups)
    uses = [number for number in matching.numbers if states(number.node, result.value)]
    if marked:  # an equation that is no carrier holds the result in some harmless place
        uses = [n for n in uses if n.parent and n.parent.op not in ("=", "!=", "~=") and (n.alone or not valued)]
    used = bool(uses) or any(m.value == result.value for m in matching.named)
    picks = any(states(literal.node, result.value) for literal in alignment.literals if literal.picks)
    if foreign and (picks or not (used and result in passage.bounds)):
        yield unfaithful(f"The text asserts {said}, but the formula has {term(foreign[-1][1])} in its place.")
    elif used and not (marked and any(n.value == 0 and not n.alone for n in matching.numbers)):
        return
    elif calculations or (valued and result not in passage.bounds) or _says_only(alignment, result, verdict):
        yield unfaithful(f"The text asserts {said}, but the formula does not state it.")


def _in_text(side: Node, alignment: Alignment) -> bool:
    return all(alignment.matching.found[number] for number in numbers_in(side))


def _from_text(side: Node, alignment: Alignment) -> bool:
    """Whether each number of a term stands in the text in its own right, and not just as a piece of the result."""
    mentions = alignment.passage.mentions
    stated = {value for m in mentions for value in (m.value, m.value * 100, *m.parts)} | {1, 100}
    pieces = bare_value(side) is not None
    return all(number.value in stated if pieces else _in_text(number, alignment) for number in numbers_in(side))


def _says_only(alignment: Alignment, result: Mention, verdict: bool) -> bool:
    """Whether the number is what the text has to say, and not the ground for a bound or a judgement."""
    passage, marked = alignment.passage, _marked(alignment.passage, result)
    if verdict or passage.cues or passage.negations or any(not anchor.numeric for anchor in alignment.anchors):
        return False
    few = len(passage.content(range(len(passage.keys)))) <= 4
    if any(literal.op == "=" for literal in alignment.literals):
        return marked or (few and not alignment.matching.used)
    closes = len(passage.content(range(result.stop, len(passage.keys)))) <= 1
    named = any(literal.node.op == "name" for literal in alignment.literals)
    return closes and (marked or len(passage.keys) < 4) and (few or not named)


def _is_the_texts(group: Equal, doubted: bool, rivals: list[Equal], result: Mention, alignment: Alignment) -> bool:
    """Whether the equation that holds the result is about what the text is about, and not a harmless extra."""
    passage = alignment.passage
    own = {word for side in group.terms for word in words_in(side)}
    others = {word for rival in rivals for side in rival.names for word in words_in(side)}
    if group.names:
        phrase = passage.stretch(result.start, _PHRASES | {"and"})
        near = {word for word in own ^ others if any(at in phrase for at in passage.places(word))}
        return bool(near & own) or not (near & others or {"total", "answer", "result"} & (others - own))
    if any(_from_text(side, alignment) for side in group.terms) and not (own and own <= others):
        return True
    shifted = any(
        side.op in ("+", "-")
        and len(numbers_in(side)) == 1
        and len(side.args) == 2
        and all(arg.op in ("name", "number") for arg in side.args)
        for side in group.terms
    )
    gap = passage.key(result.stop) in _GAPS  # "$3 short of the minimum" is a difference
    return not doubted and (gap or not shifted)
