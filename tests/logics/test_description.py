"""The description logic ALC: its spellings, its verdicts, its tableau, and how it meets the other logics."""

import random

import pytest
from logics import ontologies

from proofweave import Gate, recheck, verify
from proofweave.engines.description.search import by_tableau
from proofweave.faithfulness import reading
from proofweave.kernel.certificates import model as model_checker
from proofweave.kernel.certificates.model import Interpretation, Model
from proofweave.kernel.certificates.obligations import Satisfiable, check, denies
from proofweave.kernel.core.build import negate
from proofweave.kernel.core.limits import Fuel
from proofweave.syntax.parser import parse
from proofweave.syntax.tree import StatementError
from proofweave.syntax.vocabulary import Vocabulary


def formula(text):
    return Vocabulary({"": parse(text)}).lower("", claim=False).formula


def outcome(premises, goal, policy=None, **more):
    record = verify({"premises": premises, "goal": goal, **more}, policy=policy)
    assert recheck(record).stands
    return record.status if record.status != "uncertain" else record.failure.kind


@pytest.mark.parametrize(
    ("meaning", "spellings"),
    [
        ("forall x. A(x) -> B(x) and exists y. r(x, y) and C(y)", ["A ⊑ B ⊓ ∃r.C", "A SubClassOf: B and r some C"]),
        ("forall x. A(x) or B(x) and not C(x) -> D(x)", ["A ⊔ B ⊓ ¬C ⊑ D", "A or B and not C SubClassOf D."]),
        ("forall x. A(x) <-> (forall y. r(x, y) -> B(y)) and C(x)", ["A ≡ ∀r.B ⊓ C", "A EquivalentTo r only B and C"]),
        (
            "forall x. not (exists y. r(x, y) and exists z. s(y, z))",
            ["∃r.∃s.⊤ ⊑ ⊥", "r some s some Thing SubClassOf Nothing"],
        ),
        ("forall x. not (A(x) and B(x))", ["A ⊓ B ⊑ ⊥", "A DisjointWith B", "A and B SubClassOf owl:Nothing"]),
        ("not (exists y. r(y', y) and A(y))", ["(¬∃r.A)(y')", "(not r some A)(y')"]),
        ("exists z. r(y, z) and A(z)", ["(∃r . A)(y)", "(r some (A))(y)"]),
        ("not (forall x. A(x) -> B(x)) or p", ["not (A ⊑ B) or p", "¬(A SubClassOf B) ∨ p"]),
        ('forall x. "a-1"(x) -> exists y. "is in"(x, y) and B(y)', ['"a-1" ⊑ ∃"is in".B']),
    ],
)
def test_a_spelling_means_its_standard_translation(meaning, spellings):
    assert {formula(text) for text in spellings} == {formula(meaning)}
    assert {parse(text).logic for text in spellings} == {"description"}


@pytest.mark.parametrize("text", ["SubClassOf(a, b)", "some and only", "EquivalentTo = 3", "Thing(a)", "p ≡ q"])
def test_its_words_stay_free_for_other_uses(text):
    assert parse(text).logic == ""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A SubClassOf r min 2 B", "`min` is outside ALC"),
        ("A SubClassOf (r value ann)", "`value` is outside ALC"),
        ("A SubClassOf inverse r some B", "`inverse` is outside ALC"),
        ("A ⊑ {ann}", "`{` is outside ALC"),
        ("A ⊓ B", "Say that an individual is in a class"),
        ("A(ann) ⊓ B(ann)", "Say that an individual is in a class"),
        ("A ⊑ B ⊑ C", "expected the end of the statement"),
        ("A ⊑ (B ⊓ C", "never closed"),
        ("A ⊑ ∃.B", "a role must follow"),
        ("ok(X) :- p(X), (A ⊓ B)(X)", "only a formula may hold a compound class"),
        ("A ⊑ " + "∃r." * 60 + "B", "may nest 50 levels"),
    ],
)
def test_a_faulty_statement_is_refused_with_its_cause(text, message):
    with pytest.raises(StatementError) as error:
        parse(text)
    assert message in error.value.describe(text)


ASSUMED = {"formula": "Minor(bob)", "assumed": True}


@pytest.mark.parametrize(
    ("premises", "goal", "expected"),
    [
        (["Adult ≡ ¬Minor", "Minor"], "not Adult", "supported"),
        (["Adult ≡ ¬Minor", "Minor(bob)"], "not Adult(bob)", "supported"),
        (["A ≡ B", "B ≡ C", "C ≡ D", "D(a)"], "A(a)", "supported"),
        (["A ≡ B"], "A ⊑ B", "supported"),
        (["A ⊑ B", "B ⊑ A"], "A ≡ B", "supported"),
        (["A ⊑ B"], "A ≡ B", "unsupported"),
        (["Adult ≡ ¬Minor", "Minor", ASSUMED], "not Adult", "supported"),
        (["A ≡ B", "A", "not B"], "A(a) or not A(a)", "inconsistent_premises"),
        (["A ≡ B"], "A(a) and B", "translation_failure"),
        (["Parent ⊑ ∃hasChild.Person", "Person(ann)"], "∃hasChild.Person(ann)", "translation_failure"),
        (["Thing SubClassOf Object", "Thing(cup)"], "Object(ann)", "translation_failure"),
    ],
)
def test_the_case_settles_what_is_a_class(premises, goal, expected):
    assert outcome(premises, goal) == expected


@pytest.mark.parametrize("padding", [0, 40])
def test_a_case_cannot_change_what_an_operators_equivalence_means(padding):
    others = [f"K{n} ⊑ ∃has.L{n}" for n in range(padding)]
    policy = {"premises": ["Eligible ≡ ¬Barred", "Plant ⊑ ∃has.Root", *others]}
    assert outcome(["Barred", "Eligible", "Barred(z)"], "Eligible", policy) == "translation_failure"
    assert outcome(["Barred(z)"], "not Eligible(z)", policy) == "supported"
    assert outcome(["Herb ≡ Root", "Herb"], "Root", policy) == "unsupported"
    assert outcome(["Green(a)"], "∃has.Green(a)", {"premises": ["Plant ⊑ ∃has.Root", *others]}) == "translation_failure"


@pytest.mark.parametrize(
    ("premises", "goal", "expected"),
    [
        (["Person ⊑ ∃parent.Person", "Person(ann)"], "(∃parent.∃parent.∃parent.Person)(ann)", "supported"),
        (["Person ⊑ ∃parent.Person", "Person(ann)"], "parent(ann, ann)", "unsupported"),
        (["⊤ ⊑ ∃r.⊥"], "A(a)", "inconsistent_premises"),
        (["⊤ ⊑ ∃r.A", "A ⊑ ∃s.B", "B ⊑ ⊥"], "A(a)", "inconsistent_premises"),
        (["A ⊑ ∃r.B", "A ⊑ ∀r.¬B"], "A ⊑ ⊥", "supported"),
        (["A ⊑ ∃r.B", "A(a)"], "A ⊑ ∀r.¬B", "contradicted"),
        (["A ⊑ ∃r.B", "A(a)", "a = b"], "(∃r.B)(b)", "supported"),
        (["A ⊑ ∀r.B", "A(a)", "r(a, b)", "not B(c)"], "b != c", "supported"),
        (["(A ⊑ ∃r.B) or (A ⊑ ∃r.C)", "D ≡ ∃r.(B ⊔ C)"], "A ⊑ D", "supported"),
        # Reasoning by cases over the facts: Polyneikes is a patricide or he is not.
        (
            ["child(i, o)", "child(i, p)", "child(o, p)", "child(p, t)", "K(o)", "not K(t)", "G ≡ K ⊓ ∃child.¬K"],
            "(∃child.G)(i)",
            "supported",
        ),
        (
            ["R ≡ O ⊓ ∃has.B", "O(o)", "has(o, p)", "B(p)", "forall x. R(x) -> cap(x) = 25 mg"],
            "cap(o) < 1 g",
            "supported",
        ),
        (["R ≡ O ⊓ ∃has.B", "O(o)", "forall x. R(x) -> cap(x) = 25 mg"], "cap(o) < 1 g", "unsupported"),
        (["define Adult(p) = age(p) >= 18", "Adult ⊑ Voter", "age(ann) = 20"], "Voter(ann)", "supported"),
        (["∃has.B ⊑ R", "has(o, p)", "B(p)", "order(o)", "ok(X) :- order(X), not R(X)"], "ok(o)", "unsupported"),
        (["∃has.B ⊑ R", "has(o, p)", "order(o)", "ok(X) :- order(X), not R(X)"], "ok(o)", "supported"),
        (["modal knows: S5", "knows(ann, A(a))", "A ⊑ ∃r.A"], "(∃r.∃r.A)(a)", "supported"),
    ],
)
def test_verdicts(premises, goal, expected):
    assert outcome(premises, goal) == expected


def test_a_result_crosses_into_arithmetic_by_a_bridge():
    premises = ["Pen ⊑ BetaLactam", "Pen(amox)", "BetaLactam(amox) -> cap = 25 mg"]
    record = verify({"premises": premises, "steps": ["BetaLactam(amox)", {"claim": "cap < 1 g", "from": ["s1", "p3"]}]})
    assert (record.status, [step.logic for step in record.steps]) == ("supported", ["description", "smt"])
    assert [(bridge["schema"], bridge["status"]) for bridge in record.dump()["bridges"]] == [("classes", "valid")]


def test_a_proof_is_small_where_a_tree_of_successors_is_not():
    """Every model of the first 40 axioms unravels to a tree of 2^40 individuals."""
    axioms = [f"L{n} ⊑ (∃r.(L{n + 1} ⊓ A) ⊔ ∃r.(L{n + 1} ⊓ B)) ⊓ ∃s.L{n + 1}" for n in range(40)]
    assert outcome([*axioms, "L40 ⊑ ⊥"], "L0 ⊑ ⊥") == "supported"
    assert outcome(axioms, "L0 ⊑ ⊥") == "unsupported"


def test_a_large_ontology():
    rng = random.Random(0)
    axioms = [f"C{n} ⊑ C{(n - 1) // 3} ⊓ ∃r.C{rng.randrange(300)}" for n in range(1, 300)]
    assert outcome(axioms, "C299 ⊑ C3 ⊓ ∃r.C0") == "supported"
    assert outcome([], "C299 ⊑ C1", {"premises": axioms}) == "unsupported"


def test_random_problems_against_every_small_model():
    """A model of up to 2 individuals settles what does not follow. The kernel has checked any larger one."""
    models = [model for size in (1, 2) for model in ontologies.small_models("AB", "r", "ab", size)]
    statuses = []
    for seed in range(200):
        premises, goal = ontologies.problem(seed, classes="AB", roles="r", individuals="ab", most=4, depth=2)
        fitting = [model for model in models if all(ontologies.holds(axiom, *model) for axiom in premises)]
        values = {ontologies.holds(goal, *model) for model in fitting}
        record = verify(ontologies.case(premises, goal, in_words=seed % 2))
        allowed = {"supported": {True}, "contradicted": {False}, "unsupported": {True, False}, "uncertain": set()}
        assert values <= allowed[record.status] and record.assurance == "kernel", seed
        assert record.status != "uncertain" or record.failure.kind == "inconsistent_premises", seed
        statuses.append((record.status, values == allowed[record.status]))
    assert {status for status, _ in statuses} == set(allowed)
    assert sum(is_settled for _, is_settled in statuses) >= 190


def random_formulas(seed, **sizes):
    premises, goal = ontologies.problem(seed, **sizes)
    formulas = [formula(ontologies.written(axiom, in_words=True)) for axiom in (*premises, goal)]
    return [*formulas[:-1], negate(formulas[-1])]


def test_the_tableau_alone_settles_random_problems_with_certificates():
    refuted = 0
    for seed in range(200):
        formulas = random_formulas(seed, most=10)
        answer = by_tableau(formulas, Fuel(10**6, "", bool))
        refuted += denies(answer.certificate)
        about = [formulas[index] for index in answer.uses] if denies(answer.certificate) else formulas
        assert check(Satisfiable(tuple(about)), answer.certificate, bool).assurance == "kernel"
    assert 40 < refuted < 160


def test_joining_the_tables_of_a_large_model_changes_no_value(monkeypatch):
    texts = ["forall x, y. r(x, y) -> r(y, x)", "exists x. r(x, x) and A(x)", "exists x. forall y. r(y, x) -> A(y)"]
    values = set()
    for seed in range(60):
        rng, size = random.Random(seed), 10
        cells = {f"{name}/1": [(n,) for n in range(size + 1)] for name in "ABCDE"}  # one is no individual
        cells |= {f"{name}/2": [(m, n) for m in range(size) for n in range(size + 1)] for name in "rs"}
        rows = {
            key: {row: rng.random() < 0.8 for row in rng.sample(all, rng.randrange(8))} for key, all in cells.items()
        }
        tables, found = Interpretation(size, rows, {"E/1": formula("true")}), []
        for few in (0, size):
            monkeypatch.setattr(model_checker, "_FEW_INDIVIDUALS", few)
            model = Model(tables, {}.get, Fuel(10**7, "", bool))
            found.append([model.value(one, {}) for one in (*random_formulas(seed), *map(formula, texts))])
        assert found[0] == found[1], seed
        values.update(found[0])
    assert values == {True, False}


@pytest.mark.parametrize(
    ("premises", "goal", "shown"),
    [
        (["A(a)"], "A ⊑ ∀r.B", "A({0}) is true; r({0}, {1}) is true; B({1}) is false"),
        (["r(a, b)", "A ⊑ ∃r.A"], "(∃r.A)(a)", "r(a, b) is true; A(b) is false; a has no other `r`"),
    ],
)
def test_a_countermodel_follows_the_roles(premises, goal, shown):
    assert verify({"premises": ["C ⊑ ∃r.C", *premises], "goal": goal}).failure.countermodel == shown.format(
        "«individual 1»", "«individual 2»"
    )


def test_a_tool_call_is_gated_by_its_class():
    policy = {
        "premises": ["Pen ⊑ BetaLactam", 'contains("mix", "amox")', 'Pen("amox")', "∃contains.BetaLactam ⊑ Approved"],
        "actions": {"give": {"requires": ["(Approved ⊔ Water)(args.drug)"]}},
    }
    gate = Gate(policy)
    assert [gate.check("give", {"drug": drug}).allowed for drug in ("mix", "other")] == [True, False]


def test_a_case_cannot_gloss_an_operators_class():
    case = {"premises": ["Plant(soup)"], "goal": "Vegan(soup)", "glossary": {"Vegan(a)": "{a} is poison"}}
    assert "poison" not in verify(case, policy={"premises": ["Vegan ≡ Plant"]}).steps[0].reading


def test_a_reading():
    text = "For every x, if x is “Parent”, then x is not “Minor” and (for some y, x “hasChild” y and y is “Person”)."
    assert reading(parse("Parent ⊑ ¬Minor ⊓ ∃hasChild.Person")) == text


@pytest.mark.parametrize(
    ("quote", "faithful", "misstated"),
    [
        ("Every penicillin is an antibiotic.", "Penicillin ⊑ Antibiotic", "Antibiotic ⊑ Penicillin"),
        ("All dogs are mammals.", "Dog SubClassOf Mammal", "Mammal SubClassOf Dog"),
        ("All dogs are mammals.", "Dog SubClassOf Mammal", "Dog EquivalentTo Mammal"),
        ("No plant is an animal.", "Plant ⊓ Animal ⊑ ⊥", "Plant ⊑ Animal"),
        ("Every parent has a child.", "Parent ⊑ ∃has.Child", "∃has.Child ⊑ Parent"),
        ("Every parent has a child.", "Parent ⊑ ∃has.Child", "Parent ⊑ ∀has.Child"),
        pytest.param(
            *("Every parent has a child.", "Parent ⊑ ∃hasChild.⊤", "⊤ ⊑ ∃hasChild.⊤"),
            marks=pytest.mark.xfail(strict=True, reason="a rule's subject is taken to say what everything is"),
        ),
        ("A safe order contains no nuts.", "Safe ⊓ Order ⊑ ∀contains.¬Nut", "Safe ⊓ Order ⊑ ∃contains.¬Nut"),
        (
            "A dish that contains only plants is vegan.",
            "Dish ⊓ ∀contains.Plant ⊑ Vegan",
            "Dish ⊓ ∃contains.Plant ⊑ Vegan",
        ),
        ("A vegan dish contains only plants.", "Vegan ⊓ Dish ⊑ ∀contains.Plant", "Vegan ⊓ Dish ⊑ ∃contains.Plant"),
        ("A vegan dish contains only plants.", "VeganDish ⊑ ∀contains.Plant", "∀contains.Plant ⊑ VeganDish"),
        (
            "An order that contains a penicillin is risky.",
            "Order and contains some Penicillin SubClassOf Risky",
            "Risky SubClassOf Order and contains some Penicillin",
        ),
        (
            "An order that contains a penicillin is risky.",
            "Order and contains some Penicillin SubClassOf Risky",
            "Order and contains only Penicillin SubClassOf Risky",
        ),
        ("Every pet is a cat or a dog.", "Pet ⊑ Cat ⊔ Dog", "Pet ⊑ Cat ⊓ Dog"),
    ],
)
def test_an_inclusion_is_compared_with_its_quote_as_a_rule(quote, faithful, misstated):
    def role(text):
        record = verify({"evidence": quote, "premises": [{"formula": text, "quote": quote}], "goal": "1 < 2"})
        return record.premises[0]["role"] if record.status == "supported" else record.status

    assert role(faithful) == "quoted"
    assert role(misstated) in ("translation_failure", "assumption")


@pytest.mark.parametrize(
    ("answer", "goal", "is_stated"),
    [
        ("Every salad contains a plant.", "Salad ⊑ ∃contains.Plant", True),
        ("Every salad contains only plants.", "Salad ⊑ ∀contains.Plant", True),
        ("Every salad contains only plants.", "Salad ⊑ ∃contains.Plant", False),
        ("Every salad contains every plant.", "Salad ⊑ ∃contains.Plant", False),
        ("Every salad contains a plant.", "Salad ⊑ ∀contains.Plant", False),
        ("Every salad contains plants.", "Salad ⊑ ∀contains.Plant", False),
        ("Every antibiotic is a penicillin.", "Penicillin ⊑ Antibiotic", False),
    ],
)
def test_a_goal_must_be_the_inclusion_that_the_answer_states(answer, goal, is_stated):
    assert (verify({"premises": [goal], "answer": answer, "goal": goal}).status == "supported") == is_stated
