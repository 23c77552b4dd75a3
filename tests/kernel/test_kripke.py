"""The two certificates of modal logic: each rule and each condition, accepted and rejected."""

import pytest

from proofweave.kernel.certificates.kripke import KripkeModel, ModalRefutation, ModalTheorem
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import Satisfiable, check
from proofweave.kernel.certificates.refutation import Refutation
from proofweave.kernel.core import build
from proofweave.kernel.core.build import conjoin, equal, negate
from proofweave.kernel.core.limits import BadCertificate, Undecided
from proofweave.kernel.core.terms import FALSE, App, Box, Frame, Modality, Var

P, Q = App("p", "bool"), App("q", "bool")
ANN, CY = App("ann", "obj"), App("cy", "obj")


def box(body, agent=None, operator="m"):
    return Box(operator, agent, body)


def accepts(system, formulas, certificate):
    frames = [Frame("m", system)] if system else []
    try:
        return check(Satisfiable((*frames, *formulas)), certificate, bool).assurance == "kernel"
    except (BadCertificate, Undecided):
        return False


BOTH = box(conjoin((P, Q)))
# Formulas, a theorem that refutes them, the systems in which it does, and some in which it must be refused.
THEOREMS = [
    ([box(P), negate(P)], ("reflexive", box(P)), ["T", "S4", "S5"], ["K", "KD", "KD45", None]),
    ([box(FALSE)], ("serial", box(FALSE)), ["KD", "KD45", "T"], ["K", None]),
    ([box(P)], ("serial", box(P)), [], ["KD"]),
    ([BOTH, negate(box(P))], ("necessary", box(P), BOTH), ["K", "S5"], [None]),
    ([box(Q), negate(box(P))], ("necessary", box(P), box(Q)), [], ["S5"]),
    ([P, negate(box(P))], ("necessary", box(P)), [], ["S5"]),
    ([P, negate(box(P))], ("necessary", box(P), P), [], ["S5"]),
    ([box(P), negate(box(box(P)))], ("necessary", box(box(P)), box(P)), ["S4", "KD45"], ["T", "KD"]),
    (
        [negate(box(P)), negate(box(negate(box(P))))],
        ("necessary", box(negate(box(P))), negate(box(P))),
        ["S5", "KD45"],
        ["S4"],
    ),
    ([box(P, None, "n"), negate(box(P))], ("necessary", box(P), box(P, None, "n")), [], ["S5"]),
    ([box(P, ANN), negate(box(P))], ("necessary", box(P), box(P, ANN)), [], ["S5"]),
    ([box(P, ANN), negate(box(P, CY))], ("necessary", box(P, CY), box(P, ANN)), [], ["S5"]),
    ([equal(ANN, CY), box(P, ANN), negate(box(P, CY))], ("necessary", box(P, CY), box(P, ANN)), ["K"], [None]),
    ([P, negate(P)], ("clause", P, negate(P)), ["K", None], []),
    ([box(P)], ("clause", negate(box(P))), [], ["S5"]),
    ([box(P), negate(P)], ("axiom", box(P)), [], ["S5"]),
]


@pytest.mark.parametrize(("formulas", "theorem", "sound", "unsound"), THEOREMS)
def test_a_theorem_needs_its_system(formulas, theorem, sound, unsound):
    certificate = ModalRefutation((ModalTheorem(theorem[0], theorem[1:]),), Refutation((), ()))
    assert [system for system in (*sound, *unsound) if accepts(system, formulas, certificate)] == sound


def kripke(system, successors, true_at=(), agents=(None,)):
    """The atom p is true at the worlds `true_at`. All names are of one individual."""
    actual = Interpretation(1, {"p/0": {(): 0 in true_at}})
    relations = {Modality("m", agent): [*map(frozenset, seen)] for agent, seen in zip(agents, successors, strict=True)}
    worlds = tuple(frozenset([P] * (world in true_at)) for world in range(len(successors[0])))
    return KripkeModel(actual, (Frame("m", system),), worlds, relations)


@pytest.mark.parametrize(
    ("successors", "systems"),
    [
        ([[]], "K"),
        ([[1], [0]], "K KD"),
        ([[1], [1]], "K KD KD45"),
        ([[0, 1], [1, 2], [2]], "K T KD"),
        ([[0, 1], [1]], "K T KD S4"),
        ([[0, 1], [0, 1]], "K T KD S4 S5 KD45"),
        ([[0, 2], [1]], ""),
    ],
)
def test_a_relation_must_meet_its_conditions(successors, systems):
    every = ["K", "T", "KD", "S4", "S5", "KD45"]
    assert [one for one in every if accepts(one, [], kripke(one, [successors]))] == systems.split()


def test_formulas_are_evaluated_at_the_actual_world():
    model = kripke("KD", [[[1], [1]]], true_at=[1])
    assert accepts("KD", [box(P), negate(P), box(box(P))], model)
    assert not any(accepts("KD", [formula], model) for formula in (P, box(negate(P)), negate(box(P, ANN))))
    assert not accepts("T", [box(P)], model)


def test_two_names_of_one_agent_see_the_same_worlds():
    assert accepts("K", [box(P, ANN)], kripke("K", [[[1], []], [[1], [0]]], [1], (ANN, CY)))
    assert not accepts("K", [box(P, ANN)], kripke("K", [[[1], []], [[0], []]], [1], (ANN, CY)))


def test_a_classical_model_says_nothing_of_a_box():
    assert not accepts(None, [negate(box(P))], Interpretation(1, {}))


@pytest.mark.parametrize("args", [[equal(ANN, CY)], [App("p", "bool", (Var(0, "obj"),))], [P, P], [ANN], []])
def test_a_box_holds_only_ground_statements(args):
    with pytest.raises(ValueError, match="a box"):
        build.box("m", args)
