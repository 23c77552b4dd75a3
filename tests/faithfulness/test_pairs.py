"""Model-written pairs, one a line in pairs.txt: finding | role | formula | text | the sentence around a quote.

A question stands before `=>`.
"""

from pathlib import Path

import pytest

from proofweave.faithfulness import Evidence, check_claim
from proofweave.syntax.parser import parse


@pytest.mark.parametrize("line", Path(__file__).with_name("pairs.txt").read_text("utf-8").splitlines())
def test_only_a_replacement_is_unfaithful(line):
    kind, role, formula, text, *sentence = line.split(" | ")
    if role == "premise":
        finding = Evidence({"evidence": sentence[0] if sentence else text}).check_premise(parse(formula), text)
    else:
        question, _, text = text.rpartition(" => ")
        finding = check_claim(parse(formula), text, question=question or None)
    assert finding.kind == kind, finding.reason
