"""The premises in force that are not classical formulas, and the individuals that they range over."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.statements import CLASSICAL, Kind, Premise, Rule, Sentence
from proofweave.kernel.core.terms import OBJ, App, Term, applications, is_atom, signature


def individuals_in(parts: Iterable[App]) -> list[Term]:
    """The ground individuals, each once, and names before terms such as `mother(ann)`."""
    found = dict.fromkeys(part for part in parts if part.sort == OBJ and not part.free)
    return sorted(found, key=lambda individual: bool(individual.args))


class Rulebook:
    """`claims` are those of the case. They are read only to learn which atoms will be asked about."""

    def __init__(self, premises: Sequence[Premise], claims: Sequence[Sentence], also_named: Sequence[App] = ()) -> None:
        self._also_named = also_named
        self._all, self._claims = premises, claims
        self.premises = [premise for premise in premises if premise.sentence.logic not in CLASSICAL]
        self.closed = {name: premise for premise in self.of_kind("closed") for name in premise.sentence.names}

    def of_kind(self, *kinds: Kind) -> list[Premise]:
        return [premise for premise in self.premises if premise.sentence.kind in kinds]

    def rules(self, *kinds: Kind) -> list[Rule]:
        return [rule for premise in self.of_kind(*kinds) for rule in premise.sentence.rules]

    @cached_property
    def strict_rules(self) -> list[Premise]:
        """The rules and constraints without `not`."""
        return [premise for premise in self.of_kind("rule") if not premise.sentence.rules[0].negative]

    @cached_property
    def _stated(self) -> list[App]:
        parts = [part for premise in self._all for part in premise.sentence.parts]
        return list(dict.fromkeys([*parts, *self._also_named]))

    @cached_property
    def parts(self) -> list[App]:
        """Every application in a premise or a claim."""
        return list(dict.fromkeys([*self._stated, *(part for claim in self._claims for part in claim.parts)]))

    @cached_property
    def vocabulary(self) -> dict[str, App]:
        """A sample atom for each predicate that these premises speak of."""
        atoms = [part for premise in self.premises for part in premise.sentence.parts]
        if self.closed:
            atoms += [part for part in self.parts if part.name in self.closed]
        return {atom.symbol: atom for atom in atoms if is_atom(atom)}

    @cached_property
    def conditions(self) -> list[Term]:
        """A sample atom for each predicate that stands in a body or is closed."""
        bodies = (atom for premise in self.premises for rule in premise.sentence.rules for atom in rule.body)
        closed = (atom for atom in self.vocabulary.values() if atom.name in self.closed)
        return list({symbol_of(atom): atom for atom in (*bodies, *closed)}.values())

    @cached_property
    def individuals(self) -> list[Term]:
        """Those that the premises name."""
        return individuals_in(self._stated)

    @cached_property
    def strangers(self) -> dict[Term, None]:
        """The individuals that only claims name. They can be asked about, but must not change what holds of others."""
        heads = (head for premise in self.premises for rule in premise.sentence.rules for head in rule.heads)
        concluded = {part.name for part in applications(*heads)}
        claimed = (part for part in self.parts[len(self._stated) :] if part.name not in concluded)
        return dict.fromkeys(individuals_in(claimed))

    @cached_property
    def named(self) -> list[Term]:
        """The individuals and the strangers, but for those that mean nothing until a `let` has been checked."""
        aliases = {name for claim in self._claims if claim.kind == "let" for name in claim.names}
        return [*self.individuals, *(one for one in self.strangers if aliases.isdisjoint(signature(one).names))]

    @cached_property
    def may_lack_models(self) -> bool:
        """Rules have a stable model unless there is a constraint, or a predicate depends on itself and on a `not`."""
        rules = self.rules("rule")
        if not all(rule.heads for rule in rules):
            return True
        if not any(rule.negative for rule in rules):
            return False
        order = TopologicalSorter[str]()
        for rule in rules:
            head = symbol_of(rule.heads[0])
            order.add(head, *map(symbol_of, rule.negative), *({*map(symbol_of, rule.positive)} - {head}))
        try:
            order.prepare()
        except CycleError:
            return True
        return False
