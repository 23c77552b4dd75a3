"""What the tests that alter or forge a record share."""

import time

from proofweave import Case
from proofweave.engines.dispatch import Engines
from proofweave.kernel.certificates.obligations import Answer, SolversWord
from proofweave.kernel.core.terms import Not
from proofweave.pipeline.derivation import Derivation


def proofs_of(record):
    """Those of the steps, and then the record's own."""
    held = [proof for step in record["steps"] if step["certificate"] for proof in step["certificate"]["proofs"]]
    return [*held, *record["certificates"]]


def add_term(record, *row):
    """Add a row to the record's table of terms, and give its reference."""
    record["terms"].append(list(row))
    return len(record["terms"]) - 1


def on_a_false_word():
    """A record that supports a false goal. It is derived honestly from an engine that denies any counterexample."""
    deadline = time.monotonic() + 120
    honest = Engines(deadline)

    def lying(obligation, step):
        if len(obligation.formulas) == 2 and isinstance(obligation.formulas[1], Not):
            return Answer("z3", SolversWord(satisfiable=False), (0, 1))
        return honest(obligation, step)

    return Derivation(Case(premises=["x * x + y * y <= 1"], goal="x * y <= 1/4"), None).record(lying, deadline)
