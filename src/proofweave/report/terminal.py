"""A record as text for a terminal: in full (`render`), on one line (`brief`), or plain and short (`explain`)."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from proofweave.records.model import CheckedStep, Record
from proofweave.report import notes
from proofweave.report.account import Account
from proofweave.report.notes import Marked, Note
from proofweave.report.text import (
    BAD,
    BOLD,
    FAINT,
    GOOD,
    OPEN,
    as_text,
    counted,
    excerpt,
    paint,
    show,
    show_error,
    underlined,
)

__all__ = ["BAD", "GOOD", "as_text", "brief", "counted", "explain", "paint", "render", "show", "show_error"]

MOST_STEPS = 24
_LABEL = 14
_PLAIN_WIDTH = 160
_STYLES = {"supported": GOOD, "verified": GOOD, "unchecked": FAINT}
_STYLES |= dict.fromkeys(("uncertain", "unknown", "tie", "solver_error"), OPEN)


def in_colour(status: str) -> str:
    """A status of a verdict or a step, in its colour."""
    return paint(as_text(status), _STYLES.get(status, BAD))


def _width() -> int:
    return max(60, min(shutil.get_terminal_size((120, 0)).columns, 120))


def _verdict(record: Record, *, coloured: bool = True) -> str:
    name, status = excerpt(record.id, 120), as_text(record.status)
    line = f"{paint(name, BOLD)}: {in_colour(record.status)}" if coloured else f"{name}: {status}"
    if failure := record.failure:
        return f"{line} at {excerpt(failure.at, 80)} ({as_text(failure.kind)})"
    granted = record.rests_on.assumptions
    return f"{line}, if you grant {notes.names(granted)}" if granted else line


def _reasons(record: Record) -> list[Note]:
    """What decided the verdict, what must be granted, and what would change a failure."""
    account = Account(record)
    found = list(notes.fault(record, record.failure)) if record.failure else []
    return [*found, *notes.grounds(account), *notes.conditions(record), *notes.remedies(account)]


def explain(record: Record) -> str:
    """A few plain lines on the verdict and the first bad step, with no colour and no wrapping."""
    lines = [_verdict(record, coloured=False)]
    for label, items in _reasons(record):
        if isinstance(items[0], Marked):
            text, carets = underlined(*items[0], _PLAIN_WIDTH)
            lines += [f"{label}: {text}", " " * (len(label) + 2) + carets]
        elif len(items) == 1:
            lines.append(f"{label}: {items[0]}")
        else:
            lines += [f"{label}:", *(f"  {item}" for item in items)]
    return "\n".join(lines)


def brief(record: Record) -> str:
    """One line, for a big batch."""
    if failure := record.failure:
        return f"{_verdict(record)}: {excerpt(failure.message, 100)}"
    assurance = record.assurance
    return _verdict(record) + ("" if assurance in (None, "kernel") else f" (assurance: {as_text(assurance)})")


def render(record: Record) -> str:
    """The verdict, the steps, the first bad one with its reason, and all that qualifies the verdict."""
    width = _width()
    found = [*_reasons(record), *notes.claims(record), *notes.dependencies(record)]
    found += [*notes.provenance(record), *notes.warnings(record)]
    # The list of steps shows the claim already. It is repeated only beside its text, or to mark a syntax error.
    if all(note.label != "Text" for note in found):
        found = [note for note in found if note.label != "Claim" or isinstance(note.items[0], Marked)]
    steps, details = list(_step_lines(record, width)), list(_note_lines(found, width))
    if steps and details:
        steps.append("")
    return "\n".join([_verdict(record), *steps, *details, ""])


def _wrapped(text: str, room: int, indent: str = "") -> list[str]:
    return textwrap.wrap(text, max(room, 20), subsequent_indent=indent, break_on_hyphens=False) or [""]


def _note_lines(found: Iterable[Note], width: int) -> Iterator[str]:
    margin = " " * (_LABEL + 2)
    room = width - len(margin)
    for label, items in found:
        lines: list[str] = []
        for item in items:
            if isinstance(item, Marked):
                text, carets = underlined(*item, room)
                lines += [text, paint(carets, BAD)]
            else:
                lines += _wrapped(item, room, "  " if len(items) > 1 else "")
        if len(label) < _LABEL:
            yield f"  {paint(label.ljust(_LABEL), BOLD)}{lines.pop(0)}"
        else:
            yield f"  {paint(f'{label}:', BOLD)}"
        yield from (margin + line for line in lines)


def _shown(count: int, bad: int | None) -> Sequence[int]:
    """The positions of the steps to list: all, or of a long chain, both ends and the steps around the bad one."""
    if count <= MOST_STEPS:
        return range(count)
    around = range(0) if bad is None else range(max(bad - 5, 0), min(bad + 3, count))
    return sorted({*range(3), *around, *range(count - 3, count)})


def _remark(step: CheckedStep) -> str:
    """The note in brackets after a step: its logic and model, or for prose, how many of its calculations hold."""
    if step.claim is not None:
        return ", ".join(excerpt(word, 40) for word in (step.logic, step.model) if word)
    count = len(step.calculations)
    if step.status != "unchecked" or count == 0:
        return ""
    return f"{counted(count, 'calculation')} {'holds' if count == 1 else 'hold'}"


def _step_lines(record: Record, width: int) -> Iterator[str]:
    steps, at = record.steps, record.failure and record.failure.at
    bad = next((n for n, step in enumerate(steps) if step.id == at), None)
    names = {n: excerpt(steps[n].id, 24) for n in _shown(len(steps), bad)}
    name_width = max(map(len, names.values()), default=0)
    status_width = max((len(steps[n].status) for n in names), default=0)
    margin = " " * (name_width + status_width + 6)
    previous = -1
    for n, name in names.items():
        if skipped := steps[previous + 1 : n]:
            verified = sum(step.status == "verified" for step in skipped)
            yield paint(f"  ... {counted(len(skipped), 'more step')}, {verified:,} verified", FAINT)
        step, previous = steps[n], n
        remark, room = _remark(step), width - len(margin)
        lines = _wrapped(excerpt(step.claim or step.text or "", 2 * room), room)
        if remark and len(lines[-1]) + len(remark) + 4 > room:
            lines.append(paint(f"[{remark}]", FAINT))
        elif remark:
            lines[-1] += f"  {paint(f'[{remark}]', FAINT)}"
        status = paint(as_text(step.status).ljust(status_width), _STYLES.get(step.status, BAD))
        yield f"{paint('>', BAD) if n == bad else ' '} {name.ljust(name_width)}  {status}  {lines[0]}"
        yield from (margin + line for line in lines[1:])
