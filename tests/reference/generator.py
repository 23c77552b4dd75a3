"""Random small cases that mix the logics.

A case grows as a dispute does. It starts from one literal, and each new premise argues, in some logic, for or against
a literal that is already in play; its conditions come into play in turn. Each case draws on only a few features of the
language, so that those few meet often.
"""

import random
from contextlib import suppress
from dataclasses import replace

from reference import admission
from reference import vocabulary as words
from reference.boxes import with_boxes
from reference.cases import Case, Label, Premise, Step
from reference.classes import with_classes
from reference.labels import with_labels
from reference.statements import (
    Abducible,
    Atom,
    Attack,
    Chance,
    Closed,
    Compare,
    Connect,
    Count,
    Declare,
    Default,
    Distinct,
    Let,
    Not,
    Number,
    Observed,
    Possible,
    Probability,
    Rule,
    Term,
    Variable,
    atom_of,
    find,
    opposite,
    sort_of,
    substitute,
)
from reference.view import View
from reference.worlds import Silent

LOGICS = {"classical": 3, "rules": 5, "abduction": 3, "chances": 4, "defaults": 5, "graphs": 1}  # with their weights
FEATURES = {  # with the share of cases that have each
    "equalities": 0.3,
    "numbers": 0.25,
    "comparisons": 0.3,
    "functions": 0.1,
    "quantifiers": 0.2,
    "aliases": 0.1,
    "open sorts": 0.03,
    "intervals": 0.04,
    "measures": 0.05,
    "quotas": 0.02,
    "namesakes": 0.02,
    "reinstatement": 0.03,
    "exceptions": 0.03,
}
OPENINGS = ("intervals", "measures", "open sorts", "quotas", "namesakes", "reinstatement", "exceptions")
CHANCES = ("0", "0", "0.5", "0.1", "0.5", "0.5", "0.9", "0.9", "1")
VALUES = ("0", "0.1", "0.25", "0.5", "0.5", "0.75", "0.81", "0.9", "0.99", "1")
MODAL_EVERY = 12  # one seed in so many gives a case with boxes, and one a case with classes
STEP_LOGICS = ("fol", "smt", "probability", *("lp", "abduction", "argumentation") * 3)


class Draft:
    """A case being written."""

    def __init__(self, rng):
        self.rng = rng
        self.features = {feature for feature, share in FEATURES.items() if rng.random() < share}
        self.logics = rng.choices(list(LOGICS), list(LOGICS.values()), k=rng.choice([1, 1, 2, 2, 2, 3]))
        self.words = words.Vocabulary(rng, self.features)
        self.often = self.words.often
        self.premises, self.steps = [], []
        self.in_play = []  # ground literals that some premise speaks of
        self.argued = []  # those that a premise concludes, each with the premise's id
        self.claims = []  # other formulas that are worth claiming
        self.goal_logic = None  # what a last step that claims the goal is to name
        self.size = rng.randint(3, 8)
        self.rebuttals = rng.choice([0, 0.3, 0.9])  # how often a premise answers the one before it
        self.tests = rng.choice([0.3, 0.7]) if self.features & {"comparisons", "intervals"} else 0

    def add(self, statement, **fields):
        self.premises.append(Premise(f"p{len(self.premises) + 1}", statement, **fields))
        return self.premises[-1].id

    def has_room(self):
        return len(self.premises) < self.size

    def condition(self, head):
        """A literal for a body: one in play, or a new one about the same things."""
        others = [literal for literal in self.in_play if atom_of(literal) != atom_of(head)]
        if others and self.often(0.3):
            return self.words.disguise(atom_of(self.rng.choice(others)))
        return self.words.disguise(self.words.atom(atom_of(head).args))

    def test(self):
        return self.words.relation() if "intervals" in self.features and self.often(0.6) else self.words.comparison()

    def body(self, head, negation, lengths=(1, 1, 1, 2)):
        body = [self.condition(head) for _ in range(self.rng.choice(lengths))]
        body = [Not(atom) if self.often(negation) else atom for atom in body]
        if self.often(self.tests if self.argued else self.tests / 4):
            return (*body[: self.rng.choice([0, 1])], self.test())
        return tuple(body)

    def general(self, statement):
        """The statement, perhaps with variables for terms that stand in a positive body atom."""
        body = getattr(statement, "body", ())
        binders = [atom for atom in body if isinstance(atom, Atom)] if body else find(Atom, statement)
        terms = [term for term in dict.fromkeys(arg for atom in binders for arg in atom.args) if self.often(0.7)]
        if not body and (isinstance(statement, Default) or len(binders) > 1):
            return statement
        variables = {term: Variable(name, sort_of(term)) for term, name in zip(terms, "XY", strict=False)}
        general = substitute(statement, variables)
        if body and self.often(0.4):
            general = replace(statement, body=general.body)
        bound = [arg for atom in substitute(tuple(binders), variables) for arg in atom.args]
        if any(variable not in bound for variable in find(Variable, general)):
            return statement
        if body and len(set(bound) & set(variables.values())) == 2 and self.often(0.3):
            one, other = variables.values()
            return (
                replace(general, body=(*general.body, Compare("!=", one, other))) if one.sort == other.sort else general
            )
        return general

    def conclude(self, literal, statement, **fields):
        """Adds a statement for a literal, and then mostly something to meet its conditions."""
        self.argued.append((literal, self.add(self.general(statement), **fields)))
        self.meet(getattr(statement, "body", ()), isinstance(statement, Default))

    def meet(self, conditions, negative_too=False):
        for condition in conditions:
            if not isinstance(atom_of(condition), Atom):
                if self.often(0.2):
                    self.add(condition)
                continue
            self.in_play.append(condition)
            wanted = negative_too or isinstance(condition, Atom)
            if wanted and all(condition != literal for literal, _ in self.argued) and self.often(0.9):
                (self.argue if self.has_room() and self.often(0.45) else self.fact)(self.words.disguise(condition))

    def fact(self, literal, **fields):
        self.argued.append((literal, self.add(literal, **fields)))

    def classical(self, literal):
        roll = self.rng.random()
        if roll < 0.25:
            self.fact(literal)
        elif roll < 0.6:
            condition = self.body(literal, 0.2)[-1]
            self.argued.append((literal, self.add(self.words.quantified(Connect("->", condition, literal)))))
            self.meet([condition], negative_too=True)
        elif roll < 0.8:
            formula = self.words.formula([literal, *self.in_play])
            self.add(self.words.quantified(formula, self.rng.choice(["forall", "exists"])))
        else:
            self.quota(literal)

    def quota(self, literal):
        """A limit on how many of some literals hold, and premises that assert most of them, often defeasibly."""
        members = list(dict.fromkeys([literal, *(self.words.atom() for _ in range(6))]))[: self.rng.choice([3, 4, 4])]
        label = Label(defeasible=self.often(0.7) or None)
        self.add(Compare("<=", Count(tuple(members)), Number(self.rng.randint(1, max(1, len(members) - 1)))))
        self.in_play += members
        for member in members:
            if self.often(0.9):
                self.fact(member, label=label)

    def rules(self, literal):
        if isinstance(literal, Atom):
            self.conclude(literal, Rule(literal, self.body(literal, 0.5)))
        elif self.often(0.5):
            self.argued.append((literal, self.add(Closed(literal.formula.symbol))))
        else:
            others = self.body(literal, 0.2)
            self.add(self.general(Rule(None, (literal.formula, *others))))
            self.meet(others)

    def abduction(self, literal):
        """Makes the atom a hypothesis, which explains an old observation or a new one."""
        atom = atom_of(literal)
        self.conclude(atom, Abducible(atom), cost=self.rng.choice([None, None, 1, 2, 3]))
        seen = [observed.atom for observed in find(Observed, tuple(self.premises))]
        effect = self.rng.choice(seen) if seen and self.often(0.8) else self.condition(atom)
        more = self.body(effect, 0.6, [1]) if self.often(0.25) else ()
        self.add(self.general(Rule(self.words.disguise(effect), (atom, *more))))
        self.in_play.append(effect)
        self.meet(more)
        if effect not in seen:
            self.add(Observed(effect))
        if self.has_room() and self.often(0.4):
            self.abduction(self.condition(effect))

    def chances(self, literal):
        atom = atom_of(literal)
        if atom in self.disputed(Chance) and self.often(0.85):
            atom = self.words.atom()
        body = self.body(atom, 0.15, [0, 1, 1] if self.words.equal else [0, 1])
        if self.often(0.15):
            other = self.condition(atom)
            chance = Chance((self.rng.choice(["0.5", "0.1"]), "0.5"), (atom, other), body)
            self.in_play.append(other)
        else:
            chance = Chance((self.rng.choice(CHANCES),), (atom,), body)
        self.conclude(atom, chance)
        if self.often(0.15):
            self.add(Observed(atom_of(self.rng.choice(self.in_play))))

    def defaults(self, literal):
        ids = [premise.id for premise in self.premises if isinstance(premise.formula, Default)]
        rivals = [name for other, name in self.argued if other == opposite(literal) and name in ids]
        beats = tuple(name for name in ids if self.often(0.7 if name in rivals[-1:] else 0.05))
        self.conclude(literal, Default(literal, self.body(literal, 0.1, [0, 1, 1, 1, 2])), beats=beats)

    def graphs(self, literal):
        """Some attacks, and a tie between one of their arguments and the literal."""
        names = self.rng.sample(words.NAMES, 3)
        for attacker, target in [names[:2], *(self.rng.choices(names, k=2) for _ in range(self.rng.choice([0, 1, 2])))]:
            self.add(Attack(attacker, target))
        accepted = [Atom("accepted", (name,)) for name in names]
        self.in_play += accepted
        self.claims += [*accepted, Not(accepted[1])]
        condition = self.rng.choice([*accepted, *map(Not, accepted)])
        tie = Rule(literal, (condition,)) if isinstance(literal, Atom) else Connect("->", condition, literal)
        self.add(self.rng.choice([tie, condition]))

    def argue(self, literal):
        logic = self.rng.choice(self.logics) if self.often(0.85) else self.rng.choice(["classical", "rules"])
        getattr(self, logic)(literal)

    def equalities(self):
        if self.often(0.9 if "numbers" in self.features else 0.2 if "comparisons" in self.features else 0):
            pair = (self.words.unknown(), self.words.numeral() if self.often(0.85) else self.words.unknown())
        else:
            pair = (self.words.thing(), self.rng.choice(words.NAMES[1:]))
        if self.often(0.8):
            self.add(Compare("=", *pair))
            self.words.equal.append(pair)
        else:
            self.add(self.rng.choice([Compare("!=", *pair), Distinct(words.NAMES[:2]), Declare("int", (words.N,))]))

    def aliases(self):
        value = self.words.number() if "numbers" in self.features else self.words.thing()
        name = Term("alias", (), sort_of(value))
        self.steps.append(Let(name, value))
        for literal, _ in self.argued:
            if value in atom_of(literal).args and self.often(0.6):
                self.steps.append(substitute(literal, {value: name}))

    def open_sorts(self):
        """Equalities that leave their sort open, and a step or an assumption that takes one as a statement."""
        terms = self.rng.choice([list(words.NAMES), [words.hue(name) for name in words.NAMES]])
        first, second, third = self.rng.sample(terms, 3)
        formulas = [
            Compare(self.rng.choice(["!=", "!=", "="]), *pair)
            for pair in ((first, second), (second, third), (first, third))
        ]
        self.add(formulas[0])
        self.add(formulas[1])
        self.claims += [formulas[2], opposite(formulas[2])] * 3
        statement = Atom(first.symbol, first.args)
        if self.often(0.5):
            self.add(statement, assumed=True)
        elif self.often(0.8):
            self.steps.append(Connect("or", statement, Not(statement)))

    def intervals(self):
        self.add(Declare("interval", words.INTERVALS))
        self.add(self.words.relation())
        self.claims += [self.words.relation(), Not(self.words.relation()), Not(self.words.relation())]

    def measures(self):
        for term in (words.INLET, words.OUTLET):
            point = words.temperature(self.rng.choice([20, 30, 70]), self.words.units[term])
            self.add(Compare("=", term, point))
        self.add(Compare("=", words.STRAIN, words.decimal(self.rng.choice(["0.001004", "0.005", "2.2"]))))
        self.claims += [self.words.measurement() for _ in range(12)]

    def quotas(self):
        self.quota(self.words.atom())
        self.claims += self.in_play

    def namesakes(self):
        """A chance for each individual of some kind, one of whom has two names."""
        pair = tuple(self.rng.sample(words.NAMES, 2))
        kind, event = self.rng.choice("pq"), Atom(self.rng.choice(["wet", "hot"]), ())
        self.add(Compare("=", *pair))
        self.words.equal.append(pair)
        self.fact(Atom(kind, pair[:1]))
        self.add(Chance((self.rng.choice(["0.5", "0.9"]),), (event,), (Atom(kind, (Variable("X"),)),)))
        self.in_play.append(event)
        self.claims += [self.probability(event) for _ in range(3)]

    def doubtful(self, literal):
        """A condition that the premises neither prove nor rule out: a comparison, or an atom that rests on `not`."""
        if self.often(0.4):
            return self.words.comparison()
        atom = self.condition(literal)
        self.add(Rule(atom, (Not(self.condition(atom)),)))
        return atom

    def reinstatement(self):
        """A default, one that attacks it, and one that defends it. The last two have doubtful conditions."""
        literal = self.words.literal()
        self.add(Default(literal, ()))
        attack = self.add(Default(opposite(literal), (self.doubtful(literal),)))
        self.add(Default(literal, (self.doubtful(literal),)), beats=(attack,))
        self.in_play.append(literal)
        self.claims.append(literal)

    def exceptions(self):
        """A rule whose exception follows classically from what another logic gives, and a step that names a logic."""
        atom, exception, cause = (Atom(name, ()) for name in self.rng.sample(["wet", "hot", "ok", "on", "up"], 3))
        self.add(Rule(atom, (Not(exception),)))
        self.add(Connect("->", cause, exception))
        self.add(self.rng.choice([Chance((self.rng.choice(CHANCES),), (cause,), ()), Default(cause, ())]))
        self.claims.append(atom)
        self.goal_logic = self.rng.choice(["lp", "abduction"])

    def disputed(self, kind=Default | Rule | Chance | Abducible):
        """The literals that statements of a kind conclude."""
        ids = {premise.id for premise in self.premises if isinstance(premise.formula, kind)}
        return [literal for literal, name in self.argued if name in ids]

    def dispute(self):
        """Argues for a first literal, and then mostly against what is in play, the latest most of all."""
        self.in_play.append(self.words.literal())
        self.argue(self.in_play[0])
        while self.has_room():
            if self.disputed() and self.often(self.rebuttals):
                self.argue(self.words.disguise(opposite(self.disputed()[-1])))
                continue
            roll, latest = self.rng.random(), self.in_play[-2:]
            literal = self.words.disguise(self.rng.choice([self.in_play[0], *latest, *self.in_play]))
            if roll < 0.15:
                literal = self.words.literal(atom_of(literal).args)
                self.in_play.append(literal)
            self.argue(opposite(literal) if roll > 0.35 else literal)

    def probability(self, event):
        given = self.rng.choice(self.in_play) if self.often(0.2) else None
        stated = [value for chance in find(Chance, tuple(self.premises)) for value in chance.chances]
        value = words.decimal(self.rng.choice(stated if self.often(0.7) else VALUES))
        return Compare(self.rng.choice([*words.ORDERS, ">", "!="]), Probability(event, given), value)

    def possibility(self, literal):
        literal = self.rng.choice([literal, opposite(literal)])
        other = self.rng.choice([self.conclusion(), self.words.literal()])
        return Possible(Connect(self.rng.choice(["and", "and", "or"]), literal, other) if self.often(0.6) else literal)

    def claim(self, literal):
        """Mostly the literal itself, and otherwise something about it."""
        roll = self.rng.random()
        if self.claims and self.often(0.6):
            return self.rng.choice(self.claims)
        if (events := self.disputed(Chance)) and self.often(0.7 if literal in events else 0.25):
            event = self.words.disguise(self.rng.choice([literal, events[0], events[0], *events]))
            if self.often(0.25):
                return self.possibility(event)
            return self.probability(event if roll < 0.8 else self.words.formula([event, *self.in_play]))
        if roll < 0.12:
            return self.possibility(literal)
        if roll < 0.22:
            return self.words.quantified(self.words.formula([literal]), self.rng.choice(["forall", "exists"]))
        if roll < 0.27:
            return Connect("and", literal, self.conclusion())
        return self.words.comparison() if roll < 0.3 and "comparisons" in self.features else literal

    def conclusion(self):
        return self.words.disguise(self.rng.choice([literal for literal, _ in self.argued] or self.in_play))

    def chain(self, goal):
        """The steps: those planned, a few conclusions on the way, and perhaps the goal under a named logic."""
        claims = self.steps + [self.claim(self.conclusion()) for _ in range(self.rng.choice([0, 0, 0, 0, 1, 1, 2]))]
        steps = []
        for claim in [*claims, goal] if self.often(0.3) else claims:
            named = not isinstance(claim, Let) and self.often(0.8 if claim is goal else 0.1)
            cites = tuple(premise.id for premise in self.premises if self.often(0.4)) if self.often(0.1) else ()
            steps.append(
                Step(f"s{len(steps) + 1}", claim, self.rng.choice(STEP_LOGICS) if named else None, None, cites)
            )
        return [*steps, Step("last", goal, self.goal_logic)] if self.goal_logic else steps

    def bridges(self):
        """Steps that take probable events as facts."""
        events = self.disputed(Chance) if self.often(0.25) else []
        steps = []
        for n, event in enumerate(events[:2], 1):
            event = event if self.often(0.8) else Not(event)
            steps.append(Step(f"e{n}", Compare(">", Probability(event), Number(0))))
            steps.append(Step(f"b{n}", event, bridge=f"e{n}"))
        return steps

    def case(self):
        if "equalities" in self.features or ("numbers" in self.features and self.often(0.6)):
            self.equalities()
        for feature in OPENINGS:
            if feature in self.features:
                getattr(self, feature.replace(" ", "_"))()
        self.dispute()
        if "aliases" in self.features:
            self.aliases()
        goal = self.claim(self.words.disguise(self.in_play[0]) if self.often(0.6) else self.conclusion())
        return Case(tuple(self.premises), goal, (*self.bridges(), *self.chain(goal)))


def is_inconsistent(case):
    firm = [premise for premise in admission.in_force(case) if not premise.label.defeasible]
    with suppress(Silent):
        return not all(admission.is_coherent(View(premises, ())) for premises in admission.compatible_sets(firm))
    return False


def generate(seed):
    """The case of a seed: always the same one. Few have inconsistent premises, as those test little else."""
    rng = random.Random(seed)
    while True:
        case = with_labels(Draft(rng).case(), rng)
        case = with_boxes(case, rng) if seed % MODAL_EVERY == MODAL_EVERY - 1 else case
        case = with_classes(case, rng) if seed % MODAL_EVERY == MODAL_EVERY // 2 else case
        if rng.random() < 0.1 or not is_inconsistent(case):
            return case
