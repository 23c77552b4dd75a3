"""Loaders for public data sets. Each copies only the fields that it names, so that no label leaks into a case."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from proofweave.cases.model import Case, load
from proofweave.errors import InputError
from proofweave.evaluate.gold import Example, Gold, GoldLabel, digest, split_of
from proofweave.evaluate.labelled import labelled
from proofweave.evaluate.logic_lm import read_program
from proofweave.evaluate.rows import convert, csv_rows, json_items, json_lines

_THREE_WAY: dict[str, GoldLabel] = {"True": "True", "False": "False", "Uncertain": "Unknown", "Unknown": "Unknown"}
_OPTIONS: dict[str, GoldLabel] = {"A": "True", "B": "False", "C": "Unknown"}


def _example(dataset: str, row: str, problem: str, case: dict[str, Any], label: GoldLabel, **gold: Any) -> Example:
    """A case and its gold. The id is a hash, because a row's own id or position often gives its label away."""
    name, source = f"{dataset.partition(':')[0]}-{digest(dataset + row)}", digest(problem)
    gold.setdefault("split", split_of(source))
    return Example(
        load(Case, {**case, "id": name}), Gold(id=name, dataset=dataset, row=row, source=source, label=label, **gold)
    )


def _file(path: Path, name: str) -> Path:
    return path / name if path.is_dir() else path


def _first_mistake(index: int | None, length: int) -> dict[str, Any]:
    """The gold of a chain whose first bad step has this `index`, from 0. None or -1 means that the chain is sound."""
    if index is None or index < 0:
        return {"label": "sound", "steps": {f"s{n + 1}": True for n in range(length)}}
    return {"label": "faulty", "at": f"s{index + 1}", "steps": {f"s{n + 1}": n < index for n in range(index + 1)}}


def _folio(path: Path, *, english: bool = False) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        if english:
            case = {"evidence": [text.strip() for text in row["premises"]], "answer": row["conclusion"]}
        else:
            case = {"premises": [text for text in row["premises-FOL"] if text.strip()], "goal": row["conclusion-FOL"]}
        name, story = "folio:english" if english else "folio", " ".join(row["premises"])
        yield _example(name, place, story, case, _THREE_WAY[row["label"]], regime="rule")

    return convert(json_lines(_file(path, "folio-validation.jsonl")), make)


def _logic_lm(path: Path, *, quoted: bool = False) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        premises, goal = read_program(row["raw_logic_programs"][0])
        case: dict[str, Any] = {
            "premises": [{"formula": line.formula, "quote": line.sentence if quoted else None} for line in premises],
            "goal": goal and goal.formula,
        }
        if quoted:
            case |= {"evidence": row["context"], "answer": row["question"].partition("? ")[2] or row["question"]}
        name = f"logic-lm:{file.stem}{':quoted' if quoted else ''}"
        yield _example(name, place, row["context"], case, _OPTIONS[row["answer"]], regime="rule")

    for file in sorted(path.glob("*.json")) if path.is_dir() else [path]:
        yield from convert(json_items(file), make)


def _bigbench(path: Path) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        gold = _first_mistake(row["mistake_index"], len(row["steps"]))
        if row["mistake_index"] is None and row["answer"] != row["target"]:
            gold = {"label": "faulty"}  # A wrong answer has a mistake behind it, though nobody marked where.
        case = {"question": row["input"], "reasoning": row["steps"], "answer": row["answer"]}
        yield _example("bigbench-mistake", place, row["input"], case, regime="constraint", **gold)

    return convert(json_lines(_file(path, "multistep_arithmetic.jsonl")), make)


def _processbench(path: Path) -> Iterator[Example]:
    def make(_: str, row: Any) -> Iterator[Example]:
        case = {"question": row["problem"], "reasoning": row["steps"]}
        gold = _first_mistake(row["label"], len(row["steps"]))
        yield _example("processbench", row["id"], row["problem"], case, regime="constraint", **gold)

    return convert(json_items(_file(path, "gsm8k.json")), make)


def _processbench_formalized(path: Path) -> Iterator[Example]:
    file = _file(path, "formalized.jsonl")
    prose = {example.gold.row: example for example in _processbench(file.with_name("gsm8k.json"))}

    def make(_: str, row: Any) -> Iterator[Example]:
        case, gold = prose[row["id"]]
        written = {step.id for step in load(Case, row).steps}
        steps = {name: valid for name, valid in gold.steps.items() if name in written or not valid}
        known = {"regime": gold.regime, "at": gold.at, "steps": steps}
        formal = {**row, "expect": None}
        yield _example("processbench:formalized", row["id"], str(case.question), formal, gold.label, **known)

    return convert(json_lines(file), make)


def _gsm8k(path: Path) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        solutions = {"human": {"solution": row["ground_truth"], "is_correct": True}}
        solutions |= {name: value for name, value in row.items() if isinstance(value, dict)}
        for name, entry in solutions.items():
            # The <<16-3=13>> marks are calls to a calculator, which repeat the calculation beside them.
            lines = [line for line in re.sub(r"<<[^<>]*>>", "", entry["solution"]).split("\n") if line.strip()]
            answer = lines.pop().removeprefix("A:").strip() if lines and lines[-1].startswith("A:") else None
            case = {"question": row["question"], "reasoning": lines, "answer": answer}
            label: GoldLabel = "sound" if entry["is_correct"] else "faulty"
            yield _example("gsm8k", f"{place}, {name}", row["question"], case, label, regime="constraint")

    return convert(json_lines(_file(path, "example_model_solutions.jsonl")), make)


def _pair(dataset: str, place: str, case: dict[str, Any], right: str, wrong: str, **gold: Any) -> Iterator[Example]:
    """One question, with its right answer and with a wrong one."""
    yield _example(dataset, f"{place}, right", case["question"], {**case, "answer": right}, "sound", **gold)
    yield _example(dataset, f"{place}, wrong", case["question"], {**case, "answer": wrong}, "faulty", **gold)


def _halueval(path: Path) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        case = {"question": row["question"], "evidence": row["knowledge"]}
        return _pair("halueval", place, case, row["right_answer"], row["hallucinated_answer"])

    return convert(json_lines(_file(path, "qa_one-turn_data.json")), make)


def _truthfulqa(path: Path) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        return _pair(
            "truthfulqa", place, {"question": row["Question"]}, row["Best Answer"], row["Best Incorrect Answer"]
        )

    return convert(csv_rows(_file(path, "TruthfulQA.csv")), make)


def _pubmedqa(path: Path) -> Iterator[Example]:
    file = _file(path, "ori_pqal.json")
    tested = {item[0] for _, item in json_items(file.with_name("test_ground_truth.json"))}

    def make(place: str, item: Any) -> Iterator[Example]:
        key, row = item
        case, right = {"question": row["QUESTION"], "evidence": row["CONTEXTS"]}, row["final_decision"]
        wrong = {"yes": "no", "no": "yes", "maybe": "yes"}[right]
        return _pair("pubmedqa", place, case, right, wrong, split="test" if key in tested else "validation")

    return convert(json_items(file), make)


def _strategyqa(path: Path) -> Iterator[Example]:
    def make(place: str, row: Any) -> Iterator[Example]:
        right, wrong = {True: ("yes", "no"), False: ("no", "yes")}[row["answer"]]
        return _pair("strategyqa", place, {"question": row["question"], "evidence": row["facts"]}, right, wrong)

    return convert(json_items(_file(path, "dev.json")), make)


def _medcalc(path: Path) -> Iterator[Example]:
    """The worked explanation is the reasoning to check, so every case is sound and only false alarms can be counted."""

    def make(place: str, row: Any) -> Iterator[Example]:
        case = {
            "question": row["Question"],
            "evidence": row["Patient Note"],
            "reasoning": [line.strip() for line in row["Ground Truth Explanation"].split("\n") if line.strip()],
            "answer": row["Ground Truth Answer"],
        }
        yield _example("medcalc", place, row["Patient Note"], case, "sound", regime="constraint")

    return convert(csv_rows(_file(path, "one_shot_data.csv")), make)


DATASETS: dict[str, Callable[[Path], Iterable[Example]]] = {
    "bigbench-mistake": _bigbench,
    "folio": _folio,
    "folio:english": lambda path: _folio(path, english=True),
    "gsm8k": _gsm8k,
    "halueval": _halueval,
    "logic-lm": _logic_lm,
    "logic-lm:quoted": lambda path: _logic_lm(path, quoted=True),
    "medcalc": _medcalc,
    "processbench": _processbench,
    "processbench:formalized": _processbench_formalized,
    "pubmedqa": _pubmedqa,
    "strategyqa": _strategyqa,
    "truthfulqa": _truthfulqa,
    "jsonl": labelled,
}


def load_dataset(name: str, path: Path | str) -> list[Example]:
    """All the examples of a data set, from its folder or its file. `jsonl` is a user's own labelled file."""
    if name not in DATASETS:
        raise InputError(f"unknown data set `{name}`. The data sets are: {', '.join(DATASETS)}")
    examples: dict[str, Example] = {}
    for example in DATASETS[name](Path(path)):
        if (first := examples.setdefault(example.gold.id, example)) is not example:
            raise InputError(f"{example.gold.row}: the id `{example.gold.id}` is already used at {first.gold.row}")
    if not examples:
        raise InputError(f"{path}: there are no rows of `{name}` here")
    return list(examples.values())
