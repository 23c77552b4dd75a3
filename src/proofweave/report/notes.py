"""The details of a record as labelled notes, such as "Why" and "Rests on". All but `Marked` texts are escaped."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from proofweave.report.text import counted, excerpt

Record = Mapping[str, Any]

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
    "closed_world": "for want of a record: ",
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


def _row(record: Record, table: str, name: str) -> Record:
    return next((row for row in record.get(table, ()) if row["id"] == name), {})


def _statements(record: Record, ids: Iterable[str]) -> list[str]:
    """Each premise or step, with the words that it stands for."""
    rows = {row["id"]: row for table in ("premises", "steps") for row in record.get(table, ())}
    order = {name: n for n, name in enumerate(rows)}

    def line(name: str) -> str:
        row = rows.get(name, {})
        words = row.get("quote") or row.get("text")
        statement = f"{excerpt(name, 80)}: {excerpt(row.get('formula') or row.get('claim') or '')}"
        return statement + (f'  "{excerpt(words, 200)}"' if words else "")

    return _truncated(map(line, sorted(ids, key=lambda name: order.get(name, -1))))


def _passage(record: Record, name: str) -> str | None:
    """The step of the reasoning, or the answer, that the case's author wrote."""
    case = record.get("case", {})
    if name in ("goal", "answer"):
        return str(case.get("answer", "")) or None
    texts = case.get("reasoning", [])
    if isinstance(texts, str):
        from proofweave.prose import split_steps

        texts = split_steps(texts)
    return {f"s{n}": text for n, text in enumerate(texts, 1)}.get(name)


def _syntax_error(record: Record, statement: str) -> tuple[str, Marked] | None:
    """A syntax error's cause, and the statement with its column marked. None if the message names no column."""
    from proofweave.syntax.tree import StatementError

    failure = record["failure"]
    proofs = [step["proof"] for step in record.get("case", {}).get("steps", ()) if "proof" in step]
    for found in re.finditer(r", at column (\d{1,9}) of `", failure["message"]):
        column = int(found[1]) - 1
        for text in (statement, *proofs):
            cause, place, hint = failure["message"].partition(StatementError("", column).describe(text))
            if place:
                return f"{cause}.{hint}", Marked(text, column, column + 1)
    return None


def _rival(rival: Record) -> str:
    left = f", leaves {names(rival['leaves'])}" if rival["leaves"] else ""
    side = "with the claim" if rival["role"] == "claim" else "rival"
    return f"{side}: {names(rival['hypotheses'])} (explains {names(rival['explains'])}{left}; cost {rival['cost']})"


def fault(record: Record) -> Iterator[Note]:
    """Why the first bad premise, step or bridge is bad."""
    failure = record["failure"]
    at, span = failure["at"], failure.get("span")
    premise = _row(record, "premises", at)
    statement = premise.get("formula") or _row(record, "steps", at).get("claim") or ""
    message, marked = failure["message"], None
    if failure["kind"] == "formalization" and (syntax_error := _syntax_error(record, statement)):
        message, marked = syntax_error
    yield Note("Why", [excerpt(message, _LONG)])
    if span and (passage := _passage(record, failure["origin"])):
        yield Note("Text", [Marked(passage, *span)])
    elif failure["kind"] not in ("unchecked", "inconsistent_premises") and at not in failure.get("needs", ()):
        if failure.get("text"):
            yield Note("Quote" if premise else "Text", [_quoted_text(failure)])
        if statement:
            yield Note("Formula" if premise else "Claim", [marked or excerpt(statement)])
    yield from _witnesses(record)


def _quoted_text(failure: Record) -> str:
    """The words at fault, with the passage that they come from if it has another id: `"It is safe" (from s2)`."""
    origin = failure.get("origin", failure["at"])
    where = "" if origin == failure["at"] else f" (from {excerpt(origin, 80)})"
    return f'"{excerpt(failure["text"])}"{where}'


def _witnesses(record: Record) -> Iterator[Note]:
    """What shows the failure: the right value, a countermodel, the premises in conflict, or rival explanations."""
    failure = record["failure"]
    for key in ("expected", "countermodel"):
        if failure.get(key):
            yield Note(key.capitalize(), [excerpt(failure[key], _LONG)])
    if failure.get("involves"):
        yield Note("Involves", _statements(record, failure["involves"]))
        involved = set(failure["involves"]) - {failure["at"]}
        if aside := [row for row in record.get("premises", ()) if row["id"] in involved and row["role"] in _SET_ASIDE]:
            yield Note(
                "Set aside", _truncated(excerpt(f"{row['id']}: {row.get('reason') or row['role']}") for row in aside)
            )
    if failure.get("rivals"):
        yield Note("Explanations", _truncated(map(_rival, failure["rivals"])))


def conditions(record: Record) -> Iterator[Note]:
    """The assumptions that the verdict needs, and its assurance if that is below `kernel`."""
    granted = record.get("rests_on", {}).get("assumptions") if record["status"] == "supported" else None
    if ids := (record.get("failure") or {}).get("needs") or granted:
        yield Note("It follows, if you grant", _statements(record, ids))
    if (assurance := record.get("assurance")) in _ASSURANCES:
        yield Note("Assurance", [f"{assurance}: {_ASSURANCES[assurance]}"])


def _bridge(bridge: Record) -> str:
    logics = dict.fromkeys(logic for logic in (bridge["from_logic"], bridge["logic"]) if logic)
    return f"{excerpt(bridge['id'], 80)} {bridge['status']} ({' to '.join(logics)}): {excerpt(bridge['formula'], 120)}"


def dependencies(record: Record) -> Iterator[Note]:
    """The bridges, and what a supported verdict rests on."""
    crossing = [
        bridge
        for bridge in record.get("bridges", ())
        if bridge["status"] != "valid" or bridge["id"] == bridge["target"] or bridge["from_logic"] != bridge["logic"]
    ]
    if crossing:
        yield Note(
            "Bridges", _truncated(map(_bridge, sorted(crossing, key=lambda bridge: bridge["status"] == "valid")))
        )
    rests_on = record.get("rests_on", {}) if record["status"] == "supported" else {}
    if items := [words + names(rests_on[key]) for key, words in _RESTS_ON.items() if rests_on.get(key)]:
        yield Note("Rests on", items)


def _opinion(opinion: Record) -> str:
    return excerpt(f"{opinion['at']}: {opinion.get('model', 'a model')} says {opinion['label']}")


def _reading(reading: Record) -> str:
    place = f" at {reading['failure']['at']}" if reading["failure"] else ""
    return excerpt(f"{reading['model']}, sample {reading['sample']}: {reading['status']}{place}")


def provenance(record: Record) -> Iterator[Note]:
    """How much of the text was checked, and what a model contributed."""
    case, coverage = record.get("case", {}), record.get("coverage")
    if made := case.get("formalization"):
        items = [f"written by {excerpt(made['model'], 80)}"]
        if made.get("generated_reasoning"):
            items.append("the case gave no reasoning, so the model generated a rationale")
        sources = Counter(call["source"] for call in record.get("model_calls", ()))
        for source, where in (("cache", "the cache"), ("deferred", "a file")):
            if sources[source]:
                items.append(f"{sources[source]} of {counted(sources.total(), 'call')} replayed from {where}")
        yield Note("Translation", items)
        if gaps := made.get("untranslated"):
            blocking = sorted(gaps, key=lambda gap: not gap.get("asserts", True))
            yield Note(
                "Untranslated", _truncated(f'{excerpt(gap["at"])}: "{excerpt(gap["text"], 120)}"' for gap in blocking)
            )
    elif coverage and (coverage["calculations"] or not any(step["claim"] for step in record["steps"])):
        share = f"{coverage['checked']:,} of {counted(coverage['characters'], 'character')}"
        yield Note("Text checked", [f"{counted(coverage['calculations'], 'calculation')}, {share}"])
    if record.get("readings"):
        yield Note("Readings", _truncated(map(_reading, record["readings"])))
    if record.get("opinions"):
        yield Note("Opinions", [*_truncated(map(_opinion, record["opinions"])), "(a model's opinion is not a proof)"])


def warnings(record: Record) -> Iterator[Note]:
    of_steps = [f"{step['id']}: {text}" for step in record.get("steps", ()) for text in step["warnings"]]
    if found := [*record.get("warnings", ()), *of_steps]:
        yield Note("Warnings", _truncated(map(excerpt, found)))
