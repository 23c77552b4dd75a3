"""Finds the chains of equalities and comparisons in a stream of tokens, and decides where each begins and ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from proofweave.calculations.measures import read_label
from proofweave.calculations.tokens import Token
from proofweave.calculations.words import ARITHMETIC, CLAUSE, COUNTERS, OPERAND_OF, SCALES

_EDGE = Token("break", "\n", 0, 0)
_VALUE_ENDS = ("number", "close", "percent")
_LONGEST_LABEL = 8
_ABOUT = ("about", "approximately", "approx", "roughly", "around", "nearly", "almost")


@dataclass(frozen=True, slots=True)
class Chain:
    """`sides[i]` stands in `relations[i]` to `sides[i + 1]`. A side that was not seen whole is empty."""

    sides: list[list[Token]]
    relations: list[Token]
    title: str  # the words before the first relation, as in "Total cost = ..."
    opens_clause: bool


def find_chains(tokens: list[Token], known: set[str]) -> Iterator[Chain]:
    """The chains in order. `known` holds the titles met so far, which may be used as names; it is updated."""
    known.update(_title(tokens, index) for index, token in enumerate(tokens) if token.kind == "relation")
    tokens = _labels(_operators_and_names(_drop_notes(tokens), known))
    start = 0
    for index, token in enumerate([*tokens, _EDGE]):
        if token.kind in ("word", "break"):
            if any(item.kind == "relation" for item in tokens[start:index]):
                yield from _chains(tokens, start, index)
            start = index + 1


def _at(tokens: list[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else _EDGE


def _title(tokens: list[Token], end: int) -> str:
    start = end
    while _at(tokens, start - 1).kind == "word" and tokens[start - 1].text.lower() not in CLAUSE:
        start -= 1
    if _at(tokens, start - 1).kind not in ("word", "break"):
        return ""  # the words belong to a number, or to an operator
    return _phrase(tokens[start:end])


def _phrase(words: list[Token]) -> str:
    return " ".join(word.text.lower() for word in words).removeprefix("the ")


def _drop_notes(tokens: list[Token]) -> list[Token]:
    """Drop remarks such as the one in "4 (from step 2) + 6"."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if token.text == "(" and kept and kept[-1].kind in (*_VALUE_ENDS, "word") and kept[-1].end < token.start:
            end = index + 1
            while _at(tokens, end).kind in ("word", "number", "percent") or _at(tokens, end).text in (",", "'"):
                end += 1
            words = [item.text.lower() for item in tokens[index + 1 : end] if item.kind == "word"]
            plain = any(len(word) > 1 for word in words) and not ARITHMETIC.intersection(words)
            if _at(tokens, end).text == ")" and plain and tokens[index + 1].kind == "word":
                index = end + 1
                continue
        kept.append(token)
        index += 1
    return kept


def _operators_and_names(tokens: list[Token], known: set[str]) -> list[Token]:
    """Tell the words that act as symbols (x, of, is, about, names) from the rest."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token, before, after = tokens[index], _at(kept, len(kept) - 1), _at(tokens, index + 1)
        index += 1
        if token.kind != "word":
            kept.append(token)
        elif token.text in _ABOUT and before.text in ("=", "~="):
            kept[-1] = replace(before, text="~=")
        elif token.text in ("x", "X") and _is_times(kept, token, after, _at(tokens, index + 1)):
            kept.append(replace(token, kind="op", text="*"))
        elif token.text == "of" and _ends_in_share(kept) and after.kind in ("number", "open", "function"):
            kept.append(replace(token, kind="op", text="of"))
        elif token.text == "is" and _is_equals(kept, tokens, index):
            kept.append(replace(token, kind="relation", text="is"))
        elif before.kind in _VALUE_ENDS or (before.text == "/" and _at(kept, len(kept) - 2).kind == "word"):
            kept.append(token)
        else:
            end = index
            while _at(tokens, end).kind == "word" and end - index < _LONGEST_LABEL:
                if tokens[end].text.lower() in CLAUSE:
                    break
                end += 1
            phrase, beyond = _phrase(tokens[index - 1 : end]), _at(tokens, end)
            operand = before.kind == "op" or (before.kind != "word" and beyond.kind == "op")
            symbol = len(token.text) == 1 or "_" in token.text
            touches = before.kind in ("op", "relation", "open") or after.kind in ("op", "relation", "close")
            if symbol and touches and token.text.isascii() and (after.kind == "relation" or not _in_label(kept)):
                kept.append(replace(token, kind="name"))
            elif operand and phrase in known and not (before.kind == "word" and _in_label(kept)):
                kept.append(Token("name", phrase, token.start, tokens[end - 1].end))
                index = end
            else:
                kept.append(token)
    return kept


def _in_label(kept: list[Token]) -> bool:
    """Do these tokens end in a number and words that go with it?"""
    for count, token in enumerate(reversed(kept[-_LONGEST_LABEL:])):
        if token.kind != "word" or token.text.lower() in CLAUSE:
            return count > 0 and token.kind in _VALUE_ENDS
    return False


def _is_times(kept: list[Token], token: Token, after: Token, beyond: Token) -> bool:
    before = _at(kept, len(kept) - 1)
    if before.kind not in (*_VALUE_ENDS, "word", "name"):
        return False
    spaced = before.end < token.start
    if after.text == "-":  # "2 x -3", but not "2x - 3" or "2x-3"
        return spaced and token.end < after.start and after.end == beyond.start and before.kind in _VALUE_ENDS
    return after.kind in ("number", "function") or (after.kind == "open" and (spaced or before.kind == "close"))


def _ends_in_share(kept: list[Token]) -> bool:
    last = [token.text for token in kept[-7:]]
    if not kept or kept[-1].kind not in _VALUE_ENDS:
        return False
    return kept[-1].kind == "percent" or last[-2:-1] == ["/"] or last[-3::2] == ["/", ")"] or last[0] == "frac"


def _is_equals(kept: list[Token], tokens: list[Token], index: int) -> bool:
    """Is this the "is" of "15% of 80 is 12", with a whole clause on its left and only a number on its right?"""
    start = len(kept)
    while start > len(kept) - 40 and _at(kept, start - 1).kind in (*_VALUE_ENDS, "op", "open"):
        start -= 1
    before = _at(kept, start - 1)
    return (
        any(token.text in ("*", "+", "of", "-", "/") for token in kept[start:])
        and len(kept) - start >= 3
        and (len(kept) - start > 3 or kept[-2].text in "*+" or kept[-2].end < kept[-1].start)
        and (before.kind == "break" or before.text.lower() in ("so", "and", "since", "because", "then"))
        and _at(tokens, index).kind == "number"
        and _at(tokens, index + 1).kind == "break"
    )


def _labels(tokens: list[Token]) -> list[Token]:
    """Gather the words after a number ("miles per hour", "mg/kg", "red apples") into one token."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        kept.append(token)
        index += 1
        if token.kind not in _VALUE_ENDS:
            continue
        end, text = index, ""
        while end - index < _LONGEST_LABEL:
            item, after = _at(tokens, end), _at(tokens, end + 1)
            word = item.text.lower()
            counts = word == "min" or (word == "times" and after.text in ("a", "per", "each", "daily", "/"))
            if item.kind == "word" and word not in CLAUSE and (word not in ARITHMETIC or counts):
                text, end = f"{text} {item.text.lstrip('-')}", end + 1
            elif item.text == "/" and after.kind in ("word", "name") and (text or len(after.text) > 1):
                text, end = f"{text}/{after.text}", end + 2
            elif text and item.text == "^" and after.text in ("2", "3") and len(tokens[end - 1].text) < 7:
                text, end = f"{text}^{after.text}", end + 2
            else:
                break
        if not text:
            continue
        label = Token("label", text.strip(), tokens[index].start, tokens[end - 1].end)
        following = _at(tokens, end)
        if following.kind in ("op", "relation", "close", "break", "word"):
            kept.append(label)
            index = end
        elif tokens[index].kind == "word":  # "7 apples in 2 bags": the words also part two numbers
            kept.append(label)
            kept.append(replace(tokens[end - 1], kind="word", text=label.text.split()[-1]))
            index = end
    return kept


def _chains(tokens: list[Token], start: int, end: int) -> Iterator[Chain]:
    """The chain in `tokens[start:end]`, or several where a bracket opens or closes between two relations."""
    sides: list[list[Token]] = [[]]
    relations: list[Token] = []
    for token in tokens[start:end]:
        if token.kind == "relation":
            relations.append(token)
            sides.append([])
        else:
            sides[-1].append(token)
    title = "" if sides[0] else _title(tokens, start)
    before = _at(tokens, start - 1)
    opens = before.kind == "break" or before.text.lower() in CLAUSE
    head, tail = _outside_brackets(sides[0])
    first = tail if tail is not None else head if head == sides[0] and _starts_whole(tokens, start) else []
    chain = Chain([first], [], title, opens)
    for number, (relation, side) in enumerate(zip(relations, sides[1:], strict=True), 1):
        head, tail = _outside_brackets(side)
        if number == len(relations) and head == side and not _ends_whole(tokens, end):
            head = []
        chain.relations.append(relation)
        chain.sides.append(head)
        if head != side and number < len(relations):
            yield chain
            chain = Chain([tail or []], [], "", opens_clause=False)
    yield chain


def _outside_brackets(side: list[Token]) -> tuple[list[Token], list[Token] | None]:
    """What precedes the first unmatched bracket, and what follows the last one that is left open."""
    opened: list[int] = []
    cut = len(side)
    for index, token in enumerate(side):
        if token.kind == "open":
            opened.append(index)
        elif token.kind == "close" and opened:
            opened.pop()
        elif token.kind == "close":
            cut = min(cut, index)
    if not opened:
        return side[:cut], None
    # Only a bracket that is set apart starts a remark: "((1 + 2) * 3 = 9" and "2(3 + 4 = 14" have lost one.
    first, last = opened[0], opened[-1]
    head = side[: min(cut, first)] if first and side[first - 1].end < side[first].start else []
    remark = first == last and side[last].text == "(" and (not last or (head and side[last - 1].kind != "op"))
    return head, side[last + 1 :] if remark and _at(side, last + 1).kind != "open" else []


def _starts_whole(tokens: list[Token], start: int) -> bool:
    """Is nothing before `start` a part of the first side?"""
    first, before = tokens[start], _at(tokens, start - 1)
    if before.kind == "break":
        return True
    word = before.text.lower()
    if word in OPERAND_OF or (before.end == first.start and not first.money):
        return False
    if first.text in ("-", "+") and (first.end < _at(tokens, start + 1).start or word not in CLAUSE):
        return False
    if (word in COUNTERS or (word == "in" and len(first.text) == 4)) and _at(tokens, start + 1).text == "-":
        return False
    if word in ("and", "or", "to", "from"):  # "the sum of 3 and 4 * 2", "from 3 to 4 * 2"
        lead = [token.kind for token in tokens[max(0, start - 60) : start - 1]]
        run = list(takewhile(lambda kind: kind not in ("word", "break"), reversed(lead)))
        return not run or run[0] not in _VALUE_ENDS or "relation" in run or first.kind == "name"
    for index in range(start - 1, max(start - 30, -1), -1):
        token = tokens[index]
        text = token.text.lower()
        if token.kind == "break" or (token.kind == "word" and (text in CLAUSE or text == "total")):
            break
        if token.kind != "word":
            return token.text == "(" or (token.kind == "label" and word not in ("of", "per", "at", "in", "on", "each"))
        if text in ARITHMETIC and word == "of" and index >= start - 3:
            return False
    return True


def _ends_whole(tokens: list[Token], end: int) -> bool:
    """Is nothing from `end` on a part of the last side?"""
    rest = []
    for token in tokens[end : end + 10]:
        if token.kind == "break" and token.text != ",":
            break
        rest.append(token)
    words = [token.text.lower() for token in rest]
    last, after = tokens[end - 1], _at(tokens, end)
    if after.text == "!" and last.kind == "number" and last.text.isdigit() and len(last.text) == 1:
        return False  # perhaps a factorial
    if not rest or words[0] == ",":
        return True
    if words[0] == "times":  # "9 times in all", but not "3 times four" or "3 times as many"
        return words[1:2] in ([], [","], ["in"], ["every"])
    if words[0] in ("and", "or", "to") and _at(rest, 1).kind in ("number", "function"):  # "3 and 1/2"
        label = read_label(last.text) if last.kind == "label" and last.text != "to" else None
        counted = label is not None and not label.measures and label.scale == 1
        return counted or any(token.kind == "relation" for token in rest)
    if words[0] == "and":
        return not ARITHMETIC.intersection(words[1:3]) and not SCALES.keys() & words[1:3]
    if words[0] in CLAUSE:
        return True
    if _at(rest, 1).kind in ("number", "function", "open") and last.kind == "label":
        # "2 hours 30 minutes" and "2 out of 3" go on; "12 apples in 3 bags" does not.
        return words[0] in ("in", "for", "on", "during", "across", "among") or any(t.kind == "relation" for t in rest)
    if words[0] == "than":  # "24 points more than Sara", but not "5 more than 15"
        return last.kind == "label" and " " in last.text and all(token.kind != "number" for token in rest)
    return last.kind == "label" and words[0] not in ("squared", "cubed", "plus", "minus", "divided")
