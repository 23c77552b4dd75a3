"""Renaming any internal label changes no saved record's standing."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from corpus import CASES, each_case, record_of
from forging import proofs_of

import proofweave
from proofweave import recheck

FOR_READERS = {"about": ["what", "else"], "engine": "another", "output": "maybe", "note": "a note", "input": "text"}


def standing(record):
    """`not_replayed` names engines, so only its length is kept. A search for a missing proof would leave a note."""
    found = recheck(record)
    assert (found.problems, found.notes) == ([], [])
    return found.status, found.assurance, len(found.not_replayed)


@each_case()
def test_labels_in_a_record_and_the_order_of_its_proofs_count_for_nothing(name):
    record, rng = record_of(name), random.Random(name)
    before = standing(record)
    for proof in proofs_of(record):
        proof.update(FOR_READERS)
    for step in record["steps"]:
        step["engine"] = {"name": "another", "input": "text", "output": "maybe"}
        rng.shuffle(step["certificate"]["proofs"] if step["certificate"] else [])
    rng.shuffle(record["certificates"])
    assert standing(record) == before

    for proof in proofs_of(record):
        for key in FOR_READERS:
            del proof[key]
    assert standing(record) == before


# What to replace throughout the source, and with what.
RENAMES = {
    r'tag \+ "\("': '"new " + tag + "("',  # the keys of terms, and so their hashes
    r"digest_size=20": "digest_size=16",
    r'"search"': '"own search"',  # the built-in engine
    r'f"not \{name\}"': 'f"denial of {name}"',  # what a proof is `about`
    r'"checking the steps"': '"at work"',  # the name of a task
    r'"!(some|member|\{number\})': r'"!new \1',  # the individuals that a search invents
}
RECHECK = """
import json, sys
import proofweave
fresh = proofweave.verify({"premises": ["p"], "goal": "p"}).steps[0].certificate["proofs"][0]
found = [proofweave.recheck(record) for record in json.load(sys.stdin)]
print(json.dumps([fresh, [[one.problems, one.notes, one.status, one.assurance] for one in found]]))
"""


def renamed_copy(folder, renames):
    shutil.copytree(Path(proofweave.__file__).parent, folder / "proofweave", ignore=shutil.ignore_patterns("*.pyc"))
    unused = set(renames)
    for path in folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for old, new in renames.items():
            source, count = re.subn(old, new, source)
            unused -= {old} if count else set()
        path.write_text(source, encoding="utf-8")
    assert not unused


def recheck_under(renames, names, folder):
    """A proof that the renamed kernel wrote, and each of the saved records that it does not accept as before."""
    renamed_copy(folder, renames)
    records = [record_of(name) for name in names]
    saved, env = json.dumps(records), os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run([sys.executable, "-c", RECHECK], input=saved, env=env, stdout=subprocess.PIPE, text=True)
    fresh, found = json.loads(done.stdout)
    rows = zip(names, records, found, strict=True)
    return fresh, {name: now for name, old, now in rows if now != [[], [], old["status"], old["assurance"]]}


def test_a_kernel_with_other_labels_accepts_the_same_records(tmp_path):
    fresh, changed = recheck_under(RENAMES, CASES, tmp_path)
    assert (fresh["engine"], fresh["about"]) == ("own search", ["p1", "denial of goal"])
    assert changed == {}


@pytest.mark.xfail(strict=True, reason="it stands, but needs a search: keys choose which of two equal names is used")
def test_the_order_of_keys_changes_no_question(tmp_path):
    renames = {r"left\.key < right\.key": "left.key > right.key"}
    assert recheck_under(renames, ["contract/crossings/exception-under-an-alias"], tmp_path)[1] == {}
