"""What decided a verdict and what would change it, as the page, the terminal and `guard` all get it."""

import pytest
from corpus import each_case, record_of

from proofweave import Record, verify
from proofweave.explain.printing import in_decimals
from proofweave.interfaces.feedback import Feedback
from proofweave.report.account import Account
from proofweave.report.wording import absence

BIRDS = ["bird(t)", "penguin(t)", {"id": "usual", "formula": "default bird(X) => flies(X)"}]
RARE = {"id": "rare", "formula": "default penguin(X) => not flies(X)"}


def account(case, **options):
    return Account(verify(case, **options))


@each_case("acceptance")
def test_every_verdict_says_what_decided_it_and_what_would_change_it(name):
    record = Record.model_validate(record_of(name))
    found = Account(record)
    assert found.grounds.lead and found.remedies
    assert {name for remedy in found.remedies for name in remedy.ids} <= {*record.statements, "goal"}
    if record.status in ("defeated", "cross_logic_conflict"):
        assert len(found.grounds.premises) > 1


@pytest.mark.parametrize(
    ("case", "deciding"),
    [
        ({"premises": ["a and b -> c", "a", "z"], "goal": "c"}, ["p1", "p2"]),
        ({"premises": ["a", "z"], "goal": "c"}, []),
        ({"premises": ["modal must: KD", "must(a)", "z"], "goal": "a"}, ["p1", "p2"]),
        ({"premises": ["ok :- not barred", "barred :- late", "late", "z"], "goal": "ok"}, ["p1", "p2", "p3"]),
        (
            {"premises": ["ok :- not no", "default a => not ok", "a", "z"], "steps": [{"claim": "ok", "logic": "lp"}]},
            ["p1", "p2", "p3"],
        ),
        ({"premises": ["x = 1", "y = x + 1", "z = 0"], "steps": ["y = 2", "y + 1 = 4"]}, ["p1", "p2"]),
        ({"premises": ["a", "not a", "z"], "goal": "z"}, ["p1", "p2"]),
        ({"premises": ["p"], "reasoning": ["So 2 + 2 = 5."], "steps": ["p"]}, []),
    ],
)
def test_only_the_premises_that_bear_on_a_failure_decide_it(case, deciding):
    assert [one.id for one in account(case).grounds.premises] == deciding


@pytest.mark.parametrize(
    ("rules", "wins"),
    [
        ([RARE | {"beats": "usual"}], [("rare", "usual", "by its `beats`, which is taken as given")]),
        ([RARE | {"label": {"priority": 2}}], [("rare", "usual", "by the `priority` of their labels, 2 against 0")]),
        ([RARE], []),
    ],
)
def test_a_priority_is_shown_with_where_it_comes_from(rules, wins):
    assert [win[:3] for win in account({"premises": BIRDS + rules, "goal": "not flies(t)"}).wins] == wins


def test_a_priority_is_found_through_other_defaults_and_through_the_facts():
    between = {"id": "between", "formula": "default old(X) => slow(X)", "beats": "usual"}
    chained = account({"premises": [*BIRDS, between, RARE | {"beats": "between"}], "goal": "not flies(t)"})
    assert {win[:2] for win in chained.wins} == {("rare", "between"), ("between", "usual")}
    walks = {"id": "rare", "formula": "default penguin(X) => walks(X)", "beats": "usual"}
    indirect = account({"premises": [*BIRDS, walks, "forall x. walks(x) -> not flies(x)"], "goal": "walks(t)"})
    assert [win[:2] for win in indirect.wins] == [("rare", "usual")]


def test_an_assumed_priority_is_never_shown_as_the_sources(records):
    (win,) = account(records["invented-priority"]["case"], allow_assumptions=True).wins
    assert "is assumed" in win.how and not win.cue


def test_a_remedy_works(records):
    """Each case is changed as its first remedy says."""
    case = records["fact-is-missing"]["case"]
    served = {"formula": "service(ann) = 3", "quote": "Ann has 3 years of service"}
    assert verify(
        case | {"evidence": f"{case['evidence']} {served['quote']}.", "premises": [*case["premises"], served]}
    )
    case = records["broken-bridge"]["case"]
    assert verify(case | {"premises": [*case["premises"], "closed allergic"]})


@pytest.mark.parametrize(
    ("entry", "clause"),
    [
        ("not late(ann)", "`late(ann)` is taken as false"),
        ("not (ann = bob)", "`ann` and `bob` are taken to differ"),
        ("not ann = boss(bob)", "`ann` and `boss(bob)` are taken to differ"),
        ("ok(ann)", "`ok(ann)` holds if the rules and facts are all that there are"),
    ],
)
def test_an_absence_is_put_in_words(entry, clause):
    assert absence(entry) == clause


@pytest.mark.parametrize(
    ("exact", "shown"),
    [
        ("200/13%", "about 15.3846%"),
        ("-1/3", "about -0.333333 (-1/3)"),
        ("$10000000/3", "about $3333333.33"),
        ("50/3 mg/kg", "about 16.6667 mg/kg"),
        ("12.5", "12.5"),
    ],
)
def test_a_right_value_is_a_decimal(exact, shown):
    assert in_decimals(exact) == shown


GLOSSARY = {
    "ok(p)": "{p} is cleared",
    "barred(p)": "{p} is barred",
    "flu": "it is flu",
    "a": "it is an allergy",
    "itch": "there is an itch",
}


@pytest.mark.parametrize(
    ("case", "words"),
    [
        (
            {"premises": ["ok(P) :- staff(P), not barred(P)", "staff(ann)", "barred(ann)"], "goal": "ok(ann)"},
            "do not establish “ann is cleared”",
        ),
        (
            {"premises": ["abducible flu", "abducible a", "itch :- a", "observed itch"], "goal": "flu"},
            "wins: “it is an allergy”, because",
        ),
        (
            {"premises": [*BIRDS[:1], "default bird(X) => ok(X)", "default bird(X) => not ok(X)"], "goal": "ok(t)"},
            "no priority decides: “t is not cleared” by “If",
        ),
        (
            {"premises": ["barred(P) :- late(P)"], "steps": [{"claim": "not barred(ann)", "logic": "lp"}]},
            "“ann is barred” cannot be derived",
        ),
        (
            {"premises": ["flu -> itch", "itch"], "goal": "flu"},
            "Counterexample: it is not so that it is flu; there is an itch",
        ),
    ],
)
def test_feedback_reads_atoms_through_the_glossary(case, words):
    record = verify(case | {"glossary": GLOSSARY})
    assert words in str(Feedback(record, record.failure))


def test_feedback_names_each_sentence_that_nothing_covers(records):
    case = records["says-too-much"]["case"]
    record = verify(case | {"answer": case["answer"] + " Dogs are welcome."})
    assert str(Feedback(record, record.failure)).splitlines() == [
        "Nothing shown supports “Parking is free on Sundays”.",
        "Nothing shown supports “Dogs are welcome”.",
        "Leave that out, or show how it follows from what you were given.",
    ]
