"""`proofweave migrate`, and a batch that is resumed from records of format 1."""

import json
import shutil
from pathlib import Path

import pytest
from commands import run, saved  # noqa: F401
from corpus import DATA, read_released

from proofweave import recheck, verify

# ruff: noqa: F811
BATCH = read_released("batch-1.jsonl")
WRONG = "alias-equality-adds-a-coin"
DERIVED_ANEW = {"format", "failure", "assurance", "rests_on", "premises", "steps", "bridges", "certificates"}


def rows_of(file):
    return [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines()]


def assert_current(record):
    found = recheck(record)
    assert (record["format"], found.problems, found.notes) == ("proofweave/2", [], [])


def assert_carried_over(old, new):
    assert_current(new)
    assert (new["migrated"]["from"], new["migrated"]["status"]) == ("proofweave/1", old["status"])
    assert new["migrated"]["stood"]
    assert old.keys() <= new.keys()
    if (old["failure"] or {}).get("kind") not in ("tie", "undecided"):
        assert {key: new[key] for key in old.keys() - DERIVED_ANEW} == {
            key: old[key] for key in old.keys() - DERIVED_ANEW
        }
        for table in "premises", "steps":
            assert all(one.keys() <= other.keys() for one, other in zip(old[table], new[table], strict=True))


def test_records_of_every_kind_are_carried_over(run):
    old = read_released("proofweave-1-kinds.jsonl.gz")
    ran = run("migrate", saved(*old), "--out", "new.jsonl")
    assert ran.status == 0 and f"{len(old)} standing" in ran.err
    for one, new in zip(old, rows_of("new.jsonl"), strict=True):
        assert_carried_over(one, new)


def test_decisions_are_carried_over(run):
    old = read_released("proofweave-decision-1-kinds.jsonl.gz")
    assert run("migrate", saved(*old), "--out", "new.jsonl").status == 0
    for one, new in zip(old, rows_of("new.jsonl"), strict=True):
        assert (recheck(new).problems, recheck(new).notes) == ([], [])
        assert one.keys() <= new.keys()
        kept = one.keys() - {"record", "negation", "scenarios"}
        assert {key: new[key] for key in kept} == {key: one[key] for key in kept}
        for key in one.keys() & {"record", "negation"}:
            assert_carried_over(one[key], new[key])


def test_a_wrong_verdict_is_corrected_and_flagged(run):
    old = read_released("proofweave-1-wrong.jsonl.gz")
    ran = run("migrate", saved(*old), "--out", "new.jsonl")
    assert ran.status == 1 and ran.out.count("does not stand") == len(old)
    for _, new in zip(old, rows_of("new.jsonl"), strict=True):
        assert_current(new)
        assert new["status"] != "supported"
        assert (new["migrated"]["status"], new["migrated"]["stood"]) == ("supported", False)


def test_a_wrong_decision_is_corrected_and_flagged(run):
    record = next(row for row in BATCH if row["id"] == WRONG)
    true = next(row for row in read_released("proofweave-decision-1-kinds.jsonl.gz") if row["branch"] == "solver")
    old = true | {"id": WRONG, "hypothesis": record["case"]["goal"], "label": "True", "record": record}
    assert run("migrate", saved(old), "--out", "new.jsonl").status == 1
    (new,) = rows_of("new.jsonl")
    assert recheck(new).problems == []
    assert new["label"] != "True" and not new["record"]["migrated"]["stood"]


def test_no_line_is_lost_and_what_needs_no_migration_is_unchanged(run):
    kept = [verify({"goal": "1 < 2"}).dump(), {"id": "a", "error": "unreadable"}, {"format": "proofweave/99"}, {}]
    kept += [BATCH[0] | {"case": 7}, BATCH[0] | {"steps": None}, BATCH[0] | {"premises": [7]}]
    file = Path(saved(*kept, BATCH[1]))
    file.write_text(before := file.read_text() + '{"id": "cut sh\n')
    assert run("migrate", file, "--out", "new.jsonl").status == 2
    *same, migrated, cut = rows_of("new.jsonl")
    assert same == kept
    assert_carried_over(BATCH[1], migrated)
    assert f"line {len(kept) + 2}" in cut["error"]
    assert file.read_text() == before


def test_a_verdict_is_not_given_up_when_the_time_runs_out(run):
    old = [BATCH[3], *read_released("proofweave-decision-1.jsonl")]
    ran = run("migrate", saved(*old), "--out", "new.jsonl", "--timeout", "1e-9")
    assert ran.status == 1 and ran.out.count("saved as it was") == len(old)
    assert rows_of("new.jsonl") == old


def test_migrating_again_changes_nothing(run):
    run("migrate", saved(*BATCH), "--out", "once.jsonl")
    assert run("migrate", "once.jsonl", "--out", "twice.jsonl").status == 0
    assert Path("twice.jsonl").read_bytes() == Path("once.jsonl").read_bytes()


@pytest.mark.parametrize("out", ["old.jsonl", "other.jsonl", "absent/new.jsonl", ".", "-"])
def test_nothing_is_overwritten(run, out):
    saved(*BATCH, name="old.jsonl"), saved({}, name="other.jsonl")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = run("migrate", "old.jsonl", "--out", out)
    assert ran.status == 2 and "--out" in ran.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_with_no_record_nothing_is_written(run):
    for file in "absent.jsonl", saved({"goal": "p"}):
        ran = run("migrate", file, "--out", "new.jsonl")
        assert ran.status == 2 and "Wrote" not in ran.err
    assert [path.name for path in Path().iterdir()] == ["cases.jsonl"]


def test_a_batch_is_resumed_from_format_1(run):
    for name in "batch-1.jsonl", "batch-1-cases.yaml":
        shutil.copy(DATA / "records" / name, name)
    ran = run("verify", "batch-1-cases.yaml", "--out", "batch-1.jsonl")
    assert ran.status == 1 and "It was saved as supported in proofweave/1, which did not stand" in ran.out
    for old, new in zip(BATCH, rows_of("batch-1.jsonl"), strict=True):
        if old["id"] == WRONG:
            assert_current(new)
            assert new["status"] != "supported" and not new["migrated"]["stood"]
        else:
            assert_carried_over(old, new)
    once = Path("batch-1.jsonl").read_bytes()
    assert run("verify", "batch-1-cases.yaml", "--out", "batch-1.jsonl").out == ran.out
    assert Path("batch-1.jsonl").read_bytes() == once


def test_compressed_records_are_written_and_read_by_each_command(run):
    run("verify", DATA / "records" / "batch-1-cases.yaml", "--out", "first.jsonl.zst")
    assert run("migrate", "first.jsonl.zst", "--out", "second.zst").status == 0
    assert Path("second.zst").read_bytes().startswith(b"\x28\xb5\x2f\xfd")
    assert run("recheck", "second.zst").out.count("stands") == len(BATCH)
    assert run("report", "second.zst").status == 0
