"""Finite problems, written as a user would write them. The goal of each follows from its premises."""

import operator
from itertools import combinations

import z3

from proofweave.syntax.parser import parse

HARD_SUDOKU = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def _within(names, low, high):
    return [f"int {', '.join(names)}", *(f"{low} <= {name} <= {high}" for name in names)]


def _distinct(groups):
    return [f"distinct {', '.join(group)}" for group in groups]


def zebra():
    """Each name stands for the number of its house."""
    groups = [
        ["red", "green", "ivory", "yellow", "blue"],
        ["english", "spaniard", "ukrainian", "norwegian", "japanese"],
        ["coffee", "tea", "milk", "juice", "water"],
        ["old_gold", "kools", "chesterfield", "lucky", "parliament"],
        ["dog", "snails", "fox", "horse", "zebra"],
    ]
    clues = (
        "english = red; spaniard = dog; coffee = green; ukrainian = tea; green = ivory + 1; old_gold = snails;"
        "kools = yellow; milk = 3; norwegian = 1; abs(chesterfield - fox) = 1; abs(kools - horse) = 1; lucky = juice;"
        "japanese = parliament; abs(norwegian - blue) = 1"
    )
    houses = _within([name for group in groups for name in group], 1, 5)
    return {"premises": [*houses, *_distinct(groups), *clues.split(";")], "goal": "zebra = japanese"}


def sudoku():
    """Arto Inkala's of 2012."""
    cells = [f"r{n // 9 + 1}c{n % 9 + 1}" for n in range(81)]
    groups = [cells[n * 9 : n * 9 + 9] for n in range(9)] + [cells[n::9] for n in range(9)]
    groups += [[cells[n // 3 * 27 + n % 3 * 3 + k // 3 * 9 + k % 3] for k in range(9)] for n in range(9)]
    givens = [f"{cell} = {digit}" for cell, digit in zip(cells, HARD_SUDOKU, strict=True) if digit != "."]
    return {"premises": [*_within(cells, 1, 9), *_distinct(groups), *givens], "goal": "r1c2 = 1"}


def money():
    letters = list("sendmory")
    total = "1000*s + 100*e + 10*n + d + 1000*m + 100*o + 10*r + e = 10000*m + 1000*o + 100*n + 10*e + y"
    return {"premises": [*_within(letters, 0, 9), *_distinct([letters]), "s > 0", "m > 0", total], "goal": "y = 2"}


def queens():
    """On a board of seven by seven, with two queens placed."""
    rows = [f"q{n}" for n in range(7)]
    apart = [f"abs(q{a} - q{b}) != {b - a}" for a, b in combinations(range(7), 2)]
    return {"premises": [*_within(rows, 1, 7), *_distinct([rows]), *apart, "q0 = 1"], "goal": "q6 != 2"}


def schedule():
    """Fisher and Thompson's job shop of six jobs on six machines, whose shortest schedule takes 55."""
    machines = ["201354", "124503", "235014", "102345", "214503", "135042"]
    lengths = [(1, 3, 6, 7, 3, 6), (8, 5, 10, 10, 10, 4), (5, 4, 8, 9, 1, 7)]
    lengths += [(5, 5, 5, 3, 8, 9), (9, 3, 5, 4, 3, 1), (3, 3, 9, 10, 4, 1)]
    tasks = [(f"t{j}{n}", machines[j][n], lengths[j][n]) for j in range(6) for n in range(6)]
    premises = _within([*(name for name, _, _ in tasks), "finish"], 0, 70)
    for n, (name, _, length) in enumerate(tasks):
        premises.append(f"{name} + {length} <= {'finish' if n % 6 == 5 else tasks[n + 1][0]}")
    for (one, machine, first), (other, its, second) in combinations(tasks, 2):
        if machine == its:
            premises.append(f"{one} + {first} <= {other} or {other} + {second} <= {one}")
    return {"premises": premises, "goal": "finish >= 55"}


def assignment():
    """Six workers take one task each."""
    span = range(6)
    premises = [f"count({', '.join(f'does{w}{t}' for t in span)}) = 1" for w in span]
    premises += [f"count({', '.join(f'does{w}{t}' for w in span)}) = 1" for t in span]
    costs = [f"(if does{w}{t} then {(7 * w * w + 11 * t + 5 * w * t) % 17 + 1} else 0)" for w in span for t in span]
    return {"premises": [*premises, f"cost = {' + '.join(costs)}"], "goal": "cost >= 20"}


_OPERATIONS = {"and": z3.And, "or": z3.Or, "abs": z3.Abs, "+": operator.add, "-": operator.sub, "*": operator.mul}
_OPERATIONS |= {"=": operator.eq, "!=": operator.ne, "<=": operator.le, ">=": operator.ge, ">": operator.gt}


def _to_z3(node, *, formula=False):
    match node.op:
        case "name":
            return z3.Bool(node.text) if formula else z3.Int(node.text)
        case "number":
            return int(node.value)
        case "if":
            return z3.If(_to_z3(node.args[0], formula=True), *map(_to_z3, node.args[1:]))
        case "count":
            return z3.Sum([z3.If(_to_z3(arg, formula=True), 1, 0) for arg in node.args])
    return _OPERATIONS[node.op](*(_to_z3(arg, formula=node.op in ("and", "or")) for arg in node.args))


def plain_z3(puzzle):
    """Parse, and ask a fresh solver about the goal and about its negation."""
    *premises, goal = (
        z3.Distinct(*map(_to_z3, one.head)) if one.kind == "distinct" else _to_z3(one.head[0], formula=True)
        for one in map(parse, (*puzzle["premises"], puzzle["goal"]))
        if one.kind != "int"
    )
    for asked, expected in (goal, z3.sat), (z3.Not(goal), z3.unsat):
        solver = z3.Solver()
        solver.add(*premises, asked)
        if solver.check() != expected:
            raise SystemExit(f"z3 does not prove {puzzle['goal']}")


PUZZLES = {puzzle.__name__: puzzle for puzzle in (zebra, sudoku, money, queens, schedule, assignment)}
