"""The words of a text that a comparison stands for, or the finding that the text compares otherwise."""

from itertools import takewhile

from proofweave.faithfulness.anchors import BREAKS, MAX_OPTIONS, Anchor
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.formula import COMPLEMENT, MIRRORED, all_words, numbers_in, words_in, written
from proofweave.faithfulness.lexicon import stems
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.parts import Literal
from proofweave.faithfulness.passage import LOWER, UPPER, Cue, Passage
from proofweave.faithfulness.ranges import is_denied
from proofweave.faithfulness.reading import term
from proofweave.syntax.tree import Node
from proofweave.text.numbers import Mention
from proofweave.text.words import FILLER, stem, wordset

_GREATEST = wordset("most greatest largest highest longest")
_LEAST = wordset("lower least smallest lowest fewest shortest")
_THRESHOLDS = wordset(
    "threshold cutoff bound deadline required needed window target goal allowed free included low high top bottom"
)
_AT_LEAST = wordset("need needs needed require requires required must takes qualify qualifies")
_AT_MOST = wordset("can may allow allows allowed covers cover holds lasts valid has have only")
# Whoever has logged 30 hours has also logged 20.
_GATHERS = stems("get collect log complete earn accrue accumulate gather serve receive attend achieve gain clock")
_STANDARDS = {
    **dict.fromkeys(("window", "deadline", "period", "warranty"), "<="), "requirement": ">=",
    **dict.fromkeys(("threshold", "cutoff", "mark", "rule", "target", "criterion"), ""),
}  # fmt: skip


def compared(literal: Literal, matching: Matching, *, claim: bool) -> list[Anchor] | Finding:
    """The bounds and numbers that a comparison may stand for. There are none if the text compares nothing like it."""
    if literal.op not in MIRRORED:
        return _in_range(literal, matching) if literal.op == "in" else []
    results = _bounded(literal, matching, claim) or _between_terms(literal, matching) or _unbounded(literal, matching)
    anchors = [result for result in results if isinstance(result, Anchor)]
    return anchors[:MAX_OPTIONS] or next((result for result in results if isinstance(result, Finding)), [])


def _in_range(literal: Literal, matching: Matching) -> list[Anchor]:
    mentions = [m for number in numbers_in(literal.node.args[1]) for m in matching.found[number] if not m.optional]
    return [Anchor(literal, (m.start,), is_denied(m, matching.passage), numeric=True) for m in mentions[:1]]


def _sign(side: Node, number: Node) -> int:
    """1 if `side` grows with `number`, -1 if it falls, 0 if that is not plain."""
    if side is number or written(side) is number:
        return 1
    for n, arg in enumerate(side.args):
        if any(part is number for part in arg.walk()):
            if side.op in ("+", "*") or (side.op in ("-", "/") and n == 0):
                return _sign(arg, number)
            return -_sign(arg, number) if side.op == "-" else 0
    return 0


def _bounded(literal: Literal, matching: Matching, claim: bool) -> list[Anchor | Finding]:
    """Lay a comparison beside the mentions of its numbers."""
    passage, sides = matching.passage, literal.node.args[:2]
    results: list[Anchor | Finding] = []
    for n, side in enumerate(sides):
        alone = written(side) is not None
        if not alone and literal.op == "=":
            results += _exact_gaps(literal, side, sides[1 - n], matching, claim)
        if not alone and (literal.op in ("=", "!=") or written(sides[1 - n]) is not None):
            continue
        for number in numbers_in(side)[:8]:
            sign = _sign(side, number)
            op = literal.op if (n == 1) == (sign > 0) else MIRRORED[literal.op]
            for mention in matching.found[number][:12] if sign else ():
                cue = passage.bounds.get(mention)
                if not cue and not alone and side.op == "*" and sides[1 - n].op == "name":  # "capped at 15 mg/kg"
                    cue = None if (UPPER | LOWER) & set(words_in(sides[1 - n])) else passage.limit(mention)
                if cue and (alone or cue.firm):
                    results.append(_compare(literal, op, cue, mention, sides[1 - n], passage, claim))
                elif alone and op in ("=", "!="):
                    results.append(_equality(literal, mention, sides[1 - n], passage))
    return results


def _exact_gaps(literal: Literal, side: Node, other: Node, matching: Matching, claim: bool) -> list[Anchor | Finding]:
    """An equation for "at least 6 hours after", which is a bound unless its name says "earliest" or the like."""
    passage, results = matching.passage, list[Anchor | Finding]()
    for number in side.args if side.op in ("+", "-") and other.op == "name" else ():
        for mention in matching.found.get(number, ())[:1]:
            cue = passage.bounds.get(mention)
            if cue and passage.keys[cue.start] == "at" and passage.key(mention.stop) in ("after", "before"):
                edge = "earliest" if (cue.op == ">=") == (passage.key(mention.stop) == "after") else "latest"
                if edge not in words_in(other):
                    results.append(_compare(literal, "=", cue, mention, other, passage, claim))
    return results


def _equality(literal: Literal, mention: Mention, other: Node, passage: Passage) -> Anchor | Finding:
    limit, words = passage.limit(mention), set(words_in(other))
    if (
        limit
        and words & (LOWER if limit.op == "<=" else UPPER - {"limit"})
        and not words & (UPPER | LOWER) & set(passage.keys)
    ):
        return unfaithful(f"The text says {passage.words(limit.start, limit.end)}, but the name is `{term(other)}`.")
    return Anchor(literal, (mention.start,), literal.op == "!=", numeric=True)


def _compare(
    literal: Literal, op: str, cue: Cue, mention: Mention, other: Node, passage: Passage, claim: bool
) -> Anchor | Finding:
    anchor = _same(literal, op, cue, inclusive=mention in passage.ranges)
    if anchor:
        return anchor
    start = min(cue.start, mention.start)
    denied = [negation for negation in passage.negations if cue.start in negation.scope]
    if denied and start - denied[-1].at <= 3:
        start = denied[-1].at
    meant = COMPLEMENT[cue.op] if len(denied) % 2 else cue.op
    if op == "=":
        words = set(words_in(other))
        upper, lower = bool(words & (UPPER | _GREATEST)), bool(words & (LOWER | _LEAST))
        names_it = (upper or lower or words & _THRESHOLDS) and not (meant == "<=" and lower and not upper)
        names_it = names_it and not (meant == ">=" and words & {"max", "maximum"})
        if (names_it or (claim and meant in ("<=", ">="))) and not literal.negated:
            return Anchor(literal, (), numeric=True)
        if not cue.firm and (cue.start != mention.start or claim or mention.kind in ("date", "clock")):
            return Anchor(literal, (mention.start,), numeric=True)
    said = passage.words(start, max(cue.end, mention.stop))
    return unfaithful(f"The text says {said}, which is `{meant}`, but the formula compares with `{op}`.")


def _same(literal: Literal, op: str, cue: Cue, *, inclusive: bool = False) -> Anchor | None:
    for opposite, read in ((False, op), (True, COMPLEMENT[op])):
        if read == cue.op or (not cue.firm and read[0] == cue.op[0] and not (inclusive and opposite)):
            return Anchor(literal, (cue.start,), opposite, numeric=True)
    return None


def _between_terms(literal: Literal, matching: Matching) -> list[Anchor | Finding]:
    """Lay a comparison beside "Ann is older than Bob" or "the dose exceeds the limit"."""
    passage, sides = matching.passage, literal.node.args[:2]
    if literal.op == "=" and any(side.op != "name" for side in sides):
        return []
    words = [set(words_in(side)) for side in sides]
    for group in (UPPER, LOWER):
        words = [side | group if side & group else side for side in words]
    places = []
    for n, side in enumerate(sides):
        found = {at for word in words[n] - words[1 - n] for at in passage.places(word)[:20]}
        found |= _letter_places(side, sides[1 - n], passage)
        places.append(found | {m.start for part in numbers_in(side) for m in matching.found.get(part, ())})
    taken = {cue.start for mention, cue in passage.bounds.items() if mention in matching.used}
    results: list[Anchor | Finding] = []
    for cue in passage.cues[:50]:
        word = passage.keys[cue.start]
        if cue.start not in passage.quoted or cue.start in taken or not (cue.firm or word in ("before", "after")):
            continue
        if word in ("faster", "slower") or (word in ("older", "younger") and {"born", "birth"} & words[0]):
            continue
        phrase = passage.stretch(cue.start, BREAKS)
        before = [any(phrase.start <= at < cue.start for at in found) for found in places]
        after = [any(cue.end <= at < min(phrase.stop, cue.end + 5) for at in found) for found in places]
        forward, backward = before[0] + after[1], before[1] + after[0]
        needed = 2 if literal.op == "=" or not cue.firm or not any(after) else 1
        if min(forward, backward) or max(forward, backward) < needed:
            continue
        op = literal.op if forward else MIRRORED[literal.op]
        left, right = (term(side) for side in (sides if forward else sides[::-1]))
        results.append(
            _same(literal, op, cue)
            or unfaithful(
                f"The text says {passage.words(cue.start, cue.end)}, which is `{cue.op}`, "
                f"but the formula has `{left} {op} {right}`."
            )
        )
    return results


def _letter_places(side: Node, other: Node, passage: Passage) -> set[int]:
    """Where the letter stands that tells `cost_a` from `cost_b`. A small "a", or a leading one, is an article."""
    letters = {word for word in all_words(side) - all_words(other) if len(word) == 1 and word.isalpha()}
    if not letters:
        return set()
    return {
        at
        for at, token in enumerate(passage.tokens)
        if token.key in letters
        and (token.key != "a" or (passage.text[token.start] == "A" and at != passage.sentence(at).start))
    }


def _unbounded(literal: Literal, matching: Matching) -> list[Anchor | Finding]:
    """An inequality whose number has no comparing words beside it."""
    passage, sides = matching.passage, literal.node.args[:2]
    results: list[Anchor | Finding] = []
    for n, side in enumerate(sides):
        number = written(side)
        op = literal.op if n == 1 else MIRRORED[literal.op]
        for mention in matching.found[number][:12] if number and op[0] in "<>" else ():
            if mention.optional:
                continue
            limit, said = passage.limit(mention), passage.show(mention)
            keys = {passage.keys[at] for at in passage.sentence(mention.start)[:200]}
            meant = COMPLEMENT[op] if literal.negated else op
            if limit:
                word = passage.words(limit.start, limit.end)
                reason = f"The text gives {said} as a {word}, which is `{limit.op}`, but the formula has `{meant}`."
                results.append(_same(literal, op, limit) or unfaithful(reason))
            elif noun := standard(mention, passage):  # "the 30-day window", which may be met or missed
                fits = _STANDARDS[noun] == meant and literal.optional
                results.append(Anchor(literal, (), numeric=True) if fits else _unstated(said, meant))
            elif keys & (_AT_LEAST if meant == ">=" else _AT_MOST - {"has", "have"} if meant == "<=" else set()):
                results.append(Anchor(literal, (), numeric=True))
            elif literal.optional and literal.condition and meant == ">=":  # "after 5 years", "a score of 60 passes"
                is_reached = keys & {"once", "at"} or stem(passage.key(mention.start - 1)) in _GATHERS
                results.append(Anchor(literal, (), numeric=True) if is_reached else _unstated(said, meant))
            elif (
                literal.optional
                or passage.negations
                or any(c.firm for c in {*passage.cues} - {*passage.bounds.values()})
            ):
                results.append(_unstated(said, meant))
            else:
                results.append(unfaithful(f"The text says {said} with no bound, but the formula has `{meant}`."))
    return results


def standard(mention: Mention, passage: Passage) -> str:
    """The noun of a phrase such as "the 12-month service requirement"."""
    nouns = takewhile(lambda key: key.isalpha() and key not in FILLER, passage.keys[mention.stop : mention.stop + 3])
    return next((noun for noun in nouns if noun in _STANDARDS), "")


def _unstated(said: str, op: str) -> Finding:
    return assumption(f"The formula compares with `{op}`, but the text states no such bound for {said}.")
