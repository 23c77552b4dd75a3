"""Sentences, lists, headings and tables."""

import pytest

from proofweave.text.outline import Outline
from proofweave.text.sentences import sentences
from proofweave.text.tables import find_tables

POLICY = """# Cover
We pay for fire. We do not pay for:

- floods
- theft, if:
  - the door was open. Keys count too.
- war

Claims take a week.

## Pets
1. We exclude:
- snakes
2. Dogs are covered.

Exclusions
Racing is one. Diving is another.
"""


@pytest.mark.parametrize(
    ("word", "governors"),
    [
        ("fire", ["# Cover"]),
        ("floods", ["# Cover", "We do not pay for:"]),
        ("Keys", ["# Cover", "We do not pay for:", "- theft, if:"]),
        ("war", ["# Cover", "We do not pay for:"]),
        ("Claims", ["# Cover"]),
        ("snakes", ["# Cover", "## Pets", "1. We exclude:"]),
        ("Dogs", ["# Cover", "## Pets"]),
        ("Diving", ["# Cover", "## Pets", "Exclusions"]),
    ],
)
def test_what_governs_a_sentence(word, governors):
    place = Outline(POLICY).at(POLICY.index(word))
    assert word in POLICY[slice(*place.sentence)]
    assert [POLICY[start:end] for start, end in place.governors] == governors


def test_a_row_is_one_sentence():
    text = "Fees\n| Plan | Note |\n|---|---|\n| Plus | Billed monthly. No refund. |\nCall us."
    assert sentences(text) == text.splitlines()


@pytest.mark.parametrize(
    "table",
    [
        "| | 2025 | 2024 |\n|---|--:|--:|\n| Net sales | 1,840 | 1,615 |\n| Costs | | 990 |",
        "\t2025\t2024\r\nNet sales\t1,840\t1,615\r\nCosts\t\t990",
        "2025\t2024\nNet sales\t1,840\t1,615\nCosts\t\t990",
        "             2025     2024\nNet sales   1,840    1,615\nCosts                  990",
    ],
)
def test_cells_stand_under_their_headers(table):
    (found,) = find_tables(f"Results (in millions)\n\n{table}\n\nNote: unaudited.\nThe year was good.")
    assert found.columns == ("", "2025", "2024")
    assert found.caption == ("Results (in millions)", "Note: unaudited.")
    assert [[cell.text for cell in row.cells] for row in found.rows] == [
        ["Net sales", "1,840", "1,615"],
        ["Costs", "", "990"],
    ]


def test_headers_that_span_columns_and_titles_of_rows():
    text = "\tAdult\t\tChild\t\n\tDay\tNight\tDay\tNight\nWeekdays\nZone 1\t4\t5\t2\t3\nZone 2\t6\t7\t3\t4"
    (found,) = find_tables(text)
    assert found.columns == ("", "Adult Day", "Adult Night", "Child Day", "Child Night")
    assert (found.rows[-1].group, found.rows[-1].header) == ("Weekdays", "Zone 2")


@pytest.mark.parametrize(
    "text",
    [
        "It rained.  We left.\nIt snowed.  We came.",
        "1.\tMix it.\n2.\tBake it.",
        "So |x| = 3 and\nthen |y| = 4.",
        "P(a|b) is high\nP(b|a) is low",
        "She has  3 apples\nand he has  14 pears in all",
    ],
)
def test_prose_is_no_table(text):
    assert not find_tables(text)
