"""Reads a document as text, and keeps where its pages begin."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from proofweave.cases.source import NOT_UTF8
from proofweave.errors import InputError, require_extra

MAX_BYTES = 50 * 10**6
CONVERTED = (".pdf", ".docx", ".doc", ".odt", ".rtf", ".html", ".htm")
"""Any other file is plain text or Markdown, and needs no extra."""
_END_OF_LINE_HYPHEN = "\x02"  # as PDFium gives it


@dataclass(frozen=True, slots=True)
class Document:
    """`starts` has the place in `text` at which each page begins. It is empty for a format without pages."""

    text: str
    starts: tuple[int, ...] = ()

    def page_at(self, place: int) -> int | None:
        """The page, from 1, that holds `text[place]`."""
        return bisect_right(self.starts, place) or None


def read_document(path: str | Path) -> Document:
    """A PDF, Word, HTML, Markdown or plain text file. Raises `InputError` if it cannot be read, or has no text."""
    path = Path(path)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: the file is larger than the limit of {MAX_BYTES:,} bytes")
        document = _converted(path) if path.suffix.lower() in CONVERTED else plain_document(path.read_bytes(), path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    if not any(map(str.isalnum, document.text)):
        hint = ". If it is a scan, run OCR on it first" if path.suffix.lower() == ".pdf" else ""
        raise InputError(f"{path}: the document has no text{hint}")
    return document


def plain_document(content: bytes, name: str | Path) -> Document:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or text.startswith("%PDF-"):
        raise InputError(f"{name}: {NOT_UTF8}, or give a file that ends in one of {', '.join(CONVERTED)}")
    return Document(_unix_lines(text))


def _converted(path: Path) -> Document:
    require_extra("documents", "kreuzberg")
    import kreuzberg

    config = kreuzberg.ExtractionConfig(
        use_cache=False,
        output_format="markdown",
        pages=kreuzberg.PageConfig(extract_pages=True),
        html_options={"strip_tags": ["head", "title"]},  # type: ignore[arg-type]
    )
    try:
        result = kreuzberg.extract_file_sync(path, config=config)
    except (kreuzberg.KreuzbergError, ValueError, RuntimeError) as error:
        raise InputError(f"{path}: it cannot be read as a {path.suffix} file. {error}") from None
    # The pages hold all of the text. For a PDF, `content` is a guess at its structure, and drops lines.
    pages = [_unix_lines(page["content"]).replace(_END_OF_LINE_HYPHEN, "-") + "\n" for page in result.pages or ()]
    if not pages:
        return Document(_unix_lines(result.content))
    return Document("".join(pages), (0, *accumulate(map(len, pages[:-1]))))


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
