"""Distractors: premises, labels and policies that look as if they might matter to a chain, and do not."""

from datetime import timedelta

from proofweave.evaluate.synthetic.draft import Draft
from proofweave.evaluate.synthetic.faults_premises import some_day


def add_idle_premise(d: Draft) -> None:
    """Add a premise that no step needs."""
    way = d.rng.randrange(4)
    if way == 0:
        d.fact(d.quality(), d.rng.choice((d.who, d.other)), holds=d.coin(0.7))
    elif way == 1:
        d.implies([d.quality()], d.quality())
    elif way == 2:
        d.implies([d.known, d.quality()], d.quality())
    else:
        d.amount(d.quantity(), d.rng.randint(2, 999))


def add_borderline_policy(d: Draft) -> None:
    """Give a sound chain a policy that its first fact only just meets, and perhaps an idle premise that fails it."""
    fact, today, idle = d.premises[0], some_day(d), d.fact(d.quality())
    way = d.rng.randrange(7)
    if way == 0:
        d.policy["as_of"] = today
        days_before, days_after = d.rng.choice((0, 40)), 1 if d.coin() else 0
        fact.label(valid_from=today - timedelta(days_before), valid_until=today + timedelta(days_after))
        idle.label(valid_until=today - timedelta(1))
    elif way == 1:
        d.policy["min_confidence"] = least = d.rng.randint(50, 95) / 100
        fact.label(confidence=d.rng.choice((least, 0.99)))
        idle.label(confidence=0.1)
    elif way == 2:
        d.policy["sources"], d.trusted_source = ["guideline"], "guideline"
        idle.label(source="forum")
    elif way == 3:
        d.policy["modalities"] = ["asserted", "reported"]
        fact.label(modality="reported")
        idle.label(modality="possible")
    elif way == 4:
        d.policy["context"] = "adult"
        fact.label(context="adult")
        idle.label(context="child")
    elif way == 5:
        fact.label(defeasible=True)
    else:
        d.quoted = idle.fields["assumed"] = True
        if d.coin():
            d.policy["allow_assumptions"] = fact.fields["assumed"] = True
