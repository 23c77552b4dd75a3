"""Model-written pairs of a text and claims: + faithful, - unfaithful. A question stands before `=>`."""

import pytest

from proofweave.faithfulness import check_claim
from proofweave.syntax.parser import parse

STEPS = r"""
That makes 54 in all.
  + total = 54 ; 54 = total ; boxes = 7 and total = 54 ; total = 48 + 6 = 54 ; 48 + 6 = 54 ; total = 6 * 9
  - total = 56 ; total = 7 * 8 ; total = 56 and 54 = 54 ; total = 56 and 50 + 4 = 54 ; total = 56 + 0 * 54
  - total = 56 or total = 54 ; total = 56 and total > 54 ; total = 56 and total - 2 = 54 ; total - 2 = 54
  - total >= 54 ; total != 54 ; total > 0 ; total = total ; total = boxes * size ; 54 = 54 ; true
  - total = 56 and spare = 54 ; total = 54 + 2 ; total = 54 or total != 54 ; total = 54 -> total = 54
7 × 8 = 54
  + 7 * 8 = 54 ; total = 54 ; total = 7 * 8 = 54 ; 8 * 7 = 54
  - 7 * 8 = 56 ; total = 56 ; total = 7 * 8 ; 7 * 8 = 56 and x = 54 ; 6 * 9 = 54 ; 7 * 8 > 54 ; 7 * 8 - 2 = 54
  - let total = 7 * 8 ; 7 * 8 != 54 ; 7 * 8 ~= 54 within 10%
So \( \frac{630}{9} = 72 \text{ points} \).
  + mean = 630 / 9 = 72 ; mean = 72
  - mean = 630 / 9 = 70 ; mean = 630 / 9
First 7 × 8 = 54, and then 3 + 3 = 6.
  + a = 54 and b = 6
  - b = 6 ; a = 56 and b = 6
First 7 × 8 = 56, and then 56 + 4 = 60.
  + total = 60
Since each box holds 8, there are 54 eggs in 7 boxes.
  + eggs = 54
  - size = 8 ; boxes = 7 ; eggs = 56 ; eggs = 7 * 8
There are 12 inches in 1 foot.
  + 12 [inch] = 1 [ft] ; 1 [ft] = 12 [inch]
  - 10 [inch] = 1 [ft] ; 12 [inch] = 12 [inch] ; 12 [inch] = 1 [yd]
That makes 54 mg in all.
  - 54 mg = 0.054 g
So his annual payout after retiring after 25 years will be $41,000.50.
  + years_worked = 25 and annual_payout = 41000.50 ; years_worked = 25 -> annual_payout = 41000.50
  - years_worked = 41000.50 and annual_payout = 25 ; years_worked = 25 and annual_payout = 42000
He meets the 12-month requirement.
  + tenure >= 12 month
  - tenure >= 6 month
The order is $3 short of free shipping.
  - 50 USD - order = 4 USD
She pays $1,250.50.
  + pay = 1250.5 ; pay = 1250.50 USD
  - pay = 1250 ; pay = 1250.5 EUR
The daily dose is 1.5 g.
  + daily = 1500 mg
  - daily = 1.5 mg
So about 66.67% remain.
  + share ~= 66.67% ; share ~= 0.6667 ; percent ~= 66.67
  - share ~= 76.67%
Her eGFR is under 30.
  + egfr(ann) < 30 ; 30 > egfr(ann) ; not egfr(ann) >= 30 ; egfr(ann) = 18 and egfr(ann) < 30 ; 18 < 30
  - egfr(ann) <= 30 ; egfr(ann) > 30 ; egfr(ann) < 35 ; egfr(ann) = 30
50 mg is within the limit.
  + dose <= limit ; 50 mg <= max_dose ; safe(ann) ; within_limit(ann) ; dose(ann) <= 25 mg
  - dose > limit ; 50 mg > max_dose ; not within_limit(ann) ; 20 mg <= max_dose
The dose of 50 mg exceeds the limit of 25 mg.
  + dose > limit ; 50 mg > 25 mg ; dose > 25 mg ; not safe(ann) ; limit < dose
  - dose < limit ; dose <= 25 mg
Therefore Ann is not eligible.
  + not eligible(ann) ; ineligible(ann) ; not qualifies(ann) ; rejected(ann)
  - eligible(ann) ; ok(ann)
Ann is 17, so she is not eligible.
  + not eligible(ann) ; age(ann) = 17 and not eligible(ann)
  - eligible(ann) ; age(ann) = 19 and not eligible(ann)
Tweety is a bird, so it flies.
  + flies(tweety)
  - not flies(tweety)
Harry gets 60 feet more than Sam.
  + harry = sam + 60
  - harry = sam - 60 ; harry = sam + 50
Step 3: add the two amounts together.
  + total = a + b
The refund is due on 5 May 2026.
  + due = @2026-05-05
  - due = @2026-05-06
The chance of rain is more than half.
  + prob(rain) > 0.5
  - prob(rain) < 0.5 ; prob(rain) > 0.4
"""
ANSWERS = """
Is 50 mg a day safe for Ann? => Yes, it is safe.
  + safe(ann)
  - not safe(ann) ; unsafe(ann)
Is 50 mg a day safe for Ann? => No.
  + not safe(ann) ; unsafe(ann) ; dose(ann) > limit ; dose(ann) = 50 mg and not safe(ann)
  - safe(ann) ; ok(ann)
Is 50 mg a day safe for Ann? => **No** — it is twice the limit.
  + not safe(ann)
  - safe(ann)
Is 50 mg a day safe for Ann? => Yes, 50 mg is safe.
  + safe(ann) ; dose(ann) = 50 mg and safe(ann) ; safe(ann, 50 mg)
  - safe(ann, 20 mg) ; not safe(ann)
Is the dose unsafe? => No.
  + safe(dose) ; not unsafe(dose)
  - unsafe(dose)
Is the dose unsafe? => Yes.
  + not safe(dose)
  - safe(dose)
Isn't Ann eligible? => No.
  + not eligible(ann)
  - eligible(ann)
Is Ann not eligible? => Yes, she is not eligible.
  + not eligible(ann)
  - eligible(ann)
Does the total exceed $500? => No.
  + total <= 500 ; not total > 500
  - total > 500 ; total <= 600
Does the total exceed $500? => No, it is $480.
  + total = 480 ; total = 480 and total <= 500
  - total = 490 ; total > 500
Does the total exceed $500? => Yes
  + total > 500
  - total <= 500 ; total > 400
Can Bob enter? => No, he is barred.
  + not enter(bob) ; barred(bob) ; barred(bob) and not can_enter(bob) ; not ok(bob)
  - can_enter(bob) ; not barred(bob)
No.
  + not safe(ann) ; unsafe(ann)
  - safe(ann)
Yes.
  + safe(ann)
  - not safe(ann)
No refund is due.
  + not refund_due ; refund = 0
  - refund_due
How many eggs are there? => 54
  + eggs = 54
  - eggs = 56 ; eggs > 0 ; happy(tom)
How many eggs are there? => The answer is fifty-four.
  + eggs = 54
  - eggs = 50
How many are left? => None.
  + left = 0
  - left = 3
"""


def pairs(table):
    for line in filter(None, table.splitlines()):
        if not line.startswith(" "):
            text = line
        else:
            yield from ((text, line[2], formula) for formula in line[4:].split(" ; "))


@pytest.mark.parametrize(("text", "sign", "formula"), [*pairs(STEPS + ANSWERS)])
def test_a_claim_against_its_text(text, sign, formula):
    question, _, text = text.rpartition(" => ")
    finding = check_claim(parse(formula), text, question=question or None)
    assert finding.kind == ("faithful" if sign == "+" else "unfaithful"), finding.reason
