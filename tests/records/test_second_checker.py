"""The second checker confirms honest records, and rejects altered ones."""

import ast
import importlib.util
import json
import os
import random
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from logics.pelletier import FALLACIES, HARD, THEOREMS

from proofweave import verify

PATH = Path(__file__).parents[2] / "tools" / "second_checker.py"
SPEC = importlib.util.spec_from_file_location("second_checker", PATH)
checker = importlib.util.module_from_spec(SPEC)
SPEC.loader.exec_module(checker)


DATA = Path(__file__).parents[1] / "data"
FOLIO = os.environ.get("PROOFWEAVE_TEST_FOLIO")


def own_cases():
    names = ["acceptance/classical.yaml", "contract/formulas.yaml", "acceptance/logics.yaml"]
    cases = [case for name in names for case in yaml.safe_load((DATA / name).read_text(encoding="utf-8"))]
    exercises = {name: pair for name, pair in (THEOREMS | FALLACIES).items() if name not in HARD}
    return cases + [{"id": name, "premises": premises, "goal": goal} for name, (premises, goal) in exercises.items()]


def folio_cases():
    rows = map(json.loads, Path(FOLIO).read_text(encoding="utf-8").splitlines())
    return [{"premises": row["premises-FOL"], "hypothesis": row["conclusion-FOL"]} for row in rows]


@pytest.fixture(scope="session")
def records():
    """With PROOFWEAVE_TEST_FOLIO, the path of FOLIO's validation file, its rows are among them."""
    return [copy(verify(case).dump()) for case in own_cases() + (folio_cases() if FOLIO else [])]


def copy(value):
    return json.loads(json.dumps(value))


def step_proofs(step):
    return (step["certificate"] or {}).get("proofs", [])


def proofs(record, kind=None):
    every = record["certificates"] + [proof for step in record["steps"] for proof in step_proofs(step)]
    return [proof for proof in every if kind in (None, proof["certificate"]["kind"])]


def is_plain(record):
    case, premises, steps = record["case"], record["premises"], record["steps"]
    classical = {"formula", "distinct", "int", "nat", "real", "interval", "observed"}
    return (
        not (record.get("stopped") or record["policy"])
        and not case.keys() & {"evidence", "answer", "reasoning", "formalization"}
        and all(row["terms"] and not row["terms"].keys() & {"queries", "presupposes"} for row in premises + steps)
        and all(row["terms"]["kind"] in classical and row["role"] == "given" and not row["label"] for row in premises)
        and all(row["terms"]["kind"] in ("formula", "let") for row in steps)
        and not any(row.get("bridge") or row["kind"] == "circular" for row in steps)
        and not any(step.keys() & {"label", "logic"} for step in case.get("steps", []))
        and all(proof["assurance"] == "kernel" for proof in proofs(record))
    )


def test_it_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(PATH.read_text(encoding="utf-8"))))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += ["." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {name.split(".")[0] for name in names} <= sys.stdlib_module_names - {"importlib", "subprocess"}


def test_no_record_is_rejected_and_exactly_the_plain_ones_are_confirmed(records):
    assert {is_plain(record) for record in records} == {True, False}
    for record in records:
        outcome = checker.check(record)
        assert outcome.kind == ("confirmed" if is_plain(record) else "proofs only"), (record["id"], outcome)


# Mutations. Each changes a record in place, or raises InapplicableError.


class InapplicableError(Exception):
    """The record has nothing that this mutation changes."""


def pick(rng, choices):
    choices = list(choices)
    if not choices:
        raise InapplicableError
    return rng.choice(choices)


def claims(record, *statuses):
    return [step for step in record["steps"] if step["status"] in statuses and step["terms"]["kind"] == "formula"]


def certificates(record, kind):
    return [proof["certificate"] for proof in proofs(record, kind)]


def new_row(record, *row):
    record["terms"].append(list(row))
    return len(record["terms"]) - 1


def flip_status(record, rng):
    record["status"] = pick(rng, sorted({"supported", "unsupported", "contradicted"} - {record["status"]}))


def flip_step_status(record, rng):
    step = pick(rng, record["steps"])
    step["status"] = pick(rng, sorted({"verified", "unsupported", "contradicted"} - {step["status"]}))


def flip_entailment(record, rng):
    record["entailment"] = pick(rng, sorted({"True", "False", "Unknown"} - {record["entailment"]}))


def forge_supported(record, rng):
    """Every field says `supported`, and only the proofs do not."""
    if record["status"] == "supported":
        raise InapplicableError
    ids = [row["id"] for row in record["premises"] + record["steps"]]
    for step in record["steps"]:
        step.update(status="verified", kind=None, uses=ids, certificate={"proofs": proofs(record)})
    record.update(status="supported", failure=None, entailment="True")
    record["rests_on"]["premises"] = ids


def forge_supported_by_an_empty_refutation(record, rng):
    forge_supported(record, rng)
    for step in record["steps"]:
        formulas = [row["terms"]["formula"] for row in record["premises"]]
        formulas.append(new_row(record, "not", step["terms"]["formula"]))
        step["certificate"] = {"proofs": [proof_of({"kind": "formulas", "formulas": formulas}, refutation())]}


def drop_proofs_of_a_step(record, rng):
    pick(rng, claims(record, "verified", "contradicted", "unsupported"))["certificate"] = None


def add_a_formula_that_is_no_fact(record, rng):
    for proof in step_proofs(pick(rng, claims(record, "verified", "contradicted"))):
        if proof["certificate"]["kind"] == "refutation":
            proof["obligation"]["formulas"].append(new_row(record, "app", "no such fact", "bool"))


def empty_uses(record, rng):
    pick(rng, (step for step in claims(record, "verified", "contradicted") if step["uses"]))["uses"] = []


def empty_rests_on(record, rng):
    pick(rng, record["rests_on"]["premises"] if record["status"] == "supported" else [])
    record["rests_on"]["premises"] = []


def change_a_text(record, rng):
    pick(rng, record["case"].get("premises", []))["formula"] += " and more"


def move_the_failure(record, rng):
    pick(rng, claims(record, "contradicted", "unsupported"))
    record["failure"]["at"] = "elsewhere"


def make_a_witness_old(record, rng):
    lemmas = [(p, lemma) for p in proofs(record, "refutation") for lemma in p["certificate"]["lemmas"]]
    proof, lemma = pick(rng, (pair for pair in lemmas if pair[1][0] == "witness"))
    proof["certificate"]["lemmas"].append(lemma)


def farkas_numbers(record):
    return [each["farkas"] for c in certificates(record, "refutation") for each in c["inferences"] if "farkas" in each]


def negate_a_farkas_number(record, rng):
    numbers = pick(rng, farkas_numbers(record))
    numbers[0] = "-" + numbers[0]


def change_a_farkas_number(record, rng):
    numbers = pick(rng, (numbers for numbers in farkas_numbers(record) if len(numbers) > 1))
    i = rng.randrange(len(numbers))
    numbers[i] = str(Fraction(numbers[i]) * 2)


def drop_from(rng, lists):
    items = pick(rng, filter(None, lists))
    del items[rng.randrange(len(items))]


def drop_a_lemma(record, rng):
    drop_from(rng, (c["lemmas"] for c in certificates(record, "refutation")))


def drop_an_inference(record, rng):
    drop_from(rng, (c["inferences"] for c in certificates(record, "refutation")))


def drop_a_formula_of_a_refutation(record, rng):
    drop_from(rng, (proof["obligation"]["formulas"] for proof in proofs(record, "refutation")))


def drop_a_settled_sentence(record, rng):
    drop_from(rng, (c.get("settled") for c in certificates(record, "model")))


def flip_a_settled_sentence(record, rng):
    entry = pick(rng, (entry for c in certificates(record, "model") for entry in c.get("settled", [])))
    entry["holds"] = not entry["holds"]


def drop_the_consistency_proofs(record, rng):
    pick(rng, record["certificates"] if record["status"] == "supported" else [])
    record["certificates"] = []
    for step in filter(step_proofs, record["steps"]):
        step["certificate"]["proofs"] = [p for p in step_proofs(step) if p["certificate"]["kind"] != "model"]


def change_a_table_value(record, rng):
    row = pick(rng, (row for c in certificates(record, "model") for rows in c["tables"].values() for row in rows))
    row[-1] = not row[-1] if isinstance(row[-1], bool) else str(Fraction(row[-1]) + 1)


def alter_a_term_row(record, rng):
    row = pick(rng, (row for row in record["terms"] if row[0] in ("app", "num", "le", "and")))
    if row[0] == "app":
        row[1] += "'"
    elif row[0] == "num":
        row[1] = str(Fraction(row[1]) + 1)
    elif row[0] == "le":
        row[1:] = row[2], row[1]
    else:
        row.pop()


def swap_the_terms_of_a_premise_and_a_step(record, rng):
    premise, step = pick(rng, record["premises"])["terms"], pick(rng, claims(record, "verified", "contradicted"))
    premise["formula"], step["terms"]["formula"] = step["terms"]["formula"], premise["formula"]


def swap_the_terms_of_a_used_and_an_unused_premise(record, rng):
    uses = pick(rng, claims(record, "verified", "contradicted"))["uses"]
    used = pick(rng, (row for row in record["premises"] if row["id"] in uses))
    unused = pick(rng, (row for row in record["premises"] if row["id"] not in uses))
    used["terms"], unused["terms"] = unused["terms"], used["terms"]


MUST_BREAK = [
    flip_status,
    flip_step_status,
    flip_entailment,
    forge_supported,
    forge_supported_by_an_empty_refutation,
    drop_proofs_of_a_step,
    add_a_formula_that_is_no_fact,
    empty_uses,
    empty_rests_on,
    change_a_text,
    move_the_failure,
    make_a_witness_old,
    negate_a_farkas_number,
    flip_a_settled_sentence,
]
# These leave a valid record if what they touch was not needed.
MAY_BREAK = [
    change_a_farkas_number,
    drop_a_lemma,
    drop_an_inference,
    drop_a_formula_of_a_refutation,
    drop_a_settled_sentence,
    drop_the_consistency_proofs,
    change_a_table_value,
    alter_a_term_row,
    swap_the_terms_of_a_premise_and_a_step,
    swap_the_terms_of_a_used_and_an_unused_premise,
]


def mutants(records, mutate, seed=0):
    rng = random.Random(seed)
    for record in filter(is_plain, records):
        mutant = copy(record)
        try:
            mutate(mutant, rng)
        except InapplicableError:
            continue
        yield record, mutant


@pytest.mark.parametrize("mutate", MUST_BREAK)
def test_a_mutation_that_must_break_is_rejected(records, mutate):
    outcomes = [(record["id"], checker.check(mutant).kind) for record, mutant in mutants(records, mutate)]
    assert outcomes
    assert [name for name, kind in outcomes if kind != "rejected"] == []


@pytest.mark.parametrize("mutate", MAY_BREAK)
def test_another_mutation_is_often_rejected(records, mutate):
    kinds = [checker.check(mutant).kind for _, mutant in mutants(records, mutate)]
    assert kinds.count("rejected") > len(kinds) / 3


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def test_junk_anywhere_raises_nothing_and_confirms_no_other_verdict(records):
    rng = random.Random(0)
    junk = [None, True, -1, 0, 10**6, 1.5, "", "1/0", "supported", [], [[]], {}, {"kind": "model"}]
    for record in records * 4:
        mutant = copy(record)
        holder, key = rng.choice(list(places(mutant)))
        holder[key] = rng.choice(junk)
        assert checker.check(mutant).kind != "confirmed" or mutant["status"] == record["status"]
    assert {checker.check(value).kind for value in junk} == {"rejected"}


# Small examples. A term is a tuple like its row, with terms for references, or a number.


def const(name, sort="real"):
    return ("app", name, sort)


def pred(*args):
    return ("app", "p", "bool", *args)


def fun(arg, sort="real"):
    return ("app", "f", sort, arg)


def no(formula):
    return ("not", formula)


def same(a, b):
    return ("and", ("le", a, b), ("le", b, a))


A, B, C = (const(name, "obj") for name in "abc")
X, Y, K, Q = const("x"), const("y"), const("k", "int"), const("q", "bool")
V, N, R = (("var", 0, sort) for sort in ("obj", "int", "real"))
HALF = Fraction(1, 2)
ROOT2 = ("^", 2, HALF)


def proof_of(obligation, certificate):
    return {"obligation": obligation, "certificate": certificate, "assurance": "kernel"}


def refutation(lemmas=(), inferences=()):
    return {"kind": "refutation", "lemmas": list(lemmas), "inferences": list(inferences)}


class Draft:
    """A record that is built up from terms."""

    def __init__(self):
        self.record = {
            **{name: [] for name in ("terms", "premises", "steps", "certificates")},
            "format": "proofweave/2",
            "policy": {},
            "case": {"premises": [], "steps": []},
            "status": "uncertain",
            "failure": None,
            "entailment": None,
            "rests_on": {"premises": []},
        }

    def ref(self, term):
        if not isinstance(term, tuple):
            return new_row(self.record, "num", str(term))
        fixed = 3 if term[0] in ("app", "var") else 1
        return new_row(self.record, *term[:fixed], *map(self.ref, term[fixed:]))

    def refutation(self, lemmas=(), farkas=()):
        """Each of `farkas` maps literals to their numbers."""
        return refutation(
            [[schema, *map(self.ref, terms)] for schema, *terms in lemmas],
            [{"clause": list(map(self.ref, each)), "farkas": list(map(str, each.values()))} for each in farkas],
        )

    def proof(self, formulas, certificate):
        return proof_of({"kind": "formulas", "formulas": list(map(self.ref, formulas))}, certificate)

    def premise(self, formula):
        row = {"id": f"p{len(self.record['premises'])}", "formula": "text"}
        self.record["case"]["premises"].append(row)
        terms = {"kind": "formula", "formula": self.ref(formula)}
        self.record["premises"].append({**row, "role": "given", "terms": terms})
        self.record["rests_on"]["premises"].append(row["id"])

    def verified(self, formula, *its_proofs, **fields):
        uses = [row["id"] for row in self.record["premises"] + self.record["steps"]]
        row = {"id": f"s{len(self.record['steps'])}", "claim": "text"}
        self.record["case"]["steps"].append(row)
        terms = {"kind": "formula", "formula": self.ref(formula), **fields}
        certificate = {"proofs": list(its_proofs)}
        self.record["steps"].append(dict(row, status="verified", terms=terms, uses=uses, certificate=certificate))
        self.record.update(status="supported", entailment="True")

    def expect(self, cause, *its_proofs):
        """The record with these proofs is confirmed, or if there is a cause, rejected for it."""
        self.record["certificates"] += its_proofs
        outcome = checker.check(self.record)
        assert outcome.kind == ("rejected" if cause else "confirmed"), outcome
        assert (cause or "") in outcome.cause


ALL_P, ALL_INT, ALL_REAL = (("forall", v, pred(v)) for v in (V, N, R))
ITE, FLOOR, XY = ("ite", Q, X, Y), ("floor", X), ("*", X, Y)
NEAR = Fraction(7, 5)
POSITIVE = [("le", 0, X), ("le", 0, Y)]
LEMMAS = [
    (("instance", ALL_P, A), [ALL_P, no(pred(A))], None),
    (("instance", ALL_REAL, K), [ALL_REAL, no(pred(K))], None),
    (("instance", ALL_INT, HALF), [ALL_INT, no(pred(HALF))], "cannot take"),
    (("instance", ALL_P, A, B), [ALL_P, no(pred(A))], "more terms"),
    (("instance", ALL_P, V), [ALL_P], "free variable"),
    (("witness", ("forall", V, ("and", Q, ("iff", pred(V), Q))), C), [Q], "no conflict"),
    (("witness", ALL_P, A), [no(ALL_P), pred(A)], "not new"),
    (("witness", ALL_REAL, K), [no(ALL_REAL), ALL_INT], "cannot take"),
    (("witness", ALL_INT, 0), [no(ALL_INT), pred(0)], "cannot take"),
    (("witness", ("forall", V, ("eq", V, C)), C), [no(("forall", V, ("eq", V, ("app", "d", "obj"))))], "not new"),
    (("congruence", pred(A), B), [("eq", B, A), pred(A), no(pred(B))], None),
    (("congruence", pred(A), B), [pred(A), no(pred(B))], "no conflict"),
    (("congruence", pred(A), B, C), [pred(A)], "one term for each"),
    (("congruence", FLOOR, Y), [Q], "needs an app"),
    (("product", X, Y, 2, 3), [same(X, 2), same(Y, 3), no(("le", ("*", Y, X), 6))], None),
    (("product", X, Y, 2, 3), [same(X, 2), no(("le", XY, 6))], "no conflict"),
    (("product", A, B, A, B), [Q], "sort"),
    (("chain", A, B, C), [("eq", A, B), ("eq", C, B), no(("eq", A, C))], None),
    (("chain", A, B, C), [("eq", A, B), no(("eq", A, C))], "no conflict"),
    (("chain", A, X), [Q], "sort"),
    (("definition", ITE), [Q, no(("le", ITE, X))], None),
    (("definition", ITE), [no(Q), no(("le", ITE, X))], "no conflict"),
    (("definition", FLOOR), [("le", ("+", FLOOR, 1), X)], None),
    (("definition", ("/", X, Y)), [no(("le", Y, 0)), no(("le", ("*", ("/", X, Y), Y), X))], None),
    (("definition", ("/", X, 0)), [no(same(X, 0))], "no conflict"),
    (("definition", XY), [Q], "have a definition"),
    (("split", K, 0), [no(("le", K, 0)), no(("le", 1, K))], None),
    (("split", X, 0), [no(("le", X, 0)), no(("le", 1, X))], "sort"),
    (("split", K, HALF), [no(("le", K, HALF)), no(("le", 1 + HALF, K))], "sort"),
    (("root", ROOT2, NEAR), [no(("le", NEAR, ROOT2))], None),
    (("root", ROOT2, 2), [("le", 2, ROOT2)], None),
    (("root", ROOT2, 2), [no(("le", 2, ROOT2))], "no conflict"),
    (("root", ROOT2, -2), [("le", -2, ROOT2)], "above 0"),
    (("root", ("^", -2, HALF), 1), [Q], "above 0"),
    (("tangent", X, Y, 0, 0), [*POSITIVE, no(("le", 0, XY))], None),
    (("tangent", X, Y, 0, 0), [*POSITIVE, no(("le", XY, 0))], "no conflict"),
    (("tangent", X, Y, K, 0), [Q], "nums"),
    (("oracle", Q), [Q], "unknown schema"),
]


@pytest.mark.parametrize(("lemma", "formulas", "cause"), LEMMAS)
def test_lemma(lemma, formulas, cause):
    draft = Draft()
    draft.expect(cause, draft.proof(formulas, draft.refutation([lemma])))


def test_a_new_witness_is_accepted():
    draft, renamed = Draft(), ("forall", ("var", 1, "obj"), pred(("var", 1, "obj")))
    lemmas = [("instance", renamed, C), ("witness", ALL_P, C)]
    draft.expect(None, draft.proof([renamed, no(ALL_P)], draft.refutation(lemmas)))


def test_a_forall_binds_no_variable_of_another_sort():
    draft = Draft()
    draft.ref(("forall", R, pred(N)))
    draft.expect("two sorts")


@pytest.mark.parametrize(
    ("bounds", "cause"),
    [
        ({("le", X, 0): 1, ("le", 1, X): 1}, None),
        ({("le", X, 0): 1, no(("le", X, 0)): 1}, None),
        ({("le", X, 0): 1, ("le", 0, X): 1}, "no contradiction"),
        ({("le", X, 0): 2, ("le", 1, X): 1}, "unknown"),
        ({("le", X, 1): -1, ("le", 0, X): -1}, "above 0"),
        ({("le", ("*", 2, K), 1): 1, ("le", 1, ("*", 2, K)): 1}, None),
        ({("le", ("*", 2, X), 1): 1, ("le", 1, ("*", 2, X)): 1}, "no contradiction"),
        ({no(("le", K, 0)): 1, no(("le", 1, K)): 1}, None),
        ({no(("le", K, 0)): 1, no(("le", 2, K)): 1}, "no contradiction"),
    ],
)
def test_farkas(bounds, cause):
    draft = Draft()
    clause = {no(bound): factor for bound, factor in bounds.items()}
    draft.expect(cause, draft.proof(bounds, draft.refutation(farkas=[clause])))


def recursion(body, s=1):
    return ("forall", N, no(("and", ("le", 0, N), no(same(fun(("+", N, s)), body)))))


MODELS = [
    ([no(("eq", A, B))], {"size": 2, "tables": {"b/0": [["1"]]}}, None),
    ([no(("eq", A, B))], {"tables": {"b/0": [["1"]]}}, "no individual"),
    ([same(K, HALF)], {"tables": {"k/0": [["1/2"]]}}, "not of sort int"),
    ([same(fun(HALF), HALF)], {"otherwise": {"f/1": R}}, None),
    ([same(fun(HALF, "int"), HALF)], {"otherwise": {"f/1": R}}, "not of sort int"),
    ([("forall", R, same(fun(R), R))], {"otherwise": {"f/1": R}}, None),
    ([("forall", R, same(fun(R, "int"), R))], {"otherwise": {"f/1": R}}, "not of sort int"),
    ([("forall", R, no(pred(R)))], {"tables": {"p/1": [["1", True]]}}, "not settled"),
    ([pred(1)], {"tables": {"p/1": [["1", True], ["1", False]]}}, "different values"),
    ([same(("/", 1, X), 7)], {"tables": {"/": [["1", "0", "7"]]}}, None),
    ([same(("/", 1, X), 7)], {"tables": {"x/0": [["1"]], "/": [["1", "1", "7"]]}}, "false in the model"),
    ([same(ROOT2, 7)], {"tables": {"^": [["2", "1/2", "7"]]}}, "not settled"),
    ([same(("^", Fraction(8, 27), Fraction(-2, 3)), Fraction(9, 4))], {}, None),
    ([same(("add_months", 30 * 86400 + 5, 1), 58 * 86400 + 5)], {}, None),
    ([same(fun(0), 0), recursion(("+", fun(N), 1))], {"recursive": True}, None),
    ([same(fun(1), 0), recursion(("+", fun(N), 1))], {"recursive": True}, "not settled"),
    ([recursion(("+", fun(N), 1), s=0)], {"recursive": True}, "not settled"),
    ([recursion(("ite", ("forall", N, ("le", fun(N), 0)), 1, 0))], {"recursive": True}, "not settled"),
]


@pytest.mark.parametrize(("formulas", "fields", "cause"), MODELS)
def test_model(formulas, fields, cause):
    draft = Draft()
    otherwise = {symbol: draft.ref(term) for symbol, term in fields.get("otherwise", {}).items()}
    model = {"kind": "model", "size": 1, "tables": {}, **fields, "otherwise": otherwise}
    draft.expect(cause, draft.proof(formulas, model))


@pytest.mark.parametrize(("value", "cause"), [("-1", None), ("1", "is none"), ("-1/2", "variable's sort")])
def test_counterexample(value, cause):
    draft, sentence = Draft(), ("forall", N, ("le", 0, N))
    settled = [{"sentence": draft.ref(sentence), "holds": False, "counterexample": value}]
    draft.expect(cause, draft.proof([no(sentence)], {"kind": "model", "size": 1, "tables": {}, "settled": settled}))


EITHER = [[1, [], [2], False], [2, [], [1], False]]


@pytest.mark.parametrize(
    ("rules", "costs", "atoms", "cause"),
    [
        (EITHER, [[[1, 1]], [[2, 5]]], [2], None),
        (EITHER, [[[1, 1]], [[2, 5]]], [1], "cheaper"),
        (EITHER, [], [1, 2], "no stable model"),
        (EITHER, [], None, "there is a stable model"),
        ([*EITHER, [0, [1], [], False]], [], [1], "no stable model"),
        ([[1, [], [1], False]], [], None, None),
        ([[1, [1], [], False]], [], [1], "no stable model"),
        ([[1, [], [], True], [0, [], [1], False]], [[[1, 1]]], [1], None),
    ],
)
def test_stable_model(rules, costs, atoms, cause):
    program = {"kind": "program", "rules": rules, "costs": costs, "atoms": []}
    Draft().expect(cause, proof_of(program, {"kind": "stable model", "atoms": atoms}))


def lottery(rules, chances, value):
    obligation = {"kind": "lottery", "rules": rules, "chances": chances, "targets": [1], "atoms": []}
    return proof_of(obligation, {"kind": "probabilities", "values": [value]})


def test_probabilities():
    rules, chances = [[1, [3], [2], False], [2, [4], [], False]], [[3, "1/2"], [4, "1/3"]]
    Draft().expect(None, lottery(rules, chances, "1/3"))
    Draft().expect("probabilities", lottery(rules, chances, "1/2"))
    Draft().expect("stratified", lottery(EITHER, [], "1"))


def test_a_sum_that_is_too_large_is_not_checked_and_not_confirmed():
    draft = Draft()
    draft.record["certificates"] = [lottery([], [[a, "1/2"] for a in range(1, checker.MAX_GUESSES + 2)], "1/2")]
    outcome = checker.check(draft.record)
    assert outcome.kind == "proofs only"
    assert "not checked" in outcome.cause


@pytest.mark.parametrize(
    ("name", "term", "cause"), [(X, HALF, None), (K, HALF, "is an int"), (X, ("+", X, 1), "without"), (Y, 1, "is in")]
)
def test_a_let_only_gives_a_name(name, term, cause):
    draft = Draft()
    draft.premise(pred(Y))
    draft.verified(same(name, term), kind="let", names=[name[1]])
    draft.verified(same(name, term), draft.proof([same(name, term), no(same(name, term))], refutation()))
    draft.expect(cause)


def test_inconsistent_premises_support_nothing():
    draft = Draft()
    draft.premise(Q)
    draft.premise(no(Q))
    draft.verified(pred(A), draft.proof([Q, no(Q)], refutation()))
    draft.expect("not covered", draft.proof([no(Q)], {"kind": "model", "size": 1, "tables": {}}))


def test_a_step_must_be_proved_defined():
    draft = Draft()
    draft.premise(Q)
    draft.verified(Q, draft.proof([Q, no(Q)], refutation()), defined=draft.ref(no(same(X, 0))))
    draft.expect("not(defined)")


def test_a_record_without_a_claim_is_not_supported():
    draft = Draft()
    draft.record["status"] = "supported"
    draft.expect("status")
    draft.verified(same(X, 1), kind="let", names=["x"])
    draft.expect("none is a claim")


@pytest.mark.parametrize("fields", [{"assumed": True}, {"label": {"defeasible": True}}])
def test_the_case_decides_too_whether_a_premise_is_given(fields):
    draft = Draft()
    draft.premise(Q)
    draft.record["case"]["premises"][0].update(fields)
    assert checker.check(draft.record).kind == "proofs only"


def test_the_command(tmp_path, capsys):
    file, plain = tmp_path / "records.jsonl", Draft().record

    def run(text, *options):
        file.write_text(text)
        return checker.main([*options, str(file)])

    assert run(json.dumps(plain) + "\n\n", "--plain") == 0
    assert capsys.readouterr().out == "1 confirmed, 0 proofs only, 0 rejected\n"
    assert run(json.dumps({**plain, "stopped": True})) == 0
    assert run(json.dumps({**plain, "stopped": True}), "--plain") == 1
    assert run(json.dumps({**plain, "id": "forged", "status": "supported"})) == 1
    assert "records.jsonl:1: forged: rejected: verdict: the status" in capsys.readouterr().out
    assert run("not JSON") == run('{"status": 1, "status": 2}') == checker.main([str(tmp_path / "none")]) == 2
