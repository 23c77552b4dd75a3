"""Model-written sentences, each with a glossary and formulas. The quote is the whole text, or the part in «guillemets».

= the glossary    + faithful    - unfaithful, and a word of the reason    ? an assumption    x a known miss
"""

import pytest

from proofweave.cases.glossary import glossary_of
from proofweave.faithfulness import Evidence
from proofweave.syntax.parser import parse

CONDITIONS = r"""
A visitor may park here only if the visitor holds a permit.
  = q(v): {v} may park here | r(v): {v} holds a permit
  + forall v. q(v) -> r(v) | forall v. not r(v) -> not q(v) | :- q(V), not r(V)
  - forall v. r(v) -> q(v) # other way | forall v. q(v) -> not r(v) # opposite
  ? forall v. q(v) <-> r(v)
A permit is required for overnight parking.
  = q(v): {v} parks overnight | r(v): {v} has a permit
  + forall v. q(v) -> r(v)
  - forall v. r(v) -> q(v) # other way
Tenants who have a dog and a garden pay a surcharge.
  = d(t): {t} has a dog | g(t): {t} has a garden | s(t): {t} pays a surcharge
  + forall t. d(t) and g(t) -> s(t) | s(T) :- d(T), g(T)
  - forall t. d(t) or g(t) -> s(t) # "and" | forall t. d(t) -> s(t) # garden
Cats and dogs are welcome.
  = c(a): {a} is a cat | d(a): {a} is a dog | w(a): {a} is welcome
  + forall a. c(a) or d(a) -> w(a) | forall a. c(a) -> w(a)
«Glass is insured», except when it is cracked.
  = g(x): {x} is glass | i(x): {x} is insured | c(x): {x} is cracked
  + forall x. g(x) and not c(x) -> i(x) | default g(X) => i(X)
  - forall x. g(x) -> i(x) # cracked | forall x. g(x) and c(x) -> i(x) # opposite
Permanent staff get a locker.
  = s(x): {x} is on the staff | p(x): {x} is on the permanent staff | l(x): {x} gets a locker
  + forall x. p(x) -> l(x)
  - forall x. s(x) -> l(x) # Permanent
Drivers get a meal. This does not apply to trainees.
  = d(x): {x} is a driver | t(x): {x} is a trainee | m(x): {x} gets a meal
  + forall x. d(x) and not t(x) -> m(x) | forall x. t(x) -> not m(x)
  - forall x. d(x) -> m(x) # trainees
You are exempt if all of these hold:\n- you are a student\n- you live abroad
  = s(x): {x} is a student | a(x): {x} lives abroad | e(x): {x} is exempt
  + forall x. s(x) and a(x) -> e(x)
  - forall x. s(x) or a(x) -> e(x) # "and" | forall x. s(x) -> e(x) # abroad
You are exempt if any of these holds:\n- «you are a student»\n- you live abroad
  = s(x): {x} is a student | e(x): {x} is exempt | bo: Bo
  + forall x. s(x) -> e(x)
  ? s(bo)
To enrol, you must:\n- be a resident\n- pass the test
  = r(x): {x} is a resident | t(x): {x} passes the test | e(x): {x} enrols
  + forall x. e(x) -> r(x) and t(x)
  - forall x. r(x) and t(x) -> e(x) # other way
Everyone who lends a tool to a neighbour may reclaim it.
  = l(a, b): {a} lends a tool to {b} | r(a): {a} may reclaim the tool
  + forall a, b. l(a, b) -> r(a)
  - forall a, b. l(a, b) -> r(b) # roles
"""
HEDGES = """
Most tenants get a key.
  = t(x): {x} is a tenant | k(x): {x} gets a key
  + default t(X) => k(X) | exists x. t(x) and k(x)
  - forall x. t(x) -> k(x) # Most
The warden may tow a car that blocks the gate.
  = b(c): {c} blocks the gate | may(c): the warden may tow {c} | does(c): the warden tows {c}
  + forall c. b(c) -> may(c)
  - forall c. b(c) -> does(c) # may
Bo has applied for a visa.
  = v(x): {x} has a visa | a(x): {x} has applied for a visa | bo: Bo
  + a(bo)
  ? v(bo)
"""
INDIVIDUALS = r"""
Bo owes money to Cy.
  = o(a, b): {a} owes money to {b} | p(a, b): {a} is owed money by {b} | bo: Bo | cy: Cy
  + o(bo, cy) | p(cy, bo)
  - o(cy, bo) # roles | p(bo, cy) # roles
Mrs Lee came with her son Ben. «He has asthma».
  = a(x): {x} has asthma | lee: Mrs Lee | ben: Ben
  + a(ben)
  - a(lee) # he
The red van is full. «The blue van is empty».
  = e(x): {x} is empty | red: the red van | blue: the blue van
  + e(blue)
  - e(red) # blue van
Bo, unlike Cy, has signed.
  = s(x): {x} has signed | bo: Bo | cy: Cy
  + s(bo) | not s(cy)
  - s(cy) # opposite
Bo's sister has asthma.
  = a(x): {x} has asthma | bo: Bo
  - a(bo) # Bo
File of Bo:\n- «rent: 900»\n\nFile of Cy:\n- rent: 700
  = r(x): the rent of {x} | bo: Bo | cy: Cy
  + r(bo) = 900
  - r(cy) = 900 # File of Bo
The oak and the elm are 9 m and 6 m tall, respectively.
  = h(x): the height of {x} | oak: the oak | elm: the elm
  + h(oak) = 9 m and h(elm) = 6 m
  - h(oak) = 6 m and h(elm) = 9 m # respectively
The fare rose from $4 to $5.
  = a: the old fare | b: the new fare
  + a = $4 and b = $5
  - a = $5 and b = $4 # $5
Profit is the revenue minus the cost.
  = p: the profit | r: the revenue | c: the cost
  + p = r - c
  - p = c - r # other way
Bo lost to Cy.
  = b(x, y): {x} beat {y} | bo: Bo | cy: Cy
  x b(cy, bo)
"""
TEMPLATES = """
Bo is a part-time nurse.
  = n(x): {x} is a nurse | f(x): {x} is a full-time nurse | l(x): {x} holds a licence | bo: Bo
  + n(bo)
  - f(bo) # full-time | n(bo) and l(bo) # licence
Bo is not a member.
  = m(x): {x} is a member | o(x): {x} is not a member | bo: Bo
  + not m(bo) | o(bo)
  - m(bo) # opposite | not o(bo) # opposite
Bo is over 60.
  = six(x): {x} is over 60 | seven(x): {x} is over 70 | under(x): {x} is under 60 | bo: Bo
  + six(bo)
  - seven(bo) # 70 | under(bo) # under
Anyone with a ticket and a badge may board.
  = either(x): {x} has a ticket or a badge | b(x): {x} may board
  - forall x. either(x) -> b(x) # ticket
«Monthly rent: 900». A monthly wage of 800 is enough.
  = r: the monthly rent | w: the monthly wage
  + r = 900
  - w = 900 # Monthly rent
"""
KINDS = {"+": "faithful", "x": "faithful", "-": "unfaithful", "?": "assumption"}


def rows(table):
    for line in filter(None, table.splitlines()):
        sign, items = line[2], line[4:].split(" | ")
        if not line.startswith(" "):
            text = line.replace(r"\n", "\n")
        elif sign == "=":
            glossary = dict(item.split(": ", 1) for item in items)
        else:
            marks = [pytest.mark.xfail(strict=True, reason="a paraphrase with no word in common")] * (sign == "x")
            for formula, _, word in (item.partition(" # ") for item in items):
                yield pytest.param(
                    text, glossary, formula, KINDS[sign], word, marks=marks, id=f"{text[:30]}: {formula}"
                )


@pytest.mark.parametrize(
    ("text", "glossary", "formula", "kind", "word"), [*rows(CONDITIONS + HEDGES + INDIVIDUALS + TEMPLATES)]
)
def test_a_glossed_premise_against_its_sentence(text, glossary, formula, kind, word):
    quote, statement = text.partition("«")[2].partition("»")[0] or text, parse(formula)
    evidence = Evidence({"evidence": text.replace("«", "").replace("»", "")}, glossary_of(glossary), [statement])
    finding = evidence.check_premise(statement, quote)
    assert (finding.kind, word in finding.reason) == (kind, True), finding.reason
