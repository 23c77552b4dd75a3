"""Random cases of many steps in all the logics, and the comparison of a split check with one of the whole case."""

import random
from contextlib import contextmanager
from unittest.mock import patch

import proofweave
from proofweave.kernel.core import splitting
from proofweave.kernel.logics import valuation

LINKS = (
    "{c}(X) :- {a}(X), not {z}(X)",
    "{c}(X) :- {a}(X), not {z}(X)",
    "{c}(X) :- {a}(X), {b}(X)",
    "default {a}(X) => {c}(X)",
    "default {a}(X), {b}(X) => {c}(X)",
    "forall x. {a}(x) -> {c}(x)",
    "{a}({i}) and {n} > 3 -> {c}({i})",
    "{c}(X) :- {a}(X), size(X) < 5",
    "{c}(X) :- near(X, Y), {a}(Y), not {z}(Y)",
    "abducible {c}(X)|{z}(X) :- {a}(X), {c}(X)|observed {z}({i})",
    "0.9::{z}(X) :- {a}(X)|prob({z}({i})) > 0.5 -> {c}({i})",
    "0.5::{c}(X) :- {a}(X), not {z}(X)",
    "0.5::{c}({i})",
    "m{c} = m{a} + {n}|{c}(X) :- {a}(X), m{c} > 3, not {z}(X)",
)
SIDES = (
    "{z}({i})",
    "not {z}({i})",
    "not {a}({i})",
    "{a}({i})",
    "{y}({i}) or {z}({i})",
    "{a}({i}) or {z}({i})",
    "{z}({i}) or {a}({i})",
    "not ({a}({i}) and {z}({i}))",
    "{a}({i}) <-> {z}({i})",
    "exists x. {z}(x)",
    "forall x. {a}(x) -> {z}(x)",
    "forall x. {y}(x) -> {z}(x)",
    "forall x. {a}(x) -> not {z}(x)",
    "{z}(X) :- {a}(X)",
    "{z}(X) :- {y}(X)",
    "{z}(X) :- {a}(X), not {y}(X)",
    "{z}(X) :- {a}(X), not {z}(X)",
    "{z}(X) :- {a}(X), {b}(Y), X != Y",
    ":- {a}(X), {z}(X)",
    ":- {a}(X), not {z}(X)",
    "default {a}(X) => {z}(X)",
    "default {a}(X) => not {z}(X)",
    "default {a}(X) => not {b}(X)",
    "default {z}(X) => not {a}(X)",
    "default not {z}(X) => {y}(X)",
    "0.3::{z}(X) :- {a}(X)",
    "0.3::{z}({i})",
    "abducible {z}(X)",
    "observed {a}({i})",
    "closed {z}",
    "{z}({i}) -> m{a} < 10",
    "m{a} = 14",
    "n1 = m{a} - 7",
    "{z}(X) :- near(Y, X), {a}(Y)",
    "{z}({i}) -> near(bob, ann)",
    "distinct ann, bob",
    "modal must: T|must({z}({i}) or {y}({i}))",
)
CLAIMS = (
    "{z}({i})",
    "not {z}({i})",
    "{a}({i}) and {b}({i})",
    "{a}({i}) or {z}({i})",
    "exists x. {a}(x)",
    "m{a} = 7",
    "{a}({i})",
)


def generate(seed):
    """A chain from p0 to pN, with random statements at its side that may get in its way."""
    rng = random.Random(seed)
    length = rng.randint(3, 7)
    premises, steps = ["p0(ann)", "p0(bob)", "near(ann, bob)", "size(ann) = 2", "n0 = 7", "mp0 = 0"], []

    def fill(text, top, **fixed):
        names = {"a": f"p{rng.randint(0, top)}", "b": f"p{rng.randint(0, top)}", "n": f"n{rng.choice((0, 0, 1))}"}
        names |= {side: f"q{rng.randint(0, length)}" for side in "yz"}
        return text.format(**names | fixed, i=rng.choice(("ann", "ann", "ann", "ann", "bob"))).split("|")

    links = rng.sample(LINKS, rng.randint(1, 4))
    for n in range(1, length + 1):
        premises += fill(link := rng.choice(links), n - 1, a=f"p{n - 1}", c=f"p{n}")
        if link.startswith("0.5"):
            steps += fill(f"prob(p{n}({{i}})) <= 0.5", n)
        elif rng.random() < 0.9:
            steps.append(f"p{n}(ann)")
        if rng.random() < 0.1:
            premises.append(f"forall x. p{n}(x) -> r{n}(x)")
            steps.append({"claim": f"r{n}(ann)", "bridge": f"s{len(steps)}" if steps else "p1"})
        if rng.random() < 0.3:
            steps += fill(rng.choice(CLAIMS), n)
    for _ in range(rng.randint(0, 5)):
        premises += fill(rng.choice(SIDES), length)
    rows = [
        {"formula": text, "label": {"priority": rng.choice((0, 0, 1))} if "=>" in text else None} for text in premises
    ]
    return {"premises": rows, "steps": steps or ["p1(ann)"]}


@contextmanager
def splitting_everything(*, split=True):
    """Every step is tried in its part first and all probabilities share a circuit, however small the case. Or none."""
    fewest = 0 if split else 10**9
    limits = {"FEWEST_CLAIMS": 0, "FEWEST_STATEMENTS": fewest, "LARGEST_PERCENT": 100}
    with patch.multiple(splitting, **limits), patch.object(valuation, "ALONE", fewest):
        yield


def verify(case, *, split, policy=None):
    with splitting_everything(split=split):
        return proofweave.verify(case, policy=policy).dump()


def difference(case, policy=None):
    """Where splitting a case changes its verdict or a step's, or None.

    It may verify a step that the whole leaves undecided because of some other part. Later steps are then not compared.
    """
    whole, split = (verify(case, split=split, policy=policy) for split in (False, True))
    for one, other in zip(whole["steps"], split["steps"], strict=True):
        if (one["status"], other["status"]) == ("unknown", "verified"):
            return None
        for key in "status", "kind", "confined":
            if one.get(key) != other.get(key):
                return f"{one['id']}: {key} is {one.get(key)} ({one['message']}), and split {other.get(key)}"
    keys = (key for key in ("status", "entailment") if whole[key] is not None and whole[key] != split[key])
    return next((f"{key} is {whole[key]}, and split {split[key]}" for key in keys), None)
