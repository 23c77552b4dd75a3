"""The files that deferred requests are written to, each small enough for OpenAI's Batch API."""

import json
import os
import re
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from filelock import FileLock

from proofweave.errors import InputError

MAX_REQUESTS = 50_000
MAX_BYTES = 200_000_000

_LINE_START = b'{"custom_id": "pw-'
_REQUEST_ID = re.compile(rb'\{\s*"custom_id"\s*:\s*"([^"]+)"\s*,\s*"method"')


def file_version(path: Path) -> tuple[int, int, int]:
    """A value that changes whenever the file does."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


@dataclass
class _Contents:
    ids: set[str]
    version: tuple[int, int, int]


class RequestFiles:
    """`ask.jsonl` and, once that is full, `ask.part2.jsonl` and so on. Other processes may share them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[Path, _Contents] = {}

    def add(self, custom_id: str, body: dict[str, Any]) -> Path:
        """Write a request, unless it is there already. Returns the file that holds it."""
        request = {"custom_id": custom_id, "method": "POST", "url": "/v1/chat/completions", "body": body}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(f".{self._path.name}.lock")):
                return self._holder(custom_id) or self._append(custom_id, json.dumps(request).encode() + b"\n")
        except OSError as error:
            raise InputError(f"{self._path}: cannot write the requests: {error.strerror}") from None

    def _part(self, number: int) -> Path:
        return self._path if number == 1 else self._path.with_stem(f"{self._path.stem}.part{number}")

    def _holder(self, custom_id: str) -> Path | None:
        parts = [self._path, *takewhile(Path.exists, map(self._part, count(2)))]
        return next((part for part in parts if custom_id in self._contents(part).ids), None)

    def _append(self, custom_id: str, line: bytes) -> Path:
        part = next(part for part in map(self._part, count(1)) if self._has_room(part, len(line)))
        contents = self._contents(part)
        with part.open("ab") as file:
            file.write(line)
        contents.ids.add(custom_id)
        contents.version = file_version(part)
        return part

    def _has_room(self, part: Path, size: int) -> bool:
        ids = self._contents(part).ids
        return not ids or (len(ids) < MAX_REQUESTS and part.stat().st_size + size <= MAX_BYTES)

    def _contents(self, part: Path) -> _Contents:
        if not part.exists():
            part.touch()
        if part not in self._known or self._known[part].version != file_version(part):
            self._known[part] = _Contents(_read_ids(part), file_version(part))
        return self._known[part]


def _read_ids(path: Path) -> set[str]:
    """The ids in a request file. A last line that a killed run left unfinished is removed."""
    data = path.read_bytes()
    *lines, tail = data.split(b"\n")
    torn = bool(tail) and _LINE_START.startswith(tail[: len(_LINE_START)]) and not _is_json(tail)
    asked = set()
    for number, line in enumerate(lines if torn else [*lines, tail], 1):
        if match := _REQUEST_ID.match(line):
            asked.add(match[1].decode(errors="replace"))
        elif line.strip():
            raise InputError(f"{path}, line {number}: this is not a batch request. Name a new file for requests")
    if torn:
        os.truncate(path, len(data) - len(tail))
    elif tail:
        with path.open("ab") as file:
            file.write(b"\n")
    return asked


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return True
