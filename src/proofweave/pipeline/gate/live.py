"""The gate inside a running agent."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from proofweave.cases.model import Case, Policy, load
from proofweave.cases.read import read_policy
from proofweave.cases.values import Arguments, read_arguments, read_result
from proofweave.errors import InputError
from proofweave.pipeline.gate import refusal
from proofweave.pipeline.gate.calls import Entry, case_fields, is_gated, require_actions, unmatched_actions
from proofweave.pipeline.verifier import Verifier
from proofweave.records.model import Record
from proofweave.runtime.stages import to_thread

_log = logging.getLogger("proofweave")


@dataclass(frozen=True, eq=False)
class GateVerdict:
    """Whether a call is `allowed`, which is also its truth value. If not, `reason` is a sentence for the model."""

    allowed: bool
    reason: str | None = None
    _record: dict[str, Any] | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.allowed

    @property
    def record(self) -> Record | None:
        """The proof. There is none for a tool that the policy leaves open, or if the check itself failed."""
        return None if self._record is None else Record.model_validate(self._record)

    def dump(self) -> dict[str, Any]:
        """The JSON form, as `POST /gate` gives it."""
        return {"allowed": self.allowed, "reason": self.reason, "record": self._record}


class Gate:
    """Checks an agent's tool calls against a policy's `actions`. It holds no state, and is safe in any thread.

    Only a proof allows a gated call: a timeout, a crash or arguments that do not parse give a refusal.

    Args:
        policy: A `Policy`, a mapping with its fields, or the name of its file.
        data: More of the operator's data, by name. It is not copied, so change none of it during a check.
        timeout: Wall-clock seconds for one call, 30 by default.

    Raises:
        InputError: The policy is malformed, or has no `actions`.
    """

    def __init__(
        self,
        policy: Policy | Mapping[str, Any] | str | os.PathLike[str],
        *,
        data: Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> None:
        loaded = read_policy(policy) if isinstance(policy, str | os.PathLike) else load(Policy, policy)
        self.policy = require_actions(loaded.with_data(dict(data)) if data else loaded)
        self._verifier = Verifier(self.policy, timeout=timeout)

    def check(self, name: str, args: object, calls: Iterable[Mapping[str, Any]] = ()) -> GateVerdict:
        """Check one call against a history that you keep, and that the gate trusts.

        Args:
            name: The tool.
            args: Its arguments, as a mapping or as the JSON text that the model wrote.
            calls: The earlier calls in order. Each has `name` and `args`, and once answered, `result` and `ok`.

        Raises:
            InputError: A member of `calls` is malformed.
        """
        return self._check(name, read_arguments(args), [read_call(call, n) for n, call in enumerate(calls)])

    async def acheck(self, name: str, args: object, calls: Iterable[Mapping[str, Any]] = ()) -> GateVerdict:
        """`check`, without blocking the event loop."""
        return await to_thread(self.check, name, args, calls)

    def conversation(self) -> "Conversation":
        """A new, empty history, which keeps `calls` for you."""
        return Conversation(self)

    def require_tools(self, names: Collection[str]) -> None:
        """Raise `InputError` if an action is none of these tools. A misspelt one would leave the real tool open."""
        if unmatched := unmatched_actions(self.policy, names):
            raise InputError(f"the policy has an action that names no tool: {', '.join(unmatched)}")

    def _check(self, name: str, arguments: Arguments, calls: list[Entry]) -> GateVerdict:
        if not isinstance(name, str):
            return GateVerdict(False, refusal.refused(repr(name), "a tool's name is a text"))
        if not is_gated(self.policy, name):
            if arguments.unreadable:
                return GateVerdict(False, refusal.unreadable(name, arguments.unreadable))
            return GateVerdict(True)
        try:
            record = self._verifier(load(Case, case_fields(f"call/{len(calls) + 1}", name, arguments, calls)))
            if record["status"] == "supported":
                return GateVerdict(True, None, record)
            return GateVerdict(False, refusal.refusal(record, self.policy), record)
        except Exception:
            _log.exception("the check of a call of %r failed, so the call is refused", name)
            return GateVerdict(False, refusal.refused(name, "it could not be checked"))


def read_call(call: object, n: int) -> Entry:
    """A caller's member of `calls`. JSON texts are parsed; other values are taken as they are, with no copy."""
    if not (isinstance(call, Mapping) and isinstance(call.get("name"), str) and "args" in call):
        raise InputError(f"calls[{n}] needs `name`, a text, and `args`")
    if not (call.keys() <= {"name", "args", "result", "ok"} and isinstance(call.get("ok", True), bool)):
        raise InputError(f"calls[{n}] may have only `name`, `args`, `result` and `ok`, which is true or false")
    entry = dict(call)
    if not isinstance(entry["args"], dict):
        entry["args"] = read_arguments(entry["args"]).value
    if "result" in entry:
        entry.setdefault("ok", True)
        if not isinstance(entry["result"], dict | list):
            entry["result"] = read_result(entry["result"])
    return entry


class Conversation:
    """One conversation's calls, checked one at a time in the order proposed, from any thread or task.

    An allowed call is in `calls` at once, before it is answered. So two refunds that are proposed together cannot
    both pass a limit that each meets alone.
    """

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._calls: dict[GateVerdict, Entry] = {}
        self._waiting: deque[tuple[str, Arguments, Future[GateVerdict]]] = deque()
        self._checking = threading.Lock()
        self._writing = threading.Lock()  # apart from `_checking`, so that an answer never waits for a proof

    @property
    def calls(self) -> list[Entry]:
        """The calls allowed so far, in order."""
        with self._writing:
            return list(self._calls.values())

    def propose(self, name: str, args: object) -> GateVerdict:
        """Check a call, and add it to `calls` if it is allowed. `args` is a mapping, or a JSON text."""
        return self._await_turn(self._enqueue(name, args))

    async def apropose(self, name: str, args: object) -> GateVerdict:
        """`propose`, without blocking the event loop."""
        pending = self._enqueue(name, args)
        try:
            return await asyncio.to_thread(self._await_turn, pending)
        except asyncio.CancelledError:
            if not pending.cancel():
                pending.add_done_callback(lambda done: self.withdraw(done.result()))
            raise

    def answer(self, verdict: GateVerdict, result: object, *, ok: bool = True) -> None:
        """Record a copy of the result of the call that `verdict` allowed. A text is parsed if it is JSON."""
        outcome = {"result": read_result(result), "ok": bool(ok)}
        with self._writing:
            if verdict not in self._calls:
                raise InputError("only a call that this conversation allowed can be answered")
            self._calls[verdict] = self._calls[verdict] | outcome

    def withdraw(self, verdict: GateVerdict) -> None:
        """Take out of `calls` a call that was allowed and then not run, as when a person declined it."""
        with self._writing:
            self._calls.pop(verdict, None)

    def _enqueue(self, name: str, args: object) -> Future[GateVerdict]:
        pending: Future[GateVerdict] = Future()
        self._waiting.append((name, read_arguments(args), pending))
        return pending

    def _await_turn(self, pending: Future[GateVerdict]) -> GateVerdict:
        """Threads get a lock in any order, so whichever has it first checks all that was proposed before its own."""
        with self._checking:
            while not pending.done():
                self._settle(*self._waiting.popleft())
        return pending.result()

    def _settle(self, name: str, arguments: Arguments, pending: Future[GateVerdict]) -> None:
        if not pending.set_running_or_notify_cancel():
            return
        verdict = GateVerdict(False, refusal.refused(str(name), "its check was interrupted"))
        try:
            verdict = self._gate._check(name, arguments, self.calls)
            if verdict:
                with self._writing:
                    self._calls[verdict] = {"name": name, "args": arguments.value}
        finally:
            pending.set_result(verdict)
