"""The axiom schemas that a refutation may use. The certificate names a schema and its terms; we write the formula."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from proofweave.kernel.core import build
from proofweave.kernel.core.build import ONE, ZERO, at_most, conjoin, disjoin, equal, implies, less, times
from proofweave.kernel.core.limits import MAX_BITS, BadCertificate
from proofweave.kernel.core.terms import (
    INT,
    NUMERIC,
    REAL,
    App,
    Floor,
    Ite,
    Num,
    Partial,
    Power,
    Quotient,
    Term,
    prefix,
)

_MISFIT = "a lemma does not fit its schema"


class Lemma(NamedTuple):
    schema: str
    terms: tuple[Term, ...]

    def formula(self) -> Term:
        """It holds in every model. A `witness` is the exception: it holds once its constants are chosen well."""
        _require(self.schema in _SCHEMAS and not any(term.free for term in self.terms))
        return _SCHEMAS[self.schema](*self.terms)


def _require(condition: bool) -> None:
    if not condition:
        raise BadCertificate(_MISFIT)


def _instance(formula: Term, *values: Term) -> Term:
    """Universal instantiation: what holds of all holds of these."""
    variables, body = prefix(formula, len(values))
    pairs = list(zip(variables, values, strict=True))
    _require(all(value.sort in (NUMERIC if variable.sort == REAL else (variable.sort,)) for variable, value in pairs))
    return implies(formula, build.substitute(body, {variable.index: value for variable, value in pairs}))


def _witness(formula: Term, *constants: Term) -> Term:
    """Skolemization: if a `forall` fails, it fails at these constants. The refutation checks that they are new."""
    variables, body = prefix(formula, len(constants))
    pairs = list(zip(variables, constants, strict=True))
    _require(all(isinstance(new, App) and not new.args and new.sort == variable.sort for variable, new in pairs))
    return implies(build.substitute(body, {variable.index: new for variable, new in pairs}), formula)


def _congruence(term: Term, *args: Term) -> Term:
    """Equal arguments give equal results."""
    _require(isinstance(term, App | Partial) and bool(args))
    same = conjoin([equal(old, new) for old, new in zip(term.args, args, strict=True)])
    return implies(same, equal(term, build.rebuild(term, args)))


def _product(a: Term, b: Term, c: Term, d: Term) -> Term:
    """Congruence for a product, whose factors have no order: if a = c and b = d, then a * b = c * d."""
    _require(all(factor.sort in NUMERIC for factor in (a, b, c, d)))
    return implies(conjoin((equal(a, c), equal(b, d))), equal(times(a, b), times(c, d)))


def _chain(*terms: Term) -> Term:
    """Equality is transitive."""
    return implies(conjoin([equal(*pair) for pair in pairwise(terms)]), equal(terms[0], terms[-1]))


def _definition(term: Term) -> Term:
    """What `if`, `floor` and `/` mean."""
    match term:
        case Ite(condition, yes, no):
            return build.choose(condition, equal(term, yes), equal(term, no))
        case Floor(inner):
            return conjoin((at_most(term, inner), less(inner, build.add((term, ONE)))))
        case Quotient(top, bottom):
            return disjoin((equal(bottom, ZERO), equal(times(term, bottom), top)))
    raise BadCertificate(_MISFIT)


def _split(term: Term, limit: Term) -> Term:
    """No whole number lies between two neighbours."""
    _require(term.sort == limit.sort == INT)
    return disjoin((at_most(term, limit), at_most(build.add((limit, ONE)), term)))


def _bits(value: Num) -> int:
    return value.value.numerator.bit_length() + value.value.denominator.bit_length()


def _root(term: Term, estimate: Term) -> Term:
    """On which side of a positive estimate a rational power of a positive number lies."""
    match term, estimate:
        case Power(Num() as base, Num(exponent)), Num() as near if base.value > 0 and near.value > 0:
            top, bottom = exponent.as_integer_ratio()
            _require(_bits(base) * abs(top) + _bits(near) * bottom < 10 * MAX_BITS)
            return at_most(near, term) if near.value**bottom <= base.value**top else less(term, near)
    raise BadCertificate(_MISFIT)


def _tangent(a: Term, b: Term, p: Term, q: Term) -> Term:
    """The sign of `(a - p)(b - q)` bounds the product `a * b` by its tangent plane at the numbers p and q."""
    _require(a.sort in NUMERIC and b.sort in NUMERIC and isinstance(p, Num) and isinstance(q, Num))
    product = times(a, b)
    plane = build.add((times(p, b), times(q, a), times(build.MINUS_ONE, times(p, q))))
    a_above, b_above, a_below, b_below = at_most(p, a), at_most(q, b), at_most(a, p), at_most(b, q)
    alike = disjoin((conjoin((a_above, b_above)), conjoin((a_below, b_below))))
    unlike = disjoin((conjoin((a_above, b_below)), conjoin((a_below, b_above))))
    return conjoin((implies(alike, at_most(plane, product)), implies(unlike, at_most(product, plane))))


_SCHEMAS: dict[str, Callable[..., Term]] = {
    "instance": _instance,
    "witness": _witness,
    "congruence": _congruence,
    "product": _product,
    "chain": _chain,
    "definition": _definition,
    "split": _split,
    "root": _root,
    "tangent": _tangent,
}
