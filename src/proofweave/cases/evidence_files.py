"""From `--evidence FILE` to texts that every case has."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from proofweave.cases.documents import read_document
from proofweave.cases.file_names import is_file_name
from proofweave.cases.read import Row, printable
from proofweave.errors import InputError


def read_evidence(files: Sequence[str]) -> dict[str, str]:
    """Each document's text, under its file's name without the ending."""
    texts: dict[str, str] = {}
    for path in (Path(file).expanduser() for file in files):
        if path.stem in texts:
            raise InputError(f"--evidence {path}: another file is named `{path.stem}` too. Rename one")
        texts[path.stem] = read_document(path).text
    return texts


def with_evidence(rows: Iterable[Row], texts: Mapping[str, str]) -> Iterator[Row]:
    return (_added(row, texts) for row in rows)


def _added(row: Row, texts: Mapping[str, str]) -> Row:
    """Where the case names one of the files, as in `evidence: {rules: handbook.pdf}`, the text takes that place."""
    if row.case is None:
        return row
    own, unplaced = row.case.texts(), dict(texts)
    for name, text in row.case.texts().items():
        if is_file_name(text) and (stem := PureWindowsPath(text.strip()).stem) in texts:
            del own[name]
            if isinstance(row.case.evidence, dict):
                own[name] = texts[stem]
                unplaced.pop(stem, None)
    try:
        return replace(row, case=row.case.model_copy(update={"evidence": own}).with_evidence(unplaced))
    except InputError as error:
        return replace(row, case=None, error=printable(f"{row.place}: {error}"))
