"""Findings on FOLIO's premises, as given and with one atom negated.

python tests/faithfulness/measure_negations.py FOLIO.jsonl
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from proofweave.faithfulness import Evidence
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError

ATOM = re.compile(r"(¬?)(?<![\w’])(?=[A-Z][\w’]*\()")


def pairs(path):
    rows = (json.loads(line) for line in Path(path).read_text("utf-8").splitlines())
    paired = (row for row in rows if len(row["premises"]) == len(row["premises-FOL"]))
    return sorted({pair for row in paired for pair in zip(row["premises-FOL"], row["premises"], strict=True)})


def finding(formula, text):
    try:
        return Evidence({"evidence": text}).check_premise(parse(formula), text).kind
    except StatementError:
        return "malformed"


def main(path):
    counts = Counter()
    for formula, text in pairs(path):
        counts["as given", kind := finding(formula, text)] += 1
        for atom in ATOM.finditer(formula) if kind == "faithful" else ():
            changed = formula[: atom.start()] + ("" if atom[1] else "¬") + formula[atom.end() :]
            if atom[1] or not formula[: atom.start()].endswith("¬"):
                counts["one atom negated", finding(changed, text)] += 1
    for (group, kind), count in sorted(counts.items()):
        print(f"{group:18} {kind:12} {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
