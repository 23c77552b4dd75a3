"""Metrics for verdicts on reasoning. A hallucination is a case whose gold is faulty.

Rows are counted as they come and are not kept, so memory does not grow with their number.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from statistics import harmonic_mean
from typing import Any

from proofweave.errors import require_extra
from proofweave.evaluate.scoring import ESCALATED, Outcome, Record, Scored, share

OUTCOMES: tuple[Outcome, ...] = ("accepted", "flagged", "abstained", "error")

Trial = tuple[str, bool]
"""One Bernoulli trial: the name of a rate, and whether this is a hit."""


def _trials(row: Scored) -> Iterator[Trial]:
    """The trials that one row adds to the rates. A rate gets none if the row's gold says nothing about it."""
    gold, outcome, status = row.gold, row.outcome, row.status
    yield "accuracy", row.correct
    yield "escalation_rate", status in ESCALATED
    yield "chain_accuracy", outcome != "error" and (outcome == "accepted") != gold.faulty
    if outcome == "accepted" and gold.violation is not None:
        yield "violation_rate", gold.violation
    if outcome == "accepted" and "invalid_composition" in row.record:
        yield "invalid_composition_rate", row.record["invalid_composition"]
    if gold.status:
        yield "escalation_accuracy", status != "error" and (status in ESCALATED) == (gold.status in ESCALATED)
        yield "status_accuracy", status == gold.status
    yield from _validity_trials(row)
    if gold.faulty:
        yield from _localization_trials(row)
    yield from _formalization_trials(row)


def _validity_trials(row: Scored) -> Iterator[Trial]:
    """For each step and bridge that the gold labels, whether the system agrees."""
    if row.gold.steps:
        found = row.step_validity()
        for name, valid in row.gold.steps.items():
            yield "step_accuracy", found.get(name) == valid
    if row.gold.bridges:
        found = row.bridge_validity()
        for name, valid in row.gold.bridges.items():
            yield "bridge_accuracy", found.get(name) == valid


def _localization_trials(row: Scored) -> Iterator[Trial]:
    """For a faulty case, whether the system named the right step, kind of failure, logic and bridge."""
    gold, kind = row.gold, row.failure.get("kind")
    if gold.at:
        yield "residual_hallucination_rate", row.outcome == "accepted"
        yield "step_localization", row.located
    if gold.kind:
        yield "kind_localization", kind == gold.kind
    if gold.logic:
        yield "validator_localization", row.outcome == "flagged" and row.blamed_logic == gold.logic
    if gold.bridge:
        yield "bridge_localization", kind == "bridge" and row.blamed in (gold.bridge, *gold.places)


def _formalization_trials(row: Scored) -> Iterator[Trial]:
    """Whether every stage of the translation was free of errors in its first round, and in its last."""
    stages: dict[str, list[bool]] = {}
    for attempt in sorted(row.record.get("attempts") or (), key=lambda attempt: attempt["round"]):
        stages.setdefault(attempt["stage"], []).append(not attempt["errors"])
    if stages and row.status != "error":
        yield "first_formalization_rate", all(rounds[0] for rounds in stages.values())
        yield "final_formalization_rate", all(rounds[-1] for rounds in stages.values())


class Tally:
    """The counts behind the metrics of one group of rows."""

    def __init__(self) -> None:
        self.outcomes = Counter[tuple[bool, Outcome]]()
        self.verdicts = Counter[tuple[str, str, bool]]()  # by split, status and whether the gold is faulty
        self.trials = Counter[Trial]()
        self.latency = Latency()

    def add(self, row: Scored, trials: Iterable[Trial]) -> None:
        self.outcomes[row.gold.faulty, row.outcome] += 1
        self.verdicts[row.gold.split, row.status, row.gold.faulty] += 1
        self.trials.update(trials)
        self.latency.add(row.record)

    def rate(self, name: str, failures: int = 0) -> float | None:
        """The share of hits among a rate's trials, with `failures` added as misses. None if it has no trials."""
        whole = self.trials[name, True] + self.trials[name, False]
        return share(self.trials[name, True], whole + failures) if whole else None

    def calibrate(self) -> dict[str, float]:
        """The chance of a hallucination given each status, by Laplace's rule on the validation split alone.

        `other` is the base rate, for a status that the split does not have. With no such split, the table is empty.
        """
        seen, bad = Counter[str](), Counter[str]()
        for (split, status, faulty), count in self.verdicts.items():
            if split != "validation":
                continue
            for key in (status, "other"):
                seen[key] += count
                if faulty:
                    bad[key] += count
        return {status: (bad[status] + 1) / (seen[status] + 2) for status in sorted(seen)}

    def brier(self, calibration: Mapping[str, float]) -> float | None:
        """The Brier score of a frozen calibration, on the test split alone."""
        tested = [
            (int(faulty), calibration.get(status, calibration["other"]), count)
            for (split, status, faulty), count in self.verdicts.items()
            if split == "test"
        ]
        if not tested:
            return None
        require_extra("eval", "sklearn")
        from sklearn.metrics import brier_score_loss

        labels, chances, counts = zip(*tested, strict=True)
        return float(brier_score_loss(labels, chances, sample_weight=counts, pos_label=1))

    def processbench_f1(self, *passes: Outcome) -> float | None:
        """The harmonic mean of two shares: faulty cases flagged at their first bad step, and sound cases passed.

        `passes` names the outcomes that pass a sound case. ProcessBench asks only that no step be blamed, which an
        abstention also meets.
        """
        located, sound = self.rate("step_localization"), sum(self.outcomes[False, outcome] for outcome in OUTCOMES)
        passed = share(sum(self.outcomes[False, outcome] for outcome in passes), sound)
        return None if located is None or passed is None else float(harmonic_mean((located, passed)))

    def metrics(self, calibration: Mapping[str, float] | None = None) -> dict[str, Any]:
        """Rates from 0 to 1, or None where the gold gives nothing to count. Errors stay in every denominator."""
        counts, statuses = self.outcomes, Counter[str]()
        for (_, status, _), count in self.verdicts.items():
            statuses[status] += count
        cases, faulty = counts.total(), sum(counts[True, outcome] for outcome in OUTCOMES)
        accepted, errors = counts[True, "accepted"] + counts[False, "accepted"], statuses["error"]
        caught, alarms = counts[True, "flagged"], counts[False, "flagged"]
        rates = (
            "residual_hallucination_rate", "violation_rate", "invalid_composition_rate", "escalation_rate",
            "escalation_accuracy", "status_accuracy", "step_accuracy", "chain_accuracy", "bridge_accuracy",
            "step_localization", "kind_localization", "validator_localization", "bridge_localization",
        )  # fmt: skip
        return {
            "cases": cases,
            "errors": errors,
            "abstentions": counts[True, "abstained"] + counts[False, "abstained"],
            "accuracy": self.rate("accuracy"),
            "precision": share(caught, caught + alarms),
            "recall": share(caught, faulty),
            "f1": share(2 * caught, caught + alarms + faulty),
            "coverage": share(accepted, cases),
            # The first is out of the accepted cases, and the second out of the faulty ones.
            "accepted_faulty_rate": share(counts[True, "accepted"], accepted),
            "false_accept_rate": share(counts[True, "accepted"], faulty),
            "false_alarm_rate": share(alarms, cases - faulty),
            **{name: self.rate(name) for name in rates},
            "brier": self.brier(calibration) if calibration else None,
            "processbench_f1": self.processbench_f1("accepted"),
            "processbench_f1_unflagged": self.processbench_f1("accepted", "abstained"),
            # Every stage was free of errors in its first round, or in its last. An error row fails both.
            **{name: self.rate(name, errors) for name in ("first_formalization_rate", "final_formalization_rate")},
            "latency": self.latency.by_stage(),
            "statuses": dict(sorted(statuses.items())),
            "confusion": {
                label: {outcome: counts[label == "faulty", outcome] for outcome in OUTCOMES}
                for label in ("sound", "faulty")
            },
        }


class Latency:
    """Seconds by stage, to three digits, over the records that have timings. A skipped stage took no time."""

    def __init__(self) -> None:
        self._records = 0
        self._stages = defaultdict[str, Counter[float]](Counter)

    def add(self, record: Record) -> None:
        timings = record.get("timings") or {}
        if timings:
            self._records += 1
        for stage, seconds in timings.items():
            self._stages[stage][float(f"{seconds:.3g}")] += 1

    def by_stage(self) -> dict[str, dict[str, float]]:
        found, whole = {}, self._records
        for stage, counts in self._stages.items():
            values, weights = zip(*sorted([(0.0, whole - counts.total()), *counts.items()]), strict=True)
            ends = list(accumulate(weights))
            middle = [values[bisect_right(ends, place)] for place in ((whole - 1) // 2, whole // 2)]
            total = sum(value * count for value, count in counts.items())
            found[stage] = {"mean": total / whole, "median": sum(middle) / 2, "max": values[-1]}
        return found


def validation_metrics(rows: Iterable[Scored], calibration: Mapping[str, float] | None = None) -> dict[str, Any]:
    """The metrics of one group of rows."""
    tally = Tally()
    for row in rows:
        tally.add(row, _trials(row))
    return tally.metrics(calibration)


def validation_report(rows: Iterable[Scored]) -> dict[str, Any]:
    """The pooled metrics, with `by_regime` and `by_dataset`. One calibration, fitted here, serves every group.

    `by_mechanism` counts what became of the planted faults, by the part of the verifier that exists to catch them.
    """
    pooled, groups = Tally(), {"by_regime": defaultdict[str, Tally](Tally), "by_dataset": defaultdict(Tally)}
    planted = defaultdict[str, Counter[str]](Counter)
    for row in rows:
        trials = list(_trials(row))
        pooled.add(row, trials)
        for group, name in (("by_regime", row.gold.regime), ("by_dataset", row.gold.dataset)):
            if name:
                groups[group][name].add(row, trials)
        if row.gold.mechanism:
            planted[row.gold.mechanism].update(
                cases=1, accepted=int(row.outcome == "accepted"), located=int(row.located)
            )
    calibration = pooled.calibrate()
    return {
        **pooled.metrics(calibration),
        "calibration": calibration,
        **{key: {name: group[name].metrics(calibration) for name in sorted(group)} for key, group in groups.items()},
        "by_mechanism": {name: dict(planted[name]) for name in sorted(planted)},
    }
