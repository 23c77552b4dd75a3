"""Warnings about names that look like slips of the pen."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.vocabulary import Vocabulary

_MAX_LOOKED_UP = 200
_OWN_DURATION = "No premise declares an `interval`, so nothing in them ties `duration` to `start` and `end`."


def slips(vocabulary: Vocabulary) -> list[str]:
    symbols = vocabulary.sorts.symbols
    arities = Counter(name for name, _ in symbols)
    uses = Counter(node.text for nodes in vocabulary.nodes.values() for node in nodes if node.op == "name")
    made_up = {node.text for nodes in vocabulary.nodes.values() for node in nodes if node.fixed}
    spellings: dict[str, list[str]] = {}
    for name in (name for name, arity in symbols if not arity and uses[name] > 1):
        spellings.setdefault(name.lower(), []).append(name)
    return [
        *(
            f"`{name}` is used with {n} different arities, so it is {n} symbols."
            for name, n in arities.items()
            if n > 1
        ),
        *_lookalikes([name for name in arities if len(name) > 2 and name not in made_up], uses),
        *(f"`{one}` and `{rest[0]}` are two names." for one, *rest in spellings.values() if rest),
        *_doubtful_variables(vocabulary, uses),
        *([_OWN_DURATION] if vocabulary.has_own_duration else []),
    ]


def _lookalikes(names: Sequence[str], uses: Counter[str]) -> Iterator[str]:
    """Each name that is used once, and resembles another by more than its digits."""
    lonely = [name for name in names if uses[name] == 1][:_MAX_LOOKED_UP]
    if not lonely:
        return
    shapes, alike = {name: _shapes(name) for name in names}, dict[str, list[str]]()
    for name in names:
        for shape in shapes[name]:
            alike.setdefault(shape, []).append(name)
    for name in lonely:
        similar = {other for shape in shapes[name] for other in alike[shape][:20] if other != name}
        if others := sorted(other for other in similar if re.sub(r"\d", "", other) != re.sub(r"\d", "", name)):
            yield f"`{name}` is used once, and resembles `{difflib.get_close_matches(name, others, 1, 0)[0]}`."


def _shapes(name: str) -> set[str]:
    """Two names share a shape if they differ by case, underscores, or about one letter."""
    plain = name.lower().replace("_", "")[:40]
    return {plain, *(plain[:n] + plain[n + 1 :] for n in range(len(plain)) if len(plain) > 3)}


def _doubtful_variables(vocabulary: Vocabulary, uses: Counter[str]) -> Iterator[str]:
    """The two styles of variable get mixed, and an exception then silently applies to no one."""
    for at, statement in vocabulary.statements.items():
        nodes = vocabulary.nodes[at]
        args = (arg for node in nodes if node.op == "name" for arg in node.args if arg.op == "name")
        if statement.kind in RULE_KINDS:
            here = Counter(arg.text for arg in args if not arg.args and not is_variable(arg))
            for name in (name for name, count in here.items() if 1 < count == uses[name]):
                yield f"In {at}, `{name}` is one individual, named nowhere else. A variable is capitalised."
        elif statement.kind == "formula" and all(node.op not in ("forall", "exists") for node in nodes):
            for name in dict.fromkeys(arg.text for arg in args if arg.text in ("X", "Y", "Z", "P")):
                yield f"In {at}, `{name}` is one individual. For everyone, write `forall`."
