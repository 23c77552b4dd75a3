"""The check of a stable model, and of the claim that none is cheaper."""

import pytest
from kernel.building import fuel
from logics.comparing import breaks_a_constraint, least_model, seeded, subsets

from proofweave.kernel.certificates.stable import Clause, Program
from proofweave.kernel.core.limits import BadCertificate, TooLarge


def accepts(check, claim):
    try:
        check(claim, fuel())
    except BadCertificate:
        return False
    return True


@pytest.mark.parametrize(
    ("clauses", "models"),
    [
        ([Clause(1), Clause(2, (1,))], [{1, 2}]),
        ([Clause(1, (2,)), Clause(2, (1,))], [set()]),
        ([Clause(1, (), (2,)), Clause(2, (), (1,))], [{1}, {2}]),
        ([Clause(1, (), (1,))], []),
        ([Clause(1), Clause(0, (1,))], []),
        ([Clause(1, free=True), Clause(2, (1,), free=True)], [set(), {1}, {1, 2}]),
        ([Clause(1), Clause(2, (1, 1))], [{1, 2}]),
    ],
)
def test_only_the_stable_models_are_accepted(clauses, models):
    program = Program(tuple(clauses))
    assert [atoms for atoms in map(set, subsets(range(3))) if accepts(program.check_model, atoms)] == models
    assert (program.model_below(None, fuel()) is None) == (not models)


@seeded(100)
def test_against_brute_force(rng):
    def some():
        return tuple(rng.sample(range(1, 6), rng.choice([0, 0, 1, 1, 2])))

    heads = [rng.randint(0, 5) for _ in range(rng.randint(2, 8))]
    clauses = tuple(Clause(head, some(), some(), bool(head) and rng.random() < 0.3) for head in heads)
    costs = tuple(tuple((atom, rng.randint(1, 3)) for atom in some()) for _ in range(2))
    program, prices = Program(clauses, costs), []
    for atoms in map(set, subsets(range(1, 6))):
        rules = [clause[:3] for clause in clauses if not clause.free or clause.head in atoms]
        stable = least_model(rules, (), atoms) == atoms and not breaks_a_constraint(rules, atoms)
        assert accepts(program.check_model, atoms) == stable
        prices += [tuple(sum(weight for atom, weight in level if atom in atoms) for level in costs)] * stable
    assert (program.model_below(None, fuel()) is None) == (not prices)
    assert program.has_better_than(None, fuel()) == bool(prices)
    for model in (frozenset(atoms) for atoms in subsets(range(1, 6)) if accepts(program.check_model, set(atoms))):
        assert program.has_better_than(model, fuel()) == (program.cost(model) > min(prices))
    for ceiling in {*prices, (1, 1), (9, 9)}:
        cheaper = program.model_below(ceiling, fuel())
        assert (cheaper is None) == all(price >= ceiling for price in prices)
        assert cheaper is None or (accepts(program.check_model, cheaper) and program.cost(cheaper) < ceiling)


def test_independent_choices_are_searched_one_by_one():
    choices = [Clause(atom, (100,), free=True) for atom in range(1, 41)]
    program = Program((Clause(100), *choices, Clause(41, (100,), (41,))))
    assert len(program.split(fuel())[1]) == 41
    assert not program.has_better_than(None, fuel())


def test_the_search_is_bounded():
    choices = [Clause(atom, free=True) for atom in range(1, 41)]
    with pytest.raises(TooLarge):
        Program((*choices, Clause(41, (), (41,)))).model_below(None, fuel())
