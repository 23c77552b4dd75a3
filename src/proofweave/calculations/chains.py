"""Finds the chains of equalities and comparisons in a stream of symbols, and decides where each begins and ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from proofweave.calculations.labels import MULTIPLIERS, read_label
from proofweave.calculations.symbols import Symbol
from proofweave.calculations.words import ARITHMETIC, CLAUSE, COUNTERS, OPERAND_OF

_EDGE = Symbol("break", "\n", 0, 0)
_VALUE_ENDS = ("number", "close", "percent")
_LONGEST_LABEL = 8
_ABOUT = ("about", "approximately", "approx", "roughly", "around", "nearly", "almost")


@dataclass(frozen=True, slots=True)
class Chain:
    """`sides[i]` stands in `relations[i]` to `sides[i + 1]`. A side that was not seen whole is empty."""

    sides: list[list[Symbol]]
    relations: list[Symbol]
    title: str  # the words before the first relation, as in "Total cost = ..."
    opens_clause: bool


def find_chains(symbols: list[Symbol], known: set[str]) -> Iterator[Chain]:
    """The chains in order. `known` holds the titles met so far, which may be used as names; it is updated."""
    known.update(_title(symbols, index) for index, symbol in enumerate(symbols) if symbol.kind == "relation")
    symbols = _labels(_operators_and_names(_drop_notes(symbols), known))
    start = 0
    for index, symbol in enumerate([*symbols, _EDGE]):
        if symbol.kind in ("word", "break"):
            if any(item.kind == "relation" for item in symbols[start:index]):
                yield from _chains(symbols, start, index)
            start = index + 1


def _at(symbols: list[Symbol], index: int) -> Symbol:
    return symbols[index] if 0 <= index < len(symbols) else _EDGE


def _title(symbols: list[Symbol], end: int) -> str:
    """The words that end at `end`, as "total cost" does before its equals sign."""
    start = end
    while _at(symbols, start - 1).kind == "word" and symbols[start - 1].text.lower() not in CLAUSE:
        start -= 1
    if _at(symbols, start - 1).kind not in ("word", "break"):
        return ""  # the words belong to a number, or to an operator
    return _phrase(symbols[start:end])


def _phrase(words: list[Symbol]) -> str:
    return " ".join(word.text.lower() for word in words).removeprefix("the ")


def _drop_notes(symbols: list[Symbol]) -> list[Symbol]:
    """Drop remarks such as the one in "4 (from step 2) + 6"."""
    kept: list[Symbol] = []
    index = 0
    while index < len(symbols):
        symbol = symbols[index]
        if symbol.text == "(" and kept and kept[-1].kind in (*_VALUE_ENDS, "word") and kept[-1].end < symbol.start:
            end = index + 1
            while _at(symbols, end).kind in ("word", "number", "percent") or _at(symbols, end).text in (",", "'"):
                end += 1
            words = [item.text.lower() for item in symbols[index + 1 : end] if item.kind == "word"]
            plain = any(len(word) > 1 for word in words) and not ARITHMETIC.intersection(words)
            if _at(symbols, end).text == ")" and plain and symbols[index + 1].kind == "word":
                index = end + 1
                continue
        kept.append(symbol)
        index += 1
    return kept


def _operators_and_names(symbols: list[Symbol], known: set[str]) -> list[Symbol]:
    """Tell the words that act as symbols (x, of, is, about, names) from the rest."""
    kept: list[Symbol] = []
    index = 0
    while index < len(symbols):
        symbol, end = symbols[index], index + 1
        if symbol.kind == "word" and symbol.text in _ABOUT and _last(kept).text in ("=", "~="):
            symbol = replace(kept.pop(), text="~=")
        elif symbol.kind == "word":
            operator = _as_operator(kept, symbols, index)
            symbol, end = (operator, end) if operator else _as_name(kept, symbols, index, known) or (symbol, end)
        kept.append(symbol)
        index = end
    return kept


def _last(kept: list[Symbol], back: int = 1) -> Symbol:
    return _at(kept, len(kept) - back)


def _as_operator(kept: list[Symbol], symbols: list[Symbol], index: int) -> Symbol | None:
    word, after = symbols[index], _at(symbols, index + 1)
    if word.text in ("x", "X") and _is_times(kept, word, after, _at(symbols, index + 2)):
        return replace(word, kind="op", text="*")
    if word.text == "of" and _ends_in_share(kept) and after.kind in ("number", "open", "function"):
        return replace(word, kind="op")
    return replace(word, kind="relation") if word.text == "is" and _is_equals(kept, symbols, index + 1) else None


def _as_name(kept: list[Symbol], symbols: list[Symbol], index: int, known: set[str]) -> tuple[Symbol, int] | None:
    """The letter or `known` title that starts at `index`, if it is used as an operand, and the symbol after it."""
    word, before, after = symbols[index], _last(kept), _at(symbols, index + 1)
    if before.kind in _VALUE_ENDS or (before.text == "/" and _last(kept, 2).kind == "word"):
        return None
    is_letter = (len(word.text) == 1 or "_" in word.text) and word.text.isascii()
    touches = before.kind in ("op", "relation", "open") or after.kind in ("op", "relation", "close")
    if is_letter and touches and (after.kind == "relation" or not _in_label(kept)):
        return replace(word, kind="name"), index + 1
    end = index + 1 + len(list(takewhile(_is_plain_word, symbols[index + 1 : index + 1 + _LONGEST_LABEL])))
    is_operand = before.kind == "op" or (before.kind != "word" and _at(symbols, end).kind == "op")
    if is_operand and (phrase := _phrase(symbols[index:end])) in known:
        return Symbol("name", phrase, word.start, symbols[end - 1].end), end
    return None


def _is_plain_word(symbol: Symbol) -> bool:
    return symbol.kind == "word" and symbol.text.lower() not in CLAUSE


def _in_label(kept: list[Symbol]) -> bool:
    """Whether these symbols end in a number and words that go with it."""
    for count, symbol in enumerate(reversed(kept[-_LONGEST_LABEL:])):
        if symbol.kind != "word" or symbol.text.lower() in CLAUSE:
            return count > 0 and symbol.kind in _VALUE_ENDS
    return False


def _is_times(kept: list[Symbol], symbol: Symbol, after: Symbol, beyond: Symbol) -> bool:
    """Whether an "x" multiplies."""
    before = _last(kept)
    if before.kind not in (*_VALUE_ENDS, "word", "name"):
        return False
    spaced = before.end < symbol.start
    if after.text == "-":  # "2 x -3", but not "2x - 3" or "2x-3"
        return spaced and symbol.end < after.start and after.end == beyond.start and before.kind in _VALUE_ENDS
    return after.kind in ("number", "function") or (after.kind == "open" and (spaced or before.kind == "close"))


def _ends_in_share(kept: list[Symbol]) -> bool:
    """Whether these symbols end in a percentage or a fraction."""
    last = [symbol.text for symbol in kept[-7:]]
    if not kept or kept[-1].kind not in _VALUE_ENDS:
        return False
    return kept[-1].kind == "percent" or last[-2:-1] == ["/"] or last[-3::2] == ["/", ")"] or last[0] == "frac"


def _is_equals(kept: list[Symbol], symbols: list[Symbol], index: int) -> bool:
    """Whether it is the "is" of "15% of 80 is 12", with a whole clause on its left and only a number on its right."""
    start = len(kept)
    while start > len(kept) - 40 and _at(kept, start - 1).kind in (*_VALUE_ENDS, "op", "open"):
        start -= 1
    before = _at(kept, start - 1)
    return (
        any(symbol.text in ("*", "+", "of", "-", "/") for symbol in kept[start:])
        and len(kept) - start >= 3
        and (len(kept) - start > 3 or kept[-2].text in "*+" or kept[-2].end < kept[-1].start)
        and (before.kind == "break" or before.text.lower() in ("so", "and", "since", "because", "then"))
        and _at(symbols, index).kind == "number"
        and _at(symbols, index + 1).kind == "break"
    )


def _labels(symbols: list[Symbol]) -> list[Symbol]:
    """Gather the words after a number ("miles per hour", "mg/kg", "red apples") into one symbol."""
    kept: list[Symbol] = []
    index = 0
    while index < len(symbols):
        kept.append(symbols[index])
        index += 1
        text, end = _label_at(symbols, index) if kept[-1].kind in _VALUE_ENDS else ("", index)
        if not text:
            continue
        label = Symbol("label", text, symbols[index].start, symbols[end - 1].end)
        if _at(symbols, end).kind in ("op", "relation", "close", "break", "word"):
            kept.append(label)
            index = end
        elif symbols[index].kind == "word":  # "7 apples in 2 bags": the words also part two numbers
            kept += [label, replace(symbols[end - 1], kind="word", text=text.split()[-1])]
            index = end
    return kept


def _label_at(symbols: list[Symbol], start: int) -> tuple[str, int]:
    end, text = start, ""
    while end - start < _LONGEST_LABEL:
        item, after = _at(symbols, end), _at(symbols, end + 1)
        word = item.text.lower()
        counts = word == "min" or (word == "times" and after.text in ("a", "per", "each", "daily", "/"))
        if _is_plain_word(item) and (word not in ARITHMETIC or counts):
            text, end = f"{text} {item.text.lstrip('-')}", end + 1
        elif item.text == "/" and after.kind in ("word", "name") and (text or len(after.text) > 1):
            text, end = f"{text}/{after.text}", end + 2
        elif text and item.text == "^" and after.text in ("2", "3") and len(symbols[end - 1].text) < 7:
            text, end = f"{text}^{after.text}", end + 2
        else:
            break
    return text.strip(), end


def _chains(symbols: list[Symbol], start: int, end: int) -> Iterator[Chain]:
    """The chain in `symbols[start:end]`, or several where a bracket opens or closes between two relations."""
    sides: list[list[Symbol]] = [[]]
    relations: list[Symbol] = []
    for symbol in symbols[start:end]:
        if symbol.kind == "relation":
            relations.append(symbol)
            sides.append([])
        else:
            sides[-1].append(symbol)
    title = "" if sides[0] else _title(symbols, start)
    before = _at(symbols, start - 1)
    opens = before.kind == "break" or before.text.lower() in CLAUSE
    head, tail = _outside_brackets(sides[0])
    first = tail if tail is not None else head if head == sides[0] and _starts_whole(symbols, start) else []
    chain = Chain([first], [], title, opens)
    for number, (relation, side) in enumerate(zip(relations, sides[1:], strict=True), 1):
        head, tail = _outside_brackets(side)
        if number == len(relations) and head == side and not _ends_whole(symbols, end):
            head = []
        chain.relations.append(relation)
        chain.sides.append(head)
        if head != side and number < len(relations):
            yield chain
            chain = Chain([tail or []], [], "", opens_clause=False)
    yield chain


def _outside_brackets(side: list[Symbol]) -> tuple[list[Symbol], list[Symbol] | None]:
    """What precedes the first unmatched bracket, and what follows the last one that is left open."""
    opened: list[int] = []
    cut = len(side)
    for index, symbol in enumerate(side):
        if symbol.kind == "open":
            opened.append(index)
        elif symbol.kind == "close" and opened:
            opened.pop()
        elif symbol.kind == "close":
            cut = min(cut, index)
    if not opened:
        return side[:cut], None
    # Only a bracket that is set apart starts a remark: "((1 + 2) * 3 = 9" and "2(3 + 4 = 14" have lost one.
    first, last = opened[0], opened[-1]
    head = side[: min(cut, first)] if first and side[first - 1].end < side[first].start else []
    remark = first == last and side[last].text == "(" and (not last or (head and side[last - 1].kind != "op"))
    return head, side[last + 1 :] if remark and _at(side, last + 1).kind != "open" else []


def _starts_whole(symbols: list[Symbol], start: int) -> bool:
    """Whether nothing before `start` is a part of the first side, as "half of" is in "half of 10 + 4"."""
    first, before, second = symbols[start], _at(symbols, start - 1), _at(symbols, start + 1)
    word = before.text.lower()
    if before.kind == "break":
        return True
    if word in OPERAND_OF or (before.end == first.start and not first.money):
        return False
    if first.text in ("-", "+") and (first.end < second.start or word not in CLAUSE):
        return False
    if second.text == "-" and (word in COUNTERS or (word == "in" and len(first.text) == 4)):
        return False
    if word in ("and", "or", "to", "from"):  # "the sum of 3 and 4 * 2", "from 3 to 4 * 2"
        return first.kind == "name" or not _ends_in_operand(symbols[max(0, start - 60) : start - 1])
    return _words_stand_apart(symbols[max(0, start - 29) : start])


def _ends_in_operand(lead: list[Symbol]) -> bool:
    """Whether these symbols end in a value that is not the result of a calculation."""
    run = list(takewhile(lambda kind: kind not in ("word", "break"), (symbol.kind for symbol in reversed(lead))))
    return bool(run) and run[0] in _VALUE_ENDS and "relation" not in run


def _words_stand_apart(lead: list[Symbol]) -> bool:
    """Whether the words that end `lead` neither do arithmetic nor tie a number to what follows."""
    word = lead[-1].text.lower()
    for distance, symbol in enumerate(reversed(lead)):
        text = symbol.text.lower()
        if symbol.kind == "break" or (symbol.kind == "word" and (text in CLAUSE or text == "total")):
            break
        if symbol.kind != "word":
            return text == "(" or (symbol.kind == "label" and word not in ("of", "per", "at", "in", "on", "each"))
        if text in ARITHMETIC and word == "of" and distance < 3:
            return False
    return True


def _ends_whole(symbols: list[Symbol], end: int) -> bool:
    """Whether nothing from `end` on is a part of the last side, as "and 1/2" is in "3 and 1/2"."""
    rest = list(takewhile(lambda symbol: symbol.kind != "break" or symbol.text == ",", symbols[end : end + 10]))
    words, last = [symbol.text.lower() for symbol in rest], symbols[end - 1]
    if _at(symbols, end).text == "!" and last.kind == "number" and len(last.text) == 1:
        return False  # perhaps a factorial
    if not rest or words[0] == ",":
        return True
    if words[0] == "times":  # "9 times in all", but not "3 times four" or "3 times as many"
        return words[1:2] in ([], [","], ["in"], ["every"])
    if words[0] in ("and", "or", "to") and _at(rest, 1).kind in ("number", "function"):
        return _counts_things(last) or _has_relation(rest)
    if words[0] == "and":
        return not any(word in ARITHMETIC or word in MULTIPLIERS for word in words[1:3])
    return words[0] in CLAUSE or (last.kind == "label" and _label_is_last(last, rest))


def _has_relation(symbols: list[Symbol]) -> bool:
    return any(symbol.kind == "relation" for symbol in symbols)


def _counts_things(symbol: Symbol) -> bool:
    label = read_label(symbol.text) if symbol.kind == "label" and symbol.text != "to" else None
    return label is not None and not label.measures and label.scale == 1


def _label_is_last(label: Symbol, rest: list[Symbol]) -> bool:
    word = rest[0].text.lower()
    if _at(rest, 1).kind in ("number", "function", "open"):
        # "2 hours 30 minutes" and "2 out of 3" go on; "12 apples in 3 bags" does not.
        return word in ("in", "for", "on", "during", "across", "among") or _has_relation(rest)
    if word == "than":  # "24 points more than Sara", but not "5 more than 15"
        return " " in label.text and all(symbol.kind != "number" for symbol in rest)
    return word not in ("squared", "cubed", "plus", "minus", "divided")
