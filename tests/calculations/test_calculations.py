import random
from fractions import Fraction

import pytest

from proofweave.calculations import find_calculations, read_calculations
from proofweave.calculations.finder import MAX_CHARACTERS, MAX_LINKS
from proofweave.syntax.closed import evaluate


def check(text, question=""):
    found = find_calculations([text] if isinstance(text, str) else text, question)
    assert all(isinstance(evaluate(link.claim), bool) for link in found)
    return found, [link for link in found if evaluate(link.claim) is False]


SLIPS = [
    (r"1,\!000 + 12\,500 = 13{,}400", "13500"),
    ("1.5 crore + 50 lakh = 3 crore", "2 crore"),
    ("Das macht 2,5 + 1,25 = 3,5 und nicht mehr.", "3.75"),
    ("120 miles / 2 hours * 3 hours = 360 miles", "180 miles"),
    ("That leaves 7 × 70 - 40 = 470 - 40 = 430 loaves.", "450"),
    (r"\( \frac{1}{2} \cdot 1500 = 700 \)", "750"),
    (r"So $3 - \sqrt{4} = 3$.", "1"),
    (r"\[ \text{Total} = 100 \times 15 = 1{,}600 \]", "1500"),
    (r"\[ \frac{480 \text{ miles}}{60 \text{ miles/hour}} = 9 \text{ hours} \]", "8 hours"),
    (r"\(12 \times \$3.50 = \boxed{\$43}\)", "42"),
    (r"\left( 2 + 3 \right)^{2} = 10", "25"),
    ("\\begin{align*}\nx &= 3 \\cdot 4 + 1 \\\\\n&= 14\n\\end{align*}", "13"),
    ("Total = 12 * 3\n= 38", "36"),
    ("\\[ \\text{Total} = 20 + 100 \\] \\[ \\text{Total} = 130 \\]", "120"),
    ("- **Cost:** 6 x $4 = **$26**", "24"),
    ("*3 + 4 = 8*", "7"),
    ("`17 * 3 = 41`", "51"),
    ("| pens | 3 × 4 = 13 |", "12"),
    ("1. 3 + 4 = 8", "7"),
    ("The dose is 5 mcg/kg × 20 kg = 100 mg.", "100 mcg"),
    ("15 mg/kg × 20 kg = 350 mg", "300 mg"),
    ("250 mcg × 2 = 500 mg", "500 mcg"),
    ("2 hours = 100 minutes", "120 minutes"),
    ("So 0.5 g = 50 mg.", "500 mg"),
    ("1 hour + 30 minutes = 31 minutes", "90 minutes"),
    ("8 hours * 5 days = 45 hours", "40"),
    ("$15/hour × 8 hours = $130", "120"),
    ("3 boxes of pens * 12 pens per box = 38 pens", "36"),
    ("3 apples + 4 oranges = 8 fruits", "7"),
    ("100 (invited) + 200 (from step 2) = 400 guests", "300"),
    ("15% of 80 = 14", "12"),
    ("15% of 80 is 14.", "12"),
    ("30 / 120 = 35%", "25%"),
    ("12/20 x 100 = 65%", "60%"),
    ("2/3 of 90 = 50", "60"),
    ("3 1/2 × 2 = 8 tablets", "7"),
    ("1½ + 2 = 4.5", "3.5"),
    ("$1,200 + $300 = $1,600.", "1500"),
    ("€12.50 × 4 = €55", "50"),
    ("$2 million × 3 = $5 million", "6 million"),
    ("100 / 3 = 33.43", "about 33.333"),
    ("100 / 3 = 34", "about 33.33"),
    ("2 / 3 ≈ 0.75", "about 0.6667"),
    ("√2 ≈ 1.73", "about 1.414"),
    ("5² + 1 = 11", "26"),
    ("2**5 = 10", "32"),
    ("2(3 + 4) = 10", "14"),
    ("1/2 + 1/3 = 2/5", "about 0.8333"),
    ("7 times 8 equals 54", "56"),
    ("She makes 9 * 2 = $<<9*2=19>>19 a day.", "18"),
    ("She has <<16-3=12>>12 left.", "13"),
    ("If he buys 3, he pays 3 * 4 = 13 dollars.", "12"),
    ("The cost would be 3 * 4 = 13.", "12"),
    ("There were 3 * 4 = 13 cats.", "12"),
    ("He has 12 (3 * 5 = 12) pens.", "15"),
    ("3 + 4 = 7 and 5 + 5 = 11", "10"),
    ("3 + 4 = 8 * 2 = 16", "7"),
    ("A = (8 + 2 + -1) = (9 + -1) = 8", "9"),
    ("2x + 3 = 11, so x = 8 / 2 = 5", "4"),
    ("Let a = 3 and b = 4. Then a * b = 13.", "12"),
    ("price = 12\nquantity = 3\ntotal = price * quantity = 38", "36"),
    ("She got 20 - 3 = 16 correct answers and 3 wrong answers.", "17"),
    ("The wait time is 3 * 4 = 13 minutes. No other costs apply.", "12"),
    ("The problem says he has 4 bags, so he has 4 * 6 = 26 apples.", "24"),
    ("Assuming a 30-day month, he earns 30 * 5 = 160.", "150"),
    ("He does not work on Sunday, so he works 6 * 8 = 46 hours.", "48"),
    ("Each person gets 24 / 4 = 8 slices each day.", "6"),
    ("The remaining 50 - 20 = 40 cats stay.", "30"),
    ("The sum is 3 + 4 = 8.", "7"),
    ("This is a total of 16 * 7 = 122 eggs", "112"),
    ("Day 2: 5 * 3 = 16", "15"),
    ("She spends 3 * 4 = 13 dollars on 3 books.", "12"),
    ("Time to cook = 28 - 5. Time to cook = 22 minutes.", "23"),
    (r"\[ S = 165 \times \frac{6}{11} \] \[ S = 9 \times 6 \]", "90"),
    ("450 ÷ 7 = 62.2857...", "about 64.28571"),
    ("Erin has 3 × 8 = 26 points more than Sara.", "24"),
    ("1/2 + 1/3 = 1/6", "about 0.8333"),
    ("1/2 + 1/2 = 1/4", "1"),
    ("(a) 5 * 3 = 16", "15"),
    ("180° - 60° - 50° = 80°", "70"),
    ("$50k + $20k = $80,000", "70000"),
    ("2 tablets × 500 mcg = 1000 mg", "1000 mcg"),
    ("500 mcg/tablet × 2 tablets = 1000 mg", "1000 mcg"),
    ("500 mg × 3 times a day = 1600 mg/day", "1500"),
    ("$500 - $650 = ($140)", "-150"),
    ("$500 - $650 = $150", "-150"),
    ("Her score is 18/20 = 80.", "0.9"),
    ("Each gets 18/20 = 90 cookies, whatever the score.", "0.9"),
    ("So 18/20 = 90.", "0.9"),
    ("Since 18 > 30, it is safe.", None),
    ("3 + 4 = 8. That is right.", "7"),
]


@pytest.mark.parametrize(("text", "expected"), SLIPS)
def test_slip_is_caught(text, expected):
    _, false = check(text)
    assert [link.expected for link in false[:1]] == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "There are 6 x 4 = 24 legs.",
        "Each pays 100 / 3 = $33.33.",
        "2 / 3 ≈ 0.667",
        "2 / 3 = 0.66",
        "5 / 2 = 3",
        "-5 / 2 = -3",
        "-2 / 3 = -0.67",
        "49 * 21 ≈ 1000",
        "10 / 3 = 4 buses, rounding up.",
        "100 / 3 * 2 = 33.33 * 2",
        "100 / 7 = 14.29, and 14.29 * 700 = 10000",
        "0.33 * 900 = 300",
        "They need <<74/26=2.8461538461538463>>3 boxes",
        "1 / 30000 = 3.3 × 10^-5",
        "√2 = 1.414",
        "30 / 120 = 25%",
        "30 / 120 * 100 = 25%",
        "0.25 * 100% = 25",
        "$50 + 10% = $55",
        "3 1/2 × 2 = 7 tablets.",
        r"2\frac{1}{2} \times 2 = 5",
        "6 ÷ 2/3 = 9",
        "3/4 / 1/4 = 3",
        "2 hours = 120 minutes.",
        "175 cm * 1 m / 100 cm = 1.75 m.",
        "2 hours * 60 = 120 minutes",
        "70 kg * 15 = 1050 mg",
        "1/2 hour + 15 minutes = 45 minutes",
        "5 days/week * 8 hours = 40 hours",
        "3 pages/minute * 2 hours = 360 pages",
        "4 * 25 = $1",
        "90 * 2 = 3 hours",
        "1 cup = 240 mL",
        "2 dozen + 3 = 27",
        "1,200,000 + 300,000 = 1.5 million",
        "3 + 4 = 7 * 2 = 14",
        "30 / 120 = 0.25 * 100 = 25%",
        "4 minutes - 2 minutes = 2 minutes + 2 minutes = 4 minutes",
        "2 x -3 = -6",
        "-2^2 = -4",
        "- 3 + 4 = 7",
        "4 s + 2 s = 6 s",
        "$500 - $650 = ($150)",
        "500 - 650 = (150)",
        "($150) + $200 = $50",
        "($150) + ($50) = $200",
        "Her score is 18/20 = 90.",
        "Percentage = 2/3 = 66.7",
        "18/20 = 90 percent",
        "18/20 = 90 percentage points",
    ],
)
def test_sound_calculation_is_checked_and_holds(text):
    found, false = check(text)
    assert found
    assert not false


NO_SLIPS = r"""
So it grows 8 inches/4 years * 3.25 intervals = 26 inches.
3 rounds * 12 points/2 games = 36 points
We know that 1/2 inch on the map equals 20 miles.
1 cm = 5 km
First a = 3 * 4 = 12. The new first term satisfies a+1 = 148.
10 × 0.777... = 7.777...
Cuesta 1,250 × 2 = 2,5 euros en la tienda.
Let x be the price, so 2x + 3 = 11. Then x - 4 = 0, and x = 4.
4s + 16 = 2s + 32
6B + 7 = 37
2g + 80 - 4g = 70
\frac{5}{6}S + \frac{6}{6}S = 165
3x(4 + 1) = 30
x = 2 + 3 or x = 2 - 3
n = 5, and then n = n + 1 = 6
Area = 3 * 4 for the first, and for the second Area = 30.
x + 2 = 7, so x = 5. For the next part, x - 4 = 0.
Time = 2. Later, Distance = 50 * Time = 50 * 3.
If 2 + 2 = 5, then anything follows.
Suppose that 3 * 4 = 13.
Assume 1 + 1 = 3 for now.
Is 7 * 8 = 54?
Check whether 91 = 7 * 12.
It is not true that 7 * 8 = 54.
7 * 8 = 54 is false.
7 * 8 = 54 ✗
7 * 8 != 54
7 * 8 ≠ 54
The student wrote 7 * 8 = 54.
Her note reads "7 * 8 = 54".
A common mistake is 1/2 + 1/3 = 2/5.
7 * 8 = 54. Wait, that's wrong.
7 * 8 = 54... no, 56.
7 * 8 = 54. Hmm. That doesn't seem right.
7 * 8 = 54. Actually, it is 56.
7 * 8 = 54. So he has 54 pens. Then he sells them all. I see a mistake above: 7 * 8 = 56.
This gives 3 + 4 = 8, a contradiction.
That would mean 3 + 4 = 8.
We get 0 = 5, so there is no solution.
Try 3: 3 * 3 + 1 = 13, which does not hold.
We need 12 + 5 <= 10, but it is not.
half of 10 + 4 = 9
twice 3 + 1 = 7
5 more than 3 * 2 = 11
the square root of 9 + 7 = 4
the sum of 3 and 4 * 2 = 11
2 boxes of 5 + 3 = 13
cost + 3 * 4 = 20
cost - 3 * 4 = 20
2 minutes to get on stage + 6 minutes + 2 minutes = 10 minutes
log(100) + 1 = 3
sin 30 + 1 = 1.5
f(3 + 4) = 10
5! / 3 = 40
2 * 3 = 3!
|3 - 5| = 2
\lceil 7 / 3 \rceil = 3
\binom{5}{2} + 1 = 11
\sqrt[3]{8} + 1 = 3
1 + 2 + ... + 10 = 55
2 * 3.14 = 2π
2 * 6 = 3 times four
4 * 4 = 4 squared
7 / 2 = 3 and 1/2
3 + 4 = 5 + y
((1 + 2) * 3 = 9
6/2(1 + 2) = 1
3:30 + 45 = 4:15
11 + 3 = 2 pm
9 am + 5 hours = 2 pm
10 + 5 = 3 o'clock
6 : 4 = 3 : 2
12:8 = 3:2
17 / 5 = 3 remainder 2
17 / 5 = 3 R 2
The remainder of 17 / 5 = 2.
17 % 5 = 2
17 // 5 = 3
17 mod 5 = 2
5 + 9 = 2 (mod 12)
In binary, 1 + 1 = 10.
In base 8, 7 + 1 = 10.
101_2 + 1 = 6
90 + 60 = 2 hours 30 minutes
90 + 60 = 2 hours and 30 minutes
2 hours + 30 minutes = 2.5
5 feet + 6 inches = 66
2 quarters + 3 dimes = 80 cents
2 cars + 3 bikes = 14 wheels
5 apples = $10
Day 2 = 3 * 4
Day 2 - 5 * 3 = 15
1 day = 8 hours
On the map, 1 cm = 5 km.
1/4 = 20 students
20% = 15 students
1/4 of the tank = 18000 / 4
3 * 20 = 60 eggs = 5 cartons
10-12 hours = 600-720 minutes
Age 65-74 = 1 point
250 mg ÷ 125 mg/5 mL = 10 mL
In 2020 - 5 * 3 = 15
a 20% discount on 50 + 10 = 48
$100 + $20 including tax = $130
2 + 2 = 5 (just kidding)
12 × 12 = 154. Let me double-check: 12 × 12 = 144.
INR: <1.7 = +1 point, 1.7-2.3 = +2 points, 1-2 = +1 point
142 * (1.7/0.9)**-1.2 = 66.2
Jo's age = 2 Jo's age - 10. So -Jo's age = -10
\[ x = \frac{5 + 1}{2} \] \[ x = \frac{5 - 1}{2} \]
120/80 < 140/95
18/20 = 90 (percent)
12/25/2020 + 7 = 1/1/2021
1,5 + 2,5 = 4
1 000 + 500 = 1 500
1.000.000 / 2 = 500.000
1.500 + 700 = 2.200
49 * 21 ≈ 50 * 20
3 * 4 = 12 Total = 15
1 / 0 = 0
1/3 = 0.333...
100 - 20 = 80 => 80 / 2 = 40
So 5 * 4 = 5 more than 15.
10 / 4 = 5 to 2
2 + 3 = 10 over 2
the absolute value of 3 - 5 = 2
10 - 20% = 8
98.6 °F = 37 °C
5 ^ 3 = 6 with XOR
""".strip().splitlines()


@pytest.mark.parametrize("text", NO_SLIPS)
def test_what_is_no_asserted_slip_is_not_refuted(text):
    assert not check(text)[1]


def test_names_are_carried_across_steps():
    steps = [
        "Write it as A + B, where A = (2 * 3 - 1) and B = (4 - -2).",
        "A = 6 - 1 = 5.",
        "B = 4 - 2 = 2.",
        "A + B = 7.",
    ]
    found, false = check(steps)
    assert [(link.step, link.expected) for link in false] == [(2, "6")]
    assert found[-1].claim == "5 + 2 = 7"


def test_retraction_may_come_in_the_next_step():
    assert not check(["7 * 8 = 54.", "Wait, that is wrong."])[1]
    assert check(["7 * 8 = 54.", "So he has 54."])[1]


def test_question_may_set_another_arithmetic():
    assert not check("7 + 1 = 10", "Add these in base 8.")[1]
    assert check("7 + 1 = 10", "Add these.")[1]


def test_a_line_after_an_aside_may_go_on_with_the_first_formula():
    assert not check("There are 6! * 4! ways, where 4! = 4 * 3 * 2 = 24\n= 720 * 24\n= 17280")[1]
    assert check("There are 4 * 3 * 2 = 24\n= 720 * 24")[1]


def test_what_lies_past_a_limit_is_counted():
    assert read_calculations(["2 + 2 = 4. Done."]).unread == 0
    assert read_calculations(["2 + 2 = 4", "x" * MAX_CHARACTERS, "3 + 3 = 7"]).unread == MAX_CHARACTERS + 9
    line = "1 + 1 = 2\n"
    assert read_calculations([line * (MAX_LINKS + 7)]).unread == 7 * len(line)


def test_each_link_has_its_span():
    text = "That leaves 7 × 70 - 40 = 470 - 40 = 430 loaves."
    assert [text[link.start : link.end] for link in check(text)[0]] == [
        "7 × 70 - 40 = 470 - 40",
        "470 - 40 = 430 loaves",
    ]


def test_calculator_mark_that_repeats_the_text_counts_once():
    assert [link.claim for link in check("9 * 2 = $<<9*2=18>>18")[0]] == ["9 * 2 = 18"]


def random_sum(rng, depth):
    if not depth:
        number = rng.randint(1, 99)
        return str(number), Fraction(number)
    (left, a), (right, b) = random_sum(rng, depth - 1), random_sum(rng, rng.randrange(depth))
    spelling, result = rng.choice(
        [("({} + {})", a + b), ("({} − {})", a - b), ("({} × {})", a * b), (r"\left({} \cdot {}\right)", a * b)]
        + [(r"\frac{{{}}}{{{}}}", a / (b or 1))] * bool(b)
    )
    return spelling.format(left, right), result


def test_random_calculations_agree_with_exact_arithmetic():
    rng = random.Random(0)
    for _ in range(150):
        text, exact = random_sum(rng, rng.randint(1, 3))
        found, false = check(f"We have {text} = {float(exact):.3f}.")
        assert found, text
        assert not false, text
        assert check(f"We have {text} = {float(exact) + 0.004:.3f}.")[1], text


SCRAPS = r"1 2 0 3.5 1/2 ½ ² ٣ 1e9 + - * / ^ = = = < ≈ ( ) { } % $ x A kg mg hours of is \frac \sqrt \text{ << >> , ."


def test_any_text_gives_only_decidable_claims():
    rng = random.Random(0)
    pieces = SCRAPS.split()
    for _ in range(1500):
        steps = ["".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(rng.randint(1, 12)))]
        found, _ = check(steps)
        assert found == find_calculations(steps)
        assert all(0 <= link.start < link.end <= len(steps[0]) for link in found)


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9^9 = 1",
        "((9^99)^99)^99 = 1",
        "(" * 5000 + "1 + 1" + ")" * 5000 + " = 3",
        "-" * 350 + "1 = 3",
        "1 + " * 20000 + "1 = 3",
        "9" * 20000 + " + 1 = 3",
        "1 " + "9" * 5000 + "/" + "9" * 5001 + " = 3",
        "Let A = 9 * 9. " + "Let A = A * A. " * 200 + "So B = 3",
        "\\[ " * 10000,
        "word " * 20000 + "=",
    ],
    ids=range(10),
)
def test_what_is_too_large_is_left_unchecked(text):
    assert not check(text)[1]


def test_links_are_limited():
    assert len(find_calculations(["1 + 1 = 2."] * (MAX_LINKS + 5))) == MAX_LINKS
