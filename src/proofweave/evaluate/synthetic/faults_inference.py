"""Steps that are false, do not follow, go in circles or lose to a rival."""

from proofweave.evaluate.synthetic import links
from proofweave.evaluate.synthetic.draft import Draft
from proofweave.evaluate.synthetic.fault import Planted, fault
from proofweave.evaluate.synthetic.values import VALUES


@fault("contradiction", "certificates", *VALUES, violation=True)
def wrong_value(d: Draft) -> Planted:
    step, right = d.rng.choice(VALUES[d.logic])(d, True)
    return Planted(step, expected=right)


@fault("contradiction", "certificates", "fol", "smt", violation=True)
def refuted_claim(d: Draft) -> Planted:
    result = d.quality()
    if d.logic == "fol":
        reason = d.quality()
        cites = [d.fact(reason), d.always(f"{reason}(#) -> not {result}(#)")]
    else:
        name, most = d.quantity(), d.rng.randint(5, 500)
        cites = [
            d.reading(name, f"{most + d.rng.randint(1, 50)} mg"),
            d.always(f"{result}(#) -> {name}(#) <= {most} mg"),
        ]
    step = d.conclude(result, d.logic, cites)
    step.refuted = True
    return Planted(step)


@fault("contradiction", "certificates", "smt", status="contradicted", mixed=False, last=True, violation=True)
def slip_in_prose(d: Draft) -> Planted:
    length, value, lines = d.rng.randint(1, 5), d.rng.randint(3, 90), []
    slip, expected = d.rng.randrange(length), None
    for place in range(length):
        n = d.rng.randint(2, 12)
        sign, result = d.rng.choice((("+", value + n), ("×", value * n), ("*", value * n)))
        if place == slip:
            expected, result = str(result), result + d.rng.choice((2, 3, 10))
        lines.append(f"{d.rng.choice(('That makes', 'So we get', 'Now there are'))} {value} {sign} {n} = {result}.")
        value = result
    d.premises.clear()
    d.steps.clear()
    d.fields["reasoning"] = lines
    return Planted(f"s{slip + 1}", expected=expected)


@fault("invalid_inference", "certificates", "fol")
def fallacy(d: Draft) -> Planted:
    k, (a, b, result), who = d.known, d.qualities(3), d.who
    rules, facts = d.rng.choice(
        [
            ([f"{result}(#) -> {k}(#)"], []),
            ([f"not {k}(#) -> not {result}(#)"], []),
            ([f"{k}(#) -> {a}(#) or {result}(#)"], []),
            ([f"{k}(#) -> {a}(#) or {b}(#) and {result}(#)"], []),
            ([f"{k}(#) and {a}(#) -> {result}(#)"], [f"{a}({d.other})"]),
            ([f"{k}(#) and {a}(#) -> {result}(#)"], [f"exists z. {a}(z)"]),
            ([f"{k}(#) and not {a}(#) -> {result}(#)"], []),
            # Nothing else names the founder. What the chain says of `d.other` could prove the two distinct.
            ([f"{k}(#) and # != founder -> {result}(#)"], []),
            ([f"{k}(#) and {a}_by(#, {d.other}) -> {result}(#)"], [f"{a}_by({d.other}, {who})"]),
            ([f"{k}(#) and {a}_by(#, #) -> {result}(#)", f"exists z. {a}_by(#, z)"], []),
        ]
    )
    return Planted(d.conclude(result, "fol", [*map(d.always, rules), *map(d.classical, facts)]))


@fault("invalid_inference", "certificates", "smt")
def limit_not_met(d: Draft) -> Planted:
    links.limit(d, met=False)
    return Planted(d.shown_by)


@fault("invalid_inference", "certificates", "smt")
def overreach(d: Draft) -> Planted:
    x, n = d.quantity(), d.rng.randint(2, 90)
    premise, claim = d.rng.choice(
        [
            (f"{x} >= {n}", f"{x} > {n}"),
            (f"2 * {x} > {2 * n + 1}", f"{x} >= {n + 1}"),
            (f"{x} * {x} = {n * n}", f"{x} = {n}"),
            (f"abs({x}) >= {n}", f"{x} >= {n}"),
            (f"{x} >= 0", f"0 * ({n} / {x}) = 0"),
            (f"{x} <= {n}", f"{x} / {x} = 1"),
        ]
    )
    return Planted(d.step(d.spell(claim), "smt", [d.classical(premise)]))


@fault("invalid_inference", "certificates", "smt")
def possible_is_not_forced(d: Draft) -> Planted:
    x, n = d.quantity(), d.rng.randint(2, 90)
    given = d.classical(f"{n} <= {x} <= {n + d.rng.randint(1, 9)}")
    return Planted(d.step(f"{x} = {n}", "smt", [given, d.step(f"possible({x} = {n})", "smt", [given])]))


@fault(None, "certificates", "smt", last=True)
def let_smuggles_a_fact(d: Draft) -> Planted:
    x, n = d.quantity(), d.rng.randint(2, 90)
    given = d.premise(f"{x} > 0")
    let = d.step(f"let {x} = {n}", "smt")
    d.step(f"{x} < {n + 5}", "smt", [given, let])
    return Planted(let)


@fault("invalid_inference", "certificates", "temporal")
def order_is_only_possible(d: Draft) -> Planted:
    a, b, c = d.event(), d.event(), d.event()
    first, second = d.rng.choice(
        [("overlaps", "overlaps"), ("during", "overlaps"), ("before", "during"), ("starts", "overlaps")]
    )
    cites = [d.premise(f"interval {a}, {b}, {c}"), d.premise(f"{a} {first} {b}"), d.premise(f"{b} {second} {c}")]
    return Planted(d.step(f"{a} before {c}", "temporal", cites))


@fault("invalid_inference", "certificates", last=True)
def goal_beyond_the_steps(d: Draft) -> Planted:
    links.plain(d)
    beyond = f"{d.quality()}({d.who})"
    d.fields["goal"] = d.spell(d.rng.choice((beyond, f"{d.known}({d.who}) and {beyond}")))
    return Planted("goal")


@fault(None, "certificates", "lp", "argumentation", status="unsupported")
def condition_not_met(d: Draft) -> Planted:
    gate, result = d.qualities(2)
    body = f"{d.known}(#), {gate}(#)"
    rule = d.rule(f"{result}(#) :- {body}" if d.logic == "lp" else f"default {body} => {result}(#)")
    return Planted(d.conclude(result, d.logic, [rule, d.fact(gate, d.other)]))


@fault(None, "certificates", "lp", status="unsupported")
def exception_left_out(d: Draft) -> Planted:
    exception = links.negation_as_failure(d)
    if d.coin():
        reason = d.quality()
        d.rule(f"{exception}(#) :- {reason}(#)")
        exception = reason
    d.fact(exception)
    return Planted(d.shown_by)


@fault(None, "certificates", "lp", status="unsupported")
def number_wraps_around(d: Draft) -> Planted:
    name, result = d.quantity(), d.quality()
    fact = d.premise(f"{name}({d.who}, {d.rng.randint(46_341, 65_535)})")
    return Planted(d.conclude(result, "lp", [fact, d.rule(f"{result}(#) :- {d.known}(#), {name}(#, N), N * N < 100")]))


@fault(None, "certificates", "lp", mixed=False, last=True)
def one_stable_model_only(d: Draft) -> Planted:
    first, _, rules = links.two_models(d)
    return Planted(d.conclude(first, "lp", rules))


@fault("circular", "citations")
def cites_itself(d: Draft) -> Planted:
    links.plain(d)
    step = d.steps[-1]
    step.fields["from"] = [*step.cites, step]
    return Planted(step)


@fault("circular", "citations", "fol", "lp", "smt", "temporal", "argumentation")
def cites_a_later_step(d: Draft) -> Planted:
    links.plain(d)
    step = d.steps[-1]
    links.plain(d)
    step.fields["from"] = [*step.cites, d.steps[-1]]
    return Planted(step)


@fault("circular", "certificates", "fol", "lp")
def each_proves_the_other(d: Draft) -> Planted:
    a, b = d.qualities(2)
    if d.logic == "fol":
        rules = [d.always(f"{a}(#) <-> {b}(#)")]
    else:
        rules = [d.rule(f"{a}(#) :- {b}(#)"), d.rule(f"{b}(#) :- {a}(#)")]
    first = d.conclude(a, d.logic, rules)
    first.fields["from"] = [*rules, d.conclude(b, d.logic, rules)]
    return Planted(first)


@fault("defeated", "counter_abduction", "abduction")
def better_explanation(d: Draft) -> Planted:
    return Planted(links.explain(d, "defeated"))


@fault("tie", "counter_abduction", "abduction", last=True)
def equal_explanation(d: Draft) -> Planted:
    return Planted(links.explain(d, "tie"))


@fault("defeated", "counter_argument", "argumentation")
def stronger_default(d: Draft) -> Planted:
    default = links.by_default(d)
    links.prefer(d, links.oppose(d, d.known), default)
    return Planted(d.shown_by)


@fault("defeated", "counter_argument", "argumentation")
def earlier_link_defeated(d: Draft) -> Planted:
    middle, result = d.qualities(2)
    defaults = [d.rule(f"default {d.known}(#) => {middle}(#)"), d.rule(f"default {middle}(#) => {result}(#)")]
    links.prefer(d, links.oppose(d, middle), defaults[0])
    defaults[1].label(priority=20)
    return Planted(d.conclude(result, "argumentation", defaults))


@fault("tie", "counter_argument", "argumentation", last=True)
def equal_default(d: Draft) -> Planted:
    defaults = links.by_default(d), links.oppose(d, d.known)
    if priority := d.rng.choice((0, 3)):
        for default in defaults:
            default.label(priority=priority)
    return Planted(d.shown_by)


@fault("defeated", "counter_argument", "argumentation")
def argument_is_out(d: Draft) -> Planted:
    return Planted(links.debate(d, "defeated"))


@fault("tie", "counter_argument", "argumentation", last=True)
def argument_is_undecided(d: Draft) -> Planted:
    return Planted(links.debate(d, "tie"))


@fault("unchecked", "completeness", last=True)
def answer_has_no_goal(d: Draft) -> Planted:
    links.plain(d)
    d.fields.update(answer=f"{d.who.title()} is {d.quality()}.", goal=None)
    return Planted("goal")


@fault("unchecked", "completeness", last=True)
def nothing_to_check(d: Draft) -> Planted:
    links.plain(d)
    d.steps.clear()
    return Planted("goal")
