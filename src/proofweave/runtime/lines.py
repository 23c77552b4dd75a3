"""The lines of a results file, plain or compressed. A line is known by where it starts in the plain text.

Lines are only ever appended, or the whole file replaced atomically, so a kill at any moment loses no finished line.
"""

import os
import shutil
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import FileIO
from pathlib import Path

from proofweave.cases.formats import ZSTD_MAGIC
from proofweave.cases.source import MAX_RECORD
from proofweave.cases.zstd import new_compressor, open_writing, zstd
from proofweave.errors import InputError

_END_OF_FRAME = b"\x01\x00\x00"  # an empty last block (RFC 8878, section 3.1.1.2)
_LEAST_SAMPLE = 1_000  # bytes; a shorter line is likely an error row, and like no other


def unrelated_file_error(path: Path) -> InputError:
    return InputError(f"{path} holds something other than the results of a batch. Name another file, or delete it")


class Lines(ABC):
    """After `scan` has been read through, `keep` must be called before anything is appended."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = self._opened()
        self._size = 0  # where on the disk the next line goes

    def _opened(self) -> FileIO:
        return FileIO(os.open(self.path, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o666), "r+")

    @abstractmethod
    def scan(self) -> Iterator[bytes]:
        """Each line. The last may lack its end."""

    @abstractmethod
    def keep(self, size: int) -> None:
        """Keep the first `size` bytes of the text. That may be one more than there is, for a last line's end."""

    @abstractmethod
    def read(self, start: int, size: int) -> bytes: ...

    @abstractmethod
    def append(self, line: bytes) -> None: ...

    @abstractmethod
    def copy_to(self, path: Path, lines: Iterable[bytes], start: bytes) -> bool:
        """Add lines to another file, unless that would spoil it. One that may be added to begins with `start`."""

    def _write(self, data: bytes, ending: bytes = b"") -> None:
        """Write `data`, and an `ending` that the next write covers."""
        try:
            self._file.seek(self._size)
            rest = memoryview(data + ending)
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise
        self._size += len(data)

    def replace(self, lines: Iterable[bytes]) -> None:
        draft = self.path.with_name(f".{self.path.name}.proofweave-new")
        try:
            draft.touch()
            shutil.copymode(self.path, draft)
            _save(draft, lines, compressed=isinstance(self, CompressedLines))
            self._file.close()
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._file = self._opened()

    def sync(self) -> None:
        os.fsync(self._file.fileno())

    def close(self) -> None:
        self._file.close()


class PlainLines(Lines):
    def scan(self) -> Iterator[bytes]:
        with self.path.open("rb") as file:
            while line := file.readline(MAX_RECORD):
                yield line

    def keep(self, size: int) -> None:
        self._size = min(size, found := self._file.seek(0, os.SEEK_END))
        if found > size:
            self._file.truncate(size)
        elif found < size:
            self._write(b"\n")

    def read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(size)

    def append(self, line: bytes) -> None:
        self._write(line)

    def copy_to(self, path: Path, lines: Iterable[bytes], start: bytes) -> bool:
        with suppress(IsADirectoryError), path.open("a+b") as file:
            if size := file.seek(0, os.SEEK_END):
                file.seek(0)
                found = file.read(len(start))
                file.seek(size - 1)
                if found != start or file.read(1) != b"\n":
                    return False
            file.writelines(lines)
            file.flush()
            os.fsync(file.fileno())
            return True
        return False


class CompressedLines(Lines):
    """Each run appends one Zstandard frame, which is ended after every line, so the file is whole between lines.

    A frame cannot be read from its middle. So a temporary database has a copy of each line, compressed against the
    first long one.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._copies = sqlite3.connect("", check_same_thread=False)
        self._copies.execute("CREATE TABLE lines (start INTEGER PRIMARY KEY, packed BLOB, by_sample INTEGER)")
        self._sample: zstd.ZstdDict | None = None
        self._compressor = new_compressor()
        self._end, self._is_torn = 0, False

    def _copy(self, line: bytes) -> None:
        packed = zstd.compress(line, zstd_dict=self._sample and self._sample.as_digested_dict)
        self._copies.execute("INSERT INTO lines VALUES (?, ?, ?)", (self._end, packed, self._sample is not None))
        self._end += len(line)
        if self._sample is None and len(line) > _LEAST_SAMPLE:
            self._sample = zstd.ZstdDict(line, is_raw=True)

    def scan(self) -> Iterator[bytes]:
        self._copies.execute("DELETE FROM lines")
        self._end, self._is_torn = 0, False
        self._file.seek(0)
        if not (start := self._file.read(len(ZSTD_MAGIC))):
            return
        if not ZSTD_MAGIC.startswith(start):
            raise unrelated_file_error(self.path)
        try:
            with zstd.ZstdFile(self.path) as file:
                while line := file.readline(MAX_RECORD):
                    self._copy(line if line.endswith(b"\n") else line + b"\n")
                    self._is_torn = not line.endswith(b"\n")
                    yield line
        except EOFError:
            self._is_torn = True
        except zstd.ZstdError as error:
            raise InputError(f"{self.path} is damaged ({error}). Name another file, or delete it") from None

    def keep(self, size: int) -> None:
        if self._is_torn:
            self._copies.execute("DELETE FROM lines WHERE start >= ?", (size,))
            self.replace(self.read(start, 0) for (start,) in self._copies.execute("SELECT start FROM lines ORDER BY 1"))
        self._end = size
        self._size, self._compressor = self._file.seek(0, os.SEEK_END), new_compressor()

    def read(self, start: int, size: int) -> bytes:
        packed, by_sample = self._copies.execute(
            "SELECT packed, by_sample FROM lines WHERE start = ?", (start,)
        ).fetchone()
        return zstd.decompress(packed, zstd_dict=self._sample if by_sample else None)

    def append(self, line: bytes) -> None:
        self._write(self._compressor.compress(line, zstd.ZstdCompressor.FLUSH_BLOCK), _END_OF_FRAME)
        self._copy(line)

    def copy_to(self, path: Path, lines: Iterable[bytes], start: bytes) -> bool:
        if os.path.lexists(path):
            return False
        _save(path, lines, compressed=True)
        return True

    def close(self) -> None:
        super().close()
        self._copies.close()


def _save(path: Path, lines: Iterable[bytes], *, compressed: bool) -> None:
    with open_writing(path, compressed=compressed) as file:
        file.writelines(lines)
    with path.open("r+b") as saved:
        os.fsync(saved.fileno())
