"""Warnings about names that look like slips of the pen."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from proofweave.syntax.sorts import RULE_KINDS, is_variable
from proofweave.syntax.vocabulary import Vocabulary

_MAX_LOOKED_UP = 200
_DIGIT = re.compile(r"\d")
_OWN_DURATION = "No premise declares an `interval`, so nothing in them ties `duration` to `start` and `end`."


class Spellings:
    """The names of some statements, and how often each is used."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.nodes, self.arities = vocabulary.nodes, Counter(name for name, _ in vocabulary.sorts.symbols)
        nodes = [node for found in self.nodes.values() for node in found if node.op == "name"]
        self.uses, made_up = Counter(node.text for node in nodes), {node.text for node in nodes if node.fixed}
        self.names = [name for name in self.arities if len(name) > 2 and name not in made_up]

    @cached_property
    def by_shape(self) -> dict[str, list[str]]:
        alike: dict[str, list[str]] = {}
        for name in self.names:
            for shape in _shapes(name):
                alike.setdefault(shape, []).append(name)
        return alike


def slips(vocabulary: Vocabulary, policy: Spellings | None = None) -> list[str]:
    """`policy` has the names of further rules, some of which may be among the statements too."""
    own = Spellings(vocabulary)
    uses = own.uses
    if policy:
        shared = (node.text for at in own.nodes if at in policy.nodes for node in own.nodes[at] if node.op == "name")
        uses = uses + Counter({name: policy.uses[name] for name in uses}) - Counter(shared)
    spellings: dict[str, list[str]] = {}
    for name in (name for name, arity in vocabulary.sorts.symbols if not arity and uses[name] > 1):
        spellings.setdefault(name.lower(), []).append(name)
    return [
        *(
            f"`{name}` is used with {n} different arities, so it is {n} symbols."
            for name, n in own.arities.items()
            if n > 1
        ),
        *_lookalikes([name for name in own.names if uses[name] == 1], [own, policy] if policy else [own]),
        *(f"`{one}` and `{rest[0]}` are two names." for one, *rest in spellings.values() if rest),
        *_doubtful_variables(vocabulary, uses),
        *([_OWN_DURATION] if vocabulary.has_own_duration else []),
    ]


def _lookalikes(lonely: Sequence[str], known: Sequence[Spellings]) -> Iterator[str]:
    """Each name that is used once, and resembles another by more than its digits."""
    for name in lonely[:_MAX_LOOKED_UP]:
        similar = {other for shape in _shapes(name) for some in known for other in some.by_shape.get(shape, ())[:20]}
        letters = _DIGIT.sub("", name)
        if others := sorted(other for other in similar if other != name and _DIGIT.sub("", other) != letters):
            yield f"`{name}` is used once, and resembles `{difflib.get_close_matches(name, others, 1, 0)[0]}`."


def _shapes(name: str) -> set[str]:
    """Two names share a shape if they differ by case, underscores, or about one letter."""
    plain = name.lower().replace("_", "")[:40]
    return {plain, *[plain[:n] + plain[n + 1 :] for n in range(len(plain))]} if len(plain) > 3 else {plain}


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
