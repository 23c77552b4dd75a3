"""The unique name assumption, written out.

Rules take terms that are not provably equal to be different. Where the facts leave room for doubt, as in
`ann = bob or ann = cy`, that is a commitment like any other, and must be consistent with them.
"""

from collections.abc import Iterable, Iterator

from proofweave.kernel.core.build import equal, negate
from proofweave.kernel.core.grounding import ANYONE, symbol_of
from proofweave.kernel.core.relevance import Relevance
from proofweave.kernel.core.terms import OBJ, Eq, Term, subterms, unsigned
from proofweave.kernel.core.witnesses import literals
from proofweave.kernel.core.world import World


def unique_names(world: World, formula: Term) -> list[Term]:
    """That each loose term differs from the other arguments, among the atoms that `formula` may depend on."""
    claimed, instances = literals(world.canonical(formula)), world.ground.instances
    attacks = world.book.of_kind("attack")
    members = [world.representatives.term(one).term for attack in attacks for one in attack.sentence.members]
    if not world.representatives.loose:
        return []
    in_rules = [atom for instance in instances for atom in (*instance.rule.heads, *instance.rule.body)]
    atoms = [*claimed, *world.atoms, *in_rules, *_written(world)]
    arguments = dict.fromkeys([*_arguments(world, formula, atoms), *members])
    own, strangers = set(subterms(*claimed)), world.book.strangers
    terms = [term for term in arguments if term != ANYONE and (term in own or term not in strangers)]
    differences, fuel = dict[Term, None](), world.fuel()
    for loose in filter(world.representatives.loose.__contains__, terms):
        fuel.burn(100 * len(terms))
        for other in terms:
            if other != loose and (other.sort == OBJ) == (loose.sort == OBJ):
                differences[negate(equal(*sorted((loose, other), key=lambda term: term.key)))] = None
    return list(differences)


def coincidences(world: World, differences: Iterable[Term]) -> Iterator[tuple[Term, World]]:
    """Each equation of numbers that the facts allow and `differences` deny, with the world in which it holds.

    Two names may be presumed to differ. A number that is not known may be any.
    """
    for equation in map(negate, differences):
        if not isinstance(equation, Eq) and (other := world.assuming(equation)).conflict is None:
            yield equation, other


def _written(world: World) -> list[Term]:
    """The atoms of the rules as written, whose constants matter even where no instance arises."""
    rules = (rule for premise in world.book.premises for rule in premise.sentence.rules)
    return [world.canonical(atom) for rule in rules for atom in rule.positive]


def _arguments(world: World, formula: Term, candidates: list[Term]) -> Iterator[Term]:
    symbols = Relevance(world).below(formula)
    for atom in map(unsigned, candidates):
        if symbol_of(atom) in symbols:
            yield from (arg for arg in atom.args if not arg.free)
