"""Examples to start from. Each is tried under the server's own options, and is offered only if it does what it says."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

import yaml

from proofweave.authoring.scenarios import write_scenarios
from proofweave.cases.model import Case, DataOnly, Policy, load
from proofweave.errors import InputError
from proofweave.interfaces.page.checking import Check, without_models
from proofweave.interfaces.page.drafts import TABS, case_file
from proofweave.interfaces.service import Service

_SECONDS = 5.0  # for one trial, and for finding the policy's scenarios
_MOST_TRIALS = 3  # of one title


class Example(NamedTuple):
    """A draft, and the status that it is there to show. One with no `status` is prose for a model, and is not tried."""

    title: str
    tab: str
    fields: dict[str, str]
    status: str | None = None


def examples_for(service: Service) -> list[Example]:
    """Those about the operator's policy come first. No model is called."""
    policy, plain = service.verifier.policy, without_models(service)
    trying = replace(plain, verifier=replace(plain.verifier, timeout=service.budget(_SECONDS)))
    candidates = [*_stock()]
    if policy is not None and not isinstance(policy, DataOnly):
        candidates = [*_of_policy(policy), *(one for one in candidates if one.tab != "call")]
    found: list[Example] = []
    for title in dict.fromkeys(one.title for one in candidates):
        alike = [one for one in candidates if one.title == title][:_MOST_TRIALS]
        works = (one for one in alike if (_works(one, trying) if one.status else service.verifier.models))
        found += islice(works, 1)
    return found


def _works(example: Example, service: Service) -> bool:
    try:
        record = Check(service).run(load(TABS[example.tab], example.fields)).record
    except InputError:
        return False
    return record is not None and record["status"] == example.status


def _stock() -> Iterator[Example]:
    for row in yaml.safe_load(files(__package__).joinpath("examples.yaml").read_text("utf-8")):
        yield Example(**row)


def _of_policy(policy: Policy) -> Iterator[Example]:
    """Cases at the boundaries of the policy's rules, and its rules as goals, which need no premise of their own."""
    with suppress(InputError):  # a rule that cannot be read shows in any check
        for scenario in write_scenarios(policy, time.monotonic() + _SECONDS).found:
            yield _of_scenario(scenario.case)
    for rule in policy.premises[:_MOST_TRIALS]:
        yield Example("A rule of the policy", "formal", {"case": case_file({"goal": rule.formula})}, "supported")


def _of_scenario(case: Case) -> Example:
    holds = case.expect == "supported"
    if case.call is None:
        title = "A claim that the policy supports" if holds else "A claim that it does not"
        return Example(title, "formal", {"case": case_file(case.dump(without="expect"))}, case.expect)
    fields = {name: json.dumps(case.data[name], indent=2, default=float) for name in ("args", "calls")}
    title = "A call that the gate allows" if holds else "A call that the gate refuses"
    return Example(title, "call", {"tool": case.call.name, **fields}, case.expect)
