"""No text may make the reader raise, and a number is read whole however it is grouped."""

import random
from fractions import Fraction

import pytest

from proofweave.calculations import find_calculations, split_steps
from proofweave.faithfulness import Evidence
from proofweave.faithfulness.passage import Passage
from proofweave.syntax.parser import parse
from proofweave.text.numbers import numbers_of
from proofweave.text.outline import Outline
from proofweave.text.tokens import scan

SCRAPS = r"""
0 1 2 30 000 1,\!000 1\,000 1{,}5 1.2.3 1,2,3 .5 0.777... 1e99 ½ ⅟ ² ⁻ ⁻¹ ٣ ３ ① 0.\overline{3} 1/0 12:30 2026-02-30
+ - * / ^ = = < ≈ ( ) { } % $ € ° | | | : , . ' \frac \text{ << >> x m Mb °F kg lakh bn thousands in per of to or and a
half zeroth thirds May no not up over between if ne n'est que la mil millones und nicht eine
"""
PIECES = SCRAPS.split()
LAYOUT = ["\n", "\n", "\t", "  ", "\n|---|---|\n", "\n- ", "\n# ", "\u202f", "\u0301", "\ud800", "9" * 500]
FORMULAS = [parse(text) for text in ("x = 2 kg", "m < 30 -> x = 1 / 2", "not up(m)", "x = if m > 1 then 2% else 0")]


def test_no_text_raises():
    rng = random.Random(0)
    for _ in range(600):
        text = "".join(rng.choice(PIECES + LAYOUT) + rng.choice(["", " ", " "]) for _ in range(rng.randint(1, 25)))
        assert "".join(token.text for token in scan(text)) == text
        assert Outline(text).at(rng.randrange(len(text))).sentence[1] <= len(text)
        for language in ("en", rng.choice(["es", "de", "fr"])):
            passage = Passage(text, language=language)
            assert all(0 <= mention.start < mention.stop <= len(passage.keys) for mention in passage.mentions), text
            assert set(passage.bounds) <= set(passage.all_mentions)
        assert all(link.start < link.end for link in find_calculations(split_steps(text)))
        assert Evidence({"evidence": text}).check_premise(rng.choice(FORMULAS), text.splitlines()[-1]).reason


def test_no_table_raises():
    rng = random.Random(0)
    for _ in range(300):
        cells = (["".join(rng.choices(PIECES, k=rng.randrange(4))) for _ in range(3)] for _ in range(3))
        rows = [rng.choice([" | ", "\t", "   "]).join(row) for row in cells]
        table = "\n".join(f"| {row} |" if "|" in rows[0] else row for row in rows)
        assert Evidence({"evidence": table}).check_premise(rng.choice(FORMULAS), rows[-1]).reason


@pytest.mark.parametrize(
    ("language", "group", "point"),
    [
        *(("en", group, ".") for group in (",", "{,}", r"\,", r",\!", "\u202f", "'")),
        *((code, group, ",") for code in ("es", "de", "fr") for group in (".", " ", "\u00a0")),
    ],
)
def test_a_grouped_number_is_read_whole(language, group, point):
    rng = random.Random(0)
    for _ in range(40):
        whole, decimals = rng.randrange(1, 10 ** rng.randint(1, 10)), rng.choice(["", "5", "05", "125"])
        written = f"{whole:,}".replace(",", group) + (point + decimals if decimals else "")
        assert numbers_of(f"Total: {written}", language) == [Fraction(f"{whole}.{decimals}0")], written
