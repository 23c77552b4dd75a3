"""Hides boxes from the classical search, each behind an atom of its own, and puts them back in what it finds."""

from collections.abc import Sequence
from dataclasses import replace

from proofweave.engines.budget import Budget
from proofweave.engines.classical.attempts import Search
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.model import Interpretation
from proofweave.kernel.certificates.obligations import Answer
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core.build import rebuild
from proofweave.kernel.core.terms import BOOL, App, Box, Frame, Term


class Abstraction:
    def __init__(self) -> None:
        self._hidden: dict[Term, Term] = {}
        self._shown: dict[Term, Term] = {}
        self._symbols: set[str] = set()

    def search(self, search: Search, formulas: Sequence[Term], budget: Budget) -> Answer | None:
        """A refutation holds of the formulas themselves. A model says nothing of their boxes."""
        answer = search([self._hide(formula) for formula in formulas], budget)
        match answer and answer.certificate:
            case Refutation(lemmas, inferences) if answer:
                lemmas = tuple(Lemma(schema, tuple(map(self._show, terms))) for schema, terms in lemmas)
                inferences = tuple(Inference(tuple(map(self._show, clause)), farkas) for clause, farkas in inferences)
                return answer._replace(certificate=Refutation(lemmas, inferences))
            case Interpretation() as model if answer:
                rows = {symbol: table for symbol, table in model.rows.items() if symbol not in self._symbols}
                otherwise = {symbol: term for symbol, term in model.otherwise.items() if symbol not in self._symbols}
                return answer._replace(certificate=replace(model, rows=rows, otherwise=otherwise))
        return answer

    def _hide(self, term: Term) -> Term:
        if term not in self._hidden:
            if isinstance(term, Box | Frame):
                atom = self._hidden[term] = App(f"!box{len(self._symbols)}", BOOL)
                self._shown[atom] = term
                self._symbols.add(atom.symbol)
            else:
                self._hidden[term] = rebuild(term, [self._hide(arg) for arg in term.args])
        return self._hidden[term]

    def _show(self, term: Term) -> Term:
        if term not in self._shown:
            self._shown[term] = rebuild(term, [self._show(arg) for arg in term.args])
        return self._shown[term]
