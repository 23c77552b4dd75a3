"""The page's markup. All that a user or a model wrote is escaped here, so the scripts only put it in place."""

import json
import re
from functools import cache
from typing import Any

from jinja2 import Environment

from proofweave.authoring.writing import as_yaml
from proofweave.cases.model import DataOnly
from proofweave.interfaces.page.checking import Outcome
from proofweave.interfaces.page.drafts import case_file
from proofweave.interfaces.page.marks import Marks
from proofweave.interfaces.service import Service
from proofweave.pipeline.replay import Audit, recheck_record
from proofweave.records.model import Record
from proofweave.report import wording
from proofweave.report.entry import Entry
from proofweave.report.html import render_html, template_environment
from proofweave.report.wording import Look

_ALLOWED = Look("Allowed", "good", "The call meets every requirement of the policy.")
_OPEN = Look("Allowed", "plain", "The policy has no requirement for this tool, so nothing was checked.")
_REFUSED = Look("Refused", "bad", "The call is not shown to meet the policy.")
_MAX_POLICY = 200_000  # characters shown


@cache
def _templates() -> Environment:
    templates = template_environment(__package__, "templates")
    templates.filters["at_backticks"] = lambda message: re.split(r"`([^`]+)`", message)
    return templates


def front_page() -> str:
    return _templates().get_template("page.html").render()


def setup(service: Service) -> dict[str, Any]:
    """The operator's settings as `html`, and what the page must know of them. No address and no data is in it."""
    verifier, policy = service.verifier, service.verifier.policy
    rules = None if isinstance(policy, DataOnly) else policy
    written = "\n".join(as_yaml(rules.dump(data=False))) if rules else ""
    html = _templates().get_template("setup.html")
    return {
        "html": html.render(
            models=[model.name for model in verifier.models],
            judge=verifier.judge.name if verifier.judge else None,
            policy=rules,
            written=written[:_MAX_POLICY],
            is_cut=len(written) > _MAX_POLICY,
            data=list(policy.data) if policy else [],
            policy_only=service.policy_only,
        ),
        "seconds": verifier.budget,
        "hasPolicy": rules is not None,
        "hasGate": rules is None or bool(rules.actions) or rules.other_actions == "deny",
    }


def interim(outcome: Outcome) -> dict[str, Any]:
    """An outcome that a better one is to follow. It is not rechecked, and has no files."""
    return {"html": _marked(outcome, Entry.of(outcome.record or {}, None))}


def result(outcome: Outcome, seconds: float) -> dict[str, Any]:
    """An outcome as `html`, with the files that can be saved. The record is replayed first, within `seconds`."""
    if (record := outcome.record) is None:
        return {"html": _marked(outcome, None)}
    replayed = recheck_record(record, Audit(timeout=seconds)), record
    return {
        "html": _marked(outcome, Entry.of(record, lambda _: replayed)),
        "record": json.dumps(record) + "\n",  # as text, since a script would round its numbers
        "report": render_html([record], replay=lambda _: replayed),
        "translation": case_file(record["case"]) if "formalization" in record["case"] else None,
    }


def _marked(outcome: Outcome, entry: Entry | None) -> str:
    """`entry` is the outcome's record, if it has one. Nothing that a record claims is shown if it fails its replay."""
    page = _templates().get_template("result.html")
    if entry is None:
        return page.render(outcome=outcome, look=_OPEN if outcome.allowed else _REFUSED)
    if entry.check is not None and not entry.check.stands:
        return page.render(outcome=outcome, look=entry.look, warnings=entry.check.problems)
    record = Record.model_validate(outcome.record)
    sums = Record.model_validate(outcome.calculations) if outcome.calculations else None
    marks = Marks(record, entry.account, sums)
    sections, failure = marks.sections(), marks.reasons.failure
    sentences = (one for section in sections for paragraph in section.paragraphs for one in paragraph)
    holders = [one for one in sentences if failure and failure.message in (reason.message for reason in one.reasons)]
    return page.render(
        outcome=outcome,
        look={None: entry.look, True: _ALLOWED, False: _REFUSED}[outcome.allowed],
        headline=entry.headline,
        failure=None if holders else failure,
        sections=sections,
        opened=min(holders, key=lambda one: len(one.reasons), default=None),
        proof=marks.reasons.proof,
        absences=[wording.absence(one) for one in record.rests_on.closed_world],
        remedies=entry.account.remedies,
        weakest=wording.ASSURANCES[record.assurance] if record.assurance and record.assurance != "kernel" else None,
        warnings=record.warnings,
    )
