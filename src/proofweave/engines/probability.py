"""Finds exact probabilities: by decision diagrams if the program is small, or else with ProbLog."""

from decimal import Decimal
from fractions import Fraction

from proofweave.engines.budget import GAVE_UP, Budget
from proofweave.engines.outside import consult
from proofweave.engines.rules import listing
from proofweave.kernel.certificates.circuit import Lottery
from proofweave.kernel.certificates.obligations import Answer, Probabilities

QUICK_FUEL = 50_000


def search(lottery: Lottery, budget: Budget, amount: int = QUICK_FUEL) -> Answer | None:
    """None if it takes more than `amount` of fuel."""
    try:
        return Answer("search", Probabilities(lottery.probabilities(budget.fuel(amount, 0.4))))
    except GAVE_UP:
        return None


def ask_problog(lottery: Lottery, budget: Budget) -> Answer:
    """Fractions travel in hexadecimal, as Python limits the length of a decimal integer."""
    chances = [(atom, hex(chance.numerator), hex(chance.denominator)) for atom, chance in lottery.chances]
    task = {"clauses": [clause[:3] for clause in lottery.clauses], "chances": chances, "targets": lottery.targets}
    shown = [listing(lottery.clauses)]
    shown += [f"{Decimal(p.numerator)}/{Decimal(p.denominator)}::a{atom}." for atom, p in lottery.chances]
    shown += [f"query(a{atom})." for atom in lottery.targets]
    return consult("ProbLog", task, " ".join(shown), budget, 0.6, _read)


def _read(values: list[tuple[str, str]]) -> Answer:
    return Answer("ProbLog", Probabilities(tuple(Fraction(int(top, 16), int(bottom, 16)) for top, bottom in values)))
