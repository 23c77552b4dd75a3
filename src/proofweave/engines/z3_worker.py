"""Runs z3 inside a worker, and writes its model as tables that `smt` reads."""

from typing import Any

import z3

_OPERATIONS = {
    z3.Z3_OP_AND: "and",
    z3.Z3_OP_NOT: "not",
    z3.Z3_OP_ITE: "ite",
    z3.Z3_OP_ADD: "+",
    z3.Z3_OP_TO_INT: "floor",
}


class _Unwritable(Exception):
    """The model holds an irrational number, or an operation that the kernel lacks."""


class _Tables:
    def __init__(self, model: Any) -> None:
        self.model = model
        things = [thing for sort in model.sorts() for thing in model.get_universe(sort)]
        self.things = {thing.get_id(): str(number) for number, thing in enumerate(things)}

    def term(self, value: Any, args: list[Any]) -> Any:
        if z3.is_var(value):
            return args[z3.get_var_index(value)]
        if z3.is_true(value) or z3.is_false(value):
            return bool(z3.is_true(value))
        if z3.is_int_value(value) or z3.is_rational_value(value):
            return value.as_string()
        if z3.is_const(value) and value.sort().kind() == z3.Z3_UNINTERPRETED_SORT:
            return self.things.setdefault(value.get_id(), str(len(self.things)))
        if not z3.is_app(value):
            raise _Unwritable
        return self._application(value, [self.term(child, args) for child in value.children()])

    def _application(self, value: Any, parts: list[Any]) -> Any:
        kind = value.decl().kind()
        if kind in _OPERATIONS:
            return [_OPERATIONS[kind], *parts]
        if kind == z3.Z3_OP_TO_REAL:
            return parts[0]
        if kind == z3.Z3_OP_OR:
            return ["not", ["and", *(["not", part] for part in parts)]]
        if kind == z3.Z3_OP_EQ:
            return ["iff", *parts] if z3.is_bool(value.arg(0)) else _equal(*parts)
        if kind in (z3.Z3_OP_LE, z3.Z3_OP_GE, z3.Z3_OP_LT, z3.Z3_OP_GT):
            return _comparison(kind, parts)
        if kind == z3.Z3_OP_UMINUS:
            return ["*", "-1", parts[0]]
        if kind in (z3.Z3_OP_MUL, z3.Z3_OP_DIV) and len(parts) == 2:
            return ["*" if kind == z3.Z3_OP_MUL else "/", *parts]
        if kind == z3.Z3_OP_UNINTERPRETED and parts and self.model[value.decl()] is not None:
            rows, result = self.table(value.decl(), parts)
            for *row, found in rows:
                result = ["ite", ["and", *map(_equal, parts, row)], found, result]
            return result
        raise _Unwritable

    def table(self, function: Any, args: list[Any]) -> tuple[list[list[Any]], Any]:
        meaning = self.model[function]
        if not function.arity():
            return [], self.term(meaning, args)
        *rows, otherwise = meaning.as_list()
        return [[self.term(value, args) for value in row] for row in rows], self.term(otherwise, args)


def _comparison(kind: int, parts: list[Any]) -> Any:
    bound = ["le", *(parts if kind in (z3.Z3_OP_LE, z3.Z3_OP_GT) else parts[::-1])]
    return bound if kind in (z3.Z3_OP_LE, z3.Z3_OP_GE) else ["not", bound]


def _equal(one: Any, other: Any) -> Any:
    return ["and", ["le", one, other], ["le", other, one]]


def _tables(model: Any, names: list[str]) -> dict[str, Any] | None:
    writer = _Tables(model)
    try:
        tables = {f.name(): writer.table(f, list(range(f.arity()))) for f in model.decls() if f.name() in names}
    except _Unwritable:
        return None
    return {"size": max(len(writer.things), 1), "tables": tables}


def _attempt(task: dict[str, Any], seconds: float, *, tracked: bool, size: int = 0) -> dict[str, Any]:
    context = z3.Context()
    solver = z3.Solver(ctx=context)
    solver.set(timeout=max(int(seconds * 1000), 1))
    script = task["script"]
    if size:
        script += "".join(f"(declare-const e{n} Thing)" for n in range(size))
        script += f"(assert (forall ((x Thing)) (or {' '.join(f'(= x e{n})' for n in range(size))})))"
    assertion = "(declare-const a{0} Bool)(assert (=> a{0} b{0}))" if tracked else "(assert b{0})"
    solver.from_string(script + "".join(map(assertion.format, range(task["count"]))))
    result = solver.check(*(z3.Bool(f"a{index}", context) for index in range(task["count"] * tracked)))
    if result == z3.sat:
        return {"output": "sat", "model": _tables(solver.model(), task["symbols"])}
    if result == z3.unsat and not size:
        core = [int(str(switch)[1:]) for switch in solver.unsat_core()] if tracked else range(task["count"])
        return {"output": "unsat", "uses": sorted(core)}
    return {"output": "unknown", "note": solver.reason_unknown() if result == z3.unknown else "no small model"}


def solve(task: dict[str, Any], seconds: float) -> dict[str, Any]:
    """Try several ways: z3 can overlook small models, and tracking a core weakens it on non-linear problems."""
    tries: list[tuple[float, bool, int]] = [(0.1, True, 0)]
    if "Thing)) " in task["script"]:
        tries += [(0.03, False, size) for size in (4, 6)]
    for share, tracked, size in [*tries, (0.6, False, 0)]:
        reply = _attempt(task, seconds * share, tracked=tracked, size=size)
        if reply["output"] != "unknown":
            break
    return reply
