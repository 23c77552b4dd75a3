"""Measure the real prompts through deferred calls, one round at a time.

    python benchmarks/translations.py FOLDER DATA [--seed N]

DATA holds the folders processbench, halueval and medcalc. Each run reads FOLDER/got-*.jsonl and writes the unanswered
requests to FOLDER/ask-N.jsonl, an OpenAI batch file. Have it answered into FOLDER/got-N.jsonl and run again. When
nothing is pending, it prints the figures. Labels serve to draw the rows and to score them; the cases that reach the
pipeline hold none, and neither do the request files.
"""

import argparse
import json
import random
import sys
from pathlib import Path

from proofweave.cases.model import Policy
from proofweave.errors import ProofweaveError
from proofweave.evaluate.datasets import load_dataset
from proofweave.models import ModelSpec, Pending
from proofweave.pipeline.verifier import Verifier

ROWS = {
    ("processbench", "sound"): 7,
    ("processbench", "faulty"): 11,
    ("halueval", "sound"): 7,
    ("halueval", "faulty"): 9,
    ("medcalc", "sound"): 6,
}


def draw(data, seed):
    """Pairs of a case and its gold, no two from one source. Only HaluEval's rows may assume nothing."""
    rng, drawn = random.Random(seed), {}
    for (name, label), count in ROWS.items():
        pool = {gold.source: (case, gold) for case, gold in load_dataset(name, data / name) if gold.label == label}
        drawn |= {source: pool[source] for source in rng.sample(sorted(pool.keys() - drawn.keys()), count)}
    # Shuffled, or the order of the requests would give the labels away.
    for n, (case, gold) in enumerate(rng.sample(list(drawn.values()), len(drawn)), 1):
        policy = Policy(allow_assumptions=gold.dataset != "halueval")
        yield case.model_copy(update={"id": f"row{n}", "policy": policy}), gold


def blamed(record):
    """The user's step at which a record fails, or else the id of the part that does."""
    failure = record.get("failure") or {}
    return failure.get("origin") or failure.get("at")


def needed_no_repair(record):
    is_repaired = any(attempt["round"] for attempt in record.get("attempts", ()))
    return "attempts" in record and not is_repaired and all(call["attempt"] == 1 for call in record["model_calls"])


def share(title, outcomes):
    print(f"{title}: {sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.0%})")


def report(rows, folder):
    """`rows` pair each record with its gold. A case that ended in an error counts as a miss."""
    for label in ("faulty", "sound"):
        share(f"Supported, of the {label}", [r.get("status") == "supported" for r, gold in rows if gold.label == label])
    found = ("contradicted", "unsupported")
    share("First bad step found", [r.get("status") in found and blamed(r) == gold.at for r, gold in rows if gold.at])
    share("No repair", [needed_no_repair(record) for record, _ in rows])
    lines = (line for file in folder.glob("ask-*.jsonl") for line in file.read_text("utf-8").splitlines())
    requests = {row["custom_id"]: row["body"]["messages"] for row in map(json.loads, lines)}
    characters = sum(len(message["content"]) for messages in requests.values() for message in messages)
    print(f"A row takes {len(requests) / len(rows):.1f} calls and {characters // len(rows):,} prompt characters")
    for record, gold in rows:
        if (record.get("status") == "supported") != (gold.label == "sound"):
            why = record.get("error") or (record["failure"] or {}).get("message", "")
            print(f"Miss {gold.dataset} {gold.row} ({gold.label}): {record.get('status')} at {blamed(record)}. {why!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="translator", help="the name written in the requests")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    replies = sorted(options.folder.glob("got-*.jsonl"))
    requests = options.folder / f"ask-{len(replies) + 1}.jsonl"
    requests.unlink(missing_ok=True)
    verifier = Verifier(models=(ModelSpec(options.model, requests=requests, replies=replies),), timeout=120)
    rows, pending = [], 0
    for case, gold in draw(options.data, options.seed):
        try:
            rows.append((verifier(case), gold))
        except Pending:
            pending += 1
        except ProofweaveError as error:
            rows.append(({"id": case.id, "error": str(error)}, gold))
    (options.folder / "records.jsonl").write_text("".join(json.dumps(record) + "\n" for record, _ in rows), "utf-8")
    if pending:
        print(f"{pending} cases wait. Answer {requests} into {requests.with_name(f'got-{len(replies) + 1}.jsonl')}.")
        return 1
    report(rows, options.folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
