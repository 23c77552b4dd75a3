import pytest

from proofweave import InputError, assert_supported, guard, recheck, verify
from proofweave.interfaces.task import Task
from proofweave.pipeline.verifier import Verifier

TASK = {
    "question": "Is the dose safe?",
    "premises": ["egfr = 18", "dose = 50 mg", "egfr < 30 and safe -> dose <= 25 mg"],
    "goal": "safe",
}


def model(*replies):
    def generate(messages):
        generate.calls.append(messages)
        return replies[len(generate.calls) - 1]

    generate.calls = []
    return generate


def test_the_failure_goes_back_to_the_model():
    generate = model("steps: [egfr > 30]\nanswer: Yes", "steps: [egfr < 30]\nanswer: No")
    result = guard(generate, TASK)
    assert (bool(result), result.answer, result.feedback, result.record.status) == (True, "No", None, "supported")
    assert recheck(result.record).stands
    assert [one.record.failure.at for one in result.earlier] == ["s1"]
    first, second = generate.calls
    assert "p3: egfr < 30" in first[0]["content"]
    assert [message["role"] for message in second] == ["user", "assistant", "user"]
    assert "“egfr > 30” is wrong.\nIt goes against “egfr is 18”." in second[-1]["content"]


def test_the_last_verdict_is_returned_as_it_is():
    generate = model(*["Answer: Yes"] * 9)
    result = guard(generate, TASK, attempts=4)
    assert (bool(result), result.record.status, len(generate.calls)) == (False, "contradicted", 4)


@pytest.mark.parametrize(
    ("reply", "feedback"),
    [
        (None, "no answer"),
        ("I cannot give medical advice.", "no answer"),
        ("premises: [safe]\nanswer: Yes", "Leave out `premises`"),
        ("steps: [let safe = 1]\nanswer: Yes", "may not define `safe`"),
        ("steps: [egfr < 30\nanswer: No", "reply, line"),
        ("x" * 200_001, "200,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_reply_that_cannot_be_checked_is_told_why(reply, feedback):
    result = guard(model(reply), TASK, attempts=1)
    assert (bool(result), result.record) == (False, None)
    assert feedback in result.feedback


def test_prose_with_no_formalizer_gets_its_sums_mended_but_never_passes():
    generate = model("7 * 8 = 54.\nAnswer: 54", "7 * 8 = 56.\nAnswer: 56")
    result = guard(generate, {"question": "What is 7 times 8?"}, attempts=5)
    assert "56" in generate.calls[1][-1]["content"]
    assert (bool(result), result.answer, result.record.status, len(generate.calls)) == (False, "56", "uncertain", 2)


def test_faults_of_the_application_raise():
    with pytest.raises(InputError, match="attempts"):
        guard(model(), TASK, attempts=0)
    with pytest.raises(InputError, match="must return the reply's text, not dict"):
        guard(model({"content": "No"}), TASK)
    with pytest.raises(InputError, match="the task is faulty"):
        guard(model("Answer: Yes"), {"premises": ["a", "not a"], "goal": "a"})


def test_assert_supported_explains_the_bad_step():
    case = {"premises": ["x = 7 * 8"], "steps": ["x > 50", "x = 54"]}
    for bad in (case, verify(case)):
        with pytest.raises(AssertionError, match=r"(?s)s2.*56"):
            assert_supported(bad)
    assert assert_supported({"goal": "x > 1"}, policy={"premises": ["x = 2"]}).rests_on.premises == ["policy1"]
    with pytest.raises(AssertionError, match="uncertain"):
        assert_supported({})
    with pytest.raises(InputError, match="verified already"):
        assert_supported(verify(case), policy={})


def test_a_task_shows_its_data_and_checks_the_answer_against_it():
    task = Task({"data": {"kg": [4, 5]}, "goal": "sum(w for w in kg) = {answer}"}, Verifier(None))
    assert '{"kg": [4, 5]}' in task.prompt()
    assert task.check("answer: 9") and not task.check("answer: 8")
    large = Task({"data": {"kg": [4] * 10_000}, "goal": "len(kg) = {answer}"}, Verifier(None))
    assert "kg: [number, ...]" in large.prompt()
