"""Keeps what a model made for the length of a run, so that many questions share one translation of a document."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from proofweave.runtime.stages import holding

MOST_KEPT = 256

Result = TypeVar("Result")


class Memory:
    """Results by key. Threads that want the same one wait for the first. A copy in another process starts empty."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slot: Callable[[Hashable], tuple[threading.Lock, list[Any]]]
        self._slot = lru_cache(MOST_KEPT)(lambda _: (threading.Lock(), []))

    def __reduce__(self) -> tuple[type["Memory"], tuple[()]]:
        return Memory, ()

    def recall(self, key: Hashable, make: Callable[[], Result]) -> Result:
        """What `make` gave for this key before, or gives now. An error is not kept."""
        with self._lock:
            lock, kept = self._slot(key)
        with holding(lock):
            if not kept:
                kept.append(make())
        result: Result = kept[0]
        return result
