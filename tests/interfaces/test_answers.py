import json

import pytest

from proofweave import Reward, compute_score, guard

QUESTION = "Al picks red apples. How many hours are his 90 minutes?"


def earned(reply, right):
    """The same from the reward, from verl's function and from the guard."""
    task = {"question": QUESTION, "goal": f"{{answer}} = {right}"}
    (reward,) = Reward()(completions=[reply], case=[task])
    assert compute_score("set", reply, json.dumps(task)) == reward == bool(guard(lambda _: reply, task, attempts=1))
    return reward


@pytest.mark.parametrize(
    ("answer", "right", "misread"),
    [
        (".5", "0.5", "5"),
        ("-.5", "-0.5", "-5"),
        ("$.50", "0.5", "50"),
        (r"2\frac{1}{2}", "2.5", "21/2"),
        (r"-2\dfrac12", "-2.5", "-1.5"),
        ("2 1/2", "2.5", "21/2"),
        ("2 and 1/2", "2.5", "2"),
        ("2½", "2.5", "2"),
        (r"\frac{-3}{4}", "-0.75", "0.75"),
        ("120/11", "120/11", "120"),
        (r"0.\overline{3}", "1/3", "0.3"),
        (r"1\,000", "1000", "1"),
        ("1{,}250.50", "1250.5", "1"),
        ("2 lakh", "200000", "2"),
        ("3.2bn", "3200000000", "3.2"),
        (r"3 \times 10^{5}", "300000", "3"),
        ("2e-3", "0.002", "2"),
        ("−7", "-7", "7"),
        (r"15\%", "0.15", "15"),
        ("forty-one", "41", "40"),
        ("x = 41", "41", "0"),
        (r"\$41", "41", "0"),
        ("41 red apples", "41", "0"),
        ("1.5 hours", "1.5", "90"),
        (r"50\,\text{mg}", "0.05 g", "50 g"),
        ("15 [mg/kg]", "15 [mg/kg]", "15 mg"),
        ("1/3 kg", "1 kg / 3", "1 kg"),
        (r"37.5^\circ C", "37.5 °C", "37.5 °F"),
        ("5 lb 8 oz", "5.5 lb", "5 lb"),
    ],
)
@pytest.mark.parametrize("form", ["Answer: {}", "So the answer is {}.", r"$\boxed{{{}}}$"])
def test_a_number_is_read_whole(form, answer, right, misread):
    assert (earned(form.format(answer), right), earned(form.format(answer), misread)) == (1, 0)


@pytest.mark.parametrize(
    "answer",
    [
        "5!", "5 factorial", "5^2", "5²", "5_2", r"5\pi", r"\sqrt{5}", "5x", "5i", "5 + 0", "5...", "5?", "(5)", "5:00",
        "5-6", "5, 6", "5 or 6", "5 or more", "not 5", "at least 5", "<5", "~5", "±5", "5 squared", "5 thousand", "5%",
        "5 minutes", "5 pears", "5/0", "5.5.5",
    ],
)  # fmt: skip
def test_what_only_holds_a_number_is_not_that_number(answer):
    assert [earned(form.format(answer), 5) for form in ("Answer: {}", "The answer is {}", r"\boxed{{{}}}")] == [0, 0, 0]


@pytest.mark.parametrize(
    "reply",
    [
        "✅ Final Answer: **41**",
        "So the answer is 41.",
        r"\boxed{\textbf{41}}",
        r"\boxed{\mathbf{\text{41}}}",
        r"$\boxed 41$",
        "**Final Answer:** 41 ✅",
        "**Answer: 41**",
        "- Answer: `41`",
        "### Final Answer\n\n$$\n41\n$$",
        "Final answer:\n\\[\n\\boxed{41}\n\\]",
        r"Final Answer: The final answer is $\boxed{41}$. I hope it is correct.",
        "Therefore, the correct answer is **41**!",
        "Thus the answer is: 41. Let me know if that helps.",
        "The answer is 41 because 40 + 1 = 41.",
        "So the answer is 40 + 1 = 41.",
        "Answer: 40 + 1 = 41",
        "Answer: let us think it through.\n#### Step 1\nThe answer is not obvious.\n#### 41",
        r"<answer> It comes to \boxed{41}. </answer>",
        "The answer is 82/2.\n<answer>41.0</answer>\n\\boxed{41}",
        "<think><answer>40</answer></think><answer>41</answer>",
    ],
)
def test_the_ways_to_mark_an_answer(reply):
    assert (earned(reply, 41), earned(reply, 40)) == (1, 0)


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>40</answer><answer>41</answer>",
        r"\boxed{40} \boxed{41}",
        "Answer: 40\nAnswer: 41",
        "#### 40\n#### 41",
        "The answer is 40.\n<answer>41</answer>",
        r"\boxed{40}, so the answer is 41.",
        "The answer is 40 or 41.\nAnswer: 41",
        r"Answer: 40 or \boxed{41}",
        r"$\boxed{41}$, or maybe 40",
        "The answer is 41. Or 40.",
        "\\boxed{41}\nFinal answer: it is really 40",
        "```yaml\nanswer: 40\n```\n\\boxed{41}",
        "<answer>41</answer>" * 1000 + "<answer>40</answer>",
    ],
    ids=lambda reply: reply[:40],
)
def test_several_answers_earn_nothing(reply):
    assert (earned(reply, 40), earned(reply, 41)) == (0, 0)


def test_the_guard_says_that_there_were_several_answers():
    result = guard(lambda _: "Answer: Yes\nAnswer: No", {"goal": "1 = 2"}, attempts=1)
    assert result.feedback == "The reply gives several answers: Yes, and No. Give one."


def test_a_sum_beside_the_answer_is_still_checked():
    assert earned("So the answer is 40 + 2 = 41.", 41) == earned("Since 6 * 7 = 41, the answer is 41.", 41) == 0
    assert earned(r"5 / 2 = 2.5, so \boxed{2\frac{1}{2}}", 2.5) == 1


@pytest.mark.parametrize("piece", [r"\boxed{", "<answer>", "Answer:", "the answer is ", "*", "1 or ", "\n", "\\text{"])
def test_a_reply_that_repeats_itself_to_the_limit_earns_nothing(piece):
    assert Reward()(completions=["Answer: " + piece * (190_000 // len(piece))], goal=["{answer} = 41"]) == [0]


def test_verl_takes_the_task_from_the_right_answer_or_the_row(tmp_path):
    numpy = pytest.importorskip("numpy")
    info = {"question": "What percentage is left?", "answer": "#### 15", "index": 0, "num_turns": None}

    def score(reply, truth, info=info, **options):
        return compute_score(data_source="set", solution_str=reply, ground_truth=truth, extra_info=info, **options)

    assert [score(reply, "15") for reply in ("#### 15", "#### 15%", "#### 16", "5 * 4 = 15\n#### 15")] == [1, 1, 0, 0]
    assert [score("Answer: No", "no"), score("Answer: Yes", "no"), score("#### 1200", "1,200", None)] == [1, 0, 1]
    row = {"premises": numpy.array(["x = 7 * 8", "y = x"], dtype=object), "goal": "y = {answer}"}
    assert score("Answer: 56", "", row, reward_router_address="unused") == score("Answer: 56", row) == 1
    (tmp_path / "policy.yaml").write_text("premises: [cap = 5]")
    assert score("Answer: 5", None, {"goal": "cap = {answer}"}, policy=str(tmp_path / "policy.yaml")) == 1
    with pytest.warns(RuntimeWarning, match="a row of set is scored 0: the right answer must be one number"):
        assert score("Answer: x + 1", "x + 1") == 0
