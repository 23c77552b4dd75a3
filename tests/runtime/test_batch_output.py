import csv
import json
import signal
from pathlib import Path

import pytest
from runtime.batch_jobs import Job, run, start, wait_until, write_cases

from proofweave.errors import InputError, ProofweaveError
from proofweave.runtime.batch import run_batch


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


def saved(path):
    return path.read_text().splitlines() if path.exists() else []


def lines(results):
    return [result.line for result in results]


@pytest.mark.parametrize(("jobs", "ending"), [(1, signal.SIGKILL), (2, signal.SIGKILL), (2, signal.SIGINT)])
def test_a_killed_run_goes_on_where_it_stopped(tmp_path, out, jobs, ending):
    job = Job(tmp_path)
    write_cases(tmp_path, 100, c60="gate")
    process = start(tmp_path, "signal.signal(2, signal.default_int_handler)", out=str(out), jobs=jobs)
    try:
        wait_until(lambda: job.noted("gated") and len(saved(out)) >= 60)
        with pytest.raises(InputError, match="another run"):
            run(tmp_path, out=out)
    finally:
        process.send_signal(ending)
        process.communicate(timeout=60)
    wait_until(job.left_no_process, 10)
    finished = {json.loads(line)["id"] for line in saved(out)}
    out.write_text(out.read_text() + saved(out)[0][:70])
    (tmp_path / "calls").unlink()
    (tmp_path / "open").touch()

    results, summary = run(tmp_path, out=out)
    assert set(job.noted("calls")) == {f"c{n}" for n in range(100)} - finished
    assert summary.resumed == len(finished)
    assert saved(out) == lines(results) == lines(run(tmp_path)[0])
    assert not list(tmp_path.glob(".*"))


def test_a_file_cut_at_any_byte_is_mended(tmp_path, out):
    write_cases(tmp_path, 2)
    run(tmp_path, out=out)
    whole = out.read_bytes()
    for size in [*range(0, len(whole), 7), len(whole) // 2 - 1, len(whole) - 1, len(whole)]:
        out.write_bytes(whole[:size])
        assert run(tmp_path, out=out)[1].resumed == whole[:size].count(b"}")
        assert out.read_bytes() == whole


def test_results_behind_a_slow_row_are_saved_at_once(tmp_path, out):
    write_cases(tmp_path, 5)

    def job(case):
        wait_until(lambda: case.id != "c0" or len(saved(out)) == 4, 10)
        return {}

    results, summary = run(tmp_path, job=job, out=out, jobs=2, threads=True)
    assert (summary.errors, saved(out)) == (0, lines(results))


def test_error_rows_are_tried_again(tmp_path, out):
    write_cases(tmp_path, 3, c1="flaky")
    assert run(tmp_path, out=out)[1].exit_status == 2
    (tmp_path / "open").touch()
    results, summary = run(tmp_path, out=out)
    assert [result.resumed for result in results] == [True, False, True]
    assert (summary.exit_status, summary.set_aside, saved(out)) == (0, None, lines(results))


def test_an_edited_input_reuses_only_the_unchanged_cases(tmp_path, out):
    path = write_cases(tmp_path, 3)
    before, _ = run(tmp_path, out=out)
    path.write_text('{"id": "c1", "answer": "uncertain"}\n' + f"{saved(path)[2]}\n" * 2)
    results, summary = run(tmp_path, out=out)
    assert [(r.status, r.resumed) for r in results] == [("uncertain", False), ("supported", True), ("supported", True)]
    assert saved(out) == lines(results)
    assert saved(Path(summary.set_aside)) == lines(before[:2])


def test_other_settings_reuse_nothing_and_lose_nothing(tmp_path, out):
    write_cases(tmp_path, 3)
    before, _ = run(tmp_path, "limit 1000", out=out)
    (tmp_path / "out.jsonl.old").write_text("my notes\n")
    results, summary = run(tmp_path, "limit 500", job=lambda case: {"others": before[0].line in saved(out)}, out=out)
    assert [result.record["others"] for result in results] == [False] * 3
    assert saved(out) == lines(results)
    assert saved(tmp_path / "out.jsonl.old") == ["my notes"]
    assert saved(tmp_path / "out.jsonl.old2") == lines(before)
    assert "out.jsonl.old2" in str(summary)


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
@pytest.mark.parametrize("text", ["notes", "id,status\n1,ok\n", '{"id": "c0", "run": 1}\n', '{"id": "c0"'])
def test_an_unrelated_file_is_left_alone(tmp_path, name, text):
    write_cases(tmp_path, 1)
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match="something other than"):
        run(tmp_path, out=tmp_path / name)
    assert (tmp_path / name).read_text() == text
    assert {path.name for path in tmp_path.iterdir()} == {"cases.jsonl", name}


def test_an_input_or_a_place_that_cannot_be_written_is_refused(tmp_path, out):
    out.symlink_to(write_cases(tmp_path, 0))
    for path, cause in [(out, "is an input"), (tmp_path / "no" / "out", "no folder"), (tmp_path, "cannot write")]:
        with pytest.raises(ProofweaveError, match=cause):
            run(tmp_path, out=path)


def test_a_full_disk_is_an_error_that_loses_nothing(tmp_path, out):
    write_cases(tmp_path, 50)
    process = start(tmp_path, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))", out=str(out))
    assert f"cannot write {out}: File too large. The results so far are kept" in process.communicate(timeout=60)[1]
    kept = [json.loads(line) for line in saved(out)]
    results, summary = run(tmp_path, out=out)
    assert summary.resumed == len(kept) > 10
    assert saved(out) == lines(results)


def test_a_table_is_safe_in_a_spreadsheet_and_resumes(tmp_path):
    ids = ["=1+1", " @x", "-1+2", "a;=1", "\x1b[2J\0", "-5"]
    (tmp_path / "cases.jsonl").write_text("\n".join(json.dumps({"id": id}) for id in ids))
    record = {"status": "unsupported", "failure": {"at": "s1", "kind": "circular", "message": '+"∀",\n\ud800'}}
    for resumed in (0, 6):
        results, summary = run(tmp_path, job=lambda case: record, out=tmp_path / "out.csv")
        with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
            table = list(csv.DictReader(file))
        assert [row["id"] for row in table] == ["'=1+1", "' @x", "'-1+2", "a;'=1", "\\x1b[2J\\x00", "-5"]
        assert (table[0]["failure_at"], table[0]["failure_message"]) == ("s1", '\'+"∀",\n\\ud800')
        assert (summary.resumed, saved(tmp_path / "out.csv.jsonl")) == (resumed, lines(results))


def test_a_batch_left_early_keeps_earlier_results(tmp_path, out):
    write_cases(tmp_path, 3)
    results, _ = run(tmp_path, out=out)
    with run_batch([], Job(tmp_path), fingerprint="f", out=out):
        pass
    assert saved(out) == lines(results)
