"""The automatic proofs, cheapest first. They are only guesses: Lean checks whatever they produce.

Method (proves, for example):
- `omega`: `forall n: int, m: int. 2*n + 1 != 2*m`
- `grind`: `(a + b) * (a - b) = a^2 - b^2`
- `positivity`, `nlinarith`, `field_simp`, `norm_num`: only with Mathlib
- cases on remainders: `forall n: int. (n^3 - n) mod 3 = 0`
- induction on a `nat`: `forall n: nat. 2*s(n) = n*(n+1)`, from `s(0) = 0` and `forall n: nat. s(n+1) = s(n) + n + 1`
- `grind` with instances of the premises: `s(4) = 10`, from the same premises
- `grind` with the signs of squares and products: `forall a: real, b: real. a^2 + b^2 >= 2*a*b`
- a small witness: `forall n: int. exists m: int. m > n`
- induction with the other variables left general, then two steps back: Fibonacci numbers are positive
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice, product

from proofweave.engines.lean.statement import Statement
from proofweave.engines.lean.writer import MAX_POWER, Scope, Unstatable, guards, is_natural
from proofweave.kernel.core.build import MINUS_ONE, ONE, ZERO, add, at_most, conjoin, minus, negate
from proofweave.kernel.core.terms import (
    INT,
    NUMERIC,
    OBJ,
    App,
    AtMost,
    Floor,
    Forall,
    Not,
    Num,
    Power,
    Product,
    Quotient,
    Term,
    Var,
    subterms,
)

CLOSE = "(first | done | omega | grind | (simp_all; done) | (simp_all <;> first | omega | grind))"
_MATHLIB_CLOSE = "(first | positivity | nlinarith | (field_simp; ring1) | (norm_num; done))"
_INTROS = "unhygienic intros"
_PUSH = (
    "(try simp only [Lean.Grind.Ring.intCast_sub, Lean.Grind.Ring.intCast_add, Lean.Grind.Ring.intCast_mul] at this)"
)
_RING = "Lean.Grind.OrderedRing"
_MAX_HINTS = 40
_MAX_RESIDUES = 64


def _facts(proofs: list[str]) -> str:
    """A hint that does not fit the goal at hand is skipped."""
    return "; ".join(f"(try have := {proof})" for proof in list(dict.fromkeys(proofs))[:_MAX_HINTS]) or "skip"


def on_each_part(tactic: str) -> str:
    """The claim comes joined to the conditions under which it is defined, which are mostly easy."""
    return f"and_intros <;> first | ({_INTROS}; first | omega | grind) | ({tactic}; done)"


class Strategies:
    def __init__(self, statement: Statement) -> None:
        self._statement, self._name = statement, statement.writer.name
        self._parts = list(subterms(statement.claim))
        self._unknowns: dict[str, Var | App] = {}
        self._naturals: list[str] = []
        for part in self._parts:
            if isinstance(part, Forall):
                self._note(part.variable, natural=is_natural(part))
            elif isinstance(part, App) and not part.args:
                self._note(part, natural=part.key in statement.scope.naturals)
        self._numbers = [name for name, unknown in self._unknowns.items() if unknown.sort in NUMERIC]

    def _note(self, unknown: Var | App, *, natural: bool) -> None:
        name = self._name(unknown)
        self._unknowns.setdefault(name, unknown)
        if natural and name not in self._naturals:
            self._naturals.append(name)

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Each is a short name and a tactic."""
        yield "omega", f"and_intros <;> ({_INTROS}; omega)"
        yield "grind", "grind"
        if self._statement.mathlib:
            yield "Mathlib's arithmetic", on_each_part(f"{_INTROS}; {self._signs()}; {_MATHLIB_CLOSE}")
        yield from self._residues()
        for name in self._naturals[:3]:
            yield "induction", on_each_part(f"{_INTROS}; unhygienic (induction {name}) <;> {self.finish()}")
        yield "grind with instances", on_each_part(f"{_INTROS}; {self._instances(ground=True)}; {CLOSE}")
        if any(isinstance(part, Power | Quotient) or _is_product(part) for part in self._parts):
            yield "grind with signs", on_each_part(f"{_INTROS}; {self._signs()}; grind")
        yield from self._witnesses()
        for name in self._naturals[:2]:
            if others := " ".join(other for other in self._numbers if other != name and other.startswith("x")):
                induction = f"unhygienic (induction {name} generalizing {others})"
                yield "induction", on_each_part(f"{_INTROS}; {induction} <;> {self.finish()}")
        yield from self._two_step_induction()

    def finish(self) -> str:
        """Closes a goal that an induction leaves, by unfolding the hypotheses at the variables in sight."""
        unfold = f"{_INTROS}; {self._instances(ground=False)}"
        return f"({unfold}; first | {CLOSE} | ({self._signs()}; {self._recursive_products()}; grind))"

    def _rules(self) -> Iterator[tuple[str, list[str]]]:
        """The hypotheses that speak of all numbers or individuals, with the sorts of their leading variables."""
        for name, formula in self._statement.hypotheses.items():
            sorts: list[str] = []
            while isinstance(formula, Forall):
                sorts.append("nat" if is_natural(formula) else formula.variable.sort)
                rest = [part for part in guards(formula) if part.key != at_most(ZERO, formula.variable).key]
                formula = negate(conjoin(rest))
            if sorts:
                yield name, sorts

    def _instances(self, *, ground: bool) -> str:
        """Matching cannot see that s(3) is s(2 + 1), so instances are supplied."""
        arguments = [arg for part in self._parts if isinstance(part, App) for arg in part.args]
        top = max((int(arg.value) for arg in arguments if isinstance(arg, Num)), default=0) if ground else 0
        # `induction` calls the predecessor `n`, unless the proof names it.
        values = [
            *([] if ground else ["n", "(n + 1)", "‹Nat›", "(‹Nat› + 1)"]),
            *self._numbers,
            *map(str, range(min(top, 30) + 1)),
        ]
        if ground:
            values += [f"({name} {step})" for name in self._numbers for step in ("+ 1", "- 1")]
        things = ["someone", *(name for name, unknown in self._unknowns.items() if unknown.sort == OBJ)]
        proofs = []
        for name, sorts in self._rules():
            choices = product(*(things if sort == OBJ else values for sort in sorts))
            proofs += [" ".join([name, *choice]) for choice in islice(choices, 32 if len(sorts) == 1 else 16)]
        return f"{_facts(proofs)}; {_facts(self._laws())}; {_facts(self._casts())}"

    def _casts(self) -> list[str]:
        """What is known of a whole number holds of it as a real number too."""
        statement = self._statement
        if not statement.has_reals:
            return []
        proofs, reals = list[str](), statement.writer.reals
        for part in subterms(statement.claim, *statement.hypotheses.values()):
            if isinstance(part, AtMost) and all(arg.sort == INT for arg in part.args):
                for low, high in ((part.left, part.right), (add((part.right, ONE)), part.left)):
                    if len(proofs) < _MAX_HINTS and (left := self._number(low)) and (right := self._number(high)):
                        fact = f"{self._number(low, real=True)} ≤ {self._number(high, real=True)}"
                        proof = f"{_RING}.nonneg_intCast_of_nonneg (R := {reals}) ({right} - {left}) (by omega)"
                        proofs.append(f"(show {left} ≤ {right} → {fact} by intro _; have := {proof}; {_PUSH}; grind)")
        return proofs

    def _laws(self) -> list[str]:
        proofs = []
        for part in self._parts:
            if isinstance(part, Quotient) and all(arg.sort == INT for arg in part.args):
                above, below = (self._number(arg) for arg in part.args)
                if above and below:
                    proofs += [f"Int.mul_ediv_add_emod {above} {below}"]
                    proofs += [f"@Int.{law} {above} {below}" for law in ("emod_lt_of_pos", "emod_nonneg")]
            law = _law_of(part)
            if law in self._statement.writer.laws and (value := self._number(part.args[0], real=True)):
                proofs.append(f"{law} {value}")
        return proofs

    def _number(self, term: Term, *, real: bool = False) -> str:
        """A part of the claim, as it reads once the variables are introduced."""
        keys = frozenset(self._unknowns[name].key for name in self._naturals)
        bounds = self._statement.scope.bounds.given(at_most(ZERO, self._unknowns[name]) for name in self._naturals)
        with suppress(Unstatable):
            text = self._statement.writer.number(term, Scope(bounds, keys), real=real)
            return text if len(text) < 500 else ""
        return ""

    def _signs(self) -> str:
        """Squares are not negative, nor are products of what is not negative."""
        unknowns: list[Term] = [self._unknowns[name] for name in self._numbers[:3]]
        squared = [part.base for part in self._parts if isinstance(part, Power) and not isinstance(part.base, Num)][:4]
        bases: list[Term] = [*unknowns, *squared]
        for one, other in combinations(unknowns, 2):
            bases += [minus(one, other), add((one, other))]
        bases += [add((one, step)) for one in unknowns for step in (MINUS_ONE, ONE)]
        proofs = [f"{_RING}.sq_nonneg (a := {text})" for base in bases if (text := self._number(base))]
        products = [part.args for part in self._parts if _is_product(part)][:4] + [(one, one) for one in squared]
        for one, other in products:
            proofs += self._product_signs(one, other, "mul_nonneg", "mul_pos")
        for part in self._parts:
            if isinstance(part, AtMost) and len(proofs) < _MAX_HINTS and _is_linear(part):
                for factor in unknowns:
                    proofs += self._product_signs(minus(part.right, part.left), factor, "mul_nonneg")
        return f"{_facts(proofs)}; {_facts(self._laws())}"

    def _product_signs(self, one: Term, other: Term, *laws: str) -> list[str]:
        real = one.sort != INT or other.sort != INT
        if (left := self._number(one, real=real)) and (right := self._number(other, real=real)):
            return [f"{_RING}.{law} (a := {left}) (b := {right})" for law in laws]
        return []

    def _recursive_products(self) -> str:
        """The sign of a product in a definition, such as the factorial's, at the variable of an induction."""
        proofs = []
        for formula in self._statement.hypotheses.values():
            if isinstance(formula, Forall) and is_natural(formula):
                variable = formula.variable
                scope = Scope(naturals=frozenset([variable.key])).given([at_most(ZERO, variable)])
                for part in islice(filter(_is_product, subterms(formula)), 4):
                    with suppress(Unstatable):
                        a, b = (self._statement.writer.number(arg, scope, real=part.sort != INT) for arg in part.args)
                        law = f"{_RING}.mul_pos (a := {a}) (b := {b})"
                        proofs.append(f"(fun ({self._name(variable)} : Nat) => {law}) n")
        return _facts(proofs)

    def _residues(self) -> Iterator[tuple[str, str]]:
        """Divisibility of a polynomial: try each remainder of each variable."""
        floors = [part.term for part in self._parts if isinstance(part, Floor)]
        factors = [inner.left for inner in floors if isinstance(inner, Product)]
        moduli = {factor.value.denominator for factor in factors if isinstance(factor, Num)} - {1}
        names = [name for name in self._numbers if self._unknowns[name].sort == INT]
        modulus = max(moduli, default=0)
        if not names or not 1 < modulus ** len(names) <= _MAX_RESIDUES:
            return
        steps = []
        for name in names:
            kind = "Nat" if name in self._naturals else "Int"
            options = " ∨ ".join(f"{name} = {modulus} * q + {rest}" for rest in range(modulus))
            cases = " | ".join(["rfl"] * modulus)
            found = f"(⟨{name} / {modulus}, by omega⟩ : ∃ q : {kind}, {options})"
            steps.append(f"(try obtain ⟨_, {cases}⟩ := {found})")
        yield "cases on remainders", on_each_part(f"{_INTROS}; {' <;> '.join(steps)} <;> grind")

    def _witnesses(self) -> Iterator[tuple[str, str]]:
        if not any(isinstance(part, Not) and isinstance(part.formula, Forall) for part in self._parts):
            return
        near = [f"{name}{step}" for name in self._numbers[:3] for step in ("", " + 1", " - 1", " / 2")]
        near += [f"({one} + {other}) / 2" for one, other in combinations(self._numbers[:3], 2)]
        values = ["someone", *near, *map(str, (*range(13), -1, -2))]
        options = " | ".join(f"(refine ⟨{value}, ?_⟩; grind)" for value in values)
        yield "a small witness", on_each_part(f"{_INTROS}; first | {options}")

    def _two_step_induction(self) -> Iterator[tuple[str, str]]:
        """For a definition that looks two places back, as Fibonacci's does."""
        if next(self._rules(), None):
            for name in self._naturals[:1]:
                start = f"{_INTROS}; induction {name} using Nat.strongRecOn with | ind n ih => "
                back = "(try have := ih n (by omega)); (try have := ih (n + 1) (by omega))"
                yield (
                    "strong induction",
                    on_each_part(f"({start}(rcases n with _ | _ | n <;> ({back}; {self.finish()})))"),
                )


def _is_product(term: Term) -> bool:
    return isinstance(term, Product) and not isinstance(term.left, Num)


def _is_linear(term: Term) -> bool:
    return not any(_is_product(part) or isinstance(part, Power) for part in subterms(term))


def _law_of(term: Term) -> str:
    """The name under which the writer would state the law of this operation."""
    match term:
        case Floor():
            return "floor_law"
        case Power(_, Num(exponent)) if max(abs(exponent.numerator), exponent.denominator) <= MAX_POWER:
            return f"root_{exponent.numerator}_{exponent.denominator}_law"
    return ""
