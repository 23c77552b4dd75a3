import random
from itertools import product

from proofweave.faithfulness.grammar.propositions import FALSE, TRUE, all_of, any_of, denial, entails, substituted


def random_proposition(rng, depth):
    if depth == 0:
        return rng.randrange(4)
    parts = [random_proposition(rng, rng.randrange(depth)) for _ in range(2)]
    return rng.choice([all_of(parts), any_of(parts), denial(parts[0])])


def worlds_of(proposition):
    worlds = product((TRUE, FALSE), repeat=4)
    return {world for world in worlds if substituted(proposition, dict(enumerate(world))) == TRUE}


def test_entailment_agrees_with_a_truth_table_and_a_contradiction_entails_nothing():
    rng = random.Random(0)
    for _ in range(300):
        premise, conclusion = random_proposition(rng, 4), random_proposition(rng, 3)
        assert entails(premise, conclusion) == (set() < worlds_of(premise) <= worlds_of(conclusion))
