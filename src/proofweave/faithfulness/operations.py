"""Whether a number does in the formula what it does in the text: "twice", "5 fewer than", "rises by 15%"."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import takewhile

from proofweave.faithfulness.finding import Finding, unfaithful
from proofweave.faithfulness.formula import COLLECTED, bare_value, numbers_in, words_in
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.reading import term
from proofweave.syntax.tree import Node
from proofweave.text.numbers import Mention
from proofweave.text.words import BE, stem, wordset

_MORE = wordset("more older longer taller heavier higher greater larger bigger later")
_LESS = wordset("less fewer younger shorter lighter lower smaller cheaper earlier")
_UP = frozenset(map(stem, wordset("increase rise rose raise grow grew markup surcharge more higher")))
_DOWN = frozenset(map(stem, wordset("decrease fall fell discount off reduce reduction drop cut less lower")))
_BREAKS = wordset(", ; and but while whereas")
_PRONOUNS = wordset("them it these those that this which whom")
_LEAST = wordset("least smallest lowest minimum min fewest cheapest shortest lightest earliest youngest")
_GREATEST = wordset("greatest largest biggest highest maximum max most dearest longest heaviest latest oldest")
_SUM, _MEAN = wordset("sum total together altogether add adds added"), wordset("mean average")
_FIRST, _LAST = wordset("first earliest oldest"), wordset("last latest final recent newest")
_AGGREGATES = {
    "min": (_LEAST, _GREATEST), "least": (_LEAST | {"first"}, _GREATEST), "max": (_GREATEST, _LEAST),
    "greatest": (_GREATEST | {"last"}, _LEAST), "sum": (_SUM, _MEAN), "mean": (_MEAN, _SUM),
    "first": (_FIRST, _LAST), "last": (_LAST, _FIRST),
}  # fmt: skip

Linear = dict[str, Fraction]  # coefficients by term; "" holds the constant


def misused(matching: Matching) -> Iterator[Finding]:
    """Each equation that adds where the text multiplies, or runs the other way."""
    yield from _percent_changes(matching)
    yield from _caps(matching)
    yield from _other_aggregates(matching)
    for node in matching.statement.walk():
        if node.op != "=":
            continue
        names = {term(part): part for part in _unknowns(node)}
        form = _linear(Node("-", node.args)) if len(names) == 2 else None
        if form is None or not all(form.get(name) for name in names):
            continue
        mentions = {m for number in numbers_in(node) if len(found := matching.found[number]) == 1 for m in found}
        for mention in sorted(mentions, key=lambda mention: mention.start):
            yield from _relation(matching, mention, form, names, term(node.args[0]), only=len(mentions) == 1)


def _unknowns(node: Node) -> Iterator[Node]:
    stack = [node]
    while stack:
        part = stack.pop()
        if part.op == "name":
            yield part
        else:
            stack.extend(part.args)


def _linear(node: Node, depth: int = 0) -> Linear | None:
    if node.op == "name":
        return {term(node): Fraction(1)}
    if (value := bare_value(node)) is not None:
        return {"": value}
    if depth > 12 or node.op not in ("+", "-", "*", "/") or len(node.args) != 2:
        return None
    left, right = (_linear(arg, depth + 1) for arg in node.args)
    if left is None or right is None:
        return None
    if node.op in ("+", "-"):
        sign = 1 if node.op == "+" else -1
        return {key: left.get(key, Fraction(0)) + sign * right.get(key, 0) for key in left | right}
    if node.op == "*" and set(left) == {""}:
        left, right = right, left
    if set(right) != {""} or not right[""]:
        return None
    return {key: value * (right[""] if node.op == "*" else 1 / right[""]) for key, value in left.items()}


def _relation(
    matching: Matching, mention: Mention, form: Linear, names: dict[str, Node], left: str, *, only: bool
) -> Iterator[Finding]:
    passage = matching.passage
    phrase = passage.stretch(mention.start, _BREAKS)
    after = passage.keys[mention.stop : phrase.stop]
    after = list(takewhile(lambda key: key not in BE, after))
    multiplies = mention.kind in ("times", "fraction") or after[:1] == ["times"]
    word = next((key for key in after[:2] if key in _MORE | _LESS), "")
    if mention.optional or mention.kind == "percent" or (multiplies and word) or (multiplies and mention.measure):
        return
    markers = [n for n, key in enumerate(after) if key == "than" or (multiplies and key in ("as", "of"))]
    if not markers or not (multiplies or word):
        return
    said = passage.words(mention.start, mention.stop + markers[-1] + 1)
    first, second = names
    if only and (form.get("") if multiplies else abs(form[first]) != abs(form[second])):
        does = "adds it" if multiplies else "multiplies by it"
        yield unfaithful(f"The text says {said}, but the formula {does}.")
        return
    words = {name: set(words_in(node)) for name, node in names.items()}
    places = {
        name: [at for word in words[name] - words[other] for at in passage.places(word) if at in phrase]
        for name, other in ((first, second), (second, first))
    }
    marker = mention.stop + markers[-1]
    objects = [name for name in names if any(at > marker for at in places[name])]
    if passage.keys[marker] == "of":
        objects = _wholes(matching, mention, marker, places, left)
    if len(objects) != 1:
        return
    subject = first if objects[0] == second else second
    if not places[subject] and len(passage.content(range(marker + 1, phrase.stop))) > 2:
        return
    factor, added = -form[objects[0]] / form[subject], -form.get("", Fraction(0)) / form[subject]
    if multiplies:
        wrong = bool(mention.value) and factor == 1 / mention.value != mention.value
    else:
        wrong = factor > 0 and bool(added) and (added > 0) != (word in _MORE) and only
    if wrong:
        yield unfaithful(f"The text says {said} `{objects[0]}`, but the formula has it the other way round.")


def _wholes(matching: Matching, share: Mention, of: int, places: dict[str, list[int]], left: str) -> list[str]:
    """The names that may be what a share is taken of. Later words may name the part: "half of the class passed"."""
    passage = matching.passage
    rest = passage.content(range(of + 1, passage.stretch(share.start, _BREAKS).stop))
    if passage.key(of + 1) in _PRONOUNS and (passage.key(of + 1) in ("them", "it") or of + 2 not in rest):
        # The whole was named earlier, so a name that this phrase speaks of, and the formula defines, is the part.
        return [name for name in places if not places[name]] if places.get(left) else []
    part_leads = any(at < share.start for found in places.values() for at in found)
    return [name for name in places if set(places[name]) & set(rest[: 2 if part_leads else 1])]


def _caps(matching: Matching) -> Iterator[Finding]:
    """A cap is a `min`, and a floor is a `max`."""
    for number in matching.numbers:
        for mention in matching.found[number.node][:1] if number.parent and number.parent.op in ("min", "max") else ():
            limit = matching.passage.limit(mention) or matching.passage.bounds.get(mention)
            wrong = {"<=": "max", ">=": "min"}.get(limit.op) if limit and limit.firm else None
            if number.parent and number.parent.op == wrong:
                role = "at most" if wrong == "max" else "at least"
                yield unfaithful(f"The text says {role} {number}, but `{wrong}(...)` does the opposite.")


def _other_aggregates(matching: Matching) -> Iterator[Finding]:
    """The least where the text has the greatest, the first for the last, or a sum for a mean."""
    passage = matching.passage
    used = [
        node.text if node.op == "aggregate" else node.op for node in matching.statement.walk() if node.op in COLLECTED
    ]
    said = {passage.keys[at] for at in passage.quoted if passage.key(at - 1) != "at"} if used else set()
    for name in used:
        own, rival = _AGGREGATES.get(name, (wordset(""), wordset("")))
        if not said & own and (instead := sorted(said & rival - matching.words)):
            yield unfaithful(f'The text says "{instead[0]}", but the formula has `{name}`.')


def _percent_changes(matching: Matching) -> Iterator[Finding]:
    passage = matching.passage
    for node in matching.statement.walk():
        if node.op not in ("+", "-") or bare_value(node.args[0]) != 1 or bare_value(node.args[1]) is None:
            continue
        for mention in matching.found[numbers_in(node.args[1])[0]][:1]:
            stems = {stem(passage.keys[at]) for at in passage.stretch(mention.start, _BREAKS)}
            right, wrong = (_UP, _DOWN) if node.op == "+" else (_DOWN, _UP)
            if mention.kind == "percent" and stems & wrong and not stems & right:
                change = "a fall" if node.op == "+" else "a rise"
                yield unfaithful(
                    f"The text gives {passage.show(mention)} as {change}, but the formula has {term(node)}."
                )
