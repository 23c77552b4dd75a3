"""What every logic sees at one step: the premises in force, ground over one term for each value."""

from functools import cached_property
from itertools import combinations, product

from reference.programs import Clause, least_model, subsets
from reference.statements import (
    FORMULAS,
    Atom,
    Attack,
    Compare,
    Connect,
    Not,
    Number,
    Observed,
    Rule,
    Term,
    Variable,
    find,
    is_ground,
    is_literal,
    sort_of,
    substitute,
)
from reference.worlds import Silent, consistent, entailed, entails

MAX_INSTANCES = 40


def formula_of(clause):
    """A clause without `not`, read as an implication."""
    formula = clause.head or Compare("=", Number(0), Number(1))
    for condition in sorted(clause.present | clause.tests, key=str):
        formula = Connect("->", condition, formula)
    return formula


class View:
    """`stated` holds the earlier claims that are no classical consequence, and `claim` the one being judged."""

    def __init__(self, premises, claim, stated=(), trusted=frozenset()):
        self.premises, self.claim, self.stated, self.trusted = premises, claim, stated, trusted
        self.statements = tuple(premise.formula for premise in premises)
        self.observed = [premise.formula.atom for premise in self.of(Observed)]
        self.given = [*(premise.formula for premise in self.of(FORMULAS)), *stated]
        self.remembered = {}

    def of(self, kind):
        return [premise for premise in self.premises if isinstance(premise.formula, kind)]

    def once(self, function):
        """`function(view)`, worked out only once."""
        if function not in self.remembered:
            self.remembered[function] = function(self)
        return self.remembered[function]

    @cached_property
    def terms(self):
        """The ground terms that stand as an argument somewhere, and the names."""
        text = (self.statements, tuple(self.stated), self.claim)
        arguments = [arg for atom in find(Atom, text) for arg in atom.args]
        names = [term for term in find(Term, text) if term.sort == "thing"]
        return [term for term in dict.fromkeys(names + arguments) if is_ground(term)]

    @cached_property
    def representatives(self):
        """For each term, the first that the premises make equal to it."""
        pairs = [Compare("=", a, b) for a, b in combinations(self.terms, 2) if sort_of(a) == sort_of(b)]
        first = {term: term for term in self.terms}
        for equality in entailed(self.given + self.observed, pairs):
            first[equality.right] = first[equality.left]
        return first

    def representative(self, term):
        if term not in self.representatives:
            alike = (other for other in self.terms if sort_of(other) == sort_of(term))
            equal = entailed(self.given + self.observed, [Compare("=", term, other) for other in alike])
            if not equal:
                self.terms.append(term)
            self.representatives[term] = self.representatives[equal[0].right] if equal else term
        return self.representatives[term]

    def canonical(self, literal):
        if isinstance(literal, Not):
            return Not(self.canonical(literal.formula))
        return Atom(literal.symbol, tuple(map(self.representative, literal.args)))

    def bindings(self, variables):
        values = list(dict.fromkeys(self.representatives.values()))
        ranges = [[value for value in values if sort_of(value) == variable.sort] for variable in variables]
        found = [dict(zip(variables, chosen, strict=True)) for chosen in product(*ranges)]
        if len(found) > MAX_INSTANCES:
            raise Silent
        return found

    def instances(self, statement):
        return [substitute(statement, binding) for binding in self.bindings(find(Variable, statement))]

    def outcome_of(self, test):
        """Whether a comparison in a body holds, or None if that is open. Unequal names are different individuals."""
        if isinstance(test, Compare) and sort_of(test.left) == "thing":
            return (self.representative(test.left) == self.representative(test.right)) == (test.op == "=")
        decided = entailed(self.given + self.observed, [test, Not(test)])
        return decided[0] == test if decided else None

    def clause(self, head, body):
        """A ground rule as a clause, or None where a comparison in it fails."""
        tests = {test: self.outcome_of(test) for test in body if not is_literal(test)}
        if False in tests.values():
            return None
        literals = [self.canonical(literal) for literal in body if is_literal(literal)]
        return Clause(
            self.canonical(head) if head else None,
            frozenset(literal for literal in literals if isinstance(literal, Atom)),
            frozenset(literal.formula for literal in literals if isinstance(literal, Not)),
            frozenset(test for test, outcome in tests.items() if outcome is None),
        )

    @cached_property
    def rules(self):
        ground = (rule for premise in self.of(Rule) for rule in self.instances(premise.formula))
        return [clause for rule in ground if (clause := self.clause(rule.head, rule.body))]

    @cached_property
    def strict_rules(self):
        return [clause for clause in self.rules if not clause.absent and not clause.tests]

    @cached_property
    def atoms(self):
        """The ground atoms that the claim or any statement other than a classical one speaks of."""
        others = tuple(statement for statement in self.statements if not isinstance(statement, FORMULAS))
        atoms = find(Atom, (others, self.claim))
        atoms += [Atom("accepted", (name,)) for attack in find(Attack, others) for name in find(Term, attack)]
        return list(dict.fromkeys(self.canonical(ground) for atom in atoms for ground in self.instances(atom)))

    def closure(self, formulas):
        """The atoms that follow from the formulas and the rules without `not`, or None if those are inconsistent."""
        atoms = frozenset()
        while consistent(known := [*sorted(atoms, key=str), *formulas]):
            atoms |= frozenset(entailed(known, [atom for atom in self.atoms if atom not in atoms]))
            derived = least_model(self.strict_rules, atoms)
            if None in derived:
                return None
            if derived == atoms:
                return atoms
            atoms = derived
        return None

    @cached_property
    def known(self):
        """The atoms that are facts, or None if the facts are inconsistent."""
        return self.closure(self.given + self.observed)

    @cached_property
    def facts(self):
        return [*sorted(self.known, key=str), *self.given, *self.observed]

    @cached_property
    def strict(self):
        """The most that a strict proof could use: the facts, and the rules without `not` as implications."""
        return self.facts + [formula_of(clause) for clause in self.rules if not clause.absent]

    def check_observations(self):
        """The documentation does not say whether an atom that is both observed and a fact needs explaining."""
        if entailed([premise.formula for premise in self.of(FORMULAS)], self.observed):
            raise Silent

    def follows(self, claim):
        return entails(self.facts, claim)

    def fits(self, formulas):
        """Whether the formulas can be added to the facts, with all that rules without `not` then derive."""
        formulas = [*sorted(formulas, key=str), *self.facts]
        return self.closure(formulas) is not None if self.strict_rules else consistent(formulas)

    @cached_property
    def situations(self):
        """Each way that the open comparisons in bodies can go together, as the set of those that hold."""
        bodies = [statement.body for statement in self.statements if hasattr(statement, "body")]
        tests = {test for body in bodies for part in body if not is_literal(part) for test in self.instances(part)}
        tests = {test for test in tests if self.outcome_of(test) is None}
        ways = [
            (way, [test if test in way else Not(test) for test in sorted(tests, key=str)]) for way in subsets(tests)
        ]
        return [way for way, formulas in ways if not tests or consistent(formulas + self.facts)]

    def rules_in(self, situation):
        return [clause for clause in self.rules if clause.tests <= situation]
