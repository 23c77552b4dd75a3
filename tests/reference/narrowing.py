"""Compares the verdict under the rules that can bear on a case with that under its whole policy."""

import random
from dataclasses import replace
from unittest.mock import patch

import proofweave
from proofweave.intake import policies
from reference.cases import written
from reference.generator import generate


def under_a_policy(seed):
    """A random case whose premises are mostly its policy's, along with some of another case in the same words."""
    chance, case = random.Random(seed), generate(seed)
    others = [replace(one, id=f"other_{one.id}", beats=()) for one in generate(seed + 1).premises]
    moved = [one for one in case.premises if chance.random() < 0.7]
    rules = (*case.policy.premises, *moved, *chance.sample(others, min(len(others), chance.randrange(4))))
    own = tuple(one for one in case.premises if one not in moved)
    return written(replace(case, premises=own, policy=replace(case.policy, premises=rules)))


def both_ways(case, policy=None):
    """The records of a case, narrowed and whole."""
    records = []
    for least in 0, 10**9:
        with patch.object(policies, "LEAST_RULES", least):
            records.append(proofweave.verify(case, policy=policy).dump())
    return records


def verdict(record):
    failure = record["failure"] or {}
    steps = [(row["id"], row["status"]) for row in record["steps"]]
    return record["status"], record["entailment"], failure.get("at"), failure.get("kind"), steps
