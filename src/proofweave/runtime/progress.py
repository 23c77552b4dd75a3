"""A one-line progress bar on standard error."""

import shutil
import sys
import time

from proofweave.runtime.result import Summary

_DELAY = 0.5  # a batch that is over by then shows no bar
_WIDTH = 24


class ProgressBar:
    """Shows only on a terminal. It is erased before each result that the caller may print to the same screen."""

    def __init__(self, wanted: bool) -> None:
        self.enabled = wanted and sys.stderr is not None and sys.stderr.isatty()
        self.shares_screen = self.enabled and sys.stdout is not None and sys.stdout.isatty()
        self.drawn_width = 0
        self.drawn_at = 0.0

    def draw(self, summary: Summary, share: float | None) -> None:
        """Draw the bar. `share` is the fraction of the input that is done, if that is known."""
        just_drawn = self.drawn_width and time.monotonic() - self.drawn_at < 0.1
        if not self.enabled or summary.seconds < _DELAY or just_drawn:
            return
        text = f"{summary.rows:,} done, {summary.errors:,} errors, {summary.seconds:.0f} s"
        if share:
            left = summary.seconds * (1 - share) / share
            text = f"[{'#' * int(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}  {text}, about {left:.0f} s left"
        text = text.ljust(self.drawn_width)[: shutil.get_terminal_size().columns - 1]
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
        self.drawn_width, self.drawn_at = len(text), time.monotonic()

    def clear_for_output(self) -> None:
        if self.shares_screen:
            self.clear()

    def clear(self) -> None:
        if self.drawn_width:
            print(f"\r{' ' * self.drawn_width}\r", end="", file=sys.stderr, flush=True)
            self.drawn_width = 0
