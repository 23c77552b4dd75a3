"""The search for a quote in a text."""

from collections.abc import Iterator
from itertools import islice

from proofweave.text.tokens import Token, tokenize

MAX_PLACES = 20


class Searchable:
    """A text in which quotes are sought, whole token by whole token."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = _significant(text)
        self._joined = "\n" + "".join(token.key + "\n" for token in self._tokens)
        self._index, offset = {}, 0
        for n, token in enumerate(self._tokens):
            self._index[offset] = n
            offset += len(token.key) + 1

    def places(self, quote: str) -> list[tuple[int, int]]:
        """The first places at which `quote` stands, as offsets in the text."""
        return list(islice(self._places(quote), MAX_PLACES))

    def _places(self, quote: str) -> Iterator[tuple[int, int]]:
        wanted = _significant(quote)
        while wanted and wanted[-1].key in (".", "...", ";", ":", "!", "?"):
            wanted.pop()
        if wanted and wanted[0].key == "...":
            del wanted[0]
        if all(token.kind == "mark" for token in wanted):
            return
        needle = "\n" + "".join(token.key + "\n" for token in wanted)
        at = self._joined.find(needle)
        while at >= 0:
            first = self._index[at]
            yield self._tokens[first].start, self._tokens[first + len(wanted) - 1].end
            at = self._joined.find(needle, at + len(needle) - 1)


def _significant(text: str) -> list[Token]:
    tokens = []
    for token in tokenize(text):
        if token.key.endswith("'s"):  # so that "Ann" is a whole word of "Ann's"
            tokens += [token._replace(key=token.key[:-2], end=token.end - 2), token._replace(key="'s")]
        elif token.key not in (",", "*"):
            tokens.append(token)
    return tokens


def locate(quote: str, text: str) -> tuple[int, int] | None:
    """Where `quote` first stands in `text` as whole words and numbers, letter case, spacing and typography aside."""
    return next(iter(Searchable(text).places(quote)), None)
