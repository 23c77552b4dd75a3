"""Where a saved record claims more, or other, than its replay gives. Wording and working are not compared."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from proofweave.kernel.core.basis import ASSURANCES

Row = Mapping[str, Any]
_VERDICT = ("id", "status", "entailment", "translation", "policy_from")
_PREMISE = ("id", "formula", "quote", "source", "role")
_STEP = ("id", "claim", "text", "status", "kind", "bridge", "confined")


def brief(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 256:
        return "a very long number"
    return "something else" if isinstance(value, dict | list) and len(repr(value)) > 80 else repr(value)[:80]


def _differs(place: str, saved: object, derived: object) -> str:
    return f"{place}: the record has {brief(saved)}, and the replay gives {brief(derived)}"


def _fields(place: str, saved: Row, derived: Row, keys: Sequence[str]) -> Iterator[str]:
    return (
        _differs(place + key, saved.get(key), derived.get(key)) for key in keys if saved.get(key) != derived.get(key)
    )


def _paired(key: str, saved: Row, derived: Row) -> Iterator[tuple[str, Row, Row]]:
    for one, other in zip(saved[key], derived[key], strict=False):
        yield f"{key}[{other['id']}].", one, other


def as_narrowed(saved: Row, derived: Row) -> list[Row]:
    """The replay's premises, without the rules of the policy that the record leaves out. A replay may keep more."""
    rules = {rule["id"] for key in ("premises", "invariants") for rule in derived["policy"].get(key, ())}
    left_out = rules.difference(row["id"] for row in saved["premises"])
    return [row for row in derived["premises"] if row["id"] not in left_out]


def claims_nothing(saved: Row) -> bool:
    """Whether a record gave up before its first step."""
    is_open = (saved["status"], (saved["failure"] or {}).get("kind"), saved["entailment"]) == (
        "uncertain",
        "undecided",
        None,
    )
    return is_open and all(row["status"] == "unchecked" for row in saved["steps"])


def verdict_differences(saved: Row, derived: Row) -> Iterator[str]:
    """In the verdict itself, which does not depend on which proofs were found."""
    yield from _fields("", saved, derived, _VERDICT)
    failure, found = saved["failure"] or {}, derived["failure"] or {}
    yield from _fields("failure.", failure, found, ("at", "kind", *(("expected",) if "expected" in failure else ())))
    for key, fields in ("premises", _PREMISE), ("steps", _STEP):
        if len(saved[key]) != len(derived[key]):
            yield _differs(f"the number of {key}", len(saved[key]), len(derived[key]))
        for place, one, other in _paired(key, saved, derived):
            yield from _fields(place, one, other, fields)
    yield from _overclaimed(saved, derived)
    read = (saved.get("data") or {}).get("read", {})
    for path, cell in derived.get("data", {}).get("read", {}).items():
        if read.get(path) != cell:
            yield _differs(f"the data at {path[:200]}", read.get(path), cell)
    for key, names in derived["rests_on"].items():
        if names and not saved["rests_on"].get(key):
            yield _differs(f"rests_on.{key}", [], names)


def _overclaimed(saved: Row, derived: Row) -> Iterator[str]:
    """A sentence that is saved as supported in a case that is not, with nothing that stands behind it."""
    standing = {row["id"] for row in derived["steps"] if row["status"] == "verified"}
    standing |= {row["id"] for row in derived["premises"] if row["role"] in ("policy", "given", "quoted", "granted")}
    for n, row in enumerate(saved.get("claims", ()) if derived["status"] != "supported" else ()):
        covering = [*row["steps"], *row.get("premises", ())]
        if row["status"] == "supported" and (row.get("uncovered") or not covering or not standing.issuperset(covering)):
            yield _differs(f"claims[{n}].status", "supported", "uncertain")


def proof_differences(saved: Row, derived: Row, in_conflict: Callable[[Sequence[str]], bool]) -> Iterator[str]:
    """In what the saved proofs rest on. A record may list more than its replay needs, and never less.

    Of several conflicts it may name any. `in_conflict` says whether its proofs show some premises to be one.
    """
    if saved["assurance"] != derived["assurance"] and not _is_humbler(saved["assurance"], derived["assurance"]):
        yield _differs("assurance", saved["assurance"], derived["assurance"])
    for key, names in derived["rests_on"].items():
        listed = set(saved["rests_on"].get(key, ()))
        # Formulas can be written in other ways, so of those only some need be found again.
        if (
            (not listed.issuperset(names))
            if key in ("premises", "assumptions")
            else (names and listed.isdisjoint(names))
        ):
            yield _differs(f"rests_on.{key}", sorted(listed), names)
    failure, found = saved["failure"] or {}, derived["failure"] or {}
    involved = failure.get("involves", ())
    if not set(involved).issuperset(found.get("involves", ())) and not in_conflict(involved):
        yield _differs("failure.involves", failure.get("involves"), found["involves"])
    for place, one, other in _paired("steps", saved, derived):
        yield from _fields(place, one, other, ("label", "logic", *(("expected",) if "expected" in one else ())))
    for place, one, other in _paired("premises", saved, derived):
        yield from _fields(place, one, other, ("label",))
    statuses = {row["id"]: row["status"] for row in saved["bridges"]}
    for row in derived["bridges"]:
        if statuses.get(row["id"]) != row["status"]:
            yield _differs(f"bridges[{row['id']}].status", statuses.get(row["id"]), row["status"])


def _is_humbler(saved: object, derived: object) -> bool:
    """A later kernel may replay what an earlier one took on a solver's word."""
    return saved == "solver" and derived in ASSURANCES[:2]
