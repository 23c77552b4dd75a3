"""The CPU time of one gated call, proof included, beside two CEL libraries on the same rules and data.

python benchmarks/gate.py FOLDER

FOLDER has the airline's logs (`airline.jsonl`) and `policy.yaml`. The CEL below is that policy, model-written. Each
system compiles its rules once, and is then given each call's arguments and history as plain Python values.
"""

import json
import logging
import statistics
import sys
import time
from functools import partial
from pathlib import Path

import cel
import celpy
import psutil

from proofweave import Gate
from proofweave.pipeline.gate.logs import Logs

ROUNDS = 3

LOOKUPS = "calls.filter(c, c.name == '{}' && c.args.{key} == args.{key})"
TRIP = ("trip", LOOKUPS.format("get_reservation_details", key="reservation_id"))
USER = ("user", LOOKUPS.format("get_user_details", key="user_id"))
PAID_BY = "size(args.payment_methods.filter(p, user.payment_methods[p.payment_id].source == '{}')) <= {}"
EXTRA_BAGS = "args.total_baggages - free_bags[user.membership][args.cabin] * size(args.passengers)"
RULES = {
    "cancel_reservation": (
        TRIP,
        {
            "not_flown": "trip.flights.all(f, f.date >= '2024-05-15')",
            "refundable": """timestamp('2024-05-15T15:00:00Z') - timestamp(trip.created_at + 'Z') <= duration('24h')
                || trip.cabin == 'business' || trip.insurance == 'yes'
                || calls.exists(c, c.name == 'update_reservation_flights'
                    && c.args.reservation_id == args.reservation_id
                    && c.args.cabin == 'business'
                    && type(c.result) == map && 'reservation_id' in c.result)""",
        },
    ),
    "update_reservation_flights": (
        TRIP,
        {
            "basic_keeps_flights": """!(trip.cabin == 'basic_economy' && args.cabin == 'basic_economy')
                || args.flights.all(f,
                    trip.flights.exists(g, f.flight_number == g.flight_number && f.date == g.date))"""
        },
    ),
    "update_reservation_baggages": (TRIP, {"bags_only_added": "args.total_baggages >= trip.total_baggages"}),
    "update_reservation_passengers": (TRIP, {"same_number": "size(args.passengers) == size(trip.passengers)"}),
    "book_reservation": (
        USER,
        {
            "party_size": "size(args.passengers) <= 5",
            "own_payment": "args.payment_methods.all(p, p.payment_id in user.payment_methods)",
            "one_certificate": PAID_BY.format("certificate", 1),
            "one_card": PAID_BY.format("credit_card", 1),
            "three_gift_cards": PAID_BY.format("gift_card", 3),
            "bags_charged": f"args.nonfree_baggages == ({EXTRA_BAGS} > 0 ? {EXTRA_BAGS} : 0)",
        },
    ),
}


class CelGate:
    """CEL has no `last` and no names for values, so the lookup is a program of its own. An error is a missing value."""

    def __init__(self, constants):
        self.constants = constants
        self.actions = {
            tool: (name, self.compile(lookups), {id: self.compile(rule) for id, rule in rules.items()})
            for tool, ((name, lookups), rules) in RULES.items()
        }

    def __call__(self, tool, args, calls):
        name, lookups, rules = self.actions[tool]
        context = self.context(args, calls)
        if found := lookups(context):
            self.bind(context, name, found[-1]["result"])
        lacking = None
        for id, rule in rules.items():
            try:
                if not rule(context):
                    return "contradicted", id
            except self.errors:
                lacking = lacking or id
        return ("unsupported", lacking) if lacking else ("supported", None)


class PythonCel(CelGate):
    errors = (celpy.CELEvalError,)

    def __init__(self, constants, runner):
        celpy.CELParser.CEL_PARSER = None  # it is shared, and each runner needs a tree of its own kind
        self.environment = celpy.Environment(runner_class=runner)
        super().__init__({name: celpy.json_to_cel(value) for name, value in constants.items()})

    def compile(self, text):
        return self.environment.program(self.environment.compile(" ".join(text.split()))).evaluate

    def context(self, args, calls):
        return {**self.constants, "args": celpy.json_to_cel(args), "calls": celpy.json_to_cel(calls)}

    def bind(self, context, name, value):
        context[name] = value


class RustCel(CelGate):
    errors = (KeyError, RuntimeError, TypeError, ValueError)

    def compile(self, text):
        return cel.compile(text).execute

    def context(self, args, calls):
        return cel.Context({**self.constants, "args": args, "calls": calls})

    def bind(self, context, name, value):
        context.add_variable(name, value)


def ours(gate, tool, args, calls):
    record = gate.check(tool, args, calls).dump()["record"]
    return record["status"], record["failure"] and record["failure"]["at"]


def children_seconds():
    """The solvers run in processes of their own."""
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def measure(system, calls):
    """The verdicts, and the CPU seconds of each call. Any solver's time is spread evenly over them."""
    verdicts, seconds, before = [], [], children_seconds()
    for call in calls:
        started = time.process_time()
        verdicts.append(system(*call))
        seconds.append(time.process_time() - started)
    share = (children_seconds() - before) / len(calls)
    return verdicts, [one + share for one in seconds]


def main(folder):
    logging.disable()  # cel-python logs each missing value
    gate = Gate(folder / "policy.yaml")
    cases = [row.case for row in Logs([str(folder / "airline.jsonl")], gate.policy)]
    calls = json.loads(
        json.dumps([[one.call.name, one.data["args"], one.data["calls"]] for one in cases], default=float)
    )
    systems = {
        "proofweave": partial(ours, gate),
        "cel-python, interpreted": PythonCel(gate.policy.data, celpy.InterpretedRunner),
        "cel-python, compiled": PythonCel(gate.policy.data, celpy.CompiledRunner),
        "common-expression-language": RustCel(gate.policy.data),
    }
    expected, _ = measure(systems["proofweave"], calls)
    rounds = {name: [] for name in systems}
    for _ in range(ROUNDS):
        for name, system in systems.items():
            verdicts, seconds = measure(system, calls)
            if differ := [case.id for case, a, b in zip(cases, verdicts, expected, strict=True) if a != b]:
                sys.exit(f"{name} gives another verdict on {', '.join(differ)}")
            rounds[name].append(seconds)
    best = {name: min(seconds, key=sum) for name, seconds in rounds.items()}
    print(f"All agree on the status and the requirement of {len(calls)} calls.\n")
    print("| System | Mean, ms | Median, ms | Slowest, ms | Proofweave's mean / this |\n|---|---|---|---|---|")
    for name, seconds in best.items():
        figures = " | ".join(f"{1000 * of(seconds):.2f}" for of in (statistics.mean, statistics.median, max))
        print(f"| {name} | {figures} | {sum(best['proofweave']) / sum(seconds):.2f} |")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
