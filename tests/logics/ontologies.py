"""Random problems of ALC, as trees that can be written in either spelling or as OWL, and evaluated in a small model.

A class is a name, `top`, `bottom`, or `(operator, ...)`. An axiom is `("sub" | "same", C, D)`, `("is", C, a)` or
`("link", r, a, b)`. This shares no code with the product.
"""

import random
from itertools import product

SYMBOLS = {"and": "⊓", "or": "⊔", "sub": "⊑", "same": "≡", "top": "⊤", "bottom": "⊥", "some": "∃", "only": "∀"}
WORDS = {"and": "and", "or": "or", "sub": "SubClassOf", "same": "EquivalentTo", "top": "Thing", "bottom": "Nothing"}
OWL = {
    "not": "ObjectComplementOf", "and": "ObjectIntersectionOf", "or": "ObjectUnionOf", "some": "ObjectSomeValuesFrom",
    "only": "ObjectAllValuesFrom", "sub": "SubClassOf", "same": "EquivalentClasses", "is": "ClassAssertion",
    "link": "ObjectPropertyAssertion", "top": "owl:Thing", "bottom": "owl:Nothing",
}  # fmt: skip


def problem(seed, *, classes="ABCDE", roles="rs", individuals="abc", most=7, depth=3):
    """Premises, and a goal."""
    rng = random.Random(seed)
    classes, roles = classes[: rng.randint(2, len(classes))], roles[: rng.randint(1, len(roles))]

    def any_class(depth):
        if depth == 0 or rng.random() < 0.25:
            return rng.choice(("top", "bottom")) if rng.random() < 0.05 else rng.choice(classes)
        op = rng.choice(("not", "and", "or", "some", "some", "only"))
        if op in ("some", "only"):
            return op, rng.choice(roles), any_class(depth - 1)
        return op, *(any_class(depth - 1) for _ in range(1 if op == "not" else 2))

    def axiom(kinds):
        kind = rng.choice(kinds)
        if kind == "link":
            return kind, rng.choice(roles), rng.choice(individuals), rng.choice(individuals)
        if kind == "is":
            return kind, any_class(rng.randint(0, depth)), rng.choice(individuals)
        return kind, any_class(rng.randint(0, depth - 1)), any_class(rng.randint(1, depth))

    premises = [axiom(("sub", "sub", "sub", "same", "is", "is", "link")) for _ in range(rng.randint(2, most))]
    return premises, axiom(("sub",) * 4 + ("is",) * 4 + ("same", "link"))


def written(tree, *, in_words):
    signs = WORDS if in_words else SYMBOLS
    if isinstance(tree, str):
        return signs.get(tree, tree)
    op, *parts = (tree[0], *(written(part, in_words=in_words) for part in tree[1:]))
    if op in ("some", "only"):
        return f"{parts[0]} {op} {parts[1]}" if in_words else f"{signs[op]}{parts[0]}.{parts[1]}"
    if op == "not":
        return ("not " if in_words else "¬") + parts[0]
    if op == "link":
        return f"{parts[0]}({parts[1]}, {parts[2]})"
    if op == "is":
        return f"{parts[0] if len(parts[0]) == 1 and parts[0].isalpha() else f'({parts[0]})'}({parts[1]})"
    # With `≡` alone, and no other use of its names, a statement would not be about classes.
    text = f"{parts[0]}{' ⊓ ⊤' * (op == 'same' and not in_words)} {signs[op]} {parts[1]}"
    return f"({text})" if op in ("and", "or") else text


def case(premises, goal, *, in_words):
    return {"premises": [written(one, in_words=in_words) for one in premises], "goal": written(goal, in_words=in_words)}


def functional(tree):
    """In OWL's functional syntax."""
    if isinstance(tree, str):
        return OWL.get(tree, f":{tree}")
    return f"{OWL[tree[0]]}({' '.join(map(functional, tree[1:]))})"


def members(tree, everything, meaning):
    match tree:
        case "top" | "bottom":
            return everything if tree == "top" else frozenset()
        case str():
            return meaning[tree]
        case "not", inner:
            return everything - members(inner, everything, meaning)
        case ("and" | "or") as op, left, right:
            one, other = members(left, everything, meaning), members(right, everything, meaning)
            return one & other if op == "and" else one | other
    op, role, filler = tree
    inside, test = members(filler, everything, meaning), any if op == "some" else all
    return frozenset(x for x in everything if test(y in inside for y in everything if (x, y) in meaning[role]))


def holds(axiom, everything, meaning):
    kind, first, *rest = axiom
    if kind == "link":
        return (meaning[rest[0]], meaning[rest[1]]) in meaning[first]
    one = members(first, everything, meaning)
    if kind == "is":
        return meaning[rest[0]] in one
    other = members(rest[0], everything, meaning)
    return one <= other if kind == "sub" else one == other


def small_models(classes, role, individuals, size):
    """Every interpretation of that size. The first individual is number 0."""
    everything = frozenset(range(size))

    def subsets(items):
        choices = product((False, True), repeat=len(items))
        return [frozenset(x for x, inside in zip(items, chosen, strict=True) if inside) for chosen in choices]

    tables = [subsets(range(size))] * len(classes) + [subsets(list(product(range(size), repeat=2)))]
    for values in product(*tables, [0], *[range(size)] * (len(individuals) - 1)):
        yield everything, dict(zip((*classes, role, *individuals), values, strict=True))
