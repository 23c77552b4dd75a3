"""Whether a number does in the formula what it does in the text: "twice", "5 fewer than", "rises by 15%"."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from proofweave.faithfulness.finding import Finding, unfaithful
from proofweave.faithfulness.formula import COLLECTED, bare_value, numbers_in, words_in
from proofweave.faithfulness.numbers import Matching
from proofweave.faithfulness.passage import Passage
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


class _Relation(NamedTuple):
    """Words such as "twice as much as" or "5 fewer than". `marker` is their last token: "as", "than" or "of"."""

    mention: Mention
    multiplies: bool
    adds: bool
    marker: int


class _Equation(NamedTuple):
    """An equation in two `names`, as a `form` that equals 0. `left` is its left side as written."""

    form: Linear
    names: dict[str, Node]
    left: str
    has_one_number: bool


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
        stated = {tuple(found) for number in numbers_in(node) if (found := matching.found[number])}
        mentions = {found[0] for found in stated if len(found) == 1}
        for mention in sorted(mentions, key=lambda mention: mention.start):
            if relation := _relation_at(matching.passage, mention):
                equation = _Equation(form, names, term(node.args[0]), has_one_number=len(stated) == 1)
                yield from _misrelated(matching.passage, relation, equation)


def _unknowns(node: Node) -> Iterator[Node]:
    stack = [node]
    while stack:
        part = stack.pop()
        if part.op == "name":
            yield part
        else:
            stack.extend(part.args)


def _linear(node: Node, depth: int = 0) -> Linear | None:
    """The term as a sum of multiples of its names, if it is one."""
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


def _relation_at(passage: Passage, mention: Mention) -> _Relation | None:
    phrase = passage.stretch(mention.start, _BREAKS)
    after = list(takewhile(lambda key: key not in BE, passage.keys[mention.stop : phrase.stop]))
    multiplies = mention.kind in ("times", "fraction") or after[:1] == ["times"]
    comparative = next((key for key in after[:2] if key in _MORE | _LESS), "")
    if mention.optional or mention.kind == "percent" or (multiplies and mention.measure):
        return None
    if multiplies == bool(comparative):  # "3 times more" is read both ways
        return None
    markers = [n for n, key in enumerate(after) if key == "than" or (multiplies and key in ("as", "of"))]
    return _Relation(mention, multiplies, comparative in _MORE, mention.stop + markers[-1]) if markers else None


def _misrelated(passage: Passage, relation: _Relation, equation: _Equation) -> Iterator[Finding]:
    said, form = passage.words(relation.mention.start, relation.marker + 1), equation.form
    first, second = equation.names
    if equation.has_one_number and (form.get("") if relation.multiplies else abs(form[first]) != abs(form[second])):
        does = "adds it" if relation.multiplies else "multiplies by it"
        yield unfaithful(f"The text says {said}, but the formula {does}.")
        return
    base = _base(passage, relation, equation)
    if base is None:
        return
    subject, value = first if base == second else second, relation.mention.value
    factor, added = -form[base] / form[subject], -form.get("", Fraction(0)) / form[subject]
    if relation.multiplies:
        is_reversed = bool(value) and factor == 1 / value != value
    else:
        is_reversed = factor > 0 and bool(added) and (added > 0) != relation.adds and equation.has_one_number
    if is_reversed:
        yield unfaithful(f"The text says {said} `{base}`, but the formula has it the other way round.")


def _base(passage: Passage, relation: _Relation, equation: _Equation) -> str | None:
    """The name that the other is measured against, such as `lee` in "Kim earns twice as much as Lee", if it is sure."""
    phrase = passage.stretch(relation.mention.start, _BREAKS)
    words = {name: set(words_in(node)) for name, node in equation.names.items()}
    shared = set.intersection(*words.values())
    places = {
        name: [at for word in own - shared for at in passage.places(word) if at in phrase]
        for name, own in words.items()
    }
    rest = passage.content(range(relation.marker + 1, phrase.stop))
    if passage.keys[relation.marker] == "of":
        bases = _wholes(passage, relation, rest, places, equation.left)
    else:
        bases = [name for name in places if any(at > relation.marker for at in places[name])]
    if len(bases) != 1:
        return None
    subject_is_named = any(found for name, found in places.items() if name != bases[0])
    return bases[0] if subject_is_named or len(rest) <= 2 else None


def _wholes(passage: Passage, share: _Relation, rest: list[int], places: dict[str, list[int]], left: str) -> list[str]:
    """The names that may be what a share is taken of. Later words may name the part: "half of the class passed"."""
    following = passage.key(share.marker + 1)
    if following in _PRONOUNS and (following in ("them", "it") or share.marker + 2 not in rest):
        # The whole was named earlier, so a name that this phrase speaks of, and the formula defines, is the part.
        return [name for name in places if not places[name]] if places.get(left) else []
    part_leads = any(at < share.mention.start for found in places.values() for at in found)
    return [name for name in places if set(places[name]) & set(rest[: 2 if part_leads else 1])]


def _caps(matching: Matching) -> Iterator[Finding]:
    """A cap is a `min`, and a floor is a `max`."""
    for number in matching.numbers:
        for mention in matching.found[number.node][:1] if number.operation in ("min", "max") else ():
            limit = matching.passage.limit(mention) or matching.passage.bounds.get(mention)
            wrong = {"<=": "max", ">=": "min"}.get(limit.op) if limit and limit.firm else None
            if number.operation == wrong:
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
    """`1 + 15%` where the text has a fall, or `1 - 15%` where it has a rise."""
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
