"""Cases that a model wrote without sight of the checks, in five rounds. Each round was mended after its first run."""

from pathlib import Path

import pytest
import yaml

from proofweave import verify

FOLDER = Path(__file__).parents[1] / "data/faithfulness"
MISSES = {
    "1-glossaries/twomeanings-4": "two people share the one name that the glossary gives",
    "1-glossaries/invented-7": "a claim is put as a question",
    "1-twins/swap-1-good": "the glossary shares no word with the text",
    "3-twins/omitted-8-good": "an exception that does not apply has no premise",
    "4-documents/energy-bill-standing-charge": '"per unit" is taken for a unit that the formula drops',
    "4-documents/runbook-severity-chain": 'two predicates are joined as "needs ... and must be"',
    "4-documents/customs-duty-threshold": '"other parcels" stands for a bound in the sentence before',
    "4-documents/forum-posting-links": '"until" is read as "only if"',
    "4-documents/chat-shift-swap": "a pronoun stands for the object",
    "4-twins/swap-8-good": "the glossary has words that the text lacks",
    "4-twins/omitted-8-good": "an exception that does not apply has no premise",
    "4-twins/weakgoal-3-good": "the kind of thing that a rule is about is taken for a condition",
    "5-documents/hotel-late-checkout": '"at no charge" is taken to deny "free"',
    "5-documents/carhire-border": "a condition and its result share their first word",
    "5-documents/email-room-move": "a rule is quoted from the middle of a chatty sentence",
    "5-twins/omitted-6-good": "an exception that does not apply has no premise",
    "5-twins/omitted-8-good": '"has since" is taken for a correction',
}


def cases():
    for path in sorted(FOLDER.glob("*.yaml")):
        for case in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader):
            name = f"{path.stem}/{case['id']}"
            marks = [pytest.mark.xfail(strict=True, reason=MISSES[name])] if name in MISSES else []
            yield pytest.param(case, id=name, marks=marks)


@pytest.mark.parametrize("case", list(cases()))
def test_only_the_faithful_are_supported(case):
    given = {key: value for key, value in case.items() if key != "operator"}
    record = verify(given, policy=case.get("operator"))
    assert record.supported == (case["expect"].get("status") == "supported"), record.failure
