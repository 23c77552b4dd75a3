"""Writes a closed tableau as a first-order refutation.

A closed node becomes a theorem, that nothing is in all the classes to blame. It is proved once, of a new individual,
and each parent then uses an instance of it. So the refutation is no larger than the search, where a tree could be
exponentially so.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import assert_never

from proofweave.engines.description.nodes import Barred, Given, Learnt, Node, Passed, Unfolded, Witnessed
from proofweave.engines.description.shapes import instance, restriction
from proofweave.engines.description.tableau import Tableau
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core.build import conjoin, forall, negate, rewrite
from proofweave.kernel.core.terms import OBJ, Forall, Term, Var, conjuncts, subterms

Rename = Callable[[Term], Term]


def refutation_of(tableau: Tableau) -> tuple[Refutation, set[Term]]:
    """With it come the facts and axioms that it uses."""
    needed, queue = {tableau.root}, [tableau.root]
    for node in queue:
        new = {source.closed for source in node.core() if isinstance(source, Barred)} - needed
        needed |= new
        queue += new
    writer = _Writer(tableau)
    for node in (node for node in tableau.closed if node in needed and node is not tableau.root):
        writer.prove(node)
    writer.replay(tableau.root, lambda term: term, ())
    return Refutation(tuple(writer.lemmas), tuple(writer.inferences)), writer.axioms.union(tableau.closed[tableau.root])


def _replaced(old: Term, new: Term, term: Term) -> Term:
    return rewrite(term, lambda part: new if part == old else part)


class _Writer:
    def __init__(self, tableau: Tableau) -> None:
        self._tableau = tableau
        self._theorems: dict[Node, Term] = {}
        self.lemmas: list[Lemma] = []
        self.inferences: list[Inference] = []
        self.axioms: set[Term] = set()

    def _infer(self, *clause: Term) -> None:
        self.inferences.append(Inference(clause))

    def prove(self, node: Node) -> None:
        blamed, someone = self._tableau.closed[node], self._tableau.someone
        anyone = Var(max((part.index + 1 for part in subterms(*blamed) if isinstance(part, Var)), default=0), OBJ)
        theorem = self._theorems[node] = forall(anyone, negate(_replaced(someone, anyone, conjoin(blamed))))
        witness = self._tableau.names.constant(OBJ)
        if isinstance(theorem, Forall):
            self.lemmas.append(Lemma("witness", (theorem, witness)))
        rename = cache(partial(_replaced, someone, witness))
        for formula in blamed:
            self._infer(theorem, rename(formula))
        self.replay(node, rename, (theorem,))
        self._infer(theorem)

    def replay(self, node: Node, rename: Rename, unless: tuple[Term, ...]) -> None:
        """Derive the clauses that closed a node. What it learnt holds `unless` its label fails."""
        for source in node.core():
            match source:
                case Given():
                    pass
                case Learnt(clause):
                    self._infer(*unless, *map(rename, clause))
                case Unfolded(axiom, individual):
                    self.axioms.add(axiom)
                    self.lemmas.append(Lemma("instance", (axiom, rename(individual))))
                    self._infer(instance(axiom, rename(individual)))
                case Witnessed(axiom, individual):
                    self.lemmas.append(Lemma("witness", (axiom, individual)))
                    self._infer(axiom, negate(instance(axiom, individual)))
                case Passed(box, link):
                    self._pass(box, link.args[1])
                case Barred(failing, boxes, closed):
                    self._bar(rename(failing), [rename(box) for box in boxes], self._theorems[closed])
                case _:
                    assert_never(source)

    def _pass(self, box: Term, successor: Term) -> None:
        if isinstance(box, Forall) and (found := restriction(box)):
            link = conjuncts(negate(instance(box, successor)))[0]
            self.lemmas.append(Lemma("instance", (box, successor)))
            self._infer(negate(box), negate(link), found.of(successor))

    def _bar(self, failing: Term, boxes: list[Term], theorem: Term) -> None:
        successor = self._tableau.names.constant(OBJ)
        self.lemmas.append(Lemma("witness", (failing, successor)))
        for box in boxes:
            self._pass(box, successor)
        if isinstance(theorem, Forall):
            self.lemmas.append(Lemma("instance", (theorem, successor)))
        self._infer(failing, *map(negate, boxes))
