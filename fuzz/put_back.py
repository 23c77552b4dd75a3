"""Puts a known fault back, and counts the random cases that it takes to find it: `python fuzz/put_back.py [NAME...]`.

A finding counts if support is at stake, and it goes away with the fault. The exit status is 1 if one was not found.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from reference import search
from reference.faults import FAULTS, put_back


def first_finding(name, count):
    for seed in range(count):
        with put_back(name):
            found = [finding for finding in search.trial(seed).findings if finding.stake == "support"]
        if found and not search.trial(seed).findings:
            return found[0]
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(FAULTS), metavar="NAME", help=", ".join(FAULTS))
    parser.add_argument("--count", type=int, default=200_000, help="how many cases to try for each")
    options, missed = parser.parse_args(), False
    for name in options.names:
        finding = first_finding(name, options.count)
        missed |= finding is None
        print(name, f"found in case {finding.seed + 1}, by {finding.check}" if finding else "not found", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
