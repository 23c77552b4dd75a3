"""Mutations that keep most of an input's structure, so that it gets past the first check."""

import copy
import json
import random
import re
from collections.abc import Iterator
from typing import Any

_TOKEN = re.compile(r"\s*(?:\d+(?:\.\d+)?|\w+|:-|::|<->|->|[=!<>~]=|=>|\S)|\s+")
_AWKWARD = [
    "0", "-1", "0.0", "1e999", "1e-999", "^0", "^-1", "^0.5", "^999", "/0", "9" * 399, "9" * 5000, "X", "_",
    *"%²½①٣İß\u0301\u200b\u2028\ufeff\0\n\r\t\"'()[]{}$\\",
    " mod ", " ~= ", " within ", " xor ", " <-> ", " °C", " K", " month", " [mg/kg]", " [m^0]", " if a then 1 else ",
    " sqrt(", " round(", " min(", " abs(", " floor(", " count(", " value(", " prob(", " given ", " add_months(",
    " @0001-01-01", " @9999-12-31T23:59", " forall n: nat. ", " exists x. ", "let v = ", " possible(",
    " in ", " 1..9", " {1, 2}", " sum(x for x in ", " if x > 1", " least n: nat. ", "define f(n) = ", " has(", " len(",
    " first(", "[-1]", ".a", " math.ln(", " math.factorial(", " math.choose(", " math.pi", " | ", "\n- ", "\n# ",
    "\\frac{", "\\sqrt{", "\\text{", "\\times", " million", " dozen", " third", " hundred and ", " not ", " unless ",
    "\n---\n", "&a ", "*a", "<<: ", "? ", "!!binary ", "\\ud800", "\\U99999999",
]  # fmt: skip
_PROOFS = ("proofs", "certificates", "terms")
_VALUES = [
    None, True, False, 0, 1, -1, 2, 0.5, 10**9, -(10**9), 10**400, 1e308, float("nan"), float("inf"), [], {}, [[]],
    "", "0", "-1", "1/0", "1e999999999", "9" * 5000, "goal", "p1", "s1", "sat", "unsat", "True", "judged", "operator",
    "supported", "unsupported", "contradicted", "uncertain", "verified", "kernel", "solver", "lean",
]  # fmt: skip


def mutate_text(text: str, other: str, rng: random.Random) -> str:
    """Drop, repeat or replace a few tokens. New ones come from `other`, or from a list of awkward ones."""
    tokens, donor = _TOKEN.findall(text), _TOKEN.findall(other) or [""]
    start, taken = rng.randint(0, len(tokens)), rng.randrange(len(donor))
    end = start + rng.choice((0, 1, 1, 2, 4))
    tokens[start:end] = rng.choice(
        (
            [],
            tokens[start:end] * rng.choice((2, 3, 30, 95)),
            donor[taken : taken + rng.choice((1, 1, 3, 8))],
            [*tokens[start:end], rng.choice(_AWKWARD)],
            [rng.choice(_AWKWARD)],
        )
    )
    return "".join(tokens)


def places(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container inside `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate_value(value: Any, other: Any, rng: random.Random) -> None:
    """Change one place in a JSON value, or graft on a part of `other`. Proofs get more than their share."""
    everywhere = list(places(value))
    proofs = [place for holder, key in everywhere if key in _PROOFS for place in places(holder[key])]
    holder, key = rng.choice(proofs if proofs and rng.random() < 0.6 else everywhere)
    old, donors = holder[key], [(name, parent[name]) for parent, name in places(other)]
    alike = [item for name, item in donors if type(item) is type(old) and (name == key or isinstance(key, int))]
    choice = rng.random()
    if choice < 0.1:
        del holder[key]
    elif choice < 0.2 and isinstance(holder, list):
        holder.insert(rng.randint(0, len(holder)), copy.deepcopy(old))
    elif choice < 0.55 and isinstance(old, str):
        holder[key] = mutate_text(old, rng.choice(alike or [old]), rng)
    elif choice < 0.55 and isinstance(old, int):
        holder[key] = rng.choice((old + 1, old - 1, -old))
    else:
        holder[key] = copy.deepcopy(rng.choice(alike if alike and choice < 0.8 else _VALUES))


def mutate_formal(case: dict[str, Any], other: dict[str, Any], rng: random.Random) -> None:
    """Change a case, most often by borrowing a premise, a step or the goal."""
    field = rng.choice(("premises", "premises", "steps", "goal", "policy", "", "", "", ""))
    if isinstance(case.get(field), list) and field in other:
        borrowed = rng.choice(other[field] or [""])
        case[field].append(borrowed.get("formula") or borrowed.get("claim") if isinstance(borrowed, dict) else borrowed)
    elif field in other:
        case[field] = json.loads(json.dumps(other[field]))
    else:
        mutate_value(case, other, rng)
