import re

import pytest
import yaml

from proofweave import verify
from proofweave.cases.model import Case, Premise, load
from proofweave.faithfulness import Evidence, check_claim
from proofweave.formalize import guide
from proofweave.formalize.statements import read_statements
from proofweave.syntax.parser import parse

ROWS = [line.split("|")[1:3] for line in guide().splitlines() if line.startswith("| ") and "`" in line]
EXAMPLES = [(kind.strip(), example) for kind, cell in ROWS for example in re.findall(r"`([^`]+)`", cell)]
DATA = yaml.safe_load(re.search(r"`(data: .*?)`", guide())[1])["data"]


@pytest.mark.parametrize(("kind", "example"), EXAMPLES)
def test_each_example_parses_and_types(kind, example):
    premises, claims = ({}, {"x": example}) if kind == "Claims" else ({"x": example}, {})
    operators = [Premise(id=one, formula=one) for _, one in EXAMPLES if one.startswith("modal ")]
    parsed, faults = read_statements(operators, premises, claims, DATA)
    assert faults == [] and list(parsed) == ["x"]


@pytest.mark.parametrize("example", [example for kind, example in EXAMPLES if kind in ("Mathematics", "Data")])
def test_each_example_of_mathematics_or_data_is_true(example):
    assert verify({"data": DATA, "goal": example}).status == "supported"


def test_the_examples_of_definitions_and_totals_give_their_values():
    premises = [example for kind, example in EXAMPLES if kind in ("Definitions", "Totals")]
    goal = "fee(21 kg) = 30 and cap = 0.025 g and t = 385 and c = 7 and weeks = 15 and top = 6"
    assert verify({"premises": premises, "goal": goal}).status == "supported"


def test_the_examples_show_each_kind_of_statement():
    kinds = "formula let possible int distinct interval closed rule abducible observed chance default attack define"
    assert {parse(example).kind for _, example in EXAMPLES} == {*kinds.split(), "modal"}


def test_the_sample_case_is_faithful():
    case = load(Case, yaml.safe_load(re.search(r"```yaml\n(.*?)```", guide(), re.S)[1]))
    evidence = Evidence(case.texts())
    findings = [evidence.check_premise(parse(p.formula), p.quote, p.source) for p in case.premises]
    findings += [check_claim(parse(step.claim), step.text) for step in case.steps]
    findings.append(check_claim(parse(case.goal), case.answer, question=case.question))
    assert [finding.kind for finding in findings] == ["faithful"] * 5
