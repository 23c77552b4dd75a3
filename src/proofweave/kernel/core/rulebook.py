"""The premises in force that are not classical formulas, and the individuals that they range over."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from proofweave.kernel.core.grounding import symbol_of
from proofweave.kernel.core.reachability import reached
from proofweave.kernel.core.statements import CLASSICAL, Kind, Premise, Rule, Sentence
from proofweave.kernel.core.terms import OBJ, App, Term, applications, is_atom, signature, unsigned


def individuals_in(parts: Iterable[App]) -> list[Term]:
    """The ground individuals, each once, and names before terms such as `mother(ann)`."""
    found = dict.fromkeys(part for part in parts if part.sort == OBJ and not part.free)
    return sorted(found, key=lambda individual: bool(individual.args))


class Rulebook:
    """`claims` are those of the case. They are read only to learn which atoms will be asked about.

    `also_named` is what rules that were left out name, over which these range too.
    """

    def __init__(self, premises: Sequence[Premise], claims: Sequence[Sentence], also_named: Sequence[App] = ()) -> None:
        self._also_named = also_named
        self.all_premises, self._claims = premises, claims
        self.premises = [premise for premise in premises if premise.sentence.logic not in CLASSICAL]
        self._of_kind: dict[tuple[Kind, ...], list[Premise]] = {}
        self.closed = {name: premise for premise in self.of_kind("closed") for name in premise.sentence.names}
        self._spoken: dict[tuple[tuple[Kind, ...], bool], set[str]] = {}

    def of_kind(self, *kinds: Kind) -> list[Premise]:
        if kinds not in self._of_kind:
            self._of_kind[kinds] = [premise for premise in self.premises if premise.sentence.kind in kinds]
        return self._of_kind[kinds]

    def rules(self, *kinds: Kind) -> list[Rule]:
        return [rule for premise in self.of_kind(*kinds) for rule in premise.sentence.rules]

    @cached_property
    def strict_rules(self) -> list[Premise]:
        """The rules and constraints without `not`."""
        return [premise for premise in self.of_kind("rule") if not premise.sentence.rules[0].negative]

    @cached_property
    def _stated(self) -> list[App]:
        parts = [part for premise in self.all_premises for part in premise.sentence.parts]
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

    def part(self, premises: Sequence[Premise], claim: Sentence, formulas: Iterable[Term] | None) -> "Rulebook":
        """The book of some of its premises, for one claim. Each individual stays a stranger or not, as it is here.

        It ranges over the individuals that these statements and `formulas` name. With None, it ranges over all.
        """
        book = Rulebook(premises, [claim])
        book.beats = self.beats  # one default may beat another by way of a third, which is in no part of theirs
        if formulas is None:
            book.individuals, book.strangers, book.named = self.individuals, self.strangers, self.named
        else:
            named = individuals_in([*book.parts, *applications(*formulas)])
            book.individuals = [one for one in named if one in self._is_individual]
            book.strangers = {one: None for one in named if one in self.strangers}
        return book

    @cached_property
    def _is_individual(self) -> set[Term]:
        return set(self.individuals)

    @cached_property
    def beats(self) -> dict[str, tuple[str, ...]]:
        """By the id of each default, those that it is said to beat."""
        return {premise.id: premise.beats for premise in self.of_kind("default")}

    @cached_property
    def names(self) -> set[str]:
        """All that its own premises mention."""
        return {part.name for premise in self.premises for part in premise.sentence.parts}

    @cached_property
    def arguments(self) -> set[str]:
        """The names that stand within an argument, in any premise or claim."""
        return {part.name for part in applications(*(arg for part in self.parts for arg in part.args))}

    def spoken_of(self, kinds: tuple[Kind, ...], *, denied: bool) -> set[str]:
        """The predicates in the heads of these kinds of rule and, for a literal that is `denied`, those under `not`."""
        if (kinds, denied) not in self._spoken:
            atoms = (atom for rule in self.rules(*kinds) for atom in (*rule.heads, *(rule.negative if denied else ())))
            self._spoken[kinds, denied] = {symbol_of(unsigned(atom)) for atom in atoms}
        return self._spoken[kinds, denied]

    def _dependencies(self, *kinds: Kind) -> list[tuple[str, str]]:
        """Each predicate of a head, with each of its body."""
        return [(symbol_of(x), symbol_of(y)) for rule in self.rules(*kinds) for x in rule.heads for y in rule.body]

    def below(self, symbols: Iterable[str]) -> set[str]:
        """These predicates, and all that rules make them depend on."""
        return set(reached(symbols, self._dependencies("rule")))

    def above(self, symbols: Iterable[str]) -> set[str]:
        """These predicates, and all that rules make depend on them."""
        return set(reached(symbols, (edge[::-1] for edge in self._dependencies("rule"))))

    @cached_property
    def on_cycles(self) -> list[str]:
        """If any rule has a `not`, the predicates that lie on or below a cycle, other than plain recursion."""
        rules = [rule for rule in self.rules("rule") if rule.heads]
        if not any(rule.negative for rule in rules):
            return []
        needs: dict[str, list[str]] = {}
        for rule in rules:
            head = symbol_of(rule.heads[0])
            others = (symbol for symbol in map(symbol_of, rule.positive) if symbol != head)
            needs.setdefault(head, []).extend((*map(symbol_of, rule.negative), *others))
        users = Counter(symbol for symbols in needs.values() for symbol in symbols)
        unused = [symbol for symbol in needs if not users[symbol]]
        for symbol in unused:
            for other in needs.get(symbol, ()):
                users[other] -= 1
                if not users[other]:
                    unused.append(other)
        return [symbol for symbol, count in users.items() if count]

    @cached_property
    def restrictive(self) -> list[Premise]:
        """The constraints, the rules on cycles and all that they depend on, if any of these has a `not`."""
        rules = {premise: premise.sentence.rules[0] for premise in self.of_kind("rule")}
        constrained = (symbol_of(atom) for rule in rules.values() if not rule.heads for atom in rule.body)
        symbols = self.below([*self.on_cycles, *constrained])
        found = [premise for premise, rule in rules.items() if not rule.heads or symbol_of(rule.heads[0]) in symbols]
        return found if any(rules[premise].negative for premise in found) else []

    @cached_property
    def may_lack_models(self) -> bool:
        """Rules have a stable model unless there is a constraint, or a predicate depends on itself and on a `not`."""
        return not all(rule.heads for rule in self.rules("rule")) or bool(self.on_cycles)
