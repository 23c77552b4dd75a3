"""A policy that loads OWL files."""

import json

import pytest

from proofweave import InputError, recheck, verify
from proofweave.cases.read import read_policy, read_policy_text

PREFIXES = """
@prefix : <urn:drugs#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
RDF_XML = """<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY owl "http://www.w3.org/2002/07/owl#">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="&owl;"
         xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
  <owl:Ontology rdf:about=""><rdfs:comment>Drugs</rdfs:comment></owl:Ontology>
  <owl:Class rdf:ID="D_1"><rdfs:label xml:lang="en">a penicillin</rdfs:label>
    <rdfs:subClassOf rdf:resource="#BetaLactam"/></owl:Class>
  <owl:Class rdf:ID="Risky"><owl:intersectionOf rdf:parseType="Collection"><owl:Class rdf:about="#Order"/>
    <owl:Restriction><owl:onProperty rdf:resource="#contains"/><owl:someValuesFrom rdf:resource="#BetaLactam"/>
    </owl:Restriction></owl:intersectionOf></owl:Class>
</rdf:RDF>"""


@pytest.fixture
def policy_of(tmp_path):
    def load(turtle="", **files):
        files = {name.replace("_", "."): text for name, text in files.items()} or {"drugs.ttl": PREFIXES + turtle}
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        (tmp_path / "policy.yaml").write_text(f"ontology: {json.dumps(list(files))}")
        return read_policy(tmp_path / "policy.yaml")

    return load


def on(role, how, what):
    return f"[ a owl:Restriction ; owl:onProperty {role} ; owl:{how} {what} ]"


def test_a_record_needs_neither_the_file_nor_its_reader(policy_of, tmp_path):
    policy = policy_of(drugs_owl=RDF_XML)
    record = verify({"goal": "Order ⊓ ∃contains.D_1 ⊑ Risky"}, policy=policy)
    assert (record.status, record.assurance, policy.left_out) == ("supported", "kernel", [])
    assert "y is a penicillin" in record.steps[0].reading
    assert recheck(record, policy={"ontology": tmp_path / "drugs.owl"}).stands
    (tmp_path / "drugs.owl").unlink()
    assert recheck(record).stands


@pytest.mark.parametrize(
    ("turtle", "statements"),
    [
        (":A owl:disjointWith :B .", ["A SubClassOf not B"]),
        (":A owl:disjointUnionOf (:B :C) .", ["A EquivalentTo B or C", "B SubClassOf not C"]),
        (
            ":r rdfs:domain :A ; rdfs:range :B .",
            ["r some owl:Thing SubClassOf A", "r some owl:Thing SubClassOf r only B"],
        ),
        (f":A rdfs:subClassOf {on(':r', 'minCardinality', 1)} .", ["A SubClassOf r some owl:Thing"]),
        (f":A rdfs:subClassOf {on(':r', 'cardinality', 0)} .", ["A SubClassOf not r some owl:Thing"]),
        (
            ":a a :A, [ owl:complementOf :B ] ; :r :b ; owl:differentFrom :b .",
            ["(not B)(a)", "A(a)", "a != b", "r(a, b)"],
        ),
        ("[] a owl:AllDifferent ; owl:distinctMembers (:a :b) .", ["distinct a, b"]),
        (
            ":beta-lactam rdfs:subClassOf :Thing, :not .",
            ['"beta-lactam" SubClassOf "Thing"', '"beta-lactam" SubClassOf "not"'],
        ),
        (":A rdfs:subClassOf <urn:other#A> .", ['"urn:drugs#A" SubClassOf "urn:other#A"']),
        (':A a owl:Class ; :author "Ann" ; rdfs:seeAlso :B . :note a owl:AnnotationProperty . :a :note :b .', []),
    ],
)
def test_what_is_in_alc_becomes_premises(policy_of, turtle, statements):
    policy = policy_of(turtle)
    assert ([premise.formula for premise in policy.premises], policy.left_out) == (statements, [])
    assert verify({"goal": "1 < 2"}, policy=policy).status == "supported"


def test_many_disjoint_classes_are_all_kept_apart(policy_of):
    policy = policy_of(f"[] a owl:AllDisjointClasses ; owl:members ({' '.join(f':C{n}' for n in range(30))}) .")
    goal = " and ".join(f"(C{n} DisjointWith C{(n * 7 + 1) % 30})" for n in range(30))
    assert verify({"goal": goal}, policy=policy).status == "supported"


TRANSITIVE = ":partOf a owl:TransitiveProperty ."
TWO = f":Bike rdfs:subClassOf [ owl:intersectionOf (:Vehicle {on(':has', 'minCardinality', 2)}) ] ."
AGE = ":ann a :Person ; :age 30 ."
PARTS = ["partOf(a, b)", "partOf(b, c)"]


@pytest.mark.parametrize(
    ("turtle", "premises", "goal", "status"),
    [
        (TRANSITIVE, PARTS, "partOf(a, c)", "uncertain"),
        (TRANSITIVE, PARTS, "(∃partOf.∃partOf.⊤)(a)", "supported"),
        (TRANSITIVE, PARTS, "not partOf(a, b)", "contradicted"),
        (TRANSITIVE, PARTS, "dose < 5", "unsupported"),
        (TRANSITIVE, PARTS, "possible(not partOf(a, c))", "uncertain"),
        (TRANSITIVE, [*PARTS, "loose :- not partOf(a, c)"], "loose", "uncertain"),
        (
            TRANSITIVE + f":Cell rdfs:subClassOf :Unit, {on(':partOf', 'someValuesFrom', ':Body')} .",
            [],
            "Unit ⊑ Body",
            "unsupported",
        ),
        (
            TRANSITIVE + f":Cell rdfs:subClassOf :Unit, {on(':partOf', 'someValuesFrom', ':Body')} .",
            [],
            "Cell ⊑ Body",
            "uncertain",
        ),
        (TWO, [], "Bike ⊑ Vehicle ⊓ ∃has.⊤", "supported"),
        (TWO, ["Bike(b)"], "exists x, y. has(b, x) and has(b, y) and x != y", "uncertain"),
        (TWO, ["Vehicle(v)"], "(∃has.⊤)(v)", "unsupported"),
        (AGE, [], "Doctor(ann)", "unsupported"),
        (AGE, ["forall x. age(x) >= 18 -> Adult(x)"], "Adult(ann)", "uncertain"),
        (AGE + ":age rdfs:domain :Living .", [], "Living(ann)", "uncertain"),
        ("owl:Thing rdfs:subClassOf [ owl:oneOf (:one) ] .", ["P(a)"], "P(b)", "uncertain"),
        ("<urn:drugs> owl:imports <urn:more> .", ["P(a)"], "P(b)", "uncertain"),
        (":A owl:subClassOf :B .", ["A(a)"], "B(a)", "uncertain"),
        (":A rdfs:subClassOf _:loop . _:loop owl:complementOf _:loop .", ["A(a)"], "B(a)", "uncertain"),
    ],
)
def test_nothing_is_said_not_to_follow_while_an_axiom_left_out_could_matter(policy_of, turtle, premises, goal, status):
    policy = policy_of(turtle)
    record = verify({"premises": premises, "goal": goal}, policy=policy)
    assert record.status == status and recheck(record).stands
    assert record.policy["left_out"] and any(policy.left_out[0].axiom in warning for warning in record.warnings)
    if status == "uncertain":
        assert record.entailment is None and "outside ALC" in record.failure.message


def test_a_large_ontology_is_heeded_whole(policy_of):
    chain = "".join(f":C{n} rdfs:subClassOf :C{n + 1} ." for n in range(40))
    policy = policy_of(chain + f":C40 rdfs:subClassOf {on(':has', 'maxCardinality', 1)} .")
    facts = ["has(a, b)", "has(a, c)", "P(b)"]
    assert verify({"premises": [*facts, "C0(a)"], "goal": "P(c)"}, policy=policy).status == "uncertain"
    assert verify({"premises": facts, "goal": "P(c)"}, policy=policy).status == "unsupported"


def test_an_import_is_met_by_another_file_of_the_policy(policy_of):
    first = PREFIXES + "<urn:drugs> a owl:Ontology ; owl:imports <urn:more> . :A rdfs:subClassOf :B ."
    policy = policy_of(one_ttl=first, two_ttl=PREFIXES + "<urn:more> a owl:Ontology . :B rdfs:subClassOf :C .")
    assert (policy.left_out, verify({"goal": "A ⊑ C"}, policy=policy).status) == ([], "supported")


def test_an_import_is_never_opened(policy_of, tmp_path):
    (tmp_path / "more.ttl").write_text(PREFIXES + ":A rdfs:subClassOf :B .")
    policy = policy_of(f"<urn:drugs> owl:imports <{(tmp_path / 'more.ttl').as_uri()}> .")
    assert (policy.premises, len(policy.left_out)) == ([], 1)


def test_a_file_gives_the_same_policy_each_time(policy_of):
    assert policy_of(TWO + AGE + TRANSITIVE).dump() == policy_of(TRANSITIVE + AGE + TWO).dump()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a_owl": "Ontology(SubClassOf(:A :B))"}, "a.owl: it is no RDF/XML"),
        ({"a_owl": '<Ontology xmlns="http://www.w3.org/2002/07/owl#"><Declaration/></Ontology>'}, "OWL/XML"),
        ({"a_owl": '<Ontology xmlns="http://www.w3.org/2002/07/owl#"><DisjointClasses/></Ontology>'}, "OWL/XML"),
        ({"a_ttl": PREFIXES + ":A rdfs:subClassOf"}, "a.ttl: it is no Turtle"),
        ({"a_ttl": PREFIXES + ":A owl:unionOf :B ."}, "a list of members that is broken"),
    ],
)
def test_a_faulty_file_is_refused(policy_of, files, message):
    with pytest.raises(InputError, match=message):
        policy_of(**files)


def test_only_an_operator_can_name_a_file(tmp_path):
    (tmp_path / "drugs.owl").write_text(RDF_XML)
    policy = {"ontology": str(tmp_path / "drugs.owl")}
    with pytest.raises(InputError, match="only an operator's policy"):
        verify({"goal": "A ⊑ A", "policy": policy})
    with pytest.raises(InputError, match="only an operator's policy"):
        read_policy_text(json.dumps(policy))
    with pytest.raises(InputError, match=r"gone\.owl: it cannot be read"):
        verify({"goal": "A ⊑ A"}, policy={"ontology": tmp_path / "gone.owl"})
