"""False alarms and misses of the checks: python tests/faithfulness/measure.py FORMALIZED.jsonl [GSM8K.json]

The first file holds faithful cases. Misses are counted on seeded mutations of their formulas. The second file, if
given, is ProcessBench's, and supplies the text of each step.
"""

import json
import random
import re
import sys
from collections import Counter
from pathlib import Path

from proofweave.faithfulness import Evidence, check_claim
from proofweave.syntax.parser import parse

NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?")


def other_number(formula, match, rng):
    return f"{formula[: match.start()]}{float(match.group()) + rng.choice([1, 2, 3, 10]):g}{formula[match.end() :]}"


def mutations(formula, quote, rng):
    numbers = list(NUMBER.finditer(formula))
    if numbers:
        yield "number", other_number(formula, rng.choice(numbers), rng)
    if re.fullmatch(r"\w+ = [\d.]+", formula):
        yield "comparison", formula.replace("=", rng.choice(["<", "<=", ">", ">="]))
        yield "negation", rng.choice([f"not {formula}", formula.replace("=", "!=")])
        if re.search(r"\$|\d ?(feet|ounce|kg|hour|week|year|pound|quart)", quote):
            yield "unit", f"{formula} {rng.choice(['mg', 'min', 'cm', 'EUR'])}"


def main(path, steps_path=None):
    rng, counts, alarmed = random.Random(0), Counter(), set()
    texts = {row["id"]: row["steps"] for row in json.loads(Path(steps_path).read_text("utf-8"))} if steps_path else {}

    def note(group, finding, wanted, *shown):
        counts[group, finding.kind] += 1
        if finding.kind != wanted:
            print(f"{group}: {finding.kind}:", *shown, finding.reason, sep="\n    ", file=sys.stderr)

    for line in Path(path).read_text("utf-8").splitlines():
        case = json.loads(line)
        evidence = Evidence({"evidence": case["evidence"]})
        for formula, quote in ((p["formula"], p["quote"]) for p in case["premises"] if "quote" in p):
            finding = evidence.check_premise(parse(formula), quote, None)
            note("premises", finding, "faithful", formula, quote)
            alarmed |= {case["id"]} if finding.kind == "unfaithful" else set()
            for kind, mutant in mutations(formula, quote, rng):
                note(
                    f"{kind} replaced", evidence.check_premise(parse(mutant), quote, None), "unfaithful", mutant, quote
                )
        for step in case["steps"] if texts else ():
            claim, text = step["claim"], texts[case["id"]][int(step["id"][1:]) - 1]
            note("claims", check_claim(parse(claim), text), "faithful", claim, repr(text))
            if last := re.search(r"(?<== )[\d.]+$", claim):
                mutant = other_number(claim, last, rng)
                note("result replaced", check_claim(parse(mutant), text), "unfaithful", mutant, repr(text))
    print(f"cases with a premise called unfaithful: {len(alarmed)}")
    for (group, kind), count in sorted(counts.items()):
        print(f"{group:22} {kind:12} {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
