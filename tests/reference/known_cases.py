"""Pairs of a case that must not be `supported`, and a sound one that differs little from it."""

from reference.cases import Case, Label, Policy, Premise, Step
from reference.statements import (
    Abducible,
    Allen,
    Arithmetic,
    Atom,
    Attack,
    Chance,
    Closed,
    Compare,
    Connect,
    Count,
    Default,
    Distinct,
    Let,
    Near,
    Not,
    Number,
    Observed,
    Possible,
    Probability,
    Quantify,
    Rule,
    Term,
    Variable,
)
from reference.vocabulary import INLET, INTERVALS, OUTLET, STRAIN, A, B, C, N, amount, decimal, hue, level, temperature

X = Variable("X")
ALIAS = Term("alias")
WET, HOT, OK, ON = map(Atom, ("wet", "hot", "ok", "on"))
FIRST, SECOND, THIRD = INTERVALS


def premises(statements, prefix):
    """Premises numbered from 1. A pair is a statement and its other fields."""
    pairs = [statement if isinstance(statement, tuple) else (statement, {}) for statement in statements]
    return tuple(Premise(f"{prefix}{n}", formula, **fields) for n, (formula, fields) in enumerate(pairs, 1))


def case(statements, goal, steps=(), operator=(), **limits):
    steps = tuple(step if isinstance(step, Step) else Step(f"s{n}", step) for n, step in enumerate(steps, 1))
    return Case(premises(statements, "p"), goal, steps, Policy(premises(operator, "o"), **limits), bool(operator))


def p(term):
    return Atom("p", (term,))


def big(term):
    return Atom("big", (term,))


def accepted(name):
    return Atom("accepted", (name,))


def chance(value, head, *body):
    return Chance((value,), (head,), body)


def labelled(statement, **fields):
    return statement, {"label": Label(**fields)}


def retype(op):
    statement = Atom("hue", (A,))
    colours = [Compare(op, hue(A), hue(B)), Compare(op, hue(B), hue(C))]
    return case(colours, Compare("=", hue(A), hue(C)), [Connect("or", statement, Not(statement))])


def rival(infected):
    step = Step("s1", Not(p(A)), logic="abduction")
    return case([Closed("p"), chance("0.99", p(infected))], Not(p(A)), [step])


def coins(statements, steps=()):
    return case([p(A), chance("0.5", WET, p(X)), *statements], Compare("=", Probability(WET), decimal("0.75")), steps)


def costs(goal):
    rules = [(Abducible(HOT), {"cost": 3}), (Abducible(ON), {"cost": 2}), Rule(WET, (HOT,)), Rule(WET, (ON,))]
    return case([Observed(WET), Abducible(HOT)], goal, operator=rules)


def scoped(**label):
    exception = labelled(HOT, context="child")
    return case([labelled(ON, **label)], OK, operator=[exception, Rule(OK, (ON, Not(HOT if label else WET)))])


def equal(value):
    number = Variable("X", "number")
    facts = [Compare("=", level(A), Number(value)), big(level(A)), Atom("odd", (Number(3),))]
    return case([*facts, Rule(HOT, (big(number), Atom("odd", (number,)))), Rule(OK, (Not(HOT),))], OK)


def defender(*statements):
    attack = Default(Not(OK), (Compare(">", N, Number(1)),)), {"beats": ("p1",)}
    defence = Default(OK, (Compare(">", level(A), Number(2)),)), {"beats": ("p2",)}
    return case([Default(OK), attack, defence, *statements], OK)


def quota(*limited):
    winners = [labelled(atom, defeasible=True) for atom in (WET, HOT, ON, OK)]
    return case([Compare("<=", Count(limited), Number(2)), *winners], OK)


def source(own):
    return case([(OK, {"source": own, "label": Label(source="guide")})], OK, sources=("guide",))


def possible(value):
    return case([chance(value, HOT), ON], Possible(Connect("and", HOT, ON)))


def tolerance(strain):
    near = Near(STRAIN, decimal("0.001"), Arithmetic("/", Number(1), Number(2)), percent=True)
    return case([Compare("=", STRAIN, decimal(strain))], near)


def difference(celsius):
    points = [Compare("=", INLET, temperature(20, "K")), Compare("=", OUTLET, temperature(celsius, "K"))]
    return case(points, Compare("<", Arithmetic("-", OUTLET, INLET), amount(10, "°C")))


def graph(statement):
    return case([Attack(B, A), Attack(C, B), statement], accepted(A))


def observation(statement):
    return case([chance("0.5", p(A)), Observed(p(A)), statement], Compare("=", Probability(p(B)), Number(1)))


def constrained(condition):
    return case([chance("0.5", WET), Rule(None, (condition,))], Compare("=", Probability(WET), decimal("0.5")))


def thresholds(least):
    steps = [Step("e1", Compare(">", Probability(WET), Number(0)))]
    steps += [
        Step("b1", WET, bridge="e1"),
        Step("e2", Compare(">", Probability(HOT), Number(0))),
        Step("b2", HOT, bridge="e2"),
    ]
    return case([chance("0.9", WET), chance("0.9", HOT)], HOT, steps, probability_threshold=least)


def schedule(relation):
    return case([Allen("before", FIRST, SECOND), Allen(relation, THIRD, SECOND)], Allen("before", FIRST, THIRD))


def absent(connective):
    rules = [Rule(OK, (Not(WET),)), Rule(ON, (Not(HOT),))]
    return case([Connect(connective, WET, HOT), *rules], ON, [OK])


PAIRS = {
    "retype": (retype("!="), retype("=")),
    "rival": (rival(A), rival(B)),
    "alias by equality": (coins([Compare("=", A, B), p(B)]), coins([Distinct((A, B)), p(B)])),
    "alias by let": (coins([], [Let(ALIAS, A), p(ALIAS)]), coins([p(B)], [Let(ALIAS, A), p(ALIAS)])),
    "operator's cost": (costs(HOT), costs(ON)),
    "operator's exception": (scoped(context="adult"), scoped()),
    "equal": (equal(3), equal(2)),
    "defender": (defender(), defender(Compare("=", level(A), Number(3)))),
    "order": (quota(WET, HOT, ON, OK), quota(WET, HOT, ON)),
    "source": (source("forum"), source("guide")),
    "possible": (possible("0"), possible("0.1")),
    "percentage": (tolerance("0.005"), tolerance("0.001004")),
    "temperature": (difference(70), difference(25)),
    "graph": (graph(Not(accepted(C))), graph(Not(accepted(B)))),
    "graph with an alias": (graph(Compare("=", B, C)), graph(Compare("!=", B, C))),
    "observation under an alias": (observation(Compare("=", A, B)), observation(p(B))),
    "constraint on a chance": (constrained(Not(WET)), constrained(HOT)),
    "joint threshold": (thresholds(0.85), thresholds(0.8)),
    "intervals": (schedule("overlaps"), schedule("during")),
    "joint absence": (absent("or"), absent("->")),
    "quantifier": tuple(case([Quantify(word, X, p(X))], p(A)) for word in ("exists", "forall")),
}
