"""The details of a record as labelled notes, such as "Why" and "Rests on". All but `Marked` texts are escaped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from proofweave.cases.model import Case, Formalization, load
from proofweave.explain.printing import in_decimals
from proofweave.records.model import CheckedBridge, Failure, Opinion, Reading, Record, Rival
from proofweave.report import wording
from proofweave.report.account import Account
from proofweave.report.priorities import Win
from proofweave.report.text import counted, excerpt
from proofweave.syntax.tree import StatementError

MOST = 8  # items of one list

_LONG = 1_000
_SET_ASIDE = ("assumption", "inadmissible")
_ASSURANCES = {
    "lean": "Lean checked a proof that our kernel cannot replay",
    "solver": "part of it rests on a solver's word, with no certificate",
    "judged": "part of it rests on a model's opinion",
}
_RESTS_ON = {
    "premises": "",
    "data": "data: ",
    "defaults": "defaults: ",
    "hypotheses": "best explanations: ",
    "thresholds": "probable events taken as facts: ",
}


class Marked(NamedTuple):
    """A raw text, and the part of it that is at fault."""

    text: str
    start: int
    end: int


class Note(NamedTuple):
    label: str
    items: Sequence[str | Marked]


def _truncated(items: Iterable[str], most: int = MOST) -> list[str]:
    """The first `most` items, and a last one such as "and 12 more" in place of the rest."""
    found = list(items)
    return found if len(found) <= most + 1 else [*found[:most], f"and {len(found) - most:,} more"]


def names(items: Iterable[str]) -> str:
    """A list of ids on one line, cut short if it is long."""
    return ", ".join(_truncated((excerpt(item, 80) for item in items), 2 * MOST)) or "nothing"


def _statements(record: Record, ids: Iterable[str]) -> list[str]:
    """Each premise or step, with the words that it stands for."""
    rows = {premise["id"]: premise["quote"] for premise in record.premises} | {one.id: one.text for one in record.steps}
    order = {name: n for n, name in enumerate(rows)}
    statements = record.statements

    def line(name: str) -> str:
        words = rows.get(name)
        statement = f"{excerpt(name, 80)}: {excerpt(statements.get(name, ''))}"
        return statement + (f'  "{excerpt(words, 200)}"' if words else "")

    return _truncated(map(line, sorted(ids, key=lambda name: order.get(name, -1))))


def _passage(case: Case, name: str | None) -> str | None:
    """The step of the reasoning, or the answer, that the case's author wrote."""
    if name in ("goal", "answer"):
        return case.answer
    texts = case.reasoning or []
    if isinstance(texts, str):
        from proofweave.calculations import split_steps

        texts = split_steps(texts)
    return next((text for n, text in enumerate(texts, 1) if name == f"s{n}"), None)


def syntax_slip(record: Record, case: Case) -> tuple[str, Marked] | None:
    """A syntax error's cause, and the statement with its column marked. None if the failure names no column."""
    failure = record.failure
    if failure is None or failure.kind != "formalization":
        return None
    proofs = [step.proof for step in case.steps if step.proof is not None]
    for found in re.finditer(r", at column (\d{1,9}) of `", failure.message):
        column = int(found[1]) - 1
        for text in (record.statements.get(failure.at, ""), *proofs):
            cause, place, hint = failure.message.partition(StatementError("", column).describe(text))
            if place:
                return f"{cause}.{hint}", Marked(text, column, column + 1)
    return None


def _rival(rival: Rival) -> str:
    left = f", leaves {names(rival['leaves'])}" if rival["leaves"] else ""
    side = "with the claim" if rival["role"] == "claim" else "rival"
    return f"{side}: {names(rival['hypotheses'])} (explains {names(rival['explains'])}{left}; cost {rival['cost']})"


def fault(record: Record, failure: Failure) -> Iterator[Note]:
    """Why the first bad premise, step or bridge is bad."""
    at, case = failure.at, load(Case, record.case)
    is_premise, statement = any(row["id"] == at for row in record.premises), record.statements.get(at, "")
    message, marked = syntax_slip(record, case) or (failure.message, None)
    yield Note("Why", [excerpt(message, _LONG)])
    if failure.span and (passage := _passage(case, failure.origin)):
        yield Note("Text", [Marked(passage, *failure.span)])
    elif failure.kind not in ("unchecked", "inconsistent_premises") and at not in failure.needs:
        if failure.text:
            yield Note("Quote" if is_premise else "Text", [_quoted_text(failure)])
        if statement:
            yield Note("Formula" if is_premise else "Claim", [marked or excerpt(statement)])
    yield from _witnesses(record, failure)


def _quoted_text(failure: Failure) -> str:
    """The words at fault, with the passage that they come from if it has another id: `"It is safe" (from s2)`."""
    where = "" if failure.origin in (None, failure.at) else f" (from {excerpt(failure.origin, 80)})"
    return f'"{excerpt(failure.text)}"{where}'


def _witnesses(record: Record, failure: Failure) -> Iterator[Note]:
    """What shows the failure, such as the right value, the facts that are missing or the premises in conflict."""
    if failure.advice:
        yield Note("Advice", [excerpt(failure.advice, _LONG)])
    if failure.missing:
        yield Note("Needs", [names(failure.missing)])
    if failure.values:
        yield Note("Values", _truncated(excerpt(f"{path} = {value}") for path, value in failure.values.items()))
    for label, found in (("Expected", in_decimals(failure.expected or "")), ("Countermodel", failure.countermodel)):
        if found:
            yield Note(label, [excerpt(found, _LONG)])
    if failure.involves:
        yield Note("Involves", _statements(record, failure.involves))
        involved = set(failure.involves) - {failure.at}
        if aside := [row for row in record.premises if row["id"] in involved and row["role"] in _SET_ASIDE]:
            yield Note(
                "Set aside", _truncated(excerpt(f"{row['id']}: {row['reason'] or row['role']}") for row in aside)
            )
    if failure.rivals:
        yield Note("Explanations", _truncated(map(_rival, failure.rivals)))


def grounds(account: Account) -> Iterator[Note]:
    """The premises that decided a failure, beyond those that it names itself, and the defaults that prevailed."""
    record, failure = account.words.record, account.words.record.failure
    if failure:
        shown = {failure.at, *(failure.involves or ()), *failure.needs}
        if ids := [one.id for one in account.grounds.premises if one.id not in shown]:
            yield Note("Turns on", _statements(record, ids))
    if account.wins:
        yield Note("Priority", _truncated(map(_win, account.wins)))


def _win(win: Win) -> str:
    words = f', on "{excerpt(win.cue, 80)}" in "{excerpt(win.sentence, 200)}"' if win.cue else ""
    return f"{excerpt(win.winner, 80)} wins over {excerpt(win.loser, 80)} {win.how}{words}"


def remedies(account: Account) -> Iterator[Note]:
    """What would change a verdict that is not `supported`."""
    if account.words.record.failure and account.remedies:
        lines = (excerpt(one.text, _LONG) + (f" {names(one.ids)}." if one.ids else "") for one in account.remedies)
        yield Note("To change it", list(lines))


def conditions(record: Record) -> Iterator[Note]:
    """The assumptions that the verdict needs, and its assurance if that is below `kernel`."""
    granted = record.rests_on.assumptions if record.supported else ()
    if ids := (record.failure.needs if record.failure else ()) or granted:
        yield Note("It follows, if you grant", _statements(record, ids))
    if record.assurance in _ASSURANCES:
        yield Note("Assurance", [f"{record.assurance}: {_ASSURANCES[record.assurance]}"])


def _bridge(bridge: CheckedBridge) -> str:
    logics = dict.fromkeys(logic for logic in (bridge.from_logic, bridge.logic) if logic)
    return f"{excerpt(bridge.id, 80)} {bridge.status} ({' to '.join(logics)}): {excerpt(bridge.formula, 120)}"


def claims(record: Record) -> Iterator[Note]:
    """The verdict on each sentence of the answer. Of many, those that are not supported come first."""
    shown = sorted(record.claims, key=lambda claim: len(record.claims) > MOST and claim["status"] == "supported")
    lines = []
    for claim in shown:
        cover = wording.cover_of_claim(claim)
        lines.append(
            f"{excerpt(claim['status'], 40)}: {excerpt(claim['text'], 200)}" + (f" [{excerpt(cover)}]" if cover else "")
        )
    if lines:
        yield Note("Answer", _truncated(lines))


def dependencies(record: Record) -> Iterator[Note]:
    """The bridges, what a supported verdict rests on, and the data that was read."""
    crossing = [
        bridge
        for bridge in record.bridges
        if bridge.status != "valid" or bridge.id == bridge.target or bridge.from_logic != bridge.logic
    ]
    if crossing:
        yield Note("Bridges", _truncated(map(_bridge, sorted(crossing, key=lambda bridge: bridge.status == "valid"))))
    rests_on = dict(record.rests_on) if record.supported else {}
    items = [words + names(rests_on[key]) for key, words in _RESTS_ON.items() if rests_on.get(key)]
    absences = (f"{excerpt(wording.absence(entry))}, for want of proof" for entry in rests_on.get("closed_world", ()))
    if items := [*items, *_truncated(absences)]:
        yield Note("Rests on", items)
    if (read := wording.data_read(record.data)) and not (record.failure and record.failure.values):
        yield Note("Data read", [excerpt(line) for line in _truncated(read)])


def _opinion(opinion: Opinion) -> str:
    return excerpt(f"{opinion['at']}: {opinion.get('model', 'a model')} says {opinion['label']}")


def _reading(reading: Reading) -> str:
    place = f" at {reading['failure']['at']}" if reading["failure"] else ""
    return excerpt(f"{reading['model']}, sample {reading['sample']}: {reading['status']}{place}")


def _translation(record: Record, made: Formalization) -> Iterator[Note]:
    items = [f"written by {excerpt(made.model, 80)}"]
    if made.generated_reasoning:
        items.append("the case gave no reasoning, so the model generated a rationale")
    sources = Counter(call["source"] for call in record.model_calls)
    for source, where in (("cache", "the cache"), ("deferred", "a file")):
        if sources[source]:
            items.append(f"{sources[source]} of {counted(sources.total(), 'call')} replayed from {where}")
    yield Note("Translation", items)
    if gaps := sorted(made.untranslated, key=lambda gap: not gap.asserts):
        yield Note("Untranslated", _truncated(f'{excerpt(gap.at)}: "{excerpt(gap.text, 120)}"' for gap in gaps))


def provenance(record: Record) -> Iterator[Note]:
    """How much of the text was checked, and what a model contributed."""
    coverage = record.coverage
    if made := record.case.get("formalization"):
        yield from _translation(record, load(Formalization, made))
    elif coverage and (coverage["calculations"] or not any(step.claim for step in record.steps)):
        share = f"{coverage['checked']:,} of {counted(coverage['characters'], 'character')}"
        yield Note("Text checked", [f"{counted(coverage['calculations'], 'calculation')}, {share}"])
    if judgement := record.judgement:
        objections = counted(sum(bool(reply["objection"]) for reply in judgement["replies"]), "objection")
        seen = counted(len(judgement["replies"]), "reading")
        yield Note("Judge", [f"{excerpt(judgement['judge'], 80)} saw {seen}, and raised {objections}"])
    if record.readings:
        yield Note("Readings", _truncated(map(_reading, record.readings)))
    if record.opinions:
        yield Note("Opinions", [*_truncated(map(_opinion, record.opinions)), "(a model's opinion is not a proof)"])


def warnings(record: Record) -> Iterator[Note]:
    found = [*record.warnings, *(f"{step.id}: {text}" for step in record.steps for text in step.warnings)]
    if record.migrated and not record.migrated["stood"]:
        found.insert(
            0, f"It was saved as {record.migrated['status']} in {record.migrated['from']}, which did not stand."
        )
    if found:
        yield Note("Warnings", _truncated(map(excerpt, found)))
