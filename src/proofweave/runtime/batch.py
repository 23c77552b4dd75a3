"""Runs one job over many cases, in parallel and resumably. Results come in the order of the input."""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from proofweave.cases.model import Case
from proofweave.cases.read import Row
from proofweave.errors import InputError
from proofweave.runtime import stages
from proofweave.runtime.progress import ProgressBar
from proofweave.runtime.result import Job, Result, Summary, Task, error_result, run_key, settings_key
from proofweave.runtime.runner import Runner

if TYPE_CHECKING:
    from proofweave.runtime.output import Output

MAX_JOBS = 1024
# While one row is slow, later ones finish and wait for it. Reading pauses when this many wait, or this much text.
MAX_AHEAD = 20_000
MAX_HELD_CHARACTERS = 32 * 10**6


@contextmanager
def run_batch(
    rows: Iterable[Row | Case],
    job: Job,
    *,
    fingerprint: str,
    jobs: int = 1,
    threads: bool = False,
    scheduler: str | None = None,
    row_limit: float | None = None,
    out: str | os.PathLike[str] | None = None,
    inputs: Iterable[str | os.PathLike[str]] = (),
    progress: bool = True,
) -> Iterator["Batch"]:
    """Run `job` on each case. Use it as `with run_batch(...) as batch: for result in batch: ...`.

    Args:
        rows: What `read_cases` yields, or cases.
        job: Gives a case's record. An exception becomes an error row. It must pickle, to run in other processes.
            If it has a method `upgraded`, each saved result goes through that before it is reused.
        fingerprint: Every setting that affects a result. Saved results are reused only under the same one.
        jobs: How many cases run at once. With 1, they run in the calling thread.
        threads: Use threads in place of processes, for a job that mostly waits.
        scheduler: The address of a Dask scheduler, whose workers then take the place of `jobs`.
        row_limit: Seconds after which a worker is given up, with an error row. It backs up the job's own deadline,
            so set it well above that. It cannot apply to the calling thread.
        out: The file to save results to and resume from. A name that ends in `.csv` gets a table.
        inputs: The files that the run reads, none of which `out` may be.
        progress: Show a bar on standard error, if that is a terminal.

    Raises:
        ProofweaveError: The batch as a whole cannot go on, as when the disk is full.
    """
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"--jobs must be from 1 to {MAX_JOBS}, not {jobs}")
    settings = settings_key(fingerprint)
    with ExitStack() as stack:
        runner = _runner(job, jobs, threads, scheduler, row_limit)
        stack.callback(runner.close)
        output = None
        if out is not None:
            from proofweave.runtime.output import Output

            output = Output(out, settings, inputs)
            stack.callback(output.close)
        bar = ProgressBar(progress)
        stack.callback(bar.clear)
        yield Batch(iter(rows), settings, runner, output, bar)


def _runner(job: Job, jobs: int, threads: bool, scheduler: str | None, limit: float | None) -> Runner:
    if scheduler is not None:
        from proofweave.runtime.cluster import Cluster

        return Cluster(job, scheduler, limit)
    if jobs == 1:
        return Runner(job)
    if threads:
        from proofweave.runtime.threads import Threads

        return Threads(job, jobs, limit)
    from proofweave.runtime.processes import Processes

    return Processes(job, jobs, limit)


class Batch:
    """Yields one result for each row, in the order of the input, and keeps their tally in `summary`."""

    def __init__(
        self, rows: Iterator[Row | Case], settings: str, runner: Runner, output: "Output | None", bar: ProgressBar
    ) -> None:
        self.summary = Summary(set_aside=output.set_aside if output else None)
        self._rows = rows
        self._settings = settings
        self._runner = runner
        self._output = output
        self._bar = bar
        self._ahead: deque[float | None] = deque()  # the progress of each row that is read but not yet yielded
        self._ready: dict[int, Result] = {}
        self._held_characters = 0  # the length of the lines in `_ready`
        self._results = self._run()

    def __iter__(self) -> Iterator[Result]:
        return self._results

    def _run(self) -> Iterator[Result]:
        started = time.monotonic()
        has_more_rows, progress = True, None
        while has_more_rows or self._ahead:
            self.summary.seconds = time.monotonic() - started
            self._bar.draw(self.summary, progress)
            if result := self._ready.pop(self.summary.rows, None):
                progress = self._ahead.popleft()
                self._report(result)
                yield result
            elif has_more_rows and self._has_room():
                has_more_rows = self._read_row()
            else:
                finished = self._runner.step()
                stages.raise_if_cancelled()
                for position, result in finished:
                    stages.replay(result.stages)
                    self._store(position, result._replace(stages=()))
        self._bar.clear()
        if self._output:
            self._output.finish()
            self.summary.set_aside = self._output.set_aside
        self.summary.seconds = time.monotonic() - started

    def _has_room(self) -> bool:
        runner_has_room = len(self._runner.waiting) < self._runner.capacity()
        return runner_has_room and len(self._ahead) < MAX_AHEAD and self._held_characters < MAX_HELD_CHARACTERS

    def _read_row(self) -> bool:
        """Read and schedule one row. False at the end of the input."""
        row = next(self._rows, None)
        if row is None:
            return False
        self._schedule(row if isinstance(row, Row) else Row(row.id, row))
        return True

    def _schedule(self, row: Row) -> None:
        """Queue the row's task, unless the row is unreadable or an earlier run has its result."""
        position = self.summary.rows + len(self._ahead)
        self._ahead.append(row.progress)
        if row.case is None:
            self._store(position, error_result(f"{self._settings}unread", row.id, row.error or "there is no case"))
            return
        run = run_key(self._settings, row.case)
        if self._output and (earlier := self._output.reuse(position, run, getattr(self._runner.job, "upgraded", None))):
            self._store(position, earlier)
            return
        task = Task(position, row.case, run, row.place, stages.is_observed())
        if cause := self._runner.refusal(row.case):
            self._store(position, task.failed(cause))
        else:
            self._runner.waiting.append(task)

    def _report(self, result: Result) -> None:
        """Write and count the result that is next in the order of the input."""
        self._held_characters -= len(result.line)
        if self._output:
            self._output.write_in_order(result)
        self.summary.add(result)
        self._bar.clear_for_output()

    def _store(self, position: int, result: Result) -> None:
        """Save a result, and hold it until those before it have been yielded."""
        if self._output and not result.resumed:
            self._output.save(position, result)
        self._ready[position] = result
        self._held_characters += len(result.line)
