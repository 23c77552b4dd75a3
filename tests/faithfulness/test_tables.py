"""Model-written tables, each with quotes and the formulas that they are given for.

+ faithful    ? an assumption    - unfaithful
"""

import pytest

from proofweave.faithfulness import Evidence
from proofweave.syntax.parser import parse

TABLES = {
    """
| Plan | Monthly fee | Joining fee | Pool | Guests |
|---|---|---|---|---|
| Basic | $25 | $60 | No | none |
| Plus | $40 | Free | Yes | up to 2 |
| Family | $75* | $20 | ✓ | 4 on weekdays only |

* For the first year.
""": """
| Plus | $40 | Free | Yes | up to 2 |
  + monthly_fee(plus) = $40 ; plus_plan_monthly_fee = 40 ; joining_fee(plus) = 0 ; monthly_price(plus, 40)
  + pool(plus) ; guests(plus) <= 2 ; max_guests(plus) = 2 ; forall m. plan(m) = plus -> monthly_fee(m) = $40
  - joining_fee(plus) = $40 ; monthly_fee(basic) = $40 ; monthly_fee(plus) = €40 ; monthly_fee(plus) > $40
  - not pool(plus) ; pool(basic) ; guests(plus) = 2 ; guests(plus) >= 2 ; monthly_fee(plus) = $40 and guests(plus) < 2
  ? fee(plus) = $40 ; monthly_fee = $40 ; monthly_fee(gold) = $40 ; annual_fee(plus) = $40 ; sauna(plus)
  ? monthly_fee(basic) = $25 ; forall m. plan(m) != plus -> monthly_fee(m) = $40 ; pool(plus) or pool(basic)
Basic | $25 | $60 | No
  + not pool(basic) ; not has_pool_access(basic) ; guests(basic) = 0
Family | $75
  ? monthly_fee(family) = $75
""",
    """
Results (in thousands of dollars, except per share amounts)

                        2025       2024
Sales                  1,840      1,615
Cost of sales          1,102        990
Net income (loss)       (212)       174
Net income per share   (0.42)      0.35
Margin (%)              40.1       38.7
""": """
Sales 1,840 1,615
  + sales_2025 = $1840000 ; sales(2024) = 1615000 ; sales_2025_thousands = 1840 ; sales_2025_millions = 1.84
  + forall y. year(y) = 2024 -> sales(y) = $1615000
  - sales_2025 = $1840 ; sales_2025 = $1615000 ; sales_2025_millions = 1840 ; sales_2025 = $1840000000
  ? sales = $1840000 ; sales_2023 = $1840000
Cost of sales 1,102
  + cost_of_sales_2025 = $1102000
  - sales_2025 = $1102000
Net income (loss) (212)
  + net_income_2025 = -$212000 ; net_loss_2025 = $212000
  - net_income_2025 = $212000
Net income per share (0.42) 0.35
  + net_income_per_share_2024 = $0.35
  - net_income_per_share_2024 = $350 ; net_income_2024 = $0.35
40.1
  + margin_2025 = 40.1% ; margin_2025 = 0.401
  - margin_2025 = 40100 ; margin_2024 = 40.1%
""",
    """
| eGFR | 60 or more | 30 to 59 | below 30 |
|---|---|---|---|
| Starting dose | 100 mg | 50 mg | 25 mg |
| Maximum dose | 300 mg | 150 mg | 75 mg |
""": """
| Starting dose | 100 mg | 50 mg | 25 mg |
  + forall p. egfr(p) < 30 -> starting_dose(p) = 25 mg ; 30 <= egfr < 60 -> starting_dose = 0.05 g
  + starting_dose = if egfr >= 60 then 100 mg else if egfr >= 30 then 50 mg else 25 mg
  + starting_dose(P, 25 mg) :- egfr(P, E), E < 30
  - egfr < 30 -> starting_dose = 50 mg ; egfr <= 30 -> starting_dose = 25 mg ; egfr >= 30 -> starting_dose = 50 mg
  - egfr < 30 or egfr >= 60 -> starting_dose = 25 mg ; egfr < 30 -> starting_dose = 25 mcg
  ? starting_dose(nora) = 50 mg ; age >= 60 -> starting_dose = 100 mg
Maximum dose | 300 mg
  + egfr >= 60 -> dose <= 300 mg ; egfr >= 60 -> max_dose = 300 mg
  - egfr >= 60 -> starting_dose = 300 mg ; egfr >= 60 -> maximum_dose >= 300 mg
""",
    "Weight (kg)\tZone A\tZone B\nup to 1\t£3\t£5\nup to 2\t£4\t£7\nover 2\t£9\t£12": """
up to 2 £4 £7
  + 1 kg < weight <= 2 kg -> price(zone_a) = £4 ; weight > 1000 g and weight <= 2000 g and zone = b -> price = £7
  - 1 kg < weight <= 2 kg -> price(zone_b) = £4 ; weight <= 3 kg -> price(zone_a) = £4
  - weight <= 1 kg -> price(zone_a) = £4 ; weight <= 2 lb -> price(zone_a) = £4
""",
    """
| Test | Result | Unit | Reference range |
|---|---|---|---|
| Sodium | 131 | mmol/L | 135-145 |
| Creatinine | 1.4 | mg/dL | 0.6-1.2 |
""": """
| Sodium | 131 | mmol/L | 135-145 |
  + sodium(ann) = 131 [mmol/L] ; sodium_reference_low = 135
  - sodium(ann) = 135 [mmol/L] ; sodium(ann) = 131 [mg/dL] ; creatinine(ann) = 131 ; sodium_reference_low = 145
""",
    """
| Tier | Minimum spend | Colour | Member price | Non-member price |
|---|---|---|---|---|
| Silver | $500 | Grey | $8 | $11 |
| Gold | $2,000 | Yellow | $6 | $9 |
""": """
| Gold | $2,000 | Yellow | $6 | $9 |
  + forall c. spend(c) >= $2000 -> gold(c) ; spend >= $2000 -> tier = gold ; colour(gold) = yellow ; yellow(gold)
  + not member(ann) -> price(gold) = $9 ; member_price(gold) = $6
  - spend >= $500 -> tier = gold ; colour(gold) = grey ; member_price(gold) = $9 ; not member(ann) -> price(gold) = $6
  ? grey(gold) ; spend >= $2000 -> member_price(silver) = $6
""",
    """
Umsatz in Mio. €

| Sparte | 2025 | 2024 |
|---|---|---|
| Bau | 1.250,5 | 980 |
| Handel | 310 | 295 |

Die Zahlen sind nicht geprüft.
""": """
| Bau | 1.250,5 | 980 |
  + umsatz_2025(bau) = €1250500000
  - umsatz_2025(bau) = €1250.5 ; umsatz_2024(bau) = €1250500000
""",
    "Years of service\tDays of leave\n0-2\t20\n3-5\t23\n6+\t26": """
3-5 23
  + 3 <= service <= 5 -> leave = 23 days ; 2 < years_of_service <= 5 -> leave_days = 23
  - service >= 3 -> leave = 23 days ; 2 <= service <= 5 -> leave = 23 days
""",
    "Age: 40 | Sex: F\nWeight: 70 kg | Height: 180 cm": """
Weight: 70 kg
  + weight = 70 kg
  - weight = 180 kg
""",
}
KINDS = {"+": "faithful", "?": "assumption", "-": "unfaithful"}


def rows():
    for table, script in TABLES.items():
        quote = ""
        for line in script.strip().splitlines():
            if not line.startswith("  "):
                quote = line
                continue
            for formula in line[4:].split(" ; "):
                yield pytest.param(table, quote, formula, KINDS[line[2]], id=f"{line[2]} {formula}")


@pytest.mark.parametrize(("table", "quote", "formula", "kind"), list(rows()))
def test_a_formula_against_its_table(table, quote, formula, kind):
    finding = Evidence({"evidence": table}).check_premise(parse(formula), quote)
    assert finding.kind == kind, finding.reason


def test_a_cell_that_holds_a_sentence_is_read_as_one():
    table = "| Fare | Refund |\n|---|---|\n| Saver | None |\n| Flex | Allowed if notice is at least 2 days |"
    check, quote = Evidence({"evidence": table}).check_premise, "Allowed if notice is at least 2 days"
    assert check(parse("notice >= 2 days -> refund_allowed(flex)"), quote).kind == "faithful"
    for wrong in ("refund_allowed(flex)", "notice >= 2 days -> refund_allowed(saver)", "notice >= 1 h -> refund(flex)"):
        assert check(parse(wrong), quote).kind != "faithful"


def test_the_message_names_the_cell_and_its_scale():
    table = "$ in millions\t2025\t2024\nSales\t96.4\t81.0\nTax\t14.0\t12.5"
    reason = Evidence({"evidence": table}).check_premise(parse("tax_2024 = $12.5"), "Tax\t14.0\t12.5").reason
    assert '"12.5" in units of 1,000,000 for "Tax" under "2024"' in reason
