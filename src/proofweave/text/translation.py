"""A text's tokens with its numbers, negations, comparisons and units put into English, by its language's tables.

All other words stay as they are, so "no cuesta más de 1.250 euros" reads "not cuesta more than 1250 euros". Each token
keeps the place of the words that it stands for.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from proofweave.text.languages import Language, language, language_of
from proofweave.text.numerals import plain_digits
from proofweave.text.tokens import Token, tokenize
from proofweave.text.words import is_negation, wordset

_LONGEST_PHRASE = 8
_ELISION = re.compile(r"([^\W\d_]{1,6}')(.+)")
_CLAUSE_ENDS = wordset(". , ; : ! ? ( ) if unless and or but because so who")


def english_tokens(text: str, code: str | None = None) -> list[Token]:
    """The tokens of a text in the language `code`, which by default is told from the text."""
    tokens, tables = tokenize(text), language(code or language_of(text))
    if tables is None:
        return tokens
    tokens = [piece for token in tokens for piece in _split_elision(token, tables)]
    return _count_negations_once(list(_translate(tokens, text, tables)), tables)


def _split_elision(token: Token, tables: Language) -> list[Token]:
    """French "n'est" is two words."""
    elided = _ELISION.fullmatch(token.key)
    if not (tables.elides and elided):
        return [token]
    cut = len(elided[1])
    return [
        Token(elided[1], "word", token.start, token.start + cut, token.text[:cut]),
        Token(elided[2], "word", token.start + cut, token.end, token.text[cut:]),
    ]


def _translate(tokens: Sequence[Token], text: str, tables: Language) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        if tokens[at].kind == "number":
            length, keys = _digits(tokens, at, text, tables)
        else:
            length, keys = max(_phrase(tokens, at, tables), _number_words(tokens, at, tables), key=lambda x: x[0])
        if length:
            start, end = tokens[at].start, tokens[at + length - 1].end
            yield from (Token(key, _kind(key), start, end, text[start:end]) for key in keys)
        else:
            yield tokens[at]
        at += length or 1


def _kind(key: str) -> str:
    return "number" if key.lstrip(".")[:1].isdigit() else "word"


def _phrase(tokens: Sequence[Token], at: int, tables: Language) -> tuple[int, tuple[str, ...]]:
    """The length of the longest phrase of the tables that starts at `at`, and its English."""
    keys = tuple(token.key for token in tokens[at : at + _LONGEST_PHRASE])
    if keys[0] in tables.alone and (len(keys) == 1 or keys[1] in _CLAUSE_ENDS):
        return 1, tables.alone[keys[0]]
    lengths = (length for length in range(len(keys), 0, -1) if keys[:length] in tables.phrases)
    return next(((length, tables.phrases[keys[:length]]) for length in lengths), (0, ()))


def _digits(tokens: Sequence[Token], at: int, text: str, tables: Language) -> tuple[int, tuple[str, ...]]:
    """The same for a number in digits, whose thousands may be set apart by spaces."""
    end = at + 1
    while end < len(tokens) and re.fullmatch(
        r"\d{1,3}(?: \d{3}){1,6}(?:,\d+)?", text[tokens[at].start : tokens[end].end]
    ):
        end += 1
    numeral = " ".join(token.key for token in tokens[at:end])
    # Countries that write "$" differ in their decimal mark, but none gives it three decimals.
    is_grouped = at and tokens[at - 1].key == "$" and re.fullmatch(r"[1-9]\d{0,2},\d{3}", numeral)
    digits = plain_digits(numeral, "." if is_grouped else tables.decimal_mark)
    return (end - at, (digits,)) if digits else (0, ())


def _number_words(tokens: Sequence[Token], at: int, tables: Language) -> tuple[int, tuple[str, ...]]:
    """The same for a number in words, such as "treinta y dos"."""
    found: tuple[int, tuple[str, ...]] = (0, ())
    if at and tokens[at - 1].kind == "number":  # "2 mil millones" is a number and its scale
        return found
    words: list[str] = []
    for length, token in enumerate(tokens[at : at + 2 * _LONGEST_PHRASE], 1):
        if token.key == "-" and words:
            continue
        words.append(token.text.lower())
        if digits := _in_digits(" ".join(words), tables.code):
            found = length, (digits,)
        elif length - found[0] > 1 or not found[0]:
            break
    return found


@lru_cache(maxsize=4096)
def _in_digits(words: str, code: str) -> str | None:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    if not words.replace(" ", "").isalpha():
        return None
    read = str(alpha2digit(words, code, 0))
    return read.replace(",", ".") if re.fullmatch(r"\d+(?:,\d+)?", read) else None


def _count_negations_once(tokens: list[Token], tables: Language) -> list[Token]:
    """Negative concord: "ne ... jamais" and "no ... nada" deny once. A pair such as "ne ... que" does not deny."""
    kept: list[Token] = []
    opener, seen = -1, set[str]()  # where the clause's negation was kept, and the words of it so far
    for token in tokens:
        word = token.text.casefold().replace("’", "'")
        pair = tables.pairs.get((min(seen), word)) if len(seen) == 1 else None
        if pair:
            del kept[opener]
            token, seen = token._replace(key=pair), set()
        elif token.key in _CLAUSE_ENDS:
            seen = set()
        elif seen and word in tables.concord and word not in seen:
            seen.add(word)
            continue
        elif is_negation(token.key) and token.key not in ("without", "non"):
            opener, seen = len(kept), {word}
        kept.append(token)
    return kept
