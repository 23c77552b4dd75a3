"""The summary of gated calls, by tool and requirement."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from proofweave.report.text import as_text, counted


class Tally:
    """`str` gives a line for each tool, and under it one for each requirement at which its calls failed."""

    def __init__(self) -> None:
        self._calls: Counter[str] = Counter()
        self._refused: defaultdict[str, defaultdict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))

    def add(self, record: Mapping[str, Any]) -> None:
        tool = record["case"]["call"]["name"]
        self._calls[tool] += 1
        if record["status"] != "supported":
            self._refused[tool][record["failure"]["at"]][record["status"]] += 1

    def __str__(self) -> str:
        lines = []
        for tool, count in sorted(self._calls.items()):
            failures = sorted(self._refused[tool].items(), key=lambda pair: -pair[1].total())
            refused = sum(statuses.total() for _, statuses in failures)
            lines.append(f"{tool}: {counted(count, 'call')}, {refused:,} refused")
            for requirement, statuses in failures:
                lines.append(f"  {requirement}: {', '.join(f'{n:,} {name}' for name, n in statuses.most_common())}")
        return "\n".join(map(as_text, lines))
