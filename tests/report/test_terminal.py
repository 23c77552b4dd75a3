import io
import time

import pytest

from proofweave import Record, verify
from proofweave.cases.model import Case, load
from proofweave.pipeline.formal import verify_formal
from proofweave.report.terminal import as_text, brief, explain, render, show
from proofweave.report.text import plain

NASTY = "\x1b[31m\x1b]0;title\x07\x9b2J\r\u202e[bold]x[/bold]"


@pytest.fixture(autouse=True)
def width(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")


def shown(case, **options):
    return plain(render(verify(case, **options)))


def marked(text):
    """The characters that have carets under them."""
    lines = text.splitlines()
    n = next(n for n, line in enumerate(lines) if set(line.strip()) == {"^"})
    return lines[n - 1][lines[n].index("^") : len(lines[n])]


def test_what_hides_or_moves_text_is_written_out_and_the_rest_is_kept():
    assert as_text("a\x1b[2J\n\u202eb\x9b\ud800") == r"a\x1b[2J\n\u202eb\x9b\ud800"
    assert as_text("∀x µg 中文 می\u200cروم [red]") == "∀x µg 中文 می\u200cروم [red]"


@pytest.mark.parametrize(
    "case",
    [
        {"reasoning": [f"{NASTY}. So 2 + 2 = 5. {NASTY}"], "answer": NASTY},
        {"premises": [{"id": NASTY, "formula": f"p and {NASTY}"}], "goal": "p"},
        {"evidence": "x", "premises": [{"id": NASTY, "formula": "p", "quote": NASTY}], "goal": "p"},
        {"premises": ["p"], "steps": [{"id": NASTY, "claim": "q", "text": NASTY, "model": NASTY}]},
        {"goal": "p", "formalization": {"model": NASTY, "untranslated": [{"at": NASTY, "text": NASTY}]}},
    ],
)
def test_users_text_stays_text(case):
    record = verify(case | {"id": NASTY})
    for text in (render(record), brief(record), explain(record)):
        assert "\x1b[31m" not in text and r"\x1b[31m" in text and "[bold]x[/bold]" in text
        assert plain(text).replace("\n", "").isprintable()


@pytest.mark.parametrize("before", ["", "Some\twords \x1b come first. ", "A long start, " * 40 + "and it ends. "])
@pytest.mark.parametrize("formal", [{}, {"premises": ["p"], "goal": "p"}])
def test_a_false_calculation_is_marked_in_the_users_words(before, formal):
    record = verify({"reasoning": [f"{before}So 7 * 8 = 54, then. {before}"], **formal})
    assert marked(plain(render(record))) == marked(explain(record)) == "7 * 8 = 54"
    assert max(map(len, plain(render(record)).splitlines())) <= 110


@pytest.mark.parametrize("formula", ["p and q) or r", "p and " * 60 + "q) or r" + " or p" * 60, "p and\nq) or r"])
def test_a_syntax_error_gets_a_caret(formula):
    text = shown({"premises": [formula], "goal": "p"})
    assert marked(text) == ")" and "This bracket closes nothing." in " ".join(text.split())


def test_a_caret_allows_for_wide_letters():
    lines = explain(verify({"goal": "猫 and )"})).splitlines()
    assert lines[3].index("^") == lines[2].index(")") + 1


ABDUCTION = ["abducible a", "abducible b", "x :- a", "x :- b", "y :- b", "observed x", "observed y"]
ASSUMING = {"evidence": "It rains.", "premises": ["wet"], "goal": "wet"}


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ({"premises": ["x = 2"], "goal": "x + 1 = 4"}, ["> goal contradicted", "Expected 3", "Involves p1: x = 2"]),
        ({"premises": ["p -> q", "q"], "goal": "p"}, ["Countermodel", "p is false"]),
        ({"premises": ABDUCTION, "goal": "a"}, ["rival: b (explains x, y; cost 1)"]),
        ({"premises": ABDUCTION, "goal": "b"}, ["valid (abduction to goal): b", "best explanations: b"]),
        ({"premises": ["ok :- not barred"], "goal": "ok"}, ["Rests on p1", "`barred` is taken as false"]),
        (
            {"premises": ["a and b -> c", "a", "z"], "goal": "c"},
            ["Turns on p1: a and b -> c p2: a To change it Evidence on `b`"],
        ),
        ({"premises": ["s = 2/13"], "goal": "s = 20%"}, ["right value is about 15.3846%.", "Expected about 15.3846%"]),
        ({"reasoning": [r"\( \left(40+5\right) \times 4 = \boxed{178} \)"]}, ["`(40 + 5) * 4 = 178` is wrong."]),
        ({"premises": ["x * x * x = 2"], "goal": "x < 2"}, ["Assurance solver"]),
        (ASSUMING, ["unsupported at p1", "It follows, if you grant: p1: wet"]),
        (ASSUMING | {"policy": {"allow_assumptions": True}}, ["supported, if you grant p1"]),
        ({"reasoning": ["So 2 + 2 = 4."]}, ["1 calculation holds", "1 calculation, 9 of 13 characters"]),
        ({"premises": ["p", "q"], "steps": [{"claim": "p", "from": "p2"}]}, ["Warnings s1: It follows, though not"]),
        ({"goal": "1 < 2", "formalization": {"model": "m", "generated_reasoning": True}}, ["generated a rationale"]),
    ],
)
def test_the_output_says_what_the_verdict_turns_on(case, words):
    text = " ".join(shown(case).split())
    assert not [phrase for phrase in words if phrase not in text], text


def test_a_default_that_wins_is_named_with_its_words(records):
    text = " ".join(shown(records["default-wins"]["case"]).split())
    assert (
        'p2 wins over p1 by its `beats`, on "even though" in "Penguins do not fly, even though they are birds."' in text
    )


def test_a_plain_proof_gets_no_idle_notes():
    assert (
        shown({"premises": ["p"], "goal": "p"}) == "case: supported\n  goal  verified  p  [fol]\n\n  Rests on      p1\n"
    )


def test_a_models_opinion_is_shown_as_one():
    case = load(Case, ASSUMING | {"policy": {"min_assurance": "judged"}})
    opinions = [{"at": "p1", "label": "True", "model": "m"}]
    record = Record.model_validate(verify_formal(case, None, time.monotonic() + 30, opinions))
    assert "p1: m says True" in render(record) and "assurance: judged" in brief(record)


def test_a_long_chain_shows_its_ends_and_the_bad_step():
    text = shown({"premises": ["x = 0"], "steps": [f"x {'>' if n == 50 else '<'} {n}" for n in range(1, 101)]})
    assert "> s50 " in text and "s100" in text and "41 more steps, 41 verified" in text
    assert len(text.splitlines()) < 30


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_only_for_a_terminal_that_wants_it(monkeypatch, terminal, no_color, coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    show(render(verify({"goal": "1 < 2"})), stream)
    assert ("\x1b[" in stream.getvalue()) == coloured
