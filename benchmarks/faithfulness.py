"""How many misstated cases pass the comparison with their text, and how many faithful ones.

    python benchmarks/faithfulness.py FILE... [--no-glossary] [--judge local] [--misstated 0.15] [--faithful 0.9]

A case is faithful if it expects `supported`. The exit status is 1 if a file's rate is beyond a limit that is given.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import yaml

from proofweave import verify


def passing(path: Path, *, glossary: bool, judge: str | None) -> tuple[Counter[bool], Counter[bool], list[str]]:
    """The counts of the cases that pass and of all cases, each by whether they are faithful, and the ids that miss."""
    passed, total, missed = Counter[bool](), Counter[bool](), []
    for case in yaml.safe_load(path.read_text("utf-8")):
        is_faithful = case.pop("expect").get("status") == "supported"
        if not glossary:
            case.pop("glossary", None)
        is_supported = verify(case, judge=judge).supported
        total[is_faithful] += 1
        passed[is_faithful] += is_supported
        missed += [case["id"]] if is_supported != is_faithful else []
    return passed, total, missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--no-glossary", action="store_true", help="take each case's glossary out")
    parser.add_argument("--judge")
    parser.add_argument("--misstated", type=float, default=1, help="the greatest share of them that may pass")
    parser.add_argument("--faithful", type=float, default=0, help="the least share of them that must pass")
    options = parser.parse_args()
    is_within = True
    for path in options.files:
        passed, total, missed = passing(path, glossary=not options.no_glossary, judge=options.judge)
        print(
            f"{path.name}: {passed[False]} of {total[False]} misstated pass, {passed[True]} of {total[True]} faithful"
        )
        print(f"  missed: {', '.join(missed) or 'none'}")
        is_within &= (
            passed[False] <= options.misstated * total[False] and passed[True] >= options.faithful * total[True]
        )
    return 0 if is_within else 1


if __name__ == "__main__":
    sys.exit(main())
