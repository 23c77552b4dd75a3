import random

import pytest

from proofweave.faithfulness import Evidence, check_claim, reading
from proofweave.syntax.parser import parse
from proofweave.text.quotes import locate
from proofweave.text.sentences import sentences


@pytest.mark.parametrize(
    ("quote", "text", "found"),
    [
        ("ann's eGFR is 18", "So: Ann’s  eGFR\nis 18.", "Ann’s  eGFR\nis 18"),
        ("takes 20 mg.", "She takes 20mg daily", "takes 20mg"),
        ('a "safe" dose', "A “safe” dose", "A “safe” dose"),
        ("5-10 µg", "Give 5–10 μg", "5–10 μg"),
        ("café", "The cafe\u0301 opens", "cafe\u0301"),
        ("dose is 5 mg", "The **dose** is 5 mg", "dose** is 5 mg"),
        ("safe", "It is unsafe", None),
        ("is 18", "It is 180", None),
        ("is 18", "It is 18.5", None),
        ("200 mg", "1,200 mg", None),
        ("5 mg", "Take .5 mg", None),
        ("she can", "She can't go", None),
        ("is 10", "It is 10 mg", "is 10"),
        ("a ... c", "a b c", None),
        ("", "text", None),
        ("...", "Well...", None),
    ],
)
def test_locate(quote, text, found):
    place = locate(quote, text)
    assert (place and text[place[0] : place[1]]) == found


def test_sentences():
    parts = ["Dr. Lee gave 2.5 mg, e.g. at 8 a.m. daily.", "Was it safe?", "- one item", "1. Another item", "It is 5."]
    text = f"{parts[0]}  {parts[1]}\n{parts[2]}\n{parts[3]}\n\n{parts[4]} No. "
    assert sentences(text) == [*parts, "No."]
    assert sentences("It is not\nsafe.") == ["It is not\nsafe."]
    assert sentences(" \n") == []


CHART = Evidence(
    {"chart": "Ann takes 20 mg. She is 70.", "guideline": "The limit is 25 mg.", "question": "Is it safe?"}
)


@pytest.mark.parametrize(
    ("quote", "source", "kind", "reason"),
    [
        ("Ann takes 20 mg", None, "faithful", "no difference"),
        ("Ann takes 20 mg", "Chart", "faithful", "no difference"),
        ("Ann takes 20 mg", "guideline", "assumption", "stands in `chart`"),
        ("Ann takes 20 mg", "label", "assumption", "stands in `chart`"),
        ("Ann takes 2", None, "assumption", "does not stand"),
        (None, None, "assumption", "no quote"),
        ("The limit is 25 mg", None, "unfaithful", 'says "25 mg", but the formula has 20 mg'),
    ],
)
def test_where_a_quote_must_stand(quote, source, kind, reason):
    finding = CHART.check_premise(parse("dose = 20 mg"), quote, source)
    assert finding.kind == kind
    assert reason in finding.reason


def test_declarations_need_no_quote_but_closing_the_world_does():
    assert CHART.check_premise(parse("int n"), None, None).kind == "faithful"
    assert CHART.check_premise(parse("closed barred"), None, None).kind == "assumption"


def test_a_quote_that_stands_in_places_that_differ_is_not_trusted():
    evidence = Evidence({"evidence": "Aspirin is safe in pregnancy. Warfarin is not safe in pregnancy."})
    assert evidence.check_premise(parse("safe(drug)"), "safe in pregnancy", None).kind == "assumption"
    assert evidence.check_premise(parse("safe(aspirin)"), "Aspirin is safe in pregnancy", None).kind == "faithful"


def test_a_label_may_carry_the_hedge():
    evidence, statement = Evidence({"evidence": "Ann may have flu."}), parse("flu(ann)")
    assert evidence.check_premise(statement, "Ann may have flu", None).kind == "assumption"
    assert evidence.check_premise(statement, "Ann may have flu", None, hedged=True).kind == "faithful"


def test_a_quote_without_evidence():
    assert Evidence({}).check_without(parse("x = 5"), "x is five").kind == "faithful"
    assert Evidence({}).check_without(parse("x = 6"), "x is five").kind == "unfaithful"
    assert Evidence({}).check_without(parse("x = 6"), " ").kind == "assumption"


def test_text_past_the_limits_is_refused_and_never_faithful():
    statement = parse("safe(ann)")
    assert "over 4,000" in Evidence({}).check_without(statement, "Ann is safe " * 400).reason
    assert check_claim(statement, "Ann is safe " * 2000).kind == "unfaithful"
    rambling = Evidence({"evidence": "It is false that " + "very " * 400 + "Ann is safe."})
    assert rambling.check_premise(statement, "Ann is safe", None).kind == "assumption"


READINGS = {
    "define fee(w) = if w <= 5 then 0 else 9": "By definition, the fee of w is (0 if w is at most 5, otherwise 9).",
    "define adult(p) = age(p) >= 18": "By definition, “adult” holds for p exactly when the age of p is at least 18.",
    'not tier in {"gold", 2}': 'tier is not among {"gold", 2}.',
    "forall k in 1..n. exists r in rows. r.kg = k": (
        "For every k in the whole numbers from 1 to n, for some r in rows, r.kg is k."
    ),
    "sum(i.kg for i in cart if i.n > 1) = 9": "the sum of i.kg for each i in cart where i.n is more than 1 is 9.",
    "count(i for i in xs if i.sold) = len(xs)": "the number of i in xs where “i.sold” holds is the length of xs.",
    "rows[0].kg < rows[-1].kg": "the kg of the first item of rows is less than the kg of the last item of rows.",
    "not fees[route].waived": "the waived of the entry for route in fees does not hold.",
    "not has(order.coupon)": "order.coupon is absent.",
    "has(ann, car) and sum(a, b) = 1": "“has” holds for ann and car and the sum of a and b is 1.",
    "k = (least n: nat. 7 * n >= 100)": "k is the least natural number n such that 7 × n is at least 100.",
    "not math.prime(math.gcd(4, 6))": "(the greatest common divisor of 4 and 6) is not prime.",
    "math.log(math.pi, 2) > 1": "the logarithm of π to the base 2 is more than 1.",
    "forall p. egfr(p) < 30 and safe(p) -> dose(p) <= 25 mg": "For every p, if the egfr of p is less than 30 and "
    "“safe” holds for p, then the dose of p is at most 25 mg.",
    "not (a or b) xor c": "Either it is false that (“a” holds or “b” holds) or “c” holds, but not both.",
    "a and (b or not c)": "“a” holds and (“b” holds or “c” does not hold).",
    "exists n: int. n mod 2 != 0": "For some whole number n, n modulo 2 is not 0.",
    "x = (a - (b - c)) * 15%": "x is (a − (b − c)) × 15%.",
    "x ~= 67 within 0.1%": "x is about 67, to within 0.1%.",
    "x = if a then floor(y / 2) else -1": "x is ((y ÷ 2) rounded down if “a” holds, otherwise −1).",
    "let daily_pay = rate * hours": "Let daily pay be rate × hours.",
    "possible(a)": "It fits the premises that “a” holds.",
    "int n, k": "n and k are whole numbers.",
    "distinct ann, bob": "ann and bob are all different.",
    "interval op": "op is a time interval.",
    "closed barred": "Whatever cannot be derived about barred is false.",
    "ok(P) :- staff(P), not barred(P)": "If “staff” holds for P and it cannot be derived that “barred” holds for P, "
    "then “ok” holds for P.",
    ":- a, b": "It is never the case that “a” holds and “b” holds.",
    "abducible flu(X)": "As an explanation, it may be supposed that “flu” holds for X.",
    "observed fever": "It is observed that “fever” holds.",
    "0.2::a; 0.5::b": "With probability 0.2, “a” holds; or instead, with probability 0.5, “b” holds.",
    "prob(a given b) > 0.5": "the probability that “a” holds given that “b” holds is more than 0.5.",
    "default bird(X) => not flies(X)": "If “bird” holds for X, then normally “flies” does not hold for X.",
    "a attacks b": "The argument a attacks the argument b.",
    "fast before op": "fast ends before the start of op.",
    "start(op) = @2026-03-01T08:00 + 6 h": "the start of op is 2026-03-01 at 08:00 + 6 h.",
}


@pytest.mark.parametrize("formula", READINGS)
def test_reading(formula):
    assert reading(parse(formula)) == READINGS[formula]


PIECES = (
    "not no unless if only otherwise and or but than more less at least between from to per half twice a dozen one "
    "hundred third May March 0 1 5 30 25 0.5 1/0 1e99 2026-02-30 2026-03-01 25:61 8:00 pm % $ € mg kg h / - + = × ( ) "
    ", . ; ? ² ½ ٣ ① \\frac { } safe dose egfr a b x Yes, No. who except was negative under max \n \u200b 漢字"
)


def test_any_text_gets_the_same_finding_twice_and_never_an_error():
    rng, pieces = random.Random(0), PIECES.split(" ")
    statements = [parse(formula) for formula in (*READINGS, "dose = 25 mg", "x = 2 * a + 5", "x = max(1 - 5%, 30)")]
    for _ in range(1500):
        words = rng.choices(pieces, k=rng.randrange(14))
        text, statement = rng.choice([" ", " ", ""]).join(words), rng.choice(statements)
        quote = " ".join(words[rng.randrange(3) :][: rng.randrange(1, 12)])
        for check in (
            lambda s=statement, t=text, q=quote: Evidence({"evidence": t}).check_premise(s, q, None),
            lambda s=statement, t=text, q=quote: check_claim(s, q, question=t),
        ):
            assert check() == check()


def test_a_list_item_is_read_under_its_lead_in():
    evidence = Evidence({"evidence": "Ann has:\n- a cough\n\nDo not use it if you have:\n- asthma\n- an ulcer"})
    assert evidence.check_premise(parse("cough(ann)"), "a cough", None).kind == "faithful"
    assert evidence.check_premise(parse("ulcer(ann)"), "an ulcer", None).kind == "assumption"


def test_too_many_numbers_are_refused():
    assert "over 200 numbers" in check_claim(parse("x = 5"), "5, " * 201).reason
