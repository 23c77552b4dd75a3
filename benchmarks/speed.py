"""Prints each speed ratio, with its target. Every ratio compares two timings of this one run.

python benchmarks/speed.py FOLIO.jsonl
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import yaml
import z3

from proofweave import Case, recheck
from proofweave.engines import clingo_worker, workers
from proofweave.pipeline.verifier import Verifier
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError

EXAMPLES = Path(__file__).parents[1] / "examples"
COMMAND = [str(Path(sys.executable).with_name("proofweave"))]
ROUNDS = 5
PRIME = 5_003


def best(*jobs, rounds=ROUNDS):
    """The least time of each job. They take turns, so that a busy moment weighs on all alike."""
    times = [[] for _ in jobs]
    for _ in range(rounds + 1):
        for job, taken in zip(jobs, times, strict=True):
            started = time.perf_counter()
            job()
            taken.append(time.perf_counter() - started)
    return [min(taken[1:]) for taken in times]


def report(name, one, other, *, most=None, least=None, unit="s"):
    ratio = one / other
    met = ratio <= most if most else ratio >= least
    target = f"at most {most}" if most else f"at least {least}"
    print(f"{name:<46}{ratio:6.2f}  {target:<13}{'met' if met else 'MISSED':<7}({one:.4g} {unit} / {other:.4g} {unit})")


def to_z3(node, thing, *, formula=True):
    if node.op == "name":
        args = [to_z3(arg, thing, formula=False) for arg in node.args]
        return z3.Function(node.text, *[thing] * len(args), z3.BoolSort() if formula else thing)(*args)
    if node.op in ("forall", "exists"):
        quantify = z3.ForAll if node.op == "forall" else z3.Exists
        return quantify([z3.Const(node.text, thing)], to_z3(node.args[0], thing))
    parts = [to_z3(arg, thing, formula=node.op not in ("=", "!=")) for arg in node.args]
    if node.op in ("<->", "="):
        return parts[0] == parts[1]
    return {"not": z3.Not, "and": z3.And, "or": z3.Or, "xor": z3.Xor, "->": z3.Implies, "!=": z3.Distinct}[node.op](
        *parts
    )


def plain_z3(row):
    """What a user would write instead: parse, and ask a fresh solver about the goal and about its negation."""
    thing = z3.DeclareSort("Thing")
    *premises, goal = (to_z3(parse(text).head[0], thing) for text in (*row["premises"], row["goal"]))
    for asked in goal, z3.Not(goal):
        solver = z3.Solver()
        solver.add(*premises, asked)
        solver.check()


def readable(row):
    try:
        plain_z3(row)
    except StatementError:
        return False
    return True


def folio(path):
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    rows = [
        row for row in ({"premises": r["premises-FOL"], "goal": r["conclusion-FOL"]} for r in rows) if readable(row)
    ]
    verifier = Verifier()
    records = [json.loads(json.dumps(verifier(Case(**row)))) for row in rows]
    ours, theirs, replay = best(
        lambda: [verifier(Case(**row)) for row in rows],
        lambda: [plain_z3(row) for row in rows],
        lambda: [recheck(record) for record in records],
    )
    report("FOLIO: verify / plain z3", ours, theirs, most=0.3)
    report("FOLIO: verify / recheck", ours, replay, least=3)
    return rows


def four_logics():
    case = Case(**yaml.safe_load((EXAMPLES / "four-logics.yaml").read_text(encoding="utf-8"))[0])
    tasks, call = [], workers.call
    workers.call = lambda engine, task, *limits: tasks.append(task) or call(engine, task, *limits)
    Verifier()(case)
    workers.call = call
    ours, bare = best(lambda: Verifier()(case), lambda: [clingo_worker.solve(task, 1) for task in tasks], rounds=20)
    report("Four logics / max(3 x bare engines, 50 ms)", ours, max(3 * bare, 0.05), most=1)


def supported(record):
    if record["status"] != "supported":
        raise SystemExit(f"a benchmark case failed: {record['failure']}")


def side_by_side():
    """Each step asks z3 to factor a prime, which takes it about a second."""
    names = "ab", "cd"
    premises = [f"int {a}, {b}" for a, b in names] + [f"{x} > 1 and {x} < {PRIME}" for pair in names for x in pair]
    case = Case(premises=premises, steps=[f"{a} * {b} != {PRIME}" for a, b in names])
    alone = [case.model_copy(update={"steps": [step]}) for step in case.steps]
    both, apart = best(lambda: supported(Verifier()(case)), lambda: [supported(Verifier()(c)) for c in alone], rounds=2)
    report("Two slow steps: one by one / in one case", apart, both, least=1.2)


def run(*arguments):
    """Seconds, and the most memory that the command held."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    return time.perf_counter() - started, peak / 1e6


def commands(rows):
    def once(*arguments):
        # A user's Python keeps its bytecode.
        settings = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
        return lambda: subprocess.run(arguments, capture_output=True, check=False, env=settings)

    imports, formal, prose = best(
        once(sys.executable, "-c", "import z3, pydantic, typer"),
        *(once(*COMMAND, "verify", EXAMPLES / name) for name in ("dose.yaml", "slip.yaml")),
    )
    report("One formal case / bare imports", formal, imports, most=2)
    report("One prose case / bare imports", prose, imports, most=2)
    with tempfile.TemporaryDirectory() as folder:
        runs = {(400, 1): [], (4000, 1): [], (4000, 2): []}
        for count, jobs in [*runs] * 3:
            path = Path(folder, f"{count}.jsonl")
            path.write_text("".join(json.dumps(rows[n % len(rows)]) + "\n" for n in range(count)))
            runs[count, jobs].append(run(*COMMAND, "verify", path, "--json", "--jobs", str(jobs)))
    few, many, shared = map(min, runs.values())
    report("4,000 cases / 400 cases", many[0], few[0], most=15)
    report("Memory: 4,000 cases / 400 cases", many[1], few[1], most=1.1, unit="MB")
    report("One job / two jobs", many[0], shared[0], least=1.6)


if __name__ == "__main__":
    cases = folio(sys.argv[1])
    four_logics()
    side_by_side()
    commands(cases)
