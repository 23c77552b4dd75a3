"""Times one subsumption, true and false, in made-up ontologies of several shapes.

    python benchmarks/ontology.py [--classes 2000] [--shapes chain tree]

The axioms are the case's own premises, so all of them are read and typed for each verdict.
"""

import argparse
import random
import time

import proofweave


def chain(size, rng):
    return [f"C{n} ⊑ C{n - 1}" for n in range(1, size)]


def tree(size, rng):
    """Each class has a parent, every other one needs a successor, and some siblings are disjoint."""
    axioms = [f"C{n} ⊑ C{(n - 1) // 3}" for n in range(1, size)]
    axioms += [f"C{n} ⊑ ∃r{rng.randrange(8)}.C{rng.randrange(size)}" for n in range(1, size, 2)]
    return axioms + [f"C{n} ⊓ C{n + 1} ⊑ ⊥" for n in range(1, size - 1, 6)]


def defined(size, rng):
    """Every third class is defined by its parent and a successor, and some restrict all their successors."""
    axioms = []
    for n in range(1, size):
        parent, other = f"C{(n - 1) // 3}", f"r{rng.randrange(8)} some C{rng.randrange(size)}"
        axioms.append(f"C{n} EquivalentTo {parent} and {other}" if n % 3 == 0 else f"C{n} SubClassOf {parent}")
        if n % 10 == 0:
            axioms.append(f"C{n} SubClassOf r{rng.randrange(8)} only (C{rng.randrange(9)} or C{rng.randrange(9)})")
    return axioms


def populated(size, rng):
    """The tree, with an individual for every ten classes."""
    facts = [f"C{rng.randrange(size)}(i{n})" for n in range(size // 10)]
    return tree(size, rng) + facts + [f"r{n % 8}(i{n}, i{rng.randrange(n)})" for n in range(1, size // 10)]


SHAPES = {shape.__name__: shape for shape in (chain, tree, defined, populated)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--classes", type=int, default=2000)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    options = parser.parse_args()
    last = options.classes - 1
    for name in options.shapes:
        premises = SHAPES[name](options.classes, random.Random(0))
        for goal in f"C{last} ⊑ C0", f"C{last - 1} ⊑ C{last}":
            started, spent = time.perf_counter(), time.process_time()
            record = proofweave.verify({"premises": premises, "goal": goal})
            times = f"{time.process_time() - spent:.1f} s of CPU, {time.perf_counter() - started:.1f} s in all"
            print(f"{name}, {len(premises)} axioms, {goal}: {record.status} ({record.assurance}), {times}", flush=True)


if __name__ == "__main__":
    main()
