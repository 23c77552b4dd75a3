"""Replies on disk, one JSON file each, safe to share between threads and processes."""

import logging
import tempfile
import uuid
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from proofweave.errors import InputError
from proofweave.models.interface import Completion

_ENTRY = TypeAdapter(Completion)


def load(folder: Path, key: str) -> Completion | None:
    """The reply kept under `key`. A damaged entry counts as missing."""
    try:
        return replace(_ENTRY.validate_json(_path(folder, key).read_bytes()), source="cache")
    except (FileNotFoundError, ValueError):
        return None
    except OSError as error:
        raise InputError(f"{folder}: cannot read the cache: {error.strerror}") from None


def require_writable(folder: Path) -> None:
    """Raise `InputError` if a reply could not be kept. Call it before paying for one."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot write to the cache: {error.strerror}") from None


def save(folder: Path, key: str, completion: Completion) -> None:
    """Keep a reply. A failure, as on a full disk, is only a warning: the reply is paid for, and still good."""
    path = _path(folder, key)
    draft = path.with_suffix(f".{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_ENTRY.dump_json(completion))
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        _warn_once(f"{folder}: cannot write to the cache: {error.strerror}. Replies are used, but not kept")


@cache
def _warn_once(message: str) -> None:
    logging.getLogger("proofweave").warning(message)


def _path(folder: Path, key: str) -> Path:
    return folder / key[:2] / f"{key[2:]}.json"
