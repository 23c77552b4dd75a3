"""Records that a release wrote. Those with a right verdict stand in every later version, and the others do not."""

import json
import subprocess
import sys

import pytest
from corpus import DATA, read_released

from proofweave import recheck

FOLDER = DATA / "records"
FILES = sorted([*FOLDER.glob("*.jsonl"), *FOLDER.glob("*.jsonl.gz")])
# The second called consistent premises inconsistent, and only in the order in which they were listed.
OTHER_WRONG = {("batch-1", "alias-equality-adds-a-coin"), ("proofweave-1-contract", "probability-order-of-premises")}


def is_wrong(name, record):
    return name == "proofweave-1-wrong" or (name, record["id"]) in OTHER_WRONG


SAVED = {path.name.partition(".")[0]: read_released(path.name) for path in FILES}
RIGHT = {name: [row for row in rows if not is_wrong(name, row)] for name, rows in SAVED.items()}
WRONG = {name: [row for row in rows if is_wrong(name, row)] for name, rows in SAVED.items()}


def each(files):
    return [pytest.param(row, id=f"{name}:{row['id']}") for name, rows in files.items() for row in rows]


def verdict(record):
    return record["status"] if "status" in record else record["label"] or "undecided"


def test_no_saved_record_is_lost():
    assert {name: (len(RIGHT[name]), len(WRONG[name])) for name in SAVED} == {
        "batch-1": (4, 1),
        "proofweave-1": (141, 0),
        "proofweave-1-contract": (667, 1),
        "proofweave-1-kinds": (151, 0),
        "proofweave-1-twins": (11, 0),
        "proofweave-1-wrong": (0, 21),
        "proofweave-2": (177, 0),
        "proofweave-decision-1": (1, 0),
        "proofweave-decision-1-kinds": (14, 0),
    }


@pytest.mark.parametrize("record", each(RIGHT))
def test_a_right_verdict_still_stands(record):
    found = recheck(record)
    assert (found.problems, found.stands, found.status) == ([], True, verdict(record))


@pytest.mark.parametrize("record", each(WRONG))
def test_a_wrong_verdict_does_not_stand(record):
    found = recheck(record)
    assert not found.stands
    assert found.problems


@pytest.mark.parametrize("name", [name for name, rows in RIGHT.items() if rows])
def test_saved_records_make_a_report(name, tmp_path):
    records, page = RIGHT[name], tmp_path / "report.html"
    command = [sys.executable, "-m", "proofweave", "report", "-", "--out", page]
    done = subprocess.run(command, input="\n".join(map(json.dumps, records)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert f" {len(records)} replayed to the same verdict" in done.stderr
    title = page.read_text(encoding="utf-8").partition("<title>")[2].partition("</title>")[0]
    assert (f"{len(records)} records" if len(records) > 1 else records[0]["id"]) in title
