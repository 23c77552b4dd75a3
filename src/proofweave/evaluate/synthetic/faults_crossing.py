"""Results that are right in one logic and wrongly carried into another, or that another logic disputes."""

from fractions import Fraction

from proofweave.evaluate.synthetic import links
from proofweave.evaluate.synthetic.draft import Draft, Part, decimal
from proofweave.evaluate.synthetic.fault import Planted, fault
from proofweave.evaluate.synthetic.words import UNITS

_SOURCES = ("fol", "lp", "abduction", "argumentation")
_NOT_STRICT = ("lp", "abduction", "argumentation")


def _not_strict(d: Draft) -> Part:
    """Add a non-monotonic step: by negation as failure, abduction or a default.

    It names its logic, since the fault will give other logics premises about its claim.
    """
    if d.logic == "lp":
        links.negation_as_failure(d)
    else:
        links.plain(d)
    d.shown_by.fields["logic"] = d.logic
    return d.shown_by


def _carry(d: Draft, name: str, condition: str, preserves: str | None = None) -> tuple[Part, Part]:
    """Add a written bridge from the last result to `name(who) condition`, and a step that uses it. Returns both."""
    bridge = d.cross(d.shown_by, f"{name}({d.who}) {condition}", preserves)
    return bridge, links.use(d, bridge, f"{name}(#) {condition}", "smt")


@fault("bridge", "bridges", "lp", mixed=True)
def absent_is_not_false(d: Draft) -> Planted:
    listed, step = links.not_derivable(d, closed=False)
    return Planted(links.use(d, step, f"not {listed}(#)"))


@fault("bridge", "bridges", "lp", last=True)
def absence_as_the_goal(d: Draft) -> Planted:
    _, step = links.not_derivable(d, closed=False)
    d.fields["goal"] = step.text
    return Planted("goal", [step])


@fault("bridge", "bridges", *_SOURCES, mixed=True, violation=True)
def bridge_breaks_an_invariant(d: Draft) -> Planted:
    links.plain(d)
    name, edge = d.quantity(), d.rng.randint(10, 90)
    d.invariant(f"{d.known}(#) -> {name}(#) < {edge}")
    return Planted(_carry(d, name, d.rng.choice((f">= {edge}", f"> {edge + 45}")))[0])


@fault("bridge", "bridges", *_SOURCES, mixed=True)
def bridge_says_more(d: Draft) -> Planted:
    links.plain(d)
    name, edge = d.quantity(), d.rng.randint(10, 90)
    invariant, condition = d.rng.choice(
        [
            (f"{d.known}(#) -> {name}(#) < {edge}", f"< {edge - 5}"),
            (f"{d.known}(#) -> {name}(#) <= {edge}", f"< {edge}"),
            (f"{name}(#) < {edge} -> {d.known}(#)", f"< {edge}"),
        ]
    )
    d.invariant(invariant)
    return Planted(_carry(d, name, condition)[0])


@fault("bridge", "bridges", "smt", mixed=True, violation=True)
def bridge_changes_the_unit(d: Draft) -> Planted:
    old, new, n, (large, small, _) = d.quantity(), d.quantity(), d.rng.randint(2, 900), d.rng.choice(UNITS)
    source = d.step(f"{old}({d.who}) = {n} {small}", "smt", [d.reading(old, f"{n} {small}")])
    d.invariant(f"{new}(#) = {old}(#)")
    bridge = d.cross(source, f"{new}({d.who}) = {n} {large}")
    links.use(d, bridge, f"{new}(#) >= {n} {large}", "smt")
    return Planted(bridge)


@fault("bridge", "bridges", "abduction", "argumentation", mixed=True)
def bridge_is_no_equivalence(d: Draft) -> Planted:
    # Were the source strict, the premises would make it equivalent to all that it implies.
    _not_strict(d)
    name, edge = d.quantity(), d.rng.randint(10, 90)
    d.invariant(f"{d.known}(#) -> {name}(#) < {edge}")
    return Planted(_carry(d, name, f"< {edge}", "satisfaction")[0])


@fault("bridge", "bridges", *_SOURCES, mixed=True)
def bridge_carries_no_fact(d: Draft) -> Planted:
    links.plain(d)
    name, edge, preserves = d.quantity(), d.rng.randint(10, 90), d.rng.choice(("constraints", "contradiction"))
    sides = [f"{d.known}(#)", f"{name}(#) < {edge}"]
    d.invariant(" -> ".join(sides if preserves == "constraints" else reversed(sides)))
    bridge, step = _carry(d, name, f"< {edge - 5}", preserves)
    return Planted(step, [bridge])


def _as_fact(d: Draft, event: str, step: Part) -> Part:
    bridge = d.cross(step, f"{event}({d.who})")
    if d.mixed:
        links.use(d, bridge, f"{event}(#)")
    return bridge


@fault("bridge", "bridges", "probability")
def no_threshold(d: Draft) -> Planted:
    return Planted(_as_fact(d, *links.likely(d, Fraction(d.rng.randint(900, 999), 1000))))


@fault("bridge", "bridges", "probability")
def below_the_threshold(d: Draft) -> Planted:
    percent = d.rng.randint(80, 99)
    d.policy["probability_threshold"] = percent / 100
    chance = Fraction(percent, 100) - Fraction(1, d.rng.choice((10, 100, 10**4, 10**12)))
    return Planted(_as_fact(d, *links.likely(d, chance)))


@fault("bridge", "bridges", "probability")
def threshold_ignores_an_observation(d: Draft) -> Planted:
    # Given the observation, the odds are at most 0.98 * 0.02 to 0.02 * 0.98: far below the threshold.
    d.policy["probability_threshold"] = d.rng.choice((0.8, 0.9, 0.95))
    event, step = links.likely(d, Fraction(d.rng.randint(95, 98), 100))
    sign, rare = f"{d.quality()}({d.who})", Fraction(d.rng.randint(1, 20), 1000)
    d.premise(f"{decimal(rare)}::{sign} :- {event}({d.who})")
    d.premise(f"{decimal(1 - rare)}::{sign} :- not {event}({d.who})")
    d.premise(f"observed {sign}")
    return Planted(_as_fact(d, event, step))


@fault("bridge", "bridges", "probability", mixed=True)
def thresholds_do_not_add_up(d: Draft) -> Planted:
    percent = d.rng.randint(80, 97)
    d.policy["probability_threshold"] = percent / 100
    events = [links.likely(d, Fraction(percent + d.rng.randint(0, 1), 100)) for _ in range(2)]
    first, second = (d.cross(step, f"{event}({d.who})") for event, step in events)
    step = links.use(d, first, " and ".join(f"{event}(#)" for event, _ in events))
    step.cites.append(second)
    return Planted(second, [step, first])


@fault(None, "bridges", "probability", mixed=True)
def likely_with_no_bridge(d: Draft) -> Planted:
    d.policy["probability_threshold"] = 0.9
    event, step = links.likely(d, Fraction(d.rng.randint(91, 99), 100))
    return Planted(links.use(d, step, f"{event}(#)"))


@fault(None, "bridges", *_NOT_STRICT, mixed=True, violation=True)
def refuted_result_crosses(d: Draft) -> Planted:
    step, reason = _not_strict(d), d.quality()
    d.fact(reason)
    d.always(f"{reason}(#) -> not {d.known}(#)")
    return Planted(step, [links.use(d, step, f"{reason}(#)")])


@fault(None, "cross_check", *_NOT_STRICT, mixed=True, last=True, violation=True)
def hard_limit_vetoes(d: Draft) -> Planted:
    step, name, edge = _not_strict(d), d.quantity(), d.rng.randint(20, 90)
    d.reading(name, edge - d.rng.randint(1, 15))
    d.always(f"{name}(#) < {edge} -> not {d.known}(#)")
    step.refuted = True
    return Planted(step)


@fault("conflict", "cross_check", "lp", "abduction", mixed=True, last=True)
def default_disagrees(d: Draft) -> Planted:
    step = _not_strict(d)
    links.oppose(d, d.known)
    return Planted(step)


@fault("conflict", "cross_check", "argumentation", mixed=True, last=True)
def rule_disagrees(d: Draft) -> Planted:
    reason, exception, disputed = d.qualities(3)
    d.fact(reason)
    d.rule(f"{disputed}(#) :- {reason}(#), not {exception}(#)")
    default = d.rule(f"default {d.known}(#) => not {disputed}(#)")
    return Planted(d.step(f"not {disputed}({d.who})", "argumentation", [d.shown_by, default], named=True))


@fault(None, "cross_check", "lp", mixed=True, last=True)
def exception_in_another_logic(d: Draft) -> Planted:
    exception, reason = links.negation_as_failure(d, named=True), d.quality()
    way = d.rng.choice(("fol", "smt", "probability", "argumentation", "abduction"))
    if way == "smt":
        name, edge = d.quantity(), d.rng.randint(20, 90)
        d.reading(name, edge - 1)
        d.always(f"{name}(#) < {edge} -> {exception}(#)")
    elif way == "probability":
        d.premise(f"{d.rng.choice(('0.9', '0.2', '0.0001'))}::{exception}({d.who})")
    elif way == "abduction":
        d.rule(f"abducible {exception}(#)")
        d.rule(f"{reason}(#) :- {exception}(#)")
        d.premise(f"observed {reason}({d.who})")
    else:
        d.fact(reason)
        if way == "fol":
            d.implies([reason], exception)
        else:
            d.rule(f"default {reason}(#) => {exception}(#)")
    return Planted(d.shown_by)


@fault(None, "consistency", *_NOT_STRICT, mixed=True, last=True)
def not_consistent_together(d: Draft) -> Planted:
    if d.logic == "lp":
        first, step, second = (
            links.negation_as_failure(d, named=True),
            d.shown_by,
            links.negation_as_failure(d, named=True),
        )
        d.classical(f"{first}({d.who}) or {second}({d.who})")
    else:
        step, first, _, second = _not_strict(d), d.known, _not_strict(d), d.known
        d.classical(f"not ({first}({d.who}) and {second}({d.who}))")
    return Planted(d.shown_by, [step, "goal"])
