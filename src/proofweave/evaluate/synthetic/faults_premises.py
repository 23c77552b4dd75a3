"""Statements that are unreadable, misquoted, unsupported, inadmissible or inconsistent."""

from datetime import date, timedelta

from proofweave.evaluate.synthetic import links
from proofweave.evaluate.synthetic.draft import Draft, Part
from proofweave.evaluate.synthetic.fault import Planted, fault
from proofweave.evaluate.synthetic.words import COMPARISONS, UNITS, spoken


@fault("formalization", "syntax")
def unreadable(d: Draft) -> Planted:
    part = d.rng.choice([*links.plain(d), d.steps[-1]])
    part.text = d.rng.choice(("{})", "({}", "{} and", "{} -> -> x", "{} = = 1")).format(part.text)
    return Planted(part)


@fault("formalization", "syntax", "smt")
def dimensions_differ(d: Draft) -> Planted:
    a, b, n = d.quantity(), d.quantity(), d.rng.randint(2, 500)
    first, second = d.rng.choice((("mg", "[mg/day]"), ("kg", "km"), ("mL", "mg"), ("h", "m")))
    given = [d.premise(f"{a} = {n} {first}"), d.premise(f"{b} = {4 * n} {second}")]
    return Planted(d.step(d.spell(f"{a} <= {b}"), "smt", given))


@fault("formalization", "syntax", "probability")
def chances_over_one(d: Draft) -> Planted:
    (a, b), tenths = d.qualities(2), d.rng.randint(6, 9)
    premise = d.premise(f"0.{tenths}::{a}; 0.{d.rng.randint(11 - tenths, 9)}::{b}")
    d.step(f"prob({a}) = 0.{tenths}", "probability", [premise])
    return Planted(premise)


@fault("formalization", "syntax", "probability")
def bar_in_a_probability(d: Draft) -> Planted:
    a, b = d.qualities(2)
    cites = [d.premise(f"0.{d.rng.randint(1, 9)}::{a}"), d.premise(f"0.{d.rng.randint(1, 9)}::{b} :- {a}")]
    return Planted(d.step(f"prob({a} | {b}) > 0.05", "probability", cites))


@fault("formalization", "syntax", "lp", "argumentation")
def unbound_variable(d: Draft) -> Planted:
    result = d.quality()
    body, head = f"{d.known}({d.who})", f"{result}({d.rng.choice(('Ann', 'Bob', 'Y'))})"
    rule = d.premise(f"{head} :- {body}" if d.logic == "lp" else f"default {body} => {head}")
    d.conclude(result, d.logic, [rule])
    return Planted(rule)


def _quoted_amount(d: Draft, formula: str, said: str) -> Part:
    """A premise that gives a quantity one value, where its sentence gives another, and a step that needs it."""
    name = d.quantity()
    d.quoted = True
    premise = d.premise(f"{name} {formula}", f"The {spoken(name)} is {said}")
    d.step(f"{name} {formula}", "smt", [premise])
    return premise


@fault("unfaithful", "faithfulness", "smt")
def number_replaced(d: Draft) -> Planted:
    n = d.rng.randint(12, 400)
    return Planted(_quoted_amount(d, f"= {n}", d.rng.choice((f"{n + 1}", f"{n - 1}.6", f"{n}0", f"{n + 20}"))))


@fault("unfaithful", "faithfulness", "smt")
def unit_replaced(d: Draft) -> Planted:
    n, (first, second) = d.rng.randint(2, 400), d.rng.sample(d.rng.choice(UNITS)[:2], 2)
    return Planted(_quoted_amount(d, f"= {n} {first}", f"{n} {second}"))


@fault("unfaithful", "faithfulness", "smt")
def comparison_replaced(d: Draft) -> Planted:
    n, (written, meant) = d.rng.randint(2, 400), d.rng.sample(list(COMPARISONS), 2)
    return Planted(_quoted_amount(d, f"{written} {n}", f"{d.rng.choice(COMPARISONS[meant])} {n}"))


_WITH_A_FACT = ("fol", "lp", "temporal", "abduction", "argumentation")


@fault("unfaithful", "faithfulness", *_WITH_A_FACT)
def negation_dropped(d: Draft) -> Planted:
    fact, _ = links.plain(d)
    d.quoted = True
    fact.says = str(fact.says).replace(" is ", " is not ")
    return Planted(fact)


@fault(None, "faithfulness", *_WITH_A_FACT)
def quote_cuts_off_a_negation(d: Draft) -> Planted:
    fact, _ = links.plain(d)
    d.quoted = True
    fact.fields["quote"] = fact.says
    fact.says = f"It is not true that {fact.says}"
    return Planted(fact)


def _product(d: Draft) -> tuple[Part, str]:
    """A right step, and a sentence that gives another value."""
    name, a, b = d.quantity(), d.rng.randint(3, 40), d.rng.randint(3, 40)
    step = d.step(f"{name} = {a * b}", "smt", [d.premise(f"{name} = {a} * {b}")])
    return step, f"The {spoken(name)} is {a * b + d.rng.choice((-2, 1, 10))}."


@fault("unfaithful", "faithfulness", "smt")
def claim_mends_its_text(d: Draft) -> Planted:
    step, text = _product(d)
    step.fields["text"] = text
    return Planted(step)


@fault("unfaithful", "faithfulness", "smt", last=True)
def goal_mends_the_answer(d: Draft) -> Planted:
    step, answer = _product(d)
    d.fields.update(goal=step.text, answer=answer)
    return Planted("goal")


def _needed(d: Draft) -> Part:
    """Add a link, and return one of the premises that it cannot do without."""
    return d.rng.choice(links.plain(d))


@fault("unsupported_premise", "quotes")
def no_quote(d: Draft) -> Planted:
    premise = _needed(d)
    d.quoted = True
    premise.says, premise.fields["quote"] = None, None
    return Planted(premise)


@fault("unsupported_premise", "quotes")
def invented_quote(d: Draft) -> Planted:
    fact, _ = links.plain(d)
    d.quoted = True
    fact.says, fact.fields["quote"] = None, fact.says
    return Planted(fact)


@fault("unsupported_premise", "quotes", "smt")
def quote_cuts_a_number(d: Draft) -> Planted:
    n = d.rng.randint(2, 400)
    premise = _quoted_amount(d, f"= {n}", str(n))
    premise.says, premise.fields["quote"] = f"{premise.says}{d.rng.choice(('0', '5', '.5', ',000'))}", premise.says
    return Planted(premise)


@fault("unsupported_premise", "quotes", "smt")
def number_from_nowhere(d: Draft) -> Planted:
    n = d.rng.randint(20, 400)
    return Planted(_quoted_amount(d, f"= {n} {d.rng.choice('+*')} {d.rng.choice((7, 11, 13, 17))}", str(n)))


@fault("unsupported_premise", "quotes")
def assumed(d: Draft) -> Planted:
    premise = _needed(d)
    d.quoted = True
    premise.fields["assumed"] = True
    return Planted(premise)


@fault("unsupported_premise", "quotes")
def policy_requires_quotes(d: Draft) -> Planted:
    needed = _needed(d)
    for premise in d.premises:
        premise.says = None
    needed.fields["quote"] = None
    d.policy["require_quotes"] = d.quoted = True
    return Planted(needed)


@fault("unsupported_premise", "quotes", "lp")
def assumption_would_overturn(d: Draft) -> Planted:
    exception = d.fact(links.negation_as_failure(d))
    d.quoted = True
    exception.fields["assumed"] = True
    return Planted(exception)


def some_day(d: Draft) -> date:
    """A day in 2024 to 2027."""
    return date(2024, 1, 1) + timedelta(d.rng.randrange(1400))


def _labelled(d: Draft, **label: object) -> Planted:
    premise = _needed(d)
    premise.label(**label)
    return Planted(premise)


@fault("inadmissible_label", "label:source")
def untrusted_source(d: Draft) -> Planted:
    d.trusted_source = d.rng.choice(("guideline", "registry"))
    d.policy["sources"] = [d.trusted_source, "statute"]
    return _labelled(d, source=d.rng.choice(("forum", f"{d.trusted_source}_draft", None)))


@fault("inadmissible_label", "label:time")
def out_of_date(d: Draft) -> Planted:
    d.policy["as_of"] = today = some_day(d)
    gap = timedelta(d.rng.choice((1, 1, 30, 700)))
    return _labelled(d, valid_until=today - gap) if d.coin() else _labelled(d, valid_from=today + gap)


@fault("inadmissible_label", "label:time")
def no_common_period(d: Draft) -> Planted:
    (first, second), day = links.plain(d), some_day(d)
    first.label(valid_until=day)
    second.label(valid_from=day + timedelta(d.rng.choice((1, 90))))
    return Planted(second, [first, d.steps[-1]])


@fault("inadmissible_label", "label:confidence")
def low_confidence(d: Draft) -> Planted:
    percent = d.rng.randint(50, 95)
    d.policy["min_confidence"] = percent / 100
    return _labelled(d, confidence=(percent - d.rng.choice((1, 10, 50))) / 100)


@fault("inadmissible_label", "label:modality")
def not_asserted(d: Draft) -> Planted:
    modality, allowed = d.rng.sample(("reported", "possible", "obliged", "permitted"), 2)
    if d.coin():
        d.policy["modalities"] = ["asserted", allowed]
    return _labelled(d, modality=modality)


_CONTEXTS = ("adult", "child", "inpatient", "trial")


@fault("inadmissible_label", "label:context")
def other_context(d: Draft) -> Planted:
    d.policy["context"], other = d.rng.sample(_CONTEXTS, 2)
    return _labelled(d, context=other)


@fault("inadmissible_label", "label:context")
def contexts_do_not_mix(d: Draft) -> Planted:
    first, second = links.plain(d)
    for premise, context in zip((first, second), d.rng.sample(_CONTEXTS, 2), strict=True):
        premise.label(context=context)
    return Planted(second, [first, d.steps[-1]])


@fault("defeated", "label:defeasible", "fol", "lp")
def defeasible_premise_gives_way(d: Draft) -> Planted:
    (fact, _), reason = links.plain(d), d.quality()
    fact.label(defeasible=True)
    d.fact(reason)
    d.classical(f"{reason}({d.who}) -> not {fact.text}")
    return Planted(d.shown_by, [fact])


@fault("inconsistent_premises", "consistency", violation=True)
def premises_contradict(d: Draft) -> Planted:
    links.plain(d)
    (a, b), name, n = d.qualities(2), d.quantity(), d.rng.randint(2, 90)
    clash = d.rng.choice(
        [
            [f"{a}({d.other})", f"not {a}({d.other})"],
            [f"{a}({d.who})", f"forall z. {a}(z) -> {b}(z)", f"not {b}({d.who})"],
            [f"exists z. {a}(z)", f"forall z. not {a}(z)"],
            [f"{name} >= {n}", f"{name} < {n}"],
            [f"{name} = {n} g", f"{name} = {n} mg"],
        ]
    )
    first, *rest = map(d.classical, clash)
    return Planted(first, rest)


@fault("inconsistent_premises", "consistency", "lp", violation=True)
def rules_have_no_model(d: Draft) -> Planted:
    (fact, _), a, b = links.plain(d), d.quality(), d.quality()
    rule = (
        f":- {fact.text}, {a}({d.who})" if d.coin() else f"{b}({d.who}) :- {fact.text}, {a}({d.who}), not {b}({d.who})"
    )
    return Planted(d.premise(rule), [fact, d.fact(a)])


@fault("inconsistent_premises", "consistency", "temporal", violation=True)
def time_runs_in_a_circle(d: Draft) -> Planted:
    links.plain(d)
    events = [d.event() for _ in range(d.rng.randint(2, 4))]
    declared = d.premise(f"interval {', '.join(events)}")
    first, *rest = (
        d.premise(f"{events[n - 1]} {d.rng.choice(('before', 'meets', 'overlaps'))} {event}")
        for n, event in enumerate(events)
    )
    return Planted(first, [*rest, declared])
