"""Faults of a glossary as a whole: two symbols with one reading, and one name for two individuals."""

from collections.abc import Iterator, Mapping

from proofweave.cases.glossary import Glossary, Symbol
from proofweave.syntax.tree import Statement
from proofweave.text.tokens import tokenize
from proofweave.text.words import stem, wordset

_IDLE = wordset("the a an currently now still already presently")


def glossary_faults(statements: Mapping[str, Statement], glossary: Glossary) -> Iterator[tuple[str, str]]:
    """The id of the first statement that uses a faulty entry, and what is wrong with it.

    If `barred` and `banned` both read "is barred", a rule on the one would pass over a fact on the other.
    """
    readings: dict[tuple[object, ...], Symbol] = {}
    seen: set[Symbol] = set()
    for at, statement in statements.items():
        for node in statement.walk():
            symbol = (node.text, len(node.args))
            if node.op != "name" or symbol in seen or symbol not in glossary:
                continue
            seen.add(symbol)
            template = glossary[symbol]
            keys = [token.key for token in tokenize(template.words)]
            key = (
                symbol[1],
                *(part for part in template.parts if isinstance(part, int)),
                *map(stem, (k for k in keys if k not in _IDLE)),
            )
            other = readings.setdefault(key, symbol)
            if other != symbol:
                yield (
                    at,
                    f'The glossary reads both `{other[0]}` and `{symbol[0]}` as "{template.words}". Use one symbol.',
                )
