"""Whether two arguments have the roles that the text gives them: who owes, and who is owed."""

from collections.abc import Iterator, Mapping, Sequence

from proofweave.faithfulness.alignment import Alignment, Choice
from proofweave.faithfulness.anchors import Anchor
from proofweave.faithfulness.finding import Finding, assumption, unfaithful
from proofweave.faithfulness.grammar.function_words import PREPOSITIONS, SUBJECT_PRONOUNS
from proofweave.faithfulness.lexicon import is_light, stems
from proofweave.faithfulness.mentions import TITLES, Sentence
from proofweave.faithfulness.reading import Glossed, term
from proofweave.faithfulness.wording import wording
from proofweave.syntax.tree import Node
from proofweave.text.words import stem, wordset

_BREAKS = wordset("; but while whereas although though because so however")
_MARKERS = PREPOSITIONS | wordset("with than beside near behind opposite")
_MUTUAL = stems(
    "married sibling neighbour colleague friend partner related adjacent same equal met next interact share"
)

Markers = Mapping[int, str]
"""The preposition before each argument, by its position in the formula, in the order of the words."""


def swapped(anchor: Anchor, sentence: Sentence) -> Iterator[Finding]:
    """A bare name is taken as a verb between its first two arguments, if those are proper names."""
    node, clause = anchor.literal.node, sentence.clause(anchor.at, _BREAKS)
    sought, keys = wording(node), sentence.passage.keys
    if any(stem(word) in _MUTUAL for word in sought.words) or (anchor.opposite and not sought.denials):
        return
    slots = [f"{{{n}}}" for n in range(len(node.args))]
    template = sought.keys if sought.is_glossed else (slots[0], *sought.keys, *slots[1:])
    places = {n: at for n, at in _places(anchor, clause).items() if slots[n] in template}
    if len(places) < 2:
        return
    first, second = list(places.values())[:2]
    if "and" in keys[first:second] and second - first <= 3:
        return
    theirs = {n: marker(keys, at, clause.tokens.start) for n, at in places.items()}
    last = max(places, key=places.__getitem__)
    if not theirs[last] and "by" in keys[max(anchor.at, sorted(places.values())[-2]) : places[last]]:
        theirs[last] = "by"  # "written by the American singer Jo Vale"
    if first > anchor.at and theirs[next(iter(places))] == "opposite":
        return  # the one opposite the subject shares its role: "she starred opposite Al in the drama X"
    ours = {
        slots.index(key): marker(template, at, 0)
        for at, key in enumerate(template)
        if key in [slots[n] for n in places]
    }
    is_plain = all(map(sentence.stock.has_as_a_name, node.args)) and {"", "by", "to"}.issuperset(theirs.values())
    is_same_word = not {stem(keys[at]) for at in anchor.tokens}.isdisjoint(map(stem, sought.words))
    if (sought.is_glossed or is_plain) and _differ(ours, theirs, is_same_word=is_same_word):
        one, other = (term(node.args[n]) for n in list(places)[:2])
        reason = f"The formula has {one} and {other} in each other's roles."
        yield unfaithful(reason) if sought.is_glossed else assumption(reason)


def _places(anchor: Anchor, clause: Sentence) -> dict[int, int]:
    """Where each argument is named, by a word that no other has, in the order of the text."""
    mentions = [set(clause.mentions(arg)) if arg.op == "name" else set() for arg in anchor.literal.node.args]
    own = [some.difference(anchor.tokens, *mentions[:n], *mentions[n + 1 :]) for n, some in enumerate(mentions)]
    nearest = {n: min(sorted(some), key=lambda at: abs(at - anchor.at)) for n, some in enumerate(own) if some}
    return dict(sorted(nearest.items(), key=lambda pair: pair[1]))


def marker(keys: Sequence[str], at: int, earliest: int) -> str:
    """The preposition before a name, with "of" for a possessive."""
    if keys[at].endswith("'s") or tuple(keys[at + 1 : at + 2]) == ("s",):
        return "of"
    for before in reversed(range(max(earliest, at - 3), at)):
        if keys[before] in _MARKERS:
            return keys[before]
        is_of_the_name = keys[before] in TITLES | {"the", "."} or (before == at - 1 and not is_light(keys[before]))
        if not is_of_the_name:
            break
    return ""


def _differ(ours: Markers, theirs: Markers, *, is_same_word: bool) -> bool:
    """A preposition that both have must lead the same argument. Failing one, the same argument must be who acts."""
    for shared in sorted(set(ours.values()).intersection(theirs.values()) - {""}):
        one, other = ([n for n, own in side.items() if own == shared] for side in (ours, theirs))
        if len(one) == len(other) == 1:
            return one != other
    used = {*ours.values(), *theirs.values()}
    if "from" in used and "to" not in used and not is_same_word:
        return False  # "learnt from" and "taught" may be converses
    order = ("by", "from", "") if {"from", "to"} <= used else ("by", "")
    agents = {
        next((n for wanted in order for n, own in side.items() if own == wanted), None) for side in (ours, theirs)
    }
    return None not in agents and len(agents) == 2


def crossed_variables(alignment: Alignment, choice: Choice) -> Iterator[Finding]:
    """In "whoever lends to someone may ask", the one who lends is the one who may ask."""
    keys = alignment.passage.keys
    anchors = [one for one in choice.anchors if not one.opposite and _is_in_the_voice_of_its_template(one, keys)]
    for result in (one for one in anchors if not one.literal.condition):
        for condition in (one for one in anchors if one.literal.condition and one.at < result.at):
            before_condition, before_result = (keys[max(0, one.at - 3) : one.at] for one in (condition, result))
            is_relative = bool({"who", "whoever"} & {*before_condition}) and "," not in keys[condition.at : result.at]
            ours, theirs = _subject(condition.literal.node), _subject(result.literal.node)
            variables = {arg.text for arg in condition.literal.node.args} & alignment.variables
            if ours != theirs and {ours, theirs} <= variables and (is_relative or SUBJECT_PRONOUNS & {*before_result}):
                yield unfaithful(f"The formula has {ours} and {theirs} in each other's roles.")


def _subject(node: Node) -> str:
    """The argument that opens the template, if one does."""
    first = node.template.parts[0] if isinstance(node, Glossed) else ""
    return node.args[first].text if isinstance(first, int) else ""


def _is_in_the_voice_of_its_template(anchor: Anchor, keys: Sequence[str]) -> bool:
    return ("by" in wording(anchor.literal.node).keys) == ("by" in keys[anchor.at : anchor.tokens[-1] + 2])
