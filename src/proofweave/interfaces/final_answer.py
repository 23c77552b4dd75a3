"""Finds the answer that a reply in prose gives. A reply that gives several has none: it could win by listing them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from proofweave.errors import InputError
from proofweave.interfaces.answer_values import VERDICTS, agree, plain, read_value

_MAX_ANSWERS = 200
_STYLE = r"[*_]{0,3}"
_TAGGED = re.compile(r"<answer>((?:(?!</?answer>).)*+)</answer>", re.IGNORECASE | re.DOTALL)
_BOXED = re.compile(r"\\(?:boxed|fbox)\s*(?:\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\}){1,200}+)\}|(?<= )([^\s$]+))")
_LABELLED = re.compile(
    rf"(?:^[^\w\n]{{0,12}}|(?<=[.!] )){_STYLE}(?:(?:the|my) )?(?:(?:final|correct) )?answer{_STYLE}"
    rf" ?(?:[:：]|$)(?:{_STYLE}(?=\s))?\s{{0,20}}(?:(?:\$\$|\\\[)\s{{1,20}})?(.*)",
    re.IGNORECASE | re.MULTILINE,
)
_HASHED = re.compile(r"^#### (.*)", re.MULTILINE)  # as GSM8K ends a solution, and as Markdown starts a heading
_STATED = re.compile(
    rf"(?:\b(?:the|my|our) (?:(?:final|correct|right) )?|^[^\w\n]{{0,12}}(?:final )?)answer{_STYLE} is\b:?"
    rf"(?:{_STYLE}(?=\s))?\s{{0,20}}(.{{1,200}}?)(?:\.(?=\s)|,? (?=because\b|since\b)|$)",
    re.IGNORECASE | re.MULTILINE,
)
_OR = re.compile(r",? or (?:maybe |perhaps |possibly )?", re.IGNORECASE)
_FIGURE = r"(-?\$?\.?\d[\d,./]{0,40}%?|\b(?:yes|no)\b)"
_OR_AFTER = re.compile(rf"(?:\W|\\[)\]]){{0,8}}or (?:maybe |perhaps |possibly )?[*$]{{0,3}}{_FIGURE}", re.IGNORECASE)
_OR_BEFORE = re.compile(rf"{_FIGURE}[*$]{{0,3}},? or \W{{0,4}}\Z", re.IGNORECASE)


class Answer(NamedTuple):
    """An answer, and the characters of the reply that give it. `is_line` is whether they say nothing else."""

    text: str
    start: int
    end: int
    is_line: bool = False


def final_answer(reply: str) -> Answer | None:
    """The last answer that the reply gives. Raises `InputError` if another differs from it."""
    boxed, tagged = _marked(_BOXED, reply), _marked(_TAGGED, reply, is_line=True)
    labelled = list(map(_result_of, _marked(_LABELLED, reply, is_line=True)))
    hashed = [one for one in _marked(_HASHED, reply, is_line=True) if _is_value(one.text) or one.end == len(reply)]
    stated = [_result_of(one._replace(is_line=_opens_sentence(reply, one.start))) for one in _marked(_STATED, reply)]
    every = sorted((*boxed, *tagged, *labelled, *hashed, *stated), key=lambda one: one.start)
    if len(every) > _MAX_ANSWERS:
        raise InputError(f"The reply gives over {_MAX_ANSWERS} answers. Give one.")
    brief = [one for one in labelled if len(one.text.split()) <= 2]
    # "Answer: let us see" and "the answer is not obvious" commit to nothing, unless nothing else does.
    firm = [one for one in every if one in (*boxed, *tagged, *brief) or _is_value(_OR.split(one.text)[0])]
    firm = [one for one in firm if not any(_holds(one, inner) for inner in firm)] or every[-1:]
    if not firm:
        return None
    if every[-1].start >= firm[-1].end and every[-1] in labelled:
        firm.append(every[-1])
    for other in dict.fromkeys(text for one in firm for text in (one.text, *_alternatives(one, reply))):
        if not agree(other, firm[-1].text):
            raise InputError(f"The reply gives several answers: {other[:60]}, and {firm[-1].text[:60]}. Give one.")
    return firm[-1]


def _marked(pattern: re.Pattern[str], reply: str, *, is_line: bool = False) -> list[Answer]:
    found = (Answer(plain(one[one.lastindex or 0]), *one.span(), is_line) for one in pattern.finditer(reply))
    return [one for one in found if one.text]


def _result_of(answer: Answer) -> Answer:
    """Of "the answer is 7 * 8 = 56", the 56. The sum stays in the reasoning, where it is checked."""
    calculation, _, result = answer.text.rpartition("=")
    is_sum = any(map(str.isdigit, calculation)) and not _OR.search(calculation) and _is_value(result)
    return answer._replace(text=plain(result), is_line=False) if is_sum else answer


def _opens_sentence(reply: str, start: int) -> bool:
    return not start or bool(re.search(r"(?:\n|[.!] )\W*\Z", reply[max(0, start - 20) : start]))


def _is_value(text: str) -> bool:
    return plain(text).casefold() in VERDICTS or read_value(text) is not None


def _holds(outer: Answer, inner: Answer) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end and inner.end - inner.start < outer.end - outer.start


def _alternatives(answer: Answer, reply: str) -> Iterator[str]:
    r"""What an "or" joins to an answer, as in "40 or \boxed{41}"."""
    after, before = (
        _OR_AFTER.match(reply, answer.end),
        _OR_BEFORE.search(reply[max(0, answer.start - 60) : answer.start]),
    )
    yield from (found[1].rstrip(".,") for found in (after, before) if found)
