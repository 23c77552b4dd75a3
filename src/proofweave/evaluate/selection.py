"""Which examples a run measures."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

from proofweave.errors import InputError
from proofweave.evaluate.datasets import DATASETS, load_dataset
from proofweave.evaluate.gold import THREE_WAY, Example, Split
from proofweave.evaluate.synthetic import generate
from proofweave.evaluate.synthetic.ladder import with_candidates

GENERATED = ("synthetic", "synthetic:candidates")
DEFAULT_COUNT = 1000


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which examples to take. `count` and `seed` generate synthetic cases, or draw a sample from a data set."""

    count: int | None = None
    seed: int = 0
    only: Literal["faulty", "sound"] | None = None
    split: Split | None = None
    fault: str | None = None

    def examples(self, name: str, data: Path | None) -> Callable[[], Iterable[Example]]:
        """A function that gives the same examples at each call. Synthetic ones are generated lazily, to save memory."""
        if self.fault and name != "synthetic":
            raise InputError("--fault plants a fault in the data set `synthetic`, and in no other")
        if name in GENERATED:
            if data is not None:
                raise InputError(f"`{name}` is generated, so it takes no --data")
            return lambda: itertools.islice(filter(self._wants, self._generated(name)), self.count or DEFAULT_COUNT)
        if name not in DATASETS:
            known = ", ".join([*DATASETS, *GENERATED, "scaling"])
            raise InputError(f"unknown data set `{name}`. The names are: {known}. For your own file, use `jsonl`")
        if data is None:
            raise InputError(f"`{name}` needs --data: the folder or file that holds it")
        rows = [example for example in load_dataset(name, data) if self._wants(example)]
        for _, gold in rows:
            if (gold.label in THREE_WAY) != (rows[0].gold.label in THREE_WAY):
                raise InputError(f"{gold.row}: a file's labels are True, False or Unknown, or else sound or faulty")
        if self.count is not None and self.count < len(rows):
            rows = [rows[index] for index in sorted(Random(self.seed).sample(range(len(rows)), self.count))]
        return lambda: rows

    def _wants(self, example: Example) -> bool:
        gold = example.gold
        return self.split in (None, gold.split) and self.only in (None, "faulty" if gold.faulty else "sound")

    def _generated(self, name: str) -> Iterator[Example]:
        faulty = None if self.only is None else self.only == "faulty"
        for index in itertools.count():
            if name == "synthetic":
                yield generate(self.seed, index, faulty=faulty, fault=self.fault)
            else:
                yield with_candidates(self.seed, index)
