"""Model-written, faithful translations of everyday text on dosing, eligibility and money. None may raise an alarm.

A quote is the whole sentence, or the part in «guillemets».
"""

import pytest

from proofweave import verify
from proofweave.faithfulness import Evidence, check_claim
from proofweave.syntax.parser import parse

PREMISES = """
«Mr Okafor weighs 82 kg» and is 67 years old. :: weight(okafor) = 82 kg
Give 15 mg/kg every 6 hours. :: dose = 15 [mg/kg] * weight and interval_between = 6 h
The total daily dose must not exceed 4 g. :: daily_dose <= 4 g
Each 5 mL of the syrup contains 125 mg. :: concentration = 125 mg / 5 mL
She takes two 500 mg tablets three times a day. :: daily_dose = 2 * 500 mg * 3
Halve the dose if creatinine clearance is under 50 mL/min. :: crcl < 50 [mL/min] -> dose = usual_dose / 2
Metformin is contraindicated when the eGFR is below 30. :: forall p. egfr(p) < 30 -> contraindicated(metformin, p)
Children younger than 12 should not be given codeine. :: forall p. age(p) < 12 -> not give(codeine, p)
His potassium was 5.8 mmol/L this morning. :: potassium = 5.8 [mmol/L]
The patient has no known allergy to penicillin. :: not allergic(patient, penicillin)
Hold the drug if the heart rate falls below 55 or systolic pressure is under 100. :: hr < 55 or systolic < 100 -> hold
An INR between 2 and 3 is therapeutic. :: 2 <= inr and inr <= 3 -> therapeutic
Doses must be at least 4 hours apart. :: gap >= 4 h
The infusion runs at 125 mL per hour for 8 hours. :: rate = 125 [mL/h] and time = 8 h
Adults over 75 start on 2.5 mg once daily. :: forall p. age(p) > 75 -> starting_dose(p) = 2.5 mg
On day 3 her temperature was 38.4 °C. :: temperature = 38.4 degC
Her blood pressure is 150/95 mmHg. :: systolic = 150 mmHg and diastolic = 95 mmHg
A dose is safe only if it is no more than the maximum. :: safe -> dose <= max_dose
Applicants must be at least 21 years old to be eligible. :: forall a. eligible(a) -> age(a) >= 21
Priya has worked here for 14 months. :: tenure(priya) = 14 month
Employees with 12 or more months of service qualify for leave. :: forall e. service_months(e) >= 12 -> qualifies(e)
Contractors are not entitled to paid leave. :: forall x. contractor(x) -> not entitled(x, paid_leave)
Households earning less than $45,000 a year qualify. :: forall h. income(h) < 45000 USD -> qualifies(h)
A member may borrow unless they owe a fine. :: may_borrow(M) :- member(M), not owes_fine(M)
Anyone aged 65 or over travels free. :: forall x. age(x) >= 65 -> travels_free(x)
You need a GPA of 3.5 or higher and no more than 2 absences to qualify. :: qualifies -> gpa >= 3.5 and absences <= 2
Items can be returned within 30 days of delivery. :: days_since_delivery <= 30 -> returnable
Dana has never been convicted of a felony. :: not convicted(dana, felony)
A loan is approved if the score is above 680 and debt is at most 43%. :: score > 680 and debt <= 43% -> approved
Claims filed more than 90 days after the incident are rejected. :: forall c. filing_delay(c) > 90 day -> rejected(c)
Neither Tom nor his wife is a resident. :: not resident(tom) and not resident(wife)
The application arrived on 14 March 2026. :: arrived = @2026-03-14
Orders of $50 or more ship free; otherwise shipping is $6.99. :: shipping = if order >= 50 USD then 0 USD else 6.99 USD
The jacket costs $120 and is 25% off. :: price = 120 USD and discount = 25%
Sales tax of 8.25% is added to the subtotal. :: total = subtotal * (1 + 8.25%)
Hours beyond 40 are paid at one and a half times the base rate. :: overtime_pay = 1.5 * base_rate * max(hours - 40, 0)
The plan pays 80% of costs after a $500 deductible. :: plan_pays = 80% * (costs - 500 USD)
Meals are reimbursed up to $75 per day. :: reimbursed = min(meals, 75 USD)
The deposit is two months' rent. :: deposit = 2 * rent
Rent may not be more than a third of income. :: rent <= income / 3
She spent a quarter of her salary on rent. :: rent = salary / 4
Expenses over €1,000 need a director's approval. :: forall e. amount(e) > 1000 EUR -> needs_approval(e)
The balance after 5 years is $12,762.82. :: years = 5 and balance = 12762.82
Half of the grant goes to salaries. :: salaries = grant / 2
Two fifths of the budget is spent on marketing. :: marketing_budget = 2/5 * budget
The fee is 2% of the amount, with a minimum of $5. :: fee = max(2% * amount, 5 USD)
"""

CLAIMS = """
At 15 mg/kg, a 20 kg child needs 300 mg per dose. :: dose = 15 [mg/kg] * 20 kg = 300 mg
Four doses a day come to 1,200 mg, which is under the 1,500 mg limit. :: daily = 1200 mg and daily < 1500 mg
Since her eGFR of 18 is below 30, the reduced limit applies. :: egfr(ann) < 30
Because her eGFR is below 30, the maximum dose is 25 mg. :: max_dose = 25 mg
The prescribed 50 mg is twice the limit. :: dose = 2 * max_dose
So 50 mg is not safe for Ann. :: not safe(ann)
That is 10 mL of syrup. :: volume = 10 mL
Only 3 hours have passed, less than the required 4. :: gap = 3 h and gap < 4 h
With 14 months of service, Priya meets the 12-month requirement. :: tenure(priya) >= 12 month
He is 19, so he does not meet the minimum age of 21. :: age(bob) < 21
Her income of $41,000 is below the threshold, so she qualifies. :: qualifies(maria)
The return was made on day 34, outside the 30-day window. :: days > 30
Dana satisfies both conditions and is therefore eligible. :: eligible(dana)
As a contractor, Lee isn't entitled to paid leave. :: not entitled(lee, paid_leave)
A 25% discount takes $30 off, leaving $90. :: sale_price = 120 USD - 30 USD = 90 USD
Adding 8% tax brings the total to $97.20. :: total = 97.20 USD
She worked 6 hours of overtime at $30 an hour, for $180. :: overtime_pay = 6 * 30 = 180
The plan pays $1,200 and the patient owes the remaining $800. :: plan_pays = 1200 USD and patient_owes = 800 USD
The order is $3 short of free shipping. :: 50 USD - order = 3 USD
The monthly payment works out to about $416.67. :: payment ~= 416.67
After 2 years the account holds $1,102.50. :: years = 2 and balance = 1102.50
The refund is $45 after the 10% restocking fee. :: refund = 45 USD
There are 60 minutes in an hour. :: 60 min = 1 h
The total of $480 does not exceed the $500 budget. :: total <= 500 USD
"""


def pairs(table):
    return [line.split(" :: ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("text", "formula"), pairs(PREMISES))
def test_a_faithful_premise_is_usable(text, formula):
    quote = text.partition("«")[2].partition("»")[0] or text
    finding = Evidence({"evidence": text.replace("«", "").replace("»", "")}).check_premise(parse(formula), quote)
    assert finding.kind == "faithful", finding.reason


@pytest.mark.parametrize(("text", "formula"), pairs(CLAIMS))
def test_a_faithful_claim_passes(text, formula):
    finding = check_claim(parse(formula), text)
    assert finding.kind == "faithful", finding.reason


@pytest.mark.parametrize(
    ("formula", "text", "kind"),
    [
        ("dozens = total / 12 = 66 / 12 = 5.5", "That is 66 / 12 = 5.5 dozen.", "faithful"),
        ("cookies = 5.5", "She has 5.5 dozen cookies.", "unfaithful"),
        ("age = 34 * 7 + 3", "The age is 34 weeks and 3 days.", "faithful"),
        ("age = 34 * 7 - 3", "The age is 34 weeks and 3 days.", "unfaithful"),
        ("green = 1.01 * blue", "With B blue ones, the number of green ones is 1.01B.", "faithful"),
        ("users = 1.01", "The number of users is 1.01B.", "unfaithful"),
    ],
)
def test_a_result_in_dozens_in_pieces_or_in_a_variable(formula, text, kind):
    assert check_claim(parse(formula), text).kind == kind


@pytest.mark.parametrize(("limit", "supported"), [(20, True), (30, False)])
def test_up_to_is_not_shown_by_a_lower_limit(limit, supported):
    case = {
        "evidence": "The dose can be up to 20 mg.",
        "premises": [{"formula": "dose <= 20 mg", "quote": "The dose can be up to 20 mg"}],
        "answer": f"The dose can be up to {limit} mg.",
        "goal": f"dose <= {limit} mg",
    }
    assert verify(case).supported == supported


@pytest.mark.parametrize(("answer", "supported"), [("Lord Vale of Eastmoor", True), ("Lord Marsh of Eastmoor", False)])
def test_a_bare_name_is_covered_by_the_equation_that_gives_it(answer, supported):
    text = "The title of Conan Reed is Lord Vale of Eastmoor"
    case = {
        "question": "What is the title of Conan Reed?",
        "evidence": text,
        "glossary": {"title(x)": "the title of {x}", "reed": "Conan Reed", "vale": "Lord Vale of Eastmoor"},
        "premises": [{"formula": "title(reed) = vale", "quote": text}],
        "answer": answer,
        "goal": "title(reed) = vale",
    }
    assert verify(case).supported == supported


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        ("starred(bob, pennies)", 'She starred opposite Bob Hale in the 1978 radio drama "Pennies Found".'),
        ("recorded(pennies, bob)", '"Pennies Found" was recorded in Leeds by English singer-songwriter, Bob Hale.'),
    ],
)
def test_a_description_before_a_name_does_not_swap_roles(formula, text):
    glossary = {"starred(a, b)": "{a} starred in {b}", "recorded(a, b)": "{a} was recorded by {b}"}
    glossary |= {"bob": "Bob Hale", "pennies": "Pennies Found"}
    case = {"evidence": text, "glossary": glossary, "premises": [{"formula": formula, "quote": text}], "goal": formula}
    assert verify(case).supported


@pytest.mark.parametrize(
    ("formula", "text", "supported"),
    [
        ("won = 2 * lost + 1", "In the second race he won $1 more than twice what he lost.", True),
        ("pods = 100 and price = 12", "A box of 100 dishwasher pods has a price of $12.", True),
        ("pods = 12 and price = 100", "A box of 100 dishwasher pods has a price of $12.", False),
        ("not confusion", "Confusion is determined to be false for the patient.", True),
        ("confusion", "Confusion is determined to be false for the patient.", False),
    ],
)
def test_a_word_keeps_its_own_number_and_its_own_denial(formula, text, supported):
    case = {"evidence": text, "premises": [{"formula": formula, "quote": text}], "goal": formula}
    assert verify(case).supported == supported


@pytest.mark.parametrize(("limit", "supported"), [(20, True), (40, False)])
def test_up_to_is_not_shown_by_the_limit_for_others(limit, supported):
    premises = {
        "Adults may take up to 40 mg": "forall x. adult(x) -> take(x) <= 40 mg",
        "Children may take up to 20 mg": "forall x. child(x) -> take(x) <= 20 mg",
        "Bo is a child": "child(bo)",
    }
    case = {
        "evidence": ". ".join(premises),
        "premises": [{"formula": formula, "quote": quote} for quote, formula in premises.items()],
        "answer": f"Bo may take up to {limit} mg.",
        "goal": f"take(bo) <= {limit} mg",
    }
    assert verify(case).supported == supported
