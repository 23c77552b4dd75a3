"""Runs ProbLog inside a worker. It compiles a ground program to an SDD, which is then summed in exact fractions."""

from fractions import Fraction
from typing import Any

from problog.formula import LogicDAG, LogicFormula
from problog.logic import Term
from problog.sdd_formula import SDD


def _founded(task: dict[str, Any]) -> list[Any]:
    """The clauses that can apply in some world. ProbLog fails on an atom whose only support is a cycle."""
    clauses = [clause for clause in task["clauses"] if set(clause[1]).isdisjoint(clause[2])]
    possible, size = {atom for atom, *_ in task["chances"]}, -1
    while size < len(possible):
        size = len(possible)
        for head, positive, _ in clauses:
            if possible.issuperset(positive):
                possible.add(head)
    return [clause for clause in clauses if possible.issuperset(clause[1])]


def _formula(task: dict[str, Any]) -> Any:
    """Build the ground formula through ProbLog's API, so that no program text exists."""
    formula, clauses = LogicFormula(), _founded(task)
    # The weights that ProbLog holds are placeholders: it never computes with them.
    nodes = {atom: formula.add_atom(atom, 0.5) for atom, *_ in task["chances"]}
    for head, _, _ in clauses:
        if head not in nodes:
            nodes[head] = formula.add_or([], readonly=False, placeholder=True)
    for head, positive, negative in clauses:
        body = [nodes.get(atom, formula.FALSE) for atom in positive]
        body += [formula.negate(nodes.get(atom, formula.FALSE)) for atom in negative]
        formula.add_disjunct(nodes[head], formula.add_and(body) if body else formula.TRUE)
    for index, atom in enumerate(task["targets"]):
        formula.add_query(Term(f"q{index}"), nodes.get(atom, formula.FALSE))
    return formula


def solve(task: dict[str, Any], seconds: float) -> list[tuple[str, str]]:
    """The chance of each target. A fraction, in or out, is two hexadecimal numbers."""
    chances = {atom: Fraction(int(top, 16), int(bottom, 16)) for atom, top, bottom in task["chances"]}
    circuit = SDD.create_from(LogicDAG.create_from(_formula(task)), sdd_auto_gc=len(chances) > 40)
    weights = {variable: chances[circuit.get_node(node).identifier] for variable, node in circuit.var2atom.items()}
    sums: dict[int, Fraction] = {}

    def total(node: Any) -> Fraction:
        if node.is_true() or node.is_false():
            return Fraction(bool(node.is_true()))
        if node.is_literal():
            return weights[node.literal] if node.literal > 0 else 1 - weights[-node.literal]
        if node.id not in sums:
            sums[node.id] = sum((total(prime) * total(sub) for prime, sub in node.elements()), Fraction(0))
        return sums[node.id]

    queries = {str(name): node for name, node in circuit.queries()}
    keys = [queries[f"q{index}"] for index in range(len(task["targets"]))]
    roots = [circuit.get_inode(key) if key else None for key in keys]
    values = [total(root) if key else Fraction(key == 0) for key, root in zip(keys, roots, strict=True)]
    return [(hex(value.numerator), hex(value.denominator)) for value in values]
