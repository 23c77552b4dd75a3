"""What the page is sent, with no browser: above all, that no sentence is marked as good without cause."""

import html
import json
import re
from dataclasses import replace

import httpx
import pytest
from mock_server import MockServer, Reply

pytest.importorskip("fastapi")

from proofweave import InputError, ModelError, ModelSpec
from proofweave.errors import MissingExtraError
from proofweave.interfaces.commands.serve import command as serve
from proofweave.interfaces.http_models import ServedModel
from proofweave.interfaces.page import views
from proofweave.interfaces.page.checking import Check
from proofweave.interfaces.page.drafts import CallDraft, FormalDraft, TextDraft
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier
from proofweave.report.entry import Entry

PENS = {"evidence": "Al has 7 pens.", "premises": [{"formula": "pens(al) = 7", "quote": "Al has 7 pens"}]}
MANY = {"claim": "pens(al) > 5", "text": "Al has more than 5 pens"}


def outcome(case, **settings):
    draft = FormalDraft(case=json.dumps(case)) if isinstance(case, dict) else case
    return Check(Service(Verifier(**settings))).run(draft)


def shown(case, **settings):
    return views.result(outcome(case, **settings), 30)["html"]


def marks(markup):
    found = re.findall(
        r'<span class="words">(.*?)</span> <span class="tag (\w+)">.*?</i>(.*?)</span>', markup, re.DOTALL
    )
    return [(html.unescape(re.sub("<.*?>", "", words)), tone, name) for words, tone, name in found]


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (PENS | {"reasoning": "Al has more than 5 pens. He is rich.", "steps": [MANY]}, ["Verified", "Not checked"]),
        (PENS | {"reasoning": "Al has more than 5 pens and a car.", "steps": [MANY]}, ["Partly checked"]),
        (PENS | {"reasoning": ["Al is rich."], "steps": ["pens(al) > 5"]}, ["Partly checked"]),
        (PENS | {"answer": "Al has 7 pens. He stole them.", "goal": "pens(al) = 7"}, ["Supported", "Not checked"]),
        (PENS | {"answer": "Al has 8 pens.", "goal": "pens(al) = 7"}, ["Formula in doubt"]),
        (PENS | {"steps": [MANY, "pens(al) > 9", "pens(al) > 6"]}, ["Verified", "Refuted", "Not settled"]),
        ({"evidence": "It rains.", "premises": ["a"], "steps": ["a or b", "c"]}, ["Not settled", "Unsupported"]),
        ({"reasoning": ["First 2 + 2 = 5. Then 3 * 3 = 10."]}, ["Wrong calculation", "Wrong calculation"]),
        ({"answer": "So 2 + 2 = 5.", "premises": ["(("], "goal": "a"}, ["Wrong calculation", "Not checked"]),
    ],
)
def test_each_sentence_gets_no_better_mark_than_was_shown(case, expected):
    assert [name for _, _, name in marks(shown(case))] == expected


def test_a_saved_text_is_read_back_as_it_was_typed():
    texts = ["Bed #3: free\n\n  - since 1.10\n---\nyes", "a \n\tb\x0c\u2028c", "012", "null", "“so”", "@x: [y"]
    for text in texts:
        assert Service(Verifier()).read(TextDraft(answer=text).as_file()).answer == text


def test_every_wrong_sum_has_its_right_value():
    markup = shown(TextDraft(answer="First 2 + 2 = 5. Then 3 * 3 = 10."))
    assert re.findall(r"The right value is (\d+)", markup) == ["4", "9"]


def test_every_acceptance_case_is_shown_with_its_failure_and_all_its_answer(acceptance):
    for case, record in acceptance:
        if "status" in record:
            markup = views.interim(replace(outcome(TextDraft(answer="-")), record=record, calculations=None))["html"]
            found = marks(markup)
            assert set(str(case.get("answer", "")).split()) <= {word for one in found for word in one[0].split()}
            if failure := record["failure"]:
                assert failure["message"].replace("`", "") in html.unescape(re.sub("<.*?>", "", markup)).replace(
                    "`", ""
                )
            else:
                assert "bad" not in [tone for _, tone, _ in found]


def text_of(markup):
    return html.unescape(re.sub("<.*?>", "", markup))


def test_the_page_gives_the_reports_deciding_premises_and_remedies(acceptance):
    blank = outcome(TextDraft(answer="-"))
    for record in (record for _, record in acceptance if "status" in record):
        markup = views.interim(replace(blank, record=record, calculations=None))["html"]
        account = Entry.of(record, None).account
        lists = re.findall(r'aria-label="What decided it">(.*?)</ul>', markup, re.DOTALL) or [""]
        for found in lists:
            ids = re.findall(r'<span class="id">(.*?)</span>', found)
            assert ids == [one.id for one in account.grounds.premises][:12], record["id"]
        assert all(remedy.text.replace("`", "") in text_of(markup) for remedy in account.remedies)


def test_an_absence_is_put_in_the_reports_words():
    text = text_of(shown({"premises": ["refund :- paid, not item_damaged", "paid"], "goal": "refund"}))
    assert "item_damaged is taken as false, for want of proof." in text


def test_a_refused_call_is_headed_by_its_requirement():
    policy = "actions: {pay: {requires: [{id: cap, formula: 'len(calls) > 0'}]}}"
    assert "<h2>Refused</h2><p>Requirement cap is not met</p>" in shown(CallDraft(tool="pay", policy=policy))


def test_a_record_that_fails_its_replay_marks_nothing():
    honest = outcome(PENS | {"goal": "pens(al) > 9"})
    markup = views.result(replace(honest, record=honest.record | {"status": "supported", "failure": None}), 30)["html"]
    assert "Fails recheck" in markup and "good" not in markup


def test_a_judge_that_fails_lets_nothing_pass_and_its_address_stays_in_the_log(caplog):
    case = PENS | {"answer": "Al has 7 pens.", "goal": "pens(al) = 7"}
    assert outcome(case).record["status"] == "supported"
    with MockServer(Reply("no such model", status=404)) as model:
        judge = ServedModel.of(ModelSpec("mock", base_url=model.url))
        found = outcome(case, judge=judge)
        with pytest.raises(ModelError, match=r"^The model's server failed\. Try again later\.$"):
            outcome(PENS | {"steps": [MANY]}, judge=judge)
    assert (found.record["status"], "server failed" in found.notice) == ("uncertain", True)
    assert model.url in caplog.text


def test_a_model_that_never_answers_leaves_the_sums():
    with MockServer(Reply(hang=True)) as model:
        (spec := ModelSpec("mock", base_url=model.url)).prepare()
        found = outcome(TextDraft(answer="So 2 + 2 = 5."), models=(spec,), timeout=2)
    assert (found.record["status"], "did not answer in time" in found.notice) == ("contradicted", True)


def test_an_open_tool_is_not_shown_as_checked():
    markup = shown(CallDraft(tool="look", policy="actions: {pay: {requires: [args.sum < 5]}}"))
    assert "nothing was checked" in markup and "good" not in markup


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (TextDraft(question="Why?", answer=" "), "paste an answer"),
        (FormalDraft(case="\n"), "write a case"),
        (CallDraft(tool="pay"), "give a policy"),
        (CallDraft(tool="pay", policy="context: a\nactoins: {}"), "policy, line 2"),
        (CallDraft(policy="other_actions: deny"), "the tool's name"),
        (CallDraft(tool="pay", policy="other_actions: deny", calls="[\n{},]"), "calls, line 2"),
        (CallDraft(tool="pay", policy="other_actions: deny", calls="{}"), "a JSON list"),
    ],
)
def test_a_bad_draft_names_its_cause(draft, cause):
    with pytest.raises(InputError, match=cause):
        outcome(draft)


def test_the_pages_routes_refuse_as_the_others_do(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=60) as client:
        assert "frame-ancestors 'none'" in client.get("/").headers["Content-Security-Policy"]
        assert client.get("/page/static/views.py").status_code == 404
        assert client.post("/page/check", content=b"\xe9").status_code == 400
        assert client.post("/page/check", content=b"{}", headers={"Origin": "null"}).status_code == 403
        for body in (b"[]", b'{"tab": "x"}', b'{"tab": "text", "fields": {"answer": "\\ud800"}}'):
            assert list(json.loads(client.post("/page/check", content=body).text.splitlines()[-1])) == ["error"]
            assert client.post("/page/case", content=body).status_code == 400
        assert client.get("/health").json()["requests"] == 0


def test_a_model_without_its_extra_is_refused_at_the_start(monkeypatch):
    monkeypatch.delenv("PROOFWEAVE_TOKEN", raising=False)
    monkeypatch.setattr("proofweave.errors.find_spec", lambda name: None if name == "pydantic_ai" else name)
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    with MockServer() as model:
        for option in ({"model": ["mock"]}, {"judge": "mock"}):
            with pytest.raises(MissingExtraError, match=r'pip install "\.\[models\]"'):
                serve(**option, base_url=model.url)
