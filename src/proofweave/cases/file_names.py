"""Texts that are only a file's name. A case never opens a file, since a server's caller may have written it."""

import re
from collections.abc import Iterator

from proofweave.cases.model import Case

_FILE_NAME = re.compile(
    r"(?:\S+ ){0,5}\S+\.(?:pdf|docx?|odt|rtf|txt|md|markdown|html?|csv|tsv|xlsx?|parquet|jsonl?|ya?ml|xml|pptx?|gz)",
    re.IGNORECASE,
)
_ADVICE = {"evidence": ", or use --evidence FILE", "data": ", or use --data NAME=FILE"}


def is_file_name(text: object) -> bool:
    return isinstance(text, str) and len(text) < 260 and bool(_FILE_NAME.fullmatch(text.strip()))


def file_name_warnings(case: Case) -> Iterator[str]:
    texts = {
        "evidence": case.texts().values(),
        "question": [case.question],
        "reasoning": [case.reasoning],
        "answer": [case.answer],
        "data": case.data.values(),
    }
    for field, values in texts.items():
        if name := next(filter(is_file_name, values), None):
            advice = f"Give what the file holds{_ADVICE.get(field, '')}."
            yield f"`{str(name).strip()}` in `{field}` is taken as a text, and no file was opened. {advice}"
