"""Where sentences start and end."""

import re

_BREAK = re.compile(
    r"(?<![.!?])[.!?]+[\"'’”)\]*]*(?=\s|$)|[。！？]|\n[ \t\r]*\n"
    r"|\n(?=[ \t]*(?:[-*•]|\d{1,3}[.)])[ \t]|[ \t]*[A-Z][\w ]{0,30}:)"
)
_TITLE = re.compile(r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|vs|approx|Fig|Art|Sec|e\.g|i\.e|cf)|(?:^|\n)\s*\d{1,3})$")
_SHORT = re.compile(r"(?:\b(?:etc|incl|excl|max|min|no|oz|lbs?|ft|hrs?|tabs?|inc|ltd|co)|\.[a-z]|\b[a-z])$", re.I)
_INITIAL = re.compile(r"\b[A-Z][a-z]+ [A-Z]$")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    spans, start = [], 0
    for match in _BREAK.finditer(text):
        if match.group() == ".":
            before = text[max(start, match.start() - 16) : match.start()]
            after = text[match.end() : match.end() + 8].lstrip()[:1]
            if _TITLE.search(before) and (after.isalpha() or not before.strip().isdigit()):
                continue
            if after and _SHORT.search(before) and not after.isupper():
                continue
            if _INITIAL.search(before) and after.isupper() and before.split()[-2] not in ("Plan", "Vitamin", "Drug"):
                continue
        spans.append((start, match.end()))
        start = match.end()
    spans.append((start, len(text)))
    trimmed = []
    for start, end in spans:
        part = text[start:end]
        if part.strip():
            trimmed.append((end - len(part.lstrip()), start + len(part.rstrip())))
    return trimmed


def sentences(text: str) -> list[str]:
    """The sentences of `text`, as written. A blank line or a list item also starts one."""
    return [text[start:end] for start, end in sentence_spans(text)]
