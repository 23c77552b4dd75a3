"""The file that `--out` names: appended to as results finish, put in order at the end, and resumed from.

The index of the lines is a temporary SQLite database, which keeps memory flat.
"""

import json
import sqlite3
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

from proofweave.cases.source import MAX_RECORD
from proofweave.errors import InputError
from proofweave.runtime.lines import Lines, unrelated_file_error
from proofweave.runtime.result import LINE_START, RUN_TAG, Result, Upgrade, as_result

_START = LINE_START.encode()


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        return None


def _run_of(record: Any) -> str | None:
    """The `run` field of a parsed line, if the line is the result of a batch."""
    run = record.get("run") if isinstance(record, dict) else None
    return run if isinstance(run, str) and run.startswith(RUN_TAG) and run.isascii() else None


def _is_damaged_result(line: bytes, follows_results: bool) -> bool:
    """Whether a line that is not JSON is what a crash left of a result: its start, or zeros."""
    if len(line) >= MAX_RECORD:
        return False
    return _START.startswith(line[: len(_START)]) or (follows_results and line.lstrip()[:1] in b"{\0")


class Journal:
    """A results file. The caller holds its lock."""

    def __init__(self, lines: Lines, settings: str) -> None:
        self.path, self._lines = lines.path, lines
        self.set_aside: Path | None = None
        self._placed = 0  # rows that have their line
        # The size of those lines, if the file starts with them in the order of the input, and otherwise None.
        self._ordered_size: int | None = 0
        self._index = sqlite3.connect("", check_same_thread=False)
        try:
            self._index.executescript("""
                CREATE TABLE earlier (start INTEGER PRIMARY KEY, size INTEGER, run TEXT);
                CREATE INDEX by_run ON earlier (run);
                CREATE TABLE placed (position INTEGER PRIMARY KEY, start INTEGER, size INTEGER);
            """)
            self._scan()
            same_settings, values = "substr(run, 1, ?) = ?", (len(settings), settings)
            if self._move_aside(f"NOT {same_settings}", values):
                self._rewrite(self._index.execute(f"SELECT start, size FROM earlier WHERE {same_settings}", values))
                self._index.execute("DELETE FROM earlier")
                self._scan()
        except BaseException:
            self.close()
            raise

    def _scan(self) -> None:
        """Index the results that the file holds. A last line with no line end is completed, or cut off if torn."""
        self._end = 0
        has_results = False
        for line in self._lines.scan():
            is_result = self._index_line(line, has_results)
            has_results = has_results or is_result
            if not line.endswith(b"\n"):
                self._end += len(line) + 1 if is_result else 0
                break
            self._end += len(line)
        self._lines.keep(self._end)

    def _index_line(self, line: bytes, follows_results: bool) -> bool:
        """Say whether `line` is a result, and index it unless it is to be run again. Raises if no batch wrote it."""
        record = _parse(line)
        run = _run_of(record)
        if run is None:
            if line.strip() and (record is not None or not _is_damaged_result(line, follows_results)):
                raise unrelated_file_error(self.path)
            return False
        if record.get("error") is None and not record.get("retry"):
            size = len(line) if line.endswith(b"\n") else len(line) + 1
            self._index.execute("INSERT INTO earlier VALUES (?, ?, ?)", (self._end, size, run))
        return True

    def _place(self, position: int, start: int, size: int) -> None:
        self._index.execute("INSERT INTO placed VALUES (?, ?, ?)", (position, start, size))
        self._ordered_size = start + size if (position, start) == (self._placed, self._ordered_size) else None
        self._placed += 1

    def reuse(self, position: int, run: str, upgrade: Upgrade | None) -> Result | None:
        """Give the row at `position` the result that an earlier run found for the same case and settings, if any.

        A result that `upgrade` brings to the current format is saved anew, and the old one is set aside at the end.
        """
        found = self._index.execute("SELECT start, size FROM earlier WHERE run = ? LIMIT 1", (run,)).fetchone()
        if found is None:
            return None
        line = self._lines.read(*found).decode().removesuffix("\n")
        saved = json.loads(line)
        try:
            current = upgrade(saved) if upgrade else saved
        except InputError:
            return None
        if current is saved:
            self._place(position, *found)
            return as_result(line, saved, resumed=True)
        self.add(position, result := as_result(json.dumps(current), current, resumed=True))
        return result

    def add(self, position: int, result: Result) -> None:
        line = result.line.encode() + b"\n"
        self._lines.append(line)
        self._place(position, self._end, len(line))
        self._end += len(line)

    def finish(self) -> None:
        """Leave exactly one line for each row, in the order of the input."""
        if self._ordered_size == self._end:
            self._lines.sync()
            return
        self._move_aside("run NOT IN (SELECT run FROM placed JOIN earlier USING (start))", ())
        self._rewrite(self._index.execute("SELECT start, size FROM placed ORDER BY position"))

    def _move_aside(self, condition: str, values: tuple[object, ...]) -> bool:
        """Copy results that have no place in this run to a file beside this one: they may have been costly."""
        query = f"SELECT start, size FROM earlier WHERE {condition}"
        if self._index.execute(query, values).fetchone() is None:
            return False
        for n in count(1):
            self.set_aside = self.path.with_name(f"{self.path.name}.old{n if n > 1 else ''}")
            lines = (self._lines.read(*span) for span in self._index.execute(query, values))
            if self._lines.copy_to(self.set_aside, lines, _START):
                break
        return True

    def _rewrite(self, spans: Iterable[tuple[int, int]]) -> None:
        self._lines.replace(self._lines.read(*span) for span in spans)

    def close(self) -> None:
        self._lines.close()
        self._index.close()
