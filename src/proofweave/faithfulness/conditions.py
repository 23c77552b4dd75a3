"""The conditions and bounds of a sentence, which a formula must keep."""

import itertools
from collections.abc import Iterator

from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.formula import COLLECTED, numbers_in
from proofweave.faithfulness.passage import Zone
from proofweave.faithfulness.polarity import Alignment
from proofweave.text.words import BE, stem, wordset

CLAUSES = wordset("; but although though however whereas because")
JOINS = CLAUSES | {"and"}
_ANYONE = wordset("anyone everyone anybody everybody someone those people children men women staff")


def dropped_conditions(alignment: Alignment) -> Iterator[Finding]:
    yield from _conditions(alignment)
    yield from _bounds(alignment)
    yield from _relative_clauses(alignment)


def _conditions(alignment: Alignment) -> Iterator[Finding]:
    passage, quoted, statement = alignment.passage, alignment.passage.quoted, alignment.matching.statement
    clause = range(passage.stretch(quoted.start, CLAUSES).start, passage.stretch(quoted.stop - 1, CLAUSES).stop)
    ruled = any(literal.optional for literal in alignment.literals)
    if statement.kind == "chance":
        ruled = bool(statement.body)
    for zone in passage.zones:
        at = zone.tokens.start
        excepts = passage.key(at - 1) in ("but", ";") or passage.key(at - 2) == "but"
        if zone.word == "must" or not (at in clause or (excepts and at - 3 <= clause.stop)):
            continue
        said = passage.words(at, zone.tokens.stop)
        if passage.asks(at) or _narrates(alignment, zone) or _is_filter(alignment, zone):
            continue
        if not ruled:
            if not _in_names(alignment, zone) and not any(node.op == "prob" for node in statement.walk()):
                yield assumption(f"The sentence has the condition {said}, but the formula states a plain fact.")
        elif not (zone.word == "unless" and statement.kind == "default"):
            yield from _missing_parts(alignment, zone)
    turn = next(
        (at for at in range(passage.sentence(quoted.start).start, quoted.stop) if passage.keys[at] == "otherwise"), None
    )
    if turn is not None and not ruled and any(anchor.at > turn for anchor in alignment.anchors):
        yield assumption('The text says this holds "otherwise", but the formula states a plain fact.')
    for at in clause:
        if (
            passage.keys[at] in ("except", "excluding", "until")
            and statement.kind != "default"
            and not any(zone.tokens.start == at for zone in passage.zones)
            and (at >= quoted.stop or (ruled and not alignment.unanchored))
        ):
            head = max([at + 2, *passage.content(range(at + 1, clause.stop))[:1]])
            if not _covered(alignment, range(at, min(head + 1, clause.stop) if at in quoted else clause.stop)):
                yield assumption(f"The formula leaves out {passage.words(at, clause.stop)}.")


def _is_filter(alignment: Alignment, zone: Zone) -> bool:
    """Whether the condition is that of an aggregate, and the formula has each part of it."""
    picks = any(anchor.literal.picks and anchor.at in zone.tokens for anchor in alignment.anchors)
    return picks and not any(_missing_parts(alignment, zone))


def _narrates(alignment: Alignment, zone: Zone) -> bool:
    """Whether "when" tells of the past, and so sets no condition."""
    keys = [alignment.passage.keys[at] for at in zone.tokens]
    past = {"was", "were", "had", "got", "went", "came", "did"} & {*keys} or any(
        key.endswith("ed") for key in keys[2:4]
    )
    return zone.word == "if" and keys[0] == "when" and bool(past) and not {"is", "are", "has"} & {*keys}


def _in_names(alignment: Alignment, zone: Zone) -> bool:
    """Whether a plain fact names the threshold in a condition, or carries the condition in its own name."""
    passage, matching = alignment.passage, alignment.matching
    inside = [mention for mention in matching.used if mention.start in zone.tokens]
    if inside:
        return all(mention in passage.bounds for mention in inside) and not alignment.anchors
    if any(
        anchor.at in zone.tokens
        for anchor in alignment.anchors
        if not anchor.numeric and anchor.tokens[-1] in zone.tokens
    ):
        return False
    outside = {stem(passage.keys[at]) for at in range(len(passage.keys)) if at not in zone.tokens}
    names = {stem(word) for number in matching.numbers for word in number.name} - outside
    return any(stem(passage.keys[at]) in names for at in passage.content(zone.tokens))


def _covered(alignment: Alignment, tokens: range) -> bool:
    passage, matching = alignment.passage, alignment.matching
    if any(at in tokens for anchor in alignment.anchors for at in anchor.tokens):
        return True
    if any(mention.start in tokens for mention in matching.used | matching.named):
        return True
    return any(at in tokens for word in matching.words for at in passage.places(word))


def _missing_parts(alignment: Alignment, zone: Zone) -> Iterator[Finding]:
    """A rule must keep each part of "if A and B" and of "unless A or B"."""
    passage = alignment.passage
    needed = {"if": "and", "unless": "or", "iff": "and"}.get(zone.word, "")
    keys = [passage.keys[at] for at in zone.tokens]
    cuts = [at for at in zone.tokens if passage.keys[at] in (needed, ",")] if needed in keys else []
    edges = [zone.tokens.start, *cuts, zone.tokens.stop]
    parts = [range(start + 1, end) for start, end in itertools.pairwise(edges)]
    missing = [part for part in parts if passage.content(part) and not _covered(alignment, part)]
    missing = [
        part for part in missing if not any(part.start in range(c.start, c.end) for c in passage.bounds.values())
    ]
    quoted = [part for part in missing if part.start in passage.quoted]
    if (len(quoted) > len(alignment.unanchored) or len(missing) > len(quoted)) and (
        zone.word != "only" or not alignment.unanchored
    ):
        yield assumption(f"The formula leaves out the condition {passage.words(missing[0].start, missing[0].stop)}.")


def _bounds(alignment: Alignment) -> Iterator[Finding]:
    passage, matching, quoted = alignment.passage, alignment.matching, alignment.passage.quoted
    ruled = any(literal.optional for literal in alignment.literals)
    places = [anchor.at for anchor in alignment.anchors] or [quoted.start, quoted.stop - 1]
    for mention, cue in passage.bounds.items():
        if mention in matching.used or mention in matching.named or not (cue.firm or mention in passage.ranges):
            continue
        phrase = passage.stretch(mention.start, CLAUSES if ruled else JOINS)
        aside = any(passage.keys[at : at + 2] == [",", "who"] for at in range(max(0, cue.start - 4), cue.start))
        if (
            aside
            or (mention.value == 1 and cue.op == ">=")
            or not any(at in phrase for at in places)
            or (passage.asks(mention.start) and not ruled)
        ):
            continue
        if ruled and _one_of_several(alignment, mention.start):
            continue
        named = any(passage.places(word)[:1] == [cue.start - 1] for word in matching.words)
        if named and not ruled:
            continue  # `child_price` for "children under 12"
        if (
            not ruled
            and mention.start in quoted
            and matching.used
            and any(m in passage.bounds for m in matching.used)
            and "," in passage.keys[max(max(places), cue.start - 3) : cue.start]
        ):
            continue
        said = passage.words(min(cue.start, mention.start), max(cue.end, mention.stop))
        yield assumption(f"The sentence has the bound {said}, which the formula leaves out.")


def _one_of_several(alignment: Alignment, at: int) -> bool:
    """Whether a rule may leave out the bound at `at`: it is a further requirement, or another way to qualify."""
    passage = alignment.passage
    zone = next((zone for zone in reversed(passage.zones) if at in zone.tokens), None)
    if zone is None or not any(anchor.at in zone.tokens for anchor in alignment.anchors):
        return False
    keys = {passage.keys[n] for n in zone.tokens}
    return (zone.word in ("must", "only") and "and" in keys) or (
        zone.word == "if" and "or" in keys and "and" not in keys
    )


def _relative_clauses(alignment: Alignment) -> Iterator[Finding]:
    """ "Applicants who are A and B are C" is a rule, and needs both A and B."""
    passage, anchors = alignment.passage, alignment.anchors
    for at in passage.sentence(passage.quoted.start):
        noun = passage.key(at - 1)
        general = (
            noun in _ANYONE
            or passage.key(at - 2) in ("any", "every", "each")
            or (noun.endswith("s") and noun not in BE)
        )
        if passage.keys[at] not in ("who", "whose") or not general or passage.asks(at):
            continue
        later = [anchor for anchor in anchors if anchor.at > at and not anchor.numeric]
        if not any(literal.optional or literal.under for literal in alignment.literals):
            if later and not any(
                node.op in ("exists", "some", *COLLECTED) for node in alignment.matching.statement.walk()
            ):
                yield assumption(f"The sentence is a rule about {passage.words(at - 1, later[-1].at + 1)}, not a fact.")
        elif not alignment.unanchored:
            conditions = [anchor.tokens[-1] for anchor in anchors if anchor.literal.condition and anchor.at > at]
            results = [anchor.at for anchor in anchors if not anchor.literal.condition]
            gap = range(max(conditions) + 1, min(results)) if conditions and results else range(0)
            joint = next((n for n in gap[:2] if passage.keys[n] == "and"), None)
            if (
                joint is not None
                and passage.content(range(joint, gap.stop))
                and not _covered(alignment, range(joint, gap.stop))
            ):
                yield assumption(f"The formula leaves out the condition in {passage.words(joint, gap.stop)}.")


def crossed(alignment: Alignment) -> Iterator[Finding]:
    """A rule that takes its condition from one case of the text and its amount from another."""
    passage, matching = alignment.passage, alignment.matching
    if {"otherwise", "else"} & set(passage.keys):
        return
    amounts = [m for m in passage.mentions if not m.optional and m not in passage.bounds]
    for clause in alignment.clauses:
        conditions = [
            anchor for anchor in clause if anchor.literal.condition and anchor.opposite == anchor.literal.negated
        ]
        results = [anchor.literal.branch for anchor in conditions if anchor.literal.branch]
        results = results or [a.literal.node for a in clause if a.numeric and not a.literal.condition]
        own = [m for result in results for number in numbers_in(result) for m in matching.found[number]]
        empty = results and conditions and all(result.op == "number" and not result.value for result in results)
        nothing = passage.negations or {"free", "waived", "zero", "exempt"} & set(passage.keys)
        if empty and not own and not nothing and conditions[0].literal.branch and matching.used & set(amounts):
            yield unfaithful(
                "The formula gives 0 where the text's condition holds, and the text's amount where it fails."
            )
        if not conditions or not own or not all(mention in amounts for mention in own):
            continue
        for stops in (JOINS | {"while"}, JOINS | {"while", ","}):
            cases = [passage.stretch(anchor.at, stops) for anchor in conditions]
            if any(mention.start in case for case in cases for mention in own):
                continue
            units = {mention.measure and mention.measure.parts for mention in own}
            for other in amounts:
                mine = any(anchor.at == other.start for anchor in conditions)
                if not mine and (other.measure and other.measure.parts) in units and other.start in cases[-1]:
                    yield unfaithful(
                        f"For this condition the text gives {passage.show(other)}, "
                        f"but the formula has {passage.show(own[0])}, which belongs to another case."
                    )
