"""Which format a file has, by its name; and what to tell someone whose file has a format that is not read."""

from os import PathLike
from pathlib import PurePath
from typing import Literal

from proofweave.cases.source import NOT_UTF8

Format = Literal["yaml", "json", "csv"]

_TEXT_FORMATS: dict[str, Format] = {
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".csv", ".tsv"), "csv"),
}
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
PROSE = (".md", ".markdown", ".txt")

_AS_EVIDENCE = "To check cases against it, use --evidence FILE; to check its reasoning, save it as .txt"
_AS_TABLE = "Save it as .xlsx, CSV or Parquet"
_UNPACK = "Unpack it first"
_UNREAD = {
    ".pdf": ("a PDF", _AS_EVIDENCE),
    ".doc .docx .odt .rtf .pages": ("a word processor's document", _AS_EVIDENCE),
    ".htm .html": ("a web page", _AS_EVIDENCE),
    ".xls .xlsb": ("a binary Excel workbook", _AS_TABLE),
    ".ods .numbers": ("a spreadsheet that is not Excel's", _AS_TABLE),
    ".arrow .feather .orc .avro .pkl .pickle .h5": ("a binary table", _AS_TABLE),
    ".db .sqlite .sqlite3 .duckdb": ("a database", "Export its rows as JSON Lines or CSV"),
    ".zip .tar .tgz .7z .rar .bz2 .xz": ("an archive", _UNPACK),
    ".xml": ("XML", "Save it as JSON or YAML"),
    ".toml": ("TOML", "Save it as JSON or YAML"),
    ".png .jpg .jpeg .gif .webp .tiff": ("an image", "Give its text"),
}
# How a file starts, when it is read as UTF-8 with each other byte as a surrogate.
_SIGNATURES = {
    "%PDF-": f"a PDF. {_AS_EVIDENCE}",
    "PK\x03\x04": "a zip archive. If it is a workbook or an Inspect log, end its name in .xlsx or .eval",
    "PAR1\x15": "Parquet, which is read only from a file whose name ends in .parquet",
    "\udcd0\udccf\x11": f"an Office file that is in an old format or has a password. {_AS_TABLE}",
    "\x1f\udc8b": f"packed with gzip. {_UNPACK}",
    "(\udcb5/\udcfd": f"packed with Zstandard. {_UNPACK}",
}


def ending(path: str) -> str:
    """The ending that tells the format: that of `Cases.JSONL.gz` is `.jsonl`."""
    return PurePath(path.lower().removesuffix(".gz").removesuffix(".zst")).suffix


def is_zst(path: str | PathLike[str]) -> bool:
    return PurePath(path).suffix.lower() == ".zst"


def text_format(path: str) -> Format | None:
    return _TEXT_FORMATS.get(ending(path))


def why_not_read(path: str) -> str | None:
    """The error for a file of cases whose name gives a format that is not read."""
    for endings, (kind, advice) in _UNREAD.items():
        if ending(path) in endings.split():
            return f"cases are not read from {kind} ({ending(path)}). {advice}"
    return None


def why_not_text(first_line: str) -> str | None:
    """The error for a file that starts as no text does."""
    kind = next((kind for start, kind in _SIGNATURES.items() if first_line.startswith(start)), None)
    return f"this is not text, but {kind}" if kind else NOT_UTF8 if "\0" in first_line else None
