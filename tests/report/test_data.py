"""What the terminal, the page and the short reply show of data and of missing facts."""

import pytest

from proofweave import verify
from proofweave.interfaces.brief import brief
from proofweave.records.model import Recheck
from proofweave.report.entry import Entry
from proofweave.report.html import render_html
from proofweave.report.terminal import render
from proofweave.report.text import plain

ORDER = {"order": {"note": "<b>\x1b[2J", "paid": False, "rows": [{"kg": n} for n in range(80)], "none": []}}
REFUND = {"actions": {"refund": {"requires": [{"formula": "args.amount <= 50", "message": "Ask a <i>manager</i>."}]}}}


def views(case, **options):
    record = verify(case, **options)
    return " ".join(plain(render(record)).split()), render_html([record.dump()]), brief(record)


@pytest.mark.parametrize(
    ("case", "needed"),
    [
        ({"premises": ["forall p. tenure(p) >= 2 -> eligible(p)"], "goal": "eligible(ann)"}, "tenure(ann)"),
        ({"data": ORDER, "goal": "order.total < 5"}, "order.total"),
    ],
)
def test_what_is_missing_is_named(case, needed):
    text, page, reply = views(case)
    assert f"Needs {needed}" in text and f"<b>Needs:</b> <code>{needed}</code>" in page
    assert reply["failure"]["missing"] == [needed]


def test_a_refused_call_shows_its_advice_and_values():
    call = {"call": {"name": "refund"}, "data": {"args": {"amount": 70}, "calls": []}}
    text, page, reply = views(call, policy=REFUND)
    assert "Advice Ask a <i>manager</i>. Values args.amount = 70" in text
    assert "Ask a &lt;i&gt;manager" in page and "<code>args.amount = 70</code>" in page
    assert reply["failure"]["values"] == ["args.amount = 70"]


@pytest.mark.parametrize(
    ("tool", "args", "headline"),
    [
        ("refund", {"amount": 70}, "Requirement cap is not met"),
        ("refund", {}, "Requirement cap lacks a value"),
        ("refund", [], "The call cannot be read"),
        ("erase", {}, "The policy does not allow the call"),
    ],
)
def test_the_headline_of_a_call_speaks_of_requirements(tool, args, headline):
    policy = {"actions": {"refund": {"requires": [{"id": "cap", "formula": "args.amount <= 50"}]}}}
    _, page, _ = views({"call": {"name": tool}, "data": {"args": args, "calls": []}}, policy=policy)
    assert f"<h2>{headline}</h2>" in page


def test_the_data_that_was_read_is_listed_as_text_and_cut_short():
    goal = 'order.note != "x" and not order.paid and len(order.none) = 0 and not has(order.code)'
    text, page, reply = views({"data": ORDER, "goal": f"{goal} and forall r in order.rows. r.kg < 80"})
    for shown in ("order.paid = false", "order.none has length 0", "order.code is absent"):
        assert shown in text and shown in page
    assert "data: order" in text and " more" in text and "rows[79]" not in text + page
    assert "\x1b" not in text + page and "&lt;b&gt;" in page
    assert "warnings" not in reply


@pytest.mark.parametrize("stands", [True, False])
def test_what_was_not_replayed_is_said_whether_or_not_the_record_stands(stands):
    check = Recheck.model_construct(stands=stands, problems=[], not_replayed=["s1"])
    entry = Entry.of(verify({"premises": ["a"], "goal": "a"}).dump(), lambda row: (check, row))
    assert entry.replayed.endswith("in part on trust")
