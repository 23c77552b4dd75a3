"""What `policy check` reports."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from proofweave.kernel.core.limits import Undecided

Kind = Literal["unreadable", "conflict", "cap", "undecided", "never_fires", "redundant", "impossible", "no_reading"]


@dataclass(frozen=True)
class Finding:
    """A fault in the `rules` with these ids. `inputs` are facts that show it, and `setting` a day or a context."""

    kind: Kind
    rules: tuple[str, ...]
    message: str
    inputs: tuple[str, ...] = ()
    setting: str = ""


@dataclass
class Report:
    """`open` are the questions that could not be settled, and `notes` say what was not looked for."""

    findings: list[Finding] = field(default_factory=list)
    open: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


@contextmanager
def asking(question: str, left_open: list[str]) -> Iterator[None]:
    """If the question cannot be settled, it is noted and the work goes on."""
    try:
        yield
    except (Undecided, RecursionError) as error:
        why = str(error) if isinstance(error, Undecided) else "it nests too deeply"
        if (entry := f"{question}: {why or 'no engine could decide it'}.") not in left_open:
            left_open.append(entry)


def listed(names: Iterable[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last
