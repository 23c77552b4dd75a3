"""Texts shuffled from the grammar's own words never raise."""

import random

from proofweave.cases.glossary import glossary_of
from proofweave.faithfulness import Evidence, caveats, check_claim, cover, gives_priority
from proofweave.syntax.parser import parse

PIECES = (
    "Bo Cy Mr the a red van vans members member swim swims free owes money fee is are was has may must not no never "
    "neither nor only if unless except otherwise else then and or but who whose that which with without for to by of "
    "from both all most he she it this however means until than 5 $5 over under , , . . ; : ( ) ? ' \n- \n\n"
)
WORDS = PIECES.split(" ")
GLOSSARY = glossary_of(
    {
        "m(x)": "{x} is a member",
        "s(x)": "{x} swims free",
        "o(x, y)": "{x} owes money to {y}",
        "fee(x)": "the fee of {x}",
        "bo": "Bo",
        "van": "the red van",
    }
)
STATEMENTS = [
    parse(formula)
    for formula in (
        "m(bo)",
        "not s(van) or o(bo, cy)",
        "o(van, bo) and fee(bo) = 5",
        "forall x. m(x) and not s(x) -> fee(x) > 5",
        "forall x, y. o(x, y) <-> s(y)",
        "forall x. fee(x) = if m(x) then 0 else 5",
        "default m(X) => not s(X)",
        ":- m(X), fee(X, F), F < 5",
        "0.5::s(bo) :- m(bo)",
    )
]


def check_random_texts(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        words = rng.choices(WORDS, k=rng.randrange(1, 25))
        text, quote = " ".join(words), " ".join(words[rng.randrange(3) :][: rng.randrange(1, 25)])
        statement, goal = rng.choice(STATEMENTS), rng.choice(STATEMENTS[:6])
        glossary = rng.choice([GLOSSARY, {}])
        evidence = Evidence({"evidence": text, "question": quote}, glossary, [statement])
        assert evidence.check_premise(statement, quote).kind in ("faithful", "assumption", "unfaithful")
        assert check_claim(goal, text, question=quote, glossary=glossary).kind != "assumption"
        assert all(one.text in text for one in cover(text, {"goal": goal}, {"p": statement}, {"p": quote}, evidence))
        assert all(one.sentence in text for one in caveats(evidence, {"p": statement}, {"p": quote}))
        precedence = gives_priority((statement, quote), (goal, text), evidence)
        assert precedence is None or precedence.cue in precedence.sentence


def test_no_text_raises():
    check_random_texts(seed=0, count=200)
