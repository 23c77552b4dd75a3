"""A few terms, and fuel, for the tests of the checkers."""

from proofweave.kernel.core.limits import Fuel
from proofweave.kernel.core.terms import BOOL, INT, OBJ, REAL, App, Var

A, B, C = (App(name, BOOL) for name in "abc")
ANN, BOB, CY = (App(name, OBJ) for name in ("ann", "bob", "cy"))
X, Y = (App(name, REAL) for name in "xy")
M, N = (App(name, INT) for name in "mn")
WHO, WHOM, WHOLE, AMOUNT = Var(0, OBJ), Var(1, OBJ), Var(0, INT), Var(0, REAL)


def p(*args):
    return App("p", BOOL, args)


def fuel(amount=100_000):
    return Fuel(amount, "the test", lambda: False)
