"""Compares modal logic with two oracles on random formulas: `python fuzz/modal.py --count 10000`.

For each system, and for cases that mix two, it prints each difference and then the counts. The exit status is 1 if
there was a difference. The oracles are those of tests/reference/kripke.py.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from reference import kripke, modal_formulas

SYSTEMS = (*kripke.SYSTEMS, modal_formulas.MIXED)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_000, help="how many formulas for each system")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first formula; the others follow it")
    parser.add_argument("--system", action="append", choices=SYSTEMS, help="only this one; it may be repeated")
    options = parser.parse_args()
    differences = 0
    for system in options.system or SYSTEMS:
        counts = Counter()
        for seed in range(options.seed, options.seed + options.count):
            trial = modal_formulas.trial(system, seed)
            if trial.differs:
                print(f"{system}, seed {seed}: {trial.formula} in {trial.systems}: we say {trial.ours}")
            counts.update(differ=trial.differs, small=trial.small, larger=trial.exact and not trial.small)
            counts.update(none=not trial.exact)
        differences += counts["differ"]
        print(
            f"{system}: {counts['small']} with a small model, {counts['larger']} with only larger ones, "
            f"{counts['none']} with none; {counts['differ']} differ",
            flush=True,
        )
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
