import asyncio
import json
import re
import subprocess
import sys

import pytest

from proofweave import InputError, aguard, guard, verify
from proofweave.interfaces.brief import brief
from proofweave.interfaces.feedback import Feedback
from proofweave.interfaces.service import Service
from proofweave.pipeline.verifier import Verifier

RULE = "Staff are eligible exactly when their service is at least 2 years"
POLICY = {
    "premises": [{"formula": "eligible <-> service >= 2", "quote": RULE}],
    "glossary": {"service": "the length of service", "eligible": "you are eligible"},
}
SERVED = "My service is 1 year"
YES, NO, ASKS = "Yes, you are eligible.", "No, you are not eligible.", "How long have you worked here?"


def conversation(*turns):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(turns)]


class Formalizer:
    """Translates the few sentences of these tests."""

    name = "scripted"

    def __init__(self):
        self.prompts = []

    def complete(self, request):
        self.prompts.append(request.prompt)
        if request.stage == "formalize_evidence":
            premises = [{"formula": "service = 1", "quote": SERVED}] if SERVED in request.prompt else []
            return json.dumps({"premises": premises, "asked": "eligible"})
        goal = "eligible" if YES in request.prompt else "not eligible" if NO in request.prompt else None
        skipped = [{"sentence": "1.1", "why": "no_claim"}] if ASKS in request.prompt else []
        return json.dumps({"steps": [], "goal": goal, "skipped": skipped})


def assistant(*replies):
    def generate(messages):
        generate.calls.append(messages)
        return replies[len(generate.calls) - 1]

    generate.calls = []
    return generate


def guarded(generate, task, **options):
    return guard(generate, task, **{"policy": POLICY, "model": Formalizer(), **options})


def test_a_wrong_reply_is_corrected_in_the_users_words():
    messages, generate, formalizer = conversation(f"{SERVED}. Am I eligible?"), assistant(YES, NO), Formalizer()
    result = guarded(generate, messages, model=formalizer)
    assert (bool(result), result.reply, result.ask) == (True, NO, None)
    assert generate.calls[0] == messages == conversation(f"{SERVED}. Am I eligible?")
    assert result.earlier[0].feedback.splitlines()[:2] == [
        "The answer “Yes, you are eligible” is wrong.",
        f"It goes against “{SERVED}” and “{RULE}”.",
    ]
    assert result.earlier[0].feedback in generate.calls[1][-1]["content"]
    assert result.record.case["evidence"] == {"user": messages[0]["content"]}
    assert formalizer.prompts[0].count(SERVED) == 1


def test_a_reply_that_ends_the_conversation_is_checked_first():
    assert (
        guarded(assistant(), {"messages": conversation(f"{SERVED}. Am I eligible?", NO), "metadata": 7}).record.metadata
        == 7
    )
    generate = assistant(NO)
    result = guarded(generate, conversation(f"{SERVED}. Am I eligible?", YES))
    assert (bool(result), [one.reply for one in result.earlier]) == (True, [YES])
    assert [message["role"] for message in generate.calls[0]] == ["user", "assistant", "user"]


def test_a_missing_fact_is_asked_for_and_then_used():
    result = guarded(assistant(YES, ASKS), conversation("Am I eligible?"), attempts=5)
    assert (bool(result), result.reply, result.ask) == (False, ASKS, "It depends on the length of service.")
    assert result.ask in result.earlier[0].feedback
    assert guarded(assistant(NO), conversation("Am I eligible?", ASKS, f"{SERVED}."))


def test_a_reply_that_claims_nothing_is_not_sent_back():
    result = guarded(assistant(ASKS), conversation("Am I eligible?"))
    assert (bool(result), result.earlier, result.record.status) == (False, (), "uncertain")


def test_an_earlier_reply_is_no_ground_for_this_one():
    result = guarded(assistant(NO), conversation("Hello", f"{SERVED}.", "Am I eligible?"), attempts=1)
    assert (bool(result), result.ask) == (False, "It depends on the length of service.")


def test_the_formalizer_sees_what_a_short_answer_answers_and_no_other_reply():
    turns = ("Am I eligible?", f"Staff get 99.5 days. {ASKS}", "Three years.", f"{YES} Anything else?")
    by_guard, by_verify = Formalizer(), Formalizer()
    guarded(assistant(), conversation(*turns), model=by_guard, attempts=1)
    verify({"messages": conversation(*turns, "No.")}, policy=POLICY, model=by_verify)
    assert by_guard.prompts[0] == by_verify.prompts[0]
    assert f"'{ASKS}' was answered with 'Three years.'" in by_guard.prompts[0]
    assert "99.5" not in by_guard.prompts[0] and "Anything else" not in by_guard.prompts[0]


def test_a_goal_needs_no_formalizer():
    generate = assistant("Answer: Yes", "Answer: No")
    task = {"messages": conversation("Am I eligible?"), "data": {"service": 1}, "goal": "eligible"}
    assert guard(generate, task, policy=POLICY).answer == "No"
    assert "Yes or No" in generate.calls[0][-1]["content"]


def test_the_async_form_gives_the_same_attempts():
    replies, messages = iter([YES, NO]), conversation(f"{SERVED}. Am I eligible?")

    async def generate(_):
        return next(replies)

    result = asyncio.run(aguard(generate, messages, policy=POLICY, model=Formalizer()))
    assert (bool(result), result.earlier[0].feedback) == (True, guarded(assistant(YES), messages, attempts=1).feedback)
    with pytest.raises(InputError, match="use aguard"):
        guard(generate, messages)
    with pytest.raises(InputError, match="must be async"):
        asyncio.run(aguard(assistant(YES), messages))


@pytest.mark.parametrize(
    ("rule", "glossary", "ask"),
    [
        ("years(ann) >= 2 -> ok(ann)", {"years(p)": "{p}'s length of service"}, "ann's length of service"),
        ("years_served(ann) >= 2 -> ok(ann)", {}, "the years served of ann"),
        ("staff(ann) and age > 18 -> ok(ann)", {"staff(p)": "{p} is on staff"}, "whether ann is on staff and the age"),
        ("full_time(ann) -> ok(ann)", {}, "whether “full time” holds for ann"),
        ("ok(P) :- years(P, Y), Y > 2", {}, "the years of ann"),
        (
            "ok(P) :- years(P, Y), Y > 2",
            {"years(p, n)": "{p} has served {n} years"},
            "what completes “ann has served … years”",
        ),
        ("ok(ann) <-> staff.years > 2", {"staff.years": "the length of service"}, "the length of service"),
    ],
)
def test_what_is_missing_is_read_through_the_glossary(rule, glossary, ask):
    data = {"staff": {}} if "staff." in rule else {}
    record = verify({"premises": [rule], "goal": "ok(ann)", "glossary": glossary, "data": data})
    assert brief(record)["failure"]["ask"] == f"It depends on {ask}."


def test_no_feedback_on_the_acceptance_cases_holds_an_id(acceptance):
    from proofweave import Record

    records = [Record.model_validate(row) for _, row in acceptance if row.get("failure")]
    assert len({record.failure.kind for record in records}) >= 10
    for record in records:
        words = re.sub(r"“[^”]*”|`[^`]*`", "", str(Feedback(record, record.failure)))
        assert not {name for name in record.statements if re.search(r"\d", name)} & set(re.findall(r"\w+", words)), (
            words
        )


def test_a_log_gets_one_verdict_through_every_door():
    case = {"messages": conversation("What is 7 times 8?", "7 * 8 = 54."), "metadata": {"trace": 12}}
    command = [sys.executable, "-m", "proofweave", "verify", "--json", "-"]
    printed = subprocess.run(command, input=json.dumps(case), capture_output=True, text=True).stdout
    served, guarded = Service(Verifier()).run("verify", case), guard(assistant(), case, attempts=1).record
    for record in (json.loads(printed), served, verify(case).dump(), guarded.dump()):
        assert (record["status"], record["failure"]["expected"], record["metadata"]) == (
            "contradicted",
            "56",
            {"trace": 12},
        )
