"""Links: the building blocks of synthetic chains. Each adds a few premises, and the steps that follow from them.

A link is sound unless an argument such as `met` or `standing` asks for a faulty one.
"""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from proofweave.evaluate.synthetic import oracle
from proofweave.evaluate.synthetic.draft import Draft, Part, decimal
from proofweave.evaluate.synthetic.values import VALUES
from proofweave.evaluate.synthetic.words import COMPARISONS, UNITS, spoken


def plain(d: Draft) -> tuple[Part, Part]:
    """Add the simplest link of the current logic. Returns a fact and a second premise that its last step needs.

    It has no rival and no exception. If the chain is broken before it, it merely does not follow, so it cannot hide a
    planted fault behind a failure of higher rank.
    """
    if d.logic == "smt":
        return limit(d)
    if d.logic == "probability":
        return _expected_cost(d)
    gate, result = d.qualities(2)
    fact, extra = d.fact(gate), []
    if d.logic == "fol":
        rule = d.implies([d.known, gate], result)
    elif d.logic == "lp":
        rule = d.rule(f"{result}(#) :- {d.known}(#), {gate}(#)")
    elif d.logic == "argumentation":
        rule = d.rule(f"default {d.known}(#), {gate}(#) => {result}(#)")
    elif d.logic == "abduction":
        sign = d.quality()
        rule = d.rule(f"{sign}(#) :- {result}(#), {d.known}(#), {gate}(#)")
        extra = [d.rule(f"abducible {result}(#)"), d.premise(f"observed {sign}({d.who})")]
    else:
        event, hours = d.event(), d.rng.randint(2, 48)
        conditions = f"{d.known}({d.who}) and {gate}({d.who}) and duration({event}) >= {hours} h"
        rule = d.classical(f"{conditions} -> {result}({d.who})")
        extra = [d.premise(f"interval {event}"), d.premise(f"duration({event}) = {hours + d.rng.randint(0, 5)} h")]
    d.conclude(result, d.logic, [fact, rule, *extra])
    if d.logic == "abduction":
        d.rules_are_shared = True
    return fact, rule


def limit(d: Draft, *, met: bool = True) -> tuple[Part, Part]:
    """Add a link that compares a measurement with a limit, often at the boundary and in another unit.

    Returns the measurement and the rule.
    """
    name, result, sign, edge = d.quantity(), d.quality(), d.rng.choice(list(COMPARISONS)), d.rng.randint(20, 900)
    gap = d.rng.choice((1, 7, 15)) if ("=" in sign) != met else d.rng.choice((0, 0, 3))
    value = edge + (gap if (">" in sign) == met else -gap)
    stated, ceiling = str(value), str(edge)
    if d.coin():
        large, small, factor = d.rng.choice(UNITS)
        stated = d.rng.choice((f"{value} {small}", f"{decimal(Fraction(value, factor))} {large}"))
        ceiling = f"{edge} {small}"
    phrase = d.rng.choice(COMPARISONS[sign])
    says = f"Anyone who is {d.known} and whose {spoken(name)} is {phrase} {ceiling} is {result}"
    fact, rule = d.reading(name, stated), d.always(f"{d.known}(#) and {name}(#) {sign} {ceiling} -> {result}(#)", says)
    d.conclude(result, "smt", [fact, rule])
    return fact, rule


def _expected_cost(d: Draft) -> tuple[Part, Part]:
    event, loss, fee, percent = d.quality(), d.quantity(), d.quantity(), d.rng.randint(1, 99)
    a, b, chance = 100 * d.rng.randint(2, 90), d.rng.randint(2, 90), decimal(Fraction(percent, 100))
    step = d.step(f"prob({event}) = {chance}", "probability", [d.premise(f"{chance}::{event}")])
    given = d.amount(loss, a), d.amount(fee, b)
    d.step(f"prob({event}) * {loss} + {fee} = {a * percent // 100 + b}", "probability", [step, *given], named=False)
    return given


def _deduction(d: Draft) -> None:
    k, (a, b, result), who = d.known, d.qualities(3), d.who
    rules, facts = d.rng.choice(
        [
            ([f"{k}(#) -> {a}(#)", f"{a}(#) -> {result}(#)"], []),
            ([f"not {result}(#) -> not {k}(#)"], []),
            ([f"{k}(#) <-> {result}(#)"], []),
            ([f"{k}(#) -> {a}(#) and {result}(#)"], []),
            ([f"{k}(#) -> {a}(#) or {result}(#)"], [f"not {a}({who})"]),
            ([f"{k}(#) -> ({a}(#) xor {result}(#))"], [f"not {a}({who})"]),
            ([f"{k}(#) -> {a}(#) -> {result}(#)"], [f"{a}({who})"]),
            ([f"{k}(#) -> {a}(#) or {b}(#)", f"{a}(#) -> {result}(#)", f"{b}(#) -> {result}(#)"], []),
            ([f"{k}(#) -> exists z. {a}_by(#, z)", f"forall z. {a}_by(#, z) -> {result}(#)"], []),
            ([f"{k}(#) and {a}({b}_friend(#)) -> {result}(#)"], [f"{b}_friend({who}) = {d.other}", f"{a}({d.other})"]),
        ]
    )
    d.conclude(result, "fol", [*map(d.always, rules), *map(d.classical, facts)])


def negation_as_failure(d: Draft, *, named: bool | None = None) -> str:
    """Add a step by `result(X) :- known(X), not exception(X)`. Returns the exception, which nothing derives."""
    exception, result = d.qualities(2)
    if d.coin():
        d.fact(exception, d.other)
    d.conclude(result, "lp", [d.rule(f"{result}(#) :- {d.known}(#), not {exception}(#)")], named=named)
    return exception


def _rule_with_number(d: Draft) -> None:
    name, result, edge = d.quantity(), d.quality(), d.rng.choice((18, 65, 50_000, 3_000_000_000))
    fact = d.premise(f"{name}({d.who}, {edge + d.rng.randint(0, 2)})")
    test = d.rng.choice((f"N >= {edge}", f"N * 2 > {2 * edge - 1}", f"N < {edge + 3}"))
    d.conclude(result, "lp", [fact, d.rule(f"{result}(#) :- {d.known}(#), {name}(#, N), {test}")])


def _recursion(d: Draft) -> None:
    name, result = d.qualities(2)
    path = [d.who, *(d.event() for _ in range(d.rng.randint(2, 4)))]
    cites = [d.premise(f"{name}_link({a}, {b})") for a, b in pairwise(path)]
    cites += [
        d.rule(f"{name}_path(A, B) :- {name}_link(A, B)"),
        d.rule(f"{name}_path(A, C) :- {name}_link(A, B), {name}_path(B, C)"),
        d.rule(f"{result}(#) :- {d.known}(#), {name}_path(#, {path[-1]})"),
    ]
    d.conclude(result, "lp", cites)


def two_models(d: Draft) -> tuple[str, str, list[Part]]:
    """Rules with two stable models. Returns the quality that holds in each, and the rules."""
    a, b = d.qualities(2)
    return a, b, [d.rule(f"{a}(#) :- {d.known}(#), not {b}(#)"), d.rule(f"{b}(#) :- {d.known}(#), not {a}(#)")]


def _every_model(d: Draft) -> None:
    if d.mixed:  # Chances and explanations are not defined over rules with several stable models.
        negation_as_failure(d)
        return
    (a, b, cites), result = two_models(d), d.quality()
    second = d.rule(f"{result}(#) :- {b}(#)") if d.coin() else d.rule(f":- {b}(#), {d.known}(#)")
    d.conclude(result, "lp", [*cites, d.rule(f"{result}(#) :- {a}(#)"), second])


def not_derivable(d: Draft, *, closed: bool) -> tuple[str, Part]:
    """The step that a quality is not derivable for this person. Returns the quality and the step."""
    listed, reason = d.qualities(2)
    cites = [d.rule(f"{listed}(#) :- {reason}(#)"), d.fact(reason, d.other)]
    if closed:
        cites.append(d.premise(f"closed {listed}"))
    elif d.coin():
        other = d.quality()
        d.rule(f"{other}(#) :- {reason}(#)")
        d.premise(f"closed {other}")
    return listed, d.step(f"not {listed}({d.who})", "lp", cites, named=True)


def use(d: Draft, source: Part, condition: str, logic: str = "fol") -> Part:
    """A classical step that needs the result of `source`, which is `condition` with `#` for the person."""
    result = d.quality()
    return d.conclude(result, logic, [source, d.always(f"{d.known}(#) and {condition} -> {result}(#)")], named=True)


def _closed_list(d: Draft) -> None:
    listed, step = not_derivable(d, closed=True)
    if d.mixed:
        use(d, step, f"not {listed}(#)")


def explain(d: Draft, standing: oracle.Standing = "verified") -> Part:
    """A random problem of abduction, and the claim of a hypothesis that has the given standing in it."""
    rng, names, signs = d.rng, d.qualities(d.rng.randint(2, 4)), d.qualities(d.rng.randint(1, 3))
    choices: list[str] = []
    while not choices:
        costs = {name: rng.choice((1, 1, 1, 2, 3)) for name in names}
        pairs = [(sign, rng.choice(names)) for sign in signs] + [(rng.choice(signs), name) for name in names]
        causes = [(sign, [name]) for sign, name in dict.fromkeys(pairs)]
        if d.coin(0.3):
            causes[0] = (causes[0][0], rng.sample(names, 2))
        banned = [rng.sample(names, rng.randint(1, 2))] if d.coin(0.3) else []
        choices = [name for name, found in oracle.explanations(costs, causes, banned).items() if found == standing]
    claimed, gate = rng.choice(choices), f", {d.known}(#)" if d.coin() else ""
    cites = [d.premise(f"observed {sign}({d.who})") for sign in signs]
    for name, cost in costs.items():
        abducible = d.rule(f"abducible {name}(#)")
        if cost > 1:
            abducible.fields["cost"] = cost
        if name == claimed:
            cites.append(abducible)
    for sign, needs in causes:
        rule = d.rule(f"{sign}(#) :- {', '.join(f'{name}(#)' for name in needs)}{gate}")
        if claimed in needs:
            cites.append(rule)
    for group in banned:
        blocker = d.quality()
        d.fact(blocker)
        d.rule(f":- {', '.join(f'{name}(#)' for name in (*group, blocker))}")
    step = d.conclude(claimed, "abduction", cites)
    d.rules_are_shared = True
    return step


def debate(d: Draft, standing: oracle.Standing = "verified") -> Part:
    """A random graph of attacks, and the claim of an argument that has the given standing in it."""
    names = [d.event() for _ in range(d.rng.randint(2, 5))]
    choices: list[str] = []
    while not choices:
        drawn = (d.rng.sample(names, 2) for _ in range(d.rng.randint(1, len(names) + 1)))
        attacks = list(dict.fromkeys((a, b) for a, b in drawn))
        found = oracle.grounded(names, attacks)
        choices = [name for name in names if found[name] == standing and any(name in pair for pair in attacks)]
    cites = [d.premise(f"{a} attacks {b}") for a, b in attacks]
    return d.step(f"accepted({d.rng.choice(choices)})", "argumentation", cites)


def oppose(d: Draft, quality: str) -> Part:
    """Add a default against a quality, and the fact that sets it off. Returns the default."""
    reason = d.quality()
    d.fact(reason)
    return d.rule(f"default {reason}(#) => not {quality}(#)")


def prefer(d: Draft, stronger: Part, weaker: Part) -> None:
    """Rank two defaults, by `beats` or by priority."""
    if d.coin():
        stronger.beats = weaker
    else:
        low = d.rng.randint(0, 5)
        weaker.label(priority=low)
        stronger.label(priority=low + d.rng.randint(1, 4))


def by_default(d: Draft, *, named: bool | None = None) -> Part:
    """A step by one default. Returns the default."""
    result = d.quality()
    default = d.rule(f"default {d.known}(#) => {result}(#)")
    d.conclude(result, "argumentation", [default], named=named)
    return default


def _stronger_default(d: Draft) -> None:
    default = by_default(d)
    prefer(d, default, oppose(d, d.known))


def _reinstated(d: Draft) -> None:
    """Reinstatement: the default's attacker is itself defeated by a stronger default."""
    by_default(d)
    reason, middle = d.qualities(2)
    d.fact(reason)
    d.rule(f"default {middle}(#) => not {d.known}(#)")
    prefer(d, oppose(d, middle), d.rule(f"default {reason}(#) => {middle}(#)"))


def likely(d: Draft, chance: Fraction) -> tuple[str, Part]:
    """The step that an event with the given chance is likely. Returns the event and the step."""
    event, written = d.quality(), decimal(chance)
    claim = d.rng.choice((f"= {written}", f">= {written}", "> 0.5"))
    premise = d.premise(f"{written}::{event}({d.who})")
    d.rules_are_shared = True
    return event, d.step(f"prob({event}({d.who})) {claim}", "probability", [premise])


def _threshold(d: Draft) -> None:
    if d.joint is None:
        plain(d)
        return
    chance = Fraction(d.rng.randint(93, 99), 100)
    d.joint *= chance
    d.policy["probability_threshold"] = (int(d.joint * 100) - d.rng.choice((0, 0, 2))) / 100
    event, step = likely(d, chance)
    bridge = d.cross(step, f"{event}({d.who})")
    if d.mixed:
        use(d, bridge, f"{event}(#)")


def written_bridge(d: Draft) -> None:
    """A change of vocabulary that an invariant licenses, after any step that shows `known`."""
    name, edge, both_ways = d.quantity(), d.rng.randint(10, 90), d.coin(0.4)
    d.invariant(f"{d.known}(#) {'<->' if both_ways else '->'} {name}(#) < {edge}")
    if not both_ways:
        edge += d.rng.choice((0, 5))
    preserves = "satisfaction" if both_ways else d.rng.choice((None, "entailment"))
    use(d, d.cross(d.shown_by, f"{name}({d.who}) < {edge}", preserves), f"{name}(#) < {edge}", "smt")


def _whole_numbers(d: Draft) -> None:
    name, half = d.quantity(), d.rng.randint(1, 50)
    cites = [d.premise(f"int {name}"), d.premise(f"2 * {name} > {2 * half + 1}")]
    d.step(d.spell(f"{name} >= {half + 1}"), "smt", cites)


def _in_other_words(d: Draft) -> None:
    name, n = d.quantity(), d.rng.randint(2, 60)
    large, small, factor = d.rng.choice(UNITS)
    value, said = d.rng.choice(
        [
            ("12", "a dozen"),
            ("45", "forty-five"),
            (decimal(Fraction(n, 100)), f"{n} percent"),
            (f"{n * factor} {small}", f"{n} {large}"),
            (f"{n * 1000}", f"{n},000"),
        ]
    )
    d.step(f"{name} > 0", "smt", [d.premise(f"{name} = {value}", f"The {spoken(name)} is {said}")])


def worked(d: Draft) -> None:
    """A value, rightly worked out."""
    d.rng.choice(VALUES[d.logic])(d, False)


LINKS: dict[str, list[Callable[[Draft], object]]] = {
    "fol": [plain, _deduction, _deduction, _deduction],
    "lp": [plain, negation_as_failure, _rule_with_number, _recursion, _every_model, _closed_list],
    "smt": [limit, limit, limit, worked, worked, worked, _whole_numbers, _in_other_words],
    "temporal": [plain, worked, worked],
    "probability": [plain, worked, worked, _threshold, _threshold],
    "abduction": [plain, explain, explain, explain],
    "argumentation": [plain, by_default, _stronger_default, _reinstated, debate],
}
