"""Prints how the cost of a case grows with its size, each ratio with its target.

python benchmarks/scaling.py [SECTION ...] [--only NAME ...] [--small]

Times are CPU seconds, the engines' worker processes included, so that other work on the machine weighs little.
"""

import argparse
import gc
import json
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

import clingo
import psutil
import z3
from problog import get_evaluatable
from problog.program import PrologString
from puzzles import PUZZLES, plain_z3

from proofweave import Case, Policy, recheck
from proofweave.evaluate import scaling as bridge_graphs
from proofweave.evaluate.synthetic.ladder import ladder
from proofweave.pipeline.compose import Composer
from proofweave.pipeline.verifier import TIMEOUT, Verifier

PATIENCE = 600
SECTIONS = {}


def section(run):
    """Lists a function of the options as a section, under its own name."""
    SECTIONS[run.__name__] = run
    return run


def cpu_seconds():
    """Of this process and of all its workers, running or ended."""
    own = psutil.Process()
    total = time.process_time() + sum(own.cpu_times()[2:4])
    for worker in own.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(worker.cpu_times()[:4])
    return total


def timed(job):
    gc.collect()
    before = cpu_seconds()
    counted = cpu_seconds()
    job()
    return cpu_seconds() - counted - (counted - before)


def best(*jobs, rounds=3):
    """The least CPU time of each job. They take turns, so that a busy moment weighs on all alike."""
    return [min(times) for times in zip(*([timed(job) for job in jobs] for _ in range(rounds)), strict=True)]


def peak_megabytes(job):
    """The most that Python holds for a job at one time."""
    gc.collect()
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def report(name, one, other, *, most, unit="s"):
    verdict = "met" if one / other <= most else "MISSED"
    figures = f"({one:.4g} {unit} / {other:.4g} {unit})"
    print(f"{name:<56}{one / other:7.2f}  at most {most:<5}{verdict:<7}{figures}", flush=True)


def supported(case, verifier=None):
    record = (verifier or Verifier(timeout=PATIENCE))(case)
    if record["status"] != "supported":
        raise SystemExit(f"a benchmark case failed: {record['failure']}")
    return record


def ask_z3(premises, claims):
    """A fresh solver for each claim. It may give up, as it does on a long chain of quantified formulas."""
    for claim in claims:
        solver = z3.Solver()
        solver.add(premises, z3.Not(claim))
        if solver.check() == z3.sat:
            raise SystemExit(f"z3 has a countermodel of {claim}")


def z3_classical(length):
    thing = z3.DeclareSort("Thing")
    c, x, p = z3.Const("c", thing), z3.Const("x", thing), []
    p += [z3.Function(f"p{n}", thing, z3.BoolSort()) for n in range(length + 1)]
    links = [z3.ForAll([x], z3.Implies(p[n](x), p[n + 1](x))) for n in range(length)]
    ask_z3(z3.And(p[0](c), *links), [one(c) for one in p[1:]])


def z3_arithmetic(length):
    x = [z3.Real(f"x{n}") for n in range(length + 1)]
    links = [x[n + 1] == x[n] + 2 for n in range(length)]
    ask_z3(z3.And(x[0] == 1, *links), [x[n] == 2 * n + 1 for n in range(1, length + 1)])


def z3_time(length):
    start, end = ([z3.Real(f"{side}{n}") for n in range(length + 1)] for side in ("start", "end"))
    order = [*(a < b for a, b in zip(start, end, strict=True)), *(end[n] < start[n + 1] for n in range(length))]
    ask_z3(z3.And(*order), [end[0] < later for later in start[1:]])


def with_clingo(start, link, claim):
    """Grounds and solves the program once for each claim, which must hold in all its (best) stable models."""

    def ask(length):
        program = " ".join([start, *(link.format(a=n, b=n + 1) for n in range(length))])
        for n in range(1, length + 1):
            control = clingo.Control(["--warn=none", "--opt-strategy=usc"])
            control.add(f"{program} :- {claim.format(b=n)}.")
            control.ground()
            control.solve()

    return ask


def problog_chain(length):
    program = " ".join(["0.9::p0.", *(f"0.9::p{n + 1} :- p{n}." for n in range(length))])
    for n in range(1, length + 1):
        get_evaluatable("sdd").create_from(PrologString(f"{program} query(p{n}).")).evaluate()


class Chain(NamedTuple):
    """Each of the `links` in turn leads from number `a` to number `b`. `bare` asks an engine about each step."""

    start: list[str]
    links: list[list[str]]
    claim: str
    bare: Callable[[int], None] | None = None

    def case(self, length):
        links = (text.format(a=n, b=n + 1) for n in range(length) for text in self.links[n % len(self.links)])
        claims = [self.claim.format(b=n, odd=2 * n + 1) for n in range(1, length + 1)]
        return Case(premises=[*self.start, *links], steps=claims)


FORMULA, STRICT_RULE = "forall x. p{a}(x) -> p{b}(x)", "p{b}(X) :- p{a}(X)"
RULE, DEFAULT = "p{b}(X) :- p{a}(X), not q{a}(X)", "default p{a}(X) => p{b}(X)"
CHAINS = {
    "classical": Chain(["p0(c)"], [[FORMULA]], "p{b}(c)", z3_classical),
    "arithmetic": Chain(["x0 = 1"], [["x{b} = x{a} + 2"]], "x{b} = {odd}", z3_arithmetic),
    "time": Chain(["interval i0"], [["interval i{b}", "i{a} before i{b}"]], "i0 before i{b}", z3_time),
    "strict-rules": Chain(["p0(c)"], [[STRICT_RULE]], "p{b}(c)", with_clingo("p0(c).", STRICT_RULE + ".", "p{b}(c)")),
    "rules": Chain(["p0(c)"], [[RULE]], "p{b}(c)", with_clingo("p0(c).", RULE + ".", "p{b}(c)")),
    "defaults": Chain(
        ["p0(c)"], [[DEFAULT]], "p{b}(c)", with_clingo("p0(c).", "p{b}(X) :- p{a}(X), not -p{b}(X).", "p{b}(c)")
    ),
    "probability": Chain(["0.9::p0"], [["0.9::p{b} :- p{a}"]], "prob(p{b}) < 0.9", problog_chain),
    "abduction": Chain(
        [],
        [["abducible cause{b}", "sign{b} :- cause{b}", "observed sign{b}"]],
        "cause{b}",
        with_clingo(
            "", "{{cause{b}}}. sign{b} :- cause{b}. :~ not sign{b}. [1@1,{b}] :~ cause{b}. [1,{b}]", "cause{b}"
        ),
    ),
    "alternating": Chain(
        ["p0(c)"],
        [[RULE], [FORMULA], [DEFAULT], ["x{a} = 7", "p{a}(c) and x{a} > 3 -> p{b}(c)"], [STRICT_RULE]],
        "p{b}(c)",
    ),
    "alternating-strict": Chain(["p0(c)"], [[STRICT_RULE], [FORMULA]], "p{b}(c)"),
}


def chosen(options):
    return {name: chain for name, chain in CHAINS.items() if not options.only or name in options.only}


def tenfold(options):
    """Each chain at two lengths, with a name for the pair."""
    for name, chain in chosen(options).items():
        supported(chain.case(20))
        for length in (20,) if options.small else (20, 200):
            yield f"{name}, {10 * length:,} steps / {length}", chain.case(10 * length), chain.case(length)


def time_and_size(case):
    records = []
    return timed(lambda: records.append(supported(case))), len(json.dumps(records[0])) / 1e3


@section
def steps(options):
    """Ten times the steps: the time, and the record as JSON."""
    for name, *cases in tenfold(options):
        rounds = 2 if len(cases[0].steps) <= 200 else 1
        runs = [[time_and_size(case) for case in cases] for _ in range(rounds)]
        seconds, sizes = zip(*map(min, zip(*runs, strict=True)), strict=True)
        report(name, *seconds, most=15)
        report("  its record", *sizes, most=15, unit="kB")


@section
def memory(options):
    """Ten times the steps: the peak of memory."""
    for name, *cases in tenfold(options):
        report(name, *(peak_megabytes(lambda case=case: supported(case)) for case in cases), most=15, unit="MB")


@section
def engines(options):
    """200 steps: `verify` / the bare engine, asked about each step."""
    for name, chain in chosen(options).items():
        if chain.bare:
            jobs = lambda case=chain.case(200): supported(case), lambda bare=chain.bare: bare(200)  # noqa: B008
            report(name, *best(*jobs, rounds=1 if options.small else 2), most=1)


@section
def replay(options):
    """200 steps: `recheck` / `verify`."""
    for name, chain in chosen(options).items():
        case = chain.case(200)
        record = json.loads(json.dumps(supported(case)))
        if problems := recheck(record).problems:
            raise SystemExit(f"a benchmark record does not stand: {problems}")
        report(name, *best(lambda record=record: recheck(record), lambda case=case: supported(case)), most=0.5)


@section
def graphs(options):
    """The slowest of the 80-step bridge graphs of `eval scaling` / the default timeout."""
    setting, times = bridge_graphs.BASE | {"length": 80}, []
    for number in range(3 if options.small else bridge_graphs.GRAPHS):
        case = Case.model_validate(ladder(Random(f"scaling-0-{number}"), **setting))
        times.append(timed(lambda case=case: supported(case, Composer(timeout=PATIENCE))))
    report("compose", max(times), TIMEOUT, most=1)


POLICIES = {
    "own conditions": (
        [
            "forall p. level(p) > {n} and group{n}(p) -> limit{n}(p) <= {n} + 10",
            "may{n}(P) :- group{n}(P), not barred{n}(P)",
        ],
        {"premises": ["level(ann) = 20", "group3(ann)"], "steps": ["limit3(ann) <= 13", "may3(ann)"]},
    ),
    "one conclusion": (
        ["forall p. group{n}(p) and age(p) >= 18 -> eligible(p)"],
        {"premises": ["group3(ann)", "age(ann) = 30"], "goal": "eligible(ann)"},
    ),
    "one condition": (
        ["amount > {n} USD -> review{n}", "review{n} -> report{n}"],
        {"premises": ["amount = 5000 USD"], "goal": "report3"},
    ),
    "limits": (
        ["cap{n} = {n} + 100", "spent{n} <= cap{n} <-> within{n}"],
        {"premises": ["spent3 = 50"], "goal": "within3"},
    ),
}


@section
def policies(options):
    """One question under 1,000 rules / under 10, with its record written as JSON, once the policy is compiled."""
    for name, (forms, question) in POLICIES.items():
        jobs = []
        for size in 1_000, 10:
            verifier = Verifier(Policy(premises=[x.format(n=n) for n in range(size // len(forms)) for x in forms]))
            supported(Case(**question), verifier)
            jobs.append(lambda v=verifier, q=question: [json.dumps(supported(Case(**q), v)) for _ in range(20)])
        report(name, *(seconds / 20 for seconds in best(*jobs)), most=3)


FACTS = {
    "atoms": lambda size: {"premises": [f"staff(p{n})" for n in range(size)], "goal": "staff(p7)"},
    "atoms and a formula": lambda size: {
        "premises": [*(f"staff(p{n})" for n in range(size)), "forall x. staff(x) -> paid(x)"],
        "goal": "paid(p7)",
    },
    "atoms and a rule": lambda size: {
        "premises": [*(f"staff(p{n})" for n in range(size)), "paid(X) :- staff(X), not barred(X)"],
        "goal": "paid(p7)",
    },
    "amounts": lambda size: {"premises": [f"age(p{n}) = {n % 90}" for n in range(size)], "goal": "age(p7) < 18"},
    "an asymmetric table": lambda size: {
        "premises": [*(f"above(p{n}, p{n + 1})" for n in range(size)), "forall x, y. above(x, y) -> not above(y, x)"],
        "goal": "not above(p8, p7)",
    },
    "data": lambda size: {
        "data": {"rows": [{"kg": n % 10} for n in range(size)]},
        "goal": f"sum(r.kg for r in rows) = {size // 10 * 45} and forall r in rows. r.kg < 10",
    },
}


@section
def facts(options):
    """Ten times the facts, with one goal: time."""
    size = 1_000 if options.small else 10_000
    for name, make in FACTS.items():
        jobs = (lambda written=make(count): supported(Case(**written)) for count in (10 * size, size))  # noqa: B008
        report(f"{name}, {10 * size:,} / {size:,}", *best(*jobs, rounds=1), most=15)


@section
def puzzles(options):
    """`verify`, with the assurance `kernel` / plain z3. Only the zebra puzzle and the sudoku have a target."""
    for name, puzzle in PUZZLES.items():
        case = Case(**puzzle())
        if supported(case)["assurance"] != "kernel":
            raise SystemExit(f"{name} rests on the solver's word")
        times = best(lambda case=case: supported(case), lambda puzzle=puzzle: plain_z3(puzzle()))
        if name in ("zebra", "sudoku"):
            report(name, *times, most=3)
        else:
            print(f"{name:<56}{times[0] / times[1]:7.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--only", nargs="+", choices=CHAINS, metavar="NAME", help=f"of {', '.join(CHAINS)}")
    parser.add_argument("--small", action="store_true", help="leave out the largest sizes")
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}; choose from {', '.join(SECTIONS)}")
    for name in options.sections or SECTIONS:
        print(f"\n{name}: {SECTIONS[name].__doc__}")
        SECTIONS[name](options)


if __name__ == "__main__":
    main()
