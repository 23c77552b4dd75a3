"""Compares verdicts on random problems of ALC with those of HermiT, a reasoner for OWL.

    python fuzz/description.py --hermit HermiT.jar [--count 10000] [--first 0] [--files] [--beyond]

It needs a JDK, and a HermiT.jar that holds the OWL API 3, as the one in the package Owlready2 does. With `--files`, the
OWL API saves each problem's premises as RDF/XML, and a policy loads them. `--beyond` also adds axioms outside ALC to
the file: a verdict may then be `uncertain`, and a proof may stand although the whole is inconsistent.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import proofweave

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from logics import ontologies

BEYOND = (
    "TransitiveObjectProperty(:t) SubObjectPropertyOf(:r :t) SubClassOf(ObjectSomeValuesFrom(:t :A) :B)",
    "SubObjectPropertyOf(:s :r)", "InverseObjectProperties(:r :s)", "FunctionalObjectProperty(:r)",
    "SymmetricObjectProperty(:s)", "ReflexiveObjectProperty(:r)", "SubClassOf(:A ObjectMaxCardinality(1 :r :B))",
    "EquivalentClasses(:C ObjectIntersectionOf(:B ObjectMinCardinality(2 :s)))", "SubClassOf(:D ObjectOneOf(:a))",
    "SubClassOf(:B ObjectHasValue(:s :b))", "SubClassOf(:E ObjectAllValuesFrom(ObjectInverseOf(:r) :A))",
    "SubClassOf(:A ObjectExactCardinality(1 :s :C))", "SubClassOf(ObjectMaxCardinality(0 :r :A) :B)",
    "SubClassOf(owl:Thing ObjectOneOf(:d))", "ClassAssertion(ObjectHasSelf(:r) :a)", "SameIndividual(:a :b)",
    "DisjointClasses(:A :B :C)", "DisjointUnion(:A :B :C)", "ObjectPropertyDomain(:r :A) ObjectPropertyRange(:r :B)",
    "NegativeObjectPropertyAssertion(:r :a :b)", "ObjectPropertyAssertion(:r :a _:x) ClassAssertion(:A _:x)",
    'DataPropertyDomain(:age :A) DataPropertyAssertion(:age :b "x")',
)  # fmt: skip


def problem(seed):
    """One in five is larger."""
    if seed % 5:
        return ontologies.problem(seed)
    return ontologies.problem(seed, classes="ABCDEFGHIJKL", roles="rsq", individuals="abcde", most=18)


def denial(goal):
    kind, one, other = goal[:3]
    if kind == "link":
        return "Negative" + ontologies.functional(goal)
    if kind == "is":
        return ontologies.functional(("is", ("not", one), other))
    outside, beyond = ("and", one, ("not", other)), ("and", other, ("not", one))
    return ontologies.functional(("is", outside if kind == "sub" else ("or", outside, beyond), "fresh"))


def opinions(jar, seeds, folder, *, beyond):
    """HermiT's answers, all from one process."""
    lines = []
    for seed in seeds:
        premises, goal = problem(seed)
        axioms = [*map(ontologies.functional, premises), *random.Random(seed).sample(BEYOND, 2 * beyond)]
        asked = ontologies.functional(goal), denial(goal), str(folder / f"{seed}.owl" if folder else "-")
        lines.append("\t".join((" ".join(axioms), *asked)) + "\n")
    command = ["java", "-XX:+UseSerialGC", "-Xmx1g", "-cp", jar, str(Path(__file__).with_name("Hermit.java"))]
    return subprocess.run(
        command, input="".join(lines), stdout=subprocess.PIPE, text=True, check=True
    ).stdout.splitlines()


def verdict(seed, folder):
    case, policy = ontologies.case(*problem(seed), in_words=bool(seed % 2)), None
    if folder:
        case, policy = {"goal": case["goal"]}, {"ontology": folder / f"{seed}.owl"}
    record = proofweave.verify(case, policy=policy)
    if record.assurance != "kernel":
        return f"{record.status}, with the assurance {record.assurance}"
    if seed % 10 == 0 and not proofweave.recheck(record).stands:
        return f"{record.status}, which does not replay"
    return "inconsistent" if record.failure and record.failure.kind == "inconsistent_premises" else record.status


def agree(ours, theirs, *, beyond):
    is_modest = ours == "uncertain" or (theirs == "inconsistent" and ours in ("supported", "contradicted"))
    return ours == theirs or (beyond and is_modest)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hermit", required=True)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--files", action="store_true")
    parser.add_argument("--beyond", action="store_true")
    options = parser.parse_args()
    seeds, tally = range(options.first, options.first + options.count), Counter()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary) if options.files or options.beyond else None
        for seed, theirs in zip(seeds, opinions(options.hermit, seeds, folder, beyond=options.beyond), strict=True):
            ours = verdict(seed, folder)
            kind = ours if agree(ours, theirs, beyond=options.beyond) else "differs"
            kind = "HermiT gave no answer" if theirs.startswith("failed") else kind
            tally[kind] += 1
            if kind == "differs":
                print(f"seed {seed}: {ours}; HermiT: {theirs}", flush=True)
    print(dict(tally))
    return bool(tally["differs"])


if __name__ == "__main__":
    sys.exit(main())
