"""Searches for a refutation or a model, in the forms that the kernel checks.

Each round, the SAT solver picks truth values, and a model is built from the atoms that matter to them. Wherever that
model breaks arithmetic, equality or a quantifier, a lemma rules the choice out, and the next round begins.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from proofweave.engines.classical.candidate import Candidate
from proofweave.engines.classical.clauses import Encoding
from proofweave.engines.classical.instances import quantifier_lemmas
from proofweave.engines.classical.integers import fractional_form
from proofweave.engines.classical.irrational import exact_tables
from proofweave.engines.classical.proposals import Proposal, Witnesses
from proofweave.engines.classical.sat import Sat
from proofweave.engines.classical.simplex import Conflict, Limit, Simplex, limit_of
from proofweave.kernel.certificates.lemmas import Lemma
from proofweave.kernel.certificates.linear import bound_of
from proofweave.kernel.certificates.model import Interpretation, Model, Settlement
from proofweave.kernel.certificates.refutation import Inference, Refutation
from proofweave.kernel.core import build
from proofweave.kernel.core.limits import Fuel, Undecided
from proofweave.kernel.core.terms import (
    BOOL,
    INT,
    OBJ,
    TRUE,
    And,
    AtMost,
    Floor,
    Forall,
    Iff,
    Ite,
    Not,
    Power,
    Term,
    Top,
    Var,
    subterms,
)

_STUCK = "the search can go no further"


class Effort(NamedTuple):
    """`depth` bounds how far new terms may be built on new terms, and `guesses` how often a number is tried blindly.

    With `names_powers`, a model may give an irrational power as a value.
    """

    fuel: Fuel
    depth: int
    guesses: int
    names_powers: bool = True


class Refuted(NamedTuple):
    """A refutation of the formulas whose indexes are `uses`."""

    refutation: Refutation
    uses: tuple[int, ...]


def search(formulas: Sequence[Term], effort: Effort) -> Interpretation | Refuted:
    """Raises `Undecided` when the effort is spent."""
    return _Run(formulas, effort, Witnesses(formulas)).solve()


def confirm(formulas: Sequence[Term], tables: Interpretation, effort: Effort) -> Interpretation:
    """The tables, with the settlements that the kernel will ask for. Raises `Undecided` unless they are a model."""
    return _Settler(effort).confirm(formulas, tables)


class _Settler:
    """Decides the sentences of pure arithmetic that evaluating a model leaves, and keeps the evidence."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort._replace(names_powers=False)
        self._known: dict[Term, Settlement] = {}

    def __call__(self, sentence: Term) -> Settlement:
        if sentence not in self._known:
            self._known[sentence] = self._for_all(sentence) if isinstance(sentence, Forall) else self._compare(sentence)
        return self._known[sentence]

    def _for_all(self, sentence: Forall) -> Settlement:
        witnesses = Witnesses([sentence])
        unknown = witnesses.constant(sentence.variable.sort)
        failure = build.negate(build.substitute(sentence.body, {sentence.variable.index: unknown}))
        found = _Run([failure], self._effort, witnesses).solve()
        if isinstance(found, Interpretation):
            return Settlement(False, Fraction(found.rows.get(unknown.symbol, {}).get((), 0)))
        lemmas = Lemma("witness", (sentence, unknown)), *found.refutation.lemmas
        return Settlement(True, Refutation(lemmas, (Inference((failure,)), *found.refutation.inferences)))

    def _compare(self, sentence: Term) -> Settlement:
        for holds in True, False:
            with suppress(Undecided):
                found = search([build.signed(sentence, not holds)], self._effort)
                if isinstance(found, Refuted):
                    return Settlement(holds, found.refutation)
        raise Undecided("two irrational values could not be compared")

    def confirm(self, formulas: Sequence[Term], tables: Interpretation) -> Interpretation:
        used: dict[Term, Settlement] = {}
        model = Model(tables, lambda sentence: used.setdefault(sentence, self(sentence)), self._effort.fuel)
        if not all(model.value(formula, {}) for formula in formulas):
            raise Undecided("the model found could not be confirmed")
        return replace(tables, settled=used)


def _may_need_settling(formulas: Sequence[Term]) -> bool:
    return any(isinstance(part, Power) or (isinstance(part, Var) and part.sort != OBJ) for part in subterms(*formulas))


class _Run:
    """One search. `given`, `lemmas` and `sums` say where a clause came from, by its number in the SAT solver."""

    def __init__(self, formulas: Sequence[Term], effort: Effort, witnesses: Witnesses) -> None:
        self.formulas, self.effort, self.fuel, self.witnesses = formulas, effort, effort.fuel, witnesses
        self.ground, self.sat, self.settler = Encoding(), Sat(effort.fuel), _Settler(effort)
        self.roots: list[Term] = list(formulas)
        self.lemmas: dict[int, Lemma] = {}
        self.sums: dict[int, Conflict] = {}
        self.attached: dict[str, list[Term]] = {}
        self.depths: dict[str, int] = {}
        self.limits: dict[int, Limit] = {}
        self.values: dict[str, Fraction] = {}
        self.guesses = self.splits = 0
        self._stated: set[str] = set()
        self._defined = 1
        self.given = {self._require(formula): index for index, formula in enumerate(formulas)}

    def solve(self) -> Interpretation | Refuted:
        while True:
            self._define_new_terms()
            if not self.sat.solve():
                return self._refutation()
            relevant = self._relevant()
            holds = {term.key: self.ground.numbers[term.key] in self.sat.true for term in relevant}
            if self._arithmetic_fits(relevant, holds):
                candidate = Candidate(relevant, holds, self.values, self.depths)
                flaws = self._flaws(candidate)
                if not flaws:
                    return self._interpretation(candidate)
                self._rule_out(flaws)

    def _require(self, formula: Term) -> int:
        literal, definitions = self.ground.literal(formula), self.ground.pending
        self.fuel.burn(2 + 2 * len(definitions))
        for clause in definitions:
            self.sat.add(clause)
        definitions.clear()
        return self.sat.add([literal])

    def _state(self, new: Proposal) -> bool:
        """Add a lemma. False if it says nothing new."""
        formula = new.formula
        if formula is TRUE or formula.key in self._stated:
            return False
        self._stated.add(formula.key)
        known = len(self.ground.terms)
        self.lemmas[self._require(formula)] = new.lemma
        self.fuel.burn(20)
        for term in self.ground.terms[known:]:
            self.depths[term.key] = new.depth + (term.sort != BOOL)
        if new.about is not None:
            self.attached.setdefault(new.about.key, []).append(formula)
        elif new.lemma.schema != "chain":  # a candidate keeps equality transitive by itself
            self.roots.append(formula)
        for hope in new.hopes:
            if number := self.ground.numbers.get(hope.key):
                self.sat.phase[number] = True
        return True

    def _define_new_terms(self) -> None:
        while self._defined < len(self.ground.terms):
            term = self.ground.terms[self._defined]
            self._defined += 1
            if isinstance(term, (Ite, Floor)):
                self._state(Proposal(Lemma("definition", (term,)), term, self.depths.get(term.key, 0)))

    def _flaws(self, candidate: Candidate) -> list[Proposal]:
        """Lemmas that the candidate breaks. Quantifiers come last, as they need a candidate that is sound otherwise."""
        flaws = candidate.flaws()
        if candidate.approximate:
            flaws = [new for new in flaws if new.formula.key not in self._stated]
        if flaws:
            return flaws

        def model() -> Model:
            return Model(candidate.tables(), self.settler, self.fuel)

        if candidate.approximate:
            if not self.effort.names_powers:
                raise Undecided("the bounds on a power are not close enough")
            exact_tables(candidate.equations(), model, candidate.rows, candidate.otherwise)
        return quantifier_lemmas(candidate, model(), self._stated, self.witnesses)

    def _rule_out(self, flaws: list[Proposal]) -> None:
        self.guesses += any(new.guess for new in flaws)
        if flaws[0].depth > self.effort.depth or self.guesses > self.effort.guesses:
            raise Undecided("the search reached its limit")
        if not any([self._state(new) for new in flaws]):  # noqa: C419 (every lemma must be stated)
            raise Undecided(_STUCK)

    def _relevant(self) -> list[Term]:
        """The atoms and terms that are enough to make the formulas true, each after its parts."""
        true, numbers = self.sat.true, self.ground.numbers
        seen: set[str] = set()
        stack = self.roots[::-1]
        found: list[Term] = []
        while stack:
            term = stack.pop()
            if isinstance(term, Not):
                term = term.formula
            if term.key in seen:
                continue
            seen.add(term.key)
            if isinstance(term, And) and numbers[term.key] not in true:
                stack.append(self._first_false(term.parts))
                continue
            if not isinstance(term, (And, Iff, Top)):
                found.append(term)
                stack += self.attached.get(term.key, ())
            if not isinstance(term, Forall):
                stack += term.args
        self.fuel.burn(2 * len(seen))
        return sorted(found, key=lambda term: numbers[term.key])

    def _first_false(self, parts: Sequence[Term]) -> Term:
        """The part that rests on the fewest decisions."""
        true, level = self.sat.true, self.sat.level
        false = [literal for literal in map(self.ground.literal, parts) if literal not in true]
        return self.ground.terms[abs(min(false, key=lambda literal: level[abs(literal)]) if false[1:] else false[0])]

    def _arithmetic_fits(self, relevant: list[Term], holds: dict[str, bool]) -> bool:
        """Whether the chosen inequalities have a solution, which is kept. If not, clauses now rule the choice out."""
        limits = [self._limit(term, holds[term.key]) for term in relevant if isinstance(term, AtMost)]
        if not limits:
            return True
        limits.sort(key=lambda limit: self.sat.level[abs(limit.literal)])
        simplex = Simplex(limits, self.values, self.fuel)
        for conflict in simplex.conflicts:
            self.sums[self.sat.add([-literal for literal, _ in conflict])] = conflict
        if simplex.conflicts:
            return False
        self.values = simplex.values
        terms = {key: self.ground.terms[self.ground.numbers[key]] for key in self.values}
        if all(value.denominator == 1 or terms[key].sort != INT for key, value in self.values.items()):
            return True
        self._split(simplex, terms)
        return False

    def _limit(self, atom: AtMost, holds: bool) -> Limit:
        number = self.ground.numbers[atom.key]
        literal = number if holds else -number
        if literal not in self.limits:
            self.limits[literal] = limit_of(literal, bound_of(atom, holds, self.fuel))
        return self.limits[literal]

    def _split(self, simplex: Simplex, terms: dict[str, Term]) -> None:
        """Branch on a whole sum to which the simplex gave a fractional value."""
        self.splits += 1
        whole = [key for key, term in terms.items() if term.sort == INT]
        form = fractional_form(simplex.tight_forms(only_equations=self.splits % 3 > 0), whole, self.values, self.fuel)
        total = build.add(build.times(build.num(weight), terms[key]) for key, weight in form.items())
        below = sum(weight * self.values[key] for key, weight in form.items()) // 1
        limit = build.num(below)
        nearer_zero = build.at_most(total, limit) if below >= 0 else build.at_most(build.num(below + 1), total)
        if not self._state(Proposal(Lemma("split", (total, limit)), None, hopes=(nearer_zero,))):
            raise Undecided(_STUCK)

    def _interpretation(self, candidate: Candidate) -> Interpretation:
        """The candidate's tables, without the witnesses and the rows that hold only what is assumed anyway."""
        invented = self.witnesses.symbols()
        rows = {
            symbol: kept
            for symbol, table in candidate.rows.items()
            if symbol not in invented
            and (kept := {row: value for row, value in table.items() if value or symbol in candidate.otherwise})
        }
        otherwise = {symbol: term for symbol, term in candidate.otherwise.items() if symbol not in invented}
        tables = Interpretation(len(candidate.individuals), rows, otherwise)
        return self.settler.confirm(self.formulas, tables) if _may_need_settling(self.formulas) else tables

    def _refutation(self) -> Refuted:
        """Only what the contradiction rests on. A witness is stated before any formula can name it, and stays so."""
        core, formula = self.sat.core(), self.ground.formula
        inferences = []
        for number in core:
            if number in self.sums:
                clause = tuple(formula(-literal) for literal, _ in self.sums[number])
                inferences.append(Inference(clause, tuple(factor for _, factor in self.sums[number])))
            elif number in self.sat.parents:
                inferences.append(Inference(tuple(map(formula, sorted(self.sat.clauses[number])))))
        lemmas = tuple(self.lemmas[number] for number in core if number in self.lemmas)
        uses = tuple(self.given[number] for number in core if number in self.given)
        return Refuted(Refutation(lemmas, tuple(inferences)), uses)
