"""Turns the kernel's theorem into a whole Lean file, less its proof.

Proofweave writes the whole Lean file, and the record keeps it as the engine's `input`. Symbols are renamed, every
numeral has a type, and `autoImplicit` is off.

In a statement (in Lean):
- `int`: `Int`
- `nat`, or an `int` guarded by a lower bound of 0 or more: `Nat`, cast to `Int` for all arithmetic but exponents, so
  subtraction never stops at 0
- `real`: any ordered field, so nothing is proved that holds only of the rationals; `Real` with Mathlib
- individuals: any type with a member
- `/`: exact; constant denominators are multiplied out, so `n*(n+1)/2` stays in `Int`
- `floor`, `mod`: rounded down; of a real, a function known only by `floor(x) <= x < floor(x) + 1`
- `x / 0`, `0^0`, `0^(-1)`, the root of a negative number: an unknown value, never Lean's 0 or 1
- `sqrt`, `x^(p/q)`: a function known only by its sign and its q-th power
- `add_months`, other powers with a real exponent, written exponents above 256: an unknown function

A claim is proved together with the conditions under which it is defined. A premise too large to state is left out,
which can only prove less.

A proof counts if Lean reports no error, the theorem is in the environment, and it rests on no axioms but `propext`,
`Quot.sound` and `Classical.choice`. No exit status is read.
"""

from contextlib import suppress

from proofweave.engines.lean.bounds import Bounds
from proofweave.engines.lean.writer import Scope, Unstatable, Writer
from proofweave.kernel.certificates.obligations import Theorem
from proofweave.kernel.core.build import conjoin
from proofweave.kernel.core.terms import INT, TRUE, App, Forall, Term, Var, conjuncts, subterms

MAX_HYPOTHESES_LENGTH = 200_000
_OPTIONS = (
    "set_option autoImplicit false",
    "set_option linter.all false",
    "set_option maxRecDepth 4000",
    "set_option maxHeartbeats 50000",
    "open Classical",
)
# The real numbers are one such field, so what holds in them all holds of the reals. The rationals get no special place.
_FIELD = (
    "(R : Type) [Lean.Grind.Field R] [LE R] [LT R] [Std.LawfulOrderLT R] [Std.IsLinearOrder R]"
    " [Lean.Grind.OrderedRing R]"
)


class Statement:
    """Raises `Unstatable` if the claim cannot be written. Such a hypothesis is left out, which proves no more."""

    def __init__(self, theorem: Theorem, *, mathlib: bool) -> None:
        self.mathlib, self.claim = mathlib, theorem.claim
        facts = list({part.key: part for given in theorem.hypotheses for part in _separate(given)}.values())
        parts = list(subterms(theorem.claim, *facts))
        constants = [part for part in parts if isinstance(part, App) and not part.args]
        bounds = Bounds().given(part for fact in facts for part in conjuncts(fact))
        naturals = frozenset(part.key for part in constants if part.sort == INT and bounds.at_least(part, 0))
        self.scope = Scope(bounds, naturals)
        self.writer = Writer((theorem.claim, *facts), "Real" if mathlib else "R")
        self.goal = self.writer.write(theorem.claim, self.scope)
        self.hypotheses: dict[str, Term] = {}
        self._lines: list[str] = []
        room = MAX_HYPOTHESES_LENGTH
        for fact in facts:
            with suppress(Unstatable):
                if room > 0:
                    name = f"h{len(self._lines)}"
                    self._lines.append(f"({name} : {self.writer.write(fact, self.scope)})")
                    self.hypotheses[name] = fact
                    room -= len(self._lines[-1])
        self.left_out = len(facts) - len(self.hypotheses)
        self.names = {part.name: self.writer.name(part) for part in constants}
        bound = [part for part in parts if isinstance(part, Var) and part.index >= 0]
        self.names |= {f"x'{variable.index}": self.writer.name(variable) for variable in bound}
        self._head = self._signature()

    def _signature(self) -> str:
        declared = (*self.writer.parameters.items(), *self.writer.laws.items())
        lines = [*(f"({name} : {kind})" for name, kind in declared), *self._lines, f": {self.goal}"]
        words = set(" ".join(lines).replace(")", " ").split())
        options = ["import Mathlib"] * self.mathlib + list(_OPTIONS)
        if "Thing" in words:
            lines.insert(0, "(Thing : Type) (someone : Thing)")
        self.has_reals = self.writer.reals in words
        if "R" in words:
            lines.insert(0, _FIELD)
            options.append("attribute [local instance] Lean.Grind.Ring.intCast")
        return "\n".join([*options, "theorem claim", *(f"    {line}" for line in lines)])

    def source(self, tactic: str) -> str:
        return f"{self._head} := by\n  {tactic}\n"


def _separate(formula: Term) -> list[Term]:
    """Each quantified conjunct on its own, so that a tactic can apply it, and the rest together."""
    parts = conjuncts(formula)
    rest = conjoin(part for part in parts if not isinstance(part, Forall))
    return [part for part in (*(part for part in parts if isinstance(part, Forall)), rest) if part is not TRUE]
