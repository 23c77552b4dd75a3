import json
import random
from pathlib import Path

import pytest
from runtime.batch_jobs import Job, run, start, wait_until, write_cases

from proofweave.cases.read import read_records
from proofweave.cases.zstd import zstd
from proofweave.errors import InputError

POLICY = random.Random(1).randbytes(20_000).hex()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl.zst"


def saved(path):
    return zstd.decompress(path.read_bytes()).decode().splitlines()


def lines(results):
    return [result.line for result in results]


def under_a_policy(case):
    return {"status": "supported", "policy": POLICY}


def test_a_repeated_policy_costs_little(tmp_path, out):
    write_cases(tmp_path, 50)
    results, _ = run(tmp_path, job=under_a_policy, out=out)
    assert saved(out) == lines(results)
    assert out.stat().st_size < len(POLICY)
    again, summary = run(tmp_path, job=under_a_policy, out=out)
    assert (summary.resumed, lines(again), saved(out)) == (50, lines(results), lines(results))


def test_a_killed_run_leaves_a_whole_file_and_goes_on(tmp_path, out):
    job = Job(tmp_path)
    write_cases(tmp_path, 30, c20="gate")
    process = start(tmp_path, "pass", out=str(out))
    try:
        wait_until(lambda: job.noted("gated") and sum(row.error is None for row in read_records(str(out))) >= 20)
    finally:
        process.kill()
        process.communicate(timeout=60)
    wait_until(job.left_no_process, 10)
    finished = saved(out)
    assert [row.record for row in read_records(str(out))] == [json.loads(line) for line in finished]
    (tmp_path / "open").touch()
    results, summary = run(tmp_path, out=out)
    assert (summary.resumed, saved(out)) == (len(finished), lines(results))


def test_a_file_cut_at_any_byte_is_read_up_to_the_cut_and_mended(tmp_path, out):
    write_cases(tmp_path, 3)
    results, _ = run(tmp_path, out=out)
    whole, counts = out.read_bytes(), set()
    for size in [*range(0, len(whole), 9), len(whole) - 1]:
        out.write_bytes(whole[:size])
        *rows, last = read_records(str(out))
        assert last.error and (size < 4 or "cut short" in last.error)
        assert run(tmp_path, out=out)[1].resumed == len(rows)
        assert saved(out) == lines(results)
        counts.add(len(rows))
    assert counts == {0, 1, 2, 3}


def test_rows_are_put_in_order_and_other_results_set_aside(tmp_path, out):
    path = write_cases(tmp_path, 4)
    before, _ = run(tmp_path, job=under_a_policy, out=out)
    path.write_text("\n".join(path.read_text().splitlines()[:0:-1]))
    results, summary = run(tmp_path, job=under_a_policy, out=out)
    assert (summary.resumed, saved(out)) == (3, lines(before[:0:-1]))
    assert saved(Path(summary.set_aside)) == lines(before[:1])
    others, summary = run(tmp_path, "other settings", out=out)
    assert (summary.resumed, saved(out), saved(Path(summary.set_aside))) == (0, lines(others), lines(results))


@pytest.mark.parametrize("content", [b"notes", zstd.compress(b"notes\n"), zstd.compress(b"notes")[:4] + b"\xff" * 40])
def test_an_unrelated_or_damaged_file_is_left_alone(tmp_path, out, content):
    write_cases(tmp_path, 1)
    out.write_bytes(content)
    with pytest.raises(InputError, match="Name another file"):
        run(tmp_path, out=out)
    assert out.read_bytes() == content
