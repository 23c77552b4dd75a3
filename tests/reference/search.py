"""Puts the case of one seed to the verifier, the reference and the properties."""

import random
from typing import NamedTuple

import proofweave
from reference import judge, properties
from reference.cases import Case, written
from reference.generator import generate
from reference.shrinker import shrink
from reference.worlds import Silent

CHANGES = {
    change.__name__: change
    for change in (*properties.KEEP_THE_STATUS, *properties.ON_SUPPORTED, properties.with_unnamed_condition)
}
TRIES = 4  # how often a random change is tried on a smaller case before the finding counts as lost


class Finding(NamedTuple):
    """`check` is `reference`, `crash` or a property's name. `stake` is `support`, or `status` if no support changed."""

    seed: int
    check: str
    stake: str
    message: str
    case: Case
    changed: Case | None = None


class Trial(NamedTuple):
    status: str
    judged: bool
    findings: list


def status_of(case):
    """The verifier's status, or `crash` and the error."""
    mapping = written(case)
    policy = mapping.pop("operator", None)
    try:
        return str(proofweave.verify(mapping, policy=policy).status)
    except Exception as error:
        return f"crash: {type(error).__name__}: {error}"


def against_reference(seed, case, status):
    if status.startswith("crash"):
        return Finding(seed, "crash", "crash", status, case)
    objection = judge.objection(case) if status == "supported" else None
    return Finding(seed, "reference", "support", objection, case) if objection else None


def against_property(seed, case, status, change, attempt=0):
    changed = change(case, random.Random(f"{seed}/{attempt}"))
    if changed in (None, case):
        return None
    after = status_of(changed)
    if after.startswith("crash"):
        return Finding(seed, "crash", "crash", after, changed)
    stake = properties.violation(change, status, after)
    return Finding(seed, change.__name__, stake, f"{status}, then {after}", case, changed) if stake else None


def chosen_changes(case, status, rng):
    """The properties to try. Each costs another verdict, so they go mostly to supported cases."""
    if status.startswith("crash") or (status != "supported" and rng.random() < 0.75):
        return []
    equal = properties.with_equal_term
    changes = [equal if rng.random() < 0.5 and equal(case, rng) else rng.choice(properties.KEEP_THE_STATUS)]
    if status == "supported":
        changes += properties.ON_SUPPORTED if rng.random() < 0.5 else [properties.without_set_aside]
    return changes


def trial(seed):
    case = generate(seed)
    status = status_of(case)
    try:
        findings, judged = [against_reference(seed, case, status)], status == "supported"
    except Silent:
        findings, judged = [], False
    hiding = [] if status == "supported" or status.startswith("crash") else [properties.with_unnamed_condition]
    for change in (*chosen_changes(case, status, random.Random(f"{seed}/properties")), *hiding):
        findings.append(against_property(seed, case, status, change))
    return Trial(status.partition(":")[0], judged, list(filter(None, findings)))


def repeated(finding, case):
    """The same sort of finding in another case, or None."""
    status = status_of(case)
    if finding.check in CHANGES:
        change = CHANGES[finding.check]
        tries = (against_property(finding.seed, case, status, change, attempt) for attempt in range(TRIES))
        return next((found for found in tries if found and found[1:4] == finding[1:4]), None)
    try:
        found = against_reference(finding.seed, case, status)
    except Silent:
        return None
    same_error = found and (found.check == "reference" or found.message.split(":")[1] in finding.message)
    return found if same_error and found.check == finding.check else None


def shrunk(finding):
    return repeated(finding, shrink(finding.case, lambda case: repeated(finding, case))) or finding


def report(finding):
    """A finding as JSON values, with the seed and the check that failed."""
    entry = {"seed": finding.seed, "check": finding.check, "stake": finding.stake, "message": finding.message}
    return entry | {"case": written(finding.case)} | ({"changed": written(finding.changed)} if finding.changed else {})
