"""Looks for a wrong `supported` in random cases: `python fuzz/soundness.py --count 200000 --jobs 2`.

Each case meets the reference and the properties of tests/reference. Findings are shrunk and printed as YAML, and the
counts follow as comments. `--seed N --count 1` repeats one. The exit status is 1 if there was a finding.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from reference import long_chains, search


def split_trial(seed: int) -> search.Trial:
    with long_chains.splitting_everything():
        return search.trial(seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_000, help="how many cases")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first case; the others follow it")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    parser.add_argument("--show", type=int, default=50, help="how many findings of each check to shrink and print")
    parser.add_argument("--split", action="store_true", help="check each step within its part, as in a long case")
    options = parser.parse_args()
    statuses, failed, judged, findings = Counter(), Counter(), 0, []
    with ProcessPoolExecutor(options.jobs) as pool:
        run = split_trial if options.split else search.trial
        for trial in pool.map(run, range(options.seed, options.seed + options.count), chunksize=50):
            statuses[trial.status] += 1
            judged += trial.judged
            for finding in trial.findings:
                failed[finding.check, finding.stake] += 1
                if failed[finding.check, finding.stake] <= options.show:
                    findings.append(finding)
        for finding in pool.map(search.shrunk, findings):
            text = yaml.safe_dump(
                [search.report(finding)], sort_keys=False, allow_unicode=True, default_flow_style=None
            )
            print(text, end="", flush=True)
    print(f"# {options.count} cases:", ", ".join(f"{count} {status}" for status, count in statuses.most_common()))
    print(f"# The reference checked {judged} of the {statuses['supported']} supported.")
    print(f"# Findings: {failed.total()}")
    for (check, stake), count in sorted(failed.items()):
        print(f"#   {check} ({stake}): {count}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
