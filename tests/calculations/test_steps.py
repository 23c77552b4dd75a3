import pytest

from proofweave.calculations import split_steps


@pytest.mark.parametrize(
    "steps",
    [
        ["1. Add them.\n\nIt is 7.\n", "2. Double it."],
        ["Let us begin.\n**Step 1:** Add.\n1. a\n2. b\n", "**Step 2:** Double."],
        ["Step 1: Add. ", "Step 2: Use step 1. Done."],
        ["One. Two.\nThree.\n\n", "Four."],
        ["One. Two.\r\n", "Three."],
        ["It costs $3.50. ", "Dr. Lee pays 2 * 3.5 = 7. ", "7 is odd."],
        ["We have:\n\n\\[\na = 1\n\n+ 2\n\\]\n\n", "So it is 3."],
        ["Total = 3 * 4\n= 12\n", "Then 3 +\n4 = 7"],
        ["He has 12.\n", "So 3 + 4 = 7.\n", "A: 7"],
        ["Just one step"],
    ],
)
def test_split(steps):
    assert split_steps("".join(steps)) == [step.strip() for step in steps]


def test_blank_text_has_no_steps():
    assert split_steps(" \n\n") == []
