from proofweave import verify
from proofweave.calculations.finder import MAX_CHARACTERS


def test_the_record_says_how_much_was_left_unread():
    record = verify({"reasoning": ["2 + 2 = 4", "x" * MAX_CHARACTERS, "3 + 3 = 7"]})
    assert (record.status, record.coverage["unread"]) == ("uncertain", 50_009)
    assert record.warnings[-1].startswith("The last 50,009 of 50,018 characters were not read")
    assert "unread" not in verify({"reasoning": "2 + 2 = 4"}).coverage
