"""Runs slow questions side by side, although the kernel asks them one at a time.

When an answer is long in coming, the case is rehearsed as if every slow question had the hoped-for answer. That shows
which questions come next, and they are started at once. The rehearsal's record is thrown away, and so are its answers.
"""

import os
from collections.abc import Callable
from contextvars import copy_context
from typing import TYPE_CHECKING

from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.obligations import Answer, LeanProof, Obligation, Satisfiable, SolversWord, Theorem
from proofweave.kernel.core.oracle import Answerer

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

MAX_AT_ONCE = min(os.cpu_count() or 1, 4)
_PATIENCE: dict[type, float] = {Satisfiable: 0.4, Theorem: 4.0}  # seconds: more than each engine takes to start


class Prefetch:
    """An answerer. `rehearse` checks the whole case with the answerer that it is given, and is called at most once."""

    def __init__(self, engines: Engines, rehearse: Callable[[Answerer], object] | None) -> None:
        self._engines, self._rehearse = engines, rehearse
        self._begun: dict[Obligation, Answer | Future[Answer]] = {}
        self._pool: ThreadPoolExecutor | None = None

    def __call__(self, obligation: Obligation, step: str = "") -> Answer:
        coming = self._begin(obligation)
        if isinstance(coming, Answer):
            return coming
        try:
            return coming.result(_PATIENCE[type(obligation)] if self._rehearse else None)
        except TimeoutError:
            rehearse, self._rehearse = self._rehearse, None
            if rehearse:
                rehearse(self._hoped_for)
        return coming.result()

    def _begin(self, obligation: Obligation) -> "Answer | Future[Answer]":
        begun = self._begun.get(obligation)
        if begun is None:
            begun = self._begun[obligation] = self._engines.at_once(obligation) or self._ask_outside(obligation)
        return begun

    def _ask_outside(self, obligation: Obligation) -> "Answer | Future[Answer]":
        """A model or a probability cannot be guessed, so a rehearsal needs the real one."""
        if type(obligation) not in _PATIENCE:
            return self._engines.at_length(obligation)
        from concurrent.futures import ThreadPoolExecutor

        self._pool = self._pool or ThreadPoolExecutor(MAX_AT_ONCE, "proofweave-engine")
        return self._pool.submit(copy_context().run, self._engines.at_length, obligation)

    def _hoped_for(self, obligation: Obligation, step: str) -> Answer:
        coming = self._begin(obligation)
        if isinstance(coming, Answer):
            return coming
        if isinstance(obligation, Satisfiable):
            uses = () if obligation.likely else tuple(range(len(obligation.formulas)))
            return Answer("", SolversWord(obligation.likely), uses)
        return Answer("", LeanProof(()))

    def close(self) -> None:
        """Stop whatever was started and never asked for."""
        self._engines.deadline = 0
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
