"""Measure the real prompts through deferred calls, one round at a time.

    python benchmarks/translations.py FOLDER --processbench DATA

Each run reads FOLDER/got-*.jsonl and writes the unanswered requests to FOLDER/ask-N.jsonl, an OpenAI batch file. Have
it answered into FOLDER/got-N.jsonl and run again. When nothing is pending, it prints the figures. Labels serve to draw
the rows and to score them; the cases that reach the pipeline hold none, and neither do the request files.
"""

import argparse
import json
import random
import sys
from pathlib import Path

import yaml

from proofweave.cases.model import Case, load
from proofweave.errors import ProofweaveError
from proofweave.models import ModelSpec, Pending
from proofweave.pipeline.verifier import Verifier

EXAMPLES = Path(__file__).parent.parent / "examples" / "prose" / "cases.yaml"
ROWS_OF_EACH_KIND = 15


def processbench(folder, seed):
    """Pairs of a case and its first bad step, None if it is clean."""
    seen = {json.loads(line)["id"] for line in (folder / "formalized.jsonl").read_text("utf-8").splitlines() if line}
    rows = [row for row in json.loads((folder / "gsm8k.json").read_text("utf-8")) if row["id"] not in seen]
    draw = random.Random(seed)
    drawn = draw.sample([row for row in rows if row["label"] >= 0], ROWS_OF_EACH_KIND)
    drawn += draw.sample([row for row in rows if row["label"] < 0], ROWS_OF_EACH_KIND)
    draw.shuffle(drawn)  # or the order of the requests would give the labels away
    for row in drawn:
        case = Case(id=row["id"], question=row["problem"], reasoning=row["steps"], policy={"allow_assumptions": True})
        yield case, f"s{row['label'] + 1}" if row["label"] >= 0 else None


def examples():
    for row in yaml.safe_load(EXAMPLES.read_text("utf-8")):
        expect = row.pop("expect")
        yield load(Case, row), expect


def blamed(record):
    """The user's step at which a record fails, or else the id of the part that does."""
    at = (record["failure"] or {}).get("at")
    return next((step.get("origin", at) for step in record["case"].get("steps", []) if step["id"] == at), at)


def as_expected(record, expect):
    status = record["status"]
    at = blamed(record)
    return status == expect.get("status", status) and status != expect.get("never") and at == expect.get("at", at)


def first_replies(record):
    """For each first reply that holds statements: whether it was well-formed JSON, and all of it parsed and typed."""
    retried = {call["stage"] for call in first_calls(record) if call["error"]}
    return [
        attempt["stage"] not in retried and not any(error["kind"] in ("syntax", "type") for error in attempt["errors"])
        for attempt in record["attempts"]
        if attempt["round"] == 0
    ]


def first_calls(record):
    return {call["stage"]: call for call in reversed(record["model_calls"])}.values()


def share(title, outcomes):
    if outcomes:
        print(f"{title}: {sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.0%})")


def report(rows, own, records):
    """A case that ended in an error counts as a miss, and as one failed first reply."""
    print("Model-written translations")
    done = [records.get(case.id) for case, _ in (*rows, *own)]
    share("First replies that parse and type-check", [ok for r in done for ok in (first_replies(r) if r else [False])])
    firsts = [attempt for record in records.values() for attempt in record["attempts"] if attempt["round"] == 0]
    share("First replies with no fault of any kind", [not attempt["errors"] for attempt in firsts])
    print(f"Model calls: {sum(len(record['model_calls']) for record in records.values())} for {len(records)} cases")
    faulty = [(records.get(case.id), at) for case, at in rows if at]
    clean = [records.get(case.id) for case, at in rows if not at]
    found = ("contradicted", "unsupported")
    share("First bad step found", [bool(r) and r["status"] in found and blamed(r) == at for r, at in faulty])
    share("Faulty rows accepted", [bool(r) and r["status"] == "supported" for r, _ in faulty])
    share("Clean rows supported", [bool(r) and r["status"] == "supported" for r in clean])
    share("Prose cases as expected", [c.id in records and as_expected(records[c.id], expect) for c, expect in own])
    wanted = [(case, {"never": "supported", "at": at} if at else {"status": "supported"}) for case, at in rows]
    for case, expect in (*wanted, *own):
        if (record := records.get(case.id)) and not as_expected(record, expect):
            message = (record["failure"] or {}).get("message", "")
            print(f"Miss {case.id}: wanted {expect}, got {record['status']} at {blamed(record)}. {message!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--processbench", type=Path, help="the folder with gsm8k.json and formalized.jsonl")
    parser.add_argument("--model", default="translator", help="the name written in the requests")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    replies = sorted(options.folder.glob("got-*.jsonl"))
    requests = options.folder / f"ask-{len(replies) + 1}.jsonl"
    requests.unlink(missing_ok=True)
    model = ModelSpec(options.model, requests=requests, replies=replies)
    rows, own = list(processbench(options.processbench, options.seed)) if options.processbench else [], list(examples())
    verifier, records, pending = Verifier(models=(model,), timeout=120), {}, 0
    for case, _ in (*rows, *own):
        try:
            records[case.id] = verifier(case)
        except Pending:
            pending += 1
        except ProofweaveError as error:
            print(f"{case.id}: {error}", file=sys.stderr)
    lines = "".join(json.dumps(record) + "\n" for record in records.values())
    (options.folder / "records.jsonl").write_text(lines, "utf-8")
    if pending:
        print(f"{pending} cases wait. Answer {requests} into {requests.with_name(f'got-{len(replies) + 1}.jsonl')}.")
        return 1
    report(rows, own, records)
    return 0


if __name__ == "__main__":
    sys.exit(main())
