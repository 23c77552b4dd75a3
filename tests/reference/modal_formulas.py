"""Random modal formulas, put straight to the engines and the kernel's checker, and to the oracles of `kripke`."""

import random
import time
from functools import reduce
from typing import NamedTuple

from proofweave.engines.dispatch import Engines
from proofweave.kernel.core import build
from proofweave.kernel.core.oracle import Oracle
from proofweave.kernel.core.terms import App, Frame
from proofweave.syntax.lower import OPERATIONS
from reference import kripke
from reference.statements import Atom, Box, Connect, Not, find

MIXED = "mixed"
MOST_LEAVES = 11


class Trial(NamedTuple):
    """Whether the formula can hold: by us (None unless the kernel replayed it), by small models, and by types."""

    formula: object
    systems: dict
    ours: bool | None
    small: bool
    exact: bool

    @property
    def differs(self):
        """A formula whose models are all larger than those enumerated is settled by the types alone."""
        return self.ours is not self.exact or (self.small and not self.ours)


def random_formula(rng, atoms, modalities, depth):
    roll = rng.random()
    if not depth or roll < 0.1:
        formula = rng.choice(atoms)
    elif roll < 0.65:
        formula = Box(*rng.choice(modalities), random_formula(rng, atoms, modalities, depth - 1))
    else:
        op = rng.choice(["and", "and", "or", "or", "->", "<->", "xor"])
        formula = Connect(op, *(random_formula(rng, atoms, modalities, depth - 1) for _ in range(2)))
    return Not(formula) if rng.random() < 0.35 else formula


def problem(system, seed):
    """Premises and a denied goal, as one formula. One in four has two agents; `MIXED` has two operators."""
    rng = random.Random(f"{system}/{seed}")
    if system == MIXED:
        systems, modalities = {name: rng.choice(list(kripke.SYSTEMS)) for name in "mn"}, [("m", None), ("n", "ann")]
    else:
        systems, modalities = {"m": system}, [("m", "ann"), ("m", "bob")] if seed % 4 == 3 else [("m", None)]
    atoms = [Atom(name) for name in "pq"[: rng.choice([1, 2, 2])]]
    while True:
        parts = [random_formula(rng, atoms, modalities, rng.randint(2, 4)) for _ in range(rng.randint(2, 5))]
        formula = reduce(lambda left, right: Connect("and", left, right), parts)
        leaves = find(Atom | Box, formula)
        # Those that fail with their boxes as atoms would test nothing modal.
        if len(atoms) < len(leaves) <= MOST_LEAVES and kripke.Types(leaves, {}).where(formula):
            return formula, systems


def term_of(formula):
    match formula:
        case Not(inner):
            return build.negate(term_of(inner))
        case Connect(op, left, right):
            return OPERATIONS[op](term_of(left), term_of(right))
        case Box(operator, agent, inner):
            return build.box(operator, [*([App(agent, "obj")] if agent else []), term_of(inner)])
    return App(formula.symbol, "bool")


def trial(system, seed):
    formula, systems = problem(system, seed)
    oracle = Oracle(Engines(time.monotonic() + 60), bool)
    finding = oracle.satisfiable([*(Frame(*pair) for pair in systems.items()), term_of(formula)])
    ours = finding.possible if oracle.assurance == "kernel" else None
    return Trial(formula, systems, ours, kripke.has_small_model(formula, systems), kripke.has_model(formula, systems))
