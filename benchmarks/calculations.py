"""Measures the checking of written calculations on BIG-Bench Mistake, ProcessBench and GSM8K.

Usage: python benchmarks/calculations.py DATA [--show]

DATA holds bigbench-mistake/multistep_arithmetic.jsonl, processbench/gsm8k.json and
gsm8k/example_model_solutions.jsonl. The exit status is 1 if a target is missed.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from proofweave.calculations import Calculation, find_calculations, split_steps
from proofweave.syntax.closed import evaluate

GPT3 = ("6b_finetuning", "6b_verification", "175b_finetuning", "175b_verification")


@dataclass(frozen=True)
class Row:
    name: str
    question: str
    steps: list[str]
    marked: int | None = None


def _lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def load(data: Path) -> Iterator[tuple[str, Row]]:
    for n, row in enumerate(_lines(data / "bigbench-mistake/multistep_arithmetic.jsonl")):
        group = "faulty" if row["mistake_index"] is not None else "no mark"
        if group == "no mark":
            group += ", right answer" if row["answer"] == row["target"] else ", wrong answer"
        yield f"BIG-Bench Mistake, {group}", Row(f"row {n}", row["input"], row["steps"], row["mistake_index"])
    for row in json.loads((data / "processbench/gsm8k.json").read_text(encoding="utf-8")):
        marked = row["label"] if row["label"] >= 0 else None
        group = "clean" if marked is None else "faulty"
        yield f"ProcessBench, {group}", Row(row["id"], row["problem"], row["steps"], marked)
    for n, row in enumerate(_lines(data / "gsm8k/example_model_solutions.jsonl")):
        yield "GSM8K, human", Row(f"row {n}", row["question"], split_steps(row["ground_truth"]))
        for model in GPT3:
            group = "right" if row[model]["is_correct"] else "wrong"
            steps = split_steps(row[model]["solution"])
            yield f"GSM8K, GPT-3, {group} answer", Row(f"row {n} {model}", row["question"], steps)


def measure(group: str, rows: list[Row], show: bool) -> tuple[int, int]:
    """Print one line of the table. Gives the rows contradicted, and those contradicted at the marked step."""
    links = contradicted = at_mark = 0
    for row in rows:
        found = find_calculations(row.steps, row.question)
        links += len(found)
        slip: Calculation | None = next((link for link in found if evaluate(link.claim) is False), None)
        contradicted += slip is not None
        at_mark += slip is not None and slip.step == row.marked
        if show and slip and slip.step != row.marked:
            text = row.steps[slip.step]
            print(f"  {row.name}, step {slip.step}, marked {row.marked}, expected {slip.expected}:", end=" ")
            print(repr(text[max(0, slip.start - 60) : slip.end + 40]))
        elif show and not slip and row.marked is not None:
            print(f"  {row.name}, missed step {row.marked}: {row.steps[row.marked]!r}")
    marks = str(at_mark) if rows[0].marked is not None else ""
    print(f"| {group} | {len(rows)} | {links} | {contradicted} | {marks} |")
    return contradicted, at_mark


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true", help="list each row where the result differs from the mark")
    options = parser.parse_args()
    groups: dict[str, list[Row]] = {}
    try:
        for group, row in load(options.data):
            groups.setdefault(group, []).append(row)
    except OSError as error:
        parser.error(str(error))
    print("| Rows | Count | Links checked | Contradicted | At the marked step |\n|---|---|---|---|---|")
    results = {group: measure(group, rows, options.show) for group, rows in sorted(groups.items())}
    faulty = "BIG-Bench Mistake, faulty"
    missed = [faulty] if results[faulty][1] < 0.9 * len(groups[faulty]) else []
    missed += [name for name in ("ProcessBench, clean", "GSM8K, human") if results[name][0] > len(groups[name]) / 200]
    print(f"\nTargets missed: {'; '.join(missed) or 'none'}")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
