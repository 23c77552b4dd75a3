"""Where `--out` goes: a journal of JSON Lines, plain or compressed; a table with a journal beside it; or a device."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from proofweave.cases.formats import is_zst
from proofweave.errors import InputError, ProofweaveError
from proofweave.runtime import table
from proofweave.runtime.journal import Journal
from proofweave.runtime.lines import CompressedLines, PlainLines, unrelated_file_error
from proofweave.runtime.result import Result, Upgrade


class Output:
    """Saves the results of one batch. Opening it refuses a file that is an input, unrelated or in use."""

    def __init__(self, out: str | os.PathLike[str], settings: str, inputs: Iterable[str | os.PathLike[str]]) -> None:
        self.path = Path(out)
        self._is_table = self.path.suffix.lower() == ".csv"
        self._journal: Journal | None = None
        self._stream: TextIO | None = None  # written in the order of the input, and never read back
        if os.fspath(out) == "-":
            raise InputError("--out needs a file. To print the records, use --json")
        if self.path.name.lower().endswith(".csv.zst"):
            raise InputError("--out: only records are compressed. Name a file that ends in .csv or .jsonl.zst")
        with self._explaining_errors(), ExitStack() as stack:
            if self.path.is_file() or not self.path.exists():
                records = self.path.with_name(f"{self.path.name}.jsonl") if self._is_table else self.path
                self._check_paths(records, list(inputs))
                records = records.resolve()
                stack.enter_context(self._locked(records))
                self._journal = Journal((CompressedLines if is_zst(out) else PlainLines)(records), settings)
                stack.callback(self._journal.close)
            if self._is_table or not self._journal:
                self._stream = self.path.open("w", encoding="utf-8", newline="", buffering=1)
                stack.callback(self._close_stream)
                self._stream.write(table.HEADER if self._is_table else "")
            self.close = stack.pop_all().close

    def _check_paths(self, records: Path, inputs: list[str | os.PathLike[str]]) -> None:
        for path in (self.path, records):
            if any(_same_file(path, other) for other in inputs):
                raise InputError(f"{path} is an input of this run. Name another file for --out")
        if not self.path.parent.is_dir():
            raise InputError(f"cannot write {self.path}: there is no folder {self.path.parent}")
        if self._is_table and self.path.exists():
            with self.path.open(encoding="utf-8-sig", errors="replace") as file:
                if file.read(len(table.HEADER)) not in ("", table.HEADER):
                    raise unrelated_file_error(self.path)

    @contextmanager
    def _locked(self, records: Path) -> Iterator[None]:
        path = records.with_name(f".{records.name}.proofweave-lock")
        lock = FileLock(path, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(f"another run is writing {self.path}. Wait for it, or name another file") from None
        try:
            yield
        finally:
            with suppress(OSError):
                path.unlink()  # while still held: filelock does not accept a lock on a file that has lost its name
            lock.release()

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        """Turn a failure to write into an error that names the file."""
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            what = self.path if isinstance(error, OSError) else f"the temporary index of {self.path}"
            kept = ". The results so far are kept, and the same command goes on from them" if self._journal else ""
            raise ProofweaveError(f"cannot write {what}: {getattr(error, 'strerror', None) or error}{kept}") from None

    def _close_stream(self) -> None:
        if self._stream:
            with suppress(OSError):  # each line was flushed, so a failure here has been reported already
                self._stream.close()

    @property
    def set_aside(self) -> str | None:
        return str(self._journal.set_aside) if self._journal and self._journal.set_aside else None

    def reuse(self, position: int, run: str, upgrade: Upgrade | None) -> Result | None:
        with self._explaining_errors():
            return self._journal.reuse(position, run, upgrade) if self._journal else None

    def save(self, position: int, result: Result) -> None:
        """Save a new result at once, in whatever order it came."""
        if self._journal:
            with self._explaining_errors():
                self._journal.add(position, result)

    def write_in_order(self, result: Result) -> None:
        """Write the next row of a table, or the next line to a device such as a pipe."""
        if self._stream:
            with self._explaining_errors():
                self._stream.write(table.table_line(result.record) if self._is_table else f"{result.line}\n")

    def finish(self) -> None:
        if self._journal:
            with self._explaining_errors():
                self._journal.finish()


def _same_file(path: Path, other: str | os.PathLike[str]) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(0) if other == "-" else os.stat(other))
    except OSError:
        return path.resolve() == Path(other).resolve()
