"""The JSON Schema of a record takes every record that is written, and no broken one."""

import json

import pytest
from corpus import each_case, read_released, record_of
from jsonschema import Draft202012Validator

from proofweave import Record, verify
from proofweave.pipeline.replay import Audit, replay
from proofweave.records.schema import record_schema

VALIDATOR = Draft202012Validator(record_schema())
CASE = {"premises": ["forall x. man(x) -> age(x) >= 0", "man(al)", "ok :- not no"], "steps": ["age(al) > -1", "ok"]}
SOUND = json.dumps(verify(CASE).dump())
GONE = object()

FORMULAS = {"kind": "formulas", "formulas": [0]}
PROGRAM = {"kind": "program", "rules": [[0, [1], [2], False]], "costs": [[[1, 3]]], "atoms": [[1, 0]]}
LOTTERY = {"kind": "lottery", "rules": [], "chances": [[1, "1/2"]], "targets": [1], "atoms": []}
THEOREM = {"kind": "theorem", "hypotheses": [], "claim": 0, "tactics": ""}
REFUTATION = {"kind": "refutation", "lemmas": [["split", 0, 1]], "inferences": [{"clause": [0], "farkas": ["2"]}]}
MODEL = {"kind": "model", "size": 1, "tables": {"f/1": [["0", True]]}}
STABLE = {"kind": "stable model", "atoms": None}
LEAN = {"kind": "lean", "axioms": ["propext"], "tactic": "omega"}


def faults(record):
    return [f"{error.json_path}: {error.message[:200]}" for error in VALIDATOR.iter_errors(record)]


def changed(path, value):
    record = holder = json.loads(SOUND)
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return record


def with_proof(obligation, certificate):
    return changed(["certificates"], [{"obligation": obligation, "certificate": certificate, "assurance": "kernel"}])


def test_it_is_a_schema():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    assert faults(json.loads(SOUND)) == []


@each_case()
def test_a_record_fits_and_passes_through_its_type_unchanged(name):
    record = record_of(name)
    assert faults(record) == []
    assert Record.model_validate(record).dump() == record


@pytest.mark.parametrize("old", read_released("proofweave-1-kinds.jsonl.gz"), ids=lambda old: old["id"])
def test_a_migrated_record_fits(old):
    assert faults(old)
    assert faults(json.loads(json.dumps(replay(old, Audit())[1]))) == []


def test_later_fields_may_stand_anywhere():
    record = json.loads(SOUND)
    step, proof = record["steps"][0], record["steps"][0]["certificate"]["proofs"][0]
    parts = [record, record["case"], record["policy"], record["rests_on"], record["premises"][0], step, step["terms"]]
    for part in (*parts, step["certificate"], proof, proof["obligation"], proof["certificate"]):
        part["later"] = [{}]
    assert faults(record) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(([key], GONE) for key in ("format", "status", "terms", "premises", "certificates", "case", "policy_from")),
        (["format"], "proofweave/1"),
        (["status"], "fine"),
        (["failure"], {"at": "s1"}),
        (["case", "premises"], "p"),
        (["steps", 0, "terms"], GONE),
        (["steps", 0, "certificate", "proofs"], {}),
        (["steps", 0, "certificate", "proofs", 0, "assurance"], "judged"),
        (["steps", 0, "certificate", "proofs", 0, "obligation"], "d64a4774"),
        (["steps", 0, "certificate", "proofs", 0, "certificate"], GONE),
        (["premises", 0, "terms", "kind"], "wish"),
        (["premises", 0, "terms", "formula"], GONE),
        (["premises", 0, "terms", "formula"], "man(al)"),
        (["premises", 0, "terms", "members"], [0]),
        (["premises", 2, "terms", "rules", 0, "heads"], [-1]),
        (["premises", 2, "terms", "rules", 0, "chances"], [0.5]),
        *((["terms", 0], row) for row in ("true", [], ["or", 0, 0], ["true", 0], ["not"], ["not", -1], ["le", 0])),
        *((["terms", 0], row) for row in (["and", "0"], ["ite", 0, 0], ["app", "", "obj"], ["app", "f", "set"])),
        *((["terms", 0], row) for row in (["num", 1], ["num", "0.5"], ["num", "1/0"], ["var", 0, "bool"])),
    ],
    ids=lambda value: "gone" if value is GONE else str(value),
)
def test_a_broken_record_does_not_fit(path, value):
    assert faults(changed(path, value))


@pytest.mark.parametrize(
    ("obligation", "certificate", "damage"),
    [
        (FORMULAS, REFUTATION, {"kind": "hunch"}),
        (FORMULAS, REFUTATION, {"lemmas": [["guess", 0]]}),
        (FORMULAS, REFUTATION, {"lemmas": [["split", 0]]}),
        (FORMULAS, REFUTATION, {"inferences": [{"farkas": ["1"]}]}),
        (FORMULAS, REFUTATION, {"inferences": [{"clause": [0], "farkas": [1]}]}),
        (FORMULAS, MODEL, {"size": 0}),
        (FORMULAS, MODEL, {"tables": {"f/0": [[1]]}}),
        (FORMULAS, MODEL, {"tables": {"f/0": [[]]}}),
        (FORMULAS, MODEL, {"settled": [{"sentence": 0, "holds": True}]}),
        (FORMULAS, MODEL, {"settled": [{"sentence": 0, "holds": True, "counterexample": "1"}]}),
        (FORMULAS, {"kind": "word", "satisfiable": True}, {"satisfiable": "yes"}),
        (FORMULAS, MODEL, LEAN),
        (PROGRAM, STABLE, {"atoms": [0]}),
        (PROGRAM, STABLE, MODEL),
        (LOTTERY, {"kind": "probabilities", "values": ["1/2"]}, {"values": [0.5]}),
        (THEOREM, LEAN, {"axioms": ["sorryAx"]}),
        (THEOREM, {"kind": "open", "failed": False}, {"failed": None}),
    ],
)
def test_a_broken_certificate_does_not_fit(obligation, certificate, damage):
    assert faults(with_proof(obligation, certificate)) == []
    assert faults(with_proof(obligation, certificate | damage))


@pytest.mark.parametrize(
    "obligation",
    [
        FORMULAS | {"kind": "riddle"},
        FORMULAS | {"formulas": ["p"]},
        PROGRAM | {"rules": [[1, [], []]]},
        PROGRAM | {"costs": [[1, 3]]},
        LOTTERY | {"chances": [[1, 0.5]]},
        THEOREM | {"claim": None},
    ],
)
def test_a_broken_obligation_does_not_fit(obligation):
    assert faults(with_proof(obligation, {"kind": "open", "failed": False}))
