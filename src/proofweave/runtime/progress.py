"""A one-line progress bar on standard error."""

import shutil
import sys
import time

from proofweave.runtime.result import Summary

_DELAY = 0.5  # a batch that is over by then shows no bar
_WIDTH = 24


class ProgressBar:
    """Shows only on a terminal. It steps aside for each result that the caller may print to the same screen."""

    def __init__(self, wanted: bool) -> None:
        self.on = wanted and sys.stderr is not None and sys.stderr.isatty()
        self.shares_screen = self.on and sys.stdout is not None and sys.stdout.isatty()
        self.shown = 0
        self.drawn = 0.0

    def draw(self, summary: Summary, share: float | None) -> None:
        if not self.on or summary.seconds < _DELAY or (self.shown and time.monotonic() - self.drawn < 0.1):
            return
        text = f"{summary.rows:,} done, {summary.errors:,} errors, {summary.seconds:.0f} s"
        if share:
            left = summary.seconds * (1 - share) / share
            text = f"[{'#' * int(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}  {text}, about {left:.0f} s left"
        text = text.ljust(self.shown)[: shutil.get_terminal_size().columns - 1]
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
        self.shown, self.drawn = len(text), time.monotonic()

    def step_aside(self) -> None:
        if self.shares_screen:
            self.clear()

    def clear(self) -> None:
        if self.shown:
            print(f"\r{' ' * self.shown}\r", end="", file=sys.stderr, flush=True)
            self.shown = 0
